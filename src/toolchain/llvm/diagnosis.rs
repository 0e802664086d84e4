//! Reads why clang or llc gave no assembly.

use itertools::Itertools;
use regex::Regex;

use crate::{
    support::{hash::mix, process::Finished},
    toolchain::{Refusal, RefusalKind, refusal::sanitizer_report, without_numbers},
};

patterns! {
    // The function that the compiler was working on.
    FUNCTION = r#"(?:on function ['"]@?|In function:? |in function:? '?|- function: +|" on (?:function ")?)([A-Za-z_][A-Za-z0-9_.$]*)"#;
    PASS = r#"Running pass ['"]([^'"<]+)"#;
    ASSERTION = r"(?m)([^ (:]+)\(.*: (Assertion .* failed)|^(Assertion failed: .*), file ";
    UNREACHABLE = r"(?m)(?:^(.*)\n)?UNREACHABLE executed(?: at (?:.*/)?([^:/]+):)?";
    VERIFIER = r"\*\*\* (Bad machine code: .*?) \*\*\*";
    FATAL = r"(?m)(?:LLVM ERROR|error in backend): (.*)$";
    // A failed check in code that every pass uses.
    IN_SUPPORT_CODE = r"(?m)llvm/(?:ADT|Support)/\w+\.h:.*Assertion|convert a scalable size|size request on a scalable";
    // What SelectionDAG and GlobalISel find no instruction for.
    NODE = r"^Cannot select: (?:0x[0-9a-f]+|t[0-9]+): [^=]+ = ([A-Za-z_:0-9]+)";
    OPCODE = r"^((?:unable to|cannot select)[a-z ]*): .*?(G_[A-Z_]+)";
    UNSUPPORTED = r"(?i-u)unsupported|not (?:currently |yet )?supported|failed to perform tail call";
    // Faults of the back end that it reports as if they were errors in the source.
    OWN_FAULT = r"error: .*(illegal \w+ to \w+ copy|ran out of registers|Illegal instruction detected: .*)";
    ERROR = r"(?m)^(?:.*?:([0-9]+):[0-9]+: )?.*?error: (.*)$";
    // A line of a stack trace, with the last three digits of its address.
    FRAME = r"(?m)^ *#?[0-9]+ .*?0x[0-9a-f]+([0-9a-f]{3})(?: |$)";
}

/// What comes before the name of a pass in a message or a signature.
pub const IN_PASS: &str = " in pass ";

/// The fatal errors with which LLVM turns down something that a source asks for by name. Any other fatal error is a crash,
/// whatever its wording: "Unsupported library call operation" is about a call that the back end chose by itself.
const STATED_LIMITS: [&str; 20] = [
    "passing sve types to variadic functions",
    "alignment of scalable vectors",
    "alignments greater than 16",
    "on a call site marked musttail",
    "unsupported calling convention",
    "is only supported to improve calls to sme",
    "is unsupported on darwin",
    "unsupported interrupt attribute",
    "interrupt attribute is not supported",
    "shadowcallstack attribute not supported",
    "segmented stacks",
    "sve callee saves not yet supported with stack probing",
    "unsupported stack probing method",
    "elf tls only supported",
    "tiny code model is only supported",
    "doesn't support calls with",
    "comdats",
    "ifuncs are not supported",
    "code object version",
    "(buffer fat pointer) values are not supported",
];

fn is_stated_limit(fatal_error: &str) -> bool {
    let message = fatal_error.to_lowercase();
    STATED_LIMITS.iter().any(|limit| message.contains(limit))
}

fn innermost_pass(stderr: &str) -> Option<&str> {
    Some(PASS.captures_iter(stderr).last()?.get(1)?.as_str())
}

/// The groups that `pattern` captures in `stderr`, joined by colons.
fn captured(pattern: &Regex, stderr: &str) -> Option<String> {
    Some(pattern.captures(stderr)?.iter().skip(1).flatten().map(|part| part.as_str()).join(": "))
}

/// A failed selection is known by its node or opcode alone, since the rest of the message differs with each function.
fn shortened(fatal_error: String) -> String {
    if let Some(found) = NODE.captures(&fatal_error) {
        format!("Cannot select: {}", &found[1])
    } else if let Some(found) = OPCODE.captures(&fatal_error) {
        format!("{}: {}", &found[1], &found[2])
    } else {
        fatal_error
    }
}

/// Why a compiler stopped.
enum Reason {
    /// The compiler's own message, which names one check in it.
    Specific(RefusalKind, String),
    /// Our words for a compiler that named no check.
    Vague(RefusalKind, String),
}

/// `in_pass` is the words that name the pass which was running, if that is known.
fn reason(finished: &Finished, in_pass: &str) -> Reason {
    let stderr = &finished.stderr;
    let Some(status) = finished.status else {
        return Reason::Vague(RefusalKind::Hang, format!("the compiler did not finish{in_pass}"));
    };
    if let Some(message) = captured(&VERIFIER, stderr) {
        return Reason::Specific(RefusalKind::Verifier, message);
    }
    let failed_check = [&ASSERTION, &UNREACHABLE, &OWN_FAULT].into_iter().find_map(|check| captured(check, stderr));
    if let Some(message) = failed_check.or_else(|| sanitizer_report(stderr)) {
        return Reason::Specific(RefusalKind::Crash, message);
    }
    if let Some(message) = captured(&FATAL, stderr) {
        let kind = if is_stated_limit(&message) { RefusalKind::Unsupported } else { RefusalKind::Crash };
        return Reason::Specific(kind, shortened(message));
    }
    // A wrapper script reports its child's signal as 128 plus the number.
    let got_signal = status.code().is_none_or(|code| code > 128);
    if got_signal || stderr.contains("Stack dump:") {
        return Reason::Vague(RefusalKind::Crash, format!("the compiler died{in_pass}"));
    }
    if let Some(found) = ERROR.captures(stderr) {
        let kind = if UNSUPPORTED.is_match(&found[2]) { RefusalKind::Unsupported } else { RefusalKind::Rejected };
        return Reason::Specific(kind, found[2].to_owned());
    }
    match stderr.lines().find(|line| !line.trim().is_empty()) {
        Some(line) if !finished.succeeded() => Reason::Specific(RefusalKind::Rejected, line.to_owned()),
        _ => Reason::Vague(RefusalKind::Crash, "the compiler wrote no assembly".to_owned()),
    }
}

