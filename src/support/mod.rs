//! Plumbing that knows nothing of compilers: text, files, shell words and processes.

pub mod annotated;
pub mod file_error;
pub mod files;
pub mod hash;
pub mod junit;
pub mod process;
pub mod remembered;
pub mod shell;
pub mod text;
