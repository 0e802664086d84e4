use anyhow::Result;
use clap::Args;
use itertools::Itertools;
use lanefuzz::{
    campaign::{Choices, Plan},
    profile::Profile,
    target::{self, traits::CrosscheckMethod},
    toolchain::{self, ToolchainError, Utility, emulator::Emulator},
};
use rayon::prelude::*;
use serde_json::json;

use super::{
    Exit,
    options::{JsonOption, ToolchainOption, cancellable},
    output::{print_json, tell},
};

/// List the toolchains and emulators found, what each can do, and how to get what is missing
#[derive(Args)]
pub struct Doctor {
    #[command(flatten)]
    toolchain: ToolchainOption,

    #[command(flatten)]
    output: JsonOption,
}

fn how_host_copies_run() -> String {
    let lli = match Utility::INTERPRETER.newest() {
        Some(path) => path.display().to_string(),
        None => {
            let Utility { name, package } = Utility::INTERPRETER;
            format!("{name}, which is not on PATH (Debian and Ubuntu: the package {package})")
        }
    };
    format!(
        "none is packaged, and no GPU is used. lanefuzz runs the assembly in its own evaluator, and no second one\n{:12}\
         confirms a finding. `crosscheck` runs a host copy of each kernel with {lli}",
        ""
    )
}

impl Doctor {
    pub fn execute(self) -> Result<Exit> {
        let say = |text: String| tell(self.output.json, text);
        let mut toolchains = Vec::new();
        if self.toolchain.toolchain.is_some() {
            toolchains.push(self.toolchain.find()?);
        } else {
            let installed = toolchain::installed()
                .into_iter()
                .filter_map(|(_, found)| found.map_err(|error| say(error.to_string())).ok());
            toolchains.extend(installed.map(cancellable));
        }
        if toolchains.is_empty() {
            say(ToolchainError::NoneInstalled.to_string());
        }

        let (mut records, mut is_usable) = (Vec::new(), false);
        let plan = |toolchain| Plan::new(Profile::built_in(), toolchain, None, &Choices::default());
        let plans: Vec<_> = toolchains.par_iter().map(plan).collect();
        for (toolchain, plan) in toolchains.iter().zip(plans) {
            say(toolchain.version().to_owned());
            let paths =
                [&toolchain.clang, &toolchain.llc].map(|tool| tool.as_ref().map(|tool| tool.path.to_string_lossy()));
            say(format!(
                "  clang     {}",
                paths[0].as_deref().unwrap_or("none, so no C (Debian and Ubuntu: the package clang)")
            ));
            say(format!(
                "  llc       {}",
                paths[1]
                    .as_deref()
                    .unwrap_or("none, so clang's back end compiles IR (Debian and Ubuntu: the package llvm)")
            ));
            let (profiles, notes) = match plan {
                Ok(plan) => (plan.setups.iter().map(|setup| setup.profile.name.clone()).collect_vec(), plan.notes),
                Err(error) if error.is_cancellation() => return Err(error.into()),
                Err(error) => (Vec::new(), vec![error.to_string()]),
            };
            is_usable |= !profiles.is_empty();
            say(format!("  profiles  {}", if profiles.is_empty() { "none".to_owned() } else { profiles.join(" ") }));
            notes.iter().for_each(|note| say(format!("  note      {note}")));
            records.push(json!({ "version": toolchain.version(), "clang": paths[0], "llc": paths[1], "profiles": profiles, "notes": notes }));
        }

        say("emulators, which confirm findings and run `crosscheck`; fuzzing needs none".to_owned());
        let emulators = target::all().iter().map(|&target| {
            let found = Emulator::find(target).map(|emulator| emulator.name()).map_err(|missing| missing.to_string());
            let text = found.as_ref().unwrap_or_else(|missing| missing);
            let text = match target.crosscheck_method() {
                CrosscheckMethod::Emulator => text.clone(),
                CrosscheckMethod::HostCopy(_) => how_host_copies_run(),
            };
            say(format!("  {:<9} {text}", target.name()));
            json!({ "target": target.name(), "emulator": found.as_ref().ok(), "missing": found.as_ref().err() })
        });
        let emulators = emulators.collect_vec();
        if self.output.json {
            print_json(json!({ "toolchains": records }), json!({ "emulators": emulators }));
        }
        Ok(if is_usable { Exit::Clean } else { Exit::Error })
    }
}
