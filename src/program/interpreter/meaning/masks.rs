//! Intrinsics that make masks and lane numbers, or that count lanes.

use super::{Operation, permutes::spread};
use crate::program::interpreter::{
    prepare::Builder,
    word::{Openness, Slot, Word, ones},
};

impl Builder<'_, '_> {
    pub(super) fn mask_operation(&mut self, operation: &Operation) -> Option<()> {
        let (result, shape) = (operation.result, operation.result.shape);
        let vscale = u64::from(self.layout.vector_bits / 128);
        (shape.lanes > 0 && !shape.is_wide()).then_some(())?;
        match (operation.name.strip_prefix("experimental.").unwrap_or(operation.name), &operation.inputs[..]) {
            ("vscale", []) if vscale <= ones(shape.bits) => {
                let value = self.filled(shape, Word::known(vscale));
                self.copy(value, result)
            }
            ("stepvector", []) => {
                let numbers = self.temporary(shape);
                self.frame[numbers.range()]
                    .iter_mut()
                    .zip(0..)
                    .for_each(|(lane, number)| *lane = Word::known(number & ones(shape.bits)));
                self.copy(numbers, result)
            }
            ("get.active.lane.mask", &[first, bound]) => {
                self.lanes_below(first, bound, result)?;
                // Older releases of the language reference make the mask for no elements poison.
                self.compute(move |frame, world| {
                    if frame[bound.start] == Word::known(0) && !world.perturbation.defines_empty_mask {
                        spread(world.open(1, Openness::Unspecified), result, frame);
                    }
                    Ok(())
                })
            }
            // With more elements than fit but under twice as many, the target may choose.
            ("get.vector.length", &[count, _, _]) => {
                let most = operation.immediate(1)? as u64 * if operation.immediate(2)? == 0 { 1 } else { vscale };
                self.compute(move |frame, _| {
                    frame[result.start] = Word::known(frame[count.start].decided()?.min(most));
                    Ok(())
                })
            }
            ("cttz.elts", &[vector, _]) if !vector.shape.is_wide() => {
                let zero_is_poison = operation.immediate(1)? != 0;
                self.compute(move |frame, world| {
                    let lanes = &frame[vector.range()];
                    let first = lanes.iter().position(|lane| lane.bits != 0);
                    let count = first.unwrap_or(lanes.len());
                    frame[result.start] = match Word::worst(lanes) {
                        Some(open) if open.is_poison() || Word::worst(&lanes[..count]).is_some() => {
                            open.poisoned(shape.bits)
                        }
                        _ if (first.is_none() && zero_is_poison) || lanes.len() as u64 > ones(shape.bits) => {
                            world.poison(shape.bits)
                        }
                        _ => Word::known(count as u64),
                    };
                    Ok(())
                })
            }
            ("vector.match", &[values, needles, mask]) if !values.shape.is_wide() => self.compute(move |frame, _| {
                for lane in 0..shape.lanes {
                    let (value, active, needles) =
                        (frame[values.at(lane)], frame[mask.at(lane)], &frame[needles.range()]);
                    let is_found = active.bits != 0 && needles.iter().any(|needle| needle.bits == value.bits);
                    frame[result.start + lane] = Word::worst(&[value, active])
                        .or(Word::worst(needles))
                        .map_or(Word::known(is_found.into()), |open| open.spread(1));
                }
                Ok(())
            }),
            (name @ ("loop.dependence.war.mask" | "loop.dependence.raw.mask"), &[first, second, size]) => {
                let is_read_after_write = name.contains("raw");
                self.compute(move |frame, world| {
                    let [first, second, size] = [first, second, size].map(|slot| frame[slot.start]);
                    world.relate(first, second);
                    let (size, distance) =
                        (i128::from(size.decided()?), i128::from(second.decided()?) - i128::from(first.decided()?));
                    let distance = if is_read_after_write { distance.abs() } else { distance };
                    for lane in 0..shape.lanes {
                        frame[result.start + lane] =
                            Word::known((distance <= 0 || (lane as i128) * size < distance).into());
                    }
                    // Releases differ on addresses that are no whole number of elements apart.
                    if distance.checked_rem(size) != Some(0) {
                        spread(world.open(1, Openness::Unspecified), result, frame);
                    }
                    Ok(())
                })
            }
            _ => None,
        }
    }

    /// Adds a step that makes the mask of the lanes whose number, added to `first`, is below `bound`.
    pub fn lanes_below(&mut self, first: Slot, bound: Slot, mask: Slot) -> Option<()> {
        (first.words == 1 && bound.words == 1 && mask.shape.bits == 1).then_some(())?;
        self.compute(move |frame, _| {
            let (first, bound) = (frame[first.start], frame[bound.start]);
            for (lane, word) in frame[mask.range()].iter_mut().enumerate() {
                *word = Word::known(((lane as u64) < bound.bits.saturating_sub(first.bits)).into());
            }
            Word::worst(&[first, bound]).into_iter().for_each(|open| spread(open, mask, frame));
            Ok(())
        })
    }
}
