; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple aarch64-linux-gnu -target-feature +v8.5a -target-feature +sve2 -mllvm -aarch64-sve-vector-bits-min=256 -mllvm -aarch64-sve-vector-bits-max=256 case.ll
;   cured by  no transform's flag
;   needs     min; mul; shr
;   input     a = -1775820520, 256-bit vectors
;   lane          0      1   of dst
;   expected  0x88e  0x88e
;   actual      0x0    0x0
;             ^^^^^  ^^^^^
;   run()     returns 0x4b95f515, not 0x22e3cac5
define weak void @kernel(i32 %a, ptr %dst) nounwind noinline {
entry:
  %x = trunc i32 %a to i16
  %t = insertelement <2 x i16> poison, i16 %x, i32 0
  %v = shufflevector <2 x i16> %t, <2 x i16> poison, <2 x i32> zeroinitializer
  %v2 = sext <2 x i16> %v to <2 x i64>
  %v3 = sext <2 x i16> %v to <2 x i64>
  %v4 = mul <2 x i64> %v2, %v3
  %v5 = ashr <2 x i64> %v4, <i64 15, i64 15>
  %v6 = call <2 x i64> @llvm.smin.v2i64(<2 x i64> %v5, <2 x i64> <i64 32767, i64 32767>)
  %v7 = trunc <2 x i64> %v6 to <2 x i16>
  store <2 x i16> %v7, ptr %dst, align 2
  ret void
}

@a = global [1 x i32] [i32 -1775820520], align 16
@dst = global [2 x i16] [i16 0, i16 25752], align 16

define i32 @run() nounwind {
  %a = load volatile i32, ptr @a
  call void @kernel(i32 %a, ptr @dst)
  %hash.dst = call i32 @checksum(i32 -2128831035, ptr @dst, i32 4)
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

declare <2 x i64> @llvm.smin.v2i64(<2 x i64>, <2 x i64>)
