; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple aarch64-linux-gnu -target-feature +v8.5a -target-feature +sve2 -mllvm -aarch64-sve-vector-bits-min=256 -mllvm -aarch64-sve-vector-bits-max=256 case.ll
;   cured by  no transform's flag
;   needs     load under a mask other than the tail; count-ones or leading-zeros
;   input     n = 4, a = 4294967293, 256-bit vectors
;   lane         8     9    10    11    12   of src
;   expected   0x7   0x7   0x7   0x7   0x7
;   actual     0x7  0x1f  0x1f  0x1f  0x1f
;                   ^^^^  ^^^^  ^^^^  ^^^^
;   run()     returns 0xa451bfc8, not 0x837e8d48
define weak void @kernel(i64 %n, ptr %src, i32 %a, ptr %dst) nounwind noinline {
entry:
  %x = trunc i32 %a to i8
  %t = insertelement <vscale x 4 x i8> poison, i8 %x, i32 0
  %acc = shufflevector <vscale x 4 x i8> %t, <vscale x 4 x i8> poison, <vscale x 4 x i32> zeroinitializer
  %tail = call <vscale x 4 x i1> @llvm.get.active.lane.mask.nxv4i1.i64(i64 0, i64 %n)
  %v = call <vscale x 4 x i8> @llvm.masked.load.nxv4i8.p0(ptr %src, i32 1, <vscale x 4 x i1> %tail, <vscale x 4 x i8> %acc)
  %acc.1 = call <vscale x 4 x i8> @llvm.ctpop.nxv4i8(<vscale x 4 x i8> %v)
  store <vscale x 4 x i8> %acc.1, ptr %dst, align 1
  ret void
}

@n = global [1 x i64] [i64 4], align 16
@src = global [13 x i8] [i8 1, i8 0, i8 -3, i8 -2, i8 2, i8 3, i8 0, i8 -3, i8 0, i8 4, i8 3, i8 1, i8 -3], align 16
@a = global [1 x i32] [i32 -3], align 16

define i32 @run() nounwind {
  %n = load volatile i64, ptr @n
  %a = load volatile i32, ptr @a
  call void @kernel(i64 %n, ptr @src, i32 %a, ptr getelementptr (i8, ptr @src, i32 5))
  %hash.src = call i32 @checksum(i32 -2128831035, ptr @src, i32 13)
  ret i32 %hash.src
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

declare <vscale x 4 x i1> @llvm.get.active.lane.mask.nxv4i1.i64(i64, i64)
declare <vscale x 4 x i8> @llvm.ctpop.nxv4i8(<vscale x 4 x i8>)
declare <vscale x 4 x i8> @llvm.masked.load.nxv4i8.p0(ptr, i32, <vscale x 4 x i1>, <vscale x 4 x i8>)
