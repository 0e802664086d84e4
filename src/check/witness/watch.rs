//! Runs a build, serves its ports if it is a witness, and notes what it touched.

use std::{collections::BTreeMap, ops::Range};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{GAP_BYTES, LANE_BYTES, Licence, Object, PORT_BYTES, PORTS, Port};
use crate::{
    case::mix,
    machine::{Access, Element, Invocation, Layout, Memory, Outcome, Stop, wave},
    target::Evaluator,
};

/// What one run does with the freedom that the source leaves.
#[derive(Clone, Copy, Default)]
pub struct Mood {
    /// Seeds the noise.
    pub noise: u32,
    /// Seeds the rounding errors. Zero makes none.
    pub jitter: u32,
}

pub struct Report {
    pub outcome: Result<Outcome, Stop>,
    pub steps: u64,
    /// Why the source has no meaning on this input.
    pub undefined: Option<&'static str>,
    /// Why it may have several.
    pub doubt: Option<&'static str>,
    /// Whether [`Mood::jitter`] makes any difference.
    pub has_loose_floats: bool,
    /// For each buffer, where its accesses end.
    pub ends: Vec<usize>,
    /// The positions of the objects that it wrote.
    pub written: FxHashSet<usize>,
    /// How many numbers of each kind it printed.
    pub printed: [usize; 2],
}

/// What is the same in every run of one build.
pub struct Watch {
    layout: Layout,
    ports: Range<u64>,
    /// By where each ends: where it starts, and the position of its object unless it is a gap or code.
    globals: BTreeMap<u64, (u64, Option<usize>)>,
    licence: Licence,
    is_wave: bool,
}

struct Run<'a> {
    watch: &'a Watch,
    mood: Mood,
    report: Report,
    draws: u64,
    /// By where they end, the starts of the unused bytes around the locals that are alive.
    fences: BTreeMap<u64, u64>,
    frames: Vec<Vec<u64>>,
    /// For a wave, how often each word of its buffers was read and written.
    touches: FxHashMap<u64, [u32; 2]>,
}

impl Watch {
    pub fn new(evaluator: &dyn Evaluator, objects: &[&Object], licence: Licence, is_wave: bool) -> Self {
        let mut globals = BTreeMap::new();
        for (position, object) in objects.iter().enumerate() {
            let Some(gap) = evaluator.symbol(&object.gap) else { continue };
            let start = gap.saturating_sub(object.bytes as u64);
            globals.entry(start).or_insert((start.saturating_sub(GAP_BYTES), None));
            globals.extend([(gap, (start, Some(position))), (gap + GAP_BYTES, (gap, None))]);
        }
        globals.extend(evaluator.code().into_iter().map(|code| (code.end, (code.start, None))));
        let lanes = if is_wave { wave::MOST_LANES as u64 } else { 1 };
        let ports = evaluator.symbol(PORTS).map_or(0..0, |start| start..start + lanes * LANE_BYTES);
        Self { layout: evaluator.layout(), ports, globals, licence, is_wave }
    }

    pub fn run(
        &self,
        evaluator: &mut dyn Evaluator,
        function: &str,
        invocation: &Invocation,
        steps: u64,
        mood: Mood,
    ) -> Report {
        let report = Report {
            outcome: Ok(Outcome::default()),
            steps: 0,
            undefined: None,
            doubt: None,
            has_loose_floats: false,
            ends: vec![0; invocation.buffers.len()],
            written: FxHashSet::default(),
            printed: [0; 2],
        };
        let (fences, frames, touches) = Default::default();
        let (mut run, mut spare) = (Run { watch: self, mood, report, draws: 0, fences, frames, touches }, Vec::new());
        let invocation = Invocation { garbage: mood.noise, ..invocation.clone() };
        let outcome = evaluator.watch(function, &invocation, steps, &mut |moment| {
            let memory = moment.memory;
            run.report.steps += 1;
            if moment.executed.is_none() {
                memory.log = None;
                let lanes = self.ports.clone().step_by(LANE_BYTES as usize);
                lanes.for_each(|lane| run.fill(memory, lane + Port::Noise.offset(), PORT_BYTES as usize));
                memory.log = Some(Vec::new());
            } else if let Some(mut log) = memory.log.take_if(|log| !log.is_empty()) {
                std::mem::swap(&mut log, &mut spare);
                spare.drain(..).for_each(|access| run.note(memory, access));
                memory.log = Some(log);
                run.report.printed = memory.library.printed.each_ref().map(Vec::len);
            }
        });
        if run.touches.values().any(|&[reads, writes]| writes > 1 || (writes == 1 && reads > 1)) {
            run.report.doubt = Some("several lanes may touch one place");
        }
        Report { outcome, ..run.report }
    }
}

