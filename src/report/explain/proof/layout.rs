//! The ways in which registers may hold a value of the IR.
//!
//! No target says how it keeps a type, so each plain way is tried: lanes side by side, each extended with zeros or with
//! its sign to some power of two of bits. That covers masks too. In a wave, each thread's value is one lane.

use itertools::{Itertools, iproduct};

use super::samples::Samples;
use crate::{
    program::interpreter::ComputedValue, report::explain::good_run::is_distinctive, target::watch::RegisterClass,
};

/// An instruction that runs more often in some sample is left out.
const MOST_EXECUTIONS: usize = 48;
/// The bits of one thread's lane in a wave's vector register.
const THREAD_BITS: u32 = 32;

/// The bits of a lane, with a mask of those that are open.
type Lane = (u64, u64);
const OPEN_LANE: Lane = (0, u64::MAX);

/// Some bytes, each with a mask of the bits that have a right value.
pub type Image = Vec<(u8, u8)>;

/// A lane in a register: its number, its bits, and its whole room if it is not extended as it should be.
pub type FoundLane = (usize, u64, Option<u64>);

/// One way to hold the values of one instruction.
pub struct Layout {
    pub site: u32,
    pub lane_bits: u32,
    pub is_pointer: bool,
    /// The value is a vector of single bits.
    pub is_vector_mask: bool,
    /// Each lane has the opposite of its value, as a compiler may keep a mask.
    pub is_inverted: bool,
    /// Whether each thread of a wave has a lane of a vector register. `None` without waves.
    is_per_thread: Option<bool>,
    packing: Packing,
    /// For each sample, the image of each execution.
    pub images: Vec<Vec<Image>>,
}

impl Layout {
    /// Whether registers of this class and size may have it.
    pub fn suits(&self, class: RegisterClass, size: usize) -> bool {
        self.is_per_thread.is_none_or(|is_per_thread| is_per_thread == (class == RegisterClass::Vector))
            && (class != RegisterClass::Mask || (self.lane_bits == 1 && self.parts(size) == 1))
    }

    /// How many registers of `size` bytes it fills.
    pub fn parts(&self, size: usize) -> usize {
        self.images[0][0].len().div_ceil(size)
    }

    /// What one of those registers holds after an execution.
    pub fn part(&self, sample: usize, execution: usize, size: usize, part: usize) -> &[(u8, u8)] {
        self.images[sample].get(execution).and_then(|image| image.chunks(size).nth(part)).unwrap_or_default()
    }

    /// The lanes that a register with these `bytes` has in the place of `image`, which is its `part` of the value.
    pub fn lanes_in(&self, bytes: &[u8], image: &[(u8, u8)], part: usize) -> Vec<FoundLane> {
        let Packing { bits, stride, extension } = self.packing;
        let (stride, known) = (stride as usize, image.iter().map(|(_, known)| *known).collect_vec());
        let room = |bytes: &[u8], index: usize| {
            let bit = |at: usize| bytes.get(at / 8).map_or(0, |byte| u64::from(byte >> (at % 8) & 1));
            (0..stride).map(|at| bit(index * stride + at) << at).sum::<u64>()
        };
        let lanes = (0..8 * image.len() / stride).filter(|&index| room(&known, index) != 0).map(|index| {
            let (room, known) = (room(bytes, index), room(&known, index));
            let start = if let Extension::Open(start) = extension { start } else { 0 };
            let value = room >> start & u64::MAX >> (64 - bits);
            let is_extended = (self.packing.room((value, 0)).0 ^ room) & known == 0;
            (
                part * 8 * bytes.len() / stride + index,
                value ^ u64::from(self.is_inverted),
                (!is_extended).then_some(room),
            )
        });
        lanes.collect()
    }

    /// Whether a register is unlikely to have that part by chance, in each of the first `count` samples.
    pub fn is_telling(&self, count: usize, size: usize, part: usize) -> bool {
        let parts = (0..count).map(|sample| self.part(sample, 0, size, part)).filter(|part| !part.is_empty());
        !parts.map(known_bytes).all_equal() || is_distinctive(&known_bytes(self.part(0, 0, size, part)))
    }
}

fn known_bytes(image: &[(u8, u8)]) -> Vec<u8> {
    image.iter().map(|(bits, known)| bits & known).collect()
}

