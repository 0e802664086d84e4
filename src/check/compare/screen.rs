//! Asks the reference what a function must give on an input, and drops the input if the source has no single result.
//!
//! One run gives the outcome and its open bits. Only when a build differs from that are further runs made, with other
//! addresses and rounding errors, to see whether the source allows the difference.

use rustc_hash::FxHashMap;

use super::{
    input::{AllowedInput, Halt, ROUNDING_DECIDES, StandIn, TOO_LONG, UnusableInput},
    outputs::{AllowedOutcomes, OutputLane, OutputPart, Outputs},
    stand_in,
};
use crate::{
    check::{
        builds::link::Variations,
        inputs::{ElementLayout, InputPlan, MadeUpInput, signature::SignatureReader},
        reference::LinkedIr,
    },
    machine::{Element, Global, Invocation, Layout, Library, Outcome, Type},
    program::{
        Dialect,
        interpreter::{IrInterpreter, Observations, Perturbation, StopReason, WrittenGlobal},
        ir::FloatRelaxation,
    },
};

/// How many other placements are tried, before a difference counts.
const PLACEMENTS: u32 = 8;
/// How many runs with rounding errors are made. An error that can change an integer does so in about half of them.
const JITTERED_RUNS: usize = 20;
/// How often an input's buffers may grow before it is dropped.
const MOST_GROWTHS: usize = 12;
/// Making this many bytes of input is counted as one step.
const BYTES_FOR_A_STEP: u64 = 8;
/// Choosing what one parameter or field holds is counted as this many steps.
const STEPS_FOR_A_CELL: u64 = 64;

/// Runs inputs on the reference. One screen serves all the functions of a file.
pub struct InputScreen<'a> {
    pub ir: &'a LinkedIr,
    pub interpreter: IrInterpreter<'a>,
    /// The first run of each input records its path.
    pub records_path: bool,
    pub dialect: &'static dyn Dialect,
    pub layout: Layout,
    /// The layout of each exported global that has been written.
    globals: FxHashMap<String, ElementLayout>,
    /// The steps that it has run.
    pub steps: u64,
    /// The relaxation of floating point in the current function and in all that it calls.
    pub relaxation: FloatRelaxation,
    /// What the latest first run of an input has shown, valid or not.
    pub latest: Observations,
}

/// The first run of an input.
struct FirstRun {
    /// The outcome of a stand-in. That of the reference stays with the interpreter.
    ended: Result<Option<Outcome>, (StopReason, Option<String>)>,
    seen: Observations,
    stand_in: Option<StandIn>,
}

fn dropped((reason, detail): (StopReason, Option<String>)) -> Halt {
    let reason = match reason {
        StopReason::Undefined(reason) => reason,
        StopReason::TooLong => return TOO_LONG.into(),
        StopReason::OutsideBuffer { .. } => "it runs off a buffer that can be no longer",
        StopReason::Uninterpretable(_) => "the interpreter lacks something for it",
    };
    Halt::Dropped(UnusableInput { reason, detail })
}

impl<'a> InputScreen<'a> {
    pub fn new(ir: &'a LinkedIr, dialect: &'static dyn Dialect, layout: Layout) -> Self {
        let (interpreter, globals, relaxation) =
            (ir.interpreter(layout), FxHashMap::default(), FloatRelaxation::default());
        Self {
            ir,
            interpreter,
            records_path: false,
            dialect,
            layout,
            globals,
            steps: 0,
            relaxation,
            latest: Observations::default(),
        }
    }

