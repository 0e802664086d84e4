//! Rules that apply to many instructions: which registers an encoding can name, and what an IT block may hold.

use super::{
    operand::Line,
    state::{LR, PC, SP},
};
use crate::machine::Trap;

pub const WRONG_BLOCK: &str = "cannot be in this kind of block";

/// Floating-point instructions that cannot be conditional, and so cannot be in an IT block.
const UNCONDITIONAL: &[&str] =
    &["vmaxnm", "vminnm", "vrinta", "vrintn", "vrintp", "vrintm", "vcvta", "vcvtn", "vcvtp", "vcvtm"];

/// Refuses an instruction that names a register for which its encoding has no room.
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
        // A list cannot load both lr and pc.
        ("pop" | "ldm" | "ldmia" | "ldmdb", _) => line.last().value >> LR != 0b11,
        (_, "f16" | "f32") => !has_bank(b'd'),
        (_, "f64") => !has_bank(b's'),
        _ => true,
    })
}

/// Whether an instruction that names `sp` as an operand has an encoding that allows it.
fn has_room_for_sp(line: &Line) -> bool {
    let [first, second, third] = line.numbers();
    let is_shifted = line.pattern.contains(&b'h');
    match line.mnemonic {
        "add" | "adds" | "addw" | "sub" | "subs" | "subw" => {
            let has_two = line.operands.len() - usize::from(is_shifted) == 2;
            let registers = if has_two { [first, first, second] } else { [first, second, third] };
            match registers {
                [d, n, SP] => line.mnemonic == "add" && !is_shifted && (d == n || d == SP),
                [d, n, _] => d != SP || n == SP,
            }
        }
        "cmp" => second != SP || !is_shifted,
        "cmn" => second != SP,
        "mov" => matches!(&line.pattern[..], b"rr" | b"pr"),
        "vmov" => !line.pattern.contains(&b'l') && line.types != "f16",
        "ldr" | "str" | "bx" | "blx" | "vmsr" | "vcmp" | "pac" | "pacbti" | "aut" => true,
        // `sp` may be the base of a register list, or the scalar that `vpt` compares with each lane.
        name => line.last().letter.is_ascii_uppercase() || name.starts_with("vpt"),
    }
}

/// Refuses an instruction that an IT block cannot hold, or cannot hold at this position.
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
    // `muls` has only the 16-bit encoding, which sets no flags in a block. The rest of the list take no condition.
    line.require(!matches!(line.mnemonic, "muls" | "csdb" | "bti" | "pac" | "pacbti" | "aut" | "udf" | "bkpt" | "trap"))
}
