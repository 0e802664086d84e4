//! Memory in which every address holds something, for a routine whose pointers nobody has described.

use rustc_hash::FxHashMap;

/// The first value of the byte at an address, given the one that the module has for it, if any.
pub type InitialByte = Box<dyn Fn(u64, Option<u8>) -> u8>;

pub struct Open {
    contents: InitialByte,
    written: FxHashMap<u64, u8>,
    /// The bytes of the latest access, and their address if they may have been changed.
    window: Vec<u8>,
    changed_at: Option<u64>,
}

impl Open {
    /// A larger access is out of bounds.
    pub const MOST_BYTES: usize = 1 << 12;

    pub fn new(contents: InitialByte) -> Self {
        Self { contents, written: FxHashMap::default(), window: Vec::new(), changed_at: None }
    }

    /// `own` gives the module's byte at an address.
    pub fn access(&mut self, address: u64, size: usize, write: bool, own: impl Fn(u64) -> Option<u8>) -> &mut [u8] {
        let addresses = |start: u64| (0..).map(move |offset| start.wrapping_add(offset));
        if let Some(start) = std::mem::replace(&mut self.changed_at, write.then_some(address)) {
            self.written.extend(addresses(start).zip(self.window.iter().copied()));
        }
        let byte = |at| self.written.get(&at).copied().unwrap_or_else(|| (self.contents)(at, own(at)));
        self.window.clear();
        self.window.extend(addresses(address).take(size).map(byte));
        &mut self.window
    }
}
