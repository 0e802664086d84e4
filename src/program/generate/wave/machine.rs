//! Generates short lists of a target's machine instructions, for MIR.
//!
//! Types stand for register classes. Most operands are constants, copies and parts of wider registers, since those are
//! what the passes after instruction selection rewrite. An instruction of the class [`LaneMovement::Permute`] is a
//! copy: it only moves bits between registers.

use std::ops::RangeInclusive;

use super::{super::builder::KernelBuilder, MOST_PER_LANE_PARAMETERS, constant};
use crate::{
    machine::{Element, Type, wave::ALL_LANES},
    program::kernel::{Intrinsic, Kernel, LaneMovement, Launch, Op, Operand, OperandRole, Purpose, Var},
};

/// How many copies may lie between a constant and its use.
const LONGEST_CHAIN: u32 = 3;
const MOST_INSTRUCTIONS: usize = 4;

/// Where a register operand comes from.
#[derive(Clone, Copy)]
enum OperandSource {
    EarlierValue,
    Constant,
    Copy,
    Parameter,
}

pub fn kernel(mut builder: KernelBuilder) -> Kernel {
    builder.kernel.launch = Launch::WholeWave;
    for _ in 0..=builder.choices.below(MOST_INSTRUCTIONS) {
        builder.choices.next_part();
        let rows = builder.spelling.intrinsics().filter(|row| row.class != LaneMovement::Permute).collect::<Vec<_>>();
        let row =
            if builder.choices.chance(50) { builder.favourite(rows.into_iter()) } else { builder.choices.pick(&rows) };
        if let Some(row) = row {
            builder.instruction(row, LONGEST_CHAIN);
        }
    }
    builder.sum_unread();
    builder.finish()
}

impl KernelBuilder<'_> {
    /// Adds the instruction `row`. Each of its operands may come through at most `copies_left` copies.
    fn instruction(&mut self, row: &'static Intrinsic, copies_left: u32) -> Option<Operand> {
        let mut operands = Vec::with_capacity(row.slots.len());
        for slot in &row.slots {
            operands.push(match &slot.role {
                OperandRole::Immediate(range) => self.immediate_within(slot.ty, range),
                _ => self.register(slot.ty, copies_left)?,
            });
        }
        self.apply(Op::Intrinsic(row), &operands, row.result)
    }

    /// Draws a constant, and wraps it into `range` if it lies outside.
    fn immediate_within(&mut self, ty: Type, range: &RangeInclusive<i64>) -> Operand {
        let mut value = ty.element().value(constant(ty.element(), self.choices.bits())) as i64;
        if !range.contains(&value) {
            value = range.start() + value.rem_euclid(range.end() - range.start() + 1);
        }
        Operand::constant(ty, value.into())
    }

    /// Draws an operand in a register of the class `ty`.
    fn register(&mut self, ty: Type, copies_left: u32) -> Option<Operand> {
        let known = self.values_of_type(ty);
        let is_read_by_copy = copies_left < LONGEST_CHAIN;
        let source = self.choices.by_weight([
            (OperandSource::EarlierValue, if known.is_empty() { 0 } else { 20 }),
            (OperandSource::Constant, if is_read_by_copy { 45 } else { 12 }),
            (OperandSource::Copy, if copies_left == 0 { 0 } else { 40 }),
            (OperandSource::Parameter, 15),
        ]);
        match source {
            OperandSource::EarlierValue => self.choices.pick(&known).map(Operand::from),
            OperandSource::Constant => {
                Some(Operand::Constant(ty, smallvec::smallvec![constant(ty.element(), self.choices.bits())]))
            }
            OperandSource::Copy => {
                let copies =
                    self.spelling.intrinsics().filter(|row| row.class == LaneMovement::Permute && row.result == ty);
                let row = self.choices.pick(&copies.collect::<Vec<_>>())?;
                self.instruction(row, copies_left - 1)
            }
            OperandSource::Parameter => {
                let per_lane = self.kernel.parameter_sources().filter(|(_, place)| place.is_per_lane).count();
                if per_lane >= MOST_PER_LANE_PARAMETERS {
                    return self.choices.pick(&known).map(Operand::from);
                }
                let var = self.kernel.add_parameter(ty, Purpose::Data);
                self.offer(var);
                Some(var.into())
            }
        }
    }

    /// The values in scope that have the type `ty`, the latest first.
    pub(super) fn values_of_type(&self, ty: Type) -> Vec<Var> {
        self.values.iter().rev().copied().filter(|&var| self.kernel.ty(var) == ty).collect()
    }

    /// Adds up the values that nothing has read, as a word in each lane, and makes that sum the kernel's result.
    fn sum_unread(&mut self) -> Option<()> {
        let spelling = self.spelling;
        let words = Type::Vector(Element::U32, ALL_LANES);
        // The target's first instruction that adds a value of `ty` to a word in each lane.
        let adder = |ty: Type| {
            let fits = |row: &&Intrinsic| row.result == words && row.slots.iter().map(|slot| slot.ty).eq([ty, words]);
            spelling.intrinsics().filter(fits).find(|row| row.family.contains("sum")).map(Op::Intrinsic)
        };
        let mut sum: Option<Operand> = None;
        for var in std::mem::take(&mut self.unread) {
            let ty = self.kernel.ty(var);
            sum = match sum {
                Some(sum) => Some(self.apply(adder(ty)?, &[var.into(), sum], words)?),
                None if ty == words => Some(var.into()),
                None => self.apply(adder(ty)?, &[var.into(), Operand::constant(words, 0)], words),
            };
        }
        self.kernel.result = sum?.var();
        Some(())
    }
}
