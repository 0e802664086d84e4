//! `bisect`, with and without `--git`.

use serde_json::{Value, json};

use crate::{
    Sandbox, oldest_release,
    planted::{CURE, WRONG},
    text,
};

#[test]
fn it_records_the_releases_and_names_the_next_step() {
    let (sandbox, finding) = Sandbox::with_finding();
    sandbox.llc("vendor", "Acme LLVM version 29.0.0", "s/vadd/vsub/");
    let ran =
        sandbox.lanefuzz(&format!("bisect {finding} --json --toolchain ./bad --toolchain ./vendor --toolchain ./good"));
    let result = ran.exits(1).says(&format!("lanefuzz explain {finding}")).json();
    sandbox.lanefuzz(&format!("explain {finding} --toolchain ./bad")).says(&format!("lanefuzz export {finding}"));
    assert_eq!(result["releases"], json!({ "30": "pass", "31": format!("wrong-value: {WRONG}") }));
    assert_eq!((&result["since"], &result["off_flags"]), (&json!(31), &json!([CURE])));
    assert_eq!(result["toolchains"][2]["result"], "fails");
    assert!(sandbox.read(&format!("{finding}/finding.toml")).contains("30 = \"pass\""));
    sandbox.lanefuzz(&format!("bisect {finding}/case.ll --toolchain ./good")).exits(0);
}

/// A sum in C, whose `run` must give 7.
const SUM: &str = "__attribute__((noinline, weak)) int kernel(int a, int b) { return a + b; }
int run(void) { return kernel(5, 2); }
";

/// What `bisect` makes of [`SUM`] under a clang that subtracts. `dumps` is a script for sed, which edits the IR that this
/// clang shows after its passes.
fn bisect_sum(dumps: &str) -> (Value, String) {
    let sandbox = Sandbox::new();
    let body = format!(
        r#""$real" "$@" 2>"$0.$$"; code=$?
sed '{dumps}' "$0.$$" >&2
[ ! -f "$output" ] || sed -i -E '/^kernel:/,/bx/s/adds?(.w)?\t.*/sub\tr0, r0, r1/' "$output"
exit $code"#
    );
    sandbox.wrapper("clang", "clang", &body);
    sandbox.write("sum.c", SUM);
    let found = sandbox.lanefuzz("check sum.c --target mve --expect 7 --toolchain ./clang --json --out found").exits(1);
    let folder = format!("found/{}", text(&found.findings()[0]["id"]));
    let result = sandbox.lanefuzz(&format!("bisect {folder} --json --toolchain ./clang")).exits(1).json();
    (result, sandbox.read(&format!("{folder}/finding.toml")))
}

#[test]
fn it_names_the_first_pass_whose_ir_gives_another_result() {
    let (result, record) =
        bisect_sum("/After ReassociatePass on kernel/,$s/add nsw i32 \\(%[01]\\), \\(%[01]\\)/sub i32 %0, %1/");
    assert_eq!((&result["stage"], &result["pass"]), (&json!("optimiser"), &json!("ReassociatePass")), "{result}");
    assert!(record.contains("pass = \"ReassociatePass\"") && record.contains("stage = \"optimiser\""), "{record}");
}

#[test]
fn a_pass_that_only_makes_the_result_poison_is_at_fault() {
    let (result, _) =
        bisect_sum("/After ReassociatePass on kernel/,$s/add nsw i32 \\(%[01]\\), \\(%[01]\\)/sub nuw i32 %1, %0/");
    assert_eq!(result["pass"], "ReassociatePass", "{result}");
}

#[test]
fn the_back_end_is_at_fault_if_all_ir_is_right_and_the_front_end_if_none_is() {
    assert_eq!(bisect_sum("").0["stage"], "back-end");
    assert_eq!(bisect_sum("s/= add nsw/= sub nsw/").0["pass"], "clang's front end");
}

#[test]
fn ir_that_cannot_be_interpreted_leaves_the_pass_unnamed() {
    let (result, record) = bisect_sum("/After ReassociatePass on kernel/,$s/= add nsw/= unheard_of/");
    assert_eq!((&result["stage"], &result["pass"]), (&json!("unknown"), &Value::Null), "{result}");
    assert!(!record.contains("\npass = "), "{record}");
}

#[test]
fn it_names_the_machine_pass_of_a_real_bug_and_not_one_that_leads_to_it() {
    // Hardware loops are the first optional pass that the first needs, and VectorCombine is that of the second.
    for (entry, pass) in
        [("mve-wrong-value-a4de8f", "ARM Low Overhead Loops"), ("mve-wrong-value-095186", "ARM Instruction")]
    {
        let sandbox = Sandbox::new();
        for file in std::fs::read_dir(format!("{}/corpus/{entry}", env!("CARGO_MANIFEST_DIR"))).unwrap().flatten() {
            if file.path().is_file() {
                sandbox.write(&format!("entry/{}", file.file_name().display()), std::fs::read(file.path()).unwrap());
            }
        }
        let result = sandbox.lanefuzz(&format!("bisect entry --json --toolchain {}", oldest_release())).exits(1).json();
        assert!(text(&result["pass"]).starts_with(pass), "{result}");
    }
}

#[test]
fn it_names_the_pass_that_stops_the_compiler_without_a_stack_dump() {
    for (error, named) in
        [("ran out of registers", json!("Allocator (pass)")), ("error in backend: Broken function found", json!(null))]
    {
        let sandbox = Sandbox::default();
        let body = format!(
            r#"grep -q kernel "$source" || exec "$real" "$@"
case "$*" in *-print-before-all*) printf '*** IR Dump Before %s (pass) ***\n' Harmless Allocator >&2 ;; esac
echo 'error: {error}' >&2
case "$*" in *-print-before-all*) echo '*** IR Dump Before Printer (printer) ***' >&2 ;; esac
exit 1"#
        );
        sandbox.wrapper("stops", "llc", &body);
        sandbox.write("kernel.ll", "define i32 @kernel(i32 %a) {\n  ret i32 %a\n}\n");
        let found = sandbox.lanefuzz("check kernel.ll --target mve --toolchain ./stops --json --out found").exits(1);
        let id = text(&found.findings()[0]["id"]).to_owned();
        let result = sandbox.lanefuzz(&format!("bisect found/{id} --json --toolchain ./stops")).exits(1).json();
        assert_eq!(result["pass"], named);
    }
}

#[test]
fn git_is_told_good_bad_or_skip_and_nothing_else() {
    let (sandbox, finding) = Sandbox::with_finding();
    sandbox.wrapper("dies", "llc", r#"grep -q kernel "$source" && kill -SEGV $$; exec "$real" "$@""#);
    let record = sandbox.read(&format!("{finding}/finding.toml"));
    for (options, code) in [("./good", 0), ("./bad", 1), ("./bad --find-fix", 0), ("./dies", 125), ("./unbuilt", 125)] {
        sandbox.lanefuzz(&format!("bisect {finding} --git --toolchain {options}")).exits(code);
    }
    assert_eq!(sandbox.read(&format!("{finding}/finding.toml")), record);
}
