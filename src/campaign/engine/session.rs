//! The compiling side of an engine: its plan, its collector, and the cases that were judged before their turn.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    fs,
    path::PathBuf,
    time::Instant,
};

use itertools::Itertools;

use super::{Arguments, EngineOptions, FuzzerInput, InputOutcome, parents::Parents};
use crate::{
    campaign::{
        Batch, CampaignError, Choices, MetFinding, Observer, Plan, Policy, Shard, Summary,
        batch::{
            CaseShapes,
            schedule::{self, BatchSettings},
        },
        collector::{Collector, Listener},
        folder::memory::FolderMemory,
    },
    finding::Store,
    profile::FULL_BATCH,
};

/// The policy for new batches.
const STEERED: Policy = Policy { steering: true, reduce: true, shapes: true };
/// The policy for cases that the engine asks for by their bytes. None of those may be skipped.
const AS_GIVEN: Policy = Policy { steering: false, ..STEERED };

pub struct Session<'a> {
    observer: &'a dyn Observer,
    arguments: Arguments,
    build: u64,
    memory: FolderMemory,
    plan: Plan,
    collector: Collector,
    started: Instant,
    batches: Option<Box<dyn Iterator<Item = Batch> + Send>>,
    /// The parents for each of the plan's profiles.
    parents: Vec<Parents>,
    /// The cases of libFuzzer's corpus that have no receipt from this compiler, by their profile and settings.
    stale: HashMap<(usize, BatchSettings), Vec<FuzzerInput>>,
    /// The files of libFuzzer's corpus that have been read.
    scanned: HashSet<PathBuf>,
    /// The outcomes of cases that were judged before the engine ran them, by the generator's bytes.
    ahead: HashMap<Vec<u8>, InputOutcome>,
}

impl<'a> Session<'a> {
    pub fn open(options: &EngineOptions, build: u64, observer: &'a dyn Observer) -> Result<Self, CampaignError> {
        let started = Instant::now();
        let plan = Plan::new(options.profiles.clone(), &options.toolchain, None, &Choices::default())?;
        let store = Store::open(&options.out)?;
        let collector = Collector::open(&plan, store.clone(), STEERED, 1, observer)?;
        Ok(Self {
            observer,
            arguments: options.arguments.clone(),
            build,
            memory: FolderMemory(store),
            parents: vec![Parents::default(); plan.runnable_profiles.len()],
            plan,
            collector,
            started,
            batches: None,
            stale: HashMap::new(),
            scanned: HashSet::new(),
            ahead: HashMap::new(),
        })
    }

    pub fn close(self) -> Summary {
        self.collector.close(self.started, None)
    }

    pub fn keep(&mut self, parent: FuzzerInput) {
        if let Some(profile) = self.position(&parent) {
            self.parents[profile].keep(parent.program);
        }
    }

    pub fn input(&self, bytes: &[u8]) -> FuzzerInput {
        let names = || self.plan.runnable_profiles.iter().map(|runnable| runnable.profile.name.as_str()).collect_vec();
        FuzzerInput::read(bytes).unwrap_or_else(|| FuzzerInput::standing_for(bytes, &names()))
    }

    /// The position of the input's profile in the plan.
    fn position(&self, input: &FuzzerInput) -> Option<usize> {
        self.plan.runnable_profiles.iter().position(|runnable| runnable.profile.name == input.profile)
    }

    /// Judges a batch, and notes in `ahead` the new findings that its cases led to.
    fn work(
        &mut self,
        batch: &Batch,
        candidates: impl Iterator<Item = Vec<u8>>,
        policy: Policy,
    ) -> Result<Vec<CaseShapes>, CampaignError> {
        let Self { plan, collector, ahead, observer, .. } = self;
        let mut result =
            plan.runnable_profiles[batch.profile].work(batch, candidates, &collector.known_bugs, policy, None)?;
        let case_shapes = std::mem::take(&mut result.case_shapes);
        let sifted_with = collector.known_bugs.0.len();
        collector.take_in(plan, result, sifted_with, Listener { observer: *observer, goes_on: &|_| true })?;
        observer.progress(&collector.tally);
        for (program, met) in collector.causes.drain(..) {
            ahead.entry(program).or_default().findings.push(collector.run_findings.met[met].clone());
        }
        Ok(case_shapes)
    }

