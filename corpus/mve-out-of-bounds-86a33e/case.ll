; out of bounds from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=thumbv8.1m.main-none-eabihf -mattr=+mve -O3 case.ll
;   symptom   write of 1 bytes out of bounds at offset 8 of buffer 0, at line 38: vstrb.16 q0, [r1], #8
;   cured by  -arm-loloops-disable-tailpred (tail-predication)
;   needs     tail mask; ends while elements remain
;   input     left = 9
;   run()     returns 0x42539b61, not 0x7fba3135
define weak void @kernel(i32 %left, ptr noalias %dst, <8 x i16> %a) nounwind noinline {
entry:
  %test = icmp sgt i32 %left, 0
  br i1 %test, label %then, label %join
then:
  br label %loop
loop:
  %left.1 = phi i32 [ %left, %then ], [ %left.2, %loop ]
  %dst.1 = phi ptr [ %dst, %then ], [ %dst.2, %loop ]
  %tail = call <8 x i1> @llvm.arm.mve.vctp16(i32 %left.1)
  %t = trunc <8 x i16> %a to <8 x i8>
  call void @llvm.masked.store.v8i8.p0(<8 x i8> %t, ptr %dst.1, i32 1, <8 x i1> %tail)
  %dst.2 = getelementptr i8, ptr %dst.1, i32 8
  %left.2 = sub i32 %left.1, 8
  %test2 = icmp sgt i32 %left.2, 8
  br i1 %test2, label %loop, label %exit
exit:
  br label %join
join:
  ret void
}

@left = global [1 x i32] [i32 9], align 16
@dst = global [16 x i8] [i8 33, i8 34, i8 35, i8 36, i8 37, i8 38, i8 39, i8 40, i8 85, i8 85, i8 85, i8 85, i8 85, i8 85, i8 85, i8 85], align 16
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
declare void @llvm.masked.store.v8i8.p0(<8 x i8>, ptr, i32, <8 x i1>)
