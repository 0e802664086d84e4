//! The routines that LLVM calls without being asked. runtime.s has the same for the emulator.

use super::{
    float::canonical,
    memory,
    state::{Core, FP, LOOP_START, LR, MODIFIER, PREDICATES, Registers, SP, VECTORS},
};
use crate::{
    machine::{BinaryLaneOp, Element, Memory, MemoryRoutine, Trap, memory_routine},
    target::interpreter::Flow,
};

/// What a routine leaves in each byte of the registers that it need not preserve.
pub const SCRAMBLED: u8 = 0x55;

enum Routine {
    Memory(MemoryRoutine),
    Arithmetic(Element, BinaryLaneOp),
    /// These two work on their caller's frame, for so many pairs from r17:16 up.
    Save(usize),
    /// It also frees the frame, and returns for its caller unless that goes on to a tail call.
    Restore {
        pairs: usize,
        returns: bool,
    },
}

fn remainder(element: Element, a: u64, b: u64) -> u64 {
    element.wrapping_sub(a, element.wrapping_mul(element.divide(a, b), b))
}

fn find(name: &str) -> Option<Routine> {
    let pairs = |last: &str| {
        last.parse().ok().filter(|last: &usize| (17..28).contains(last) && last % 2 == 1).map(|last| (last - 15) / 2)
    };
    if let Some(last) = name.strip_prefix("__save_r16_through_r") {
        return pairs(last).map(Routine::Save);
    }
    if let Some(rest) = name.strip_prefix("__restore_r16_through_r") {
        let (last, end) =
            rest.split_once("_and_deallocframe").filter(|(_, end)| ["", "_before_tailcall"].contains(end))?;
        return Some(Routine::Restore { pairs: pairs(last)?, returns: end.is_empty() });
    }
    let Some(name) = name.strip_prefix("__hexagon_") else { return memory_routine(name).map(Routine::Memory) };
    let (element, apply): (_, BinaryLaneOp) = match name {
        "memcpy_likely_aligned_min32bytes_mult8bytes" => return find("memcpy"),
        "divsi3" => (Element::S32, Element::divide),
        "udivsi3" => (Element::U32, Element::divide),
        "divdi3" => (Element::S64, Element::divide),
        "udivdi3" => (Element::U64, Element::divide),
        "modsi3" => (Element::S32, remainder),
        "umodsi3" => (Element::U32, remainder),
        "moddi3" => (Element::S64, remainder),
        "umoddi3" => (Element::U64, remainder),
        "adddf3" => (Element::F64, Element::float_add),
        "subdf3" => (Element::F64, Element::float_sub),
        "muldf3" => (Element::F64, Element::float_mul),
        "divdf3" => (Element::F64, Element::float_div),
        "divsf3" => (Element::F32, Element::float_div),
        "sqrtf" => (Element::F32, |element, a, _| element.float_sqrt(a)),
        "sqrtdf2" => (Element::F64, |element, a, _| element.float_sqrt(a)),
        _ => return None,
    };
    Some(Routine::Arithmetic(element, apply))
}

pub fn exists(name: &str) -> bool {
    find(name).is_some()
}

/// Overwrites all that a callee may, and puts `result` in r1:0.
fn scramble(registers: &mut Registers, result: u64) {
    let slots =
        (0..16).chain([28, MODIFIER, MODIFIER + 1]).chain(LOOP_START..LOOP_START + 4).chain(PREDICATES..VECTORS);
    slots.for_each(|slot| registers.words[slot] = u32::from_le_bytes([SCRAMBLED; 4]));
    registers.vectors.as_flattened_mut().fill(SCRAMBLED);
    registers.narrow_predicates();
    registers.set_pair(0, result);
}

pub fn call(name: &str, core: &mut Core, memory: &mut Memory) -> Result<Flow, Trap> {
    let registers = &mut core.now;
    let (frame, mut back) = (registers.words[FP], registers.words[LR]);
    let saved = |pair: usize| frame.wrapping_sub(8 + 8 * pair as u32);
    let with_upper_word = |result: u64| u64::from_le_bytes([SCRAMBLED; 8]) << 32 | u64::from(result as u32);
    memory.set_stack_pointer(registers.words[SP].into());
    match find(name).ok_or_else(|| Trap::Unsupported(name.to_owned()))? {
        Routine::Memory(routine) => {
            let result = routine(memory, [0, 1, 2].map(|number| registers.words[number].into()))?;
            scramble(registers, with_upper_word(result));
        }
        Routine::Arithmetic(element, apply) => {
            let is_wide = element.bits == 64;
            let [a, b] = [0, 1].map(|at| if is_wide { registers.pair(2 * at) } else { registers.words[at].into() });
            let result = canonical(element, apply(element, a, b)) as u64;
            scramble(registers, if is_wide { result } else { with_upper_word(result) });
        }
        Routine::Save(pairs) => {
            (0..pairs).try_for_each(|pair| memory.store(saved(pair).into(), 8, registers.pair(16 + 2 * pair)))?;
        }
        Routine::Restore { pairs, returns } => {
            for pair in 0..pairs {
                registers.set_pair(16 + 2 * pair, memory::load(memory, saved(pair), 8)?);
            }
            registers.set_pair(FP, memory::load(memory, frame, 8)?);
            registers.words[SP] = frame.wrapping_add(8);
            if returns {
                back = registers.words[LR];
            }
        }
    }
    Ok(Flow::Jump(back.into()))
}
