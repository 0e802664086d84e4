//! Drops the inputs on which the source has undefined behaviour, and finds the outputs that it leaves unspecified.
//!
//! Both are learnt by running the sanitized build. Wherever the source gives no value, that build reads noise: bytes
//! that differ from one run to the next. An output that changes with the noise is unspecified.

use itertools::Itertools;

use super::outputs::{AllowedOutcomes, OutputLane, OutputPart, Outputs};
use crate::{
    check::{
        builds::{link::Variations, unit::Variation},
        inputs::{ElementLayout, InputPlan, MOST_BYTES, MadeUpInput},
        sanitized::{NoiseSite, PaddedGlobal, Perturbation, Watch, WatchedRun},
    },
    judge::JudgeError,
    machine::{Argument, Element, Global, Invocation, Library, Missing, Outcome, Stop, Trap, Type},
    toolchain::FloatRelaxation,
};

/// The builds that can screen an input, best first. All but the sanitized build see only faults, and stand in where
/// that one cannot be made or run.
const SCREENING_BUILDS: [Variation; 4] =
    [Variation::Sanitized, Variation::OtherLevel, Variation::AllFlipped, Variation::Own];
/// How many times an input is run again with other noise, before a difference between builds counts.
const NOISY_RUNS: usize = 6;
/// How many runs with rounding errors are made. An error that can change an integer does so in about half of them.
const JITTERED_RUNS: usize = 20;
/// The first two of those runs have 0x00 and 0xff as their noise, which shows nearly every undefined lane.
const FIRST_NOISY_RUNS: usize = 2;
/// How often an input's buffers may grow before it is dropped.
const MOST_GROWTHS: usize = 12;
/// Making this many bytes of input is counted as one step.
const BYTES_FOR_A_STEP: u64 = 4;

/// Why an input is dropped.
#[derive(Clone)]
pub struct UnusableInput {
    pub reason: &'static str,
    pub detail: Option<String>,
}

impl From<&'static str> for UnusableInput {
    fn from(reason: &'static str) -> Self {
        Self { reason, detail: None }
    }
}

pub const TOO_LONG: &str = "it takes too many steps";
const UNINITIALISED: &str = "its result depends on something uninitialised";

/// Why the work on one input ends early.
pub enum Halt {
    /// The input shows nothing, and the next one is tried.
    Dropped(UnusableInput),
    /// The function cannot pass, whatever other inputs show.
    Doubt(String),
    Failed(JudgeError),
}

impl From<JudgeError> for Halt {
    fn from(error: JudgeError) -> Self {
        Self::Failed(error)
    }
}

impl From<&'static str> for Halt {
    fn from(reason: &'static str) -> Self {
        Self::Dropped(reason.into())
    }
}

/// Why a function is not judged, if the evaluator stops at `instruction` for want of `what`.
pub fn lacking(what: &Missing, instruction: &str) -> String {
    match what {
        Missing::SystemInstruction(_) => format!("it has a system instruction, `{instruction}`"),
        // A name with a dot is the compiler's own, as that of a label or an intrinsic is.
        Missing::Symbol(name) if !name.contains('.') => format!("it uses `{name}`, which none of the files defines"),
        Missing::Symbol(_) | Missing::Other(_) => format!("the evaluator lacks {what}"),
    }
}

/// Runs inputs on the sanitized build. One screen serves all the functions of a file.
#[derive(Default)]
pub struct InputScreen {
    /// An entry for each of [`SCREENING_BUILDS`] that has been asked for. `None` if that build does not exist.
    watches: Vec<Option<Watching>>,
    /// The steps that it has run.
    pub steps: u64,
    /// The relaxation of floating point in the current function and in all that it calls.
    pub relaxation: FloatRelaxation,
}

/// What is needed to watch the runs of one screening build.
struct Watching {
    watch: Watch,
    objects: Vec<(PaddedGlobal, Option<ElementLayout>)>,
    /// Whether every source file was linked in its sanitized form.
    is_sanitized: bool,
}

/// An input that the source allows.
pub struct AllowedInput {
    pub invocation: Invocation,
    pub outputs: Outputs,
    pub allowed: AllowedOutcomes,
    pub steps: u64,
    /// Why the source may allow several results on this input.
    pub doubt: Option<&'static str>,
    /// The sanitized build ran it. If not, nothing says that its behaviour is defined.
    pub ran_sanitized: bool,
    pub may_break_restrict: bool,
    /// The source wrote a global that is not compared.
    pub writes_statics: bool,
    has_loose_floats: bool,
    /// The index in [`SCREENING_BUILDS`] of the build that ran it.
    screen: usize,
}

