//! A campaign that a fuzzing engine such as libFuzzer drives.
//!
//! An engine runs one input at a time, and a compiler process for each would be twenty times too slow. So the work is done
//! where the engine asks for a mutant: it is given a case of a batch that has been judged already, and the inputs that it
//! offers for mutation become parents in later batches.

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
    /// None if it failed: its children would mostly fail by the same bug.
    pub shapes: Vec<CodeShape>,
    /// While fuzzing, the new finding that it led to. Otherwise, the findings that it shows.
    pub findings: Vec<MetFinding>,
}

pub struct Engine<'a> {
    options: EngineOptions,
    observer: &'a dyn Observer,
    build: u64,
    /// Made at the first compilation, which a process that only merges corpora never gets to.
    session: Option<Session<'a>>,
    /// Judged, and not yet handed over.
    ready: VecDeque<Vec<u8>>,
    /// The last of them. The engine offers it for mutation whether it was worth keeping or not.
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

    pub fn task(&self) -> &Task {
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
        // An engine starts with these, and wants something in its corpus.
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

    /// `None` if nothing has been compiled since the last call.
    pub fn finish(&mut self) -> Option<Summary> {
        self.session.take().map(Session::close)
    }
}
