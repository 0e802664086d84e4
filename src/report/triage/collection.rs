//! The findings of several folders as one collection.

use std::{
    collections::HashSet,
    fs, io,
    path::{Path, PathBuf},
};

use itertools::Itertools;
use rayon::prelude::*;
use thiserror::Error;

use crate::{
    finding::{Evidence, Finding, Found, OTHER_CASES, Status, Store, StoreError, as_file_name},
    judge::{Distinctness, Strictness, is_same_failure},
    support::file_error::FileError,
};

/// Of the marks on two copies, the earlier holds. A copy that is open may be a fixed bug that is back.
const PRECEDENCE: [Status; 5] = [Status::Regression, Status::Reported, Status::Known, Status::Open, Status::Fixed];

/// A finding with all its copies. Its hits are theirs together, and its id is unique in the collection.
pub struct MergedFinding {
    pub finding: Finding,
    /// The first holds the source that `finding` has.
    pub folders: Vec<PathBuf>,
}

pub struct Collection {
    /// By id.
    pub entries: Vec<MergedFinding>,
    pub unreadable: Vec<StoreError>,
    /// These were not opened.
    pub archives: Vec<PathBuf>,
}

#[derive(Debug, Error)]
pub enum MergeError {
    #[error("{} is not empty; merge into a new folder, or its hits would count twice", .0.display())]
    Occupied(PathBuf),
    #[error(transparent)]
    Store(#[from] StoreError),
}

fn children(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.flatten();
    let visible = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    Ok(visible.map(|entry| entry.path()).sorted().collect())
}

impl MergedFinding {
    /// Whether a finding with the same id is this one. Two shards of a run reduce one bug to different sources, but ids
    /// are short, and another compiler may have another bug with the same needs.
    fn is_copy(&self, other: &Finding) -> bool {
        let own = &self.finding;
        // These are named without regard to their patterns.
        let is_named_alike = own.is_of_call() || matches!(own.identity.signature, Distinctness::Specific(_));
        let has_same_needs = own.identity.pattern == other.identity.pattern && own.transform == other.transform;
        // A record that was not found a second time, beside another source, is someone's variation of the case.
        let was_found_again =
            own.found_after_cpu_seconds != other.found_after_cpu_seconds || own.expected != other.expected;
        own.source == other.source
            || (was_found_again
                && own.compiler.version == other.compiler.version
                && own.passes_on_baseline == other.passes_on_baseline
                && is_same_failure(own, other, Strictness::SameBuild)
                && (is_named_alike || has_same_needs))
    }

    fn absorb(&mut self, copy: Finding, folder: PathBuf) {
        let own = &mut self.finding;
        own.keep_notes_of(&copy);
        own.hits = own.hits.saturating_add(copy.hits);
        own.status = PRECEDENCE.into_iter().find(|it| [own.status, copy.status].contains(it)).unwrap_or_default();
        own.url = own.url.take().or(copy.url);
        own.summary = own.summary.take().or(copy.summary);
        own.passes_on_baseline = own.passes_on_baseline.take().or(copy.passes_on_baseline);
        if own.source == copy.source {
            own.pass = own.pass.take().or(copy.pass);
            own.evidence = own.evidence.take().or(copy.evidence);
            own.releases.0 = copy.releases.0.into_iter().chain(std::mem::take(&mut own.releases.0)).collect();
        }
        self.folders.push(folder);
    }

    pub fn source(&self) -> PathBuf {
        self.folders[0].join(self.finding.source_name())
    }

    /// Marks every copy. Reopening a finding drops its URL, and other marks keep it unless they bring a new one.
    pub fn mark(&mut self, status: Status, url: Option<&str>) -> Result<(), StoreError> {
        let shared = self.finding.url.clone();
        let change = |finding: &mut Finding| {
            let url = url.map(str::to_owned).or(finding.url.take()).or(shared.clone());
            (finding.status, finding.url) = (status, url.filter(|_| status != Status::Open));
        };
        change(&mut self.finding);
        self.folders.iter().try_for_each(|folder| Finding::update(folder, change))
    }

