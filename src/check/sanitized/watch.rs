//! Runs a build and notes what memory it touches. For the sanitized build, it also answers the accesses to the ports.

use std::{collections::BTreeMap, ops::Range};

use rustc_hash::FxHashMap;

use super::{GAP_BYTES, LANE_BYTES, PADDING_BITS, PORT_BYTES, PORTS, PaddedGlobal, Port, Treatment};
use crate::{
    machine::{Access, Element, Invocation, Layout, Memory, Outcome, Stop},
    support::hash::mix,
    target::{Evaluator, Execution},
    toolchain::FloatRelaxation,
};

/// What one run does with the freedom that the source leaves.
#[derive(Clone, Copy, Default)]
pub struct Perturbation {
    /// Seeds the noise.
    pub noise: u32,
    /// Seeds the rounding errors. Zero makes none.
    pub jitter: u32,
    /// If set, only this many sites get the seeded noise, in the order in which they are met. Varying the number finds
    /// the site that a lane's noise comes from.
    pub noisy_sites: Option<usize>,
}

/// A place where noise comes in: the position of its text among those that are linked, and its number there.
pub type NoiseSite = (usize, usize);

/// What one run of a build did.
pub struct WatchedRun {
    pub outcome: Result<Outcome, Stop>,
    pub steps: u64,
    /// Why the source has no meaning on this input.
    pub undefined: Option<&'static str>,
    /// Why the source may allow several results on this input.
    pub doubt: Option<&'static str>,
    /// Whether [`Perturbation::jitter`] makes any difference.
    pub has_loose_floats: bool,
    /// Some float was so large or small that another order of operations may leave the range.
    pub has_extreme_floats: bool,
    /// A `restrict` parameter led into an object that its function had another way to.
    pub may_break_restrict: bool,
    /// The sites that the run met, if [`Perturbation::noisy_sites`] is set.
    pub sites: Vec<NoiseSite>,
    /// For each buffer, where its accesses end.
    pub ends: Vec<usize>,
    /// For each global that the run wrote, by its position, the bytes from the first written to the last.
    pub written: BTreeMap<usize, Range<usize>>,
    /// How many numbers of each kind the run printed.
    pub printed: [usize; 2],
}

/// What is the same in every run of one build.
pub struct Watch {
    layout: Layout,
    ports: Range<u64>,
    /// The globals, the gaps and the code, by their end address. Each has its start, and a global has its position.
    globals: BTreeMap<u64, (u64, Option<usize>)>,
    can_race: bool,
}

/// What changes during one run.
struct WatchState<'a> {
    watch: &'a Watch,
    relaxation: FloatRelaxation,
    perturbation: Perturbation,
    report: WatchedRun,
    draws: u64,
    /// The text that the last instruction is in.
    text: usize,
    /// The seed for the site at hand.
    noise: u32,
    /// The object that the last `restrict` parameter leads into.
    restricted: u64,
    /// The padding around the locals that are alive: the start of each piece, by its end address.
    fences: BTreeMap<u64, u64>,
    /// For each open frame, the keys of its padding in `fences`.
    frames: Vec<Vec<u64>>,
    /// How often each address in the buffers was accessed. It is kept only where lanes can race.
    touches: FxHashMap<u64, AccessCounts>,
}

#[derive(Default)]
struct AccessCounts {
    reads: u32,
    writes: u32,
}

impl Watch {
    pub fn new(evaluator: &dyn Evaluator, objects: &[&PaddedGlobal], execution: Execution) -> Self {
        let mut globals = BTreeMap::new();
        for (position, object) in objects.iter().enumerate() {
            let Some(gap) = evaluator.symbol(&object.gap) else { continue };
            let start = gap.saturating_sub(object.bytes as u64);
            globals.entry(start).or_insert((start.saturating_sub(GAP_BYTES), None));
            globals.extend([(gap, (start, Some(position))), (gap + GAP_BYTES, (gap, None))]);
        }
        globals.extend(evaluator.code().into_iter().map(|code| (code.end, (code.start, None))));
        let copies = execution.most_copies() as u64;
        let ports = evaluator.symbol(PORTS).map_or(0..0, |start| start..start + copies * LANE_BYTES);
        Self { layout: evaluator.layout(), ports, globals, can_race: execution.can_race() }
    }

