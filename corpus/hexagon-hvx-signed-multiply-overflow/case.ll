; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O3 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv62 -target-feature +hvxv62 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   cured by  no transform's flag
;   needs     mul-overflows
;   lane        0    1    2    3    4    5    6    7   of the result
;   expected  0x0  0x0  0x0  0x0  0x0  0x0  0x0  0x0
;   actual    0x0  0x0  0x0  0x0  0x1  0x0  0x1  0x1
;                                 ^^^       ^^^  ^^^
;   run()     returns 0x1ad8b645, not 0xa7b537c5
define weak <32 x i32> @kernel(<32 x i32> %acc) nounwind noinline {
entry:
  %t = call {<32 x i32>, <32 x i1>} @llvm.smul.with.overflow.v32i32(<32 x i32> %acc, <32 x i32> %acc)
  %t2 = extractvalue {<32 x i32>, <32 x i1>} %t, 1
  %acc.1 = zext <32 x i1> %t2 to <32 x i32>
  ret <32 x i32> %acc.1
}

@acc = global [32 x i32] [i32 1, i32 2, i32 3, i32 1, i32 -1, i32 1, i32 -1, i32 -1, i32 -2, i32 4, i32 1, i32 4, i32 3, i32 -3, i32 -1, i32 2, i32 4, i32 2, i32 0, i32 -3, i32 -1, i32 2, i32 2, i32 0, i32 -3, i32 -2, i32 -3, i32 -4, i32 4, i32 -3, i32 -3, i32 2], align 128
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

declare {<32 x i32>, <32 x i1>} @llvm.smul.with.overflow.v32i32(<32 x i32>, <32 x i32>)
