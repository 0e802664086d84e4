//! How much of a function's compiled code its inputs have run, and whether its vector loops have shown in a result.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    check::inputs::steering::focus::LoopTest,
    machine::{Invocation, Outcome, Stop},
    support::hash::mix,
    target::{
        Evaluator,
        loops::{LoopFinder, VectorLoop},
        watch::{RegisterClass, Visitor},
    },
};

/// Each vector loop is to run on at least so many inputs, since some data hides a fault.
pub const INPUTS_FOR_A_LOOP: usize = 32;
/// A loop that has run on fewer inputs than this is hardly tested.
const FEW_INPUTS: usize = 12;
/// It is to show in the result of so many inputs.
const SHOWINGS_FOR_A_LOOP: usize = 3;
/// On at most so many inputs it is tried whether it does.
const MOST_SPOILINGS: usize = 48;
/// It is to come round on so many of them, since what it carries from turn to turn shows only then.
const ROUND_INPUTS: usize = 8;
/// An input counts for that if it jumps back to the loop's head so often.
const JUMPS_BACK: u32 = 2;
/// It is worth aiming at a branch inside a loop if so many of the loop's vector instructions have not run.
const UNRUN_LINES: usize = 6;
/// So many of a loop's instructions have their results spoilt in one run.
const SPOILT_INSTRUCTIONS: usize = 64;

pub struct LoopCoverage {
    pub code: VectorLoop,
    /// The number of inputs that have run it.
    pub inputs: usize,
    wanted_inputs: usize,
    /// On so many of them, spoiling what it computes has changed the outcome.
    pub showings: usize,
    spoilings: usize,
    /// On so many of them, it has come round.
    round_inputs: usize,
    /// The latest input has run it, and did not show what it computes.
    pub was_hidden: bool,
    /// How many inputs have been made for it.
    repeats: usize,
}

impl LoopCoverage {
    const fn is_still_to_show(&self) -> bool {
        self.showings < SHOWINGS_FOR_A_LOOP && self.spoilings < MOST_SPOILINGS
    }

    const fn lacks_inputs(&self) -> bool {
        self.inputs < self.wanted_inputs || self.round_inputs < ROUND_INPUTS || self.is_still_to_show()
    }
}

pub struct Coverage {
    /// The lines of the instructions that the function reaches in its file.
    pub lines: Vec<usize>,
    /// Those that have run on an input that counted.
    pub ran: FxHashSet<usize>,
    pub loops: Vec<LoopCoverage>,
    /// The lines of the vector instructions that have not.
    waiting: FxHashSet<usize>,
    /// The lines that the latest input has run. Each has a mark at its position, so that it is listed once.
    latest: Vec<usize>,
    marks: Vec<bool>,
    /// How often the latest input has jumped back to each line.
    jumps_back: Vec<u32>,
}

impl Coverage {
    /// `is_own` says of the first line of a function whether its loops are to be covered here.
    pub fn of(evaluator: &dyn Evaluator, function: &str, finder: &LoopFinder, is_own: impl Fn(usize) -> bool) -> Self {
        let loops =
            finder.vector_loops(evaluator.assembly(), function).into_iter().filter(|code| is_own(code.function_line));
        let vectors = evaluator.statements(function, 0).into_iter().filter(|(_, text)| finder.is_vector(text));
        let lines = evaluator.lines(function);
        let end = lines.iter().max().map_or(0, |last| last + 1);
        Self {
            loops: loops
                .map(|code| LoopCoverage {
                    code,
                    inputs: 0,
                    wanted_inputs: INPUTS_FOR_A_LOOP,
                    showings: 0,
                    spoilings: 0,
                    round_inputs: 0,
                    was_hidden: false,
                    repeats: 0,
                })
                .collect(),
            waiting: vectors.map(|(line, _)| line).collect(),
            marks: vec![false; end],
            jumps_back: vec![0; end],
            ran: FxHashSet::default(),
            latest: Vec::new(),
            lines,
        }
    }

    pub fn want_more_inputs(&mut self, factor: usize) {
        self.loops.iter_mut().for_each(|it| it.wanted_inputs = factor * INPUTS_FOR_A_LOOP);
    }

    /// Runs a call, and notes which lines it runs.
    pub fn run(
        &mut self,
        evaluator: &mut dyn Evaluator,
        function: &str,
        invocation: &Invocation,
        steps: u64,
    ) -> Result<Outcome, Stop> {
        self.latest.drain(..).for_each(|line| (self.marks[line], self.jumps_back[line]) = (false, 0));
        let mut previous = 0;
        evaluator.watch(function, invocation, steps, &mut |moment| {
            let Some(line) = moment.executed.filter(|it| it.unit == 0 && it.line < self.marks.len()).map(|it| it.line)
            else {
                return;
            };
            if !std::mem::replace(&mut self.marks[line], true) {
                self.latest.push(line);
            } else if line <= previous {
                self.jumps_back[line] += 1;
            }
            previous = line;
        })
    }

    /// The loops that the latest input has run, each with its position and with whether it has come round.
    fn latest_loops(&mut self) -> impl Iterator<Item = (usize, &mut LoopCoverage, bool)> {
        let ran =
            self.loops.iter_mut().enumerate().filter(|(_, it)| it.code.lines.iter().any(|&line| self.marks[line]));
        ran.map(|(position, it)| {
            let has_come_round = self.jumps_back[it.code.head_line] >= JUMPS_BACK;
            (position, it, has_come_round)
        })
    }

