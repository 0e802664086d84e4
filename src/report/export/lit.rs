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

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::{Draft, ExportError, checks, draft::Output, one_line, trial::Verified};
use crate::{
    finding::Finding,
    judge::{JudgeError, Tester},
    machine::assembly::SymbolNames,
    program::{
        Language, emit,
        ir::{IrFunction, IrModule},
    },
    report::explain::ExplainedBuild,
};

/// What lit or FileCheck would act on in the source's own text. lit finds its keywords even at the end of a word.
static DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(RUN|\bCHECK(?:-[A-Z0-9-]+)?|XFAIL|REQUIRES|UNSUPPORTED|DEFINE|REDEFINE|ALLOW_RETRIES):")
        .expect("the pattern is valid")
});

/// The width at which a comment is wrapped, without its marker.
const COMMENT_WIDTH: usize = 78;

pub struct LitTest {
    /// `test.ll`, or `test.c` or `test.mir` for a reproducer in that language.
    pub name: String,
    pub text: String,
    /// The test that passes with the wrong code and says so. `None` if there is no code, or if the source is not IR.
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
    let words = one_line(paragraph).split(' ').map(str::to_owned).collect_vec();
    let join = |line: String, word: String| {
        if line.len() + word.len() < COMMENT_WIDTH || word.len() >= COMMENT_WIDTH / 2 {
            Ok(format!("{line} {word}"))
        } else {
            Err((line, word))
        }
    };
    words.into_iter().coalesce(join).collect()
}

/// Text of a stranger's, with nothing left in it that lit, FileCheck or split-file would obey.
fn defused(text: &str) -> String {
    DIRECTIVE.replace_all(text, "$1 :").replace("--- ", "- - ")
}

/// Lines of a test, by the function that they check.
type PlacedChecks<'a> = [(&'a str, Vec<String>)];

fn comment(language: Language, lines: &[String]) -> String {
    emit::comment(language, lines).replace(" \n", "\n")
}

/// A source with its checks. In IR, each function has its own below its first line, unless the output has another order.
fn with_checks(source: &str, language: Language, checks: &PlacedChecks) -> String {
    let source = defused(source);
    let module = IrModule::read(if language == Language::Ir { &source } else { "" });
    let inserted = checks.iter().filter_map(|(function, lines)| {
        let start = module.function(function)?.span.start;
        let end = module.whole_lines(&(start..start)).end;
        Some((end..end, comment(language, lines)))
    });
    let inserted = inserted.collect_vec();
    if language == Language::Ir && inserted.is_sorted_by_key(|(place, _)| place.start) {
        module.edited(inserted)
    } else {
        checks.iter().map(|(_, lines)| comment(language, lines) + "\n").join("") + &source
    }
}

impl Draft {
    /// The source of the other side of a call, if the compiler builds that too. A fix may change either side.
    fn second_source(&self) -> Option<&str> {
        let other = self.reproducer.case.finding.other_side.as_ref();
        other.filter(|other| !other.is_assembled).map(|other| &*other.source)
    }

    /// The commands that compile the test and hand the output to `checker`.
    fn run_lines(&self, checker: &str) -> Result<Vec<String>, JudgeError> {
        let Verified { finding, tester, .. } = &self.reproducer.case;
        let command =
            |tester: &Tester, file| tester.flags.lit_command(self.typed_pass.as_deref(), finding.language, file);
        let commands = match self.second_source() {
            None => vec![format!("{} | {checker} %s", command(tester, "%s"))],
            Some(_) => vec![
                "split-file %s %t".to_owned(),
                format!("{} > %t/output", command(tester, "%t/first.ll")),
                format!("{} >> %t/output", command(&finding.split(tester).other()?, "%t/second.ll")),
                format!("{checker} %s < %t/output"),
            ],
        };
        Ok(commands.into_iter().map(|command| format!("RUN: {command}")).collect())
    }

    fn test_file(&self, header: &[String], notes: &[String], checks: &PlacedChecks) -> String {
        let Finding { source, language, .. } = &self.reproducer.case.finding;
        let notes = notes.iter().flat_map(|note| wrapped(&defused(note))).collect_vec();
        let mut body = with_checks(source, *language, checks);
        if let Some(second) = self.second_source() {
            body = format!(";--- first.ll\n{body}\n;--- second.ll\n{}", with_checks(second, *language, checks));
        }
        format!("{}\n{}\n{}\n", comment(*language, header), comment(*language, &notes), body.trim_end())
    }

    /// What a test says of itself: the bug, an input that shows it, and the public report.
    fn notes(&self, start: &str) -> Vec<String> {
        let report = self.original.url.as_ref().map(|url| format!("See {url}"));
        [Some(format!("{start}{}", self.description())), self.wrong_outcome(), report].into_iter().flatten().collect()
    }

    /// The test for a compiler that gives no code.
    fn test_of_crash(&self) -> Result<String, JudgeError> {
        let Verified { finding, tester, pass, .. } = &self.reproducer.case;
        let module = IrModule::read(if finding.language == Language::Ir { &finding.source } else { "" });
        let label = if pass.is_some() { checks::ir_label } else { checks::assembly_label };
        let labels = module.definitions().map(|it| (&*it.name, vec![label(&defused(&it.name))])).collect_vec();
        let unchecked = || format!("RUN: {} > /dev/null", tester.flags.lit_command(None, finding.language, "%s"));
        let header = if labels.is_empty() { vec![unchecked()] } else { self.run_lines("FileCheck")? };
        Ok(self.test_file(&header, &self.notes("This must compile. "), &labels))
    }

    pub fn lit_test(&self) -> Result<LitTest, ExportError> {
        let impossible = |reason: &str| Err(ExportError::Impossible(reason.to_owned()));
        let language = self.reproducer.case.finding.language;
        let (name, files) = (format!("test.{}", language.extension()), 1 + self.second_source().iter().len());
        let names = |builds: Vec<&ExplainedBuild>| builds.into_iter().map(|build| build.name.clone()).collect();
        if self.original.language == Language::C && self.original.other_side.iter().any(|other| !other.is_assembled) {
            return impossible("a fix may change either of its two files of C");
        }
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

        let note = match files {
            1 => format!("Assertions have been autogenerated by utils/{script}"),
            _ => "Do not autogenerate. The two sides of the call need commands of their own.".to_owned(),
        };
        let code = wrong.iter().map(|it| (&*it.function, it.code.clone())).collect_vec();
        let precommit = (language == Language::Ir).then(|| file(note, "FileCheck", "FIXME: ", &code)).transpose()?;
        let (alike, different) = self.good_builds.iter().partition(|build| checks_of(build, files) == wrong);
        Ok(LitTest { name, text, precommit, passes: names(different), wrongly_fails: names(alike) })
    }
}
