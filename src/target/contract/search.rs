//! Calls a routine until all of it has run or the budget is spent, and sums up what the calls did.

use std::collections::BTreeMap;

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    ClobberedRegister, ContractReport, ContractRequest, Site, UnknownRegister,
    call::{LoadedRoutine, Overwrite, RoutineCall, StoreSite},
    input::{EntryState, Hints},
    parts::RegisterParts,
    stack::StackUse,
    writes::Writes,
};
use crate::{
    machine::{
        Invocation, Memory, Stop, Trap,
        assembly::{LinkedAssembly, constant},
    },
    target::{packet::is_brace, traits::RegisterContract},
};

/// The fewest calls, even when all code has been reached. A clobber may need a certain path, not only an instruction.
const LEAST_CALLS: u64 = 600;
/// The search gives up after so many calls in a row have reached nothing new, for each constant that it has to try.
const FRUITLESS_CALLS: u64 = 250;
/// Every step copies the registers, so the budget of all calls together is one of bytes.
const BUDGET_BYTES: u64 = 1 << 30;
/// How far the stack is moved when a call is repeated. It is more than most frames take, and less than any stack.
const OTHER_STACK_DEPTH: u64 = 0xc000;
/// The most instructions that an ordinary call may run.
const STEPS: u64 = 1500;
/// Once a call has returned, only one call in this many gets all of [`STEPS`], or a few made-up lengths would use up
/// the budget. The others get twice the steps of the longest call that reached new code.
const LONG_SHARE: u64 = 8;
const LEAST_STEPS: u64 = 60;
/// While no call has returned, one call in this many gets this many times [`STEPS`].
const PATIENCE: u64 = 64;

/// The first calls all start from new states, which is four for each mixture of values on average.
const FRESH_CALLS: u64 = 28;
/// After those, one call in this many starts from a new state. The others vary an earlier one.
const FRESH_SHARE: u64 = 8;

/// Examines the requested function, or each that the text exports. There is no report if it defines none.
pub fn examine<P: RegisterContract>(request: &ContractRequest) -> Result<Vec<ContractReport>, UnknownRegister> {
    let text = P::RELOCATIONS.iter().fold(request.assembly.to_owned(), |text, relocation| text.replace(relocation, ""));
    let (mut module, image) = LinkedAssembly::load(&[&text], P::SYNTAX, P::LAYOUT.module);
    module.admits_any_routine = true;
    let mut memory = Memory::new(P::LAYOUT, image);
    let mut operations: Vec<_> = module.instructions.iter().map(|_| Err(Trap::StepLimit)).collect();
    for piece in 0..module.piece_count() {
        let mut decoder = P::Decoder::default();
        for source in module.piece(piece as u32).map(|index| module.source(index)) {
            operations[source.index] = source.trusted().and_then(|()| P::decode(&mut decoder, source));
        }
    }

    let mut reports = Vec::new();
    for function in request.function.map_or_else(|| module.exported_names(), |name| vec![name]) {
        let Some(entry) = module.entry(function) else { continue };
        let mut search = StateSearch::default();
        for &vector_bits in request.lengths {
            let called = memory
                .reset(&Invocation::entry(vector_bits, 0))
                .and_then(|()| P::called(entry, vector_bits, &mut memory));
            let searched = match called {
                Ok(mut state) => {
                    let parts = RegisterParts::of(&mut state, P::convention(entry, function));
                    let kept = request.clobbers.kept::<P>(&parts)?;
                    let word = if P::LAYOUT.stack_top >> 32 == 0 { 4 } else { 8 };
                    let (module, memory, operations) = (&module, &mut memory, &operations[..]);
                    let mut routine =
                        LoadedRoutine::<P> { module, memory, operations, entry: entry.index, vector_bits, parts, word };
                    search.run(&mut routine, &kept, request.lengths.len() as u64)
                }
                Err(trap) => Err(trap),
            };
            search.obstacles.extend(searched.err().map(|trap| Site::of(entry).stop(trap)));
        }
        reports.push(search.report(&module, function));
    }
    Ok(reports)
}

/// How far the search has come with one instruction of the routine.
struct Goal {
    /// The first kept register that it can write.
    endangers: Option<String>,
    /// The instruction is conditional and can write a kept register, so reaching it is not enough.
    needs_effect: bool,
    is_reached: bool,
    was_effective: bool,
}

impl Goal {
    fn is_untried(&self) -> bool {
        !self.is_reached || (self.needs_effect && !self.was_effective)
    }
}

