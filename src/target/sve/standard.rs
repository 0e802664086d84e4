//! Our model of where AAPCS64 puts arguments and results.
//!
//! Labels such as C.3 name the rules in the standard's section "Parameter passing".

use std::{fmt::Write, sync::LazyLock};

use smallvec::smallvec;

use super::{counterpart, dialect::SveDialect};
use crate::{
    machine::{Element, LaneCount, Type},
    program::{
        Dialect, Language,
        call::{
            Abi, AbiRegister, AbiStep, ArgumentLocation, CallTerms, Convention, Extent, Passing, Placement, Prototype,
            RegisterCounts, TypeSizes, ValuePiece, ValueShape,
        },
    },
};

static TERMS: CallTerms = CallTerms {
    word: 8,
    largest_alignment: 16,
    largest_vector_alignment: 16,
    vector_register: 16,
    least_in_vector_register: 0,
    extends: false,
    short_vectors: &[8, 16],
    registers: RegisterCounts { general: 8, vector: 8, predicate: 4 },
    conventions: &[
        Convention { ir: "fastcc", c: None },
        Convention { ir: "tailcc", c: None },
        Convention { ir: "swiftcc", c: None },
        Convention { ir: "preserve_mostcc", c: Some("preserve_most") },
        Convention { ir: "preserve_allcc", c: Some("preserve_all") },
        Convention { ir: "preserve_nonecc", c: Some("preserve_none") },
        // C compilers may refuse this one for a function with scalable types.
        Convention { ir: "aarch64_vector_pcs", c: None },
        Convention { ir: "aarch64_sve_vector_pcs", c: Some("aarch64_sve_pcs") },
    ],
};

/// The registers that a function may be made to write, each with an instruction that does so. x18 is left out because a
/// platform may reserve it, and x19 and x29 because a frame may.
static WRITABLE: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let general = (0..18).chain(20..29).map(|number| (format!("x{number}"), format!("mov x{number}, #85")));
    let vectors = (0..32).map(|number| (format!("z{number}"), format!("mov z{number}.b, #85")));
    general.chain(vectors).chain((0..16).map(|number| (format!("p{number}"), format!("ptrue p{number}.s")))).collect()
});

/// The Procedure Call Standard for the Arm 64-bit Architecture.
pub struct Aapcs64;

/// Assigns registers and stack slots to one argument after another. It holds the state that stage A sets up: the next
/// general, vector and predicate register, and the offset of the next stacked argument.
struct ArgumentAllocator {
    general: usize,
    vector: usize,
    predicate: usize,
    stack: usize,
    sizes: TypeSizes,
}

/// Takes the register whose number is `next`, and advances `next`.
fn register(letter: char, next: &mut usize) -> ArgumentLocation {
    *next += 1;
    ArgumentLocation::Register(AbiRegister(letter, *next - 1))
}

impl ArgumentAllocator {
    fn new() -> Self {
        Self { general: 0, vector: 0, predicate: 0, stack: 0, sizes: Aapcs64.sizes(128) }
    }

    fn assign(&mut self, shape: &ValueShape, is_named: bool) -> Passing {
        let size = self.sizes.size(shape);
        let alignment = self.sizes.natural_alignment(shape).clamp(8, 16);
        if !shape.holds(&|part| !part.is_aggregate() && !part.is_scalable()) {
            return self.pure_scalable(shape, is_named);
        }
        if let Some((bytes, count)) = self.sizes.homogeneous(shape) {
            let bytes = bytes as usize;
            let count = count as usize;
            // C.1 and C.2: floats, short vectors and homogeneous aggregates go in vector registers, if all members fit.
            if self.vector + count <= 8 {
                let letter = ['h', 's', 'd', 'q'][bytes.ilog2() as usize - 1];
                return Passing::Pieces(
                    (0..count)
                        .map(|index| ValuePiece::fixed(index * bytes, bytes, register(letter, &mut self.vector)))
                        .collect(),
                );
            }
            // C.3 to C.6: otherwise the value goes on the stack, and no later one gets a vector register.
            self.vector = 8;
            return Passing::Pieces(smallvec![ValuePiece::fixed(0, size, self.stacked(size, alignment))]);
        }
        // B.4: a composite of more than 16 bytes is passed by reference.
        if size > 16 {
            return Passing::Reference(self.pointer(), Extent::fixed(size as u32));
        }
        // C.9 to C.12: any other value goes in general registers, if all of it fits.
        self.general = self.general.next_multiple_of(alignment / 8);
        if self.general + size.div_ceil(8) <= 8 {
            let words = (0..size)
                .step_by(8)
                .map(|at| ValuePiece::fixed(at, (size - at).min(8), register('x', &mut self.general)));
            return Passing::Pieces(words.collect());
        }
        // C.13: otherwise the value goes on the stack, and no later one gets a general register.
        self.general = 8;
        Passing::Pieces(smallvec![ValuePiece::fixed(0, size, self.stacked(size, alignment))])
    }

