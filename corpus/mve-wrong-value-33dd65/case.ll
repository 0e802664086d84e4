; wrong value from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=thumbv8.1m.main-none-eabihf -mcpu=cortex-m55 -O2 case.ll
;   cured by  -arm-loloops-disable-tailpred (tail-predication)
;   needs     tail mask; inactive lanes from a loop invariant; unpredicated lane read
;   input     left = 5, acc = -1346150185
;   lane               0   of the result
;   expected  0x11e2545a
;   actual    0xe77db1e9
;             ^^^^^^^^^^
;   run()     returns 0xebfcbce3, not 0x8211051e
define weak i32 @kernel(i32 %left, <4 x i32> %a, <4 x i32> %b, i32 %acc) nounwind noinline {
entry:
  br label %loop
loop:
  %left.1 = phi i32 [ %left, %entry ], [ %left.2, %loop ]
  %acc.1 = phi i32 [ %acc, %entry ], [ %acc.2, %loop ]
  %tail = call <4 x i1> @llvm.arm.mve.vctp32(i32 %left.1)
  %v = select <4 x i1> %tail, <4 x i32> %b, <4 x i32> %a
  %x = extractelement <4 x i32> %v, i32 1
  %acc.2 = add i32 %acc.1, %x
  %left.2 = sub i32 %left.1, 4
  %test = icmp sgt i32 %left.2, 0
  br i1 %test, label %loop, label %exit
exit:
  ret i32 %acc.2
}

@left = global [1 x i32] [i32 5], align 16
@a = global [4 x i32] [i32 2142682538, i32 1178716922, i32 184438716, i32 -882184498], align 16
@b = global [4 x i32] [i32 -413697485, i32 467478665, i32 1406091320, i32 1620819563], align 16
@acc = global [1 x i32] [i32 -1346150185], align 16
@result = global [1 x i32] zeroinitializer, align 16

define i32 @run() nounwind {
  %left = load volatile i32, ptr @left
  %a = load volatile <4 x i32>, ptr @a
  %b = load volatile <4 x i32>, ptr @b
  %acc = load volatile i32, ptr @acc
  %result = call i32 @kernel(i32 %left, <4 x i32> %a, <4 x i32> %b, i32 %acc)
  store volatile i32 %result, ptr @result
  %hash.result = call i32 @checksum(i32 -2128831035, ptr @result, i32 4)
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

declare <4 x i1> @llvm.arm.mve.vctp32(i32)
