//! Enters and leaves a function as our model of the ABI says, for the types that an [`Invocation`] can hold.

use super::{
    LAYOUT,
    standard::Standard,
    state::{CONTROL, Core, FP, LOOP_START, LR, MODIFIER, PREDICATES, SP, VECTOR_BYTES, VECTORS},
};
use crate::{
    machine::{Argument, Element, Invocation, Memory, Trap, Type, fill_with_garbage, garbage},
    program::call::{Abi, AbiRegister, ArgumentLocation, Passing, Placement, Prototype, ValueShape},
};

/// The word of garbage that v0 starts with.
pub const VECTOR_GARBAGE: u32 = 128;

/// What a call starts with. The vector registers hold garbage other than where it says.
pub struct Entry {
    pub words: [u32; VECTORS],
    /// Each with its offset from the start of v0.
    pub vectors: Vec<(usize, Vec<u8>)>,
    /// From the stack pointer to the top of the stack.
    pub stack: Vec<u8>,
}

fn place(arguments: &[&ValueShape], result: Option<&ValueShape>) -> Result<Placement, Trap> {
    let prototype = Prototype { arguments, named: None, result };
    Standard
        .covers(&prototype)
        .then(|| Standard.place(&prototype))
        .ok_or(Trap::Unsupported("passing such a vector".into()))
}

impl Entry {
    pub fn new(invocation: &Invocation) -> Result<Self, Trap> {
        let mut values = Vec::with_capacity(invocation.arguments.len());
        for argument in &invocation.arguments {
            values.push(match *argument {
                Argument::Pointer { buffer, offset } => {
                    (ValueShape::PLAIN, LAYOUT.pointer(invocation, buffer, offset)?.to_le_bytes()[..4].to_vec())
                }
                Argument::Value { r#type, ref bytes } => match ValueShape::of(r#type, Standard.terms()) {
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
        let placement = place(&values.iter().map(|(shape, _)| shape).collect::<Vec<_>>(), None)?;

        let mut entry = Self { words: [0; VECTORS], vectors: Vec::new(), stack: vec![0; placement.stack_bytes] };
        let slots =
            (0..=FP).chain(LOOP_START..LOOP_START + 4).chain([MODIFIER, MODIFIER + 1]).chain(PREDICATES..VECTORS);
        slots.for_each(|slot| entry.words[slot] = garbage(invocation.garbage, slot as u32));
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

    pub fn install(&self, seed: u32, memory: &mut Memory) -> Result<Core, Trap> {
        let mut core = Core::new(seed);
        core.now.words = self.words;
        let vectors = core.now.vectors.as_flattened_mut();
        fill_with_garbage(vectors, seed, VECTOR_GARBAGE);
        self.vectors.iter().for_each(|(offset, bytes)| vectors[*offset..][..bytes.len()].copy_from_slice(bytes));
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

/// Checks that a function has preserved what it must, and gives the bytes of its result.
pub fn leave(before: &[u32], after: &[u32], vectors: &[u8], result: Option<Type>) -> Result<Vec<u8>, Trap> {
    if let Some(number) = preserved().find(|&number| before[number] != after[number]) {
        return Err(Trap::Clobber(if number == SP { "sp".into() } else { format!("r{number}") }));
    }
    let Some(shape) = result.map(|ty| ValueShape::of(ty, Standard.terms())) else { return Ok(Vec::new()) };
    place(&[], Some(&shape))?;
    Ok(match shape.extent().count as usize {
        size @ ..=8 => Element::U32.to_bytes(after[..2].iter().map(|&word| word.into()))[..size].to_vec(),
        size => vectors[..size].to_vec(),
    })
}
