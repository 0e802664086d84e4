//! The registers of an Armv8.1-M core, and conditions on its flags.

use crate::machine::Element;
pub use crate::target::arm::Condition;

pub const SP: usize = 13;
pub const LR: usize = 14;
pub const PC: usize = 15;
/// Reads as zero. It has a place of its own, so that `zr` needs no special case.
pub const ZR: usize = 16;

/// N, Z, C and V, in APSR and in FPSCR.
pub const NZCV: u32 = 0xf << 28;
pub const CARRY: u32 = 1 << 29;
/// APSR.Q and FPSCR.QC.
pub const SATURATED: u32 = 1 << 27;
/// APSR.GE, one bit a byte.
pub const GREATER_OR_EQUAL: u32 = 0xf << 16;
/// FPSCR's AHP, DN, FZ, RMode and FZ16. They are all zero at a call.
pub const FLOAT_MODES: u32 = 0x07c8_0000;
pub const LTPSIZE: u32 = 7 << 16;
/// The value of LTPSIZE that means no tail predication.
pub const NO_TAIL: u32 = 4;

pub type Vector = [u8; 16];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Core {
    pub r: [u32; 17],
    /// S and D registers are parts of these.
    pub q: [Vector; 8],
    pub apsr: u32,
    /// Without the cumulative exception flags.
    pub fpscr: u32,
    pub p0: u16,
    /// Whether the code passes floats and vectors in their own registers.
    pub hard_float: bool,
    /// The bytes that the current vector instruction works on.
    pub(super) mask: u16,
    /// How many instructions of an IT or VPT block are still to come.
    pub(super) pending: u8,
}

impl Core {
    /// Element `index` of the whole vector file: `U32` counts S registers and `U64` D registers.
    #[inline]
    pub fn part(&self, element: Element, index: usize) -> u64 {
        element.read(self.q.as_flattened(), index)
    }

    #[inline]
    pub fn set_part(&mut self, element: Element, index: usize, value: u64) {
        element.write(self.q.as_flattened_mut(), index, value);
    }

    pub fn pair(&self, low: usize, high: usize) -> u64 {
        u64::from(self.r[high]) << 32 | u64::from(self.r[low])
    }

    pub fn set_pair(&mut self, low: usize, high: usize, value: u64) {
        (self.r[low], self.r[high]) = (value as u32, (value >> 32) as u32);
    }

    pub fn carry(&self) -> bool {
        self.apsr & CARRY != 0
    }

    /// Sets N and Z from `result`, and C and V where they are given.
    pub fn set_flags(&mut self, result: u32, carry: Option<bool>, overflow: Option<bool>) {
        let carry = carry.unwrap_or(self.carry());
        let overflow = overflow.unwrap_or(self.apsr >> 28 & 1 != 0);
        let flags = result >> 31 << 3 | u32::from(result == 0) << 2 | u32::from(carry) << 1 | u32::from(overflow);
        replace_bits(&mut self.apsr, NZCV, flags << 28);
    }

    /// Clamps `value` to `element`, and sets APSR.Q if that changes it.
    pub fn saturate(&mut self, element: Element, value: i128) -> i128 {
        self.note_overflow(element, value);
        value.clamp(element.smallest(), element.largest())
    }

    pub fn note_overflow(&mut self, element: Element, value: i128) {
        if !element.holds(value) {
            self.apsr |= SATURATED;
        }
    }

    /// The base-2 logarithm of the element size of a tail-predicated loop, or [`NO_TAIL`].
    pub fn tail_size(&self) -> u32 {
        ((self.fpscr & LTPSIZE) >> 16).min(NO_TAIL)
    }

    pub fn set_tail_size(&mut self, size: u32) {
        replace_bits(&mut self.fpscr, LTPSIZE, size << 16);
    }

    /// The bytes that tail predication leaves on.
    pub fn tail_mask(&self) -> u16 {
        if self.tail_size() == NO_TAIL { u16::MAX } else { first_elements(self.r[LR], self.tail_size()) }
    }

    pub fn named_registers(&self) -> Vec<(String, String)> {
        let names = (0..SP).map(|index| format!("r{index}")).chain(["sp", "lr"].map(String::from));
        let general = names.zip(self.r).map(|(name, value)| (name, format!("{value:#010x}")));
        let vectors = self.q.iter().enumerate().map(|(index, vector)| {
            let words: Vec<_> = Element::U32.lanes(vector).map(|word| format!("{word:#010x}")).collect();
            (format!("q{index}"), format!("[{}]", words.join(", ")))
        });
        let special = [
            ("apsr", format!("{:#010x}", self.apsr)),
            ("fpscr", format!("{:#010x}", self.fpscr)),
            ("p0", format!("{:#06x}", self.p0)),
        ];
        general.chain(vectors).chain(special.map(|(name, value)| (name.to_owned(), value))).collect()
    }
}

/// The predicate for the first `count` elements of `1 << size` bytes.
pub fn first_elements(count: u32, size: u32) -> u16 {
    ((1_u32 << (count.min(16) << size).min(16)) - 1) as u16
}

pub fn replace_bits(word: &mut u32, bits: u32, value: u32) {
    *word = *word & !bits | value & bits;
}
