//! Reads what LLVM prints before and after each pass into a [`Pipeline`].
//!
//! The dump before a pass is needed too. Some passes print nothing after them: one that has deleted its loop, one that
//! works on regions, and one that is not registered. Their work shows only as a difference between two dumps.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{
    brief::LAST_MODULE,
    pass_names::Pass,
    pipeline::{PassRun, Phase, Pipeline, Snapshot},
};
use crate::support::hash::hash_of;

patterns! {
    // The line above a dump. After the pass's name, the optimiser prints what the pass ran on. The back end prints the
    // pass's option, and also the function if the dump is of the whole module.
    HEADER = r"^(?:[#;] )?\*\*\* IR (?:Dump|Deleted) (After|Before) (.*?)(?:( on .*)| \(([A-Za-z0-9-]*)\))? \*\*\*(?::| \(.*\))?$";
    OPTIONAL_PASS = r"^BISECT: running pass \(([0-9]+)\) (.*?) on ";
    // What may differ between two dumps of the same code. The scratch file's name and addresses in the compiler change
    // with each run. The numbers of metadata and attributes change with the other functions' code. Attributes hold the
    // features that a flag may switch, and metadata holds the compiler's version.
    UNSTEADY = "(?:ModuleID|source_filename|attributes #[0-9]+) = .*|![0-9]+ = .*version.*|0x[0-9a-f]{9,}|[!#][0-9]+";
}

const MODULE_START: &str = "; ModuleID";
pub(super) const MACHINE_START: &str = "# Machine code for function ";
const MACHINE_END: &str = "# End machine code";

/// The number and the name of a pass that can be left out, if `line` announces one.
pub(super) fn optional_pass(line: &str) -> Option<(u32, &str)> {
    let (_, [number, name]) = OPTIONAL_PASS.captures(line)?.extract();
    Some((number.parse().ok()?, name))
}

/// Cuts `log` before each header and each announcement, into that line and the text below it.
pub(super) fn sections(log: &str) -> Vec<(&str, &str)> {
    let mut starts = Vec::new();
    let mut offset = 0;
    for line in log.split_inclusive('\n') {
        let is_header =
            line.trim_start_matches(['#', ';', ' ']).starts_with("*** IR ") || line.starts_with(LAST_MODULE);
        if is_header || line.starts_with("BISECT: ") {
            starts.push(offset);
        }
        offset += line.len();
    }
    let ends = starts.iter().copied().skip(1).chain([log.len()]);
    let sections = starts.iter().zip(ends).map(|(&start, end)| &log[start..end]);
    sections.map(|section| section.split_once('\n').unwrap_or((section, ""))).collect()
}

/// If `line` heads the dump `text`: whether that comes after its pass, and the pass with its phase.
pub(super) fn header(line: &str, text: &str) -> Option<(bool, Pass, Phase)> {
    let header = HEADER.captures(line)?;
    let (option, phase) = match header.get(4) {
        Some(option) if text.trim_start().starts_with(MACHINE_START) => (option.as_str(), Phase::Machine),
        Some(option) => (option.as_str(), Phase::Preparation),
        None => ("", Phase::Optimiser),
    };
    Some((&header[1] == "After", Pass::with_option(&header[2], option), phase))
}

#[derive(Default)]
pub(super) struct DumpReader<'a> {
    pub pipeline: Pipeline,
    /// The latest machine code of each function. The module is under the empty name.
    latest: FxHashMap<&'a str, Arc<Snapshot>>,
    /// The passes that were announced since the last dump, with their numbers.
    announced: Vec<(u32, Pass)>,
    /// A pass that has ended without showing its code.
    silent: Option<(Pass, Phase, Option<u32>)>,
}

impl<'a> DumpReader<'a> {
    /// Takes in the code of a dump. Returns what it replaces and the code itself, if the dump has any.
    fn advance(&mut self, text: &'a str) -> Option<(Option<Arc<Snapshot>>, Arc<Snapshot>)> {
        let (owner, code) = match text.trim_start().strip_prefix(MACHINE_START) {
            Some(code) => (code.split_once(':')?.0, code.split(MACHINE_END).next()?),
            None => ("", text[text.find(MODULE_START)?..].trim_end()),
        };
        let before = self.latest.get(owner).cloned();
        let after = before.clone().filter(|before| before.text == code).unwrap_or_else(|| {
            Arc::new(Snapshot { text: code.to_owned(), digest: hash_of(&UNSTEADY.replace_all(code, "")) })
        });
        self.latest.insert(owner, after.clone());
        Some((before, after))
    }

    /// Notes the number of a pass, if `line` announces one.
    pub fn announce(&mut self, line: &str) {
        self.announced.extend(optional_pass(line).map(|(number, name)| (number, Pass::named(name))));
    }

