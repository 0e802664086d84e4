//! Response files, in which a build keeps some of a compiler's arguments.

use std::{
    io,
    path::{Path, PathBuf},
};

use crate::support::text::read_text;

/// Response files that go deeper than this are taken to name one another.
const DEEPEST_RESPONSE_FILE: usize = 32;

/// `arguments` with the words of each response file, `@file`, in its place. The compiler runs in `directory`.
pub fn expand_response_files(arguments: &[String], directory: &Path) -> Result<Vec<String>, (PathBuf, io::Error)> {
    // The next argument is last. Each has the number of response files that it is inside.
    let mut waiting: Vec<_> = arguments.iter().rev().map(|argument| (argument.clone(), 0)).collect();
    let mut expanded = Vec::new();
    while let Some((argument, depth)) = waiting.pop() {
        let Some(path) = argument.strip_prefix('@').map(|name| directory.join(name)) else {
            expanded.push(argument);
            continue;
        };
        let words = match read_text(&path) {
            Ok(_) if depth == DEEPEST_RESPONSE_FILE => Err(io::Error::other("it includes itself")),
            Ok(text) => shlex::split(&text).ok_or_else(|| io::Error::other("a quote in it is not closed")),
            Err(cause) => Err(cause),
        };
        let words = words.map_err(|cause| (path, cause))?;
        waiting.extend(words.into_iter().rev().map(|word| (word, depth + 1)));
    }
    Ok(expanded)
}
