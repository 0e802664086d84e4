//! A bug report for LLVM's tracker, in Markdown.

use itertools::Itertools;

use super::{Draft, draft::Output, one_line, trial::Verified};
use crate::{
    finding::{Finding, OtherSide, Seen, ShownArgument},
    judge::FailureKind,
    machine::{GARBAGE_FACTOR, Invocation, assembly::ListingLine, wave::standard_buffer},
    program::Language,
    report::explain::Explanation,
    support::shell::{portable, shell_words},
    toolchain::Driver,
};

patterns! {
    // What Markdown acts on, in a group. A scalable type and a lone ampersand are safe.
    SPECIAL = r"<vscale x \d|& |(<[A-Za-z/!?]|\][(\[]|[\\`*#&@]|\b_|_\b)";
}

/// More backticks than `text` has in a row, so that it stays text.
fn fence(text: &str, least: usize) -> String {
    "`".repeat(text.split(|letter| letter != '`').map(|run| run.len() + 1).max().unwrap_or(0).max(least))
}

fn block(language: &str, text: &str) -> String {
    format!("{0}{language}\n{1}\n{0}", fence(text, 3), text.trim_end())
}

fn code(text: &str) -> String {
    let (text, fence) = (one_line(text), fence(text, 1));
    if fence.len() == 1 { format!("`{text}`") } else { format!("{fence} {text} {fence}") }
}

/// A user's or a compiler's words among Markdown. Only what Markdown would act on is escaped, so that a title can be
/// copied as it is.
fn prose(text: &str) -> String {
    let escaped = |found: &regex::Captures| format!("{}{}", if found.get(1).is_some() { "\\" } else { "" }, &found[0]);
    SPECIAL.replace_all(&one_line(text), escaped).into_owned()
}

/// A part that the reader must open to see.
fn folded(summary: &str, parts: &[String]) -> String {
    format!("<details><summary>{summary}</summary>\n\n{}\n\n</details>", parts.join("\n\n"))
}

fn source_block(language: Language, text: &str) -> String {
    block(if language == Language::Ir { "llvm" } else { language.extension() }, text)
}

/// A case's source and the command that compiles it, and then the same for its second source.
fn sources_and_commands(case: &Verified, pass: Option<&str>) -> Vec<String> {
    let Finding { language, source, other_side, .. } = &case.finding;
    let command = case.tester.flags.typed_command(pass, &case.file_name());
    let mut parts = vec![source_block(*language, source), block("sh", &command)];
    if let (Some(other), Some(source), Ok(tester)) =
        (other_side, case.finding.second_source(), case.finding.split(&case.tester).other())
    {
        let command = tester.flags.typed_command(None, &other.file);
        parts.extend([
            other_side_intro(other, "the same compiler"),
            source_block(*language, source),
            block("sh", &command),
        ]);
    }
    parts
}

fn other_side_intro(other: &OtherSide, compiler: &str) -> String {
    format!("The other side of the call is {}, built by {compiler}:", code(&other.file))
}

impl Draft {
    fn opening(&self) -> String {
        let finding = &self.reproducer.case.finding;
        let what = match finding.kind {
            _ if finding.hangs_compiler() => "does not finish on",
            _ if finding.stops_compiler() => "crashes on",
            FailureKind::InvalidCode => "makes invalid code of",
            _ => "miscompiles",
        };
        let (description, title) = (self.description(), self.title());
        let more = if description.len() > title.len() + 1 { prose(&description) } else { String::new() };
        let file = code(&self.reproducer.case.file_name());
        format!("{more} `{}` {what} this file, {file}:", self.reproducer.case.program()).trim_start().to_owned()
    }

    /// The other side of a call, if it is stored as assembly.
    fn assembled_side(&self) -> Option<String> {
        let finding = &self.reproducer.case.finding;
        let other = finding.other_side.as_ref().filter(|other| other.is_assembled)?;
        let Some(compiler) = &other.compiler else {
            let summary = match finding.comparison {
                Some(_) => "The code that it is linked with",
                None => "The other side of the call, in assembly that follows the calling standard",
            };
            return Some(folded(summary, &[block("asm", &other.assembly)]));
        };
        let command = finding.shown_command(compiler).map(|command| shell_words(portable(&command)));
        let command = command.map(|command| format!("{command} {} -o -", other.file));
        let parts =
            [other_side_intro(other, &prose(&compiler.version)), source_block(self.original.language, &other.source)];
        Some(parts.into_iter().chain(command.map(|command| block("sh", &command))).join("\n\n"))
    }

