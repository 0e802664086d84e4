//! Our model of where AAPCS and its VFP variant put arguments and results.
//!
//! Labels such as C.3 name the rules in the standard's section "Parameter Passing".

use std::{fmt::Write, sync::LazyLock};

use smallvec::SmallVec;

use super::counterpart;
use crate::program::call::{
    Abi, AbiRegister, AbiStep, ArgumentLocation, CallTerms, Convention, Extent, Passing, Placement, Prototype,
    RegisterCounts, TypeSizes, ValuePiece, ValueShape,
};

/// The name of the feature that marks code which follows the base standard, with floats in core registers.
pub const SOFT_FLOAT: &str = "soft-float";

static TERMS: CallTerms = CallTerms {
    word: 4,
    largest_alignment: 8,
    largest_vector_alignment: 8,
    vector_register: 16,
    least_in_vector_register: 0,
    extends: true,
    // The standard gives 64-bit vectors a C type only where there is Advanced SIMD.
    short_vectors: &[16],
    registers: RegisterCounts { general: 4, vector: 4, predicate: 0 },
    conventions: &[
        Convention { ir: "fastcc", c: None },
        Convention { ir: "tailcc", c: None },
        Convention { ir: "swiftcc", c: None },
        Convention { ir: "arm_aapcscc", c: Some("pcs(\"aapcs\")") },
    ],
};

/// The registers that a function may be made to write, each with an instruction that does so. r6, r7 and r11 are left out
/// because a frame may reserve them, and r9 because a platform may.
static WRITABLE: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let general = (0..6).chain([8, 10, 12]).map(|number| (format!("r{number}"), format!("mov r{number}, #85")));
    general.chain((0..8).map(|number| (format!("q{number}"), format!("vmov.i8 q{number}, #85")))).collect()
});

/// The Procedure Call Standard for the Arm Architecture: the VFP variant if `hard_float`, or else the base standard.
pub struct Aapcs {
    pub hard_float: bool,
}

/// Assigns registers and stack slots to one argument after another. Stage A of the standard sets up this state.
struct ArgumentAllocator {
    /// The number of the next core register (NCRN).
    core: usize,
    /// One bit for each free register among s0 to s15, or `None` under the base standard.
    free_floats: Option<u32>,
    /// The offset of the next stacked argument (NSAA).
    stack: usize,
    sizes: TypeSizes,
}

fn is_composite(shape: &ValueShape) -> bool {
    shape.is_aggregate() || matches!(shape, ValueShape::BitInt { bits: 65.., .. })
}

impl ArgumentAllocator {
    /// If a value is a candidate for the floating-point registers, returns the size of one member and the number of
    /// members.
    fn candidate(&self, shape: &ValueShape) -> Option<(usize, usize)> {
        let (bytes, count) = self.free_floats.and_then(|_| self.sizes.homogeneous(shape))?;
        (bytes > 2 || !shape.is_aggregate()).then_some((bytes as usize, count as usize))
    }

    fn assign(&mut self, shape: &ValueShape) -> Passing {
        // B.2, B.4 and B.5: sizes are rounded up to whole words, and the alignment is 4 or 8.
        let size = self.sizes.size(shape).next_multiple_of(4);
        let alignment = self.sizes.natural_alignment(shape).clamp(4, 8);
        let mut pieces = SmallVec::new();
        if let (Some((bytes, count)), Some(free)) = (self.candidate(shape), &mut self.free_floats) {
            // C.1.vfp: take the lowest run of free registers that is long enough.
            let words = bytes.div_ceil(4);
            let wanted = |first: usize| (((1_u64 << (words * count)) - 1) << first) as u32;
            if let Some(first) = (0..16).step_by(words).find(|&first| *free & wanted(first) == wanted(first)) {
                *free &= !wanted(first);
                let place =
                    |index| ArgumentLocation::Register(AbiRegister(['s', 'd', 'q'][words / 2], first / words + index));
                return Passing::Pieces(
                    (0..count).map(|index| ValuePiece::fixed(index * bytes, bytes, place(index))).collect(),
                );
            }
            // C.2.vfp: once a candidate goes on the stack, no later one gets a register.
            *free = 0;
        } else {
            // C.3 to C.6: a value is split between registers and the stack only while the stack is empty.
            self.core = self.core.next_multiple_of(alignment / 4);
            if self.core + size / 4 > 4 && self.stack > 0 {
                self.core = 4;
            }
            for (at, number) in (0..size).step_by(4).zip(self.core..4) {
                pieces.push(ValuePiece::fixed(at, 4, ArgumentLocation::Register(AbiRegister('r', number))));
            }
            self.core += pieces.len();
        }
        // C.7 and C.8: the rest goes on the stack.
        let done = 4 * pieces.len();
        if done < size {
            let start = self.stack.next_multiple_of(alignment);
            pieces.push(ValuePiece::fixed(done, size - done, ArgumentLocation::Stack(start)));
            self.stack = start + size - done;
        }
        Passing::Pieces(pieces)
    }
}

impl Abi for Aapcs {
    fn terms(&self) -> &'static CallTerms {
        &TERMS
    }

    fn place(&self, &Prototype { arguments, named, result }: &Prototype) -> Placement {
        let sizes = self.sizes(128);
        // A variadic function always follows the base standard.
        let free_floats = (self.hard_float && named.is_none()).then_some(0xffff);
        let start = || ArgumentAllocator { core: 0, free_floats, stack: 0, sizes };
        let mut allocator = start();
        let result = result.map(|shape| match sizes.size(shape) {
            // A.4: a composite of more than a word is returned in memory, whose address is passed in r0.
            size @ 5.. if is_composite(shape) && allocator.candidate(shape).is_none() => {
                allocator.core = 1;
                Passing::Reference(ArgumentLocation::Register(AbiRegister('r', 0)), Extent::fixed(size as u32))
            }
            _ => start().assign(shape),
        });
        let arguments = arguments.iter().map(|shape| allocator.assign(shape)).collect();
        Placement { arguments, result, stack_bytes: allocator.stack.next_multiple_of(8), preserves_as_for: None }
    }

    fn variant(&self, assembly: &str) -> Option<&'static str> {
        let (module, _) =
            crate::machine::assembly::LinkedAssembly::load(&[assembly], &super::SYNTAX, super::LAYOUT.module);
        (!module.instructions.is_empty() && !super::is_hard_float(module.source(0))).then_some(SOFT_FLOAT)
    }

    fn writable(&self) -> &'static [(String, String)] {
        &WRITABLE
    }

    fn argument_registers(&self) -> Vec<AbiRegister> {
        let banks = [('r', 4), ('q', 4), ('d', 8), ('s', 16)];
        banks
            .into_iter()
            .flat_map(|(letter, count)| (0..count).map(move |number| AbiRegister(letter, number)))
            .collect()
    }

    fn bank_offset(&self, register: AbiRegister, _: u32) -> usize {
        if register.0 == 'r' { 4 * register.1 } else { 16 + float_offset(register) }
    }

    fn bank_bytes(&self, _: u32) -> usize {
        // r0 to r3, and then q0 to q3.
        16 + 64
    }

    fn preamble(&self) -> String {
        counterpart::preamble(self.hard_float)
    }

    fn write_step(&self, out: &mut String, step: &AbiStep) {
        _ = counterpart::write_step(out, step).and_then(|()| out.write_char('\n'));
    }
}

/// The offset in bytes of an S, D or Q register in the vector register file.
pub fn float_offset(AbiRegister(letter, number): AbiRegister) -> usize {
    let bytes = match letter {
        's' => 4,
        'd' => 8,
        _ => 16,
    };
    number * bytes
}
