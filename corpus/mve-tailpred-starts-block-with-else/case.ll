; invalid code from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple thumbv8.1m.main-none-eabihf -mfloat-abi hard -target-cpu cortex-m55 case.ll
;   symptom   invalid code: an instruction's suffix does not match its IT or VPT block, at line 46: vcmpe.i8 ne, q2, q0
;   cured by  -arm-loloops-disable-tailpred (tail-predication)
;   needs     tail mask; lane-wise operation under a mask other than the tail; vector read after the loop
;   input     left = 17
;   run()     must return 0xcf4131a8
define weak <16 x i8> @kernel(i32 %left, <16 x i8> %acc, <16 x i8> %a, <16 x i8> %b, <16 x i8> %c, <16 x i8> %d) nounwind noinline {
entry:
  br label %loop
loop:
  %left.1 = phi i32 [ %left, %entry ], [ %left.2, %loop ]
  %acc.1 = phi <16 x i8> [ %acc, %entry ], [ %acc.2, %loop ]
  %tail = call <16 x i1> @llvm.arm.mve.vctp8(i32 %left.1)
  %mask = icmp ne <16 x i8> %a, %c
  %mask2 = and <16 x i1> %tail, %mask
  %mask3 = icmp eq <16 x i8> %b, %acc.1
  %mask4 = or <16 x i1> %mask2, %mask3
  %acc.2 = select <16 x i1> %mask4, <16 x i8> %b, <16 x i8> %d
  %left.2 = sub i32 %left.1, 16
  %test = icmp sgt i32 %left.2, 0
  br i1 %test, label %loop, label %exit
exit:
  ret <16 x i8> %acc.2
}

@left = global [1 x i32] [i32 17], align 16
@acc = global [16 x i8] [i8 3, i8 4, i8 3, i8 -1, i8 -4, i8 3, i8 -2, i8 3, i8 -3, i8 0, i8 -4, i8 1, i8 -1, i8 -3, i8 2, i8 -4], align 16
@a = global [16 x i8] [i8 1, i8 -1, i8 -1, i8 1, i8 -4, i8 -1, i8 3, i8 -3, i8 -2, i8 4, i8 4, i8 2, i8 2, i8 0, i8 -2, i8 4], align 16
@b = global [16 x i8] [i8 -2, i8 -4, i8 2, i8 4, i8 4, i8 4, i8 0, i8 -1, i8 -2, i8 2, i8 -1, i8 -4, i8 0, i8 0, i8 0, i8 3], align 16
@c = global [16 x i8] [i8 3, i8 -4, i8 -3, i8 1, i8 -4, i8 4, i8 3, i8 -4, i8 1, i8 -4, i8 -2, i8 -3, i8 1, i8 1, i8 -2, i8 -4], align 16
@d = global [16 x i8] [i8 1, i8 4, i8 -1, i8 4, i8 1, i8 0, i8 3, i8 -3, i8 2, i8 3, i8 4, i8 -4, i8 -3, i8 0, i8 -4, i8 1], align 16
@result = global [16 x i8] zeroinitializer, align 16

define i32 @run() nounwind {
  %left = load volatile i32, ptr @left
  %acc = load volatile <16 x i8>, ptr @acc
  %a = load volatile <16 x i8>, ptr @a
  %b = load volatile <16 x i8>, ptr @b
  %c = load volatile <16 x i8>, ptr @c
  %d = load volatile <16 x i8>, ptr @d
  %result = call <16 x i8> @kernel(i32 %left, <16 x i8> %acc, <16 x i8> %a, <16 x i8> %b, <16 x i8> %c, <16 x i8> %d)
  store volatile <16 x i8> %result, ptr @result
  %hash.result = call i32 @checksum(i32 -2128831035, ptr @result, i32 16)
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

declare <16 x i1> @llvm.arm.mve.vctp8(i32)