    pub fn before(&mut self, phase: Phase, text: &'a str) {
        let Some((before, after)) = self.advance(text) else { return };
        let silent = self.silent.take();
        match before {
            None if phase != Phase::Machine => self.pipeline.first_module = Some(after),
            Some(before) if before.digest != after.digest => {
                let earlier = self.pipeline.runs.last().map_or(phase, |run| run.phase);
                let phase = if phase == Phase::Machine { phase } else { earlier.min(phase) };
                let (pass, phase, number) = silent.unwrap_or((Pass::named(Pass::UNNAMED), phase, None));
                self.pipeline.runs.push(PassRun { pass, phase, number, before, after });
            }
            _ => {}
        }
    }

    /// Takes in a pass that has left the code of `owner` as it was.
    pub fn unchanged(&mut self, pass: Pass, phase: Phase, owner: &str) {
        self.announced.clear();
        if let Some(code) = self.latest.get(owner) {
            self.pipeline.runs.push(PassRun { pass, phase, number: None, before: code.clone(), after: code.clone() });
        }
    }

    pub fn after(&mut self, pass: Pass, phase: Phase, text: &'a str) {
        let number = self.announced.iter().rfind(|(_, announced)| announced.is(&pass)).map(|(number, _)| *number);
        self.announced.clear();
        match self.advance(text) {
            Some((before, after)) => {
                let (pass, phase, number) = self.silent.take().unwrap_or((pass, phase, number));
                self.pipeline.runs.push(PassRun { pass, phase, number, before: before.unwrap_or_default(), after });
            }
            None => self.silent = Some((pass, phase, number)),
        }
    }
}

impl Pipeline {
    pub(super) fn read(log: &str) -> Self {
        let mut reader = DumpReader::default();
        let sections = sections(log);
        let mut has_machine_code = false;
        for (position, &(line, text)) in sections.iter().enumerate() {
            reader.announce(line);
            let Some((is_after, pass, phase)) = header(line, text) else { continue };
            let is_machine = phase == Phase::Machine;
            // A late pass over the whole module prints IR that instruction selection has used up.
            has_machine_code |= is_machine;
            let is_stale = has_machine_code && !is_machine && text.contains(MODULE_START) && line.ends_with("***");
            if is_after {
                reader.pipeline.unfinished = None;
                if !is_stale {
                    reader.after(pass, phase, text);
                }
            } else {
                reader.pipeline.unfinished = Some((pass, phase));
                // The words of a compiler that dies follow its last dump.
                let is_last = position + 1 == sections.len();
                if !is_stale && !is_last {
                    reader.before(phase, text);
                }
            }
        }
        reader.pipeline
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_work_of_a_pass_that_prints_no_code_is_still_its_own() {
        let log = "\
; *** IR Dump Before LoopDeletionPass on loop %a in function f ***\n; ModuleID = 'x'\nloop\n\
; *** IR Dump After LoopDeletionPass on loop %a in function f (invalidated) ***\n\
; *** IR Dump Before SROAPass on f ***\n; ModuleID = 'x'\nflat\n\
; *** IR Dump After SROAPass on f ***\n; ModuleID = 'x'\nsplit\n\
# *** IR Dump Before Sink (machine-sink) ***:\n# Machine code for function f: \nhigh\n# End machine code\n\
BISECT: running pass (7) machine-sink on function (f)\n\
# *** IR Dump After Sink (machine-sink) ***:\n# Machine code for function f: \nlow\n# End machine code\n\
# *** IR Dump Before Print (print) ***:\n# Machine code for function f: \nblocks\n# End machine code\n\
# *** IR Dump After Print (print) ***:\n# Machine code for function f: \nblocks\n# End machine code\n\
# *** IR Dump Before Dies (dies) ***:\n# Machine code for function f: \nblocks\n# End machine code\nStack dump:";
        let pipeline = Pipeline::read(log);
        let changes = pipeline.runs.iter().filter(|run| run.has_changed_code());
        let changes: Vec<_> = changes.map(|run| (run.pass.name.as_str(), run.phase, run.number)).collect();
        let expected = [
            ("LoopDeletionPass", Phase::Optimiser, None),
            ("SROAPass", Phase::Optimiser, None),
            ("Sink", Phase::Machine, Some(7)),
            (Pass::UNNAMED, Phase::Machine, None),
        ];
        assert_eq!(changes, expected);
        assert!(pipeline.module_after(Phase::Optimiser).is_some_and(|module| module.ends_with("split")));
        assert_eq!(pipeline.unfinished.map(|(pass, _)| pass.name).as_deref(), Some("Dies"));
    }
}
