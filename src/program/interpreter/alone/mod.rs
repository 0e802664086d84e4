//! Calls whose meaning the target has: its intrinsics, and inline assembly.
//!
//! Such a call is put into a function of its own, which loads the operands from a block of memory and stores the result
//! there. Whoever implements [`RunsAlone`] compiles that function and runs it on an evaluator. So a fault in selecting
//! that one intrinsic is missed, but not a fault in any fold, combination or allocation around it.
//!
//! An evaluator knows no open bits. If the call meets any, it runs several times with other values in their place, and
//! what differs between the runs is open.

mod call;
mod lowered;
mod run;

pub use self::{call::AloneCall, lowered::LoweredIntrinsic, run::AloneStep};
use super::{
    meaning::Operation,
    objects::{Contents, ObjectKind},
    prepare::{Action, Builder},
    word::{Openness, Shape, Slot, Word, repack},
};
use crate::{
    machine::{Element, Invocation, Memory, Trap},
    program::ir::IrValue,
};

/// What the interpreter must know of one of a target's intrinsics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IntrinsicKind {
    /// Its effect follows from its operands and from memory.
    Plain,
    /// The same, but the lanes that its first operand switches off are undefined.
    LeavesInactiveLanes,
    /// The same, but its result has floats of this type that the compiler may round in another way.
    Inexact(Element),
    /// The same, but each lane of a wave may read the operands of the others.
    AcrossLanes,
    /// The same, but the vector that it gives is undefined unless its first operand has this value.
    LoadsIf(bool),
    /// A load that suppresses faults. Where there is none, it is the intrinsic that has `plain` for `own` in its name.
    SuppressesFaults {
        own: &'static str,
        plain: &'static str,
    },
    /// Tells which lanes have loaded without a fault. A run goes on only while all have, so it means the same alone.
    ReportsFaults,
    /// It reads or leaves some state of the processor, so it means nothing alone.
    Stateful,
    /// It is only a hint.
    Nothing,
    /// Converts between a mask and an integer that has this many bits, shared equally among the lanes.
    MaskBits(u32),
    /// Converts between masks of different lane counts. A wide lane is the lowest of the narrow lanes that it covers.
    ResizeMask,
    /// The same, but a wide lane is all the narrow lanes that it covers.
    RegroupMask,
    /// The mask of as many lanes as its operand says.
    FirstLanes,
    /// The position of a work-item in its group along this axis, or that of the group in its grid.
    ItemId(usize),
    GroupId(usize),
    /// The address of something that describes the launch.
    LaunchPointer,
    Barrier,
    /// Only a back end brings it in.
    Lowered(LoweredIntrinsic),
}

/// Compiles and runs the calls that [`AloneCall::all_in`] lists.
pub trait RunsAlone {
    /// Runs the function of `call`. It has the objects that `memory` has been lent.
    fn run(&mut self, call: &AloneCall, invocation: &Invocation, steps: u64, memory: &mut Memory) -> Result<(), Trap>;
}

/// For modules that are interpreted without a compiler.
pub struct NothingAlone;

impl RunsAlone for NothingAlone {
    fn run(&mut self, call: &AloneCall, _: &Invocation, _: u64, _: &mut Memory) -> Result<(), Trap> {
        Err(Trap::Unsupported(call.name.clone().into()))
    }
}

impl Builder<'_, '_> {
    /// Adds the steps for an intrinsic of the target, or for inline assembly.
    pub fn target_call(&mut self, operation: &Operation) -> Option<()> {
        let (instruction, result) = (operation.instruction, operation.result);
        let kind = match instruction.call()?.1.value {
            IrValue::InlineAssembly if self.empty_assembly(operation).is_some() => return Some(()),
            IrValue::InlineAssembly => IntrinsicKind::Plain,
            _ => self.machine.dialect.intrinsic_kind(operation.name)?,
        };
        match (kind, &operation.inputs[..]) {
            (IntrinsicKind::Stateful, _) => None,
            (IntrinsicKind::Nothing, _) => Some(()),
            (IntrinsicKind::Lowered(intrinsic), _) => self.lowered_call(intrinsic, operation),
            (IntrinsicKind::Barrier, _) => self.push(Action::Barrier),
            (IntrinsicKind::MaskBits(bits), &[value]) => self.mask_bits(bits, value, result),
            (IntrinsicKind::ResizeMask, &[mask]) if mask.shape.bits == 1 && result.shape.bits == 1 => {
                let (from, to) = (mask.shape.lanes, result.shape.lanes);
                self.compute(move |frame, _| {
                    for lane in 0..to {
                        let is_lowest = (lane * from).is_multiple_of(to);
                        frame[result.start + lane] =
                            if is_lowest { frame[mask.start + lane * from / to] } else { Word::known(0) };
                    }
                    Ok(())
                })
            }
            (IntrinsicKind::RegroupMask, &[mask]) if mask.shape.bits == 1 && result.shape.bits == 1 => {
                let bits = mask.shape.lanes.max(result.shape.lanes) as u32;
                let register = self.temporary(Shape::integers(bits, 1));
                self.mask_bits(bits, mask, register)?;
                self.mask_bits(bits, register, result)
            }
            (IntrinsicKind::FirstLanes, &[count]) => {
                let zero = self.temporary(count.shape);
                self.lanes_below(zero, count, result)
            }
            (IntrinsicKind::ItemId(axis), []) => self.compute(move |frame, world| {
                frame[result.start] = Word::known(world.dispatch.local_id(world.item)[axis].into());
                Ok(())
            }),
            (IntrinsicKind::GroupId(axis), []) => self.compute(move |frame, world| {
                frame[result.start] = Word::known(world.dispatch.group[axis].into());
                Ok(())
            }),
            (IntrinsicKind::LaunchPointer, []) => self.launch_pointer(instruction.callee()?, result),
            _ => {
                let call = AloneCall::of(self.code, self.function?, instruction, self.machine.dialect)?;
                let step = AloneStep::new(self, call, kind, operation)?;
                self.push(Action::Alone(Box::new(step)))
            }
        }
    }

