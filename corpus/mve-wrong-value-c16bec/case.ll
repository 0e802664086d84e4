; wrong value from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=thumbv8.1m.main-none-eabihf -mcpu=cortex-m85 -O3 case.ll
;   cured by  -arm-loloops-disable-tailpred (tail-predication)
;   needs     tail mask; unpredicated lane-crossing operation
;   input     n = 9
;   lane         0     1     2     3     4     5     6     7   of dst
;   expected   0x8   0x0   0x0   0x0   0x0   0x0  0x41  0x42
;   actual     0x0   0x0   0x0   0x0   0x0   0x0  0x41  0x42
;             ^^^^
;   run()     returns 0xf0f02d46, not 0x928f0ace
define weak void @kernel(i32 %n, ptr noalias %dst, <8 x i16> %a) nounwind noinline {
entry:
  br label %loop
loop:
  %left = phi i32 [ %n, %entry ], [ %left.1, %loop ]
  %i = phi i32 [ 0, %entry ], [ 8, %loop ]
  %tail = call <8 x i1> @llvm.arm.mve.vctp16(i32 %left)
  %x = trunc i32 %i to i16
  %t = insertelement <8 x i16> poison, i16 %x, i32 0
  %v = shufflevector <8 x i16> %t, <8 x i16> poison, <8 x i32> zeroinitializer
  %v2 = shufflevector <8 x i16> %v, <8 x i16> %a, <8 x i32> <i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9>
  call void @llvm.masked.store.v8i16.p0(<8 x i16> %v2, ptr %dst, i32 2, <8 x i1> %tail)
  %left.1 = sub nsw i32 %left, 8
  %test = icmp sgt i32 %left.1, 0
  br i1 %test, label %loop, label %exit
exit:
  ret void
}

@n = global [1 x i32] [i32 9], align 16
@dst = global [8 x i16] [i16 49, i16 50, i16 51, i16 52, i16 53, i16 54, i16 55, i16 56], align 16
@a = global [8 x i16] [i16 65, i16 66, i16 67, i16 68, i16 69, i16 70, i16 71, i16 72], align 16

define i32 @run() nounwind {
  %n = load volatile i32, ptr @n
  %a = load volatile <8 x i16>, ptr @a
  call void @kernel(i32 %n, ptr @dst, <8 x i16> %a)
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
