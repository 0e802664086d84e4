//! Runs batches in parallel with results that do not depend on how many workers there are.
//!
//! Batches are taken into the collector strictly in order, by whichever worker finds the next one finished. A batch steers by
//! what the collector knew a fixed number of batches earlier, never by what happens to be known when it starts.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::{
        Arc, Condvar, Mutex, MutexGuard,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use super::{
    CampaignError, Observer, Options,
    collector::{Collector, Listener},
    known::KnownBugs,
    plan::Plan,
    retrial::{self, Job},
    schedule,
    tally::Tally,
    work::BatchResult,
};
use crate::support::process::CpuSeconds;

const POLL: Duration = Duration::from_millis(50);

/// How many batches must be in the collector before batch `number` starts. The lag grows, since early findings change the
/// most, and it bounds the batches that can be under way at once.
fn prerequisite(number: usize) -> usize {
    number.saturating_sub((5 + number / 4).min(512))
}

struct Queue {
    batches: std::iter::Peekable<Box<dyn Iterator<Item = Job> + Send>>,
    started: usize,
    /// By number, each with the length of the knowledge that it used.
    finished: BTreeMap<usize, (BatchResult, usize)>,
    taken_in: usize,
    /// The knowledge after each of the latest batches, up to `taken_in`.
    snapshots: VecDeque<Arc<KnownBugs>>,
    /// Here unless a worker is taking a batch in.
    collector: Option<Collector>,
    /// For progress: what has been judged, whether or not it is in the collector yet.
    judged: Tally,
    error: Option<CampaignError>,
}

struct Shared<'a> {
    plan: &'a Plan,
    options: &'a Options,
    observer: &'a dyn Observer,
    cancel: &'a AtomicBool,
    deadline: Option<Instant>,
    queue: Mutex<Queue>,
    changed: Condvar,
}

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
    let queue = Queue {
        batches: batches.peekable(),
        started: 0,
        finished: BTreeMap::new(),
        taken_in: 0,
        snapshots: VecDeque::from([Arc::new(collector.knowledge.clone())]),
        collector: Some(collector),
        judged: Tally::default(),
        error: None,
    };
    let deadline = options.time.and_then(|time| started.checked_add(time));
    let shared =
        Shared { plan, options, observer, cancel, deadline, queue: Mutex::new(queue), changed: Condvar::new() };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..options.jobs).map(|_| scope.spawn(|| shared.work())).collect();
        let mut queue = shared.lock();
        // Workers end only when nothing is left to do, or by a panic; the others must not wait for that one's batch.
        while !workers.iter().any(|worker| worker.is_finished()) {
            observer.progress(&queue.judged);
            // The investigation in hand may finish, so that a finding is not lost to the clock.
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
        for (worked, known) in std::mem::take(&mut queue.finished).into_values() {
            queue.error = queue.error.take().or(shared.take_in(&mut collector, worked, known).err());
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

    fn work(&self) {
        let mut queue = self.lock();
        while !self.cancel.load(Relaxed) && (queue.taken_in < queue.started || queue.batches.peek().is_some()) {
            let next = queue.taken_in;
            let outcome = if queue.finished.contains_key(&next)
                && let Some(mut collector) = queue.collector.take()
                && let Some((worked, known)) = queue.finished.remove(&next)
            {
                drop(queue);
                let outcome = self.take_in(&mut collector, worked, known);
                queue = self.lock();
                if self.options.stop_after.is_some_and(|limit| collector.run_findings.open_findings() >= limit) {
                    self.cancel.store(true, Relaxed);
                }
                queue.taken_in += 1;
                queue.snapshots.push_back(Arc::new(collector.knowledge.clone()));
                let needed = queue.taken_in + 1 - prerequisite(queue.started).min(queue.taken_in);
                let stale = queue.snapshots.len().saturating_sub(needed);
                queue.snapshots.drain(..stale);
                queue.collector = Some(collector);
                outcome
            } else if prerequisite(queue.started) <= queue.taken_in
                && (queue.started == 0 || !self.is_late())
                && let Some(job) = queue.batches.next()
            {
                let number = queue.started;
                queue.started += 1;
                let knowledge =
                    queue.snapshots[queue.snapshots.len() - 1 - (queue.taken_in - prerequisite(number))].clone();
                drop(queue);
                let worked = job.work(self.plan, &knowledge, self.options.policy);
                queue = self.lock();
                worked.map_err(CampaignError::from).map(|worked| {
                    queue.judged.add(worked.tally.clone());
                    queue.finished.insert(number, (worked, knowledge.0.len()));
                })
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

    fn take_in(&self, collector: &mut Collector, worked: BatchResult, known: usize) -> Result<(), CampaignError> {
        let listener = Listener { observer: self.observer, goes_on: &|findings| self.goes_on(findings) };
        collector.take_in(self.plan, worked, known, listener)
    }

    fn goes_on(&self, findings: usize) -> bool {
        // A run that has found nothing yet looks at its first failure however late it is.
        !self.cancel.load(Relaxed)
            && (findings == 0 || !self.is_late())
            && self.options.stop_after.is_none_or(|limit| findings < limit)
    }
}
