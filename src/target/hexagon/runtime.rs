//! The runtime routines that compiled code may call: those that all targets share, and Hexagon's own. runtime.s has
//! Hexagon's own in assembly, for the emulator.

use std::sync::LazyLock;

use super::{
    float::canonical,
    memory,
    standard::STANDARD,
    state::{Core, FP, LOOP_START, LR, MODIFIER, PREDICATES, Registers, SP, VECTORS},
};
use crate::{
    machine::{Element, Memory, Routines, Trap},
    program::call::AbiRegister,
    target::{
        routine,
        traits::{Caller, Flow},
    },
};

/// What a routine leaves in each byte of the registers that it need not preserve.
pub const SCRAMBLED: u8 = 0x55;

static ROUTINES: LazyLock<Routines> = LazyLock::new(|| {
    let mut routines = Routines::shared(Element::S32);
    routines.alias("__hexagon_memcpy_likely_aligned_min32bytes_mult8bytes", "memcpy");
    for name in ["divsi3", "udivsi3", "divdi3", "udivdi3", "modsi3", "umodsi3", "moddi3", "umoddi3"] {
        routines.alias(&format!("__hexagon_{name}"), &format!("__{name}"));
    }
    let doubles = [
        ("adddf3", "__adddf3"),
        ("subdf3", "__subdf3"),
        ("muldf3", "__muldf3"),
        ("divdf3", "__divdf3"),
        ("sqrtdf2", "sqrt"),
    ];
    let floats = [("divsf3", "__divsf3"), ("sqrtf", "sqrtf")];
    for (element, rows) in [(Element::F64, &doubles[..]), (Element::F32, &floats)] {
        for (name, original) in rows {
            let Some(original) = routines.find(original) else { continue };
            routines.add(
                &format!("__hexagon_{name} __hexagon_fast_{name} __hexagon_fast2_{name}"),
                original.signature,
                move |call| (original.body)(call).map(|result| canonical(element, result as u64) as u128),
            );
        }
    }
    routines
});

/// A routine that saves or restores callee-saved registers in its caller's frame, in pairs from r17:16 up.
enum Spill {
    /// Saves this many pairs.
    Save(usize),
    /// Restores the pairs and frees the frame. It also returns for its caller, unless a tail call follows.
    Restore { pairs: usize, returns: bool },
}

/// Parses a name such as `__save_r16_through_r19`.
fn spill(name: &str) -> Option<Spill> {
    let pairs = |last: &str| {
        let last: usize = last.parse().ok()?;
        ((17..28).contains(&last) && last % 2 == 1).then(|| (last - 15) / 2)
    };
    if let Some(last) = name.strip_prefix("__save_r16_through_r") {
        return pairs(last).map(Spill::Save);
    }
    let (last, end) = name.strip_prefix("__restore_r16_through_r")?.split_once("_and_deallocframe")?;
    ["", "_before_tailcall"].contains(&end).then_some(Spill::Restore { pairs: pairs(last)?, returns: end.is_empty() })
}

pub fn exists(name: &str) -> bool {
    spill(name).is_some() || ROUTINES.find(name).is_some()
}

impl Caller for Registers {
    fn stack_pointer(&self) -> u64 {
        self.words[SP].into()
    }

    fn register(&self, AbiRegister(_, number): AbiRegister) -> u128 {
        self.words[number].into()
    }

    fn set_register(&mut self, AbiRegister(_, number): AbiRegister, _: usize, value: u128) {
        self.words[number] = value as u32;
    }

    fn scramble(&mut self) {
        let ids =
            (0..16).chain([28, MODIFIER, MODIFIER + 1]).chain(LOOP_START..LOOP_START + 4).chain(PREDICATES..VECTORS);
        ids.for_each(|id| self.words[id] = u32::from_le_bytes([SCRAMBLED; 4]));
        self.vectors.as_flattened_mut().fill(SCRAMBLED);
        self.narrow_predicates();
    }
}

/// Runs the routine `name`, and returns the jump back from it.
pub fn call(name: &str, core: &mut Core, memory: &mut Memory) -> Result<Flow, Trap> {
    let registers = &mut core.now;
    let frame = registers.words[FP];
    let mut return_address = registers.words[LR];
    let saved = |pair: usize| frame.wrapping_sub(8 + 8 * pair as u32);
    memory.set_stack_pointer(registers.words[SP].into());
    match spill(name) {
        None => {
            let found = ROUTINES.find(name).ok_or_else(|| Trap::undefined(name))?;
            routine::call(&found, &STANDARD, registers, memory)?;
        }
        Some(Spill::Save(pairs)) => {
            (0..pairs).try_for_each(|pair| memory.store(saved(pair).into(), 8, registers.pair(16 + 2 * pair)))?;
        }
        Some(Spill::Restore { pairs, returns }) => {
            for pair in 0..pairs {
                registers.set_pair(16 + 2 * pair, memory::load(memory, saved(pair), 8)?);
            }
            registers.set_pair(FP, memory::load(memory, frame, 8)?);
            registers.words[SP] = frame.wrapping_add(8);
            if returns {
                return_address = registers.words[LR];
            }
        }
    }
    Ok(Flow::Jump(return_address.into()))
}
