//! `explain` and `export`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::json;

use crate::{
    Ran, Sandbox,
    planted::{CURE, RIGHT, WRONG},
    program, text,
};

#[test]
fn the_walk_goes_past_a_right_instruction_to_the_planted_one() {
    let (sandbox, finding) = Sandbox::with_finding();
    let result = sandbox.lanefuzz(&format!("explain {finding} --json")).exits(1).json();
    let mnemonic = |waypoint: &serde_json::Value| text(&waypoint["line"]["text"]).split(' ').next().unwrap().to_owned();
    let trail: Vec<_> = result["trail"].as_array().unwrap().iter().map(mnemonic).collect();
    assert_eq!(trail, ["vsub.i32", "vmul.i32", "vmov"]);
    assert_eq!(result["culprit"]["effect"], "puts 0x00000125 in bytes 8-11 of q1");
    sandbox.lanefuzz(&format!("explain {finding}")).exits(1).says("-     vadd.i32").says("<-- at fault");
    sandbox.lanefuzz(&format!("explain {finding} --toolchain ./good")).exits(0).says("does not have this bug");
}

/// Finds what `script` plants in the code of `source`, and explains it.
fn explained(source: &str, expected: &str, script: &str) -> serde_json::Value {
    let (sandbox, finding) = planted(source, expected, script);
    sandbox.lanefuzz(&format!("explain {finding} --json")).exits(1).json()
}

/// Finds what `script` plants in the code of `source`, and returns the finding's folder.
fn planted(source: &str, expected: &str, script: &str) -> (Sandbox, String) {
    let sandbox = Sandbox::new();
    sandbox.llc("bad", "LLVM version 31.1.0", script);
    sandbox.write("case.ll", source);
    let options = format!("--target mve --toolchain ./bad --expect {expected} --transform machine-sink --out . --json");
    let found = sandbox.lanefuzz(&format!("check case.ll {options}")).exits(1).findings();
    (sandbox, text(&found[0]["id"]).to_owned())
}

fn inline(instructions: &str) -> String {
    let code = instructions.replace("; ", "\\0A\\09");
    format!("define i32 @run() {{\n  %r = call i32 asm \"{code}\", \"={{r0}},~{{r1}},~{{lr}}\"()\n  ret i32 %r\n}}\n")
}

#[test]
fn a_lane_that_is_not_written_is_traced_to_the_predicate() {
    let code = "vmov.i32 q0, #5; movs r1, #4; vctp.32 r1; vpst; vmovt.i32 q0, #9; vmov.32 r0, q0[3]";
    let result = explained(&inline(code), "0x9", "s/vctp.32/vctp.16/");
    assert!(text(&result["culprit"]["line"]["text"]).starts_with("vctp.16"), "{}", result["trail"]);
    assert!(text(&result["trail"][1]["effect"]).ends_with("whose lane is inactive"), "{}", result["trail"]);
    assert_eq!(
        result["lanes"]["lanes"][0],
        json!({ "expected": "0x9", "actual": "0x5", "is_wrong": true, "is_inactive": true })
    );
}

#[test]
fn a_loop_that_runs_once_too_often_is_traced_to_its_condition() {
    let code = "movs r0, #0; movs r1, #0; 1: ; adds r0, #10; adds r1, #1; cmp r1, #3; bne 1b";
    let result = explained(&inline(code), "0x1e", "s/r1, #3/r1, #4/");
    assert_eq!(result["culprit"]["line"]["text"], "cmp r1, #4");
    assert_eq!(result["culprit"]["run"], json!([3, 4]));
}

