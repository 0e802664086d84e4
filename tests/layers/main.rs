//! The modules of `src/` are layers. Code may import its own layer and those before it, so there are no cycles.
//! The layers after the toolchain leave it to spell the compilers' flags.

mod compiler_flags;

use std::{
    fs,
    path::{Path, PathBuf},
};

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use walkdir::WalkDir;

/// Lowest first. docs/design.md says what each one holds.
const LAYERS: &[&str] = &[
    "support",
    "machine",
    "program",
    "target",
    "toolchain",
    "profile",
    "judge",
    "finding",
    "campaign",
    "check",
    "report",
    "cli",
];

fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(name) if name == word)
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(found) if found.as_char() == mark)
}

/// The top-level modules that a path names. The path starts at `tokens`, in a module `depth` steps below the crate.
fn top_modules(tokens: &[TokenTree], depth: usize) -> Vec<String> {
    match tokens {
        [first, _, _, rest @ ..] if is_word(first, "crate") => top_modules(rest, 0),
        [first, _, _, rest @ ..] if is_word(first, "super") => top_modules(rest, depth.saturating_sub(1)),
        [TokenTree::Group(paths), ..] if paths.delimiter() == Delimiter::Brace => {
            let tokens: Vec<_> = paths.stream().into_iter().collect();
            tokens.split(|token| is_mark(token, ',')).flat_map(|path| top_modules(path, depth)).collect()
        }
        [TokenTree::Ident(name), ..] if depth == 0 => vec![name.to_string()],
        _ => Vec::new(),
    }
}

/// The top-level modules that `code` names, in a module `depth` steps below the crate.
fn imports(code: TokenStream, depth: usize) -> Vec<String> {
    let tokens: Vec<_> = code.into_iter().collect();
    let mut found = Vec::new();
    for (position, token) in tokens.iter().enumerate() {
        if let TokenTree::Group(group) = token {
            let is_module = position >= 2 && is_word(&tokens[position - 2], "mod");
            // A unit test may take its sample data from any layer, as one of the generator takes a real target.
            if !(is_module && is_word(&tokens[position - 1], "tests")) {
                found.extend(imports(group.stream(), depth + usize::from(is_module)));
            }
        } else if is_word(token, "crate") || is_word(token, "super") {
            found.extend(top_modules(&tokens[position..], depth));
        }
    }
    found
}

/// The later layers that the file at `path`, below `src/`, imports.
fn later_layers(path: &Path, code: &str) -> Vec<String> {
    let own = LAYERS.iter().position(|layer| path.starts_with(layer));
    let own = own.unwrap_or_else(|| panic!("src/{} is in no layer", path.display()));
    let depth = path.components().count() - usize::from(path.ends_with("mod.rs"));
    let mut found = imports(code.parse().expect("the file is Rust"), depth);
    found.retain(|name| LAYERS[own + 1..].contains(&name.as_str()));
    found
}

/// The path below `src/` and the code of each file that is in a layer.
fn source_files() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut files = Vec::new();
    for file in WalkDir::new(&root).sort_by_file_name() {
        let file = file.unwrap().into_path();
        let path = file.strip_prefix(&root).unwrap();
        let is_crate_root = path == Path::new("lib.rs") || path == Path::new("main.rs");
        if !is_crate_root && path.extension().is_some_and(|extension| extension == "rs") {
            files.push((path.to_owned(), fs::read_to_string(&file).unwrap()));
        }
    }
    files
}

#[test]
fn no_file_imports_a_later_layer() {
    let mut faults = Vec::new();
    for (path, code) in source_files() {
        for layer in later_layers(&path, &code) {
            faults.push(format!("src/{} imports {layer}", path.display()));
        }
    }
    assert!(faults.is_empty(), "imports against the layers:\n{}", faults.join("\n"));
}

#[test]
fn an_import_is_seen_however_it_is_spelt() {
    let later = |path: &str, code: &str| later_layers(Path::new(path), code);
    assert_eq!(later("target/a.rs", "use crate::{machine::A, judge::{self, B}, finding};"), ["judge", "finding"]);
    assert_eq!(later("target/a.rs", "fn f() { g(crate::judge::h()) }"), ["judge"]);
    assert_eq!(later("target/mod.rs", "use super::judge;"), ["judge"]);
    assert_eq!(later("target/a/mod.rs", "use super::{super::judge::A, check};"), ["judge"]);
    assert!(later("target/mod.rs", "mod inner { use super::judge; } // crate::judge").is_empty());
}
