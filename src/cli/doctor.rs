use std::sync::Arc;

use anyhow::Result;
use clap::Args;
use itertools::Itertools;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::{
    Exit,
    options::{JsonOption, ToolchainOption, cancellable},
    output::{print_json, tell},
};
use crate::{
    campaign::{Choices, Plan},
    profile::Profile,
    target::{self, Target, traits::CrosscheckMethod},
    toolchain::{self, Toolchain, ToolchainError, Utility, emulator::Emulator},
};

/// List the toolchains and emulators found, what each can do, and how to get what is missing
#[derive(Args)]
pub struct Doctor {
    #[command(flatten)]
    toolchain: ToolchainOption,

    #[command(flatten)]
    output: JsonOption,
}

/// What `doctor` says in place of an emulator, for a target that has none.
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
        let toolchains = self.toolchains()?;
        let plan = |toolchain| Plan::new(Profile::built_in(), toolchain, None, &Choices::default());
        let plans: Vec<_> = toolchains.par_iter().map(plan).collect();
        let mut records = Vec::new();
        let mut is_any_usable = false;
        for (toolchain, plan) in toolchains.iter().zip(plans) {
            let (profiles, notes) = match plan {
                Ok(plan) => {
                    (plan.runnable_profiles.iter().map(|setup| setup.profile.name.clone()).collect_vec(), plan.notes)
                }
                Err(error) if error.is_cancellation() => return Err(error.into()),
                Err(error) => (Vec::new(), vec![error.to_string()]),
            };
            is_any_usable |= !profiles.is_empty();
            records.push(self.show_toolchain(toolchain, &profiles, &notes));
        }

        tell(self.output.json, "emulators, which confirm findings and run `crosscheck`; fuzzing needs none");
        let emulators = target::all().iter().map(|&target| self.show_emulator(target)).collect_vec();
        if self.output.json {
            print_json(json!({ "toolchains": records }), json!({ "emulators": emulators }));
        }
        Ok(if is_any_usable { Exit::Clean } else { Exit::Error })
    }

    /// The toolchain that the user named, or else all on PATH. A broken one is reported and left out.
    fn toolchains(&self) -> Result<Vec<Arc<Toolchain>>> {
        if self.toolchain.toolchain.is_some() {
            return Ok(vec![self.toolchain.find()?]);
        }
        let mut working = Vec::new();
        for (_, found) in toolchain::installed() {
            match found {
                Ok(toolchain) => working.push(cancellable(toolchain)),
                Err(error) => tell(self.output.json, error),
            }
        }
        if working.is_empty() {
            tell(self.output.json, ToolchainError::NoneInstalled);
        }
        Ok(working)
    }

    fn row(&self, label: &str, text: &str) {
        tell(self.output.json, format_args!("  {label:<9} {text}"));
    }

    /// Prints a toolchain with the profiles that it can run, and returns the same as JSON.
    fn show_toolchain(&self, toolchain: &Toolchain, profiles: &[String], notes: &[String]) -> Value {
        let [clang, llc] =
            [&toolchain.clang, &toolchain.llc].map(|tool| tool.as_ref().map(|tool| tool.path.to_string_lossy()));
        tell(self.output.json, toolchain.version());
        self.row("clang", clang.as_deref().unwrap_or("none, so no C (Debian and Ubuntu: the package clang)"));
        self.row(
            "llc",
            llc.as_deref().unwrap_or("none, so clang's back end compiles IR (Debian and Ubuntu: the package llvm)"),
        );
        self.row("profiles", &if profiles.is_empty() { "none".to_owned() } else { profiles.join(" ") });
        for note in notes {
            self.row("note", note);
        }
        json!({ "version": toolchain.version(), "clang": clang, "llc": llc, "profiles": profiles, "notes": notes })
    }

    /// Prints a target's emulator or how to get one, and returns the same as JSON.
    fn show_emulator(&self, target: &'static dyn Target) -> Value {
        let found = Emulator::find(target).map(|emulator| emulator.name()).map_err(|missing| missing.to_string());
        match (target.crosscheck_method(), &found) {
            (CrosscheckMethod::Emulator, Ok(text) | Err(text)) => self.row(target.name(), text),
            (CrosscheckMethod::HostCopy(_), _) => self.row(target.name(), &how_host_copies_run()),
        }
        json!({ "target": target.name(), "emulator": found.as_ref().ok(), "missing": found.as_ref().err() })
    }
}
