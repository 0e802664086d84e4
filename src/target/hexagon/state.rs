//! The registers, and the results that a packet has computed but not yet committed.
//!
//! Every register has an id below 128, so that a set of registers is one `u128`. The ids run through r0 to r31, c0 to
//! c31, p0 to p3, v0 to v31 and q0 to q3, in that order.

use crate::{
    machine::{Element, Trap},
    target::{
        traits::Flow,
        watch::{RegisterClass, Visitor},
    },
};

/// The usual length of a vector, which is also the longest.
pub const VECTOR_BYTES: usize = 128;
/// The storage of a vector register. Its bytes from [`Registers::vector_bytes`] on mean nothing.
pub type Vector = [u8; VECTOR_BYTES];

pub const SP: usize = 29;
pub const FP: usize = 30;
pub const LR: usize = 31;
/// The id of c0, the first control register.
pub const CONTROL: usize = 32;
/// The id of p0.
pub const PREDICATES: usize = 64;
/// The id of v0.
pub const VECTORS: usize = 68;
/// The id of q0.
pub const VECTOR_PREDICATES: usize = 100;
pub const REGISTER_COUNT: usize = 104;

/// The id of `sa0`, the start address of hardware loop 0. Its count `lc0` follows, and then `sa1` and `lc1`.
pub const LOOP_START: usize = CONTROL;
/// The id of `p3:0`, which is a view of the four predicates and has no storage of its own.
pub const ALL_PREDICATES: usize = CONTROL + 4;
/// The id of `m0`. `m1` follows.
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
/// The numbers of the control registers that user code can change.
pub const WRITABLE_CONTROL: [usize; 13] = [0, 1, 2, 3, 6, 7, 8, 10, 11, 12, 13, 16, 17];

/// The most statements in a packet. It has four instructions, each of which may be written as two statements.
pub const MOST_STATEMENTS: usize = 8;

/// The values of all registers.
#[derive(Clone)]
pub struct Registers {
    /// The general, control and predicate registers, by id.
    pub words: [u32; VECTORS],
    /// The V and then the Q registers. A Q register is kept as a byte, 0 or 0xff, for each of its bits.
    pub vectors: [Vector; REGISTER_COUNT - VECTORS],
    /// The length of a vector: 64 or 128.
    pub vector_bytes: usize,
}

/// A store that is put off until the packet's loads have run.
pub struct Store {
    pub statement: usize,
    pub address: u32,
    pub data: Stored,
}

/// The data of a [`Store`].
pub enum Stored {
    Scalar {
        size: usize,
        value: u64,
    },
    /// A number to add to what is in memory.
    Sum {
        size: usize,
        value: u64,
    },
    Vector(MaskedVector),
    /// What the packet's gather has read.
    Gathered,
}

/// A vector and, for a predicated store, the Q register that selects which bytes are written.
pub type MaskedVector = Box<(Vector, Option<Vector>)>;

/// The state of the processor: its registers, and the pending effects of the packet that is running.
pub struct Core {
    /// The committed registers, which an operand reads unless it is `.new`.
    pub now: Registers,
    /// The results of the current packet. Only the registers in `written` are valid.
    pub(super) next: Registers,
    /// The set of registers that the current packet has written.
    pub(super) written: u128,
    /// The registers that each statement of the packet has written but not yet committed.
    pub(super) written_by: [u128; MOST_STATEMENTS],
    /// The position in its packet of the statement that is running.
    pub(super) statement: usize,
    pub(super) stores: Vec<Store>,
    /// The result of a gather, until its packet stores it.
    pub(super) gathered: Option<MaskedVector>,
    /// After `sp1loop0` to `sp3loop0`, the iterations that must still end before `p3` is set. Hardware keeps this count
    /// in `usr`, but here code cannot see it.
    pub(super) prologue: u8,
    /// The registers that hold the result of a `.tmp` load, each with the value to restore after the packet.
    temporaries: Vec<(usize, Vector)>,
    /// The branch that the packet takes, with the position of the statement that it comes from.
    pub(super) branch: Option<(usize, Flow)>,
    /// The trap that the packet raises, with the position of the statement that it comes from.
    pub(super) trap: Option<(usize, Trap)>,
    /// The seed of the garbage that a vector load finds around a buffer.
    pub(super) seed: u32,
}

