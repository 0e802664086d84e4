//! The meaning of each operation that touches no memory.

use smallvec::{SmallVec, smallvec};

use crate::{
    machine::{Element, Type},
    program::kernel::{Arithmetic, NoSingleResult, Op, Operation, Value},
};

/// Computes `operation` on `operands`, whose types are `types`.
pub fn apply(
    operation: &Operation,
    operands: &[&Value],
    types: &[Type],
    result: Type,
    vector_bits: u32,
) -> Result<Value, NoSingleResult> {
    let lanes = result.lane_count(vector_bits);
    let to = result.element();
    let from = types.first().map_or(to, |ty| ty.element());
    let scalar = |operand: usize| operands[operand][0].ok_or(NoSingleResult::UndefinedLane);
    let lane_number = |operand: usize| {
        usize::try_from(scalar(operand)?).ok().filter(|&lane| lane < operands[0].len()).ok_or(NoSingleResult::Range)
    };
    let value = match operation.op {
        Op::Copy | Op::Probe => operands[0].clone(),
        Op::Arithmetic(_) | Op::Compare(_) | Op::Convert | Op::SaturatingConvert => {
            lane_wise(operands, |lanes| in_lane(operation, from, to, lanes))?
        }
        Op::Select => {
            // A scalar condition governs every lane.
            let condition = |lane: usize| operands[0][lane.min(operands[0].len() - 1)];
            (0..lanes).map(|lane| operands[if condition(lane)? == 1 { 1 } else { 2 }][lane]).collect()
        }
        Op::Reinterpret if result.is_mask() => {
            let source = operands[0];
            let starts_a_lane = |lane: usize| (lane * source.len()).is_multiple_of(lanes);
            (0..lanes)
                .map(|lane| if starts_a_lane(lane) { source[lane * source.len() / lanes] } else { Some(0) })
                .collect()
        }
        Op::Reinterpret => {
            let source = defined(operands[0])?;
            let value: Value = to.lanes(&from.to_bytes(source.iter().copied())).map(Some).collect();
            // The bits of a NaN are not specified, and a move may turn a signalling NaN into a quiet one.
            if source.iter().any(|&lane| from.is_nan(lane))
                || value.iter().flatten().any(|&lane| to.is_signalling(lane))
            {
                return Err(NoSingleResult::Float);
            }
            value
        }
        Op::SpreadMask => (0..lanes).map(|lane| operands[0][lane * operands[0].len() / lanes]).collect(),
        Op::Splat => Value::from_elem(operands[0][0], lanes),
        Op::LaneNumbers => (0..lanes).map(|lane| Some(to.wrap(lane as i128))).collect(),
        Op::LaneCount(lanes) => smallvec![Some(lanes.at(vector_bits) as u64)],
        Op::MaskBits if result.is_mask() => (0..lanes).map(|lane| Some(operands[0][0]? >> lane & 1)).collect(),
        Op::MaskBits => smallvec![Some(defined(operands[0])?.iter().rfold(0, |bits, lane| bits << 1 | lane))],
        Op::LaneRead | Op::LaneReadAt => smallvec![operands[0][lane_number(1)?]],
        Op::LaneWrite | Op::LaneWriteAt => {
            let mut value = operands[0].clone();
            value[lane_number(2)?] = operands[1][0];
            value
        }
        Op::Shuffle => {
            let source = |lane: usize| operands[lane / operands[0].len()][lane % operands[0].len()];
            operands[2].iter().map(|lane| source((*lane)? as usize)).collect()
        }
        Op::Reverse => operands[0].iter().rev().copied().collect(),
        Op::Splice => {
            let start = Element::S32.value(scalar(2)?).rem_euclid(lanes as i128) as usize;
            operands[0].iter().chain(operands[1]).skip(start).take(lanes).copied().collect()
        }
        Op::Compress => {
            let active = operands[0].iter().zip(operands[1]).filter(|(_, on)| **on == Some(1));
            let mut value: Value = active.map(|(lane, _)| *lane).collect();
            value.extend_from_slice(&operands[2][value.len()..]);
            value
        }
        Op::TrailingZeroLanes => {
            smallvec![Some(operands[0].iter().take_while(|&&lane| lane == Some(0)).count() as u64)]
        }
        Op::Reduce(row) => {
            let source = defined(operands[0])?;
            let mut total = source[0];
            for &lane in &source[1..] {
                total = arithmetic(row, to, [total, lane, 0], false)?;
            }
            smallvec![Some(total)]
        }
        Op::FirstLanes => first_lanes(scalar(0)?, lanes),
        // Up to LLVM 21, `get.active.lane.mask` is poison for a bound of zero.
        Op::LanesBelow if scalar(1)? == 0 => return Err(NoSingleResult::Range),
        Op::LanesBelow => first_lanes(scalar(1)?.saturating_sub(scalar(0)?), lanes),
        Op::Intrinsic(intrinsic) => (intrinsic.meaning)(operands, vector_bits)?,
        Op::Advance | Op::Load | Op::Store => unreachable!("memory operations belong to the interpreter"),
    };
    // Only a vector of data may have undefined lanes: a C mask is one integer, and a scalar may be passed as `noundef`.
    if (!result.is_vector() || result.is_mask()) && value.contains(&None) {
        return Err(NoSingleResult::UndefinedLane);
    }
    Ok(value)
}

