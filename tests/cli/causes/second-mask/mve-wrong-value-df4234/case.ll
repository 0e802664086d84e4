; wrong value from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=thumbv8.1m.main-none-eabihf -mcpu=cortex-m85 -O3 case.ll
;   cured by  -arm-loloops-disable-tailpred (tail-predication)
;   needs     tail mask; store under a mask other than the tail
;   input     left = 10
;   lane           8       9   of src
;   expected  0xfffd     0x0
;   actual    0xfffd     0x2
;                     ^^^^^^
;   run()     returns 0x5ef46163, not 0x12ef6c91
define weak void @kernel(i32 %left, ptr %src, ptr %dst, <8 x i16> %a) nounwind noinline {
entry:
  br label %loop
loop:
  %left.1 = phi i32 [ %left, %entry ], [ %left.2, %loop ]
  %tail = call <8 x i1> @llvm.arm.mve.vctp16(i32 %left.1)
  %v = call <8 x i16> @llvm.masked.load.v8i16.p0(ptr %src, i32 2, <8 x i1> %tail, <8 x i16> zeroinitializer)
  %mask = icmp eq <8 x i16> %v, %a
  call void @llvm.masked.store.v8i16.p0(<8 x i16> %a, ptr %dst, i32 2, <8 x i1> %mask)
  %left.2 = sub i32 %left.1, 8
  %test = icmp sgt i32 %left.2, 0
  br i1 %test, label %loop, label %exit
exit:
  ret void
}

@left = global [1 x i32] [i32 10], align 16
@src = global [10 x i16] [i16 -2, i16 -1, i16 4, i16 3, i16 -2, i16 3, i16 -4, i16 3, i16 -3, i16 2], align 16
@a = global [8 x i16] [i16 -1, i16 0, i16 2, i16 3, i16 3, i16 0, i16 4, i16 2], align 16

define i32 @run() nounwind {
  %left = load volatile i32, ptr @left
  %a = load volatile <8 x i16>, ptr @a
  call void @kernel(i32 %left, ptr @src, ptr getelementptr (i16, ptr @src, i32 4), <8 x i16> %a)
  %hash.src = call i32 @checksum(i32 -2128831035, ptr @src, i32 20)
  ret i32 %hash.src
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
declare <8 x i1> @llvm.arm.mve.vctp16(i32)
declare void @llvm.masked.store.v8i16.p0(<8 x i16>, ptr, i32, <8 x i1>)
