//! MVE instructions: binds the registers of each to its meaning, and checks the manual's rules on them.

mod float;
mod integer;
mod memory;
mod work;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

pub use work::{Apply, Work, shift, splat};
use work::{Row, select};

use super::{
    decode::{Block, Built, InstructionSet, action, plain},
    operand::{Line, Operand},
    scalar::float::require_default_modes,
    state::{CARRY, Core, NZCV, SATURATED, Vector, ZR, first_elements, replace_bits},
};
use crate::{
    machine::{Element, Trap},
    target::traits::Flow,
};

type Build = fn(&Line, &Row) -> Built;

const TABLES: &[(&[Row], Build)] = &[
    (integer::ROWS, lanewise),
    (float::ROWS, lanewise),
    (integer::CARRIES, with_carry),
    (integer::SEQUENCES, sequence),
    (integer::REDUCTIONS, reduction),
    (float::REDUCTIONS, reduction),
];

const COMPARED: &str = "i8 i16 i32 s8 s16 s32 u8 u16 u32 f16 f32";

/// By condition and type.
static COMPARISONS: LazyLock<FxHashMap<(&str, &str), Apply>> = LazyLock::new(|| {
    let rows = integer::COMPARISONS.iter().chain(float::COMPARISONS);
    rows.flat_map(|row| itertools::iproduct!(row.0.split(' '), row.1.split(' ')).map(|key| (key, row.3))).collect()
});

pub fn define(set: &mut InstructionSet) {
    for &(rows, build) in TABLES {
        for row in rows {
            set.add(Block::Vpt, [row.0, row.1, row.2], move |line| build(line, row));
        }
    }
    let blocks = "vpt vptt vpte vpttt vptte vptet vptee vptttt vpttte vpttet vpttee vptett vptete vpteet vpteee";
    set.add(Block::Neither, [blocks, COMPARED, "xqq xqr xqz"], comparison);
    set.add(Block::Vpt, ["vcmp", COMPARED, "xqq xqr xqz"], comparison);
    let blocks =
        "vpst vpstt vpste vpsttt vpstte vpstet vpstee vpstttt vpsttte vpsttet vpsttee vpstett vpstete vpsteet vpsteee";
    set.add(Block::Neither, [blocks, "", ""], |_| plain(|_| {}));
    set.add(Block::Vpt, ["vpnot", "", ""], |_| plain(|core| core.p0 = !core.p0 & core.mask));
    set.add(Block::Vpt, ["vctp", "8 16 32 64", "r"], |line| {
        let ([n], size) = (line.numbers(), line.element().bytes().ilog2());
        plain(move |core| core.p0 = first_elements(core.r[n], size) & core.mask)
    });
    set.add(Block::Vpt, ["vpsel", "", "qqq"], |line| {
        let [d, n, m] = line.numbers();
        plain(move |core| core.q[d] = select(core.mask, select(core.p0, core.q[n], core.q[m]), core.q[d]))
    });
    memory::define(set);
}

/// The meaning of a mnemonic or a condition at a type, or else at its size alone. Only conversions differ by whether they
/// take an immediate.
///
/// # Panics
/// If there is none, which is a mistake in the table of intrinsics.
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
enum Lanes {
    Vector(usize),
    Scalar(Element, usize),
    Constant(Vector),
}

