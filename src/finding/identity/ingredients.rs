//! Picks the clues to a finding's cause, and makes its cause profiles of them.

use std::{
    collections::{BTreeSet, HashSet},
    sync::LazyLock,
};

use itertools::Itertools;

use super::{
    builds::BuildEvidence,
    cause_profile::{CauseProfile, CauseProfiles, Ingredient, MainClue, MatchRule},
    flags::{provocations, telling_cure},
    gather::without_compiler,
    message::MessageDetail,
    operations::{self, is_plumbing, is_rare},
};
use crate::{
    finding::{ComparisonBuild, Evidence, Finding},
    judge::{Distinctness, FailureKey, FailureKind, Stage},
    program::{
        Fact, Language,
        call::tags::Tag,
        kernel::{Comparison, LaneMovement, arithmetic},
    },
    target,
    toolchain::Pass,
};

/// Parts of the names of the intrinsics that come and go with nearly any vector code.
const EVERYDAY_INTRINSICS: [&str; 9] = [
    "lane.mask",
    "masked.load",
    "masked.store",
    "vector.reduce",
    "lifetime.",
    "svbool",
    "ptrue",
    "pred.i2v",
    "pred.v2i",
];
/// The tags of a call that choose the code which lowers it.
const ROUTES: [Tag; 3] = [Tag::Variadic, Tag::TailCall, Tag::GeneralRegistersUsedUp];

static COMPARE_INTRINSICS: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let rows = target::all().iter().flat_map(|target| target.intrinsics());
    rows.filter(|row| row.class == LaneMovement::Compare).map(|row| row.family).collect()
});

/// Makes one ingredient of each name.
fn one_each<'a>(names: impl IntoIterator<Item = &'a String>) -> impl Iterator<Item = Ingredient> {
    names.into_iter().map(|name| Ingredient::from([name.clone()]))
}

