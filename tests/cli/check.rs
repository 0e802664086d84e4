//! `check` and `eval` on files as people write them.

mod made_up;
mod no_silence;
mod projects;
mod reference;
mod relaxed_floats;
mod same_failure;
mod same_program;
mod shrinking;

use crate::{LLC_FLAGS, Sandbox};

/// A compiler that edits its assembly with `sed`, in every build but those whose flags match the pattern `spared`.
fn plant(sandbox: &Sandbox, real: &str, spared: &str, edit: &str) {
    let body = format!(
        r#""$real" "$@" || exit
case " $* " in *" -emit-llvm "* | {spared}) ;; *) [ ! -f "$output" ] || sed -i -E '{edit}' "$output" ;; esac"#
    );
    sandbox.wrapper("planted", real, &body);
}

/// Spares the builds that are not optimised.
const OPTIMISED: &str = r#"*" -O0 "*"#;
const EOR_TO_ORR: &str = r"s/\teor/\torr/";

const SUM: &str = "#include <stdint.h>
volatile uint32_t a = 5, b = 3;
uint32_t run(void) { return a * b + 1; }
";

/// Calls [`made_up::KERNEL`] with a count that leaves lanes inactive.
const ENTRY: &str = "uint32_t data[8] = {1, 2, 3, 4, 5, 6, 7, 8};
volatile int32_t count = 6;
uint32_t run(void) { return vgetq_lane_u32(kernel(data, count, vdupq_n_u32(0x10), vdupq_n_u32(0x700)), 3); }
";

#[test]
fn a_miscompile_is_found_and_blamed_without_an_expected_value() {
    let sandbox = Sandbox::new();
    let kernel = made_up::KERNEL.replace("uint32x4_t kernel", "__attribute__((weak, noinline)) uint32x4_t kernel");
    sandbox.write("case.c", kernel + ENTRY);
    let finding = &sandbox.lanefuzz("check case.c --target mve --json").exits(1).findings()[0];
    assert_eq!(
        [&finding["kind"], &finding["transform"], &finding["expected"]],
        ["wrong-value", "tail-predication", "0x00000714"]
    );
    sandbox.lanefuzz("check case.c --target mve --expect 0x714 -- -mllvm -arm-loloops-disable-tailpred").exits(0);
}

#[test]
fn an_expected_value_judges_the_given_build() {
    let sandbox = Sandbox::new();
    sandbox.write("sum.c", SUM);
    let targets = lanefuzz::target::all().iter().filter(|target| target.execution().can_start_functions());
    for target in targets.map(|target| target.name()) {
        sandbox.lanefuzz(&format!("check sum.c --target {target} --expect 0x10")).exits(0);
        let finding =
            &sandbox.lanefuzz(&format!("check sum.c --target {target} --expect 0x11 --json")).exits(1).findings()[0];
        assert_eq!((finding["actual"].as_str(), finding["off_flags"].is_null()), (Some("0x00000010"), true));
    }
}

