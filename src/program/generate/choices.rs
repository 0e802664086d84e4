//! Decisions read from bytes.
//!
//! Each part of a case reads a chunk of fixed size, so a changed byte alters one part and shifts no other. A chunk that
//! has run out answers zero, which always stands for the plainest choice.

use arbitrary::Unstructured;

use crate::support::hash::mix;

pub(super) const CHUNK: usize = 40;

pub struct ChoiceBytes<'a> {
    chunks: std::slice::Chunks<'a, u8>,
    chunk: Unstructured<'a>,
}

impl<'a> ChoiceBytes<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { chunks: bytes.chunks(CHUNK), chunk: Unstructured::new(&[]) }
    }

    pub fn next_part(&mut self) {
        self.chunk = Unstructured::new(self.chunks.next().unwrap_or_default());
    }

    /// Zero when `bound` is.
    pub fn below(&mut self, bound: usize) -> usize {
        self.chunk.choose_index(bound).unwrap_or(0)
    }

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
        weights.iter().position(|&weight| rest.checked_sub(weight).map(|left| rest = left).is_none()).unwrap_or(0)
    }

    /// 64 scrambled bits, from three bytes.
    pub fn bits(&mut self) -> u64 {
        mix(self.below(1 << 24) as u64, 0)
    }
}