/// Says how a lane that the tail mask switches off comes to matter. The fact with the lowest rank is chosen: what reads
/// such a lane tells more than what wrote it, and a read in the loop goes wrong before one after it.
fn tail_mechanism(facts: &[Fact]) -> Vec<String> {
    let is_read_whole =
        [Fact::VectorLiveOut, Fact::Unpredicated(LaneMovement::Reduce)].iter().any(|it| facts.contains(it));
    let rank = |fact: &Fact| match fact {
        _ if fact.is_of_input() => Some(0),
        Fact::Unpredicated(LaneMovement::LaneRead | LaneMovement::Permute) => Some(1),
        // What a second mask lets through matters only if it gets past the tail mask.
        Fact::OtherMask(LaneMovement::Store | LaneMovement::Scatter | LaneMovement::Reduce) => Some(2),
        Fact::OtherMask(_) if is_read_whole => Some(2),
        Fact::WiderLanes => Some(3),
        Fact::VectorLiveOut => Some(4),
        Fact::TailMasked(LaneMovement::Permute | LaneMovement::Reduce | LaneMovement::Widen) => Some(5),
        Fact::Unpredicated(LaneMovement::Reduce) => Some(6),
        Fact::OtherMask(_) | Fact::Unpredicated(_) => Some(7),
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

/// Makes the cause profiles of one finding.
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
        // Findings of one cause are the same failure, and the other clues come on top of that.
        let clues = FailureKey::from(self.finding).words_to_group_by().into_iter().chain(clues).collect();
        let lead = MainClue { target: self.finding.target.clone(), rule, clues };
        CauseProfile {
            lead,
            parts: parts.into_iter().sorted().dedup().collect(),
            instructions: BTreeSet::new(),
            introduced: BTreeSet::new(),
            builds: BuildEvidence::of(self.finding),
        }
    }

    /// A profile that ignores the cure. With evidence this strong, a flag may only have moved the code out of the way
    /// of the bug.
    fn whatever_cures(&self, clues: Vec<String>, parts: impl IntoIterator<Item = Ingredient>) -> CauseProfile {
        let mut cause_profile = self.cause_profile(MatchRule::Contains, clues, parts);
        cause_profile.builds.cure = None;
        cause_profile
    }

    fn needs(&self) -> impl Iterator<Item = Ingredient> {
        self.finding.identity.pattern.needs.iter().map(|families| families.iter().cloned().collect())
    }

    /// A clue for each flag that the bug needs only to be provoked.
    fn provoking(&self) -> impl Iterator<Item = String> {
        provocations(self.finding).map(|name| format!("with {name}"))
    }

    /// The profile of a finding whose message names a check. Most checks only notice what went wrong elsewhere, so more
    /// than the message must agree.
    fn of_signature(&self, signature: &str) -> CauseProfile {
        let finding = self.finding;
        let has_rare = !finding.is_of_call() && self.needs().any(|need| is_rare(&need));
        let is_telling = |need: &Ingredient| if has_rare { is_rare(need) } else { !is_plumbing(need) };
        let needs = self.needs().filter(|need| finding.reduced && is_telling(need)).collect_vec();
        match MessageDetail::of(&finding.message, signature) {
            MessageDetail::Cause => self.whatever_cures(Vec::new(), []),
            MessageDetail::Nothing if telling_cure(finding).is_none() && needs.is_empty() => self.alone(),
            MessageDetail::Operation | MessageDetail::Nothing => {
                self.cause_profile(MatchRule::ContainsIfKnown, Vec::new(), needs)
            }
        }
    }

    /// A profile that matches no other, for a finding of which too little is known.
    fn alone(&self) -> CauseProfile {
        let why = if self.finding.reduced { "with no clue" } else { "not reduced" };
        self.cause_profile(MatchRule::Equals, vec![format!("{}, {why}", self.finding.id)], [])
    }

    /// The profile of a function that `check` has found wrong. It is not reduced, so there is little to go by but its cure
    /// and how it fails.
    fn of_users_code(&self, comparison: &ComparisonBuild) -> CauseProfile {
        let finding = self.finding;
        let Some(cure) = &finding.transform else { return self.alone() };
        // A loop that runs on for such a count may fail in any way.
        let how = if comparison.needs_empty_count { Fact::StartsEmpty.to_string() } else { finding.kind.to_string() };
        self.cause_profile(MatchRule::Contains, vec![how, format!("cured by {cure}")], [])
    }

    /// The profile of a calling-convention case.
    fn of_call(&self) -> CauseProfile {
        let finding = self.finding;
        let tags = || finding.identity.pattern.needs.iter().flatten();
        let abi = Option::zip(target::named(&finding.target), finding.origin.as_ref())
            .map(|(target, origin)| target.dialect().abi(&origin.features));
        let conventions = abi.map_or(&[][..], |abi| abi.terms().conventions);
        let convention = tags().find(|tag| conventions.iter().any(|convention| convention.ir == *tag));
        let provoking = self.provoking().collect_vec();
        // Any type may be the one that needs a spill, so types say little about a frame or a saved register.
        let has_trapped = finding.message.is_of_trap();
        let is_routed = |tag: &&String| ROUTES.iter().any(|route| route.name() == *tag) || Some(*tag) == convention;
        let loss = if finding.kind == FailureKind::Clobber { "a lost register" } else { "a broken frame" }.to_owned();
        match convention {
            _ if has_trapped && !provoking.is_empty() => {
                self.whatever_cures(vec![format!("a broken frame {}", provoking.join(" and "))], [])
            }
            Some(convention) if has_trapped => {
                let tail_call = tags().filter(|tag| *tag == Tag::TailCall.name()).cloned();
                self.cause_profile(
                    MatchRule::Contains,
                    [loss, convention.clone()].into_iter().chain(tail_call).collect(),
                    [],
                )
            }
            _ => {
                let (routes, types): (Vec<_>, Vec<_>) = tags().cloned().partition(|tag| is_routed(&tag));
                self.cause_profile(MatchRule::Resembles, routes, one_each(&types))
            }
        }
    }

    /// A profile made of the operations that the case needs, for when there is no stronger clue.
    fn of_needs(&self, evidence: &Evidence) -> CauseProfile {
        let is_cured = telling_cure(self.finding).is_some();
        let has_loop = self.facts.contains(&Fact::Loop);
        // Which compares serve as a loop's way out depends on the data.
        let has_exit = has_loop && self.facts.contains(&Fact::EarlyExit);
        let is_exit = |need: &Ingredient| has_exit && need.iter().all(|family| Comparison::is_integer_family(family));
        // Any of several reductions would show what a transform has done to a loop.
        let is_of_loop = has_loop && is_cured;
        let is_sum = |need: &Ingredient| {
            is_of_loop && need.len() > 1 && need.iter().all(|family| arithmetic::is_reduction_family(family))
        };
        // If a transform gets the order of two iterations wrong, the operations only decide the timing.
        let is_of_order = is_of_loop && self.facts.contains(&Fact::Recurrence);
        let is_loose = |need: &Ingredient| {
            is_of_order || is_exit(need) || is_sum(need) || (is_cured && operations::is_loose(need))
        };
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
        let flags = self.provoking();
        let clues = kind.into_iter().chain(facts).chain(flags).collect();
        CauseProfile {
            instructions: evidence.instructions.clone(),
            introduced: evidence.introduced.clone(),
            ..self.cause_profile(MatchRule::Equals, clues, needs)
        }
    }

    /// A profile of the rare operations that the case needs, whatever feeds them and shows their result.
    fn of_rare_operations(&self) -> Option<CauseProfile> {
        let rare = self.needs().filter(is_rare).collect_vec();
        let clues = self.provoking().chain(["rare operations".to_owned()]);
        (!rare.is_empty()).then(|| self.cause_profile(MatchRule::Equals, clues.collect(), rare))
    }

    /// A profile of an idiom of several operations, whatever control flow is around it. `own` is the finding's main profile.
    fn of_idiom(&self, own: &CauseProfile) -> Option<CauseProfile> {
        let is_idiom =
            own.lead.rule == MatchRule::Equals && own.parts.len() > 1 && !own.parts.iter().any(operations::is_loose);
        let clues = self.provoking().chain(["an idiom".to_owned()]);
        let lead = self.cause_profile(MatchRule::Equals, clues.collect(), []).lead;
        is_idiom.then(|| CauseProfile { lead, ..own.clone() })
    }

    /// A profile of what a pass of the optimiser did, which is the same however the source is spelled. Such a pass can do
    /// many things, so it is known by the intrinsics that it brings or removes.
    fn of_change(&self) -> Option<CauseProfile> {
        let fault = self.finding.fault.as_ref().filter(|fault| fault.stage == Stage::Optimiser)?;
        let pass = Pass::named(self.finding.pass.as_ref()?);
        let is_telling =
            |change: &&String| change.contains('.') && !EVERYDAY_INTRINSICS.iter().any(|name| change.contains(name));
        let changes = fault.changes.iter().filter(is_telling).cloned().collect_vec();
        (!changes.is_empty()).then(|| self.whatever_cures([pass.name].into_iter().chain(changes).collect(), []))
    }

    /// The profiles of a kernel, led by the strongest clue that it has.
    fn of_kernel(&self, evidence: &Evidence) -> CauseProfiles {
        let finding = self.finding;
        let has_loop = self.facts.contains(&Fact::Loop);
        let has_tail = self.facts.contains(&Fact::TailMask);
        let is_cured = telling_cure(finding).is_some();
        let ran = finding.identity.signature == Distinctness::Behaviour;
        let of_forms = CauseProfile {
            instructions: evidence.instructions.clone(),
            ..self.cause_profile(MatchRule::Contains, Vec::new(), one_each(&evidence.forms))
        };
        // What an optimiser makes of a loop is not reduced, and a transform of loops may care for nothing in the body.
        let are_forms_needed = !has_loop || !(is_cured || finding.language == Language::C);
        let hint = (!are_forms_needed && !evidence.forms.is_empty()).then(|| of_forms.clone());
        let own = match evidence.value.filter(|_| ran) {
            _ if has_tail && is_cured => self.cause_profile(MatchRule::Contains, tail_mechanism(self.facts), []),
            Some(value) => {
                // Which compares go wrong for a special value depends on the spelling, and on which way round they are.
                let kind = |family: String| {
                    let is_compare = Comparison::is_float_family(&family) || COMPARE_INTRINSICS.contains(&*family);
                    if is_compare { "a compare".to_owned() } else { family }
                };
                let needs = self.needs().map(|need| need.into_iter().map(kind).collect());
                return CauseProfiles::only(self.whatever_cures(vec![value.to_string()], needs));
            }
            _ if are_forms_needed && !evidence.forms.is_empty() => of_forms,
            _ if has_tail => self.cause_profile(MatchRule::Equals, tail_mechanism(self.facts), self.needs()),
            _ => self.of_needs(evidence),
        };
        let others = if has_tail {
            Vec::new()
        } else {
            [self.of_change(), self.of_rare_operations(), self.of_idiom(&own)].into_iter().flatten().collect()
        };
        CauseProfiles { hint, own, others }
    }
}

