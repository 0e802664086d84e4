//! Reads why a compiler gave no assembly.

use std::sync::LazyLock;

use regex::Regex;

use super::process::Finished;
use crate::case::mix;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefusalKind {
    Crash,
    Hang,
    /// The machine verifier objected.
    Verifier,
    /// It says that it does not support something, which is its right.
    Unsupported,
    /// An ordinary error in the source or the flags.
    Rejected,
}

#[derive(Clone, Debug)]
pub struct Refusal {
    pub kind: RefusalKind,
    /// One line for a person.
    pub message: String,
    /// What stays the same when the same fault strikes in another function.
    pub signature: String,
    /// The signature names one check in the compiler, and not just a pass that died.
    pub is_specific: bool,
    /// Tells apart the places where one build of the compiler can die.
    pub site: Option<u64>,
    /// The function that the compiler was working on, if it said.
    pub function: Option<String>,
    /// The source lines that have errors, each with the error.
    pub lines: Vec<(usize, String)>,
    pub stderr: String,
}

macro_rules! patterns {
    ($($name:ident = $pattern:literal;)*) => {
        $(static $name: LazyLock<Regex> = LazyLock::new(|| Regex::new($pattern).expect("a valid pattern"));)*
    };
}

patterns! {
    FUNCTION = r#"(?:on function ['"]@?|In function:? |in function:? |- function: +|" on )([A-Za-z_][A-Za-z0-9_.$]*)"#;
    PASS = r#"Running pass ['"]([^'"<]+)"#;
    ASSERTION = r"(?m)([^ (:]+)\(.*: (Assertion .* failed)|^(Assertion failed: .*), file ";
    UNREACHABLE = r"(?m)(?:^(.*)\n)?UNREACHABLE executed(?: at (?:.*/)?([^:/]+):)?";
    VERIFIER = r"\*\*\* (Bad machine code: .*?) \*\*\*";
    FATAL = r"(?m)(?:LLVM ERROR|error in backend): (.*)$";
    IN_SUPPORT_CODE = r"(?m)llvm/(?:ADT|Support)/\w+\.h:.*Assertion|convert a scalable size|size request on a scalable";
    NODE = r"^Cannot select: (?:0x[0-9a-f]+|t[0-9]+): [^=]+ = ([A-Za-z_:0-9]+)";
    OPCODE = r"^((?:unable to|cannot select)[a-z ]*): .*?(G_[A-Z_]+)";
    DELIBERATE = r"(?i-u)unsupported|not (?:currently |yet )?supported|failed to perform tail call";
    OWN_FAULT = r"error: .*(illegal \w+ to \w+ copy|ran out of registers|Illegal instruction detected: .*)";
    ERROR = r"(?m)^(?:.*?:([0-9]+):[0-9]+: )?.*?error: (.*)$";
    FRAME = r"(?m)^ *#?[0-9]+ .*?0x[0-9a-f]+([0-9a-f]{3})(?: |$)";
    NUMBER = r"0x[0-9a-fA-F]+|[0-9]+";
}

/// `text` without what changes from one function or run to the next.
pub fn without_numbers(text: &str) -> String {
    NUMBER.replace_all(text, "N").into_owned()
}

fn innermost_pass(stderr: &str) -> Option<&str> {
    Some(PASS.captures_iter(stderr).last()?.get(1)?.as_str())
}

impl Refusal {
    /// The pass that was running, if there is a stack dump.
    pub fn pass(&self) -> Option<&str> {
        innermost_pass(&self.stderr)
    }

