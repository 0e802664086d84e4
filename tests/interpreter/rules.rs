//! One rule of LLVM's language reference in each row. A row is the body of a function that sets the `i32` `%r`, with
//! semicolons between its lines.

use itertools::Itertools;
use lanefuzz::{
    machine::Invocation,
    program::{
        interpreter::{Perturbation, StopReason},
        ir::FloatRelaxation,
    },
};

use crate::{interpreter, source};

const AROUND: &str = "@table = constant [4 x i16] [i16 1, i16 2, i16 3, i16 4], align 8
@second = constant ptr getelementptr (i16, ptr @table, i32 1)
@cell = global i32 7
@callback = constant ptr @twice
declare ptr @calloc(i64, i64)
declare ptr @malloc(i64)
declare void @free(ptr)
declare i32 @elsewhere()
define i32 @twice(i32 noundef range(i32 0, 100) %a) {
  %r = add i32 %a, %a
  ret i32 %r
}
define void @change(ptr byval(i32) %copy) {
  store i32 1, ptr %copy
  ret void
}
";

/// What the body gives with 256-bit vectors: eight hexadecimal digits, with `?` for one that has an open bit.
fn result(body: &str) -> String {
    result_on("sve", body)
}

fn result_on(target: &str, body: &str) -> String {
    let modules = source(&format!("{AROUND}define i32 @run() {{\n{}\nret i32 %r\n}}\n", body.replace(';', "\n")));
    let mut interpreter = interpreter(&modules, lanefuzz::target::named(target).unwrap());
    let call = Invocation::entry(256, 0);
    match interpreter.run("run", &call, 10_000, Perturbation::default()).0.map_err(|stopped| *stopped) {
        Ok(()) => {}
        Err(StopReason::Undefined(_)) => return "undefined".to_owned(),
        Err(other) => return other.to_string(),
    }
    let reference = interpreter.outcome(&call);
    let [bits, open] = [&reference.outcome, &reference.open].map(|outcome| format!("{:08x}", outcome.checksum()));
    bits.chars().zip(open.chars()).map(|(digit, open)| if open == '0' { digit } else { '?' }).collect()
}

fn hold(rows: &[(&str, &str)]) {
    rows.iter().for_each(|(expected, body)| assert_eq!(result(body), *expected, "{body}"));
}

#[test]
fn a_broken_flag_gives_poison_and_undef_keeps_to_its_bits() {
    hold(&[
        ("80000000", "%r = add nuw i32 2147483647, 1"),
        ("????????", "%r = add nsw i32 2147483647, 1"),
        ("????????", "%r = lshr exact i32 3, 1"),
        ("????????", "%r = or disjoint i32 3, 1"),
        ("????????", "%r = zext nneg i8 -1 to i32"),
        ("????????", "%r = trunc nuw i64 -1 to i32"),
        ("????????", "%p = shl i32 1, 32; %r = and i32 %p, 0"),
        ("0000?005", "%u = and i32 undef, 61440; %r = or i32 %u, 5"),
        ("00000003", "%p = shl i32 1, 32; %r = select i1 false, i32 %p, i32 3"),
        ("00000000", "%f = freeze i32 poison; %r = and i32 %f, 0"),
        ("undefined", "%r = sdiv i32 -2147483648, -1"),
        ("undefined", "%c = icmp eq i32 undef, 0; br i1 %c, label %a, label %a; a:; %r = add i32 0, 0"),
        ("undefined", "call void @llvm.assume(i1 false); %r = add i32 0, 0"),
    ]);
}

#[test]
fn integers_have_any_width() {
    hold(&[
        ("fffffffd", "%a = sdiv i5 -13, 4; %r = sext i5 %a to i32"),
        ("00000001", "%a = add i65 18446744073709551615, 1; %b = lshr i65 %a, 64; %r = trunc i65 %b to i32"),
        ("ffffffff", "%a = mul i200 -3, 5; %b = ashr i200 %a, 190; %r = trunc i200 %b to i32"),
        ("0000007e", "%a = call i128 @llvm.ctlz.i128(i128 2, i1 true); %r = trunc i128 %a to i32"),
        (
            "00000001",
            "%p = call {i8, i1} @llvm.smul.with.overflow.i8(i8 64, i8 2); %o = extractvalue {i8, i1} %p, 1; %r = zext i1 %o to i32",
        ),
        ("00000003", "%r = call i32 @llvm.smul.fix.i32(i32 3, i32 2, i32 1)"),
        ("00000005", "%m = bitcast <3 x i1> <i1 1, i1 0, i1 1> to i3; %r = zext i3 %m to i32"),
    ]);
}

