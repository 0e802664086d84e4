//! Runs the steps of one thread, until it ends or must wait for the others.

use std::{collections::BTreeMap, rc::Rc};

use rustc_hash::FxHashSet;

use super::{
    machine::Machine,
    objects::ObjectKind,
    prepare::{Action, Callee, Edge, Prepared, Step},
    stopped::{StopReason, Stopped, undefined, uninterpretable},
    word::{Slot, Word},
    world::World,
};

/// The most words in the frames of one thread. It ends a recursion that has no end.
const MOST_WORDS: usize = 1 << 24;
/// Making a frame counts as one step for every so many of its words.
const WORDS_FOR_A_STEP: usize = 32;

/// One open call.
struct Call {
    function: Rc<Prepared>,
    /// Where its frame starts among the thread's words.
    base: usize,
    next_step: usize,
    /// Where its result goes among the thread's words.
    result: usize,
    /// How many locals and `noalias` parameters its callers have.
    locals: usize,
    restricted: usize,
    /// The block that it is in.
    block: usize,
    /// How often it has gone round each loop since the thread last met others, by the loop's first block.
    turns: BTreeMap<usize, (Rc<FxHashSet<usize>>, u64)>,
}

impl Call {
    fn new(function: Rc<Prepared>, base: usize, result: usize, (locals, restricted): (usize, usize)) -> Self {
        Self { function, base, next_step: 0, result, locals, restricted, block: 0, turns: BTreeMap::new() }
    }
}

/// Why a thread has stopped running, without a fault.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pause {
    Ready,
    Returned,
    AtBarrier,
    /// It is at a call that is compiled alone.
    AtAloneCall,
}

pub struct Thread {
    /// The result of its first call, and then the frames of its open calls.
    words: Vec<Word>,
    calls: Vec<Call>,
    pub pause: Pause,
    /// The world has these while the thread runs.
    locals: Vec<usize>,
    restricted: Vec<usize>,
}

impl Thread {
    pub fn new(function: Rc<Prepared>, arguments: &[Vec<Word>]) -> Self {
        let base = function.result_words;
        let mut words = [&vec![Word::default(); base], &function.frame[..]].concat();
        for (parameter, argument) in function.parameters.iter().zip(arguments) {
            words[base..][parameter.range()].copy_from_slice(argument);
        }
        let calls = vec![Call::new(function, base, 0, (0, 0))];
        Self { words, calls, pause: Pause::Ready, locals: Vec::new(), restricted: Vec::new() }
    }

    /// What it has returned.
    pub fn result(&self) -> &[Word] {
        &self.words
    }

    /// The step that each of its open calls is at. Threads that have come less far have a lesser position.
    pub fn position(&self) -> impl Iterator<Item = usize> {
        self.calls.iter().map(|call| call.next_step)
    }

    /// How often it has gone round each loop that it is in, since it last met other threads. A loop that it has left does not
    /// count, because lanes come together again after it.
    pub fn turns(&self) -> Vec<(usize, u64)> {
        let of_call = |call: &Call| {
            let around = call.turns.iter().filter(|(_, (blocks, _))| blocks.contains(&call.block));
            around.map(|(&header, &(_, turns))| (header, turns)).collect::<Vec<_>>()
        };
        self.calls.iter().flat_map(of_call).collect()
    }

    /// Lets it go on, after it has met other threads.
    pub fn leave_meeting(&mut self) {
        self.pause = Pause::Ready;
        self.calls.iter_mut().for_each(|call| call.turns.clear());
    }

    /// The function and the step at which it has paused, and that function's frame.
    pub fn paused_at(&mut self) -> Option<(Rc<Prepared>, usize, &mut [Word])> {
        let call = self.calls.last()?;
        Some((call.function.clone(), call.next_step - 1, &mut self.words[call.base..]))
    }

    pub fn run(&mut self, machine: &mut Machine) -> Result<(), Stopped> {
        self.swap_lists(&mut machine.world);
        let pause = self.run_calls(machine);
        self.swap_lists(&mut machine.world);
        self.pause = pause?;
        Ok(())
    }

    fn swap_lists(&mut self, world: &mut World) {
        std::mem::swap(&mut self.locals, &mut world.locals);
        std::mem::swap(&mut self.restricted, &mut world.restricted);
    }

