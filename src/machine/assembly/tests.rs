use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::*;
use crate::machine::Trap;

pub(super) const SYNTAX: Syntax = Syntax {
    comment: Some(b'@'),
    word_bytes: 4,
    instruction_bytes: |_| 4,
    function_bit: 0,
    is_register: |_| false,
    packets: false,
    unloaded_sections: &[],
    directive: |_, _| Handling::Unknown,
};
const BASES: Bases = Bases { read_only: 0x1000_0000, writable: 0x2000_0000, external: 0x3000_0000 };

fn load<'text>(texts: &[&'text str]) -> (LinkedAssembly<'text>, Image) {
    LinkedAssembly::load(texts, &SYNTAX, BASES)
}

#[test]
fn comments_separators_and_line_ends_are_removed() {
    let text = "\u{feff}a: b: mov r0, #1 @ one\r\n/* two\n*/ .ascii \"@;\\\"\" ; nop // three\n# four\nx /* five */";
    let found: Vec<_> = statements(text, &SYNTAX).map(|statement| (statement.line, statement.text)).collect();
    assert_eq!(found, [(1, "a:"), (1, "b:"), (1, "mov r0, #1"), (3, ".ascii \"@;\\\"\""), (3, "nop"), (5, "x")]);
}

#[test]
fn data_is_laid_out_with_symbols_resolved() {
    let text =
        ".data\na: .byte 1, -1\n.p2align 2\nb: .word c - a, 1 + 2 << 1\n.asciz \"\\101\\n\"\nc = b + 3\n.fill 2, 2, 7";
    let (_, image) = load(&[text]);
    assert_eq!(image.writable, [1, 255, 0, 0, 7, 0, 0, 0, 5, 0, 0, 0, 65, 10, 0, 7, 0, 7, 0]);
    assert!(image.holes.is_empty());
}

#[test]
fn a_label_leads_over_padding_to_its_code_whatever_stands_before_it() {
    for before in ["one", "one\n.long 1", ".short 1, 2"] {
        let text = format!("{before}\nf:\n.p2align 4\n.Lloop: two");
        let (module, _) = load(&[&text]);
        assert_eq!(module.entry("f").map(|entry| entry.instruction.text), Some("two"), "{before}");
    }
    let (module, _) = load(&["one\ntable: .long 1\n.p2align 4\ntwo"]);
    assert!(module.entry("table").is_none());
}

#[test]
fn labels_are_private_and_strong_symbols_win() {
    let (module, _) = load(&[".weak f\nf: .La: one\n1: two\n1: three", ".globl f\n.La: f: four"]);
    let address = |index: usize| Some(module.instructions[index].address as i64);
    let two = module.source(1);
    assert_eq!([".La", "f", "1b", "1f"].map(|name| two.value(name)), [0, 3, 1, 2].map(address));
    assert_eq!(module.source(3).value(".La"), address(3));
}

#[test]
fn a_fingerprint_follows_references_and_ignores_names() {
    let fingerprint = |number: u32, constant: u32, callee: &str, other: &str| {
        let text = format!(
            "g: {other}\n.size g, 4\nf: .LBB{number}: ldr r0, .LCPI{number} @ {number}\n.cfi_undefined {number}\n\
             bl OUT{number}\nb .LBB{number}\n.size f, 4\n.type OUT{number},%function\nOUT{number}: {callee}\n\
             .section .rodata\n.LCPI{number}: .long {constant}\n.LCPI9: .long {number}"
        );
        load(&[&text]).0.fingerprint("f").unwrap()
    };
    let original = fingerprint(0, 5, "add", "nop");
    assert_eq!(original, fingerprint(1, 5, "add", "nop; nop"));
    assert_ne!(original, fingerprint(0, 6, "add", "nop"));
    assert_ne!(original, fingerprint(0, 5, "sub", "nop"));
}

#[test]
fn nothing_is_trusted_after_an_unreadable_directive() {
    for (directive, name) in [(".if 0", ".if"), (".zero 99999999999", ".zero")] {
        let text = format!("f: one\n{directive}\ng: two\n.data\n.long 1");
        let (module, image) = load(&[&text]);
        assert_eq!(module.entry("f").unwrap().trusted(), Ok(()));
        assert_eq!(module.entry("g").unwrap().trusted(), Err(Trap::Unsupported(name.into())));
        assert_eq!(image.holes, [(BASES.writable..BASES.writable + 4, name.into())]);
    }
}

#[test]
fn scrambled_text_keeps_instructions_in_order() {
    let words: Vec<_> =
        "f: 1: 1b f = . , ( ) \" \\ é /* */ ; \n \n \n .set .long .ascii .comm .size .fill .p2align 3 - \
                         .section .data .popsection .globl"
            .split(' ')
            .collect();
    let mut random = Pcg64::seed_from_u64(1);
    for _ in 0..20_000 {
        let text: String = (0..16)
            .flat_map(|_| [words[random.random_range(0..words.len())], [" ", ""][random.random_range(0..2)]])
            .collect();
        let (module, _) = load(&[&text, &text]);
        assert!(module.instructions.is_sorted_by_key(|instruction| instruction.address), "{text}");
        assert!(module.entry("f").is_none() || module.fingerprint("f").is_some(), "{text}");
    }
}

