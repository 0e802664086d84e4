; wrong value from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=thumbv8.1m.main-none-eabihf -mcpu=cortex-m55 -O1 case.ll
;   cured by  -arm-loloops-disable-tailpred (tail-predication)
;   needs     tail mask; goes on after the last element
;   input     left = 1
;   lane         0     1     2     3     4     5     6     7   of dst
;   expected  0x21  0x22  0x23  0x24  0x25  0x26  0x27  0x28
;   actual    0x21  0x32  0x33  0x34  0x35  0x36  0x37  0x38
;                   ^^^^  ^^^^  ^^^^  ^^^^  ^^^^  ^^^^  ^^^^
;   run()     returns 0x0f02228d, not 0x7c568e7d
define weak void @kernel(i32 %left, ptr %dst, <8 x i16> %a) nounwind noinline {
entry:
  %test = icmp sgt i32 %left, 0
  br i1 %test, label %then, label %join
then:
  br label %loop
loop:
  %left.1 = phi i32 [ %left, %then ], [ %left.2, %loop ]
  %tail = call <8 x i1> @llvm.arm.mve.vctp16(i32 %left.1)
  call void @llvm.masked.store.v8i16.p0(<8 x i16> %a, ptr %dst, i32 2, <8 x i1> %tail)
  %left.2 = sub nsw i32 %left.1, 8
  %test2 = icmp sgt i32 %left.2, -8
  br i1 %test2, label %loop, label %exit
exit:
  br label %join
join:
  ret void
}

@left = global [1 x i32] [i32 1], align 16
@dst = global [8 x i16] [i16 49, i16 50, i16 51, i16 52, i16 53, i16 54, i16 55, i16 56], align 16
@a = global [8 x i16] [i16 33, i16 34, i16 35, i16 36, i16 37, i16 38, i16 39, i16 40], align 16

define i32 @run() nounwind {
  %left = load volatile i32, ptr @left
  %a = load volatile <8 x i16>, ptr @a
  call void @kernel(i32 %left, ptr @dst, <8 x i16> %a)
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

declare <8 x i1> @llvm.arm.mve.vctp16(i32)
declare void @llvm.masked.store.v8i16.p0(<8 x i16>, ptr, i32, <8 x i1>)
