//! Operations on one lane of an integer or a pointer, of up to 64 bits.

use std::cmp::Ordering;

use super::{LaneOp, Operation, row_named};
use crate::{
    machine::{Element, shift},
    program::{
        interpreter::{
            prepare::Builder,
            stopped::{StopReason, undefined},
            word::{Shape, Word, ones},
        },
        kernel::arithmetic::SecondOperand,
    },
};

pub const PREDICATES: [&str; 10] = ["eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle"];

/// Whether a predicate of `icmp` holds for operands with this ordering.
pub fn test_for(predicate: &str) -> fn(Ordering) -> bool {
    match predicate.trim_start_matches(['u', 's']) {
        "eq" => Ordering::is_eq,
        "ne" => Ordering::is_ne,
        "gt" => Ordering::is_gt,
        "ge" => Ordering::is_ge,
        "lt" => Ordering::is_lt,
        _ => Ordering::is_le,
    }
}

/// What an instruction's flags promise. Its result is poison where one does not hold.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Promises {
    pub no_signed_wrap: bool,
    pub no_unsigned_wrap: bool,
    pub is_exact: bool,
    pub is_disjoint: bool,
    /// The flag of `abs`, `ctlz` and `cttz`, which excludes the least integer or zero.
    pub excludes_edge: bool,
}

impl Promises {
    pub fn of(operation: &Operation) -> Self {
        let flags = operation.flags();
        Self {
            no_signed_wrap: flags.has("nsw"),
            no_unsigned_wrap: flags.has("nuw"),
            is_exact: flags.has("exact"),
            is_disjoint: flags.has("disjoint"),
            excludes_edge: ["abs", "ctlz", "cttz"].contains(&operation.name) && operation.immediate(1) != Some(0),
        }
    }
}

pub fn lane_op(operation: &Operation, shape: Shape) -> Option<LaneOp> {
    let (name, width) = (operation.name, shape.bits);
    let element = if name.starts_with('s') { Element::signed(width) } else { Element::unsigned(width) };
    match name {
        "icmp" => Some(compare(operation.predicate(&PREDICATES)?, operation.flags().has("samesign"), width)),
        "scmp" | "ucmp" => {
            let to = operation.result.shape.signed();
            Some(on_known(to.bits, move |[a, b, _]| Some(to.wrap(element.value(a).cmp(&element.value(b)) as i128))))
        }
        "smul.fix" | "umul.fix" | "smul.fix.sat" | "umul.fix.sat" if width < 64 || element.is_signed() => {
            let saturates = name.ends_with(".sat");
            // Which way the product is rounded is unspecified, so only an exact one has a value.
            Some(on_known(width, move |[a, b, scale]| {
                let product = element.value(a) * element.value(b);
                let [down, up] =
                    [shift(product, -i128::from(scale), false), -shift(-product, -i128::from(scale), false)];
                let fitted = |value| {
                    if saturates {
                        Some(element.saturate(value))
                    } else {
                        element.holds(value).then(|| element.wrap(value))
                    }
                };
                fitted(down).filter(|_| fitted(down) == fitted(up))
            }))
        }
        // A count of blocks is zero until the dividend gets to the divisor, so the two are as good as compared.
        "sdiv" | "udiv" | "ashr" | "lshr"
            if operation.result.words == 1 && operation.operands.get(1)?.local().is_none() =>
        {
            let (divide, is_shift) = (arithmetic(name, Promises::of(operation), width, width)?, name.ends_with("shr"));
            Some(Box::new(move |lanes @ [a, b, _], world| {
                world.note_compare(
                    element.value(a.bits) as i64,
                    if is_shift { 1 << b.bits.min(62) } else { b.bits as i64 },
                );
                divide(lanes, world)
            }))
        }
        _ => arithmetic(name, Promises::of(operation), width, operation.result.shape.bits),
    }
}

/// An operation that needs all the bits of its operands. Where `meaning` gives nothing, the lane is poison.
pub fn on_known(width: u32, meaning: impl Fn([u64; 3]) -> Option<u64> + 'static) -> LaneOp {
    Box::new(move |lanes, world| {
        Ok(match Word::worst(&lanes) {
            Some(open) => open.spread(width),
            None => meaning(lanes.map(|lane| lane.bits)).map_or(world.poison(width), Word::known),
        })
    })
}

