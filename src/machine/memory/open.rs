//! Open memory, in which every address holds something. It lets a routine run when nobody has described its pointers.

use rustc_hash::FxHashMap;

/// Gives the first value of the byte at an address. Its second argument is the module's own byte there, if it has one.
pub type InitialByte = Box<dyn Fn(u64, Option<u8>) -> u8>;

pub struct Open {
    contents: InitialByte,
    written: FxHashMap<u64, u8>,
    /// The bytes of the latest access, which the caller got to read or change.
    window: Vec<u8>,
    /// The address of `window` if that access was a write. The next access moves its bytes to `written`.
    changed_at: Option<u64>,
}

impl Open {
    /// The size of the largest access that open memory serves.
    pub const MOST_BYTES: usize = 1 << 12;

    pub fn new(contents: InitialByte) -> Self {
        Self { contents, written: FxHashMap::default(), window: Vec::new(), changed_at: None }
    }

    /// Returns the bytes at `address`. `own` gives the module's own byte at an address, if it has one.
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
