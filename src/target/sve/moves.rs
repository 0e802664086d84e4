//! Copies and splats: between register banks, of lanes, and of immediates.

use super::{
    general::assign,
    lanes::{LaneLayout, LaneReader, LaneWriter, Part, write_scalar},
    operand::{
        Operand,
        Operand::{Float, Immediate, Lane, P, Shifted, Sp, V, X},
        Predicate, Shift, Vector,
    },
    operation::{
        DecodeError::Unknown, Decoded, compute, fits, governing, is_bit_mask, require_encodable, require_known,
        split_predicate, within,
    },
};
use crate::machine::{Element, NumberKind};

pub fn decode(mnemonic: &str, operands: &[Operand]) -> Decoded {
    match (mnemonic, operands) {
        ("mov" | "fmov" | "umov" | "smov", &[X(destination), source]) => {
            let (vector, index) = match source {
                Lane(vector, index) if !vector.is_scalable() => (vector, index),
                V(vector) if vector.is_scalar() && mnemonic == "fmov" => (vector, 0),
                _ => return Err(Unknown),
            };
            require_known(vector.bits <= destination.bits)?;
            require_encodable(index < 128 / vector.bits as usize)?;
            let element =
                if mnemonic == "smov" { Element::signed(vector.bits) } else { Element::unsigned(vector.bits) };
            let lane = LaneReader::broadcast(vector, index);
            assign(destination, move |registers| element.value(lane.get(registers, 0)) as u64)
        }
        ("mov" | "fmov" | "ins", &[Lane(destination, index), source]) => {
            let source = splat(source, destination)?;
            LaneWriter::lane(destination, index)?.write(move |registers, _| source.get(registers, 0))
        }
        ("mov" | "movprfx", &[V(destination), V(source)]) if destination.is_scalable() && source.is_scalable() => {
            compute(move |registers| registers.z[destination.number] = registers.z[source.number])
        }
        ("mov" | "dup", &[V(destination @ Vector { bits: 128, .. }), source]) if destination.is_scalable() => {
            let (number, index) = match source {
                Lane(vector, index) => (vector.number, within(index as i64, 0..=3)? as usize),
                V(vector) if vector.is_scalar() => (vector.number, 0),
                _ => return Err(Unknown),
            };
            let output = LaneWriter::whole(destination.as_lanes_of(64))?;
            output.write(move |registers, lane| registers.z[number].lane(64, index * 2 + lane % 2))
        }
        ("fmov", &[V(destination), X(source)]) if destination.bits == 16 => {
            write_scalar(V(destination), 16, move |registers| registers.get(source))
        }
        ("sel", &[V(destination), P(predicate), V(a), V(b)]) if destination.is_scalable() => {
            let bits = destination.bits;
            LaneWriter::whole(destination)?.write(move |registers, lane| {
                let chosen = if registers.p[predicate.number].is_active(bits, lane) { a } else { b };
                registers.z[chosen.number].lane(bits, lane)
            })
        }
        ("orr" | "bic", &[V(destination), Immediate(byte), ref shift @ ..]) if !destination.is_scalable() => {
            let mask = shifted_byte(byte, shift, destination.bits)?;
            let set = if mnemonic == "orr" { mask } else { 0 };
            LaneWriter::whole(destination)?.write(move |registers, lane| {
                registers.z[destination.number].lane(destination.bits, lane) & !mask | set
            })
        }
        (
            "mov" | "dup" | "cpy" | "dupm" | "fmov" | "fdup" | "fcpy" | "movi" | "mvni" | "movprfx",
            &[V(destination), ref rest @ ..],
        ) => {
            let (predicate, sources) = split_predicate(rest);
            let output = LaneLayout::of(destination).output(destination, predicate, Part::Whole)?;
            let source = whole_source(mnemonic, destination, predicate, sources)?;
            output.write(move |registers, lane| source.get(registers, lane))
        }
        _ => Err(Unknown),
    }
}

