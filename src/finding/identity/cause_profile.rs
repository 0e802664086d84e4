//! What points to a finding's cause, apart from the way in which its case happens to show it.
//!
//! A reduced case has a trigger, and code that makes the trigger's effect visible: a select, a store, a branch. One
//! cause gives many findings because the second part varies, and so does the spelling. A cause profile leads with the strongest
//! evidence that the finding has, and the stronger that is, the less it asks of the rest.

use std::{
    collections::{BTreeSet, HashSet},
    sync::LazyLock,
};

use itertools::Itertools;

use super::{builds::AffectedBuilds, flags::provocations, gather::without_compiler, message::MessageDetail};
use crate::{
    finding::{Evidence, Finding},
    judge::{Distinctness, FailureKey, FailureKind},
    program::{
        Fact, Language,
        call::tags::Tag,
        kernel::{Comparison, LaneMovement, arithmetic},
    },
    target,
};

/// A need that so many families can meet only says that something must be computed there.
const LOOSE: usize = 5;
/// So many kinds of instruction may come with the way in which a case shows its bug.
const FEW: usize = 2;
/// Shares in a hundred of a first finding's instructions. A form that leads to other code than it does there is beside
/// the point, and needs that differ are made up for by much the same code.
const SOME_CODE: usize = 30;
const MOST_CODE: usize = 75;
/// A pattern names these only when it has nothing else, and they compute nothing.
const PLUMBING: [&str; 5] = ["select", "store", "load", "lane-mask", "splat"];
/// The tags of a call that choose the code which lowers it.
const ROUTES: [Tag; 2] = [Tag::Variadic, Tag::TailCall];

static COMPARE_INTRINSICS: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let rows = target::all().iter().flat_map(|target| target.intrinsics());
    rows.filter(|row| row.class == LaneMovement::Compare).map(|row| row.family).collect()
});

/// One thing that a case has, as the names that could each stand for it.
type Ingredient = BTreeSet<String>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CauseProfile {
    /// Findings with one cause have the same.
    pub lead: MainClue,
    pub parts: Vec<Ingredient>,
    /// Empty where they are unknown or beside the point.
    pub instructions: BTreeSet<String>,
    introduced: BTreeSet<String>,
    builds: AffectedBuilds,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MainClue {
    target: String,
    rule: MatchRule,
    cure: Option<String>,
    clues: Vec<String>,
}

/// How the parts of a second finding must relate to those of a group's first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum MatchRule {
    /// It has them all, and may have more.
    Contains,
    /// The same, unless nothing is known of what one of them needs.
    ContainsIfKnown,
    /// It has the same, or has some of them and its code shows the same.
    Equals,
    /// The two have most of their parts in common.
    Resembles,
}

/// A finding's cause profiles.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CauseProfiles {
    /// Good enough to join a group, and not to start one.
    pub hint: Option<CauseProfile>,
    pub own: CauseProfile,
}

fn each<'a>(names: impl IntoIterator<Item = &'a String>) -> impl Iterator<Item = Ingredient> {
    names.into_iter().map(|name| Ingredient::from([name.clone()]))
}

fn is_alike(a: &Ingredient, b: &Ingredient) -> bool {
    2 * a.intersection(b).count() >= a.len().max(b.len())
}

impl CauseProfile {
    fn parts_in(&self, other: &Self) -> usize {
        self.parts.iter().filter(|own| other.parts.iter().any(|part| is_alike(own, part))).count()
    }

