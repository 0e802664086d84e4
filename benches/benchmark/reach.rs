//! The share of a target's vector and predicate opcodes that our cases make LLVM emit.
//!
//! No installed program lists opcodes. So LLVM's disassembler is asked about a sample of the encodings that the
//! architecture gives to vectors, and its assembler about our code.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
    fs,
    process::Stdio,
};

use anyhow::{Result, bail};
use itertools::Itertools;
use lanefuzz::{profile::TargetSettings, target::Target};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use regex::Regex;

use crate::{
    Options, cases, percent,
    settings::{Encoding, OpcodeSpace, Settings},
};

/// The opcodes in `input`, each with an instruction that has it.
fn opcodes(options: &Options, flags: &[&str], input: &str, opcode: &Regex) -> Result<BTreeMap<String, String>> {
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, input)?;
    let mut command = options.tool("llvm-mc");
    let output = command.args(flags).arg("--show-inst").arg(file.path()).stderr(Stdio::null()).output()?;
    if output.status.code().is_none() {
        bail!("{command:?} crashed");
    }
    let (mut found, mut instruction, text) = (BTreeMap::new(), "", String::from_utf8_lossy(&output.stdout));
    for line in text.lines() {
        let code = line.split('<').next().unwrap_or_default().trim_end_matches(['@', '/', ';', ' ']).trim();
        instruction = if code.contains(char::is_alphabetic) { code } else { instruction };
        for name in opcode.captures_iter(line).map(|it| it.extract::<1>().1[0]) {
            if !found.contains_key(name) {
                found.insert(name.to_owned(), instruction.replace('\t', " "));
            }
        }
    }
    Ok(found)
}

fn listed(
    options: &Options,
    target: &dyn Target,
    space: &OpcodeSpace,
    opcode: &Regex,
) -> Result<BTreeMap<String, String>> {
    let path = options.out.join(format!("opcodes-{}-{}.json", target.name(), options.release));
    if !path.exists() {
        let (mut random, mut words) = (Pcg64::seed_from_u64(0), String::new());
        for &Encoding { set, drawn, bytes: length } in space.encodings.iter().cycle().take(space.samples) {
            let bytes = (set | random.random::<u64>() & drawn).to_le_bytes();
            writeln!(words, "[{}]", bytes[..length].iter().format(" "))?;
        }
        let flags = space.flags.split(' ').chain(["--disassemble"]).collect_vec();
        fs::write(&path, serde_json::to_vec(&opcodes(options, &flags, &words, opcode)?)?)?;
    }
    Ok(serde_json::from_slice(&fs::read(path)?)?)
}

pub fn measure(options: &Options) -> Result<()> {
    println!("Reach on LLVM {}\n{:<9}{:>8}{:>9}{:>8}", options.release, "target", "opcodes", "emitted", "share");
    for target in options.targets() {
        let Some(space) = Settings::of(target)?.reach else {
            println!("{:<9}not measured, since configs/benchmark has no encodings for it", target.name());
            continue;
        };
        let (opcode, mut emitted) = (Regex::new(&space.opcode)?, BTreeSet::new());
        let listed = listed(options, target, &space, &opcode)?;
        cases::compile(options, target, (20_000, 1), |compiled| {
            for text in &compiled.texts {
                let flags = TargetSettings::assembler_flags(target, text)
                    .swap_remove(0)
                    .join(" ")
                    .replace("-mtriple", "-triple");
                // These would switch off the features that the flags switch on.
                let sets_features =
                    |line: &&str| [".cpu", ".fpu", ".arch"].iter().any(|it| line.trim().starts_with(it));
                let code = text.lines().filter(|line| !sets_features(line)).join("\n");
                emitted.extend(opcodes(options, &flags.split(' ').collect_vec(), &code, &opcode)?.into_keys());
            }
            Ok(())
        })?;
        if emitted.is_empty() {
            bail!("llvm-mc found no opcode in the code for {}, so its flags must be wrong", target.name());
        }
        let missed = listed.iter().filter(|(name, _)| !emitted.contains(*name));
        let missed = missed.map(|(name, instruction)| format!("{name}\t{instruction}\n")).collect_vec();
        fs::write(options.out.join(format!("unreached-{}.txt", target.name())), missed.concat())?;
        let reached = listed.len() - missed.len();
        println!("{:<9}{:>8}{reached:>9}{:>8}", target.name(), listed.len(), percent(reached, listed.len()));
    }
    Ok(())
}
