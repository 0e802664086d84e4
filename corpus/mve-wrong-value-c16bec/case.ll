; wrong value from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=thumbv8.1m.main-none-eabihf -mcpu=cortex-m55 -O1 case.ll
;   cured by  -arm-loloops-disable-tailpred (tail-predication)
;   needs     tail mask; unpredicated lane-crossing operation
;   input     n = 1
;   lane         0   of dst
;   expected  0x13
;   actual     0x0
;             ^^^^
;   run()     returns 0x117697cd, not 0x97a0b8c6
define weak void @kernel(i32 %n, ptr %src, ptr %dst, <8 x i16> %a) nounwind noinline {
entry:
  %x = add i32 %n, 7
  %x2 = and i32 %x, -8
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.1, %loop ]
  %tail = call <8 x i1> @llvm.get.active.lane.mask.v8i1.i32(i32 %i, i32 %n)
  %at = getelementptr i16, ptr %src, i32 %i
  %v = call <8 x i16> @llvm.masked.load.v8i16.p0(ptr %at, i32 2, <8 x i1> %tail, <8 x i16> zeroinitializer)
  %v2 = add <8 x i16> %v, %a
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %a, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %at2 = getelementptr i16, ptr %dst, i32 %i
  call void @llvm.masked.store.v8i16.p0(<8 x i16> %v3, ptr %at2, i32 2, <8 x i1> %tail)
  %i.1 = add i32 %i, 8
  %test = icmp ne i32 %i.1, %x2
  br i1 %test, label %loop, label %exit
exit:
  ret void
}

@n = global [1 x i32] [i32 1], align 16
@src = global [1 x i16] [i16 49], align 16
@dst = global [1 x i16] [i16 65], align 16
@a = global [8 x i16] [i16 17, i16 18, i16 19, i16 20, i16 21, i16 22, i16 23, i16 24], align 16

define i32 @run() nounwind {
  %n = load volatile i32, ptr @n
  %a = load volatile <8 x i16>, ptr @a
  call void @kernel(i32 %n, ptr @src, ptr @dst, <8 x i16> %a)
  %hash.dst = call i32 @checksum(i32 -2128831035, ptr @dst, i32 2)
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

declare <8 x i16> @llvm.masked.load.v8i16.p0(ptr, i32, <8 x i1>, <8 x i16>)
declare <8 x i1> @llvm.get.active.lane.mask.v8i1.i32(i32, i32)
declare void @llvm.masked.store.v8i16.p0(<8 x i16>, ptr, i32, <8 x i1>)
