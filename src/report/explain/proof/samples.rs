//! Calls with other inputs than the finding's, each with its right outcome.
//!
//! The outcomes come from interpreting the latest IR that gets the finding's own call right. That also gives the right
//! value of each of its instructions. Without such IR, both come from the good build.

use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{
    Prover,
    trials::{varied, vary_slightly},
};
use crate::{
    judge::{AloneRunner, CompiledAlone, first_difference},
    machine::{Element, Expectation, Global, Invocation, Outcome, Span},
    program::{
        Language,
        emit::WAVE_INPUT,
        interpreter::{AloneCall, ComputedValue, IrInterpreter, Perturbation, ReferenceOutcome, SourceIr},
        ir::{FloatRelaxation, IrModule},
        kernel::wave::UNIFORM_BYTES,
    },
    report::explain::{good_run::is_distinctive, trace::Trace},
    support::{hash::mix, text::shortened},
    target::{Evaluator, watch::RegisterClass},
    toolchain::{PassInspector, Phase, Source},
};

/// How many other inputs are made, and how many samples are kept at most.
const ATTEMPTS: u64 = 96;
const MOST_SAMPLES: usize = 32;
/// The steps that the interpreter may take for the finding's call.
const MOST_IR_STEPS: u64 = 100_000;
/// Another input may take this many times the steps of the finding's call.
const STEP_GROWTH: u64 = 4;
/// The most steps of the good build whose results are kept.
const MOST_GOOD_STEPS: usize = 200;
/// The most characters of an IR instruction that are quoted.
const MOST_QUOTED: usize = 120;
/// A change may leave one in so many of the failing samples as it is, since the code may have a second fault.
const FAILURES_FOR_AN_EXCEPTION: usize = 8;

pub struct Sample {
    pub call: Expectation,
    /// Whether the bad build gets it wrong.
    pub fails: bool,
    /// The right results of the instructions of the IR, or else of the good build.
    pub values: Vec<ComputedValue>,
}

#[derive(Default)]
pub struct Samples {
    /// The first is the finding's own call.
    pub all: Vec<Sample>,
    /// For each site that has a value, the words for that value.
    pub names: FxHashMap<u32, String>,
}

impl Samples {
    fn add(&mut self, call: Expectation, values: Vec<ComputedValue>) {
        self.all.push(Sample { call, fails: true, values });
    }

    pub fn only_failing(&self) -> Self {
        let mut failing = Self::default();
        self.all.iter().filter(|sample| sample.fails).for_each(|sample| failing.add(sample.call.clone(), Vec::new()));
        failing
    }

    /// If a change cures the samples, gives the number of those that come out right, beside the first. `passes` runs the
    /// sample with a given number under that change.
    pub fn cured_by(&self, mut passes: impl FnMut(usize) -> bool) -> Option<usize> {
        let allowed = self.all.iter().filter(|sample| sample.fails).count() / FAILURES_FOR_AN_EXCEPTION;
        let mut exceptions = 0;
        for (number, sample) in self.all.iter().enumerate() {
            if !passes(number) {
                exceptions += 1;
                if number == 0 || !sample.fails || exceptions > allowed {
                    return None;
                }
            }
        }
        Some(self.all.len() - 1 - exceptions)
    }

    /// Whether wrong code is unlikely to give the right outcomes by chance.
    pub fn are_telling(&self) -> bool {
        let Outcome { result, buffers } = &self.all[0].call.expected;
        !self.all.iter().map(|sample| &sample.call.expected).all_equal()
            || is_distinctive(result)
            || buffers.iter().any(|buffer| is_distinctive(&buffer.bytes))
    }
}

/// Says that the finding's call is cured, and that `others` further samples come out right.
pub fn comes_out_right(others: usize) -> String {
    match others {
        0 => "the call comes out right".to_owned(),
        1 => "the call comes out right, as does one with other data".to_owned(),
        _ => format!("the call comes out right, as do {others} with other data"),
    }
}

/// Whether the code of `evaluator` gives `call` its expected outcome within `steps`.
pub fn passes(evaluator: &mut dyn Evaluator, function: &str, call: &Expectation, steps: u64) -> bool {
    let end = evaluator.call(function, &call.invocation, steps, None);
    end.is_ok_and(|outcome| first_difference(call, &call.observed(&outcome)).is_none())
}

