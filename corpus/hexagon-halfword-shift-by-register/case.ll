; invalid code from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv66 -target-feature +hvxv66 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   symptom   the assembler rejects `r3:2 = vaslh(r3:2,#r0)`: invalid operand for instruction
;   cured by  no transform's flag
;   needs     saturating-shl
;   input     a = -2147483647
;   run()     returns 0xef53025f, not 0x1b88c267
define weak void @kernel(i32 %a, ptr noalias %dst) nounwind noinline {
entry:
  %x = trunc i32 %a to i16
  %t = insertelement <2 x i16> poison, i16 %x, i32 0
  %v = shufflevector <2 x i16> %t, <2 x i16> poison, <2 x i32> zeroinitializer
  %v2 = call <2 x i16> @llvm.sshl.sat.v2i16(<2 x i16> <i16 1, i16 1>, <2 x i16> %v)
  store <2 x i16> %v2, ptr %dst, align 2
  ret void
}

@a = global [1 x i32] [i32 -2147483647], align 16
@dst = global [66 x i16] [i16 4097, i16 3, i16 32767, i16 0, i16 0, i16 127, i16 -32768, i16 -16384, i16 0, i16 -3, i16 128, i16 32767, i16 129, i16 -32768, i16 0, i16 31, i16 0, i16 -32768, i16 -32768, i16 -32767, i16 -32767, i16 129, i16 32767, i16 0, i16 -1, i16 128, i16 -1, i16 8, i16 0, i16 -32768, i16 -1024, i16 257, i16 127, i16 0, i16 -1, i16 255, i16 -32768, i16 0, i16 8191, i16 -32768, i16 128, i16 -32768, i16 255, i16 256, i16 -1, i16 -32768, i16 32767, i16 -2049, i16 0, i16 256, i16 0, i16 0, i16 4096, i16 9, i16 255, i16 255, i16 128, i16 127, i16 255, i16 -32768, i16 0, i16 -15, i16 1, i16 127, i16 0, i16 -32768], align 16

define i32 @run() nounwind {
  %a = load volatile i32, ptr @a
  call void @kernel(i32 %a, ptr @dst)
  %hash.dst = call i32 @checksum(i32 -2128831035, ptr @dst, i32 132)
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

declare <2 x i16> @llvm.sshl.sat.v2i16(<2 x i16>, <2 x i16>)
