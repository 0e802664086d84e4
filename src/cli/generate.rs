use std::{fs, num::NonZero, path::PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use itertools::Itertools;
use serde_json::json;

use super::{
    Exit,
    options::{CaseOptions, JsonOption, parse_shard},
    output::{counted, print, print_json},
};
use crate::{
    campaign::{self, BatchResult, Shard},
    finding::Checksum,
    program::emit::{self, Standalone},
    support::shell::shell_words,
    toolchain::Driver,
};

/// Write the cases that `run --no-steering` would test as standalone source files. This needs no compiler
#[derive(Args)]
pub struct Gen {
    #[command(flatten)]
    generated: CaseOptions,

    /// Ignored, since the cases do not depend on it. It is accepted so that you can reuse the options of `run`
    #[arg(long = "toolchain", value_name = "T")]
    _toolchain: Option<PathBuf>,

    /// How many cases to write, counted over all shards
    #[arg(long, value_name = "N", default_value = "100")]
    cases: NonZero<u64>,

    /// Split the cases into N shards and write only shard I, counting from 0
    #[arg(long, value_name = "I/N", value_parser = parse_shard)]
    shard: Option<Shard>,

    /// Write the sources into this folder
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    #[command(flatten)]
    output: JsonOption,
}

impl Gen {
    pub fn execute(self) -> Result<Exit> {
        let choices = self.generated.choices(&[]);
        let seed = self.generated.seed();
        let profiles = choices.narrow(self.generated.profiles()?)?;
        let unwritable = || format!("cannot write in {}", self.out.display());
        fs::create_dir_all(&self.out).with_context(unwritable)?;
        let mut written = 0_usize;
        let mut records = Vec::new();
        for batch in campaign::batches(
            &profiles.iter().collect_vec(),
            seed,
            Some(self.cases.get()),
            self.shard.unwrap_or_default(),
        ) {
            let profile = &profiles[batch.profile];
            let mut cpus = [&profile.cpus[batch.cpu(profile)]].into_iter().chain(&profile.cpus);
            let (cpu, spelling) = cpus
                .find_map(|cpu| Some((cpu, choices.spelling(profile, cpu.features.clone())?)))
                .context("no CPU of the profile has that vector length")?;
            let flags = cpu.flags(Driver::reading(profile.language)).with(batch.level(profile).map(str::to_owned));
            let generated =
                BatchResult::default().generate(batch.candidates(), batch.size, (&spelling, profile.programs), None);
            for (number, case) in (batch.first..).zip(generated.iter().map(|generated| &generated.case)) {
                let trial = &case.trials[0];
                let source = Standalone::of(&spelling, &case.program, &[], trial, 0);
                let vector_bits = trial.input.vector_bits;
                let header = [
                    format!("lanefuzz gen {} --seed {seed}, case {number}", profile.name),
                    format!("{} {}", flags.driver, shell_words(&flags.flags)),
                    match source.lane {
                        Some(lane) => format!(
                            "run() must leave {} in word {lane}, with {} lanes",
                            Checksum(source.checksum),
                            source.lanes.len()
                        ),
                        None => {
                            format!("run() must return {} with {vector_bits}-bit vectors", Checksum(source.checksum))
                        }
                    },
                ];
                let path = self.out.join(format!("{}-{number:06}.{}", profile.name, profile.language.extension()));
                fs::write(&path, emit::comment(profile.language, &header) + &source.text).with_context(unwritable)?;
                written += 1;
                if self.output.json {
                    let mut record = json!({
                        "source": path.to_string_lossy(),
                        "driver": flags.driver,
                        "flags": flags.flags,
                        "expected": Checksum(source.checksum),
                        "vector_bits": vector_bits,
                    });
                    if source.lane.is_some() {
                        record["lane"] = json!(source.lane);
                        record["lanes"] = source.lanes.iter().map(|&word| json!(Checksum(word))).collect();
                    }
                    records.push(record);
                }
            }
        }
        if self.output.json {
            print_json(json!({ "seed": seed, "cases": written }), json!({ "sources": records }));
        } else {
            print(format_args!("wrote {} to {}", counted(written, "source"), self.out.display()));
        }
        Ok(Exit::Clean)
    }
}
