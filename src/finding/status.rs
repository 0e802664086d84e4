//! Where a finding stands: what a user has said of it, and what rebuilt compilers have made of it since.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It was fixed, and a compiler has it again.
    Regression,
    #[default]
    Open,
    Known,
    /// Known, with the report at the finding's `url`.
    Reported,
    /// A user has marked it so, or a later build of the compiler has passed it.
    Fixed,
}

impl Status {
    pub(crate) fn is_open(&self) -> bool {
        *self == Self::Open
    }

    /// Whether a finding with this status makes a command exit with 1.
    pub fn needs_attention(self) -> bool {
        matches!(self, Self::Open | Self::Regression)
    }
}

impl fmt::Display for Status {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(out)
    }
}
