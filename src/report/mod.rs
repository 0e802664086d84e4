//! What lanefuzz writes about stored findings, for the person who triages and reports them.

pub(crate) mod bisect;
pub mod explain;
pub(crate) mod export;
pub(crate) mod html;
pub mod triage;
