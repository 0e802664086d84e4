//! The state of the C library during one call: its variables, its heap, and how much work it has done.

use std::collections::BTreeMap;

use crate::machine::{
    Element, Trap,
    assembly::{Bases, MAX_IMAGE_BYTES},
    fill_with_garbage, garbage,
};

/// Each has room for a pointer, and starts as zero. `errno` has no symbol.
const VARIABLES: [&str; 5] = ["", "__stack_chk_guard", "stdout", "stderr", "_impure_ptr"];
const GUARD: usize = 1;
/// newlib finds its streams through the last variable, in a struct that follows them.
const REENTRANCY: usize = 8 * VARIABLES.len();
const VARIABLE_BYTES: usize = REENTRANCY + 32;

/// No address is given out twice in a call, so that a use after `free` is noticed.
const HEAP_BYTES: u64 = 1 << 24;
/// The alignment of a block, and the least gap before it.
const GAP: u64 = 16;
/// The bytes that routines may work on in a call, which the limit on steps does not bound.
const MOST_WORK: u64 = 1 << 28;

pub struct Library {
    start: u64,
    variables: Option<[u8; VARIABLE_BYTES]>,
    blocks: BTreeMap<u64, Vec<u8>>,
    used: u64,
    work: u64,
    seed: u32,
    /// Added to the last place of each result of a routine that libraries round differently.
    pub skew: i32,
    /// Whether there has ever been such a result.
    pub has_estimated: bool,
    /// The numbers that the call has printed, as [`Library::PRINTED`] lists them.
    pub printed: [Vec<u64>; 2],
}

impl Library {
    /// An invocation may ask for these as if they were globals.
    pub const PRINTED: [(&str, Element); 2] = [("printed integers", Element::S64), ("printed floats", Element::F64)];

    /// It lies after the undefined symbols.
    const fn start(bases: Bases) -> u64 {
        bases.external + MAX_IMAGE_BYTES
    }

    /// The address of one of the library's variables.
    pub fn variable(bases: Bases, name: &str) -> Option<u64> {
        VARIABLES.iter().position(|&known| known == name).map(|index| Self::start(bases) + 8 * index as u64)
    }

    pub(super) fn new(bases: Bases) -> Self {
        let (start, blocks) = (Self::start(bases), BTreeMap::new());
        Self {
            start,
            variables: None,
            blocks,
            used: 0,
            work: 0,
            seed: 0,
            skew: 0,
            has_estimated: false,
            printed: Default::default(),
        }
    }

    pub(super) fn reset(&mut self, seed: u32) {
        self.blocks.clear();
        self.printed.iter_mut().for_each(Vec::clear);
        (self.variables, self.used, self.work, self.seed) = (None, VARIABLE_BYTES as u64, 0, seed);
    }

    /// A word that stays the same throughout a call.
    pub fn garbage(&self) -> u32 {
        garbage(self.seed, 0)
    }

    pub fn errno(&self) -> u64 {
        self.start
    }

    pub fn charge(&mut self, bytes: u64) -> Result<(), Trap> {
        self.work = self.work.saturating_add(bytes);
        match self.work {
            ..=MOST_WORK => Ok(()),
            _ => Err(Trap::Unsupported("routines that work on over 256 MiB".into())),
        }
    }

    /// `nearest` with the skew, unless that would leave the finite numbers of its sign.
    pub fn estimate(&mut self, element: Element, nearest: u64) -> u64 {
        self.has_estimated = true;
        let moved = nearest.wrapping_add_signed(self.skew.into()) & element.ones();
        let is_ordinary = |lane| (1..element.infinity()).contains(&element.float_abs(lane));
        if is_ordinary(nearest) && is_ordinary(moved) { moved } else { nearest }
    }

    /// A block of garbage. It never fails as `malloc` may: a compiler that removes the call takes it to succeed.
    pub fn allocate(&mut self, size: u64, alignment: u64) -> Result<u64, Trap> {
        let offset = (self.used + GAP).checked_next_multiple_of(alignment.max(GAP));
        let Some(offset) = offset.filter(|offset| offset.saturating_add(size) <= HEAP_BYTES) else {
            return Err(Trap::Unsupported("a heap of over 16 MiB".into()));
        };
        let mut bytes = vec![0; size.next_multiple_of(4) as usize];
        fill_with_garbage(&mut bytes, self.seed, offset as u32 / 4);
        bytes.truncate(size as usize);
        self.used = offset + size;
        self.blocks.insert(self.start + offset, bytes);
        Ok(self.start + offset)
    }

    /// The size of the block at `address`, which may be null.
    pub fn size(&self, address: u64) -> Result<u64, Trap> {
        match self.blocks.get(&address) {
            Some(block) => Ok(block.len() as u64),
            None if address == 0 => Ok(0),
            None if self.contains(address) => Err(Trap::Fault("a block is freed that is not allocated".into())),
            None => Err(Trap::Unsupported("freeing memory that the call did not allocate".into())),
        }
    }

    pub fn free(&mut self, address: u64) -> Result<(), Trap> {
        self.size(address).map(|_| drop(self.blocks.remove(&address)))
    }

    /// The start and the size of what the call has used.
    pub(super) fn extent(&self) -> (u64, u64) {
        (self.start, self.used)
    }

    pub(super) fn contains(&self, address: u64) -> bool {
        address.wrapping_sub(self.start) < HEAP_BYTES
    }

    /// The bytes at an address that it contains, if they are in one block or among the variables.
    pub(super) fn access(&mut self, address: u64, size: usize) -> Option<&mut [u8]> {
        let (start, bytes) = match self.blocks.range_mut(..=address).next_back() {
            Some((&start, block)) => (start, &mut block[..]),
            None => (self.start, &mut self.variables.get_or_insert_with(|| initial(self.start, self.seed))[..]),
        };
        bytes.get_mut((address - start) as usize..)?.get_mut(..size)
    }
}

fn initial(start: u64, seed: u32) -> [u8; VARIABLE_BYTES] {
    let mut bytes = [0; _];
    Element::U64.write(&mut bytes, GUARD, u64::from(!garbage(seed, 1)) * 0x1_0000_0001);
    Element::U64.write(&mut bytes, VARIABLES.len() - 1, start + REENTRANCY as u64);
    bytes
}
