//! Groups the findings of one `check` as they come, by the rule that `run` and `triage` use, and names the corpus entries
//! that each group may be.

use itertools::Itertools;

use crate::{
    finding::{
        Finding, corpus,
        identity::{closest_in_corpus, has_cause_of},
    },
    judge::Distinctness,
    program::Fact,
    toolchain::Version,
};

/// The most corpus entries that are named for one group.
const ENTRIES_NAMED: usize = 2;

pub struct CheckCause {
    founder: Finding,
    pub title: String,
    /// The entries of the built-in corpus that it may be.
    pub entries: Vec<&'static str>,
    /// Where each of its findings is, the first one first.
    pub places: Vec<String>,
}

#[derive(Default)]
pub struct CheckCauses(pub Vec<CheckCause>);

fn needs_empty_count(finding: &Finding) -> bool {
    finding.transform.is_some() && finding.comparison.as_ref().is_some_and(|comparison| comparison.needs_empty_count)
}

/// The corpus entries that fail on a finding's release in its way and with its cure, the likeliest first.
fn entries_like(finding: &Finding) -> Vec<&'static str> {
    if matches!(finding.identity.signature, Distinctness::Specific(_)) || finding.transform.is_none() {
        return closest_in_corpus(finding).map(|found| &*found.entry.id).into_iter().collect();
    }
    let major = Version::of(&finding.compiler.version).major;
    let alike = corpus::built_in().iter().filter(|entry| {
        (&entry.target, &entry.transform, entry.kind) == (&finding.target, &finding.transform, finding.kind)
            && entry.known_releases().fail_on(major)
    });
    // An entry that was written by hand lists no facts.
    let may_fit = |entry: &&Finding| {
        !entry.reduced || entry.identity.pattern.facts.contains(&Fact::StartsEmpty) == needs_empty_count(finding)
    };
    alike.filter(may_fit).sorted_by_key(|entry| entry.url.is_none()).map(|entry| &*entry.id).collect()
}

impl CheckCauses {
    /// Adds a finding that is at `place`, and gives its group.
    pub fn add(&mut self, finding: &Finding, place: String) -> &CheckCause {
        let position = self.0.iter().position(|cause| has_cause_of(&cause.founder, finding)).unwrap_or(self.0.len());
        if position == self.0.len() {
            let how = match finding.identity.signature {
                Distinctness::Specific(_) => format!("{}: {}", finding.title(), finding.message.without_place()),
                _ if needs_empty_count(finding) => "wrong for a count of zero or less".to_owned(),
                _ => finding.title().to_string(),
            };
            let cure = finding.transform.as_ref().map_or("no transform".to_owned(), String::clone);
            self.0.push(CheckCause {
                founder: finding.clone(),
                title: format!("{how}, cured by {cure}"),
                entries: entries_like(finding),
                places: Vec::new(),
            });
        }
        self.0[position].places.push(place);
        &self.0[position]
    }
}

impl CheckCause {
    /// What the corpus has of it, in words.
    pub fn in_corpus(&self) -> String {
        let named = self.entries.iter().take(ENTRIES_NAMED).join(" or ");
        match self.entries.len() {
            0 => "no corpus entry is like it".to_owned(),
            count @ ..=ENTRIES_NAMED => {
                format!("it may be the corpus {} {named}", if count == 1 { "entry" } else { "entries" })
            }
            count => format!("it may be one of {count} corpus entries, such as {named}"),
        }
    }
}
