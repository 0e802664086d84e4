; crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O0 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv60 -target-feature +hvxv60 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   symptom   Cannot select: bitcast
;   cured by  no transform's flag
;   needs     bits-to-mask
;   input     a = 1289592460
;   run()     must return 0x10db505e
define weak void @kernel(i32 %a, ptr noalias %dst) nounwind noinline {
entry:
  %mask = bitcast i32 %a to <32 x i1>
  %v = select <32 x i1> %mask, <32 x i16> <i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1>, <32 x i16> zeroinitializer
  store <32 x i16> %v, ptr %dst, align 64
  ret void
}

@a = global [1 x i32] [i32 1289592460], align 128
@dst = global [128 x i16] [i16 7371, i16 5351, i16 2, i16 -22440, i16 -1056, i16 21067, i16 -26539, i16 -32767, i16 -1, i16 4586, i16 3, i16 1, i16 7309, i16 512, i16 -1452, i16 129, i16 -7611, i16 -1150, i16 -1, i16 13098, i16 1, i16 13942, i16 26944, i16 -1599, i16 0, i16 1, i16 -18448, i16 4, i16 -2, i16 -3060, i16 -14288, i16 27210, i16 1633, i16 -1, i16 -30967, i16 27749, i16 20521, i16 32767, i16 -32669, i16 3, i16 31413, i16 23167, i16 1, i16 26769, i16 2900, i16 -4, i16 -19181, i16 -26116, i16 -2, i16 -29375, i16 30500, i16 -16022, i16 0, i16 3, i16 32767, i16 3, i16 6884, i16 256, i16 -1, i16 -32768, i16 -25280, i16 2, i16 1, i16 28793, i16 22985, i16 3, i16 0, i16 3, i16 -5639, i16 193, i16 -2, i16 4, i16 -3, i16 1, i16 28316, i16 18765, i16 -2, i16 256, i16 -2296, i16 -5763, i16 27899, i16 -105, i16 -1, i16 0, i16 -2, i16 0, i16 5789, i16 13110, i16 2339, i16 -4, i16 1, i16 -32768, i16 3964, i16 127, i16 1, i16 0, i16 4, i16 -12324, i16 -6645, i16 26434, i16 27816, i16 9831, i16 -4, i16 256, i16 28034, i16 257, i16 33, i16 -1, i16 24246, i16 2, i16 -32767, i16 20864, i16 -32768, i16 1, i16 21682, i16 22009, i16 -1196, i16 5374, i16 -1, i16 -3, i16 22816, i16 -32768, i16 128, i16 -512, i16 -2, i16 14967, i16 -2, i16 2146], align 128

define i32 @run() nounwind {
  %a = load volatile i32, ptr @a
  call void @kernel(i32 %a, ptr @dst)
  %hash.dst = call i32 @checksum(i32 -2128831035, ptr @dst, i32 256)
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
