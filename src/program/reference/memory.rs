//! The reference's buffers. Each grows to just what the kernel touches, so that compiled code gets no byte more.

use crate::{
    machine::{Argument, Buffer, Type},
    program::{
        Input, Style,
        kernel::{Kernel, NoSingleResult, Value, Var},
    },
};

/// The elements that a buffer may have for each 128 bits of vector length.
const ELEMENT_LIMIT: usize = 600;
/// One in so many of the pointers that may alias an earlier one does, at an element below `ALIAS_OFFSETS`.
const ALIAS_ODDS: usize = 4;
const ALIAS_OFFSETS: usize = 6;
/// The least room that is reserved for a buffer, since it grows an element at a time.
const RESERVED_BYTES: usize = 128;

/// The buffers that a kernel's pointer parameters point into. The methods for an operation take its operands, which
/// start with `[pointer, index]`, and their types.
pub struct KernelMemory {
    input: Input,
    allocations: Vec<Allocation>,
}

/// One buffer, as it was before the call and as it is at present.
struct Allocation {
    /// The parameter that the buffer was made for, which decides its contents.
    owner: Var,
    before: Buffer,
    after: Vec<u8>,
    /// The furthest element that a pointer has pointed to, whether or not it was touched.
    reach: usize,
}

/// The value of a pointer: the number of a buffer in the high word, and the index of an element in the low word.
fn pointer(buffer: usize, index: usize) -> u64 {
    ((buffer as u64) << 32) | index as u64
}

impl KernelMemory {
    pub fn new(input: Input) -> Self {
        Self { input, allocations: Vec::new() }
    }

    /// Gives the pointer parameter `owner` a buffer, and returns the pointer as the reference and as compiled code get
    /// it. Unless it is `restrict`, it sometimes points into an earlier buffer of its type.
    pub fn allocate(&mut self, kernel: &Kernel, owner: Var) -> (u64, Argument) {
        let element = kernel.ty(owner).element();
        let may_alias = !kernel.restrict && self.input.style != Style::Ramp;
        let roll = self.input.roll(owner) as usize;
        let earlier = self.allocations.iter().position(|allocation| allocation.before.element == element);
        let (buffer, index) = match earlier {
            Some(buffer) if may_alias && roll.is_multiple_of(ALIAS_ODDS) => (buffer, roll / ALIAS_ODDS % ALIAS_OFFSETS),
            _ => {
                let before = Buffer { element, bytes: Vec::new() };
                self.allocations.push(Allocation { owner, before, after: Vec::new(), reach: 0 });
                (self.allocations.len() - 1, 0)
            }
        };
        self.allocations[buffer].reach = self.allocations[buffer].reach.max(index);
        if let Some(extent) = kernel.extent {
            self.allocations[buffer].grow(index + extent, &self.input);
        }
        (pointer(buffer, index), Argument::Pointer { buffer, offset: index * element.bytes() })
    }

    /// The buffers before and after the call, and how far pointers into each reached.
    pub fn finish(mut self, kernel: &Kernel) -> (Vec<Buffer>, Vec<Buffer>, Vec<usize>) {
        // A buffer is placed against a page boundary, so it is aligned if its size is a multiple of the alignment.
        if kernel.padding > 0 || kernel.alignment.is_some() {
            for allocation in &mut self.allocations {
                let size = allocation.before.element.bytes();
                let bytes =
                    (allocation.reach * size + kernel.padding).next_multiple_of(kernel.alignment.unwrap_or(size));
                allocation.grow(bytes / size, &self.input);
            }
        }
        let parts = self.allocations.into_iter().map(|Allocation { before, after, reach, .. }| {
            let element = before.element;
            (before, Buffer { element, bytes: after }, reach)
        });
        parts.collect()
    }

    /// Refuses a contiguous access to a value of `ty` that is not aligned as the kernel promises.
    pub fn check_alignment(
        &mut self,
        kernel: &Kernel,
        operands: &[&Value],
        types: &[Type],
        ty: Type,
    ) -> Result<(), NoSingleResult> {
        if kernel.alignment.is_none() || types[1].is_vector() {
            return Ok(());
        }
        let stored = types[0].element();
        let (_, index) = self.locate(operands, types, 0)?;
        let alignment = kernel.alignment_of(ty.with_element(stored));
        if (index * stored.bytes()).is_multiple_of(alignment) { Ok(()) } else { Err(NoSingleResult::Bounds) }
    }

