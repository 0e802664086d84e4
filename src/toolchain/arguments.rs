//! A compiler's arguments as a build or a bug report gives them, less those that say what to write and where.

use std::{
    io,
    path::{Path, PathBuf},
};

use crate::support::text::read_text;

/// Response files that go deeper than this name one another.
const DEEPEST_RESPONSE_FILE: usize = 32;

const ALONE: [&str; 13] =
    ["-c", "-S", "-M", "-MM", "-MD", "-MMD", "-MP", "-MG", "-emit-llvm", "-pipe", "-Werror", "-pedantic-errors", "--"];
/// These have a value, in the next argument or joined to them.
const WITH_VALUE: [&str; 7] = ["-o", "-MF", "-MT", "-MQ", "-MJ", "--serialize-diagnostics", "-dependency-file"];
const STARTS: [&str; 12] = [
    "-MF",
    "-MT",
    "-MQ",
    "-Wp,-MD",
    "-Wp,-MMD",
    "-Werror=",
    "-save-temps",
    "-ftime-trace",
    "-gsplit-dwarf",
    "-fcolor-diagnostics",
    "-fdiagnostics-color",
    "-filetype=",
];
/// These leave code generation to the linker, or need that.
const LINK_TIME: [&str; 4] =
    ["-flto", "-fwhole-program-vtables", "-ffat-lto-objects", "-fvirtual-function-elimination"];

/// The flags under which `source` compiles to assembly, and whether the build would leave that to the linker.
pub fn for_assembly<'a>(arguments: impl Iterator<Item = &'a String>, source: &Path) -> (Vec<String>, bool) {
    let (mut flags, mut delays_code, mut arguments) = (Vec::new(), false, arguments.map(String::as_str));
    while let Some(argument) = arguments.next() {
        if ["-Xclang", "-mllvm", "-include"].contains(&argument) {
            flags.extend([argument].into_iter().chain(arguments.next()));
        } else if WITH_VALUE.contains(&argument) {
            arguments.next();
        } else if argument == "-fno-lto" || LINK_TIME.iter().any(|start| argument.starts_with(start)) {
            delays_code = argument != "-fno-lto";
        } else if !ALONE.contains(&argument)
            && !STARTS.iter().any(|start| argument.starts_with(start))
            && (argument.starts_with('-') || Path::new(argument).file_name() != source.file_name())
        {
            flags.push(argument);
        }
    }
    (flags.into_iter().map(str::to_owned).collect(), delays_code)
}

/// `arguments` with the words of each response file, `@file`, in its place. The compiler runs in `directory`.
pub fn expand(arguments: &[String], directory: &Path) -> Result<Vec<String>, (PathBuf, io::Error)> {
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
        waiting.extend(words.map_err(|cause| (path, cause))?.into_iter().rev().map(|word| (word, depth + 1)));
    }
    Ok(expanded)
}

/// llc's flags, with each value that is a word of its own joined to its option.
pub fn with_values_joined(flags: &[String]) -> Vec<String> {
    let mut joined: Vec<String> = Vec::new();
    for flag in flags {
        match joined.last_mut().filter(|option| !option.contains('=') && !flag.starts_with('-')) {
            Some(option) => *option = format!("{option}={flag}"),
            None => joined.push(flag.clone()),
        }
    }
    joined
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_shapes_the_code_is_kept() {
        let line = "-O2 -MD -MT a.o -MF a.d -o a.o -c ../a.c -flto=thin -mllvm -o -include x.h -Werror=all -DA=a.c";
        let arguments: Vec<_> = line.split(' ').map(str::to_owned).collect();
        let (flags, delays_code) = for_assembly(arguments.iter(), Path::new("/src/a.c"));
        assert_eq!((flags.join(" "), delays_code), ("-O2 -mllvm -o -include x.h -DA=a.c".to_owned(), true));
    }
}
