//! Reduces a statement to its shape and its operands.
//!
//! A shape has no blanks, and a letter for each operand: `R` and `D` for a general register and a pair, `C` and `E` for
//! a control register and a pair, `P`, `Q`, `V` and `W` for a predicate, a vector predicate, a vector and a pair, and
//! `#` for a number or a label. Lane types stay. Hints, `.new`, `.cur`, `.tmp` and an operand's `!` or `~` do not.

use std::cell::Cell;

use smallvec::SmallVec;

use super::{
    memory::OFFSET_TABLE,
    runtime,
    state::{ALL_PREDICATES, CONTROL, CONTROL_NAMES, Core, FP, LR, MASKS, PC, PREDICATES, SP, VECTORS},
};
use crate::machine::{
    Element, Trap,
    assembly::{Destination, LinkedInstruction},
};

#[derive(Clone, Copy)]
pub struct Operand {
    pub class: u8,
    /// Of the register, or of the lower of a pair.
    pub slot: usize,
    pub value: i64,
    /// Of its lanes; bytes if it names none.
    pub element: Element,
    /// For `.l` and `.h`, the bits below that half.
    pub half: Option<u32>,
    pub inverted: bool,
    /// A bit for each of its registers that is read as this packet leaves it.
    pub new: u8,
}

/// How a vector load hands its result to the rest of its packet.
#[derive(Clone, Copy, PartialEq)]
pub enum Forwarding {
    Current,
    /// The register keeps its old value after the packet.
    Temporary,
}

pub struct Line<'text> {
    pub shape: String,
    pub operands: SmallVec<[Operand; 6]>,
    pub forwarding: Option<Forwarding>,
    /// The label of a jump, a call or a loop, and where it leads.
    pub label: Option<(&'text str, Destination)>,
    /// The slots that the instruction may write.
    pub outputs: Cell<u128>,
}

impl Operand {
    fn new(class: u8, slot: usize) -> Self {
        Self { class, slot, value: 0, element: Element::U8, half: None, inverted: false, new: 0 }
    }

    pub fn immediate(value: i64) -> Self {
        Self { value, ..Self::new(b'#', 0) }
    }

    pub fn general(slot: usize) -> Self {
        Self::new(b'R', slot)
    }

    pub fn is_pair(&self) -> bool {
        matches!(self.class, b'D' | b'E' | b'W')
    }

    pub fn slots(&self) -> u128 {
        let own = (if self.is_pair() { 3 } else { u128::from(self.class != b'#') }) << self.slot;
        if own >> ALL_PREDICATES & 1 != 0 { own | 0xf << PREDICATES } else { own }
    }

    /// A scalar operand's value. Words and halves are sign-extended.
    #[inline]
    pub fn read(&self, core: &Core) -> i64 {
        let word = |offset| core.word(self.slot + offset, self.new != 0);
        let value = match (self.class, self.half) {
            (b'#', _) => return self.value,
            (b'D' | b'E', _) => (u64::from(word(1)) << 32 | u64::from(word(0))) as i64,
            (_, Some(below)) => i64::from((word(0) >> below) as i16),
            _ => i64::from(word(0) as i32),
        };
        if self.inverted { !value } else { value }
    }

    #[inline]
    pub fn write(&self, core: &mut Core, value: i64) {
        let low = match self.half {
            Some(below) => core.word(self.slot, false) & !(0xffff << below) | (value as u32 & 0xffff) << below,
            None => value as u32,
        };
        core.write_word(self.slot, low);
        if self.is_pair() {
            core.write_word(self.slot + 1, (value >> 32) as u32);
        }
    }
}