    pub fn advance(&mut self, operands: &[&Value], types: &[Type]) -> Result<Value, NoSingleResult> {
        let (buffer, index) = self.locate(operands, types, 0)?;
        Ok(smallvec::smallvec![Some(pointer(buffer, index))])
    }

    pub fn load(&mut self, operands: &[&Value], types: &[Type], result: Type) -> Result<Value, NoSingleResult> {
        let stored = types[0].element();
        let lanes = result.lane_count(self.input.vector_bits);
        let mut value = operands.get(3).map_or_else(|| Value::from_elem(None, lanes), |inactive| (*inactive).clone());
        self.access(operands, types, operands.get(2).copied(), lanes, |bytes, index, lane| {
            value[lane] = Some(result.element().wrap(stored.value(stored.read(bytes, index))));
            Ok(())
        })?;
        Ok(value)
    }

    pub fn store(&mut self, operands: &[&Value], types: &[Type]) -> Result<(), NoSingleResult> {
        self.access(operands, types, operands.get(3).copied(), operands[2].len(), |bytes, index, lane| {
            types[0].element().write(bytes, index, operands[2][lane].ok_or(NoSingleResult::UndefinedLane)?);
            Ok(())
        })
    }

    /// Calls `visit` with the buffer's bytes, the element's index and the lane, for each active lane.
    fn access(
        &mut self,
        operands: &[&Value],
        types: &[Type],
        mask: Option<&Value>,
        lanes: usize,
        mut visit: impl FnMut(&mut [u8], usize, usize) -> Result<(), NoSingleResult>,
    ) -> Result<(), NoSingleResult> {
        // The source computes a contiguous access's address even when no lane is active.
        let first = if types[1].is_vector() { None } else { Some(self.locate(operands, types, 0)?) };
        for lane in 0..lanes {
            if let Some(mask) = mask
                && mask[lane].ok_or(NoSingleResult::UndefinedLane)? == 0
            {
                continue;
            }
            let (buffer, index) = match first {
                Some((buffer, index)) => (buffer, index + lane),
                None => self.locate(operands, types, lane)?,
            };
            let allocation = &mut self.allocations[buffer];
            allocation.grow(index + 1, &self.input);
            visit(&mut allocation.after, index, lane)?;
        }
        Ok(())
    }

    /// The buffer and the element that `pointer + index[lane]` points to.
    fn locate(&mut self, operands: &[&Value], types: &[Type], lane: usize) -> Result<(usize, usize), NoSingleResult> {
        let (base, offset) = operands[0][0].zip(operands[1][lane]).ok_or(NoSingleResult::UndefinedLane)?;
        let buffer = (base >> 32) as usize;
        let limit = ELEMENT_LIMIT * (self.input.vector_bits as usize / 128).max(1);
        let index = usize::try_from(i128::from(base as u32) + types[1].element().value(offset));
        let index = index.ok().filter(|&index| index <= limit).ok_or(NoSingleResult::Bounds)?;
        self.allocations[buffer].reach = self.allocations[buffer].reach.max(index);
        Ok((buffer, index))
    }
}

impl Allocation {
    /// Lengthens the buffer to at least `elements`, and fills the new ones from `input`.
    fn grow(&mut self, elements: usize, input: &Input) {
        let Buffer { element, bytes } = &mut self.before;
        let old_size = bytes.len();
        let size = elements * element.bytes();
        if size <= old_size {
            return;
        }
        for buffer in [&mut *bytes, &mut self.after] {
            buffer.reserve(size.max(RESERVED_BYTES) - old_size);
            buffer.resize(size, 0);
        }
        for index in old_size / element.bytes()..elements {
            let lane = input.lane(*element, self.owner, index);
            element.write(bytes, index, lane);
            element.write(&mut self.after, index, lane);
        }
        self.reach = self.reach.max(elements);
    }
}
