//! What a kernel means: an interpreter that refuses every input on which the source has no single result.

mod memory;
mod operation;
mod wave;

use self::memory::KernelMemory;
pub use self::wave::trial as wave_trial;
use crate::{
    machine::{Argument, Element, Expectation, Guard, Invocation, Outcome, Type},
    program::{
        Fact, Input,
        kernel::{Kernel, Launch, NoSingleResult, Op, Operand, Operation, Purpose, Scope, Statement, Value},
    },
};

/// Statements that one input may run. Generated loops make a few dozen iterations at most.
const STATEMENT_LIMIT: u64 = 3000;

/// An input as a call, with what the call must leave behind.
#[derive(Clone, Debug)]
pub struct Trial {
    pub input: Input,
    pub call: Expectation,
    /// For each buffer, the elements that the kernel's pointers range over, which may be more than it touches.
    pub reach: Vec<usize>,
    /// How a loop's exit disagreed with its tail mask or its start, if it did.
    pub irregularity: Option<Fact>,
}

pub fn run(kernel: &Kernel, input: &Input) -> Result<Trial, NoSingleResult> {
    if kernel.launch != Launch::Call {
        return wave::run(kernel, input);
    }
    let mut interpreter = KernelInterpreter::new(kernel, input);
    let arguments = kernel.parameters.iter().map(|&parameter| {
        let ty = kernel.ty(parameter);
        if ty.is_pointer() {
            let (pointer, argument) = interpreter.memory.allocate(kernel, parameter);
            interpreter.values[parameter.0] = smallvec::smallvec![Some(pointer)];
            return argument;
        }
        let lanes = input.argument(kernel, parameter);
        interpreter.values[parameter.0] = lanes.iter().copied().map(Some).collect();
        Argument::Value { r#type: ty, bytes: ty.element().to_bytes(lanes.into_iter()) }
    });
    let arguments = arguments.collect();

    interpreter.block(&kernel.body)?;

    let result = match kernel.result {
        Some(var) => kernel.ty(var).element().to_bytes(operation::defined(&interpreter.values[var.0])?.into_iter()),
        None => Vec::new(),
    };
    let (before, after, reach) = interpreter.memory.finish(kernel);
    let invocation = Invocation {
        arguments,
        buffers: before,
        result: kernel.result_type(),
        vector_bits: input.vector_bits,
        garbage: (input.seed >> 32) as u32,
        guard: Guard::After,
        globals: Vec::new(),
    };
    // Unoptimised code spends up to a few dozen instructions on a lane.
    let steps = 4000 + 100 * interpreter.lanes_computed;
    let call = Expectation::new(invocation, Outcome { result, buffers: after }, steps);
    Ok(Trial { input: *input, call, reach, irregularity: interpreter.irregularity })
}

struct KernelInterpreter<'a> {
    kernel: &'a Kernel,
    vector_bits: u32,
    values: Vec<Value>,
    memory: KernelMemory,
    statements: u64,
    lanes_computed: u64,
    /// The elements that the latest tail mask of the current loop left for later iterations.
    remaining: Option<i128>,
    irregularity: Option<Fact>,
}

impl<'a> KernelInterpreter<'a> {
    fn new(kernel: &'a Kernel, input: &Input) -> Self {
        Self {
            kernel,
            vector_bits: input.vector_bits,
            values: vec![Value::new(); kernel.variables.len()],
            memory: KernelMemory::new(*input),
            statements: 0,
            lanes_computed: 0,
            remaining: None,
            irregularity: None,
        }
    }

    /// Runs a block, and returns what an exit in it has left.
    fn block(&mut self, block: &[Statement]) -> Result<Option<Scope>, NoSingleResult> {
        self.statements += block.len() as u64 + 1;
        if self.statements > STATEMENT_LIMIT {
            return Err(NoSingleResult::Steps);
        }
        for statement in block {
            let left = match statement {
                Statement::Compute(operation) => self.compute(operation).map(|()| None)?,
                Statement::If { condition, then, otherwise, .. } => {
                    self.block(if self.holds(condition)? { then } else { otherwise })?
                }
                Statement::Loop { body, .. } => self.repeat(body)?,
                Statement::Region { body, .. } => self.block(body)?.filter(|&left| Some(left) != statement.scope()),
                Statement::Exit { stay, scope, .. } => (!self.holds(stay)?).then_some(*scope),
            };
            if left.is_some() {
                return Ok(left);
            }
        }
        Ok(None)
    }