impl AllowedInput {
    /// Whether some integer is larger than any buffer. As a count, it would give the code the right to go further.
    pub fn may_promise_more(&self) -> bool {
        let arguments = self.invocation.arguments.iter().filter_map(|argument| match argument {
            Argument::Value { r#type: Type::Scalar(element), bytes } if !element.is_float() => {
                Some(element.value(element.read(bytes, 0)))
            }
            _ => None,
        });
        !self.invocation.buffers.is_empty()
            && arguments.chain(self.fields().map(|(_, value)| value)).any(|value| value > MOST_BYTES as i128)
    }

    /// The integers that stand alone in the first element of each buffer.
    pub fn fields(&self) -> impl Iterator<Item = (&str, i128)> {
        let parts = self.outputs.parts.iter().filter(|part| !part.name.contains(' '));
        parts.filter_map(|part| Some((part, self.invocation.buffers.get(part.buffer?)?))).flat_map(|(part, buffer)| {
            let slots = part.layout.slots(buffer.bytes.len().min(part.layout.stride));
            let integers = slots.filter(|(cell, ..)| cell.is_scalar && !cell.element.is_float());
            integers
                .map(|(cell, slot)| (&*cell.name, cell.element.with_bits(slot.bits).value(slot.read(&buffer.bytes))))
        })
    }
}

/// The outcome of a run, or why its input must be dropped.
fn outcome_of(report: &WatchedRun) -> Result<&Outcome, UnusableInput> {
    match (report.undefined, &report.outcome) {
        (Some(reason), _) => Err(reason.into()),
        (None, Ok(outcome)) => Ok(outcome),
        (None, Err(stop)) => Err(match stop.trap {
            Trap::StepLimit => TOO_LONG.into(),
            Trap::OutOfBounds { .. } => {
                UnusableInput { reason: "it stops in every build", detail: Some(stop.trap.to_string()) }
            }
            _ => UnusableInput { reason: "it aborts or has undefined behaviour", detail: Some(stop.trap.to_string()) },
        }),
    }
}

impl InputScreen {
    fn watching(&mut self, builds: &mut Variations, index: usize) -> Result<Option<&Watching>, JudgeError> {
        while let Some(variation) = SCREENING_BUILDS[..=index].get(self.watches.len()) {
            let (linker, loaded) = (builds.linker, builds.get(variation)?);
            self.watches.push(linker.linked(variation)?.zip(loaded).map(|(linked, loaded)| {
                let objects = linked.iter().flat_map(|(_, built)| built.objects.iter().cloned()).collect_vec();
                let execution = linker.root.tester().target.execution();
                let watch =
                    Watch::new(&*loaded.evaluator, &objects.iter().map(|(global, _)| global).collect_vec(), execution);
                let mut others =
                    linked.iter().skip(1).filter(|(unit, _)| !unit.is_fixed && unit.index != linker.root.index);
                let is_sanitized = linked[0].1.is_sanitized && others.all(|(_, built)| built.is_sanitized);
                Watching { watch, objects, is_sanitized }
            }));
        }
        Ok(self.watches[index].as_ref())
    }

    fn run(
        &mut self,
        builds: &mut Variations,
        index: usize,
        call: (&str, &Invocation, u64),
        perturbation: Perturbation,
    ) -> Result<Option<WatchedRun>, JudgeError> {
        let relaxation = self.relaxation;
        let watching = self.watching(builds, index)?.zip(builds.get(&SCREENING_BUILDS[index])?);
        let report = watching
            .map(|(watching, loaded)| watching.watch.run(&mut *loaded.evaluator, call, relaxation, perturbation));
        self.steps += report.as_ref().map_or(0, |report| report.steps);
        Ok(report)
    }

    /// Runs the first screening build that the evaluator can run, and gives its index with the run.
    fn first_run(
        &mut self,
        builds: &mut Variations,
        call: (&str, &Invocation, u64),
    ) -> Result<(usize, WatchedRun), Halt> {
        let mut last = None;
        for index in 0..SCREENING_BUILDS.len() {
            let Some(report) = self.run(builds, index, call, Perturbation::default())? else { continue };
            let trap = report.outcome.as_ref().err().map(|stop| &stop.trap).filter(|_| report.undefined.is_none());
            if !matches!(trap, Some(Trap::Unsupported(_) | Trap::Invalid(_) | Trap::Clobber(_))) {
                return Ok((index, report));
            }
            last = report.outcome.err();
        }
        Err(Halt::Doubt(match last {
            Some(Stop { trap: Trap::Unsupported(what), instruction, .. }) => lacking(&what, &instruction),
            stop => format!("in every build, {}", stop.map(|stop| stop.to_string()).unwrap_or_default()),
        }))
    }

