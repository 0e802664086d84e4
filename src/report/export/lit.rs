//! A reproducer as tests for LLVM's lit.
//!
//! No check can tell right code from wrong code, and a check that forbids one instruction fails some correct fixes. So
//! the checks match the wrong code as a whole, and there are two files that use them:
//!
//! - The regression test demands that they do not match. It fails with the bug, and it passes with any fix.
//! - The precommit test demands that they do. LLVM's testing guide asks for such a test to be committed before the fix,
//!   which then brings new checks.
//!
//! A compiler that gives no code needs only the first, and that only asks for each function's label.

use itertools::Itertools;

use super::{Draft, ExportError, checks, draft::Output, one_line, trial::Verified};
use crate::{
    judge::{JudgeError, Tester},
    machine::assembly::{SymbolNames, spliced},
    program::{
        Language, emit,
        ir::{IrFunction, IrModule, quoted},
    },
    report::explain::ExplainedBuild,
};

patterns! {
    // What lit or FileCheck would act on in the source's own text. lit finds its keywords even at the end of a word.
    DIRECTIVE = r"(RUN|\bCHECK(?:-[A-Z0-9-]+)?|XFAIL|REQUIRES|UNSUPPORTED|DEFINE|REDEFINE|ALLOW_RETRIES):";
    // Where split-file would start a part. A document of MIR starts without the comment's marker.
    PART = "(?m)^(.|//)--- ";
    // What a comment keeps on one line: a word, a vector's type, or a name with its value.
    UNBROKEN = r"(?:\S+ = )?(?:<(?:vscale x )?\d+ x \w+>|\S)+";
}

/// The width at which a comment is wrapped, without its marker.
const COMMENT_WIDTH: usize = 78;
/// The names of the two sides of a call, if the compiler builds both. A fix may change either.
const PARTS: [&str; 2] = ["first", "second"];

pub struct LitTest {
    /// `test.ll`, or `test.c` or `test.mir` for a reproducer in that language.
    pub name: String,
    pub text: String,
    /// The test that passes with the wrong code and says so. `None` if there is no code.
    pub precommit: Option<String>,
    /// The names of the builds that are seen to pass it.
    pub passes: Vec<String>,
    /// The names of the builds that fail it although they do not have the bug. Their fix is outside the functions.
    pub wrongly_fails: Vec<String>,
}

/// The checks for one function.
#[derive(PartialEq)]
struct FunctionChecks {
    function: String,
    constants: Vec<String>,
    code: Vec<String>,
}

/// Those for the first `files` of a build.
fn checks_of(build: &ExplainedBuild, files: usize) -> Vec<FunctionChecks> {
    let syntax = build.tester.target.syntax();
    let functions = build.texts.iter().take(files).flat_map(|assembly| {
        SymbolNames::of(assembly, syntax).functions.into_iter().filter_map(move |function| {
            let code = checks::of_assembly(assembly, syntax, &function)?;
            Some(FunctionChecks { constants: checks::of_constant_pool(assembly, syntax, &function), code, function })
        })
    });
    functions.collect()
}

fn checks_of_ir(module: &IrModule) -> Vec<FunctionChecks> {
    let mut variables = checks::IrVariables::default();
    let of = |function: &IrFunction| FunctionChecks {
        function: function.name.to_string(),
        constants: Vec::new(),
        code: variables.checks_of(module, function),
    };
    module.definitions().map(of).collect()
}

fn wrapped(paragraph: &str) -> Vec<String> {
    let words = UNBROKEN.find_iter(&one_line(paragraph)).map(|word| word.as_str().to_owned()).collect_vec();
    let join = |line: String, word: String| {
        if line.len() + word.len() < COMMENT_WIDTH || word.len() >= COMMENT_WIDTH {
            Ok(format!("{line} {word}"))
        } else {
            Err((line, word))
        }
    };
    words.into_iter().coalesce(join).collect()
}

