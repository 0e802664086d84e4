//! Branches, low-overhead loops, hints and traps.

use std::sync::LazyLock;

use super::memory::Address;
use crate::{
    machine::{Trap, assembly::constant},
    target::{
        mve::{
            decode::{Block, BuildResult, InstructionSet, action, register_action},
            operand::Line,
            runtime,
            state::{Condition, Core, LR, NO_TAIL, PC, SP},
        },
        traits::Flow,
    },
};

/// The immediate of the `bkpt` that makes a semihosting call.
const SEMIHOSTING: i64 = 0xab;

/// The mnemonics of the conditional branches: `beq`, `bne` and so on.
static CONDITIONAL: LazyLock<String> = LazyLock::new(|| format!("b{}", Condition::NAMES.replace(' ', " b")));

pub fn define(set: &mut InstructionSet) {
    set.scalar("b", "x", |line| branch_if(line, |_| true));
    set.add(Block::Neither, [&CONDITIONAL, "", "x"], |line| {
        let condition = line.condition(&line.mnemonic[1..])?;
        branch_if(line, move |core| condition.holds(core.apsr))
    });
    set.add(Block::Neither, ["cbz cbnz", "", "rx"], |line| {
        let [n] = line.numbers();
        let on_zero = line.mnemonic == "cbz";
        branch_if(line, move |core| (core.r[n] == 0) == on_zero)
    });
    set.scalar("bl", "x", |line| {
        let link = link(line);
        branch_if(line, move |core| {
            core.r[LR] = link;
            true
        })
    });
    set.scalar("bx blx", "r", |line| {
        let [m] = line.numbers();
        let link = (line.mnemonic == "blx").then(|| link(line));
        action(move |core, _| {
            let address = core.r[m];
            core.r[LR] = link.unwrap_or(core.r[LR]);
            branch_exchange(address)
        })
    });
    set.scalar("mov", "pr", |line| {
        let [_, m] = line.numbers();
        action(move |core, _| Ok(Flow::Jump((core.r[m] & !1).into())))
    });
    set.scalar("tbb tbh", "m", |line| {
        let (table, _) = line.bracketed(0);
        let [n, m] = table.numbers();
        let size = if line.mnemonic == "tbb" { 1 } else { 2 };
        line.require(matches!((size, &table.pattern[..]), (1, b"pr" | b"rr") | (2, b"prh" | b"rrh")))?;
        line.require(n != SP && m != SP)?;
        action(move |core, memory| {
            let entry = memory.load(core.r[n].wrapping_add(core.r[m].wrapping_mul(size)).into(), size as usize)?;
            Ok(Flow::Jump(u64::from(core.r[PC]) + 2 * entry))
        })
    });
    define_loops(set);

    let blocks = "it itt ite ittt itte itet itee itttt ittte ittet ittee itett itete iteet iteee";
    set.add(Block::Neither, [blocks, "", "x"], |_| register_action(|_| {}));
    set.scalar("nop yield csdb bti clrex", "", |_| register_action(|_| {}));
    // These run as no-ops, as they do on a core without pointer authentication.
    set.scalar("pac pacbti aut", "rrr", |line| {
        line.require(line.numbers() == [12, LR, SP]).and_then(|()| register_action(|_| {}))
    });
    set.scalar("pld pldw pli", "m", |line| {
        Address::parse(line, 0, |offset, written| !written && (-255..=4095).contains(&offset))?;
        register_action(|_| {})
    });
    set.scalar("dmb dsb isb", " x", |_| register_action(|_| {}));
    set.scalar("udf bkpt", "i", |line| match (line.mnemonic, line.last().value) {
        ("bkpt", SEMIHOSTING) => Err(Trap::system(line.mnemonic)),
        _ => trap(),
    });
    set.scalar("trap", "", |_| trap());
    set.scalar(".inst", "x", |line| {
        // The 16-bit encodings 0xde00 to 0xdeff are `udf`.
        line.require(constant(line.last().text).is_some_and(|encoding| encoding >> 8 == 0xde))?;
        trap()
    });
}

fn define_loops(set: &mut InstructionSet) {
    for (names, types) in [(["dls", "wls"], ""), (["dlstp", "wlstp"], "8 16 32 64")] {
        set.add(Block::Neither, [names[0], types, "rr"], |line| {
            let start = start_loop(line)?;
            register_action(start)
        });
        set.add(Block::Neither, [names[1], types, "rrx"], |line| {
            let [_, n] = line.numbers();
            let start = start_loop(line)?;
            branch_if(line, move |core| {
                if core.r[n] != 0 {
                    start(core);
                }
                core.r[n] == 0
            })
        });
    }
    set.add(Block::Neither, ["le", "", "x rx"], end_loop);
    set.add(Block::Neither, ["letp", "", "rx"], end_loop);
    set.scalar("lctp", "", |_| register_action(|core| core.set_ltpsize(NO_TAIL)));
}

/// What `dls`, `wls` and their tail-predicated forms do on entering a loop: set lr, and for the latter LTPSIZE.
fn start_loop(line: &Line) -> Result<impl Fn(&mut Core) + use<>, Trap> {
    let [counter, n] = line.numbers();
    line.require(counter == LR)?;
    let size = line.mnemonic.ends_with("tp").then(|| line.element().bytes().ilog2());
    Ok(move |core: &mut Core| {
        core.r[LR] = core.r[n];
        core.set_ltpsize(size.unwrap_or(core.ltpsize()));
    })
}

/// Builds `le` or `letp`. Without an lr operand, `le` loops for ever.
fn end_loop(line: &Line) -> BuildResult {
    let counts = line.operands.len() == 2;
    let tail_predicated = line.mnemonic == "letp";
    line.require(!counts || line.numbers() == [LR])?;
    let repeat = Flow::Branch(line.source.destination(line.last().text, |_| false)?);
    action(move |core, _| {
        if !tail_predicated && core.ltpsize() != NO_TAIL {
            return Err(Trap::Fault("le in a tail-predicated loop".into()));
        }
        // `letp` counts down by the lanes of a vector. For `le`, LTPSIZE is 4, which gives a step of 1.
        let step = if counts { 16 >> core.ltpsize() } else { 0 };
        if counts && core.r[LR] <= step {
            core.set_ltpsize(NO_TAIL);
            return Ok(Flow::Next);
        }
        core.r[LR] -= step;
        Ok(repeat)
    })
}

fn branch_if(line: &Line, taken: impl Fn(&mut Core) -> bool + 'static) -> BuildResult {
    let branch = Flow::Branch(line.source.destination(line.last().text, runtime::exists)?);
    action(move |core, _| Ok(if taken(core) { branch } else { Flow::Next }))
}

/// The return address of a call, with the Thumb bit set.
fn link(line: &Line) -> u32 {
    (line.source.instruction.address as u32 + line.source.instruction.bytes) | 1
}

/// Jumps as `bx` does. The lowest bit of the address must be set, because an M-profile core has only Thumb state.
pub fn branch_exchange(address: u32) -> Result<Flow, Trap> {
    if address & 1 == 0 {
        Err(Trap::Fault("jump out of Thumb state".into()))
    } else {
        Ok(Flow::Jump((address - 1).into()))
    }
}

fn trap() -> BuildResult {
    action(|_, _| Err(Trap::Fault("trap instruction".into())))
}
