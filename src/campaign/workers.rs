//! Runs batches in parallel, with results that do not depend on the number of workers.
//!
//! Two rules achieve that:
//!
//! - The collector takes in batches strictly in order. Whichever worker finds the next batch finished does that work.
//! - A batch steers by the bugs that were known a set number of batches earlier, and never by what happens to be known
//!   when it starts.
//!
//! A worker that may not start a batch yet investigates a failure of one that waits for the collector.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::{
        Arc, Condvar, Mutex, MutexGuard, Weak,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use super::{
    CampaignError, Observer, Options,
    batch::{BatchResult, schedule},
    collector::{Collector, Listener},
    folder::retrial::{self, Job},
    investigate::{Emulators, Investigator, ahead::EarlyInvestigation},
    known::KnownBugs,
    plan::Plan,
    tally::Tally,
};
use crate::support::process::CpuSeconds;

/// How often a waiting thread looks at the clock and at the cancel flag.
const POLL: Duration = Duration::from_millis(50);

/// How many batches the collector must have taken in before batch `number` starts.
///
/// The lag is short at first, because early findings change the steering most. It also limits how many batches can be
/// under way at once.
fn prerequisite(number: usize) -> usize {
    number.saturating_sub((5 + number / 4).min(512))
}

/// A batch that has been judged, and that the collector has not taken in yet.
struct FinishedBatch {
    result: BatchResult,
    /// How many bugs were known when its failures were sifted.
    sifted_with: usize,
}

/// The state that the workers change, under one lock.
struct Queue {
    batches: std::iter::Peekable<Box<dyn Iterator<Item = Job> + Send>>,
    /// How many batches have been started.
    started: usize,
    /// The batches that wait for the collector, by number.
    finished: BTreeMap<usize, FinishedBatch>,
    /// Failures of those batches that no worker has started on, the oldest first.
    early: VecDeque<Weak<EarlyInvestigation>>,
    /// How many batches the collector has taken in.
    taken_in: usize,
    /// The known bugs after each of the latest batches that were taken in. The newest snapshot is last.
    snapshots: VecDeque<Arc<KnownBugs>>,
    /// This is `None` while a worker is taking a batch in.
    collector: Option<Collector>,
    /// The counts of all finished batches, whether or not they were taken in. They are only for progress reports.
    judged: Tally,
    error: Option<CampaignError>,
}

impl Queue {
    /// Counts one more batch as taken in, and drops the snapshots that no batch will steer by.
    fn advance(&mut self, collector: Collector) {
        self.taken_in += 1;
        self.early.retain(|early| early.strong_count() > 0);
        self.snapshots.push_back(Arc::new(collector.known_bugs.clone()));
        let needed = self.taken_in + 1 - prerequisite(self.started).min(self.taken_in);
        let stale = self.snapshots.len().saturating_sub(needed);
        self.snapshots.drain(..stale);
        self.collector = Some(collector);
    }

    /// The oldest failure to start on whose batch the collector has not finished with.
    fn next_early(&mut self) -> Option<Arc<EarlyInvestigation>> {
        std::iter::from_fn(|| self.early.pop_front()).find_map(|early| early.upgrade())
    }

    /// The known bugs by which batch `number` steers.
    fn snapshot_for(&self, number: usize) -> Arc<KnownBugs> {
        let age = self.taken_in - prerequisite(number);
        self.snapshots[self.snapshots.len() - 1 - age].clone()
    }
}

struct Shared<'a> {
    plan: &'a Plan,
    options: &'a Options,
    observer: &'a dyn Observer,
    emulators: Arc<Emulators>,
    cancel: &'a AtomicBool,
    deadline: Option<Instant>,
    queue: Mutex<Queue>,
    changed: Condvar,
}

