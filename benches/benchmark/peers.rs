//! Csmith with QEMU, and llvm-stress, beside lanefuzz: the same CPU time on the same compiler.
//!
//! A peer's programs are compiled as ours are, so a crash or a hang is known by the same signature.

use std::{collections::BTreeSet, fs, process::Command, time::Duration};

use anyhow::{Result, ensure};
use lanefuzz::{
    finding::{ENTRY_STEPS, identity::causes},
    judge::{FailureKind, Tester, Verdict},
    machine::Invocation,
    profile::TargetSettings,
    program::Language,
    support::process::CpuSeconds,
    target::Target,
    toolchain::{Driver, Source, emulator::Emulator},
};
use nix::sys::{
    resource::{UsageWho, getrusage},
    time::TimeValLike,
};

use crate::{
    Options,
    settings::{Loops, Settings},
    toolchain,
};

/// Its defaults give no vector loop, so these push it toward simple loops over arrays.
const CSMITH: &str = "--no-volatiles --no-pointers --no-structs --no-unions --no-jumps --no-longlong --no-math64 \
    --no-argc --max-array-dim 1 --max-array-len-per-dim 100 --max-expr-complexity 3 --max-block-size 3";

/// All that its programs need of a C library.
const HEADERS: [(&str, &str); 4] = [
    ("stdio.h", "#define printf(...) ((void)0)"),
    ("string.h", ""),
    ("assert.h", "#define assert(condition)"),
    ("math.h", "float fabsf(float), ldexpf(float, int); double fabs(double), ldexp(double, int);"),
];

#[derive(Default)]
struct Yield {
    programs: u64,
    fired: u64,
    /// For a peer, each program that differs counts, whatever its cause.
    wrong_code: usize,
    failures: BTreeSet<String>,
}

/// With the generators, which lanefuzz does not keep account of.
fn cpu_seconds() -> Result<f64> {
    let children = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    Ok(CpuSeconds::so_far().own + (children.user_time() + children.system_time()).num_microseconds() as f64 / 1e6)
}

fn generated(mut command: Command) -> Result<String> {
    let output = command.output()?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}

impl Yield {
    fn within(time: Duration, mut try_seed: impl FnMut(&mut Self, u64) -> Result<()>) -> Result<Self> {
        let (mut all, start) = (Self::default(), cpu_seconds()?);
        while cpu_seconds()? - start < time.as_secs_f64() {
            all.programs += 1;
            let seed = all.programs;
            try_seed(&mut all, seed)?;
        }
        Ok(all)
    }

    fn compile(&mut self, tester: &Tester, text: &str) -> Result<Option<String>> {
        let compiled = tester.compile(Source::Text(text, tester.language), Tester::functions_in(text))?;
        let failure = compiled.as_ref().err().filter(|it| matches!(Verdict::of_refusal(it), Verdict::Fail(_)));
        self.failures.extend(failure.map(|refusal| refusal.signature.clone()));
        Ok(compiled.ok())
    }

    fn count_loops(&mut self, loops: Option<&Loops>, assembly: &str) {
        self.fired += loops.map_or(0, |loops| assembly.matches(&loops.mark).count() as u64);
    }

    fn print(&self, target: &dyn Target, name: &str) {
        let Self { programs, fired, wrong_code, failures } = self;
        println!("{:<9}{name:<13}{programs:>9}{fired:>9}{wrong_code:>12}{:>9}", target.name(), failures.len());
    }
}

fn tester(options: &Options, target: &'static dyn Target, language: Language, more: &[String]) -> Result<Tester> {
    let flags = TargetSettings::of(target).cpus[0].flags(Driver::reading(language)).at_level("-O2").with(more.to_vec());
    Ok(Tester::new(target, &toolchain(options.release)?, flags, language)?)
}