pub fn register_name(id: usize) -> String {
    match id {
        ..CONTROL => format!("r{id}"),
        CONTROL..PREDICATES => {
            CONTROL_NAMES.get(id - CONTROL).map_or(format!("c{}", id - CONTROL), |&name| name.to_owned())
        }
        PREDICATES..VECTORS => format!("p{}", id - PREDICATES),
        VECTORS..VECTOR_PREDICATES => format!("v{}", id - VECTORS),
        _ => format!("q{}", id - VECTOR_PREDICATES),
    }
}

/// The ids of the registers that code can change.
pub fn writable_ids() -> impl Iterator<Item = usize> {
    (0..CONTROL).chain(WRITABLE_CONTROL.map(|number| CONTROL + number)).chain(PREDICATES..REGISTER_COUNT)
}

/// Packs a Q register, which is kept as a byte for each bit, into bits.
fn packed(mask: &Vector) -> [u8; VECTOR_BYTES / 8] {
    let mut bytes = [0; _];
    for (byte, eight) in bytes.iter_mut().zip(mask.as_chunks().0) {
        // The mask keeps bit `n` of byte `n`, and the product sums the eight bytes in its top byte.
        let bits = u64::from_le_bytes(*eight) & 0x8040_2010_0804_0201;
        *byte = (bits.wrapping_mul(0x0101_0101_0101_0101) >> 56) as u8;
    }
    bytes
}

impl Registers {
    fn zeroed(vector_bytes: usize) -> Self {
        Self { words: [0; VECTORS], vectors: [[0; VECTOR_BYTES]; REGISTER_COUNT - VECTORS], vector_bytes }
    }

    pub fn pair(&self, low: usize) -> u64 {
        u64::from(self.words[low + 1]) << 32 | u64::from(self.words[low])
    }

    pub fn set_pair(&mut self, low: usize, value: u64) {
        self.words[low] = value as u32;
        self.words[low + 1] = (value >> 32) as u32;
    }

    /// Makes the predicates valid after they were filled with arbitrary bits: a P register keeps eight bits, and each
    /// byte of a Q register becomes 0 or 0xff.
    pub fn narrow_predicates(&mut self) {
        self.words[PREDICATES..].iter_mut().for_each(|predicate| *predicate &= 0xff);
        self.vectors[VECTOR_PREDICATES - VECTORS..]
            .as_flattened_mut()
            .iter_mut()
            .for_each(|byte| *byte = 0xff * (*byte & 1));
    }

    /// Lets `visitor` read and change the registers that hold a program's values.
    pub fn visit(&mut self, visitor: &mut Visitor) {
        for id in (0..SP).chain([FP, LR]) {
            visitor.number(RegisterClass::Scalar.numbered("r", id), &mut self.words[id]);
        }
        for id in LOOP_START..LOOP_START + 4 {
            visitor.number(RegisterClass::Scalar.named(CONTROL_NAMES[id - CONTROL]), &mut self.words[id]);
        }
        for (number, predicate) in self.words[PREDICATES..].iter_mut().enumerate() {
            let mut byte = [*predicate as u8];
            visitor.bytes(RegisterClass::Mask.numbered("p", number), &mut byte);
            *predicate = byte[0].into();
        }
        let (vectors, masks) = self.vectors.split_at_mut(VECTOR_PREDICATES - VECTORS);
        for (number, vector) in vectors.iter_mut().enumerate() {
            visitor.bytes(RegisterClass::Vector.numbered("v", number), &mut vector[..self.vector_bytes]);
        }
        for (number, mask) in masks.iter_mut().enumerate() {
            let before = packed(mask);
            let mut bytes = before;
            visitor.bytes(RegisterClass::Mask.numbered("q", number), &mut bytes[..self.vector_bytes / 8]);
            if bytes != before {
                *mask = std::array::from_fn(|bit| 0xff * (bytes[bit / 8] >> (bit % 8) & 1));
            }
        }
    }

    /// Lists the name and the printed value of each register that code can change.
    pub fn named(&self) -> Vec<(String, String)> {
        let length = self.vector_bytes;
        let value = |id: usize| match id {
            ..PREDICATES => format!("{:#010x}", self.words[id]),
            PREDICATES..VECTORS => format!("{:#04x}", self.words[id]),
            VECTORS..VECTOR_PREDICATES => {
                let words =
                    Element::U32.lanes(&self.vectors[id - VECTORS][..length]).map(|word| format!("{word:#010x}"));
                format!("[{}]", words.collect::<Vec<_>>().join(", "))
            }
            _ => {
                let bits = u128::from_le_bytes(packed(&self.vectors[id - VECTORS]));
                format!("0x{:01$x}", bits & u128::MAX >> (VECTOR_BYTES - length), length / 4)
            }
        };
        writable_ids().map(|id| (register_name(id), value(id))).collect()
    }
}

