//! Decides which inputs the source allows, and what it leaves open on them.

use itertools::Itertools;

use super::{
    inputs::{Input, Layout, MOST_BYTES, Plan},
    outputs::{Lane, Outputs, Part, Spread},
    program::Builds,
    unit::Variation,
    witness::{Mood, Object, Report, Site, Watch},
};
use crate::{
    judge::BenchError,
    machine::{Argument, Element, Global, Invocation, Library, Outcome, Stop, Trap, Type},
    toolchain::FloatLicence,
};

/// The witness, and then the builds that stand in where it cannot be made or run. Those see only faults.
const REFEREES: [Variation; 4] = [Variation::Witness, Variation::OtherLevel, Variation::AllFlipped, Variation::Own];
/// The further runs of the witness before a difference counts. A rounding error that changes an integer does so in about
/// half of the jittered ones.
const NOISY_RUNS: usize = 6;
const JITTERED_RUNS: usize = 20;
/// The first of the noisy runs have all zeros and all ones, which shows nearly every undefined lane.
const FIRST_NOISY_RUNS: usize = 2;
const MOST_GROWTHS: usize = 12;
const BYTES_FOR_A_STEP: u64 = 4;

/// Why an input says nothing.
#[derive(Clone)]
pub struct Dropped {
    pub reason: &'static str,
    pub detail: Option<String>,
}

impl From<&'static str> for Dropped {
    fn from(reason: &'static str) -> Self {
        Self { reason, detail: None }
    }
}

pub const TOO_LONG: &str = "it takes too many steps";
const UNINITIALISED: &str = "its result depends on something uninitialised";

pub enum Halt {
    Dropped(Dropped),
    /// The function cannot be called right, whatever other inputs show.
    Doubt(String),
    Failed(BenchError),
}

impl From<BenchError> for Halt {
    fn from(error: BenchError) -> Self {
        Self::Failed(error)
    }
}

impl From<&'static str> for Halt {
    fn from(reason: &'static str) -> Self {
        Self::Dropped(reason.into())
    }
}

/// Why a function is not judged, if the evaluator stops at `instruction` for want of `what`.
pub fn lacking(what: &str, instruction: &str) -> String {
    let operands = instruction.split(|letter: char| !letter.is_ascii_alphanumeric() && !"_$.".contains(letter));
    let is_symbol =
        operands.skip(1).any(|operand| operand == what) || what.starts_with('_') || !instruction.contains(what);
    match what.starts_with("system instruction") {
        true => format!("it has a system instruction, `{instruction}`"),
        false if is_symbol && !what.contains([' ', '.']) => {
            format!("it uses `{what}`, which none of the files defines")
        }
        false => format!("the evaluator lacks {what}"),
    }
}

/// One for all the functions of a file.
#[derive(Default)]
pub struct Referee {
    /// For each of [`REFEREES`] that has been asked.
    watches: Vec<Option<Watching>>,
    /// The steps that it has run.
    pub steps: u64,
    /// All that the function at hand may do with floats, in its own code or in what it calls.
    pub licence: FloatLicence,
}

struct Watching {
    watch: Watch,
    objects: Vec<(Object, Option<Layout>)>,
    /// Every file that has a source takes part with its witness.
    is_witness: bool,
}

/// An input that the source allows.
pub struct Trial {
    pub invocation: Invocation,
    pub outputs: Outputs,
    pub spread: Spread,
    pub steps: u64,
    pub doubt: Option<&'static str>,
    /// Without the witness, nothing says that its behaviour is defined.
    pub is_witnessed: bool,
    pub may_break_restrict: bool,
    /// It wrote a global that is not compared.
    pub writes_statics: bool,
    has_loose_floats: bool,
    referee: usize,
}

