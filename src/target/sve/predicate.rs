//! Instructions that make, combine and test predicates.

use super::{
    count::{counted, encode_counter, expand_counter, pattern},
    lanes::write_predicate,
    operand::{
        General, Operand,
        Operand::{Counter, P, Times, V, X},
        Predicate,
    },
    operation::{Decoded, Refusal::Unknown, compute, known, tied, within},
    registers::{Bits, Flags, PredicateBits, Registers},
};
use crate::machine::NumberKind;

/// Takes the governing predicate and two sources.
type Logic = fn(PredicateBits, PredicateBits, PredicateBits) -> PredicateBits;

fn logic(mnemonic: &str) -> Option<Logic> {
    Some(match mnemonic {
        "and" => |active, a, b| active & a & b,
        "bic" => |active, a, b| active & a & !b,
        "orr" => |active, a, b| active & (a | b),
        "orn" => |active, a, b| active & (a | !b),
        "eor" => |active, a, b| active & (a ^ b),
        "nand" => |active, a, b| active & !(a & b),
        "nor" => |active, a, b| active & !(a | b),
        "sel" => |active, a, b| active & a | !active & b,
        "brkpa" => |active, a, b| if last_is_true(active, a) { up_to_break(active, b, 1) } else { Bits::ZERO },
        "brkpb" => |active, a, b| if last_is_true(active, a) { up_to_break(active, b, 0) } else { Bits::ZERO },
        "brkn" => |active, a, b| if last_is_true(active, a) { b } else { Bits::ZERO },
        _ => return None,
    })
}

fn last_is_true(active: PredicateBits, predicate: PredicateBits) -> bool {
    !Flags::of_predicate(active, predicate).carry()
}

/// The active lanes before the first one that is true in `breaks`, and `more` lanes after those.
fn up_to_break(active: PredicateBits, breaks: PredicateBits, more: usize) -> PredicateBits {
    (active & breaks).lowest().map_or(active, |first| active & Bits::first_lanes(8, first + more))
}

/// The operation that sets `destination` to the second of what `value` gives, and tests it under the first.
fn set(
    destination: Predicate,
    sets_flags: bool,
    value: impl Fn(&Registers) -> (PredicateBits, PredicateBits) + Send + Sync + 'static,
) -> Decoded {
    compute(move |registers| {
        let (active, result) = value(registers);
        registers.p[destination.number] = result;
        if sets_flags {
            registers.flags = Flags::of_predicate(active, result);
        }
    })
}

pub fn decode(mnemonic: &str, operands: &[Operand]) -> Decoded {
    if let Some(condition) = mnemonic.strip_prefix("while") {
        return while_loop(condition, operands);
    }
    let (stem, sets_flags) = mnemonic.strip_suffix('s').map_or((mnemonic, false), |stem| (stem, true));
    match (stem, operands) {
        ("ptrue", &[P(destination), ref rest @ ..]) => {
            let (pattern, bits) = (pattern(rest)?, destination.bits);
            set(destination, sets_flags, move |registers| {
                let result = Bits::first_lanes(bits, counted(pattern, registers.lanes(bits)));
                (result, result)
            })
        }
        ("mov", &[P(destination) | Counter(destination, None), P(source) | Counter(source, None)]) => {
            set(destination, sets_flags, move |registers| (registers.p[source.number], registers.p[source.number]))
        }
        ("mov", &[destination, active @ P(Predicate { merging: true, .. }), source]) if !sets_flags => {
            decode("sel", &[destination, active, source, destination])
        }
        ("mov", &[destination, active, source]) => combine("and", sets_flags, &[destination, active, source, source]),
        ("not", &[destination, active, source]) => combine("eor", sets_flags, &[destination, active, source, active]),
        ("brka" | "brkb", &[P(destination), P(predicate), P(breaks)]) => {
            let more = usize::from(stem == "brka");
            set(destination, sets_flags, move |registers| {
                let active = registers.p[predicate.number];
                let kept = if predicate.merging { registers.p[destination.number] & !active } else { Bits::ZERO };
                (active, up_to_break(active, registers.p[breaks.number], more) | kept)
            })
        }
        ("rdffr", &[P(destination), P(predicate)]) => set(destination, sets_flags, move |registers| {
            (registers.p[predicate.number], registers.p[predicate.number] & registers.ffr)
        }),
        (_, [P(_), P(_), P(_), P(_)]) => combine(stem, sets_flags, operands),
        _ => without_flag_variant(mnemonic, operands),
    }
}

fn combine(mnemonic: &str, sets_flags: bool, operands: &[Operand]) -> Decoded {
    let (Some(logic), &[P(destination), P(predicate), P(a), P(b)]) = (logic(mnemonic), operands) else {
        return Err(Unknown);
    };
    let propagates = mnemonic == "brkn";
    if propagates {
        tied(destination.number, b.number)?;
    }
    set(destination, sets_flags, move |registers| {
        let [active, a, b] = [predicate, a, b].map(|predicate| registers.p[predicate.number]);
        // BRKNS alone tests its result under an all-true predicate.
        (if propagates { registers.all_true(8) } else { active }, logic(active, a, b))
    })
}

