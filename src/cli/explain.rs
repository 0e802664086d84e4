use anyhow::Result;
use clap::Args;
use lanefuzz::finding::next_command;
use serde_json::json;

use super::{
    Exit,
    options::JsonOption,
    output::{print, print_json, tell},
    stored::{ChosenFinding, Explained, print_rows},
};

/// Show a finding's input, its wrong lanes, the instruction at fault, and how its code differs from right code
#[derive(Args)]
pub struct Explain {
    #[command(flatten)]
    subject: ChosenFinding,
    #[command(flatten)]
    output: JsonOption,
}

impl Explain {
    pub fn execute(self) -> Result<Exit> {
        let json = self.output.json;
        let Explained { finding, folder, explanation, .. } = match self.subject.explain()? {
            Ok(explained) => explained,
            Err((reason, exit)) => {
                tell(json, &reason);
                json.then(|| print_json(json!({}), json!({ "reason": reason })));
                return Ok(exit);
            }
        };
        if json {
            print_json(&explanation, json!({ "id": finding.id, "culprit": explanation.culprit() }));
        } else {
            print(format_args!("{}   {}, {}", finding.id, explanation.kind, explanation.bad.name));
            print_rows(false, explanation.rows());
            if !explanation.bad.texts.is_empty() {
                print(format_args!("\n{}", explanation.unified_diff()));
            }
            print_rows(false, [("next", next_command(&finding, &folder))]);
        }
        Ok(Exit::of(finding.status.needs_attention(), false))
    }
}
