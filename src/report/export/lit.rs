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

fn checks_of(build: &ExplainedBuild) -> Vec<FunctionChecks> {
    let (Some(assembly), syntax) = (build.texts.first(), build.tester.target.syntax()) else { return Vec::new() };
    let functions = SymbolNames::of(assembly, syntax).functions.into_iter().filter_map(|function| {
        let code = checks::of_assembly(assembly, syntax, &function)?;
        Some(FunctionChecks { constants: checks::of_constant_pool(assembly, syntax, &function), code, function })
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
        if line.len() + word.len() < COMMENT_WIDTH { Ok(format!("{line} {word}")) } else { Err((line, word)) }
    };
    words.into_iter().coalesce(join).collect()
}

/// Text of a stranger's, with nothing left in it that lit or FileCheck would obey.
fn defused(text: &str) -> String {
    DIRECTIVE.replace_all(text, "$1 :").into_owned()
}

impl Draft {
    /// One test file. In IR, each function has its checks below its first line.
    fn test_file(&self, header: &[String], notes: &[String], checks: &[(&str, Vec<String>)]) -> String {
        let finding = &self.reproducer.case.finding;
        let comment = |lines: &[String]| emit::comment(finding.language, lines).replace(" \n", "\n");
        let notes = notes.iter().flat_map(|note| wrapped(&defused(note))).collect_vec();
        let source = defused(&finding.source);
        let module = IrModule::read(if finding.language == Language::Ir { &source } else { "" });
        let place = |function: &str| {
            let start = module.function(function)?.span.start;
            Some(module.whole_lines(&(start..start)).end)
        };
        let inserted = checks.iter().map(|(function, lines)| place(function).map(|at| (at..at, comment(lines))));
        let body = match inserted.collect::<Option<Vec<_>>>().filter(|_| finding.language == Language::Ir) {
            Some(inserted) => module.edited(inserted),
            None => checks.iter().map(|(_, lines)| comment(lines) + "\n").join("") + &source,
        };
        format!("{}\n{}\n{}\n", comment(header), comment(&notes), body.trim_end())
    }

    /// What a test says of itself: the bug, an input that shows it, and the public report.
    fn notes(&self, start: &str) -> Vec<String> {
        let report = self.original.url.as_ref().map(|url| format!("See {url}"));
        [Some(format!("{start}{}", self.description())), self.wrong_outcome(), report].into_iter().flatten().collect()
    }

    pub fn lit_test(&self) -> Result<LitTest, ExportError> {
        let Verified { finding, tester, pass, .. } = &self.reproducer.case;
        let name = format!("test.{}", finding.language.extension());
        let command = tester.flags.lit_command(self.typed_pass.as_deref(), finding.language);
        let run = |checker: &str| format!("RUN: {command} | {checker} %s");
        let names = |builds: Vec<&ExplainedBuild>| builds.into_iter().map(|build| build.name.clone()).collect();

        let (wrong, script) = match &self.output {
            _ if self.original.other_side.as_ref().is_some_and(|other| !other.is_assembled) => {
                return Err(ExportError::Impossible("a fix may change either of its two files".into()));
            }
            Output::Nothing(_) => {
                let module = IrModule::read(if finding.language == Language::Ir { &finding.source } else { "" });
                let label = if pass.is_some() { checks::ir_label } else { checks::assembly_label };
                let labels = module.definitions().map(|it| (&*it.name, vec![label(&defused(&it.name))])).collect_vec();
                let run = if labels.is_empty() { format!("RUN: {command} > /dev/null") } else { run("FileCheck") };
                let text = self.test_file(&[run], &self.notes("This must compile. "), &labels);
                let passes = names(self.good_builds.iter().collect());
                return Ok(LitTest { name, text, precommit: None, passes, wrongly_fails: Vec::new() });
            }
            Output::Assembly(explanation) => (checks_of(&explanation.bad), "update_llc_test_checks.py"),
            Output::Ir(module) => (checks_of_ir(module), "update_test_checks.py"),
        };
        let lines = || wrong.iter().flat_map(|checks| checks.constants.iter().chain(&checks.code));
        if wrong.is_empty() {
            return Err(ExportError::Impossible("its output has no function to check".into()));
        } else if lines().any(|line| DIRECTIVE.find_iter(line).count() > 1) {
            // A symbol or inline assembly may put any text into a check.
            return Err(ExportError::Impossible("its code has words that lit would take for a command".into()));
        }
        let header = [
            "NOTE: Do not autogenerate. The checks match the wrong code, so any fix passes.".to_owned(),
            run("not FileCheck"),
        ];
        let all = wrong.iter().map(|it| (&*it.function, [&it.constants[..], &it.code].concat())).collect_vec();
        let text = self.test_file(&header, &self.notes(""), &all);

        let header = [format!("NOTE: Assertions have been autogenerated by utils/{script}"), run("FileCheck")];
        let code = wrong.iter().map(|it| (&*it.function, it.code.clone())).collect_vec();
        let precommit =
            (finding.language == Language::Ir).then(|| self.test_file(&header, &self.notes("FIXME: "), &code));
        let (alike, different) = self.good_builds.iter().partition(|build| checks_of(build) == wrong);
        Ok(LitTest { name, text, precommit, passes: names(different), wrongly_fails: names(alike) })
    }
}
