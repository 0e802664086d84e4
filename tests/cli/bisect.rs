//! `bisect`, with and without `--git`.

use serde_json::json;

use crate::{
    Sandbox,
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

#[test]
fn it_names_the_first_pass_with_which_the_fault_shows() {
    let (sandbox, finding) = Sandbox::with_finding();
    let body = r#""$real" "$@" || exit
case "$* " in *-opt-bisect-limit=[0-6]" "*) ;; *) [ ! -f "$output" ] || sed -i s/vadd/vsub/ "$output" ;; esac"#;
    sandbox.wrapper("seventh", "llc", body);
    let result = sandbox.lanefuzz(&format!("bisect {finding} --json --toolchain ./seventh")).exits(1).json();
    assert_eq!((&result["transform"], &result["opt_bisect_limit"]["number"]), (&json!(null), &json!(7)), "{result}");
    let pass = text(&result["pass"]);
    assert!(sandbox.read(&format!("{finding}/finding.toml")).contains(&format!("pass = \"{pass}\"")));
}

#[test]
fn it_names_a_pass_whose_ir_a_good_release_gets_wrong_too() {
    let (sandbox, finding) = Sandbox::with_finding();
    let body = r#"case "$*" in *-print-module-scope*)
    for pass in 'Harmless (harmless)' 'Breaker (breaker)' 'Later (later)'; do
        printf '*** IR Dump After %s *** (function: kernel)\n; ModuleID = %s\n' "$pass" "$pass"
        case $pass in H*) cat "$source" ;; *) sed 's/= add/= sub/' "$source" ;; esac
    done >&2 ;;
esac
"$real" "$@" 2>/dev/null || exit
[ ! -f "$output" ] || sed -i s/vadd/vsub/ "$output""#;
    sandbox.wrapper("early", "llc", body);
    let result = sandbox.lanefuzz(&format!("bisect {finding} --json --toolchain ./early --toolchain ./good"));
    assert_eq!(result.exits(1).json()["pass"], "Breaker");
}

#[test]
fn it_names_the_pass_that_stops_the_compiler_without_a_stack_dump() {
    for (error, named) in
        [("ran out of registers", json!("Allocator")), ("error in backend: Broken function found", json!(null))]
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
