//! Decisions read from bytes.
//!
//! Each part of a case reads a chunk of fixed size, so a changed byte alters one part and shifts no other. A chunk that
//! has run out answers zero, which always stands for the plainest choice.

use arbitrary::Unstructured;

use crate::support::hash::mix;

/// The bytes for one part of a case, such as its loop control or one move.
pub(super) const CHUNK: usize = 40;

/// The source of a case's random decisions.
pub struct ChoiceBytes<'a> {
    chunks: std::slice::Chunks<'a, u8>,
    chunk: Unstructured<'a>,
}

impl<'a> ChoiceBytes<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { chunks: bytes.chunks(CHUNK), chunk: Unstructured::new(&[]) }
    }

    /// Goes on to the next chunk, whatever is left of this one.
    pub fn next_part(&mut self) {
        self.chunk = Unstructured::new(self.chunks.next().unwrap_or_default());
    }

    /// A number below `bound`, or zero if `bound` is zero.
    pub fn below(&mut self, bound: usize) -> usize {
        self.chunk.choose_index(bound).unwrap_or(0)
    }

    /// True in `percent` of cases. Unless that is 100, a byte of zero gives false.
    pub fn chance(&mut self, percent: u32) -> bool {
        (255 - self.below(256) as u32) * 100 < percent * 256
    }

    pub fn pick<T: Clone>(&mut self, options: &[T]) -> Option<T> {
        options.get(self.below(options.len())).cloned()
    }

    pub fn one_of<T: Copy, const N: usize>(&mut self, options: [T; N]) -> T {
        options[self.below(N)]
    }

    pub fn among<T>(&mut self, mut options: impl Iterator<Item = T> + Clone) -> Option<T> {
        options.nth(self.below(options.clone().count()))
    }

    /// The position of an option, each as likely as its weight says.
    pub fn weighted(&mut self, weights: &[usize]) -> usize {
        let mut rest = self.below(256) * weights.iter().sum::<usize>() / 256;
        for (position, &weight) in weights.iter().enumerate() {
            if rest < weight {
                return position;
            }
            rest -= weight;
        }
        0
    }

    /// One of `options`, each as likely as the weight beside it says.
    pub fn by_weight<T: Copy, const N: usize>(&mut self, options: [(T, usize); N]) -> T {
        options[self.weighted(&options.map(|(_, weight)| weight))].0
    }

    /// 64 scrambled bits, from three bytes.
    pub fn bits(&mut self) -> u64 {
        mix(self.below(1 << 24) as u64, 0)
    }
}