    /// Judges a batch of new cases, and returns them as inputs of at most `room` bytes.
    pub fn next_batch(&mut self, seed: u64, room: usize) -> Result<VecDeque<Vec<u8>>, CampaignError> {
        if self.batches.is_none() {
            let seed = self.memory.claim(seed, Shard::default())?.seed;
            self.batches = Some(Box::new(schedule::batches(&self.plan.profiles(), seed, None, Shard::default())));
        }
        let batch = self.batches.iter_mut().flatten().next().expect("the schedule is endless");
        let parents = self.parents[batch.profile].clone();
        let mut inputs = VecDeque::new();
        for CaseShapes { bytes, shapes } in self.work(&batch, parents.candidates(&batch), STEERED)? {
            let profile = self.plan.runnable_profiles[batch.profile].profile.name.clone();
            let input = FuzzerInput { profile, seed: batch.seed, program: bytes };
            // A finding's input comes first and has no receipt, so that the engine may take it for a crash.
            if self.ahead.contains_key(&input.program) {
                inputs.push_front(input.bytes());
            } else {
                inputs.push_back(input.with_receipt(self.build, &shapes, room));
            }
        }
        Ok(inputs)
    }

    /// The findings that the case shows, new or not.
    pub fn judge_alone(&mut self, input: FuzzerInput) -> Result<Vec<MetFinding>, CampaignError> {
        let profile = self.position(&input).ok_or(CampaignError::OtherProfile(input.profile))?;
        let before = self.collector.run_findings.met.iter().map(|met| met.finding.hits).collect_vec();
        self.work(&Batch::single(profile, input.seed), [input.program].into_iter(), AS_GIVEN)?;
        let met = self.collector.run_findings.met.iter().zip(before.into_iter().chain(std::iter::repeat(0)));
        Ok(met.filter(|(met, before)| met.finding.hits > *before).map(|(met, _)| met.clone()).collect())
    }

    /// Judges an input that has no receipt. The engine is probably loading a corpus from another compiler, so the
    /// corpus's other cases with the same settings are judged in the same batch.
    pub fn judge_with_corpus(&mut self, bytes: &[u8]) -> Result<InputOutcome, CampaignError> {
        let input = self.input(bytes);
        if let Some(outcome) = self.ahead.remove(&input.program) {
            return Ok(outcome);
        }
        let Some(key) = self.key(&input) else { return Ok(InputOutcome::default()) };
        if !self.stale.get(&key).is_some_and(|stale| stale.contains(&input)) {
            self.scan();
        }
        let stale = self.stale.entry(key.clone()).or_default();
        stale.retain(|other| *other != input);
        let others = stale.split_off(stale.len().saturating_sub(FULL_BATCH as usize - 1));
        let programs = others.into_iter().map(|other| other.program).chain([input.program.clone()]).collect_vec();
        let batch = Batch { size: programs.len(), ..Batch::single(key.0, input.seed) };
        programs.iter().for_each(|program| _ = self.ahead.entry(program.clone()).or_default());
        for CaseShapes { bytes, shapes } in self.work(&batch, programs.into_iter(), AS_GIVEN)? {
            self.ahead.entry(bytes).or_default().shapes = shapes;
        }
        Ok(self.ahead.remove(&input.program).unwrap_or_default())
    }

    /// What two inputs must share to be compiled in one batch.
    fn key(&self, input: &FuzzerInput) -> Option<(usize, BatchSettings)> {
        let profile = self.position(input)?;
        Some((profile, Batch::single(profile, input.seed).settings(&self.plan.runnable_profiles[profile].profile)))
    }

    /// Adds to `stale` the cases in the corpus files that have not been read yet.
    fn scan(&mut self) {
        let unread = self.arguments.corpus().into_iter().filter(|file| self.scanned.insert(file.clone())).collect_vec();
        for bytes in unread.into_iter().filter_map(|file| fs::read(file).ok()) {
            let input = self.input(&bytes);
            if let Some(key) = self.key(&input).filter(|_| FuzzerInput::receipt(&bytes, self.build).is_none()) {
                self.stale.entry(key).or_default().push(input);
            }
        }
    }
}
