//! How a case fails. Whether two symptoms are the same failure is for [`super::is_same_failure`] to say.

use std::{fmt, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{FailedCompilation, FailureKey, Message};
use crate::{
    machine::{Outcome, Trap},
    program::call::Pairing,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FailureKind {
    WrongValue,
    OutOfBounds,
    Abi,
    Clobber,
    InvalidCode,
    Crash,
    Hang,
}

impl fmt::Display for FailureKind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(out)
    }
}

#[derive(Clone, Debug)]
pub struct Symptom {
    pub kind: FailureKind,
    pub message: Message,
    pub signature: Distinctness,
    /// The place where the compiler died. It holds for one build of the compiler only.
    pub site: Option<u64>,
    /// The call that went wrong; `None` if no code ran.
    pub call: Option<usize>,
    /// What that call left behind, if it returned.
    pub actual: Option<Outcome>,
    /// What stopped that call, if it did not return.
    pub trap: Option<Trap>,
    /// Who made the sides of the call that went wrong.
    pub pairing: Pairing,
    /// A pairing with lanefuzz's model in which the call goes wrong, if there is one.
    pub departure: Option<Pairing>,
    /// The wrong lanes are right if the results that hardware only estimates are one ulp higher or lower.
    pub rests_on_estimate: bool,
    /// The compilation of a batch that showed the failure, and the position of the case's function in it.
    pub seen_in: Option<(Arc<FailedCompilation>, usize)>,
}

/// How much a symptom itself says about its cause.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Distinctness {
    /// The symptom says nothing. One bug may give a wrong value, a stray access or an endless loop, depending on the
    /// input.
    #[default]
    Behaviour,
    /// Different bugs may share this text, such as the name of a pass that died.
    Vague(String),
    /// This text names one check or rule.
    Specific(String),
}

impl Symptom {
    pub fn new(kind: FailureKind, message: impl Into<Message>, signature: Distinctness) -> Self {
        Self {
            kind,
            message: message.into(),
            signature,
            site: None,
            call: None,
            actual: None,
            trap: None,
            pairing: Pairing::Compiled,
            departure: None,
            rests_on_estimate: false,
            seen_in: None,
        }
    }

    pub(crate) fn hangs_compiler(&self) -> bool {
        FailureKey::from(self).hangs_compiler()
    }
}
