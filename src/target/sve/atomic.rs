//! Exclusive and atomic accesses of up to eight bytes. With one thread nothing comes between them, so a store-exclusive
//! always succeeds.

use itertools::iproduct;

use super::{
    load_store::{base_address, base_register},
    operand::{
        General, Operand,
        Operand::{Close, Open, X},
    },
    operation::{DecodeError::Unknown, Decoded, access, require, require_known},
};
use crate::machine::{BinaryLaneOp, Element, Memory, NumberKind, Routines, Trap};

/// The atomic read-modify-write instructions. Each function takes the value in memory and the register operand.
const UPDATES: &[(&str, BinaryLaneOp)] = &[
    ("ldadd", Element::wrapping_add),
    ("ldclr", |_, old, operand| old & !operand),
    ("ldeor", Element::xor),
    ("ldset", Element::or),
    ("ldsmax", |e, old, operand| e.with_kind(NumberKind::Signed).maximum(old, operand)),
    ("ldsmin", |e, old, operand| e.with_kind(NumberKind::Signed).minimum(old, operand)),
    ("ldumax", Element::maximum),
    ("ldumin", Element::minimum),
    ("swp", |_, _, operand| operand),
];

fn aligned(address: u64, element: Element) -> Result<u64, Trap> {
    match address % element.bytes() as u64 {
        0 => Ok(address),
        _ => Err(Trap::Fault("misaligned atomic access".into())),
    }
}

/// Replaces the value at `address` with `new` of it, and returns the old value.
fn update(memory: &mut Memory, address: u64, element: Element, new: impl Fn(u64) -> u64) -> Result<u64, Trap> {
    let old = memory.load(aligned(address, element)?, element.bytes())?;
    memory.store(address, element.bytes(), new(old)).map(|()| old)
}

fn swap_if_equal(element: Element, expected: u64, new: u64) -> impl Fn(u64) -> u64 {
    move |old| if old == expected & element.ones() { new } else { old }
}

/// The size of an access, from the end of its mnemonic: an optional `a`, an optional `l`, and then `b`, `h` or nothing.
fn element(suffix: &str, register: General) -> Decoded<Element> {
    let suffix = suffix.strip_prefix('a').unwrap_or(suffix);
    match (suffix.strip_prefix('l').unwrap_or(suffix), register.bits) {
        ("", bits) => Ok(Element::unsigned(bits)),
        ("b", 32) => Ok(Element::U8),
        ("h", 32) => Ok(Element::U16),
        _ => Err(Unknown),
    }
}

pub fn decode(mnemonic: &str, operands: &[Operand]) -> Decoded {
    let &[X(first), ref second @ .., Open, base, Close] = operands else { return Err(Unknown) };
    let base = base_register(base)?;
    let after = |stems: &[&str]| stems.iter().find_map(|stem| mnemonic.strip_prefix(stem));
    match (second, after(&["ldxr", "ldaxr"]), after(&["stxr", "stlxr"])) {
        ([], Some(suffix), _) => {
            let element = element(suffix, first)?;
            access(move |registers, memory| {
                let address = aligned(base_address(registers, base)?, element)?;
                memory.load(address, element.bytes()).map(|value| registers.set(first, value))
            })
        }
        // `stadd` and its relatives are aliases of `ldadd` and so on, with the zero register as the destination.
        ([], ..) => match mnemonic.strip_prefix("st") {
            Some(rest) => {
                decode(&format!("ld{rest}"), &[&[X(first), X(General::zero(first.bits))], &operands[1..]].concat())
            }
            None => Err(Unknown),
        },
        (&[X(value)], _, Some(suffix)) => {
            let element = element(suffix, value)?;
            require_known(first.bits == 32)?;
            require(![value.number, base.number].contains(&first.number), "the status may not go to a source")?;
            access(move |registers, memory| {
                let address = aligned(base_address(registers, base)?, element)?;
                memory.store(address, element.bytes(), registers.get(value)).map(|()| registers.set(first, 0))
            })
        }
        (&[X(second)], ..) if second.bits == first.bits => {
            if let Some(suffix) = after(&["cas"]) {
                let element = element(suffix, first)?;
                return access(move |registers, memory| {
                    let new = swap_if_equal(element, registers.get(first), registers.get(second));
                    update(memory, base_address(registers, base)?, element, new).map(|old| registers.set(first, old))
                });
            }
            let (suffix, apply) =
                UPDATES.iter().find_map(|&(stem, apply)| Some((after(&[stem])?, apply))).ok_or(Unknown)?;
            let element = element(suffix, first)?;
            access(move |registers, memory| {
                let operand = registers.get(first) & element.ones();
                let old = update(memory, base_address(registers, base)?, element, |old| apply(element, old, operand))?;
                registers.set(second, old);
                Ok(())
            })
        }
        _ => Err(Unknown),
    }
}

/// Defines the routines that code compiled with `-moutline-atomics` calls in place of these instructions.
pub fn define_outlined(routines: &mut Routines) {
    for (bytes, order) in iproduct!([1, 2, 4, 8], ["relax", "acq", "rel", "acq_rel", "sync"]) {
        let element = Element::unsigned(8 * bytes);
        let name = |stem| format!("__aarch64_{stem}{bytes}_{order}");
        for &(stem, apply) in UPDATES {
            routines.add(&name(stem), "LL>L", move |call| {
                let operand = call.bits(0) & element.ones();
                update(call.memory, call.bits(1), element, |old| apply(element, old, operand)).map(u128::from)
            });
        }
        routines.add(&name("cas"), "LLL>L", move |call| {
            let new = swap_if_equal(element, call.bits(0), call.bits(1));
            update(call.memory, call.bits(2), element, new).map(u128::from)
        });
    }
}
