; wrong value from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=thumbv8.1m.main-none-eabihf -mcpu=cortex-m55 -O2 case.ll
;   cured by  -arm-loloops-disable-tailpred (tail-predication)
;   needs     tail mask; unpredicated reduction
;   input     left = 6, acc = 17
;   lane         0   of the result
;   expected  0xa7
;   actual    0xf9
;             ^^^^
;   run()     returns 0xa2c588bc, not 0x7f39a7a2
define weak i64 @kernel(i32 %left, ptr %src, i64 %acc) nounwind noinline {
entry:
  br label %loop
loop:
  %left.1 = phi i32 [ %left, %entry ], [ %left.2, %loop ]
  %trips = phi i32 [ 2, %entry ], [ %trips.1, %loop ]
  %tail = call <4 x i1> @llvm.arm.mve.vctp32(i32 %left.1)
  %t = call <4 x i16> @llvm.masked.load.v4i16.p0(ptr %src, i32 2, <4 x i1> %tail, <4 x i16> zeroinitializer)
  %v = zext <4 x i16> %t to <4 x i32>
  %v2 = zext <4 x i32> %v to <4 x i64>
  %v3 = add <4 x i64> %v2, <i64 1, i64 1, i64 1, i64 1>
  %acc.2 = call i64 @llvm.vector.reduce.add.v4i64(<4 x i64> %v3)
  %left.2 = sub i32 %left.1, 4
  %trips.1 = sub i32 %trips, 1
  %test = icmp ugt i32 %trips.1, 0
  br i1 %test, label %loop, label %exit
exit:
  ret i64 %acc.2
}

@left = global [1 x i32] [i32 6], align 16
@src = global [4 x i16] [i16 81, i16 82, i16 83, i16 84], align 16
@acc = global [1 x i64] [i64 17], align 16
@result = global [1 x i64] zeroinitializer, align 16

define i32 @run() nounwind {
  %left = load volatile i32, ptr @left
  %acc = load volatile i64, ptr @acc
  %result = call i64 @kernel(i32 %left, ptr @src, i64 %acc)
  store volatile i64 %result, ptr @result
  %hash.result = call i32 @checksum(i32 -2128831035, ptr @result, i32 8)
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

declare <4 x i16> @llvm.masked.load.v4i16.p0(ptr, i32, <4 x i1>, <4 x i16>)
declare <4 x i1> @llvm.arm.mve.vctp32(i32)
declare i64 @llvm.vector.reduce.add.v4i64(<4 x i64>)