impl Trial {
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

fn outcome_of(report: &Report) -> Result<&Outcome, Dropped> {
    match (report.undefined, &report.outcome) {
        (Some(reason), _) => Err(reason.into()),
        (None, Ok(outcome)) => Ok(outcome),
        (None, Err(stop)) => Err(match stop.trap {
            Trap::StepLimit => TOO_LONG.into(),
            Trap::OutOfBounds { .. } => {
                Dropped { reason: "it stops in every build", detail: Some(stop.trap.to_string()) }
            }
            _ => Dropped { reason: "it aborts or has undefined behaviour", detail: Some(stop.trap.to_string()) },
        }),
    }
}

impl Referee {
    fn watching(&mut self, builds: &mut Builds, index: usize) -> Result<Option<&Watching>, BenchError> {
        while let Some(variation) = REFEREES[..=index].get(self.watches.len()) {
            let (shelf, loaded) = (builds.shelf, builds.get(variation)?);
            self.watches.push(shelf.linked(variation)?.zip(loaded).map(|(linked, loaded)| {
                let objects = linked.iter().flat_map(|(_, built)| built.objects.iter().cloned()).collect_vec();
                let is_wave = shelf.root.bench().target.dialect().waves().is_some();
                let watch = Watch::new(&*loaded.evaluator, &objects.iter().map(|it| &it.0).collect_vec(), is_wave);
                let mut others =
                    linked.iter().skip(1).filter(|(unit, _)| !unit.is_fixed && unit.index != shelf.root.index);
                let is_witness = linked[0].1.is_witness && others.all(|(_, built)| built.is_witness);
                Watching { watch, objects, is_witness }
            }));
        }
        Ok(self.watches[index].as_ref())
    }

    fn run(
        &mut self,
        builds: &mut Builds,
        index: usize,
        call: (&str, &Invocation, u64),
        mood: Mood,
    ) -> Result<Option<Report>, BenchError> {
        let licence = self.licence;
        let watching = self.watching(builds, index)?.zip(builds.get(&REFEREES[index])?);
        let report = watching.map(|(it, loaded)| it.watch.run(&mut *loaded.evaluator, call, licence, mood));
        self.steps += report.as_ref().map_or(0, |report| report.steps);
        Ok(report)
    }