/// Runs batches until a limit is reached. Returns the collector, and the error that ended the run, if one did.
pub fn run(
    plan: &Plan,
    options: &Options,
    seed: u64,
    collector: Collector,
    started: Instant,
    observer: &dyn Observer,
) -> (Collector, Option<CampaignError>) {
    let cancel = &*plan.toolchain.cancel;
    let batches = schedule::batches(&plan.profiles(), seed, options.cases, options.shard);
    let batches = retrial::jobs(plan, batches, collector.run_findings.earlier_build());
    let emulators = collector.emulators.clone();
    let queue = Queue {
        batches: batches.peekable(),
        started: 0,
        finished: BTreeMap::new(),
        early: VecDeque::new(),
        taken_in: 0,
        snapshots: VecDeque::from([Arc::new(collector.known_bugs.clone())]),
        collector: Some(collector),
        judged: Tally::default(),
        error: None,
    };
    let deadline = options.time.and_then(|time| started.checked_add(time));
    let shared = Shared {
        plan,
        options,
        observer,
        emulators,
        cancel,
        deadline,
        queue: Mutex::new(queue),
        changed: Condvar::new(),
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..options.jobs).map(|_| scope.spawn(|| shared.work())).collect();
        let mut queue = shared.lock();
        // A worker ends when nothing is left to do, or when it panics. After a panic, the others must not wait for its
        // batch, so the first worker that ends cancels the rest.
        while !workers.iter().any(|worker| worker.is_finished()) {
            observer.progress(&queue.judged);
            // A worker that holds the collector may finish its investigation, so that the time limit loses no finding.
            if shared.is_late() && queue.collector.is_some() && queue.taken_in > 0 {
                cancel.store(true, Relaxed);
            }
            queue = shared.wait(queue);
        }
        cancel.store(true, Relaxed);
    });
    let mut queue = shared.lock();
    let mut collector = queue.collector.take().expect("every worker has ended");
    // After `--stop-after`, the batches that happen to be finished would make the counts depend on timing.
    if options.stop_after.is_none_or(|limit| collector.run_findings.open_findings() < limit) {
        for finished in std::mem::take(&mut queue.finished).into_values() {
            queue.error = queue.error.take().or(shared.take_in(&mut collector, finished).err());
        }
        collector.run_findings.meet_open_findings();
    }
    (collector, queue.error.take())
}

impl Shared<'_> {
    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    fn wait<'a>(&self, queue: MutexGuard<'a, Queue>) -> MutexGuard<'a, Queue> {
        self.changed.wait_timeout(queue, POLL).unwrap_or_else(|poisoned| poisoned.into_inner()).0
    }

    fn is_late(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
            || self.options.cpu_time.is_some_and(|limit| CpuSeconds::so_far().total() >= limit.as_secs_f64())
    }

    /// The loop of one worker. Taking in a finished batch comes before starting a new one.
    fn work(&self) {
        let mut queue = self.lock();
        while !self.cancel.load(Relaxed) && (queue.taken_in < queue.started || queue.batches.peek().is_some()) {
            let next = queue.taken_in;
            let outcome = if queue.finished.contains_key(&next)
                && let Some(mut collector) = queue.collector.take()
                && let Some(finished) = queue.finished.remove(&next)
            {
                drop(queue);
                let outcome = self.take_in(&mut collector, finished);
                queue = self.lock();
                if self.options.stop_after.is_some_and(|limit| collector.run_findings.open_findings() >= limit) {
                    self.cancel.store(true, Relaxed);
                }
                queue.advance(collector);
                outcome
            } else if prerequisite(queue.started) <= queue.taken_in
                && (queue.started == 0 || !self.is_late())
                && let Some(job) = queue.batches.next()
            {
                let number = queue.started;
                queue.started += 1;
                let known_bugs = queue.snapshot_for(number);
                drop(queue);
                let result = job.work(self.plan, &known_bugs, self.options.policy);
                queue = self.lock();
                result.map_err(CampaignError::from).map(|mut result| {
                    for failures in result.unexplained.iter_mut().filter(|_| self.options.jobs > 1) {
                        failures.early = EarlyInvestigation::of(failures);
                        queue.early.extend(failures.early.as_ref().map(Arc::downgrade));
                    }
                    queue.judged.add(result.tally.clone());
                    queue.finished.insert(number, FinishedBatch { result, sifted_with: known_bugs.0.len() });
                })
            } else if !self.is_late()
                && let Some(early) = queue.next_early()
            {
                drop(queue);
                let (profile, reduce) =
                    (&self.plan.runnable_profiles[early.profile].profile, self.options.policy.reduce);
                early.run(Investigator::of(
                    profile,
                    (&early.tester, &early.compiler.spelling),
                    &self.emulators,
                    reduce,
                ));
                queue = self.lock();
                continue;
            } else {
                queue = self.wait(queue);
                continue;
            };
            if let Err(error) = outcome
                && !error.is_cancellation()
            {
                queue.error.get_or_insert(error);
                self.cancel.store(true, Relaxed);
            }
            self.changed.notify_all();
        }
    }

    fn take_in(&self, collector: &mut Collector, finished: FinishedBatch) -> Result<(), CampaignError> {
        let listener = Listener { observer: self.observer, goes_on: &|findings| self.goes_on(findings) };
        collector.take_in(self.plan, finished.result, finished.sifted_with, listener)
    }

    /// Whether to investigate another failure, when the run has met so many open findings.
    fn goes_on(&self, findings: usize) -> bool {
        // A run that has found nothing yet looks at its first failure however late it is.
        !self.cancel.load(Relaxed)
            && (findings == 0 || !self.is_late())
            && self.options.stop_after.is_none_or(|limit| findings < limit)
    }
}
