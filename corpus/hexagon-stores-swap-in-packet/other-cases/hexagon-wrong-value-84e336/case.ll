; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv66 -target-feature +hvxv66 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   cured by  -mllvm -hexagon-expand-condsets=false (conditional-sets)
;   needs     unpredicated reduction; scalar access among vector ones; first-active-lane
;   input     k = 4, b = 17
;   lane         0     1     2     3     4     5     6     7   of dst
;   expected  0x11  0x11  0x11  0x11   0x0  0x11  0x11  0x11
;   actual    0x11  0x11  0x11  0x11  0x11  0x11  0x11  0x11
;                                     ^^^^
;   run()     returns 0xdf3b39c5, not 0xd3744664
define weak i32 @kernel(<32 x i32> %a, ptr noalias %dst, i32 %k, ptr noalias %dst2, i32 %b, <32 x i32> %c) nounwind noinline {
entry:
  %mask = icmp sle <32 x i32> %c, %a
  %x = call i32 @llvm.experimental.cttz.elts.i32.v32i1(<32 x i1> %mask, i1 false)
  %t = insertelement <32 x i32> poison, i32 %b, i32 0
  %v = shufflevector <32 x i32> %t, <32 x i32> poison, <32 x i32> zeroinitializer
  store <32 x i32> %v, ptr %dst, align 128
  %at = getelementptr i32, ptr %dst, i32 %k
  store i32 0, ptr %at, align 4
  store i32 %x, ptr %dst2, align 4
  ret i32 %b
}

@a = global [32 x i32] [i32 49, i32 50, i32 51, i32 52, i32 53, i32 54, i32 55, i32 56, i32 57, i32 58, i32 59, i32 60, i32 61, i32 62, i32 63, i32 64, i32 65, i32 66, i32 67, i32 68, i32 69, i32 70, i32 71, i32 72, i32 73, i32 74, i32 75, i32 76, i32 77, i32 78, i32 79, i32 80], align 128
@dst = global [64 x i32] [i32 65, i32 66, i32 67, i32 68, i32 69, i32 70, i32 71, i32 72, i32 73, i32 74, i32 75, i32 76, i32 77, i32 78, i32 79, i32 80, i32 81, i32 82, i32 83, i32 84, i32 85, i32 86, i32 87, i32 88, i32 89, i32 90, i32 91, i32 92, i32 93, i32 94, i32 95, i32 96, i32 97, i32 98, i32 99, i32 100, i32 101, i32 102, i32 103, i32 104, i32 105, i32 106, i32 107, i32 108, i32 109, i32 110, i32 111, i32 112, i32 113, i32 114, i32 115, i32 116, i32 117, i32 118, i32 119, i32 120, i32 121, i32 122, i32 123, i32 124, i32 125, i32 126, i32 127, i32 128], align 128
@k = global [1 x i32] [i32 4], align 128
@dst2 = global [64 x i32] [i32 65, i32 66, i32 67, i32 68, i32 69, i32 70, i32 71, i32 72, i32 73, i32 74, i32 75, i32 76, i32 77, i32 78, i32 79, i32 80, i32 81, i32 82, i32 83, i32 84, i32 85, i32 86, i32 87, i32 88, i32 89, i32 90, i32 91, i32 92, i32 93, i32 94, i32 95, i32 96, i32 97, i32 98, i32 99, i32 100, i32 101, i32 102, i32 103, i32 104, i32 105, i32 106, i32 107, i32 108, i32 109, i32 110, i32 111, i32 112, i32 113, i32 114, i32 115, i32 116, i32 117, i32 118, i32 119, i32 120, i32 121, i32 122, i32 123, i32 124, i32 125, i32 126, i32 127, i32 128], align 128
@b = global [1 x i32] [i32 17], align 128
@c = global [32 x i32] [i32 49, i32 50, i32 51, i32 52, i32 53, i32 54, i32 55, i32 56, i32 57, i32 58, i32 59, i32 60, i32 61, i32 62, i32 63, i32 64, i32 65, i32 66, i32 67, i32 68, i32 69, i32 70, i32 71, i32 72, i32 73, i32 74, i32 75, i32 76, i32 77, i32 78, i32 79, i32 80], align 128
@result = global [1 x i32] zeroinitializer, align 128

define i32 @run() nounwind {
  %a = load volatile <32 x i32>, ptr @a
  %k = load volatile i32, ptr @k
  %b = load volatile i32, ptr @b
  %c = load volatile <32 x i32>, ptr @c
  %result = call i32 @kernel(<32 x i32> %a, ptr @dst, i32 %k, ptr @dst2, i32 %b, <32 x i32> %c)
  store volatile i32 %result, ptr @result
  %hash.dst = call i32 @checksum(i32 -2128831035, ptr @dst, i32 256)
  %hash.dst2 = call i32 @checksum(i32 %hash.dst, ptr @dst2, i32 256)
  %hash.result = call i32 @checksum(i32 %hash.dst2, ptr @result, i32 4)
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

declare i32 @llvm.experimental.cttz.elts.i32.v32i1(<32 x i1>, i1)
