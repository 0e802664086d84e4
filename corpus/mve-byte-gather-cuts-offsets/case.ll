; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O0 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple thumbv8.1m.main-none-eabihf -mfloat-abi hard -target-cpu cortex-m55 case.ll
;   cured by  -enable-arm-maskedgatscat=false (gather-scatter)
;   needs     unpredicated gather; saturating-shl or shl
;   input     k = 5
;   lane        0    1    2    3    4    5    6    7   of dst
;   expected  0x2  0x2  0x2  0x2  0x2  0x2  0x2  0x2
;   actual    0x3  0x3  0x3  0x3  0x3  0x3  0x3  0x3
;             ^^^  ^^^  ^^^  ^^^  ^^^  ^^^  ^^^  ^^^
;   run()     returns 0xb0a28f85, not 0x561a3ac5
define weak void @kernel(i32 %k, ptr noalias %src, ptr noalias %dst) nounwind noinline {
entry:
  %x = trunc i32 %k to i16
  %t = insertelement <16 x i16> poison, i16 %x, i32 0
  %v = shufflevector <16 x i16> %t, <16 x i16> poison, <16 x i32> zeroinitializer
  %v2 = shl <16 x i16> <i16 15, i16 15, i16 15, i16 15, i16 15, i16 15, i16 15, i16 15, i16 15, i16 15, i16 15, i16 15, i16 15, i16 15, i16 15, i16 15>, %v
  %t2 = zext <16 x i16> %v2 to <16 x i32>
  %at = getelementptr i8, ptr %src, <16 x i32> %t2
  %t3 = call <16 x i8> @llvm.masked.gather.v16i8.v16p0(<16 x ptr> %at, i32 1, <16 x i1> <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>, <16 x i8> zeroinitializer)
  %v3 = sext <16 x i8> %t3 to <16 x i16>
  store <16 x i16> %v3, ptr %dst, align 2
  ret void
}

