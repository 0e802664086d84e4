; hang from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=thumbv8.1m.main-none-eabihf -mcpu=cortex-m55 -O1 case.ll
;   symptom   no return within the step limit, at line 39: vstrw.32 q0, [r1]
;   cured by  -arm-loloops-disable-tailpred (tail-predication)
;   needs     tail mask; entered with a count of zero or less
;   input     left = -1
;   run()     must return 0xe81104c5
define weak void @kernel(i32 %left, ptr noalias %dst, <4 x float> %a) nounwind noinline {
entry:
  br label %loop
loop:
  %left.1 = phi i32 [ %left, %entry ], [ %left.2, %loop ]
  %tail = call <4 x i1> @llvm.arm.mve.vctp32(i32 %left.1)
  call void @llvm.masked.store.v4f32.p0(<4 x float> %a, ptr %dst, i32 4, <4 x i1> %tail)
  %left.2 = sub nsw i32 %left.1, 4
  %test = icmp sgt i32 %left.2, 0
  br i1 %test, label %loop, label %exit
exit:
  ret void
}

@left = global [1 x i32] [i32 -1], align 16
@dst = global [4 x float] [float 65.0, float 66.0, float 67.0, float 68.0], align 16
@a = global [4 x float] [float 49.0, float 50.0, float 51.0, float 52.0], align 16

define i32 @run() nounwind {
  %left = load volatile i32, ptr @left
  %a = load volatile <4 x float>, ptr @a
  call void @kernel(i32 %left, ptr @dst, <4 x float> %a)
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

declare <4 x i1> @llvm.arm.mve.vctp32(i32)
declare void @llvm.masked.store.v4f32.p0(<4 x float>, ptr, i32, <4 x i1>)
