//! The scalar unit, which runs whatever lanes are active: arithmetic, masks, branches, and moves to and from one lane.

use smallvec::{SmallVec, smallvec};

use super::{
    LAYOUT,
    meaning::{self, Meaning, SCALAR_FIELD, Scc, Types},
    operand::{Input, Line, Place, scalar_register, split_types, vector_register, words},
    wave::{EXEC, VCC, Wave},
};
use crate::{
    machine::{
        Element, Trap,
        assembly::{Destination, constant},
    },
    target::traits::Flow,
};

pub enum Scalar {
    Compute {
        inputs: SmallVec<[Input; 3]>,
        meaning: Meaning,
        types: Types,
        output: Output,
        scc: Scc,
    },
    Branch(fn(&Wave) -> bool, Destination),
    /// Saves the address of the next instruction in a pair, jumps to that in another, or both.
    Link {
        save: Option<(usize, u64)>,
        target: Option<usize>,
    },
    /// With no lane named, the first active one.
    ReadLane {
        register: usize,
        vector: usize,
        lane: Option<Input>,
    },
    WriteLane {
        vector: usize,
        value: Input,
        lane: Input,
    },
    End,
    Trap,
}

#[derive(Clone, Copy)]
pub enum Output {
    Register(usize),
    Null,
    Scc,
    /// The result goes to exec, and its old value or its new one to this register.
    Exec {
        register: usize,
        keeps_old: bool,
    },
}

