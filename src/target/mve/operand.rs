//! Reads an instruction's operands, and sums them up as a pattern with one letter for each.
//!
//! | letter | operand | letter | operand |
//! |---|---|---|---|
//! | `r` | `r0` to `lr` | `i` | `#3` |
//! | `w` | `r0!` | `f` | `#1.0e+00` |
//! | `p`, `z` | `pc`, `zr` | `h` | `lsl #3`, `rrx` |
//! | `s`, `d`, `q` | `s0`, `d0`, `q0` | `m` | `[r0, #4]`, `[r0, #4]!` |
//! | `l` | `q0[1]` | `R`, `S`, `D`, `Q` | a list of such registers |
//! | `x` | anything else: a label, a condition, a special register | | |

use smallvec::SmallVec;

use super::state::{Condition, LR, PC, SP, ZR};
use crate::machine::{
    Element, NumberKind, Trap,
    assembly::{LinkedInstruction, constant, enclosed, split_mnemonic, split_operands},
};

/// How the mnemonics start that reach system registers, coprocessors, the other security state or an operating system.
const SYSTEM: &str =
    "mrs msr vmrs vmsr cps wfi wfe sev svc mcr mrc mrrc cdp ldc stc cx vcx tt sg bxns blxns vlldm vlstm";

#[derive(Clone, Copy)]
pub struct Operand<'text> {
    pub letter: u8,
    /// The register's number, or the first of a list.
    pub number: usize,
    /// An immediate, a shift amount, a lane's index, the bits of an `f64`, or one bit for each register of a list.
    pub value: i64,
    pub text: &'text str,
}

pub type Pattern = SmallVec<[u8; 8]>;

/// An instruction without its IT or VPT suffix.
pub struct Line<'a> {
    pub source: LinkedInstruction<'a, 'a>,
    pub mnemonic: &'a str,
    /// What follows the first dot: `i32`, `f32.s32`.
    pub types: &'a str,
    pub operands: SmallVec<[Operand<'a>; 4]>,
    pub pattern: Pattern,
}

impl<'a> Line<'a> {
    pub fn new(source: LinkedInstruction<'a, 'a>, mnemonic: &'a str, types: &'a str, operands: &'a str) -> Self {
        let operands: SmallVec<_> = split_operands(operands).iter().map(|text| operand(text, &source)).collect();
        let pattern = operands.iter().map(|operand: &Operand| operand.letter).collect();
        Self { source, mnemonic, types, operands, pattern }
    }

    /// The operands between the brackets of operand `index`, and whether `!` follows.
    pub fn bracketed(&self, index: usize) -> (Self, bool) {
        let text = self.operands[index].text;
        let inner = enclosed(text.trim_end_matches(['!', ' ']), '[', ']').unwrap_or("");
        (Self::new(self.source, self.mnemonic, self.types, inner), text.ends_with('!'))
    }

    /// The register numbers of the first `N` operands; `zr` for those that are missing.
    pub fn numbers<const N: usize>(&self) -> [usize; N] {
        std::array::from_fn(|index| self.operands.get(index).map_or(ZR, |operand| operand.number))
    }

    pub fn last(&self) -> Operand<'a> {
        self.operands[self.operands.len() - 1]
    }

    /// The first operand of a kind.
    pub fn find(&self, letter: u8) -> Option<Operand<'a>> {
        self.operands.iter().copied().find(|operand| operand.letter == letter)
    }

    /// The value of operand `index`, if it is in `range`.
    pub fn immediate(&self, index: usize, range: std::ops::RangeInclusive<i64>) -> Result<u32, Trap> {
        let value = self.operands[index].value;
        self.require(range.contains(&value)).map(|()| value as u32)
    }

    pub fn condition(&self, name: &str) -> Result<Condition, Trap> {
        Condition::named(name).ok_or_else(|| self.unsupported())
    }

    /// The first type.
    pub fn element(&self) -> Element {
        element(self.types.split('.').next().unwrap_or(""))
    }

    /// The last type, which is that of the source of a conversion.
    pub fn source_element(&self) -> Element {
        element(self.types.rsplit('.').next().unwrap_or(""))
    }

    pub fn unsupported(&self) -> Trap {
        match SYSTEM.split(' ').any(|start| self.mnemonic.starts_with(start)) {
            true => Trap::system(self.mnemonic),
            false => Trap::Unsupported(self.mnemonic.into()),
        }
    }

    /// For what has no encoding, and so is for an assembler to judge.
    pub fn require(&self, encodable: bool) -> Result<(), Trap> {
        if encodable { Ok(()) } else { Err(self.unsupported()) }
    }

    /// For what has an encoding that the manual calls UNPREDICTABLE.
    pub fn forbid(&self, broken: bool, rule: &str) -> Result<(), Trap> {
        if broken {
            Err(Trap::invalid_instruction(self.mnemonic, &format!("{} {rule}", self.mnemonic)))
        } else {
            Ok(())
        }
    }

    /// The same, for a rule on what an IT or VPT block may hold.
    pub fn forbid_in_block(&self, broken: bool, rule: &str) -> Result<(), Trap> {
        if broken { Err(Trap::invalid_group(&format!("{} {rule}", self.mnemonic))) } else { Ok(()) }
    }
}

