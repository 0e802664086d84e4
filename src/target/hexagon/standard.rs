//! Our model of how the Hexagon ABI passes arguments and results. It is for a bare-metal target, where the unnamed
//! arguments of a variadic function go on the stack.

use std::{fmt::Write, sync::LazyLock};

use super::{VECTOR_BITS, counterpart, state::VECTOR_BYTES};
use crate::machine::Trap;
use crate::program::call::{
    Abi, AbiRegister, AbiStep, ArgumentLocation, CallTerms, Extent, Passing, Placement, Prototype, RegisterCounts,
    ValuePiece, ValueShape,
};

pub const GENERAL_ARGUMENTS: usize = 6;
pub const VECTOR_ARGUMENTS: usize = 16;

/// The convention for vectors of 128 bytes, which is the one that generated code uses.
pub static STANDARD: Standard = Standard::new(&[4, 8, 128, 256]);
static FOR_64_BYTES: Standard = Standard::new(&[4, 8, 64, 128]);

/// The registers that generated inline assembly may clobber, each with an instruction that does so. r17:16 is left out,
/// since a frame with both dynamic and over-aligned objects reserves the first callee-saved register.
static WRITABLE: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let general = (0..16).chain(18..29).map(|number| (format!("r{number}"), format!("r{number} = #85")));
    let predicates = (0..4).map(|number| (format!("p{number}"), format!("p{number} = cmp.eq(r29,#0)")));
    let vectors = [0, 1, 2, 15, 16, 31].map(|number| (format!("v{number}"), format!("v{number} = vsplat(r29)")));
    general.chain(predicates).chain(vectors).collect()
});

/// The standard calling convention, at one vector length.
pub struct Standard(CallTerms);

impl Standard {
    /// `vectors` has the sizes of the vectors in a general register, a pair of them, an HVX register and a pair of those.
    const fn new(vectors: &'static [u32; 4]) -> Self {
        let vector_register = vectors[2] as usize;
        Self(CallTerms {
            word: 4,
            largest_alignment: 8,
            largest_vector_alignment: 4 * vector_register,
            vector_register,
            least_in_vector_register: vector_register / 2,
            extends: true,
            short_vectors: vectors,
            registers: RegisterCounts { general: GENERAL_ARGUMENTS, vector: VECTOR_ARGUMENTS, predicate: 0 },
            conventions: &[],
        })
    }

    /// The convention for vectors of this length, or a trap if HVX has no such length.
    pub fn at(vector_bits: u32) -> Result<&'static Self, Trap> {
        let found = [&STANDARD, &FOR_64_BYTES].into_iter().find(|it| 8 * it.vector_bytes() == vector_bits as usize);
        found.ok_or_else(|| Trap::Unsupported(format!("a vector length of {vector_bits} bits").into()))
    }

    pub fn vector_bytes(&self) -> usize {
        self.0.vector_register
    }
}

/// Hands out registers and stack space to the arguments of one call, in order.
struct ArgumentAllocator {
    /// The number of the next general register.
    general: usize,
    /// A bit for each vector register that is still free.
    free_vectors: u32,
    /// The offset of the next stacked argument.
    stack: usize,
    stack_alignment: usize,
    vector_bytes: usize,
}

/// No type's size or alignment depends on the vector length, within the sizes that either convention covers.
fn size(shape: &ValueShape) -> usize {
    STANDARD.sizes(VECTOR_BITS).size(shape)
}

fn alignment(shape: &ValueShape) -> usize {
    STANDARD.sizes(VECTOR_BITS).alignment(shape)
}

fn is_in_memory(shape: &ValueShape) -> bool {
    shape.is_aggregate() && size(shape) > 8
}

/// Passes a value in `count` consecutive registers of `bytes` each.
fn in_registers(letter: char, first: usize, count: usize, bytes: usize) -> Passing {
    let piece =
        |index| ValuePiece::fixed(index * bytes, bytes, ArgumentLocation::Register(AbiRegister(letter, first + index)));
    Passing::Pieces((0..count).map(piece).collect())
}

impl ArgumentAllocator {
    fn new(vector_bytes: usize) -> Self {
        Self { general: 0, free_vectors: (1 << VECTOR_ARGUMENTS) - 1, stack: 0, stack_alignment: 8, vector_bytes }
    }

