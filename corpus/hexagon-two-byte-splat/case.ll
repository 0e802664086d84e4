; crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv66 -target-feature +hvxv66 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   symptom   Do not know how to scalarize the result of this operator!
;   cured by  no transform's flag
;   needs     convert; splat; store
;   input     a = -360947511
;   run()     must return 0xdfed4440
define weak void @kernel(i32 %a, ptr %dst) nounwind noinline {
entry:
  %t = insertelement <2 x i32> poison, i32 %a, i32 0
  %v = shufflevector <2 x i32> %t, <2 x i32> poison, <2 x i32> zeroinitializer
  %v2 = trunc <2 x i32> %v to <2 x i8>
  store <2 x i8> %v2, ptr %dst, align 1
  ret void
}

@a = global [1 x i32] [i32 -360947511], align 16
@dst = global [130 x i8] [i8 -1, i8 -128, i8 58, i8 86, i8 -50, i8 81, i8 1, i8 -63, i8 105, i8 -2, i8 72, i8 8, i8 0, i8 61, i8 107, i8 -126, i8 49, i8 110, i8 4, i8 -95, i8 2, i8 -119, i8 -113, i8 0, i8 21, i8 -1, i8 2, i8 17, i8 -3, i8 -41, i8 -33, i8 -2, i8 -46, i8 111, i8 -27, i8 70, i8 -93, i8 32, i8 -4, i8 31, i8 56, i8 8, i8 33, i8 3, i8 -52, i8 119, i8 -75, i8 3, i8 -27, i8 17, i8 -2, i8 -95, i8 120, i8 0, i8 12, i8 2, i8 -2, i8 -128, i8 1, i8 110, i8 0, i8 4, i8 -55, i8 -127, i8 83, i8 -1, i8 -79, i8 1, i8 -127, i8 -100, i8 -59, i8 -3, i8 -2, i8 4, i8 15, i8 -2, i8 71, i8 -115, i8 -46, i8 0, i8 2, i8 94, i8 1, i8 -39, i8 -15, i8 2, i8 -70, i8 2, i8 5, i8 2, i8 102, i8 -124, i8 3, i8 -1, i8 -23, i8 -32, i8 -1, i8 -2, i8 2, i8 -32, i8 -32, i8 70, i8 7, i8 -113, i8 -51, i8 -51, i8 -4, i8 -37, i8 -2, i8 -2, i8 -4, i8 -23, i8 -1, i8 127, i8 17, i8 -109, i8 17, i8 -107, i8 127, i8 -3, i8 -102, i8 16, i8 -64, i8 0, i8 17, i8 -27, i8 -3, i8 -23, i8 -21, i8 119], align 16

define i32 @run() nounwind {
  %a = load volatile i32, ptr @a
  call void @kernel(i32 %a, ptr @dst)
  %hash.dst = call i32 @checksum(i32 -2128831035, ptr @dst, i32 130)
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
