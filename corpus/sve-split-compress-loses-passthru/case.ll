; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple aarch64-linux-gnu -target-feature +sve case.ll
;   cured by  no transform's flag
;   needs     unpredicated lane-crossing operation; compress
;   input     128-bit vectors
;   lane                       0                   1                   2                   3   of dst
;   expected                 0x0                 0x0                 0x0                 0x0
;   actual                   0x0                 0x0  0x385bf263b9b161c3  0x892fb7343ba80bbb
;                                                     ^^^^^^^^^^^^^^^^^^  ^^^^^^^^^^^^^^^^^^
;   run()     must return 0x0b2ae445
define weak void @kernel(ptr noalias %src, ptr noalias %dst) nounwind noinline {
entry:
  %v = load <4 x i64>, ptr %src, align 8
  %mask = icmp slt <4 x i64> %v, zeroinitializer
  %v3 = call <4 x i64> @llvm.experimental.vector.compress.v4i64(<4 x i64> zeroinitializer, <4 x i1> %mask, <4 x i64> zeroinitializer)
  store <4 x i64> %v3, ptr %dst, align 8
  ret void
}

@src = global [4 x i64] [i64 0, i64 3, i64 -3, i64 -4], align 16
@dst = global [4 x i64] [i64 0, i64 -3, i64 4, i64 -4], align 16

define i32 @run() nounwind {
  call void @kernel(ptr @src, ptr @dst)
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

declare <4 x i64> @llvm.experimental.vector.compress.v4i64(<4 x i64>, <4 x i1>, <4 x i64>)
