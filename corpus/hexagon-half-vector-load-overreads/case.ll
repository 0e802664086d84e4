; out of bounds from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O0 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv60 -target-feature +hvxv60 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   symptom   read of 128 bytes out of bounds at offset 0 of buffer 0, at line 22: v0 = vmemu(r0+#0)
;   cured by  no transform's flag
;   needs     load; store
;   run()     must return 0xd57fd5ac
define weak void @kernel(ptr %src, ptr %dst) nounwind noinline {
entry:
  %v = load <32 x i16>, ptr %src, align 2
  store <32 x i16> %v, ptr %dst, align 2
  ret void
}

@src = global [64 x i16] [i16 -16279, i16 -7332, i16 -24305, i16 12786, i16 -4549, i16 2507, i16 9209, i16 28833, i16 7456, i16 -23570, i16 -17899, i16 -4008, i16 17827, i16 20888, i16 27230, i16 1169, i16 -7848, i16 10663, i16 15666, i16 -13646, i16 17823, i16 -357, i16 -7843, i16 31482, i16 -31218, i16 -15479, i16 -1587, i16 17998, i16 -22438, i16 22607, i16 19465, i16 12111, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845], align 16
@dst = global [64 x i16] [i16 6409, i16 19661, i16 17091, i16 28754, i16 25812, i16 22012, i16 -4919, i16 -10275, i16 395, i16 -16458, i16 14461, i16 -23304, i16 -29572, i16 6780, i16 26075, i16 31088, i16 -20260, i16 -27344, i16 -20338, i16 -14418, i16 101, i16 12612, i16 11056, i16 -16651, i16 5895, i16 -22150, i16 -7626, i16 21162, i16 -9866, i16 -15750, i16 15374, i16 -20853, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845, i16 21845], align 16

define i32 @run() nounwind {
  call void @kernel(ptr @src, ptr @dst)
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