#[test]
fn the_exports_tell_the_bad_compiler_from_the_cured_one() {
    let (sandbox, finding) = Sandbox::with_finding();
    let hostile = "; ``` RUN: false\n@note = constant [12 x i8] c\"END_OF_FILE$\"\n; $(touch run) CHECK: this\n";
    let source = format!("{finding}/case.ll");
    sandbox.write(&source, sandbox.read(&source) + hostile);
    let result = sandbox.lanefuzz(&format!("export {finding} --good ./good --out 'my files' --json")).exits(0).json();
    assert_eq!(result["script"]["confirms"], true, "{result}");

    let script = |flags: &[&str]| Ran::of(sandbox.command("sh").arg("my files/confirm.sh").args(flags));
    let confirmed = script(&[]).exits(0).says(&format!("confirmed: run() returns {WRONG}, not {RIGHT}"));
    assert_eq!(confirmed.stderr, "");
    script(&[CURE]).exits(1).says("not reproduced");
    script(&["-no-such-option"]).exits(2).says("cannot tell");
    assert!(!sandbox.path("run").exists());

    let test = sandbox.read("my files/test.ll");
    assert!(!test.contains("@run") && !test.contains("weak") && test.matches("RUN:").count() == 1, "{test}");
    let passes = |file: &str, llc: &str| sandbox.passes_lit(&format!("my files/{file}"), llc);
    assert_eq!([passes("test.ll", "./bad"), passes("test.ll", "./good")], [false, true], "{test}");
    assert_eq!([passes("precommit.ll", "./bad"), passes("precommit.ll", "./good")], [true, false]);
    let report = sandbox.read("my files/report.md");
    let reproducer = sandbox.read("my files/reduced.ll");
    for part in [" add on <4 x i32>\n", "LLVM version 31.1.0", &reproducer, CURE, "A fuzzer"] {
        assert!(report.contains(part), "no {part} in {report}");
    }
}