#[test]
fn a_mnemonic_is_found_in_prefix_and_in_algebraic_syntax() {
    let lines = [
        ("vadd.i32 q0, q0, q1", "vadd"),
        ("v_add_u32_e32 v0, v1, v2", "v_add_u32_e32"),
        ("s_waitcnt vmcnt(0)", "s_waitcnt"),
        ("if (p0) r0 = add(r1,r2)", "add"),
        ("v0.w = vadd(v1.w,v2.w):sat", "vadd"),
        ("memw(r0+#0) = r1", "memw"),
        ("if (!p0.new) jump:nt .LBB0_2", "jump"),
        ("v1:0.w = vunpack(v0.h)", "vunpack"),
        ("r2 = ##table", ""),
    ];
    for (line, expected) in lines {
        assert_eq!(mnemonic(line).unwrap_or_default(), expected, "{line}");
    }
}

const PACKETS: Syntax = Syntax { comment: None, packets: true, is_register: |name| name == "r0", ..SYNTAX };

#[test]
fn names_are_found_wherever_a_statement_may_stand() {
    let text = ".globl f, g, taken; .type f, %function; f: bl helper\ng: bx lr\n.lcomm own, 4\n.word own";
    let names = SymbolNames::of(text, &SYNTAX);
    assert_eq!(names.functions, ["f"]);
    assert_eq!(names.exports, ["f", "g"]);
    assert_eq!(names.references, ["function", "helper", "lr", "taken"]);
}

#[test]
fn a_write_to_a_register_defines_no_symbol() {
    let names = SymbolNames::of(".globl r0\nr0 = ##r0", &PACKETS);
    assert_eq!((names.exports.len(), names.references), (0, vec!["r0".to_owned()]));
}

#[test]
fn a_comment_names_no_symbol() {
    let names = SymbolNames::of("/*\n.globl old\n.type old, %function\nold:\n*/\nnop @ see other", &SYNTAX);
    assert!(names.functions.is_empty() && names.exports.is_empty() && names.references.is_empty(), "{names:?}");
}

#[test]
fn a_listing_has_what_the_evaluator_takes_for_code() {
    let text = "f: nop@one\nsize = 4\n/* two\nlines */\n.LBB0_1:\n\t.inst\t0xbf00\n.Lfunc_end0:\ntable:\n.word 1";
    let listing = Listing::of(&[text.to_owned()], &SYNTAX);
    let lines: Vec<_> = listing.0.iter().map(|it| (it.number, &*it.function, &*it.text, it.is_label)).collect();
    assert_eq!(lines, [(1, "f", "f: nop", false), (5, "f", ".LBB0_1:", true), (6, "f", ".inst 0xbf00", false)]);
}

#[test]
fn a_label_in_a_comment_starts_no_function() {
    let (module, _) = load(&["f0:\n/*\nf7: */\n.Lloop: letp lr, .Lloop\nnop; f1: nop\nletp lr, f1"]);
    let number_of = |label: &str| label.strip_prefix('f')?.parse().ok();
    assert_eq!(module.functions_with(0, "letp", number_of), [0, 1]);
    assert_eq!([4, 5].map(|line| module.function_on_line(0, line, number_of)), [Some(0), Some(1)]);
    assert_eq!(["f1", "f7"].map(|name| module.line_of_label(0, name)), [Some(5), None]);
}

#[test]
fn a_function_is_cut_out_with_its_comments() {
    let text = "ff:\n\tbx lr\n.Lfunc_end0:\nf: @ @f\n@ %bb.0:\n\tnop\n.Lfunc_end1:\n";
    assert_eq!(function_text(text, &SYNTAX, "f"), Some(vec!["@ %bb.0:", "\tnop"]));
    assert_eq!(function_text(text, &SYNTAX, "g"), None);
}

#[test]
fn a_brace_in_a_comment_opens_no_packet() {
    let text = "nop // {\n{ r0 = #1\nnop } :endloop0\nnop";
    let found: Vec<_> = with_whole_packets(text, &PACKETS).map(|statement| statement.text).collect();
    assert_eq!(found, ["nop", "{ r0 = #1\nnop } :endloop0", "nop"]);
}

#[test]
fn a_directive_goes_without_the_rest_of_its_line() {
    let text = ".cpu a; wrong r0\nf: .fpu b @ c\n.cpus";
    assert_eq!(without_directives(text, &SYNTAX, &[".cpu", ".fpu"]), "; wrong r0\nf:  @ c\n.cpus");
}