/// Text of a stranger's, with nothing left in it that lit, FileCheck or split-file would obey.
fn defused(text: &str) -> String {
    PART.replace_all(&DIRECTIVE.replace_all(text, "$1 :"), "$1 --- ").into_owned()
}

/// Lines of a test, by the function that they check.
type PlacedChecks<'a> = [(&'a str, Vec<String>)];

fn comment(language: Language, lines: &[String]) -> String {
    emit::comment(language, lines).replace(" \n", "\n")
}

/// Where the checks of a function go in a source, and how they look there. They are below the first line of its IR, which
/// MIR has too.
fn placed(source: &str, language: Language, function: &str, checks: &[String]) -> Option<(usize, String)> {
    let (indent, name) = (if language == Language::Mir { "  " } else { "" }, format!("@{}(", quoted(function)));
    let mut lines = source.split_inclusive('\n').scan(0, |end, line| {
        *end += line.len();
        Some((*end, line))
    });
    let (end, _) = lines.find(|(_, line)| line.trim_start().starts_with("define ") && line.contains(&name))?;
    Some((end, comment(Language::Ir, checks).lines().map(|line| format!("{indent}{line}\n")).collect()))
}

/// The sources of a test, each with the checks of its functions. If those cannot stand in their functions in the order
/// of the output, they all come first.
fn with_checks(sources: &[String], language: Language, checks: &PlacedChecks) -> String {
    let text = match sources {
        [only] => only.clone(),
        _ => {
            let marker = comment(language, &[String::new()]);
            let part = |(name, source)| format!("{}--- {name}.{}\n{source}", marker.trim(), language.extension());
            PARTS.iter().zip(sources).map(part).join("\n")
        }
    };
    let places = checks.iter().map(|(function, lines)| placed(&text, language, function, lines));
    match places.collect::<Option<Vec<_>>>().filter(|places| places.is_sorted_by_key(|(place, _)| *place)) {
        Some(places) => spliced(&text, places.into_iter().map(|(place, lines)| (place..place, lines)).collect()),
        None => checks.iter().map(|(_, lines)| comment(language, lines) + "\n").join("") + &text,
    }
}

impl Draft {
    /// The commands that compile the test and hand the output to `checker`.
    fn run_lines(&self, checker: &str) -> Result<Vec<String>, JudgeError> {
        let Verified { finding, tester, .. } = &self.reproducer.case;
        let command =
            |tester: &Tester, file: &str| tester.flags.lit_command(self.typed_pass.as_deref(), finding.language, file);
        let [first, second] = PARTS.map(|part| format!("%t/{part}.{}", finding.language.extension()));
        let commands = match finding.second_source() {
            None => vec![format!("{} | {checker} %s", command(tester, "%s"))],
            Some(_) => vec![
                "split-file %s %t".to_owned(),
                format!("{} > %t/output", command(tester, &first)),
                format!("{} >> %t/output", command(&finding.split(tester).other()?, &second)),
                format!("{checker} %s < %t/output"),
            ],
        };
        Ok(commands.into_iter().map(|command| format!("RUN: {command}")).collect())
    }

    fn test_file(&self, header: &[String], notes: &[String], checks: &PlacedChecks) -> String {
        let Verified { finding, tester, pass, .. } = &self.reproducer.case;
        // Only the tests of the back ends are kept in folders that say which target they need.
        let back_end = tester.flags.back_end_name().filter(|_| pass.is_some() || finding.language == Language::C);
        let requirement = back_end.map(|name| format!("REQUIRES: {}-registered-target", name.to_lowercase()));
        let header = comment(finding.language, &header.iter().cloned().chain(requirement).collect_vec());
        let notes = comment(finding.language, &notes.iter().flat_map(|note| wrapped(&defused(note))).collect_vec());
        let body = with_checks(&finding.own_sources().map(defused).collect_vec(), finding.language, checks);
        format!("{header}\n{notes}\n{}\n", body.trim_end())
    }