@k = global [1 x i32] [i32 5], align 16
@src = global [481 x i8] [i8 -2, i8 3, i8 2, i8 -3, i8 1, i8 1, i8 2, i8 4, i8 -4, i8 -1, i8 0, i8 2, i8 -4, i8 3, i8 -4, i8 1, i8 -3, i8 2, i8 1, i8 4, i8 -4, i8 0, i8 2, i8 1, i8 3, i8 -1, i8 1, i8 4, i8 -2, i8 -1, i8 4, i8 -2, i8 0, i8 2, i8 0, i8 2, i8 -1, i8 4, i8 -4, i8 4, i8 1, i8 3, i8 3, i8 -3, i8 3, i8 -4, i8 -4, i8 -2, i8 -1, i8 -1, i8 -4, i8 -2, i8 -1, i8 0, i8 4, i8 -2, i8 -2, i8 3, i8 -2, i8 2, i8 -3, i8 2, i8 2, i8 3, i8 1, i8 0, i8 -2, i8 -3, i8 1, i8 -1, i8 -2, i8 3, i8 2, i8 -4, i8 3, i8 -3, i8 3, i8 0, i8 -1, i8 -3, i8 1, i8 -2, i8 2, i8 4, i8 1, i8 -3, i8 2, i8 3, i8 2, i8 4, i8 -1, i8 2, i8 -2, i8 -2, i8 2, i8 2, i8 -1, i8 -2, i8 4, i8 -1, i8 -3, i8 0, i8 -3, i8 -2, i8 -4, i8 -4, i8 -2, i8 -1, i8 2, i8 -1, i8 3, i8 -4, i8 0, i8 0, i8 1, i8 -3, i8 -3, i8 -3, i8 1, i8 -4, i8 -2, i8 -4, i8 0, i8 4, i8 0, i8 0, i8 4, i8 4, i8 1, i8 1, i8 0, i8 4, i8 0, i8 1, i8 0, i8 1, i8 4, i8 3, i8 1, i8 4, i8 2, i8 -2, i8 -2, i8 3, i8 2, i8 0, i8 -1, i8 -4, i8 1, i8 -4, i8 -3, i8 -3, i8 -3, i8 1, i8 3, i8 -3, i8 -3, i8 -2, i8 4, i8 0, i8 -1, i8 -1, i8 3, i8 -4, i8 4, i8 -2, i8 -3, i8 3, i8 -4, i8 0, i8 4, i8 2, i8 -4, i8 -4, i8 4, i8 -2, i8 -4, i8 3, i8 1, i8 4, i8 1, i8 -3, i8 -1, i8 -3, i8 3, i8 0, i8 2, i8 -2, i8 1, i8 -3, i8 4, i8 0, i8 -1, i8 -2, i8 -4, i8 1, i8 -3, i8 -4, i8 0, i8 -1, i8 -1, i8 -1, i8 2, i8 2, i8 0, i8 1, i8 1, i8 2, i8 0, i8 0, i8 -2, i8 -1, i8 3, i8 3, i8 0, i8 2, i8 -1, i8 0, i8 -2, i8 1, i8 4, i8 -3, i8 3, i8 -4, i8 3, i8 4, i8 -4, i8 3, i8 0, i8 -1, i8 -2, i8 4, i8 -1, i8 -1, i8 0, i8 2, i8 2, i8 -2, i8 -1, i8 -3, i8 -4, i8 -4, i8 0, i8 4, i8 -3, i8 -2, i8 0, i8 0, i8 3, i8 -3, i8 -1, i8 -3, i8 -2, i8 1, i8 -2, i8 1, i8 2, i8 -1, i8 -4, i8 3, i8 1, i8 -2, i8 -1, i8 -3, i8 -3, i8 -3, i8 -3, i8 -1, i8 2, i8 -1, i8 -1, i8 -1, i8 0, i8 -2, i8 -4, i8 -3, i8 1, i8 3, i8 3, i8 -3, i8 1, i8 2, i8 -3, i8 2, i8 -3, i8 4, i8 3, i8 3, i8 -1, i8 -1, i8 -1, i8 -2, i8 -1, i8 -4, i8 -3, i8 -2, i8 -3, i8 4, i8 -2, i8 -2, i8 -1, i8 -1, i8 4, i8 2, i8 0, i8 -3, i8 4, i8 -2, i8 1, i8 3, i8 0, i8 -2, i8 3, i8 2, i8 -4, i8 -2, i8 -1, i8 1, i8 -1, i8 -3, i8 -3, i8 3, i8 1, i8 2, i8 0, i8 1, i8 0, i8 -3, i8 4, i8 3, i8 2, i8 -3, i8 -1, i8 -1, i8 3, i8 -1, i8 0, i8 1, i8 -2, i8 3, i8 -2, i8 -1, i8 -2, i8 3, i8 2, i8 -2, i8 4, i8 -3, i8 3, i8 -4, i8 -1, i8 -4, i8 -2, i8 4, i8 -1, i8 -3, i8 -3, i8 -1, i8 3, i8 4, i8 -1, i8 -3, i8 -2, i8 -2, i8 -1, i8 4, i8 4, i8 -4, i8 -4, i8 3, i8 3, i8 2, i8 0, i8 -4, i8 -3, i8 -3, i8 1, i8 2, i8 -3, i8 2, i8 -4, i8 0, i8 4, i8 -4, i8 -3, i8 0, i8 -4, i8 -3, i8 -1, i8 2, i8 1, i8 -1, i8 4, i8 -2, i8 4, i8 1, i8 2, i8 0, i8 3, i8 -4, i8 0, i8 3, i8 -3, i8 1, i8 2, i8 1, i8 -3, i8 4, i8 4, i8 2, i8 0, i8 1, i8 -3, i8 -3, i8 -3, i8 -2, i8 -3, i8 4, i8 -3, i8 -2, i8 -2, i8 -2, i8 1, i8 -1, i8 3, i8 -1, i8 -1, i8 3, i8 -3, i8 -4, i8 -3, i8 3, i8 -1, i8 2, i8 -3, i8 -2, i8 0, i8 -2, i8 -2, i8 1, i8 -4, i8 4, i8 4, i8 -1, i8 -3, i8 -4, i8 0, i8 2, i8 -2, i8 3, i8 3, i8 -4, i8 -2, i8 0, i8 4, i8 3, i8 2, i8 -4, i8 -4, i8 4, i8 -4, i8 0, i8 -2, i8 -1, i8 0, i8 1, i8 0, i8 -2, i8 2, i8 0, i8 0, i8 -3, i8 1, i8 1, i8 3, i8 -1, i8 4, i8 3, i8 -4, i8 -1, i8 2], align 16
@dst = global [16 x i16] [i16 3, i16 2, i16 3, i16 -2, i16 -4, i16 -3, i16 1, i16 -4, i16 3, i16 0, i16 4, i16 -2, i16 4, i16 2, i16 4, i16 1], align 16

define i32 @run() nounwind {
  %k = load volatile i32, ptr @k
  call void @kernel(i32 %k, ptr @src, ptr @dst)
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

declare <16 x i8> @llvm.masked.gather.v16i8.v16p0(<16 x ptr>, i32, <16 x i1>, <16 x i8>)