/// The source of a move that writes every active lane of its destination.
fn whole_source(
    mnemonic: &str,
    destination: Vector,
    predicate: Option<Predicate>,
    sources: &[Operand],
) -> Decoded<LaneReader> {
    let bits = destination.bits;
    let constant = match (mnemonic, sources) {
        ("fmov" | "fdup" | "fcpy", &[Float(number)]) => float_immediate(number, bits)?,
        ("fmov" | "fdup" | "fcpy", &[Immediate(number)]) => float_immediate(number as f64, bits)?,
        ("movi", &[Immediate(mask)]) if bits == 64 => {
            require_encodable(mask.to_le_bytes().iter().all(|byte| matches!(byte, 0 | 0xff))).map(|()| mask as u64)?
        }
        ("movi", &[Immediate(byte), ref shift @ ..]) => shifted_byte(byte, shift, bits)?,
        ("mvni", &[Immediate(byte), ref shift @ ..]) => !shifted_byte(byte, shift, bits)?,
        (_, &[Immediate(value)] | &[Immediate(value), Shifted(Shift::Left, 0 | 8)]) if destination.is_scalable() => {
            let value = if let [_, Shifted(_, 8)] = sources { value.saturating_mul(256) } else { value };
            let signed = Element::signed(bits).value(value as u64);
            let is_short = Element::S8.holds(signed) || (signed % 256 == 0 && Element::S16.holds(signed));
            require_encodable(fits(value, bits) && (is_short || (predicate.is_none() && is_bit_mask(value, bits))))?;
            value as u64
        }
        ("mov" | "movprfx" | "fmov", &[V(source)]) if (source.lanes, source.bits) == (destination.lanes, bits) => {
            // A predicated `mov` of a vector is SEL, which can name any predicate.
            if mnemonic == "movprfx" {
                predicate.map(governing).transpose()?;
            }
            return LaneLayout::of(destination).input(V(source), NumberKind::Unsigned, Part::Whole);
        }
        ("mov" | "dup" | "cpy" | "fmov", &[source]) => {
            predicate.map(governing).transpose()?;
            return splat(source, destination);
        }
        _ => return Err(Unknown),
    };
    Ok(LaneReader::Constant(constant))
}

/// A source that gives the same register or lane for every lane of `destination`.
fn splat(source: Operand, destination: Vector) -> Decoded<LaneReader> {
    match source {
        // An index beyond the vector length gives zero.
        Lane(vector, index) if vector.bits == destination.bits && vector.bits <= 64 => {
            let reach = if vector.is_scalable() { 512 } else { 128 };
            require_encodable(index < reach / vector.bits as usize).map(|()| LaneReader::broadcast(vector, index))
        }
        // Register 31 is sp in SVE's encodings, and the zero register in NEON's.
        Sp(register) if destination.is_scalable() => Ok(LaneReader::General(register)),
        X(register) if destination.is_scalable() && register.is_zero() => Err(Unknown),
        _ => LaneReader::scalar(source, destination.bits),
    }
}

/// The value of a NEON modified immediate: a byte, with an optional `lsl` or `msl`.
fn shifted_byte(byte: i64, shift: &[Operand], bits: u32) -> Decoded<u64> {
    let (shift, amount) = match *shift {
        [] => (Shift::Left, 0),
        [Shifted(shift @ (Shift::Left | Shift::LeftWithOnes), amount)] => (shift, amount),
        _ => return Err(Unknown),
    };
    require_known(bits <= 32)?;
    require_encodable(amount % 8 == 0 && amount < bits && (shift == Shift::Left || matches!(amount, 8 | 16)))?;
    Ok(shift.apply(Element::unsigned(bits), within(byte, 0..=255)? as u64, amount))
}

/// The bits of a float immediate. It must be zero, or have four bits of fraction and an exponent from -3 to 4.
fn float_immediate(number: f64, bits: u32) -> Decoded<u64> {
    require_known(bits >= 16)?;
    let is_short = (0.125..=31.0).contains(&number.abs()) && number.to_bits().trailing_zeros() >= 48;
    require_encodable(is_short || number.to_bits() == 0).map(|()| Element::float(bits).nearest(number))
}
