//! Odd toolchains and planted faults, made with wrapper scripts.

use serde_json::Value;

use crate::{PLAIN_PROFILE, Ran, Sandbox, program, text};

pub const ASSERTION: &str = r#"echo "llc: X.cpp:7: void llvm::Fold::run(): Assertion \`Lanes > 0' failed.
Running pass 'Fold' on function '@$name'" >&2; kill -ABRT $$"#;

/// A run on an llc that does `body` instead of its work. The real llc is the baseline, so its own bugs are left out.
pub fn planted(body: &str, options: &str) -> (Sandbox, Ran) {
    let sandbox = Sandbox::new();
    sandbox.write("plain.toml", PLAIN_PROFILE);
    sandbox.wrapper("odd", "llc", body);
    let real = program("llc");
    let ran = sandbox
        .lanefuzz(&format!("run plain.toml --toolchain ./odd --baseline {real} --seed 1 --cases 40 --json {options}"));
    (sandbox, ran)
}

/// Shell code that does `action` if a function of the source has an `and`, with the first such function's name in `$name`.
pub fn on_and(action: &str) -> String {
    format!(
        r#"name=$(awk '/^define/ {{ split($0, words, /[@(]/); name = words[2] }} / = and / && name !~ /alike/ {{ print name; exit }}' "$source")
if [ -n "$name" ]; then {action}; fi
exec "$real" "$@""#
    )
}

fn only_finding(ran: Ran, kind: &str) -> Value {
    let ran = ran.exits(1);
    assert_eq!(ran.json()["cases"], 40);
    assert_eq!(ran.json()["unsupported"], 0);
    assert!(ran.json()["failed"].as_u64().unwrap() <= 13, "the rest of the batch is still judged");
    assert!(ran.findings().iter().all(|finding| finding["kind"] == kind), "{}", ran.stdout);
    ran.findings().remove(0)
}

