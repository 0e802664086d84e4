; crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv66 -target-feature +hvxv66 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   symptom   Cannot select: sign_extend_inreg
;   cured by  no transform's flag
;   needs     add, or, reverse-bits or 7 others; rotate or shr
;   run()     must return 0x7a18e311
define weak void @kernel(ptr noalias %src, ptr noalias %dst) nounwind noinline {
entry:
  %v = load <2 x i32>, ptr %src, align 4
  %v2 = trunc <2 x i32> %v to <2 x i8>
  %v3 = sext <2 x i8> %v2 to <2 x i32>
  %v4 = ashr <2 x i32> %v3, <i32 1, i32 1>
  %v5 = trunc <2 x i32> %v4 to <2 x i8>
  %v6 = sext <2 x i8> %v5 to <2 x i16>
  %v7 = add <2 x i16> %v6, <i16 1, i16 1>
  %v8 = trunc <2 x i16> %v7 to <2 x i8>
  store <2 x i8> %v8, ptr %dst, align 1
  ret void
}

@src = global [34 x i32] [i32 65536, i32 -2147483648, i32 0, i32 2048, i32 2147483647, i32 65536, i32 2048, i32 65536, i32 -4, i32 2097152, i32 32768, i32 1, i32 0, i32 -2097151, i32 0, i32 1, i32 -2147483647, i32 1, i32 1, i32 2147483647, i32 131073, i32 32769, i32 32768, i32 -1, i32 32768, i32 -67108864, i32 32768, i32 -2147483647, i32 -262144, i32 -2147483647, i32 32769, i32 -1048576, i32 -8192, i32 32768], align 16
@dst = global [130 x i8] [i8 8, i8 16, i8 16, i8 -1, i8 -16, i8 -1, i8 -128, i8 17, i8 1, i8 127, i8 -127, i8 127, i8 -17, i8 -127, i8 1, i8 -128, i8 -127, i8 -1, i8 -128, i8 17, i8 0, i8 -128, i8 127, i8 127, i8 33, i8 127, i8 0, i8 -128, i8 0, i8 -128, i8 0, i8 8, i8 -128, i8 8, i8 -9, i8 -127, i8 127, i8 -9, i8 4, i8 -128, i8 -127, i8 9, i8 16, i8 0, i8 -1, i8 -128, i8 16, i8 -1, i8 127, i8 1, i8 -1, i8 -128, i8 127, i8 4, i8 1, i8 0, i8 17, i8 -32, i8 0, i8 0, i8 8, i8 16, i8 16, i8 -1, i8 -127, i8 -1, i8 -128, i8 -127, i8 16, i8 127, i8 -1, i8 9, i8 -1, i8 127, i8 15, i8 7, i8 -1, i8 -17, i8 -64, i8 17, i8 15, i8 0, i8 7, i8 127, i8 127, i8 2, i8 16, i8 1, i8 -4, i8 127, i8 -128, i8 127, i8 -128, i8 127, i8 -127, i8 -128, i8 -9, i8 -128, i8 127, i8 127, i8 -128, i8 0, i8 -128, i8 -128, i8 -65, i8 0, i8 -128, i8 127, i8 -5, i8 -127, i8 0, i8 0, i8 0, i8 -1, i8 8, i8 8, i8 0, i8 1, i8 -128, i8 127, i8 16, i8 15, i8 8, i8 127, i8 63, i8 -128, i8 9, i8 0, i8 -128, i8 0], align 16

define i32 @run() nounwind {
  call void @kernel(ptr @src, ptr @dst)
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