    /// The instructions of the wrong code, with a mark at the one at fault.
    fn listing(&self, explanation: &Explanation) -> String {
        let written = |line: &ListingLine| {
            let mark = explanation.mark(line).map(|mark| format!("    <-- {mark}")).unwrap_or_default();
            format!("{}{}{mark}", if line.is_label { "" } else { "    " }, line.text)
        };
        let is_shown =
            |line: &&ListingLine| line.unit == 0 || self.original.other_side.iter().any(|it| it.compiler.is_some());
        // A label after a function's last instruction is that of data, which a listing does not have.
        let lines = explanation.bad.listing.0.iter().filter(is_shown).collect_vec();
        let functions = lines.chunk_by(|one, next| one.function == next.function);
        let code = functions
            .flat_map(|lines| &lines[..lines.iter().rposition(|line| !line.is_label).map_or(0, |last| last + 1)]);
        block("asm", &code.copied().map(written).join("\n"))
    }

    /// Whether the failing call ends in another way when registers and the stack start with other contents.
    fn depends_on_garbage(&self) -> bool {
        let (Output::Assembly(explanation), Some(call)) = (&self.output, &self.reproducer.case.finding.call) else {
            return false;
        };
        let bad = &explanation.bad;
        let (expectation, mut evaluator) = (&call.expectation, bad.tester.link(&bad.texts).evaluator);
        let mut outcomes = [expectation.invocation.garbage, 0, 1].into_iter().map(|garbage| {
            let invocation = Invocation { garbage, ..expectation.invocation.clone() };
            let outcome = evaluator.call(&call.function, &invocation, expectation.steps, None).ok()?;
            Some(expectation.observed(&outcome).into_owned())
        });
        !outcomes.all_equal()
    }

    /// The failing call, with what it must give and what it gives.
    fn outcome(&self) -> Vec<String> {
        let (finding, target) = (&self.reproducer.case.finding, self.reproducer.case.tester.target);
        let Some(call) = &finding.call else { return vec![block("", &finding.message.text)] };
        let setting = match target.execution().lanes(finding.vector_bits) {
            Some(lanes) => format!(" in one wave of {lanes} lanes"),
            None if target.vector_lengths() != [finding.vector_bits] => {
                format!(" with {}-bit vectors", finding.vector_bits)
            }
            None => String::new(),
        };
        let inputs = self.inputs();
        let labelled =
            |label, inputs: &[ShownArgument]| inputs.iter().map(|input| (label, input.to_string())).collect_vec();
        let rows = match (&self.output, self.reproducer.case.lanes()) {
            _ if self.keeps_record() => vec![("symptom", self.original.message.to_string())],
            (Output::Assembly(explanation), _) => {
                [labelled("global", &call.initial_globals()), explanation.rows()].concat()
            }
            (_, Some(lanes)) => [labelled("input", &inputs), lanes.rows()].concat(),
            (_, None) => {
                [labelled("input", &inputs), vec![("symptom", finding.message.without_place().to_owned())]].concat()
            }
        };
        // That no instruction is marked is no news to a maintainer.
        let has_culprit = matches!(&self.output, Output::Assembly(explanation) if explanation.culprit().is_some());
        let rows = rows
            .iter()
            .filter(|(label, _)| has_culprit || *label != "at fault")
            .map(|(label, text)| format!("{label:<9} {}", text.trim_end()))
            .join("\n");
        let mut parts = vec![format!("This call of {}{setting} goes wrong:", code(&call.function)), block("", &rows)];
        if finding.kind == FailureKind::OutOfBounds {
            let rule = "Each buffer ends where its input does, and the source stays inside it. Memory below the stack \
                        pointer is out of bounds too.";
            parts.push(rule.to_owned());
        } else if self.depends_on_garbage() {
            parts.push("The wrong result depends on what the registers and the stack held before the call.".to_owned());
        }
        if finding.rests_on_estimate {
            parts.push(
                "The result is right if the reciprocal is off by one ulp, as that of hardware may be.".to_owned(),
            );
        }
        let invocation = &call.expectation.invocation;
        if target.execution().has_result_per_lane() {
            let start = format!("The buffer has 32-bit words, and word `i` starts as `i * {GARBAGE_FACTOR:#x}`.");
            let is_standard =
                matches!(&invocation.buffers[..], [only] if standard_buffer().bytes.starts_with(&only.bytes));
            parts.extend(is_standard.then(|| start.clone()));
            parts.extend(invocation.is_entry().then(|| start + " It ends as the result of lane `i`."));
        }
        let whole = inputs.iter().map(|input| format!("{} = [{}]", input.name, input.lanes.join(", ")));
        let shortened =
            inputs.iter().zip(whole).filter(|(input, whole)| !input.is_scalar && input.to_string() != *whole);
        let shortened = shortened.map(|(_, whole)| whole).join("\n");
        parts.extend((!shortened.is_empty()).then(|| folded("The long inputs in full", &[block("", &shortened)])));
        parts
    }

