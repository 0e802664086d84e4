; crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple aarch64-linux-gnu -target-feature +sve case.ll
;   symptom   Cannot select: AArch64ISD::DUP
;   cured by  no transform's flag
;   needs     unpredicated lane-crossing operation; compress; icmp-eq or icmp-ne or icmp-sgt or icmp-sle
;   input     a = -2147483648, 128-bit vectors
;   run()     must return 0x9be17165
define weak void @kernel(i32 %a, ptr %dst) nounwind noinline {
entry:
  %t = insertelement <4 x i32> poison, i32 0, i32 0
  %v = shufflevector <4 x i32> %t, <4 x i32> poison, <4 x i32> zeroinitializer
  %mask = icmp ne <4 x i32> <i32 0, i32 1, i32 2, i32 3>, %v
  %x = trunc i32 %a to i16
  %t2 = insertelement <4 x i16> poison, i16 %x, i32 0
  %v2 = shufflevector <4 x i16> %t2, <4 x i16> poison, <4 x i32> zeroinitializer
  %v3 = call <4 x i16> @llvm.experimental.vector.compress.v4i16(<4 x i16> zeroinitializer, <4 x i1> %mask, <4 x i16> %v2)
  store <4 x i16> %v3, ptr %dst, align 2
  ret void
}

@a = global [1 x i32] [i32 -2147483648], align 16
@dst = global [4 x i16] [i16 256, i16 -32768, i16 0, i16 -32], align 16

define i32 @run() nounwind {
  %a = load volatile i32, ptr @a
  call void @kernel(i32 %a, ptr @dst)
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

declare <4 x i16> @llvm.experimental.vector.compress.v4i16(<4 x i16>, <4 x i1>, <4 x i16>)
