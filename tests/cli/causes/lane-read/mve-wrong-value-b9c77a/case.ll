; wrong value from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=thumbv8.1m.main-none-eabihf -mcpu=cortex-m55 -O2 case.ll
;   cured by  -arm-loloops-disable-tailpred (tail-predication)
;   needs     tail mask; inactive lanes from a constant; unpredicated lane read
;   input     n = 5, acc = 17
;   lane         0   of the result
;   expected  0x45
;   actual    0x79
;             ^^^^
;   run()     returns 0x7a07bd7c, not 0xafa8f580
define weak i32 @kernel(i32 %n, <4 x i32> %a, i32 %acc) nounwind noinline {
entry:
  %x = add nsw i32 %n, 3
  %x2 = and i32 %x, -4
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.1, %loop ]
  %acc.1 = phi i32 [ %acc, %entry ], [ %acc.2, %loop ]
  %tail = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i32(i32 %i, i32 %n)
  %v = select <4 x i1> %tail, <4 x i32> %a, <4 x i32> zeroinitializer
  %x3 = extractelement <4 x i32> %v, i32 3
  %acc.2 = add i32 %acc.1, %x3
  %i.1 = add nsw i32 %i, 4
  %test = icmp ne i32 %i.1, %x2
  br i1 %test, label %loop, label %exit
exit:
  ret i32 %acc.2
}

@n = global [1 x i32] [i32 5], align 16
@a = global [4 x i32] [i32 49, i32 50, i32 51, i32 52], align 16
@acc = global [1 x i32] [i32 17], align 16
@result = global [1 x i32] zeroinitializer, align 16

define i32 @run() nounwind {
  %n = load volatile i32, ptr @n
  %a = load volatile <4 x i32>, ptr @a
  %acc = load volatile i32, ptr @acc
  %result = call i32 @kernel(i32 %n, <4 x i32> %a, i32 %acc)
  store volatile i32 %result, ptr @result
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

declare <4 x i1> @llvm.get.active.lane.mask.v4i1.i32(i32, i32)
