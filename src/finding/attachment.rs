//! The extra files of a finding that does not recur. They are kept because nobody could make them again.

/// What the compiler made of the source: when it failed, and when it was run again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attachment {
    Failed,
    FailedOtherSide,
    /// The compiler's standard error, if it made no assembly.
    FailedOutput,
    Again,
    AgainOtherSide,
}

impl Attachment {
    pub(crate) const ALL: [Self; 5] =
        [Self::Failed, Self::FailedOtherSide, Self::FailedOutput, Self::Again, Self::AgainOtherSide];

    pub fn file_name(self) -> &'static str {
        match self {
            Self::Failed => "failed.s",
            Self::FailedOtherSide => "failed-other-side.s",
            Self::FailedOutput => "failed.txt",
            Self::Again => "again.s",
            Self::AgainOtherSide => "again-other-side.s",
        }
    }
}
