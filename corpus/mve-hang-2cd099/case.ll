; hang from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=thumbv8.1m.main-none-eabihf -mcpu=cortex-m55 -O2 case.ll
;   symptom   no return within the step limit, at line 39: vstrb.8 q0, [r1]
;   cured by  -arm-loloops-disable-tailpred (tail-predication)
;   needs     tail mask; entered with a count of zero or less
;   input     left = -1
;   run()     must return 0x0aaf5255
define weak void @kernel(i32 %left, ptr noalias %dst, <16 x i8> %a) nounwind noinline {
entry:
  br label %loop
loop:
  %left.1 = phi i32 [ %left, %entry ], [ %left.2, %loop ]
  %tail = call <16 x i1> @llvm.arm.mve.vctp8(i32 %left.1)
  call void @llvm.masked.store.v16i8.p0(<16 x i8> %a, ptr %dst, i32 1, <16 x i1> %tail)
  %left.2 = sub i32 %left.1, 16
  %test = icmp sgt i32 %left.2, 0
  br i1 %test, label %loop, label %exit
exit:
  ret void
}

@left = global [1 x i32] [i32 -1], align 16
@dst = global [16 x i8] [i8 17, i8 18, i8 19, i8 20, i8 21, i8 22, i8 23, i8 24, i8 25, i8 26, i8 27, i8 28, i8 29, i8 30, i8 31, i8 32], align 16
@a = global [16 x i8] [i8 49, i8 50, i8 51, i8 52, i8 53, i8 54, i8 55, i8 56, i8 57, i8 58, i8 59, i8 60, i8 61, i8 62, i8 63, i8 64], align 16

define i32 @run() nounwind {
  %left = load volatile i32, ptr @left
  %a = load volatile <16 x i8>, ptr @a
  call void @kernel(i32 %left, ptr @dst, <16 x i8> %a)
  %hash.dst = call i32 @checksum(i32 -2128831035, ptr @dst, i32 16)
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

declare <16 x i1> @llvm.arm.mve.vctp8(i32)
declare void @llvm.masked.store.v16i8.p0(<16 x i8>, ptr, i32, <16 x i1>)
