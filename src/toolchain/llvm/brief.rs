//! Reads a compilation that prints only the code that has changed into a brief [`Pipeline`].
//!
//! LLVM writes the dumps of `-print-after-all` a word at a time, which takes ten times as long as the compilation. It
//! writes those of `-print-changed` in one piece, but leaves out two things. Each becomes part of a run without a name:
//!
//! - the back end's passes over IR, of which only the first module and the last are asked for
//! - the work of a pass that has deleted its loop, which shows only in the next dump

use super::{
    dumps::{DumpReader, MACHINE_START, header, sections},
    pass_names::Pass,
    pipeline::{PassRun, Phase, Pipeline},
};

patterns! {
    // The pass, its option if it is the back end's, what it ran on, and why no code follows.
    CHANGE = r"^\*\*\* IR Dump After (.*?)(?: \(([A-Za-z0-9-]*)\))? on (.*?)( omitted because no change| filtered out)? \*\*\*$";
}

/// `-print-before` names the back end's first pass over a function in each release. It also names the passes that select
/// instructions, since a compiler most often dies in those.
pub(super) const OPTIONS: [&str; 3] = [
    "-print-changed",
    "-print-isel-input",
    "-print-before=expand-large-div-rem,expand-ir-insts,arm-isel,aarch64-isel,amdgpu-isel,hexagon-isel,irtranslator,\
     legalizer,regbankselect,instruction-select",
];
/// Older releases print no changes to machine code, or print them under a wrong name.
pub(super) const FIRST_RELEASE: u32 = 16;

const FIRST_MODULE: &str = "*** IR Dump At Start ***";
pub(super) const LAST_MODULE: &str = "*** Final LLVM Code input to ISel ***";
/// The machine outliner works on the whole module, so its changes would be taken for those of the next pass.
const OUTLINED: &str = "OUTLINED_FUNCTION";

impl Pipeline {
    /// Returns `None` if the log does not get as far as instruction selection, or may be misread.
    pub(super) fn read_brief(log: &str) -> Option<Self> {
        let mut reader = DumpReader::default();
        let (mut is_in_back_end, mut has_deleted_loop) = (false, false);
        let unnamed = || Pass::named(Pass::UNNAMED);
        for (line, text) in sections(log) {
            reader.announce(line);
            if line == FIRST_MODULE {
                reader.before(Phase::Optimiser, text);
            } else if line.starts_with(LAST_MODULE) && is_in_back_end {
                reader.after(unnamed(), Phase::Preparation, text);
            } else if line.ends_with(" invalidated ***") {
                has_deleted_loop = true;
            } else if let Some(change) = CHANGE.captures(line) {
                let is_machine = text.starts_with(MACHINE_START);
                let pass = Pass::with_option(&change[1], change.get(2).map_or("", |option| option.as_str()));
                reader.pipeline.unfinished = None;
                match change.get(4).map(|reason| reason.as_str()) {
                    None if is_machine => reader.after(pass, Phase::Machine, text),
                    None if !is_in_back_end && change.get(2).is_none() => {
                        let pass = if std::mem::take(&mut has_deleted_loop) { unnamed() } else { pass };
                        reader.after(pass, Phase::Optimiser, text);
                    }
                    Some(" omitted because no change") if is_in_back_end => {
                        reader.unchanged(pass, Phase::Machine, &change[3]);
                    }
                    Some(" omitted because no change") => reader.unchanged(pass, Phase::Optimiser, ""),
                    _ => {}
                }
            } else if let Some((false, pass, phase)) = header(line, text) {
                if phase == Phase::Machine {
                    reader.pipeline.unfinished = Some((pass, phase));
                } else if !std::mem::replace(&mut is_in_back_end, true) {
                    reader.before(phase, text);
                }
            }
        }
        let pipeline = Self { is_brief: true, ..reader.pipeline };
        let has_phase = |phase| pipeline.runs.iter().any(|run: &PassRun| run.phase == phase);
        let is_whole = has_phase(Phase::Preparation) && (has_phase(Phase::Machine) || pipeline.unfinished.is_some());
        (is_whole && !log.contains(OUTLINED)).then_some(pipeline)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LOG: &str = "\
*** IR Dump At Start ***\n; ModuleID = 'x'\nloop\n\
*** IR Dump After LICMPass on loop %a in function f ***\n; ModuleID = 'x'\nhoisted\n\
*** IR Pass LoopDeletionPass invalidated ***\n\
*** IR Dump After SROAPass on f omitted because no change ***\n\
*** IR Dump After GVNPass on f ***\n; ModuleID = 'x'\nflat\n\
*** IR Dump Before Expand (expand-ir-insts) *** (function: f)\n; ModuleID = 'x'\nflat\n\
*** Final LLVM Code input to ISel ***\n (function: f)\n; ModuleID = 'x'\nprepared\n\
# *** IR Dump Before Select (arm-isel) ***:\n# Machine code for function f: \n# End machine code\n\
*** IR Dump After Select (arm-isel) on f ***\n# Machine code for function f: \nhigh\n# End machine code\n\
*** IR Dump After Merge (machine-cse) on f omitted because no change ***\n\
BISECT: running pass (7) machine-sink on function (f)\n\
*** IR Dump After Sink (machine-sink) on f ***\n# Machine code for function f: \nlow\n# End machine code\n";

    #[test]
    fn work_that_is_not_printed_is_put_on_no_named_pass() {
        let pipeline = Pipeline::read_brief(LOG).unwrap();
        let runs = pipeline.runs.iter().map(|run| (&*run.pass.name, run.phase, run.number, run.has_changed_code()));
        let expected = [
            ("LICMPass", Phase::Optimiser, None, true),
            ("SROAPass", Phase::Optimiser, None, false),
            (Pass::UNNAMED, Phase::Optimiser, None, true),
            (Pass::UNNAMED, Phase::Preparation, None, true),
            ("Select", Phase::Machine, None, true),
            ("Merge", Phase::Machine, None, false),
            ("Sink", Phase::Machine, Some(7), true),
        ];
        assert_eq!(Vec::from_iter(runs), expected);
        assert!(pipeline.unfinished.is_none());
    }

    #[test]
    fn a_log_that_ends_early_serves_only_if_it_ends_in_instruction_selection() {
        let up_to = |text| Pipeline::read_brief(&LOG[..LOG.find(text).unwrap()]);
        assert_eq!(up_to("*** IR Dump After Select").unwrap().unfinished.unwrap().0.name, "Select");
        assert!(up_to(LAST_MODULE).is_none());
    }
}
