//! What a compiler has told of a finding's cause, kept so that `triage` needs none.

use std::{collections::BTreeSet, fmt};

use serde::{Deserialize, Serialize};

use super::Finding;
use crate::judge::{Distinctness, FailureKey, FailureKind};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Evidence {
    /// What all the inputs that fail have in common.
    pub value: Option<SpecialValue>,
    /// The operations of the back end's input whose operands have a form that compilers treat specially.
    pub forms: BTreeSet<String>,
    /// The mnemonics that the failing call runs.
    pub instructions: BTreeSet<String>,
    /// The mnemonics that the failing call runs and the cured code does not.
    pub introduced: BTreeSet<String>,
    /// The transforms that were flipped when the finding was found, but that the bug does not need.
    pub idle_flags: BTreeSet<String>,
}

/// A floating-point value that a bug depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SpecialValue {
    Nan,
    /// The wrong lanes are zeros with the other sign.
    SignedZero,
}

impl fmt::Display for SpecialValue {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Nan => "a NaN in the input",
            Self::SignedZero => "the sign of a zero",
        })
    }
}

impl Finding {
    /// Takes from another record of the same source what this one lacks.
    pub(crate) fn take_evidence_of(&mut self, other: &Self) {
        self.evidence = self.evidence.take().or(other.evidence.clone());
        if self.fault.is_none() && (other.fault.is_some() || self.pass.is_none()) {
            (self.pass, self.fault) = (other.pass.clone(), other.fault.clone());
        }
    }

    /// Whether the compiler dies or hangs, so that there is no code.
    pub fn stops_compiler(&self) -> bool {
        let is_crash = self.kind == FailureKind::Crash && self.identity.signature != Distinctness::Behaviour;
        is_crash || self.hangs_compiler()
    }

    pub(crate) fn hangs_compiler(&self) -> bool {
        FailureKey::from(self).hangs_compiler()
    }

    /// Whether its case is a generated call, and not a kernel.
    pub(crate) fn is_of_call(&self) -> bool {
        self.call.as_ref().is_some_and(|call| call.expectation.is_of_record())
    }
}
