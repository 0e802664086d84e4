; crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple aarch64-linux-gnu -target-feature +v8.5a -target-feature +sve2 -mllvm -aarch64-sve-vector-bits-min=256 -mllvm -aarch64-sve-vector-bits-max=256 case.ll
;   symptom   the compiler died in pass 'AArch64 Instruction Selection'
;   cured by  no transform's flag
;   needs     unpredicated lane-crossing operation; compress
;   input     a = 4294967293, 256-bit vectors
;   run()     must return 0x17bb54a5
define weak void @kernel(i32 %a, ptr %dst) nounwind noinline {
entry:
  %t = insertelement <8 x i32> poison, i32 %a, i32 0
  %v = shufflevector <8 x i32> %t, <8 x i32> poison, <8 x i32> zeroinitializer
  %t2 = insertelement <8 x i32> poison, i32 %a, i32 0
  %v2 = shufflevector <8 x i32> %t2, <8 x i32> poison, <8 x i32> zeroinitializer
  %mask = icmp ult <8 x i32> %v2, <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>
  %v3 = call <8 x i32> @llvm.experimental.vector.compress.v8i32(<8 x i32> %v, <8 x i1> %mask, <8 x i32> %v)
  store <8 x i32> %v3, ptr %dst, align 4
  ret void
}

@a = global [1 x i32] [i32 -3], align 16
@dst = global [8 x i32] [i32 -4, i32 -268435455, i32 1805705253, i32 -1, i32 1634158781, i32 715767796, i32 65537, i32 0], align 16

define i32 @run() nounwind {
  %a = load volatile i32, ptr @a
  call void @kernel(i32 %a, ptr @dst)
  %hash.dst = call i32 @checksum(i32 -2128831035, ptr @dst, i32 32)
  ret i32 %hash.dst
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

declare <8 x i32> @llvm.experimental.vector.compress.v8i32(<8 x i32>, <8 x i1>, <8 x i32>)
