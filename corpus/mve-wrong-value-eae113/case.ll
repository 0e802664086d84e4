; wrong value from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=thumbv8.1m.main-none-eabihf -mcpu=cortex-m55 -O1 case.ll
;   cured by  -arm-loloops-disable-tailpred (tail-predication)
;   needs     tail mask; inactive lanes from a constant; vector read after the loop
;   input     n = 1
;   lane         0     1     2     3     4     5     6     7   of the result
;   expected  0x11   0x0   0x0   0x0   0x0   0x0   0x0   0x0
;   actual    0x11  0x12  0x13  0x14  0x15  0x16  0x17  0x18
;                   ^^^^  ^^^^  ^^^^  ^^^^  ^^^^  ^^^^  ^^^^
;   run()     returns 0x8e10e4d5, not 0x7ac5bad4
define weak <16 x i8> @kernel(i32 %n, <16 x i8> %acc) nounwind noinline {
entry:
  %x = add nsw i32 %n, 15
  %x2 = and i32 %x, -16
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.1, %loop ]
  %acc.1 = phi <16 x i8> [ %acc, %entry ], [ %acc.2, %loop ]
  %tail = call <16 x i1> @llvm.get.active.lane.mask.v16i1.i32(i32 %i, i32 %n)
  %acc.2 = select <16 x i1> %tail, <16 x i8> %acc.1, <16 x i8> zeroinitializer
  %i.1 = add nsw i32 %i, 16
  %test = icmp ne i32 %i.1, %x2
  br i1 %test, label %loop, label %exit
exit:
  ret <16 x i8> %acc.2
}

@n = global [1 x i32] [i32 1], align 16
@acc = global [16 x i8] [i8 17, i8 18, i8 19, i8 20, i8 21, i8 22, i8 23, i8 24, i8 25, i8 26, i8 27, i8 28, i8 29, i8 30, i8 31, i8 32], align 16
@result = global [16 x i8] zeroinitializer, align 16

define i32 @run() nounwind {
  %n = load volatile i32, ptr @n
  %acc = load volatile <16 x i8>, ptr @acc
  %result = call <16 x i8> @kernel(i32 %n, <16 x i8> %acc)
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

declare <16 x i1> @llvm.get.active.lane.mask.v16i1.i32(i32, i32)
