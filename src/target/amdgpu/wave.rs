//! The state of one wave.

use itertools::Itertools;

use super::{modes::Modes, preserved::Frame, resources::Resources};
pub use crate::machine::wave::MOST_LANES;
use crate::{
    machine::garbage,
    target::watch::{RegisterClass, Visitor},
};

/// Scalar registers that have names, numbered as instructions encode them.
pub const VCC: usize = 106;
pub const TRAP_TEMPORARIES: usize = 108;
pub const M0: usize = 124;
pub const EXEC: usize = 126;
pub const FLAT_SCRATCH: usize = 128;
pub const SCALARS: usize = 130;
/// The number of `a0` among the vector registers.
pub const ACCUMULATORS: usize = 256;

pub const VISITED_VECTORS: usize = 64;

/// A word for each lane.
pub type Row = [u32; MOST_LANES];

/// Rows that start as garbage. Most code touches few, so each is made when it is first reached.
#[derive(Clone)]
pub struct Rows {
    pub made: Vec<Row>,
    seed: u32,
    /// Keeps the garbage of one bank apart from that of another.
    first: u32,
}

impl Rows {
    fn new(seed: u32, bank: u32) -> Self {
        Self { made: Vec::with_capacity(16), seed, first: bank << 24 }
    }

    #[inline]
    pub fn at(&mut self, index: usize) -> &mut Row {
        while self.made.len() <= index {
            let first = self.first + (self.made.len() * MOST_LANES) as u32;
            self.made.push(std::array::from_fn(|lane| garbage(self.seed, first + lane as u32)));
        }
        &mut self.made[index]
    }
}

pub struct Wave {
    /// 32 or 64.
    pub lanes: usize,
    pub scalars: [u32; SCALARS],
    pub scc: bool,
    /// The `v` registers and the `a` registers.
    pub banks: [Rows; 2],
    /// Each lane's private memory, by words.
    pub scratch: Rows,
    /// The kernel's argument segment.
    pub arguments: Vec<u8>,
    pub resources: Resources,
    pub modes: Modes,
    /// The calls that have not returned yet, if they are held to the calling convention.
    pub frames: Option<Vec<Frame>>,
    /// Added to the bits of each reciprocal.
    pub skew: i32,
    /// An access far up the stack then comes from an index that no caller would give, and not from a large frame.
    pub has_made_up_arguments: bool,
}

impl Wave {
    pub fn new(lanes: usize, seed: u32) -> Self {
        let mut wave = Self {
            lanes,
            scalars: std::array::from_fn(|index| garbage(seed, index as u32)),
            scc: garbage(seed, SCALARS as u32) & 1 == 1,
            banks: [Rows::new(seed, 1), Rows::new(seed, 2)],
            scratch: Rows::new(seed, 3),
            arguments: Vec::new(),
            resources: Resources::UNLIMITED,
            modes: Modes::USUAL,
            frames: None,
            skew: 0,
            has_made_up_arguments: false,
        };
        wave.set_scalar(EXEC, 64, u64::MAX >> (MOST_LANES - lanes));
        wave
    }

    #[inline]
    pub fn vector(&mut self, register: usize) -> &mut Row {
        self.banks[register / ACCUMULATORS].at(register % ACCUMULATORS)
    }

    /// One register, or a pair if `bits` is 64.
    #[inline]
    pub fn scalar(&self, register: usize, bits: u32) -> u64 {
        let high = if bits == 64 { self.scalars[register + 1] } else { 0 };
        u64::from(high) << 32 | u64::from(self.scalars[register])
    }

    #[inline]
    pub fn set_scalar(&mut self, register: usize, bits: u32, value: u64) {
        self.scalars[register] = value as u32;
        if bits == 64 {
            self.scalars[register + 1] = (value >> 32) as u32;
        }
    }

    /// A register or pair with a bit for each lane.
    #[inline]
    pub fn mask(&self, register: usize) -> u64 {
        self.scalar(register, self.lanes as u32)
    }

    /// Later visits must find the same registers, so those that code commonly reaches are made now.
    pub fn visit(&mut self, visitor: &mut Visitor) {
        let (lanes, words) = (self.lanes, self.lanes / 32);
        for (number, value) in self.scalars[..VCC].iter_mut().enumerate() {
            visitor.number(RegisterClass::Scalar.numbered("s", number), value);
        }
        for number in 0..VISITED_VECTORS {
            visitor.numbers(RegisterClass::Vector.numbered("v", number), &mut self.vector(number)[..lanes]);
        }
        visitor.numbers(RegisterClass::Mask.named("vcc"), &mut self.scalars[VCC..][..words]);
        visitor.numbers(RegisterClass::Mask.named("exec"), &mut self.scalars[EXEC..][..words]);
        let mut scc = u8::from(self.scc);
        visitor.number(RegisterClass::Mask.named("scc"), &mut scc);
        self.scc = scc & 1 == 1;
    }

    /// A vector register shows each lane, or one value if all have it. One that was never reached shows nothing.
    pub fn listing(&self) -> Vec<(String, String)> {
        let scalars = (0..VCC).map(|index| (format!("s{index}"), format!("{:#010x}", self.scalars[index])));
        let masks = [("vcc", VCC), ("exec", EXEC)].map(|(name, at)| (name.into(), format!("{:#x}", self.mask(at))));
        let others = [("m0", self.scalars[M0]), ("scc", self.scc.into())];
        let vectors = ["v", "a"].into_iter().zip(&self.banks).flat_map(|(letter, bank)| {
            (0..ACCUMULATORS).map(move |index| {
                let fresh = |lane: usize| garbage(bank.seed, bank.first + (index * MOST_LANES + lane) as u32);
                let row = bank.made.get(index).filter(|row| (0..self.lanes).any(|lane| row[lane] != fresh(lane)));
                let text = row.map(|row| match row[..self.lanes].iter().all_equal() {
                    true => format!("{:#010x}", row[0]),
                    false => format!("[{:x}]", row[..self.lanes].iter().format(" ")),
                });
                (format!("{letter}{index}"), text.unwrap_or_else(|| "as at the start".to_owned()))
            })
        });
        scalars.chain(masks).chain(others.map(|(name, it)| (name.into(), format!("{it:#x}")))).chain(vectors).collect()
    }
}
