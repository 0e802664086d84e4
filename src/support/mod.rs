//! Plumbing that knows nothing of compilers: text, files, shell words and processes.

pub(crate) mod annotated;
pub(crate) mod file_error;
pub(crate) mod files;
pub mod hash;
pub(crate) mod junit;
pub mod process;
pub(crate) mod remembered;
pub(crate) mod shell;
pub(crate) mod text;
