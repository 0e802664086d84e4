; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O3 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv66 -target-feature +hvxv66 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   cured by  -hexagon-vector-combine=false (vector-combine)
;   needs     mul; shr
;   lane               0           1           2           3           4           5           6           7   of the result
;   expected         0x0         0x0         0x1         0x0         0x0         0x1         0x1         0x0
;   actual           0x0         0x0  0xffffffff         0x0         0x0  0xffffffff  0xffffffff         0x0
;                                     ^^^^^^^^^^                          ^^^^^^^^^^  ^^^^^^^^^^
;   run()     returns 0x1ba44ca9, not 0x8c7a2aa4
define weak <32 x i32> @kernel(<32 x i32> %acc) nounwind noinline {
entry:
  %v = zext <32 x i32> %acc to <32 x i64>
  %v2 = zext <32 x i32> %acc to <32 x i64>
  %v3 = mul <32 x i64> %v, %v2
  %v4 = lshr <32 x i64> %v3, <i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63>
  %acc.1 = trunc <32 x i64> %v4 to <32 x i32>
  ret <32 x i32> %acc.1
}

@acc = global [32 x i32] [i32 3, i32 0, i32 -2, i32 4, i32 1, i32 -2, i32 -1, i32 0, i32 -3, i32 -3, i32 0, i32 4, i32 2, i32 -4, i32 1, i32 1, i32 -4, i32 3, i32 3, i32 -3, i32 1, i32 -1, i32 -1, i32 -2, i32 3, i32 -4, i32 4, i32 2, i32 -1, i32 -3, i32 -2, i32 3], align 128
@result = global [32 x i32] zeroinitializer, align 128

define i32 @run() nounwind {
  %acc = load volatile <32 x i32>, ptr @acc
  %result = call <32 x i32> @kernel(<32 x i32> %acc)
  store volatile <32 x i32> %result, ptr @result
  %hash.result = call i32 @checksum(i32 -2128831035, ptr @result, i32 128)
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