impl Run<'_> {
    fn draw(&mut self, seed: u32) -> u64 {
        self.draws += 1;
        mix(seed.into(), self.draws)
    }

    fn fill(&mut self, memory: &mut Memory, address: u64, size: usize) {
        let Ok(bytes) = memory.access(address, size, true) else { return };
        for chunk in bytes.chunks_mut(8) {
            let word = match self.mood.noise {
                // An ordinary float at any width.
                0 => self.draw(0) & 0x83ff_83ff_83ff_83ff | 0x3c00_3c00_3c00_3c00,
                1 => 0,
                2 => u64::MAX,
                seed => self.draw(seed),
            };
            chunk.copy_from_slice(&word.to_le_bytes()[..chunk.len()]);
        }
    }

    fn note(&mut self, memory: &mut Memory, Access { address, size, write }: Access) {
        let (watch, end) = (self.watch, address.saturating_add(size as u64));
        let buffer = watch.layout.buffer_near(address);
        if let Some(known) = self.report.ends.get_mut(buffer) {
            *known = (*known).max(end.saturating_sub(watch.layout.buffer_edge(buffer)) as usize);
            if watch.is_wave {
                self.touches.entry(address).or_default()[usize::from(write)] += 1;
            }
        } else if watch.ports.contains(&address) {
            let offset = (address - watch.ports.start) % LANE_BYTES;
            match Port::ALL.get((offset / PORT_BYTES) as usize) {
                Some(Port::Noise) => self.fill(memory, address, size),
                Some(&port) if write => self.serve(memory, port, offset % PORT_BYTES, address, size),
                Some(Port::Jitter(_)) => {}
                _ => self.report.undefined = Some("it runs off a global"),
            }
        } else if self.fences.range(address.saturating_add(1)..).next().is_some_and(|(_, &start)| start < end) {
            self.report.undefined = Some("it runs off a local");
        } else if watch.globals.last_key_value().is_some_and(|(&last, _)| address < last) {
            for (_, &(_, object)) in watch.globals.range(address + 1..).take_while(|(_, (start, _))| *start < end) {
                match object {
                    Some(position) => self.report.written.extend(write.then_some(position)),
                    None => self.report.undefined = Some("it runs off a global"),
                }
            }
        }
    }

    fn serve(&mut self, memory: &mut Memory, port: Port, offset: u64, address: u64, size: usize) {
        let mut is_set = || memory.read(address, size).is_ok_and(|bytes| bytes.iter().any(|&byte| byte != 0));
        match port {
            Port::Undefined if is_set() => self.report.undefined = Some("an operation is undefined or gives poison"),
            Port::Doubtful if is_set() => self.report.doubt = Some("it has a value that may be undefined"),
            Port::Enter => self.frames.push(Vec::new()),
            Port::Leave => self.frames.pop().into_iter().flatten().for_each(|end| _ = self.fences.remove(&end)),
            Port::Local if offset == 16 => {
                let [start, size, padding] = [16, 8, 0].map(|back| memory.load(address - back, 8).unwrap_or(0));
                self.fill(memory, start, size as usize);
                if let Some(frame) = self.frames.last_mut().filter(|_| padding > 0) {
                    let ends = [start, start.saturating_add(size).saturating_add(padding)];
                    frame.extend(ends);
                    self.fences.extend(ends.map(|end| (end, end.saturating_sub(padding))));
                }
            }
            Port::Inspect(element) | Port::Jitter(element) => {
                let Ok(bytes) = memory.access(address, size, true) else { return };
                for index in 0..size / element.bytes() {
                    let lane = element.read(bytes, index);
                    self.inspect(element, lane);
                    if port == Port::Jitter(element) {
                        self.report.has_loose_floats = true;
                        element.write(bytes, index, self.jittered(element, lane));
                    }
                }
            }
            _ => {}
        }
    }

    fn inspect(&mut self, element: Element, lane: u64) {
        // Where a target flushes, the step before a denormal is the last that shows.
        let is_tiny = element != Element::F16 && (1..element.smallest_normal() << 3).contains(&element.float_abs(lane));
        if element.is_nan(lane)
            || is_tiny
            || (self.watch.licence.is_finite && element.float_abs(lane) == element.infinity())
        {
            self.report.doubt = Some("a NaN, a denormal or an infinity arises");
        }
    }

    /// A few ulps off, for the errors that add up in a reordered sum.
    fn jittered(&mut self, element: Element, lane: u64) -> u64 {
        let ulps = if element == Element::F16 { 2 } else { 16 };
        if self.mood.jitter == 0 || !(ulps..element.infinity() - ulps).contains(&element.float_abs(lane)) {
            return lane;
        }
        lane - ulps + self.draw(self.mood.jitter) % (2 * ulps + 1)
    }
}