    /// How many in a hundred of its instructions `other` runs too, if both are known.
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
        let is_within = |a: &BTreeSet<_>, b| !a.is_empty() && a.is_subset(b) && b.len() <= a.len() + FEW;
        touched > 0 && (is_like_code || is_within(ours, theirs) || is_within(theirs, ours))
    }

    /// Whether `other` is this cause, perhaps seen in another way.
    pub fn explains(&self, other: &Self) -> bool {
        let shared = self.parts_in(other);
        let has_all = shared == self.parts.len();
        self.lead == other.lead
            && self.builds.agree_with(&other.builds)
            && match self.lead.rule {
                MatchRule::Contains => {
                    let is_like_code = self.share_run_by(other).is_none_or(|share| share >= SOME_CODE);
                    has_all && is_like_code && (shared > 0 || other.parts.is_empty())
                }
                MatchRule::ContainsIfKnown => has_all || other.parts.is_empty(),
                MatchRule::Equals => (has_all && other.parts_in(self) == other.parts.len()) || self.has_code_of(other),
                MatchRule::Resembles => self.parts == other.parts || 3 * shared > self.parts.len() + other.parts.len(),
            }
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.explains(other) && other.explains(self)
    }

    /// For a person; `first` is the finding that has it.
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
        let code =
            (1..=FEW).contains(&self.introduced.len()).then(|| format!("gives {}", self.introduced.iter().join(", ")));
        let title = self.lead.clues.iter().chain((!self.parts.is_empty()).then_some(&parts)).chain(&code).join("; ");
        if title.is_empty() { message } else { title }
    }
}

/// How a lane that the tail mask switches off comes to matter. What reads such a lane tells more than what wrote it,
/// and a read in the loop goes wrong before one after it.
fn tail_mechanism(facts: &[Fact]) -> Vec<String> {
    let rank = |fact: &Fact| match fact {
        _ if fact.is_of_input() => Some(0),
        Fact::TailMasked(LaneMovement::Permute | LaneMovement::Reduce | LaneMovement::Widen) => Some(1),
        // What a second mask lets through matters only if it gets past the tail mask.
        Fact::OtherMask(LaneMovement::Store | LaneMovement::Scatter | LaneMovement::Reduce) => Some(2),
        Fact::OtherMask(_) if facts.contains(&Fact::VectorLiveOut) => Some(2),
        Fact::VectorLiveOut => Some(3),
        Fact::Unpredicated(LaneMovement::LaneRead | LaneMovement::Permute | LaneMovement::Reduce) => Some(4),
        Fact::WiderLanes => Some(5),
        Fact::OtherMask(_) | Fact::Unpredicated(_) => Some(6),
        _ => None,
    };
    match facts.iter().filter_map(|fact| Some((rank(fact)?, fact))).min() {
        Some((_, Fact::OtherMask(_))) => vec!["a second mask beside the tail mask".to_owned()],
        // After the loop every lane is read alike, so what wrote them is all that there is to go by.
        Some((_, live_out @ Fact::VectorLiveOut)) => {
            let origin = facts.iter().rfind(|fact| matches!(fact, Fact::InactiveFrom(_)));
            origin.into_iter().chain([live_out]).map(Fact::to_string).collect()
        }
        Some((_, fact)) => vec![fact.to_string()],
        None => facts.iter().map(Fact::to_string).collect(),
    }
}

struct IngredientReader<'a> {
    finding: &'a Finding,
    facts: &'a [Fact],
}

