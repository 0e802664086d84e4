//! Thumb-2 data processing.

use crate::{
    machine::{Element, Trap},
    target::mve::{
        decode::{Block, BuildResult, InstructionSet, register_action},
        operand::Line,
        state::{Core, ZR, replace_bits},
    },
};

/// Maps two operands and the carry flag to the three inputs of the manual's AddWithCarry.
type Terms = fn(u32, u32, bool) -> (u32, u32, bool);
pub(super) type Unary = fn(u32) -> u32;
type Binary = fn(u32, u32) -> u32;

const THREE_OPERANDS: &str = "rrr rri rrrh rr ri rrh";
const TWO_OPERANDS: &str = "rr ri rrh";

/// Additions and subtractions. The mnemonics are the plain one, the one that also sets the flags, and the one that only
/// sets the flags. An empty string means that there is no such form.
const SUMS: &[([&str; 3], Terms)] = &[
    (["add addw", "adds", "cmn"], |a, b, _| (a, b, false)),
    (["adc", "adcs", ""], |a, b, carry| (a, b, carry)),
    (["sub subw", "subs", "cmp"], |a, b, _| (a, !b, true)),
    (["sbc", "sbcs", ""], |a, b, carry| (a, !b, carry)),
    (["rsb", "rsbs", ""], |a, b, _| (!a, b, true)),
];

/// Logical operations and moves, with the same columns as [`SUMS`].
const LOGIC: &[([&str; 3], Binary)] = &[
    (["and", "ands", "tst"], |a, b| a & b),
    (["eor", "eors", "teq"], |a, b| a ^ b),
    (["orr", "orrs", ""], |a, b| a | b),
    (["orn", "orns", ""], |a, b| a | !b),
    (["bic", "bics", ""], |a, b| a & !b),
    (["mov", "movs", ""], |_, b| b),
    (["mvn", "mvns", ""], |_, b| !b),
];

const UNARY: &[(&str, Unary)] = &[
    ("clz", u32::leading_zeros),
    ("rbit", u32::reverse_bits),
    ("rev", u32::swap_bytes),
    ("rev16", |a| a.swap_bytes().rotate_right(16)),
    ("revsh", |a| (a as i16).swap_bytes() as u32),
];

/// Conditional selects. The mnemonics are the form with two sources, its alias with one, and its alias with none. The
/// function is applied to the second source when the condition is false.
const SELECTS: &[([&str; 3], Unary)] = &[
    (["csel", "", ""], |a| a),
    (["csinc", "cinc", "cset"], |a| a.wrapping_add(1)),
    (["csinv", "cinv", "csetm"], |a| !a),
    (["csneg", "cneg", ""], u32::wrapping_neg),
];

pub fn define(set: &mut InstructionSet) {
    for &(names, terms) in SUMS {
        with_flag_forms(set, names, move |line, [d, n], second, sets_flags| {
            line.require(second.is_encodable(line.mnemonic))?;
            register_action(move |core| {
                let (a, b, carry) = terms(core.r[n], second.read(core).0, core.carry());
                let sum = u64::from(a) + u64::from(b) + u64::from(carry);
                let result = sum as u32;
                if sets_flags {
                    core.set_flags(result, Some(sum >> 32 != 0), Some(((a ^ result) & (b ^ result)) >> 31 != 0));
                }
                write_unless_zr(core, d, result);
            })
        });
    }
    for &(names, apply) in LOGIC {
        with_flag_forms(set, names, move |line, [d, n], second, sets_flags| {
            line.require(second.is_encodable(line.mnemonic))?;
            register_action(move |core| {
                let (b, carry) = second.read(core);
                let result = apply(core.r[n], b);
                if sets_flags {
                    core.set_flags(result, carry, None);
                }
                write_unless_zr(core, d, result);
            })
        });
    }
    set.scalar("lsl lsls lsr lsrs asr asrs ror rors", "rrr rri rr ri", shift_instruction);
    set.scalar("rrx rrxs", "rr", shift_instruction);
    for &(name, apply) in UNARY {
        set.scalar(name, "rr", move |line| {
            let [d, m] = line.numbers();
            register_action(move |core| core.r[d] = apply(core.r[m]))
        });
    }
    for &(names, otherwise) in SELECTS {
        let forms = names.into_iter().zip(["rrrx rrzx rzrx rzzx", "rrx", "rx"]);
        for (name, patterns) in forms.filter(|(name, _)| !name.is_empty()) {
            set.add(Block::Neither, [name, "", patterns], move |line| select(line, otherwise));
        }
    }
    set.scalar("movw movt", "ri", |line| {
        let [d] = line.numbers();
        let value = line.immediate(1, 0..=0xffff)?;
        let (bits, value) = if line.mnemonic == "movt" { (0xffff << 16, value << 16) } else { (u32::MAX, value) };
        register_action(move |core| replace_bits(&mut core.r[d], bits, value))
    });
    set.scalar("add", "rp", |line| {
        let [d, pc] = line.numbers();
        register_action(move |core| core.r[d] = core.r[d].wrapping_add(core.r[pc]))
    });
    set.scalar("adr", "rx", |line| {
        let [d] = line.numbers();
        let address = line.source.value(line.last().text).ok_or_else(|| line.unsupported())?;
        register_action(move |core| core.r[d] = address as u32)
    });
    set.scalar("bfi ubfx sbfx", "rrii", bit_field);
    set.scalar("bfc", "rii", bit_field);
    define_multiplies(set);
}

