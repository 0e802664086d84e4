//! Finds stores to stack that is not the routine's own: below the stack pointer, where an interrupt or a signal may
//! overwrite them, or in the caller's frame.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{
    Site, StrayStore,
    call::{RoutineCall, StoreSite},
};
use crate::machine::{Access, STACK_BYTES, assembly::LinkedAssembly};

/// How far above the stack pointer on entry the caller's frame is taken to go.
const CALLER_BYTES: u64 = 1 << 12;
/// A made-up index may lead a store anywhere, so a store counts only if it wrote one address in this many calls.
const LEAST_CALLS: u64 = 8;

/// What one call did outside its own frame.
#[derive(Default)]
pub struct OutsideFrame {
    /// The stores outside the frame, each with its offset from the stack pointer on entry.
    pub stores: FxHashMap<StoreSite, i64>,
    /// The end of what the routine read in its caller's frame. The bytes below must be stack arguments.
    arguments_end: i64,
    /// The routine called a function that the text does not define.
    pub calls_out: bool,
}

impl OutsideFrame {
    /// `lowest` is the lower of the stack pointers before and after the instruction.
    pub fn note(&mut self, store: StoreSite, access: Access, entry_pointer: u64, lowest: u64) {
        let offset = access.address.wrapping_sub(entry_pointer) as i64;
        let is_callers = (0..CALLER_BYTES as i64).contains(&offset);
        let is_below = (-(STACK_BYTES as i64)..0).contains(&offset) && access.address < lowest;
        if access.write && (is_callers || is_below) {
            self.stores.insert(store, offset);
        } else if is_callers && !self.stores.values().any(|&written| written == offset) {
            self.arguments_end = self.arguments_end.max(offset + access.size as i64);
        }
    }
}

/// What all the calls that returned did outside their own frame.
#[derive(Default)]
pub struct StackUse {
    /// By vector length, where each store writes. `None` if that varies.
    places: FxHashMap<(u32, StoreSite), Option<u64>>,
    /// By vector length, the stores outside the frame, each with its offset and its number of calls.
    outside: BTreeMap<(u32, StoreSite), (i64, u64)>,
    arguments_end: i64,
    calls_out: bool,
}

impl StackUse {
    /// Adds a call that returned. `moved` repeats the call with the stack elsewhere, to tell a store to the stack from
    /// a store through a pointer that happens to lie near it.
    pub fn add(&mut self, vector_bits: u32, call: &RoutineCall, moved: impl FnOnce() -> RoutineCall) {
        for &(store, address, _) in &call.stores {
            let place = self.places.entry((vector_bits, store)).or_insert(Some(address));
            *place = place.filter(|&place| place == address);
        }
        self.arguments_end = self.arguments_end.max(call.outside.arguments_end);
        self.calls_out |= call.outside.calls_out;
        let stores = call.outside.stores.iter().filter(|(store, _)| self.places[&(vector_bits, **store)].is_some());
        let is_new = stores.clone().any(|(&store, _)| !self.outside.contains_key(&(vector_bits, store)));
        let again = is_new.then(moved);
        for (&store, &offset) in stores {
            if again.as_ref().is_none_or(|again| again.outside.stores.get(&store) == Some(&offset)) {
                self.outside.entry((vector_bits, store)).or_insert((offset, 0)).1 += 1;
            }
        }
    }

    /// The first store below the stack pointer, and the first into the caller's frame.
    pub fn stray_stores(&self, module: &LinkedAssembly) -> Vec<StrayStore> {
        let steady =
            self.outside.iter().filter(|(key, (_, calls))| self.places[key].is_some() && *calls >= LEAST_CALLS);
        let outside = steady.filter(|(_, (offset, _))| !(0..self.arguments_end).contains(offset));
        let all = outside.map(|(&(vector_bits, StoreSite { instruction, .. }), &(offset, calls))| StrayStore {
            site: Site::of(module.source(instruction)),
            offset,
            // A routine may use the place of an argument that it does not read, or pass arguments on in a tail call.
            is_certain: offset < 0 || (self.arguments_end == 0 && !self.calls_out),
            vector_bits,
            calls,
        });
        let (below, above): (Vec<_>, Vec<_>) = all.partition(|stray_store| stray_store.offset < 0);
        [below, above].into_iter().filter_map(|kind| kind.into_iter().next()).collect()
    }
}
