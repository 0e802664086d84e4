//! Packets. All of a packet's instructions read the state from before it, other than through `.new`, `.cur` and `.tmp`.
//!
//! The opening brace computes everything and makes the stores. Each statement then commits its own registers or raises
//! its own trap, so that a trace or a fault names the right line, and the closing brace branches.

use std::collections::VecDeque;

use itertools::Itertools;

use super::{
    branch,
    line::{Forwarding, Line, Operand},
    memory, scalar,
    state::{Core, LOOP_START, MOST_STATEMENTS, PC, PREDICATES, SP, USR, second_write},
    vector,
};
use crate::{
    machine::{Memory, Trap, assembly::LinkedInstruction},
    target::traits::Flow,
};

/// What an instruction does, with its operands built in.
pub type Action = Box<dyn Fn(&mut Core, &mut Memory) -> Result<(), Trap>>;

/// An action that touches no memory.
pub fn plain(run: impl Fn(&mut Core) + 'static) -> Action {
    Box::new(move |core, _| {
        run(core);
        Ok(())
    })
}

/// An instruction without its `if (p0)`.
#[derive(Clone, Copy)]
pub struct Form<'a> {
    pub line: &'a Line<'a>,
    pub shape: &'a str,
    pub operands: &'a [Operand],
    /// The address after the packet.
    pub next: u32,
}

struct Member {
    /// Its position in the packet's text.
    statement: usize,
    guard: Option<Operand>,
    action: Action,
    outputs: u128,
    /// `usr`, if it saturates. Several instructions of a packet may set that bit.
    flags: u128,
    /// The slots that it reads as the packet leaves them.
    awaited: u128,
    /// The vector register that a `.tmp` load stands in for. That is no write, so another instruction may make one.
    lent: u128,
}

pub struct Packet {
    /// Each comes after those whose results it reads.
    members: Vec<Member>,
    /// `:mem_noshuf`: a load sees the store that is written before it.
    in_order: bool,
}

/// The slots that a statement may write, and whether it has a condition.
pub type Outputs = (u128, bool);

pub enum Operation {
    Open(Packet),
    /// With the statement's position in its packet.
    Commit(usize, Outputs),
    /// Which hardware loops end here.
    Close([bool; 2]),
    /// An instruction without braces.
    Alone(Packet),
    /// In a packet that a later statement spoils.
    Nothing,
}

impl Packet {
    fn outputs(&self, statement: usize) -> Outputs {
        let member = self.members.iter().find(|member| member.statement == statement);
        member.map_or((0, false), |member| (member.outputs | member.flags, member.guard.is_some()))
    }

    fn compute(&self, core: &mut Core, memory: &mut Memory) {
        (core.written, core.branch) = (0, None);
        memory.set_stack_pointer(core.now.words[SP].into());
        for member in &self.members {
            if member.guard.is_none_or(|guard| guard.read(core) & 1 != 0) {
                core.statement = member.statement;
                if let Err(trap) = (member.action)(core, memory) {
                    core.trap = Some((member.statement, trap));
                    core.stores.clear();
                    break;
                }
                if self.in_order {
                    memory::make_stores(core, memory);
                }
            }
        }
        core.take_back_lent();
        if !core.stores.is_empty() {
            memory::make_stores(core, memory);
        }
    }
}

impl Operation {
    pub fn outputs(&self) -> Outputs {
        match self {
            Self::Commit(_, outputs) => *outputs,
            Self::Alone(packet) => packet.outputs(0),
            _ => (0, false),
        }
    }

    #[inline]
    pub fn execute(&self, core: &mut Core, memory: &mut Memory) -> Result<Flow, Trap> {
        match self {
            Self::Open(packet) => packet.compute(core, memory),
            Self::Commit(statement, _) => core.commit(*statement)?,
            Self::Close(loops) => return Ok(close(core, *loops)),
            Self::Alone(packet) => {
                packet.compute(core, memory);
                return core.commit(0).map(|()| close(core, [false; 2]));
            }
            Self::Nothing => {}
        }
        Ok(Flow::Next)
    }
}

