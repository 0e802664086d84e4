; wrong value from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=thumbv8.1m.main-none-eabihf -mcpu=cortex-m55 -O2 case.ll
;   cured by  -enable-arm-maskedldst=false (masked-memory)
;   needs     load under a mask other than the tail; icmp-eq, icmp-sge, icmp-sgt or 2 others
;   input     a = -1039771936
;   lane         0     1     2     3   of dst
;   expected  0xe0  0xe0  0xe0  0xe0
;   actual     0x0   0x0   0x0   0x0
;             ^^^^  ^^^^  ^^^^  ^^^^
;   run()     returns 0x4b95f515, not 0xa24b15d5
define weak void @kernel(ptr %src, i32 %a, ptr %src2, ptr %dst, <4 x i32> %b) nounwind noinline {
entry:
  %x = trunc i32 %a to i8
  %t = insertelement <4 x i8> poison, i8 %x, i32 0
  %v = shufflevector <4 x i8> %t, <4 x i8> poison, <4 x i32> zeroinitializer
  %mask = icmp slt <4 x i8> zeroinitializer, %v
  %v2 = call <4 x i8> @llvm.masked.load.v4i8.p0(ptr %src, i32 1, <4 x i1> %mask, <4 x i8> %v)
  %mask2 = icmp eq <4 x i8> %v, %v2
  %v3 = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr %src2, i32 4, <4 x i1> %mask2, <4 x i32> %b)
  %mask3 = icmp eq <4 x i32> %v3, %b
  %v4 = select <4 x i1> %mask3, <4 x i8> zeroinitializer, <4 x i8> %v
  store <4 x i8> %v4, ptr %dst, align 1
  ret void
}

@src = global [1 x i8] [i8 85], align 16
@a = global [1 x i32] [i32 -1039771936], align 16
@src2 = global [4 x i32] [i32 588241198, i32 426493692, i32 -1090131015, i32 1566400351], align 16
@dst = global [4 x i8] [i8 112, i8 -117, i8 -27, i8 36], align 16
@b = global [4 x i32] [i32 399043428, i32 -350520995, i32 1812495825, i32 1692942390], align 16

define i32 @run() nounwind {
  %a = load volatile i32, ptr @a
  %b = load volatile <4 x i32>, ptr @b
  call void @kernel(ptr @src, i32 %a, ptr @src2, ptr @dst, <4 x i32> %b)
  %hash.dst = call i32 @checksum(i32 -2128831035, ptr @dst, i32 4)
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

declare <4 x i32> @llvm.masked.load.v4i32.p0(ptr, i32, <4 x i1>, <4 x i32>)
declare <4 x i8> @llvm.masked.load.v4i8.p0(ptr, i32, <4 x i1>, <4 x i8>)