    fn assign(&mut self, shape: &ValueShape) -> Passing {
        match size(shape) {
            _ if is_in_memory(shape) => {}
            // A pair starts at an even register, and one that is skipped stays unused.
            size @ ..=8 => {
                let count = size.div_ceil(4);
                let first = self.general.next_multiple_of(count);
                self.general = first + count;
                if self.general <= GENERAL_ARGUMENTS {
                    return in_registers('r', first, count, 4);
                }
            }
            // A vector may take a register that a pair has skipped.
            size => {
                let count = size.div_ceil(self.vector_bytes);
                let wanted = |first: usize| ((1 << count) - 1) << first;
                if let Some(first) =
                    (0..VECTOR_ARGUMENTS).step_by(count).find(|&it| !self.free_vectors & wanted(it) == 0)
                {
                    self.free_vectors &= !wanted(first);
                    return in_registers('v', first, count, self.vector_bytes);
                }
            }
        }
        self.stacked(shape)
    }

    fn stacked(&mut self, shape: &ValueShape) -> Passing {
        let (size, alignment) = (size(shape).next_multiple_of(4), alignment(shape).max(4));
        let start = self.stack.next_multiple_of(alignment);
        self.stack = start + size;
        self.stack_alignment = self.stack_alignment.max(alignment);
        Passing::Pieces(smallvec::smallvec![ValuePiece::fixed(0, size, ArgumentLocation::Stack(start))])
    }
}

impl Abi for Standard {
    fn terms(&self) -> &'static CallTerms {
        if self.vector_bytes() == VECTOR_BYTES { &STANDARD.0 } else { &FOR_64_BYTES.0 }
    }

    fn place(&self, &Prototype { arguments, named, result }: &Prototype) -> Placement {
        let mut allocator = ArgumentAllocator::new(self.vector_bytes());
        let result = result.map(|shape| {
            if is_in_memory(shape) {
                allocator.general = 1;
                Passing::Reference(ArgumentLocation::Register(AbiRegister('r', 0)), Extent::fixed(size(shape) as u32))
            } else {
                ArgumentAllocator::new(self.vector_bytes()).assign(shape)
            }
        });
        let arguments = arguments.iter().enumerate().map(|(position, shape)| {
            if named.is_some_and(|named| position >= named) {
                allocator.stacked(shape)
            } else {
                allocator.assign(shape)
            }
        });
        let arguments = arguments.collect();
        Placement {
            arguments,
            result,
            stack_bytes: allocator.stack.next_multiple_of(allocator.stack_alignment),
            preserves_as_for: None,
        }
    }

    /// The model follows what clang does for plain types. It leaves out the prototypes where clang's choice looks like
    /// an accident; for those, the compiled caller and callee are checked only against each other.
    fn covers(&self, prototype: &Prototype) -> bool {
        let is_foreign = |shape: &ValueShape| match *shape {
            ValueShape::Vector(element, lanes) => {
                let is_native = !element.is_float() && (8..=32).contains(&element.bits) && !lanes.scalable;
                !is_native || !self.0.short_vectors.contains(&shape.extent().count)
            }
            ValueShape::BitInt { .. } | ValueShape::Integer { bits: 65.., .. } => true,
            _ => false,
        };
        if prototype.arguments.iter().chain(&prototype.result).any(|shape| shape.holds(&is_foreign)) {
            return false;
        }
        // clang counts registers without the result's address, and pads a small struct for which it sees none left.
        let hides_pointer = prototype.result.is_some_and(is_in_memory);
        prototype.arguments.iter().zip(self.place(prototype).arguments).all(|(shape, passing)| {
            let is_stacked =
                matches!(&passing, Passing::Pieces(pieces) if matches!(pieces[0].place, ArgumentLocation::Stack(_)));
            match (shape.is_aggregate(), size(shape)) {
                (true, ..=8) => !is_stacked && !hides_pointer,
                (true, _) => alignment(shape) >= 4,
                (false, size) => !is_stacked || size <= self.vector_bytes(),
            }
        })
    }

    fn writable(&self) -> &'static [(String, String)] {
        &WRITABLE
    }

    fn argument_registers(&self) -> Vec<AbiRegister> {
        let banks = [('r', GENERAL_ARGUMENTS), ('v', VECTOR_ARGUMENTS)];
        banks
            .into_iter()
            .flat_map(|(letter, count)| (0..count).map(move |number| AbiRegister(letter, number)))
            .collect()
    }

    fn bank_offset(&self, AbiRegister(letter, number): AbiRegister, _: u32) -> usize {
        if letter == 'r' { 4 * number } else { VECTOR_BYTES * (1 + number) }
    }

    fn bank_bytes(&self, _: u32) -> usize {
        VECTOR_BYTES * (1 + VECTOR_ARGUMENTS)
    }

    fn preamble(&self) -> String {
        ".text\n.p2align 2\n".to_owned()
    }

    fn write_step(&self, out: &mut String, step: &AbiStep) {
        counterpart::lines(step).iter().for_each(|line| _ = writeln!(out, "  {line}"));
    }
}
