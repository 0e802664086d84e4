//! MVE's vector instructions. This file connects each instruction's registers to its meaning, and checks the manual's
//! rules on operands. The meanings are the rows of `integer.rs` and `float.rs`.

mod float;
mod integer;
mod memory;
mod values;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

pub(crate) use values::{Apply, VectorValues, shift, splat};
use values::{Row, select};

use super::{
    decode::{Block, BuildResult, InstructionSet, action, register_action},
    operand::{Line, Operand},
    scalar::float::require_default_modes,
    state::{CARRY, Core, NZCV, SATURATED, Vector, ZR, first_elements, replace_bits},
};
use crate::{
    machine::{Element, Trap},
    target::traits::Flow,
};

/// Builds the action for an instruction from its row.
type Build = fn(&Line, &Row) -> BuildResult;

/// Each table of rows, with the function that knows where its instructions keep their operands and results.
const TABLES: &[(&[Row], Build)] = &[
    (integer::ROWS, lanewise),
    (float::ROWS, lanewise),
    (integer::CARRIES, with_carry),
    (integer::SEQUENCES, sequence),
    (integer::REDUCTIONS, reduction),
    (float::REDUCTIONS, reduction),
];

const COMPARED: &str = "i8 i16 i32 s8 s16 s32 u8 u16 u32 f16 f32";

/// The meaning of each comparison, by condition and type.
static COMPARISONS: LazyLock<FxHashMap<(&str, &str), Apply>> = LazyLock::new(|| {
    let mut comparisons = FxHashMap::default();
    for &Row(conditions, types, _, apply) in integer::COMPARISONS.iter().chain(float::COMPARISONS) {
        for key in itertools::iproduct!(conditions.split(' '), types.split(' ')) {
            comparisons.insert(key, apply);
        }
    }
    comparisons
});

pub fn define(set: &mut InstructionSet) {
    for &(rows, build) in TABLES {
        for row @ &Row(mnemonics, types, patterns, _) in rows {
            set.add(Block::Vpt, [mnemonics, types, patterns], move |line| build(line, row));
        }
    }
    let blocks = "vpt vptt vpte vpttt vptte vptet vptee vptttt vpttte vpttet vpttee vptett vptete vpteet vpteee";
    set.add(Block::Neither, [blocks, COMPARED, "xqq xqr xqz"], comparison);
    set.add(Block::Vpt, ["vcmp", COMPARED, "xqq xqr xqz"], comparison);
    let blocks =
        "vpst vpstt vpste vpsttt vpstte vpstet vpstee vpstttt vpsttte vpsttet vpsttee vpstett vpstete vpsteet vpsteee";
    set.add(Block::Neither, [blocks, "", ""], |_| register_action(|_| {}));
    set.add(Block::Vpt, ["vpnot", "", ""], |_| register_action(|core| core.p0 = !core.p0 & core.mask));
    set.add(Block::Vpt, ["vctp", "8 16 32 64", "r"], |line| {
        let [n] = line.numbers();
        let size = line.element().bytes().ilog2();
        register_action(move |core| core.p0 = first_elements(core.r[n], size) & core.mask)
    });
    set.add(Block::Vpt, ["vpsel", "", "qqq"], |line| {
        let [d, n, m] = line.numbers();
        register_action(move |core| core.q[d] = select(core.mask, select(core.p0, core.q[n], core.q[m]), core.q[d]))
    });
    memory::define(set);
}

/// Finds the meaning of a mnemonic or a condition, for an intrinsic. It tries a row for `types`, then for the size
/// alone, then one with no type. `immediate` tells the fixed-point `vcvt` from the plain one.
///
/// # Panics
/// Panics if no row matches, which is a mistake in the table of intrinsics.
pub fn meaning(mnemonic: &str, types: &str, immediate: bool) -> Apply {
    let rows = TABLES.iter().flat_map(|table| table.0).chain(integer::COMPARISONS).chain(float::COMPARISONS);
    let has = |list: &str, word: &str| list.split(' ').any(|member| member == word);
    let named: Vec<_> =
        rows.filter(|row| has(row.0, mnemonic) && (mnemonic != "vcvt" || has(row.2, "qqi") == immediate)).collect();
    let found = [types, &types[1..], ""].into_iter().find_map(|types| named.iter().find(|row| has(row.1, types)));
    found.expect("every intrinsic has an instruction").3
}

