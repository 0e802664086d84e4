//! Kernels for a wave. Lanes do not affect each other, so all go through the statements together, under a mask of those
//! that got there. That gives what running them one by one would, at a fraction of the cost.

use smallvec::SmallVec;

use super::{KernelInterpreter, STATEMENT_LIMIT, Trial, operation};
use crate::{
    machine::{
        Argument, Buffer, Element, Expectation, Guard, Invocation, Outcome, Type,
        wave::{self, MOST_LANES, lanes_of},
    },
    program::{
        Input,
        kernel::{Kernel, Launch, NoSingleResult, Op, Operand, Operation, Purpose, Scope, Statement, Value},
    },
};

/// A value for each lane, with a vector's elements side by side.
type WaveValue = [u64; MOST_LANES];

pub fn run(kernel: &Kernel, input: &Input) -> Result<Trial, NoSingleResult> {
    let before = kernel.buffer(input).ok_or(NoSingleResult::Bounds)?;
    let (mut after, lanes) = (before.clone(), wave::lanes(input.vector_bits));
    let read = |bytes: usize, offset: usize| Element::unsigned(8 * bytes as u32).read(&before.bytes[offset..], 0);
    let (result, statements) = if kernel.launch == Launch::WholeWave {
        let mut whole = KernelInterpreter::new(kernel, input);
        for (var, place) in kernel.places() {
            let lanes = 0..kernel.ty(var).lane_count(input.vector_bits);
            whole.values[var.0] = lanes.map(|lane| Some(read(place.bytes, place.of_lane(lane)))).collect();
        }
        whole.block(&kernel.body)?;
        let result = kernel.result.map(|var| operation::defined(&whole.values[var.0])).transpose()?;
        (result.map(|values| std::array::from_fn(|lane| values[lane % values.len()])), whole.statements)
    } else {
        let values = vec![[0; MOST_LANES]; kernel.variables.len()];
        let mut each = Lockstep { kernel, values, memory: &mut after.bytes, left: Vec::new(), statements: 0 };
        for &var in kernel.parameters.iter().filter(|&&var| kernel.purpose(var) == Purpose::Lane) {
            each.values[var.0] = std::array::from_fn(|lane| lane as u64);
        }
        for (var, place) in kernel.places() {
            let ones = if kernel.ty(var) == Type::BOOL { 1 } else { u64::MAX };
            each.values[var.0] = std::array::from_fn(|lane| read(place.bytes, place.of_lane(lane)) & ones);
        }
        each.block(&kernel.body, u64::MAX >> (MOST_LANES - lanes))?;
        (kernel.result.map(|var| each.values[var.0]), each.statements)
    };
    if let Some((ty, values)) = kernel.result_type().zip(result) {
        for (lane, value) in values.into_iter().enumerate().take(lanes) {
            if ty.element().is_float() && unpacked(ty, value).iter().flatten().any(|&it| ty.element().is_nan(it)) {
                return Err(NoSingleResult::Float);
            }
            // A wide result is stored as the sum of its halves.
            Element::U32.write(&mut after.bytes, lane, value.wrapping_add(value >> 32));
        }
    }
    // Unoptimised code spends over a thousand instructions on a wide division.
    Ok(trial(input, before, after, 20_000 + 400 * statements))
}

/// A kernel's call on a buffer, which must turn `before` into `after`.
pub fn trial(input: &Input, before: Buffer, after: Buffer, steps: u64) -> Trial {
    let invocation = Invocation {
        arguments: vec![Argument::Pointer { buffer: 0, offset: 0 }],
        buffers: vec![before],
        result: None,
        vector_bits: input.vector_bits,
        garbage: (input.seed >> 32) as u32,
        guard: Guard::After,
        globals: Vec::new(),
    };
    let expected = Outcome { result: Vec::new(), buffers: vec![after] };
    let call = Expectation::new(invocation, expected, steps);
    Trial { input: *input, call, reach: Vec::new(), irregularity: None }
}

fn unpacked(ty: Type, value: u64) -> Value {
    let element = ty.element();
    (0..ty.lane_count(0) as u32).map(|index| Some(value >> (index * element.bits) & element.ones())).collect()
}

fn packed(element: Element, lanes: impl DoubleEndedIterator<Item = u64>) -> u64 {
    lanes.rfold(0, |value, lane| value.unbounded_shl(element.bits) | lane)
}

struct Lockstep<'a> {
    kernel: &'a Kernel,
    values: Vec<WaveValue>,
    memory: &'a mut [u8],
    /// For each open loop and region, the lanes that wait at its end.
    left: Vec<(Scope, u64)>,
    statements: u64,
}

