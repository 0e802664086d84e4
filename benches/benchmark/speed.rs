//! Times each command on an input, and on one of ten times its size.

use std::{
    fs,
    path::Path,
    process::Stdio,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use itertools::Itertools;
use lanefuzz::{
    campaign::{Batch, BatchResult, Choices},
    profile::Profile,
    program::emit::SourceModule,
    target,
};
use wait4::Wait4;

use crate::{
    Options, lanefuzz,
    settings::{Settings, TimedCheck},
};

/// These are timed on one target each. `{n}` is the size.
const SIZED: [(usize, &str); 4] = [
    (1000, "gen mve --seed 1 --cases {n} --out sources-{n}"),
    (2000, "run sve-intrinsic-chains --seed 1 --cases {n} --out findings-{n}"),
    (300, "crosscheck mve-ir --seed 1 --cases {n}"),
    (100_000, "eval long-{n}.s --target mve"),
];

/// These have no size of their own. `entry` is a corpus entry, and `own.ll` its source.
const FIXED: [&str; 7] = [
    "doctor",
    "replay",
    "triage entry --html report",
    "bisect entry",
    "explain entry",
    "export entry --out exported",
    "reduce own.ll --target mve",
];

/// [`SIZED`], and `check` on each target.
fn sized_commands() -> Result<Vec<(usize, String)>> {
    let mut commands = SIZED.map(|(size, line)| (size, line.to_owned())).to_vec();
    for &target in target::all() {
        for TimedCheck { profile, functions } in Settings::of(target)?.timed_checks {
            let extension = Profile::select(&[(&profile).into()])?[0].language.extension();
            commands.push((functions, format!("check {profile}-{{n}}.{extension} --target {}", target.name())));
        }
    }
    Ok(commands)
}

/// Writes the file that `name` says: so many generated functions of a profile, or so many lines of assembly.
fn write_input(folder: &Path, name: &str, size: usize) -> Result<()> {
    let text = match name.rsplit_once('-').map_or(name, |(start, _)| start) {
        "long" => format!("run:\n{}\tbx lr\n", (0..size).map(|it| format!("\taddw r0, r0, #{}\n", it % 4096)).join("")),
        profile => {
            let profile = Profile::select(&[profile.into()])?.remove(0);
            let spellings = Choices::default().spelling(&profile, profile.cpus[0].features.clone());
            let (candidates, mut text) = (Batch::single(0, 1).candidates(), String::new());
            if let Some(spelling) = &spellings {
                let generated = BatchResult::default().generate(candidates, size, (spelling, profile.programs), None);
                text = SourceModule::of(spelling, &generated.iter().map(|it| &it.case.program).collect_vec())
                    .remove(0)
                    .text;
            }
            text
        }
    };
    Ok(fs::write(folder.join(name), text)?)
}

/// Wall time, CPU time, and the memory of the largest process in MB.
fn time(options: &Options, folder: &Path, line: &str) -> Result<[f64; 3]> {
    let (mut command, start) = (lanefuzz(line), Instant::now());
    command.current_dir(folder).env("LANEFUZZ_TOOLCHAIN", options.release.to_string());
    let usage = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?.wait4()?;
    ensure!(matches!(usage.status.code(), Some(0 | 1 | 3)), "`lanefuzz {line}` failed");
    let [wall, cpu] = [start.elapsed(), usage.rusage.utime + usage.rusage.stime].map(|it: Duration| it.as_secs_f64());
    Ok([wall, cpu, usage.rusage.maxrss as f64 / 1e6])
}

pub fn measure(options: &Options) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (folder, row) = (folder.path(), |[wall, cpu, memory]: [f64; 3]| format!("{wall:>8.2}{cpu:>8.2}{memory:>6.0}"));
    println!("Speed on LLVM {}: seconds of wall and CPU time, and MB, at n and at ten times n", options.release);
    for (size, line) in sized_commands()? {
        let mut rows = String::new();
        for size in [size, 10 * size] {
            let line = line.replace("{n}", &size.to_string());
            line.split(' ').filter(|word| word.contains('.')).try_for_each(|name| write_input(folder, name, size))?;
            rows += &row(time(options, folder, &line)?);
        }
        println!("{:<62}{size:>7}{rows}", line.replace("{n}", "n"));
    }
    let entry = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus/mve-tailpred-generic-ir-select");
    fs::create_dir(folder.join("entry"))?;
    for name in ["finding.toml", "case.ll"] {
        fs::copy(entry.join(name), folder.join("entry").join(name))?;
    }
    fs::copy(entry.join("case.ll"), folder.join("own.ll"))?;
    for line in FIXED {
        println!("{line:<69}{}", row(time(options, folder, line)?));
    }
    Ok(())
}
