; wrong value from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=thumbv8.1m.main-none-eabihf -mcpu=cortex-m55 -O2 case.ll
;   cured by  -arm-loloops-disable-tailpred (tail-predication)
;   needs     tail mask; lanes wider than the tail mask's
;   input     n = 1
;   lane         0   of dst
;   expected  0x24
;   actual     0x0
;             ^^^^
;   run()     returns 0x050c5d1f, not 0x210c8933
define weak void @kernel(i32 %n, ptr %src, ptr %dst, <16 x i8> %a) nounwind noinline {
entry:
  br label %loop
loop:
  %trips = phi i32 [ %n, %entry ], [ %trips.1, %loop ]
  %tail = call <16 x i1> @llvm.arm.mve.vctp8(i32 %n)
  %v = call <16 x i8> @llvm.masked.load.v16i8.p0(ptr %src, i32 1, <16 x i1> %tail, <16 x i8> zeroinitializer)
  %v2 = add <16 x i8> %a, %v
  %v3 = bitcast <16 x i8> %v2 to <4 x i32>
  %v4 = call <4 x i32> @llvm.bitreverse.v4i32(<4 x i32> %v3)
  %v5 = bitcast <4 x i32> %v4 to <16 x i8>
  call void @llvm.masked.store.v16i8.p0(<16 x i8> %v5, ptr %dst, i32 1, <16 x i1> %tail)
  %trips.1 = sub i32 %trips, 1
  %test = icmp sgt i32 %trips.1, 0
  br i1 %test, label %loop, label %exit
exit:
  ret void
}

@n = global [1 x i32] [i32 1], align 16
@src = global [1 x i8] [i8 81], align 16
@dst = global [1 x i8] [i8 49], align 16
@a = global [16 x i8] [i8 33, i8 34, i8 35, i8 36, i8 37, i8 38, i8 39, i8 40, i8 41, i8 42, i8 43, i8 44, i8 45, i8 46, i8 47, i8 48], align 16

define i32 @run() nounwind {
  %n = load volatile i32, ptr @n
  %a = load volatile <16 x i8>, ptr @a
  call void @kernel(i32 %n, ptr @src, ptr @dst, <16 x i8> %a)
  %hash.dst = call i32 @checksum(i32 -2128831035, ptr @dst, i32 1)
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
declare <4 x i32> @llvm.bitreverse.v4i32(<4 x i32>)
declare void @llvm.masked.store.v16i8.p0(<16 x i8>, ptr, i32, <16 x i1>)
