; crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv66 -target-feature +hvxv66 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   symptom   the compiler died in pass 'Hexagon DAG->DAG Pattern Instruction Selection'
;   cured by  no transform's flag
;   needs     unpredicated lane-crossing operation
;   run()     must return 0xf31a02a0
define weak <128 x i8> @kernel(<128 x i8> %a) nounwind noinline {
entry:
  %v = shufflevector <128 x i8> %a, <128 x i8> zeroinitializer, <128 x i32> <i32 86, i32 232, i32 171, i32 236, i32 228, i32 91, i32 11, i32 13, i32 204, i32 150, i32 55, i32 75, i32 30, i32 234, i32 16, i32 252, i32 70, i32 94, i32 158, i32 165, i32 146, i32 3, i32 5, i32 157, i32 235, i32 27, i32 196, i32 104, i32 42, i32 0, i32 9, i32 85, i32 182, i32 245, i32 31, i32 242, i32 84, i32 250, i32 86, i32 107, i32 163, i32 204, i32 243, i32 143, i32 184, i32 247, i32 30, i32 226, i32 74, i32 172, i32 19, i32 73, i32 39, i32 127, i32 181, i32 53, i32 144, i32 241, i32 155, i32 255, i32 76, i32 252, i32 245, i32 118, i32 6, i32 25, i32 64, i32 73, i32 227, i32 98, i32 121, i32 181, i32 76, i32 155, i32 3, i32 242, i32 22, i32 207, i32 134, i32 225, i32 75, i32 87, i32 177, i32 94, i32 158, i32 149, i32 236, i32 211, i32 128, i32 203, i32 30, i32 84, i32 66, i32 65, i32 228, i32 38, i32 220, i32 139, i32 169, i32 30, i32 148, i32 84, i32 182, i32 59, i32 78, i32 128, i32 235, i32 131, i32 44, i32 194, i32 233, i32 55, i32 74, i32 157, i32 32, i32 126, i32 130, i32 98, i32 31, i32 213, i32 78, i32 254, i32 12, i32 148, i32 7, i32 16, i32 207, i32 104>
  ret <128 x i8> %v
}

@a = global [128 x i8] [i8 52, i8 123, i8 31, i8 -97, i8 33, i8 -1, i8 1, i8 -26, i8 9, i8 -65, i8 -128, i8 1, i8 15, i8 0, i8 -14, i8 -7, i8 -103, i8 -3, i8 106, i8 -3, i8 17, i8 -22, i8 -70, i8 11, i8 1, i8 -108, i8 17, i8 -2, i8 16, i8 -116, i8 15, i8 62, i8 -3, i8 4, i8 -127, i8 87, i8 1, i8 1, i8 -79, i8 -99, i8 66, i8 16, i8 -1, i8 28, i8 2, i8 -57, i8 -3, i8 -117, i8 -3, i8 90, i8 4, i8 -98, i8 127, i8 -3, i8 0, i8 119, i8 -5, i8 0, i8 15, i8 16, i8 20, i8 -125, i8 -4, i8 15, i8 0, i8 108, i8 2, i8 -39, i8 85, i8 -3, i8 127, i8 -17, i8 96, i8 -112, i8 -28, i8 -1, i8 50, i8 -22, i8 -81, i8 -112, i8 5, i8 3, i8 -128, i8 -2, i8 4, i8 -127, i8 -95, i8 -118, i8 0, i8 27, i8 -1, i8 -1, i8 9, i8 -90, i8 -2, i8 -40, i8 -28, i8 -3, i8 -1, i8 -128, i8 4, i8 31, i8 30, i8 8, i8 -27, i8 37, i8 24, i8 14, i8 58, i8 -1, i8 3, i8 1, i8 -73, i8 117, i8 -76, i8 -31, i8 -127, i8 -102, i8 9, i8 85, i8 105, i8 0, i8 2, i8 -4, i8 -128, i8 0, i8 0, i8 -2], align 128
@result = global [128 x i8] zeroinitializer, align 128

define i32 @run() nounwind {
  %a = load volatile <128 x i8>, ptr @a
  %result = call <128 x i8> @kernel(<128 x i8> %a)
  store volatile <128 x i8> %result, ptr @result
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
