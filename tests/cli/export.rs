//! `explain` and `export`.

use serde_json::json;

use crate::{
    Ran, Sandbox,
    planted::{CURE, RIGHT, WRONG},
    text,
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
    assert!(test.starts_with("; RUN: llc -mtriple=") && test.contains("\n; CHECK-NOT: vsub.i32\n"), "{test}");
    assert!(test.contains("@kernel") && !test.contains("@run") && test.matches("RUN:").count() == 1, "{test}");
    let report = sandbox.read("my files/report.md");
    for part in ["LLVM version 31.1.0", "````llvm", RIGHT, WRONG, CURE, "<-- at fault", "A fuzzer"] {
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
fn the_lit_test_accepts_each_good_toolchain_or_a_warning_names_it() {
    let (sandbox, finding) = planted(&inline("movs r0, #5; nop"), "0x5", "s/nop$/adds r0, #1/");
    let export = || sandbox.lanefuzz(&format!("export {finding} --good ./fixed --out out --json")).exits(0);

    // This fix keeps the instruction that the cure removes.
    sandbox.llc("fixed", "LLVM version 32.1.0", r"s/nop$/adds r0, #1\n\tsubs r0, #1/");
    let result = export().json();
    assert_eq!(result["lit_test"]["passes"], json!([format!("with {CURE}"), "by LLVM version 32.1.0"]));
    assert_eq!(result["lit_test"]["wrongly_fails"], json!([]));
    assert!(sandbox.read("out/test.ll").contains("; CHECK: {{(nop|subs)}}\n"), "{}", sandbox.read("out/test.ll"));

    // This one has the bad build's instructions in another order.
    sandbox.llc("fixed", "LLVM version 32.1.0", r"/nop$/d; s/movs/adds r0, #1\n\tmovs/");
    let result = export().says("also fails when built by LLVM version 32.1.0, which does not have the bug").json();
    assert_eq!(result["lit_test"]["passes"], json!([format!("with {CURE}")]));
    assert!(sandbox.read("out/test.ll").contains("; CHECK-NOT: adds\n"));
}
