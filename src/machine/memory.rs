//! All that running code may touch: its module, its stack, the heap and the buffers of its invocation.
//!
//! Buffers, blocks of the heap and the stack are bounded to the byte. A module's data is bounded only as a whole.

mod library;
mod open;

use std::ops::Range;

use itertools::Itertools;

pub use self::library::Library;
use self::open::{InitialByte, Open};
use super::{Buffer, Guard, Invocation, Trap, fill_with_garbage};
use crate::machine::assembly::{Bases, Image};

/// The distance between the addresses of two buffers. A buffer may take up to a quarter of it.
pub const BUFFER_STRIDE: u64 = 1 << 24;
pub const MAX_BUFFERS: usize = 32;
pub const STACK_BYTES: u64 = 1 << 20;
/// The stack is filled with garbage only as far as code reaches, in steps of this many bytes.
const STACK_STEP: u64 = 64;

/// The bit that is flipped in the addresses of a call that is [moved](Invocation::is_moved).
const MOVE: u64 = 1 << 30;

/// A target's address map. Its emulator harness uses the same stack and buffer addresses.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub module: Bases,
    /// The end of the stack, and of the arguments on it. The word at address `a` starts as `garbage(seed, a / 4)`.
    pub stack_top: u64,
    /// The start of the area for buffers, which has `MAX_BUFFERS` times `BUFFER_STRIDE` bytes.
    pub buffers: u64,
    /// A jump to here ends the call.
    pub return_address: u64,
}

impl Layout {
    /// The page boundary that the guarded side of buffer `index` lies on.
    pub(crate) const fn buffer_edge(&self, index: usize) -> u64 {
        self.buffers + index as u64 * BUFFER_STRIDE + BUFFER_STRIDE / 2
    }

    /// The address map of one call, if this is the usual one. Addresses of 64 bits are far from wrapping wherever they
    /// are, so only narrower ones are moved.
    pub(crate) const fn for_call(mut self, is_moved: bool) -> Self {
        if is_moved && self.can_move() {
            self.buffers ^= MOVE;
            self.module.writable ^= MOVE;
        }
        self
    }

    pub(crate) const fn can_move(&self) -> bool {
        self.address_type().bits == 32
    }

    /// The integer type that is as wide as a pointer.
    pub(crate) const fn address_type(&self) -> super::Element {
        super::Element::unsigned(if self.stack_top > u32::MAX as u64 { 64 } else { 32 })
    }

    /// The address `offset` bytes into buffer `index`.
    pub fn pointer(&self, invocation: &Invocation, index: usize, offset: usize) -> Result<u64, Trap> {
        let size = invocation.buffers.get(index).map(|buffer| buffer.bytes.len() as u64);
        match size.filter(|&size| index < MAX_BUFFERS && size <= BUFFER_STRIDE / 4) {
            Some(size) => {
                let start = self.for_call(invocation.is_moved).buffer_edge(index)
                    - if invocation.guard == Guard::After { size } else { 0 };
                Ok(start.wrapping_add(offset as u64))
            }
            None => Err(Trap::Unsupported("a buffer that is missing, too large or one too many".into())),
        }
    }

    /// The index of the buffer whose part of the address space has `address`. The invocation may have no such buffer.
    pub(crate) const fn buffer_near(&self, address: u64) -> usize {
        (address.wrapping_sub(self.buffers) / BUFFER_STRIDE) as usize
    }
}

/// Memory that belongs to another, and that code may use beside its own.
pub trait LentMemory: std::any::Any {
    fn has(&self, address: u64) -> bool;

    /// The bytes at `address`, unless the access is not allowed.
    fn access(&mut self, address: u64, size: usize, write: bool) -> Option<&mut [u8]>;
}

/// The memory of one call. [`Memory::reset`] prepares it for the next.
pub struct Memory {
    layout: Layout,
    image: Image,
    /// The current contents of the image's writable part.
    data: Vec<u8>,
    /// The span of `data` that may differ from the image, which is all that a reset must restore.
    changed: Option<Range<usize>>,
    stack: Vec<u8>,
    /// The lowest address of the stack that has been filled with garbage.
    stack_filled: u64,
    stack_pointer: u64,
    /// How many bytes below the stack pointer may be used until the next reset. Only an explanation allows any.
    pub spare_stack: u64,
    /// The seed of the garbage.
    garbage: u32,
    buffers: Vec<Buffer>,
    /// The address of each buffer.
    starts: Vec<u64>,
    /// The contents of all addresses, while memory is [open](Memory::open).
    open: Option<Open>,
    pub library: Library,
    /// A log that each access is added to, while it is set.
    pub log: Option<Vec<Access>>,
    /// It comes before all else, and a reset leaves it as it is.
    pub lent: Option<Box<dyn LentMemory>>,
}

/// One load or store in [`Memory::log`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Access {
    pub address: u64,
    pub size: usize,
    pub write: bool,
}

