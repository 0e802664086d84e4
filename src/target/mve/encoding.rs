//! Rules that cut across the rows: which registers an encoding has room for, and what an IT block may hold.

use super::{
    operand::Line,
    state::{LR, PC, SP},
};
use crate::machine::Trap;

pub const WRONG_BLOCK: &str = "cannot be in this kind of block";

/// Their encodings have no condition, or use its bits for something else.
const UNCONDITIONAL: &[&str] =
    &["vmaxnm", "vminnm", "vrinta", "vrintn", "vrintp", "vrintm", "vcvta", "vcvtn", "vcvtp", "vcvtm"];

pub fn check_registers(line: &Line) -> Result<(), Trap> {
    let names_sp = line.operands.iter().any(|operand| operand.letter == b'r' && operand.number == SP);
    line.require(!names_sp || has_room_for_sp(line))?;
    let has_bank = |letter| line.pattern.contains(&letter);
    let [first, second, third] = line.numbers();
    line.require(match (line.mnemonic, line.types) {
        ("cbz" | "cbnz", _) => first < 8,
        ("muls", _) => {
            line.operands.iter().all(|operand| operand.number < 8)
                && (line.operands.len() == 2 || first == second || first == third)
        }
        ("pop" | "ldm" | "ldmia" | "ldmdb", _) => line.last().value >> LR != 0b11,
        (_, "f16" | "f32") => !has_bank(b'd'),
        (_, "f64") => !has_bank(b's'),
        _ => true,
    })
}

fn has_room_for_sp(line: &Line) -> bool {
    let [first, second, third] = line.numbers();
    let is_shifted = line.pattern.contains(&b'h');
    match line.mnemonic {
        "add" | "adds" | "addw" | "sub" | "subs" | "subw" => {
            let has_two = line.operands.len() - usize::from(is_shifted) == 2;
            match if has_two { [first, first, second] } else { [first, second, third] } {
                [d, n, SP] => line.mnemonic == "add" && !is_shifted && (d == n || d == SP),
                [d, n, _] => d != SP || n == SP,
            }
        }
        "cmp" => second != SP || !is_shifted,
        "cmn" => second != SP,
        "mov" => matches!(&line.pattern[..], b"rr" | b"pr"),
        "vmov" => !line.pattern.contains(&b'l') && line.types != "f16",
        "ldr" | "str" | "bx" | "blx" | "vmsr" | "vcmp" | "pac" | "pacbti" | "aut" => true,
        // As the base of a list, or compared with each lane.
        name => line.last().letter.is_ascii_uppercase() || name.starts_with("vpt"),
    }
}

pub fn check_in_it_block(line: &Line, is_last: bool) -> Result<(), Trap> {
    let is_half = match line.mnemonic {
        "vcvtb" | "vcvtt" => false,
        "vldr" | "vstr" => line.types == "16",
        _ => line.types.contains("f16"),
    };
    line.forbid_in_block(is_half || UNCONDITIONAL.contains(&line.mnemonic), WRONG_BLOCK)?;
    let branches = matches!(line.mnemonic, "b" | "bl" | "bx" | "blx" | "tbb" | "tbh")
        || line.pattern.first() == Some(&b'p')
        || line.find(b'R').is_some_and(|list| list.value >> PC != 0);
    line.forbid_in_block(branches && !is_last, "must be the last of its IT block")?;
    // `muls` has only the short encoding, which sets no flags in a block. The others take no suffix.
    line.require(!matches!(line.mnemonic, "muls" | "csdb" | "bti" | "pac" | "pacbti" | "aut" | "udf" | "bkpt" | "trap"))
}