impl Core {
    pub fn new(seed: u32, vector_bytes: usize) -> Self {
        Self {
            now: Registers::zeroed(vector_bytes),
            next: Registers::zeroed(vector_bytes),
            written: 0,
            written_by: [0; MOST_STATEMENTS],
            statement: 0,
            stores: Vec::new(),
            gathered: None,
            prologue: 0,
            temporaries: Vec::new(),
            branch: None,
            trap: None,
            seed,
        }
    }

    /// The registers to read `id` from: the packet's results if the operand is `.new` and the packet has written it.
    #[inline]
    fn register_file(&self, id: usize, is_new: bool) -> &Registers {
        if is_new && self.written >> id & 1 != 0 { &self.next } else { &self.now }
    }

    #[inline]
    pub(super) fn word(&self, id: usize, is_new: bool) -> u32 {
        if id == ALL_PREDICATES {
            return self.now.words[PREDICATES..].iter().rfold(0, |all, predicate| all << 8 | predicate);
        }
        self.register_file(id, is_new).words[id]
    }

    #[inline]
    pub(super) fn vector(&self, id: usize, is_new: bool) -> &Vector {
        &self.register_file(id, is_new).vectors[id - VECTORS]
    }

    /// Notes that the current statement writes a register, and returns whether the packet has already written it.
    #[inline]
    fn note_write(&mut self, id: usize) -> bool {
        let is_second = self.written >> id & 1 != 0;
        self.written |= 1 << id;
        self.written_by[self.statement] |= 1 << id;
        is_second
    }

    fn refuse_second_write(&mut self) {
        self.trap.get_or_insert((self.statement, second_write()));
    }

    #[inline]
    pub(super) fn write_word(&mut self, id: usize, value: u32) {
        match id {
            ALL_PREDICATES => (0..4).for_each(|number| self.write_word(PREDICATES + number, value >> (8 * number))),
            // If a packet writes a predicate several times, the results are ANDed.
            PREDICATES.. => {
                let earlier = if self.note_write(id) { self.next.words[id] } else { 0xff };
                self.next.words[id] = earlier & value;
            }
            _ => {
                if self.note_write(id) {
                    self.refuse_second_write();
                }
                self.next.words[id] = value;
            }
        }
    }

    /// Writes a register from the start of `bytes`, which must be at least as long as a [`Vector`].
    pub(super) fn write_vector(&mut self, id: usize, bytes: &[u8]) {
        if self.note_write(id) {
            self.refuse_second_write();
        }
        self.next.vectors[id - VECTORS].copy_from_slice(&bytes[..VECTOR_BYTES]);
    }

    /// Carries out a `.tmp` load: the rest of the packet reads `vector` in place of the register.
    pub(super) fn write_temporary(&mut self, id: usize, vector: Vector) {
        self.temporaries.push((id, std::mem::replace(&mut self.now.vectors[id - VECTORS], vector)));
    }

    /// Gives the destinations of `.tmp` loads their own values back.
    #[inline]
    pub(super) fn restore_temporaries(&mut self) {
        while let Some((id, own)) = self.temporaries.pop() {
            self.now.vectors[id - VECTORS] = own;
        }
    }

    /// Sets the overflow bit of `usr`. Several instructions of one packet may do so.
    pub(super) fn note_overflow(&mut self) {
        self.next.words[USR] = self.word(USR, true) | OVERFLOW;
        self.note_write(USR);
    }

    /// Records a taken branch. If a packet takes two, the one that comes first in its text wins.
    pub(super) fn take_branch(&mut self, flow: Flow) {
        if self.branch.is_none_or(|(statement, _)| statement > self.statement) {
            self.branch = Some((self.statement, flow));
        }
    }

    /// Makes one statement's results visible, or raises its trap.
    #[inline]
    pub(super) fn commit(&mut self, statement: usize) -> Result<(), Trap> {
        if let Some((_, trap)) = self.trap.take_if(|(culprit, _)| *culprit == statement) {
            return Err(trap);
        }
        let mut ids = std::mem::take(&mut self.written_by[statement]);
        while ids != 0 {
            match ids.trailing_zeros() as usize {
                id @ ..VECTORS => self.now.words[id] = self.next.words[id],
                id => self.now.vectors[id - VECTORS] = self.next.vectors[id - VECTORS],
            }
            ids &= ids - 1;
        }
        Ok(())
    }
}

/// The trap for a packet that writes a register twice.
pub fn second_write() -> Trap {
    Trap::invalid_group("a packet writes one register twice")
}