    fn first_run(&mut self, builds: &mut Variations, call: (&str, &Invocation, u64)) -> Result<FirstRun, Halt> {
        let perturbation = Perturbation { records_path: self.records_path, ..Perturbation::default() };
        let (ended, mut seen) = self.interpreter.run(call.0, call.1, call.2, perturbation);
        self.steps += seen.steps.min(call.2);
        let compared = std::mem::take(&mut seen.compared);
        self.latest = Observations { compared, ..seen.clone() };
        let reason = match ended.map_err(|stopped| *stopped) {
            Ok(()) => return Ok(FirstRun { ended: Ok(None), seen, stand_in: None }),
            Err(_) if self.ir.modules.is_empty() => "it is MIR".to_owned(),
            Err(lack @ StopReason::Uninterpretable(_)) => lack.to_string(),
            Err(reason) => {
                let place = self.interpreter.last_operation().map(|operation| format!("at {operation}"));
                return Ok(FirstRun { ended: Err((reason, place)), seen, stand_in: None });
            }
        };
        let (build, outcome, seen) = stand_in::first_run(builds, call)?;
        self.steps += seen.steps;
        let ended = outcome.map(Some).map_err(|stop| (stand_in::reason_for(&stop.trap), Some(stop.trap.to_string())));
        Ok(FirstRun { ended, seen, stand_in: Some(StandIn { build, reason }) })
    }

    /// Screens a given call, in which all the result and the buffers count.
    pub fn given(
        &mut self,
        builds: &mut Variations,
        function: &str,
        invocation: Invocation,
        steps: u64,
    ) -> Result<AllowedInput, Halt> {
        let run = self.first_run(builds, (function, &invocation, steps))?;
        let elements = invocation
            .buffers
            .iter()
            .map(|buffer| buffer.element)
            .chain(invocation.globals.iter().map(|global| global.element));
        let buffers = elements
            .enumerate()
            .map(|(index, element)| OutputPart::whole("", index, ElementLayout::of_lanes(element), usize::MAX));
        let parts = invocation.result.map(Type::element).map(OutputPart::result).into_iter().chain(buffers).collect();
        self.allowed_input(run, invocation, parts)
    }

    /// Runs a made-up input, and lets its buffers grow until the source stays inside them. `steps_left` gives the limit for
    /// a run from the steps that have been spent on the input.
    fn grow(
        &mut self,
        builds: &mut Variations,
        (function, plan): (&str, &InputPlan),
        input: &mut MadeUpInput,
        steps_left: impl Fn(u64) -> u64,
    ) -> Result<(FirstRun, Invocation), Halt> {
        self.steps += STEPS_FOR_A_CELL * plan.cells().count() as u64;
        let (mut growths, start) = (0, self.steps);
        loop {
            let invocation = input.invocation(&self.layout);
            // Making an input takes time too.
            self.steps +=
                invocation.buffers.iter().map(|buffer| buffer.bytes.len() as u64 / BYTES_FOR_A_STEP).sum::<u64>();
            let run = self.first_run(builds, (function, &invocation, steps_left(self.steps - start)))?;
            if run.seen.related_buffers.is_some_and(|pair| input.relate(pair, &run.seen.ends)) {
                continue;
            }
            match run.ended {
                Err((StopReason::OutsideBuffer { buffer, offset, size }, _))
                    if growths < MOST_GROWTHS && input.grow(buffer, offset, size) =>
                {
                    growths += 1;
                }
                Err(stop) => return Err(dropped(stop)),
                Ok(_) => return Ok((run, invocation)),
            }
        }
    }

    /// Finds out only whether the function returns on a made-up input.
    pub fn probe(
        &mut self,
        builds: &mut Variations,
        call: (&str, &InputPlan),
        input: &mut MadeUpInput,
        steps: u64,
    ) -> Result<(), Halt> {
        self.grow(builds, call, input, |_| steps).map(drop)
    }

    /// Screens a made-up input. Its buffers are cut to what the source touches.
    pub fn fit(
        &mut self,
        builds: &mut Variations,
        (function, plan): (&str, &InputPlan),
        input: &mut MadeUpInput,
        steps: u64,
    ) -> Result<AllowedInput, Halt> {
        let (mut run, mut invocation) =
            self.grow(builds, (function, plan), input, |spent| steps.saturating_sub(spent))?;
        if input.overlaps() && (run.seen.may_break_restrict || run.stand_in.is_some()) {
            return Err("it may promise that pointers do not overlap".into());
        }

        let mut parts = Vec::from_iter(plan.result.map(Type::element).map(OutputPart::result));
        for (index, (region, length)) in plan.regions.iter().zip(input.lengths(&run.seen.ends)).enumerate() {
            // A build that stands in need not touch all that the source does.
            if run.stand_in.is_none() {
                invocation.buffers[index].bytes.resize(length, 0);
            }
            parts.push(OutputPart::whole(&region.name, index, region.layout.clone(), region.observed));
        }
        let writes_statics = self.add_globals(plan, &run, &mut invocation, &mut parts);
        if let Some(StandIn { build, .. }) = run.stand_in.as_ref().filter(|_| !invocation.globals.is_empty()) {
            let outcome =
                builds.get(build)?.ok_or("it has no code")?.evaluator.call(function, &invocation, steps, None);
            run.ended = Ok(Some(outcome.map_err(|_| "its globals cannot be read")?));
        }
        Ok(AllowedInput { writes_statics, overlaps: input.overlaps(), ..self.allowed_input(run, invocation, parts)? })
    }

