//! `reduce` on a user's own file.

use super::{EOR_TO_ORR, plant};
use crate::{Sandbox, text};

const MIXED: &str = "define i32 @other(i32 %a) {
  %b = mul i32 %a, 77
  ret i32 %b
}

define i32 @mix(i32 %a, i32 %b, ptr %out) {
  %c = add i32 %a, 12345
  store i32 %c, ptr %out
  %d = xor i32 %c, %b
  %e = sub i32 %d, %a
  ret i32 %e
}
";

/// Spares the builds that are not optimised, and those without the scheduler.
const SCHEDULED: &str = r#"*" -O0 "* | *misched*"#;

#[test]
fn ir_shrinks_to_what_its_failure_needs() {
    let sandbox = Sandbox::new();
    plant(&sandbox, "llc", SCHEDULED, EOR_TO_ORR);
    sandbox.write("my mix.ll", MIXED);
    let finding =
        &sandbox.lanefuzz("reduce 'my mix.ll' --target mve --toolchain ./planted --json").exits(1).findings()[0];
    let reduced = sandbox.read(text(&finding["source"]));
    assert!(reduced.contains("xor") && !reduced.contains("12345") && !reduced.contains("other"), "{reduced}");
    assert_eq!((text(&finding["transform"]), sandbox.read("my mix.ll")), ("scheduler", MIXED.to_owned()));
    sandbox.lanefuzz("reduce 'my mix.ll' --target mve").exits(0).says("nothing to reduce");
}

/// C-Vise takes minutes, so a script stands in for it. It offers candidates in turn, and keeps the last that passes.
#[test]
fn a_candidate_in_c_must_fail_alike_and_be_defined() {
    let sandbox = Sandbox::new();
    plant(&sandbox, "clang", SCHEDULED, EOR_TO_ORR);
    let good = "unsigned mix(unsigned a, unsigned b) { return a ^ b; }";
    let candidates = [
        good,
        "unsigned mix(unsigned a, unsigned b) { return a + b; }",
        "unsigned mix(unsigned a) { unsigned b; return a ^ b; }",
        "unsigned mix(int a, int b) { return a ^ b ^ (1 << (a | 32)); }",
        "mix(a, b) { return a ^ b; }",
        "unsigned other(unsigned a, unsigned b) { return a ^ b; }",
    ];
    sandbox.write("candidates", candidates.join("\n") + "\n");
    let offer = format!(
        r#"for word; do test=$name; name=$word; done
while read -r candidate; do
    cp "$name" kept; echo "$candidate" > "$name"; "$test" < /dev/null || cp kept "$name"
done < '{}'"#,
        sandbox.path("candidates").display()
    );
    sandbox.wrapper("bin/cvise", "clang", &offer);
    sandbox.write("key.h", "#define KEY 7\n");
    sandbox.write("mix.c", "#include \"key.h\"\nunsigned mix(unsigned a, unsigned b) { return (a ^ b) + KEY; }\n");
    let path = format!("{}:{}", sandbox.path("bin").display(), std::env::var("PATH").unwrap());
    let mut command = sandbox.command(env!("CARGO_BIN_EXE_lanefuzz"));
    command.env("PATH", path).args("reduce mix.c --target mve --toolchain ./planted --json".split(' '));
    let finding = &crate::Ran::of(&mut command).exits(1).findings()[0];
    assert_eq!(sandbox.read(text(&finding["source"])).trim(), good);
}
