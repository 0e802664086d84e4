//! Runs a call that is compiled alone, and works out which bits of what it gives are open.

use itertools::Itertools;
use smallvec::SmallVec;

use super::{AloneCall, IntrinsicKind, RunsAlone};
use crate::{
    machine::{Argument, Element, Invocation, Trap, Type, wave},
    program::{
        interpreter::{
            library::stopped_by,
            meaning::{Operation, floats::FloatLanes},
            objects::{Contents, Loan},
            prepare::Builder,
            stopped::{StopReason, Stopped, undefined, uninterpretable},
            word::{Openness, Shape, Slot, Word, ones},
            world::World,
        },
        ir::FloatFormat,
    },
};

/// How often a call that meets open bits is run.
const FILLINGS: u32 = 3;
/// What one run on an evaluator counts as.
const STEPS_FOR_A_RUN: u64 = 40;

/// A value in a frame, with its offset and its shape in the block.
#[derive(Clone, Copy)]
struct Passed {
    slot: Slot,
    offset: usize,
    stored: Shape,
}

/// The frames of the threads that make a call together, each with its lane.
type Members<'a> = [(usize, &'a mut [Word])];

pub struct AloneStep {
    call: AloneCall,
    kind: IntrinsicKind,
    /// It suppresses faults, and its module asks about them. Otherwise a lane that faults has no use.
    has_visible_faults: bool,
    first_input: Option<Slot>,
    operands: Vec<Passed>,
    results: Vec<Passed>,
    /// How its floats may be changed. `None` if it has none.
    floats: Option<FloatLanes>,
    lanes: usize,
    vector_bits: u32,
    address: Element,
}

impl AloneStep {
    pub(super) fn new(builder: &Builder, call: AloneCall, kind: IntrinsicKind, operation: &Operation) -> Option<Self> {
        let passed = |slot: Slot, field: &super::call::Field| {
            Some(Passed { slot, offset: field.offset, stored: Shape::of(&field.stored, &builder.layout)? })
        };
        let operands = operation
            .inputs
            .iter()
            .zip(&call.operands)
            .filter_map(|(&slot, field)| Some(passed(slot, field.as_ref()?)));
        let results = operation.result.split(&builder.parts(&operation.instruction.ty)?);
        let results: Vec<_> =
            results.into_iter().zip(&call.results).map(|(slot, field)| passed(slot, field)).collect::<Option<_>>()?;
        let floats = match kind {
            IntrinsicKind::Inexact(element) => {
                let format = FloatFormat::ALL.into_iter().find(|format| format.element() == Some(element));
                FloatLanes::new(operation.result.shape.float.or(format)?, operation.relaxation).map(FloatLanes::inexact)
            }
            _ => results.first().and_then(|result| FloatLanes::new(result.slot.shape.float?, operation.relaxation)),
        };
        let (dialect, vector_bits) = (builder.machine.dialect, builder.layout.vector_bits);
        let intrinsics = builder.code.definitions().flat_map(|it| &it.instructions).filter_map(|it| it.intrinsic());
        let mut kinds = intrinsics.filter_map(|name| dialect.intrinsic_kind(name));
        Some(Self {
            has_visible_faults: matches!(kind, IntrinsicKind::SuppressesFaults { .. })
                && kinds.contains(&IntrinsicKind::ReportsFaults),
            first_input: operation.inputs.first().copied(),
            operands: operands.collect::<Option<_>>()?,
            lanes: dialect.waves().map_or(1, |_| wave::lanes(vector_bits)),
            address: Element::unsigned(dialect.pointer_bits()),
            call,
            kind,
            results,
            floats,
            vector_bits,
        })
    }

    pub fn reads_other_lanes(&self) -> bool {
        self.kind == IntrinsicKind::AcrossLanes
    }

