; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv66 -target-feature +hvxv66 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   cured by  no transform's flag
;   needs     fcmp-oge, fcmp-ogt, fcmp-ole or 2 others
;   input     acc = -2147483600.0, a = 32768.0, b = NaN
;   lane            0   of the result
;   expected      NaN
;   actual    32768.0
;             ^^^^^^^
;   run()     returns 0x84964ed0, not 0x5ab97798
define weak float @kernel(float %acc, float %a, float %b) nounwind noinline {
entry:
  %test = fcmp oge float %b, %a
  %acc.1 = select i1 %test, float %a, float %b
  ret float %acc.1
}

@acc = global [1 x float] [float -2147483648.0], align 16
@a = global [1 x float] [float 32768.0], align 16
@b = global [1 x float] [float 0x7FF8000000000000], align 16
@result = global [1 x float] zeroinitializer, align 16

define i32 @run() nounwind {
  %acc = load volatile float, ptr @acc
  %a = load volatile float, ptr @a
  %b = load volatile float, ptr @b
  %result = call float @kernel(float %acc, float %a, float %b)
  store volatile float %result, ptr @result
  call void @make_nans_alike_f32(ptr @result, i32 1)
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

define internal void @make_nans_alike_f32(ptr %data, i32 %count) nounwind noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i32, ptr %data, i32 %i
  %bits = load volatile i32, ptr %at
  %magnitude = and i32 %bits, 2147483647
  %nan = icmp ugt i32 %magnitude, 2139095040
  %alike = select i1 %nan, i32 2143289344, i32 %bits
  store volatile i32 %alike, ptr %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %count
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
