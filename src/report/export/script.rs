//! A shell script that confirms a finding with LLVM's own programs and QEMU, and nothing of lanefuzz.

use std::{
    iter::successors, panic::resume_unwind, path::Path, process::Command, sync::atomic::AtomicBool, thread,
    time::Duration,
};

use itertools::Itertools;
use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, RulesetStatus, Scope,
    path_beneath_rules,
};

use super::{ExportError, one_line};
use crate::{
    finding::Finding,
    judge::{FailureKind, judge_calls},
    machine::assembly::LinkedAssembly,
    program::emit::ENTRY,
    report::explain::Explanation,
    support::{
        process::{self, CpuAccount, ProcessError},
        shell::{file_name, shell_words},
    },
    toolchain::{Utility, arguments_for},
};

const FUNCTIONS: &str = include_str!("confirm.sh");
/// Longer than the script's own limits together.
const TIME_LIMIT: Duration = Duration::from_secs(120);

/// Writes `text` to a file in the script's folder, whatever is in it.
fn file(name: &str, text: &str) -> String {
    let mut ends = successors(Some("END_OF_FILE".to_owned()), |end| Some(format!("{end}_")));
    // A shell may pass over other bytes, such as a zero, and join the letters around them.
    let visible: String = text.chars().filter(char::is_ascii_graphic).collect();
    let end = ends.find(|end| !visible.contains(end)).unwrap_or_default();
    format!("cat >\"$work/{name}\" <<'{end}'\n{}\n{end}\n", text.trim_end())
}

/// Sets `variable` to the program that the user names, or to the first of `names` that is installed.
fn lookup(variable: &str, names: impl IntoIterator<Item = String>) -> String {
    let names = shell_words(names.into_iter().unique());
    format!("{variable}=${{{}:-$(find_program {names})}} || exit 2\n", variable.to_uppercase())
}

fn llvm_tool(variable: &str, utility: Utility) -> String {
    let newest = utility.newest().map(file_name);
    lookup(variable, newest.into_iter().chain([utility.name.to_owned()]))
}

/// The steps after the compiler's, and the files that they need.
fn running(finding: &Finding, explanation: &Explanation, names: &[&str]) -> Result<(String, String), ExportError> {
    let (bad, impossible) = (&explanation.bad, |reason: &str| ExportError::Impossible(reason.to_owned()));
    let harness = bad.tester.target.harness().ok_or_else(|| impossible("QEMU cannot run this target's code"))?;
    let platform = harness.platform();
    let assemble = |name: &&str| format!("assemble {name} {}\n", shell_words(platform.assembler_arguments));
    let mut steps = llvm_tool("assembler", Utility::ASSEMBLER);
    for (name, awk) in names.iter().cartesian_product(harness.awk_around_defects()) {
        let file = format!("\"$work/{name}.s\"");
        steps += "# This changes no result, and keeps clear of a defect of QEMU.\n";
        steps += &format!("awk {} {file} >\"$work/edited\" && mv \"$work/edited\" {file}\n", shell_words([awk]));
    }
    steps += &names.iter().map(assemble).join("");

    let texts = bad.texts.iter().map(String::as_str).collect_vec();
    let (module, _) = LinkedAssembly::load(&texts, platform.syntax, platform.layout.module);
    let program = module.entry(ENTRY).and_then(|entry| harness.standalone_runtime(entry, finding.vector_bits));
    let unrun = (steps.clone() + "not_reproduced 'the code assembles'\n", String::new());
    let (Some(program), Some(expected)) = (program, finding.expected) else {
        let is_invalid = explanation.kind == FailureKind::InvalidCode;
        return is_invalid.then_some(unrun).ok_or_else(|| impossible("it has no entry with a known result"));
    };
    let (_, entry) = finding.calls().pop().ok_or_else(|| impossible("it has no entry"))?;
    if judge_calls(&mut *bad.tester.link(&bad.texts).evaluator, ENTRY, [&entry]).is_pass() {
        let reason = "its entry gives the right result: only exact bounds or garbage in registers show it";
        return explanation.message.is_of_rejected_code().then_some(unrun).ok_or_else(|| impossible(reason));
    }
    let objects = ["start"].iter().chain(names).map(|name| format!("\"$work/{name}.o\"")).join(" ");
    let layout = if program.linker_script.is_some() { "-T \"$work/layout.ld\" " } else { "" };
    steps +=
        &(assemble(&"start") + &llvm_tool("linker", Utility::LINKER) + &lookup("qemu", [platform.emulator.to_owned()]));
    steps += &format!("\"$linker\" -static {layout}{objects} -o \"$work/program\" || cannot_tell 'it does not link'\n");
    steps += &format!("judge {expected} \"$qemu\" {}\n", shell_words(&program.emulator_arguments));
    Ok((
        steps,
        program.linker_script.map(|text| file("layout.ld", text)).unwrap_or_default()
            + &file("start.s", &program.start),
    ))
}