    fn result(&self) -> Vec<String> {
        let case = &self.reproducer.case;
        let output = match &self.output {
            Output::Nothing(_) if case.finding.hangs_compiler() => return vec![block("", &case.finding.message.text)],
            Output::Nothing(refusal) => return vec![block("", &refusal.excerpt(&case.file_name()))],
            Output::Assembly(explanation) => {
                let diff = explanation.good.as_ref().map(|_| block("diff", &explanation.unified_diff()));
                let diff = diff.map(|diff| folded("The difference from code that is right", &[diff]));
                ["The code is:".to_owned(), self.listing(explanation)].into_iter().chain(diff).collect()
            }
            Output::Ir(module) => {
                let functions = module.definitions().map(|function| &module.text[function.span.clone()]).join("\n\n");
                let intro = "The pass's output follows. The input means the expected values, and the output means others or \
                             poison. The actual values are those of the output once `llc` has compiled it.";
                vec![intro.to_owned(), block("llvm", &functions)]
            }
        };
        [self.outcome(), output].concat()
    }

    fn facts(&self) -> String {
        let (original, Verified { finding, tester, .. }) = (&self.original, &self.reproducer.case);
        let releases = original.known_releases();
        let is_fixed = releases.0.values().rfind(|seen| **seen != Seen::NotApplicable) == Some(&Seen::Pass);
        let has_stand_in = tester.flags.driver == Driver::Llc && tester.toolchain.llc.is_none();
        let names_pass = finding.pass.is_some() || finding.fault.iter().any(|fault| !fault.suspects.is_empty());
        let has_code = !matches!(self.output, Output::Nothing(_));
        let facts = [
            ("Version", Some(prose(&tester.build.version))),
            ("Run in the place of llc", has_stand_in.then(|| code(&shell_words(portable(&tester.build.command()))))),
            ("At fault", finding.place_of_fault().filter(|_| names_pass).as_deref().map(prose)),
            ("Goes away with", finding.off_flags.as_ref().map(|flags| code(&shell_words(flags)))),
            ("Releases, for the case as it was found", (releases.0.len() > 1).then(|| releases.to_string())),
            ("Regression since", original.since().map(|major| format!("LLVM {major}"))),
            ("Note", is_fixed.then(|| "the newest release tried passes, so it may be fixed already".to_owned())),
            (
                "Confirmed, as it was found, by",
                original.confirmed_by.as_deref().filter(|_| self.is_as_found && has_code).map(prose),
            ),
            ("Existing report", original.url.as_deref().map(prose)),
        ];
        facts.iter().filter_map(|(label, text)| Some(format!("- {label}: {}", text.as_ref()?))).join("\n")
    }

    /// `attachments` are the names of the other files that go with it, each with what it is for.
    pub fn report(&self, attachments: &[(String, String)]) -> String {
        let mut parts = vec![format!("# {} {}", self.tags(), prose(&self.title())), self.opening()];
        parts.extend(sources_and_commands(&self.reproducer.case, self.typed_pass.as_deref()));
        parts.extend(self.assembled_side());
        parts.extend(self.result());
        parts.extend(self.reproducer.why_clang.map(|_| format!("The reproducer is {}.", self.form())));
        parts.extend(
            self.reproducer
                .found_in
                .iter()
                .map(|c| folded("The source in which it was found", &sources_and_commands(c, None))),
        );
        parts.push(self.facts());
        if !attachments.is_empty() {
            parts.push("Attached:".to_owned());
            parts.push(attachments.iter().map(|(name, purpose)| format!("- {}: {purpose}", code(name))).join("\n"));
        }
        let how = if self.original.origin.is_some() { "found this" } else { "judged this case" };
        let has_run = self.reproducer.case.finding.call.is_some();
        let where_run = if has_run { " The code was run in its interpreter, and not on hardware." } else { "" };
        parts.push(format!("A fuzzer, lanefuzz, {how} and wrote this report.{where_run}"));
        parts.join("\n\n") + "\n"
    }
}
