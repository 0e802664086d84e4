; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O0 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple aarch64-linux-gnu -target-feature +v8.5a -target-feature +sve2 case.ll
;   cured by  -global-isel=0 (global-isel)
;   needs     mul-overflows
;   input     128-bit vectors
;   lane        0    1    2    3    4    5    6    7   of dst
;   expected  0x0  0x0  0x0  0x0  0x0  0x0  0x0  0x0
;   actual    0x1  0x1  0x1  0x1  0x1  0x1  0x1  0x1
;             ^^^  ^^^  ^^^  ^^^  ^^^  ^^^  ^^^  ^^^
;   run()     returns 0xa500f245, not 0xdfde6ac5
define weak void @kernel(ptr noalias %dst) nounwind noinline {
entry:
  %t = call {<16 x i32>, <16 x i1>} @llvm.smul.with.overflow.v16i32(<16 x i32> <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>, <16 x i32> <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>)
  %t2 = extractvalue {<16 x i32>, <16 x i1>} %t, 1
  %v = zext <16 x i1> %t2 to <16 x i32>
  %v2 = trunc <16 x i32> %v to <16 x i16>
  %v3 = zext <16 x i16> %v2 to <16 x i32>
  store <16 x i32> %v3, ptr %dst, align 4
  ret void
}

@dst = global [16 x i32] [i32 97, i32 98, i32 99, i32 100, i32 101, i32 102, i32 103, i32 104, i32 105, i32 106, i32 107, i32 108, i32 109, i32 110, i32 111, i32 112], align 16

define i32 @run() nounwind {
  call void @kernel(ptr @dst)
  %hash.dst = call i32 @checksum(i32 -2128831035, ptr @dst, i32 64)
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

declare {<16 x i32>, <16 x i1>} @llvm.smul.with.overflow.v16i32(<16 x i32>, <16 x i32>)