pub fn script(finding: &Finding, explanation: &Explanation) -> Result<String, ExportError> {
    let bad = &explanation.bad;
    let source = finding.source_name().display().to_string();
    let compile = |source: &str, name: &str, command: &[String]| {
        format!("compile {source} {name}.s {} \"$@\"\n", shell_words(&command[1..]))
    };
    let mut files = file(&source, &finding.source);
    let mut steps = lookup("compiler", [bad.command[0].clone(), file_name(&bad.command[0])]);
    steps += &compile(&source, "case", &bad.command);
    match &finding.other_side {
        Some(other) if other.is_assembled => files += &file("other.s", &other.assembly),
        Some(other) => {
            let name = format!("other.{}", finding.language.extension());
            files += &file(&name, &other.source);
            steps += &compile(&name, "other", &finding.split(&bad.tester).other()?.build.command());
        }
        None => {}
    }
    let fault = if bad.texts.is_empty() {
        steps += "not_reproduced 'it compiles'\n";
        "compiler"
    } else {
        let (more, needed) = running(finding, explanation, &["case", "other"][..bad.texts.len()])?;
        (steps, files) = (steps + &more, files + &needed);
        if explanation.kind == FailureKind::InvalidCode { "encoding" } else { "result" }
    };
    let cure = finding.off_flags.as_ref().map(|flags| arguments_for(&bad.command, flags));
    let cure = cure.map(|flags| format!("# These cure it: {}\n", one_line(&shell_words(flags))));
    Ok(format!(
        "#!/bin/sh
# Confirms {}, which a fuzzer found in {}.
# Exits with 0 if the bug shows, 1 if it does not, and 2 if it cannot tell.
# COMPILER, ASSEMBLER, LINKER and QEMU name other programs. Arguments are further flags for the compiler.
{}
main() {{
    fault={fault}
{}}}
{FUNCTIONS}
{files}
main \"$@\"
",
        one_line(&finding.id),
        one_line(&bad.name),
        cure.unwrap_or_default(),
        steps.lines().map(|line| format!("    {line}\n")).join(""),
    ))
}

pub struct Confirmation {
    pub is_confirmed: bool,
    /// The script's last line.
    pub message: String,
}

/// Keeps this thread and all that it starts from writing outside `scratch`, and from reaching the network and other
/// processes, as far as the kernel can. Returns whether it can at all.
fn confine(scratch: &Path) -> Result<bool, RulesetError> {
    const NEWEST: ABI = ABI::V10;
    let writing = AccessFs::from_write(NEWEST);
    let rules = Ruleset::default().handle_access(writing)?.handle_access(AccessNet::from_all(NEWEST))?;
    let rules = rules.scope(Scope::from_all(NEWEST))?.create()?;
    let status = rules.add_rules(path_beneath_rules([scratch, Path::new("/dev/null")], writing))?.restrict_self()?;
    Ok(status.ruleset != RulesetStatus::NotEnforced)
}

/// Runs the script of `finding`. QEMU passes the system calls of the finding's code on to this machine, so the script
/// is confined.
pub fn try_script(finding: &Finding, path: &Path, cancel: &AtomicBool) -> Result<Confirmation, ProcessError> {
    let scratch = process::scratch_folder()?;
    let mut command = Command::new("sh");
    command.arg(Path::new(".").join(path)).env("TMPDIR", scratch.path());
    let confined = || {
        let may_run = confine(scratch.path()).unwrap_or(false) || !finding.may_have_foreign_assembly();
        may_run.then(|| process::run(&mut command, TIME_LIMIT, CpuAccount::Emulator, cancel)).transpose()
    };
    // Confinement cannot be undone, so it gets a thread of its own.
    let finished = thread::scope(|scope| scope.spawn(confined).join()).unwrap_or_else(|panic| resume_unwind(panic))?;
    let Some(finished) = finished else {
        let message = "not run: it has a stranger's assembly, and this kernel has no Landlock to confine that";
        return Ok(Confirmation { is_confirmed: false, message: message.to_owned() });
    };
    let output = finished.stderr.clone() + &String::from_utf8_lossy(&finished.stdout);
    Ok(Confirmation {
        is_confirmed: finished.succeeded(),
        message: output.lines().last().unwrap_or("no output").to_owned(),
    })
}