    pub fn run(
        &self,
        evaluator: &mut dyn Evaluator,
        (function, invocation, steps): (&str, &Invocation, u64),
        relaxation: FloatRelaxation,
        perturbation: Perturbation,
    ) -> WatchedRun {
        let report = WatchedRun {
            outcome: Ok(Outcome::default()),
            steps: 0,
            undefined: None,
            doubt: None,
            has_loose_floats: false,
            has_extreme_floats: false,
            may_break_restrict: false,
            sites: Vec::new(),
            ends: vec![0; invocation.buffers.len()],
            written: BTreeMap::new(),
            printed: [0; 2],
        };
        let mut run = WatchState {
            watch: self,
            relaxation,
            perturbation,
            report,
            draws: 0,
            text: 0,
            noise: perturbation.noise,
            restricted: 0,
            fences: BTreeMap::new(),
            frames: Vec::new(),
            touches: FxHashMap::default(),
        };
        let mut spare = Vec::new();
        let invocation = Invocation { garbage: perturbation.noise, ..invocation.clone() };
        let outcome = evaluator.watch(function, &invocation, steps, &mut |moment| {
            let memory = moment.memory;
            run.report.steps += 1;
            if moment.executed.is_none() {
                // Another library, or the one that the compiler folds constants with, may round the other way.
                memory.library.skew = [0, 1, -1][perturbation.jitter as usize % 3];
                memory.log = None;
                let lanes = self.ports.clone().step_by(LANE_BYTES as usize);
                lanes.for_each(|lane| run.fill(memory, lane + Port::Noise.offset(), PORT_BYTES as usize));
                memory.log = Some(Vec::new());
            } else if let Some(mut log) = memory.log.take_if(|log| !log.is_empty()) {
                run.text = moment.executed.map_or(0, |executed| executed.unit);
                std::mem::swap(&mut log, &mut spare);
                spare.drain(..).for_each(|access| run.note(memory, access));
                memory.log = Some(log);
                run.report.has_loose_floats |= memory.library.has_estimated;
                run.report.printed = memory.library.printed.each_ref().map(Vec::len);
            }
        });
        evaluator.skew_estimates(0);
        if run.touches.values().any(|&AccessCounts { reads, writes }| writes > 1 || (writes == 1 && reads > 1)) {
            run.report.doubt = Some("several lanes may touch one place");
        }
        WatchedRun { outcome, ..run.report }
    }
}

