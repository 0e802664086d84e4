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

/// Explains a function of two vectors that has this `body`, once `script` has spoilt its assembly.
fn spoilt_vector_function(body: &str, script: &str) -> (Sandbox, String) {
    let source = format!("define <4 x i32> @f(<4 x i32> %a, <4 x i32> %b) {{\n{body}\nret <4 x i32> %r\n}}\n");
    let sandbox = Sandbox::new();
    let finding = spoilt(&sandbox, &source, script);
    (sandbox, format!("explain {finding}"))
}

const SUM_THEN_PRODUCT: &str = "%s = add <4 x i32> %a, %b\n%r = mul <4 x i32> %s, %b";

#[test]
fn a_line_that_one_edit_mends_is_marked_without_a_good_build() {
    // Putting the product right would cure this too, but the product is innocent.
    let (sandbox, command) = spoilt_vector_function(SUM_THEN_PRODUCT, "s/vadd/vsub/");
    let result = sandbox.lanefuzz(&format!("{command} --json")).exits(1).json();
    assert_marks(&result, "vsub", "wrong-line");
    assert!(text(&result["culprit"]["proof"]["reason"]).starts_with("with `vadd.i32 q"), "{}", result["culprit"]);
}

#[test]
fn a_lowering_that_no_edit_mends_is_marked_as_a_whole() {
    let script = r"s/vadd.i32\(.*\), \(q.\), \(q.\)/vhadd.s32 q3, \2, \3\n\tvclz.i32\1, q3/";
    let (sandbox, command) = spoilt_vector_function(SUM_THEN_PRODUCT, script);
    let ran = sandbox.lanefuzz(&command).exits(1).says("is the last of 2 instructions").says("`%s = add <4 x i32>");
    let marked = ran.stdout.lines().filter(|line| line.contains("<--")).filter_map(|it| it.split_whitespace().next());
    assert_eq!(marked.collect::<Vec<_>>(), ["vhadd.s32", "vclz.i32"], "{}", ran.stdout);
}

#[test]
fn the_instruction_that_overwrites_an_unsaved_register_is_marked() {
    let (sandbox, command) = spoilt_vector_function(SUM_THEN_PRODUCT, r"s/vmul/movs r5, #1\n\tvmul/");
    assert_marks(&sandbox.lanefuzz(&format!("{command} --json")).exits(1).json(), "movs r5", "lost-register");
}

#[test]
fn an_access_below_the_stack_pointer_is_marked() {
    let (sandbox, command) = spoilt_vector_function(SUM_THEN_PRODUCT, r"s/vmul/str r0, [sp, #-8]\n\tvmul/");
    assert_marks(&sandbox.lanefuzz(&format!("{command} --json")).exits(1).json(), "str r0", "outside-frame");
}

#[test]
fn a_load_that_has_passed_a_store_is_marked_together_with_it() {
    let source = "define i32 @f(ptr %p, i32 %a) {\n%x = load i32, ptr %p\nstore i32 %a, ptr %p\nret i32 %x\n}\n";
    let sandbox = Sandbox::new();
    let finding = spoilt(&sandbox, source, r"/\tldr\t/{h;d};/\tstr\t/G");
    let result = sandbox.lanefuzz(&format!("explain {finding} --json")).exits(1).json();
    assert_marks(&result, "ldr", "wrong-order");
    assert!(text(&result["culprit"]["proof"]["together_with"][0]["text"]).starts_with("str"), "{}", result["culprit"]);
}

#[test]
fn nothing_is_marked_where_code_is_missing_and_no_build_has_it() {
    let (sandbox, command) = spoilt_vector_function("%r = add <4 x i32> %a, %b", "/vadd/d");
    let ran = sandbox.lanefuzz(&command).exits(1).says("no instruction could be proven");
    assert!(!ran.stdout.contains("<--"), "{}", ran.stdout);
}
