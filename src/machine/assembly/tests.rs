use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::*;
use crate::machine::Trap;

const SYNTAX: Syntax = Syntax {
    comment: Some(b'@'),
    word_bytes: 4,
    instruction_bytes: |_| 4,
    function_bit: 0,
    is_register: |_| false,
    packets: false,
    directive: |_, _| Handling::Unknown,
};
const BASES: Bases = Bases { read_only: 0x1000_0000, writable: 0x2000_0000, external: 0x3000_0000 };

fn load<'text>(texts: &[&'text str]) -> (LinkedAssembly<'text>, Image) {
    LinkedAssembly::load(texts, &SYNTAX, BASES)
}

#[test]
fn comments_separators_and_line_ends_are_removed() {
    let text = "\u{feff}a: b: mov r0, #1 @ one\r\n/* two\n*/ .ascii \"@;\\\"\" ; nop // three\n# four\nx /* five */";
    let found: Vec<_> = statements(text, &SYNTAX).collect();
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
