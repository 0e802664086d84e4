//! The words of an instruction: its mnemonic with its types, its operands and its modifiers.

use smallvec::SmallVec;

use super::wave::{ACCUMULATORS, EXEC, FLAT_SCRATCH, M0, MOST_LANES, TRAP_TEMPORARIES, VCC, Wave};
use crate::machine::{
    Element,
    assembly::{LinkedInstruction, Operands, constant, enclosed, split_mnemonic, split_operands},
};

/// A flat address from here on is an offset into the lane's private memory.
pub const PRIVATE_BASE: u64 = 0x7000_0000_0000;
const SHARED_BASE: u64 = 0x6000_0000_0000;
/// The global offset table's entry for the symbol at address `a` is `8 * a` from here.
pub const OFFSET_TABLE: u64 = 0x5000_0000_0000;

/// A value of up to 64 bits for each lane.
pub type Values = [u64; MOST_LANES];

pub struct Line<'a> {
    pub source: LinkedInstruction<'a, 'a>,
    pub mnemonic: &'a str,
    pub operands: Operands<'a>,
    /// The words after the last operand that nothing has taken yet. One that is left over makes the line unsupported.
    pub modifiers: SmallVec<[&'a str; 4]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Scalar(usize),
    Vector(usize),
    Constant(u64),
    Scc,
    LaneNumber,
}

/// A source operand: some bits of a place, and what is done to them on the way.
#[derive(Clone, Copy, Debug)]
pub struct Input {
    pub place: Place,
    /// What the instruction takes it as. [`Element::BOOL`] stands for the lane's own bit of a mask.
    pub element: Element,
    /// The bits that are selected, and how they are extended.
    pub shift: u32,
    pub field: Element,
    pub absolute: bool,
    pub negated: bool,
}

/// `add_co` with `u32`, or `cvt` with `f32` and `i32`.
pub fn split_types(name: &str) -> Option<(&str, Element, Element)> {
    fn last_type(name: &str) -> Option<(&str, Element)> {
        let (stem, word) = name.rsplit_once('_')?;
        let (kind, bits) = word.split_at(word.find(|letter: char| letter.is_ascii_digit())?);
        let element = match (kind, bits.parse().ok()?) {
            ("b" | "u" | "iu", bits @ (4 | 8 | 16 | 24 | 32 | 64)) => Element::unsigned(bits),
            ("i", bits @ (4 | 8 | 16 | 24 | 32 | 64)) => Element::signed(bits),
            ("f", bits @ (16 | 32 | 64)) => Element::float(bits),
            _ => return None,
        };
        Some((stem, element))
    }
    let (stem, from) = last_type(name)?;
    let (stem, to) = last_type(stem).unwrap_or((stem, from));
    Some((stem, to, from))
}

/// A register or a range of them, and the number of words.
pub fn registers(text: &str) -> Option<(Place, usize)> {
    let (bank, numbers) =
        text.split_at(text.find(|letter: char| letter.is_ascii_digit() || letter == '[').unwrap_or(0));
    let (start, limit, place): (_, _, fn(usize) -> Place) = match bank {
        "v" => (0, ACCUMULATORS, Place::Vector),
        "s" => (0, VCC, Place::Scalar),
        "a" => (ACCUMULATORS, ACCUMULATORS, Place::Vector),
        "ttmp" => (TRAP_TEMPORARIES, 16, Place::Scalar),
        _ if text == "m0" => return Some((Place::Scalar(M0), 1)),
        _ => {
            let pairs = [("vcc", VCC), ("exec", EXEC), ("flat_scratch", FLAT_SCRATCH)];
            return pairs.into_iter().find_map(|(name, at)| match text.strip_prefix(name)? {
                "" => Some((Place::Scalar(at), 2)),
                "_lo" => Some((Place::Scalar(at), 1)),
                "_hi" => Some((Place::Scalar(at + 1), 1)),
                _ => None,
            });
        }
    };
    let range = enclosed(numbers, '[', ']').unwrap_or(numbers);
    let (first, last) = range.split_once(':').unwrap_or((range, range));
    let (first, last): (usize, usize) = (first.parse().ok()?, last.parse().ok()?);
    (first <= last && last < limit).then(|| (place(start + first), last - first + 1))
}

