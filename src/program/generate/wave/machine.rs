//! Short lists of a target's machine instructions. Types stand for register classes, and most operands are constants,
//! copies and parts of wider registers, since those are what the passes after instruction selection rewrite.

use super::{super::builder::KernelBuilder, constant};
use crate::{
    machine::{Element, Type, wave::ALL_LANES},
    program::kernel::{Intrinsic, Kernel, LaneMovement, Launch, Op, Operand, OperandRole, Purpose},
};

/// How many moves may lie between a constant and its use.
const LONGEST_CHAIN: u32 = 3;
const MOST_PER_LANE_PARAMETERS: usize = 5;

pub fn kernel(mut builder: KernelBuilder) -> Kernel {
    builder.kernel.launch = Launch::WholeWave;
    for _ in 0..1 + builder.choices.below(4) {
        builder.choices.next_part();
        let rows = builder.spelling.intrinsics().filter(|row| row.class != LaneMovement::Permute).collect::<Vec<_>>();
        let row =
            if builder.choices.chance(50) { builder.favourite(rows.into_iter()) } else { builder.choices.pick(&rows) };
        row.and_then(|row| builder.instruction(row, LONGEST_CHAIN));
    }
    builder.sum_unread();
    builder.finish()
}

impl KernelBuilder<'_> {
    fn instruction(&mut self, row: &'static Intrinsic, chain: u32) -> Option<Operand> {
        let operands = row.slots.iter().map(|slot| match &slot.role {
            OperandRole::Immediate(range) => {
                let any = slot.ty.element().value(constant(slot.ty.element(), self.choices.bits())) as i64;
                let wrapped = || range.start() + any.rem_euclid(range.end() - range.start() + 1);
                Some(Operand::constant(slot.ty, if range.contains(&any) { any } else { wrapped() }.into()))
            }
            _ => self.register(slot.ty, chain),
        });
        let operands = operands.collect::<Option<Vec<_>>>()?;
        self.apply(Op::Intrinsic(row), &operands, row.result)
    }

    /// Rows of the class [`LaneMovement::Permute`] only move bits between registers.
    fn register(&mut self, ty: Type, chain: u32) -> Option<Operand> {
        let known: Vec<_> = self.values.iter().rev().copied().filter(|&var| self.kernel.ty(var) == ty).collect();
        let is_source = chain < LONGEST_CHAIN;
        let weights = [20 * known.len().min(1), if is_source { 45 } else { 12 }, 40 * chain.min(1) as usize, 15];
        match self.choices.weighted(&weights) {
            0 => self.choices.pick(&known).map(Operand::from),
            1 => Some(Operand::Constant(ty, smallvec::smallvec![constant(ty.element(), self.choices.bits())])),
            2 => {
                let moves =
                    self.spelling.intrinsics().filter(|row| row.class == LaneMovement::Permute && row.result == ty);
                let row = self.choices.pick(&moves.collect::<Vec<_>>())?;
                self.instruction(row, chain - 1)
            }
            _ if self.kernel.places().filter(|(_, place)| place.is_per_lane).count() >= MOST_PER_LANE_PARAMETERS => {
                self.choices.pick(&known).map(Operand::from)
            }
            _ => {
                let var = self.kernel.add_parameter(ty, Purpose::Data);
                self.offer(var);
                Some(var.into())
            }
        }
    }

    /// Brings each result that nothing has read to a vector of words, by the first rows that can, and adds those up.
    fn sum_unread(&mut self) -> Option<()> {
        let (spelling, words) = (self.spelling, Type::Vector(Element::U32, ALL_LANES));
        let first = |result: Type, operands: &[Type]| {
            let fits = |row: &&Intrinsic| row.result == result && row.slots.iter().map(|slot| &slot.ty).eq(operands);
            spelling.intrinsics().filter(fits).find(|row| row.family.contains("sum")).map(Op::Intrinsic)
        };
        let mut sum: Option<Operand> = None;
        for var in std::mem::take(&mut self.unread) {
            let (value, ty) = (Operand::from(var), self.kernel.ty(var));
            sum = Some(match sum {
                Some(sum) => self.apply(first(words, &[ty, words])?, &[value, sum], words)?,
                None => value,
            });
            if self.type_of(sum.as_ref()?) != words {
                sum = self.apply(first(words, &[ty, words])?, &[sum?, Operand::constant(words, 0)], words);
            }
        }
        self.kernel.result = sum?.var();
        Some(())
    }
}
