//! Keeps a stranger's source from bringing the user's files into its code, and so into a report.
//!
//! A source reads files through the preprocessor, and through the assembler that takes its inline assembly. Macros can
//! hide both from any search of the text, so the compiler is asked what the source comes to.

use std::{
    env,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use regex::Regex;

use crate::{
    judge::{JudgeError, Tester},
    program::Language,
    toolchain::{FlagEffects, Flags, Hazard, Source},
};

const HEADER_EXTENSIONS: [&str; 11] = ["h", "hh", "hpp", "hxx", "inc", "inl", "ipp", "tcc", "def", "c", "cpp"];

static USUAL_DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^\s*#(?:include <[a-z0-9_]+\.h>|pragma clang loop [\w() ,]*)\s*$").expect("the pattern is valid")
});
static NAMES_A_PATH: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?m)^[ \t]*#[ \t]*(?:embed|include(?:_next)?|import)[ \t]*["<](/[^">\n]*)"#)
        .expect("the pattern is valid")
});
/// `.incbin` and `.include` read a file. The other directives can put one of those together from pieces.
static READING_DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i-u)(?:^|[\s;:{}/\x22,()])(\.(?:incbin|include|macro|irpc?|rept?))\b").expect("the pattern is valid")
});

/// Whether the preprocessor has more to do in `text` than to bring in the compiler's own headers.
pub fn uses_preprocessor(text: &str) -> bool {
    let hides_words = ["%:", "??", "_Pragma"].iter().any(|mark| text.contains(mark));
    let is_usual =
        |line: &str| !line.trim_end().ends_with('\\') && (!line.contains('#') || USUAL_DIRECTIVE.is_match(line));
    hides_words || !text.lines().all(is_usual)
}

pub fn mentions_assembly(text: &str) -> bool {
    text.contains("asm") || text.contains("ASM")
}

/// Refuses a source that includes a file by its absolute path. This needs no compiler.
pub fn check_text(text: &str) -> Result<(), Hazard> {
    NAMES_A_PATH.captures(text).map_or(Ok(()), |found| Err(Hazard::File(found[1].into())))
}

pub fn check_assembly(text: &str) -> Result<(), Hazard> {
    READING_DIRECTIVE.captures(text).map_or(Ok(()), |found| Err(Hazard::Directive(found[1].to_owned())))
}

/// Where the compiler looks for headers by itself.
fn system_folders(tester: &Tester, effects: &FlagEffects) -> Result<Vec<PathBuf>, JudgeError> {
    let flags = Flags::new(tester.flags.driver, &effects.without_header_folders);
    let folders = tester.toolchain.header_folders(&flags, tester.language)?.into_iter();
    // The record may have named the system root, and put a link to anywhere in it.
    Ok(folders.filter(|folder| folder.iter().any(|part| part == "include" || part == "include-fixed")).collect())
}

/// Fails unless all that the source includes is headers: the compiler's own, or ones in the recorded folders if those are
/// installed under `/usr` or `/opt` or lie below the current folder.
pub fn check_headers(tester: &Tester, effects: &FlagEffects, text: &str) -> Result<(), JudgeError> {
    let Some(names) = tester.toolchain.included_files(&tester.flags, Source::Text(text, tester.language))? else {
        // The compiler's message may quote a file that it should not have read.
        return Err(Hazard::UnknownHeaders.into());
    };
    let base = Path::new(effects.working_folder.as_deref().unwrap_or("."));
    let open = [PathBuf::from("/usr"), PathBuf::from("/opt")].into_iter().chain(env::current_dir());
    let open: Vec<_> = open.filter_map(|folder| folder.canonicalize().ok()).collect();
    let recorded = effects.header_folders.iter().filter_map(|folder| base.join(folder).canonicalize().ok());
    // A project's headers often reach a folder beside their own, as `../include/x.h`.
    let recorded: Vec<_> = recorded.map(|folder| folder.with_file_name("")).collect();
    let system = system_folders(tester, effects)?;

    for name in names {
        let Ok(file) = base.join(&name).canonicalize() else { return Err(Hazard::File(name.into()).into()) };
        let is_in = |folders: &[PathBuf]| folders.iter().any(|folder| file.starts_with(folder));
        let is_header =
            file.extension().is_some_and(|extension| HEADER_EXTENSIONS.iter().any(|known| extension == *known));
        // The headers of C++ have no extension.
        let is_standard = file.iter().any(|part| part == "c++");
        let is_reachable = is_in(&system) || (is_in(&open) && is_in(&recorded));
        if !is_reachable || !(is_header || is_standard) {
            return Err(Hazard::File(file).into());
        }
    }
    Ok(())
}

/// Checks the inline assembly as the compiler writes it out when it does not read it itself. Returns false if the
/// compiler gives no code to look at.
pub fn check_inline_assembly(tester: &Tester, text: &str) -> Result<bool, JudgeError> {
    let Some(flags) = tester.toolchain.copying_inline_assembly(&tester.flags) else { return Ok(true) };
    let tester = tester.with_flags(flags)?;
    let Ok(assembly) = tester.compile(Source::Text(text, tester.language), Tester::functions_in(text))? else {
        return Ok(false);
    };
    check_assembly(&assembly)?;
    Ok(true)
}

/// Whether `text` goes through the preprocessor.
pub fn is_preprocessed(language: Language, effects: &FlagEffects) -> bool {
    language == Language::C || effects.names_language
}
