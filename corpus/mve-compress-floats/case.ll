; crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple thumbv8.1m.main-none-eabihf -mfloat-abi hard -target-cpu cortex-m55 case.ll
;   symptom   Cannot select: Constant
;   cured by  no transform's flag
;   needs     unpredicated lane-crossing operation; compress
;   input     n = 5
;   run()     must return 0x5aadcae8
define weak <4 x float> @kernel(i32 %n, <4 x float> %acc) nounwind noinline {
entry:
  %tail = call <4 x i1> @llvm.arm.mve.vctp32(i32 %n)
  %acc.1 = call <4 x float> @llvm.experimental.vector.compress.v4f32(<4 x float> %acc, <4 x i1> %tail, <4 x float> zeroinitializer)
  ret <4 x float> %acc.1
}

@n = global [1 x i32] [i32 5], align 16
@acc = global [4 x float] [float -3.0, float -2.0, float 0.0, float -1.0], align 16
@result = global [4 x float] zeroinitializer, align 16

define i32 @run() nounwind {
  %n = load volatile i32, ptr @n
  %acc = load volatile <4 x float>, ptr @acc
  %result = call <4 x float> @kernel(i32 %n, <4 x float> %acc)
  store volatile <4 x float> %result, ptr @result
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

declare <4 x float> @llvm.experimental.vector.compress.v4f32(<4 x float>, <4 x i1>, <4 x float>)
declare <4 x i1> @llvm.arm.mve.vctp32(i32)