/// What the calls of one routine have shown so far, at all vector lengths.
#[derive(Default)]
struct StateSearch {
    /// By the index of the instruction.
    goals: BTreeMap<usize, Goal>,
    returned: u64,
    obstacles: Vec<Stop>,
    stop: Option<Stop>,
    /// The clobbered registers, by their position and by the stores that the call overwrote.
    clobbered: BTreeMap<(usize, Vec<Overwrite>), ClobberedRegister>,
    /// Where each store writes; `None` if that varies.
    places: FxHashMap<StoreSite, Option<(u64, usize)>>,
    stack: StackUse,
}

/// The numbers in an instruction.
fn constants(text: &str) -> impl Iterator<Item = u64> {
    text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-')
        .filter_map(constant)
        .map(|number| number as u64)
}

/// The positions of the kept registers that a call changed.
fn lost(parts: &RegisterParts, kept: &[bool], call: &RoutineCall) -> Vec<usize> {
    parts.lost(kept, &call.before, &call.after).collect()
}

fn with_stack_moved<P: RegisterContract>(
    routine: &mut LoadedRoutine<P>,
    input: &EntryState,
    call: &RoutineCall,
) -> RoutineCall {
    let mut moved = input.clone();
    moved.stack_depth = OTHER_STACK_DEPTH;
    routine.call(&moved, 2 * call.steps)
}

impl StateSearch {
    /// Makes a goal of each instruction of the routine, and of the functions that it names or runs on into.
    fn set_goals<P: RegisterContract>(&mut self, routine: &mut LoadedRoutine<P>, kept: &[bool]) -> Result<(), Trap> {
        let module = routine.module;
        let mut pieces = module.reached_from(module.instructions[routine.entry].piece);
        let mut done = 0;
        while let Some(&piece) = pieces.get(done) {
            done += 1;
            let instructions = module.piece(piece);
            let all = if instructions.is_empty() { Vec::new() } else { routine.writes(instructions.clone(), kept)? };
            let next = module.instructions.get(instructions.end).filter(|next| next.follows);
            if let Some(next) = next.filter(|_| all.last().is_some_and(|last| last.falls_through)) {
                pieces = pieces.into_iter().chain(module.reached_from(next.piece)).unique().collect();
            }
            for (index, Writes { kept, is_conditional, .. }) in instructions.zip(all) {
                let endangers = kept.first().map(|&position| routine.parts[position].name.clone());
                let needs_effect = is_conditional && endangers.is_some();
                self.goals.entry(index).or_insert(Goal {
                    endangers,
                    needs_effect,
                    is_reached: false,
                    was_effective: false,
                });
                let trap = routine.operations[index].as_ref().err().cloned();
                self.obstacles.extend(trap.map(|trap| Site::of(module.source(index)).stop(trap)));
            }
        }
        Ok(())
    }

    /// Searches at one vector length. `shares` is the number of lengths that the budget is split between.
    fn run<P: RegisterContract>(
        &mut self,
        routine: &mut LoadedRoutine<P>,
        kept: &[bool],
        shares: u64,
    ) -> Result<(), Trap> {
        if self.goals.is_empty() {
            self.set_goals(routine, kept)?;
        }
        let texts = self.goals.keys().map(|&index| routine.module.instructions[index].text);
        let constants = texts.flat_map(constants).unique().collect_vec();
        let mut random = Pcg64::seed_from_u64(routine.vector_bits.into());
        let mut known = FxHashSet::default();
        let mut corpus: Vec<(EntryState, Hints)> = Vec::new();
        let mut budget = BUDGET_BYTES / shares / (routine.parts.bytes() as u64 + 2000);
        let allowance = FRUITLESS_CALLS * (4 + constants.len() as u64);
        let mut last_find = 0;
        let mut usual_steps = LEAST_STEPS;
        for number in 0.. {
            let is_done = number - last_find > allowance || self.untried() == 0;
            if budget == 0 || (number >= LEAST_CALLS / shares && is_done) {
                break;
            }
            // Later finds are deeper, so they are varied more often.
            let parent = (number >= FRESH_CALLS && number % FRESH_SHARE != 0 && !corpus.is_empty())
                .then(|| &corpus[random.random_range(0..corpus.len()).max(random.random_range(0..corpus.len()))]);
            let input = match parent {
                Some((input, hints)) => input.varied(&routine.parts, hints, &constants, &mut random),
                None => EntryState::new(random.random::<u32>().into()),
            };
            let steps = match self.returned {
                0 if number % PATIENCE == 8 => STEPS * PATIENCE,
                1.. if number % LONG_SHARE != 1 => usual_steps.min(STEPS),
                _ => STEPS,
            };
            let call = routine.call(&input, budget.min(steps));
            budget = budget.saturating_sub(call.steps + 4);

            let events = call.edges.iter().copied().chain(call.effective.iter().map(|&index| (index, usize::MAX)));
            let before = known.len();
            known.extend(events.map(|event| (event, call.stop.is_none())));
            let untried = self.untried();
            self.record(routine, kept, &input, &call);
            if self.untried() < untried {
                usual_steps = usual_steps.max(2 * call.steps);
            }
            if known.len() > before || corpus.is_empty() {
                corpus.push((input, call.hints));
                last_find = number;
            }
        }
        Ok(())
    }