/// A hash of the top of the stack trace, if there is one.
fn crash_site(stderr: &str) -> Option<u64> {
    // Code is loaded at whole pages, so only the last three digits of an address are the same in each run. Six frames
    // reach past those of the signal's handler.
    let frames = FRAME.captures_iter(stderr).take(6);
    frames.filter_map(|found| u64::from_str_radix(&found[1], 16).ok()).reduce(mix)
}

/// Reads what a compiler left that gave no assembly.
pub(in crate::toolchain) fn refusal(finished: &Finished) -> Refusal {
    let stderr = &finished.stderr;
    let in_pass = innermost_pass(stderr).map_or(String::new(), |pass| format!("{IN_PASS}'{pass}'"));
    let reason = reason(finished, &in_pass);
    let is_specific = matches!(reason, Reason::Specific(..));
    let (Reason::Specific(kind, message) | Reason::Vague(kind, message)) = reason;
    let signature = if !is_specific {
        message.clone()
    } else if IN_SUPPORT_CODE.is_match(stderr) {
        // Any pass may fail a check in a container or in a size's arithmetic, each by a bug of its own.
        without_numbers(&message) + &in_pass
    } else {
        without_numbers(&message)
    };
    let errors = ERROR.captures_iter(stderr);
    Refusal {
        site: if kind == RefusalKind::Crash && !is_specific { crash_site(stderr) } else { None },
        kind,
        message,
        signature,
        is_specific,
        function: FUNCTION.captures_iter(stderr).last().map(|found| found[1].to_owned()),
        lines: errors.filter_map(|found| Some((found.get(1)?.as_str().parse().ok()?, found[2].to_owned()))).collect(),
        stderr: stderr.clone(),
    }
}

impl Refusal {
    /// The pass that was running, if there is a stack dump.
    pub(crate) fn pass(&self) -> Option<&str> {
        innermost_pass(&self.stderr)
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
        let refusal = refusal(&finished);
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
    fn a_function_is_named_with_or_without_quotes() {
        for name in ["f3_callee", "'f3_callee'"] {
            let stderr = format!("error: ran out of registers during register allocation in function {name}");
            assert_eq!(read(FAILED, &stderr).2.as_deref(), Some("f3_callee"));
        }
    }

    #[test]
    fn a_failed_selection_is_known_by_its_node() {
        let stderr =
            "LLVM ERROR: Cannot select: 0x55d0: v2f64 = fminimum 0x55d1, 0x55d2\nIn function: f17\nStack dump:\n";
        assert_eq!(read(ABORTED, stderr), (RefusalKind::Crash, "Cannot select: fminimum".into(), Some("f17".into())));
    }

    #[test]
    fn the_optimisers_stack_dump_names_its_function() {
        let stderr = "Stack dump:\n5.\tRunning pass \"vector-combine\" on function \"f7\"\n";
        assert_eq!(read(ABORTED, stderr).2.as_deref(), Some("f7"));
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
    fn a_fatal_error_is_a_crash_though_it_says_unsupported() {
        let messages = [
            "Unsupported library call operation!",
            "Scalarization of scalable vectors is not supported.",
            "Unsupported variadic calling convention",
            "Unsupported element size",
        ];
        for message in messages {
            assert_eq!(read(ABORTED, &format!("LLVM ERROR: {message}\n")).0, RefusalKind::Crash, "{message}");
            let of_clang = format!("fatal error: error in backend: {message}\n");
            assert_eq!(read(FAILED, &of_clang).0, RefusalKind::Crash, "{message}");
        }
    }

    #[test]
    fn a_sanitizers_report_is_a_crash_that_is_known_by_its_place() {
        let reports = [
            (
                "=====\n==42==ERROR: AddressSanitizer: heap-use-after-free on address 0x60 at pc 0x55\n    \
                 #0 0x55d0 in __asan_memcpy (llc+0x12)\n    #1 0x55d1 in llvm::Fold::run(llvm::SDValue) Fold.cpp:9:3\n",
                "AddressSanitizer: heap-use-after-free in llvm::Fold::run",
            ),
            (
                "==7==WARNING: MemorySanitizer: use-of-uninitialized-value\n    \
                 #0 0x55d0 in (anonymous namespace)::Sink::visit(int) Sink.cpp:4:1\n",
                "MemorySanitizer: use-of-uninitialized-value in Sink::visit",
            ),
            ("==7==ERROR: LeakSanitizer: detected memory leaks\n", "LeakSanitizer: detected memory leaks"),
            ("WARNING: ThreadSanitizer: data race (pid=7)\n", "ThreadSanitizer: data race"),
            (
                "/src/lib/Fold.cpp:12:7: runtime error: shift exponent 64 is too large\n",
                "Fold.cpp: runtime error: shift exponent N is too large",
            ),
        ];
        for (stderr, signature) in reports {
            assert_eq!(read(FAILED, stderr), (RefusalKind::Crash, signature.into(), None));
        }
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
