; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv66 -target-feature +hvxv66 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   cured by  -disable-packetizer -disable-nvjump (packetizer)
;   needs     scalar access among vector ones
;   lane           0       1       2       3       4       5       6       7   of dst
;   expected     0x1  0xffff     0x2     0x1  0xffff     0x0  0xfffe     0x1
;   actual       0x1  0xffff     0x2     0x1  0xffff     0x3  0xfffe     0x1
;                                                     ^^^^^^
;   run()     returns 0x3640afa4, not 0x37b16077
define weak void @kernel(ptr %dst, ptr %dst2, <64 x i16> %a) nounwind noinline {
entry:
  store <64 x i16> %a, ptr %dst, align 128
  store i16 0, ptr %dst2, align 2
  ret void
}

@dst = global [192 x i16] [i16 -3, i16 4, i16 1, i16 2, i16 2, i16 -1, i16 -1, i16 -3, i16 -1, i16 -4, i16 -3, i16 -4, i16 2, i16 -1, i16 2, i16 3, i16 -2, i16 2, i16 3, i16 -1, i16 -2, i16 -3, i16 -4, i16 4, i16 2, i16 0, i16 -1, i16 0, i16 4, i16 1, i16 -3, i16 -2, i16 2, i16 -4, i16 -1, i16 -3, i16 1, i16 -2, i16 -4, i16 1, i16 3, i16 2, i16 -1, i16 0, i16 -1, i16 2, i16 2, i16 0, i16 2, i16 -2, i16 1, i16 4, i16 0, i16 4, i16 3, i16 3, i16 -1, i16 2, i16 4, i16 1, i16 1, i16 -2, i16 4, i16 0, i16 -3, i16 3, i16 -2, i16 2, i16 -4, i16 -2, i16 -2, i16 -1, i16 0, i16 -3, i16 1, i16 -3, i16 4, i16 3, i16 -4, i16 4, i16 -4, i16 -4, i16 -4, i16 -4, i16 -4, i16 3, i16 4, i16 -3, i16 4, i16 -3, i16 1, i16 2, i16 -1, i16 -3, i16 2, i16 4, i16 1, i16 0, i16 -2, i16 0, i16 3, i16 0, i16 -4, i16 -3, i16 3, i16 4, i16 -3, i16 -1, i16 1, i16 2, i16 0, i16 -4, i16 -2, i16 4, i16 4, i16 1, i16 4, i16 -1, i16 2, i16 3, i16 4, i16 3, i16 -3, i16 3, i16 2, i16 0, i16 -2, i16 3, i16 3, i16 -2, i16 -3, i16 -1, i16 -2, i16 3, i16 -1, i16 4, i16 4, i16 -1, i16 -1, i16 -1, i16 4, i16 1, i16 -1, i16 1, i16 2, i16 -2, i16 2, i16 -4, i16 2, i16 -4, i16 -4, i16 -2, i16 -4, i16 0, i16 -2, i16 -3, i16 -2, i16 0, i16 -1, i16 -2, i16 -2, i16 3, i16 1, i16 -3, i16 0, i16 -4, i16 -4, i16 -4, i16 -2, i16 4, i16 -2, i16 2, i16 -2, i16 2, i16 3, i16 -1, i16 4, i16 -3, i16 3, i16 -1, i16 -1, i16 -1, i16 3, i16 -3, i16 2, i16 3, i16 -3, i16 -2, i16 0, i16 2, i16 0, i16 0], align 128
@a = global [64 x i16] [i16 1, i16 -1, i16 2, i16 1, i16 -1, i16 3, i16 -2, i16 1, i16 -2, i16 0, i16 4, i16 2, i16 4, i16 -2, i16 3, i16 -4, i16 -4, i16 -3, i16 4, i16 1, i16 4, i16 2, i16 2, i16 -3, i16 0, i16 4, i16 -4, i16 -2, i16 -1, i16 -3, i16 -3, i16 -4, i16 -2, i16 3, i16 -3, i16 -4, i16 1, i16 3, i16 -3, i16 -3, i16 -3, i16 4, i16 0, i16 4, i16 0, i16 -2, i16 2, i16 1, i16 2, i16 1, i16 -1, i16 0, i16 -2, i16 1, i16 3, i16 -1, i16 4, i16 0, i16 4, i16 2, i16 0, i16 -4, i16 -2, i16 -1], align 128

define i32 @run() nounwind {
  %a = load volatile <64 x i16>, ptr @a
  call void @kernel(ptr @dst, ptr getelementptr (i16, ptr @dst, i32 5), <64 x i16> %a)
  %hash.dst = call i32 @checksum(i32 -2128831035, ptr @dst, i32 384)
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