/// The first of so many scalar registers.
pub fn scalar_register(text: &str, words: usize) -> Option<usize> {
    match registers(text)? {
        (Place::Scalar(register), count) if count == words => Some(register),
        _ => None,
    }
}

pub fn vector_register(text: &str, words: usize) -> Option<usize> {
    match registers(text)? {
        (Place::Vector(register), count) if count == words => Some(register),
        _ => None,
    }
}

/// The operand without `.l` or `.h`, and the first bit of the half that it names.
pub fn split_half(text: &str) -> (&str, Option<u32>) {
    match text.as_bytes() {
        [b'v', .., b'.', half @ (b'l' | b'h')] => (&text[..text.len() - 2], Some(16 * u32::from(*half == b'h'))),
        _ => (text, None),
    }
}

pub fn words(element: Element) -> usize {
    element.bits.div_ceil(32) as usize
}

impl<'a> Line<'a> {
    pub fn new(source: LinkedInstruction<'a, 'a>, text: &'a str) -> Self {
        let (mnemonic, rest) = split_mnemonic(text);
        let (mut operands, mut modifiers) = (split_operands(rest), SmallVec::new());
        if let Some(last) = operands.last_mut() {
            let (operand, rest) = split_mnemonic(last);
            *last = operand;
            modifiers.extend(rest.split_ascii_whitespace());
        }
        Self { source, mnemonic, operands, modifiers }
    }

    /// Takes the modifier `name`, or `name:value`, and gives what follows the colon.
    pub fn take(&mut self, name: &str) -> Option<&'a str> {
        let split = |word: &'a str| word.split_once(':').unwrap_or((word, ""));
        let position = self.modifiers.iter().position(|word| split(word).0 == name)?;
        Some(split(self.modifiers.remove(position)).1)
    }

    /// Takes a list such as `op_sel:[0,1]`, as a bit for each entry.
    pub fn take_bits(&mut self, name: &str) -> Option<u8> {
        let digits = self.take(name)?.bytes().filter(u8::is_ascii_digit);
        Some(digits.rev().fold(0, |bits, digit| bits << 1 | u8::from(digit != b'0')))
    }

    pub fn input(&self, mut text: &str, element: Element) -> Option<Input> {
        let mut input = Input::of(Place::Constant(0), element);
        let mut unwrap = |open: &str, close: &str| {
            text.strip_prefix(open).and_then(|rest| rest.strip_suffix(close)).map(|inner| text = inner).is_some()
        };
        input.negated = unwrap("neg(", ")");
        if unwrap("sext(", ")") {
            input.field = Element::signed(element.bits);
        }
        if let [b'-', b'a'..=b'z' | b'|', ..] = text.as_bytes() {
            (text, input.negated) = (&text[1..], true);
        }
        if let Some(inner) = enclosed(text, '|', '|').or_else(|| enclosed(text.strip_prefix("abs")?, '(', ')')) {
            (text, input.absolute) = (inner, true);
        }
        let (text, half) = split_half(text);
        if let Some(shift) = half {
            (input.shift, input.field) = (shift, Element::unsigned(element.bits.min(16)));
        }
        input.place = match registers(text) {
            Some((Place::Vector(_), _)) if element == Element::BOOL => return None,
            Some((place, count)) if count == words(element) || (element == Element::BOOL && count == 2) => place,
            Some(_) => return None,
            None if text == "src_scc" || text == "scc" => Place::Scc,
            None => Place::Constant(self.constant(text, element)?),
        };
        Some(input)
    }

    /// An inline constant has the operand's width. A literal has 32 bits, which are the upper ones of a 64-bit float
    /// and are extended for a 64-bit integer as its type says.
    fn constant(&self, text: &str, element: Element) -> Option<u64> {
        let value = match text {
            "null" => return Some(0),
            "src_private_base" => return Some(PRIVATE_BASE),
            "src_shared_base" => return Some(SHARED_BASE),
            "0.5"
            | "-0.5"
            | "1.0"
            | "-1.0"
            | "2.0"
            | "-2.0"
            | "4.0"
            | "-4.0"
            | "0.15915494"
            | "0.15915494309189532" => {
                let bits = if element.is_float() { element.bits } else { element.bits.max(32) };
                return Some(Element::float(bits).nearest(text.parse().ok()?));
            }
            _ if text.contains('@') => self.relocated(text)?,
            _ if text.starts_with('(') => self.source.value(text)?,
            _ => constant(text)?,
        };
        let fits = i32::try_from(value).is_ok() || u32::try_from(value).is_ok();
        match (element.bits, value) {
            (_, -16..=64) => Some(value as u64),
            (64, _) if element.is_float() && !fits => (value as u32 == 0).then_some(value as u64),
            (64, _) if element.is_float() => Some((value as u64) << 32),
            _ => fits.then(|| element.with_bits(32).value(value as u64) as u64),
        }
    }

    /// `symbol@rel32@lo+4` and the like, which count from the literal's own address.
    fn relocated(&self, text: &str) -> Option<i64> {
        let (symbol, rest) = text.split_once('@')?;
        let (kind, rest) = rest.split_once('@')?;
        let (half, addend) = rest.split_at_checked(2)?;
        let (address, here) = (self.source.value(symbol)?, self.source.instruction.address as i64 + 4);
        let value = match kind {
            "rel32" => address.wrapping_sub(here),
            "gotpcrel32" => address.wrapping_mul(8).wrapping_add(OFFSET_TABLE as i64 - here),
            "abs32" => address,
            _ => return None,
        };
        let value = value.wrapping_add(if addend.is_empty() { 0 } else { constant(addend)? });
        Some(i64::from((value >> (32 * ["lo", "hi"].iter().position(|known| *known == half)?)) as u32))
    }
}

