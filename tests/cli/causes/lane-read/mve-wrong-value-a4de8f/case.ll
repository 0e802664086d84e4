; wrong value from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=thumbv8.1m.main-none-eabihf -mcpu=cortex-m55 -O2 case.ll
;   cured by  -arm-loloops-disable-tailpred (tail-predication)
;   needs     tail mask; unpredicated lane read
;   input     n = 1, acc = 97.0
;   lane          0   of the result
;   expected  115.0
;   actual     97.0
;             ^^^^^
;   run()     returns 0x57bf830d, not 0x8004e689
define weak float @kernel(i32 %n, ptr %src, float %acc, <4 x float> %a) nounwind noinline {
entry:
  %x = add i32 %n, 3
  %x2 = and i32 %x, -4
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.1, %loop ]
  %acc.1 = phi float [ %acc, %entry ], [ %acc.2, %loop ]
  %tail = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i32(i32 %i, i32 %n)
  %at = getelementptr float, ptr %src, i32 %i
  %v = call <4 x float> @llvm.masked.load.v4f32.p0(ptr %at, i32 4, <4 x i1> %tail, <4 x float> zeroinitializer)
  %v2 = fadd <4 x float> %v, %a
  %x3 = extractelement <4 x float> %v2, i32 1
  %acc.2 = fadd float %acc.1, %x3
  %i.1 = add i32 %i, 4
  %test = icmp ne i32 %i.1, %x2
  br i1 %test, label %loop, label %exit
exit:
  ret float %acc.2
}

@n = global [1 x i32] [i32 1], align 16
@src = global [1 x float] [float 1.0], align 16
@acc = global [1 x float] [float 97.0], align 16
@a = global [4 x float] [float 17.0, float 18.0, float 19.0, float 20.0], align 16
@result = global [1 x float] zeroinitializer, align 16

define i32 @run() nounwind {
  %n = load volatile i32, ptr @n
  %acc = load volatile float, ptr @acc
  %a = load volatile <4 x float>, ptr @a
  %result = call float @kernel(i32 %n, ptr @src, float %acc, <4 x float> %a)
  store volatile float %result, ptr @result
  %hash.result = call i32 @checksum(i32 -2128831035, ptr @result, i32 4)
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

declare <4 x float> @llvm.masked.load.v4f32.p0(ptr, i32, <4 x i1>, <4 x float>)
declare <4 x i1> @llvm.get.active.lane.mask.v4i1.i32(i32, i32)
