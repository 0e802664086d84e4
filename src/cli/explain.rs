use anyhow::Result;
use clap::Args;
use serde_json::json;

use super::{
    Exit,
    options::JsonOption,
    output::{print, print_json, print_rows, tell},
    stored::{ChosenFinding, Explained},
};
use crate::finding::NextStep;

/// Show a finding's input, its wrong lanes, the instruction at fault, and a diff from correct assembly
#[derive(Args)]
pub struct Explain {
    #[command(flatten)]
    finding: ChosenFinding,
    #[command(flatten)]
    output: JsonOption,
}

impl Explain {
    pub fn execute(self) -> Result<Exit> {
        let json = self.output.json;
        let Explained { finding, folder, explanation, .. } = match self.finding.explain()? {
            Ok(explained) => explained,
            Err((reason, exit)) => {
                tell(json, &reason);
                if json {
                    print_json(json!({}), json!({ "reason": reason }));
                }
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
            let next = match NextStep::of(&finding) {
                NextStep::Explain => NextStep::Export,
                step => step,
            };
            print_rows(false, [("next", next.command(&folder))]);
        }
        Ok(Exit::of(finding.status.needs_attention(), false))
    }
}
