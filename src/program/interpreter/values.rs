//! Records the result of each instruction, so that an explanation can look for it in a machine's registers.

use super::{prepare::Builder, word::Slot};

/// What one execution of an instruction has given.
#[derive(Clone)]
pub struct ComputedValue {
    pub site: u32,
    /// The number of the thread in its work-group.
    pub item: usize,
    pub lane_bits: u32,
    pub is_pointer: bool,
    /// The bits of each lane, with a mask of those that are open.
    pub lanes: Vec<(u64, u64)>,
}

impl Builder<'_, '_> {
    /// Adds a step that records `result`, if the run asks for that. Aggregates and lanes of over 64 bits are left out.
    pub fn record_value(&mut self, result: Option<Slot>) {
        let is_plain = |slot: &Slot| slot.shape.lanes > 0 && !slot.shape.is_wide();
        let Some(slot) = result.filter(|slot| self.machine.world.perturbation.records_values && is_plain(slot)) else {
            return;
        };
        self.compute(move |frame, world| {
            world.seen.values.push(ComputedValue {
                site: world.site,
                item: world.item,
                lane_bits: slot.shape.bits,
                is_pointer: slot.shape.is_pointer,
                lanes: frame[slot.range()].iter().map(|word| (word.bits, word.open)).collect(),
            });
            Ok(())
        });
    }
}