    fn repeat(&mut self, body: &[Statement]) -> Result<Option<Scope>, NoSingleResult> {
        if self.fails_on_entry(body) == Some(true) {
            self.irregularity.get_or_insert(Fact::StartsEmpty);
        }
        let outer = self.remaining.take();
        let left = loop {
            if let Some(scope) = self.block(body)? {
                break scope;
            }
        };
        if std::mem::replace(&mut self.remaining, outer).is_some_and(|remaining| remaining > 0) {
            self.irregularity.get_or_insert(Fact::EndsEarly);
        }
        Ok((left != Scope::Loop).then_some(left))
    }

    /// Whether a loop that counts at its end, with no tail mask, is entered though that test does not hold.
    fn fails_on_entry(&self, body: &[Statement]) -> Option<bool> {
        let [.., Statement::Compute(test), Statement::Exit { stay, .. }] = body else { return None };
        let mut targets = body.iter().filter_map(Statement::target);
        let is_count = test.control && matches!(test.op, Op::Compare(_)) && test.target == stay.var();
        (is_count && targets.all(|var| self.kernel.purpose(var) != Purpose::Tail)).then_some(())?;
        Some(self.on_scalars(test, Element::BOOL).ok()? == 0)
    }

    /// Arithmetic, a compare or a conversion on single lanes, which is most of what loops do.
    fn on_scalars(&self, operation: &Operation, to: Element) -> Result<u64, NoSingleResult> {
        let mut lanes = [0; 3];
        for (lane, operand) in lanes.iter_mut().zip(&operation.operands) {
            *lane = match operand {
                Operand::Var(var) => {
                    self.values[var.0].first().copied().flatten().ok_or(NoSingleResult::UndefinedLane)?
                }
                Operand::Constant(_, lanes) => lanes[0],
            };
        }
        operation::in_lane(operation, self.kernel.type_of(&operation.operands[0]).element(), to, lanes)
    }

    fn holds(&self, condition: &Operand) -> Result<bool, NoSingleResult> {
        match condition {
            Operand::Var(var) => self.values[var.0][0].map(|lane| lane != 0).ok_or(NoSingleResult::UndefinedLane),
            constant => Ok(!constant.is_zero()),
        }
    }

    fn compute(&mut self, operation: &Operation) -> Result<(), NoSingleResult> {
        let kernel = self.kernel;
        if let Some(target) = operation.target.filter(|_| operation.op.is_lane_wise())
            && let Type::Scalar(element) = kernel.ty(target)
        {
            let lane = self.on_scalars(operation, element)?;
            self.values[target.0].clear();
            self.values[target.0].push(Some(lane));
            self.lanes_computed += 1;
            return Ok(());
        }
        let mut constants = smallvec::SmallVec::<[Value; 2]>::new();
        for operand in &operation.operands {
            if let Operand::Constant(ty, lanes) = operand {
                constants.push(match lanes[..] {
                    [lane] => Value::from_elem(Some(lane), ty.lane_count(self.vector_bits)),
                    _ => lanes.iter().copied().map(Some).collect(),
                });
            }
        }
        let mut constants = constants.iter();
        let operands = operation.operands.iter().filter_map(|operand| match operand {
            Operand::Var(var) => Some(&self.values[var.0]),
            Operand::Constant(..) => constants.next(),
        });
        let operands: smallvec::SmallVec<[&Value; 6]> = operands.collect();
        let types = kernel.types_of(&operation.operands);

        let Some(target) = operation.target else {
            self.lanes_computed += operands[2].len() as u64;
            self.memory.check_alignment(kernel, &operands, &types, types[2])?;
            return self.memory.store(&operands, &types);
        };
        let ty = kernel.ty(target);
        let value = match operation.op {
            Op::Load => {
                self.memory.check_alignment(kernel, &operands, &types, ty)?;
                self.memory.load(&operands, &types, ty)?
            }
            Op::Advance => self.memory.advance(&operands, &types)?,
            _ => operation::apply(operation, &operands, &types, ty, self.vector_bits)?,
        };
        self.lanes_computed += operands.first().map_or(0, |first| first.len()).max(value.len()) as u64;

        if kernel.purpose(target) == Purpose::Tail && matches!(operation.op, Op::FirstLanes | Op::LanesBelow) {
            let signed = Element::signed(types[0].element().bits);
            let mut numbers = operands.iter().map(|operand| signed.value(operand[0].unwrap_or(0)));
            let elements = numbers.next_back().unwrap_or(0) - numbers.sum::<i128>();
            let irregularity = match self.remaining.replace(elements - value.len() as i128) {
                None if elements <= 0 => Some(Fact::StartsEmpty),
                Some(remaining) if remaining != elements => Some(Fact::UnevenStep),
                Some(_) if elements <= 0 => Some(Fact::RunsPastEnd),
                _ => None,
            };
            self.irregularity = self.irregularity.or(irregularity);
        }
        drop(operands);
        self.values[target.0] = value;
        Ok(())
    }
}
