//! The ways in which a stranger's finding could make a compiler do more than compile.

use std::path::PathBuf;

use thiserror::Error;

/// Why a finding is not compiled.
#[derive(Debug, Error)]
pub enum Hazard {
    #[error("its flag `{0}` may do more than change the code, and it is not a finding of your own")]
    Flag(String),
    #[error("its source reads {}, which is no header of the compiler or of a project in the current folder", .0.display())]
    File(PathBuf),
    #[error("its source lacks a header or has an error, so the files that it reads are not known")]
    UnknownHeaders,
    #[error("its assembly has `{0}`, with which it may read any file, and it is not a finding of your own")]
    Directive(String),
    #[error("its inline assembly cannot be checked, and it is not a finding of your own")]
    UnknownAssembly,
}
