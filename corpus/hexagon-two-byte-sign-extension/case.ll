; crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv66 -target-feature +hvxv66 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   symptom   Cannot select: sign_extend_inreg
;   cured by  no transform's flag
;   needs     unpredicated reduction; reduce-add, reduce-and, reduce-max or 2 others
;   input     a = -257
;   run()     must return 0xbd258fc3
define weak void @kernel(i32 %a, ptr %dst) nounwind noinline {
entry:
  %x = trunc i32 %a to i16
  %t = insertelement <2 x i16> poison, i16 %x, i32 0
  %v = shufflevector <2 x i16> %t, <2 x i16> poison, <2 x i32> zeroinitializer
  %v2 = trunc <2 x i16> %v to <2 x i8>
  %v3 = sext <2 x i8> %v2 to <2 x i16>
  %x2 = call i16 @llvm.vector.reduce.add.v2i16(<2 x i16> %v3)
  store i16 %x2, ptr %dst, align 2
  ret void
}

@a = global [1 x i32] [i32 -257], align 128
@dst = global [64 x i16] [i16 -32768, i16 128, i16 3, i16 1, i16 -1, i16 255, i16 256, i16 255, i16 0, i16 1, i16 257, i16 0, i16 -17, i16 32767, i16 127, i16 -1, i16 129, i16 256, i16 128, i16 -32768, i16 128, i16 -1, i16 -1, i16 -32767, i16 -2049, i16 0, i16 32767, i16 -32768, i16 -32768, i16 -2, i16 0, i16 129, i16 -15, i16 32767, i16 128, i16 256, i16 -32767, i16 257, i16 -1, i16 32767, i16 256, i16 -512, i16 0, i16 -512, i16 -32767, i16 32767, i16 127, i16 0, i16 32767, i16 -32768, i16 -32768, i16 128, i16 1, i16 1, i16 32767, i16 -32767, i16 -32767, i16 32767, i16 4095, i16 0, i16 1, i16 65, i16 2048, i16 0], align 128

define i32 @run() nounwind {
  %a = load volatile i32, ptr @a
  call void @kernel(i32 %a, ptr @dst)
  %hash.dst = call i32 @checksum(i32 -2128831035, ptr @dst, i32 128)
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

declare i16 @llvm.vector.reduce.add.v2i16(<2 x i16>)