    /// Screens a function that takes no input, so that only its result counts.
    pub fn entry(
        &mut self,
        builds: &mut Variations,
        function: &str,
        vector_bits: u32,
        steps: u64,
    ) -> Result<AllowedInput, Halt> {
        let invocation = Invocation::entry(vector_bits, 0);
        let (screen, report) = self.first_run(builds, (function, &invocation, steps))?;
        self.allowed_input(screen, report, invocation, vec![OutputPart::result(Element::U32)])
    }

    /// Screens a made-up input. Its buffers grow until the source stays inside them, and are then cut to what it
    /// touched.
    pub fn fit(
        &mut self,
        builds: &mut Variations,
        function: &str,
        plan: &InputPlan,
        input: &mut MadeUpInput,
        steps: u64,
    ) -> Result<AllowedInput, Halt> {
        let layout = builds.get(&Variation::Own)?.ok_or("it has no code")?.evaluator.layout();
        let (mut growths, end) = (0, self.steps.saturating_add(steps));
        let (screen, mut report, mut invocation) = loop {
            let invocation = input.invocation(&layout);
            // Making an input takes time too.
            self.steps +=
                invocation.buffers.iter().map(|buffer| buffer.bytes.len() as u64 / BYTES_FOR_A_STEP).sum::<u64>();
            let (screen, report) = self.first_run(builds, (function, &invocation, end.saturating_sub(self.steps)))?;
            match report.outcome.as_ref().map_err(|stop| &stop.trap) {
                Err(&Trap::OutOfBounds { near: Some((buffer, offset)), size, .. })
                    if report.undefined.is_none() && growths < MOST_GROWTHS && input.grow(buffer, offset, size) =>
                {
                    growths += 1
                }
                _ => break (screen, report, invocation),
            }
        };
        outcome_of(&report).map_err(Halt::Dropped)?;
        let mut parts = Vec::from_iter(plan.result.map(Type::element).map(OutputPart::result));
        // Only the sanitized build is sure to touch all that the source does.
        if !self.watches[screen].as_ref().is_some_and(|watching| watching.is_sanitized) {
            report.ends = invocation.buffers.iter().map(|buffer| buffer.bytes.len()).collect();
        }
        for (index, (region, length)) in plan.regions.iter().zip(input.lengths(&report.ends)).enumerate() {
            let buffers =
                report.outcome.iter_mut().map(|outcome| &mut outcome.buffers).chain([&mut invocation.buffers]);
            buffers.for_each(|buffers| buffers[index].bytes.resize(length, 0));
            parts.push(OutputPart {
                name: region.name.clone(),
                buffer: Some(index),
                layout: region.layout.clone(),
                observed: region.observed,
                written: 0..usize::MAX,
            });
        }

        let objects = self.watches[screen].as_ref().map_or(&[][..], |watching| &watching.objects);
        let written = report.written.iter().filter_map(|(&position, span)| {
            let (PaddedGlobal { name, bytes, .. }, layout) = &objects[position];
            Some((name.as_str(), *bytes, layout.clone()?, span.clone()))
        });
        let printed = Library::PRINTED.into_iter().zip(report.printed).filter(|(_, count)| *count > 0);
        let printed = printed.map(|((name, element), count)| {
            (name, count * element.bytes(), ElementLayout::of_lanes(element), 0..usize::MAX)
        });
        for (name, bytes, layout, written) in written.chain(printed) {
            let buffer = Some(invocation.buffers.len() + invocation.globals.len());
            invocation.globals.push(Global { name: name.to_owned(), element: layout.element(), bytes });
            parts.push(OutputPart { name: name.to_owned(), buffer, layout, observed: usize::MAX, written });
        }
        if !invocation.globals.is_empty() {
            report =
                self.run(builds, screen, (function, &invocation, steps), Perturbation::default())?.unwrap_or(report);
        }
        self.allowed_input(screen, report, invocation, parts)
    }

    fn allowed_input(
        &self,
        screen: usize,
        report: WatchedRun,
        invocation: Invocation,
        parts: Vec<OutputPart>,
    ) -> Result<AllowedInput, Halt> {
        let plain = outcome_of(&report).map_err(Halt::Dropped)?.clone();
        let watching = self.watches[screen].as_ref();
        Ok(AllowedInput {
            outputs: Outputs { parts, relaxation: self.relaxation },
            allowed: AllowedOutcomes {
                plain,
                noisy: Vec::new(),
                jittered: Vec::new(),
                may_leave_range: report.has_extreme_floats,
            },
            steps: report.steps,
            doubt: report.doubt,
            ran_sanitized: watching.is_some_and(|watching| watching.is_sanitized),
            may_break_restrict: report.may_break_restrict,
            writes_statics: watching
                .is_some_and(|watching| report.written.keys().any(|&position| watching.objects[position].1.is_none())),
            has_loose_floats: report.has_loose_floats,
            invocation,
            screen,
        })
    }

