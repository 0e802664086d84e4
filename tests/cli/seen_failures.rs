//! Each failure that a run has seen ends as a finding, even if it needs other functions or never comes again.

use serde_json::Value;

use crate::{
    Sandbox, text,
    toolchains::{on_and, planted},
};

/// Shell code that does `action` if two functions of the source have an `and`, and names neither.
fn on_second_and(action: &str) -> String {
    let count = r#"awk '/^define/ { name = $0 } / = and / && name !~ /alike/ && !seen[name]++ { count++ } END { exit count < 2 }'"#;
    format!("if {count} \"$source\"; then {action}; fi\nexec \"$real\" \"$@\"")
}

/// Shell code that does `action` in the first compilation of a batch, and never again.
fn once(action: &str) -> String {
    format!(
        r#"if grep -q '@f9(' "$source" && mkdir "$(dirname "$0")/done" 2>/dev/null; then {action}; fi; exec "$real" "$@""#
    )
}

fn generated_functions(sandbox: &Sandbox, finding: &Value) -> usize {
    let source = sandbox.read(text(&finding["source"]));
    let is_generated = |line: &&str| ["@f", "@kernel", "@neighbour"].iter().any(|name| line.contains(name));
    source.lines().filter(|line| line.starts_with("define")).filter(is_generated).count()
}

fn file_of(sandbox: &Sandbox, finding: &Value, name: &str) -> String {
    sandbox.read(&format!("findings/{}/{name}", text(&finding["id"])))
}

#[test]
fn a_crash_that_needs_two_functions_is_stored_with_those_two() {
    let assertion =
        r#"echo "llc: X.cpp:1: bool Pass::run(): Assertion \`Worklist.empty()' failed." >&2; kill -ABRT $$"#;
    for death in [assertion, "kill -SEGV $$"] {
        let (sandbox, ran) = planted(&on_second_and(death), "");
        let found = ran.exits(1).findings();
        assert_eq!((found.len(), text(&found[0]["kind"])), (1, "crash"));
        assert_eq!(generated_functions(&sandbox, &found[0]), 2);
        sandbox.lanefuzz("replay findings --toolchain ./odd --json").says("crash");
    }
}

#[test]
fn wrong_code_that_needs_an_earlier_function_is_stored_with_it() {
    let spoil = r#""$real" "$@" || exit
case "$*" in *=obj* | --version) ;; *) sed -i '/^f[1-9][0-9]*:/,$ s/\tvadd\.i/\tvsub.i/' "$output" ;; esac"#;
    let (sandbox, ran) = planted(spoil, "--stop-after 1");
    let finding = ran.exits(1).findings().remove(0);
    assert_eq!((text(&finding["kind"]), generated_functions(&sandbox, &finding)), ("wrong-value", 2));
    assert_eq!(finding["confirmed_by"], "qemu-system-arm");
}

#[test]
fn wrong_code_that_does_not_recur_is_stored_with_both_assemblies() {
    let (sandbox, ran) = planted(&once(r#""$real" "$@" && sed -i 's/\tvadd\.i/\tvsub.i/' "$output"; exit"#), "");
    let ran = ran.exits(1).says("did not recur");
    let found = ran.findings();
    assert_eq!((found.len(), &found[0]["does_not_recur"], &ran.json()["unsupported"]), (1, &true.into(), &0.into()));
    assert_eq!(found[0]["confirmed_by"], "qemu-system-arm");
    assert_eq!(generated_functions(&sandbox, &found[0]), 40);
    let has_sum = |name| file_of(&sandbox, &found[0], name).contains("\tvadd.i");
    assert_eq!((has_sum("failed.s"), has_sum("again.s")), (false, true));

    // That it passes once more does not make it fixed.
    let again = sandbox.lanefuzz("run plain.toml --toolchain ./odd --cases 1 --json").exits(1).says("still open");
    assert_eq!(again.findings()[0]["status"], "open");
}

#[test]
fn a_crash_that_does_not_recur_is_stored_with_what_the_compiler_said() {
    let (sandbox, ran) = planted(&once("echo 'corrupted size vs. prev_size' >&2; kill -ABRT $$"), "");
    let finding = ran.exits(1).findings().remove(0);
    assert_eq!((text(&finding["kind"]), &finding["does_not_recur"]), ("crash", &true.into()));
    assert_eq!(file_of(&sandbox, &finding, "failed.txt"), "corrupted size vs. prev_size\n");
}

#[test]
fn a_sanitizers_report_is_a_crash_even_if_the_compiler_goes_on() {
    let reports = [
        (
            "echo '=====\n==7==ERROR: AddressSanitizer: heap-use-after-free on address 0x60' >&2; exit 1",
            "heap-use-after-free",
        ),
        ("echo '/src/Fold.cpp:12:7: runtime error: shift exponent 64 is too large' >&2", "shift exponent"),
    ];
    for (report, message) in reports {
        let ran = planted(&on_and(report), "--no-reduce").1.exits(1);
        let found = ran.findings();
        assert_eq!((found.len(), text(&found[0]["kind"])), (1, "crash"));
        assert!(text(&found[0]["message"]).contains(message), "{}", found[0]);
    }
}

#[test]
fn a_crash_on_any_source_with_a_transforms_flag_is_a_finding() {
    let body = r#"case "$*" in *-disable-arm-loloops*) kill -SEGV $$ ;; esac; exec "$real" "$@""#;
    let ran = planted(body, "--no-reduce --stop-after 1").1.exits(1);
    assert_eq!(ran.findings()[0]["kind"], "crash");
}

#[test]
fn a_fatal_error_that_says_unsupported_is_a_crash_in_your_own_file() {
    let sandbox = Sandbox::new();
    let fatal = "echo 'LLVM ERROR: Unsupported library call operation!' >&2; kill -ABRT $$";
    sandbox.wrapper("odd", "llc", &format!("if grep -q i256 \"$source\"; then {fatal}; fi; exec \"$real\" \"$@\""));
    let body = "  %v = load i256, ptr %p\n  %r = uitofp i256 %v to double\n  ret double %r\n";
    sandbox.write("wide.ll", format!("define double @f(ptr %p) {{\n{body}}}\n"));
    let ran = sandbox.lanefuzz("check wide.ll --target sve --toolchain ./odd --json").exits(1);
    assert_eq!(ran.findings()[0]["kind"], "crash");
}
