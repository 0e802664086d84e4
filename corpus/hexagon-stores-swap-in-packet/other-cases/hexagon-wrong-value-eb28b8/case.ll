; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv66 -target-feature +hvxv66 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   cured by  -mllvm -hexagon-insert=false (insert-generation)
;   needs     variable-lane-write
;   input     a = 4
;   lane        0    1    2    3    4    5    6    7   of dst2
;   expected  0x1  0x1  0x1  0x1  0x0  0x1  0x1  0x1
;   actual    0x1  0x1  0x1  0x1  0x1  0x1  0x1  0x1
;                                 ^^^
;   run()     returns 0xe5e29bc9, not 0xaeba2f68
define weak void @kernel(i32 %a, ptr noalias %dst, ptr noalias %dst2, ptr noalias %dst3, ptr noalias %dst4) nounwind noinline {
entry:
  %v = insertelement <64 x i32> <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>, i32 0, i32 %a
  store <64 x i32> <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>, ptr %dst, align 128
  store <64 x i32> %v, ptr %dst2, align 128
  store <64 x i32> <i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2>, ptr %dst3, align 128
  store <64 x i32> <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>, ptr %dst4, align 128
  ret void
}

@a = global [1 x i32] [i32 4], align 128
@dst = global [128 x i32] [i32 -2, i32 1, i32 -4, i32 3, i32 -2, i32 -1, i32 1, i32 -4, i32 -4, i32 0, i32 3, i32 -4, i32 -2, i32 -4, i32 4, i32 4, i32 -4, i32 4, i32 -2, i32 0, i32 2, i32 2, i32 3, i32 -1, i32 4, i32 -2, i32 2, i32 1, i32 4, i32 4, i32 -4, i32 3, i32 2, i32 3, i32 2, i32 4, i32 -2, i32 0, i32 1, i32 -2, i32 -1, i32 -3, i32 1, i32 2, i32 2, i32 -1, i32 4, i32 2, i32 -2, i32 3, i32 -3, i32 -1, i32 3, i32 -3, i32 3, i32 2, i32 0, i32 -4, i32 -3, i32 2, i32 4, i32 3, i32 3, i32 0, i32 0, i32 -1, i32 -1, i32 1, i32 3, i32 2, i32 3, i32 4, i32 -1, i32 1, i32 -2, i32 4, i32 4, i32 -1, i32 4, i32 3, i32 1, i32 3, i32 4, i32 1, i32 1, i32 -1, i32 1, i32 0, i32 -3, i32 2, i32 2, i32 -2, i32 -1, i32 4, i32 4, i32 0, i32 -1, i32 0, i32 -4, i32 4, i32 -4, i32 4, i32 -3, i32 1, i32 4, i32 -2, i32 -3, i32 -1, i32 1, i32 4, i32 1, i32 -1, i32 0, i32 -1, i32 2, i32 2, i32 3, i32 -4, i32 3, i32 2, i32 -3, i32 -2, i32 -3, i32 -2, i32 3, i32 2, i32 3, i32 3], align 128
@dst2 = global [128 x i32] [i32 -3, i32 -2, i32 -1, i32 4, i32 1, i32 1, i32 -4, i32 2, i32 -2, i32 -2, i32 -4, i32 3, i32 2, i32 4, i32 -2, i32 3, i32 1, i32 -2, i32 -3, i32 -4, i32 3, i32 -1, i32 -3, i32 -2, i32 2, i32 2, i32 2, i32 2, i32 4, i32 -3, i32 3, i32 0, i32 -3, i32 2, i32 0, i32 1, i32 -2, i32 -3, i32 0, i32 0, i32 -1, i32 -1, i32 -4, i32 -2, i32 0, i32 2, i32 1, i32 2, i32 3, i32 -3, i32 -2, i32 0, i32 3, i32 -1, i32 3, i32 2, i32 3, i32 3, i32 4, i32 1, i32 0, i32 3, i32 -4, i32 3, i32 0, i32 1, i32 1, i32 0, i32 -2, i32 -2, i32 1, i32 -2, i32 4, i32 3, i32 -1, i32 2, i32 -2, i32 -1, i32 4, i32 2, i32 -3, i32 3, i32 0, i32 1, i32 2, i32 4, i32 -1, i32 0, i32 2, i32 -2, i32 4, i32 4, i32 -1, i32 1, i32 3, i32 3, i32 3, i32 2, i32 -2, i32 -4, i32 -1, i32 -1, i32 3, i32 -3, i32 4, i32 -4, i32 1, i32 4, i32 -3, i32 4, i32 3, i32 -1, i32 -1, i32 0, i32 -3, i32 2, i32 2, i32 4, i32 2, i32 -2, i32 -1, i32 0, i32 -2, i32 -1, i32 -3, i32 -2, i32 -1, i32 0], align 128
@dst3 = global [128 x i32] [i32 2, i32 -2, i32 1, i32 2, i32 0, i32 4, i32 1, i32 0, i32 3, i32 4, i32 -2, i32 -3, i32 4, i32 3, i32 -3, i32 3, i32 1, i32 2, i32 2, i32 1, i32 -2, i32 -4, i32 -3, i32 2, i32 -1, i32 4, i32 -2, i32 -1, i32 1, i32 2, i32 -2, i32 -4, i32 2, i32 -2, i32 -3, i32 2, i32 0, i32 -3, i32 1, i32 2, i32 1, i32 -2, i32 -3, i32 -4, i32 -1, i32 1, i32 0, i32 -3, i32 0, i32 -1, i32 -3, i32 0, i32 4, i32 1, i32 -4, i32 1, i32 2, i32 -4, i32 4, i32 -1, i32 0, i32 0, i32 2, i32 3, i32 2, i32 -1, i32 0, i32 -4, i32 -3, i32 -4, i32 4, i32 3, i32 0, i32 -2, i32 0, i32 -1, i32 2, i32 4, i32 -1, i32 0, i32 -3, i32 1, i32 4, i32 2, i32 2, i32 -1, i32 -2, i32 0, i32 0, i32 -2, i32 1, i32 0, i32 1, i32 1, i32 -1, i32 1, i32 -1, i32 -3, i32 -1, i32 4, i32 4, i32 0, i32 1, i32 2, i32 -3, i32 -1, i32 -1, i32 3, i32 -3, i32 -3, i32 2, i32 -3, i32 4, i32 -4, i32 2, i32 1, i32 -3, i32 -2, i32 1, i32 -3, i32 -3, i32 0, i32 1, i32 -3, i32 1, i32 3, i32 0, i32 3], align 128
@dst4 = global [128 x i32] [i32 -4, i32 2, i32 0, i32 -1, i32 -3, i32 -3, i32 -1, i32 4, i32 2, i32 -4, i32 4, i32 -3, i32 -4, i32 4, i32 3, i32 -1, i32 1, i32 4, i32 4, i32 2, i32 2, i32 -3, i32 2, i32 4, i32 2, i32 4, i32 3, i32 -4, i32 2, i32 2, i32 3, i32 2, i32 -2, i32 1, i32 -4, i32 3, i32 4, i32 -4, i32 -1, i32 3, i32 1, i32 -4, i32 2, i32 4, i32 -2, i32 -4, i32 -4, i32 1, i32 0, i32 3, i32 -1, i32 2, i32 3, i32 -4, i32 2, i32 -3, i32 -2, i32 0, i32 4, i32 1, i32 0, i32 -4, i32 3, i32 1, i32 -3, i32 0, i32 1, i32 -2, i32 0, i32 1, i32 -1, i32 0, i32 0, i32 -3, i32 -3, i32 4, i32 -2, i32 1, i32 2, i32 -1, i32 -1, i32 -4, i32 4, i32 3, i32 2, i32 -2, i32 -1, i32 0, i32 2, i32 4, i32 -3, i32 -3, i32 -2, i32 -2, i32 -1, i32 4, i32 1, i32 4, i32 1, i32 -4, i32 4, i32 1, i32 -3, i32 -1, i32 -4, i32 0, i32 3, i32 4, i32 -2, i32 -3, i32 -1, i32 1, i32 1, i32 -3, i32 3, i32 3, i32 -1, i32 2, i32 -1, i32 -4, i32 4, i32 -1, i32 -2, i32 2, i32 4, i32 -4, i32 4, i32 3], align 128

define i32 @run() nounwind {
  %a = load volatile i32, ptr @a
  call void @kernel(i32 %a, ptr @dst, ptr @dst2, ptr @dst3, ptr @dst4)
  %hash.dst = call i32 @checksum(i32 -2128831035, ptr @dst, i32 512)
  %hash.dst2 = call i32 @checksum(i32 %hash.dst, ptr @dst2, i32 512)
  %hash.dst3 = call i32 @checksum(i32 %hash.dst2, ptr @dst3, i32 512)
  %hash.dst4 = call i32 @checksum(i32 %hash.dst3, ptr @dst4, i32 512)
  ret i32 %hash.dst4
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
