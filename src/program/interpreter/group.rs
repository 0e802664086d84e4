//! Starts a call, and runs its threads to their ends. A CPU has one, and a GPU's kernel has one for each work-item.
//!
//! Threads take turns. Each runs until it needs the others: at a barrier, or at a call that is compiled alone, which may
//! read other lanes. The lanes of a wave that have come least far make such a call together.

use itertools::Itertools;

use super::{
    alone::RunsAlone,
    machine::Machine,
    objects::{Access, Contents},
    prepare::{Action, Prepared},
    stopped::{StopReason, Stopped, undefined, uninterpretable},
    thread::{Pause, Thread},
    word::{Shape, Slot, Word, ones},
};
use crate::{
    machine::{
        Argument, Invocation,
        wave::{self, Dispatch},
    },
    program::ir::IrOperand,
};

/// The alignment of memory that a launch provides.
const LAUNCH_ALIGNMENT: u64 = 256;

pub fn run(
    machine: &mut Machine,
    alone: &mut dyn RunsAlone,
    name: &str,
    invocation: &Invocation,
) -> Result<(), Stopped> {
    let number = (0..machine.modules.len()).find_map(|user| machine.function_named(user, name));
    let Some(number) = number else { return uninterpretable(format!("`{name}`, which has no IR")) };
    let prepared = machine.prepared(number)?;
    let lanes = machine.dialect.waves().map(|_| wave::lanes(invocation.vector_bits));

    // The entry of a wave takes the standard buffer, and leaves each lane's result there.
    let launch = lanes.filter(|_| invocation.is_entry()).map(|_| Invocation {
        arguments: vec![Argument::Pointer { buffer: 0, offset: 0 }],
        buffers: vec![wave::standard_buffer()],
        ..invocation.clone()
    });
    if let Some(launch) = &launch {
        machine.world.objects.reset(machine.world.layout, launch);
    }
    let arguments = arguments(machine, number, &prepared, launch.as_ref().unwrap_or(invocation))?;
    if lanes.is_some() && machine.world.perturbation.is_from_back_end {
        machine.world.kernel_arguments = in_memory(machine, number, &arguments);
    }
    machine.world.dispatch = invocation.dispatch.unwrap_or(Dispatch::single(lanes.unwrap_or(1) as u32));
    let mut threads =
        (0..machine.world.dispatch.items()).map(|_| Thread::new(prepared.clone(), &arguments)).collect_vec();
    machine.world.charge(threads.len() as u64 * prepared.blocks[0].cost)?;
    run_threads(machine, alone, &mut threads, lanes.unwrap_or(1))?;

    machine.result = match (lanes, invocation.result) {
        (Some(lanes), _) if launch.is_some() => machine.world.objects.all[0].contents.copy_of(0..4 * lanes),
        (None, Some(ty)) => {
            let (words, size) = (threads[0].result(), ty.element().bytes());
            let mut result = Contents::known(vec![0; words.len() * size]);
            words.iter().enumerate().for_each(|(lane, &word)| result.set_word(lane * size, size, word));
            result
        }
        _ => Contents::default(),
    };
    Ok(())
}

/// Gives the globals the values that an invocation has for them, and returns the words of each of its arguments.
fn arguments(
    machine: &mut Machine,
    number: usize,
    prepared: &Prepared,
    invocation: &Invocation,
) -> Result<Vec<Vec<Word>>, Stopped> {
    for global in invocation.globals.iter().filter(|global| !global.initial.is_empty()) {
        let (pointer, initial) = (exported(machine, &global.name)?, Contents::known(global.initial.clone()));
        machine.world.objects.write(pointer, Access::write(global.initial.len()), |to, at| to.paste(at, &initial))?;
    }
    let (function, module) = machine.function(number);
    if invocation.arguments.len() != prepared.parameters.len() {
        return uninterpretable("a call with other arguments than its function has");
    }
    let parameters = function.parameters.iter().zip(&prepared.parameters);
    let words = invocation.arguments.iter().zip(parameters);
    words.map(|(given, (parameter, &slot))| argument(machine, module, given, parameter, slot)).collect()
}

/// Lays out a kernel's arguments as its launch does, and gives their address. The hidden ones that follow are undefined.
fn in_memory(machine: &mut Machine, number: usize, arguments: &[Vec<Word>]) -> Option<Word> {
    let (function, module) = machine.function(number);
    let layout = &machine.layouts[module];
    let (mut end, mut parts) = (0u64, Vec::new());
    for (parameter, words) in function.parameters.iter().zip(arguments) {
        (!parameter.attributes.has("byref")).then_some(())?;
        let (start, mut words) = (end.next_multiple_of(layout.alignment(&parameter.ty)), &words[..]);
        end = start + layout.stride(&parameter.ty);
        for (offset, shape) in Shape::parts_of(&parameter.ty, layout)? {
            parts.push((start as usize + offset, shape, words.split_off(..shape.words())?));
        }
    }
    let objects = &mut machine.world.objects;
    let index = objects.add_local(end.next_multiple_of(16) + LAUNCH_ALIGNMENT, LAUNCH_ALIGNMENT, 0).ok()?;
    parts.into_iter().for_each(|(offset, shape, words)| objects.all[index].contents.store(offset, shape, words, 0));
    Some(objects.pointer_to(index, 0))
}

