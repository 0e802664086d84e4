//! `check` holds each build against what the source says, and a pass says what it covered.

use serde_json::json;

use super::{
    EOR_TO_ORR, OPTIMISED,
    made_up::{KERNEL, names},
    plant,
};
use crate::{Sandbox, text};

const MIX: &str = "define i32 @mix(i32 %a, i32 %b) {\n  %r = xor i32 %a, %b\n  ret i32 %r\n}\n";

#[test]
fn a_bug_that_every_build_shares_is_found_and_replays() {
    let sandbox = Sandbox::new();
    plant(&sandbox, "llc", "never", EOR_TO_ORR);
    sandbox.write("mix.ll", MIX);
    let ran = sandbox.lanefuzz("check mix.ll --target mve --toolchain ./planted --out found").exits(1);
    ran.says("the result is not what the source says").says("expected");
    sandbox.lanefuzz("replay found --toolchain ./planted").says("known failure 1");
    sandbox.lanefuzz("check mix.ll --target mve").exits(0).says("match");
}

#[test]
fn the_wrong_side_is_named_when_it_is_not_the_users_build() {
    let sandbox = Sandbox::new();
    plant(&sandbox, "llc", r#"*" -O2 "* | *" -O3 "*"#, EOR_TO_ORR);
    sandbox.write("mix.ll", MIX);
    let ran = sandbox.lanefuzz("check mix.ll --target mve --toolchain ./planted").exits(1);
    ran.says("with -O0, the result is not what the source says; with your flags it is");
}

#[test]
fn ir_goes_through_the_optimiser_only_on_request() {
    let sandbox = Sandbox::new();
    // Only the optimiser turns this loop into vector code.
    sandbox.write(
        "add.ll",
        "define void @add(ptr noalias %to, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr inbounds i32, ptr %to, i32 %i
  %old = load i32, ptr %at
  %new = add i32 %old, %n
  store i32 %new, ptr %at
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, 1024
  br i1 %more, label %loop, label %end
end:
  ret void
}
",
    );
    let loops = |option| {
        let report = sandbox.lanefuzz(&format!("check add.ll --target mve --inputs 8 --json {option}")).exits(0).json();
        report["passed"][0]["vector_loops"].as_u64().unwrap()
    };
    assert_eq!([loops(""), loops("--optimise")], [0, 1]);
}

#[test]
fn a_vector_loop_that_no_input_reaches_is_no_pass() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "locked.c",
        "void locked(int *to, int count, unsigned key) {
  to[0] = count;
  if (__builtin_bitreverse32(key * key + 77) * 31 + key != 0x710f8b2u) return;
  for (int i = 0; i < count; i++) to[i] += count;
}",
    );
    sandbox.lanefuzz("check locked.c --target mve --inputs 30").exits(3).says("reaches the vector loop `.LBB0_");
}

#[test]
fn a_fault_behind_a_large_block_is_reached() {
    let sandbox = Sandbox::new();
    plant(&sandbox, "clang", OPTIMISED, r"s/\tveor/\tvorr/");
    sandbox.write(
        "blocks.c",
        "void blocks(int *to, const int *from, unsigned count) {
  for (; count >= 4096; count -= 4096)
    for (int i = 0; i < 4096; i++) *to++ ^= *from++;
  while (count--) *to++ += 1;
}",
    );
    sandbox.lanefuzz("check blocks.c --target mve --toolchain ./planted").exits(1).says("wrong value");
    sandbox.lanefuzz("check blocks.c --target mve").exits(0);
}

#[test]
fn a_loop_behind_several_conditions_is_aimed_at() {
    let sandbox = Sandbox::new();
    plant(&sandbox, "clang", OPTIMISED, r"s/\tveor/\tvorr/");
    sandbox.write(
        "guarded.c",
        "void guarded(int *to, const int *bias, int rows, int columns, int depth, int count) {
  to[0] = count;
  if (bias || rows * 3 + columns != 700 || rows < 150 || (depth + 9) / 48 != 37) return;
  for (int i = 0; i < count; i++) to[i] ^= count;
}",
    );
    sandbox.lanefuzz("check guarded.c --target mve").exits(0).says("1 vector loop");
    sandbox.lanefuzz("check guarded.c --target mve --toolchain ./planted").exits(1).says("wrong value");
}

