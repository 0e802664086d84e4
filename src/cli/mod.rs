//! The command line: one file a command. Only this layer prints.

mod bisect;
mod check;
mod completions;
mod crosscheck;
mod doctor;
mod eval;
mod explain;
mod export;
mod generate;
mod options;
mod output;
mod promote;
mod reduce;
mod replay;
mod run;
mod signals;
mod stored;
mod triage;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::support::process::{DEFAULT_MEMORY_MIB, limit_memory};

/// Finds miscompiles in LLVM's vector back ends, with no hardware or emulator.
#[derive(Parser)]
#[command(
    version,
    after_help = "Exit codes: 0 nothing found, 1 a finding that is not marked, 2 bad usage or input, 3 something could not be judged."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// The most memory that a compiler may use, in MiB. A compiler that uses more counts as a hang
    #[arg(long, global = true, env = "LANEFUZZ_MEMORY_LIMIT", value_name = "MIB", default_value_t = DEFAULT_MEMORY_MIB)]
    #[arg(value_parser = clap::value_parser!(u32).range(64..))]
    memory_limit: u32,
}

#[derive(Subcommand)]
enum Command {
    Run(run::Run),
    Check(check::Check),
    Eval(eval::Eval),
    Gen(generate::Gen),
    Reduce(reduce::Reduce),
    Triage(triage::Triage),
    Bisect(bisect::Bisect),
    Explain(explain::Explain),
    Export(export::Export),
    Promote(promote::Promote),
    Replay(replay::Replay),
    Crosscheck(crosscheck::Crosscheck),
    Doctor(doctor::Doctor),
    Completions(completions::Completions),
}

/// The exit codes.
#[derive(Clone, Copy)]
enum Exit {
    Clean = 0,
    Found = 1,
    Error = 2,
    NotJudged = 3,
    /// Tells `git bisect run` that this commit cannot be tested.
    Skip = 125,
}

impl Exit {
    /// The exit code for a command that ran to its end. A finding outranks something that could not be judged.
    fn of(found: bool, not_judged: bool) -> Self {
        if found {
            Self::Found
        } else if not_judged {
            Self::NotJudged
        } else {
            Self::Clean
        }
    }
}

pub fn main() -> ExitCode {
    let exit = match Cli::try_parse() {
        Ok(cli) => execute(cli),
        Err(message) if message.use_stderr() => message.exit(),
        // clap returns the text for --help and --version as an error.
        Err(message) => {
            output::note_write(std::io::stdout(), message.print());
            Exit::Clean
        }
    };
    let Some(error) = output::failed_write() else { return ExitCode::from(exit as u8) };
    output::log(format_args!("error: cannot write the output: {error}"));
    // `git bisect run` would take an error for a bad commit.
    let exit = if matches!(exit, Exit::Skip) { exit } else { Exit::Error };
    ExitCode::from(exit as u8)
}

fn execute(cli: Cli) -> Exit {
    limit_memory(cli.memory_limit);
    let exit = match cli.command {
        Command::Run(command) => command.execute(),
        Command::Check(command) => command.execute(),
        Command::Eval(command) => command.execute(),
        Command::Gen(command) => command.execute(),
        Command::Reduce(command) => command.execute(),
        Command::Triage(command) => command.execute(),
        Command::Bisect(command) => command.execute(),
        Command::Explain(command) => command.execute(),
        Command::Export(command) => command.execute(),
        Command::Promote(command) => command.execute(),
        Command::Replay(command) => command.execute(),
        Command::Crosscheck(command) => command.execute(),
        Command::Doctor(command) => command.execute(),
        Command::Completions(command) => command.execute(),
    };
    exit.unwrap_or_else(|error| {
        output::log(format_args!("error: {error:#}"));
        Exit::Error
    })
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_command_and_argument_has_help() {
        let top = Cli::command();
        let mut undescribed = Vec::new();
        for command in top.get_subcommands().chain([&top]) {
            if command.get_about().is_none() {
                undescribed.push(command.to_string());
            }
            for argument in command.get_arguments().filter(|argument| argument.get_help().is_none()) {
                undescribed.push(format!("{command} {}", argument.get_id()));
            }
        }
        assert_eq!(undescribed, [""; 0]);
    }
}