pub fn holds(bytes: &[u8], image: &[(u8, u8)]) -> bool {
    bytes.iter().zip(image).all(|(byte, (bits, known))| (byte ^ bits) & known == 0)
}

pub fn put(bytes: &mut [u8], image: &[(u8, u8)]) {
    bytes.iter_mut().zip(image).for_each(|(byte, (bits, known))| *byte = (*byte & !known) | (bits & known));
}

/// What fills the bits between a lane's own and the next lane.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Extension {
    Zeros,
    Sign,
    /// Anything. The lane starts at this bit of its room.
    Open(u32),
}

/// Lanes of `bits`, each in a room of `stride` bits.
#[derive(Clone, Copy)]
struct Packing {
    bits: u32,
    stride: u32,
    extension: Extension,
}

impl Packing {
    /// What a lane's room has, and a mask of the bits that are known.
    fn room(self, (value, open): Lane) -> (u64, u64) {
        let (own, room) = (u64::MAX >> (64 - self.bits), u64::MAX >> (64 - self.stride));
        let (value, known) = match self.extension {
            _ if open & own == own => (0, 0),
            Extension::Sign if value >> (self.bits - 1) & 1 == 1 => (value | !own, !open),
            Extension::Zeros | Extension::Sign => (value & own, !open),
            Extension::Open(start) => (value << start, (own & !open) << start),
        };
        (value & room, known & room)
    }

    fn image(self, lanes: &[Lane]) -> Image {
        let stride = self.stride as usize;
        let mut image = vec![(0, 0); (lanes.len() * stride).div_ceil(8)];
        for (index, &lane) in lanes.iter().enumerate() {
            let ((value, known), first) = (self.room(lane), index * stride);
            let [value, known] = [value, known].map(|number| (number << (first % 8)).to_le_bytes());
            for (byte, (value, known)) in image[first / 8..].iter_mut().zip(value.into_iter().zip(known)) {
                *byte = (byte.0 | value, byte.1 | known);
            }
        }
        image
    }
}

/// The values that the threads have at one execution of an instruction. A thread that does not get there has none.
type Execution<'a> = Vec<Option<&'a ComputedValue>>;

fn executions<'a>(values: &[&'a ComputedValue], threads: usize) -> Vec<Execution<'a>> {
    let (mut counts, mut executions) = (vec![0; threads], Vec::new());
    for &value in values.iter().filter(|value| value.item < threads) {
        executions.resize(executions.len().max(counts[value.item] + 1), vec![None; threads]);
        executions[counts[value.item]][value.item] = Some(value);
        counts[value.item] += 1;
    }
    executions
}

/// The lanes of a value that all threads agree on. If they do not, it has none.
fn shared_lanes(execution: &Execution) -> Option<Vec<Lane>> {
    execution.iter().flatten().map(|value| &value.lanes).all_equal_value().ok().cloned()
}

/// Cuts each thread's value into `words` pieces of `bits`, and gives the first piece of every thread, then the second.
fn lanes_by_thread(execution: &Execution, bits: u32, words: usize) -> Vec<Lane> {
    let piece = |value: &ComputedValue, word: usize| {
        let (first, count) = (word * THREAD_BITS as usize, (bits / value.lane_bits).max(1) as usize);
        let (lane, shift) = (first / value.lane_bits as usize, first % value.lane_bits as usize);
        let mut lanes = value.lanes[lane..].iter().chain(std::iter::repeat(&OPEN_LANE)).take(count).zip(0..);
        let own = u64::MAX >> (64 - value.lane_bits.min(bits));
        lanes.by_ref().fold((0, 0), |all, (&(value_bits, open), index)| {
            let placed = |number: u64| (number >> shift & own) << (index * value.lane_bits);
            (all.0 | placed(value_bits), all.1 | placed(open))
        })
    };
    let pieces = iproduct!(0..words, execution);
    pieces.map(|(word, value)| value.map_or(OPEN_LANE, |value| piece(value, word))).collect()
}

/// The layouts of each instruction that runs in the first sample. `threads` is the size of a wave, if there are waves.
pub fn layouts(samples: &Samples, threads: Option<usize>) -> Vec<Layout> {
    let by_site = samples.all.iter().map(|sample| sample.values.iter().into_group_map_by(|it| it.site)).collect_vec();
    let mut layouts = Vec::new();
    for first in samples.all[0].values.iter().unique_by(|value| value.site) {
        let of_site = by_site.iter().map(|values| values.get(&first.site).map_or(&[][..], Vec::as_slice));
        let runs = of_site.map(|values| executions(values, threads.unwrap_or(1))).collect_vec();
        if !runs[0].is_empty() && runs.iter().all(|executions| executions.len() <= MOST_EXECUTIONS) {
            add_layouts(&mut layouts, first, &runs, threads.is_some());
        }
    }
    layouts
}