impl WatchState<'_> {
    fn draw(&mut self, seed: u32) -> u64 {
        self.draws += 1;
        mix(seed.into(), self.draws)
    }

    /// Chooses the noise for the site with this number.
    fn meet(&mut self, number: u64) {
        let (Some(noisy_sites), site) = (self.perturbation.noisy_sites, (self.text, number as usize)) else { return };
        let sites = &mut self.report.sites;
        let position = sites.iter().position(|&known| known == site).unwrap_or(sites.len());
        if position == sites.len() {
            sites.push(site);
        }
        self.noise = if position < noisy_sites { self.perturbation.noise } else { 0 };
    }

    /// An address that stands for the buffer, the global or the local that `address` is in.
    fn object_at(&self, address: u64) -> u64 {
        let (watch, after) = (self.watch, address.saturating_add(1)..);
        let buffer = watch.layout.buffer_near(address);
        let is_global = watch.globals.last_key_value().is_some_and(|(&last, _)| address < last);
        if buffer < self.report.ends.len() {
            watch.layout.buffer_edge(buffer)
        } else if is_global {
            watch.globals.range(after).next().map_or(0, |(&end, _)| end)
        } else {
            self.fences.range(after).next().map_or(0, |(&end, _)| end)
        }
    }

    /// Fills memory with noise.
    fn fill(&mut self, memory: &mut Memory, address: u64, size: usize) {
        let Ok(bytes) = memory.access(address, size, true) else { return };
        for chunk in bytes.chunks_mut(8) {
            let drawn = self.draw(self.noise);
            let word = match self.noise {
                // An ordinary float at any width.
                0 => drawn & 0x83ff_83ff_83ff_83ff | 0x3c00_3c00_3c00_3c00,
                1 => 0,
                2 => u64::MAX,
                _ => drawn,
            };
            chunk.copy_from_slice(&word.to_le_bytes()[..chunk.len()]);
        }
    }

    /// Handles one access of the instruction that has just run.
    fn note(&mut self, memory: &mut Memory, Access { address, size, write }: Access) {
        let (watch, end) = (self.watch, address.saturating_add(size as u64));
        let buffer = watch.layout.buffer_near(address);
        if let Some(known) = self.report.ends.get_mut(buffer) {
            *known = (*known).max(end.saturating_sub(watch.layout.buffer_edge(buffer)) as usize);
            if watch.can_race {
                let counts = self.touches.entry(address).or_default();
                if write {
                    counts.writes += 1;
                } else {
                    counts.reads += 1;
                }
            }
        } else if watch.ports.contains(&address) {
            let offset = (address - watch.ports.start) % LANE_BYTES;
            match Port::ALL.get((offset / PORT_BYTES) as usize) {
                Some(Port::Noise) => self.fill(memory, address, size),
                Some(&port) if write => self.serve(memory, port, offset % PORT_BYTES, address, size),
                Some(Port::Float(..)) => {}
                _ => self.report.undefined = Some("it runs off a global"),
            }
        } else if self.fences.range(address.saturating_add(1)..).next().is_some_and(|(_, &start)| start < end) {
            self.report.undefined = Some("it runs off a local");
        } else if watch.globals.last_key_value().is_some_and(|(&last, _)| address < last) {
            for (_, &(start, object)) in watch.globals.range(address + 1..).take_while(|(_, (start, _))| *start < end) {
                match object {
                    Some(position) if write => {
                        let [from, to] = [address, end].map(|at| at.saturating_sub(start) as usize);
                        let span = self.report.written.entry(position).or_insert(from..to);
                        *span = span.start.min(from)..span.end.max(to);
                    }
                    Some(_) => {}
                    None => self.report.undefined = Some("it runs off a global"),
                }
            }
        }
    }

    /// Handles a store to a port, `offset` bytes into it.
    fn serve(&mut self, memory: &mut Memory, port: Port, offset: u64, address: u64, size: usize) {
        let mut is_set = || memory.read(address, size).is_ok_and(|bytes| bytes.iter().any(|&byte| byte != 0));
        match port {
            Port::Undefined if is_set() => self.report.undefined = Some("an operation is undefined or gives poison"),
            Port::Doubtful if is_set() => self.report.doubt = Some("it has a value that may be undefined"),
            Port::Site if self.perturbation.noisy_sites.is_some() => {
                self.meet(memory.load(address, 4).unwrap_or(0));
                self.fill(memory, address - Port::Site.offset() + Port::Noise.offset(), PORT_BYTES as usize);
            }
            Port::Restricted => self.restricted = self.object_at(memory.load(address, size).unwrap_or(0)),
            Port::Unrestricted => {
                let object = self.object_at(memory.load(address, size).unwrap_or(0));
                self.report.may_break_restrict |= object == self.restricted;
            }
            Port::Enter => self.frames.push(Vec::new()),
            Port::Leave => self.frames.pop().into_iter().flatten().for_each(|end| _ = self.fences.remove(&end)),
            // The third store completes the address, the size and the word.
            Port::Local if offset == 16 => {
                let [start, size, word] = [16, 8, 0].map(|back| memory.load(address - back, 8).unwrap_or(0));
                let padding = (1 << (word % (1 << PADDING_BITS))) & !1;
                self.meet(word >> PADDING_BITS);
                self.fill(memory, start, size as usize);
                if let Some(frame) = self.frames.last_mut().filter(|_| padding > 0) {
                    let ends = [start, start.saturating_add(size).saturating_add(padding)];
                    frame.extend(ends);
                    self.fences.extend(ends.map(|end| (end, end.saturating_sub(padding))));
                }
            }
            Port::Float(element, treatment) => {
                let Ok(bytes) = memory.access(address, size, true) else { return };
                for index in 0..size / element.bytes() {
                    let lane = element.read(bytes, index);
                    self.inspect(element, lane);
                    if treatment != Treatment::Inspect {
                        self.report.has_loose_floats = true;
                        element.write(bytes, index, self.treated(element, treatment, lane));
                    }
                }
            }
            _ => {}
        }
    }

    /// Raises a doubt if a float is one on which correct builds may differ.
    fn inspect(&mut self, element: Element, lane: u64) {
        // Where a target flushes, the step before a denormal is the last that shows.
        let is_tiny = match element {
            Element::F16 => self.relaxation.flushes && element.is_denormal(lane),
            _ => (1..element.smallest_normal() << 3).contains(&element.float_abs(lane)),
        };
        if element.is_nan(lane)
            || is_tiny
            || (self.relaxation.is_finite && element.float_abs(lane) == element.infinity())
        {
            self.report.doubt = Some("a NaN, a denormal or an infinity arises");
        }
    }

    /// Gives the float with an error that its treatment allows, if this run makes rounding errors.
    fn treated(&mut self, element: Element, treatment: Treatment, lane: u64) -> u64 {
        let magnitude = element.float_abs(lane);
        // The middle quarter of the exponents.
        let ordinary = element.infinity() / 8 * 3..element.infinity() / 8 * 5;
        self.report.has_extreme_floats |=
            treatment != Treatment::SignOfZero && magnitude != 0 && !ordinary.contains(&magnitude);
        if self.perturbation.jitter == 0 {
            return lane;
        }
        // A few ulps stand for the errors that add up in a reordered sum.
        let few = if element == Element::F16 { 2 } else { 16 };
        let ulps = match (treatment, self.relaxation.estimated_bits) {
            (Treatment::Estimate, Some(bits)) => {
                few.max((2 * element.smallest_normal()).checked_shr(bits).unwrap_or(0))
            }
            (Treatment::SignOfZero, _) => 0,
            _ => few,
        };
        let drawn = self.draw(self.perturbation.jitter);
        match magnitude {
            0 if self.relaxation.ignores_sign_of_zero => lane ^ (drawn & element.sign_bit()),
            _ if (ulps..element.infinity() - ulps).contains(&magnitude) => lane - ulps + drawn % (2 * ulps + 1),
            _ => lane,
        }
    }
}
