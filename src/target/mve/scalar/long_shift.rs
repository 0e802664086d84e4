//! MVE's shifts of a core register or a pair of them.

use crate::{
    machine::Element,
    target::mve::{
        decode::{BuildResult, InstructionSet, register_action},
        operand::Line,
        state::ZR,
        vector::shift,
    },
};

/// One scalar shift instruction. The intrinsic of the same name shares this definition.
#[derive(Clone, Copy)]
pub struct LongShift {
    pub mnemonic: &'static str,
    pub patterns: &'static str,
    pub element: Element,
    /// 1 for left and -1 for right.
    direction: i128,
    rounds: bool,
    saturates: bool,
}

/// A shift that neither rounds nor saturates. `patterns` uses the letters of `operand.rs`.
const fn row(mnemonic: &'static str, patterns: &'static str, element: Element, direction: i128) -> LongShift {
    LongShift { mnemonic, patterns, element, direction, rounds: false, saturates: false }
}

pub const LONG_SHIFTS: &[LongShift] = &[
    row("lsll", "rri rrr", Element::U64, 1),
    row("lsrl", "rri", Element::U64, -1),
    row("asrl", "rri rrr", Element::S64, -1),
    row("sqshl", "ri", Element::S32, 1).saturating(),
    row("uqshl", "ri", Element::U32, 1).saturating(),
    row("sqshll", "rri", Element::S64, 1).saturating(),
    row("uqshll", "rri", Element::U64, 1).saturating(),
    row("srshr", "ri", Element::S32, -1).rounding(),
    row("urshr", "ri", Element::U32, -1).rounding(),
    row("srshrl", "rri", Element::S64, -1).rounding(),
    row("urshrl", "rri", Element::U64, -1).rounding(),
    row("sqrshr", "rr", Element::S32, -1).rounding().saturating(),
    row("uqrshl", "rr", Element::U32, 1).rounding().saturating(),
    row("sqrshrl", "rrir", Element::S64, -1).rounding().saturating(),
    row("uqrshll", "rrir", Element::U64, 1).rounding().saturating(),
];

impl LongShift {
    const fn rounding(self) -> Self {
        Self { rounds: true, ..self }
    }

    const fn saturating(self) -> Self {
        Self { saturates: true, ..self }
    }

    /// The result before it is saturated. Only the signed low byte of `amount` counts.
    pub fn exact(self, value: u64, amount: u32) -> i128 {
        let exact = shift(self.element.value(value), self.direction * i128::from(amount as i8), self.rounds);
        if self.saturates { exact } else { self.element.value(exact as u64) }
    }

    fn build(self, line: &Line) -> BuildResult {
        let [low, second] = line.numbers();
        let last = line.last();
        let high = if self.element.bits == 64 { second } else { ZR };
        line.require(high == ZR || (low % 2 == 0 && high % 2 == 1))?;
        let count = line.operands.len();
        let fixed = (last.letter == b'i').then(|| line.immediate(count - 1, 1..=32)).transpose()?;
        let m = last.number;
        line.forbid(fixed.is_none() && (m == low || m == high), "shifts the register that holds the amount")?;
        // A form with four operands names the width to saturate to: 48 or 64 bits.
        let bits = if count == 4 { line.immediate(2, 48..=64)? } else { self.element.bits };
        line.require(bits % 16 == 0)?;
        register_action(move |core| {
            let exact = self.exact(core.pair(low, high), fixed.unwrap_or(core.r[m]));
            let result = core.saturate(self.element.with_bits(bits), exact) as u64;
            if high == ZR { core.r[low] = result as u32 } else { core.set_pair(low, high, result) }
        })
    }
}

pub fn define(set: &mut InstructionSet) {
    for &row in LONG_SHIFTS {
        set.scalar(row.mnemonic, row.patterns, move |line| row.build(line));
    }
}
