//! The registers, and what a packet has computed but not yet committed.
//!
//! Every register has a slot: a number below 128, so that a set of registers is one `u128`.

use crate::{
    machine::{Element, Trap},
    target::{
        traits::Flow,
        watch::{RegisterClass, Visitor},
    },
};

pub const VECTOR_BYTES: usize = 128;
pub type Vector = [u8; VECTOR_BYTES];

pub const SP: usize = 29;
pub const FP: usize = 30;
pub const LR: usize = 31;
/// The slots of c0, p0, v0 and q0.
pub const CONTROL: usize = 32;
pub const PREDICATES: usize = 64;
pub const VECTORS: usize = 68;
pub const MASKS: usize = 100;
pub const SLOTS: usize = 104;

/// `sa0`; `lc0`, `sa1` and `lc1` follow.
pub const LOOP_START: usize = CONTROL;
/// `p3:0`, which has no storage of its own.
pub const ALL_PREDICATES: usize = CONTROL + 4;
pub const MODIFIER: usize = CONTROL + 6;
pub const USR: usize = CONTROL + 8;
pub const PC: usize = CONTROL + 9;
/// The sticky bit of `usr` that scalar saturation sets.
pub const OVERFLOW: u32 = 1;

pub const CONTROL_NAMES: [&str; 20] = [
    "sa0",
    "lc0",
    "sa1",
    "lc1",
    "c4",
    "c5",
    "m0",
    "m1",
    "usr",
    "pc",
    "ugp",
    "gp",
    "cs0",
    "cs1",
    "upcyclelo",
    "upcyclehi",
    "framelimit",
    "framekey",
    "pktcountlo",
    "pktcounthi",
];
/// The control registers that user code can change.
pub const WRITABLE_CONTROL: [usize; 13] = [0, 1, 2, 3, 6, 7, 8, 10, 11, 12, 13, 16, 17];

/// Four instructions, each of which may be written as two statements.
pub const MOST_STATEMENTS: usize = 8;

#[derive(Clone)]
pub struct Registers {
    pub words: [u32; VECTORS],
    /// A Q register has 0 or 0xff for each of its bits.
    pub vectors: [Vector; SLOTS - VECTORS],
}

/// A store that waits for the packet's loads.
pub struct Store {
    pub statement: usize,
    pub address: u32,
    pub data: Stored,
}

pub enum Stored {
    Scalar {
        size: usize,
        value: u64,
    },
    /// With a mask, only the bytes at which it is on.
    Vector(Box<(Vector, Option<Vector>)>),
}

pub struct Core {
    pub now: Registers,
    /// The results of the current packet, in the slots that it has written.
    pub(super) next: Registers,
    pub(super) written: u128,
    pub(super) written_by: [u128; MOST_STATEMENTS],
    /// The position in its packet of the statement that is running.
    pub(super) statement: usize,
    pub(super) stores: Vec<Store>,
    /// The registers that hold what a `.tmp` load gave, each with its own value.
    lent: Vec<(usize, Vector)>,
    /// The packet's branch and its trap, each with the statement that it comes from.
    pub(super) branch: Option<(usize, Flow)>,
    pub(super) trap: Option<(usize, Trap)>,
    /// Of the garbage that a vector load finds around a buffer.
    pub(super) seed: u32,
}

pub fn slot_name(slot: usize) -> String {
    match slot {
        ..CONTROL => format!("r{slot}"),
        CONTROL..PREDICATES => {
            CONTROL_NAMES.get(slot - CONTROL).map_or(format!("c{}", slot - CONTROL), |&name| name.to_owned())
        }
        PREDICATES..VECTORS => format!("p{}", slot - PREDICATES),
        VECTORS..MASKS => format!("v{}", slot - VECTORS),
        _ => format!("q{}", slot - MASKS),
    }
}

/// The slots of the registers that code can change.
pub fn writable_slots() -> impl Iterator<Item = usize> {
    (0..CONTROL).chain(WRITABLE_CONTROL.map(|number| CONTROL + number)).chain(PREDICATES..SLOTS)
}

/// The bits of a Q register.
fn packed(mask: &Vector) -> [u8; VECTOR_BYTES / 8] {
    let mut bytes = [0; _];
    for (byte, eight) in bytes.iter_mut().zip(mask.as_chunks().0) {
        // Each byte keeps the bit of its own number, and the product sums them in its top byte.
        *byte = ((u64::from_le_bytes(*eight) & 0x8040_2010_0804_0201).wrapping_mul(0x0101_0101_0101_0101) >> 56) as u8;
    }
    bytes
}

impl Registers {
    const ZERO: Self = Self { words: [0; VECTORS], vectors: [[0; VECTOR_BYTES]; SLOTS - VECTORS] };

    pub fn pair(&self, low: usize) -> u64 {
        u64::from(self.words[low + 1]) << 32 | u64::from(self.words[low])
    }

    pub fn set_pair(&mut self, low: usize, value: u64) {
        (self.words[low], self.words[low + 1]) = (value as u32, (value >> 32) as u32);
    }

    /// Makes predicates and Q registers, which were filled with any bits, hold what such registers can.
    pub fn narrow_predicates(&mut self) {
        self.words[PREDICATES..].iter_mut().for_each(|predicate| *predicate &= 0xff);
        self.vectors[MASKS - VECTORS..].as_flattened_mut().iter_mut().for_each(|byte| *byte = 0xff * (*byte & 1));
    }

