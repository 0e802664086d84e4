//! What an intrinsic means: its instruction's work, with undefined lanes followed and open results refused.
//!
//! Sets of bytes are `u16`s, as predicates are.

use crate::{
    machine::{Element, Type},
    program::kernel::{LaneMovement, NoSingleResult, Value},
    target::mve::{
        state::Vector,
        vector::{Apply, Work, splat},
    },
};

/// A single-precision result can be a denormal, which the instruction flushes to zero, only with an operand below this.
const TINY: f64 = 1e-12;

pub struct Call {
    pub mnemonic: &'static str,
    pub apply: Apply,
    pub element: Element,
    pub rotation: u32,
    pub class: LaneMovement,
    /// The size of the widest lane, which is what one lane of the predicate governs.
    pub group_bytes: usize,
    /// The table's letters, with `i` for the inactive lanes and `p` for the predicate.
    pub operands: Vec<(char, Element)>,
    pub result: Type,
    /// The `_x` form.
    pub has_undefined_lanes: bool,
}

/// The bytes of the lanes of `size` bytes that are `chosen`.
fn bytes_where(size: usize, chosen: impl Fn(usize) -> bool) -> u16 {
    (0..16 / size)
        .filter(|&index| chosen(index))
        .fold(0, |all, index| all | (u16::MAX >> (16 - size)) << (index * size))
}

/// All the bytes of each lane of `size` bytes that has one in `bytes`.
fn spread(bytes: u16, size: usize) -> u16 {
    if bytes == 0 { 0 } else { bytes_where(size, |index| (bytes >> (index * size)) << (16 - size) != 0) }
}

/// The bytes of a value, with a scalar in every lane, and those of them that are undefined.
fn pack(element: Element, value: &Value) -> (Vector, u16) {
    if let [scalar] = value[..] {
        return (splat(element, scalar.unwrap_or(0)), if scalar.is_none() { u16::MAX } else { 0 });
    }
    let mut vector = [0; 16];
    for (index, lane) in value.iter().enumerate() {
        element.write(&mut vector, index, lane.unwrap_or(0));
    }
    (vector, bytes_where(element.bytes(), |index| value[index].is_none()))
}

impl Call {
    pub fn evaluate(&self, operands: &[&Value]) -> Result<Value, NoSingleResult> {
        let mut work = Work { immediate: self.rotation, ..Work::new(self.element, u16::MAX) };
        work.scalar = (self.mnemonic == "vsbci").into();
        // What is undefined in the data, and in the lanes that the result keeps where it is not written.
        let (mut undefined, mut undefined_kept) = (0, if self.has_undefined_lanes { u16::MAX } else { 0 });
        let mut has_tiny = false;
        for (&(letter, element), value) in self.operands.iter().zip(operands) {
            if letter == 'p' {
                value.iter().all(Option::is_some).then_some(()).ok_or(NoSingleResult::UndefinedLane)?;
                work.mask = bytes_where(self.group_bytes, |index| value[index] == Some(1));
                continue;
            }
            let (vector, missing) = pack(element, value);
            undefined_kept |= if matches!(letter, 'i' | 'd') { missing } else { 0 };
            undefined |=
                if letter == 'i' || (letter == 'd' && self.class == LaneMovement::Narrow) { 0 } else { missing };
            if missing != 0 && matches!(letter, 'a' | 'o' | 'O' | 'e') {
                return Err(NoSingleResult::UndefinedLane);
            }
            if element.is_float() && letter != 'i' {
                has_tiny |= self.check_floats(element, value)?;
            }
            self.bind(&mut work, letter, vector, value[0].unwrap_or(0));
        }
        self.check_open_results(&work)?;
        (self.apply)(&mut work);

        let crosses_lanes =
            self.class == LaneMovement::Permute || (self.class == LaneMovement::Reduce && self.mnemonic.ends_with('x'));
        let undefined = spread(undefined, if crosses_lanes { 16 } else { self.group_bytes });
        let written = work.mask & self.written_bytes();
        let value = self.unpack(&work, undefined & written, undefined_kept & !written)?;

        let element = self.result.element();
        for &lane in value.iter().flatten().filter(|_| element.is_float()) {
            NoSingleResult::unless_portable(element, lane)?;
            if has_tiny && element.float_abs(lane) == 0 {
                return Err(NoSingleResult::Float);
            }
        }
        Ok(value)
    }

