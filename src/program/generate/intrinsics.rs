//! Calls of the target's C intrinsics.

use super::builder::KernelBuilder;
use crate::{
    machine::Type,
    program::kernel::{
        Intrinsic, LaneMovement, Op, Operand, OperandRole, Value,
        arithmetic::{AND, OR},
    },
};

/// The score of an intrinsic that has the right lane count (4) and type (2). The right masking adds 1.
const FITS_THE_TYPE: u8 = 6;

fn is_predicated(intrinsic: &Intrinsic) -> bool {
    intrinsic.slots.iter().any(|slot| slot.role == OperandRole::Predicate)
}

/// Whether the lanes that the intrinsic's predicate switches off are undefined in its result. It is found by running
/// the intrinsic's meaning with every lane off.
fn leaves_holes(intrinsic: &Intrinsic) -> bool {
    let operands = intrinsic.slots.iter().map(|slot| {
        let lane = if let OperandRole::Immediate(range) = &slot.role {
            slot.ty.element().wrap((*range.start()).into())
        } else {
            0
        };
        Value::from_elem(Some(lane), slot.ty.lane_count(128))
    });
    let operands: Vec<Value> = operands.collect();
    (intrinsic.meaning)(&operands.iter().collect::<Vec<_>>(), 128).is_ok_and(|value| value.contains(&None))
}

