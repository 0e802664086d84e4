//! Evaluates an intrinsic with the meaning of its instruction. It also tracks undefined lanes, and refuses inputs for
//! which more than one result is allowed.
//!
//! A set of bytes of a vector is a `u16` with one bit for each byte, like a predicate.

use crate::{
    machine::{Element, Type},
    program::kernel::{LaneMovement, NoSingleResult, Value},
    target::mve::{
        state::Vector,
        vector::{Apply, VectorValues, splat},
    },
};

/// The instruction flushes a single-precision denormal result to zero. Such a result needs an operand below this bound.
const TINY: f64 = 1e-12;

/// All that is needed to evaluate one intrinsic.
pub struct IntrinsicMeaning {
    /// The mnemonic of its instruction, or the condition of a comparison.
    pub mnemonic: &'static str,
    pub apply: Apply,
    pub element: Element,
    /// The rotation of a complex operation, in degrees.
    pub rotation: u32,
    pub class: LaneMovement,
    /// The size of the widest lane, which is what one lane of the predicate governs.
    pub group_bytes: usize,
    /// The letter (see `Family`) and element type of each operand. `i` is the inactive lanes and `p` the predicate.
    pub operands: Vec<(char, Element)>,
    pub result: Type,
    /// Whether this is the `_x` form, whose inactive lanes are undefined.
    pub has_undefined_lanes: bool,
}

/// The set of bytes in the lanes for which `chosen` holds. A lane has `size` bytes.
fn bytes_where(size: usize, chosen: impl Fn(usize) -> bool) -> u16 {
    (0..16 / size)
        .filter(|&index| chosen(index))
        .fold(0, |all, index| all | (u16::MAX >> (16 - size)) << (index * size))
}

/// Widens a set of bytes to whole lanes of `size` bytes.
fn spread(bytes: u16, size: usize) -> u16 {
    if bytes == 0 { 0 } else { bytes_where(size, |index| (bytes >> (index * size)) << (16 - size) != 0) }
}

/// Converts a value to a vector, splatting a scalar. Also returns the set of bytes that are undefined.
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

impl IntrinsicMeaning {
    pub fn evaluate(&self, operands: &[&Value]) -> Result<Value, NoSingleResult> {
        let mut values = VectorValues { immediate: self.rotation, ..VectorValues::new(self.element, u16::MAX) };
        values.scalar = (self.mnemonic == "vsbci").into();
        // The bytes that are undefined in some source operand.
        let mut undefined = 0;
        // The bytes of the result that are undefined unless the instruction writes them.
        let mut undefined_kept = if self.has_undefined_lanes { u16::MAX } else { 0 };
        let mut has_tiny = false;
        for (&(letter, element), value) in self.operands.iter().zip(operands) {
            if letter == 'p' {
                if value.iter().any(Option::is_none) {
                    return Err(NoSingleResult::UndefinedLane);
                }
                values.mask = bytes_where(self.group_bytes, |index| value[index] == Some(1));
                continue;
            }
            let (vector, missing) = pack(element, value);
            if matches!(letter, 'i' | 'd') {
                undefined_kept |= missing;
            }
            let is_only_kept = letter == 'i' || (letter == 'd' && self.class == LaneMovement::Narrow);
            if !is_only_kept {
                undefined |= missing;
            }
            if missing != 0 && matches!(letter, 'a' | 'o' | 'O' | 'e') {
                return Err(NoSingleResult::UndefinedLane);
            }
            if element.is_float() && letter != 'i' {
                has_tiny |= self.check_floats(element, value)?;
            }
            self.bind(&mut values, letter, vector, value[0].unwrap_or(0));
        }
        self.refuse_unspecified_results(&values)?;
        (self.apply)(&mut values);

        let crosses_lanes =
            self.class == LaneMovement::Permute || (self.class == LaneMovement::Reduce && self.mnemonic.ends_with('x'));
        let undefined = spread(undefined, if crosses_lanes { 16 } else { self.group_bytes });
        let written = values.mask & self.written_bytes();
        let value = self.unpack(&values, undefined & written, undefined_kept & !written)?;

        let element = self.result.element();
        for &lane in value.iter().flatten().filter(|_| element.is_float()) {
            NoSingleResult::unless_portable(element, lane)?;
            if has_tiny && element.float_abs(lane) == 0 {
                return Err(NoSingleResult::Float);
            }
        }
        Ok(value)
    }

