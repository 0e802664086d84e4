; wrong value from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=thumbv8.1m.main-none-eabihf -mcpu=cortex-m55 -O3 case.ll
;   cured by  -arm-loloops-disable-tailpred (tail-predication)
;   needs     tail mask; store under a mask other than the tail
;   input     left = 3
;   lane         0     1     2     3     4     5     6     7   of dst
;   expected   0x0   0x3   0x1  0xfe   0x4   0x2  0xfd  0xfe
;   actual     0x0   0x3   0x1  0xfe   0x4   0x3  0xfd  0xff
;                                           ^^^^        ^^^^
;   run()     returns 0xabe6e026, not 0x19e21f82
define weak void @kernel(i32 %left, ptr %dst, ptr %src, <16 x i8> %a, <16 x i8> %b) nounwind noinline {
entry:
  br label %loop
loop:
  %left.1 = phi i32 [ %left, %entry ], [ %left.2, %loop ]
  %tail = call <16 x i1> @llvm.arm.mve.vctp8(i32 %left.1)
  %v = call <16 x i8> @llvm.masked.load.v16i8.p0(ptr %src, i32 1, <16 x i1> %tail, <16 x i8> zeroinitializer)
  %mask = icmp eq <16 x i8> %b, %v
  call void @llvm.masked.store.v16i8.p0(<16 x i8> %a, ptr %dst, i32 1, <16 x i1> %mask)
  %left.2 = sub i32 %left.1, 16
  %test = icmp sgt i32 %left.2, 0
  br i1 %test, label %loop, label %exit
exit:
  ret void
}

@left = global [1 x i32] [i32 3], align 16
@dst = global [8 x i8] [i8 0, i8 3, i8 1, i8 -2, i8 4, i8 3, i8 -3, i8 -1], align 16
@src = global [3 x i8] [i8 4, i8 2, i8 -2], align 16
@a = global [16 x i8] [i8 -2, i8 0, i8 -3, i8 3, i8 -1, i8 2, i8 0, i8 -2, i8 2, i8 1, i8 1, i8 -3, i8 4, i8 4, i8 -4, i8 0], align 16
@b = global [16 x i8] [i8 -3, i8 4, i8 2, i8 -3, i8 3, i8 0, i8 2, i8 0, i8 1, i8 3, i8 -4, i8 -3, i8 1, i8 1, i8 4, i8 -4], align 16

define i32 @run() nounwind {
  %left = load volatile i32, ptr @left
  %a = load volatile <16 x i8>, ptr @a
  %b = load volatile <16 x i8>, ptr @b
  call void @kernel(i32 %left, ptr @dst, ptr @src, <16 x i8> %a, <16 x i8> %b)
  %hash.dst = call i32 @checksum(i32 -2128831035, ptr @dst, i32 8)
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
declare <16 x i8> @llvm.masked.load.v16i8.p0(ptr, i32, <16 x i1>, <16 x i8>)
declare void @llvm.masked.store.v16i8.p0(<16 x i8>, ptr, i32, <16 x i1>)
