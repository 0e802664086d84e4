; out of bounds from Debian LLVM version 19.1.7, found by lanefuzz
;   llc-19 -mtriple=thumbv8.1m.main-none-eabihf -mcpu=cortex-m55 -O1 case.ll
;   symptom   read of 4 bytes out of bounds at offset 20 of buffer 0, at line 43: vldrwt.u32 q1, [r1], #16
;   cured by  -arm-loloops-disable-tailpred (tail-predication)
;   input     left = -1
;   run()     must return 0xab32e5af
define weak void @kernel(i32 %left, ptr noalias %src, <4 x i32> %a, ptr noalias %dst) nounwind noinline {
entry:
  br label %loop
loop:
  %left.1 = phi i32 [ %left, %entry ], [ %left.2, %loop ]
  %i = phi i32 [ 0, %entry ], [ %i.1, %loop ]
  %tail = call <4 x i1> @llvm.arm.mve.vctp32(i32 %left.1)
  %mask = and <4 x i1> %tail, <i1 false, i1 true, i1 false, i1 false>
  %at = getelementptr i32, ptr %src, i32 %i
  %v = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr %at, i32 4, <4 x i1> %mask, <4 x i32> zeroinitializer)
  %v2 = trunc <4 x i32> %v to <4 x i16>
  %v3 = sext <4 x i16> %v2 to <4 x i32>
  %v4 = and <4 x i32> %v3, %a
  %x = extractelement <4 x i32> %v3, i32 0
  %t = insertelement <4 x i32> poison, i32 %x, i32 0
  %v5 = shufflevector <4 x i32> %t, <4 x i32> poison, <4 x i32> zeroinitializer
  %v6 = call <4 x i32> @llvm.ssub.sat.v4i32(<4 x i32> %v4, <4 x i32> %v5)
  %t2 = trunc <4 x i32> %v6 to <4 x i16>
  %at2 = getelementptr i16, ptr %dst, i32 %i
  call void @llvm.masked.store.v4i16.p0(<4 x i16> %t2, ptr %at2, i32 2, <4 x i1> %tail)
  %left.2 = sub i32 %left.1, 4
  %i.1 = add i32 %i, 4
  %test = icmp sgt i32 %left.2, 0
  br i1 %test, label %loop, label %exit
exit:
  ret void
}

@left = global [1 x i32] [i32 -1], align 16
@src = global [6 x i32] [i32 17, i32 18, i32 1431655765, i32 1431655765, i32 1431655765, i32 1431655765], align 16
@a = global [4 x i32] [i32 49, i32 50, i32 51, i32 52], align 16
@dst = global [8 x i16] [i16 97, i16 98, i16 99, i16 100, i16 21845, i16 21845, i16 21845, i16 21845], align 16

define i32 @run() nounwind {
  %left = load volatile i32, ptr @left
  %a = load volatile <4 x i32>, ptr @a
  call void @kernel(i32 %left, ptr @src, <4 x i32> %a, ptr @dst)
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

declare <4 x i1> @llvm.arm.mve.vctp32(i32)
declare <4 x i32> @llvm.masked.load.v4i32.p0(ptr, i32, <4 x i1>, <4 x i32>)
declare <4 x i32> @llvm.ssub.sat.v4i32(<4 x i32>, <4 x i32>)
declare void @llvm.masked.store.v4i16.p0(<4 x i16>, ptr, i32, <4 x i1>)
