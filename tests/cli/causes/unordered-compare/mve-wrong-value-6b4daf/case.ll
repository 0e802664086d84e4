; wrong value from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=thumbv8.1m.main-none-eabihf -mcpu=cortex-m55 -O2 case.ll
;   cured by  no transform's flag
;   needs     fcmp-ole, fcmp-olt, fcmp-one or 5 others
;   lane               0           1           2           3   of the result
;   expected        -0.5        -0.0  -5.1420727  -3.0759096
;   actual          -0.5        -0.0  -5.1420727         NaN
;                                                 ^^^^^^^^^^
;   run()     returns 0xc71b85d4, not 0x7a41f010
define weak <4 x float> @kernel(<4 x float> %a, <4 x float> %acc) nounwind noinline {
entry:
  %mask = fcmp ugt <4 x float> %a, zeroinitializer
  %acc.1 = select <4 x i1> %mask, <4 x float> %acc, <4 x float> %a
  ret <4 x float> %acc.1
}

@a = global [4 x float] [float -0.5, float -0.0, float 31.23340606689453, float 0x7FF8000000000000], align 16
@acc = global [4 x float] [float 32768.0, float 60.57667922973633, float -5.142072677612305, float -3.0759096145629883], align 16
@result = global [4 x float] zeroinitializer, align 16

define i32 @run() nounwind {
  %a = load volatile <4 x float>, ptr @a
  %acc = load volatile <4 x float>, ptr @acc
  %result = call <4 x float> @kernel(<4 x float> %a, <4 x float> %acc)
  store volatile <4 x float> %result, ptr @result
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
