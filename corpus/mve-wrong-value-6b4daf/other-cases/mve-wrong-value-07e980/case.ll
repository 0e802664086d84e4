; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O0 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple thumbv8.1m.main-none-eabihf -mfloat-abi hard -target-cpu cortex-m55 case.ll
;   cured by  no transform's flag
;   needs     maximum or minimum
;   lane         0     1     2     3   of the result
;   expected   0.0  -1.0  -inf   NaN
;   actual     0.0  -1.0  -inf   0.0
;                               ^^^^
;   run()     returns 0xda250ff5, not 0xaa86f538
define weak <4 x float> @kernel(<4 x float> %a) nounwind noinline {
entry:
  %v = call <4 x float> @llvm.minimum.v4f32(<4 x float> %a, <4 x float> zeroinitializer)
  ret <4 x float> %v
}

@a = global [4 x float] [float 2147483648.0, float -1.0, float 0xFFF0000000000000, float 0x7FF8000000000000], align 16
@result = global [4 x float] zeroinitializer, align 16

define i32 @run() nounwind {
  %a = load volatile <4 x float>, ptr @a
  %result = call <4 x float> @kernel(<4 x float> %a)
  store volatile <4 x float> %result, ptr @result
  call void @make_nans_alike_f32(ptr @result, i32 4)
  %hash.result = call i32 @checksum(i32 -2128831035, ptr @result, i32 16)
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

declare <4 x float> @llvm.minimum.v4f32(<4 x float>, <4 x float>)
