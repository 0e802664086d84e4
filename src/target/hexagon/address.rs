//! The addressing modes of loads and stores.

use super::{
    line::Operand,
    packet::BareInstruction,
    state::{CONTROL, Core, MODIFIER},
};

const GP: usize = CONTROL + 11;
/// The id of `cs0`, the start of the circular buffer that `m0` describes. `cs1` follows.
const CIRCULAR_START: usize = CONTROL + 12;

/// How an access changes a register.
#[derive(Clone, Copy)]
enum Update {
    None,
    /// Adds a constant to the base, as in `memw(r0++#4)`.
    Count(i64),
    /// Adds a modifier register to the base, as in `memw(r0++m0)`.
    Step(Operand),
    /// Adds a modifier register to the base, whose lower halfword is reversed in the address: `memw(r0++m0:brev)`.
    Reversed(Operand),
    /// Adds to the base, and wraps it around a buffer, as in `memw(r0++#4:circ(m0))`. Without a `step`, the modifier
    /// register has one, which counts accesses of `size` bytes.
    Circular {
        step: Option<i64>,
        size: i64,
        modifier: usize,
    },
    /// Sets a register to the address, as in `memw(r0=##symbol)`.
    Copy(Operand),
}

/// An addressing mode, which computes `base + (index << shift) + offset`.
#[derive(Clone, Copy)]
pub struct Address {
    base: Operand,
    index: Operand,
    shift: i64,
    offset: i64,
    update: Update,
}

impl Address {
    /// Decodes `mode`, the part of a shape in brackets, for an access of `size` bytes.
    pub fn of(instruction: BareInstruction, mode: &str, operands: &[Operand], size: usize) -> Option<Self> {
        let zero = Operand::immediate(0);
        let plain = Self { base: zero, index: zero, shift: 0, offset: 0, update: Update::None };
        let updated = |base, update| Self { base: instruction.line.output(base), update, ..plain };
        let circular = |base, step, modifier: Operand| {
            let update = Update::Circular { step, size: size as i64, modifier: modifier.id };
            [MODIFIER, MODIFIER + 1].contains(&modifier.id).then(|| updated(base, update))
        };
        Some(match (mode, operands) {
            ("R", &[base]) => Self { base, ..plain },
            ("R+#", &[base, offset]) => Self { base, offset: offset.value, ..plain },
            ("#", &[offset]) => Self { offset: offset.value, ..plain },
            // The linker makes the symbol relative to `gp`.
            ("C+#", &[base, offset]) if base.id == GP => Self { offset: offset.value, ..plain },
            ("R+R<<#", &[base, index, shift]) => Self { base, index, shift: shift.value & 3, ..plain },
            ("R<<#+#", &[index, shift, offset]) => {
                Self { index, shift: shift.value & 3, offset: offset.value, ..plain }
            }
            ("R++#", &[base, step]) => updated(base, Update::Count(step.value)),
            ("R++C", &[base, step]) => updated(base, Update::Step(step)),
            ("R++C:brev", &[base, step]) => updated(base, Update::Reversed(step)),
            ("R++#:circ[C]", &[base, step, modifier]) => circular(base, Some(step.value), modifier)?,
            ("R++i:circ[C]", &[base, modifier]) => circular(base, None, modifier)?,
            ("R=#", &[copy, offset]) => {
                Self { update: Update::Copy(instruction.line.output(copy)), offset: offset.value, ..plain }
            }
            _ => return None,
        })
    }

    /// Computes the address, and writes the register that the mode updates.
    #[inline]
    pub fn resolve(&self, core: &mut Core) -> u32 {
        self.resolve_counting(core, 1)
    }

    /// The same for a vector access, whose constant offset or step counts vectors. `vmem` ignores the low bits of its
    /// address, and `vmemu` does not.
    pub fn resolve_vector(&self, core: &mut Core, is_aligned: bool) -> u32 {
        let length = core.now.vector_bytes as u32;
        let address = self.resolve_counting(core, length.into());
        if is_aligned { address & !(length - 1) } else { address }
    }

    #[inline(always)]
    fn resolve_counting(&self, core: &mut Core, unit: i64) -> u32 {
        let address = self.base.read(core) + (self.index.read(core) << self.shift) + self.offset.wrapping_mul(unit);
        match self.update {
            Update::None => {}
            Update::Count(count) => self.base.write(core, address + count.wrapping_mul(unit)),
            Update::Step(step) => self.base.write(core, address + step.read(core)),
            Update::Reversed(step) => {
                self.base.write(core, address + step.read(core));
                return address as u32 & !0xffff | u32::from((address as u16).reverse_bits());
            }
            Update::Circular { step, size, modifier } => {
                let fields = core.now.words[modifier];
                // The register's own step has its upper four bits at the top, and its lower seven from bit 17.
                let step = step.unwrap_or(size * i64::from(fields as i32 >> 28 << 7 | (fields >> 17 & 0x7f) as i32));
                let start = core.now.words[CIRCULAR_START + modifier - MODIFIER];
                self.base.write(core, wrapped(address as u32, step as u32, fields, start).into());
            }
            Update::Copy(copy) => copy.write(core, address),
        }
        address as u32
    }
}

/// Steps through a circular buffer, whose length is in the low 17 bits of `modifier`.
fn wrapped(address: u32, step: u32, modifier: u32, start: u32) -> u32 {
    let (length, alignment) = (modifier & 0x1_ffff, modifier >> 24 & 0xf);
    let (start, end) = if alignment == 0 && length >= 4 {
        (start, start.wrapping_add(length))
    } else {
        // The older form has no start register. The buffer is aligned to a power of two instead.
        let start = address & !((4 << alignment) - 1);
        (start, start | length)
    };
    match address.wrapping_add(step) {
        next if next >= end => next.wrapping_sub(length),
        next if next < start => next.wrapping_add(length),
        next => next,
    }
}