    /// Assembly without instructions, which only hides values from the optimiser. Each output is tied to an input.
    fn empty_assembly(&mut self, operation: &Operation) -> Option<()> {
        let text = &self.code.text[operation.instruction.call()?.1.span.clone()];
        let [_, "", _, constraints, _] = text.split('"').collect::<Vec<_>>()[..] else { return None };
        let (outputs, inputs): (Vec<_>, Vec<_>) =
            constraints.split(',').partition(|constraint| constraint.starts_with('='));
        // An output in memory takes an operand, and one in a wave's scalar register has only one lane's value.
        outputs.iter().all(|output| !output.contains(['*', 's'])).then_some(())?;
        let results = operation.result.split(&self.parts(&operation.instruction.ty)?);
        let tied = results.iter().enumerate().map(|(output, result)| {
            let input = operation.inputs.get(inputs.iter().position(|input| input.parse() == Ok(output))?)?;
            (input.shape == result.shape).then_some((*input, *result))
        });
        tied.collect::<Option<Vec<_>>>()?.into_iter().try_for_each(|(input, result)| self.copy(input, result))
    }

    fn mask_bits(&mut self, bits: u32, value: Slot, result: Slot) -> Option<()> {
        let is_to_mask = result.shape.bits == 1;
        let lanes = if is_to_mask { result.shape.lanes } else { value.shape.lanes };
        let groups = Shape::integers(bits.checked_div(lanes as u32).filter(|&each| each > 0)?, lanes);
        self.compute(move |frame, world| {
            let mut spread = vec![Word::default(); lanes];
            if is_to_mask {
                repack(&frame[value.range()], value.shape, &mut spread, groups);
                // The hardware would treat the bytes of a lane whose bits differ each in its own way.
                for (lane, group) in frame[result.range()].iter_mut().zip(spread) {
                    *lane = match group.bits.count_ones() {
                        _ if group.is_open() => group.spread(1),
                        set if set == 0 || set == groups.bits => Word::known(group.bits & 1),
                        _ => world.open(1, Openness::Unspecified),
                    };
                }
            } else {
                for (group, lane) in spread.iter_mut().zip(&frame[value.range()]) {
                    *group = lane.leaving(lane.bits.wrapping_neg(), lane.open.wrapping_neg(), groups.bits);
                }
                repack(&spread, groups, &mut frame[result.range()], result.shape);
            }
            Ok(())
        })
    }

    fn launch_pointer(&mut self, intrinsic: &str, result: Slot) -> Option<()> {
        let (waves, intrinsic) = (self.machine.dialect.waves()?, intrinsic.to_owned());
        let module = self.machine.modules[self.module].module.clone();
        let index = self.machine.world.objects.add(ObjectKind::Constant, LAUNCH_BYTES, LAUNCH_BYTES).ok()?;
        let filled_for = std::cell::Cell::new(None);
        self.compute(move |frame, world| {
            if filled_for.replace(Some(world.dispatch)) != Some(world.dispatch) {
                let bytes = waves.launch_memory_in(&module.text, &intrinsic, &world.dispatch).unwrap_or_default();
                world.objects.all[index].contents = Contents::known(bytes);
            }
            frame[result.start] = world.objects.pointer_to(index, 0);
            Ok(())
        })
    }
}

/// The room for what describes a launch.
const LAUNCH_BYTES: u64 = 256;