/// Leaves the lanes, changes them slightly, or replaces some or all of them with small, extreme or random ones.
fn vary_widely(element: Element, bytes: &mut [u8], seed: u64) {
    let (sign, mode) = (element.sign_bit(), seed % 8);
    let new_lane = |random: u64| match mode {
        // In each format, these are numbers of 2 and more with a short fraction.
        _ if element.is_float() => random & (sign | 0x3f << (element.bits - 13)) | sign >> 1,
        3 => random % 9,
        4 => (random % 9).wrapping_sub(4),
        5 => [0, 1, u64::MAX, sign, sign - 1][random as usize % 5],
        6 => random >> (random % 64),
        _ => random,
    };
    match mode {
        0 => {}
        1 | 2 => vary_slightly(element, bytes, seed >> 3),
        _ => {
            for index in 0..bytes.len() / element.bytes() {
                let random = mix(seed, index as u64);
                if seed & 8 == 0 || random & 1 == 0 {
                    element.write(bytes, index, new_lane(mix(random, 0)) & (sign | (sign - 1)));
                }
            }
        }
    }
}

/// Other inputs for `call`, which also start with other garbage. With `has_copy`, the code of a wave reads its parameters
/// from a global, so that gets the new ones too.
fn other_inputs(call: &Expectation, has_copy: bool) -> impl Iterator<Item = Invocation> {
    let inputs = (0..ATTEMPTS).map(|seed| (seed, varied(&call.invocation, seed, vary_widely)));
    inputs.filter(|(_, invocation)| *invocation != call.invocation).map(move |(seed, mut invocation)| {
        let parameters = invocation.buffers.first().and_then(|buffer| buffer.bytes.get(UNIFORM_BYTES.start..));
        if let Some(initial) = parameters.filter(|_| has_copy).map(<[u8]>::to_vec) {
            let (name, element) = (WAVE_INPUT.to_owned(), Element::U32);
            invocation.globals.push(Global { name, element, bytes: initial.len(), initial });
        }
        Invocation { garbage: mix(seed, 0) as u32, ..invocation }
    })
}

/// The call that expects `reference`, apart from the bytes that have open bits.
fn expecting(reference: ReferenceOutcome, invocation: Invocation, steps: u64) -> Expectation {
    let mut ignored = Vec::new();
    for buffer in [None].into_iter().chain((0..reference.open.buffers.len()).map(Some)) {
        let open = reference.open.part(buffer).iter().positions(|&bits| bits != 0);
        ignored.extend(open.map(|start| Span { buffer, start, end: start + 1 }));
    }
    Expectation { ignored, ..Expectation::new(invocation, reference.outcome, steps) }
}

/// An IR instruction without its metadata, and cut short if it is long.
fn quoted(instruction: &str) -> String {
    let text = instruction.split(", !").next().unwrap_or_default().split_whitespace().join(" ");
    format!("`{}`", shortened(&text, MOST_QUOTED))
}

impl Prover<'_, '_, '_, '_> {
    pub(super) fn samples(&mut self) -> Samples {
        let alone = CompiledAlone::default();
        let interpreted = self.modules().iter().find_map(|text| self.interpreted_samples(text, &alone));
        let mut samples = interpreted.unwrap_or_else(|| self.samples_of_good_build());
        for sample in &mut samples.all[1..] {
            sample.fails = !self.walk.rerun.passes(&sample.call, sample.call.steps as usize, |_, _| ());
        }
        samples
    }

    fn has_copy_of_input(&self) -> bool {
        let bad = &self.explanation.bad;
        self.explanation.execution().has_result_per_lane()
            && bad.tester.link(&bad.texts).evaluator.symbol(WAVE_INPUT).is_some()
    }

    /// The IR that may say what the code must compute, starting with the one that is nearest to the code.
    fn modules(&self) -> Vec<String> {
        let tester = &self.explanation.bad.tester;
        let has_waves = self.explanation.execution().has_result_per_lane();
        if self.is_of_call() || ![Language::C, Language::Ir].contains(&tester.language) {
            return Vec::new();
        } else if has_waves && tester.language == Language::Ir {
            // A GPU's back end starts by making IR that only it can give a meaning to.
            return vec![self.finding.source.clone()];
        }
        let (source, functions) =
            (Source::Text(&self.finding.source, tester.language), &[self.walk.rerun.function.to_owned()]);
        // An explanation can do without a proof, so a compiler that fails here is no error.
        let pipeline =
            PassInspector { toolchain: &tester.toolchain, flags: &tester.flags, source, functions }.pipeline();
        let pipeline = pipeline.unwrap_or_default();
        let later = [Phase::Preparation, Phase::Optimiser].map(|phase| pipeline.module_after(phase));
        let first = pipeline.first_module.as_ref().map(|module| module.text.as_str());
        later.into_iter().chain([first]).flatten().dedup().map(str::to_owned).collect()
    }

