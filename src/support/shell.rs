//! Prints commands as a user would type them.

use std::path::Path;

use itertools::Itertools;

/// Quotes a word for a shell, if it needs that. Flags such as `-mattr=+mve` stay bare, though `shlex` would quote them.
pub fn shell_word(word: &str) -> String {
    let is_bare =
        !word.is_empty() && word.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_./=+,:".contains(letter));
    if is_bare { word.to_owned() } else { shlex::try_quote(word).map(Into::into).unwrap_or_default() }
}

pub fn shell_words(words: impl IntoIterator<Item: AsRef<str>>) -> String {
    words.into_iter().map(|word| shell_word(word.as_ref())).join(" ")
}

pub fn file_name(path: impl AsRef<Path>) -> String {
    path.as_ref().file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Drops the folder from a command's program, so that the command runs on any machine that has the program on PATH.
pub fn portable(command: &[String]) -> Vec<String> {
    command.first().map(file_name).into_iter().chain(command.iter().skip(1).cloned()).collect()
}