fn define_multiplies(set: &mut InstructionSet) {
    set.scalar("mul muls sdiv udiv", "rrr rr", |line| {
        let [d, n, m] = with_first_source(line, line.operands.len() == 2);
        let sets_flags = line.mnemonic == "muls";
        let element = if line.mnemonic == "sdiv" { Element::S32 } else { Element::U32 };
        let apply = if line.mnemonic.ends_with("div") { Element::divide } else { Element::wrapping_mul };
        register_action(move |core| {
            core.r[d] = apply(element, core.r[n].into(), core.r[m].into()) as u32;
            if sets_flags {
                core.set_flags(core.r[d], None, None);
            }
        })
    });
    for (name, apply) in [("mla", u32::wrapping_add as Binary), ("mls", u32::wrapping_sub)] {
        set.scalar(name, "rrrr", move |line| {
            let [d, n, m, a] = line.numbers();
            register_action(move |core| core.r[d] = apply(core.r[a], core.r[n].wrapping_mul(core.r[m])))
        });
    }
}

/// The destination and two source registers. If `implied`, the text omits the first source, which is the destination.
fn with_first_source(line: &Line, implied: bool) -> [usize; 3] {
    let [d, n, m] = line.numbers();
    if implied { [d, d, n] } else { [d, n, m] }
}

/// Writes a register, unless it is `zr`.
fn write_unless_zr(core: &mut Core, register: usize, value: u32) {
    if register != ZR {
        core.r[register] = value;
    }
}