    /// Adds to the outputs the exported globals that a run may have written, and what it printed. Tells whether it wrote
    /// a static variable.
    fn add_globals(
        &mut self,
        plan: &InputPlan,
        run: &FirstRun,
        invocation: &mut Invocation,
        parts: &mut Vec<OutputPart>,
    ) -> bool {
        let mut add = |name: &str, bytes: usize, layout: ElementLayout, written| {
            let position =
                invocation.globals.iter().position(|global| global.name == name).unwrap_or(invocation.globals.len());
            if position == invocation.globals.len() {
                invocation.globals.push(Global {
                    name: name.to_owned(),
                    element: layout.element(),
                    bytes,
                    initial: Vec::new(),
                });
            }
            parts.push(OutputPart {
                written,
                ..OutputPart::whole(name, invocation.buffers.len() + position, layout, usize::MAX)
            });
        };
        let written = if run.stand_in.is_none() { self.interpreter.written_globals() } else { Vec::new() };
        for WrittenGlobal { name, module, bytes, written, .. } in written.iter().filter(|global| global.is_exported) {
            let layout = self.globals.entry(name.clone()).or_insert_with(|| {
                let module = &self.ir.modules[*module].module;
                let shape =
                    module.variable(name).map(|it| SignatureReader::new(module, self.dialect).shape_of_variable(it));
                shape.map_or(ElementLayout::of_lanes(Element::U8), |shape| {
                    ElementLayout::of("", &shape, plan.pointer, false).0
                })
            });
            add(name, *bytes, layout.clone(), written.clone());
        }
        for variable in plan.variables.iter().filter(|_| run.stand_in.is_some()) {
            add(&variable.name, variable.bytes, variable.layout.clone(), 0..usize::MAX);
        }
        for ((name, element), count) in
            Library::PRINTED.into_iter().zip(run.seen.printed).filter(|(_, count)| *count > 0)
        {
            add(name, count * element.bytes(), ElementLayout::of_lanes(element), 0..usize::MAX);
        }
        written.iter().any(|global| !global.is_exported)
    }

    fn allowed_input(
        &mut self,
        run: FirstRun,
        invocation: Invocation,
        parts: Vec<OutputPart>,
    ) -> Result<AllowedInput, Halt> {
        let (plain, open, origins) = match run.ended.map_err(dropped)? {
            Some(outcome) => (outcome.clone(), outcome.zeroed(), Vec::new()),
            None => {
                let reference = self.interpreter.outcome(&invocation);
                let origins = parts.iter().map(|part| self.interpreter.origin(&reference, part.buffer)).collect();
                (reference.outcome, reference.open, origins)
            }
        };
        Ok(AllowedInput {
            outputs: Outputs { parts, relaxation: self.relaxation },
            allowed: AllowedOutcomes {
                plain,
                open,
                placements: 0,
                jittered: Vec::new(),
                may_leave_range: run.seen.has_extreme_floats,
            },
            seen: run.seen,
            stand_in: run.stand_in,
            writes_statics: false,
            overlaps: false,
            origins,
            invocation,
        })
    }