/// The class and the slot of a single register.
pub fn register(name: &str) -> Option<(u8, usize)> {
    let numbered = |class, first: usize, count: usize| {
        let digits = Some(&name[1..]).filter(|digits| digits.bytes().all(|byte| byte.is_ascii_digit()))?;
        digits.parse().ok().filter(|&number: &usize| number < count).map(|number| (class, first + number))
    };
    let by_number = match name.bytes().next()? {
        b'r' => numbered(b'R', 0, 32),
        b'c' => numbered(b'C', CONTROL, 32),
        b'p' => numbered(b'P', PREDICATES, 4),
        b'v' => numbered(b'V', VECTORS, 32),
        b'q' => numbered(b'Q', MASKS, 4),
        _ => None,
    };
    by_number.or_else(|| match name {
        "sp" => Some((b'R', SP)),
        "fp" => Some((b'R', FP)),
        "lr" => Some((b'R', LR)),
        "utimerlo" => Some((b'C', CONTROL + 30)),
        "utimerhi" => Some((b'C', CONTROL + 31)),
        "upcycle" => Some((b'E', CONTROL + 14)),
        "pktcount" => Some((b'E', CONTROL + 18)),
        "utimer" => Some((b'E', CONTROL + 30)),
        _ => CONTROL_NAMES.iter().position(|&known| known == name).map(|number| (b'C', CONTROL + number)),
    })
}

pub fn is_register(name: &str) -> bool {
    let (name, mut lower) = (name.split('.').next().unwrap_or_default(), [0; 12]);
    lower.get_mut(..name.len()).is_some_and(|lower| {
        lower.copy_from_slice(name.as_bytes());
        lower.make_ascii_lowercase();
        str::from_utf8(lower).is_ok_and(|name| register(name).is_some())
    })
}

fn word_length(text: &str) -> usize {
    text.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'_').count()
}

/// The length of the expression that `text` starts with.
fn expression_length(text: &str) -> usize {
    let mut depth = 0;
    let ends = |(at, byte): (usize, u8)| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        depth < 0 || byte == b',' || (byte == b'+' && text[at + 1..].trim_ascii_start().starts_with('#'))
    };
    text.bytes().enumerate().position(ends).unwrap_or(text.len())
}

/// `packet` is the address that `@PCREL` is relative to.
fn value(source: LinkedInstruction, expression: &str, packet: u64) -> Option<i64> {
    let plain = |text: &str| match text.trim_ascii() {
        "_GLOBAL_OFFSET_TABLE_" => Some(OFFSET_TABLE.into()),
        text => source.value(text),
    };
    let expression = expression.trim_ascii();
    for (name, below) in [("lo(", 0), ("hi(", 16)] {
        if expression.get(..3).is_some_and(|start| start.eq_ignore_ascii_case(name)) {
            return Some(plain(&expression[2..])? >> below & 0xffff);
        }
    }
    let Some((before, after)) = expression.split_once('@') else { return plain(expression) };
    let (relocation, after) = after.split_at(word_length(after));
    let address = plain(&[before, after].concat())?;
    match &*relocation.to_ascii_lowercase() {
        "pcrel" => Some(address.wrapping_sub(packet as i64)),
        "gotrel" => Some(address.wrapping_sub(OFFSET_TABLE.into())),
        "got" => Some(address),
        _ => None,
    }
}

impl<'text> Line<'text> {
    pub fn parse(source: LinkedInstruction<'_, 'text>, packet: u64) -> Result<Self, Trap> {
        let text = source.instruction.text;
        let mut line = Self {
            shape: String::new(),
            operands: SmallVec::new(),
            forwarding: None,
            label: None,
            outputs: Cell::new(0),
        };
        let lower = text.to_ascii_lowercase();
        let (mut at, mut wants_label) = (0, false);
        // Where the shape of the latest register ends.
        let mut register_end = None;
        while let Some(first) = lower[at..].chars().next() {
            let rest = &lower[at..];
            let word = &rest[..word_length(rest)];
            // A shape has no blanks, so this would pass for a part of a suffix that the operand was read without.
            let is_detached = first == '.' || (!word.is_empty() && !line.shape.ends_with(['P', 'Q']));
            if is_detached && register_end == Some(line.shape.len()) {
                return Err(Trap::Unsupported(text.into()));
            }
            at += match first {
                ' ' | '\t' => 1,
                ':' if matches!(&rest[1..][..word_length(&rest[1..])], "t" | "nt") => 1 + word_length(&rest[1..]),
                _ if first == '#' || (wants_label && (first != '(' || line.shape.ends_with('('))) => {
                    let start = at + rest.bytes().take_while(|&byte| byte == b'#').count();
                    let expression = &text[start..][..expression_length(&text[start..])];
                    line.number(source, expression, packet, std::mem::take(&mut wants_label))?;
                    start - at + expression.len()
                }
                _ if word.is_empty() => {
                    line.shape.push(first);
                    first.len_utf8()
                }
                _ => line.register(rest, packet).inspect(|_| register_end = Some(line.shape.len())).unwrap_or_else(
                    || {
                        wants_label = matches!(word, "jump" | "call" | "loop0" | "loop1");
                        line.shape.push_str(word);
                        word.len()
                    },
                ),
            };
        }
        Ok(line)
    }

