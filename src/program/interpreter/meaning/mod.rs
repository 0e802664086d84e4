//! What each instruction and generic intrinsic does, as LLVM's language reference says.
//!
//! An operation on single lanes is a [`LaneOp`], which `integers`, `floats` and `conversions` make. Its meaning then serves
//! its vector form, its `vp.*` form, its reduction and its atomic form. Arithmetic that kernels have too comes from
//! their rows, so the two references cannot differ on it. Lanes of over 64 bits are in `wide`.

mod access;
mod addresses;
mod calls;
mod conversions;
pub mod floats;
pub(super) mod integers;
mod masked;
mod masks;
mod permutes;
mod predicated;
mod reductions;
mod wide;

use super::{
    prepare::Builder,
    stopped::{StopReason, Stopped, undefined},
    word::{Openness, Shape, Slot, Word},
    world::World,
};
use crate::{
    machine::Element,
    program::{
        ir::{Attributes, FloatRelaxation, IrInstruction, IrOperand, IrValue},
        kernel::arithmetic::{ARITHMETIC, Arithmetic, IrForm},
    },
};

/// Computes one lane from up to three operands.
pub type LaneOp = Box<dyn Fn([Word; 3], &mut World) -> Result<Word, Stopped>>;

/// An instruction or a call, with its operands in their slots.
#[derive(Clone)]
pub struct Operation<'i> {
    /// An opcode, or the name of an intrinsic without `llvm.` and without types, or that of another function.
    pub name: &'i str,
    pub instruction: &'i IrInstruction,
    pub operands: &'i [IrOperand],
    /// The slots of the operands, but for those that are metadata.
    pub inputs: Vec<Slot>,
    pub result: Slot,
    pub relaxation: FloatRelaxation,
}

impl Operation<'_> {
    pub fn flags(&self) -> &Attributes {
        &self.instruction.attributes
    }

    /// The value of an operand that must be a constant integer.
    pub fn immediate(&self, position: usize) -> Option<i64> {
        self.operands.get(position)?.integer()
    }

    /// The predicate of a compare, which an instruction has among its flags and an intrinsic as metadata.
    pub fn predicate<'p>(&self, names: &[&'p str]) -> Option<&'p str> {
        let is_named = |name: &str| {
            let is_it = |operand: &IrOperand| matches!(&operand.value, IrValue::Other(text) if text.trim_matches(['!', '"']) == name);
            self.flags().has(name) || self.operands.iter().any(is_it)
        };
        names.iter().copied().find(|name| is_named(name))
    }

    /// Another operation, with the flags of this one.
    pub fn turned<'n>(&'n self, name: &'n str, inputs: &[Slot], result: Slot) -> Operation<'n> {
        Operation { name, inputs: inputs.to_vec(), result, ..self.clone() }
    }
}

/// The row of kernels' arithmetic that IR spells as `name`, and the one of `elements` that it then works on.
fn row_named(name: &str, elements: &[Element]) -> Option<(&'static Arithmetic, Element)> {
    ARITHMETIC.iter().find_map(|row| {
        let is_spelled = |element: &&Element| match row.ir {
            IrForm::Instruction(spelling) => spelling.of(**element) == name,
            // A rotation is spelled with one operand twice.
            IrForm::Call(spelling, operands) => spelling.of(**element) == name && !operands.starts_with(&[0, 0]),
            IrForm::Overflow(spelling) => name.strip_suffix(".with.overflow") == Some(spelling.of(**element)),
        };
        let mut spelled = elements.iter().filter(is_spelled);
        Some((row, *spelled.clone().find(|element| (row.applies_to)(**element)).or(spelled.next())?))
    })
}

impl Builder<'_, '_> {
    pub fn is_used(&self, instruction: &IrInstruction) -> bool {
        instruction.result.is_some_and(|local| self.used.contains(&local))
    }

