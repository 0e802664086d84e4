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
use lanefuzz::target::Target;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use regex::Regex;

use crate::{Options, cases, percent};

struct Space {
    /// For llvm-mc: the extensions that our profiles build for.
    flags: &'static str,
    /// Finds an opcode in what `--show-inst` prints.
    opcode: &'static str,
    /// Each is the bits that are set, those that are drawn, and the length in bytes.
    encodings: &'static [(u64, u64, usize)],
    samples: usize,
}

fn space(target: &dyn Target) -> Result<Space> {
    Ok(match target.name() {
        // The first halfword is the low one. Lane moves and loop instructions lie outside the coprocessor space.
        "mve" => Space {
            flags: "-triple=thumbv8.1m.main -mattr=+mve.fp",
            opcode: r"MCInst #\d+ (MVE_\w+)",
            encodings: &[
                (0x0800_ec00, 0xf7ff_13ff, 4),
                (0x0e00_ee00, 0xf1ff_11ff, 4),
                (0x0000_ef00, 0xffff_10ff, 4),
                (0x0040_efb0, 0x7fae_100f, 4),
                (0xc001_f000, 0x2ffe_003f, 4),
            ],
            samples: 1_500_000,
        },
        "sve" => Space {
            flags: "-triple=aarch64 -mattr=+sve2",
            opcode: r"MCInst #\d+ (\w+)",
            encodings: &[(0x0400_0000, 0xe1ff_ffff, 4), (0x0400_0000, 0xe1ff_fc00, 4)],
            samples: 2_000_000,
        },
        "hexagon" => Space {
            flags: "-triple=hexagon -mcpu=hexagonv66 -mattr=+hvxv66,+hvx-length128b",
            opcode: r"Inst:\(<MCInst (\d+)",
            encodings: &[(0x1800_c000, 0x07ff_3fff, 4), (0x2800_c000, 0x07ff_3fff, 4)],
            samples: 600_000,
        },
        // Only opcode fields are drawn, since the disassembler crashes on odd operands. An opcode's encodings count as one.
        "amdgpu" => Space {
            flags: "-triple=amdgcn -mcpu=gfx1100",
            opcode: r"MCInst #\d+ (V_[A-Z0-9_]*[A-Z0-9])",
            encodings: &[
                (0x0000_0102, 0x7e00_0000, 4),
                (0x7e00_0102, 0x0001_fe00, 4),
                (0x7c00_0102, 0x01fe_0000, 4),
                (0x0002_0902_d400_0000, 0x03ff_0000, 8),
                (0x041a_0902_d400_0000, 0x03ff_0000, 8),
                (0x1802_0902_cc00_4000, 0x007f_0000, 8),
                (0x1c1a_0902_cc00_4000, 0x007f_0000, 8),
            ],
            samples: 100_000,
        },
        other => bail!("the benchmark knows no encodings of {other}"),
    })
}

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

fn listed(options: &Options, target: &dyn Target, space: &Space, opcode: &Regex) -> Result<BTreeMap<String, String>> {
    let path = options.out.join(format!("opcodes-{}-{}.json", target.name(), options.release));
    if !path.exists() {
        let (mut random, mut words) = (Pcg64::seed_from_u64(0), String::new());
        for &(set, drawn, length) in space.encodings.iter().cycle().take(space.samples) {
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
        let (space, mut emitted) = (space(target)?, BTreeSet::new());
        let opcode = Regex::new(space.opcode)?;
        let listed = listed(options, target, &space, &opcode)?;
        cases::compile(options, target, (20_000, 1), |compiled| {
            for text in &compiled.texts {
                let flags = target.assembler_flags(text).swap_remove(0).join(" ").replace("-mtriple", "-triple");
                // These would switch off the features that the flags switch on.
                let sets_features =
                    |line: &&str| [".cpu", ".fpu", ".arch"].iter().any(|it| line.trim().starts_with(it));
                let code = text.lines().filter(|line| !sets_features(line)).join("\n");
                emitted.extend(opcodes(options, &flags.split(' ').collect_vec(), &code, &opcode)?.into_keys());
            }
            Ok(())
        })?;
        let missed = listed.iter().filter(|(name, _)| !emitted.contains(*name));
        let missed = missed.map(|(name, instruction)| format!("{name}\t{instruction}\n")).collect_vec();
        fs::write(options.out.join(format!("unreached-{}.txt", target.name())), missed.concat())?;
        let reached = listed.len() - missed.len();
        println!("{:<9}{:>8}{reached:>9}{:>8}", target.name(), listed.len(), percent(reached, listed.len()));
    }
    Ok(())
}
