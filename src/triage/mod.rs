//! From folders of findings to a short list: merged, grouped by cause, ranked, and held against the corpus.
//!
//! Only [`gather`] runs a compiler. The rest works from what findings store.

mod builds;
mod cause;
mod collection;
mod flags;
mod forms;
mod gather;
mod known;
mod message;
mod rank;
mod trail;

pub use self::{
    cause::{Cause, causes},
    collection::{Collection, Entry, MergeError, write_merged},
    flags::needed_flips,
    gather::{gather, gather_stored, mnemonic, special_value, without_compiler},
    known::{Catalogue, Likeness, in_corpus, likeness_in_corpus},
    rank::{Group, Member, Severity, Standing, ranked},
};

/// What filters call the absence of a cure.
pub const NO_TRANSFORM: &str = "none";

/// Whether `text` is fit to be the target of a link.
pub fn is_web_address(text: &str) -> bool {
    let rest = text.strip_prefix("https://").or_else(|| text.strip_prefix("http://"));
    rest.is_some_and(|rest| !rest.is_empty() && !rest.contains(|it: char| it.is_whitespace() || it.is_control()))
}