impl Input {
    pub fn of(place: Place, element: Element) -> Self {
        let field = Element::unsigned(element.bits);
        Self { place, element, shift: 0, field, absolute: false, negated: false }
    }

    /// Whether it is the same in all lanes, as a scalar instruction needs.
    pub fn is_scalar(&self) -> bool {
        !matches!(self.place, Place::Vector(_) | Place::LaneNumber)
    }

    #[inline]
    fn shaped(&self, raw: u64) -> u64 {
        let value = self.element.wrap(self.field.value(raw >> self.shift));
        let sign = self.element.sign_bit();
        (value & !(sign * u64::from(self.absolute))) ^ (sign * u64::from(self.negated))
    }

    fn raw(&self, wave: &Wave, bits: u32) -> u64 {
        match self.place {
            Place::Scalar(register) => wave.scalar(register, bits),
            Place::Constant(value) => value,
            Place::Scc => wave.scc.into(),
            Place::Vector(_) | Place::LaneNumber => 0,
        }
    }

    /// The value of an input that [is scalar](Self::is_scalar).
    #[inline]
    pub fn scalar(&self, wave: &Wave) -> u64 {
        self.shaped(self.raw(wave, self.element.bits))
    }

    pub fn read(&self, wave: &mut Wave, values: &mut Values) {
        let values = &mut values[..wave.lanes];
        match self.place {
            Place::Vector(register) => {
                values.iter_mut().zip(wave.vector(register)).for_each(|(value, word)| *value = u64::from(*word));
                if self.element.bits == 64 {
                    let high = wave.vector(register + 1);
                    values.iter_mut().zip(high).for_each(|(value, word)| *value |= u64::from(*word) << 32);
                }
                if self.field.bits < 32 || self.absolute || self.negated {
                    values.iter_mut().for_each(|value| *value = self.shaped(*value));
                }
            }
            Place::LaneNumber => values.iter_mut().zip(0..).for_each(|(value, lane)| *value = lane),
            _ if self.element == Element::BOOL => {
                let mask = self.raw(wave, wave.lanes as u32);
                values.iter_mut().enumerate().for_each(|(lane, value)| *value = mask >> lane & 1);
            }
            _ => values.fill(self.scalar(wave)),
        }
    }
}
