//! Is this the same failure? The whole rule is here, and no other code compares kinds, signatures or messages.
//!
//! A live symptom, a stored finding, a known bug and a line on record each give a [`FailureKey`], which holds what they
//! know of their failure. [`is_same_failure`] compares two keys, with a [`Strictness`] for the question that is asked.
//!
//! The rules:
//!
//! - In one build of a compiler, two failures are the same if their signatures are. All wrong behaviour has one
//!   signature, since one bug may give a wrong value, a stray access or an endless loop, as the input has it.
//! - Another build may word its messages in another way, so only the kind of its failure counts.
//! - A record has no signature. It has a kind, and may have a detail: the wrong value, or the words of the message.
//! - Where a rule needs a part that a key lacks, the failures are not the same. It is better to report one bug twice than
//!   to let a known bug hide a new one.
//!
//! The same failure need not have the same cause. Callers add their own evidence for that, such as what the case needs,
//! what cures it and which builds pass it.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::{Distinctness, FailureKind, Message, Subject, Symptom, Verdict, assembler::REJECTS};
use crate::{
    program::call::Pairing,
    toolchain::{IN_PASS, is_assertion, without_numbers},
};

/// A numbered register among an instruction's operands. The letter is its class.
static REGISTER: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[ ,(\[{]([a-z])[0-9]+\b").expect("a valid pattern"));

/// What is known of one failure, for telling it from others. A part that is not known is `None`.
#[derive(Clone, Copy, Debug, Default)]
pub struct FailureKey<'a> {
    pub kind: Option<FailureKind>,
    pub signature: Option<&'a Distinctness>,
    pub message: Option<&'a Message>,
    /// Where in the compiler it died. This holds for one build of the compiler only.
    pub site: Option<u64>,
    /// Who made the sides of the call that went wrong.
    pub pairing: Option<Pairing>,
    /// What a record has beside the kind.
    pub detail: Option<&'a str>,
}

/// The question that a caller asks about two failures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
    /// May they be one bug of one build? The signatures must be equal.
    SameBuild,
    /// Are they one bug of one build, whatever the cases look like? The same check must fail, or the compiler must die at
    /// the same place.
    Conclusive,
    /// Does a variant of a generated case still have its failure? It must also fail between the same sides of a call.
    Variant,
    /// Does a user's own code fail in the same way? The kinds must be equal too. Such code has no reference, so a stray
    /// access in place of a wrong value may be a fault of the source.
    UsersCode,
    /// Does a part of a batch have the failure of the whole? Any two hangs of the compiler are the same here, since the
    /// pass that a batch has reached when its time ends is a matter of chance.
    PartOfBatch,
    /// Does another build, or another program of this one, have the failure too? Its words may differ.
    OtherBuild,
    /// Is the second failure the one that the first has on record? A record without a detail admits any of its kind.
    Recorded,
}

pub fn is_same_failure<'a, 'b>(
    first: impl Into<FailureKey<'a>>,
    second: impl Into<FailureKey<'b>>,
    strictness: Strictness,
) -> bool {
    let (first, second): (FailureKey, FailureKey) = (first.into(), second.into());
    let same_kind = known_and_equal(first.kind, second.kind);
    let same_signature = known_and_equal(first.signature, second.signature);
    match strictness {
        Strictness::SameBuild => same_signature,
        Strictness::Conclusive => same_signature && (first.names_check() || known_and_equal(first.site, second.site)),
        Strictness::Variant => same_signature && known_and_equal(first.pairing, second.pairing),
        Strictness::UsersCode => same_signature && same_kind,
        Strictness::PartOfBatch => same_signature || (first.hangs_compiler() && second.hangs_compiler()),
        Strictness::OtherBuild => match (first.is_wrong_behaviour(), second.is_wrong_behaviour()) {
            (true, true) => true,
            (false, false) => same_kind,
            // A lost register is wrong behaviour in a generated call, and is named in the signature anywhere else.
            _ => same_kind && first.kind == Some(FailureKind::Clobber),
        },
        Strictness::Recorded => same_kind && (first.detail.is_none() || first.detail == second.detail),
    }
}

fn known_and_equal<T: PartialEq>(first: Option<T>, second: Option<T>) -> bool {
    first.is_some() && first == second
}

impl<'a> FailureKey<'a> {
    pub fn new(kind: FailureKind, signature: &'a Distinctness) -> Self {
        Self { kind: Some(kind), signature: Some(signature), ..Self::default() }
    }

    fn is_wrong_behaviour(&self) -> bool {
        self.signature == Some(&Distinctness::Behaviour)
    }

    fn names_check(&self) -> bool {
        matches!(self.signature, Some(Distinctness::Specific(_)))
    }

    /// Whether the compiler does not finish. Code that never returns has the same kind, and is wrong behaviour.
    pub(crate) fn hangs_compiler(&self) -> bool {
        self.kind == Some(FailureKind::Hang) && !self.is_wrong_behaviour()
    }

    /// Whether one build is known to die at two places, which speaks against one bug. It is no proof of two, since the
    /// way to a fault may change with the case.
    pub(crate) fn dies_elsewhere_than(&self, other: FailureKey) -> bool {
        self.site.zip(other.site).is_some_and(|(own, other)| own != other)
    }

    /// The detail that a record keeps of a failure that has words. That of wrong behaviour is its value.
    pub(crate) fn words_on_record(&self) -> Option<String> {
        match (self.kind?, self.signature?) {
            // Where a compiler is when its time ends is a matter of chance.
            (FailureKind::Hang, _) | (_, Distinctness::Behaviour) => None,
            // Its signature may also have the pass.
            (FailureKind::Crash, Distinctness::Specific(_)) => Some(without_numbers(&self.message?.text)),
            (_, Distinctness::Vague(words) | Distinctness::Specific(words)) => Some(words.clone()),
        }
    }

    /// The rule of [`Strictness::SameBuild`] as words to group by, for sorting many findings without comparing each pair.
    /// Wrong behaviour has none.
    ///
    /// A rejected instruction goes by its mnemonic and its classes of register. An assembler words its objection
    /// differently for each width of one instruction, and alike for any wrong operand.
    pub(crate) fn words_to_group_by(&self) -> Option<String> {
        match (self.signature?, self.message.map(|message| &message.subject)) {
            (Distinctness::Behaviour, _) => None,
            (Distinctness::Specific(_), Some(Subject::RejectedInstruction { mnemonic, code })) => {
                let without_width = mnemonic.split(['.', ':']).next().unwrap_or_default();
                let classes = REGISTER.captures_iter(code).map(|found| found[1].to_owned()).join(", ");
                Some(format!("{REJECTS} {without_width} {classes}"))
            }
            (Distinctness::Vague(register), _) if self.kind == Some(FailureKind::Clobber) => {
                Some(format!("{register} is not preserved"))
            }
            // llc says in which pass it gives up, and a clang that stands in for it does not.
            (Distinctness::Specific(words), _) if !is_assertion(words) => {
                words.split(IN_PASS).next().map(str::to_owned)
            }
            (Distinctness::Vague(words) | Distinctness::Specific(words), _) => Some(words.clone()),
        }
    }
}

impl<'a> From<&'a Symptom> for FailureKey<'a> {
    fn from(symptom: &'a Symptom) -> Self {
        Self {
            message: Some(&symptom.message),
            site: symptom.site,
            pairing: Some(symptom.pairing),
            ..Self::new(symptom.kind, &symptom.signature)
        }
    }
}

/// A verdict that is no failure knows nothing, so it is the same as none.
impl<'a> From<&'a Verdict> for FailureKey<'a> {
    fn from(verdict: &'a Verdict) -> Self {
        verdict.symptom().map(Self::from).unwrap_or_default()
    }
}

impl Verdict {
    /// Its symptom, if that is the failure that is `sought`.
    pub(crate) fn showing<'a>(&self, sought: impl Into<FailureKey<'a>>, strictness: Strictness) -> Option<&Symptom> {
        self.symptom().filter(|&symptom| is_same_failure(sought, symptom, strictness))
    }
}

#[cfg(test)]
mod tests;
