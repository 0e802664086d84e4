//! What lanefuzz writes about stored findings, for the person who triages and reports them.

pub mod bisect;
pub mod explain;
pub mod export;
pub mod html;
pub mod triage;