fn without_flag_variant(mnemonic: &str, operands: &[Operand]) -> Decoded {
    match (mnemonic, operands) {
        ("ptest", &[P(active), P(tested)]) => compute(move |registers| {
            registers.flags = Flags::of_predicate(registers.p[active.number], registers.p[tested.number]);
        }),
        ("pfalse", &[P(destination) | Counter(destination, None)]) => {
            set(destination, false, |_| (Bits::ZERO, Bits::ZERO))
        }
        ("pfirst", &[P(destination), P(predicate), P(source)]) => {
            tied(destination.number, source.number)?;
            set(destination, true, move |registers| {
                let active = registers.p[predicate.number];
                (active, registers.p[source.number] | up_to_break(active, active, 1))
            })
        }
        ("pnext", &[P(destination), P(predicate), P(source)]) => {
            tied(destination.number, source.number)?;
            set(destination, true, move |registers| {
                let [active, done] = [predicate, source].map(|it| registers.active(it.number, destination.bits));
                let ahead = active & !Bits::first_lanes(8, done.highest().map_or(0, |last| last + 1));
                (active, up_to_break(ahead, ahead, 1))
            })
        }
        ("setffr", []) => compute(|registers| registers.ffr = registers.all_true(8)),
        ("wrffr", &[P(source)]) => compute(move |registers| registers.ffr = registers.p[source.number]),
        ("rdffr", &[P(destination)]) => set(destination, false, |registers| (Bits::ZERO, registers.ffr)),
        ("ctermeq" | "ctermne", &[X(a), X(b)]) => {
            let on_equal = mnemonic == "ctermeq";
            compute(move |registers| {
                let (ends, flags) = ((registers.get(a) == registers.get(b)) == on_equal, registers.flags);
                registers.flags = Flags::new(ends, flags.zero(), flags.carry(), !ends && !flags.carry());
            })
        }
        ("match" | "nmatch", &[P(destination), P(predicate), V(a), V(b)]) => {
            let (bits, wanted) = (destination.bits, mnemonic == "match");
            let segment = 128 / bits as usize;
            write_predicate(destination, predicate, true, move |registers, lane| {
                let mut candidates =
                    (0..segment).map(|at| registers.z[b.number].lane(bits, lane / segment * segment + at));
                candidates.any(|candidate| candidate == registers.z[a.number].lane(bits, lane)) == wanted
            })
        }
        ("ptrue", &[Counter(destination @ Predicate { number: 8.., .. }, None)]) => {
            set(destination, false, move |_| (Bits::ZERO, encode_counter(destination.bits, 0, true)))
        }
        (
            "pext",
            &[P(destination @ Predicate { bits, .. }), Counter(source @ Predicate { number: 8.., .. }, Some(part))],
        ) => {
            within(part as i64, 0..=3)?;
            set(destination, false, move |registers| {
                (Bits::ZERO, expand_counter(registers, source.number, part) & registers.all_true(bits))
            })
        }
        _ => Err(Unknown),
    }
}

/// How many lanes, of at most `lanes`, meet the condition before the first that does not.
type Trips = Box<dyn Fn(&Registers, usize) -> usize + Send + Sync>;

/// The count for a WHILE instruction, and whether it fills from the top.
fn trips(condition: &str, bits: u32, a: General, b: General) -> Decoded<(Trips, bool)> {
    known(a.bits == b.bits)?;
    let (kind, inclusive, falls) = match condition {
        "lt" | "le" => (NumberKind::Signed, condition == "le", false),
        "lo" | "ls" => (NumberKind::Unsigned, condition == "ls", false),
        "gt" | "ge" => (NumberKind::Signed, condition == "ge", true),
        "hi" | "hs" => (NumberKind::Unsigned, condition == "hs", true),
        "rw" | "wr" if a.bits == 64 => {
            let either_order = condition == "rw";
            let trips = move |registers: &Registers, lanes: usize| {
                let distance = i128::from(registers.get(b)) - i128::from(registers.get(a));
                match if either_order { distance.abs() } else { distance } / i128::from(bits / 8) {
                    apart @ 1.. => apart.min(lanes as i128) as usize,
                    _ => lanes,
                }
            };
            return Ok((Box::new(trips), false));
        }
        _ => return Err(Unknown),
    };
    let element = a.element().with_kind(kind);
    let (direction, extreme) = if falls { (-1, element.smallest()) } else { (1, element.largest()) };
    let trips = move |registers: &Registers, lanes: usize| {
        let [start, limit] = [a, b].map(|register| element.value(registers.get(register)));
        // The counter wraps, so it never passes the end of its type.
        let endless = inclusive && limit == extreme;
        let trips = (limit - start) * direction + i128::from(inclusive);
        if endless { lanes } else { trips.clamp(0, lanes as i128) as usize }
    };
    Ok((Box::new(trips), falls))
}

fn while_loop(condition: &str, operands: &[Operand]) -> Decoded {
    match *operands {
        [P(destination @ Predicate { bits, .. }), X(a), X(b)] => {
            let (trips, falls) = trips(condition, bits, a, b)?;
            set(destination, true, move |registers| {
                let (all, lanes) = (registers.all_true(bits), registers.lanes(bits));
                let trips = trips(registers, lanes);
                (all, if falls { all ^ Bits::first_lanes(bits, lanes - trips) } else { Bits::first_lanes(bits, trips) })
            })
        }
        [Counter(Predicate { number: number @ 8.., bits, .. }, None), X(a), X(b), Times(vectors @ (2 | 4))] => {
            let (trips, falls) = trips(condition, bits, a, b)?;
            compute(move |registers| {
                let lanes = registers.lanes(bits) * vectors as usize;
                let trips = trips(registers, lanes);
                let (none, all) = (trips == 0, trips == lanes);
                registers.p[number] = match trips {
                    0 => Bits::ZERO,
                    _ if falls || all => encode_counter(bits, lanes - trips, true),
                    _ => encode_counter(bits, trips, false),
                };
                let (first, last) = if falls { (all, !none) } else { (!none, all) };
                registers.flags = Flags::new(first, none, !last, false);
            })
        }
        _ => Err(Unknown),
    }
}
