//! Decides which findings have one cause, and which corpus entry a finding resembles.
//!
//! 1. `gather` collects evidence of a cause, such as the operand `forms` and the `flags` that the bug needs. It is the
//!    only step that runs a compiler. The others work from what findings store.
//! 2. `ingredients` picks the clues of a finding, and weighs its `message` and `operations`. They make a `cause_profile`, which can be
//!    compared with another. That only nominates: `builds` keeps two findings apart if their passes, their cures or
//!    the builds that have them differ.
//! 3. `cause` groups findings by their cause profiles, and `known` looks one up in a corpus. A run asks the
//!    same of each new finding, and `id` names one that has a cause of its own.
//!
//! This is a heuristic. One bug may be split over several groups, and one group may hold several bugs.

mod builds;
mod cause;
mod cause_profile;
pub(crate) mod flags;
mod forms;
mod gather;
mod id;
mod ingredients;
mod known;
mod message;
mod operations;

pub use self::{
    cause::{causes, has_cause_of},
    known::{CorpusIndex, add_to_corpus, closest_in_corpus, in_corpus},
};
pub(crate) use self::{
    flags::needed_flips,
    gather::{gather, gather_stored, special_value, without_compiler},
};
