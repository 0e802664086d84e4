//! Makes each value observable, so that a wrong one shows: it is stored, or carried out of its loop and returned.

use super::builder::KernelBuilder;
use crate::{
    machine::{Element, Type},
    program::kernel::{
        Op, Operand, OperandRole, Purpose, Var,
        arithmetic::{self, ADD},
    },
};

impl KernelBuilder<'_> {
    pub fn observe_latest(&mut self) -> Option<()> {
        let var = self.unread.pop()?;
        self.observe(var.into())
    }

    pub fn observe_unread(&mut self) {
        // Observing one value may make others, so there is a limit.
        for _ in 0..8 {
            if self.unread.is_empty() {
                break;
            }
            self.choices.next_part();
            self.observe_latest();
        }
    }

    /// Stores `value` or puts it into an accumulator. A mask is first turned into data.
    fn observe(&mut self, value: Operand) -> Option<()> {
        let ty = self.type_of(&value);
        if ty.is_mask()
            && self.dares(if self.swarm.likes_masks { 60 } else { 30 })
            && self.tested(value.clone()).is_some()
        {
            return Some(());
        }
        if ty.element() == Element::BOOL {
            let shown = match ty.lanes() {
                Some(lanes) if Some(lanes) != self.swarm.lanes => {
                    Type::Vector(Element::unsigned(self.native_bits(lanes)), lanes)
                }
                Some(_) => self.fresh_type(),
                None => Type::Scalar(Element::U32),
            };
            let arms = if self.choices.chance(50) {
                [1, 0].map(|number| Operand::constant(shown, number))
            } else {
                [self.invariant(shown)?, Operand::constant(shown, 0)]
            };
            let [then, otherwise] = arms;
            return self.apply(Op::Select, &[value, then, otherwise], shown).map(drop);
        }
        if let Some(&waiting) = self.unassigned.iter().find(|&&var| self.kernel.ty(var) == ty) {
            return self.carry(waiting, value);
        }
        if self.depth() == 0 {
            self.accumulators.extend(value.var());
            return Some(());
        }
        let storable = ty.lanes() == self.swarm.lanes;
        match self.choices.weighted(&[
            if storable || ty.is_vector() { 9 } else { 0 },
            3,
            1,
            usize::from(ty.is_vector()),
        ]) {
            0 if storable => self.store(value, None),
            0 => {
                let own = self.shaped(Element::unsigned(self.swarm.element.bits));
                self.adapt(value.clone(), own)
                    .and_then(|value| self.store(value, None))
                    .or_else(|| self.keep_last(value))
            }
            2 if ty.is_vector() || self.dares(100) => self.keep_last(value),
            3 if !ty.element().is_float() && self.reduce(value.clone(), ADD).is_some() => Some(()),
            _ => self.fold_into_accumulator(value.clone()).or_else(|| self.keep_last(value)),
        }
    }

    /// Carries the value of the last iteration out of the loop.
    pub fn keep_last(&mut self, value: Operand) -> Option<()> {
        let accumulator = self.accumulator(self.type_of(&value))?;
        self.carry(accumulator, value)
    }

    /// Assigns `value` to an accumulator. Lanes past the tail mostly keep their old value, unless the operation that
    /// gave `value` has its own source of inactive lanes.
    fn carry(&mut self, accumulator: Var, mut value: Operand) -> Option<()> {
        let ty = self.type_of(&value);
        let is_merged = self
            .latest_operation(&value)
            .is_some_and(|operation| operation.op.position(&OperandRole::Inactive, operation.operands.len()).is_some());
        if let Some(lanes) = ty.lanes()
            && !is_merged
            && !self.dares(50)
            && let Some(tail) = self.tail(lanes)
        {
            value = self.apply(Op::Select, &[tail, value, accumulator.into()], ty)?;
        }
        self.assign(accumulator, value)
    }

    /// `accumulator += value`, or the like, into a new or a known accumulator.
    pub fn fold_into_accumulator(&mut self, mut value: Operand) -> Option<()> {
        let mut ty = self.type_of(&value);
        if !ty.is_vector() && !ty.element().is_float() && ty.element().bits < 32 && !self.choices.chance(25) {
            ty = ty.with_element(ty.element().with_bits(32));
            value = self.convert(value, ty.element())?;
        }
        // An ordered sum of floats is not vectorised.
        if self.swarm.lanes.is_none() && ty.element().is_float() && !self.dares(100) {
            return self.store(value, None);
        }
        let known = self.choices.among(
            self.accumulators
                .iter()
                .copied()
                .filter(|&var| self.kernel.ty(var) == ty && self.kernel.purpose(var) == Purpose::Accumulator),
        );
        let accumulator = known.filter(|_| self.choices.chance(60)).or_else(|| self.accumulator(ty))?;
        let mut rows = arithmetic::for_element(ty.element()).filter(|row| row.reduction.is_some());
        let row = if self.choices.chance(25) { self.choices.among(rows) } else { rows.next() };
        let sum = self.arithmetic(row?, accumulator.into(), value)?;
        // A reduction whose running value has other readers is no reduction to the vectoriser.
        if self.swarm.lanes.is_none() && !self.dares(100) {
            self.values.retain(|&var| var != accumulator && Some(var) != sum.var());
        }
        self.carry(accumulator, sum)
    }

    /// Returns one of the values that outlive the loops, and stores the others.
    pub fn observe_at_end(&mut self) {
        self.choices.next_part();
        for mut var in std::mem::take(&mut self.accumulators) {
            let mut ty = self.kernel.ty(var);
            if self.unassigned.contains(&var) || self.kernel.result == Some(var) {
                continue;
            }
            if ty.is_vector()
                && !ty.element().is_float()
                && self.choices.chance(12)
                && let Some(Operand::Var(sum)) = self.apply(Op::Reduce(ADD), &[var.into()], Type::Scalar(ty.element()))
            {
                (var, ty) = (sum, Type::Scalar(ty.element()));
            }
            if self.kernel.result.is_none() && self.spelling.can_pass(ty) {
                self.kernel.result = Some(var);
            } else {
                let pointer = self.kernel.add_parameter(Type::Pointer(ty.element()), Purpose::Data);
                self.store_to([pointer.into(), Operand::immediate(0)], var.into(), None);
            }
        }
    }
}
