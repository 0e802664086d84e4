//! Jumps, calls, hardware loops and frames.

use super::{
    line::Operand,
    memory,
    packet::{Action, Form, plain},
    scalar,
    state::{Core, FP, LOOP_START, LR, PC, SP},
};
use crate::{machine::Trap, target::traits::Flow};

pub fn build(form: Form) -> Option<Action> {
    let Form { line, shape, operands, next } = form;
    let writes = |slots: &[usize]| slots.iter().for_each(|&slot| _ = line.output(Operand::general(slot)));
    let label = line.label.map(|(_, destination)| Flow::Branch(destination));
    if let Some(test) = shape.strip_prefix("if(").and_then(|rest| rest.strip_suffix(")jump#")) {
        let (holds, flow) = (condition(test, &operands[..operands.len() - 1])?, label?);
        writes(&[PC]);
        return Some(plain(move |core| {
            if holds(core) {
                core.take_branch(flow);
            }
        }));
    }
    Some(match shape {
        "jump#" | "jumprR" | "call#" | "callrR" => {
            let (target, links) = (operands[0], shape.starts_with("call"));
            writes(if links { &[PC, LR] } else { &[PC] });
            plain(move |core| {
                core.take_branch(label.unwrap_or_else(|| Flow::Jump((target.read(core) as u32).into())));
                if links {
                    core.write_word(LR, next);
                }
            })
        }
        "loop0(#,#)" | "loop0(#,R)" | "loop1(#,#)" | "loop1(#,R)" => {
            let (start, count) = (operands[0].value as u32, operands[1]);
            let slot = LOOP_START + 2 * usize::from(shape.starts_with("loop1"));
            writes(&[slot, slot + 1]);
            plain(move |core| {
                core.write_word(slot, start);
                core.write_word(slot + 1, count.read(core) as u32);
            })
        }
        "allocframe(#)" | "allocframe(R,#):raw" if operands.len() == 1 || operands[0].slot == SP => {
            let size = operands.last()?.value as u32;
            writes(&[SP, FP]);
            Box::new(move |core, _| {
                let frame = core.now.words[SP].wrapping_sub(8);
                core.write_word(FP, frame);
                core.write_word(SP, frame.wrapping_sub(size));
                memory::store(core, frame, 8, core.now.pair(FP))
            })
        }
        "deallocframe" | "dealloc_return" | "D=deallocframe(R):raw" | "D=dealloc_return(R):raw"
            if operands.iter().all(|operand| operand.slot == FP) =>
        {
            let returns = shape.contains("return");
            writes(&[SP, FP, LR, PC][..3 + usize::from(returns)]);
            Box::new(move |core, memory| {
                let frame = core.now.words[FP];
                let saved = memory::load(memory, frame, 8)?;
                for (slot, value) in [(SP, frame.wrapping_add(8)), (FP, saved as u32), (LR, (saved >> 32) as u32)] {
                    core.write_word(slot, value);
                }
                if returns {
                    core.take_branch(Flow::Jump(saved >> 32));
                }
                Ok(())
            })
        }
        "nop" | "barrier" | "isync" | "syncht" | "pause(#)" | "hintjr(R)" | "dcfetch(R)" | "dcfetch(R+#)"
        | "l2fetch(R,R)" | "l2fetch(R,D)" => plain(|_| {}),
        "brkpt" => Box::new(|_, _| Err(Trap::Fault("a trap instruction".into()))),
        _ => return None,
    })
}

/// The test of a jump that makes its own comparison.
fn condition(test: &str, operands: &[Operand]) -> Option<impl Fn(&Core) -> bool + use<>> {
    let (compare, expected) = match test {
        "R==#" => ("cmp.eq(R,#)", true),
        "R!=#" => ("cmp.eq(R,#)", false),
        "R>=#" => ("cmp.ge(R,#)", true),
        "R<=#" => ("cmp.gt(R,#)", false),
        _ => test.strip_prefix('!').map_or((test, true), |test| (test, false)),
    };
    let holds = scalar::test(compare, operands)?;
    Some(move |core: &Core| holds(core) == expected)
}