#[test]
fn a_partly_set_vector_does_not_hide_a_fault_of_the_back_end() {
    let sandbox = Sandbox::new();
    plant(&sandbox, "clang", OPTIMISED, r"s/\tveor/\tvorr/");
    sandbox.write(
        "tail.c",
        "typedef int lanes __attribute__((vector_size(16)));
static lanes mixed(lanes some, lanes key) { return some ^ key; }
void tail(int *to, const int *from, const lanes *key, unsigned count) {
  lanes some;
  __builtin_memcpy(&some, from, count % 4 * 4);
  some = mixed(some, *key);
  __builtin_memcpy(to, &some, count % 4 * 4);
}",
    );
    sandbox.lanefuzz("check tail.c --target mve").exits(0);
    sandbox.lanefuzz("check tail.c --target mve --toolchain ./planted").exits(1).says("wrong value");
}

#[test]
fn a_phi_may_stand_before_an_instruction_whose_type_is_an_array() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "pair.ll",
        "define internal [2 x i32] @pair(i32 %a) noinline {
  %made = insertvalue [2 x i32] zeroinitializer, i32 %a, 1
  br label %end
end:
  %same = phi [2 x i32] [ %made, %0 ]
  ret [2 x i32] %same
}
define i32 @second(i32 %a) {
  %both = call [2 x i32] @pair(i32 %a)
  %r = extractvalue [2 x i32] %both, 1
  ret i32 %r
}",
    );
    sandbox.lanefuzz("check pair.ll --target mve --function second --inputs 8").exits(0).says("match the reference");
}

#[test]
fn the_end_of_an_array_is_inferred_or_described() {
    let sandbox = Sandbox::new();
    plant(&sandbox, "clang", OPTIMISED, r"s/\tveor/\tvorr/");
    sandbox.write("span.c", "void flip(int *begin, int *end, int key) { while (begin != end) *begin++ ^= key; }");
    sandbox.write("span.toml", "[flip]\nend = { end_of = \"begin\" }\n");
    for options in ["", "--describe span.toml"] {
        sandbox.lanefuzz(&format!("check span.c --target mve {options}")).exits(0);
        sandbox.lanefuzz(&format!("check span.c --target mve --toolchain ./planted {options}")).exits(1);
    }
    sandbox.write("span.toml", "[flip]\nend = { end_of = \"key\" }\n");
    sandbox.lanefuzz("check span.c --target mve --describe span.toml").exits(2).says("key");
}

#[test]
fn an_argument_may_lead_into_a_global() {
    let sandbox = Sandbox::new();
    // This compiler takes every pointer for `restrict`.
    let body = r#"case " $* " in *" -emit-llvm "* | *" -O0 "* | *" -E "*) exec "$real" "$@" ;; esac
exec "$real" -DPROMISE=restrict "$@""#;
    sandbox.wrapper("planted", "clang", body);
    sandbox.write(
        "copy.c",
        "#ifndef PROMISE
#define PROMISE
#endif
int table[128];
void copy(int *PROMISE to) { for (int i = 0; i < 32; i++) to[i] = table[i] + 1; }",
    );
    sandbox.lanefuzz("check copy.c --target mve").exits(0);
    sandbox.lanefuzz("check copy.c --target mve --toolchain ./planted").exits(1).says("table");
}

#[test]
fn findings_of_one_cause_are_shown_once_and_all_stored() {
    let sandbox = Sandbox::new();
    sandbox.write("one.c", KERNEL);
    sandbox.write("two.c", KERNEL.replace("kernel", "other"));
    sandbox
        .lanefuzz("check one.c two.c --target mve")
        .exits(1)
        .says("same cause")
        .says("4 findings seem to have 2 causes");
    let report = sandbox.lanefuzz("check one.c two.c --target mve --json").exits(1).json();
    assert_eq!(names(&report, "findings"), ["kernel", "kernel", "other", "other"]);
    assert_eq!(report["causes"][0]["places"], json!(["one.c: kernel", "two.c: other"]));
    assert!(text(&report["causes"][0]["title"]).contains("a count of zero or less"));
}