/// Each program runs at `-O2` and at `-O0`.
fn csmith(options: &Options, target: &'static dyn Target, time: Duration) -> Result<Yield> {
    let (folder, emulator) = (tempfile::tempdir()?, Emulator::find(target)?);
    HEADERS.iter().try_for_each(|(name, text)| fs::write(folder.path().join(name), text))?;
    let flags = ["-w", "-fno-unroll-loops", "-nostdlibinc", "-I/usr/include/csmith", "-Dmain=program"];
    let flags: Vec<_> =
        flags.map(str::to_owned).into_iter().chain([format!("-I{}", folder.path().display())]).collect();
    let optimised = tester(options, target, Language::C, &flags)?;
    let plain = optimised.with_flags(optimised.flags.at_level("-O0"))?;
    let entry = Invocation::entry(target.vector_lengths()[0], 0);
    let loops = Settings::of(target)?.loops;
    Yield::within(time, |all, seed| {
        let mut command = Command::new("csmith");
        command
            .current_dir(&folder)
            .args(CSMITH.split_whitespace())
            .args(["--seed", &(options.seed << 20 | seed).to_string()]);
        let text = generated(command)? + "uint32_t run(void) { program(); return crc32_context; }\n";
        let mut results = Vec::new();
        for tester in [&plain, &optimised] {
            let Some(assembly) = all.compile(tester, &text)? else { break };
            all.count_loops(loops.as_ref(), &assembly);
            // A program that does not end costs the emulator's time limit, so our evaluator leaves those out.
            if tester.load(&assembly).evaluator.call("run", &entry, ENTRY_STEPS / 10, None).is_err()
                && results.is_empty()
            {
                break;
            }
            let outcomes = emulator.run(&[&assembly], &[("run", &entry)], ENTRY_STEPS, &tester.toolchain.cancel)?;
            results.extend(outcomes.into_iter().map(|outcome| outcome.ok().map(|it| it.checksum())));
        }
        all.wrong_code += usize::from(matches!(results[..], [Some(first), second] if second != Some(first)));
        Ok(())
    })
}

/// Its programs have undefined behaviour, so they show only failures of the compiler.
fn stress(options: &Options, target: &'static dyn Target, time: Duration) -> Result<Yield> {
    let tester = tester(options, target, Language::Ir, &[])?;
    let loops = Settings::of(target)?.loops;
    Yield::within(time, |all, seed| {
        let mut command = options.tool("llvm-stress");
        command.arg(format!("-seed={}", options.seed << 20 | seed));
        let assembly = all.compile(&tester, &generated(command)?)?;
        all.count_loops(loops.as_ref(), &assembly.unwrap_or_default());
        Ok(())
    })
}

/// Counts `triage`'s groups.
fn own(options: &Options, target: &dyn Target, time: Duration) -> Result<Yield> {
    let (findings, report) = options.campaign(target.name(), options.release, time)?;
    let firsts = causes(&findings).into_iter().map(|cause| &findings[cause.members[0]]);
    let (failures, wrong): (Vec<_>, Vec<_>) =
        firsts.partition(|it| it.stops_compiler() || it.kind == FailureKind::InvalidCode);
    let profiles = report["profiles"].as_object().into_iter().flat_map(|all| all.values());
    let loops = Settings::of(target)?.loops;
    let fired = profiles.filter_map(|profile| profile[&loops.as_ref()?.transform]["fired"].as_u64()).sum();
    Ok(Yield {
        programs: report["cases"].as_u64().unwrap_or(0),
        fired,
        wrong_code: wrong.len(),
        failures: failures.iter().map(|it| it.id.clone()).collect(),
    })
}

pub fn measure(options: &Options) -> Result<()> {
    let time = options.cpu_time.unwrap_or(Duration::from_secs(120));
    println!("Peers on LLVM {}, with {} each", options.release, humantime::format_duration(time));
    println!("{:<9}{:<13}{:>9}{:>9}{:>12}{:>9}", "target", "generator", "programs", "loops", "wrong code", "crashes");
    for target in options.targets() {
        own(options, target, time)?.print(target, "lanefuzz");
        if target.harness().is_some() {
            csmith(options, target, time)?.print(target, "Csmith");
        }
        stress(options, target, time)?.print(target, "llvm-stress");
    }
    Ok(())
}
