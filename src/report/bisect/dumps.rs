//! Learns which pass a flag acts on, from the code that LLVM prints after each.

use std::sync::LazyLock;

use regex::Regex;
use rustc_hash::FxHashSet;

use crate::{
    finding::Finding,
    judge::{JudgeError, Tester},
    toolchain::{Build, Refusal, RefusalKind, Source},
};

/// The new pass manager adds what it ran on, and the old one the pass's option, and the function if it prints the module.
static HEADER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(?m)^(?:[#;] )?\*\*\* IR Dump (?:After|Before) (.*?)(?: on .*| \(([a-z0-9-]*)\))? \*\*\*(?::| \(.*\))?$",
    )
    .expect("the pattern is valid")
});
/// The scratch file's name and addresses in the compiler change with each run, and the numbers of metadata and
/// attributes with the other functions' code. Attributes hold the features that a flag may switch.
static UNSTEADY: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("(?:ModuleID|source_filename|attributes #[0-9]+) = .*|0x[0-9a-f]{9,}|[!#][0-9]+")
        .expect("the pattern is valid")
});
static ERROR: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^(?:LLVM ERROR|(?:\S+: )?(?:fatal )?error): ").expect("the pattern is valid"));
/// What the verifier of IR says.
static BROKEN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("^Broken (?:function|module) found").expect("the pattern is valid"));

/// The pass in which the compiler stopped. A verifier only reports what another pass did.
pub fn last_pass(finding: &Finding, tester: &Tester, refusal: &Refusal) -> Result<Option<String>, JudgeError> {
    let pass = match (refusal.kind, refusal.pass()) {
        (RefusalKind::Verifier, _) => None,
        _ if BROKEN.is_match(&refusal.message) => None,
        // clang reports an error of its back end without a stack dump.
        (RefusalKind::Crash, None) => {
            let text = chatter(finding, tester, &["-print-before-all"])?;
            HEADER.captures_iter(&text).last().map(|header| header[1].to_owned())
        }
        (_, pass) => pass.map(str::to_owned),
    };
    Ok(pass)
}

/// What the compiler writes to standard error under more of LLVM's options, up to its first error.
pub fn chatter(finding: &Finding, tester: &Tester, options: &[&str]) -> Result<String, JudgeError> {
    let build = tester.with_flags(tester.flags.with(tester.flags.spell(options)))?.build;
    let mut text = build.compile(Source::Text(&finding.source, finding.language), Build::PROBE_LIMIT)?.warnings;
    text.truncate(ERROR.find(&text).map_or(text.len(), |error| error.start()));
    Ok(text)
}

/// The whole module after each pass that changes it, up to instruction selection.
pub fn modules(finding: &Finding, tester: &Tester) -> Result<Vec<(String, String)>, JudgeError> {
    let text = chatter(finding, tester, &["-print-after-all", "-print-module-scope"])?;
    let dumps = HEADER.captures_iter(&text).zip(HEADER.split(&text).skip(1));
    let dumps = dumps.take_while(|(_, code)| !code.contains("# Machine code for function"));
    let (mut modules, mut unseen) = (Vec::<(String, String)>::new(), None);
    for (header, code) in dumps {
        // A pass over regions prints only those, so its work first shows after the next pass.
        let Some(start) = code.find("; ModuleID") else {
            unseen = Some(header[1].to_owned());
            continue;
        };
        let (pass, module) = (unseen.take().unwrap_or_else(|| header[1].to_owned()), code[start..].trim_end());
        if modules.last().is_none_or(|(_, last)| last != module) {
            modules.push((pass, module.to_owned()));
        }
    }
    Ok(modules)
}

struct Dump {
    pass: String,
    /// The name that `-stop-after` takes; empty if the header has none.
    option: String,
    code: String,
}

/// Each pass that ran, with the code after it.
pub struct Pipeline(Vec<Dump>);

/// What `InstCombinePass` and `instcombine` have in common.
fn stem(name: &str) -> String {
    name.trim_end_matches("Pass").to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "")
}