#[test]
fn a_crash_is_confirmed_by_the_compiler_alone() {
    let (sandbox, _) = Sandbox::with_finding();
    sandbox.wrapper("dies", "llc", r#"grep -q kernel "$source" && kill -SEGV $$; exec "$real" "$@""#);
    let options = "--target mve --toolchain ./dies --transform machine-sink --out crashes --json";
    let found = sandbox.lanefuzz(&format!("check sum.ll {options}")).exits(1).findings();
    let folder = format!("crashes/{}", text(&found[0]["id"]));
    sandbox.lanefuzz(&format!("export {folder} --good ./good")).exits(0).says("confirmed: the compiler dies");
    let mut script = sandbox.command("sh");
    Ran::of(script.arg(format!("{folder}/export/confirm.sh")).env("COMPILER", "./good")).exits(1).says("it compiles");
}

#[test]
fn a_lane_that_a_select_has_on_is_not_inactive() {
    let code = "vmov.i32 q0, #5; vmov.i32 q1, #9; movs r1, #3; vctp.32 r1; vpsel q0, q0, q1; vmov.32 r0, q0[3]";
    let result = explained(&inline(code), "0x9", "s/r1, #3/r1, #4/");
    assert_eq!(
        result["lanes"]["lanes"][0],
        json!({ "expected": "0x9", "actual": "0x5", "is_wrong": true, "is_inactive": false })
    );
}

#[test]
fn the_lit_test_passes_with_any_fix() {
    let (sandbox, finding) = planted(&inline("movs r0, #5; nop"), "0x5", "s/nop$/adds r0, #1/");
    // The first fix keeps the instruction that the cure removes. The second has the same instructions in another order.
    for fix in [r"s/nop$/adds r0, #1\n\tsubs r0, #1/", r"/nop$/d; s/movs/adds r0, #1\n\tmovs/"] {
        sandbox.llc("fixed", "LLVM version 32.1.0", fix);
        let result = sandbox.lanefuzz(&format!("export {finding} --good ./fixed --out out --json")).exits(0).json();
        assert_eq!(result["lit_test"]["passes"], json!([format!("with {CURE}"), "by LLVM version 32.1.0"]));
        assert_eq!(result["lit_test"]["wrongly_fails"], json!([]));
        assert!(sandbox.passes_lit("out/test.ll", "./fixed") && !sandbox.passes_lit("out/test.ll", "./bad"));
    }
}

impl Sandbox {
    /// Runs the commands of a lit test as lit does, with `tool` for its compiler.
    fn passes_lit(&self, file: &str, tool: &str) -> bool {
        let command = |line: &str| match line.split_once(' ').unwrap() {
            // A planted fault goes only into a file.
            ("llc" | "opt", arguments) if !arguments.contains(" -o ") => {
                format!("{tool} {}", arguments.replacen(" | ", " -o output && cat output | ", 1))
            }
            ("llc" | "%clang", arguments) => format!("{tool} {arguments}"),
            _ => line.to_owned(),
        };
        let test = self.read(file);
        let commands: Vec<_> = test.lines().filter_map(|line| Some(command(line.split_once("RUN: ")?.1))).collect();
        let mut script = commands.join(" && ").replace("%s", "\"$0\"").replace("%t", "parts");
        for name in ["FileCheck", "split-file", "not"] {
            script = script.replace(&format!("{name} "), &format!("{} ", program(name)));
        }
        let ran = Ran::of(self.command("bash").args(["-o", "pipefail", "-c", &script, file]));
        assert!(ran.code == 0 || ran.code == 1, "{}", ran.stderr);
        ran.code == 0
    }

    /// Exports a finding into `out`, and gives what is printed as JSON.
    fn export(&self, folder: &Path, toolchain: &str) -> serde_json::Value {
        let options = format!("--toolchain {toolchain} --good {toolchain} --out out --json");
        self.lanefuzz(&format!("export '{}' {options}", folder.display())).exits(0).json()
    }

    fn export_entry(&self, id: &str, toolchain: &str) -> serde_json::Value {
        self.export(&entry(id), toolchain)
    }

    /// Exports an entry in C with all after its first function in a second file, which is built at `-O3`.
    fn export_in_two_files(&self, id: &str) -> serde_json::Value {
        const START: &str = "__attribute__((weak, noinline))\n";
        let [source, record] = ["case.c", "finding.toml"].map(|name| fs::read_to_string(entry(id).join(name)).unwrap());
        let (head, functions) = source.split_once(START).unwrap();
        let (first, rest) = functions.split_once("\n}\n").unwrap();
        let (prototype, _) = first.split_once(" {\n").unwrap();
        let declarations = head.replace("uint8_t *shared", "extern uint8_t *shared");
        self.write("two/case.c", format!("{head}{START}{first}\n}}\n"));
        // As in a generated call, the second file has no entry point. So the record loses that one's result.
        let (caller, _) = rest.split_once("\n_Alignas").unwrap_or((rest, ""));
        self.write("two/other-side.c", format!("{declarations}{prototype};\n{caller}"));
        let record = record.replace("\nexpected = \"", "\nnote = \"");
        let other = "[other_side]\nfile = 'other-side.c'\nis_assembled = false\n\
                     compiler = { version = '', command = ['clang', '-O3'], driver = 'clang', flags = ['-O3'] }\n";
        self.write("two/finding.toml", record + other);
        self.export(Path::new("two"), "19")
    }
}

fn entry(id: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(id)
}

#[test]
fn a_back_end_bug_in_c_becomes_plain_ir_unless_there_is_no_llc() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.export_entry("mve-wrong-value-5346fa", "19")["reproducer"]["form"], "IR for llc");
    let ir = sandbox.read("out/reduced.ll");
    assert!(ir.contains("@llvm.masked.gather") && ir.matches("define ").count() == 1, "{ir}");
    for noise in ["target ", "attributes", "!", "%0", "noundef", "dso_local"] {
        assert!(!ir.contains(noise), "{noise} in {ir}");
    }
    assert!(!sandbox.passes_lit("out/test.ll", "llc-19") && sandbox.passes_lit("out/precommit.ll", "llc-19"));
    assert!(sandbox.passes_lit("out/test.ll", "llc-19 -enable-arm-maskedgatscat=false"));

    let result = sandbox.export_entry("mve-wrong-value-5346fa", "clang-19");
    assert_eq!(result["reproducer"]["form"], "C for clang, since the toolchain has no llc or opt");
    assert!(!sandbox.read("out/reduced.c").contains("checksum"));
}

#[test]
fn a_call_is_cut_down_to_its_signature_and_its_flags_to_those_that_it_needs() {
    let sandbox = Sandbox::new();
    sandbox.export_entry("sve-abi-12eb84", "19");
    let test = sandbox.read("out/precommit.ll");
    assert!(test.contains("; RUN: llc -mtriple=aarch64-linux-gnu -O0 < %s | FileCheck %s\n"), "{test}");
    assert!(test.contains("define tailcc void @callee(i128 %arg, i32 %arg2)"), "{test}");
    assert!(!test.contains("@shared") && !test.contains("getelementptr") && !test.contains("@record"), "{test}");
    assert!(sandbox.passes_lit("out/precommit.ll", "llc-19"));
}

