//! Calls of the target's C intrinsics.

use super::builder::Builder;
use crate::{
    case::{Intrinsic, Op, Operand, Role, Value},
    machine::Type,
};

fn is_predicated(intrinsic: &Intrinsic) -> bool {
    intrinsic.slots.iter().any(|slot| slot.role == Role::Predicate)
}

/// Whether the lanes that its predicate switches off have no value.
fn leaves_holes(intrinsic: &Intrinsic) -> bool {
    let operands = intrinsic.slots.iter().map(|slot| {
        let lane =
            if let Role::Immediate(range) = &slot.role { slot.ty.element().wrap((*range.start()).into()) } else { 0 };
        Value::from_elem(Some(lane), slot.ty.lane_count(128))
    });
    let operands: Vec<Value> = operands.collect();
    (intrinsic.meaning)(&operands.iter().collect::<Vec<_>>(), 128).is_ok_and(|value| value.contains(&None))
}

impl Builder<'_> {
    pub fn intrinsic(&mut self) -> Option<()> {
        let intrinsic = self.choose_intrinsic()?;
        let mut operands = vec![Operand::immediate(0); intrinsic.slots.len()];
        let mut first = None;
        // Data comes first, since the inactive lanes are often one of the data operands.
        let (inactive, others): (Vec<_>, Vec<_>) =
            intrinsic.slots.iter().enumerate().partition(|(_, slot)| slot.role == Role::Inactive);
        for (position, slot) in others.into_iter().chain(inactive) {
            operands[position] = match &slot.role {
                Role::Immediate(range) => {
                    let any = range.start() + (self.choices.bits() % (range.end().abs_diff(*range.start()) + 1)) as i64;
                    Operand::constant(slot.ty, self.choices.one_of([*range.start(), *range.end(), any, any]).into())
                }
                Role::Inactive => self.inactive(slot.ty, first.as_ref())?,
                Role::Data if first.is_some() && slot.ty.element().bits > 1 && self.choices.chance(20) => {
                    self.constant(slot.ty)
                }
                Role::Data if !slot.ty.is_vector() && slot.ty.element().bits > 1 && self.choices.chance(25) => {
                    self.constant(slot.ty)
                }
                _ => self.operand(slot.ty)?,
            };
            if slot.role == Role::Data && first.is_none() {
                first = Some(operands[position].clone());
            }
        }
        let op = Op::Intrinsic(intrinsic);
        let value = self.apply(op, &operands, intrinsic.result)?;
        match op.position(&Role::Predicate, operands.len()) {
            Some(mask) if intrinsic.result.is_vector() && leaves_holes(intrinsic) => {
                self.cover_holes(value, operands.swap_remove(mask))
            }
            _ => Some(()),
        }
    }

    /// A row of a favourite family, on the kernel's own types and with its taste for masks as far as the family allows.
    fn choose_intrinsic(&mut self) -> Option<&'static Intrinsic> {
        let spelling = self.spelling;
        let (working, masked) = (self.working_type(), self.choices.chance(self.swarm.masked));
        let mentions = |row: &Intrinsic, fits: &dyn Fn(Type) -> bool| {
            fits(row.result) || row.slots.iter().any(|slot| fits(slot.ty))
        };
        let fitness = |row: &Intrinsic| {
            let same_lanes = mentions(row, &|ty| ty.lanes() == working.lanes() && ty.element().bits > 1);
            4 * u8::from(same_lanes)
                + 2 * u8::from(mentions(row, &|ty| ty == working))
                + u8::from(is_predicated(row) == masked)
        };
        let favourite = self.choices.pick(&self.swarm.favourites)?;
        // The next family that suits the type stands in for one that does not, but not always: mixed types matter too.
        let tries = if self.choices.chance(15) { 1 } else { 6 };
        let families = (0..tries).filter_map(|attempt| {
            spelling.families.get(crate::case::mix(favourite as u64, attempt) as usize % spelling.families.len().max(1))
        });
        let family = families
            .clone()
            .find(|family| family.iter().any(|row| fitness(row) >= 6))
            .or_else(|| families.clone().next())?;
        let best = family.iter().map(|row| fitness(row)).max()?;
        self.choices.among(family.iter().copied().filter(|row| fitness(row) == best))
    }

    /// Hides a value with undefined lanes from all but one reader, which has the same mask.
    fn cover_holes(&mut self, value: Operand, mask: Operand) -> Option<()> {
        let ty = self.type_of(&value);
        self.values.retain(|&var| Some(var) != value.var());
        self.unread.retain(|&var| Some(var) != value.var());
        let mask = self.recast(mask, ty.lanes()?)?;
        if ty.lanes() == self.swarm.lanes && !self.choices.chance(40) {
            return self.store(value, Some(mask));
        }
        let inactive = self.inactive(ty, None)?;
        self.apply(Op::Select, &[mask, value, inactive], ty).map(drop)
    }
}