    /// Adds one more run to the outcomes that an input allows. False if it has had them all.
    pub fn widen(&mut self, builds: &mut Variations, function: &str, input: &mut AllowedInput) -> Result<bool, Halt> {
        let AllowedInput { allowed, seen, invocation, outputs, .. } = input;
        let perturbation = if (seen.depends_on_placement || input.stand_in.is_some()) && allowed.placements < PLACEMENTS
        {
            allowed.placements += 1;
            Perturbation { placement: allowed.placements, ..Perturbation::default() }
        } else if seen.has_loose_floats && allowed.jittered.len() < JITTERED_RUNS {
            Perturbation { jitter: allowed.jittered.len() as u32 + 1, ..Perturbation::default() }
        } else {
            return Ok(false);
        };
        let steps = 4 * seen.steps + 10_000;
        let (outcome, open) = if let Some(StandIn { build, .. }) = &input.stand_in {
            let (evaluator, garbage) =
                (&mut builds.get(build)?.ok_or("it has no code")?.evaluator, perturbation.placement);
            let outcome = evaluator.call(function, &Invocation { garbage, ..invocation.clone() }, steps, None);
            (outcome.map_err(|_| StopReason::OPEN)?, allowed.open.clone())
        } else {
            let (ended, again) = self.interpreter.run(function, invocation, steps, perturbation);
            self.steps += again.steps;
            seen.doubt = seen.firm_doubt().or(again.doubt).or(seen.doubt);
            ended.map_err(|_| match perturbation.jitter {
                0 => StopReason::OPEN,
                _ => ROUNDING_DECIDES,
            })?;
            let reference = self.interpreter.outcome(invocation);
            (reference.outcome, reference.open)
        };
        allowed.add(outputs, outcome, &open, perturbation.jitter > 0);
        Ok(true)
    }

    /// Whether `optimised` has no doubt about an input, and gives what this screen's IR allows, with no more left open.
    pub fn is_confirmed_by(
        &mut self,
        optimised: &LinkedIr,
        builds: &mut Variations,
        function: &str,
        input: &mut AllowedInput,
    ) -> Result<bool, Halt> {
        let mut interpreter = optimised.interpreter(self.layout);
        let (ended, seen) =
            interpreter.run(function, &input.invocation, 4 * input.seen.steps + 10_000, Perturbation::default());
        if ended.is_err() || seen.doubt.is_some() {
            return Ok(false);
        }
        let (reference, plain) = (interpreter.outcome(&input.invocation), input.allowed.plain.clone());
        let is_as_defined =
            input.outputs.lanes(&plain).all(|lane| lane.of(&reference.open) & !lane.of(&input.allowed.open) == 0);
        Ok(is_as_defined && self.wrong_lanes(builds, function, input, [&reference.outcome, &plain])?.is_empty())
    }

    /// Whether the source accesses some memory as two types on this input.
    pub fn mixes_types(&mut self, function: &str, input: &AllowedInput) -> bool {
        let perturbation = Perturbation { watches_types: true, ..Perturbation::default() };
        input.stand_in.is_some()
            || self.interpreter.run(function, &input.invocation, 2 * input.seen.steps, perturbation).1.mixes_types
    }

    /// The lanes in which two outcomes differ, though the source allows only one value or not both of theirs.
    pub fn wrong_lanes(
        &mut self,
        builds: &mut Variations,
        function: &str,
        input: &mut AllowedInput,
        outcomes: [&Outcome; 2],
    ) -> Result<Vec<OutputLane>, Halt> {
        let mut lanes = input.outputs.differences(outcomes[0], outcomes[1]);
        if let Some(StandIn { build, .. }) = &input.stand_in
            && let Some(loaded) = builds.get(build)?
        {
            let pointer = self.layout.address_type();
            let is_address = |lane: &OutputLane, outcome| {
                lane.word(outcome, pointer).is_some_and(|word| loaded.evaluator.is_movable(word))
            };
            lanes.retain(|lane| {
                lane.slot.element.is_float() || !outcomes.iter().all(|outcome| is_address(lane, outcome))
            });
        }
        loop {
            lanes.retain(|&lane| !outcomes.iter().all(|outcome| input.allowed.allows(lane, outcome)));
            if lanes.is_empty() || !self.widen(builds, function, input)? {
                return Ok(lanes);
            }
        }
    }
}
