//! Each function is judged or listed, and a comparison of nothing is no pass.

use serde_json::json;

use super::{EOR_TO_ORR, OPTIMISED, made_up::names, plant};
use crate::Sandbox;

#[test]
fn every_function_in_the_output_is_judged_or_listed() {
    let sandbox = Sandbox::new();
    plant(&sandbox, "clang", OPTIMISED, EOR_TO_ORR);
    sandbox.write(
        "all.c",
        r#"#define MIX(name) int name(int a, int b) { return a ^ b; }
struct three { int a, b, c; };
void run(int *p) { *p = 1; }
MIX(größe)
int labelled(int, int) __asm__("a.label");
MIX(labelled)
__attribute__((weak)) MIX(weak)
static MIX(in_table)
void *table[] = {in_table};
static MIX(returned)
void *callback(void) { return returned; }
static MIX(hidden)
int alias(int, int) __attribute__((alias("hidden")));
struct three süß(struct three t) { t.a ^= t.b; return t; }
struct three saß(struct three t) { return t; }
__attribute__((noinline)) static int helper(int a) { return a & 5; }
__attribute__((noinline)) static int rare(int a) { return a & 6; }
int caller(int a, int b) { return a * 0x3779b1u == 0x12345678 ? rare(b) : helper(b); }
volatile int started;
__attribute__((constructor)) static void start(void) { started = 1; }
__asm__(".text\n.globl by_hand\n.thumb_func\nby_hand: bx lr");
"#,
    );
    let report = sandbox.lanefuzz("check all.c --target mve --toolchain ./planted --inputs 8 --json").exits(1).json();
    let sorted = |key| {
        let mut names = names(&report, key);
        names.sort();
        names
    };
    assert_eq!(sorted("findings"), ["a.label", "alias", "größe", "in_table", "returned", "süß", "weak"]);
    assert_eq!(sorted("passed"), ["callback", "caller", "run", "saß"]);
    assert_eq!(sorted("not_judged"), ["by_hand", "start"]);
    let caller = report["passed"].as_array().unwrap().iter().find(|it| it["function"] == "caller").unwrap();
    assert_eq!([&caller["includes"], &caller["never_ran"]], [&json!(["helper"]), &json!(["rare"])]);
    sandbox.lanefuzz("check all.c --target mve --function helper").exits(3).says("it is static");
}

#[test]
fn what_an_entry_does_not_call_is_judged_by_itself() {
    let sandbox = Sandbox::new();
    plant(&sandbox, "clang", OPTIMISED, EOR_TO_ORR);
    sandbox.write(
        "beside.c",
        "volatile int never;
int inlined(int a, ...) { return a + 1; }
int beside(int a, int b) { return a ^ b; }
int skipped(int a, int b) { return a ^ ~b ^ 9; }
unsigned run(void) { return never ? skipped(never, never) : inlined(2, 3); }",
    );
    let report =
        sandbox.lanefuzz("check beside.c --target mve --toolchain ./planted --inputs 8 --json").exits(1).json();
    assert_eq!((names(&report, "findings"), names(&report, "passed")), (vec!["beside", "skipped"], vec!["run"]));
    assert_eq!(report["passed"][0]["includes"], json!(["inlined"]));
}

#[test]
fn a_name_that_is_not_ascii_links() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", "int größe(int);\nunsigned run(void) { return größe(3) + 1; }");
    sandbox.write("b.c", "int größe(int x) { return x & 6; }");
    sandbox.lanefuzz("check a.c b.c --target sve --expect 3").exits(0);
}

#[test]
fn a_comparison_of_nothing_is_no_pass() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "nothing.c",
        "#include <arm_mve.h>
