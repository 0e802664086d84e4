//! The Arm procedure call standard (AAPCS), in its base and VFP variants, for scalars and vectors.

use smallvec::SmallVec;

use super::{
    LAYOUT,
    state::{Core, FLOAT_MODES, GREATER_OR_EQUAL, LR, LTPSIZE, NO_TAIL, NZCV, SATURATED, SP},
};
use crate::machine::{Argument, Element, Invocation, Trap, Type, fill_with_garbage, garbage};

/// The registers and the stack at a function's first instruction.
pub struct Entry {
    pub core: Core,
    /// From the stack pointer to the top of the stack.
    pub stack: Vec<u8>,
}

/// The bytes that a value takes, and whether the VFP variant passes it in floating-point registers.
fn classify(ty: Type) -> Result<(usize, bool), Trap> {
    let bytes = if ty.is_pointer() { 4 } else { ty.element().bytes() * ty.lane_count(128) };
    match ty {
        Type::Pointer(_) => Ok((bytes, false)),
        Type::Scalar(element) => Ok((bytes, element.is_float())),
        Type::Vector(_, lanes) if !lanes.scalable && !ty.is_mask() && matches!(bytes, 8 | 16) => Ok((bytes, true)),
        Type::Vector(..) => Err(Trap::Unsupported(format!("passing {ty}"))),
    }
}

/// Overwrites the flags, `r0` up to `general`, `r12` and `q0` up to `vectors`.
pub fn scramble(core: &mut Core, seed: u32, general: usize, vectors: usize) {
    for register in (0..general).chain([12]) {
        core.r[register] = garbage(seed, register as u32);
    }
    let [apsr, fpscr] = [16, 17].map(|index| garbage(seed, index));
    core.apsr = apsr & (NZCV | SATURATED | GREATER_OR_EQUAL);
    core.fpscr = core.fpscr & (FLOAT_MODES | LTPSIZE) | fpscr & (NZCV | SATURATED);
    core.p0 = fpscr as u16;
    fill_with_garbage(core.q[..vectors].as_flattened_mut(), seed, 32);
}

impl Entry {
    /// Places the arguments, with garbage everywhere else.
    pub fn new(invocation: &Invocation, hard_float: bool) -> Result<Self, Trap> {
        let mut core = Core { hard_float, ..Core::default() };
        scramble(&mut core, invocation.garbage, 12, 8);
        core.set_tail_size(NO_TAIL);
        let mut placer = Placer { core, next_core: 0, free_floats: 0xffff, stacked: SmallVec::new(), stack_bytes: 0 };
        for argument in &invocation.arguments {
            match *argument {
                Argument::Pointer { buffer, offset } => {
                    placer.place(&LAYOUT.pointer(invocation, buffer, offset)?.to_le_bytes()[..4], false);
                }
                Argument::Value { r#type, ref bytes } => {
                    let (size, is_float) = classify(r#type)?;
                    if size != bytes.len() {
                        return Err(Trap::Unsupported(format!("{} bytes for {type}", bytes.len())));
                    } else if size < 4 && !is_float {
                        // The caller extends a small integer to a word.
                        let word = r#type.element().value(r#type.element().read(bytes, 0)) as u32;
                        placer.place(&word.to_le_bytes(), false);
                    } else {
                        placer.place(bytes, is_float && hard_float);
                    }
                }
            }
        }

        let Placer { mut core, stacked, stack_bytes, .. } = placer;
        let mut stack = vec![0; stack_bytes.next_multiple_of(8)];
        core.r[SP] = (LAYOUT.stack_top as u32).wrapping_sub(stack.len() as u32);
        core.r[LR] = LAYOUT.return_address as u32 | 1;
        fill_with_garbage(&mut stack, invocation.garbage, core.r[SP] / 4);
        for (offset, bytes) in stacked {
            stack[offset..][..bytes.len()].copy_from_slice(&bytes);
        }
        Ok(Self { core, stack })
    }
}

struct Placer {
    core: Core,
    next_core: usize,
    /// One bit for each of s0 to s15.
    free_floats: u32,
    stacked: SmallVec<[(usize, SmallVec<[u8; 16]>); 4]>,
    stack_bytes: usize,
}

impl Placer {
    /// Stage C of the standard's parameter passing.
    fn place(&mut self, mut bytes: &[u8], in_floats: bool) {
        let words = bytes.len().div_ceil(4);
        let alignment = words.min(2);
        if in_floats {
            let wanted = |first: usize| ((1 << words) - 1) << first;
            match (0..16).step_by(words).find(|&first| self.free_floats & wanted(first) == wanted(first)) {
                Some(first) => {
                    self.free_floats &= !wanted(first);
                    return self.core.q.as_flattened_mut()[4 * first..][..bytes.len()].copy_from_slice(bytes);
                }
                None => self.free_floats = 0,
            }
        } else {
            self.next_core = self.next_core.next_multiple_of(alignment);
            // A value may be split between registers and the stack only while the stack is empty.
            if self.next_core + words > 4 && self.stack_bytes > 0 {
                self.next_core = 4;
            }
            while self.next_core < 4 && !bytes.is_empty() {
                let (part, rest) = bytes.split_at(bytes.len().min(4));
                let mut word = self.core.r[self.next_core].to_le_bytes();
                word[..part.len()].copy_from_slice(part);
                self.core.r[self.next_core] = u32::from_le_bytes(word);
                (self.next_core, bytes) = (self.next_core + 1, rest);
            }
        }
        if !bytes.is_empty() {
            let offset = self.stack_bytes.next_multiple_of(4 * alignment);
            self.stacked.push((offset, bytes.into()));
            self.stack_bytes = offset + bytes.len().next_multiple_of(4);
        }
    }
}

/// Checks that a function has preserved what it must, and gives the bytes of its result.
pub fn leave(entry: &Core, exit: &Core, result: Option<Type>) -> Result<Vec<u8>, Trap> {
    let changed_double = (8..16).find(|&index| entry.part(Element::U64, index) != exit.part(Element::U64, index));
    let changed_fpscr = entry.fpscr ^ exit.fpscr;
    let clobbered = match ((4..12).find(|&index| entry.r[index] != exit.r[index]), changed_double) {
        _ if entry.r[SP] != exit.r[SP] => Some("sp".into()),
        (Some(index), _) => Some(format!("r{index}")),
        (_, Some(index)) => Some(format!("d{index}")),
        _ if changed_fpscr & LTPSIZE != 0 => Some("FPSCR.LTPSIZE".into()),
        _ if changed_fpscr & FLOAT_MODES != 0 => Some("the floating-point mode".into()),
        _ => None,
    };
    if let Some(name) = clobbered {
        return Err(Trap::Clobber(name));
    }
    Ok(match result.map(classify).transpose()? {
        None => Vec::new(),
        Some((size, true)) if entry.hard_float => exit.q[0][..size].to_vec(),
        Some((size, _)) => [0, 1, 2, 3].map(|index| exit.r[index].to_le_bytes()).as_flattened()[..size].to_vec(),
    })
}
