; wrong value from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=thumbv8.1m.main-none-eabihf -mcpu=cortex-m55 -O2 case.ll
;   cured by  no transform's flag
;   needs     icmp-ult
;   input     b = 9223372036854775808
;   lane                       0                   1   of the result
;   expected   0x75d93c0467c2e16  0xd2188577b3947da6
;   actual            0x80000000  0xfffffffffffffffe
;             ^^^^^^^^^^^^^^^^^^  ^^^^^^^^^^^^^^^^^^
;   run()     returns 0x526f555c, not 0x42f2a994
define weak <2 x i64> @kernel(<2 x i64> %a, i64 %b, <2 x i64> %c) nounwind noinline {
entry:
  %t = insertelement <2 x i64> poison, i64 %b, i32 0
  %v = shufflevector <2 x i64> %t, <2 x i64> poison, <2 x i32> zeroinitializer
  %mask = icmp ult <2 x i64> <i64 0, i64 1>, %v
  %v2 = select <2 x i1> %mask, <2 x i64> %c, <2 x i64> %a
  ret <2 x i64> %v2
}

@a = global [2 x i64] [i64 2147483648, i64 -2], align 16
@b = global [1 x i64] [i64 -9223372036854775808], align 16
@c = global [2 x i64] [i64 530742785125133846, i64 -3307747177143173722], align 16
@result = global [2 x i64] zeroinitializer, align 16

define i32 @run() nounwind {
  %a = load volatile <2 x i64>, ptr @a
  %b = load volatile i64, ptr @b
  %c = load volatile <2 x i64>, ptr @c
  %result = call <2 x i64> @kernel(<2 x i64> %a, i64 %b, <2 x i64> %c)
  store volatile <2 x i64> %result, ptr @result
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
