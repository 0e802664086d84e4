//! Tells which values of the IR the lines of the bad build leave in registers, and puts others there.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::layout::{FoundLane, Layout, holds, put};
use crate::{
    report::explain::trace::{LinePlace, Trace},
    target::watch::RegisterClass,
};

/// The most registers that one value may fill.
const MOST_PARTS: usize = 4;
/// It takes so many runs that pass to show that a register is not meant for a value.
const FEWEST_PASSING: usize = 3;

/// A run of one sample, with the steps of each line.
pub struct SampleRun {
    pub trace: Trace,
    fails: bool,
    steps: FxHashMap<LinePlace, Vec<usize>>,
}

impl SampleRun {
    pub fn new(trace: Trace, fails: bool) -> Self {
        let steps = trace.runs_of_lines().into_iter().map(|steps| (trace.steps[steps[0]].place(), steps)).collect();
        Self { trace, fails, steps }
    }

    pub fn steps_of(&self, place: LinePlace) -> &[usize] {
        self.steps.get(&place).map_or(&[], Vec::as_slice)
    }
}

/// A register that a line writes.
pub struct Output<'a> {
    pub place: LinePlace,
    pub register: usize,
    pub class: RegisterClass,
    pub size: usize,
    /// The parts of IR values that it holds.
    pub right: Vec<(&'a Layout, usize)>,
    /// The same for the opposites of masks. A compiler may mean to keep one, or do so by mistake.
    opposite: Vec<(&'a Layout, usize)>,
}

/// Some parts of an IR value, for neighbouring registers that start with `first`.
pub struct Insertion<'a> {
    pub layout: &'a Layout,
    parts: Range<usize>,
    first: usize,
}

impl Insertion<'_> {
    pub fn registers(&self) -> Range<usize> {
        self.first..self.first + self.parts.len()
    }

    fn image(&self, register: usize, size: usize, sample: usize, execution: usize) -> &[(u8, u8)] {
        self.layout.part(sample, execution, size, self.parts.start + register - self.first)
    }

    pub fn put_in(&self, register: usize, bytes: &mut [u8], sample: usize, execution: usize) {
        if self.registers().contains(&register) {
            put(bytes, self.image(register, bytes.len(), sample, execution));
        }
    }

    /// The new contents of each register that it changes in the first sample. `None` if it leaves the register of `output`
    /// as it is, or spoils a right value there.
    pub fn changes(&self, run: &SampleRun, output: &Output) -> Option<Vec<(usize, usize, Vec<u8>)>> {
        let mut changes = Vec::new();
        for ((execution, step), register) in
            run.steps_of(output.place).iter().enumerate().cartesian_product(self.registers())
        {
            let old = run.trace.value(register, step + 1);
            let mut new = old.to_vec();
            self.put_in(register, &mut new, 0, execution);
            let mut right = output.right.iter().filter(|_| register == output.register);
            right.all(|(layout, part)| holds(&new, layout.part(0, execution, output.size, *part))).then_some(())?;
            changes.extend((new != old).then_some((execution, register, new)));
        }
        changes.iter().any(|(_, register, _)| *register == output.register).then_some(changes)
    }

    /// For each run, the lanes that it replaces after each execution of a line.
    pub fn replaced(&self, runs: &[SampleRun], place: LinePlace) -> Vec<Vec<FoundLane>> {
        let in_run = |(sample, run): (usize, &SampleRun)| {
            let places = run.steps_of(place).iter().enumerate().cartesian_product(self.registers());
            let lanes = places.flat_map(|((execution, step), register)| {
                let bytes = run.trace.value(register, step + 1);
                let image = self.image(register, bytes.len(), sample, execution);
                self.layout.lanes_in(bytes, image, self.parts.start + register - self.first)
            });
            lanes.collect()
        };
        runs.iter().enumerate().map(in_run).collect()
    }

    /// Whether the registers may be meant to hold the value after a line. They then have it in some of the runs that pass.
    /// If none passes, they must at least vary with the input, if the value does.
    pub fn is_plausible(&self, runs: &[SampleRun], place: LinePlace) -> bool {
        if runs.iter().all(|run| run.fails) {
            return !self.replaced(runs, place).iter().all_equal()
                || self.layout.images[..runs.len()].iter().all_equal();
        }
        let is_there = |(sample, run): (usize, &SampleRun)| {
            let mut places = run.steps_of(place).iter().enumerate().cartesian_product(self.registers());
            places.all(|((execution, step), register)| {
                let bytes = run.trace.value(register, step + 1);
                holds(bytes, self.image(register, bytes.len(), sample, execution))
            })
        };
        let mut passing = runs.iter().enumerate().filter(|(sample, run)| {
            !run.fails && !run.steps_of(place).is_empty() && !self.layout.images[*sample].is_empty()
        });
        passing.clone().count() < FEWEST_PASSING || passing.any(is_there)
    }
}

