//! `check` on functions that come with no entry.

use serde_json::{Value, json};

use super::{EOR_TO_ORR, OPTIMISED, plant};
use crate::{Sandbox, text};

/// Every release lets tail predication mask the `veor`, and takes a negative count for a huge one.
pub const KERNEL: &str = "#include <arm_mve.h>
uint32x4_t kernel(const uint32_t *src, int32_t left, uint32x4_t a, uint32x4_t b) {
  do {
    mve_pred16_t tail = vctp32q(left);
    a = vaddq_m_u32(veorq_u32(a, b), a, vldrwq_z_u32(src, tail), tail);
    src += 4;
    left -= 4;
  } while (left > 0);
  return a;
}
";

pub fn names<'a>(report: &'a Value, key: &str) -> Vec<&'a str> {
    report[key].as_array().unwrap().iter().map(|it| text(&it["function"])).collect()
}

#[test]
fn two_bugs_of_one_function_are_told_apart_and_replay() {
    let sandbox = Sandbox::new();
    sandbox.write("kernel.c", KERNEL);
    let ran = sandbox.lanefuzz("check kernel.c --target mve --json --out found").exits(1).says("left = -1");
    let [wrong, overrun] = &ran.findings()[..] else { panic!("{}", ran.stderr) };
    assert_eq!(
        [&wrong["kind"], &wrong["transform"], &wrong["lanes"]],
        [&json!("wrong-value"), &json!("tail-predication"), &json!([2, 3])]
    );
    assert_eq!([&wrong["confirmed_by"], &overrun["kind"]], ["qemu-system-arm", "out-of-bounds"]);
    let folder = format!("found/{}", text(&wrong["id"]));
    ran.says("\n  compile     ").says(&format!("  stored in   {folder}\n  next        lanefuzz bisect {folder}\n"));
    sandbox.lanefuzz(&format!("explain {folder}")).says("veor");
    sandbox.lanefuzz("check kernel.c --target mve -- -mllvm -arm-loloops-disable-tailpred").exits(0).says("100% of");
    sandbox
        .lanefuzz(&format!("check kernel.c --target mve --baseline {}", crate::program("clang")))
        .exits(0)
        .says("left out");
}

#[test]
fn what_the_source_leaves_open_is_no_finding() {
    let sandbox = Sandbox::new();
    sandbox.write("undefined.c", include_str!("undefined.c"));
    sandbox.write("lanes.c", include_str!("lanes.c"));
    sandbox.write("poison.ll", include_str!("poison.ll"));
    for (files, options) in [
        ("undefined.c lanes.c poison.ll", "--target mve"),
        ("undefined.c lanes.c poison.ll", "--target sve --vector-bits 256"),
        ("undefined.c lanes.c", "--target sve --toolchain 19"),
        ("undefined.c", "--target hexagon"),
        ("undefined.c", "--target mve -- -O3 -ffast-math"),
    ] {
        let report = sandbox.lanefuzz(&format!("check {files} --inputs 48 --json {options}")).exits(0).json();
        let dropped = |function: &str| {
            let passed = report["passed"].as_array().unwrap().iter().find(|it| it["function"] == function);
            passed.unwrap()["dropped"].to_string()
        };
        assert!(
            dropped("overflows").contains("undefined behaviour") && dropped("uninitialised").contains("uninitialised")
        );
        assert!(!options.contains("sve") || dropped("overflows_beside_a_tuple").contains("undefined behaviour"));
        assert!(dropped("overruns_a_local").contains("a local") && dropped("overruns_a_global").contains("a global"));
    }
}

#[test]
fn a_function_that_is_always_undefined_is_not_judged() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "always.c",
        "int f(int a) { return (a | 0x40000000) % 2 + 0x7fffffff + 2; }\nint g(void) { int x; return x; }\n",
    );
    let ran = sandbox
        .lanefuzz("check always.c --target mve --json")
        .exits(3)
        .says("undefined behaviour")
        .says("uninitialised");
    assert_eq!(names(&ran.json(), "not_judged"), ["f", "g"]);
}

#[test]
fn a_fault_shows_wherever_the_function_leaves_its_result() {
    let sandbox = Sandbox::new();
    plant(&sandbox, "clang", OPTIMISED, EOR_TO_ORR);
    sandbox.write(
        "places.cpp",
        r#"extern "C" {
int printf(const char *, ...);
struct Pair { char tag; unsigned value; };
struct Filter { unsigned short taps; const unsigned *from; struct Inner { unsigned *to; } *inner; };
unsigned total;
unsigned returned(unsigned a, unsigned b) { return a ^ b; }
void stored(unsigned *p) { p[0] ^= p[-700]; }
void global(unsigned a, unsigned b) { total = a ^ b; }
Pair by_value(Pair p, unsigned b) { return {p.tag, p.value ^ b}; }
void nested(const Filter &f) { f.inner->to[f.taps] = f.from[0] ^ f.from[f.taps]; }
void printed(unsigned a, unsigned b) { printf("%s %f %llu %u\n", "x", 1.0, 2ull, a ^ b); }
unsigned untouched(unsigned a, unsigned b) { return a + b; }
}"#,
    );
    let ran =
        sandbox.lanefuzz("check places.cpp --target mve --toolchain ./planted --inputs 24 --json --out found").exits(1);
    let report = ran.says("f.taps = ").json();
    assert_eq!(names(&report, "findings"), ["returned", "stored", "global", "by_value", "nested", "printed"]);
    let places: Vec<_> = report["findings"].as_array().unwrap().iter().map(|it| text(&it["place"])).collect();
    assert_eq!(places, ["the result", "p", "total", "the result", "f.inner.to", "printed integers"]);
    assert_eq!(names(&report, "passed"), ["untouched"]);
    for id in report["findings"].as_array().unwrap().iter().map(|it| text(&it["id"])) {
        sandbox.lanefuzz(&format!("bisect found/{id} --git --toolchain ./planted")).exits(1);
        sandbox.lanefuzz(&format!("bisect found/{id} --git")).exits(0);
    }
}