impl KernelBuilder<'_> {
    pub fn intrinsic(&mut self) -> Option<()> {
        let intrinsic = self.choose_intrinsic()?;
        self.call(intrinsic, None);
        Some(())
    }

    /// A compare that is false wherever `mask` is, as one intrinsic.
    pub fn compared_under(&mut self, mask: Operand) -> Option<Operand> {
        let (working, ty) = (self.working_type(), self.type_of(&mask));
        let compares =
            self.spelling.families.iter().filter(|family| family[0].class == LaneMovement::Compare).flatten().copied();
        let intrinsic =
            self.choices.among(compares.filter(|row| {
                row.result == ty && is_predicated(row) && row.slots.iter().any(|slot| slot.ty == working)
            }))?;
        self.call(intrinsic, Some(mask))
    }

    /// Turns a mask into a scalar condition: whether any, all, the first or the last of its lanes is on.
    pub fn tested(&mut self, mask: Operand) -> Option<Operand> {
        let tests = self.spelling.families.iter().filter(|family| family[0].result == Type::BOOL).flatten().copied();
        let Some(test) = self.choices.among(tests.filter(|row| row.slots.iter().all(|slot| slot.ty.is_mask()))) else {
            let op = Op::Reduce(self.choices.one_of([OR, AND]));
            let first = self
                .choices
                .chance(25)
                .then(|| self.apply(Op::LaneRead, &[mask.clone(), Operand::immediate(0)], Type::BOOL));
            return first.flatten().or_else(|| self.apply(op, &[mask], Type::BOOL));
        };
        let tested = self.recast(mask, test.slots.last()?.ty.lanes()?)?;
        let mut operands = vec![tested; test.slots.len()];
        match self.choices.below(3) {
            0 => {}
            1 => operands[0] = Operand::constant(test.slots[0].ty, 1),
            _ => operands[0] = self.operand(test.slots[0].ty)?,
        }
        self.apply(Op::Intrinsic(test), &operands, Type::BOOL)
    }

    fn call(&mut self, intrinsic: &'static Intrinsic, mask: Option<Operand>) -> Option<Operand> {
        let mut operands = vec![Operand::immediate(0); intrinsic.slots.len()];
        let mut first = None;
        // Data comes first, since the inactive lanes are often one of the data operands.
        let (inactive, others): (Vec<_>, Vec<_>) =
            intrinsic.slots.iter().enumerate().partition(|(_, slot)| slot.role == OperandRole::Inactive);
        for (position, slot) in others.into_iter().chain(inactive) {
            operands[position] = match &slot.role {
                OperandRole::Immediate(range) => {
                    let any = range.start() + (self.choices.bits() % (range.end().abs_diff(*range.start()) + 1)) as i64;
                    Operand::constant(slot.ty, self.choices.one_of([*range.start(), *range.end(), any, any]).into())
                }
                OperandRole::Predicate if mask.is_some() => mask.clone()?,
                OperandRole::Inactive if first.is_none() => self.first_operand(slot.ty)?,
                OperandRole::Inactive => self.inactive(slot.ty, first.as_ref())?,
                OperandRole::Data if !slot.ty.is_vector() && slot.ty.element().bits > 1 && self.choices.chance(30) => {
                    self.constant(slot.ty)
                }
                OperandRole::Data if slot.ty.is_vector() => match &first {
                    None => self.first_operand(slot.ty)?,
                    Some(first) if slot.ty.is_mask() => self.apart_from(first, |builder| builder.operand(slot.ty))?,
                    Some(first) => self.apart_from(first, |builder| builder.second_operand(slot.ty))?,
                },
                _ => self.operand(slot.ty)?,
            };
            if slot.role == OperandRole::Data && slot.ty.is_vector() && first.is_none() {
                first = Some(operands[position].clone());
            }
        }
        let op = Op::Intrinsic(intrinsic);
        let value = self.apply(op, &operands, intrinsic.result)?;
        match op.position(&OperandRole::Predicate, operands.len()) {
            Some(mask) if intrinsic.result.is_vector() && leaves_holes(intrinsic) => {
                self.cover_holes(value, operands.swap_remove(mask))
            }
            _ => Some(value),
        }
    }

    /// Chooses an intrinsic from one of the case's favourite families. Within the family it takes the variant that best
    /// fits the type being worked on, and that is masked or not as the case prefers.
    fn choose_intrinsic(&mut self) -> Option<&'static Intrinsic> {
        let spelling = self.spelling;
        let (working, masked) = (self.working_type(), self.choices.chance(self.swarm.masked));
        // The tail mask cannot govern lanes that are wider than its own, nor a reduction that has no mask.
        let is_careful = self.iteration.tail.is_some() && !self.dares(100);
        let mentions = |row: &Intrinsic, fits: &dyn Fn(Type) -> bool| {
            fits(row.result) || row.slots.iter().any(|slot| fits(slot.ty))
        };
        let fitness = |row: &Intrinsic| {
            let same_lanes = mentions(row, &|ty| ty.lanes() == working.lanes() && ty.element().bits > 1);
            // What computes only on masks and scalars suits any type.
            if !mentions(row, &|ty| ty.is_vector() && !ty.is_mask()) && mentions(row, &Type::is_mask) {
                return FITS_THE_TYPE;
            }
            let is_wider = is_careful && mentions(row, &|ty| ty.lanes() < working.lanes() && ty.is_vector());
            let is_masked = masked || (is_careful && row.class == LaneMovement::Reduce);
            4 * u8::from(same_lanes && !is_wider)
                + 2 * u8::from(mentions(row, &|ty| ty == working))
                + u8::from(is_predicated(row) == is_masked)
        };
        let favourite = self.choices.pick(&self.swarm.favourites)?;
        // The next family that suits the type stands in for one that does not, but not always: mixed types matter too.
        let tries = if self.dares(15) { 1 } else { 6 };
        let of_masks = self.swarm.likes_masks && !self.choices.chance(25);
        let drawn = (0..spelling.families.len() as u64).map(|attempt| {
            &spelling.families[crate::support::hash::mix(favourite as u64, attempt) as usize % spelling.families.len()]
        });
        let families = drawn.filter(|family| !of_masks || family.iter().any(|row| row.result.is_mask())).take(tries);
        let family = families
            .clone()
            .find(|family| family.iter().any(|row| fitness(row) >= FITS_THE_TYPE))
            .or_else(|| families.clone().next())?;
        let best = family.iter().map(|row| fitness(row)).max()?;
        self.choices.among(family.iter().copied().filter(|row| fitness(row) == best))
    }

    /// Gives a value with undefined lanes exactly one reader, a store or a select with the same mask, so that those
    /// lanes are never seen. Returns the select's value.
    fn cover_holes(&mut self, value: Operand, mask: Operand) -> Option<Operand> {
        let ty = self.type_of(&value);
        self.values.retain(|&var| Some(var) != value.var());
        self.unread.retain(|&var| Some(var) != value.var());
        let mask = self.recast(mask, ty.lanes()?)?;
        if ty.lanes() == self.swarm.lanes && !self.choices.chance(40) {
            self.store(value, Some(mask));
            return None;
        }
        let inactive = self.inactive(ty, None)?;
        self.apply(Op::Select, &[mask, value, inactive], ty)
    }
}