    pub fn visit(&mut self, visitor: &mut Visitor) {
        for slot in (0..SP).chain([FP, LR]) {
            visitor.number(RegisterClass::Scalar.numbered("r", slot), &mut self.words[slot]);
        }
        for slot in LOOP_START..LOOP_START + 4 {
            visitor.number(RegisterClass::Scalar.named(CONTROL_NAMES[slot - CONTROL]), &mut self.words[slot]);
        }
        for (number, predicate) in self.words[PREDICATES..].iter_mut().enumerate() {
            let mut byte = [*predicate as u8];
            visitor.bytes(RegisterClass::Mask.numbered("p", number), &mut byte);
            *predicate = byte[0].into();
        }
        let (vectors, masks) = self.vectors.split_at_mut(MASKS - VECTORS);
        for (number, vector) in vectors.iter_mut().enumerate() {
            visitor.bytes(RegisterClass::Vector.numbered("v", number), vector);
        }
        for (number, mask) in masks.iter_mut().enumerate() {
            let before = packed(mask);
            let mut bytes = before;
            visitor.bytes(RegisterClass::Mask.numbered("q", number), &mut bytes);
            if bytes != before {
                *mask = std::array::from_fn(|bit| 0xff * (bytes[bit / 8] >> (bit % 8) & 1));
            }
        }
    }

    pub fn named(&self) -> Vec<(String, String)> {
        let value = |slot: usize| match slot {
            ..PREDICATES => format!("{:#010x}", self.words[slot]),
            PREDICATES..VECTORS => format!("{:#04x}", self.words[slot]),
            VECTORS..MASKS => {
                let words = Element::U32.lanes(&self.vectors[slot - VECTORS]).map(|word| format!("{word:#010x}"));
                format!("[{}]", words.collect::<Vec<_>>().join(", "))
            }
            _ => format!("{:#034x}", u128::from_le_bytes(packed(&self.vectors[slot - VECTORS]))),
        };
        writable_slots().map(|slot| (slot_name(slot), value(slot))).collect()
    }
}

impl Core {
    pub fn new(seed: u32) -> Self {
        Self {
            now: Registers::ZERO,
            next: Registers::ZERO,
            written: 0,
            written_by: [0; MOST_STATEMENTS],
            statement: 0,
            stores: Vec::new(),
            lent: Vec::new(),
            branch: None,
            trap: None,
            seed,
        }
    }

    #[inline]
    fn file(&self, slot: usize, is_new: bool) -> &Registers {
        if is_new && self.written >> slot & 1 != 0 { &self.next } else { &self.now }
    }

    #[inline]
    pub(super) fn word(&self, slot: usize, is_new: bool) -> u32 {
        if slot == ALL_PREDICATES {
            return self.now.words[PREDICATES..].iter().rfold(0, |all, predicate| all << 8 | predicate);
        }
        self.file(slot, is_new).words[slot]
    }

    #[inline]
    pub(super) fn vector(&self, slot: usize, is_new: bool) -> &Vector {
        &self.file(slot, is_new).vectors[slot - VECTORS]
    }

    /// Notes a write, and says whether the packet has made one before.
    #[inline]
    fn claim(&mut self, slot: usize) -> bool {
        let is_second = self.written >> slot & 1 != 0;
        self.written |= 1 << slot;
        self.written_by[self.statement] |= 1 << slot;
        is_second
    }

    fn refuse_second_write(&mut self) {
        self.trap.get_or_insert((self.statement, second_write()));
    }

    #[inline]
    pub(super) fn write_word(&mut self, slot: usize, value: u32) {
        match slot {
            ALL_PREDICATES => (0..4).for_each(|number| self.write_word(PREDICATES + number, value >> (8 * number))),
            // Several results for one predicate are ANDed.
            PREDICATES.. => {
                let earlier = if self.claim(slot) { self.next.words[slot] } else { 0xff };
                self.next.words[slot] = earlier & value;
            }
            _ => {
                if self.claim(slot) {
                    self.refuse_second_write();
                }
                self.next.words[slot] = value;
            }
        }
    }

    pub(super) fn write_vector(&mut self, slot: usize, bytes: &[u8]) {
        if self.claim(slot) {
            self.refuse_second_write();
        }
        self.next.vectors[slot - VECTORS].copy_from_slice(bytes);
    }

    /// Lets the rest of the packet read `vector` in place of a register.
    pub(super) fn lend_vector(&mut self, slot: usize, vector: Vector) {
        self.lent.push((slot, std::mem::replace(&mut self.now.vectors[slot - VECTORS], vector)));
    }

    #[inline]
    pub(super) fn take_back_lent(&mut self) {
        while let Some((slot, own)) = self.lent.pop() {
            self.now.vectors[slot - VECTORS] = own;
        }
    }

    pub(super) fn note_overflow(&mut self) {
        self.next.words[USR] = self.word(USR, true) | OVERFLOW;
        self.claim(USR);
    }

    /// Of two branches that are taken, the one that is written first wins.
    pub(super) fn take_branch(&mut self, flow: Flow) {
        if self.branch.is_none_or(|(statement, _)| statement > self.statement) {
            self.branch = Some((self.statement, flow));
        }
    }

    #[inline]
    pub(super) fn commit(&mut self, statement: usize) -> Result<(), Trap> {
        if let Some((_, trap)) = self.trap.take_if(|(culprit, _)| *culprit == statement) {
            return Err(trap);
        }
        let mut slots = std::mem::take(&mut self.written_by[statement]);
        while slots != 0 {
            match slots.trailing_zeros() as usize {
                slot @ ..VECTORS => self.now.words[slot] = self.next.words[slot],
                slot => self.now.vectors[slot - VECTORS] = self.next.vectors[slot - VECTORS],
            }
            slots &= slots - 1;
        }
        Ok(())
    }
}

pub fn second_write() -> Trap {
    Trap::invalid_group("a packet writes one register twice")
}