#[test]
fn a_sound_compiler_gives_nothing() {
    let (_, ran) = planted(r#"exec "$real" "$@""#, "");
    assert_eq!(ran.exits(0).json()["cases"], 40);
}

#[test]
fn an_assertion_is_one_finding_and_is_reduced() {
    let (sandbox, ran) = planted(&on_and(ASSERTION), "");
    assert_eq!(ran.findings().len(), 1);
    let finding = only_finding(ran, "crash");
    assert!(text(&finding["message"]).contains("Lanes > 0"));
    let source = sandbox.read(text(&finding["source"]));
    assert!(
        source.lines().skip_while(|line| !line.contains("@kernel(")).take_while(|line| *line != "}").count() <= 5,
        "{source}"
    );
}

#[test]
fn a_crash_that_names_no_function_is_found_by_halving() {
    only_finding(planted(&on_and("kill -SEGV $$"), "--no-reduce").1, "crash");
}

#[test]
fn a_fatal_error_of_a_clang_that_stands_in_for_llc_needs_no_halving() {
    let sandbox = Sandbox::new();
    let note_refused_batches = r#""$real" "$@" && exit; status=$?
        [ "$1" != -cc1 ] || ! grep -q '@f1_' "$source" || echo >>"$0.log"; exit $status"#;
    sandbox.wrapper("alone/clang", "clang-19", note_refused_batches);
    let ran = sandbox.lanefuzz("run mve-calls-ir --toolchain alone --seed 2 --cases 64 --no-reduce --json").exits(1);
    assert!(ran.findings().iter().any(|finding| finding["kind"] == "crash"));
    assert!(sandbox.read("alone/clang.log").len() as u64 <= ran.json()["failed"].as_u64().unwrap());
}

#[test]
fn a_compiler_that_writes_nothing_has_crashed() {
    let finding = only_finding(planted(&on_and("exit 0"), "--no-reduce").1, "crash");
    assert_eq!(finding["message"], "the compiler wrote no assembly");
}

/// Shell code that waits before it compiles whatever has the parameter list of the first batch's second function.
fn stalling(seconds: u32) -> String {
    r#"first=$(dirname "$0")/first
[ -s "$first" ] || sed -n 's/^define .*@f1\((.*)\) .*/\1/p' "$source" >"$first"
if [ -s "$first" ] && line=$(grep -F -m1 "$(cat "$first")" "$source"); then
    name=${line#*@}
    trap 'echo "Running pass '"'Spin' on function '@\${name%%(*}'"'" >&2; exit 134' ABRT
    sleep SECONDS &
    wait
fi
exec "$real" "$@""#
        .replace("SECONDS", &seconds.to_string())
}

#[test]
fn a_slow_compilation_is_judged_by_its_code() {
    let report = planted(&stalling(4), "--transform hardware-loops").1.exits(0).json();
    assert_eq!((&report["cases"], &report["unsupported"]), (&40.into(), &0.into()));
}

#[test]
fn a_hang_costs_only_its_own_case() {
    let finding = only_finding(planted(&stalling(600), "--no-reduce --transform hardware-loops").1, "hang");
    assert!(text(&finding["message"]).contains("Spin"));
}

/// Taking too much memory counts as a hang, and is noticed sooner.
#[test]
fn a_hang_that_needs_a_large_case_is_reduced_in_few_steps() {
    let body = r#"name=$(awk '/^define/ { split($0, words, /[@(]/); name = words[2]; lines = 0 }
    ++lines == 70 && name ~ /^(f[0-9]|kernel)/ { print name; exit }' "$source")
if [ -n "$name" ]; then
    echo >>"$(dirname "$0")/hangs"
    { head -c 200000000 /dev/zero; sleep 600; } | tail
fi
exec "$real" "$@""#;
    let (sandbox, ran) = planted(body, "--transform hardware-loops --memory-limit 150 --stop-after 1");
    assert_eq!(ran.exits(1).findings()[0]["kind"], "hang");
    let hangs = sandbox.read("hangs").len();
    assert!((5..60).contains(&hangs), "{hangs}");
}

#[test]
fn a_planted_miscompile_is_a_confirmed_wrong_value() {
    let (_, ran) = planted(
        r#""$real" "$@" && { [ "$output" = /dev/null ] || sed -i 's/\tvadd\.i/\tvsub.i/' "$output"; }"#,
        "--stop-after 1",
    );
    let finding = &ran.exits(1).findings()[0];
    assert_eq!((text(&finding["confirmed_by"]).starts_with("qemu"), &finding["transform"]), (true, &Value::Null));
}

#[test]
fn a_line_that_is_no_instruction_is_invalid_code() {
    let spoil = r#""$real" "$@" && case "$*" in *=obj* | --version) ;; *) sed -i 's/\tvadd\.i\([0-9]*\)\tq[0-7]/\tvadd.i\1\tq9/' "$output" ;; esac"#;
    let finding = only_finding(planted(spoil, "--no-reduce").1, "invalid-code");
    assert_eq!(finding["confirmed_by"], "the toolchain's assembler");
}

#[test]
fn an_instruction_that_the_evaluator_lacks_is_neither_a_pass_nor_a_finding() {
    let spoil = r#""$real" "$@" && case "$*" in *=obj* | --version) ;; *) sed -i 's/^f[0-9]*:.*/&\n\tmrs r12, control/' "$output" ;; esac"#;
    let ran = planted(spoil, "").1.exits(3);
    assert_eq!((ran.json()["unsupported"].as_u64(), ran.findings().len()), (Some(40), 0));
}

#[test]
fn a_compiler_that_is_killed_from_outside_is_run_again() {
    let once = r#"if grep -q @f1 "$source" && mkdir "$(dirname "$0")/killed" 2>/dev/null; then kill -KILL $$; fi; exec "$real" "$@""#;
    let (sandbox, ran) = planted(once, "");
    assert!(sandbox.path("killed").exists());
    assert_eq!(ran.exits(0).json()["unsupported"], 0);
}

#[test]
fn a_vendors_clang_alone_runs_c_and_ir() {
    let sandbox = Sandbox::new();
    sandbox.wrapper(
        "acme/bin/acmeclang",
        "clang",
        r#"[ "$1" != --version ] || { echo "Acme Embedded Compiler 3.2"; exit; }; exec "$real" "$@""#,
    );
    for toolchain in ["acme", "acme/bin/acmeclang"] {
        let ran = sandbox
            .lanefuzz(&format!("crosscheck mve-ir mve-intrinsics --toolchain {toolchain} --seed 1 --cases 96 --json"))
            .exits(0);
        assert_eq!(ran.json()["compared"], 96);
    }
    sandbox.lanefuzz("doctor --toolchain acme").exits(0).says("Acme Embedded Compiler 3.2").says("mve-intrinsics");
}

#[test]
fn a_developers_llc_alone_runs_ir_and_skips_c() {
    let sandbox = Sandbox::new();
    let version = r#"[ "$1" != --version ] || { printf 'LLVM (http://llvm.org/):\n  LLVM version 24.0.0git\n  DEBUG build with assertions.\n'; exit; }"#;
    sandbox.wrapper("build/bin/llc", "llc", &format!("{version}\nexec \"$real\" \"$@\""));
    let ran = sandbox.lanefuzz("run mve --toolchain build --transform tail-predication --seed 1 --stop-after 1");
    ran.exits(1).says("24.0.0git").says("skipping profile mve-intrinsics: the toolchain has no clang");
    sandbox.lanefuzz("run mve-intrinsics --toolchain build").exits(2).says("has no clang");
}

#[test]
fn a_compiler_that_declares_another_abi_than_it_uses_gets_no_kernels() {
    let (_, ran) = planted(
        r#""$real" "$@" && case "$*" in --version) ;; *) sed -i '/eabi_attribute\s*28/d' "$output" ;; esac"#,
        "",
    );
    ran.exits(2).says("follow the ABI");
}

#[test]
fn a_cpu_that_the_toolchain_lacks_is_named_once() {
    let ran = Sandbox::new().lanefuzz("doctor --toolchain 19").exits(0);
    assert_eq!(ran.stdout.matches("leaving out the CPU gfx950,").count(), 1, "{}", ran.stdout);
}

#[test]
fn a_note_quotes_only_the_start_of_a_compilers_message() {
    let sandbox = Sandbox::new();
    let refusal = format!("echo 'error: no such CPU{}' >&2; exit 1", ", and so on".repeat(50));
    sandbox.wrapper("wordy", "llc", &format!(r#"case "$*" in *cortex-m85*) {refusal} ;; esac; exec "$real" "$@""#));
    let ran = sandbox.lanefuzz("doctor --toolchain ./wordy").exits(0);
    let note = ran.stdout.lines().find(|line| line.contains("leaving out the CPU cortex-m85,")).expect(&ran.stdout);
    assert!(note.contains("no such CPU") && note.ends_with('…') && note.len() < 170, "{note}");
}