fn compare(predicate: &str, has_same_sign: bool, width: u32) -> LaneOp {
    let (test, is_equality, signed) = (test_for(predicate), ["eq", "ne"].contains(&predicate), Element::signed(width));
    // With their signs flipped, signed numbers are in the order of unsigned ones.
    let flip = if predicate.starts_with('s') { signed.sign_bit() } else { 0 };
    Box::new(move |[a, b, _], world| {
        if a.open | b.open != 0 {
            let (open, differs) = (Word::worst(&[a, b]).unwrap_or(a), (a.bits ^ b.bits) & !(a.open | b.open) != 0);
            return Ok(if is_equality && differs {
                open.leaving(test(Ordering::Less).into(), 0, 1)
            } else {
                open.spread(1)
            });
        } else if has_same_sign && (a.bits ^ b.bits) & signed.sign_bit() != 0 {
            return Ok(world.poison(1));
        }
        world.relate(a, b);
        let [left, right] = [a, b].map(|word| signed.value(word.bits) as i64);
        let result = test((a.bits ^ flip).cmp(&(b.bits ^ flip)));
        world.note_compare(left, right);
        if world.path.is_kept {
            world.path.compare(world.site, [left, right], result, test(Ordering::Equal));
        }
        Ok(Word::known(result.into()))
    })
}

/// An operation that kernels have a row for. Its result has `result_width` bits.
fn arithmetic(name: &str, promises: Promises, width: u32, result_width: u32) -> Option<LaneOp> {
    let (unsigned, signed) = (Element::unsigned(width), Element::signed(width));
    let (row, element) = row_named(name, &[unsigned, signed]).filter(|(row, _)| !(row.applies_to)(Element::F32))?;
    let (is_division, is_subtraction, has_promises) =
        (row.second == SecondOperand::NotZero, name == "sub", promises != Promises::default());
    let keeps_promises = move |[a, b, _]: [u64; 3], result: u64| {
        let fits =
            |element: Element| row.exact.is_none_or(|exact| element.holds(exact(element.value(a), element.value(b))));
        let undone = if is_division { element.wrapping_mul(result, b) } else { element.shift_left(result, b) };
        let edge = if element.is_signed() { element.sign_bit() } else { 0 };
        (!promises.no_signed_wrap || fits(signed))
            && (!promises.no_unsigned_wrap || fits(unsigned))
            && (!promises.is_exact || undone == a)
            && (!promises.is_disjoint || a & b == 0)
            && (!promises.excludes_edge || a != edge)
    };
    Some(Box::new(move |lanes @ [a, b, c], world| {
        if a.open | b.open | c.open != 0 {
            let open = Word::worst(&lanes[..row.arity]).unwrap_or(a);
            if is_division && (b.is_open() || b.bits == 0 || (element.is_signed() && b.bits == element.ones())) {
                return undefined(StopReason::OPEN);
            }
            let result = (row.meaning)(element, lanes.map(|lane| lane.bits)).ok().filter(|_| !has_promises);
            return Ok(match result {
                Some(bits) => open.leaving(bits, open_bits(row.name, element, a, b), result_width),
                // Some value of the open bits may give poison.
                None => open.poisoned(result_width),
            });
        } else if is_subtraction {
            world.relate(a, b);
        }
        let bits = [a.bits, b.bits, c.bits];
        match (row.meaning)(element, bits) {
            Ok(result) if !has_promises || keeps_promises(bits, result) => Ok(Word::known(result)),
            Err(_) if is_division => undefined(StopReason::BEHAVIOUR),
            _ => Ok(world.poison(result_width)),
        }
    }))
}

/// The bits of a row's result that depend on open bits of its operands. Bit-fields need this to be exact.
fn open_bits(row: &str, element: Element, a: Word, b: Word) -> u64 {
    let either = a.open | b.open;
    match row {
        "and" => either & (a.bits | a.open) & (b.bits | b.open),
        "or" => either & !a.bits & !b.bits,
        "xor" => either,
        "shl" if !b.is_open() => element.shift_left(a.open, b.bits),
        "shr" if !b.is_open() => element.shift_right(a.open, b.bits),
        // A carry goes only upward.
        "add" | "sub" | "mul" => either | either.wrapping_neg(),
        _ => ones(element.bits),
    }
}

impl Builder<'_, '_> {
    /// Adds the steps for an intrinsic that gives a struct of two results.
    pub(super) fn pair_of_results(&mut self, operation: &Operation) -> Option<()> {
        let [first, second] = operation.result.split(&self.parts(&operation.instruction.ty)?)[..] else { return None };
        let names = match operation.name {
            "sincos" => ["sin", "cos"],
            "frexp" => ["frexp.fraction", "frexp.exponent"],
            name if name.ends_with(".with.overflow") => [name.get(1..4)?, name],
            _ => return None,
        };
        self.lanewise_operation(&operation.turned(names[0], &operation.inputs, first))?;
        self.lanewise_operation(&operation.turned(names[1], &operation.inputs, second))
    }
}
