//! What a source or its flags allow the compiler is no finding, and nothing else is excused.

use super::{EOR_TO_ORR, OPTIMISED, made_up::names, plant};
use crate::Sandbox;

const SUM: &str = "float NAME(const float *a, int n) {
  float s = START;
PRAGMA
  for (int i = 0; i < n; i++) STEP;
  return s;
}
";

fn sum(name: &str, pragma: &str, start: &str, step: &str) -> String {
    SUM.replace("NAME", name).replace("PRAGMA", pragma).replace("START", start).replace("STEP", step)
}

#[test]
fn a_hint_lets_a_loop_be_reordered() {
    let sandbox = Sandbox::new();
    let functions = [
        "#define WIDTH 4\nstatic inline float plus(float a, float b) { return a + b; }\n".to_owned(),
        sum("enabled", "#pragma clang loop vectorize(enable)", "0", "s += a[i]"),
        sum("wide", "#pragma clang loop vectorize_width(WIDTH)", "0", "s = plus(s, a[i])"),
        sum("product", "#pragma clang loop vectorize_width(WIDTH)", "1", "s *= a[i]"),
        sum("simd", "#pragma omp simd reduction(+ : s)", "0", "s += a[i]"),
        sum("local", "", "0", "{\n#pragma clang fp reassociate(on)\ns += a[i]; }"),
    ];
    sandbox.write("sums.c", functions.concat());
    let ran = sandbox.lanefuzz("check sums.c --target sve --vector-bits 256 --inputs 100 --json -- -fopenmp-simd");
    assert_eq!(names(&ran.exits(0).json(), "passed"), ["enabled", "wide", "product", "simd", "local"]);
    sandbox.write("plain.c", sum("plain", "", "0", "s += a[i]"));
    sandbox.lanefuzz("check plain.c --target mve --inputs 48 -- -mllvm --force-vector-width=4").exits(0);
}

#[test]
fn a_hint_excuses_neither_integers_nor_floats_outside_its_loop() {
    let sandbox = Sandbox::new();
    plant(&sandbox, "clang", OPTIMISED, EOR_TO_ORR);
    let hinted = "#pragma clang loop vectorize(enable)";
    let mixed = sum("mixed", hinted, "0", "s += a[i], b[i] ^= 0x35").replace("int n", "int *restrict b, int n");
    sandbox.write("mixed.c", mixed);
    sandbox.lanefuzz("check mixed.c --target sve --vector-bits 128 --inputs 24 --toolchain ./planted").exits(1);

    // It fuses without leave, which is off by no more than a rounding.
    let fusing = r#"case " $* " in *" -O0 "* | *" -emit-llvm "* | *" -### "*) exec "$real" "$@" ;; esac
exec "$real" "$@" -ffp-contract=fast"#;
    sandbox.wrapper("fusing", "clang", fusing);
    let after = sum("after", hinted, "0", "s += a[i]").replace("int n", "int n, float *p");
    sandbox.write("after.c", after.replace("  return", "  float m = p[0] * p[1];\n  p[2] += m;\n  return"));
    let ran = sandbox.lanefuzz("check after.c --target sve --vector-bits 128 --toolchain ./fusing --json").exits(1);
    assert_eq!(ran.findings()[0]["place"], "p");
}

#[test]
fn flags_and_attributes_of_ir_relax_floats() {
    let sandbox = Sandbox::new();
    let function = |name: &str, attributes: &str, body: &str| {
        format!("define float @{name}(float %a, float %b, float %c) {attributes} {{\n{body}\nret float %r\n}}\n")
    };
    sandbox.write("fused.ll", function("f", "", "%m = fmul float %a, %b\n%r = fadd float %m, %c"));
    for flags in ["-fp-contract=fast", "--fp-contract fast"] {
        let ran = sandbox.lanefuzz(&format!("check fused.ll --target mve --json -- {flags}")).exits(0);
        assert_eq!(ran.json()["passed"][0]["builds"], 3);
    }
    let third = "%r = fdiv float %a, 3.0";
    let least = "%less = fcmp olt float %a, %b\n%r = select i1 %less, float %a, float %b";
    let functions = [
        function("unsafe", r#""unsafe-fp-math"="true""#, third),
        function("grouped", "#0", third),
        function("least", r#""no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true""#, least),
        function("estimated", r#""reciprocal-estimates"="divf:0""#, "%r = fdiv fast float %a, %b"),
        r#"attributes #0 = { nounwind "unsafe-fp-math"="true" }"#.to_owned(),
    ];
    sandbox.write("attributes.ll", functions.concat());
    sandbox.lanefuzz("check attributes.ll --target sve --vector-bits 128 --toolchain 19").exits(0);
    sandbox.write("third.ll", function("f", "", third));
    sandbox
        .lanefuzz("check third.ll --target sve --vector-bits 128 --toolchain 19 -- --enable-unsafe-fp-math")
        .exits(0);
}

#[test]
fn a_broken_promise_of_no_overlap_is_the_fault_of_the_source() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "overlap.c",
        "static void add(int *restrict to, const int *restrict from, int n) { for (int i = 0; i < n; i++) to[i] += from[i]; }
void shifted(int *p, int n) { add(p + 1, p, n); }
void simd(int *p, unsigned char k, int n) {
#pragma clang loop vectorize(assume_safety)
  for (int i = 0; i < n; i++) p[i + k % 3] ^= p[i];
}",
    );
    let ran = sandbox.lanefuzz("check overlap.c --target mve --inputs 48 --json").exits(3).says("no `restrict`");
    assert_eq!(names(&ran.json(), "not_judged"), ["shifted", "simd"]);
}

#[test]
fn a_math_routine_may_round_otherwise_than_the_compiler() {
    let sandbox = Sandbox::new();
    let source = "float sinf(float);\nunsigned run(void) { float x = 1; union { float f; unsigned u; } r = {sinf(x)}; return r.u; }";
    sandbox.write("sine.c", source);
    let check = |value| sandbox.lanefuzz(&format!("check sine.c --target mve --expect {value}"));
    check("0x3f576aa4").exits(0);
    check("0x3f576aa5").exits(3).says("libraries round differently");
}