fn exported(machine: &mut Machine, name: &str) -> Result<Word, Stopped> {
    machine.exported(name).map_or_else(|| uninterpretable(format!("`{name}`, which has no IR")), Ok)
}

fn argument(
    machine: &mut Machine,
    module: usize,
    argument: &Argument,
    parameter: &IrOperand,
    slot: Slot,
) -> Result<Vec<Word>, Stopped> {
    let objects = &mut machine.world.objects;
    let words = match argument {
        Argument::Value { r#type, bytes } => {
            r#type.element().lanes(bytes).map(|lane| Word::known(lane & ones(slot.shape.bits))).collect()
        }
        Argument::Pointer { buffer, offset } => vec![objects.pointer_to(*buffer, *offset as u64)],
        Argument::Symbol { symbol, offset } => {
            let start = exported(machine, symbol)?;
            vec![Word { bits: start.bits.wrapping_add(*offset as u64), ..start }]
        }
        Argument::Local { bytes } => {
            let index = objects.add_local(*bytes as u64, LAUNCH_ALIGNMENT, 0)?;
            vec![objects.pointer_to(index, 0)]
        }
        Argument::Aggregate { bytes, .. } if parameter.ty.is_pointer() => {
            let index = objects.add_local(bytes.len() as u64, LAUNCH_ALIGNMENT, 0)?;
            objects.all[index].contents = Contents::known(bytes.clone());
            vec![objects.pointer_to(index, 0)]
        }
        Argument::Aggregate { bytes, .. } => {
            let (contents, mut words) = (Contents::known(bytes.clone()), vec![Word::default(); slot.words]);
            let parts = Shape::parts_of(&parameter.ty, &machine.layouts[module]).unwrap_or_default();
            for (part, (offset, shape)) in (Slot { start: 0, ..slot }).split(&parts).into_iter().zip(parts) {
                if offset + shape.stored_bytes() > bytes.len() {
                    return uninterpretable("an argument that is shorter than its parameter");
                }
                contents.load(offset, shape, &mut words[part.range()], 0);
            }
            words
        }
    };
    if words.len() == slot.words {
        Ok(words)
    } else {
        uninterpretable("an argument of another type than its parameter")
    }
}

fn run_threads(
    machine: &mut Machine,
    alone: &mut dyn RunsAlone,
    threads: &mut [Thread],
    lanes: usize,
) -> Result<(), Stopped> {
    let has_several = threads.len() > 1;
    loop {
        for (item, thread) in threads.iter_mut().enumerate().filter(|(_, thread)| thread.pause == Pause::Ready) {
            machine.world.item = item;
            machine.world.objects.conflicts.thread = has_several.then_some(item as u16);
            thread.run(machine)?;
        }
        machine.world.objects.conflicts.thread = None;
        let count = |pause| threads.iter().filter(|thread| thread.pause == pause).count();
        match (count(Pause::AtAloneCall), count(Pause::AtBarrier)) {
            (0, 0) => return Ok(()),
            (0, _) => {
                // A barrier is for all the work-items of a group or for none.
                if !threads.iter().all(|thread| thread.position().eq(threads[0].position())) {
                    return undefined(StopReason::BEHAVIOUR);
                }
                machine.world.objects.conflicts.pass_barrier();
                threads.iter_mut().for_each(Thread::leave_meeting);
            }
            _ => threads.chunks_mut(lanes).try_for_each(|wave| call_together(machine, alone, wave))?,
        }
    }
}

/// Makes the call at which the earliest lanes of a wave are waiting, if any are.
fn call_together(machine: &mut Machine, alone: &mut dyn RunsAlone, wave: &mut [Thread]) -> Result<(), Stopped> {
    let waiting_lanes = wave.iter().filter(|thread| thread.pause == Pause::AtAloneCall).count();
    let waiting = wave.iter_mut().enumerate().filter(|(_, thread)| thread.pause == Pause::AtAloneCall);
    let mut members = waiting.min_set_by(|(_, one), (_, other)| one.position().cmp(other.position()));
    let Some((function, step, _)) = members.first_mut().and_then(|(_, thread)| thread.paused_at()) else {
        return Ok(());
    };
    let Action::Alone(call) = &function.steps[step].action else { return Ok(()) };
    // A lane that waits at another call may still be on its way to this one.
    let are_in_step = || members.len() == waiting_lanes && members.iter().map(|(_, thread)| thread.turns()).all_equal();
    if call.reads_other_lanes() && !are_in_step() {
        machine.world.seen.doubt = Some("lanes that have taken different ways exchange values");
    }
    let frames = members.iter_mut().filter_map(|(lane, thread)| {
        thread.pause = Pause::Ready;
        if call.reads_other_lanes() {
            thread.leave_meeting();
        }
        Some((*lane, thread.paused_at()?.2))
    });
    machine.world.site = function.steps[step].site;
    call.run(&mut frames.collect_vec(), &mut machine.world, alone)
}
