//! Turns folders of findings into a short list: it merges copies, groups them by cause, compares them with the corpus,
//! and ranks the groups.

mod collection;
mod rank;

pub use self::collection::Collection;
pub(crate) use self::{
    collection::{MergedFinding, write_merged},
    rank::{Group, Member, Standing, ranked},
};

/// The name that filters use for a finding that no transform cures.
pub(crate) const NO_TRANSFORM: &str = "none";

/// Whether `text` is an http or https address, and so is safe as the target of a link.
pub(crate) fn is_web_address(text: &str) -> bool {
    let rest = text.strip_prefix("https://").or_else(|| text.strip_prefix("http://"));
    rest.is_some_and(|rest| !rest.is_empty() && !rest.contains(|it: char| it.is_whitespace() || it.is_control()))
}
