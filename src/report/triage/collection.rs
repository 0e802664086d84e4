//! Reads the findings of several folders, merges the copies of each, and writes the result to a new folder.

use std::{
    collections::HashSet,
    fs, io,
    path::{Path, PathBuf},
};

use itertools::Itertools;
use rayon::prelude::*;
use thiserror::Error;

use crate::{
    finding::{Finding, Found, OTHER_CASES, Status, Store, StoreError, as_file_name},
    judge::{Distinctness, Strictness, is_same_failure},
    support::file_error::FileError,
};

/// When two copies of a finding differ in status, the status that comes first here wins. `Open` beats `Fixed`, because
/// the open copy may show that the bug is back.
const PRECEDENCE: [Status; 5] = [Status::Regression, Status::Reported, Status::Known, Status::Open, Status::Fixed];

/// A finding merged from all its copies. Its hits are their sum, and its id is unique in the collection.
pub struct MergedFinding {
    pub finding: Finding,
    /// The folder of each copy. The first has the source that is in `finding`.
    pub folders: Vec<PathBuf>,
}

pub struct Collection {
    /// The findings, sorted by id.
    pub entries: Vec<MergedFinding>,
    pub unreadable: Vec<StoreError>,
    /// The archives that were found in the folders. They are not opened.
    pub archives: Vec<PathBuf>,
}

#[derive(Debug, Error)]
pub enum MergeError {
    #[error("{} is not empty; merge into a new folder, or its hits would count twice", .0.display())]
    Occupied(PathBuf),
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// The paths in `folder` that are not hidden, sorted.
fn children(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.flatten();
    let visible = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    Ok(visible.map(|entry| entry.path()).sorted().collect())
}

impl MergedFinding {
    /// Whether `other`, which has the same id, is a copy of this finding. Equal ids are not enough, because ids are
    /// short, and another compiler may have another bug with the same needs. Equal sources are not required, because
    /// two shards may reduce one bug to different sources.
    fn is_copy(&self, other: &Finding) -> bool {
        let own = &self.finding;
        // The id of a call or of a specific message does not depend on the pattern, so the patterns need not match.
        let is_named_alike = own.is_of_call() || matches!(own.identity.signature, Distinctness::Specific(_));
        let has_same_needs = own.identity.pattern == other.identity.pattern && own.transform == other.transform;
        // If the source differs but the time and the checksum do not, someone has copied the finding and edited its source.
        let was_found_again =
            own.found_after_cpu_seconds != other.found_after_cpu_seconds || own.expected != other.expected;
        own.source == other.source
            || (was_found_again
                && own.compiler.version == other.compiler.version
                && own.passes_on_baseline == other.passes_on_baseline
                && is_same_failure(own, other, Strictness::SameBuild)
                && (is_named_alike || has_same_needs))
    }

    /// Merges a copy into this finding. Results that depend on the source are taken only from a copy with the same
    /// source.
    fn absorb(&mut self, copy: Finding, folder: PathBuf) {
        let own = &mut self.finding;
        own.keep_notes_of(&copy);
        own.hits = own.hits.saturating_add(copy.hits);
        own.status =
            PRECEDENCE.into_iter().find(|status| [own.status, copy.status].contains(status)).unwrap_or_default();
        own.url = own.url.take().or(copy.url.clone());
        own.summary = own.summary.take().or(copy.summary.clone());
        own.passes_on_baseline = own.passes_on_baseline.take().or(copy.passes_on_baseline.clone());
        if own.source == copy.source {
            own.take_evidence_of(&copy);
            own.releases.0 = copy.releases.0.into_iter().chain(std::mem::take(&mut own.releases.0)).collect();
        }
        self.folders.push(folder);
    }

    pub fn source(&self) -> PathBuf {
        self.folders[0].join(self.finding.source_name())
    }

    /// The folders of the cases that were taken for this finding in other shapes.
    pub(crate) fn other_cases(&self) -> Vec<PathBuf> {
        self.folders.iter().flat_map(|folder| children(&folder.join(OTHER_CASES)).unwrap_or_default()).collect()
    }

    /// Sets the status of every copy. `Open` removes the URL. Any other status keeps it, unless `url` gives a new one.
    pub fn mark(&mut self, status: Status, url: Option<&str>) -> Result<(), StoreError> {
        let shared = self.finding.url.clone();
        let change = |finding: &mut Finding| {
            let url = url.map(str::to_owned).or(finding.url.take()).or(shared.clone());
            finding.status = status;
            finding.url = url.filter(|_| status != Status::Open);
        };
        change(&mut self.finding);
        self.folders.iter().try_for_each(|folder| Finding::update(folder, change))
    }

    /// Stores the evidence of `gathered` in the copy whose source it was gathered from.
    pub(crate) fn store_evidence(&mut self, gathered: &Finding) -> Result<(), StoreError> {
        self.finding.take_evidence_of(gathered);
        Finding::update(&self.folders[0], |stored| stored.take_evidence_of(gathered))
    }

    /// Writes the merged finding to `store`. A copy with another source or URL is kept in a folder inside it.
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
    /// Reads and merges the findings that [`Found::under`] finds in `roots`.
    pub fn read(roots: &[PathBuf]) -> Result<Self, StoreError> {
        let Found { folders: found, mut unreadable, archives } = Found::under(roots)?;
        let read: Vec<_> = found.into_par_iter().map(|folder| Ok((Finding::read_to_show(&folder)?, folder))).collect();
        let (mut copies, errors): (Vec<_>, Vec<_>) = read.into_iter().partition_result();
        unreadable.extend(errors);
        copies.iter_mut().for_each(|(finding, _)| finding.id = as_file_name(&finding.id));

        let mut taken: HashSet<_> = copies.iter().map(|(finding, _)| finding.id.clone()).collect();
        let mut entries = Vec::new();
        for (id, mut with_same_id) in copies.into_iter().into_group_map_by(|(finding, _)| finding.id.clone()) {
            // The copy with the most information comes first, and the others are merged into it.
            with_same_id.sort_by_key(|(copy, _)| {
                (!copy.reduced, copy.pass.is_none(), copy.evidence.is_none(), copy.source.len())
            });
            let first = entries.len();
            for (mut finding, folder) in with_same_id {
                match entries[first..].iter_mut().find(|entry: &&mut MergedFinding| entry.is_copy(&finding)) {
                    Some(entry) => entry.absorb(finding, folder),
                    None => {
                        // A different finding with the same id becomes `ID-2`, `ID-3` and so on.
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
