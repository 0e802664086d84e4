//! Which instruction `explain` marks, and that it marks none without proof.

use serde_json::Value;

use crate::{Sandbox, program, text, triage::sample};

/// Explains a stored finding that the tests' LLVM has.
fn explained(id: &str) -> Value {
    let sandbox = Sandbox::new();
    let finding = sample(id);
    let folder = format!("findings/{}", finding.id);
    sandbox.store("findings", [finding]);
    let record = format!("{folder}/finding.toml");
    sandbox.write(&record, sandbox.read(&record).replace("cortex-m85", "cortex-m55"));
    sandbox.lanefuzz(&format!("explain {folder} --json --toolchain {}", program("llc"))).exits(1).json()
}

fn assert_marks(result: &Value, mnemonic: &str, proof: &str) {
    let culprit = &result["culprit"];
    assert!(
        culprit["proof"]["kind"] == proof && text(&culprit["line"]["text"]).starts_with(mnemonic),
        "{}",
        result["trail"]
    );
}

/// Checks `source` with a compiler that `script` spoils, and gives the finding's folder. No flag cures it.
fn spoilt(sandbox: &Sandbox, source: &str, script: &str) -> String {
    let edit = format!(r#""$real" "$@" || exit; [ ! -f "$output" ] || sed -i '{script}' "$output""#);
    sandbox.wrapper("odd", "llc", &edit);
    sandbox.write("case.ll", source);
    let found = sandbox.lanefuzz("check case.ll --target mve --toolchain ./odd --out . --json").exits(1).findings();
    format!("{} --toolchain ./odd --good ./odd", text(&found[0]["id"]))
}

#[test]
fn a_masked_instruction_is_marked_and_said_to_leave_its_lanes() {
    let result = explained("a4de8f");
    assert_marks(&result, "vadd.f32 q", "skipped-lanes");
    assert!(text(&result["culprit"]["effect"]).starts_with("leaves the old"), "{}", result["culprit"]);
}

#[test]
fn without_a_good_build_only_an_instruction_with_right_inputs_is_marked() {
    let function = |body| format!("define <4 x i32> @f(<4 x i32> %a, <4 x i32> %b) {{\n{body}\nret <4 x i32> %r\n}}\n");
    let sandbox = Sandbox::new();
    let finding = spoilt(&sandbox, &function("%r = add <4 x i32> %a, %b"), "s/vadd/vsub/");
    assert_marks(&sandbox.lanefuzz(&format!("explain {finding} --json")).exits(1).json(), "vsub", "wrong-result");

    // Putting the product right would cure this too, but the product is innocent.
    let sandbox = Sandbox::new();
    let finding = spoilt(&sandbox, &function("%s = add <4 x i32> %a, %b\n%r = mul <4 x i32> %s, %b"), "s/vadd/vsub/");
    let ran =
        sandbox.lanefuzz(&format!("explain {finding}")).exits(1).says("no instruction could be proven").says("vmul");
    assert!(!ran.stdout.contains("<-- at fault"), "{}", ran.stdout);
}