/// A loop goes round again while its count is above one, so counts of zero and one both run once.
#[inline]
fn close(core: &mut Core, loops: [bool; 2]) -> Flow {
    for start in (0..2).filter(|&number| loops[number]).map(|number| LOOP_START + 2 * number) {
        if core.now.words[start + 1] > 1 {
            core.now.words[start + 1] -= 1;
            return Flow::Jump(core.now.words[start].into());
        }
    }
    core.branch.take().map_or(Flow::Next, |(_, flow)| flow)
}

#[derive(Default)]
pub struct Decoder {
    /// For the rest of the current packet's statements, each with its index.
    ahead: VecDeque<(usize, Result<Operation, Trap>)>,
}

/// A trap, and the position in its packet of the statement that it is for.
type Spoiled = (usize, Trap);

impl Decoder {
    pub fn decode(&mut self, source: LinkedInstruction) -> Result<Operation, Trap> {
        self.ahead.retain(|(index, _)| *index >= source.index);
        if let Some((_, operation)) = self.ahead.pop_front() {
            return operation;
        }
        if source.instruction.text != "{" {
            return packet(&[source], source, source, [false; 2]).map(Operation::Alone).map_err(|(_, trap)| trap);
        }
        let module = source.module;
        let rest = (source.index + 1..module.piece(source.instruction.piece).end).map(|index| module.source(index));
        let mut statements = rest.take(MOST_STATEMENTS + 1).take_while_inclusive(|it| !is_close(it)).collect_vec();
        let end = statements.pop().filter(is_close).ok_or_else(|| Trap::Unsupported("a packet with no end".into()))?;

        let decoded = ending(end.instruction.text)
            .map_err(|trap| (statements.len(), trap))
            .and_then(|(loops, in_order)| Ok((Packet { in_order, ..packet(&statements, source, end, loops)? }, loops)));
        let operation = |position: usize| match &decoded {
            Ok((_, loops)) if position == statements.len() => Ok(Operation::Close(*loops)),
            Ok((packet, _)) => Ok(Operation::Commit(position, packet.outputs(position))),
            Err((culprit, trap)) if *culprit == position => Err(trap.clone()),
            Err(_) => Ok(Operation::Nothing),
        };
        self.ahead.extend((0..=statements.len()).map(|position| (source.index + 1 + position, operation(position))));
        Ok(decoded.map_or(Operation::Nothing, |(packet, _)| Operation::Open(packet)))
    }
}

fn is_close(source: &LinkedInstruction) -> bool {
    source.instruction.text.starts_with('}')
}

/// The loops that a closing brace ends, and whether it has `:mem_noshuf`.
fn ending(text: &str) -> Result<([bool; 2], bool), Trap> {
    let (mut loops, mut in_order) = ([false; 2], false);
    for word in text[1..].split(':').map(str::trim_ascii).filter(|word| !word.is_empty()) {
        match word {
            "endloop0" => loops[0] = true,
            "endloop1" => loops[1] = true,
            "endloop01" => loops = [true; 2],
            "mem_noshuf" => in_order = true,
            _ => return Err(Trap::Unsupported(text.into())),
        }
    }
    Ok((loops, in_order))
}

