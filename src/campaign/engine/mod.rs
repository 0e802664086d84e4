//! A campaign that a fuzzing engine such as libFuzzer drives.
//!
//! An engine runs one input at a time, and a compiler process for each input would be twenty times too slow. So the
//! work is done when the engine asks for a mutant. The engine then gets a case from a batch that has been judged
//! already, and the inputs that it offers for mutation become parents of cases in later batches.
//!
//! - `arguments` reads libFuzzer's command line.
//! - `input` is the format of an input.
//! - `parents` keeps the inputs that were offered for mutation.
//! - `session` compiles and judges the batches.

mod arguments;
mod input;
mod parents;
mod session;

use std::{collections::VecDeque, fs, path::PathBuf, sync::Arc};

use self::session::Session;
pub use self::{
    arguments::{Arguments, Task},
    input::FuzzerInput,
};
use super::{CampaignError, MetFinding, Observer, Summary};
use crate::{
    finding::StoreError, judge::JudgeError, machine::assembly::CodeShape, profile::Profile, program::generate::mutate,
    support::file_error::FileError, toolchain::Toolchain,
};

pub struct EngineOptions {
    pub profiles: Vec<Profile>,
    pub toolchain: Arc<Toolchain>,
    pub out: PathBuf,
    pub arguments: Arguments,
}

/// What came of an input.
#[derive(Default)]
pub struct InputOutcome {
    /// The shapes of the case's code, which serve as coverage. A failing case has none, so that the engine does not
    /// keep it: its children would mostly fail by the same bug.
    pub shapes: Vec<CodeShape>,
    /// While fuzzing, the new finding that the input led to. In a replay or a minimisation, the findings that it shows.
    pub findings: Vec<MetFinding>,
}

/// Answers a fuzzing engine's requests to mutate an input and to run one.
pub struct Engine<'a> {
    options: EngineOptions,
    observer: &'a dyn Observer,
    /// The digest that identifies the compiler in receipts.
    build: u64,
    /// The session is opened at the first compilation, so a process that only merges corpora never opens one.
    session: Option<Session<'a>>,
    /// The inputs that have been judged and not yet handed to the engine.
    ready: VecDeque<Vec<u8>>,
    /// The input that was handed over last. The engine offers it for mutation whether or not it was worth keeping, so
    /// it does not become a parent.
    handed_over: Vec<u8>,
    /// The ids of the findings that the input under minimisation shows.
    wanted: Option<Vec<String>>,
}

impl<'a> Engine<'a> {
    pub fn new(options: EngineOptions, observer: &'a dyn Observer) -> Result<Self, CampaignError> {
        let build = options.toolchain.identify().map_err(JudgeError::from)?.digest;
        Ok(Self {
            options,
            observer,
            build,
            session: None,
            ready: VecDeque::new(),
            handed_over: Vec::new(),
            wanted: None,
        })
    }

    pub(crate) fn task(&self) -> &Task {
        &self.options.arguments.task
    }

    fn session(&mut self) -> Result<&mut Session<'a>, CampaignError> {
        let session = match self.session.take() {
            Some(session) => session,
            None => Session::open(&self.options, self.build, self.observer)?,
        };
        Ok(self.session.insert(session))
    }

    /// The next input to run, of at most `room` bytes. The first `seed` decides the whole run.
    pub fn mutate(&mut self, offered: &[u8], room: usize, seed: u64) -> Result<Vec<u8>, CampaignError> {
        if let Some(original) = self.original()? {
            let mut bytes = FuzzerInput { program: mutate::shortened(&original.program, seed), ..original }.bytes();
            bytes.truncate(room);
            return Ok(bytes);
        }
        if let Some(parent) = FuzzerInput::read(offered).filter(|_| offered != self.handed_over) {
            self.session()?.keep(parent);
        }
        if self.ready.is_empty() {
            self.ready = self.session()?.next_batch(seed, room)?;
        }
        self.handed_over = self.ready.pop_front().unwrap_or_else(|| offered.to_vec());
        self.handed_over.truncate(room);
        Ok(self.handed_over.clone())
    }

    /// The input that is being minimised, if one is.
    fn original(&mut self) -> Result<Option<FuzzerInput>, CampaignError> {
        let Task::Minimize(path) = self.task().clone() else { return Ok(None) };
        let bytes = fs::read(&path).map_err(|cause| StoreError::from(FileError::unreadable(&path, cause)))?;
        Ok(Some(self.session()?.input(&bytes)))
    }

    /// Judges the case for `bytes`, unless that has been done. A new failure is reduced and stored.
    pub fn judge(&mut self, bytes: &[u8]) -> Result<InputOutcome, CampaignError> {
        // An engine starts with an empty or one-byte input, and needs some coverage to put it in its corpus.
        if bytes.len() < 2 {
            return Ok(InputOutcome { shapes: vec![0], findings: Vec::new() });
        }
        if *self.task() == Task::Fuzz {
            return match FuzzerInput::receipt(bytes, self.build) {
                Some(shapes) => Ok(InputOutcome { shapes, findings: Vec::new() }),
                None => self.session()?.judge_with_corpus(bytes),
            };
        }
        if self.wanted.is_none()
            && let Some(original) = self.original()?
        {
            let findings = self.session()?.judge_alone(original)?;
            self.wanted = Some(findings.into_iter().map(|met| met.finding.id).collect());
        }
        let session = self.session()?;
        let mut findings = session.judge_alone(session.input(bytes))?;
        findings.retain(|met| self.wanted.as_ref().is_none_or(|wanted| wanted.contains(&met.finding.id)));
        Ok(InputOutcome { shapes: Vec::new(), findings })
    }

    /// Ends the session and sums it up. Returns `None` if nothing has been compiled since the last call.
    pub fn finish(&mut self) -> Option<Summary> {
        self.session.take().map(Session::close)
    }
}
