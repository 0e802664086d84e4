//! The registers of an Armv8.1-M core, and conditions on its flags.

use crate::machine::Element;
pub use crate::target::arm::Condition;

pub const SP: usize = 13;
pub const LR: usize = 14;
pub const PC: usize = 15;
/// The index of the zero register. It has an entry in `Core::r` that stays zero, so reading it needs no special case.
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
/// FPSCR.LTPSIZE, the element size of the tail-predicated loop that is running.
pub const LTPSIZE: u32 = 7 << 16;
/// The value of LTPSIZE that means no tail predication.
pub const NO_TAIL: u32 = 4;

pub type Vector = [u8; 16];

/// The state of the processor.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Core {
    /// r0 to r12, and then the entries [`SP`], [`LR`], [`PC`] and [`ZR`].
    pub r: [u32; 17],
    /// The vector registers. The S and D registers are parts of them.
    pub q: [Vector; 8],
    pub apsr: u32,
    /// FPSCR, without the cumulative exception flags, which are not modelled.
    pub fpscr: u32,
    /// VPR.P0, the predicate, with one bit for each byte of a vector.
    pub p0: u16,
    /// Whether the code passes floats and vectors in their own registers.
    pub hard_float: bool,
    /// The active bytes of the current vector instruction, after both tail predication and VPT predication.
    pub(super) mask: u16,
    /// How many instructions of an IT or VPT block are still to come.
    pub(super) block_remaining: u8,
}

impl Core {
    /// Reads element `index` of the whole vector register file. With `U32` that is an S register, and with `U64` a D
    /// register.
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

    /// Sets APSR.Q if `value` does not fit in `element`.
    pub fn note_overflow(&mut self, element: Element, value: i128) {
        if !element.holds(value) {
            self.apsr |= SATURATED;
        }
    }

    /// The base-2 logarithm of the element size of a tail-predicated loop, or [`NO_TAIL`].
    pub fn ltpsize(&self) -> u32 {
        ((self.fpscr & LTPSIZE) >> 16).min(NO_TAIL)
    }

    pub fn set_ltpsize(&mut self, size: u32) {
        replace_bits(&mut self.fpscr, LTPSIZE, size << 16);
    }

    /// The bytes that tail predication leaves active. In such a loop, lr counts the elements that remain.
    pub fn tail_mask(&self) -> u16 {
        if self.ltpsize() == NO_TAIL { u16::MAX } else { first_elements(self.r[LR], self.ltpsize()) }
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

/// Sets the `bits` of `word` to those of `value`.
pub fn replace_bits(word: &mut u32, bits: u32, value: u32) {
    *word = *word & !bits | value & bits;
}