impl Memory {
    pub fn new(layout: Layout, image: Image) -> Self {
        Self {
            layout,
            data: image.writable.clone(),
            image,
            changed: None,
            stack: Vec::new(),
            stack_filled: layout.stack_top,
            stack_pointer: layout.stack_top,
            spare_stack: 0,
            garbage: 0,
            buffers: Vec::new(),
            starts: Vec::new(),
            open: None,
            library: Library::new(layout.module),
            log: None,
            lent: None,
        }
    }

    /// Restores the module's data, empties the stack and takes a copy of the invocation's buffers.
    pub(crate) fn reset(&mut self, invocation: &Invocation) -> Result<(), Trap> {
        if let Some(changed) = self.changed.take() {
            self.data[changed.clone()].copy_from_slice(&self.image.writable[changed]);
        }
        self.stack_filled = self.layout.stack_top;
        self.stack_pointer = self.layout.stack_top;
        self.spare_stack = 0;
        self.garbage = invocation.garbage;
        self.open = None;
        self.library.reset(invocation.garbage);
        self.buffers.clear();
        self.starts.clear();
        for (index, buffer) in invocation.buffers.iter().enumerate() {
            // This layout has been moved already, and moving it again undoes that.
            self.starts.push(self.layout.for_call(invocation.is_moved).pointer(invocation, index, 0)?);
            self.buffers.push(buffer.clone());
        }
        Ok(())
    }

    /// Opens memory until the next reset: every address outside the read-only sections may then be read and written.
    pub fn open(&mut self, contents: InitialByte) {
        self.open = Some(Open::new(contents));
    }

    /// Logs accesses to memory that the processor models itself, such as a GPU lane's private memory. `addresses` only
    /// stand for the places. Nothing is logged unless memory is open.
    pub(crate) fn note_elsewhere(&mut self, addresses: impl Iterator<Item = u64>, size: usize, write: bool) {
        if let (Some(_), Some(log)) = (&self.open, &mut self.log) {
            log.extend(addresses.dedup().map(|address| Access { address, size, write }));
        }
    }

    /// Whether `address` is in the module's image, on the stack or in the library's memory, or just past one's end.
    pub(crate) fn is_movable(&self, address: u64) -> bool {
        let Layout { module, stack_top, .. } = self.layout;
        let parts = [
            (module.read_only, self.image.read_only.len() as u64),
            (module.writable, self.image.writable.len() as u64),
            (stack_top - STACK_BYTES, STACK_BYTES),
            self.library.extent(),
        ];
        parts.into_iter().any(|(start, length)| address.wrapping_sub(start) <= length)
    }

    /// The address of each buffer.
    pub(crate) fn starts(&self) -> &[u64] {
        &self.starts
    }

    /// The buffers as the call has left them.
    pub(crate) fn take_buffers(&mut self) -> Vec<Buffer> {
        self.starts.clear();
        std::mem::take(&mut self.buffers)
    }

    pub(crate) fn stack_pointer(&self) -> u64 {
        self.stack_pointer
    }

    /// Sets the address below which the stack is out of bounds. An instruction that pushes must call this before it
    /// writes.
    #[inline]
    pub(crate) fn set_stack_pointer(&mut self, address: u64) {
        self.stack_pointer = address;
    }

    #[inline]
    pub fn read(&mut self, address: u64, size: usize) -> Result<&[u8], Trap> {
        self.access(address, size, false).map(|bytes| &*bytes)
    }

    #[inline]
    pub fn write(&mut self, address: u64, bytes: &[u8]) -> Result<(), Trap> {
        self.access(address, bytes.len(), true).map(|place| place.copy_from_slice(bytes))
    }

