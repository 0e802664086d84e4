; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv62 -target-feature +hvxv62 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   cured by  -mllvm -disable-packetizer -mllvm -disable-nvjump (packetizer)
;   needs     variable-lane-write
;   input     a = 2
;   lane         0     1     2     3     4     5     6     7   of dst
;   expected  0xfe  0xfd   0x2  0xfc  0xfe   0x1   0x0   0x3
;   actual    0xfe  0xfd   0x1  0xfc  0xfe   0x1   0x0   0x3
;                         ^^^^
;   run()     returns 0x9f2a760e, not 0x689dabcd
define weak void @kernel(ptr noalias %src, ptr noalias %dst, i32 %a) nounwind noinline {
entry:
  %t = load <64 x i8>, ptr %src, align 64
  %v = zext <64 x i8> %t to <64 x i32>
  %v2 = insertelement <64 x i32> %v, i32 %a, i32 %a
  store <64 x i32> %v2, ptr %dst, align 128
  ret void
}

@src = global [384 x i8] [i8 -2, i8 -3, i8 1, i8 -4, i8 -2, i8 1, i8 0, i8 3, i8 2, i8 -1, i8 -4, i8 2, i8 -3, i8 0, i8 -2, i8 -3, i8 -4, i8 -3, i8 2, i8 0, i8 1, i8 4, i8 -2, i8 1, i8 -3, i8 4, i8 -2, i8 -2, i8 2, i8 1, i8 0, i8 1, i8 -4, i8 0, i8 -1, i8 1, i8 -1, i8 -3, i8 -4, i8 -2, i8 -4, i8 1, i8 2, i8 2, i8 1, i8 1, i8 4, i8 2, i8 -3, i8 3, i8 3, i8 -2, i8 -4, i8 2, i8 2, i8 3, i8 4, i8 -4, i8 -1, i8 -1, i8 -1, i8 3, i8 0, i8 4, i8 2, i8 -2, i8 3, i8 -2, i8 -4, i8 -3, i8 1, i8 -3, i8 3, i8 -1, i8 0, i8 -1, i8 4, i8 2, i8 -4, i8 -1, i8 3, i8 -3, i8 -4, i8 -4, i8 1, i8 1, i8 -2, i8 2, i8 1, i8 0, i8 -2, i8 4, i8 -1, i8 -2, i8 3, i8 3, i8 -4, i8 3, i8 2, i8 3, i8 -3, i8 0, i8 0, i8 1, i8 -4, i8 0, i8 4, i8 4, i8 1, i8 -2, i8 -4, i8 -4, i8 2, i8 -3, i8 1, i8 -2, i8 3, i8 4, i8 -3, i8 3, i8 3, i8 -2, i8 1, i8 0, i8 3, i8 1, i8 -4, i8 1, i8 3, i8 4, i8 3, i8 -2, i8 -1, i8 2, i8 3, i8 -4, i8 -2, i8 -1, i8 1, i8 4, i8 0, i8 -2, i8 -1, i8 -1, i8 2, i8 0, i8 -2, i8 2, i8 3, i8 -1, i8 3, i8 4, i8 -2, i8 -4, i8 4, i8 -2, i8 -3, i8 -2, i8 -4, i8 -2, i8 0, i8 4, i8 -3, i8 -1, i8 3, i8 0, i8 -2, i8 4, i8 4, i8 -3, i8 -3, i8 -1, i8 2, i8 2, i8 3, i8 -3, i8 -1, i8 -4, i8 4, i8 -1, i8 0, i8 2, i8 1, i8 4, i8 1, i8 0, i8 -4, i8 -3, i8 -1, i8 2, i8 -1, i8 1, i8 3, i8 1, i8 -3, i8 3, i8 2, i8 2, i8 -2, i8 -2, i8 -1, i8 -4, i8 4, i8 -3, i8 3, i8 -3, i8 0, i8 -1, i8 2, i8 3, i8 -4, i8 -3, i8 0, i8 0, i8 2, i8 3, i8 -4, i8 -1, i8 -2, i8 4, i8 -4, i8 1, i8 -1, i8 3, i8 -1, i8 0, i8 -1, i8 -3, i8 -1, i8 1, i8 -1, i8 3, i8 -3, i8 2, i8 4, i8 -3, i8 0, i8 0, i8 -3, i8 1, i8 -2, i8 -2, i8 -2, i8 1, i8 4, i8 -3, i8 1, i8 1, i8 3, i8 -1, i8 -3, i8 -4, i8 -3, i8 1, i8 1, i8 -4, i8 -4, i8 4, i8 -1, i8 -1, i8 2, i8 -2, i8 -2, i8 0, i8 2, i8 -1, i8 -1, i8 4, i8 3, i8 -1, i8 -1, i8 -2, i8 1, i8 1, i8 2, i8 0, i8 -1, i8 2, i8 -2, i8 1, i8 4, i8 0, i8 3, i8 0, i8 -4, i8 4, i8 2, i8 3, i8 1, i8 4, i8 -4, i8 -1, i8 -1, i8 -4, i8 -1, i8 0, i8 -4, i8 -3, i8 0, i8 1, i8 0, i8 0, i8 -4, i8 -1, i8 3, i8 -4, i8 -2, i8 -1, i8 2, i8 1, i8 4, i8 -1, i8 1, i8 2, i8 -4, i8 0, i8 0, i8 -1, i8 -1, i8 0, i8 -4, i8 1, i8 2, i8 3, i8 1, i8 0, i8 1, i8 1, i8 -4, i8 -4, i8 1, i8 -2, i8 -4, i8 3, i8 1, i8 -3, i8 -1, i8 3, i8 -4, i8 2, i8 2, i8 -3, i8 3, i8 -1, i8 0, i8 -4, i8 0, i8 1, i8 1, i8 3, i8 4, i8 2, i8 1, i8 1, i8 3, i8 1, i8 4, i8 -3, i8 -3, i8 0, i8 -1, i8 -3, i8 1, i8 -4, i8 -1, i8 1, i8 -3, i8 -3, i8 0, i8 1, i8 3, i8 2, i8 -2, i8 1, i8 4, i8 4, i8 2, i8 -4, i8 -3, i8 1, i8 -4, i8 3, i8 1, i8 3], align 128
@dst = global [128 x i32] [i32 -2, i32 3, i32 3, i32 3, i32 4, i32 3, i32 0, i32 -4, i32 -1, i32 -1, i32 2, i32 -1, i32 -2, i32 -4, i32 3, i32 1, i32 1, i32 0, i32 -3, i32 4, i32 -1, i32 0, i32 3, i32 1, i32 -3, i32 3, i32 -1, i32 -1, i32 1, i32 0, i32 2, i32 3, i32 0, i32 -4, i32 -3, i32 4, i32 4, i32 3, i32 1, i32 1, i32 -4, i32 -4, i32 3, i32 4, i32 -1, i32 -1, i32 0, i32 1, i32 -4, i32 1, i32 -2, i32 -4, i32 -2, i32 -4, i32 -2, i32 2, i32 -2, i32 3, i32 0, i32 -2, i32 4, i32 3, i32 3, i32 1, i32 -2, i32 2, i32 -1, i32 0, i32 -3, i32 2, i32 -1, i32 4, i32 3, i32 -4, i32 -3, i32 2, i32 -3, i32 -2, i32 -1, i32 3, i32 -1, i32 4, i32 4, i32 -4, i32 -4, i32 3, i32 1, i32 -1, i32 -2, i32 4, i32 2, i32 -2, i32 2, i32 3, i32 2, i32 0, i32 1, i32 4, i32 4, i32 -3, i32 3, i32 -2, i32 -3, i32 4, i32 4, i32 -1, i32 3, i32 1, i32 -1, i32 2, i32 -2, i32 4, i32 -3, i32 -3, i32 -2, i32 4, i32 -1, i32 1, i32 -2, i32 -1, i32 3, i32 -1, i32 2, i32 0, i32 -2, i32 -2, i32 1, i32 0], align 128
@a = global [1 x i32] [i32 2], align 128

define i32 @run() nounwind {
  %a = load volatile i32, ptr @a
  call void @kernel(ptr @src, ptr @dst, i32 %a)
  %hash.dst = call i32 @checksum(i32 -2128831035, ptr @dst, i32 512)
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
