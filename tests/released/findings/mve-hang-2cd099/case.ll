; hang from Debian LLVM version 19.1.7, found by lanefuzz
;   llc-19 -mtriple=thumbv8.1m.main-none-eabihf -mcpu=cortex-m55 -O2 case.ll
;   symptom   no return within the step limit, at line 41: letp lr, .LBB0_1
;   cured by  -arm-loloops-disable-tailpred (tail-predication)
;   needs     tail mask; entered with a count of zero or less
;   input     left = -1
;   run()     must return 0x07a2d0cd
define weak <4 x float> @kernel(i32 %left, <4 x float> %acc, <4 x float> %a) nounwind noinline {
entry:
  br label %loop
loop:
  %left.1 = phi i32 [ %left, %entry ], [ %left.2, %loop ]
  %acc.1 = phi <4 x float> [ %acc, %entry ], [ %acc.2, %loop ]
  %tail = call <4 x i1> @llvm.arm.mve.vctp32(i32 %left.1)
  %acc.2 = select <4 x i1> %tail, <4 x float> %a, <4 x float> %acc.1
  %left.2 = sub i32 %left.1, 4
  %test = icmp sgt i32 %left.2, 0
  br i1 %test, label %loop, label %exit
exit:
  ret <4 x float> %acc.2
}

@left = global [1 x i32] [i32 -1], align 16
@acc = global [4 x float] [float 1.0, float 2.0, float 3.0, float 4.0], align 16
@a = global [4 x float] [float 65.0, float 66.0, float 67.0, float 68.0], align 16
@result = global [4 x float] zeroinitializer, align 16

define i32 @run() nounwind {
  %left = load volatile i32, ptr @left
  %acc = load volatile <4 x float>, ptr @acc
  %a = load volatile <4 x float>, ptr @a
  %result = call <4 x float> @kernel(i32 %left, <4 x float> %acc, <4 x float> %a)
  store volatile <4 x float> %result, ptr @result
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

declare <4 x i1> @llvm.arm.mve.vctp32(i32)