    fn number(
        &mut self,
        source: LinkedInstruction,
        expression: &'text str,
        packet: u64,
        is_label: bool,
    ) -> Result<(), Trap> {
        let mut expression = expression.trim_ascii();
        if is_label {
            expression = expression.strip_suffix("@PLT").unwrap_or(expression);
            self.label = Some((expression, source.destination(expression, runtime::exists)?));
        }
        let value = value(source, expression, packet).ok_or_else(|| Trap::Unsupported(expression.into()))?;
        let is_wide = self.shape.ends_with("const64(");
        self.operands.push(Operand::immediate(if is_wide { value } else { i64::from(value as i32) }));
        self.shape.push('#');
        Ok(())
    }

    /// Takes a register with its suffixes from the front of `text`, and returns their length.
    fn register(&mut self, text: &str, packet: u64) -> Option<usize> {
        let mut at = word_length(text);
        let (class, slot) = register(&text[..at])?;
        let mut operand = Operand::new(class, slot);
        let after = text[at..].strip_prefix(':').map(|rest| &rest[..word_length(rest)]);
        if let Some(low) = after.filter(|low| low.parse::<u8>().is_ok() || register(low).is_some()) {
            let stem = text[..at].trim_end_matches(|letter: char| letter.is_ascii_digit());
            let (_, low_slot) = register(low).or_else(|| register(&[stem, low].concat()))?;
            let is_pair = low_slot % 2 == 0 && low_slot + 1 == slot;
            operand = match class {
                b'P' if (low_slot, slot) == (PREDICATES, PREDICATES + 3) => Operand::new(b'C', ALL_PREDICATES),
                b'R' if is_pair => Operand::new(b'D', low_slot),
                b'C' if is_pair => Operand::new(b'E', low_slot),
                b'V' if is_pair => Operand::new(b'W', low_slot),
                _ => return None,
            };
            at += 1 + low.len();
        }
        if (operand.class, slot) == (b'C', PC) {
            operand = Operand::immediate(packet as i64);
        }
        operand.inverted = self.shape.ends_with(['!', '~']);
        self.shape.truncate(self.shape.len() - usize::from(operand.inverted));
        self.shape.push(operand.class.into());

        while let Some(suffix) = text[at..].strip_prefix('.').map(|rest| &rest[..word_length(rest)]) {
            match suffix {
                "new" => operand.new = 1,
                "cur" => self.forwarding = Some(Forwarding::Current),
                "tmp" => self.forwarding = Some(Forwarding::Temporary),
                _ => {
                    let bits =
                        [("b", 8), ("h", 16), ("w", 32)].into_iter().find(|(letter, _)| suffix.ends_with(letter));
                    let bits = bits.map_or(16, |(_, bits)| bits);
                    operand.element =
                        if suffix.starts_with('u') { Element::unsigned(bits) } else { Element::signed(bits) };
                    operand.half = ["l", "h"].iter().position(|&half| half == suffix).map(|half| 16 * half as u32);
                    self.shape.extend([".", suffix]);
                }
            }
            at += 1 + suffix.len();
        }
        self.operands.push(operand);
        Some(at)
    }

    /// Notes that the instruction writes `operand`.
    pub fn output(&self, operand: Operand) -> Operand {
        self.outputs.set(self.outputs.get() | operand.slots());
        operand
    }

    pub fn unsupported(&self) -> Trap {
        Trap::Unsupported(self.shape.as_str().into())
    }
}
