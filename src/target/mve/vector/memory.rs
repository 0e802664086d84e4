//! MVE loads and stores. They go lane by lane: an inactive lane touches no memory, and is loaded as zero.

use crate::{
    machine::{Element, Memory, Trap},
    target::{
        mve::{
            decode::{Block, BuildResult, InstructionSet, action},
            operand::Line,
            scalar::memory::{Address, aligned, is_load, scaled},
            state::Core,
        },
        traits::Flow,
    },
};

/// The columns are the mnemonics, the types of a lane in the register, and the bits that a lane has in memory.
const TRANSFERS: &[(&str, &str, u32)] = &[
    ("vldrb", "8 u8 s8 u16 s16 u32 s32", 8),
    ("vstrb", "8 u8 s8 16 u16 s16 32 u32 s32", 8),
    ("vldrh", "16 u16 s16 f16 u32 s32", 16),
    ("vstrh", "16 u16 s16 f16 32 u32 s32", 16),
    ("vldrw vstrw", "32 u32 s32 f32", 32),
    ("vldrd vstrd", "64 u64 s64", 64),
];

pub fn define(set: &mut InstructionSet) {
    for &(names, types, bits) in TRANSFERS {
        set.add(Block::Vpt, [names, types, "qm qmi"], move |line| {
            let [register] = line.numbers();
            let lane = line.element();
            let stored = if lane.is_signed() { Element::signed(bits) } else { Element::unsigned(bits) };
            let access = VectorAccess { register, lane, stored, loads: is_load(line) };
            if line.operands[1].text.contains('q') { access.gather_or_scatter(line) } else { access.contiguous(line) }
        });
    }
    let interleaving = "vld20 vld21 vst20 vst21 vld40 vld41 vld42 vld43 vst40 vst41 vst42 vst43";
    set.add(Block::Neither, [interleaving, "8 16 32", "Qm"], interleave);
}

/// A load or a store of one vector register.
#[derive(Clone, Copy)]
struct VectorAccess {
    register: usize,
    /// The type of a lane in the register.
    lane: Element,
    /// The type of a lane in memory, which is narrower for a widening load or a narrowing store.
    stored: Element,
    loads: bool,
}

impl VectorAccess {
    fn contiguous(self, line: &Line) -> BuildResult {
        let bytes = self.stored.bytes();
        let address = Address::parse(line, 1, scaled(bytes, 127))?.for_vectors(line)?;
        let is_whole = self.lane.bits == self.stored.bits;
        // A widening load or a narrowing store has room for only a low base register.
        line.require(bytes < 8 && (is_whole || address.base < 8))?;
        action(move |core, memory| {
            let start = address.resolve(core, memory);
            if is_whole && core.mask == u16::MAX {
                let place = memory.access(aligned(start, bytes)?, 16, !self.loads)?;
                let register = &mut core.q[self.register];
                if self.loads {
                    register.copy_from_slice(place)
                } else {
                    place.copy_from_slice(register)
                }
                return Ok(Flow::Next);
            }
            self.each_lane(core, memory, |index| start.wrapping_add((index * bytes) as u32))
        })
    }

    /// Builds a gather or a scatter. A doubleword is moved as two words, each under its own predicate bit.
    fn gather_or_scatter(self, line: &Line) -> BuildResult {
        let (inner, writes_back) = line.bracketed(1);
        let bytes = self.stored.bytes();
        let last = inner.operands.last().ok_or_else(|| line.unsupported())?.value;
        let (base, shift, offset) = match inner.pattern[..] {
            [b'r', b'q'] if !writes_back => (Some(inner.operands[0].number), 0, 0),
            [b'r', b'q', b'h'] if !writes_back && last == i64::from(bytes.ilog2()) => {
                (Some(inner.operands[0].number), last, 0)
            }
            [b'q'] | [b'q', b'i'] if bytes >= 4 && scaled(bytes, 127)(last, writes_back) => (None, 0, last as u32),
            _ => return Err(line.unsupported()),
        };
        line.require(line.operands.len() == 2 && inner.find(b'h').is_none_or(|shift| shift.text.starts_with("uxtw")))?;
        let vector = inner.operands[usize::from(base.is_some())].number;
        line.forbid(self.loads && vector == self.register, "overwrites its vector of addresses")?;

        let words_per_lane = bytes.div_ceil(4);
        let within_word = |element: Element| element.with_bits(element.bits.min(32));
        let access = Self { lane: within_word(self.lane), stored: within_word(self.stored), ..self };
        action(move |core, memory| {
            let offsets = core.q[vector];
            let start = base.map_or(offset, |base| core.r[base]);
            let address = |index: usize| {
                let first = index / words_per_lane * words_per_lane;
                let scaled = (access.lane.read(&offsets, first) as u32) << shift;
                start.wrapping_add(scaled).wrapping_add(4 * (index - first) as u32)
            };
            access.each_lane(core, memory, address)?;
            if writes_back {
                for index in (0..4).step_by(words_per_lane) {
                    Element::U32.write(&mut core.q[vector], index, address(index).into());
                }
            }
            Ok(Flow::Next)
        })
    }

    /// Loads or stores each active lane at the address that `address` gives for its index.
    fn each_lane(self, core: &mut Core, memory: &mut Memory, address: impl Fn(usize) -> u32) -> Result<Flow, Trap> {
        let Self { register, lane, stored, loads } = self;
        let mut loaded = [0; 16];
        for index in (0..16 / lane.bytes()).filter(|index| core.mask >> (index * lane.bytes()) & 1 != 0) {
            let place = memory.access(aligned(address(index), stored.bytes())?, stored.bytes(), !loads)?;
            if loads {
                lane.write(&mut loaded, index, stored.value(stored.read(place, 0)) as u64);
            } else {
                stored.write(place, 0, lane.read(&core.q[register], index));
            }
        }
        if loads {
            core.q[register] = loaded;
        }
        Ok(Flow::Next)
    }
}

/// Builds one stage of an interleaving load or store, such as `vld21`: stage 1 of a 2-way load. A stage moves four
/// words of the block in memory, and is never predicated.
fn interleave(line: &Line) -> BuildResult {
    let [ways, stage] = [3, 4].map(|at| usize::from(line.mnemonic.as_bytes()[at] - b'0'));
    let list = line.operands[0];
    let (inner, writes_back) = line.bracketed(1);
    line.require(list.value.count_ones() as usize == ways && inner.pattern[..] == *b"r")?;
    let address = Address::based(inner.last().number, 0, writes_back.then_some(16 * ways as u32)).for_vectors(line)?;
    let words: [usize; 4] = match (ways, stage) {
        (2, 0) => [0, 1, 6, 7],
        (2, _) => [2, 3, 4, 5],
        (_, 0) => [0, 1, 10, 11],
        (_, 1) => [2, 3, 12, 13],
        (_, 2) => [4, 5, 14, 15],
        _ => [6, 7, 8, 9],
    };
    let first = list.number;
    let element = line.element();
    let loads = is_load(line);
    let per_word = 4 / element.bytes();
    action(move |core, memory| {
        let start = aligned(address.resolve(core, memory), element.bytes())?;
        for word in words {
            let place = memory.access(start + 4 * word as u64, 4, !loads)?;
            for part in 0..per_word {
                let index = word * per_word + part;
                let register = &mut core.q[first + index % ways];
                if loads {
                    element.write(register, index / ways, element.read(place, part));
                } else {
                    element.write(place, part, element.read(register, index / ways));
                }
            }
        }
        Ok(Flow::Next)
    })
}