    /// `None` unless the IR in `text` gives the finding's call its expected outcome.
    fn interpreted_samples(&self, text: &str, alone: &CompiledAlone) -> Option<Samples> {
        let (tester, call) = (&self.explanation.bad.tester, &self.trials[0].call);
        let (dialect, layout) = (tester.target.dialect(), tester.target.load(&[]).layout());
        let module = Arc::new(IrModule::read(text));
        let code = alone.compile(tester, &module, &AloneCall::all_in(&module, dialect)).ok()?;
        let modules = [SourceIr { module, relaxation: FloatRelaxation::beside_ir(&tester.flags), is_from_c: false }];
        let mut interpreter =
            IrInterpreter::new(&modules, dialect, layout, Box::new(AloneRunner::new(&code, tester.target)));
        let choices = Perturbation { records_values: true, defines_empty_mask: true, ..Perturbation::default() };
        let mut run = |invocation: Invocation, steps| {
            let (ended, seen) = interpreter.run(self.walk.rerun.function, &invocation, steps, choices);
            ended.ok()?;
            Some((expecting(interpreter.outcome(&invocation), invocation, STEP_GROWTH * call.steps), seen))
        };

        let (own, seen) = run(call.invocation.clone(), MOST_IR_STEPS)?;
        let lenient = Expectation { ignored: [&own.ignored[..], &call.ignored].concat(), ..call.clone() };
        if first_difference(call, &lenient.observed(&own.expected)).is_some() {
            return None;
        }
        let (mut samples, steps) = (Samples::default(), STEP_GROWTH * (seen.steps + 100));
        samples.add(call.clone(), seen.values);
        let others = other_inputs(call, self.has_copy_of_input()).filter_map(|invocation| run(invocation, steps));
        let others = others.filter(|(_, seen)| seen.firm_doubt().is_none() && !seen.has_loose_floats);
        others.take(MOST_SAMPLES - 1).for_each(|(call, seen)| samples.add(call, seen.values));
        let sites = samples.all[0].values.iter().map(|value| value.site).unique();
        samples.names = sites.filter_map(|site| Some((site, quoted(interpreter.text_at(site)?)))).collect();
        Some(samples)
    }

    /// The values of a call that records its arguments say where each belongs, so that call is not varied.
    fn samples_of_good_build(&self) -> Samples {
        let (call, mut samples) = (&self.trials[0].call, Samples::default());
        samples.add(call.clone(), Vec::new());
        let Some(good) = self.explanation.good.as_ref().filter(|_| !call.is_of_record()) else { return samples };
        let mut evaluator = good.tester.link(&good.texts).evaluator;
        let others = other_inputs(call, self.has_copy_of_input()).filter_map(|invocation| {
            let outcome = evaluator.call(self.walk.rerun.function, &invocation, call.steps, None).ok()?;
            Some(Expectation { invocation, expected: call.observed(&outcome).into_owned(), ..call.clone() })
        });
        others.take(MOST_SAMPLES - 1).for_each(|call| samples.add(call, Vec::new()));
        if !self.is_of_call() && self.trials[0].good.as_ref().is_some_and(|it| it.steps.len() <= MOST_GOOD_STEPS) {
            self.add_results_of(&mut *evaluator, &mut samples);
        }
        samples
    }

    /// Gives each sample the words that the lines of the good build leave in registers.
    fn add_results_of(&self, good: &mut dyn Evaluator, samples: &mut Samples) {
        let has_waves = self.explanation.execution().has_result_per_lane();
        let mut sites = FxHashMap::default();
        for sample in &mut samples.all {
            let call = Expectation { steps: STEP_GROWTH * MOST_GOOD_STEPS as u64, ..sample.call.clone() };
            let trace = Trace::record(good, self.walk.rerun.function, &call);
            for (step, register) in trace.changes() {
                let (new, line) = (sites.len() as u32, &trace.steps[step]);
                let site = *sites.entry((line.place(), register)).or_insert(new);
                samples.names.entry(site).or_insert_with(|| format!("the right build's `{}`", line.text));
                let words = Element::U32.lanes(trace.value(register, step + 1)).map(|word| (word, 0)).collect_vec();
                let value = |item, lanes| ComputedValue { site, item, lane_bits: 32, is_pointer: false, lanes };
                match trace.registers[register].class {
                    RegisterClass::Mask => {}
                    RegisterClass::Vector if has_waves => {
                        sample.values.extend(words.into_iter().enumerate().map(|(item, word)| value(item, vec![word])));
                    }
                    _ => sample.values.push(value(0, words)),
                }
            }
        }
    }
}