/// Where a source's lanes come from.
#[derive(Clone, Copy)]
enum Source {
    Vector(usize),
    Scalar(Element, usize),
    Constant(Vector),
}

impl Source {
    fn of(operand: Operand, element: Element) -> Self {
        match operand.letter {
            b'q' => Self::Vector(operand.number),
            b'i' => Self::Constant(splat(element, operand.value as u64)),
            b'f' => Self::Constant(splat(element, element.nearest(f64::from_bits(operand.value as u64)))),
            _ => Self::Scalar(element, operand.number),
        }
    }

    #[inline]
    fn read(self, core: &Core) -> Vector {
        match self {
            Self::Vector(register) => core.q[register],
            Self::Scalar(element, register) => splat(element, core.r[register].into()),
            Self::Constant(vector) => vector,
        }
    }
}

/// An action that loads `sources` into `n` and `m`, calls `run`, and sets FPSCR.QC if a lane saturated. `run` loads any
/// other operand, applies the meaning and writes the results back.
fn operate(line: &Line, sources: [Source; 2], run: impl Fn(&mut Core, &mut VectorValues) + 'static) -> BuildResult {
    let element = line.element();
    let is_float = line.types.contains('f');
    action(move |core, _| {
        if is_float {
            require_default_modes(core)?;
        }
        let mut values = VectorValues {
            n: sources[0].read(core),
            m: sources[1].read(core),
            ..VectorValues::new(element, core.mask)
        };
        run(core, &mut values);
        if values.saturated {
            core.fpscr |= SATURATED;
        }
        Ok(Flow::Next)
    })
}

/// The two operands before operand `end`.
fn sources(line: &Line, end: usize) -> [Source; 2] {
    [end - 2, end - 1].map(|index| Source::of(line.operands[index], line.element()))
}

fn lanewise(line: &Line, &Row(.., apply): &Row) -> BuildResult {
    check_overlap(line)?;
    check_immediate(line)?;
    let [d] = line.numbers();
    let immediate = line.last().value as u32;
    operate(line, sources(line, line.operands.len().min(3)), move |core, values| {
        values.d = core.q[d];
        values.immediate = immediate;
        apply(values);
        core.q[d] = values.d;
    })
}

/// Refuses a destination that overlaps a source in a way that is UNPREDICTABLE. An instruction works in beats of 32
/// bits, so it must not overwrite a source that another beat still has to read.
fn check_overlap(line: &Line) -> Result<(), Trap> {
    let is_destination = |operand: &Operand| operand.letter == b'q' && operand.number == line.operands[0].number;
    let overlaps = match (line.mnemonic, line.element().bits) {
        ("vrev64", _) => is_destination(&line.operands[1]),
        ("vcadd" | "vhcadd", 32) => is_destination(&line.operands[2]),
        ("vcmul" | "vcmla" | "vmullb" | "vmullt" | "vqdmullb" | "vqdmullt", 32) => {
            line.operands[1..].iter().any(is_destination)
        }
        _ => false,
    };
    line.forbid(overlaps, "overwrites a source that it reads across beats")
}