    pub fn run(&self, members: &mut Members, world: &mut World, alone: &mut dyn RunsAlone) -> Result<(), Stopped> {
        let size = (self.lanes * self.call.block_bytes) as u64;
        let block = world.objects.add_local(size, AloneCall::BLOCK_ALIGNMENT as u64, world.site)?;
        let first_filling = FILLINGS * world.perturbation.placement;
        let draws = world.draws;
        let mut values = self.run_once(members, block, first_filling, world, alone)?;

        let operands =
            members.iter().flat_map(|(_, frame)| self.operands.iter().flat_map(|it| &frame[it.slot.range()]));
        let Loan { read_open, overwritten_open, .. } = world.objects.loan;
        let met = operands.copied().find(|word| word.is_open()).or(read_open).or(overwritten_open);
        if read_open.is_some_and(|word| word.is_at_least(Openness::Undef)) {
            // Assembly may do anything with those bytes, so a few fillings need not show all that they decide.
            world.seen.doubt =
                self.call.is_assembly.then_some("its assembly reads uninitialised memory").or(world.seen.doubt);
        }
        // Inline assembly may read a register that nothing has set, and a lane may read one that takes no part.
        if met.is_some() || self.call.is_assembly || (self.reads_other_lanes() && members.len() < self.lanes) {
            let site = met.filter(|word| word.is_at_least(Openness::Undef)).map_or(world.site, Word::site);
            let mut written = world.objects.undo_writes();
            for filling in first_filling + 1..first_filling + if met.is_some() { FILLINGS } else { 2 } {
                world.draws = draws;
                let others = self.run_once(members, block, filling, world, alone)?;
                for (value, _) in values.iter_mut().zip(others).filter(|(value, other)| value.bits != other.bits) {
                    *value = Word::wholly_open(64, Openness::Unspecified, site);
                }
                merge_writes(&mut written, &world.objects.undo_writes(), site)?;
            }
            written
                .iter()
                .for_each(|(index, offset, contents)| world.objects.all[*index].contents.paste(*offset, contents));
            world.seen.depends_on_placement = true;
        }
        world.objects.free_local(block);

        let mut values = values.into_iter();
        for (_, frame) in members {
            for result in &self.results {
                for (position, value) in (0..result.slot.words).zip(&mut values) {
                    frame[result.slot.start + position] =
                        self.finished(value, result.slot.shape, position, frame, world);
                }
            }
        }
        Ok(())
    }

