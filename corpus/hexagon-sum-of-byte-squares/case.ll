; crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv66 -target-feature +hvxv66 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   symptom   Do not know how to widen the result of this operator!
;   cured by  no transform's flag
;   needs     unpredicated reduction; mul; reduce-add
;   run()     must return 0x0e3c6180
define weak i32 @kernel(ptr %src) nounwind noinline {
entry:
  %t = load <64 x i8>, ptr %src, align 64
  %v = sext <64 x i8> %t to <64 x i16>
  %v2 = sext <64 x i16> %v to <64 x i32>
  %v3 = sext <64 x i16> %v to <64 x i32>
  %v4 = mul <64 x i32> %v2, %v3
  %x = call i32 @llvm.vector.reduce.add.v64i32(<64 x i32> %v4)
  ret i32 %x
}

@src = global [384 x i8] [i8 9, i8 92, i8 9, i8 -22, i8 44, i8 -76, i8 -3, i8 31, i8 1, i8 17, i8 127, i8 -52, i8 59, i8 75, i8 3, i8 -43, i8 -1, i8 -2, i8 -35, i8 18, i8 -84, i8 -1, i8 -72, i8 -128, i8 1, i8 58, i8 8, i8 8, i8 24, i8 1, i8 50, i8 69, i8 -128, i8 16, i8 54, i8 -50, i8 -123, i8 6, i8 -80, i8 2, i8 1, i8 75, i8 -23, i8 -20, i8 -32, i8 -2, i8 0, i8 -33, i8 64, i8 -105, i8 127, i8 -42, i8 81, i8 15, i8 70, i8 -3, i8 -1, i8 -46, i8 -3, i8 -2, i8 -1, i8 96, i8 -1, i8 -84, i8 -41, i8 -3, i8 -4, i8 -58, i8 -43, i8 107, i8 0, i8 97, i8 0, i8 2, i8 2, i8 -1, i8 -48, i8 39, i8 -3, i8 16, i8 0, i8 74, i8 20, i8 1, i8 4, i8 -36, i8 -1, i8 -127, i8 -4, i8 -26, i8 0, i8 3, i8 -4, i8 -31, i8 53, i8 0, i8 -58, i8 27, i8 2, i8 2, i8 104, i8 62, i8 21, i8 -49, i8 -35, i8 -4, i8 -78, i8 127, i8 -2, i8 -101, i8 1, i8 34, i8 -38, i8 3, i8 12, i8 1, i8 7, i8 64, i8 -10, i8 11, i8 -33, i8 -2, i8 102, i8 -126, i8 -17, i8 4, i8 -70, i8 -24, i8 -2, i8 16, i8 125, i8 25, i8 0, i8 0, i8 -51, i8 1, i8 84, i8 3, i8 8, i8 50, i8 -91, i8 -127, i8 0, i8 114, i8 -78, i8 -80, i8 -23, i8 3, i8 1, i8 -85, i8 -5, i8 -42, i8 -80, i8 3, i8 1, i8 -3, i8 83, i8 -5, i8 75, i8 -128, i8 -127, i8 -1, i8 -46, i8 114, i8 127, i8 96, i8 4, i8 -1, i8 -1, i8 -100, i8 -3, i8 1, i8 4, i8 50, i8 75, i8 -97, i8 -76, i8 127, i8 -4, i8 -50, i8 -4, i8 16, i8 16, i8 -39, i8 66, i8 2, i8 117, i8 103, i8 3, i8 -4, i8 111, i8 1, i8 52, i8 -1, i8 -127, i8 16, i8 38, i8 -2, i8 44, i8 2, i8 62, i8 0, i8 9, i8 4, i8 -59, i8 -128, i8 -4, i8 98, i8 -116, i8 0, i8 -4, i8 -68, i8 -3, i8 107, i8 -16, i8 105, i8 17, i8 4, i8 -124, i8 107, i8 0, i8 -87, i8 -3, i8 17, i8 0, i8 -32, i8 56, i8 2, i8 53, i8 -76, i8 54, i8 -128, i8 -63, i8 8, i8 -128, i8 -117, i8 -83, i8 15, i8 -38, i8 -128, i8 0, i8 101, i8 1, i8 106, i8 -96, i8 -2, i8 -91, i8 -44, i8 -5, i8 4, i8 114, i8 89, i8 0, i8 -117, i8 3, i8 0, i8 3, i8 52, i8 2, i8 3, i8 9, i8 19, i8 -2, i8 -73, i8 -126, i8 49, i8 -17, i8 -9, i8 95, i8 25, i8 -124, i8 16, i8 127, i8 -3, i8 96, i8 21, i8 1, i8 -4, i8 17, i8 -4, i8 -2, i8 3, i8 127, i8 4, i8 -1, i8 -1, i8 -58, i8 -52, i8 -7, i8 -120, i8 8, i8 -128, i8 -77, i8 -98, i8 27, i8 -128, i8 3, i8 0, i8 4, i8 127, i8 -65, i8 117, i8 17, i8 -119, i8 -74, i8 -3, i8 127, i8 -128, i8 2, i8 -128, i8 -4, i8 10, i8 1, i8 -3, i8 73, i8 -102, i8 2, i8 -106, i8 -127, i8 3, i8 53, i8 -54, i8 0, i8 54, i8 0, i8 -93, i8 99, i8 -1, i8 -2, i8 0, i8 1, i8 -2, i8 -56, i8 -1, i8 -112, i8 -89, i8 127, i8 -13, i8 7, i8 -57, i8 107, i8 122, i8 7, i8 98, i8 104, i8 -112, i8 54, i8 -4, i8 -14, i8 101, i8 -128, i8 -3, i8 -69, i8 -60, i8 49, i8 2, i8 -67, i8 4, i8 31, i8 50, i8 127, i8 0, i8 3, i8 1, i8 -1, i8 0, i8 3, i8 -4, i8 -2, i8 1, i8 -39, i8 3, i8 -128, i8 1, i8 0, i8 -4, i8 0, i8 127, i8 -65, i8 -4, i8 0, i8 0, i8 -125, i8 3], align 128
@result = global [1 x i32] zeroinitializer, align 128

define i32 @run() nounwind {
  %result = call i32 @kernel(ptr @src)
  store volatile i32 %result, ptr @result
  %hash.result = call i32 @checksum(i32 -2128831035, ptr @result, i32 4)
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

declare i32 @llvm.vector.reduce.add.v64i32(<64 x i32>)