    /// Adds the steps of an instruction that does not end its block.
    pub fn compute_instruction(
        &mut self,
        instruction: &IrInstruction,
        result: Slot,
        relaxation: FloatRelaxation,
    ) -> Option<()> {
        let operands = instruction.inputs();
        let values = operands
            .iter()
            .filter(|operand| !matches!(operand.value, IrValue::Other(_)) || operand.ty.lane().is_pointer());
        let inputs = values.map(|operand| self.operand(operand)).collect::<Option<_>>()?;
        let operation = Operation { name: &instruction.opcode, instruction, operands, inputs, result, relaxation };
        if instruction.call().is_some() { self.call(operation) } else { self.operation(&operation) }
    }

    /// Adds the steps of an opcode or a generic intrinsic. Each family gives `None` for what is not its own.
    fn operation(&mut self, operation: &Operation) -> Option<()> {
        let families = [
            Self::access,
            Self::address,
            Self::permute,
            Self::lanewise_operation,
            Self::pair_of_results,
            Self::masked_access,
            Self::mask_operation,
            Self::reduction,
            Self::predicated,
            Self::other_intrinsic,
        ];
        let steps = self.steps.len();
        families.into_iter().find_map(|family| {
            self.steps.truncate(steps);
            family(self, operation)
        })
    }

    fn lane_op(&mut self, operation: &Operation) -> Option<LaneOp> {
        let (from, to) = (operation.inputs.first()?.shape, operation.result.shape);
        (from.lanes > 0 && to.lanes > 0 && !from.is_wide() && !to.is_wide()).then_some(())?;
        conversions::lane_op(operation, from, to).or_else(|| match from.float {
            Some(format) => self.float_lane_op(operation, format),
            None => integers::lane_op(operation, from),
        })
    }

    fn lanewise_operation(&mut self, operation: &Operation) -> Option<()> {
        if operation.inputs.iter().chain([&operation.result]).any(|slot| slot.shape.is_wide()) {
            return self.wide_operation(operation);
        }
        let lane_op = self.lane_op(operation)?;
        self.lanewise(lane_op, &operation.inputs, operation.result)
    }

    /// Adds a step that computes each lane of `result`. A scalar among `inputs` stands for itself in every lane.
    pub fn lanewise(&mut self, lane_op: LaneOp, inputs: &[Slot], result: Slot) -> Option<()> {
        let first = *inputs.first()?;
        let [a, b, c] = [0, 1, 2].map(|position| inputs.get(position).copied().unwrap_or(first));
        [a, b, c].iter().all(|input| input.words == 1 || input.words == result.words).then_some(())?;
        if result.words == 1 {
            // The poison of a fast-math flag is LLVM's own, and does no harm until it is used.
            let is_of_floats = first.shape.float.is_some() && (result.shape.float.is_some() || result.shape.bits == 1);
            let is_from_c = self.machine.modules[self.module].is_from_c && !is_of_floats;
            return self.compute(move |frame, world| {
                let word = lane_op([frame[a.start], frame[b.start], frame[c.start]], world)?;
                if is_from_c && word.is_poison() && word.site() == world.site {
                    return undefined(StopReason::BEHAVIOUR);
                }
                frame[result.start] = word;
                Ok(())
            });
        }
        let steps = [a, b, c].map(|input| usize::from(input.words > 1));
        self.compute(move |frame, world| {
            for lane in 0..result.words {
                let lanes = [
                    frame[a.start + lane * steps[0]],
                    frame[b.start + lane * steps[1]],
                    frame[c.start + lane * steps[2]],
                ];
                frame[result.start + lane] = lane_op(lanes, world)?;
            }
            Ok(())
        })
    }

    /// A constant that is poison in every lane.
    fn poison(&mut self, shape: Shape) -> Slot {
        let slot = self.temporary(shape);
        let words = shape.wholly_open(Openness::Poison, self.site);
        self.frame[slot.range()].iter_mut().zip(words).for_each(|(word, poison)| *word = poison);
        slot
    }

    /// Adds the steps of another operation, and gives the slot of its result, which has this shape.
    fn derived(&mut self, like: &Operation, name: &str, inputs: &[Slot], shape: Shape) -> Option<Slot> {
        let result = self.temporary(shape);
        self.operation(&like.turned(name, inputs, result)).map(|()| result)
    }
}