    /// How well the latest input has tested each loop that lacks inputs, by the line of its head.
    pub fn take_tests(&mut self) -> impl Iterator<Item = (usize, LoopTest)> {
        self.latest_loops().filter(|(_, it, _)| it.lacks_inputs()).map(|(_, it, has_come_round)| {
            let test = if has_come_round { LoopTest::Full } else { LoopTest::Short };
            (it.code.head_line, if std::mem::take(&mut it.was_hidden) { LoopTest::Hidden } else { test })
        })
    }

    /// The head of a loop that has run and lacks inputs. Such loops take turns, the least tested first.
    pub fn take_least_tested(&mut self) -> Option<usize> {
        let lacking = self.loops.iter_mut().filter(|it| it.lacks_inputs() && it.inputs > 0);
        let least = lacking.min_by_key(|it| it.round_inputs + it.repeats)?;
        least.repeats += 1;
        Some(least.code.head_line)
    }

    /// The first vector instruction of each loop that has run, but never come round.
    pub fn lines_of_short_loops(&self) -> Vec<usize> {
        let short = self.loops.iter().filter(|it| it.inputs > 0 && it.round_inputs == 0);
        short.filter_map(|it| it.code.lines.first().copied()).collect()
    }

    /// Whether there is a loop, or a good part of one, that has not run.
    pub fn has_goal(&self) -> bool {
        self.has_unreached_loop() || self.unrun_lines_of_loops(true).len() >= UNRUN_LINES
    }

    /// The vector instructions that have not run, in the loops that have been reached or in the others.
    pub fn unrun_lines_of_loops(&self, is_reached: bool) -> Vec<usize> {
        let loops = self.loops.iter().filter(|it| (it.inputs > 0) == is_reached);
        loops.flat_map(|it| &it.code.lines).copied().filter(|line| self.waiting.contains(line)).collect()
    }

    /// Counts the latest input, and tells whether it has run new code. It is none of the inputs of a loop unless it
    /// `could_fail`.
    pub fn count(&mut self, could_fail: bool) -> bool {
        let before = self.ran.len();
        self.ran.extend(&self.latest);
        self.latest.iter().for_each(|line| _ = self.waiting.remove(line));
        let mut is_rare = false;
        for (_, covered, has_come_round) in self.latest_loops().filter(|_| could_fail) {
            covered.inputs += 1;
            covered.round_inputs += usize::from(has_come_round);
            is_rare |= covered.inputs <= 2;
        }
        is_rare || self.ran.len() > before
    }

    /// The positions of the loops that the latest input has run, and that are still to be seen to show in a result.
    pub fn take_unshown(&mut self) -> Vec<usize> {
        let unshown = self.latest_loops().filter(|(_, it, _)| it.is_still_to_show());
        unshown
            .map(|(position, covered, _)| {
                covered.spoilings += 1;
                position
            })
            .collect()
    }

    fn has_unreached_loop(&self) -> bool {
        self.loops.iter().any(|it| it.inputs == 0)
    }

    /// Asks no more for the code on these lines, which cannot run. Gives the loops that consist of it.
    pub fn forget_dead(&mut self, dead: &FxHashSet<usize>) -> Vec<VectorLoop> {
        self.waiting.retain(|line| !dead.contains(line));
        let is_dead = |it: &mut LoopCoverage| it.inputs == 0 && it.code.lines.iter().all(|line| dead.contains(line));
        self.loops.extract_if(.., is_dead).map(|it| it.code).collect()
    }

    /// Whether some vector loop has not run often enough, or not yet on data that shows.
    pub fn lacks_loops(&self) -> bool {
        self.loops.iter().any(LoopCoverage::lacks_inputs)
    }

    /// Whether some vector loop has hardly run, or has never shown.
    pub fn has_hardly_tested_loop(&self) -> bool {
        self.loops.iter().any(|it| it.inputs < FEW_INPUTS || (it.showings == 0 && it.is_still_to_show()))
    }

    pub fn lacks_vector_code(&self) -> bool {
        !self.waiting.is_empty()
    }
}

/// Runs a call in which the first instructions of a loop leave wrong values in vector registers and in memory.
pub fn spoilt_run(
    evaluator: &mut dyn Evaluator,
    (function, invocation, steps): (&str, &Invocation, u64),
    code: &VectorLoop,
) -> Result<Outcome, Stop> {
    let (mut before, mut left) = (FxHashMap::default(), SPOILT_INSTRUCTIONS);
    let span = code.head_line..=code.lines.last().copied().unwrap_or(0) + PACKET_LINES;
    let outcome = evaluator.watch(function, invocation, steps, &mut |moment| {
        let accesses = moment.memory.log.take().unwrap_or_default();
        if left == 0 || !moment.executed.is_some_and(|executed| executed.unit == 0 && span.contains(&executed.line)) {
            return before.clear();
        }
        left -= 1;
        // Equal changes would cancel in a sum or an exclusive or of the lanes.
        let spoil = |bytes: &mut [u8]| {
            bytes.iter_mut().zip(0..).for_each(|(byte, index)| *byte ^= mix(left as u64, index) as u8 & 0x1f | 1);
        };
        for access in accesses.iter().filter(|access| access.write) {
            _ = moment.memory.access(access.address, access.size, true).map(spoil);
        }
        (moment.registers)(&mut Visitor(&mut |register, bytes| {
            if register.class == RegisterClass::Vector {
                let old: &mut Vec<u8> =
                    before.entry((register.bank, register.number)).or_insert_with(|| bytes.to_vec());
                if old != bytes {
                    spoil(bytes);
                    *old = bytes.to_vec();
                }
            }
        }));
        moment.memory.log = Some(Vec::new());
    });
    evaluator.memory().log = None;
    outcome
}

/// The results of a packet show only at its end, which is at most so many lines after an instruction in it.
const PACKET_LINES: usize = 5;
