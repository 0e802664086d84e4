//! What the targets' harnesses share in writing their table of calls, and in reading its results.

use itertools::Itertools;

use crate::machine::{Buffer, Invocation, Layout, Trap};

/// An address and a size, with the bytes to put there if there are any.
pub type TableSpan<'a> = (u64, usize, &'a [u8]);

/// Assembly that gives each name its value.
pub fn constants(values: &[(&str, u64)]) -> String {
    values.iter().map(|(name, value)| format!(".set {name}, {value:#x}\n")).collect()
}

/// The whole pages that `size` bytes at `start` lie in.
pub fn pages(start: u64, size: usize, page: u64) -> TableSpan<'static> {
    let first = start / page * page;
    (first, (start + size as u64 - first).next_multiple_of(page) as usize, &[])
}

/// Appends a count of eight bytes, and then each span: two words of `word` bytes, and its bytes up to a multiple of eight.
pub fn push_list<'a>(record: &mut Vec<u8>, word: usize, spans: impl Iterator<Item = TableSpan<'a>>) {
    let spans = spans.collect_vec();
    record.extend((spans.len() as u64).to_le_bytes());
    for (address, size, bytes) in spans {
        record
            .extend([address, size as u64].into_iter().flat_map(|number| number.to_le_bytes().into_iter().take(word)));
        record.extend(bytes);
        record.resize(record.len().next_multiple_of(8), 0);
    }
}

/// The buffers after a call. `take` gives the next one's bytes for its size, or `None` if they are not all there.
pub fn buffers<'a>(invocation: &Invocation, mut take: impl FnMut(usize) -> Option<&'a [u8]>) -> Option<Vec<Buffer>> {
    let after = |buffer: &Buffer| Some(Buffer { element: buffer.element, bytes: take(buffer.bytes.len())?.to_vec() });
    invocation.buffers.iter().map(after).collect()
}

/// The trap for a fault at `address`. An emulator reports only the address of a stray access.
pub fn out_of_bounds(layout: &Layout, invocation: &Invocation, address: u64) -> Trap {
    let index = layout.buffer_near(address);
    let near = layout.pointer(invocation, index, 0).ok().map(|start| (index, address.wrapping_sub(start) as i64));
    Trap::OutOfBounds { address, size: 1, write: false, near }
}