/// Refuses an immediate that the instruction cannot encode.
fn check_immediate(line: &Line) -> Result<(), Trap> {
    let Some(Operand { value, .. }) = line.find(b'i') else {
        // A shift amount in a register may be negative, so that form of `vshl` needs a signed or unsigned type.
        return line.require(line.mnemonic != "vshl" || line.types.starts_with(['s', 'u']));
    };
    let bits = i64::from(line.element().bits);
    line.require(match line.mnemonic {
        "vcadd" | "vhcadd" => matches!(value, 90 | 270),
        "vcmul" | "vcmla" => matches!(value, 0 | 90 | 180 | 270),
        "vmvn" | "vorr" | "vbic" if !matches!(bits, 16 | 32) || !line.types.starts_with(['i', 's', 'u']) => false,
        "vmov" if bits == 64 => value.to_le_bytes().iter().all(|byte| matches!(byte, 0 | 0xff)),
        "vmov" | "vmvn" | "vorr" | "vbic" => {
            // The immediate is one byte at any position in the lane. A 32-bit `vmov` or `vmvn` may have ones below it.
            let ones_below = bits == 32 && line.mnemonic.starts_with("vm");
            let is_byte_at = |at: i64| {
                value & !(0xff << at) == 0 || (ones_below && at < 24 && value & !(0xff << at) == (1 << at) - 1)
            };
            (0..bits).step_by(8).any(is_byte_at)
        }
        "vshl" | "vqshl" | "vqshlu" | "vsli" => (0..bits).contains(&value),
        name if name.contains("shrn") || name.contains("shrun") => (1..=bits / 2).contains(&value),
        _ => (1..=bits).contains(&value),
    })
}

/// Builds `vadc` or `vsbc`. The carry comes from FPSCR, except in the `i` forms, which start with a fixed one.
fn with_carry(line: &Line, &Row(.., apply): &Row) -> BuildResult {
    let [d] = line.numbers();
    let initial = line.mnemonic.ends_with('i').then_some(line.mnemonic == "vsbci");
    operate(line, sources(line, 3), move |core, values| {
        values.d = core.q[d];
        values.scalar = initial.unwrap_or(core.fpscr & CARRY != 0).into();
        apply(values);
        core.q[d] = values.d;
        if initial.is_some() || values.active().next().is_some() {
            replace_bits(&mut core.fpscr, NZCV, CARRY * values.scalar as u32);
        }
    })
}

fn sequence(line: &Line, &Row(.., apply): &Row) -> BuildResult {
    let [d, n, m] = line.numbers();
    let count = line.operands.len();
    let immediate = line.immediate(count - 1, 1..=32)?;
    let end = if count == 4 { m } else { ZR };
    let is_encodable = n % 2 == 0 && (end == ZR || end % 2 == 1) && matches!(immediate, 1 | 2 | 4 | 8);
    line.require(line.mnemonic == "vshlc" || is_encodable)?;
    operate(line, [Source::Vector(d), Source::Scalar(Element::U32, end)], move |core, values| {
        values.d = core.q[d];
        values.scalar = core.r[n].into();
        values.immediate = immediate;
        apply(values);
        core.q[d] = values.d;
        core.r[n] = values.scalar as u32;
    })
}

fn reduction(line: &Line, &Row(names, .., apply): &Row) -> BuildResult {
    let [low, second] = line.numbers();
    let high = if line.pattern[1] == b'r' { second } else { ZR };
    let comes_in_pairs = names.contains(' ');
    line.require(!comes_in_pairs || (low % 2 == 0 && (high == ZR || high % 2 == 1)))?;
    let from_zero = comes_in_pairs && names.split(' ').step_by(2).any(|name| name == line.mnemonic);
    operate(line, sources(line, line.operands.len()), move |core, values| {
        values.scalar = if from_zero { 0 } else { core.pair(low, high) };
        apply(values);
        if high == ZR { core.r[low] = values.scalar as u32 } else { core.set_pair(low, high, values.scalar) }
    })
}

fn comparison(line: &Line) -> BuildResult {
    let apply = *COMPARISONS.get(&(line.operands[0].text, line.types)).ok_or_else(|| line.unsupported())?;
    operate(line, sources(line, 3), move |core, values| {
        apply(values);
        core.p0 = values.scalar as u16;
    })
}
