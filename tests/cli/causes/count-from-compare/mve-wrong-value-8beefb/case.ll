; wrong value from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=thumbv8.1m.main-none-eabihf -mcpu=cortex-m55 -O2 case.ll
;   cured by  no transform's flag
;   needs     icmp-uge
;   input     a = 3
;   lane               0           1           2           3   of the result
;   expected         0x4  0xfffffffe  0xfffffffe         0x0
;   actual           0x4  0xfffffffe  0xfffffffe         0x2
;                                                 ^^^^^^^^^^
;   run()     returns 0x020c698b, not 0x61b3eb69
define weak <4 x i32> @kernel(i32 %a, <4 x i32> %acc, <4 x i32> %b) nounwind noinline {
entry:
  %t = insertelement <4 x i32> poison, i32 %a, i32 0
  %v = shufflevector <4 x i32> %t, <4 x i32> poison, <4 x i32> zeroinitializer
  %mask = icmp uge <4 x i32> %v, <i32 0, i32 1, i32 2, i32 3>
  %acc.1 = select <4 x i1> %mask, <4 x i32> %b, <4 x i32> %acc
  ret <4 x i32> %acc.1
}

@a = global [1 x i32] [i32 3], align 16
@acc = global [4 x i32] [i32 4, i32 -4, i32 2, i32 2], align 16
@b = global [4 x i32] [i32 4, i32 -2, i32 -2, i32 0], align 16
@result = global [4 x i32] zeroinitializer, align 16

define i32 @run() nounwind {
  %a = load volatile i32, ptr @a
  %acc = load volatile <4 x i32>, ptr @acc
  %b = load volatile <4 x i32>, ptr @b
  %result = call <4 x i32> @kernel(i32 %a, <4 x i32> %acc, <4 x i32> %b)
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
