; out of bounds from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv66 -target-feature +hvxv66 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   symptom   read of 4 bytes out of bounds at 0xffffff0, at line 29: r0 = memw(r3+r2<<#2)
;   cured by  no transform's flag
;   needs     variable-lane-read
;   input     a = 0
;   run()     must return 0xfb69b604
define weak i32 @kernel(i32 %a) nounwind noinline {
entry:
  %t = insertelement <4 x i32> poison, i32 %a, i32 0
  %v = shufflevector <4 x i32> %t, <4 x i32> poison, <4 x i32> zeroinitializer
  %v2 = add <4 x i32> %v, <i32 1, i32 1, i32 1, i32 1>
  %x = extractelement <4 x i32> %v2, i32 %a
  ret i32 %x
}

@a = global [1 x i32] zeroinitializer, align 16
@result = global [1 x i32] zeroinitializer, align 16

define i32 @run() nounwind {
  %a = load volatile i32, ptr @a
  %result = call i32 @kernel(i32 %a)
  store volatile i32 %result, ptr @result
  %hash.result = call i32 @checksum(i32 -2128831035, ptr @result, i32 4)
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
