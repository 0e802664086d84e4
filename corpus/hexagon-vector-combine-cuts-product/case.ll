; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O3 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv62 -target-feature +hvxv62 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   cured by  -hexagon-vector-combine=false (vector-combine)
;   needs     unpredicated reduction; mul; reduce-add, reduce-max, reduce-min or 2 others
;   input     acc = 1483798941698199208
;   lane                       0   of the result
;   expected         0x3c6717bd4
;   actual    0xfffffffffffd7bd4
;             ^^^^^^^^^^^^^^^^^^
;   run()     returns 0x4c72be2c, not 0xf32be7a4
define weak i64 @kernel(<64 x i16> %a, i64 %acc) nounwind noinline {
entry:
  %v = sext <64 x i16> %a to <64 x i64>
  %v2 = sext <64 x i16> %a to <64 x i64>
  %v3 = mul <64 x i64> %v, %v2
  %acc.1 = call i64 @llvm.vector.reduce.add.v64i64(<64 x i64> %v3)
  ret i64 %acc.1
}

@a = global [64 x i16] [i16 -32500, i16 16829, i16 -3, i16 30379, i16 1, i16 -1, i16 -9326, i16 2757, i16 -21132, i16 -1, i16 1, i16 14662, i16 1, i16 0, i16 -24033, i16 4, i16 256, i16 11422, i16 1690, i16 -21820, i16 -1, i16 25697, i16 -15578, i16 22056, i16 -26680, i16 -20374, i16 21030, i16 255, i16 -15214, i16 -9897, i16 -27818, i16 -32768, i16 -2, i16 -1, i16 1804, i16 -24604, i16 -3, i16 -1, i16 -32768, i16 -32359, i16 -2, i16 -243, i16 11259, i16 -7185, i16 -1, i16 256, i16 25878, i16 7633, i16 17980, i16 0, i16 -6012, i16 129, i16 24133, i16 -32768, i16 -4, i16 -9447, i16 0, i16 -2537, i16 3, i16 32663, i16 -1033, i16 3, i16 1, i16 7606], align 128
@acc = global [1 x i64] [i64 1483798941698199208], align 128
@result = global [1 x i64] zeroinitializer, align 128

define i32 @run() nounwind {
  %a = load volatile <64 x i16>, ptr @a
  %acc = load volatile i64, ptr @acc
  %result = call i64 @kernel(<64 x i16> %a, i64 %acc)
  store volatile i64 %result, ptr @result
  %hash.result = call i32 @checksum(i32 -2128831035, ptr @result, i32 8)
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

declare i64 @llvm.vector.reduce.add.v64i64(<64 x i64>)
