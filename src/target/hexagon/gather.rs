//! HVX gathers and scatters.
//!
//! Each takes the start of a region, the offset of the region's last byte, and a vector of offsets. Hardware allows them
//! only in its tightly coupled memory, which any memory stands for here.

use super::{
    line::Operand,
    packet::{Action, BareInstruction},
    state::{Core, Store, Stored, VECTOR_BYTES},
};
use crate::machine::{Element, Trap};

/// The operands that say which memory each lane of a gather or a scatter goes with.
#[derive(Clone, Copy)]
struct Region {
    mask: Option<Operand>,
    start: Operand,
    last: Operand,
    offsets: Operand,
    /// The size of a lane of data, in bytes.
    size: usize,
}

impl Region {
    /// Lists each active byte of the data, with its address.
    fn addresses(&self, core: &Core) -> Result<Vec<(usize, u32)>, Trap> {
        let low_bits = self.size as u32 - 1;
        let (start, last) = (self.start.read(core) as u32 & !low_bits, self.last.read(core) as u32 | low_bits);
        let is_active = |&byte: &usize| self.mask.is_none_or(|mask| core.vector(mask.id, false)[byte] != 0);
        let address = |byte: usize| {
            // A pair has the offsets of the even lanes in its lower register.
            let lane = byte / self.size;
            let (register, index) = if self.offsets.is_pair() { (lane % 2, lane / 2) } else { (0, lane) };
            let vector = core.vector(self.offsets.id + register, self.offsets.new >> register & 1 != 0);
            let offset = Element::unsigned(self.offsets.element.bits).read(vector, index) as u32;
            // Emulators disagree on such lanes.
            if offset > last || offset & low_bits != 0 {
                return Err(Trap::Unsupported("a lane that is misaligned or outside its region".into()));
            }
            Ok((byte, start.wrapping_add(offset).wrapping_add(byte as u32 & low_bits)))
        };
        (0..core.now.vector_bytes).filter(is_active).map(address).collect()
    }
}

/// Builds the action of a gather or a scatter, or returns `None` for any other shape.
pub fn build(instruction: BareInstruction) -> Option<Action> {
    let (mask, BareInstruction { shape, operands, .. }) = instruction.split_vector_predicate();
    let size = if shape.contains(").w") { 4 } else { 2 };
    let &[start, last, offsets] = operands.first_chunk()?;
    let region = Region { mask, start, last, offsets, size };
    match shape {
        "vtmp.w=vgather(R,C,V.w).w" | "vtmp.h=vgather(R,C,V.h).h" | "vtmp.h=vgather(R,C,W.w).h" => {
            Some(Box::new(move |core, memory| {
                let (mut data, mut active) = ([0; VECTOR_BYTES], [0; VECTOR_BYTES]);
                for (byte, address) in region.addresses(core)? {
                    (data[byte], active[byte]) = (memory.load(address.into(), 1)? as u8, 0xff);
                }
                core.gathered = Some(Box::new((data, Some(active))));
                Ok(())
            }))
        }
        "vscatter(R,C,V.w).w=V" | "vscatter(R,C,V.h).h=V" | "vscatter(R,C,W.w).h=V" => {
            let source = operands[3];
            Some(Box::new(move |core, _| {
                let data = *core.vector(source.id, source.new != 0);
                let mut bytes = region.addresses(core)?;
                bytes.sort_by_key(|&(_, address)| address);
                if bytes.windows(2).any(|pair| pair[0].1 == pair[1].1 && data[pair[0].0] != data[pair[1].0]) {
                    return Err(Trap::Unsupported("a scatter whose result depends on the order of its lanes".into()));
                }
                for (byte, address) in bytes {
                    let data = Stored::Scalar { size: 1, value: data[byte].into() };
                    core.stores.push(Store { statement: core.statement, address, data });
                }
                Ok(())
            }))
        }
        "vscatter(R,C,V.w).w+=V" | "vscatter(R,C,V.h).h+=V" | "vscatter(R,C,W.w).h+=V" if mask.is_none() => {
            let source = operands[3];
            Some(Box::new(move |core, _| {
                let data = *core.vector(source.id, source.new != 0);
                for (byte, address) in region.addresses(core)?.into_iter().step_by(size) {
                    let value = Element::unsigned(8 * size as u32).read(&data, byte / size);
                    core.stores.push(Store { statement: core.statement, address, data: Stored::Sum { size, value } });
                }
                Ok(())
            }))
        }
        _ => None,
    }
}