    /// C.7 and C.8: a pure scalable type goes in Z and P registers if it is named and fits, and otherwise by reference.
    fn pure_scalable(&mut self, shape: &ValueShape, is_named: bool) -> Passing {
        // Each part has an offset, a size, and whether it is a predicate.
        let parts: Vec<_> = match *shape {
            ValueShape::Tuple(_, count) => {
                (0..count).map(|index| (Extent::scalable(16 * index), Extent::scalable(16), false)).collect()
            }
            _ => {
                let leaves = self.sizes.leaves(shape).into_iter();
                leaves
                    .map(|leaf| (Extent::fixed(leaf.offset as u32), leaf.shape.extent(), leaf.shape.is_predicate()))
                    .collect()
            }
        };
        let predicates = parts.iter().filter(|part| part.2).count();
        if !is_named || self.vector + parts.len() - predicates > 8 || self.predicate + predicates > 4 {
            let size = if shape.is_sizeless() { shape.extent() } else { Extent::fixed(self.sizes.size(shape) as u32) };
            return Passing::Reference(self.pointer(), size);
        }
        let pieces = parts.into_iter().map(|(offset, size, is_predicate)| {
            let place = if is_predicate { register('p', &mut self.predicate) } else { register('z', &mut self.vector) };
            ValuePiece { offset, size, place }
        });
        Passing::Pieces(pieces.collect())
    }

    fn pointer(&mut self) -> ArgumentLocation {
        if self.general < 8 { register('x', &mut self.general) } else { self.stacked(8, 8) }
    }

    /// C.14 to C.17: takes the next slot on the stack.
    fn stacked(&mut self, size: usize, alignment: usize) -> ArgumentLocation {
        let start = self.stack.next_multiple_of(alignment);
        self.stack = start + size.next_multiple_of(8);
        ArgumentLocation::Stack(start)
    }
}

impl Abi for Aapcs64 {
    fn terms(&self) -> &'static CallTerms {
        &TERMS
    }

    fn place(&self, &Prototype { arguments, named, result }: &Prototype) -> Placement {
        let mut next = ArgumentAllocator::new();
        let arguments: Vec<_> = (0..)
            .zip(arguments)
            .map(|(index, shape)| next.assign(shape, named.is_none_or(|named| index < named)))
            .collect();
        let result = result.map(|shape| match ArgumentAllocator::new().assign(shape, true) {
            Passing::Reference(_, size) => Passing::Reference(ArgumentLocation::Register(AbiRegister('x', 8)), size),
            pieces => pieces,
        });
        let is_in_sve_register = |passing: &Passing| match passing {
            Passing::Pieces(pieces) => matches!(pieces[0].place, ArgumentLocation::Register(AbiRegister('z' | 'p', _))),
            Passing::Reference(..) => false,
        };
        let preserves_more = arguments.iter().chain(&result).any(is_in_sve_register);
        let preserves_as_for = preserves_more.then_some(Type::Vector(Element::U8, LaneCount::scalable(16)));
        Placement { arguments, result, stack_bytes: next.stack.next_multiple_of(16), preserves_as_for }
    }

    fn type_name(&self, shape: &ValueShape, language: Language) -> Option<String> {
        let vector =
            |element: Element| SveDialect.c_type(Type::Vector(element, LaneCount::scalable(128 / element.bits.max(8))));
        Some(match (shape, language) {
            (ValueShape::Counter, Language::Ir) => "target(\"aarch64.svcount\")".to_owned(),
            (ValueShape::Counter, Language::C) => "svcount_t".to_owned(),
            (&ValueShape::Tuple(element, count), Language::C) => vector(element).replace("_t", &format!("x{count}_t")),
            (&ValueShape::Pinned(element, bits), Language::C) => {
                format!("{} __attribute__((arm_sve_vector_bits({bits})))", vector(element))
            }
            _ => return None,
        })
    }

    fn writable(&self) -> &'static [(String, String)] {
        &WRITABLE
    }

    fn argument_registers(&self) -> Vec<AbiRegister> {
        let banks = [('x', 9), ('z', 8), ('p', 4), ('q', 8), ('d', 8), ('s', 8), ('h', 8)];
        banks
            .into_iter()
            .flat_map(|(letter, count)| (0..count).map(move |number| AbiRegister(letter, number)))
            .collect()
    }

    fn bank_offset(&self, AbiRegister(letter, number): AbiRegister, vector_bits: u32) -> usize {
        let length = vector_bits as usize / 8;
        match letter {
            'x' => 8 * number,
            'p' => counterpart::GENERAL_BYTES + 8 * length + number * length / 8,
            _ => counterpart::GENERAL_BYTES + number * length,
        }
    }

    fn bank_bytes(&self, vector_bits: u32) -> usize {
        self.bank_offset(AbiRegister('p', 4), vector_bits)
    }

    fn preamble(&self) -> String {
        counterpart::PREAMBLE.clone()
    }

    fn write_step(&self, out: &mut String, step: &AbiStep) {
        _ = counterpart::write_step(out, step).and_then(|()| out.write_char('\n'));
    }
}
