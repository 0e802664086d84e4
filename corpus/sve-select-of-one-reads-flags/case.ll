; invalid code from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O0 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple aarch64-linux-gnu -target-feature +sve case.ll
;   symptom   the assembler rejects `mrs d1, NZCV`: invalid operand for instruction
;   cured by  no transform's flag
;   needs     lane-mask; select; splat; store
;   input     k = 1, a = 1, 128-bit vectors
;   run()     must return 0x8eac5155
define weak void @kernel(i32 %k, i32 %a, ptr noalias %dst) nounwind noinline {
entry:
  %mask = call <2 x i1> @llvm.get.active.lane.mask.v2i1.i32(i32 %k, i32 %k)
  %t = insertelement <2 x i32> poison, i32 %a, i32 0
  %v = shufflevector <2 x i32> %t, <2 x i32> poison, <2 x i32> zeroinitializer
  %v2 = select <2 x i1> %mask, <2 x i32> <i32 1, i32 1>, <2 x i32> %v
  store <2 x i32> %v2, ptr %dst, align 4
  ret void
}

@k = global [1 x i32] [i32 1], align 16
@a = global [1 x i32] [i32 1], align 16
@dst = global [2 x i32] [i32 -4, i32 4], align 16

define i32 @run() nounwind {
  %k = load volatile i32, ptr @k
  %a = load volatile i32, ptr @a
  call void @kernel(i32 %k, i32 %a, ptr @dst)
  %hash.dst = call i32 @checksum(i32 -2128831035, ptr @dst, i32 8)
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

declare <2 x i1> @llvm.get.active.lane.mask.v2i1.i32(i32, i32)
