//! The routines that compiled code may call: Arm's run-time ABI, and the exact functions of the C library.

use super::{
    abi::scramble,
    scalar::{
        branch::exchange,
        float::{binary, comparison_flags, convert, fused, round},
    },
    state::{Condition, Core, LR, SP},
};
use crate::{
    machine::{Element, Memory, MemoryRoutine, Trap, memory_routine},
    target::interpreter::Flow,
};

type Compute = fn(Element, [u64; 3]) -> u64;

#[derive(Clone, Copy)]
enum Routine {
    /// With the registers that hold its arguments; `None` is a zero.
    Memory(MemoryRoutine, [Option<usize>; 3]),
    Divide(Element),
    Shift(Element, Compute),
    Compare(Element, Condition),
    Convert(Element, Element),
    /// Always called by the base standard.
    Arithmetic(Element, Compute),
    /// Called as the program's own functions are.
    Library(Element, Compute),
}

fn find(name: &str) -> Option<Routine> {
    let in_order = [0, 1, 2].map(Some);
    match name {
        "__gnu_h2f_ieee" => find("__aeabi_h2f"),
        "__gnu_f2h_ieee" => find("__aeabi_f2h"),
        _ => match name.strip_prefix("__aeabi_") {
            Some(name) if name.starts_with("mem") => match name.trim_end_matches(['4', '8']) {
                "memset" => Some(Routine::Memory(memory_routine("memset")?, [0, 2, 1].map(Some))),
                "memclr" => Some(Routine::Memory(memory_routine("memset")?, [Some(0), None, Some(1)])),
                name => Some(Routine::Memory(memory_routine(name)?, in_order)),
            },
            Some(name) => helper(name),
            None => memory_routine(name).map(|routine| Routine::Memory(routine, in_order)).or_else(|| library(name)),
        },
    }
}

fn helper(name: &str) -> Option<Routine> {
    let typed = |letters| match letters {
        "h" => Some(Element::F16),
        "f" => Some(Element::F32),
        "d" => Some(Element::F64),
        "i" => Some(Element::S32),
        "ui" => Some(Element::U32),
        "l" => Some(Element::S64),
        "ul" => Some(Element::U64),
        _ => None,
    };
    if let Some((from, to)) = name.split_once('2') {
        return Some(Routine::Convert(typed(to.trim_end_matches('z'))?, typed(from)?));
    }
    if let Some(letters) =
        name.strip_suffix("divmod").or_else(|| name.strip_suffix("idiv").map(|_| &name[..name.len() - 3]))
    {
        return typed(letters).filter(|element| !element.is_float()).map(Routine::Divide);
    }
    let compare =
        |element, condition| Condition::named(condition).map(|condition| Routine::Compare(element, condition));
    let (letter, operation) = name.split_at_checked(1)?;
    match (typed(letter)?, operation) {
        (Element::S64, "lsl") => Some(Routine::Shift(Element::U64, |e, [a, b, _]| e.shift_left(a, b))),
        (Element::S64, "lsr") => Some(Routine::Shift(Element::U64, |e, [a, b, _]| e.shift_right(a, b))),
        (Element::S64, "asr") => Some(Routine::Shift(Element::S64, |e, [a, b, _]| e.shift_right(a, b))),
        (element, _) if !element.is_float() => None,
        (element, "add") => Some(Routine::Arithmetic(element, |e, [a, b, _]| binary(e, Element::float_add, a, b))),
        (element, "sub") => Some(Routine::Arithmetic(element, |e, [a, b, _]| binary(e, Element::float_sub, a, b))),
        (element, "mul") => Some(Routine::Arithmetic(element, |e, [a, b, _]| binary(e, Element::float_mul, a, b))),
        (element, "div") => Some(Routine::Arithmetic(element, |e, [a, b, _]| binary(e, Element::float_div, a, b))),
        (element, "cmpeq") => compare(element, "eq"),
        (element, "cmplt") => compare(element, "mi"),
        (element, "cmple") => compare(element, "ls"),
        (element, "cmpge") => compare(element, "ge"),
        (element, "cmpgt") => compare(element, "gt"),
        (element, "cmpun") => compare(element, "vs"),
        _ => None,
    }
}

fn library(name: &str) -> Option<Routine> {
    let (name, element) = name.strip_suffix('f').map_or((name, Element::F64), |name| (name, Element::F32));
    let compute: Compute = match name {
        "sqrt" => |e, [a, ..]| round(e, a, f64::sqrt),
        "floor" => |e, [a, ..]| round(e, a, f64::floor),
        "ceil" => |e, [a, ..]| round(e, a, f64::ceil),
        "trunc" => |e, [a, ..]| round(e, a, f64::trunc),
        "round" => |e, [a, ..]| round(e, a, f64::round),
        "rint" | "nearbyint" | "roundeven" => |e, [a, ..]| round(e, a, f64::round_ties_even),
        "fabs" => |e, [a, ..]| e.float_abs(a),
        "fmax" => |e, [a, b, _]| binary(e, Element::maximum_number, a, b),
        "fmin" => |e, [a, b, _]| binary(e, Element::minimum_number, a, b),
        "fma" => |e, [a, b, addend]| fused(e, addend, a, b),
        _ => return None,
    };
    Some(Routine::Library(element, compute))
}

pub fn exists(name: &str) -> bool {
    find(name).is_some()
}

/// Runs a routine, and leaves garbage in the other registers that it may change.
pub fn call(name: &str, core: &mut Core, memory: &mut Memory) -> Result<Flow, Trap> {
    let before = core.clone();
    let argument = |element: Element, index: usize| match element.bits {
        64 => before.pair(2 * index, 2 * index + 1),
        _ => u64::from(before.r[index]) & element.ones(),
    };
    let operands = |element| [0, 1, 2].map(|index| argument(element, index));
    scramble(core, before.r[0] ^ before.r[4], 4, 4);
    let (element, result) = match find(name).ok_or_else(|| Trap::Unsupported(name.to_owned()))? {
        Routine::Memory(routine, registers) => {
            (Element::U32, routine(memory, registers.map(|register| register.map_or(0, |at| before.r[at].into())))?)
        }
        Routine::Divide(element) => {
            let [a, b, _] = operands(element);
            let quotient = element.divide(a, b);
            let remainder = element.wrapping_sub(a, element.wrapping_mul(quotient, b));
            if element.bits == 64 {
                core.set_pair(2, 3, remainder)
            } else {
                core.r[1] = remainder as u32
            }
            (element, quotient)
        }
        Routine::Shift(element, compute) => (element, compute(element, [argument(element, 0), before.r[2].into(), 0])),
        Routine::Compare(element, condition) => {
            let [a, b, _] = operands(element);
            (Element::U32, condition.holds(comparison_flags(element, a, b)).into())
        }
        Routine::Convert(to, from) => (to, convert(to, from, argument(from, 0))),
        Routine::Library(element, compute) if core.hard_float => {
            core.set_part(element, 0, compute(element, [0, 1, 2].map(|index| before.part(element, index))));
            return exchange(core.r[LR]);
        }
        Routine::Arithmetic(element, compute) | Routine::Library(element, compute) => {
            let mut operands = operands(element);
            if name == "fma" {
                operands[2] = memory.load(core.r[SP].into(), 8)?;
            }
            (element, compute(element, operands))
        }
    };
    if element.bits == 64 {
        core.set_pair(0, 1, result)
    } else {
        core.r[0] = result as u32
    }
    exchange(core.r[LR])
}
