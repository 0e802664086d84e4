; wrong value from Debian LLVM version 19.1.7, found by lanefuzz
;   llc-19 -mtriple=thumbv8.1m.main-none-eabihf -mcpu=cortex-m55 -O2 case.ll
;   cured by  -arm-loloops-disable-tailpred (tail-predication)
;   needs     tail mask; vector read after the loop
;   input     n = 1
;   lane             0         1         2         3   of the result
;   expected  0x200001  0x200000  0x200000  0x200000
;   actual    0x200001       0x0       0x0       0x0
;                       ^^^^^^^^  ^^^^^^^^  ^^^^^^^^
;   run()     returns 0x26a1d3a4, not 0x6d29f2c4
define weak <4 x i32> @kernel(i32 %n, ptr %src, <4 x i32> %acc) nounwind noinline {
entry:
  %test = icmp sgt i32 %n, 0
  br i1 %test, label %then, label %join
then:
  %x = add i32 %n, 3
  %x2 = and i32 %x, -4
  br label %loop
loop:
  %i = phi i32 [ 0, %then ], [ %i.1, %loop ]
  %tail = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i32(i32 %i, i32 %n)
  %at = getelementptr i8, ptr %src, i32 %i
  %t = call <4 x i8> @llvm.masked.load.v4i8.p0(ptr %at, i32 1, <4 x i1> %tail, <4 x i8> zeroinitializer)
  %v = zext <4 x i8> %t to <4 x i32>
  %acc.2 = add <4 x i32> %v, <i32 2097152, i32 2097152, i32 2097152, i32 2097152>
  %i.1 = add i32 %i, 4
  %test2 = icmp ne i32 %i.1, %x2
  br i1 %test2, label %loop, label %exit
exit:
  br label %join
join:
  %acc.3 = phi <4 x i32> [ %acc.2, %exit ], [ %acc, %entry ]
  ret <4 x i32> %acc.3
}

@n = global [1 x i32] [i32 1], align 16
@src = global [1 x i8] [i8 1], align 16
@acc = global [4 x i32] [i32 81, i32 82, i32 83, i32 84], align 16
@result = global [4 x i32] zeroinitializer, align 16

define i32 @run() nounwind {
  %n = load volatile i32, ptr @n
  %acc = load volatile <4 x i32>, ptr @acc
  %result = call <4 x i32> @kernel(i32 %n, ptr @src, <4 x i32> %acc)
  store volatile <4 x i32> %result, ptr @result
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

declare <4 x i1> @llvm.get.active.lane.mask.v4i1.i32(i32, i32)
declare <4 x i8> @llvm.masked.load.v4i8.p0(ptr, i32, <4 x i1>, <4 x i8>)