#[test]
fn files_link_and_the_one_at_fault_is_named() {
    let sandbox = Sandbox::new();
    plant(&sandbox, "clang", OPTIMISED, EOR_TO_ORR);
    sandbox.write("main.c", "unsigned mix(unsigned, unsigned);\nunsigned run(void) { return mix(3, 5) + 1; }\n");
    sandbox
        .write("mix.c", "extern const unsigned key;\nunsigned mix(unsigned a, unsigned b) { return (a ^ b) + key; }\n");
    sandbox.write("key.c", "const unsigned key = 0x100;\n");
    sandbox.lanefuzz("check main.c mix.c --target mve").exits(3).says("`key`, which none of the files defines");
    sandbox.lanefuzz("check main.c mix.c key.c --target mve --expect 0x107").exits(0);
    let findings =
        sandbox.lanefuzz("check main.c mix.c key.c --target mve --toolchain ./planted --json").exits(1).findings();
    assert_eq!(
        [&findings[0]["function"], &findings[0]["source"], &findings[0]["expected"]],
        ["run", "mix.c", "0x00000107"]
    );
}

#[test]
fn a_description_says_what_a_signature_does_not() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "coded.c",
        "void abort(void);
struct state { int magic; const short *table; };
const struct state standard = {4242, (const short[]){1, 2}};
int first(const struct state *s, const void *data, int bytes) {
  if (s->magic != 4242 || bytes % 4 || bytes < 40) abort();
  return ((const float *)data)[bytes / 4 - 1] > s->table[1];
}
int second(const struct state *s) { return s == &standard ? 1 : (abort(), 0); }",
    );
    let check = |description: &str| {
        sandbox.write("inputs.toml", description);
        sandbox.lanefuzz("check coded.c --target mve --describe inputs.toml --inputs 24")
    };
    check("").exits(3).says("second: none of");
    let first = "\u{feff}[first]\r\n\"s->magic\" = 4242\r\nbytes = [40, 400]\r\ndata = { type = \"f32\", length = \"bytes / 4\" }\r\n";
    let both = format!("{first}[\"sec*\"]\ns = {{ global = \"standard\" }}\n[\"*\"]\n");
    check(&format!("{both}bytes = 40\n")).exits(0).says("first: 3 builds agree on 24");
    check(&format!("{both}absent = 1\n")).exits(2).says("`*` names `absent`, which no function");
    check(&first.replace("bytes / 4", "bytes / 8")).exits(3).says("first: none of");
    check("[first]\nsize = 4\n").exits(2).says("names `size`, but the function has only: bytes, s.magic");
    check("[first]\ndata = { length = \"2 * n\" }\n").exits(2).says("`2 * n`");
    check("[first]\n\ndata = { lenght = 3 }\n").exits(2).says("inputs.toml, line 3");
    check("[third]\nn = 1\n").exits(2).says("`third` is for no function");
}

#[test]
fn assembly_links_with_ir_whose_flags_are_for_llc() {
    let sandbox = Sandbox::new();
    sandbox.write("a.ll", "declare i32 @seven()\ndefine i32 @run() {\n  %x = call i32 @seven()\n  ret i32 %x\n}\n");
    sandbox.write("b.s", "\t.globl seven\nseven:\n\tmov w0, #7\n\tret\n");
    let line = |value: u32| format!("check a.ll b.s --expect {value:#x} -- -mtriple=aarch64-linux-gnu -mattr=+sve");
    sandbox.lanefuzz(&line(7)).exits(0);
    sandbox.lanefuzz(&line(8)).exits(1);
}

#[test]
fn a_target_without_a_sanitizer_gets_the_checks_of_ir() {
    let sandbox = Sandbox::new();
    sandbox.write("grows.c", "int grows(int a) { return a + 1 > a; }\nint always(int a) { return 7 / (a & 0); }");
    let report = sandbox.lanefuzz("check grows.c --target amdgpu --toolchain 19 --inputs 24 --json").exits(3).json();
    assert_eq!((names(&report, "passed"), names(&report, "not_judged")), (vec!["grows"], vec!["always"]));
}