impl Lockstep<'_> {
    /// Returns the lanes that reach the block's end.
    fn block(&mut self, block: &[Statement], mut active: u64) -> Result<u64, NoSingleResult> {
        for statement in block {
            if active == 0 {
                break;
            }
            self.statements += 1;
            if self.statements > STATEMENT_LIMIT {
                return Err(NoSingleResult::Steps);
            }
            match statement {
                Statement::Compute(operation) => self.compute(operation, active)?,
                Statement::If { condition, then, otherwise, .. } => {
                    let holds = self.holding(condition, active);
                    active = self.block(then, holds)? | self.block(otherwise, active & !holds)?;
                }
                Statement::Loop { body, .. } => {
                    self.left.push((Scope::Loop, 0));
                    while active != 0 {
                        active = self.block(body, active)?;
                    }
                    active = self.left.pop().map_or(0, |(_, lanes)| lanes);
                }
                Statement::Region { id, body } => {
                    self.left.push((Scope::Region(*id), 0));
                    active = self.block(body, active)? | self.left.pop().map_or(0, |(_, lanes)| lanes);
                }
                Statement::Exit { stay, scope, .. } => {
                    let staying = self.holding(stay, active);
                    let waiting = self.left.iter_mut().rfind(|(open, _)| open == scope);
                    waiting.into_iter().for_each(|(_, lanes)| *lanes |= active & !staying);
                    active = staying;
                }
            }
        }
        Ok(active)
    }

    fn row(&self, operand: &Operand) -> WaveValue {
        match operand {
            Operand::Var(var) => self.values[var.0],
            Operand::Constant(ty, lanes) => {
                [packed(ty.element(), (0..ty.lane_count(0)).map(|index| lanes[index % lanes.len()])); MOST_LANES]
            }
        }
    }

    fn holding(&self, condition: &Operand, active: u64) -> u64 {
        let row = self.row(condition);
        lanes_of(active).fold(0, |mask, lane| mask | row[lane] << lane)
    }

    fn compute(&mut self, operation: &Operation, active: u64) -> Result<(), NoSingleResult> {
        let Operation { op, operands, target, .. } = operation;
        let types = self.kernel.types_of(operands);
        let rows = [0, 1, 2].map(|position| operands.get(position).map_or([0; MOST_LANES], |it| self.row(it)));
        let (from, to) = (self.kernel.element_of(operation), target.map_or(Type::BOOL, |var| self.kernel.ty(var)));
        let keeps_bits = !from.is_float() && !to.element().is_float();
        let keeps_bits =
            keeps_bits && (*op == Op::Reinterpret || (*op == Op::Convert && from.bits == to.element().bits));
        let is_scalar = !to.is_vector() && types.iter().all(|ty| !ty.is_vector());
        let mut results = target.map_or([0; MOST_LANES], |var| self.values[var.0]);
        for lane in lanes_of(active) {
            let sources = [rows[0][lane], rows[1][lane], rows[2][lane]];
            results[lane] = match op {
                _ if keeps_bits => sources[0],
                Op::Copy => sources[0],
                Op::Select if types[0] == Type::BOOL => sources[2 - sources[0] as usize],
                Op::Load | Op::Store => {
                    let index = Some(sources[1] as usize)
                        .filter(|&index| index < 4 / from.bytes())
                        .ok_or(NoSingleResult::Bounds)?;
                    if *op == Op::Store {
                        from.write(&mut self.memory[4 * lane..], index, sources[2]);
                    }
                    to.element().wrap(from.value(from.read(&self.memory[4 * lane..], index)))
                }
                Op::Arithmetic(_) | Op::Compare(_) | Op::Convert | Op::SaturatingConvert if is_scalar => {
                    operation::in_lane(operation, from, to.element(), sources)?
                }
                _ => {
                    let value = |position: usize| match &operands[position] {
                        // A shuffle's lane numbers may be wider than a value.
                        Operand::Constant(_, lanes) if lanes.len() > 1 => lanes.iter().copied().map(Some).collect(),
                        _ => unpacked(types[position], sources[position]),
                    };
                    let values: SmallVec<[Value; 3]> = (0..operands.len()).map(value).collect();
                    let values: SmallVec<[&Value; 3]> = values.iter().collect();
                    packed(to.element(), operation::apply(operation, &values, &types, to, 0)?.into_iter().flatten())
                }
            };
        }
        target.iter().for_each(|var| self.values[var.0] = results);
        Ok(())
    }
}
