//! When two failures of a user's function are one, and what cures a failure.

use serde_json::json;

use crate::{Sandbox, text};

/// A clang that puts `code` before each `eor` in optimised code. Tail predication's flag cures that, except beside another.
fn plant(sandbox: &Sandbox, name: &str, code: &str) {
    let code = code.replace("; ", r"\n\t");
    let body = format!(
        r#""$real" "$@" || exit
case " $* " in
    *-arm-disable-omit-dls*) ;;
    *" -O0 "* | *" -emit-llvm "* | *-arm-loloops-disable-tailpred*) exit ;;
esac
[ ! -f "$output" ] || sed -i 's/^\teor/\t{code}\n&/' "$output""#
    );
    sandbox.wrapper(name, "clang", &body);
    sandbox.write("mix.c", "int mix(int a, int b) { return a ^ b; }\n");
}

#[test]
fn two_failures_of_one_kind_are_two_findings() {
    let sandbox = Sandbox::new();
    plant(&sandbox, "planted", "lsls r2, r0, #31; ite eq; addeq r4, #1; vmovne d8, r0, r1");
    let ran = sandbox.lanefuzz("check mix.c --target mve --toolchain ./planted --json --out found").exits(1);
    let [first, second] = &ran.findings()[..] else { panic!("{}", ran.stderr) };
    assert_eq!([&first["kind"], &second["kind"]], ["clobber"; 2]);
    assert_ne!(first["id"], second["id"]);
    for finding in [first, second] {
        assert!(sandbox.path("found").join(text(&finding["id"])).is_dir());
    }
}

#[test]
fn a_baseline_excuses_only_the_same_trap() {
    let sandbox = Sandbox::new();
    for (name, code) in [("planted", "adds r4, #1"), ("alike", "adds r5, #1"), ("unlike", "vmov d8, r0, r1")] {
        plant(&sandbox, name, code);
    }
    let against =
        |baseline| sandbox.lanefuzz(&format!("check mix.c --target mve --toolchain ./planted --baseline {baseline}"));
    against("./alike").exits(0);
    against("./unlike").exits(1).says("r4 was not preserved");
}

#[test]
fn the_narrowest_transform_is_the_cure_even_if_all_together_are_none() {
    let sandbox = Sandbox::new();
    plant(&sandbox, "planted", "adds r0, #1");
    let ran = sandbox.lanefuzz("check mix.c --target mve --toolchain ./planted --json").exits(1);
    assert_eq!(ran.findings()[0]["transform"], json!("tail-predication"));
}
