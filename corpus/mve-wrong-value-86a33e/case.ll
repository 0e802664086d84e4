; wrong value from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=thumbv8.1m.main-none-eabihf -mcpu=cortex-m55 -O1 case.ll
;   cured by  -arm-loloops-disable-tailpred (tail-predication)
;   needs     tail mask; ends while elements remain
;   input     left = 17
;   lane         0     1     2     3     4     5     6     7   of the result
;   expected  0x42  0x44  0x46  0x48  0x4a  0x4c  0x4e  0x50
;   actual    0x84  0x44  0x46  0x48  0x4a  0x4c  0x4e  0x50
;             ^^^^
;   run()     returns 0xe977e4c3, not 0xa0f1e1c5
define weak <16 x i8> @kernel(i32 %left, <16 x i8> %acc) nounwind noinline {
entry:
  %test = icmp sgt i32 %left, 0
  br i1 %test, label %then, label %join
then:
  br label %loop
loop:
  %left.1 = phi i32 [ %left, %then ], [ %left.2, %loop ]
  %acc.1 = phi <16 x i8> [ %acc, %then ], [ %acc.2, %loop ]
  %tail = call <16 x i1> @llvm.arm.mve.vctp8(i32 %left.1)
  %v = add <16 x i8> %acc.1, %acc.1
  %acc.2 = select <16 x i1> %tail, <16 x i8> %v, <16 x i8> %acc.1
  %left.2 = sub i32 %left.1, 16
  %test2 = icmp sgt i32 %left.2, 1
  br i1 %test2, label %loop, label %exit
exit:
  br label %join
join:
  %acc.3 = phi <16 x i8> [ %acc.2, %exit ], [ %acc, %entry ]
  ret <16 x i8> %acc.3
}

@left = global [1 x i32] [i32 17], align 16
@acc = global [16 x i8] [i8 33, i8 34, i8 35, i8 36, i8 37, i8 38, i8 39, i8 40, i8 41, i8 42, i8 43, i8 44, i8 45, i8 46, i8 47, i8 48], align 16
@result = global [16 x i8] zeroinitializer, align 16

define i32 @run() nounwind {
  %left = load volatile i32, ptr @left
  %acc = load volatile <16 x i8>, ptr @acc
  %result = call <16 x i8> @kernel(i32 %left, <16 x i8> %acc)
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
