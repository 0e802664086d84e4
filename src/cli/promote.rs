use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use serde_json::json;

use super::{
    Exit,
    bisect::show_bisection,
    options::JsonOption,
    output::{print_json, print_rows, tell},
    stored::{ToolchainsOption, open_finding},
};
use crate::{
    finding::{
        OTHER_CASES, Store,
        corpus::{Observation, entry_of, other_cases},
        is_folder_name,
    },
    report::bisect::bisect,
    support::shell::shell_word,
};

/// Copy a finding into a corpus for `replay`, with the releases that fail and the pass at fault
#[derive(Args)]
pub struct Promote {
    /// The finding's folder, or a file in it
    #[arg(value_name = "FINDING")]
    path: PathBuf,

    /// The corpus folder to add the entry to
    #[arg(long, value_name = "DIR", default_value = "corpus")]
    corpus: PathBuf,

    /// The id of the new entry [default: the finding's id]
    #[arg(long, value_name = "ID")]
    name: Option<String>,

    /// The address of the bug report
    #[arg(long)]
    url: Option<String>,

    /// One sentence that says what the bug is
    #[arg(long, value_name = "TEXT")]
    summary: Option<String>,

    #[command(flatten)]
    toolchains: ToolchainsOption,
    #[command(flatten)]
    output: JsonOption,
}

impl Promote {
    pub fn execute(self) -> Result<Exit> {
        let json = self.output.json;
        let (finding, origin) = open_finding(&self.path)?;
        let mut entry = entry_of(&finding);
        entry.id = self.name.unwrap_or(entry.id);
        entry.url = self.url.or(entry.url);
        entry.summary = self.summary.or(entry.summary);
        ensure!(
            is_folder_name(&entry.id),
            "`{}` cannot name an entry; give --name letters, digits and dashes",
            entry.id
        );
        let folder = self.corpus.join(&entry.id);
        let place = shell_word(&folder.to_string_lossy());
        let already_there =
            format!("{place} is there already; `lanefuzz bisect` updates its releases, and --name gives another id");
        ensure!(!folder.exists(), already_there);

        let bisection = bisect(&finding, &self.toolchains.find(&finding)?)?;
        tell(json, &entry.id);
        let shown = show_bisection(json, &finding, &bisection);
        let is_judged = bisection
            .tried
            .iter()
            .any(|tried| matches!(tried.observation, Observation::Passes | Observation::Fails(..)));
        if is_judged {
            bisection.record_in(&mut entry);
            ensure!(Store::open(&self.corpus)?.add(&entry)?, already_there);
            for case in other_cases(&origin)?.0 {
                Store::open(&folder.join(OTHER_CASES))?.add(&entry_of(&case.finding))?;
            }
            print_rows(json, [("next", format!("lanefuzz replay {place}"))]);
        } else {
            tell(json, "not promoted: no toolchain could judge it");
        }
        let path = is_judged.then(|| folder.to_string_lossy());
        if json {
            print_json(json!({ "id": entry.id, "entry": path, "releases": entry.releases }), shown);
        }
        Ok(Exit::of(false, !is_judged))
    }
}
