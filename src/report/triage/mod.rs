//! From folders of findings to a short list: merged, grouped by cause, ranked, and held against the corpus.

mod collection;
mod rank;

pub use self::{
    collection::{Collection, MergeError, MergedFinding, write_merged},
    rank::{Group, Member, Severity, Standing, ranked},
};

/// What filters call the absence of a cure.
pub const NO_TRANSFORM: &str = "none";

/// Whether `text` is fit to be the target of a link.
pub fn is_web_address(text: &str) -> bool {
    let rest = text.strip_prefix("https://").or_else(|| text.strip_prefix("http://"));
    rest.is_some_and(|rest| !rest.is_empty() && !rest.contains(|it: char| it.is_whitespace() || it.is_control()))
}