/// Computes one lane of arithmetic, a compare or a conversion.
#[inline]
pub fn in_lane(operation: &Operation, from: Element, to: Element, lanes: [u64; 3]) -> Result<u64, NoSingleResult> {
    let [a, b, _] = lanes;
    match operation.op {
        Op::Arithmetic(row) => arithmetic(row, to, lanes, operation.no_wrap),
        Op::Compare(comparison) => {
            let ordering = if from.is_float() {
                from.float_compare(check_portable(from, a)?, check_portable(from, b)?)
            } else {
                Some(from.value(a).cmp(&from.value(b)))
            };
            Ok(comparison.accepts(ordering).into())
        }
        Op::SaturatingConvert => Ok(to.truncate(from.number(a))),
        _ => convert(from, to, a),
    }
}

/// The lanes of `value`, if all of them are defined.
pub fn defined(value: &Value) -> Result<SmallVec<[u64; 16]>, NoSingleResult> {
    value.iter().map(|lane| lane.ok_or(NoSingleResult::UndefinedLane)).collect()
}

fn first_lanes(count: u64, lanes: usize) -> Value {
    (0..lanes as u64).map(|lane| Some((lane < count).into())).collect()
}

/// Applies `meaning` to each lane in which all operands are defined.
fn lane_wise(
    operands: &[&Value],
    meaning: impl Fn([u64; 3]) -> Result<u64, NoSingleResult>,
) -> Result<Value, NoSingleResult> {
    let mut value = Value::from_elem(None, operands[0].len());
    // An operand that the operation does not have counts as zero.
    let [a, b, c] = [0, 1, 2].map(|operand| operands.get(operand).map(|lanes| &lanes[..]));
    for (index, result) in value.iter_mut().enumerate() {
        if let [Some(a), Some(b), Some(c)] = [a, b, c].map(|lanes| lanes.map_or(Some(0), |lanes| lanes[index])) {
            *result = Some(meaning([a, b, c])?);
        }
    }
    Ok(value)
}

/// Returns `lane`, unless it is a float on which correct compilers may disagree.
fn check_portable(element: Element, lane: u64) -> Result<u64, NoSingleResult> {
    if element.is_float() { NoSingleResult::unless_portable(element, lane) } else { Ok(lane) }
}

fn arithmetic(row: &Arithmetic, element: Element, lanes: [u64; 3], no_wrap: bool) -> Result<u64, NoSingleResult> {
    if element.is_float() {
        for lane in lanes {
            check_portable(element, lane)?;
        }
    }
    let result = check_portable(element, (row.meaning)(element, lanes)?)?;
    match row.exact {
        Some(exact) if no_wrap && !element.holds(exact(element.value(lanes[0]), element.value(lanes[1]))) => {
            Err(NoSingleResult::Overflow)
        }
        _ => Ok(result),
    }
}

fn convert(from: Element, to: Element, lane: u64) -> Result<u64, NoSingleResult> {
    match (from.is_float(), to.is_float()) {
        (false, false) => Ok(to.wrap(from.value(lane))),
        // C leaves a conversion undefined whose value is outside the float's range.
        (false, true) => {
            let float = to.nearest_to_integer(from.value(lane));
            if to.number(float).is_finite() { Ok(float) } else { Err(NoSingleResult::Range) }
        }
        (true, true) => check_portable(to, to.nearest(from.number(check_portable(from, lane)?))),
        (true, false) => {
            let number = from.number(lane);
            if number.is_finite() && to.holds(number as i128) {
                Ok(to.truncate(number))
            } else {
                Err(NoSingleResult::Range)
            }
        }
    }
}