#[test]
fn floats_are_open_where_targets_differ() {
    hold(&[
        ("40400000", "%f = fadd float 1.0, 2.0; %r = bitcast float %f to i32"),
        ("?f??????", "%f = fdiv float 0.0, 0.0; %r = bitcast float %f to i32"),
        ("00000001", "%f = fdiv float 0.0, 0.0; %c = fcmp uno float %f, 1.0; %r = zext i1 %c to i32"),
        ("????????", "%f = fdiv nnan float 0.0, 0.0; %c = fcmp uno float %f, 1.0; %r = zext i1 %c to i32"),
        ("????????", "%f = fmul float 0x3810000000000000, 0.5; %r = bitcast float %f to i32"),
        ("00000000", "%f = fmul bfloat 0xR0100, 0xR0100; %b = bitcast bfloat %f to i16; %r = zext i16 %b to i32"),
        (
            "0000????",
            "%f = fmul contract bfloat 0xR0100, 0xR0100; %b = bitcast bfloat %f to i16; %r = zext i16 %b to i32",
        ),
        ("0000????", "%f = fmul contract half 0xH7000, 0xH7000; %b = bitcast half %f to i16; %r = zext i16 %b to i32"),
        (
            "????????",
            "%f = call float @llvm.fmuladd.f32(float 0xB900000000000000, float 0x3900000000000000, float 0.0); \
             %r = bitcast float %f to i32",
        ),
        (
            "3f800000",
            "%f = call float @llvm.fmuladd.f32(float 0xB900000000000000, float 0x3900000000000000, float 1.0); \
             %r = bitcast float %f to i32",
        ),
        ("00000000", "%f = fmul contract float 0.0, 2.0; %r = bitcast float %f to i32"),
        ("?0000000", "%f = call float @llvm.minnum.f32(float 0.0, float -0.0); %r = bitcast float %f to i32"),
        ("00000001", "%f = call float @llvm.canonicalize.f32(float 0x36A0000000000000); %r = bitcast float %f to i32"),
        ("????????", "%r = fptoui float -1.0 to i32"),
        ("00003f82", "%f = fptrunc float 1.01171875 to bfloat; %b = bitcast bfloat %f to i16; %r = zext i16 %b to i32"),
        ("00000006", "%a = sitofp i32 3 to fp128; %b = fadd fp128 %a, %a; %r = fptosi fp128 %b to i32"),
        ("00000008", "%f = call double @llvm.exp2.f64(double 3.0); %r = fptosi double %f to i32"),
    ]);
}

#[test]
fn a_conversion_is_inexact_only_in_a_foreign_format() {
    for conversion in ["fpext half 17.0 to float", "uitofp i32 17 to float"] {
        for (relaxation, is_loose) in
            [(FloatRelaxation::like("fast"), false), (FloatRelaxation::of_foreign_format(), true)]
        {
            let mut modules = source(&format!(
                "define i32 @run() {{\n%f = {conversion}\n%r = bitcast float %f to i32\nret i32 %r\n}}\n"
            ));
            modules[0].relaxation = relaxation;
            let mut interpreter = interpreter(&modules, lanefuzz::target::named("hexagon").unwrap());
            let mut outcomes = (1..8).map(|jitter| {
                let (call, perturbation) = (Invocation::entry(1024, 0), Perturbation { jitter, ..Default::default() });
                interpreter.run("run", &call, 100, perturbation).0.unwrap();
                interpreter.outcome(&call).outcome.checksum()
            });
            assert_eq!(!outcomes.all_equal(), is_loose, "{conversion}");
        }
    }
}

#[test]
fn memory_is_objects_with_bounds() {
    hold(&[
        ("00030002", "%p = load ptr, ptr @second; %r = load i32, ptr %p, align 2"),
        ("undefined", "%p = load ptr, ptr @second; %r = load i32, ptr %p, align 4"),
        ("undefined", "%p = getelementptr i32, ptr @table, i32 2; %r = load i32, ptr %p"),
        ("undefined", "store i16 0, ptr @table; %r = add i32 0, 0"),
        (
            "????????",
            "%p = getelementptr inbounds i16, ptr @table, i32 5; %c = icmp eq ptr %p, null; %r = zext i1 %c to i32",
        ),
        ("??????2a", "%p = alloca i32; store i8 42, ptr %p; %r = load i32, ptr %p"),
        (
            "00000007",
            "%p = alloca target(\"aarch64.svcount\"); %c = load target(\"aarch64.svcount\"), ptr @cell; \
             store target(\"aarch64.svcount\") %c, ptr %p; %r = load i32, ptr %p, align 2",
        ),
        ("00000007", "call void @change(ptr byval(i32) @cell); %r = load i32, ptr @cell"),
        ("00000009", "%old = atomicrmw umax ptr @cell, i32 9 seq_cst; %r = load i32, ptr @cell"),
        ("00000000", "%p = call ptr @calloc(i64 1, i64 4); %r = load i32, ptr %p"),
        ("????????", "%p = call ptr @malloc(i64 4); %r = load i32, ptr %p"),
        ("undefined", "%p = call ptr @calloc(i64 1, i64 4); call void @free(ptr %p); %r = load i32, ptr %p"),
        ("undefined", "call void @llvm.assume(i1 true) [\"align\"(ptr @table, i64 16)]; %r = add i32 0, 0"),
    ]);
}

