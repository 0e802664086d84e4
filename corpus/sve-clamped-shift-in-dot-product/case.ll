; crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple aarch64-linux-gnu -target-feature +v8.5a -target-feature +sve2 case.ll
;   symptom   the compiler died in pass 'AArch64 Instruction Selection'
;   cured by  no transform's flag
;   needs     unpredicated reduction; add-overflows or max or sub-overflows; mul; reduce-add; rotate or shr; shl or shr
;   input     acc = 3, 128-bit vectors
;   run()     must return 0x4b95f515
define weak i32 @kernel(ptr noalias %src, i32 %acc) nounwind noinline {
entry:
  %t = insertelement <8 x i16> poison, i16 0, i32 0
  %v = shufflevector <8 x i16> %t, <8 x i16> poison, <8 x i32> zeroinitializer
  %v2 = load <8 x i16>, ptr %src, align 2
  %v3 = sext <8 x i16> %v2 to <8 x i32>
  %v4 = ashr <8 x i32> %v3, <i32 23, i32 23, i32 23, i32 23, i32 23, i32 23, i32 23, i32 23>
  %v5 = call <8 x i32> @llvm.smax.v8i32(<8 x i32> %v4, <8 x i32> zeroinitializer)
  %v6 = trunc <8 x i32> %v5 to <8 x i16>
  %v7 = sext <8 x i16> %v6 to <8 x i32>
  %v8 = trunc <8 x i32> %v7 to <8 x i16>
  %v9 = sext <8 x i16> %v to <8 x i32>
  %v10 = sext <8 x i16> %v8 to <8 x i32>
  %v11 = mul <8 x i32> %v9, %v10
  %v12 = ashr <8 x i32> %v11, <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>
  %acc.1 = call i32 @llvm.vector.reduce.add.v8i32(<8 x i32> %v12)
  ret i32 %acc.1
}

@src = global [8 x i16] [i16 3, i16 4, i16 3, i16 2, i16 2, i16 0, i16 1, i16 4], align 16
@acc = global [1 x i32] [i32 3], align 16
@result = global [1 x i32] zeroinitializer, align 16

define i32 @run() nounwind {
  %acc = load volatile i32, ptr @acc
  %result = call i32 @kernel(ptr @src, i32 %acc)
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

declare <8 x i32> @llvm.smax.v8i32(<8 x i32>, <8 x i32>)
declare i32 @llvm.vector.reduce.add.v8i32(<8 x i32>)