    fn run_calls(&mut self, machine: &mut Machine) -> Result<Pause, Stopped> {
        let mut moved = Vec::new();
        while let Some(call) = self.calls.last_mut() {
            let (function, world, frame) = (call.function.clone(), &mut machine.world, &mut self.words[call.base..]);
            world.path.enter(function.blocks[call.block].site);
            // Runs on to the first step that leaves the function.
            let action = loop {
                let step = &function.steps[call.next_step];
                call.next_step += 1;
                world.site = step.site;
                match &step.action {
                    Action::Compute(compute) => compute(frame, world)?,
                    Action::Copy { from, to } if from.len() == 1 => frame[*to] = frame[from.start],
                    Action::Copy { from, to } => frame.copy_within(from.clone(), *to),
                    Action::Branch { on, cases, edges } => {
                        let edge = &edges[chosen_case(&frame[on.range()], cases, world)?];
                        take_edge(edge, frame, &mut moved);
                        if let Some(blocks) = &edge.closes {
                            call.turns.entry(edge.block).or_insert_with(|| (blocks.clone(), 0)).1 += 1;
                        }
                        call.block = edge.block;
                        call.next_step = function.blocks[edge.block].first_step;
                        world.path.enter(function.blocks[edge.block].site);
                        world.charge(function.blocks[edge.block].cost)?;
                    }
                    action => break action,
                }
            };
            match action {
                Action::Call { callee, arguments, result } => self.call(machine, callee, arguments, *result)?,
                Action::Return(value) => self.leave(&mut machine.world, *value),
                Action::Barrier => return Ok(Pause::AtBarrier),
                _ => return Ok(Pause::AtAloneCall),
            }
        }
        Ok(Pause::Returned)
    }

    fn call(
        &mut self,
        machine: &mut Machine,
        callee: &Callee,
        arguments: &[Slot],
        result: Slot,
    ) -> Result<(), Stopped> {
        let (caller, base) = (self.calls.last().map_or(0, |call| call.base), self.words.len());
        let number = match callee {
            Callee::Direct(number) => *number,
            Callee::Indirect(pointer, routines) => {
                let objects = &machine.world.objects;
                let target = objects.of(self.words[caller + pointer.start]);
                if let Some((_, steps)) = routines.iter().find(|(routine, _)| Some(*routine) == target) {
                    return Step::run_all(steps, &mut self.words[caller..], &mut machine.world);
                }
                match target.map(|index| &objects.all[index].kind) {
                    Some(ObjectKind::Function(number)) => *number,
                    Some(ObjectKind::Missing(name)) => {
                        return uninterpretable(format!("a call of `{name}` by its address"));
                    }
                    _ => return undefined(StopReason::BEHAVIOUR),
                }
            }
        };
        let (function, world) = (machine.prepared(number)?, &mut machine.world);
        let shapes = |slots: &[Slot]| slots.iter().map(|slot| (slot.words, slot.shape)).collect::<Vec<_>>();
        if matches!(callee, Callee::Indirect(..))
            && (shapes(arguments) != shapes(&function.parameters) || result.words != function.result_words)
        {
            return undefined(StopReason::BEHAVIOUR);
        } else if base + function.frame.len() > MOST_WORDS {
            return Err(Box::new(StopReason::TooLong));
        }
        world.charge(function.blocks[0].cost + (function.frame.len() / WORDS_FOR_A_STEP) as u64)?;
        self.words.extend_from_slice(&function.frame);
        for (argument, parameter) in arguments.iter().zip(&function.parameters) {
            self.words.copy_within(caller + argument.start..caller + argument.range().end, base + parameter.start);
        }
        self.calls.push(Call::new(function, base, caller + result.start, (world.locals.len(), world.restricted.len())));
        Ok(())
    }

    fn leave(&mut self, world: &mut World, value: Slot) {
        let Some(Call { base, result, locals, restricted, .. }) = self.calls.pop() else { return };
        self.words.copy_within(base + value.start..base + value.range().end, result);
        self.words.truncate(base);
        world.locals.drain(locals..).for_each(|index| world.objects.free_local(index));
        world.restricted.truncate(restricted);
    }
}

/// The position of the case that has `value`, or else the number of cases.
#[inline]
fn chosen_case(value: &[Word], cases: &[Vec<Word>], world: &mut World) -> Result<usize, Stopped> {
    for word in value {
        word.decided()?;
    }
    if let ([word], [_, _, ..]) = (value, cases) {
        world.note_compare(word.bits as i64, cases[word.bits as usize % cases.len()][0].bits as i64);
    }
    let has_value = |case: &Vec<Word>| case.iter().zip(value).all(|(one, other)| one.bits == other.bits);
    Ok(cases.iter().position(has_value).unwrap_or(cases.len()))
}

/// Gives the phis their values, all at once. `moved` is room to hold those.
#[inline]
fn take_edge(edge: &Edge, frame: &mut [Word], moved: &mut Vec<Word>) {
    moved.clear();
    edge.moves.iter().for_each(|(from, _)| moved.extend_from_slice(&frame[from.clone()]));
    let mut rest = &moved[..];
    for (from, to) in &edge.moves {
        let (value, after) = rest.split_at(from.len());
        frame[*to..to + from.len()].copy_from_slice(value);
        rest = after;
    }
}