/// Adds the layouts of the instruction that gave `first`. `runs` has its executions in each sample.
fn add_layouts(layouts: &mut Vec<Layout>, first: &ComputedValue, runs: &[Vec<Execution>], has_waves: bool) {
    let ComputedValue { site, lane_bits, is_pointer, .. } = *first;
    let is_scalar = first.lanes.len() == 1;
    let is_vector_mask = lane_bits == 1 && !is_scalar;
    let mut add = |lanes: &dyn Fn(&Execution) -> Option<Vec<Lane>>, bits: u32, strides: &[u32], is_per_thread: bool| {
        let lanes = runs.iter().map(|executions| executions.iter().map(lanes).collect::<Option<Vec<_>>>());
        let Some(lanes) = lanes.collect::<Option<Vec<_>>>() else { return };
        for &stride in strides {
            let mut extensions = vec![Extension::Zeros];
            extensions.extend((stride > bits).then_some(Extension::Sign));
            if is_per_thread && (8..=16).contains(&bits) {
                extensions.extend([Extension::Open(0), Extension::Open(16)]);
            }
            for (extension, is_inverted) in iproduct!(extensions, [false, true]).filter(|it| !it.1 || lane_bits == 1) {
                let packing = Packing { bits, stride, extension };
                let image = |lanes: &Vec<Lane>| {
                    let lanes = lanes.iter().map(|&(value, open)| (value ^ u64::from(is_inverted), open));
                    packing.image(&lanes.collect_vec())
                };
                let images = lanes.iter().map(|executions| executions.iter().map(image).collect()).collect();
                let is_per_thread = has_waves.then_some(is_per_thread);
                layouts.push(Layout {
                    site,
                    lane_bits,
                    is_pointer,
                    is_vector_mask,
                    is_inverted,
                    is_per_thread,
                    packing,
                    images,
                });
            }
        }
    };
    let least = if is_vector_mask { 1 } else { lane_bits.max(8) };
    let most = if has_waves { lane_bits.max(THREAD_BITS) } else { 64 };
    let strides = [1, 2, 4, 8, 16, 32, 64].into_iter().filter(|stride| (least..=most).contains(stride));
    add(&shared_lanes, lane_bits, &strides.collect_vec(), false);
    let total = lane_bits * first.lanes.len() as u32;
    if has_waves && (is_scalar || lane_bits.is_power_of_two()) {
        let (bits, words) = (total.min(THREAD_BITS), total.div_ceil(THREAD_BITS) as usize);
        let lanes = |execution: &Execution| Some(lanes_by_thread(execution, bits, words));
        add(&lanes, bits, &[THREAD_BITS], true);
        if total == 1 {
            add(&lanes, 1, &[1], false);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lane_fills_its_room_and_an_open_one_leaves_it() {
        let image = |lanes: &[Lane], bits, stride, extension| Packing { bits, stride, extension }.image(lanes);
        let mask = [(1, 0), (0, 0), OPEN_LANE, (1, 0)];
        assert_eq!(image(&mask, 1, 4, Extension::Sign), [(0x0f, 0xff), (0xf0, 0xf0)]);
        assert_eq!(image(&mask, 1, 2, Extension::Zeros), [(0x41, 0xcf)]);
        let mut bytes = [1, 2, 3, 4];
        put(&mut bytes, &image(&[(0x8877, 0)], 16, 32, Extension::Open(16)));
        assert_eq!(bytes, [1, 2, 0x77, 0x88]);
    }

    #[test]
    fn a_wide_value_of_a_wave_takes_a_register_for_each_word() {
        let lanes = vec![(0x1111, 0), (0x2222, 0), (0x3333, 0)];
        let value = ComputedValue { site: 0, item: 1, lane_bits: 16, is_pointer: false, lanes };
        let expected = [OPEN_LANE, (0x2222_1111, 0), OPEN_LANE, (0x3333, 0xffff_0000)];
        assert_eq!(lanes_by_thread(&vec![None, Some(&value)], 32, 2), expected);
    }
}
