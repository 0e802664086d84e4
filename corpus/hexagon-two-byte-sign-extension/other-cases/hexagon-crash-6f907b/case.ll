; crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv66 -target-feature +hvxv66 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   symptom   Cannot select: sign_extend_inreg
;   cured by  no transform's flag
;   needs     unpredicated reduction; first-active-lane
;   run()     must return 0xebee7337
define weak i32 @kernel(ptr noalias %src) nounwind noinline {
entry:
  %v = load <2 x i16>, ptr %src, align 2
  %v2 = trunc <2 x i16> %v to <2 x i8>
  %v3 = sext <2 x i8> %v2 to <2 x i16>
  %mask = icmp sge <2 x i16> zeroinitializer, %v3
  %x = call i32 @llvm.experimental.cttz.elts.i32.v2i1(<2 x i1> %mask, i1 false)
  ret i32 %x
}

@src = global [66 x i16] [i16 -22521, i16 11528, i16 12965, i16 12357, i16 -3742, i16 -12801, i16 -4091, i16 -24024, i16 23953, i16 6019, i16 9165, i16 18728, i16 28606, i16 24088, i16 32521, i16 4179, i16 32536, i16 -8871, i16 -16837, i16 417, i16 13619, i16 -32738, i16 -2279, i16 -18135, i16 24091, i16 27303, i16 5946, i16 -14540, i16 17914, i16 -19054, i16 24335, i16 12475, i16 -18959, i16 -7452, i16 -25301, i16 27548, i16 12918, i16 -11152, i16 14905, i16 -25084, i16 -23396, i16 16579, i16 -6941, i16 5688, i16 5804, i16 -22490, i16 -13980, i16 -25714, i16 8215, i16 -8616, i16 -18094, i16 15055, i16 26024, i16 -22794, i16 -8810, i16 22105, i16 -12180, i16 10535, i16 833, i16 2546, i16 -9573, i16 -12919, i16 7789, i16 13489, i16 28950, i16 -2291], align 16
@result = global [1 x i32] zeroinitializer, align 16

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

declare i32 @llvm.experimental.cttz.elts.i32.v2i1(<2 x i1>, i1)
