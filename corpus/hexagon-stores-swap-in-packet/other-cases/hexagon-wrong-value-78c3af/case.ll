; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv66 -target-feature +hvxv66 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   cured by  -mllvm -disable-packetizer -mllvm -disable-nvjump (packetizer)
;   needs     store
;   lane        0    1    2    3    4    5    6    7   of dst
;   expected  0x0  0x1  0x0  0x0  0x0  0x0  0x0  0x0
;   actual    0x0  0x0  0x0  0x0  0x0  0x0  0x0  0x0
;                  ^^^
;   run()     returns 0x316f91a2, not 0xb649f8b5
define weak void @kernel(ptr %dst, ptr %dst2) nounwind noinline {
entry:
  store <64 x i8> zeroinitializer, ptr %dst, align 64
  store i8 1, ptr %dst2, align 1
  ret void
}

@dst = global [128 x i8] [i8 0, i8 2, i8 -2, i8 -3, i8 4, i8 2, i8 -3, i8 -4, i8 -2, i8 -4, i8 2, i8 -4, i8 2, i8 -2, i8 0, i8 3, i8 0, i8 4, i8 2, i8 3, i8 3, i8 -4, i8 3, i8 3, i8 -1, i8 1, i8 1, i8 4, i8 -1, i8 1, i8 3, i8 0, i8 -1, i8 -1, i8 2, i8 -1, i8 3, i8 0, i8 3, i8 3, i8 -3, i8 2, i8 -3, i8 4, i8 -2, i8 -4, i8 4, i8 4, i8 0, i8 2, i8 -1, i8 4, i8 -4, i8 2, i8 1, i8 2, i8 2, i8 2, i8 4, i8 -2, i8 -4, i8 -2, i8 0, i8 4, i8 -1, i8 1, i8 -3, i8 -3, i8 1, i8 2, i8 3, i8 3, i8 3, i8 4, i8 -4, i8 2, i8 2, i8 2, i8 3, i8 -1, i8 1, i8 -2, i8 -4, i8 1, i8 4, i8 0, i8 1, i8 2, i8 -4, i8 1, i8 1, i8 1, i8 2, i8 -4, i8 4, i8 2, i8 -2, i8 -2, i8 1, i8 1, i8 0, i8 2, i8 1, i8 4, i8 -4, i8 2, i8 -4, i8 4, i8 -3, i8 3, i8 -3, i8 -4, i8 2, i8 -2, i8 -4, i8 -3, i8 1, i8 -3, i8 0, i8 2, i8 -1, i8 -2, i8 0, i8 3, i8 4, i8 -2, i8 0, i8 2], align 128

define i32 @run() nounwind {
  call void @kernel(ptr @dst, ptr getelementptr (i8, ptr @dst, i32 1))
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
