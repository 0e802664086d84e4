//! Every build that is compared is of one program, and a report says only what was seen.

use super::{EOR_TO_ORR, OPTIMISED, made_up::names, plant};
use crate::{LLC_FLAGS, Sandbox, text};

const BRANCHES: &[u8] = b"#ifdef __ARM_FEATURE_SVE
int feature(int x) { return x | 1; }
#else
int feature(int x) { return x | 2; }
#endif
#if defined __OPTIMIZE__ && !defined __NO_INLINE__ && !__has_feature(undefined_behavior_sanitizer)
int level(int x) { return x | 1; }
#else
int level(int x) { return 1 << (x | 64); }
#endif
#if __has_builtin(__builtin_nondeterministic_value)
int builtin(int x) { return x | 1; }
#else
int builtin(int x) { return x | 2; }
#endif
int release(int x) { return x | __clang_major__; }
int latin(unsigned x) { return \"gr\xf6\xdfe\"[x % 5] + __TIME__[7] + __builtin_COLUMN(); }
";

#[test]
fn other_builds_take_the_same_branches() {
    let sandbox = Sandbox::new();
    sandbox.write("branches.c", BRANCHES);
    let line = format!("check branches.c --target sve --inputs 8 --baseline {} --json", crate::oldest_release());
    let report = sandbox.lanefuzz(&line).exits(0).json();
    assert_eq!(names(&report, "passed"), ["feature", "level", "builtin", "release", "latin"]);
    assert!(report["passed"].as_array().unwrap().iter().all(|it| it["builds"] == 4), "{report}");
}

#[test]
fn what_the_optimiser_knows_may_change_a_result() {
    let sandbox = Sandbox::new();
    plant(&sandbox, "clang", OPTIMISED, EOR_TO_ORR);
    sandbox.write(
        "asks.c",
        "static inline int is_known(int x) { return __builtin_constant_p(x); }
static inline unsigned room(char *p) { return __builtin_object_size(p, 0); }
char table[24];
unsigned constant(unsigned a, unsigned b) { return (a ^ b) + is_known(3); }
unsigned size(unsigned a) { return a + room(table); }",
    );
    sandbox.lanefuzz("check asks.c --target mve --inputs 8").exits(0).says("what the optimiser knows");
    let ran = sandbox.lanefuzz("check asks.c --target mve --inputs 8 --toolchain ./planted --json").exits(1);
    assert_eq!(names(&ran.json(), "findings"), ["constant"]);
}

#[test]
fn a_build_that_is_left_out_is_named() {
    let sandbox = Sandbox::new();
    let body = r#"case " $* " in *" -x ir "* | *" -emit-llvm "*) ;; *" -O0 "*) echo "error: not today" >&2; exit 1 ;; esac
"$real" "$@" || exit
case " $* " in *" -O0 "* | *" -emit-llvm "*) ;; *) [ ! -f "$output" ] || sed -i 's/\teor/\torr/' "$output" ;; esac"#;
    sandbox.wrapper("picky", "clang", body);
    sandbox.write("two.c", "int right(int a, int b) { return a & b; }\nint wrong(int a, int b) { return a ^ b; }");
    let ran = sandbox.lanefuzz("check two.c --target mve --inputs 8 --toolchain ./picky --json").exits(1);
    let report = ran.says("the build with -O0 is left out").says("not today").json();
    assert_eq!(names(&report, "findings"), ["wrong"]);
}

#[test]
fn garbage_is_named_only_where_it_was_seen() {
    let sandbox = Sandbox::new();
    let body = r#""$real" "$@" || exit
case " $* " in *" -x ir "* | *" -emit-llvm "*) ;; *" -O0 "*) sed -i 's/\teor/\torr/' "$output" ;; esac"#;
    sandbox.wrapper("unoptimised", "clang", body);
    let body = r#""$real" "$@" || exit
case " $* " in *" -O0 "*) ;; *) [ ! -f "$output" ] || sed -i 's/\teors\tr0, r1/\teor r1, r1, r12\n&/' "$output" ;; esac"#;
    sandbox.wrapper("unsteady", "clang", body);
    sandbox.write("mix.c", "int mix(int a, int b) { return a ^ b; }");
    let message = |toolchain: &str| {
        let ran = sandbox.lanefuzz(&format!("check mix.c --target mve --inputs 8 --toolchain ./{toolchain} --json"));
        text(&ran.exits(1).findings()[0]["message"]).to_owned()
    };
    assert_eq!(message("unoptimised"), "with -O0, the result is not what the source says; with your flags it is");
    assert!(message("unsteady").starts_with("the result depends on garbage"));
}

#[test]
fn a_cure_works_when_pasted_after_a_clang_that_stands_in_for_llc() {
    let sandbox = Sandbox::new();
    let body = r#""$real" "$@" || exit
case " $* " in *" -O0 "* | *" -disable-lsr "*) ;; *" -S "*) [ ! -f "$output" ] || sed -i 's/\teor/\torr/' "$output" ;; esac"#;
    sandbox.wrapper("alone", "clang", body);
    sandbox.write(
        "mix.ll",
        "@a = global i32 3\ndefine i32 @run() {\n%a = load i32, ptr @a\n%r = xor i32 %a, 5\nret i32 %r\n}",
    );
    let ran = sandbox.lanefuzz(&format!("check mix.ll --toolchain ./alone --json -- {}", LLC_FLAGS.join(" ")));
    let finding = &ran.exits(1).says("cured by    -mllvm -disable-lsr").findings()[0];
    let cured = ["command", "off_flags"].map(|key| finding[key].as_array().unwrap().clone()).concat();
    sandbox.evaluate(&cured, "mix.ll", "--target mve").exits(0).says("0x00000006");
}
