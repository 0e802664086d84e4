//! The flags that several commands share.

use std::{
    num::NonZero,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::Result;
use clap::Args;

use super::{output::log, signals};
use crate::{
    campaign::{Choices, Shard},
    check,
    finding::{corpus, identity::add_to_corpus},
    profile::Profile,
    program::Handler,
    target::{self, Target},
    toolchain::Toolchain,
};

/// Makes a signal such as Ctrl-C stop the compilers that `toolchain` runs.
pub fn cancellable(mut toolchain: Toolchain) -> Arc<Toolchain> {
    toolchain.cancel = signals::cancel_flag();
    Arc::new(toolchain)
}

/// Finds the toolchain that the user named, or the default one, and remembers that the user trusts it.
pub fn find_toolchain(name: Option<&Path>) -> Result<Arc<Toolchain>> {
    Ok(cancellable(Toolchain::find(name).inspect(Toolchain::remember)?))
}

/// Finds the toolchain for an option that has no default, such as `--baseline`.
pub fn find_if_named(name: Option<&Path>) -> Result<Option<Arc<Toolchain>>> {
    name.map(|name| find_toolchain(Some(name))).transpose()
}

#[derive(Args)]
pub struct ToolchainOption {
    /// The LLVM to use: a major version such as 19, an install or build folder, or the path of a clang or llc [default:
    /// the newest on PATH]
    #[arg(long, env = "LANEFUZZ_TOOLCHAIN", value_name = "T")]
    pub toolchain: Option<PathBuf>,
}

impl ToolchainOption {
    pub fn find(&self) -> Result<Arc<Toolchain>> {
        find_toolchain(self.toolchain.as_deref())
    }
}

/// The options that decide which cases are generated.
#[derive(Args)]
pub struct CaseOptions {
    /// The kinds of program to generate: a profile that `doctor` lists, a target such as mve for all its profiles, or a
    /// TOML file [default: all]
    #[arg(value_name = "PROFILE")]
    profiles: Vec<PathBuf>,

    /// The random seed. The same seed, count and toolchain give the same cases and findings [default: random, and
    /// printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Test only this transform (an optimisation that a flag switches on or off), with the profiles that name it
    #[arg(long, value_name = "NAME")]
    transform: Option<String>,

    /// SVE: use only this vector length
    #[arg(long, value_name = "N")]
    vector_bits: Option<u32>,

    /// Hexagon: make instrumented loops call the one function that this assembly file exports
    #[arg(long, value_name = "FILE.S", value_parser = parse_handler)]
    handler: Option<Handler>,
}

/// Reads the assembly file that `--handler` names. Any toolchain's assembler can check it, so the default one is used.
fn parse_handler(path: &str) -> Result<Handler> {
    let toolchain = find_toolchain(std::env::var_os("LANEFUZZ_TOOLCHAIN").as_deref().map(Path::new))?;
    Ok(check::handler(Path::new(path), &toolchain)?)
}

impl CaseOptions {
    pub fn profiles(&self) -> Result<Vec<Profile>> {
        Ok(Profile::select(&self.profiles)?)
    }

    /// The seed that the user gave, or else a random one, which is printed so that the run can be repeated.
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| {
            let seed = rand::random::<u32>().into();
            log(format_args!("seed {seed}"));
            seed
        })
    }

    pub fn choices(&self, flags: &[String]) -> Choices {
        Choices {
            transform: self.transform.clone(),
            flags: flags.to_vec(),
            vector_bits: self.vector_bits,
            other_side: None,
            handler: self.handler.clone(),
        }
    }
}

#[derive(Args)]
pub struct JobsOption {
    /// How many workers run at once [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl JobsOption {
    pub fn count(&self) -> usize {
        self.jobs.map_or_else(|| std::thread::available_parallelism().map_or(1, NonZero::get), usize::from)
    }

    pub fn thread_pool(&self) -> Result<rayon::ThreadPool> {
        Ok(rayon::ThreadPoolBuilder::new().num_threads(self.count()).build()?)
    }
}

#[derive(Args)]
pub struct JsonOption {
    /// Print one JSON object on standard output. Any other text goes to standard error
    #[arg(long)]
    pub json: bool,
}

pub fn parse_target(name: &str) -> Result<&'static dyn Target, String> {
    target::named(name).ok_or_else(|| format!("the targets are {}", target::names().join(", ")))
}

pub fn parse_shard(text: &str) -> Result<Shard, String> {
    if let Some((index, count)) = text.split_once('/')
        && let Ok(index) = index.parse::<u16>()
        && let Ok(count) = count.parse::<u16>()
        && index < count
    {
        return Ok(Shard { index: index.into(), count: count.into() });
    }
    Err("a shard is I/N, where I is from 0 to N-1".to_owned())
}

#[derive(Args)]
pub struct CorpusOption {
    /// A folder of your own known bugs, as `promote` stores them, beside the built-in ones. May be repeated
    #[arg(long = "corpus", value_name = "DIR")]
    corpus_folders: Vec<PathBuf>,
}

impl CorpusOption {
    /// Reads the folders. An entry that cannot be read is left out, so that its bug is reported as new.
    pub fn load(&self) -> Result<()> {
        let readable = |(entries, damaged): (Vec<corpus::CorpusEntry>, Vec<corpus::Damaged>)| {
            damaged.iter().for_each(|entry| log(format_args!("note: skipping a corpus entry: {}", entry.error)));
            entries
        };
        let mut known = Vec::new();
        for folder in &self.corpus_folders {
            for entry in readable(corpus::read(folder)?) {
                if let Some(folder) = &entry.folder {
                    let cases = readable(corpus::other_cases(folder)?).into_iter();
                    known.extend(cases.map(|case| corpus::in_shape_of(&entry.finding, case.finding)));
                }
                known.push(entry.finding);
            }
        }
        if !known.is_empty() {
            add_to_corpus(known);
        }
        Ok(())
    }
}
