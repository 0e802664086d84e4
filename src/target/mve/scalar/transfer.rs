//! Moves between core, floating-point and special registers, and single lanes. No predicate applies to them.

use crate::{
    machine::{Element, Trap},
    target::{
        mve::{
            decode::{Block, Built, InstructionSet, action, plain},
            operand::{Line, Operand},
            state::{Core, FLOAT_MODES, GREATER_OR_EQUAL, LTPSIZE, NZCV, SATURATED, replace_bits},
        },
        traits::Flow,
    },
};

pub fn define(set: &mut InstructionSet) {
    set.add(Block::It, ["vmov", " f32 f16", "rs sr"], transfer);
    set.add(Block::It, ["vmov", " f32", "ss"], transfer);
    set.add(Block::It, ["vmov", " f64", "dd"], transfer);
    set.add(Block::It, ["vmov", "8 16 32", "lr"], transfer);
    set.add(Block::It, ["vmov", "s8 u8 s16 u16 32", "rl"], transfer);
    set.scalar("vmov", "rrd drr rrss ssrr rrll llrr", transfer_two);
    set.add(Block::It, ["vmov", "f16 f32 f64", "sf df"], |line| {
        let (to, number) = (Place::of(line, line.operands[0])?, f64::from_bits(line.last().value as u64));
        let value = line.element().nearest(number);
        plain(move |core| to.write(core, value))
    });
    set.add(Block::Neither, ["vins vmovx", "f16", "ss"], |line| {
        let ([d, m], inserts) = (line.numbers(), line.mnemonic == "vins");
        plain(move |core| match inserts {
            true => core.set_part(Element::U16, 2 * d + 1, core.part(Element::U16, 2 * m)),
            false => core.set_part(Element::U32, d, core.part(Element::U16, 2 * m + 1)),
        })
    });
    set.scalar("vmrs", "xx", |line| {
        line.require(line.operands[0].text.eq_ignore_ascii_case("apsr_nzcv") && line.last().text == "fpscr")?;
        plain(|core| replace_bits(&mut core.apsr, NZCV, core.fpscr))
    });
    set.scalar("vmrs mrs", "rx", |line| {
        let ([d], special) = (line.numbers(), Special::named(line, 1)?);
        action(move |core, _| {
            core.r[d] = special.read(core)?;
            Ok(Flow::Next)
        })
    });
    set.scalar("vmsr msr", "xr", |line| {
        let ([_, m], special) = (line.numbers(), Special::named(line, 0)?);
        plain(move |core| special.write(core, core.r[m]))
    });
}

/// A core register, or a part of the vector file.
#[derive(Clone, Copy)]
pub(super) enum Place {
    Core(usize),
    Part(Element, usize),
}

impl Place {
    pub(super) fn of(line: &Line, operand: Operand) -> Result<Self, Trap> {
        Ok(match operand.letter {
            b's' => Self::Part(Element::U32, operand.number),
            b'd' => Self::Part(Element::U64, operand.number),
            b'l' => {
                let lanes = 16 / line.element().bytes();
                line.require((0..lanes as i64).contains(&operand.value))?;
                Self::Part(line.element(), operand.number * lanes + operand.value as usize)
            }
            _ => Self::Core(operand.number),
        })
    }

    pub(super) fn read(self, core: &Core) -> u64 {
        match self {
            Self::Core(register) => core.r[register].into(),
            Self::Part(element, index) => core.part(element, index),
        }
    }

    pub(super) fn write(self, core: &mut Core, value: u64) {
        match self {
            Self::Core(register) => core.r[register] = value as u32,
            Self::Part(element, index) => core.set_part(element, index, value),
        }
    }
}

fn transfer(line: &Line) -> Built {
    let (to, from) = (Place::of(line, line.operands[0])?, Place::of(line, line.operands[1])?);
    let element = if line.operands[0].letter == b'd' { Element::U64 } else { line.element() };
    plain(move |core| to.write(core, element.value(from.read(core)) as u64))
}

fn transfer_two(line: &Line) -> Built {
    let mut places = smallvec::SmallVec::<[Place; 4]>::new();
    for &operand in &line.operands {
        match operand.letter {
            b'd' => places.extend([0, 1].map(|half| Place::Part(Element::U32, 2 * operand.number + half))),
            _ => places.push(Place::of(line, operand)?),
        }
    }
    let [first, second] = line.numbers();
    line.forbid(line.pattern[0] == b'r' && first == second, "writes one register twice")?;
    if let Some(at) = line.pattern.iter().position(|&letter| letter == b's') {
        line.require(line.operands[at].number + 1 == line.operands[at + 1].number)?;
    }
    let mut places = [places[0], places[1], places[2], places[3]];
    // The lanes are written from the higher one down, and the registers from the lower one up.
    if let Some(at) = line.pattern.iter().position(|&letter| letter == b'l') {
        let (high, low) = (line.operands[at], line.operands[at + 1]);
        line.require(high.number == low.number && high.value == low.value + 2)?;
        places.swap(at, at + 1);
    }
    plain(move |core| {
        places[0].write(core, places[2].read(core));
        places[1].write(core, places[3].read(core));
    })
}

#[derive(Clone, Copy)]
pub(super) enum Special {
    Predicate,
    /// These bits of FPSCR.
    Float(u32),
    /// APSR, of which a write changes these bits.
    Application(u32),
}

impl Special {
    pub(super) fn named(line: &Line, index: usize) -> Result<Self, Trap> {
        Ok(match (line.mnemonic.starts_with('v'), &*line.operands[index].text.to_ascii_lowercase()) {
            (true, "p0") => Self::Predicate,
            (true, "fpscr_nzcvqc") => Self::Float(NZCV | SATURATED),
            (true, "fpscr") => Self::Float(NZCV | SATURATED | FLOAT_MODES | LTPSIZE),
            (false, "apsr" | "apsr_nzcvq") => Self::Application(NZCV | SATURATED),
            (false, "apsr_g") => Self::Application(GREATER_OR_EQUAL),
            (false, "apsr_nzcvqg") => Self::Application(NZCV | SATURATED | GREATER_OR_EQUAL),
            _ => return Err(line.unsupported()),
        })
    }

    pub(super) fn read(self, core: &Core) -> Result<u32, Trap> {
        match self {
            Self::Predicate => Ok(core.p0.into()),
            Self::Float(bits) if bits & LTPSIZE != 0 => Err(Trap::Unsupported("the exception flags of fpscr".into())),
            Self::Float(bits) => Ok(core.fpscr & bits),
            Self::Application(_) => Ok(core.apsr),
        }
    }

    pub(super) fn write(self, core: &mut Core, value: u32) {
        match self {
            Self::Predicate => core.p0 = value as u16,
            Self::Float(bits) => replace_bits(&mut core.fpscr, bits, value),
            Self::Application(bits) => replace_bits(&mut core.apsr, bits, value),
        }
    }
}
