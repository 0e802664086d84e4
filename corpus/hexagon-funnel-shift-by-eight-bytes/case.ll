; invalid code from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv62 -target-feature +hvxv62 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   symptom   the assembler rejects `r3:2 = valignb(r1:0,r3:2,#8)`: invalid operand for instruction
;   cured by  no transform's flag
;   needs     add-overflows or sub-overflows; funnel-left
;   input     a = 6175124235693862225, b = -8303500675180787200
;   run()     must return 0xe0366cb2
define weak i64 @kernel(i64 %a, i64 %b) nounwind noinline {
entry:
  %t = call {i64, i1} @llvm.ssub.with.overflow.i64(i64 %b, i64 %a)
  %t2 = extractvalue {i64, i1} %t, 1
  %x = zext i1 %t2 to i64
  %x2 = call i64 @llvm.fshl.i64(i64 %a, i64 %b, i64 %x)
  ret i64 %x2
}

@a = global [1 x i64] [i64 6175124235693862225], align 16
@b = global [1 x i64] [i64 -8303500675180787200], align 16
@result = global [1 x i64] zeroinitializer, align 16

define i32 @run() nounwind {
  %a = load volatile i64, ptr @a
  %b = load volatile i64, ptr @b
  %result = call i64 @kernel(i64 %a, i64 %b)
  store volatile i64 %result, ptr @result
  %hash.result = call i32 @checksum(i32 -2128831035, ptr @result, i32 8)
  ret i32 %hash.result
}

define internal i32 @checksum(i32 %start, ptr %data, i32 %count) nounwind noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %before = phi i32 [ %start, %entry ], [ %after, %loop ]
  %at = getelementptr i8, ptr %data, i32 %i
  %byte = load volatile i8, ptr %at
  %word = zext i8 %byte to i32
  %mixed = xor i32 %before, %word
  %after = mul i32 %mixed, 16777619
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %count
  br i1 %more, label %loop, label %exit
exit:
  ret i32 %after
}

declare i64 @llvm.fshl.i64(i64, i64, i64)
declare {i64, i1} @llvm.ssub.with.overflow.i64(i64, i64)
