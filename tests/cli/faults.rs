//! Which pass `bisect` names, for faults that are planted by scripts around llc.

use serde_json::Value;

use crate::{Sandbox, text};

/// What `bisect` makes of the finding that `check` has in `source` with `./bad`. `others` are further toolchains for it.
fn bisect(sandbox: &Sandbox, target: &str, source: &str, others: &str) -> Value {
    sandbox.write("case.ll", source.replace(';', "\n"));
    let options = "--toolchain ./bad --inputs 30 --json --out found";
    let found = sandbox.lanefuzz(&format!("check case.ll --target {target} {options}")).exits(1);
    let id = text(&found.findings()[0]["id"]).to_owned();
    sandbox.lanefuzz(&format!("bisect found/{id} --json --toolchain ./bad {others}")).exits(1).json()
}

/// A sandbox whose `./bad` edits its assembly by the script `code`, unless it is given `cure`, and its dumps by `dumps`.
fn with_bad(code: &str, cure: &str, dumps: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let body = format!(
        r#""$real" "$@" 2>"$0.$$"; code=$?
sed -E '{dumps}' "$0.$$" >&2
case "$*" in *{cure}*) ;; *) [ ! -f "$output" ] || sed -i -E '{code}' "$output" ;; esac
exit $code"#
    );
    sandbox.wrapper("bad", "llc", &body);
    sandbox
}

const NO_CURE: &str = "-filetype=obj";

fn names(result: &Value, pass: &str) -> bool {
    result["pass"].as_str().is_some_and(|named| named.contains(pass))
}

fn suspects(result: &Value, pass: &str) -> bool {
    result["pass"].is_null() && result["suspects"].to_string().contains(pass)
}

#[test]
fn the_ir_of_a_function_that_needs_an_adapter_is_interpreted() {
    let source = "define <8 x i32> @f(<8 x i32> %a, <8 x i32> %b) {; %r = xor <8 x i32> %a, %b; ret <8 x i32> %r;}";
    let sandbox = with_bad("s/veor/vorr/", NO_CURE, r"/After .*\(codegenprepare\)|Final LLVM/,$s/= xor/= or/");
    let result = bisect(&sandbox, "mve", source, "");
    assert!(names(&result, "(codegenprepare)"), "{result}");
}

#[test]
fn a_kernel_is_interpreted_after_its_arguments_and_branches_are_lowered() {
    let source = "declare i32 @llvm.amdgcn.workitem.id.x()
        define amdgpu_kernel void @run(ptr addrspace(1) %buffer) {
        entry:; %lane = call i32 @llvm.amdgcn.workitem.id.x(); %at = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
            br label %loop
        loop:; %i = phi i32 [0, %entry], [%next, %join]; %old = load volatile i32, ptr addrspace(1) %at
            %is_negative = icmp slt i32 %old, 0; br i1 %is_negative, label %one, label %other
        one:; %flipped = xor i32 %old, 1515870810; store volatile i32 %flipped, ptr addrspace(1) %at; br label %join
        other:; %again = load volatile i32, ptr addrspace(1) %at; %scaled = mul i32 %again, 77
            store i32 %scaled, ptr addrspace(1) %at; br label %join
        join:; %next = add i32 %i, 16; %goes_on = icmp ult i32 %next, %lane; br i1 %goes_on, label %loop, label %end
        end:; ret void;}";
    let code = "s/0x5a5a5a5a/0x5a5a5a5b/";
    let dumps = r"/After .*\(si-annotate-control-flow\)|Final LLVM/,$s/1515870810/1515870811/";
    let result = bisect(&with_bad(code, NO_CURE, dumps), "amdgpu", source, "");
    assert!(names(&result, "(si-annotate-control-flow)"), "{result}");
    let result = bisect(&with_bad(code, NO_CURE, ""), "amdgpu", source, "");
    assert!(result["stage"] == "back-end" && !suspects(&result, "annotate") && !names(&result, "annotate"), "{result}");
}

/// Hexagon's back end turns this into an intrinsic before it selects instructions.
const FIELD: &str = "define i32 @f(i32 %a) {; %s = lshr i32 %a, 5; %r = and i32 %s, 127; ret i32 %r;}";

#[test]
fn the_pass_that_brings_in_an_intrinsic_is_not_named_if_another_back_end_selects_it_rightly() {
    let code = r"s/extractu\(/extract(/";
    let result = bisect(&with_bad(code, "-opt-bisect-limit=0", ""), "hexagon", FIELD, "");
    assert!(result["stage"] == "back-end" && !names(&result, "hextract"), "{result}");

    let sandbox = with_bad(code, NO_CURE, "");
    sandbox.llc("newer", "LLVM version 99.1.0", "");
    let result = bisect(&sandbox, "hexagon", FIELD, "--toolchain ./newer");
    assert!(result["stage"] == "back-end" && !names(&result, "hextract"), "{result}");
}

