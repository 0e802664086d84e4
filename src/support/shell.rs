//! Commands as a user would type them.

use std::path::Path;

use itertools::Itertools;

/// A word as a shell takes it. Flags such as `-mattr=+mve` stay bare, where `shlex` alone would quote them.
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

/// The command for another machine, where its program is on PATH.
pub fn portable(command: &[String]) -> Vec<String> {
    command.first().map(file_name).into_iter().chain(command.iter().skip(1).cloned()).collect()
}
