; wrong value from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=thumbv8.1m.main-none-eabihf -mcpu=cortex-m55 -O1 case.ll
;   cured by  -arm-loloops-disable-tailpred (tail-predication)
;   needs     loop; add, leading-zeros, mul or 3 others
;   input     k = 2, k2 = 4
;   lane         0     1     2     3     4     5     6     7   of the result
;   expected  0x84  0x88  0x8c  0x90  0x65  0x66  0x67  0x68
;   actual    0xc2  0xc4  0xc6  0xc8  0x65  0x66  0x67  0x68
;             ^^^^  ^^^^  ^^^^  ^^^^
;   run()     returns 0xc0a7c01d, not 0x29df70bd
define weak <16 x i8> @kernel(i32 %k, i32 %k2, <16 x i8> %acc) nounwind noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.1, %loop ]
  %acc.1 = phi <16 x i8> [ %acc, %entry ], [ %acc.2, %loop ]
  %v = add <16 x i8> %acc.1, %acc.1
  %mask = call <16 x i1> @llvm.arm.mve.vctp8(i32 %k2)
  %acc.2 = select <16 x i1> %mask, <16 x i8> %v, <16 x i8> %acc.1
  %i.1 = add i32 %i, 1
  %test = icmp slt i32 %i.1, %k
  br i1 %test, label %loop, label %exit
exit:
  ret <16 x i8> %acc.2
}

@k = global [1 x i32] [i32 2], align 16
@k2 = global [1 x i32] [i32 4], align 16
@acc = global [16 x i8] [i8 97, i8 98, i8 99, i8 100, i8 101, i8 102, i8 103, i8 104, i8 105, i8 106, i8 107, i8 108, i8 109, i8 110, i8 111, i8 112], align 16
@result = global [16 x i8] zeroinitializer, align 16

define i32 @run() nounwind {
  %k = load volatile i32, ptr @k
  %k2 = load volatile i32, ptr @k2
  %acc = load volatile <16 x i8>, ptr @acc
  %result = call <16 x i8> @kernel(i32 %k, i32 %k2, <16 x i8> %acc)
  store volatile <16 x i8> %result, ptr @result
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

declare <16 x i1> @llvm.arm.mve.vctp8(i32)