impl IngredientReader<'_> {
    fn cause_profile(
        &self,
        rule: MatchRule,
        clues: Vec<String>,
        parts: impl IntoIterator<Item = Ingredient>,
    ) -> CauseProfile {
        let Finding { target, transform, .. } = self.finding;
        // Findings of one cause are the same failure, and the other clues come on top of that.
        let clues = FailureKey::from(self.finding).words_to_group_by().into_iter().chain(clues).collect();
        let lead = MainClue { target: target.clone(), rule, cure: transform.clone(), clues };
        CauseProfile {
            lead,
            parts: parts.into_iter().sorted().dedup().collect(),
            instructions: BTreeSet::new(),
            introduced: BTreeSet::new(),
            builds: AffectedBuilds::of(self.finding),
        }
    }

    /// For evidence that holds whichever flag happened to move the code out of the bug's way.
    fn whatever_cures(&self, clues: Vec<String>, parts: impl IntoIterator<Item = Ingredient>) -> CauseProfile {
        let mut cause_profile = self.cause_profile(MatchRule::Contains, clues, parts);
        cause_profile.lead.cure = None;
        cause_profile
    }

    fn needs(&self) -> impl Iterator<Item = Ingredient> {
        self.finding.identity.pattern.needs.iter().map(|families| families.iter().cloned().collect())
    }

    /// By a message that names a check. Most checks only notice what went wrong elsewhere, so more must agree.
    fn of_signature(&self, signature: &str) -> CauseProfile {
        let finding = self.finding;
        let is_plumbing = |need: &Ingredient| need.iter().all(|family| PLUMBING.contains(&family.as_str()));
        let needs = self.needs().filter(|need| finding.reduced && !is_plumbing(need)).collect_vec();
        match MessageDetail::of(&finding.message, signature) {
            MessageDetail::Cause => self.whatever_cures(Vec::new(), []),
            MessageDetail::Nothing if finding.transform.is_none() && needs.is_empty() => self.alone(),
            MessageDetail::Operation | MessageDetail::Nothing => {
                self.cause_profile(MatchRule::ContainsIfKnown, Vec::new(), needs)
            }
        }
    }

    /// For a finding of which too little is known to hold it against another.
    fn alone(&self) -> CauseProfile {
        let why = if self.finding.reduced { "with no clue" } else { "not reduced" };
        self.cause_profile(MatchRule::Equals, vec![format!("{}, {why}", self.finding.id)], [])
    }

    fn of_call(&self) -> CauseProfile {
        let finding = self.finding;
        let tags = || finding.identity.pattern.needs.iter().flatten();
        let abi = Option::zip(target::named(&finding.target), finding.origin.as_ref())
            .map(|(target, origin)| target.dialect().abi(&origin.features));
        let conventions = abi.map_or(&[][..], |abi| abi.terms().conventions);
        let convention = tags().find(|tag| conventions.iter().any(|convention| convention.ir == *tag));
        let provoking = provocations(finding).map(|name| format!("with {name}")).collect_vec();
        // Any type may be the one that needs a spill, so types say little about a frame or a saved register.
        let has_trapped = finding.message.is_of_trap();
        let is_routed = |tag: &&String| ROUTES.iter().any(|route| route.name() == *tag) || Some(*tag) == convention;
        let loss = if finding.kind == FailureKind::Clobber { "a lost register" } else { "a broken frame" }.to_owned();
        match convention {
            _ if has_trapped && !provoking.is_empty() => {
                self.whatever_cures(vec![format!("a broken frame {}", provoking.join(" and "))], [])
            }
            Some(convention) if has_trapped => {
                self.cause_profile(MatchRule::Contains, vec![loss, convention.clone()], [])
            }
            _ => {
                let clues = has_trapped.then_some(loss).into_iter().chain(tags().filter(is_routed).cloned());
                let types = tags().filter(|tag| !is_routed(tag));
                self.cause_profile(MatchRule::Resembles, clues.collect(), each(types))
            }
        }
    }

    /// By the operations that it needs, where nothing tells more.
    fn of_needs(&self, evidence: &Evidence) -> CauseProfile {
        let is_cured = self.finding.transform.is_some();
        let is_plumbing = |need: &Ingredient| need.iter().all(|family| PLUMBING.contains(&family.as_str()));
        let has_loop = self.facts.contains(&Fact::Loop);
        // Which compares serve as a loop's way out depends on the data.
        let has_exit = has_loop && self.facts.contains(&Fact::EarlyExit);
        let is_exit = |need: &Ingredient| has_exit && need.iter().all(|family| Comparison::is_integer_family(family));
        // Any of several reductions would show what a transform has done to a loop.
        let is_of_loop = has_loop && is_cured;
        let is_sum = |need: &Ingredient| {
            is_of_loop && need.len() > 1 && need.iter().all(|it| arithmetic::is_reduction_family(it))
        };
        let is_loose = |need: &Ingredient| is_exit(need) || is_sum(need) || (is_cured && need.len() >= LOOSE);
        let is_firm = |need: &Ingredient| !is_plumbing(need) && !is_loose(need);
        let is_bare = !is_of_loop && !self.needs().any(|need| is_firm(&need));
        let needs = self.needs().filter(|need| (is_bare && is_plumbing(need)) || is_firm(need));
        // Branches, masks and reductions are mostly how a wrong value is seen.
        let is_telling = |fact: &&Fact| match fact {
            Fact::EarlyExit => has_loop || is_bare,
            Fact::Branch | Fact::OtherMask(_) | Fact::Unpredicated(_) => is_bare,
            // It only lets inputs reach counts that other loops may reach too.
            Fact::FreeLimit => false,
            _ => true,
        };
        let facts = self.facts.iter().filter(is_telling).map(Fact::to_string);
        // With so little to go by, a stray access is not taken for a wrong value.
        let kind = (is_bare && self.finding.kind == FailureKind::OutOfBounds).then(|| "a stray access".to_owned());
        let flags = provocations(self.finding).map(|name| format!("with {name}"));
        let clues = kind.into_iter().chain(facts).chain(flags).collect();
        CauseProfile {
            instructions: evidence.instructions.clone(),
            introduced: evidence.introduced.clone(),
            ..self.cause_profile(MatchRule::Equals, clues, needs)
        }
    }

    fn of_kernel(&self, evidence: &Evidence) -> CauseProfiles {
        let finding = self.finding;
        let [has_loop, has_tail] = [Fact::Loop, Fact::TailMask].map(|fact| self.facts.contains(&fact));
        let is_cured = finding.transform.is_some();
        let ran = finding.identity.signature == Distinctness::Behaviour;
        let of_forms = CauseProfile {
            instructions: evidence.instructions.clone(),
            ..self.cause_profile(MatchRule::Contains, Vec::new(), each(&evidence.forms))
        };
        // What an optimiser makes of a loop is not reduced, and a transform of loops may care for nothing in the body.
        let are_forms_needed = !has_loop || !(is_cured || finding.language == Language::C);
        let hint = (!are_forms_needed && !evidence.forms.is_empty()).then(|| of_forms.clone());
        let own = match evidence.value.filter(|_| ran) {
            _ if has_tail && is_cured => self.cause_profile(MatchRule::Contains, tail_mechanism(self.facts), []),
            Some(value) => {
                // Which compares go wrong for a special value depends on the spelling, and on which way round they are.
                let kind = |family: String| match Comparison::is_float_family(&family)
                    || COMPARE_INTRINSICS.contains(&*family)
                {
                    true => "a compare".to_owned(),
                    false => family,
                };
                let needs = self.needs().map(|need| need.into_iter().map(kind).collect());
                return CauseProfiles { hint: None, own: self.whatever_cures(vec![value.to_string()], needs) };
            }
            _ if are_forms_needed && !evidence.forms.is_empty() => of_forms,
            _ if has_tail => self.cause_profile(MatchRule::Equals, tail_mechanism(self.facts), self.needs()),
            _ => self.of_needs(evidence),
        };
        CauseProfiles { hint, own }
    }
}

