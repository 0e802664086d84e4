//! A cause profile holds the clues to a finding's cause, in a form that can be compared with another finding's.
//!
//! A reduced case has a trigger, and code that makes the trigger's effect visible: a select, a store, a branch. One
//! cause gives many findings because that second part varies, and so does the spelling. So a cause profile leads with
//! the strongest evidence that the finding has. The stronger that is, the less of the rest must match.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::builds::BuildEvidence;
use crate::{finding::Finding, judge::Distinctness};

/// This many kinds of instruction may differ merely because two cases show one bug in different ways.
const FEW_INSTRUCTIONS: usize = 2;
/// The percentage of a founder's instructions that a finding with the same operand forms must run too. With less, the
/// forms are taken to be a coincidence.
const SOME_CODE: usize = 30;
/// The percentage of a founder's instructions that a finding must run too, to make up for needs that differ.
const MOST_CODE: usize = 75;
/// One thing that a case has, as the names that could each stand for it.
pub(super) type Ingredient = BTreeSet<String>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CauseProfile {
    /// Findings with one cause have the same main clue.
    pub lead: MainClue,
    /// What the case needs besides. The rule in `lead` says how closely these must match.
    pub parts: Vec<Ingredient>,
    /// The mnemonics that the failing call runs. Empty if they are unknown or do not matter.
    pub instructions: BTreeSet<String>,
    /// The mnemonics that the cured code does not run.
    pub(super) introduced: BTreeSet<String>,
    pub(super) builds: BuildEvidence,
}

/// The part of a cause profile that must match exactly.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MainClue {
    pub(super) target: String,
    pub(super) rule: MatchRule,
    pub(super) clues: Vec<String>,
}

/// How the parts of a finding must relate to those of a group's founder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum MatchRule {
    /// The finding has all of the founder's parts, and may have more.
    Contains,
    /// As `Contains`, but a finding with no known parts matches too.
    ContainsIfKnown,
    /// The finding has the same parts, or has some of them and much the same code.
    Equals,
    /// One has all the parts of the other, and they are most of its own.
    Resembles,
}

/// A finding's cause profiles.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CauseProfiles {
    /// A weaker profile, with which the finding may join a group but not found one.
    pub hint: Option<CauseProfile>,
    pub own: CauseProfile,
    /// Further profiles, each led by another kind of clue. It is enough that one of them matches.
    pub others: Vec<CauseProfile>,
}

/// Whether the two share at least half of the names of each.
fn is_alike(a: &Ingredient, b: &Ingredient) -> bool {
    2 * a.intersection(b).count() >= a.len().max(b.len())
}

impl CauseProfile {
    /// How many of these parts are like a part of `other`.
    fn parts_in(&self, other: &Self) -> usize {
        self.parts.iter().filter(|own| other.parts.iter().any(|part| is_alike(own, part))).count()
    }

    /// The percentage of these instructions that `other` runs too, if both sets are known.
    pub fn share_run_by(&self, other: &Self) -> Option<usize> {
        let shared = self.instructions.intersection(&other.instructions).count();
        (100 * shared).checked_div(self.instructions.len()).filter(|_| !other.instructions.is_empty())
    }

    /// Whether the code makes up for needs that differ: it is much the same, or the transform does the same to it.
    fn has_code_of(&self, other: &Self) -> bool {
        let touched = self.parts.iter().filter(|own| other.parts.iter().any(|part| !own.is_disjoint(part))).count();
        // Small functions share most of their code, so one that needs more must run all of it.
        let least = if other.parts.len() > self.parts.len() { 100 } else { MOST_CODE };
        let is_like_code = touched == self.parts.len() && self.share_run_by(other) >= Some(least);
        let (ours, theirs) = (&self.introduced, &other.introduced);
        let is_within = |a: &BTreeSet<_>, b| !a.is_empty() && a.is_subset(b) && b.len() <= a.len() + FEW_INSTRUCTIONS;
        // With a whole idiom rewritten in the same way, what else the case needs only feeds it or shows its result.
        let shared = ours.intersection(theirs).count();
        let is_same_rewrite = touched == self.parts.len() && touched > 1 && shared > 0 && 2 * shared >= ours.len();
        touched > 0 && (is_like_code || is_same_rewrite || is_within(ours, theirs) || is_within(theirs, ours))
    }

    /// Whether `other` is this cause, perhaps seen in another way.
    pub fn explains(&self, other: &Self) -> bool {
        let shared = self.parts_in(other);
        let has_all = shared == self.parts.len();
        self.lead == other.lead
            && self.builds.agrees_with(&other.builds)
            && match self.lead.rule {
                MatchRule::Contains => {
                    let is_like_code = self.share_run_by(other).is_none_or(|share| share >= SOME_CODE);
                    has_all && is_like_code && (shared > 0 || other.parts.is_empty())
                }
                MatchRule::ContainsIfKnown => has_all || other.parts.is_empty(),
                MatchRule::Equals => (has_all && other.parts_in(self) == other.parts.len()) || self.has_code_of(other),
                MatchRule::Resembles => {
                    let (fewer, more) =
                        (self.parts.len().min(other.parts.len()), self.parts.len().max(other.parts.len()));
                    shared == fewer && (fewer == more || 2 * fewer > more)
                }
            }
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.explains(other) && other.explains(self)
    }

    /// Describes the cause for the user. `first` is the finding that this profile was made from.
    pub fn title(&self, first: &Finding) -> String {
        let message = first.message.without_place().to_owned();
        if matches!(first.identity.signature, Distinctness::Specific(_)) {
            return message;
        }
        let mut parts = self.parts.iter().map(|part| match part.len() {
            ..=3 => part.iter().join(" or "),
            count => format!("{} or {} others", part.iter().take(2).join(", "), count - 2),
        });
        let is_of_needs = self.lead.rule != MatchRule::Contains || !self.lead.clues.is_empty();
        let parts = format!("{}{}", if is_of_needs { "needs " } else { "" }, parts.join("; "));
        let code = (1..=FEW_INSTRUCTIONS)
            .contains(&self.introduced.len())
            .then(|| format!("gives {}", self.introduced.iter().join(", ")));
        let title = self.lead.clues.iter().chain((!self.parts.is_empty()).then_some(&parts)).chain(&code).join("; ");
        if title.is_empty() { message } else { title }
    }
}
