use std::{fs, os::unix::fs::PermissionsExt, path::PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use serde_json::json;

use super::{
    Exit,
    options::JsonOption,
    output::{print_json, print_rows, tell},
    stored::{ChosenFinding, Explained},
};
use crate::{
    finding::NextStep,
    report::export::{Confirmation, Draft, ExportError, script, try_script},
    support::files,
};

/// Write a draft bug report, a lit test and a script that confirms a finding. Nothing is filed
#[derive(Args)]
pub struct Export {
    #[command(flatten)]
    finding: ChosenFinding,

    /// Write the files into this folder [default: `export` in the finding's folder]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    #[command(flatten)]
    output: JsonOption,
}

fn write(path: PathBuf, text: &str) -> Result<PathBuf> {
    let written = files::replace(&path, text);
    written.with_context(|| format!("cannot write {}", path.display())).map(|()| path)
}

/// Separates the two ways in which an export fails. The inner error says why this finding cannot have that export,
/// which is not an error of the command.
fn possible<T>(export: Result<T, ExportError>) -> Result<Result<T, String>> {
    match export {
        Err(ExportError::Impossible(reason)) => Ok(Err(reason)),
        other => Ok(Ok(other?)),
    }
}

fn nothing_exported(json: bool, reason: &str) -> Exit {
    tell(json, format_args!("nothing exported: {reason}"));
    if json {
        print_json(json!({}), json!({ "reason": reason }));
    }
    Exit::NotJudged
}

impl Export {
    pub fn execute(self) -> Result<Exit> {
        let json = self.output.json;
        let Explained { finding, folder, explanation, others } = match self.finding.explain()? {
            Ok(explained) => explained,
            Err((reason, _)) => return Ok(nothing_exported(json, &reason)),
        };
        let draft = match possible(Draft::of(&finding, &explanation, &others))? {
            Ok(draft) => draft,
            Err(reason) => return Ok(nothing_exported(json, &reason)),
        };
        let out = self.out.clone().unwrap_or_else(|| folder.join("export"));
        // A folder that the user names may be a link. One inside a finding may come from a stranger, and must not be.
        let made = if self.out.is_some() { fs::create_dir_all(&out) } else { files::make_folder(&out) };
        made.with_context(|| format!("cannot write in {}", out.display()))?;
        let (name, text) = draft.source();
        let source = write(out.join(name), text)?;
        let mut rows = vec![("reproducer", source.display().to_string()), ("", draft.form())];
        let reproducer = json!({ "path": source.to_string_lossy(), "form": draft.form() });
        let mut attachments = Vec::new();

        let test = match possible(draft.lit_test())? {
            Ok(test) => {
                let path = write(out.join(&test.name), &test.text)?;
                let passes = match &test.passes[..] {
                    [] => "no build at hand is right, so none is seen to pass".to_owned(),
                    names => format!("passes when built {}", names.join(", and ")),
                };
                rows.extend([("lit test", path.display().to_string()), ("", passes)]);
                for name in &test.wrongly_fails {
                    rows.push((
                        "warning",
                        format!("the test also fails when built {name}, which does not have the bug"),
                    ));
                }
                let name = test.name.replace("test", "precommit");
                attachments.push((test.name, "a lit test that fails with this compiler".to_owned()));
                let precommit = test.precommit.map(|text| write(out.join(&name), &text)).transpose()?;
                if let Some(path) = &precommit {
                    rows.push(("precommit", path.display().to_string()));
                    let purpose = "the same test with baseline checks, to commit before the fix";
                    attachments.push((name, purpose.to_owned()));
                }
                json!({
                    "path": path.to_string_lossy(),
                    "precommit": precommit.as_ref().map(|path| path.to_string_lossy()),
                    "passes": test.passes,
                    "wrongly_fails": test.wrongly_fails,
                })
            }
            Err(reason) => {
                rows.push(("no lit test", reason.clone()));
                json!({ "path": null, "reason": reason })
            }
        };
        let script = match possible(script(&finding, &explanation))? {
            Ok(text) => {
                let path = write(out.join("confirm.sh"), &text)?;
                // A failure is harmless: on a file system without an executable bit, `sh confirm.sh` still works.
                _ = fs::set_permissions(&path, fs::Permissions::from_mode(0o755));
                let Confirmation { is_confirmed, message } =
                    try_script(&finding, &path, &explanation.bad.tester.toolchain.cancel)?;
                rows.extend([("script", path.display().to_string()), ("", message.clone())]);
                let purpose = "runs the case as it was found, with LLVM's own programs and QEMU";
                attachments.extend(is_confirmed.then(|| ("confirm.sh".to_owned(), purpose.to_owned())));
                json!({ "path": path.to_string_lossy(), "confirms": is_confirmed, "message": message })
            }
            Err(reason) => {
                rows.push(("no script", reason.clone()));
                json!({ "path": null, "reason": reason })
            }
        };
        let report = write(out.join("report.md"), &draft.report(&attachments))?;
        rows.push(("report", report.display().to_string()));
        if finding.releases.is_empty() {
            let next = match NextStep::of(&finding) {
                NextStep::Reduce => NextStep::Reduce,
                _ => NextStep::Bisect,
            };
            rows.push(("next", next.command(&folder) + ", and export again"));
        }
        tell(json, &finding.id);
        print_rows(json, rows);
        if json {
            let report = json!({ "path": report.to_string_lossy() });
            let files = json!({ "report": report, "reproducer": reproducer, "lit_test": test, "script": script });
            print_json(json!({ "id": finding.id }), files);
        }
        Ok(Exit::Clean)
    }
}
