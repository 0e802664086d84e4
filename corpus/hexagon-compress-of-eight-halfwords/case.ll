; crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O0 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv66 -target-feature +hvxv66 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   symptom   Do not know how to promote this operator's operand!
;   cured by  no transform's flag
;   needs     unpredicated lane-crossing operation; unpredicated reduction; compress; first-active-lane
;   input     a = -2147483648
;   run()     must return 0x0599cd5a
define weak i32 @kernel(i32 %a, ptr noalias %src, ptr noalias %dst) nounwind noinline {
entry:
  %x = trunc i32 %a to i16
  %t = insertelement <8 x i16> poison, i16 %x, i32 0
  %v = shufflevector <8 x i16> %t, <8 x i16> poison, <8 x i32> zeroinitializer
  %x2 = call i32 @llvm.experimental.cttz.elts.i32.v8i1(<8 x i1> zeroinitializer, i1 false)
  %v2 = load <8 x i8>, ptr %src, align 1
  %mask = icmp eq <8 x i16> %v, zeroinitializer
  %v3 = zext <8 x i8> %v2 to <8 x i16>
  %v4 = call <8 x i16> @llvm.experimental.vector.compress.v8i16(<8 x i16> %v3, <8 x i1> %mask, <8 x i16> %v3)
  store <8 x i16> %v4, ptr %dst, align 2
  ret i32 %x2
}

@a = global [1 x i32] [i32 -2147483648], align 16
@src = global [136 x i8] [i8 -8, i8 -1, i8 0, i8 -128, i8 -4, i8 8, i8 0, i8 31, i8 32, i8 -127, i8 7, i8 0, i8 -128, i8 0, i8 0, i8 -128, i8 4, i8 -127, i8 17, i8 -127, i8 127, i8 -128, i8 -127, i8 -3, i8 65, i8 7, i8 -65, i8 127, i8 9, i8 -128, i8 127, i8 16, i8 -31, i8 7, i8 0, i8 -1, i8 63, i8 -17, i8 8, i8 16, i8 1, i8 -9, i8 4, i8 9, i8 8, i8 -128, i8 -127, i8 -64, i8 8, i8 8, i8 -31, i8 0, i8 -127, i8 9, i8 0, i8 -127, i8 -1, i8 -128, i8 16, i8 2, i8 0, i8 16, i8 17, i8 -127, i8 -128, i8 7, i8 8, i8 -128, i8 0, i8 0, i8 7, i8 1, i8 33, i8 16, i8 -64, i8 8, i8 -31, i8 -127, i8 0, i8 -128, i8 -127, i8 8, i8 -127, i8 -128, i8 -128, i8 16, i8 -128, i8 -128, i8 -128, i8 0, i8 -1, i8 -127, i8 -128, i8 -5, i8 -128, i8 17, i8 -127, i8 1, i8 -17, i8 -1, i8 0, i8 0, i8 33, i8 0, i8 -128, i8 8, i8 -128, i8 -65, i8 1, i8 -64, i8 16, i8 -128, i8 15, i8 1, i8 -127, i8 -128, i8 1, i8 -7, i8 -64, i8 16, i8 8, i8 1, i8 -1, i8 0, i8 -128, i8 0, i8 15, i8 -1, i8 -15, i8 1, i8 17, i8 9, i8 -127, i8 -127, i8 -1, i8 1], align 16
@dst = global [72 x i16] [i16 128, i16 4095, i16 32767, i16 0, i16 32767, i16 32767, i16 -32768, i16 32767, i16 511, i16 1, i16 128, i16 -65, i16 129, i16 0, i16 -1, i16 32767, i16 -8, i16 256, i16 -32768, i16 1, i16 1, i16 32767, i16 0, i16 -1, i16 -16, i16 0, i16 257, i16 0, i16 129, i16 1, i16 0, i16 128, i16 16383, i16 -512, i16 -1, i16 257, i16 256, i16 256, i16 0, i16 255, i16 0, i16 -32768, i16 256, i16 129, i16 -2048, i16 32767, i16 -1, i16 128, i16 257, i16 -32767, i16 128, i16 128, i16 129, i16 129, i16 -4095, i16 -32768, i16 -4096, i16 -2047, i16 128, i16 0, i16 128, i16 128, i16 -8192, i16 128, i16 0, i16 256, i16 0, i16 64, i16 -32767, i16 -513, i16 -32768, i16 0], align 16
@result = global [1 x i32] zeroinitializer, align 16

define i32 @run() nounwind {
  %a = load volatile i32, ptr @a
  %result = call i32 @kernel(i32 %a, ptr @src, ptr @dst)
  store volatile i32 %result, ptr @result
  %hash.dst = call i32 @checksum(i32 -2128831035, ptr @dst, i32 144)
  %hash.result = call i32 @checksum(i32 %hash.dst, ptr @result, i32 4)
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

declare <8 x i16> @llvm.experimental.vector.compress.v8i16(<8 x i16>, <8 x i1>, <8 x i16>)
declare i32 @llvm.experimental.cttz.elts.i32.v8i1(<8 x i1>, i1)