    /// What a test says of itself: the bug, an input that shows it, and the public report.
    fn notes(&self, start: &str) -> Vec<String> {
        let report = self.original.url.as_ref().map(|url| format!("See {url}"));
        [Some(format!("{start}{}", self.description())), self.wrong_outcome(), report].into_iter().flatten().collect()
    }

    /// The test for a compiler that gives no code.
    fn test_of_crash(&self) -> Result<String, JudgeError> {
        let Verified { finding, tester, pass, .. } = &self.reproducer.case;
        let module = self.reproducer.case.module();
        let label = if pass.is_some() { checks::ir_label } else { checks::assembly_label };
        let labels = module.definitions().map(|it| (&*it.name, vec![label(&defused(&it.name))])).collect_vec();
        let unchecked = || format!("RUN: {} > /dev/null", tester.flags.lit_command(None, finding.language, "%s"));
        let header = if labels.is_empty() { vec![unchecked()] } else { self.run_lines("FileCheck")? };
        Ok(self.test_file(&header, &self.notes("This must compile. "), &labels))
    }

    pub fn lit_test(&self) -> Result<LitTest, ExportError> {
        let impossible = |reason: &str| Err(ExportError::Impossible(reason.to_owned()));
        let language = self.reproducer.case.finding.language;
        let (name, files) =
            (format!("test.{}", language.extension()), self.reproducer.case.finding.own_sources().count());
        let names = |builds: Vec<&ExplainedBuild>| builds.into_iter().map(|build| build.name.clone()).collect();
        let (wrong, script) = match &self.output {
            Output::Nothing(_) => {
                let (text, passes) = (self.test_of_crash()?, names(self.good_builds.iter().collect()));
                return Ok(LitTest { name, text, precommit: None, passes, wrongly_fails: Vec::new() });
            }
            Output::Assembly(explanation) => (checks_of(&explanation.bad, files), "update_llc_test_checks.py"),
            Output::Ir(module) => (checks_of_ir(module), "update_test_checks.py"),
        };
        let all = wrong.iter().map(|it| (&*it.function, [&it.constants[..], &it.code].concat())).collect_vec();
        // A symbol or inline assembly may put any text into a check.
        if all.iter().flat_map(|(_, lines)| lines).any(|line| DIRECTIVE.find_iter(line).count() > 1) {
            return impossible("its code has words that lit would take for a command");
        }
        let file = |note: String, checker: &str, start: &str, checks: &PlacedChecks| {
            let header = [vec![format!("NOTE: {note}")], self.run_lines(checker)?].concat();
            Ok::<_, JudgeError>(self.test_file(&header, &self.notes(start), checks))
        };
        let note = "Do not autogenerate. The checks match the wrong code, so any fix passes.";
        let text = file(note.to_owned(), "not FileCheck", "", &all)?;
        if !text.contains("CHECK-LABEL:") {
            return impossible("its output has no function to check");
        }

        let note = match (files, language) {
            (1, Language::Ir | Language::Mir) => format!("Assertions have been autogenerated by utils/{script}"),
            (1, Language::C) => "Do not autogenerate. The script for C does not check assembly.".to_owned(),
            _ => "Do not autogenerate. The two sides of the call need commands of their own.".to_owned(),
        };
        let code = wrong.iter().map(|it| (&*it.function, it.code.clone())).collect_vec();
        let precommit = Some(file(note, "FileCheck", "FIXME: ", &code)?);
        let (alike, different) = self.good_builds.iter().partition(|build| checks_of(build, files) == wrong);
        Ok(LitTest { name, text, precommit, passes: names(different), wrongly_fails: names(alike) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_keeps_a_type_on_one_line() {
        let start = "x".repeat(COMMENT_WIDTH - 8);
        assert_eq!(wrapped(&format!("{start} on <32 x i32>.")), [format!("{start} on"), "<32 x i32>.".to_owned()]);
    }

    #[test]
    fn only_what_split_file_obeys_is_defused() {
        assert_eq!(defused("--- |\n;--- part\n"), "--- |\n; --- part\n");
    }
}