    /// Adds one run with other noise or rounding errors to the outcomes that an input allows. False if it has had them
    /// all.
    pub fn widen(&mut self, builds: &mut Variations, function: &str, input: &mut AllowedInput) -> Result<bool, Halt> {
        let (noisy, jittered) = (input.allowed.noisy.len(), input.allowed.jittered.len());
        let may_jitter = input.has_loose_floats && jittered < JITTERED_RUNS;
        let perturbation = if noisy < NOISY_RUNS && (!may_jitter || jittered > 2 * noisy) {
            Perturbation { noise: noisy as u32 + 1, ..Perturbation::default() }
        } else if may_jitter {
            Perturbation { jitter: jittered as u32 + 1, ..Perturbation::default() }
        } else {
            return Ok(false);
        };
        self.add_run(builds, function, input, perturbation)
    }

    /// Makes the few runs that tell which lanes are defined on an input.
    pub fn try_noise(&mut self, builds: &mut Variations, function: &str, input: &mut AllowedInput) -> Result<(), Halt> {
        for noisy in input.allowed.noisy.len()..FIRST_NOISY_RUNS {
            self.add_run(builds, function, input, Perturbation { noise: noisy as u32 + 1, ..Perturbation::default() })?;
        }
        Ok(())
    }

    fn run_again(
        &mut self,
        builds: &mut Variations,
        function: &str,
        input: &AllowedInput,
        perturbation: Perturbation,
    ) -> Result<Option<WatchedRun>, JudgeError> {
        self.run(builds, input.screen, (function, &input.invocation, 2 * input.steps + 1000), perturbation)
    }

    /// Says in words why a lane varies on an input.
    pub fn origin(
        &mut self,
        builds: &mut Variations,
        function: &str,
        input: &AllowedInput,
        lane: OutputLane,
    ) -> Result<String, JudgeError> {
        let AllowedOutcomes { plain, noisy, .. } = &input.allowed;
        let Some(position) = noisy.iter().position(|outcome| lane.of(outcome) != lane.of(plain)) else {
            return Ok("it depends on rounding that the source leaves open".to_owned());
        };
        let mut with_noise_at = |sites: usize| {
            let perturbation = Perturbation { noise: position as u32 + 1, jitter: 0, noisy_sites: Some(sites) };
            let report = self.run_again(builds, function, input, perturbation)?;
            Ok::<_, JudgeError>(
                report.map(|run| (run.outcome.ok().map(|outcome| lane.of(&outcome)), run.sites)).unwrap_or_default(),
            )
        };
        let (quiet, sites) = with_noise_at(0)?;
        // The lane keeps its value with noise at the first `low` sites, and loses it with noise at the first `high`.
        let (mut low, mut high) = (0, sites.len() + 1);
        while low + 1 < high {
            let middle = low.midpoint(high);
            if with_noise_at(middle)?.0 == quiet { low = middle } else { high = middle }
        }
        let linked = builds.linker.linked(&SCREENING_BUILDS[input.screen])?;
        let words = |&(text, number): &NoiseSite| linked?.get(text)?.1.sites.get(number);
        Ok(match sites.get(low).and_then(words) {
            Some(site) => format!("it comes from {site}"),
            None => "it comes from uninitialised registers or memory".to_owned(),
        })
    }

    fn add_run(
        &mut self,
        builds: &mut Variations,
        function: &str,
        input: &mut AllowedInput,
        perturbation: Perturbation,
    ) -> Result<bool, Halt> {
        let Some(report) = self.run_again(builds, function, input, perturbation)? else { return Ok(false) };
        match (outcome_of(&report).cloned(), perturbation.jitter) {
            // A branch on noise makes all that follows undefined.
            (Ok(outcome), 0) if report.steps == input.steps => input.allowed.noisy.push(outcome),
            (_, 0) => return Err(UNINITIALISED.into()),
            (Ok(outcome), _) => input.allowed.jittered.push(outcome),
            (Err(_), _) => return Err("what it touches depends on rounding that its flags leave open".into()),
        }
        Ok(true)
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
        let pointer = Element::unsigned(builds.linker.root.tester().target.dialect().pointer_bits());
        if let Some(loaded) = builds.get(&SCREENING_BUILDS[input.screen])? {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_symbol_is_said_to_be_undefined() {
        let symbol = Missing::Symbol("key".to_owned());
        assert_eq!(lacking(&symbol, "ldr r0, [r0]"), "it uses `key`, which none of the files defines");
        assert_eq!(lacking(&"gfx600".into(), "s_endpgm"), "the evaluator lacks gfx600");
    }
}