type Condition = (&'static str, fn(&Wave) -> bool);

const BRANCHES: [Condition; 7] = [
    ("s_branch", |_| true),
    ("s_cbranch_scc0", |wave| !wave.scc),
    ("s_cbranch_scc1", |wave| wave.scc),
    ("s_cbranch_vccz", |wave| wave.mask(VCC) == 0),
    ("s_cbranch_vccnz", |wave| wave.mask(VCC) != 0),
    ("s_cbranch_execz", |wave| wave.mask(EXEC) == 0),
    ("s_cbranch_execnz", |wave| wave.mask(EXEC) != 0),
];

pub fn decode(line: &Line, generation: u32) -> Option<Scalar> {
    let word = |text| line.input(text, Element::U32).filter(Input::is_scalar);
    let save = |text| Some((scalar_register(text, 2)?, line.source.instruction.address + 4));
    Some(match (line.mnemonic.trim_end_matches("_e32"), &line.operands[..]) {
        ("s_endpgm", _) => Scalar::End,
        ("s_trap", _) => Scalar::Trap,
        ("s_getpc_b64", &[pair]) => Scalar::Link { save: Some(save(pair)?), target: None },
        ("s_setpc_b64", &[target]) => Scalar::Link { save: None, target: Some(scalar_register(target, 2)?) },
        ("s_swappc_b64", &[pair, target]) => {
            Scalar::Link { save: Some(save(pair)?), target: Some(scalar_register(target, 2)?) }
        }
        ("v_readfirstlane_b32", &[to, from]) => {
            Scalar::ReadLane { register: scalar_register(to, 1)?, vector: vector_register(from, 1)?, lane: None }
        }
        ("v_readlane_b32", &[to, from, lane]) => Scalar::ReadLane {
            register: scalar_register(to, 1)?,
            vector: vector_register(from, 1)?,
            lane: Some(word(lane)?),
        },
        ("v_writelane_b32", &[to, value, lane]) => {
            Scalar::WriteLane { vector: vector_register(to, 1)?, value: word(value)?, lane: word(lane)? }
        }
        (mnemonic, &[label]) => {
            let (_, holds) = BRANCHES.iter().find(|(name, _)| *name == mnemonic)?;
            Scalar::Branch(*holds, line.source.destination(label, |_| false).ok()?)
        }
        (mnemonic, operands) => compute(line, mnemonic.strip_prefix("s_")?, operands, generation)?,
    })
}

fn compute(line: &Line, name: &str, operands: &[&str], generation: u32) -> Option<Scalar> {
    let (stem, to, from) = split_types(name)?;
    let mut types = Types { to, from, table: 0, generation };
    let (&first, rest) = operands.split_first()?;
    let register = || scalar_register(first, words(to));
    let output = || if first == "null" { Some(Output::Null) } else { register().map(Output::Register) };
    // These have a constant of 16 bits, and one register that may be both a source and the destination.
    let short =
        || Some(Input::of(Place::Constant(from.with_bits(16).value(constant(rest.first()?)? as u64) as u64), from));
    let compared = stem.strip_prefix("cmp_").or(stem.strip_prefix("bitcmp").and_then(|bit| match bit {
        "0" => Some("bit0"),
        _ => (bit == "1").then_some("bit1"),
    }));
    let from_row = |sources: &str, mut texts: std::slice::Iter<&str>| {
        let inputs = sources.bytes().map(|source| match source {
            b's' | b'd' => line.input(texts.next()?, from),
            b'w' => line.input(texts.next()?, Element::U32),
            b'a' => line.input(first, to),
            _ => Some(Input::of(Place::Scc, Element::BOOL)),
        });
        inputs.collect::<Option<SmallVec<_>>>().filter(|_| texts.next().is_none())
    };
    let (row, inputs, output) = if let Some(relation) = compared.or(stem.strip_prefix("cmpk_")) {
        let row;
        (row, types.table) = meaning::comparison(relation)?;
        let inputs = if compared.is_some() {
            from_row(row.1, operands.iter())?
        } else {
            smallvec![line.input(first, from)?, short()?]
        };
        (row, inputs, Output::Scc)
    } else if let Some((stem, form @ ("saveexec" | "wrexec"))) = stem.rsplit_once('_') {
        let inputs = smallvec![line.input(rest.first()?, from)?, Input::of(Place::Scalar(EXEC), from)];
        (meaning::row(stem, types)?, inputs, Output::Exec { register: register()?, keeps_old: form == "saveexec" })
    } else if let "movk" | "addk" | "addk_co" | "mulk" = stem {
        (meaning::row(&stem[..3], types)?, smallvec![short()?, line.input(first, to)?], output()?)
    } else {
        let row = if stem == "bfe" { &SCALAR_FIELD } else { meaning::row(stem, types)? };
        (row, from_row(row.1, rest.iter())?, output()?)
    };
    let scc = if from.is_float() { Scc::Kept } else { row.2 };
    inputs.iter().all(Input::is_scalar).then_some(Scalar::Compute { inputs, meaning: row.3, types, output, scc })
}

impl Scalar {
    pub fn execute(&self, wave: &mut Wave) -> Result<Flow, Trap> {
        let lane_of = |input: &Input, wave: &Wave| input.scalar(wave) as usize % wave.lanes;
        match *self {
            Self::Compute { ref inputs, meaning, types, output, scc } => {
                let sources = [0, 1, 2].map(|position| inputs.get(position).map_or(0, |input| input.scalar(wave)));
                let (exact, Types { to, from, .. }) = (meaning(types, sources), types);
                for (input, source) in inputs.iter().zip(sources) {
                    wave.modes.check(input.element, source)?;
                }
                if !matches!(output, Output::Scc) {
                    wave.modes.check(to, to.wrap(exact))?;
                }
                wave.scc = match scc {
                    Scc::Kept => wave.scc,
                    Scc::NotZero => to.wrap(exact) != 0,
                    Scc::Overflow => !to.holds(exact),
                    Scc::Less => from.value(sources[0]) < from.value(sources[1]),
                    Scc::AtLeast => from.value(sources[0]) >= from.value(sources[1]),
                };
                match output {
                    Output::Register(register) => wave.set_scalar(register, to.bits, to.wrap(exact)),
                    Output::Null => {}
                    Output::Scc => wave.scc = exact != 0,
                    Output::Exec { register, keeps_old } => {
                        wave.set_scalar(EXEC, to.bits, to.wrap(exact));
                        wave.set_scalar(register, to.bits, if keeps_old { sources[1] } else { to.wrap(exact) });
                    }
                }
            }
            Self::Branch(holds, destination) if holds(wave) => return Ok(Flow::Branch(destination)),
            Self::Branch(..) => {}
            Self::Link { save, target } => {
                let target = target.map(|pair| wave.scalar(pair, 64));
                save.into_iter().for_each(|(pair, next)| wave.set_scalar(pair, 64, next));
                match (save, target) {
                    (Some((_, next)), Some(_)) => wave.note_call(next)?,
                    (None, Some(target)) => wave.check_return(target)?,
                    _ => {}
                }
                return Ok(target.map_or(Flow::Next, Flow::Jump));
            }
            Self::ReadLane { register, vector, ref lane } => {
                let first_active = wave.mask(EXEC).trailing_zeros() as usize % 64;
                let lane = lane.as_ref().map_or(first_active, |lane| lane_of(lane, wave));
                wave.scalars[register] = wave.vector(vector)[lane];
            }
            Self::WriteLane { vector, ref value, ref lane } => {
                let (lane, value) = (lane_of(lane, wave), value.scalar(wave));
                wave.vector(vector)[lane] = value as u32;
            }
            Self::End => return Ok(Flow::Jump(LAYOUT.return_address)),
            Self::Trap => return Err(Trap::Fault("trap".into())),
        }
        Ok(Flow::Next)
    }
}
