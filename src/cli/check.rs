use std::{path::PathBuf, time::Duration};

use anyhow::Result;
use clap::Args;
use lanefuzz::{
    check::{CheckResult, Checked, Fault, Request, check},
    contract::Clobbers,
    finding::{Checksum, Report},
    target::Target,
    toolchain::process::CpuSeconds,
};
use serde_json::{Value, json};

use super::{
    Exit,
    options::{JsonOption, ToolchainOption, find_if_named, parse_target},
    output::{finding_json, log, print_json, tell},
};

/// Judge your own C, LLVM IR or MIR by its entry `uint32_t run(void)` if it has one, or assembly by its contract
#[derive(Args)]
pub struct Check {
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    toolchain: ToolchainOption,

    /// Use this target's default flags
    #[arg(long, value_parser = parse_target)]
    target: Option<&'static dyn Target>,

    /// Judge this function
    #[arg(long, value_name = "NAME")]
    function: Option<String>,

    /// The value that the entry must return. Other builds then serve only to blame a transform
    #[arg(long, value_name = "0x…")]
    expect: Option<Checksum>,

    /// Assembly: the only registers that a routine may change, such as r0,r14 or r0-r5, or `none` [default: what the ABI allows]
    #[arg(long, value_name = "REGISTERS")]
    clobbers: Option<Clobbers>,

    /// For a GPU: the lane that must return it [default: 0]
    #[arg(long, value_name = "L", requires = "expect")]
    lane: Option<usize>,

    /// Flip only this transform
    #[arg(long, value_name = "NAME")]
    transform: Option<String>,

    /// SVE: only this vector length
    #[arg(long, value_name = "N")]
    vector_bits: Option<u32>,

    /// Build the files after the first with this toolchain, and link them with it
    #[arg(long, value_name = "T")]
    other_side: Option<PathBuf>,

    /// Wait at least this long for the compiler before it counts as a hang
    #[arg(long, value_name = "TIME", default_value = "15s", value_parser = humantime::parse_duration)]
    compile_timeout: Duration,

    /// Also store each finding of a compiler, with a copy of its file, in this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    #[command(flatten)]
    output: JsonOption,

    /// Flags for clang (C and assembly) or llc (IR and MIR), which say the target
    #[arg(last = true)]
    flags: Vec<String>,
}

/// With the keys that every finding has.
fn fault_json(fault: &Fault) -> Value {
    let mut object = json!(fault);
    ["transform", "off_flags", "command"].into_iter().for_each(|key| object[key] = Value::Null);
    object["found_after_cpu_seconds"] = json!(CpuSeconds::so_far().total());
    object
}

impl Check {
    pub fn execute(self) -> Result<Exit> {
        let Self {
            mut files,
            other_side,
            toolchain,
            target,
            function,
            expect,
            lane,
            clobbers,
            transform,
            vector_bits,
            compile_timeout,
            out,
            output: JsonOption { json },
            flags,
        } = self;
        let other_side = find_if_named(other_side.as_deref())?.map(|other| (other, files.split_off(1)));
        let (toolchain, request) = (
            toolchain.find()?,
            Request {
                flags,
                target,
                function,
                expect,
                lane,
                clobbers: clobbers.unwrap_or_default(),
                transform,
                vector_bits,
                other_side,
                patience: compile_timeout,
            },
        );
        let store = out.as_deref().map(lanefuzz::finding::Store::open).transpose()?;
        let (mut cases, mut fired, mut findings, mut not_judged, mut failed) = (0, 0, Vec::new(), Vec::new(), false);
        for path in &files {
            // One bad file does not hide what is wrong with the others.
            let Ok(all) = check(path, &toolchain, &request).map_err(|error| log(format_args!("error: {error}"))) else {
                failed = true;
                continue;
            };
            for Checked { function, fired: changed, result } in all {
                (cases, fired) = (cases + 1, fired + u64::from(changed));
                let place = if function.is_empty() {
                    path.display().to_string()
                } else {
                    format!("{}: {function}", path.display())
                };
                match result {
                    CheckResult::Passed(how) => tell(json, format_args!("passed        {place}: {how}")),
                    CheckResult::NotJudged(reason) => {
                        tell(json, format_args!("not judged    {place}: {reason}"));
                        not_judged
                            .push(json!({ "source": path.to_string_lossy(), "function": function, "reason": reason }));
                    }
                    CheckResult::Faulty(faults, note) => {
                        faults.iter().for_each(|fault| tell(json, fault));
                        note.iter().for_each(|note| tell(json, format_args!("note          {place}: {note}")));
                        findings.extend(faults.iter().map(fault_json));
                    }
                    CheckResult::Found(finding) => {
                        store.iter().try_for_each(|store| store.add(&finding).map(drop))?;
                        tell(json, Report { finding: &finding, source: path });
                        findings.push(finding_json(&finding, path));
                    }
                }
            }
        }
        if json && cases > 0 {
            print_json(
                json!({ "cases": cases, "fired": fired, "unsupported": not_judged.len() }),
                json!({ "findings": findings, "not_judged": not_judged }),
            );
        }
        Ok(if failed { Exit::Error } else { Exit::of(!findings.is_empty(), !not_judged.is_empty()) })
    }
}