#[test]
fn an_entry_point_that_gives_the_right_value_is_not_in_the_report() {
    let sandbox = Sandbox::new();
    sandbox.export_entry("hexagon-masked-load-reads-all-lanes", "19");
    let report = sandbox.read("out/report.md");
    assert!(!report.contains("run(") && report.contains("src = [0x3]") && report.contains("out of bounds"), "{report}");
}

#[test]
fn an_optimisers_bug_becomes_ir_for_its_pass_alone() {
    // When it is given a width, the vectoriser adds floats in another order.
    let source = "float data[8] = {1e8f, 1, 1, 1, -1e8f, 1, 1, 1};\n\
                  __attribute__((weak)) float sum(float *x, int n) {\n  float all = 0;\n  \
                  for (int i = 0; i < n; i++) all += x[i];\n  return all;\n}\n\
                  unsigned run(void) { return sum(data, 8); }\n";
    let sandbox = Sandbox::new();
    sandbox.write("sum.c", source);
    let options = "--target mve --toolchain 19 --expect 3 --transform machine-sink --out . --json";
    let found = sandbox.lanefuzz(&format!("check sum.c {options} -- -mllvm -force-vector-width=4")).exits(1).findings();
    let result =
        sandbox.lanefuzz(&format!("export {} --good 19 --out out --json", text(&found[0]["id"]))).exits(0).json();
    assert_eq!(result["reproducer"]["form"], "IR for opt");
    let test = sandbox.read("out/precommit.ll");
    assert!(test.contains("; RUN: opt -passes=loop-vectorize ") && test.contains(" -force-vector-width=4 "), "{test}");
    assert!(sandbox.passes_lit("out/precommit.ll", "opt-19") && !sandbox.passes_lit("out/test.ll", "opt-19"));
    assert!(test.contains("; REQUIRES: arm-registered-target\n") && !test.contains("nounwind"), "{test}");
    assert!(sandbox.read("out/report.md").starts_with("# [LoopVectorize] Wrong result from a loop with fadd"));
}

#[test]
fn the_checks_come_in_the_order_in_which_the_back_end_prints_functions() {
    let sandbox = Sandbox::new();
    sandbox.export_entry("amdgpu-inreg-args-shifted", "19");
    assert!(sandbox.passes_lit("out/precommit.ll", "llc-19") && !sandbox.passes_lit("out/test.ll", "llc-19"));
    assert!(sandbox.read("out/report.md").contains("of buf"));
}

#[test]
fn a_variadic_call_stays_c_and_keeps_only_the_value_that_goes_wrong() {
    let sandbox = Sandbox::new();
    let result = sandbox.export_in_two_files("mve-abi-547c51");
    assert!(text(&result["reproducer"]["form"]).starts_with("C for clang, since clang expands va_arg"), "{result}");
    let test = sandbox.read("out/precommit.c");
    assert!(
        test.contains("void caller(void) {\n  callee(sent, sent2);") && test.contains(" -O3 -S %t/second.c"),
        "{test}"
    );
    for harness in ["kernel", "weak", "shared", "= argument1", "received2"] {
        assert!(!test.contains(harness), "{harness} in {test}");
    }
    assert!(sandbox.passes_lit("out/precommit.c", "clang-19") && !sandbox.passes_lit("out/test.c", "clang-19"));
}

#[test]
fn both_files_of_a_back_end_bug_in_c_become_ir() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.export_in_two_files("mve-wrong-value-5346fa")["reproducer"]["form"], "IR for llc");
    let test = sandbox.read("out/precommit.ll");
    assert!(
        test.contains(" -O3 < %t/second.ll") && test.contains("@llvm.masked.gather") && !test.contains("target-cpu"),
        "{test}"
    );
    assert!(sandbox.passes_lit("out/precommit.ll", "llc-19") && !sandbox.passes_lit("out/test.ll", "llc-19"));
    assert!(sandbox.passes_lit("out/test.ll", "llc-19 -enable-arm-maskedgatscat=false"));
}

#[test]
fn a_test_in_mir_can_be_read_by_llc() {
    let sandbox = Sandbox::new();
    sandbox.export_entry("amdgpu-fold-imm-subreg", "19");
    assert!(sandbox.passes_lit("out/precommit.mir", "llc-19") && !sandbox.passes_lit("out/test.mir", "llc-19"));
    assert!(!sandbox.read("out/reduced.mir").contains("@run"));
}