    /// Stores an operand in the field that its letter stands for. `Family` has the table of letters.
    fn bind(&self, values: &mut VectorValues, letter: char, vector: Vector, scalar: u64) {
        match letter {
            'i' => values.d = vector,
            'd' => (values.d, values.n) = (vector, vector),
            'n' => values.n = vector,
            'm' | 'M' | 'r' | 'e' | 'l' => values.m = vector,
            'u' => Element::U64.write(&mut values.m, 1, scalar),
            '@' => values.m = splat(self.element, self.element.read(&values.m, 0) << (8 * scalar)),
            'O' if matches!(self.mnemonic, "vadc" | "vsbc") => values.scalar = scalar & 1,
            'a' | 'o' | 'O' => values.scalar = scalar,
            's' => values.immediate = 1 << scalar,
            'c' => values.immediate = scalar as u32,
            _ => values.m = splat(self.element, scalar),
        }
    }

    /// Refuses a float operand that has no portable result. Returns whether a nonzero lane is below [`TINY`].
    fn check_floats(&self, element: Element, value: &Value) -> Result<bool, NoSingleResult> {
        let reads_bits = matches!(self.mnemonic, "vand" | "vbic" | "veor" | "vorn" | "vorr" | "vbrsr");
        let mut has_tiny = false;
        for &lane in value.iter().flatten() {
            let number = element.number(NoSingleResult::unless_portable(element, lane)?);
            if reads_bits && number.is_nan() {
                return Err(NoSingleResult::Float);
            }
            has_tiny |= number != 0.0 && number.abs() < TINY;
        }
        Ok(has_tiny)
    }

    /// Refuses a conversion that is out of range, and a minimum or maximum of +0 and -0. Clang turns these intrinsics
    /// into generic IR, which promises less than the instruction does.
    fn refuse_unspecified_results(&self, values: &VectorValues) -> Result<(), NoSingleResult> {
        let float = Element::float(self.element.bits);
        let lanes = |index| (float.read(&values.n, index), float.read(&values.m, index));
        let is_plain_conversion = self.mnemonic == "vcvt" && self.operands.len() == 1 && !self.element.is_float();
        let fits = |lane| !float.is_nan(lane) && self.element.holds(float.number(lane) as i128);
        if is_plain_conversion && !values.active().all(|index| fits(lanes(index).1)) {
            return Err(NoSingleResult::Range);
        }
        let are_both_zeros = |(n, m): (u64, u64)| n != m && float.float_abs(n | m) == 0;
        if matches!(self.mnemonic, "vmaxnm" | "vminnm") && values.active().map(lanes).any(are_both_zeros) {
            return Err(NoSingleResult::Float);
        }
        Ok(())
    }

    /// The bytes that the instruction writes when every lane is active. A narrowing one writes every other lane.
    fn written_bytes(&self) -> u16 {
        match self.class {
            LaneMovement::Narrow => {
                bytes_where(self.group_bytes / 2, |index| (index % 2 == 1) == self.mnemonic.ends_with('t'))
            }
            _ => u16::MAX,
        }
    }

    /// Reads the result. `computed` is the set of undefined bytes that the instruction wrote, and `kept` the set of
    /// those that it left alone.
    fn unpack(&self, values: &VectorValues, computed: u16, kept: u16) -> Result<Value, NoSingleResult> {
        let element = self.result.element();
        let count = self.result.lane_count(128);
        let is_data = self.result.is_vector() && !self.result.is_mask();
        if !is_data && computed != 0 {
            return Err(NoSingleResult::UndefinedLane);
        }
        let lane = |index: usize| {
            if is_data {
                let is_defined = (computed | kept) >> (index * element.bytes()) & 1 == 0;
                is_defined.then(|| element.read(&values.d, index))
            } else {
                Some(values.scalar >> (index * self.group_bytes) & element.ones())
            }
        };
        Ok((0..count).map(lane).collect())
    }
}
