//! The library routines that compiled code may call: those that all targets share, and those of Arm's run-time ABI.

use std::sync::LazyLock;

use super::{
    abi::scramble,
    scalar::{branch::branch_exchange, float::comparison_flags},
    standard::{Aapcs, float_offset},
    state::{Condition, Core, LR, SP},
};
use crate::{
    machine::{Element, Memory, Routines, Trap, memory_routine},
    program::call::AbiRegister,
    target::{
        routine,
        traits::{Caller, Flow},
    },
};

/// Each float type, with its letter in `__aeabi_` names and its mode in libgcc's names.
const FLOATS: [(&str, &str, Element); 3] =
    [("h", "hf", Element::F16), ("f", "sf", Element::F32), ("d", "df", Element::F64)];
/// Each integer type: its letters in `__aeabi_` names, its mode in libgcc's names, and whether it is signed.
const INTEGERS: [(&str, &str, bool); 4] =
    [("i", "si", true), ("ui", "si", false), ("l", "di", true), ("ul", "di", false)];
/// The ending of each `__aeabi_` comparison, and the condition that it tests on the flags of a `vcmp`.
const COMPARISONS: [(&str, &str); 6] =
    [("eq", "eq"), ("lt", "mi"), ("le", "ls"), ("ge", "ge"), ("gt", "gt"), ("un", "vs")];

static ROUTINES: LazyLock<Routines> = LazyLock::new(|| {
    let mut routines = Routines::shared(Element::S32);
    let aligned = |name: &str| format!("__aeabi_{name} __aeabi_{name}4 __aeabi_{name}8");
    for name in ["memcpy", "memmove"] {
        routines.alias(&aligned(name), name);
    }
    if let Some(fill) = memory_routine("memset") {
        // Unlike C's `memset`, these take the size before the byte. `memclr` has no byte, which then reads as zero.
        for (name, signature) in [("memset", "LLL>L"), ("memclr", "LL>L")] {
            routines.add(&aligned(name), signature, move |call| {
                fill(call.memory, [0, 2, 1].map(|at| call.bits(at))).map(u128::from)
            });
        }
    }
    for (names, signature, element) in [
        ("__aeabi_idiv __aeabi_idivmod", "II>X", Element::S32),
        ("__aeabi_uidiv __aeabi_uidivmod", "II>X", Element::U32),
        ("__aeabi_ldivmod", "XX>T", Element::S64),
        ("__aeabi_uldivmod", "XX>T", Element::U64),
    ] {
        routines.pure(names, signature, move |call| element.quotient_and_remainder(call.bits(0), call.bits(1)));
    }
    for (name, original) in [("llsl", "ashl"), ("llsr", "lshr"), ("lasr", "ashr"), ("lmul", "mul")] {
        routines.alias(&format!("__aeabi_{name}"), &format!("__{original}di3"));
    }
    define_floats(&mut routines);
    routines
});

fn define_floats(routines: &mut Routines) {
    for (float, mode, element) in FLOATS {
        for operation in ["add", "sub", "mul", "div"] {
            routines.alias(&format!("__aeabi_{float}{operation}"), &format!("__{operation}{mode}3"));
        }
        for (name, condition) in COMPARISONS.map(|(name, condition)| (name, Condition::named(condition))) {
            routines.pure(&format!("__aeabi_{float}cmp{name}"), format!("{float}{float}>i"), move |call| {
                condition
                    .is_some_and(|condition| condition.holds(comparison_flags(element, call.bits(0), call.bits(1))))
            });
        }
        for (to, to_mode, _) in FLOATS {
            for way in ["extend", "trunc"] {
                routines.alias(&format!("__aeabi_{float}2{to}"), &format!("__{way}{mode}{to_mode}2"));
            }
        }
        for (integer, integer_mode, is_signed) in INTEGERS {
            let (from, to) = if is_signed { ("float", "fix") } else { ("floatun", "fixuns") };
            routines.alias(&format!("__aeabi_{integer}2{float}"), &format!("__{from}{integer_mode}{mode}"));
            routines.alias(&format!("__aeabi_{float}2{integer}z"), &format!("__{to}{mode}{integer_mode}"));
        }
    }
}

impl Caller for Core {
    fn stack_pointer(&self) -> u64 {
        self.r[SP].into()
    }

    fn register(&self, register: AbiRegister) -> u128 {
        match register {
            AbiRegister('r', number) => self.r[number].into(),
            _ => Element::U64.read(&self.q.as_flattened()[float_offset(register)..], 0).into(),
        }
    }

    fn set_register(&mut self, register: AbiRegister, bytes: usize, value: u128) {
        match register {
            AbiRegister('r', number) => self.r[number] = value as u32,
            _ => self.q.as_flattened_mut()[float_offset(register)..][..bytes]
                .copy_from_slice(&value.to_le_bytes()[..bytes]),
        }
    }

    fn scramble(&mut self) {
        scramble(self, self.r[0] ^ self.r[4], 4, 4);
    }
}

pub fn exists(name: &str) -> bool {
    ROUTINES.find(name).is_some()
}

/// Runs the routine `name`, and returns to the address in lr.
pub fn call(name: &str, core: &mut Core, memory: &mut Memory) -> Result<Flow, Trap> {
    let found = ROUTINES.find(name).ok_or_else(|| Trap::undefined(name))?;
    // The run-time ABI's helpers take floats in core registers, even when the caller is hard-float code.
    let hard_float = core.hard_float && !name.starts_with("__aeabi_") && !name.starts_with("__gnu_");
    routine::call(&found, &Aapcs { hard_float }, core, memory)?;
    branch_exchange(core.r[LR])
}