impl CauseProfiles {
    pub fn of(finding: &Finding) -> Self {
        Self::with(finding, finding.evidence.as_ref())
    }

    /// The cause profile that it would have if no compiler had been asked, to hold against a finding for which none was.
    pub fn bare(finding: &Finding) -> CauseProfile {
        Self::with(finding, None).own
    }

    fn with(finding: &Finding, evidence: Option<&Evidence>) -> Self {
        let reader = IngredientReader { finding, facts: &finding.identity.pattern.facts };
        // Whoever writes a case by hand may write down what its bug needs.
        let is_described = finding.origin.is_none() && finding.identity.pattern.size() > 0;
        let own = match (&finding.identity.signature, evidence) {
            (Distinctness::Specific(signature), _) => reader.of_signature(signature),
            // All that such a case has may be beside the point, so it stands alone.
            _ if !finding.reduced && !is_described => reader.alone(),
            // The pass that dies is the one that the cure switches off.
            (Distinctness::Vague(_), _) if finding.kind == FailureKind::Crash && finding.transform.is_some() => {
                reader.cause_profile(MatchRule::Contains, Vec::new(), [])
            }
            _ if finding.is_of_call() => reader.of_call(),
            (_, Some(evidence)) => return reader.of_kernel(evidence),
            (_, None) => return reader.of_kernel(&without_compiler(finding)),
        };
        Self { hint: None, own }
    }

    pub fn iter(&self) -> impl Iterator<Item = &CauseProfile> {
        self.hint.iter().chain([&self.own])
    }
}