/// Whether a line runs as often as the instruction of `layout`. Either may also be left out where the other is idle.
fn runs_in_step(runs: &[SampleRun], place: LinePlace, layout: &Layout) -> bool {
    let counts = runs.iter().zip(&layout.images).map(|(run, images)| (run.steps_of(place).len(), images.len()));
    counts.into_iter().all(|(own, theirs)| own == theirs || own.min(theirs) == 0)
}

/// What the lines of the first run write, in the order in which they first run.
pub fn outputs<'a>(runs: &[SampleRun], layouts: &'a [Layout]) -> Vec<Output<'a>> {
    let written = runs.iter().flat_map(|SampleRun { trace, .. }| {
        trace.changes().into_iter().map(|(step, register)| (trace.steps[step].place(), register))
    });
    let written = written.unique().filter_map(|(place, register)| Some((*runs[0].steps_of(place).first()?, register)));
    let trace = &runs[0].trace;
    let output = |(step, register): (usize, usize)| {
        let (place, class, size) =
            (trace.steps[step].place(), trace.registers[register].class, trace.value(register, 0).len());
        let is_held = |&(layout, part): &(&Layout, usize)| {
            let in_sample = |(sample, run): (usize, &SampleRun)| {
                let values = run.steps_of(place).iter().map(|step| run.trace.value(register, step + 1));
                values.enumerate().all(|(execution, bytes)| holds(bytes, layout.part(sample, execution, size, part)))
            };
            runs.iter().enumerate().all(in_sample)
                && runs_in_step(runs, place, layout)
                && layout.is_telling(runs.len(), size, part)
        };
        let suitable = layouts.iter().filter(|layout| layout.suits(class, size));
        let parts = suitable.flat_map(|layout| (0..layout.parts(size)).map(move |part| (layout, part)));
        let (opposite, right) = parts.filter(is_held).partition(|(layout, _)| layout.is_inverted);
        Output { place, register, class, size, right, opposite }
    };
    written.sorted().map(output).collect()
}

/// The layouts of the values that no registers are known to hold.
pub fn missing<'a>(layouts: &'a [Layout], outputs: &[Output]) -> Vec<&'a Layout> {
    let held = outputs.iter().flat_map(|output| {
        // Other registers may have the bits of a mask before it has been made.
        let is_final = move |layout: &Layout| !layout.is_vector_mask || output.class == RegisterClass::Mask;
        let all = output.right.iter().chain(&output.opposite).filter(move |(layout, _)| is_final(layout));
        all.map(|&(layout, part)| (layout, output.size, part))
    });
    let held = held.into_group_map_by(|&(layout, size, _)| (std::ptr::from_ref(layout), size));
    let whole = held.values().filter(|all| all.iter().unique_by(|it| it.2).count() == all[0].0.parts(all[0].1));
    let found: FxHashSet<_> = whole.map(|all| all[0].0.site).collect();
    // A plain value that never changes may cure a call by chance, wherever it is put. The last one is the result.
    let last = layouts.last().map(|layout| layout.site);
    let is_telling =
        |layout: &Layout| layout.is_telling(layout.images.len(), usize::MAX, 0) || Some(layout.site) == last;
    layouts.iter().filter(|layout| !layout.is_pointer && !found.contains(&layout.site) && is_telling(layout)).collect()
}

/// The ways to put `layout` in the register of `output`: one part alone, or all parts with its neighbours.
pub fn insertions<'a>(runs: &[SampleRun], output: &Output, layout: &'a Layout) -> Vec<Insertion<'a>> {
    let (trace, count) = (&runs[0].trace, layout.parts(output.size));
    if !layout.suits(output.class, output.size) || count > MOST_PARTS || !runs_in_step(runs, output.place, layout) {
        return Vec::new();
    }
    let bank = |register: usize| trace.registers.get(register).map(|register| register.bank);
    let alone = (0..count).map(|part| Insertion { layout, parts: part..part + 1, first: output.register });
    let firsts = (0..count).filter(|_| count > 1).filter_map(|part| output.register.checked_sub(part));
    let together = firsts.map(|first| Insertion { layout, parts: 0..count, first });
    alone.chain(together.filter(|it| it.registers().all(|other| bank(other) == bank(output.register)))).collect()
}