impl CauseProfiles {
    pub fn of(finding: &Finding) -> Self {
        Self::with(finding, finding.evidence.as_ref())
    }

    /// The cause profile that the finding would have without evidence, to compare it with a finding that has none.
    pub fn bare(finding: &Finding) -> CauseProfile {
        Self::with(finding, None).own
    }

    fn with(finding: &Finding, evidence: Option<&Evidence>) -> Self {
        let reader = IngredientReader { finding, facts: &finding.identity.pattern.facts };
        // Whoever writes a case by hand may write down what its bug needs.
        let is_described = finding.origin.is_none() && finding.identity.pattern.size() > 0;
        let own = match (&finding.identity.signature, evidence) {
            (Distinctness::Specific(signature), _) => reader.of_signature(signature),
            // Anything in an unreduced case may be irrelevant, so a generated one matches no other.
            _ if !finding.reduced && !is_described => {
                finding.comparison.as_ref().map_or_else(|| reader.alone(), |other| reader.of_users_code(other))
            }
            // The pass that dies is the one that the cure switches off.
            (Distinctness::Vague(_), _) if finding.kind == FailureKind::Crash && telling_cure(finding).is_some() => {
                reader.cause_profile(MatchRule::Contains, Vec::new(), [])
            }
            _ if finding.is_of_call() => reader.of_call(),
            (_, Some(evidence)) => return reader.of_kernel(evidence),
            (_, None) => return reader.of_kernel(&without_compiler(finding)),
        };
        Self::only(own)
    }

    fn only(own: CauseProfile) -> Self {
        Self { hint: None, own, others: Vec::new() }
    }

    pub fn iter(&self) -> impl Iterator<Item = &CauseProfile> {
        self.hint.iter().chain(self.founding())
    }

    /// The profiles that other findings may be held against.
    pub fn founding(&self) -> impl Iterator<Item = &CauseProfile> {
        [&self.own].into_iter().chain(&self.others)
    }
}