/// Defines the three forms of a row of [`SUMS`] or [`LOGIC`]. `build` gets the destination and the first source, the
/// second operand, and whether the form sets the flags.
fn with_flag_forms(
    set: &mut InstructionSet,
    names: [&'static str; 3],
    build: impl Fn(&Line, [usize; 2], FlexibleOperand, bool) -> BuildResult + Copy + Send + Sync + 'static,
) {
    for (form, name) in names.into_iter().enumerate().filter(|(_, name)| !name.is_empty()) {
        let only_flags = form == 2;
        let patterns = if only_flags || name.starts_with('m') { TWO_OPERANDS } else { THREE_OPERANDS };
        set.scalar(name, patterns, move |line| {
            let at = line.operands.len() - if line.last().letter == b'h' { 2 } else { 1 };
            let [d, n, _] = with_first_source(line, at == 1);
            build(line, [if only_flags { ZR } else { d }, n], FlexibleOperand::parse(line, at)?, form > 0)
        });
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shift {
    Left,
    Right,
    Arithmetic,
    Rotate,
    ThroughCarry,
}

impl Shift {
    /// Parses the kind of shift that `name` starts with, and checks the range of an immediate `amount`.
    fn named(line: &Line, name: &str, amount: Option<i64>) -> Result<Self, Trap> {
        let (shift, range) = match name.get(..3) {
            Some("lsl") => (Self::Left, 0..=31),
            Some("lsr") => (Self::Right, 1..=32),
            Some("asr") => (Self::Arithmetic, 1..=32),
            Some("ror") => (Self::Rotate, 1..=31),
            Some("rrx") => (Self::ThroughCarry, 1..=1),
            _ => return Err(line.unsupported()),
        };
        line.require(amount.is_none_or(|amount| range.contains(&amount))).map(|()| shift)
    }

    /// Returns the result, and the carry out if the shift changes the carry flag.
    fn apply(self, value: u32, amount: u32, carry: bool) -> (u32, Option<bool>) {
        let from_top = |wide: u64| ((wide >> 32) as u32, Some(wide >> 31 & 1 != 0));
        let raised = u64::from(value) << 32;
        match self {
            _ if amount == 0 => (value, None),
            Self::Left => {
                let wide = u64::from(value) << amount.min(33);
                (wide as u32, Some(wide >> 32 & 1 != 0))
            }
            Self::Right => from_top(raised >> amount.min(33)),
            Self::Arithmetic => from_top((raised as i64 >> amount.min(33)) as u64),
            Self::Rotate => (value.rotate_right(amount), Some(value.rotate_right(amount) >> 31 != 0)),
            Self::ThroughCarry => from_top(u64::from(carry) << 63 | raised >> 1),
        }
    }
}

/// The flexible second operand of a data-processing instruction: an immediate, or a register with a shift.
#[derive(Clone, Copy)]
pub(super) struct FlexibleOperand(FlexibleForm);

#[derive(Clone, Copy)]
enum FlexibleForm {
    /// The value, and the carry out if it has one.
    Immediate(u32, Option<bool>),
    /// The register, the kind of shift and the amount.
    Shifted(usize, Shift, u32),
}

impl FlexibleOperand {
    /// Parses operand `index`, with the shift that may follow it.
    pub(super) fn parse(line: &Line, index: usize) -> Result<Self, Trap> {
        let operand = line.operands[index];
        Ok(Self(match line.operands.get(index + 1) {
            _ if operand.letter == b'i' => {
                let value = line.immediate(index, i32::MIN.into()..=u32::MAX.into())?;
                // Only an immediate that is encoded as a rotation has a carry.
                FlexibleForm::Immediate(value, (!is_repeated_byte(value)).then_some(value >> 31 != 0))
            }
            Some(shift) => FlexibleForm::Shifted(
                operand.number,
                Shift::named(line, shift.text, Some(shift.value))?,
                shift.value as u32,
            ),
            None => FlexibleForm::Shifted(operand.number, Shift::Left, 0),
        }))
    }

    /// Whether `mnemonic` can encode this operand. An assembler may negate or invert an immediate and use the opposite
    /// instruction, such as `sub` for `add`. That is not accepted for a logical instruction that sets the flags,
    /// because it would change the carry.
    fn is_encodable(self, mnemonic: &str) -> bool {
        let FlexibleForm::Immediate(value, _) = self.0 else { return !mnemonic.ends_with('w') };
        let fits = |value: u32| is_repeated_byte(value) || value >> value.trailing_zeros() <= 0xff;
        let is_small = (value as i32).unsigned_abs() <= 4095;
        match mnemonic {
            "addw" | "subw" => is_small,
            "add" | "sub" => is_small || fits(value) || fits(value.wrapping_neg()),
            "adds" | "subs" | "cmp" | "cmn" => fits(value) || fits(value.wrapping_neg()),
            "mov" => value <= 0xffff || fits(value) || fits(!value),
            "adc" | "adcs" | "sbc" | "sbcs" | "and" | "bic" | "orr" | "orn" | "mvn" => fits(value) || fits(!value),
            _ => fits(value),
        }
    }

    /// Returns the operand's value, and the carry out if it has one.
    #[inline]
    pub(super) fn read(self, core: &Core) -> (u32, Option<bool>) {
        match self.0 {
            FlexibleForm::Immediate(value, carry) => (value, carry),
            FlexibleForm::Shifted(register, shift, amount) => shift.apply(core.r[register], amount, core.carry()),
        }
    }
}

/// Whether a value has one of the immediate forms `0x000000XY`, `0x00XY00XY`, `0xXY00XY00` and `0xXYXYXYXY`.
fn is_repeated_byte(value: u32) -> bool {
    let [low, second, ..] = value.to_le_bytes().map(u32::from);
    [low, low * 0x0001_0001, second * 0x0100_0100, low * 0x0101_0101].contains(&value)
}

fn shift_instruction(line: &Line) -> BuildResult {
    let extends = line.mnemonic.starts_with("rrx");
    let [d, n, m] = with_first_source(line, line.operands.len() == 2 && !extends);
    let fixed = line.find(b'i').map(|amount| amount.value).or(extends.then_some(1));
    let shift = Shift::named(line, line.mnemonic, fixed)?;
    let sets_flags = line.mnemonic.len() == 4;
    register_action(move |core| {
        let amount = fixed.map_or(core.r[m] & 0xff, |amount| amount as u32);
        let (result, carry) = shift.apply(core.r[n], amount, core.carry());
        core.r[d] = result;
        if sets_flags {
            core.set_flags(result, carry, None);
        }
    })
}

fn select(line: &Line, otherwise: Unary) -> BuildResult {
    let [d, n, m] = line.numbers();
    let condition = line.condition(line.last().text)?;
    let (n, m, condition) = match line.operands.len() {
        4 => (n, m, condition),
        3 => (n, n, condition.inverse()),
        _ => (ZR, ZR, condition.inverse()),
    };
    register_action(move |core| core.r[d] = if condition.holds(core.apsr) { core.r[n] } else { otherwise(core.r[m]) })
}

fn bit_field(line: &Line) -> BuildResult {
    let [d, n] = line.numbers();
    let count = line.operands.len();
    let lowest = line.immediate(count - 2, 0..=31)?;
    let field = Element::unsigned(line.immediate(count - 1, 1..=32 - i64::from(lowest))?);
    if line.mnemonic.starts_with("bf") {
        let n = if line.mnemonic == "bfc" { ZR } else { n };
        return register_action(move |core| {
            let inserted = core.r[n] << lowest;
            replace_bits(&mut core.r[d], (field.ones() as u32) << lowest, inserted);
        });
    }
    let field = if line.mnemonic == "sbfx" { Element::signed(field.bits) } else { field };
    register_action(move |core| core.r[d] = field.value((core.r[n] >> lowest).into()) as u32)
}
