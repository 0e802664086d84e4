//! Reads the arguments of clang and llc as a build or a bug report gives them, and keeps those that shape the code.

use std::path::Path;

use itertools::Itertools;

use super::options::starts_with_any;
use crate::toolchain::{Driver, Flags};

/// The flags that say what to write, or that turn warnings into errors.
const DROPPED: [&str; 13] =
    ["-c", "-S", "-M", "-MM", "-MD", "-MMD", "-MP", "-MG", "-emit-llvm", "-pipe", "-Werror", "-pedantic-errors", "--"];
/// More of them, which have a value in the next argument.
const DROPPED_WITH_VALUE: [&str; 7] = ["-o", "-MF", "-MT", "-MQ", "-MJ", "--serialize-diagnostics", "-dependency-file"];
/// How those start that may have a value joined to them.
const DROPPED_STARTS: [&str; 12] = [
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
/// How the flags start that leave code generation to the linker, or need that.
const LINK_TIME_STARTS: [&str; 4] =
    ["-flto", "-fwhole-program-vtables", "-ffat-lto-objects", "-fvirtual-function-elimination"];

/// The flags under which `source` compiles to assembly, and whether the build would leave that to the linker.
pub fn flags_for_assembly<'a>(arguments: impl Iterator<Item = &'a String>, source: &Path) -> (Vec<String>, bool) {
    let mut arguments = arguments.map(String::as_str);
    let mut flags = Vec::new();
    let mut delays_code = false;
    while let Some(argument) = arguments.next() {
        let starts_with = |starts: &[&str]| starts.iter().any(|start| argument.starts_with(start));
        let is_source = !argument.starts_with('-') && Path::new(argument).file_name() == source.file_name();
        if Flags::only_passes_on(argument) || argument == "-include" {
            // The next word is kept, whatever it looks like.
            flags.push(argument);
            flags.extend(arguments.next());
        } else if DROPPED_WITH_VALUE.contains(&argument) {
            arguments.next();
        } else if argument == "-fno-lto" {
            delays_code = false;
        } else if starts_with(&LINK_TIME_STARTS) {
            delays_code = true;
        } else if !(DROPPED.contains(&argument) || starts_with(&DROPPED_STARTS) || is_source) {
            flags.push(argument);
        }
    }
    (flags.into_iter().map(str::to_owned).collect(), delays_code)
}

impl Driver {
    /// Whether a user's `arguments` show that they are llc's, and not clang's.
    pub(crate) fn is_llc_meant_by(arguments: &[String]) -> bool {
        arguments.iter().any(|argument| starts_with_any(argument, &["mtriple"]))
    }
}

impl Flags {
    /// A user's `arguments` for `driver`. For llc, each value that is a word of its own is joined to its option.
    pub(crate) fn of_user(driver: Driver, arguments: &[String]) -> Self {
        let mut flags: Vec<String> = Vec::new();
        for argument in arguments {
            let is_value = driver == Driver::Llc && !argument.starts_with('-');
            match flags.last_mut() {
                Some(option) if is_value && !option.contains('=') => *option = format!("{option}={argument}"),
                _ => flags.push(argument.clone()),
            }
        }
        Self { driver, flags }
    }

    /// The flags of a build's compile command that runs in `directory`, made fit to be run from anywhere. `None` if the
    /// command makes a precompiled header, which has no code.
    pub(crate) fn of_compile_command(mut arguments: Vec<String>, directory: &Path) -> Option<Self> {
        let is_header = |(flag, language): (&String, &String)| flag == "-x" && language.ends_with("-header");
        if arguments.iter().any(|flag| flag == "-emit-pch") || arguments.iter().tuple_windows().any(is_header) {
            return None;
        }
        anchor_configurations(&mut arguments, directory);
        drop_needless_precompiled_header(&mut arguments);
        // The same flags compile small probes in C, even where the command's own source is assembly.
        let is_assembly = |pair: &[String]| pair[0] == "-x" && pair[1].starts_with("assembler");
        if let Some(position) = arguments.windows(2).position(is_assembly) {
            arguments.drain(position..position + 2);
        }
        Some(Self::new(Driver::Clang, arguments).in_folder(directory))
    }
}

/// Makes the paths of configuration files absolute, since clang reads those before it heeds `-working-directory`.
/// A name without a slash stays, since clang searches its own folders for that.
fn anchor_configurations(flags: &mut [String], directory: &Path) {
    for position in 0..flags.len() {
        let anchored = |path: &str| directory.join(path).display().to_string();
        let follows_option = position > 0 && flags[position - 1] == "--config";
        let flag = &mut flags[position];
        *flag = match flag.split_once('=') {
            _ if follows_option && flag.contains('/') => anchored(flag),
            Some(("--config", path)) if path.contains('/') => format!("--config={}", anchored(path)),
            Some((option @ ("--config-user-dir" | "--config-system-dir"), path)) if !path.is_empty() => {
                format!("{option}={}", anchored(path))
            }
            _ => continue,
        };
    }
}

/// Drops a precompiled header if the flags name the header itself too, as CMake's do. The precompiled form may not be
/// built yet, or be another compiler's.
fn drop_needless_precompiled_header(flags: &mut Vec<String>) {
    let is_needless = |words: &[String]| {
        let header = words[3].rsplit_once('.').map_or("", |(header, _)| header);
        words[..3] == ["-Xclang", "-include-pch", "-Xclang"] && flags.iter().any(|flag| flag == header)
    };
    if let Some(position) = flags.windows(4).position(is_needless) {
        flags.drain(position..position + 4);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_shapes_the_code_is_kept() {
        let line = "-O2 -MD -MT a.o -MF a.d -o a.o -c ../a.c -flto=thin -mllvm -o -include x.h -Werror=all -DA=a.c";
        let arguments: Vec<_> = line.split(' ').map(str::to_owned).collect();
        let (flags, delays_code) = flags_for_assembly(arguments.iter(), Path::new("/src/a.c"));
        assert_eq!((flags.join(" "), delays_code), ("-O2 -mllvm -o -include x.h -DA=a.c".to_owned(), true));
    }
}
