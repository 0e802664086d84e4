; wrong value from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=thumbv8.1m.main-none-eabihf -mcpu=cortex-m55 -O1 case.ll
;   cured by  -arm-loloops-disable-tailpred (tail-predication)
;   needs     tail mask; inactive lanes computed in the loop; vector read after the loop
;   input     n = 1
;   lane               0           1           2           3   of the result
;   expected         0x4      0xffff         0x0         0x4
;   actual           0x4  0xffffffff         0x0         0x4
;                         ^^^^^^^^^^
;   run()     returns 0x0626c3d9, not 0x64973c43
define weak <4 x i32> @kernel(i32 %n, <4 x i32> %acc) nounwind noinline {
entry:
  %x = add nsw i32 %n, 3
  %x2 = and i32 %x, -4
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.1, %loop ]
  %acc.1 = phi <4 x i32> [ %acc, %entry ], [ %acc.2, %loop ]
  %tail = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i32(i32 %i, i32 %n)
  %v = trunc <4 x i32> %acc.1 to <4 x i16>
  %v2 = zext <4 x i16> %v to <4 x i32>
  %acc.2 = select <4 x i1> %tail, <4 x i32> %acc.1, <4 x i32> %v2
  %i.1 = add nsw i32 %i, 4
  %test = icmp ne i32 %i.1, %x2
  br i1 %test, label %loop, label %exit
exit:
  ret <4 x i32> %acc.2
}

@n = global [1 x i32] [i32 1], align 16
@acc = global [4 x i32] [i32 4, i32 -1, i32 0, i32 4], align 16
@result = global [4 x i32] zeroinitializer, align 16

define i32 @run() nounwind {
  %n = load volatile i32, ptr @n
  %acc = load volatile <4 x i32>, ptr @acc
  %result = call <4 x i32> @kernel(i32 %n, <4 x i32> %acc)
  store volatile <4 x i32> %result, ptr @result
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

declare <4 x i1> @llvm.get.active.lane.mask.v4i1.i32(i32, i32)