void inactive(float *p) {
  float32x4_t v = vld1q(p);
  vst1q(p, vaddq(v, vaddq_x(v, v, 0)));
}
int with_status(int *p, int n) {
  int set = 1, unset[4];
  for (int i = 0; i < n; i++) p[i] = unset[i % 4] ^ set;
  return 0;
}
static int state;
void set(int x) { state = x; }
int get(void) { return state; }
void half(float *p) { vst1q(p, vaddq_x(vld1q(p), vld1q(p), 0xff)); }
void idle(void) {}",
    );
    let ran = sandbox.lanefuzz("check nothing.c --target mve --inputs 24 --json").exits(3);
    let ran = ran.says("`llvm.arm.mve.add.predicated").says("in `inactive`, line 4");
    let report = ran.says("the uninitialised local `unset`").says("only static variables").json();
    assert_eq!(names(&report, "not_judged"), ["inactive", "with_status", "set"]);
    assert_eq!(names(&report, "passed"), ["get", "half", "idle"]);
}

#[test]
fn an_entry_in_assembly_must_not_depend_on_garbage() {
    let sandbox = Sandbox::new();
    let kernel = |value: &str| {
        format!(
            "s_load_dwordx2 s[0:1], s[0:1], 0x0\nv_lshlrev_b32 v0, 2, v0\nv_mov_b32 v1, 5\n{value}\ns_waitcnt lgkmcnt(0)
global_store_dword v0, v1, s[0:1]\ns_endpgm\n.amdgcn_target \"amdgcn-amd-amdhsa--gfx90a\"\n.rodata\n.amdhsa_kernel run
.amdhsa_user_sgpr_kernarg_segment_ptr 1\n.amdhsa_kernarg_size 8\n.amdhsa_next_free_vgpr 4\n.amdhsa_next_free_sgpr 8
.amdhsa_accum_offset 4\n.amdhsa_float_denorm_mode_32 3\n.end_amdhsa_kernel"
        )
    };
    for (target, code, exit) in [
        ("mve", "movs r0, #5\nbx lr", 0),
        ("mve", "adds r0, r1, #5\nbx lr", 1),
        ("mve", "sub sp, #8\nldr r0, [sp]\nadd sp, #8\nadds r0, #5\nbx lr", 1),
        ("mve", "mov r0, #5\nadc r0, r0, #0\nbx lr", 1),
        ("mve", "vmov.32 r0, q3[1]\nand r0, r0, #0x100\nadds r0, #5\nbx lr", 1),
        ("sve", "add w0, w9, #5\nret", 1),
        ("sve", "cntp x0, p7, p7.b\nadd w0, w0, #5\nret", 1),
        ("hexagon", "r0 = add(r7,#5)\njumpr r31", 1),
        ("hexagon", "r0 = mux(p2,#6,#5)\njumpr r31", 1),
        ("amdgpu", &kernel(""), 0),
        ("amdgpu", &kernel("v_add_u32 v1, 5, v3"), 1),
    ] {
        let head = if target == "mve" { ".syntax unified\n.thumb\n" } else { "" };
        sandbox.write("run.s", format!("{head}.globl run\n.type run,%function\nrun:\n{code}\n"));
        let ran = sandbox.lanefuzz(&format!("check run.s --target {target} --expect 5"));
        assert_eq!((ran.code, ran.stdout.contains("depends on garbage")), (exit, exit == 1), "{code}\n{}", ran.stdout);
    }
}

#[test]
fn a_local_routine_that_nothing_calls_is_listed() {
    let sandbox = Sandbox::new();
    let local = |name: &str| format!(".type {name},%function\n{name}: ret\n");
    sandbox.write(
        "f.s",
        format!(".globl f\nf: b called\n{}{}.data\n.xword in_table\n", local("called"), local("in_table")),
    );
    let report = sandbox.lanefuzz("check f.s --target sve --vector-bits 128 --json").exits(3).json();
    assert_eq!(names(&report, "not_judged"), ["in_table"]);
}

#[test]
fn a_broken_contract_is_stored() {
    let sandbox = Sandbox::new();
    sandbox.write("f.s", ".globl f\nf: mov x19, #1\nret\n");
    let findings = sandbox.lanefuzz("check f.s --target sve --vector-bits 128 --out kept --json").exits(1).findings();
    let read = |name: &str| sandbox.read(&format!("kept/{}/{name}", crate::text(&findings[0]["id"])));
    assert!(read("report.txt").contains("x19 is not kept") && read("fault.json").contains("\"register\": \"x19\""));
    assert_eq!(read("routine.s"), sandbox.read("f.s"));
}