impl Lanes {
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

/// An action whose `n` and `m` are `sources`. `run` fills in the rest of the work, does it and takes the results.
fn operate(line: &Line, sources: [Lanes; 2], run: impl Fn(&mut Core, &mut Work) + 'static) -> Built {
    let (element, is_float) = (line.element(), line.types.contains('f'));
    action(move |core, _| {
        if is_float {
            require_default_modes(core)?;
        }
        let mut work = Work { n: sources[0].read(core), m: sources[1].read(core), ..Work::new(element, core.mask) };
        run(core, &mut work);
        if work.saturated {
            core.fpscr |= SATURATED;
        }
        Ok(Flow::Next)
    })
}

/// The two operands before operand `end`.
fn sources(line: &Line, end: usize) -> [Lanes; 2] {
    [end - 2, end - 1].map(|index| Lanes::of(line.operands[index], line.element()))
}

fn lanewise(line: &Line, &Row(.., apply): &Row) -> Built {
    check_overlap(line)?;
    check_immediate(line)?;
    let ([d], immediate) = (line.numbers(), line.last().value as u32);
    operate(line, sources(line, line.operands.len().min(3)), move |core, work| {
        (work.d, work.immediate) = (core.q[d], immediate);
        apply(work);
        core.q[d] = work.d;
    })
}

/// An instruction works in beats of 32 bits, so it cannot overwrite a source that another beat still has to read.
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

fn check_immediate(line: &Line) -> Result<(), Trap> {
    let Some(Operand { value, .. }) = line.find(b'i') else {
        // An amount in a register may be negative, so the lanes need a sign.
        return line.require(line.mnemonic != "vshl" || line.types.starts_with(['s', 'u']));
    };
    let bits = i64::from(line.element().bits);
    line.require(match line.mnemonic {
        "vcadd" | "vhcadd" => matches!(value, 90 | 270),
        "vcmul" | "vcmla" => matches!(value, 0 | 90 | 180 | 270),
        "vmvn" | "vorr" | "vbic" if !matches!(bits, 16 | 32) || !line.types.starts_with(['i', 's', 'u']) => false,
        "vmov" if bits == 64 => value.to_le_bytes().iter().all(|byte| matches!(byte, 0 | 0xff)),
        "vmov" | "vmvn" | "vorr" | "vbic" => {
            // One byte of the lane. A move of words may have ones below it.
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

fn with_carry(line: &Line, &Row(.., apply): &Row) -> Built {
    let [d] = line.numbers();
    let initial = line.mnemonic.ends_with('i').then_some(line.mnemonic == "vsbci");
    operate(line, sources(line, 3), move |core, work| {
        (work.d, work.scalar) = (core.q[d], initial.unwrap_or(core.fpscr & CARRY != 0).into());
        apply(work);
        core.q[d] = work.d;
        if initial.is_some() || work.active().next().is_some() {
            replace_bits(&mut core.fpscr, NZCV, CARRY * work.scalar as u32);
        }
    })
}

fn sequence(line: &Line, &Row(.., apply): &Row) -> Built {
    let ([d, n, m], count) = (line.numbers(), line.operands.len());
    let immediate = line.immediate(count - 1, 1..=32)?;
    let end = if count == 4 { m } else { ZR };
    let is_encodable = n % 2 == 0 && (end == ZR || end % 2 == 1) && matches!(immediate, 1 | 2 | 4 | 8);
    line.require(line.mnemonic == "vshlc" || is_encodable)?;
    operate(line, [Lanes::Vector(d), Lanes::Scalar(Element::U32, end)], move |core, work| {
        (work.d, work.scalar, work.immediate) = (core.q[d], core.r[n].into(), immediate);
        apply(work);
        (core.q[d], core.r[n]) = (work.d, work.scalar as u32);
    })
}

fn reduction(line: &Line, &Row(names, .., apply): &Row) -> Built {
    let [low, second] = line.numbers();
    let high = if line.pattern[1] == b'r' { second } else { ZR };
    let comes_in_pairs = names.contains(' ');
    line.require(!comes_in_pairs || (low % 2 == 0 && (high == ZR || high % 2 == 1)))?;
    let from_zero = comes_in_pairs && names.split(' ').step_by(2).any(|name| name == line.mnemonic);
    operate(line, sources(line, line.operands.len()), move |core, work| {
        work.scalar = if from_zero { 0 } else { core.pair(low, high) };
        apply(work);
        if high == ZR { core.r[low] = work.scalar as u32 } else { core.set_pair(low, high, work.scalar) }
    })
}

fn comparison(line: &Line) -> Built {
    let apply = *COMPARISONS.get(&(line.operands[0].text, line.types)).ok_or_else(|| line.unsupported())?;
    operate(line, sources(line, 3), move |core, work| {
        apply(work);
        core.p0 = work.scalar as u16;
    })
}