const XOR: &str = "define i32 @f(i32 %a, i32 %b) {; %r = xor i32 %a, %b; ret i32 %r;}";

#[test]
fn instruction_selection_is_not_named_if_the_failure_needs_the_register_allocator() {
    let result = bisect(&with_bad(r"s/\teor/\torr/", NO_CURE, ""), "sve", XOR, "");
    assert!(names(&result, "Instruction Selection"), "{result}");
    let result = bisect(&with_bad(r"s/\teor/\torr/", "-optimize-regalloc=0", ""), "sve", XOR, "");
    assert!(suspects(&result, "greedy") || suspects(&result, "coalesc"), "{result}");
}

#[test]
fn the_frame_is_cleared_if_another_one_gives_the_same_wrong_value() {
    let source = "define i32 @f(i32 %a) {; %local = alloca i32; store volatile i32 %a, ptr %local
        %kept = load volatile i32, ptr %local; %r = xor i32 %kept, 255; ret i32 %r;}";
    let result = bisect(&with_bad("s/#255/#254/", NO_CURE, ""), "mve", source, "");
    assert!(names(&result, "Instruction Selection"), "{result}");
    let result = bisect(&with_bad("s/#255/#254/", "-stackrealign", ""), "mve", source, "");
    assert!(suspects(&result, "Prologue"), "{result}");
}

#[test]
fn a_pass_that_an_unoptimised_build_fails_without_is_cleared() {
    // A machine pass turns the select into a predicated move, and it obeys no limit on the passes.
    let source = "define <4 x i32> @f(<4 x i32> %a, <4 x i32> %b, i32 %n) {; %k = and i32 %n, 3
        %i = insertelement <4 x i32> poison, i32 %k, i32 0
        %s = shufflevector <4 x i32> %i, <4 x i32> poison, <4 x i32> zeroinitializer
        %m = icmp ult <4 x i32> <i32 0, i32 1, i32 2, i32 3>, %s
        %r = select <4 x i1> %m, <4 x i32> %a, <4 x i32> %b; ret <4 x i32> %r;}";
    let result = bisect(&with_bad("s/vctp.32/vctp.64/", NO_CURE, ""), "mve", source, "");
    assert!(names(&result, "Instruction Selection"), "{result}");
}

/// A pass over IR turns this into an intrinsic of MVE.
const GATHER: &str = "declare <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr>, i32, <4 x i1>, <4 x i32>)
    @table = global [4 x i32] [i32 1, i32 2, i32 3, i32 4]
    define <4 x i32> @gathers(<4 x i32> %a) {; %i = and <4 x i32> %a, <i32 3, i32 3, i32 3, i32 3>
    %p = getelementptr i32, ptr @table, <4 x i32> %i
    %r = call <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr> %p, i32 4, <4 x i1> <i1 1, i1 1, i1 1, i1 1>, <4 x i32> %a)
    ret <4 x i32> %r;}";

#[test]
fn invalid_code_may_be_the_fault_of_the_pass_that_brings_in_an_intrinsic() {
    let result = bisect(&with_bad("s/uxtw #2/uxtw #5/", NO_CURE, ""), "mve", GATHER, "");
    assert!(suspects(&result, "gather") && suspects(&result, "Instruction Selection"), "{result}");
}

#[test]
fn only_a_twin_tells_whose_fault_an_intrinsic_without_an_instruction_is() {
    let body = r#"grep -q 'masked.gather' "$source" || exec "$real" "$@"
"$real" "$@" 2>&1 | sed '/After ARM Instruction Selection/,$d' >&2
echo "LLVM ERROR: Cannot select: intrinsic %llvm.arm.mve.vldr.gather.offset
Running pass 'ARM Instruction Selection' on function '@gathers'" >&2
kill -ABRT $$"#;
    let with_twin = |flag: Option<&str>| {
        let sandbox = Sandbox::new();
        sandbox.wrapper("bad", "llc", body);
        sandbox.wrapper("twin", "llc", &format!(r#"exec "$real" "$@" {}"#, flag.unwrap_or_default()));
        bisect(&sandbox, "mve", GATHER, if flag.is_some() { "--toolchain ./twin" } else { "" })
    };
    let result = with_twin(None);
    assert!(suspects(&result, "gather") && suspects(&result, "Instruction Selection"), "{result}");
    assert!(names(&with_twin(Some("-enable-arm-maskedgatscat=false")), "gather"));
    assert!(names(&with_twin(Some("")), "Instruction Selection"));
}
