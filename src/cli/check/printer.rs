//! What `check` prints and stores for one file.

use std::path::{Path, PathBuf};

use crate::{
    check::{CheckResult, Checked, FileResult, RoutineFault},
    cli::output::{log, print_rows, tell},
    finding::{Finding, NextStep, Store, StoreError, TerminalReport},
};

pub struct FilePrinter {
    pub json: bool,
    /// The folder that `--out` names.
    pub store: Option<Store>,
    /// The first failure to store a finding. It does not stop the other files from being judged.
    pub store_error: Option<StoreError>,
}

/// A C++ function's name as it is in the source. Any other name stays as it is.
fn demangled(name: &str) -> String {
    let symbol = cpp_demangle::Symbol::new(name).ok().filter(|_| name.starts_with("_Z"));
    symbol.and_then(|symbol| symbol.demangle().ok()).unwrap_or_else(|| name.to_owned())
}

/// Writes the files that show a fault in hand-written assembly, and returns their folder.
fn store_fault(fault: &RoutineFault, store: &Store) -> Result<PathBuf, StoreError> {
    let path = store.folder().join(&fault.id);
    let folder = Store::open(&path)?;
    for (name, text) in fault.files() {
        folder.rewrite(name, |_| (text, ()))?;
    }
    Ok(path)
}

impl FilePrinter {
    pub fn print_and_store(&mut self, path: &Path, result: &FileResult) {
        match result {
            Ok(functions) => functions.iter().for_each(|checked| self.function(path, checked)),
            Err(error) if error.is_interruption() => {}
            Err(error) => log(format_args!("error: {error}")),
        }
    }

    fn function(&mut self, path: &Path, Checked { function, result, .. }: &Checked) {
        let json = self.json;
        let mut place = path.display().to_string();
        if !function.is_empty() {
            place += &format!(": {}", demangled(function));
        }
        match result {
            CheckResult::Passed(how) => tell(json, format_args!("passed        {place}: {how}")),
            CheckResult::Agreed(judged) => tell(json, format_args!("passed        {place}: {judged}")),
            CheckResult::NotJudged(reason) => tell(json, format_args!("not judged    {place}: {reason}")),
            CheckResult::Faulty(faults, note) => {
                faults.iter().for_each(|fault| self.fault(fault));
                if let Some(note) = note {
                    tell(json, format_args!("note          {place}: {note}"));
                }
            }
            CheckResult::Found(findings) => findings.iter().for_each(|finding| self.finding(path, finding)),
        }
    }

    fn fault(&mut self, fault: &RoutineFault) {
        tell(self.json, fault);
        let Some(store) = &self.store else { return };
        match store_fault(fault, store) {
            Ok(folder) => print_rows(self.json, [("stored in", folder.display().to_string())]),
            Err(error) => _ = self.store_error.get_or_insert(error),
        }
    }

    fn finding(&mut self, path: &Path, finding: &Finding) {
        let report = TerminalReport { finding, source: finding.file_or(path) };
        tell(self.json, report.to_string().trim_end());
        if let Some(store) = &self.store {
            let folder = store.folder_of(finding);
            match store.add(finding) {
                Ok(is_added) => {
                    let remark = if is_added { "" } else { ", which was there already and is not changed" };
                    let next = NextStep::of(finding).command(&folder);
                    print_rows(self.json, [("stored in", format!("{}{remark}", folder.display())), ("next", next)]);
                }
                Err(error) => _ = self.store_error.get_or_insert(error),
            }
        }
        tell(self.json, "");
    }
}