/// A type without a sign (`i8`, `p8`, `8`) is unsigned, and no type at all is a word.
pub fn element(name: &str) -> Element {
    let kind = match name.as_bytes().first() {
        Some(b's') => NumberKind::Signed,
        Some(b'f') => NumberKind::Float,
        _ => NumberKind::Unsigned,
    };
    let bits = match name.as_bytes().last() {
        Some(b'8') => 8,
        Some(b'6') => 16,
        Some(b'4') => 64,
        _ => 32,
    };
    Element { kind, bits }
}

fn register(name: &str) -> Option<(u8, usize)> {
    let (bank, number) = match *name.as_bytes() {
        [bank, units @ b'0'..=b'9'] => (bank, usize::from(units - b'0')),
        [bank, tens @ b'1'..=b'3', units @ b'0'..=b'9'] => (bank, usize::from((tens - b'0') * 10 + units - b'0')),
        [b's', b'p'] => (b'r', SP),
        [b'l', b'r'] => (b'r', LR),
        [b'p', b'c'] => (b'r', PC),
        [b'f', b'p'] => (b'r', 11),
        [b'i', b'p'] => (b'r', 12),
        [b'z', b'r'] => return Some((b'z', ZR)),
        _ => return None,
    };
    match (bank, number) {
        (b'r', PC) => Some((b'p', PC)),
        (b'r' | b'd', 0..16) | (b's', 0..32) | (b'q', 0..8) => Some((bank, number)),
        _ => None,
    }
}

fn operand<'text>(text: &'text str, source: &LinkedInstruction) -> Operand<'text> {
    let (letter, number, value) = classify(text, source).unwrap_or((b'x', 0, 0));
    Operand { letter, number, value, text }
}

fn classify(text: &str, source: &LinkedInstruction) -> Option<(u8, usize, i64)> {
    if let Some((letter, number)) = register(text) {
        return Some((letter, number, 0));
    }
    match *text.as_bytes() {
        [b'#', b':', ..] | [b':', ..] => {
            let (half, expression) = text.trim_start_matches('#')[1..].split_once(':')?;
            let shift = [("lower16", 0), ("upper16", 16)].iter().find(|(name, _)| *name == half)?.1;
            Some((b'i', 0, source.value(expression)? >> shift & 0xffff))
        }
        [b'#', ..] => match constant(&text[1..]) {
            Some(value) => Some((b'i', 0, value)),
            None => match text[1..].parse::<f64>() {
                // An encoding has four bits of fraction and three of exponent.
                Ok(number) => (number.to_bits() << 16 == 0 && (0.125..32.0).contains(&number.abs())).then_some((
                    b'f',
                    0,
                    number.to_bits() as i64,
                )),
                Err(_) => Some((b'i', 0, source.value(&text[1..]).filter(|value| value.unsigned_abs() < 1 << 16)?)),
            },
        },
        [b'[', ..] => Some((b'm', 0, 0)),
        [b'{', ..] => list(enclosed(text, '{', '}')?),
        [.., b'!'] => register(&text[..text.len() - 1]).filter(|found| found.0 == b'r').map(|(_, at)| (b'w', at, 0)),
        [b'q', .., b']'] => {
            let (name, index) = text[..text.len() - 1].split_once('[')?;
            Some((b'l', register(name)?.1, constant(index)?))
        }
        _ => match split_mnemonic(text) {
            ("lsl" | "lsr" | "asr" | "ror" | "uxtw", amount) => Some((b'h', 0, constant(amount.strip_prefix('#')?)?)),
            ("rrx", "") => Some((b'h', 0, 1)),
            _ => None,
        },
    }
}

fn list(text: &str) -> Option<(u8, usize, i64)> {
    let member = |name: &str| {
        register(name.trim_ascii()).map(|(bank, at)| (if at == PC && bank == b'p' { b'r' } else { bank }, at))
    };
    let (mut bank, mut members) = (None, 0_i64);
    for item in text.split(',') {
        let (first, last) = item.split_once('-').unwrap_or((item, item));
        let (first, last) = (member(first)?, member(last)?);
        if *bank.get_or_insert(first.0) != first.0 || first.0 != last.0 || first.1 > last.1 {
            return None;
        }
        // Only core registers may come in any order.
        if first.0 != b'r' && members >> first.1 != 0 {
            return None;
        }
        members |= (2 << last.1) - (1 << first.1);
    }
    // Only core registers may have gaps between them.
    let first = members.trailing_zeros();
    let is_run = ((members >> first) + 1).count_ones() == 1;
    bank.filter(|&bank| bank == b'r' || is_run).map(|bank| (bank.to_ascii_uppercase(), first as usize, members))
}