    /// The run of the first build that can be run.
    fn first_run(&mut self, builds: &mut Builds, call: (&str, &Invocation, u64)) -> Result<(usize, Report), Halt> {
        let mut last = None;
        for index in 0..REFEREES.len() {
            let Some(report) = self.run(builds, index, call, Mood::default())? else { continue };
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

    /// For a function that takes no input, so that only its result counts.
    pub fn entry(&mut self, builds: &mut Builds, function: &str, vector_bits: u32, steps: u64) -> Result<Trial, Halt> {
        let invocation = Invocation::entry(vector_bits, 0);
        let (referee, report) = self.first_run(builds, (function, &invocation, steps))?;
        self.trial(referee, report, invocation, vec![Part::result(Element::U32)])
    }

    /// Makes an input's buffers fit what the source does with them.
    pub fn fit(
        &mut self,
        builds: &mut Builds,
        function: &str,
        plan: &Plan,
        input: &mut Input,
        steps: u64,
    ) -> Result<Trial, Halt> {
        let layout = builds.get(&Variation::Own)?.ok_or("it has no code")?.evaluator.layout();
        let (mut growths, end) = (0, self.steps.saturating_add(steps));
        let (referee, mut report, mut invocation) = loop {
            let invocation = input.invocation(&layout);
            // Making an input takes time too.
            self.steps +=
                invocation.buffers.iter().map(|buffer| buffer.bytes.len() as u64 / BYTES_FOR_A_STEP).sum::<u64>();
            let (referee, report) = self.first_run(builds, (function, &invocation, end.saturating_sub(self.steps)))?;
            match report.outcome.as_ref().map_err(|stop| &stop.trap) {
                Err(&Trap::OutOfBounds { near: Some((buffer, offset)), size, .. })
                    if report.undefined.is_none() && growths < MOST_GROWTHS && input.grow(buffer, offset, size) =>
                {
                    growths += 1
                }
                _ => break (referee, report, invocation),
            }
        };
        outcome_of(&report).map_err(Halt::Dropped)?;
        let mut parts = Vec::from_iter(plan.result.map(Type::element).map(Part::result));
        // Only the witness is sure to touch all that the source does.
        if !self.watches[referee].as_ref().is_some_and(|watching| watching.is_witness) {
            report.ends = invocation.buffers.iter().map(|buffer| buffer.bytes.len()).collect();
        }
        for (index, (region, length)) in plan.regions.iter().zip(input.lengths(&report.ends)).enumerate() {
            let buffers =
                report.outcome.iter_mut().map(|outcome| &mut outcome.buffers).chain([&mut invocation.buffers]);
            buffers.for_each(|buffers| buffers[index].bytes.resize(length, 0));
            parts.push(Part {
                name: region.name.clone(),
                buffer: Some(index),
                layout: region.layout.clone(),
                observed: region.observed,
                written: 0..usize::MAX,
            });
        }

        let objects = self.watches[referee].as_ref().map_or(&[][..], |watching| &watching.objects);
        let written = report.written.iter().filter_map(|(&position, span)| {
            let (Object { name, bytes, .. }, layout) = &objects[position];
            Some((name.as_str(), *bytes, layout.clone()?, span.clone()))
        });
        let printed = Library::PRINTED.into_iter().zip(report.printed).filter(|(_, count)| *count > 0);
        let printed = printed
            .map(|((name, element), count)| (name, count * element.bytes(), Layout::of_lanes(element), 0..usize::MAX));
        for (name, bytes, layout, written) in written.chain(printed) {
            let buffer = Some(invocation.buffers.len() + invocation.globals.len());
            invocation.globals.push(Global { name: name.to_owned(), element: layout.element(), bytes });
            parts.push(Part { name: name.to_owned(), buffer, layout, observed: usize::MAX, written });
        }
        if !invocation.globals.is_empty() {
            report = self.run(builds, referee, (function, &invocation, steps), Mood::default())?.unwrap_or(report);
        }
        self.trial(referee, report, invocation, parts)
    }

    fn trial(&self, referee: usize, report: Report, invocation: Invocation, parts: Vec<Part>) -> Result<Trial, Halt> {
        let plain = outcome_of(&report).map_err(Halt::Dropped)?.clone();
        let watching = self.watches[referee].as_ref();
        Ok(Trial {
            outputs: Outputs { parts, licence: self.licence },
            spread: Spread {
                plain,
                noisy: Vec::new(),
                jittered: Vec::new(),
                may_leave_range: report.has_extreme_floats,
            },
            steps: report.steps,
            doubt: report.doubt,
            is_witnessed: watching.is_some_and(|it| it.is_witness),
            may_break_restrict: report.may_break_restrict,
            writes_statics: watching
                .is_some_and(|it| report.written.keys().any(|&position| it.objects[position].1.is_none())),
            has_loose_floats: report.has_loose_floats,
            invocation,
            referee,
        })
    }

    /// Adds a run to a trial's spread. False if it has had them all.
    pub fn widen(&mut self, builds: &mut Builds, function: &str, trial: &mut Trial) -> Result<bool, Halt> {
        let (noisy, jittered) = (trial.spread.noisy.len(), trial.spread.jittered.len());
        let may_jitter = trial.has_loose_floats && jittered < JITTERED_RUNS;
        let mood = match noisy < NOISY_RUNS {
            true if !may_jitter || jittered > 2 * noisy => Mood { noise: noisy as u32 + 1, ..Mood::default() },
            _ if may_jitter => Mood { jitter: jittered as u32 + 1, ..Mood::default() },
            _ => return Ok(false),
        };
        self.add_run(builds, function, trial, mood)
    }

    /// Gives a trial the few runs that tell whether its lanes are defined.
    pub fn try_noise(&mut self, builds: &mut Builds, function: &str, trial: &mut Trial) -> Result<(), Halt> {
        for noisy in trial.spread.noisy.len()..FIRST_NOISY_RUNS {
            self.add_run(builds, function, trial, Mood { noise: noisy as u32 + 1, ..Mood::default() })?;
        }
        Ok(())
    }

    fn run_again(
        &mut self,
        builds: &mut Builds,
        function: &str,
        trial: &Trial,
        mood: Mood,
    ) -> Result<Option<Report>, BenchError> {
        self.run(builds, trial.referee, (function, &trial.invocation, 2 * trial.steps + 1000), mood)
    }

    /// Why a lane of a trial varies, in words.
    pub fn origin(
        &mut self,
        builds: &mut Builds,
        function: &str,
        trial: &Trial,
        lane: Lane,
    ) -> Result<String, BenchError> {
        let Spread { plain, noisy, .. } = &trial.spread;
        let Some(position) = noisy.iter().position(|outcome| lane.of(outcome) != lane.of(plain)) else {
            return Ok("it depends on rounding that the source leaves open".to_owned());
        };
        let mut with_noise_at = |sites: usize| {
            let mood = Mood { noise: position as u32 + 1, jitter: 0, noisy_sites: Some(sites) };
            let report = self.run_again(builds, function, trial, mood)?;
            Ok::<_, BenchError>(
                report.map(|it| (it.outcome.ok().map(|outcome| lane.of(&outcome)), it.sites)).unwrap_or_default(),
            )
        };
        let (quiet, sites) = with_noise_at(0)?;
        // The lane keeps its value with noise at the first `low` sites, and loses it with noise at the first `high`.
        let (mut low, mut high) = (0, sites.len() + 1);
        while low + 1 < high {
            let middle = low.midpoint(high);
            if with_noise_at(middle)?.0 == quiet { low = middle } else { high = middle }
        }
        let linked = builds.shelf.linked(&REFEREES[trial.referee])?;
        let words = |&(text, number): &Site| linked?.get(text)?.1.sites.get(number);
        Ok(match sites.get(low).and_then(words) {
            Some(site) => format!("it comes from {site}"),
            None => "it comes from uninitialised registers or memory".to_owned(),
        })
    }

    fn add_run(&mut self, builds: &mut Builds, function: &str, trial: &mut Trial, mood: Mood) -> Result<bool, Halt> {
        let Some(report) = self.run_again(builds, function, trial, mood)? else { return Ok(false) };
        match (outcome_of(&report).cloned(), mood.jitter) {
            // A branch on noise makes all that follows undefined.
            (Ok(outcome), 0) if report.steps == trial.steps => trial.spread.noisy.push(outcome),
            (_, 0) => return Err(UNINITIALISED.into()),
            (Ok(outcome), _) => trial.spread.jittered.push(outcome),
            (Err(_), _) => return Err("what it touches depends on rounding that its flags leave open".into()),
        }
        Ok(true)
    }

    /// The lanes in which two outcomes differ, though the source allows only one value or not both of theirs.
    pub fn wrong_lanes(
        &mut self,
        builds: &mut Builds,
        function: &str,
        trial: &mut Trial,
        outcomes: [&Outcome; 2],
    ) -> Result<Vec<Lane>, Halt> {
        let mut lanes = trial.outputs.differences(outcomes[0], outcomes[1]);
        let pointer = Element::unsigned(builds.shelf.root.bench().target.dialect().pointer_bits());
        if let Some(loaded) = builds.get(&REFEREES[trial.referee])? {
            let is_address =
                |lane: &Lane, outcome| lane.word(outcome, pointer).is_some_and(|it| loaded.evaluator.is_movable(it));
            lanes.retain(|lane| {
                lane.slot.element.is_float() || !outcomes.iter().all(|outcome| is_address(lane, outcome))
            });
        }
        loop {
            lanes.retain(|&lane| !outcomes.iter().all(|outcome| trial.spread.allows(lane, outcome)));
            if lanes.is_empty() || !self.widen(builds, function, trial)? {
                return Ok(lanes);
            }
        }
    }
}
