; out of bounds from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O1 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv66 -target-feature +hvxv66 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   symptom   read of 128 bytes out of bounds at offset 0 of buffer 0, at line 53: v2 = vmemu(r1+#0)
;   cured by  -hexagon-masked-vmem=false (masked-memory)
;   needs     load under a mask other than the tail
;   input     n = 1
;   run()     must return 0x84db4ff3
define weak <32 x i32> @kernel(i32 %n, ptr %src, <32 x i32> %acc) nounwind noinline {
entry:
  %tail = call <32 x i1> @llvm.get.active.lane.mask.v32i1.i32(i32 0, i32 %n)
  %acc.1 = call <32 x i32> @llvm.masked.load.v32i32.p0(ptr %src, i32 4, <32 x i1> %tail, <32 x i32> %acc)
  ret <32 x i32> %acc.1
}

@n = global [1 x i32] [i32 1], align 128
@src = global [33 x i32] [i32 3, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765], align 128
@acc = global [32 x i32] [i32 1, i32 4, i32 4, i32 -4, i32 3, i32 -3, i32 1, i32 2, i32 4, i32 -1, i32 1, i32 -3, i32 4, i32 4, i32 -2, i32 -3, i32 4, i32 3, i32 -3, i32 -1, i32 -3, i32 -2, i32 -3, i32 3, i32 -3, i32 0, i32 0, i32 3, i32 1, i32 0, i32 2, i32 -2], align 128
@result = global [32 x i32] zeroinitializer, align 128

define i32 @run() nounwind {
  %n = load volatile i32, ptr @n
  %acc = load volatile <32 x i32>, ptr @acc
  %result = call <32 x i32> @kernel(i32 %n, ptr @src, <32 x i32> %acc)
  store volatile <32 x i32> %result, ptr @result
  %hash.result = call i32 @checksum(i32 -2128831035, ptr @result, i32 128)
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

declare <32 x i1> @llvm.get.active.lane.mask.v32i1.i32(i32, i32)
declare <32 x i32> @llvm.masked.load.v32i32.p0(ptr, i32, <32 x i1>, <32 x i32>)