    pub(super) fn of(finished: &Finished) -> Self {
        let stderr = &finished.stderr;
        let capture = |pattern: &Regex| {
            pattern
                .captures(stderr)
                .map(|found| found.iter().skip(1).flatten().map(|part| part.as_str()).collect::<Vec<_>>().join(": "))
        };
        let in_pass = innermost_pass(stderr).map_or(String::new(), |pass| format!(" in pass '{pass}'"));
        let died = finished.status.is_some_and(|status| status.code().is_none_or(|code| code > 128))
            || stderr.contains("Stack dump:");

        // Any pass may fail a check in a container or in a size's arithmetic, each by a bug of its own.
        let caller = if IN_SUPPORT_CODE.is_match(stderr) { in_pass.as_str() } else { "" };
        let specific = |kind, message: String| (kind, without_numbers(&message) + caller, message, true);
        let vague = |kind, message: String| (kind, message.clone(), message, false);
        let (kind, signature, message, is_specific) = if finished.status.is_none() {
            vague(RefusalKind::Hang, format!("the compiler did not finish{in_pass}"))
        } else if let Some(message) = capture(&VERIFIER) {
            specific(RefusalKind::Verifier, message)
        } else if let Some(message) =
            capture(&ASSERTION).or_else(|| capture(&UNREACHABLE)).or_else(|| capture(&OWN_FAULT))
        {
            specific(RefusalKind::Crash, message)
        } else if let Some(message) = capture(&FATAL) {
            // This one is about a convention that the back end chose by itself, for a source that names none.
            let is_own_doing = message == "Unsupported variadic calling convention";
            let kind = if DELIBERATE.is_match(&message) && !is_own_doing {
                RefusalKind::Unsupported
            } else {
                RefusalKind::Crash
            };
            let node = NODE.captures(&message).map(|found| format!("Cannot select: {}", &found[1]));
            let short = node.or_else(|| OPCODE.captures(&message).map(|found| format!("{}: {}", &found[1], &found[2])));
            specific(kind, short.unwrap_or(message))
        } else if died {
            vague(RefusalKind::Crash, format!("the compiler died{in_pass}"))
        } else if let Some(found) = ERROR.captures(stderr) {
            specific(
                if DELIBERATE.is_match(&found[2]) { RefusalKind::Unsupported } else { RefusalKind::Rejected },
                found[2].to_owned(),
            )
        } else if let Some(line) = stderr.lines().find(|line| !line.trim().is_empty()).filter(|_| !finished.succeeded())
        {
            specific(RefusalKind::Rejected, line.to_owned())
        } else {
            vague(RefusalKind::Crash, "the compiler wrote no assembly".to_owned())
        };
        // Loading moves code by whole pages, so an address's last three digits stay. The first frames are the signal's.
        let frames = FRAME.captures_iter(stderr).take(6).filter_map(|found| u64::from_str_radix(&found[1], 16).ok());
        Self {
            site: frames.reduce(mix).filter(|_| kind == RefusalKind::Crash && !is_specific),
            kind,
            message,
            signature,
            is_specific,
            function: FUNCTION.captures_iter(stderr).last().map(|found| found[1].to_owned()),
            lines: ERROR
                .captures_iter(stderr)
                .filter_map(|found| Some((found.get(1)?.as_str().parse().ok()?, found[2].to_owned())))
                .collect(),
            stderr: stderr.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{os::unix::process::ExitStatusExt, process::ExitStatus, time::Duration};

    use super::*;

    const ABORTED: Option<i32> = Some(6);
    const FAILED: Option<i32> = Some(1 << 8);

    fn read(status: Option<i32>, stderr: &str) -> (RefusalKind, String, Option<String>) {
        let finished = Finished {
            status: status.map(ExitStatus::from_raw),
            stdout: Vec::new(),
            stderr: stderr.to_owned(),
            time: Duration::ZERO,
        };
        let refusal = Refusal::of(&finished);
        (refusal.kind, refusal.signature, refusal.function)
    }

    #[test]
    fn a_check_in_support_code_is_known_by_the_pass_that_fails_it() {
        let checks = [
            "LLVM ERROR: Invalid size request on a scalable vector.",
            "llc: llvm/ADT/SmallVector.h:294: T &llvm::SmallVector<T>::at(size_t): Assertion `idx < size()' failed.",
        ];
        for check in checks {
            let signature = |pass| read(ABORTED, &format!("{check}\n1. Running pass '{pass}' on function '@f3'")).1;
            assert_ne!(signature("Machine Sinking"), signature("Greedy Register Allocator"));
        }
    }

    #[test]
    fn a_failed_selection_is_known_by_its_node() {
        let stderr =
            "LLVM ERROR: Cannot select: 0x55d0: v2f64 = fminimum 0x55d1, 0x55d2\nIn function: f17\nStack dump:\n";
        assert_eq!(read(ABORTED, stderr), (RefusalKind::Crash, "Cannot select: fminimum".into(), Some("f17".into())));
    }

    #[test]
    fn an_assertion_is_known_by_its_text_and_function() {
        let stderr = "llc: /src/X.cpp:12: void llvm::Pass::go(int): Assertion `Lanes > 0' failed.\nStack dump:\n\
                      2.\tRunning pass 'X' on function '@f3'\n";
        assert_eq!(
            read(ABORTED, stderr),
            (RefusalKind::Crash, "go: Assertion `Lanes > N' failed".into(), Some("f3".into()))
        );
    }

    #[test]
    fn a_hang_is_known_by_its_innermost_pass() {
        let stderr = "1.\tRunning pass 'Function Pass Manager' on module 'a.ll'.\n2.\tRunning pass 'ARM ISel' on function '@f0'\n";
        assert_eq!(
            read(None, stderr),
            (RefusalKind::Hang, "the compiler did not finish in pass 'ARM ISel'".into(), Some("f0".into()))
        );
    }

    #[test]
    fn deliberate_limits_and_source_errors_are_not_crashes() {
        assert_eq!(
            read(ABORTED, "LLVM ERROR: Passing SVE types to variadic functions is currently not supported\n").0,
            RefusalKind::Unsupported
        );
        assert_eq!(read(FAILED, "a.c:3:1: error: unknown type name 'x'\n").0, RefusalKind::Rejected);
        assert_eq!(read(FAILED, "llc: Unknown command line argument '-x'.\n").0, RefusalKind::Rejected);
    }
}