#[test]
fn an_undefined_operand_does_not_excuse_the_other_lanes() {
    let sandbox = Sandbox::new();
    plant(&sandbox, "clang", OPTIMISED, r"s/\tfabs/\tfneg/");
    sandbox
        .write("abs.c", "#include <arm_sve.h>\nsvfloat32_t f(svfloat32_t x, svbool_t on) { return svabs_x(on, x); }");
    sandbox.lanefuzz("check abs.c --target sve --toolchain ./planted -- -ffp-contract=fast").exits(1);
}

#[test]
fn code_may_read_ahead_only_where_it_has_checked_the_page() {
    let sandbox = Sandbox::new();
    sandbox.write("first.c", "int first(const int *from) { return from[0] * 3; }");
    let read = r"ldr x10, [x0, #512]";
    let checked = format!(r"and x9, x0, #4095\n\tcmp x9, #3000\n\tb.hi .Lfar\n\t{read}\n.Lfar:");
    for (code, exit) in [(read, 1), (&checked, 0)] {
        // Only a negative element leads to the read, so that other inputs can pass.
        let guarded = format!(r"\tldr w9, [x0]\n\ttbz w9, #31, .Lplain\n\t{code}\n.Lplain:");
        plant(&sandbox, "clang", OPTIMISED, &format!(r"s/^first:.*/&\n{guarded}/"));
        sandbox.lanefuzz("check first.c --target sve --toolchain ./planted").exits(exit);
    }
}

#[test]
fn an_approximate_16_bit_denormal_may_be_off_too() {
    let sandbox = Sandbox::new();
    plant(&sandbox, "llc", OPTIMISED, r"s/^\tret$/\tfmov w8, s0\n\teor w8, w8, #1\n\tfmov s0, w8\n&/");
    let tiny = "%low = and i16 %bits, 255\n%some = or i16 %low, 256\n%a = bitcast i16 %some to half";
    for (flags, exit) in [("", 1), ("fast", 0)] {
        sandbox.write(
            "tiny.ll",
            format!("define half @f(i16 %bits) {{\n{tiny}\n%r = fadd {flags} half %a, %a\nret half %r\n}}\n"),
        );
        sandbox.lanefuzz("check tiny.ll --target sve --toolchain ./planted").exits(exit);
    }
}

#[test]
fn lanes_come_together_again_after_a_loop() {
    let sandbox = Sandbox::new();
    plant(&sandbox, "clang", OPTIMISED, "s/v_xor_b32/v_or_b32/");
    sandbox.write(
        "first.cl",
        "kernel void first(global const uint *from, global uint *to) {
  uint me = get_local_id(0), mixed = 0;
  for (uint i = 0; i < me % 4 + 1; i++) mixed = mixed * 3 ^ from[me + i];
  to[get_global_id(0)] = mixed + __builtin_amdgcn_readfirstlane(mixed);
}",
    );
    let flags = "--inputs 30 -- --target=amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib -O2";
    sandbox.lanefuzz(&format!("check first.cl {flags}")).exits(0);
    sandbox.lanefuzz(&format!("check first.cl --toolchain ./planted {flags}")).exits(1);
}

#[test]
fn an_opencl_kernel_runs_with_its_local_memory_and_atomics() {
    let sandbox = Sandbox::new();
    plant(&sandbox, "clang", OPTIMISED, "s/v_xor_b32/v_or_b32/");
    sandbox.write(
        "turn.cl",
        "kernel void turn(global const uint *from, global uint *to, global uint *total, uint key) {
  local uint shared[256];
  size_t me = get_local_id(0);
  shared[me] = from[get_global_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  to[get_global_id(0)] = shared[get_local_size(0) - 1 - me] ^ key;
  atomic_add(total, 1);
}",
    );
    let flags = "--inputs 30 -- --target=amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib -O2";
    sandbox.lanefuzz(&format!("check turn.cl {flags}")).exits(0).says("match the reference");
    sandbox.lanefuzz(&format!("check turn.cl --toolchain ./planted {flags}")).exits(1).says("wrong value");
}