#[test]
fn calls_keep_their_promises_and_what_is_lacking_is_named() {
    hold(&[
        ("00000008", "%f = load ptr, ptr @callback; %r = call i32 %f(i32 4)"),
        ("undefined", "%r = call i32 @twice(i32 100)"),
        ("00000005", "%r = call i32 asm \"\", \"=r,0\"(i32 5)"),
        ("the interpreter lacks `elsewhere`, which none of the files defines", "%r = call i32 @elsewhere()"),
        ("the interpreter lacks `llvm.conjure`", "%r = call i32 @llvm.conjure.i32()"),
        ("it takes too many steps", "br label %a; a:; br label %a; b:; %r = add i32 0, 0"),
        ("00000005", "%r = call i32 @llvm.start.loop.iterations.i32(i32 5)"),
        ("it takes too many steps", "%r = call i32 @llvm.start.loop.iterations.i32(i32 -5)"),
    ]);
}

#[test]
fn a_cast_of_an_hvx_predicate_keeps_the_bit_of_each_byte() {
    let cast = "@llvm.hexagon.V6.pred.typecast.128B";
    let body = format!(
        "%m = bitcast i128 3888 to <128 x i1>; %w = call <32 x i1> {cast}.v32i1.v128i1(<128 x i1> %m); \
         %n = call <128 x i1> {cast}.v128i1.v32i1(<32 x i1> %w); %b = bitcast <128 x i1> %n to i128; \
         %r = trunc i128 %b to i32"
    );
    assert_eq!(result_on("hexagon", &body), "00000f?0");
}

#[test]
fn vectors_work_lane_by_lane() {
    let steps = "%s = call <vscale x 2 x i32> @llvm.stepvector.nxv2i32()";
    let all = "<vscale x 2 x i1> splat (i1 true)";
    hold(&[
        (
            "????0201",
            "%v = shufflevector <2 x i8> <i8 2, i8 1>, <2 x i8> poison, <4 x i32> <i32 1, i32 0, i32 2, i32 poison>; \
                      %f = freeze <4 x i8> %v; %r = bitcast <4 x i8> %f to i32",
        ),
        ("00000006", &format!("{steps}; %r = call i32 @llvm.vector.reduce.add.nxv2i32(<vscale x 2 x i32> %s)")),
        (
            "0000000d",
            &format!("{steps}; %r = call i32 @llvm.vp.reduce.add.nxv2i32(i32 10, <vscale x 2 x i32> %s, {all}, i32 3)"),
        ),
        (
            "????????",
            &format!(
                "{steps}; %v = call <vscale x 2 x i32> @llvm.vp.add.nxv2i32(<vscale x 2 x i32> %s, <vscale x 2 x i32> %s, {all}, i32 3); \
                               %r = extractelement <vscale x 2 x i32> %v, i32 3"
            ),
        ),
        (
            "00000003",
            &format!(
                "{steps}; %v = call <vscale x 2 x i32> @llvm.vector.splice.nxv2i32(<vscale x 2 x i32> %s, <vscale x 2 x i32> %s, i32 -1); \
                               %r = extractelement <vscale x 2 x i32> %v, i32 0"
            ),
        ),
        (
            "00090004",
            "%p = getelementptr i16, ptr @table, i32 3; \
                      %v = call <2 x i16> @llvm.masked.load.v2i16.p0(ptr %p, i32 2, <2 x i1> <i1 1, i1 0>, <2 x i16> splat (i16 9)); \
                      %r = bitcast <2 x i16> %v to i32",
        ),
        (
            "00010009",
            "%v = call <2 x i16> @llvm.masked.expandload.v2i16(ptr @table, <2 x i1> <i1 0, i1 1>, <2 x i16> splat (i16 9)); \
                      %r = bitcast <2 x i16> %v to i32",
        ),
        (
            "04020301",
            "%v = call <4 x i8> @llvm.vector.interleave2.v4i8(<2 x i8> <i8 1, i8 2>, <2 x i8> <i8 3, i8 4>); %r = bitcast <4 x i8> %v to i32",
        ),
    ]);
}