    /// Loads a little-endian number of at most 8 bytes.
    #[inline]
    pub fn load(&mut self, address: u64, size: usize) -> Result<u64, Trap> {
        Ok(self.read(address, size)?.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte)))
    }

    #[inline]
    pub fn store(&mut self, address: u64, size: usize, value: u64) -> Result<(), Trap> {
        self.write(address, &value.to_le_bytes()[..size])
    }

    /// Checks an access, and returns the bytes at `address`. The caller may change them only if it passes `write`.
    pub(crate) fn access(&mut self, address: u64, size: usize, write: bool) -> Result<&mut [u8], Trap> {
        if let Some(log) = &mut self.log {
            log.push(Access { address, size, write });
        }
        // The accessed span of the region at `start`, if the region has all of it.
        let within = |start: u64, length: usize| {
            let offset = usize::try_from(address.checked_sub(start)?).ok()?;
            Some(offset..offset.checked_add(size).filter(|&end| end <= length)?)
        };
        let Layout { module, stack_top, .. } = self.layout;
        let index = self.layout.buffer_near(address);
        let out_of_bounds = |near| Trap::OutOfBounds { address, size, write, near };

        if self.lent.as_ref().is_some_and(|lent| lent.has(address)) {
            return self.lent.as_mut().and_then(|lent| lent.access(address, size, write)).ok_or(out_of_bounds(None));
        }
        let end = address.saturating_add(size as u64);
        // The reason why some of the accessed bytes have no known value, if there is one.
        let hole = |image: &Image| {
            let next = image.holes.get(image.holes.partition_point(|(hole, _)| hole.end <= address));
            next.filter(|(hole, _)| hole.start < end).map(|(_, name)| name.clone())
        };
        if self.open.is_some()
            && size <= Open::MOST_BYTES
            && hole(&self.image).is_none()
            && within(module.read_only, self.image.read_only.len()).is_none()
        {
            let own = |at: u64| self.data.get(usize::try_from(at.checked_sub(module.writable)?).ok()?).copied();
            return self.open.as_mut().map(|open| open.access(address, size, write, own)).ok_or(out_of_bounds(None));
        }
        if let Some(&start) = self.starts.get(index) {
            let bytes = &mut self.buffers[index].bytes;
            let Some(span) = within(start, bytes.len()) else {
                return Err(out_of_bounds(Some((index, address.wrapping_sub(start) as i64))));
            };
            return Ok(&mut bytes[span]);
        }
        if address >= self.stack_pointer.saturating_sub(self.spare_stack)
            && within(stack_top - STACK_BYTES, STACK_BYTES as usize).is_some()
        {
            if address < self.stack_filled {
                self.fill_stack(address / STACK_STEP * STACK_STEP);
            }
            let offset = self.stack.len() - (stack_top - address) as usize;
            return Ok(&mut self.stack[offset..][..size]);
        }
        if (self.stack_pointer..stack_top - STACK_BYTES).contains(&address) && stack_top - address < BUFFER_STRIDE {
            return Err(Trap::Unsupported("a stack of over 1 MiB".into()));
        }
        if self.library.contains(address) {
            return self.library.access(address, size).ok_or(out_of_bounds(None));
        }
        if let Some(name) = hole(&self.image) {
            return Err(Trap::Unsupported(name.into()));
        }
        if let Some(span) = within(module.writable, self.data.len()) {
            if write {
                let before = self.changed.take().unwrap_or(span.clone());
                self.changed = Some(before.start.min(span.start)..before.end.max(span.end));
            }
            return Ok(&mut self.data[span]);
        }
        match within(module.read_only, self.image.read_only.len()) {
            Some(span) if !write => Ok(&mut self.image.read_only[span]),
            _ => Err(out_of_bounds(None)),
        }
    }

    /// Grows the stack down to the address `from`, and fills the new part with garbage.
    fn fill_stack(&mut self, from: u64) {
        let depth = (self.layout.stack_top - from) as usize;
        if let Some(missing @ 1..) = depth.next_power_of_two().checked_sub(self.stack.len()) {
            self.stack.splice(..0, std::iter::repeat_n(0, missing));
        }
        let offset = self.stack.len() - depth;
        let fresh = &mut self.stack[offset..][..(self.stack_filled - from) as usize];
        fill_with_garbage(fresh, self.garbage, (from / 4) as u32);
        self.stack_filled = from;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::{Element, garbage};

    const MODULE: Bases = Bases { read_only: 1 << 24, writable: 2 << 24, external: 3 << 24 };
    const LAYOUT: Layout = Layout { module: MODULE, stack_top: 8 << 24, buffers: 16 << 24, return_address: 0 };

    fn prepared() -> (Memory, Invocation) {
        let mut memory = Memory::new(LAYOUT, Image { read_only: vec![1; 4], writable: vec![2; 4], holes: Vec::new() });
        let mut invocation = Invocation::entry(128, 7);
        invocation.buffers.push(Buffer { element: Element::U8, bytes: vec![1, 2, 3] });
        memory.reset(&invocation).unwrap();
        (memory, invocation)
    }

    #[test]
    fn a_buffer_is_bounded_to_the_byte() {
        let (mut memory, _) = prepared();
        let start = LAYOUT.buffer_edge(0) - 3;
        assert_eq!(memory.load(start + 1, 2), Ok(0x0302));
        assert!(matches!(memory.load(start + 2, 2), Err(Trap::OutOfBounds { near: Some((0, 2)), .. })));
        assert!(matches!(memory.load(start - 1, 1), Err(Trap::OutOfBounds { near: Some((0, -1)), .. })));
    }

    #[test]
    fn a_reset_undoes_every_write() {
        let (mut memory, invocation) = prepared();
        let slot = LAYOUT.stack_top - 4000;
        for _ in 0..2 {
            assert!(memory.load(slot, 4).is_err());
            memory.set_stack_pointer(slot);
            assert_eq!(memory.load(slot, 4), Ok(garbage(7, (slot / 4) as u32).into()));
            assert_eq!(memory.load(MODULE.writable + 1, 1), Ok(2));
            memory.store(slot, 4, 0).unwrap();
            memory.store(MODULE.writable + 1, 1, 0).unwrap();
            assert!(memory.store(MODULE.read_only, 1, 0).is_err());
            memory.reset(&invocation).unwrap();
        }
    }
}