    /// Stores evidence for the source that `finding` has.
    pub fn keep(&mut self, evidence: Evidence) -> Result<(), StoreError> {
        self.finding.evidence = Some(evidence.clone());
        Finding::update(&self.folders[0], |stored| stored.evidence = Some(evidence))
    }

    fn write(&self, store: &Store) -> Result<(), StoreError> {
        let destination = store.folder_of(&self.finding);
        store.add(&self.finding)?;
        copy_missing(&self.folders[0], &destination)?;
        let mut sources = HashSet::from([self.finding.source.clone()]);
        for folder in &self.folders[1..] {
            let copy = Finding::read_to_show(folder)?;
            let has_other_report = copy.url.is_some() && copy.url != self.finding.url;
            if sources.insert(copy.source) || has_other_report {
                let others = destination.join(OTHER_CASES);
                let number = children(&others).map_or(0, |others| others.len()) + 1;
                copy_missing(folder, &others.join(number.to_string()))?;
            } else {
                copy_missing(folder, &destination)?;
            }
        }
        Ok(())
    }
}

/// Copies the files that `to` lacks, such as exports and notes. Links are left out.
fn copy_missing(from: &Path, to: &Path) -> Result<(), StoreError> {
    let unwritable = |cause| StoreError::Unwritable { path: to.to_owned(), cause };
    fs::create_dir_all(to).map_err(unwritable)?;
    for child in children(from).map_err(|cause| FileError::unreadable(from, cause))? {
        let copy = to.join(child.file_name().unwrap_or_default());
        match child.symlink_metadata() {
            Ok(kind) if kind.is_dir() => copy_missing(&child, &copy)?,
            Ok(kind) if kind.is_file() && !copy.exists() => _ = fs::copy(&child, copy).map_err(unwritable)?,
            _ => {}
        }
    }
    Ok(())
}

impl Collection {
    /// The findings in `roots`, as [`Found::under`] finds them.
    pub fn read(roots: &[PathBuf]) -> Result<Self, StoreError> {
        let Found { folders: found, mut unreadable, archives } = Found::under(roots)?;
        let read: Vec<_> = found.into_par_iter().map(|folder| Ok((Finding::read_to_show(&folder)?, folder))).collect();
        let (mut copies, errors): (Vec<_>, Vec<_>) = read.into_iter().partition_result();
        unreadable.extend(errors);
        copies.iter_mut().for_each(|(finding, _)| finding.id = as_file_name(&finding.id));

        let mut taken: HashSet<_> = copies.iter().map(|(finding, _)| finding.id.clone()).collect();
        let mut entries = Vec::new();
        for (id, mut namesakes) in copies.into_iter().into_group_map_by(|(finding, _)| finding.id.clone()) {
            // The copy that most is known of stands for the others.
            namesakes.sort_by_key(|(it, _)| (!it.reduced, it.pass.is_none(), it.evidence.is_none(), it.source.len()));
            let first = entries.len();
            for (mut finding, folder) in namesakes {
                match entries[first..].iter_mut().find(|entry: &&mut MergedFinding| entry.is_copy(&finding)) {
                    Some(entry) => entry.absorb(finding, folder),
                    None => {
                        if entries.len() > first {
                            let mut names = (entries.len() - first + 1..).map(|number| format!("{id}-{number}"));
                            finding.id = names.find(|name| taken.insert(name.clone())).unwrap_or_default();
                        }
                        entries.push(MergedFinding { finding, folders: vec![folder] });
                    }
                }
            }
        }
        entries.sort_by_cached_key(|entry| entry.finding.id.clone());
        Ok(Self { entries, unreadable, archives })
    }
}

/// Writes `entries` as a new folder of findings.
pub fn write_merged<'a>(entries: impl IntoIterator<Item = &'a MergedFinding>, folder: &Path) -> Result<(), MergeError> {
    if children(folder).is_ok_and(|children| !children.is_empty()) {
        return Err(MergeError::Occupied(folder.to_owned()));
    }
    let store = Store::open(folder)?;
    Ok(entries.into_iter().collect_vec().par_iter().try_for_each(|entry| entry.write(&store))?)
}