#[test]
fn files_as_windows_saves_them_work_under_odd_names() {
    let sandbox = Sandbox::new();
    let ir = "\ndefine i32 @run() {\n  ret i32 7\n}\n";
    sandbox.write("-my file's.c", format!("\u{feff}{}", SUM.replace('\n', "\r\n")));
    sandbox.write("SEVEN.LL", format!("\u{feff}{}", ir.replace('\n', "\r\n")));
    sandbox.write("old mac.ll", format!("; seven{}", ir.replace('\n', "\r")));
    sandbox.lanefuzz("check 'old mac.ll' --target mve --expect 7").exits(0);
    sandbox.write("SUM.C", SUM);
    sandbox.lanefuzz("check SUM.C --target mve --expect 16").exits(0);
    sandbox.lanefuzz(r#"check "./-my file's.c" --target mve --expect 16"#).exits(0);
    sandbox.lanefuzz(&format!("check SEVEN.LL --expect 7 -- {}", LLC_FLAGS.join(" "))).exits(0);
}

#[test]
fn what_cannot_be_judged_is_no_pass() {
    let sandbox = Sandbox::new();
    sandbox.write("sum.c", SUM);
    sandbox.lanefuzz("check sum.c --target mve -- -mbig-endian").exits(3).says("little-endian");
    sandbox.lanefuzz("check sum.c -- --target=riscv32-none-elf -ffreestanding").exits(3).says("no evaluator");
    sandbox.write("call.c", "unsigned elsewhere(void);\nunsigned run(void) { return elsewhere() + 1; }\n");
    sandbox.lanefuzz("check call.c --target mve").exits(3).says("elsewhere");
    sandbox.write("wild.c", "unsigned *volatile p;\nunsigned run(void) { return p[2]; }\n");
    sandbox.lanefuzz("check wild.c --target mve").exits(3).says("undefined behaviour");
}

#[test]
fn bad_files_are_named_and_the_others_are_still_judged() {
    let sandbox = Sandbox::new();
    sandbox.write("sum.c", SUM);
    sandbox.write("broken.c", "int run(void) { return missing; }\n");
    sandbox
        .lanefuzz("check broken.c absent.c sum.c --target mve")
        .exits(2)
        .says("undeclared identifier 'missing'")
        .says("cannot read absent.c")
        .says("passed");
    sandbox.lanefuzz("check sum.c").exits(2).says("--target");
    sandbox.lanefuzz("check sum.c --target mve --function other").exits(2).says("no function `other`");
}

#[test]
fn eval_tells_results_faults_and_unsupported_code_apart() {
    let sandbox = Sandbox::new();
    let eval = |body: &str, options: &str| {
        sandbox.write(
            "code.s",
            format!("\u{feff}\t.syntax unified\r\n\r\n\t.thumb_func\r\nrun:\r\n{body}\r\n\tbx lr\r\n"),
        );
        sandbox.lanefuzz(&format!("eval code.s --target mve {options}"))
    };
    assert_eq!(eval("\tmovs r0, #42", "").exits(0).stdout, "0x0000002a\n");
    eval("\tmovs r0, #42", "--trace").exits(0).says("r0 = ");
    eval("\tmov r0, r3", "").exits(0).says("0x00000000").says("started as zeros");
    eval("\tmovs r0, #8\n\tldr r0, [r0]", "").exits(1).says("out of bounds").says("line 6");
    eval("1:\tb 1b", "--steps 1000").exits(1).says("step limit");
    eval("\tmrs r0, control", "").exits(3).says("unsupported");
    eval("\tvadd.i32 q9, q0, q0", "").exits(1).says("invalid code");
    eval("", "--function other").exits(2).says("no function `other`");
}

#[test]
fn another_toolchain_may_build_the_other_side() {
    let sandbox = Sandbox::new();
    sandbox.write("caller.c", "unsigned twice(unsigned);\nunsigned run(void) { return twice(21); }\n");
    sandbox.write("callee.c", "unsigned twice(unsigned x) { return 2 * x; }\n");
    let check = |value| {
        sandbox.lanefuzz(&format!(
            "check caller.c callee.c --target sve --other-side aarch64-linux-gnu-gcc --expect {value}"
        ))
    };
    check(42).exits(0);
    check(41).exits(1);
}

#[test]
fn the_compiler_says_what_it_targets() {
    let sandbox = Sandbox::new();
    let ir = |triple: &str| {
        format!("target triple = \"{triple}\"\ndefine i32 @f(i32 %a) {{\n%r = mul i32 %a, %a\nret i32 %r\n}}\n")
    };
    let check = |triple: &str, flags: &str| {
        sandbox.write("f.ll", ir(triple));
        sandbox.lanefuzz(&format!("check f.ll --inputs 4 {flags}"))
    };
    check("thumbv8m.main-unknown-none-eabihf", "-- -O2 -mcpu=cortex-m55").exits(0);
    check("thumbv7em-none-eabi", &format!("--toolchain {}", crate::program("clang"))).exits(0);
    check("x86_64-linux-gnu", "-- --mtriple hexagon-unknown-elf").exits(0);
    check("thumbv7a-none-eabi", "").exits(3).says("A profile");
    check("aarch64_be-linux-gnu", "").exits(3).says("little-endian");
    check("arm64-apple-macosx", "").exits(3).says("not ELF");
    check("xyzzy", "").exits(3).says("no evaluator runs code for xyzzy");

    sandbox.write("f.c", "int f(int a) { return a & 3; }");
    sandbox.write("f.s", ".syntax unified\n.globl f\n.type f,%function\nf: bx lr\n");
    sandbox.lanefuzz("check f.c f.s --inputs 4 -- --target=armv8m.main-none-eabi -mcpu=cortex-m55 -O2").exits(0);
    sandbox.lanefuzz("check f.s -- --target=armv7a-none-eabi").exits(3).says("A profile");
    // A spelling that only this compiler knows.
    let renaming = r#"for word; do shift; [ "$word" != --target=novel ] || word=--target=amdgcn-amd-amdhsa; set -- "$@" "$word"; done
exec "$real" "$@""#;
    sandbox.wrapper("novel", "clang", renaming);
    sandbox.lanefuzz("check f.c --inputs 4 --toolchain ./novel -- --target=novel -mcpu=gfx90a -nogpulib -O2").exits(0);
}
