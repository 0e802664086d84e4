//! Sets up a call and reads its result, by the model of the ABI in [`standard`](super::standard). The evaluator and the
//! QEMU harness share this code.

use super::{
    LAYOUT,
    standard::Standard,
    state::{CONTROL, Core, FP, LOOP_START, LR, MODIFIER, PREDICATES, SP, VECTOR_BYTES, VECTORS},
};
use crate::{
    machine::{Argument, Element, Invocation, Memory, Trap, Type, fill_with_garbage, garbage},
    program::call::{Abi, AbiRegister, ArgumentLocation, Passing, Placement, Prototype, ValueShape},
};

/// The index in the garbage sequence of the first word of v0.
pub const VECTOR_GARBAGE: u32 = 128;

/// The registers and the stack that a call starts with.
pub struct Entry {
    /// The general, control and predicate registers, by id.
    pub words: [u32; VECTORS],
    /// The vector arguments, each with its offset from the start of v0. All other vector bytes hold garbage.
    pub vectors: Vec<(usize, Vec<u8>)>,
    /// The bytes from the stack pointer to the top of the stack.
    pub stack: Vec<u8>,
    vector_bytes: usize,
}

/// The shape by which a value is placed. If the function `has_floats` in HVX, a vector of them goes where one of
/// integers does. Compilers have such vectors only at 128 bytes.
fn shape_of(standard: &Standard, ty: Type, has_floats: bool) -> ValueShape {
    match ValueShape::of(ty, standard.terms()) {
        shape @ ValueShape::Vector(element @ Element { bits: 16 | 32, .. }, lanes)
            if has_floats
                && standard.vector_bytes() == VECTOR_BYTES
                && shape.extent().count as usize >= VECTOR_BYTES =>
        {
            ValueShape::Vector(Element::unsigned(element.bits), lanes)
        }
        shape => shape,
    }
}

/// Finds where the arguments and the result go, or traps if the model does not cover them.
fn place(standard: &Standard, arguments: &[&ValueShape], result: Option<&ValueShape>) -> Result<Placement, Trap> {
    let prototype = Prototype { arguments, named: None, result };
    if !standard.covers(&prototype) {
        return Err(Trap::Unsupported("passing such a vector".into()));
    }
    Ok(standard.place(&prototype))
}

impl Entry {
    pub fn new(invocation: &Invocation, has_floats: bool) -> Result<Self, Trap> {
        let standard = Standard::at(invocation.vector_bits)?;
        let mut values = Vec::with_capacity(invocation.arguments.len());
        for argument in &invocation.arguments {
            values.push(match *argument {
                Argument::Aggregate { .. } | Argument::Local { .. } | Argument::Symbol { .. } => {
                    return Err(Argument::unplaceable());
                }
                Argument::Pointer { buffer, offset } => {
                    (ValueShape::PLAIN, LAYOUT.pointer(invocation, buffer, offset)?.to_le_bytes()[..4].to_vec())
                }
                Argument::Value { r#type, ref bytes } => match shape_of(standard, r#type, has_floats) {
                    shape if shape.extent().count as usize != bytes.len() => {
                        return Err(Trap::Unsupported(format!("{} bytes for {type}", bytes.len()).into()));
                    }
                    // The caller extends a small integer to a word.
                    ValueShape::Integer { bits: ..32, .. } => {
                        let element = r#type.element();
                        (ValueShape::PLAIN, element.value(element.read(bytes, 0)).to_le_bytes()[..4].to_vec())
                    }
                    shape => (shape, bytes.clone()),
                },
            });
        }
        let placement = place(standard, &values.iter().map(|(shape, _)| shape).collect::<Vec<_>>(), None)?;

        let mut entry = Self {
            words: [0; VECTORS],
            vectors: Vec::new(),
            stack: vec![0; placement.stack_bytes],
            vector_bytes: standard.vector_bytes(),
        };
        let ids = (0..=FP).chain(LOOP_START..LOOP_START + 4).chain([MODIFIER, MODIFIER + 1]).chain(PREDICATES..VECTORS);
        ids.for_each(|id| entry.words[id] = garbage(invocation.garbage, id as u32));
        entry.words[SP] = (LAYOUT.stack_top as u32).wrapping_sub(entry.stack.len() as u32);
        entry.words[LR] = LAYOUT.return_address as u32;
        fill_with_garbage(&mut entry.stack, invocation.garbage, entry.words[SP] / 4);
        for ((_, bytes), passing) in values.iter().zip(&placement.arguments) {
            let Passing::Pieces(pieces) = passing else { continue };
            for piece in pieces {
                let part = &bytes[piece.offset.count as usize..];
                let part = &part[..part.len().min(piece.size.count as usize)];
                match piece.place {
                    ArgumentLocation::Register(AbiRegister('r', number)) => {
                        entry.words[number] = part.iter().rfold(0, |word, &byte| word << 8 | u32::from(byte));
                    }
                    ArgumentLocation::Register(AbiRegister(_, number)) => {
                        entry.vectors.push((number * VECTOR_BYTES, part.to_vec()))
                    }
                    ArgumentLocation::Stack(offset) => entry.stack[offset..][..part.len()].copy_from_slice(part),
                }
            }
        }
        Ok(entry)
    }

    pub fn general(&self) -> [u32; CONTROL] {
        std::array::from_fn(|number| self.words[number])
    }

    /// Makes a core with these registers, and writes the stacked arguments to `memory`.
    pub fn install(&self, seed: u32, memory: &mut Memory) -> Result<Core, Trap> {
        let mut core = Core::new(seed, self.vector_bytes);
        core.now.words = self.words;
        let vectors = core.now.vectors.as_flattened_mut();
        fill_with_garbage(vectors, seed, VECTOR_GARBAGE);
        for (offset, bytes) in &self.vectors {
            vectors[*offset..][..bytes.len()].copy_from_slice(bytes);
        }
        core.now.narrow_predicates();
        memory.set_stack_pointer(self.words[SP].into());
        if !self.stack.is_empty() {
            memory.write(self.words[SP].into(), &self.stack)?;
        }
        Ok(core)
    }
}

/// The registers that a callee must preserve.
pub fn preserved() -> impl Iterator<Item = usize> {
    [SP, FP].into_iter().chain(16..28)
}

/// Checks that a function has preserved the callee-saved registers, and returns the bytes of its result.
/// `vectors` has the storage of v0 and v1.
pub fn leave(
    before: &[u32],
    after: &[u32],
    vectors: &[u8],
    invocation: &Invocation,
    has_floats: bool,
) -> Result<Vec<u8>, Trap> {
    if let Some(number) = preserved().find(|&number| before[number] != after[number]) {
        return Err(Trap::Clobber(if number == SP { "sp".into() } else { format!("r{number}") }));
    }
    let standard = Standard::at(invocation.vector_bits)?;
    let Some(shape) = invocation.result.map(|ty| shape_of(standard, ty, has_floats)) else { return Ok(Vec::new()) };
    place(standard, &[], Some(&shape))?;
    Ok(match shape.extent().count as usize {
        size @ ..=8 => Element::U32.to_bytes(after[..2].iter().map(|&word| word.into()))[..size].to_vec(),
        size => {
            let length = standard.vector_bytes();
            vectors
                .chunks(VECTOR_BYTES)
                .take(size / length)
                .map(|vector| &vector[..length])
                .collect::<Vec<_>>()
                .concat()
        }
    })
}