fn packet(
    statements: &[LinkedInstruction],
    first: LinkedInstruction,
    last: LinkedInstruction,
    loops: [bool; 2],
) -> Result<Packet, Spoiled> {
    let lines = statements.iter().enumerate().map(|(statement, &source)| {
        source.trusted().and_then(|()| Line::parse(source, first.instruction.address)).map_err(|trap| (statement, trap))
    });
    let mut lines: Vec<Line> = lines.try_collect()?;
    let loaded = |line: &Line| line.operands.iter().filter(|it| it.class == b'V').map(Operand::slots).sum::<u128>();
    let current = lines.iter().filter(|line| line.forwarding == Some(Forwarding::Current));
    let forwarded = current.fold(0, |all, line| all | loaded(line));
    for line in lines.iter_mut().filter(|line| line.forwarding.is_none() && forwarded != 0) {
        line.operands.iter_mut().for_each(|it| it.new |= ((it.slots() & forwarded) >> it.slot) as u8);
    }

    let next = last.instruction.address as u32 + last.instruction.bytes;
    let members =
        lines.iter().enumerate().map(|(statement, line)| member(statement, line, next).map_err(|it| (statement, it)));
    let mut waiting: Vec<Member> = members.try_collect()?;
    check_writes(&waiting, loops)?;
    waiting.sort_by_key(|member| member.lent == 0);

    let mut members = Vec::with_capacity(waiting.len());
    while !waiting.is_empty() {
        let others = |own: &Member| {
            waiting.iter().filter(|it| it.statement != own.statement).fold(0, |all, it| all | it.outputs)
        };
        let ready = waiting.iter().position(|member| member.awaited & others(member) == 0);
        let circle = || (waiting[0].statement, Trap::invalid_group("a packet's new values depend on each other"));
        members.push(waiting.remove(ready.ok_or_else(circle)?));
    }
    Ok(Packet { members, in_order: false })
}

fn member(statement: usize, line: &Line, next: u32) -> Result<Member, Trap> {
    let (guard, shape) =
        line.shape.strip_prefix("if(P)").map_or((None, &*line.shape), |rest| (Some(line.operands[0]), rest));
    let form = Form { line, shape, operands: &line.operands[usize::from(guard.is_some())..], next };
    let builders = [memory::build, branch::build, vector::build, scalar::build];
    // Later CPUs have `.tmp` on other instructions than loads.
    if line.forwarding.is_some() && !shape.starts_with("V=vmem(") {
        return Err(line.unsupported());
    }
    let action = builders.into_iter().find_map(|build| build(form)).ok_or_else(|| line.unsupported())?;
    let awaited = line.operands.iter().fold(0, |all, operand| all | u128::from(operand.new) << operand.slot);
    let flags = u128::from(shape.starts_with(['R', 'D']) && shape.contains("sat")) << USR;
    let lent = if line.forwarding == Some(Forwarding::Temporary) { form.operands[0].slots() } else { 0 };
    Ok(Member { statement, guard, action, outputs: line.outputs.get() & !lent, flags, awaited, lent })
}

/// The manual's "dependency constraints", as far as they do not depend on the values of predicates.
fn check_writes(members: &[Member], loops: [bool; 2]) -> Result<(), Spoiled> {
    let all = members.iter().fold(0, |all, member| all | member.outputs | member.lent);
    let shareable = 0xf << PREDICATES | 1 << PC;
    let of_loops: u128 = (0..2).filter(|&number| loops[number]).map(|number| 3 << (LOOP_START + 2 * number)).sum();
    for (position, member) in members.iter().enumerate() {
        let may_exclude = |other: &Member| {
            let key = |guard: Operand| (guard.slot, guard.inverted, guard.new);
            member.guard.zip(other.guard).is_some_and(|(own, other)| key(own) != key(other))
        };
        let clashes = |other: &Member| other.outputs & member.outputs & !shareable != 0 && !may_exclude(other);
        let trap = if let Some(other) = members[..position].iter().find(|other| clashes(other)) {
            // The assembler overlooks this case, so it has a name of its own.
            let of_temporary = Trap::invalid_group("a packet writes the base that a .tmp load steps");
            if member.lent | other.lent != 0 { of_temporary } else { second_write() }
        } else if member.awaited & !all != 0 {
            Trap::invalid_group("a packet reads a new value that it does not write")
        } else if of_loops != 0 && member.outputs & (of_loops | 1 << PC) != 0 {
            Trap::invalid_group("the packet that ends a hardware loop branches or writes the loop's registers")
        } else {
            continue;
        };
        return Err((position, trap));
    }
    Ok(())
}