impl Pipeline {
    pub fn of(finding: &Finding, tester: &Tester) -> Result<Self, JudgeError> {
        let text = chatter(finding, tester, &["-print-after-all"])?;
        let dumps = HEADER.captures_iter(&text).zip(HEADER.split(&text).skip(1)).map(|(header, code)| Dump {
            pass: header[1].to_owned(),
            option: header.get(2).map_or("", |option| option.as_str()).to_owned(),
            code: UNSTEADY.replace_all(code.trim(), "").into_owned(),
        });
        Ok(Self(dumps.collect()))
    }

    fn uses_global_isel(&self) -> bool {
        self.find("IRTranslator").0.is_some()
    }

    /// The first pass that leaves other code than it does in `other`, or, once their passes differ, code which `other`
    /// never has. If that is the very first, they differ from the start.
    pub fn first_departure(&self, other: &Self) -> Option<String> {
        // Another instruction selector differs from its first pass on, whichever is at fault.
        if self.uses_global_isel() != other.uses_global_isel() {
            return None;
        }
        let mut in_step = self.0.iter().zip(&other.0).take_while(|(own, theirs)| own.pass == theirs.pass);
        let position = in_step.position(|(own, theirs)| own.code != theirs.code).or_else(|| {
            let theirs: FxHashSet<_> = other.0.iter().map(|dump| &dump.code).collect();
            self.0.iter().position(|dump| !theirs.contains(&dump.code))
        });
        position.filter(|&position| position > 0).map(|position| self.0[position].pass.clone())
    }

    /// The first pass after which `function` has an opcode. The printer may have added an encoding's suffix to that.
    pub fn maker_of(&self, opcode: &str, function: &str) -> Option<String> {
        let title = format!("# Machine code for function {function}:");
        let maker = |opcode: &str| {
            let has =
                |dump: &&Dump| dump.code.starts_with(&title) && dump.code.split_whitespace().any(|it| it == opcode);
            self.0.iter().find(has)
        };
        let dump = maker(opcode).or_else(|| maker(opcode.rsplit_once('_')?.0))?;
        Some(self.find(&dump.pass).1)
    }

    /// Whether a pass belongs to clang's optimiser, whose passes have no option.
    pub fn is_optimiser(&self, pass: &str) -> bool {
        self.0.iter().any(|dump| dump.pass == pass && dump.option.is_empty())
    }

    /// Where a pass first runs, and its full name. Releases differ in which of its names they print.
    pub fn find(&self, pass: &str) -> (Option<usize>, String) {
        match self.0.iter().enumerate().find(|(_, it)| [stem(&it.pass), stem(&it.option)].contains(&stem(pass))) {
            Some((position, Dump { pass, option, .. })) if option.is_empty() => (Some(position), pass.clone()),
            Some((position, Dump { pass, option, .. })) => (Some(position), format!("{pass} ({option})")),
            None => (None, pass.to_owned()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pipeline(dumps: &[(&str, &str)]) -> Pipeline {
        let dump = |&(pass, code): &(&str, &str)| Dump { pass: pass.into(), option: String::new(), code: code.into() };
        Pipeline(dumps.iter().map(dump).collect())
    }

    #[test]
    fn a_pass_departs_by_what_it_does_and_by_what_it_leaves_undone() {
        let own = pipeline(&[("select", "a"), ("frame", "a"), ("expand", "b")]);
        let saving = pipeline(&[("select", "a"), ("frame", "a saved"), ("expand", "b saved")]);
        assert_eq!(own.first_departure(&saving).as_deref(), Some("frame"));
        let shorter = pipeline(&[("select", "a"), ("print", "a")]);
        assert_eq!(own.first_departure(&shorter).as_deref(), Some("expand"));
        assert_eq!(own.first_departure(&pipeline(&[("select", "c")])), None);
        let global = pipeline(&[("select", "a"), ("IRTranslator", "generic")]);
        assert_eq!(global.first_departure(&own), None);
    }
}