    fn untried(&self) -> usize {
        self.goals.values().filter(|goal| goal.is_untried()).count()
    }

    /// Adds what one call showed.
    fn record<P: RegisterContract>(
        &mut self,
        routine: &mut LoadedRoutine<P>,
        kept: &[bool],
        input: &EntryState,
        call: &RoutineCall,
    ) {
        for &(store, address, size) in &call.stores {
            let place = self.places.entry(store).or_insert(Some((address, size)));
            *place = place.filter(|&place| place == (address, size));
        }
        match &call.stop {
            Some(stop) if matches!(stop.trap, Trap::Unsupported(_) | Trap::Invalid(_)) => {
                if !self.obstacles.contains(stop) {
                    self.obstacles.push(stop.clone());
                }
                return;
            }
            // The last call is cut short by the budget, which says less than any other way to stop.
            Some(stop) if stop.trap == Trap::StepLimit && self.stop.is_some() => return,
            Some(stop) => {
                self.stop = Some(stop.clone());
                return;
            }
            None => self.returned += 1,
        }
        for (index, _) in &call.edges {
            if let Some(goal) = self.goals.get_mut(index) {
                goal.is_reached = true;
                goal.was_effective |= call.effective.contains(index);
            }
        }
        self.stack.add(routine.vector_bits, call, || with_stack_moved(routine, input, call));
        self.record_clobbers(routine, kept, input, call);
    }

    /// Counts each kept register that a returning call changed.
    fn record_clobbers<P: RegisterContract>(
        &mut self,
        routine: &mut LoadedRoutine<P>,
        kept: &[bool],
        input: &EntryState,
        call: &RoutineCall,
    ) {
        let overwrites = call.overwrites.iter().copied().sorted().collect_vec();
        let mut positions = lost(&routine.parts, kept, call);
        // A made-up pointer may happen to point into the routine's own frame. With the stack elsewhere it does not.
        if positions.iter().any(|&position| !self.clobbered.contains_key(&(position, overwrites.clone()))) {
            let again = with_stack_moved(routine, input, call);
            let lost_again = lost(&routine.parts, kept, &again);
            positions.retain(|position| again.stop.is_none() && lost_again.contains(position));
        }
        for position in positions {
            let span = routine.parts[position].span.clone();
            let clobber = self.clobbered.entry((position, overwrites.clone())).or_insert_with(|| ClobberedRegister {
                register: routine.parts[position].name.clone(),
                writer: Site::of(routine.module.source(P::named_writer(routine.module, call.writers[position]))),
                before: call.before[span.clone()].to_vec(),
                after: call.after[span].to_vec(),
                vector_bits: routine.vector_bits,
                calls: 0,
            });
            clobber.calls += 1;
        }
    }

    fn report(self, module: &LinkedAssembly, function: &str) -> ContractReport {
        // A made-up index, length or pointer may lead a store to where registers are saved, which no real caller would
        // do.
        let roams = |store: &StoreSite| self.places.get(store).is_some_and(Option::is_none);
        let is_overrun =
            |overwrite: &Overwrite| roams(&overwrite.later) && !(overwrite.is_in_frame && roams(&overwrite.earlier));
        let clobbered = self.clobbered.into_iter().filter(|((_, overwrites), _)| !overwrites.iter().any(is_overrun));
        let clobbered = clobbered.map(|(_, clobber)| clobber).collect_vec();
        let of_one = |same: &[ClobberedRegister]| ClobberedRegister {
            calls: same.iter().map(|clobber| clobber.calls).sum(),
            ..same[0].clone()
        };
        let goals = self.goals.iter().map(|(&index, goal)| (Site::of(module.source(index)), goal)).collect_vec();
        let instructions = || goals.iter().filter(|(site, _)| !is_brace(&site.instruction));
        let untried = goals.iter().filter(|(_, goal)| goal.is_untried());
        ContractReport {
            function: function.to_owned(),
            calls: self.returned,
            lines: instructions().map(|(site, _)| site.line).collect(),
            clobbered: clobbered.chunk_by(|a, b| a.register == b.register).map(of_one).collect(),
            stray_stores: self.stack.stray_stores(module),
            obstacle: self.obstacles.into_iter().min_by_key(|stop| !matches!(stop.trap, Trap::Invalid(_))),
            stop: self.stop,
            unreached: instructions().filter(|(_, goal)| !goal.is_reached).map(|(site, _)| site.clone()).collect(),
            untried: untried.filter_map(|(site, goal)| Some((site.clone(), goal.endangers.clone()?))).collect(),
            undefined: module.externals(),
        }
    }
}