    /// Runs the call with one filling for open bits, and gives the words of all its results.
    fn run_once(
        &self,
        members: &Members,
        block: usize,
        filling: u32,
        world: &mut World,
        alone: &mut dyn RunsAlone,
    ) -> Result<Vec<Word>, Stopped> {
        let pointers = self.operands.iter().filter(|operand| operand.slot.shape.is_pointer && !self.call.is_assembly);
        let pointers = pointers.flat_map(|operand| &members[0].1[operand.slot.range()]);
        let mut reachable: SmallVec<_> = pointers.filter_map(|&pointer| world.objects.of(pointer)).collect();
        reachable.extend((!reachable.is_empty()).then_some(block));
        world.objects.loan = Loan::new(filling, reachable);

        let mut contents = Contents::known(vec![0; self.lanes * self.call.block_bytes]);
        let mut filled = Vec::new();
        for (lane, frame) in members {
            contents.bytes[lane * self.call.block_bytes] = 1;
            for &Passed { slot, offset, stored } in &self.operands {
                filled.clear();
                for (position, word) in frame[slot.range()].iter().enumerate() {
                    let bits = word.bits | word.open & world.objects.loan.filling_at(offset + lane + position);
                    // A filling is no number of the source, and must not count as a very large or small one.
                    let is_rounded = !word.is_open() && !self.reads_other_lanes();
                    let floats = self.floats.filter(|floats| slot.shape.float == Some(floats.format) && is_rounded);
                    filled.push(Word::known(floats.map_or(bits, |floats| floats.jittered(bits, world))));
                }
                contents.store(lane * self.call.block_bytes + offset, stored, &filled, 0);
            }
        }
        world.objects.all[block].contents = contents;

        let bytes = self.address.to_bytes([world.objects.all[block].start].into_iter());
        let arguments = vec![Argument::Value { r#type: Type::Scalar(self.address), bytes }];
        let invocation = Invocation { arguments, result: None, ..Invocation::entry(self.vector_bits, filling) };
        let steps = world.most_steps.saturating_sub(world.seen.steps).max(1000);
        world.lending(|memory| alone.run(&self.call, &invocation, steps, memory)).or_else(|trap| match trap {
            Trap::OutOfBounds { .. } if self.has_visible_faults => uninterpretable("a fault that a load suppresses"),
            _ => stopped_by(trap, world),
        })?;
        world.objects.loan.writes.retain(|(index, ..)| *index != block);
        world.charge(STEPS_FOR_A_RUN * members.len().isqrt() as u64 + world.objects.loan.accesses)?;

        let mut values = Vec::new();
        for ((lane, _), result) in members.iter().cartesian_product(&self.results) {
            let start = values.len();
            values.resize(start + result.slot.words, Word::default());
            let offset = lane * self.call.block_bytes + result.offset;
            world.objects.all[block].contents.load(offset, result.stored, &mut values[start..], 0);
        }
        Ok(values)
    }

    /// Whether the call's first operand switches off the word at this position of a result.
    fn leaves_undefined(&self, shape: Shape, position: usize, frame: &[Word]) -> bool {
        let Some(first) = self.first_input else { return false };
        match self.kind {
            IntrinsicKind::LeavesInactiveLanes => {
                first.shape == Shape::integers(1, shape.lanes) && frame[first.at(position)].bits == 0
            }
            IntrinsicKind::LoadsIf(wanted) => !shape.is_pointer && frame[first.start] != Word::known(wanted.into()),
            _ => false,
        }
    }

    /// The word at this position of a result, given what the evaluator has stored for it.
    fn finished(&self, value: Word, shape: Shape, position: usize, frame: &[Word], world: &mut World) -> Word {
        let width = shape.width_of(position);
        match self.floats {
            _ if self.leaves_undefined(shape, position, frame) => world.open(width, Openness::Unspecified),
            _ if value.is_open() => value.spread(width),
            _ if shape.is_pointer => world.objects.tagged(value),
            // Arithmetic makes every NaN quiet, so the call has only moved this lane.
            Some(floats) if shape.float == Some(floats.format) && floats.is_signalling(value.bits) => value,
            Some(floats) if shape.float == Some(floats.format) => floats.result(value.bits, world),
            // Some targets have only integers in the types of their vectors.
            Some(floats) if matches!(self.kind, IntrinsicKind::Inexact(_)) => {
                let each = floats.format.bits();
                let lanes = (0..width)
                    .step_by(each as usize)
                    .map(|at| floats.jittered(value.bits >> at & ones(each), world) << at);
                Word::known(lanes.sum())
            }
            _ => Word::known(value.bits & ones(width)),
        }
    }
}

/// Opens each byte of `written` that another run has left with another value.
fn merge_writes(
    written: &mut [(usize, usize, Contents)],
    others: &[(usize, usize, Contents)],
    site: u32,
) -> Result<(), Stopped> {
    let place = |(index, offset, contents): &(usize, usize, Contents)| (*index, *offset, contents.bytes.len());
    if !written.iter().map(place).eq(others.iter().map(place)) {
        return undefined(StopReason::OPEN);
    }
    for ((.., contents), (.., other)) in written.iter_mut().zip(others) {
        for (at, &byte) in other.bytes.iter().enumerate() {
            if contents.bytes[at] != byte {
                contents.set_word(at, 1, Word::wholly_open(8, Openness::Unspecified, site));
            }
        }
    }
    Ok(())
}