    fn bind(&self, work: &mut Work, letter: char, vector: Vector, scalar: u64) {
        match letter {
            'i' => work.d = vector,
            'd' => (work.d, work.n) = (vector, vector),
            'n' => work.n = vector,
            'm' | 'M' | 'r' | 'e' | 'l' => work.m = vector,
            'u' => Element::U64.write(&mut work.m, 1, scalar),
            '@' => work.m = splat(self.element, self.element.read(&work.m, 0) << (8 * scalar)),
            'O' if matches!(self.mnemonic, "vadc" | "vsbc") => work.scalar = scalar & 1,
            'a' | 'o' | 'O' => work.scalar = scalar,
            's' => work.immediate = 1 << scalar,
            'c' => work.immediate = scalar as u32,
            _ => work.m = splat(self.element, scalar),
        }
    }

    /// Whether a lane is tiny.
    fn check_floats(&self, element: Element, value: &Value) -> Result<bool, NoSingleResult> {
        let reads_bits = matches!(self.mnemonic, "vand" | "vbic" | "veor" | "vorn" | "vorr" | "vbrsr");
        value.iter().flatten().try_fold(false, |has_tiny, &lane| {
            let number = element.number(NoSingleResult::unless_portable(element, lane)?);
            if reads_bits && number.is_nan() {
                Err(NoSingleResult::Float)
            } else {
                Ok(has_tiny || (number != 0.0 && number.abs() < TINY))
            }
        })
    }

    /// Clang turns some intrinsics into generic IR that promises less than the instruction does.
    fn check_open_results(&self, work: &Work) -> Result<(), NoSingleResult> {
        let float = Element::float(self.element.bits);
        let lanes = |index| (float.read(&work.n, index), float.read(&work.m, index));
        let is_plain_conversion = self.mnemonic == "vcvt" && self.operands.len() == 1 && !self.element.is_float();
        let fits = |lane| !float.is_nan(lane) && self.element.holds(float.number(lane) as i128);
        if is_plain_conversion && !work.active().all(|index| fits(lanes(index).1)) {
            return Err(NoSingleResult::Range);
        }
        let are_both_zeros = |(n, m): (u64, u64)| n != m && float.float_abs(n | m) == 0;
        if matches!(self.mnemonic, "vmaxnm" | "vminnm") && work.active().map(lanes).any(are_both_zeros) {
            return Err(NoSingleResult::Float);
        }
        Ok(())
    }

    fn written_bytes(&self) -> u16 {
        match self.class {
            LaneMovement::Narrow => {
                bytes_where(self.group_bytes / 2, |index| (index % 2 == 1) == self.mnemonic.ends_with('t'))
            }
            _ => u16::MAX,
        }
    }

    /// `computed` and `kept` are the undefined bytes among those that the work wrote and did not write.
    fn unpack(&self, work: &Work, computed: u16, kept: u16) -> Result<Value, NoSingleResult> {
        let (element, count) = (self.result.element(), self.result.lane_count(128));
        let is_data = self.result.is_vector() && !self.result.is_mask();
        if !is_data && computed != 0 {
            return Err(NoSingleResult::UndefinedLane);
        }
        let lane = |index: usize| match self.result {
            _ if is_data => {
                ((computed | kept) >> (index * element.bytes()) & 1 == 0).then(|| element.read(&work.d, index))
            }
            _ => Some(work.scalar >> (index * self.group_bytes) & element.ones()),
        };
        Ok((0..count).map(lane).collect())
    }
}
