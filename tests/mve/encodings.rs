//! Holds every form in forms.txt, and near misses of each, against the assembler.

use itertools::Itertools;
use lanefuzz::target::mve::Mve;
use regex::Regex;

use crate::{
    HEADER,
    instructions::bodies,
    random,
    support::near_misses::{Changes, hold, near_misses},
};

const CHANGES: Changes = &[
    (r"\b(r\d+|lr|sp|zr)\b", "sp pc lr zr r1 r2 r8 r11 = ="),
    (r"\b(q\d)\b", "q8 d1 r1 = ="),
    (r"\b([sd]\d+)\b", "s1 s31 d1 d16 ="),
    (r"#(-?\w+)(?:[^.]|$)", "-1024 -256 -4 -1 0 1 2 3 4 8 9 16 17 31 32 33 48 64 255 256 257 508 1020 1024 4095 4096"),
    (r"\[(\d+)\]", "0 1 2 4 8 16"),
    (r"\.[a-z]?(\d+)\b", "8 16 32 64"),
    (r"\.([a-z]?)\d+\b", "_ i s u f p"),
    (r"\b(lsl|lsr|asr|ror|uxtw) #", "lsl lsr asr ror uxtw"),
    (r"\](!?)", "_ !"),
    (r" (eq|ne|cs|hi|ge|gt|le|lt)\b", "eq hs lo ge al"),
];

/// An instruction that stands alone, in each kind of block and in each place of one.
fn in_blocks(form: &str) -> Vec<String> {
    let (mnemonic, rest) = form.split_at(form.find(['.', ' ']).unwrap_or(form.len()));
    vec![
        format!("it eq; {mnemonic}eq{rest}"),
        format!("it eq; {form}"),
        format!("itt eq; {mnemonic}eq{rest}; nopeq"),
        format!("vpst; {mnemonic}t{rest}"),
        format!("vpst; {mnemonic}e{rest}"),
        format!("vpst; {form}"),
        format!("{mnemonic}eq{rest}"),
    ]
}

#[test]
fn the_evaluator_and_the_assembler_take_the_same_forms() {
    let bodies = bodies().0;
    let statements = bodies.iter().flat_map(|body| {
        let is_plain = !body.contains("vpst") && !body.starts_with("vpt") && !body.starts_with("it");
        body.split(';').map(str::trim).filter(move |_| is_plain)
    });
    // What names a label stays with it.
    let is_whole =
        |text: &&str| !text.starts_with(['.', 'k']) && !text.contains([':', '=']) && !text.ends_with(['f', 'b']);
    let branches = ["b f0", "bl f0", "bx r1", "blx r1", "mov pc, r1", "pop {r4, pc}", "ldr pc, [r1, #4]", "add r1, pc"];
    let shape = |form: &&str| {
        let (mnemonic, operands) = form.split_once(' ').unwrap_or((form, ""));
        mnemonic.to_owned() + &operands.replace(char::is_numeric, "")
    };
    // llvm-mc never ends on some ranges of registers that are out of order.
    let without_ranges = |form: &str| form.replace("-r", ", r").replace("d2-d4", "d2, d3").replace("s8-s11", "s8, s9");
    let forms = statements.filter(is_whole).chain(branches).unique_by(shape).map(without_ranges).collect_vec();
    let mut snippets = near_misses(&forms, CHANGES, 16, &mut random());
    snippets.extend(forms.iter().flat_map(|form| in_blocks(form)));
    snippets.extend(
        ["it eq; bkpt #1", "it eq; bkpteq #1", "vmov r1, r1, d0", "vcmla.f32 q1, q1, q2, #0", "strex r1, r1, [r0]"]
            .map(str::to_owned),
    );
    let run = hold(&Mve, include_str!("../../docs/reference/mve.md"), HEADER, &snippets, "nop\nnop");
    // These have an encoding, but llvm-mc does not read this way of writing it.
    let unread = Regex::new(r"^vpst; vpnott |^subs? \w+, #-").unwrap();
    assert_eq!(run.iter().filter(|snippet| !unread.is_match(snippet)).join("\n"), "");
    assert!(forms.len() > 1650, "{}", forms.len());
}
