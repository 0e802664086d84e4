//! Which findings have one cause, and which bug of the corpus a finding is.
//!
//! Only [`gather`] runs a compiler. The rest works from what findings store.

mod builds;
mod cause;
mod cause_profile;
pub mod flags;
mod forms;
mod gather;
mod known;
mod message;

pub use self::{
    cause::{Cause, causes},
    flags::needed_flips,
    gather::{gather, gather_stored, special_value, without_compiler},
    known::{CorpusIndex, CorpusMatch, in_corpus, likeness_in_corpus},
};
