; wrong value from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=thumbv8.1m.main-none-eabihf -mcpu=cortex-m55 -O2 case.ll
;   cured by  no transform's flag
;   needs     fma; fneg
;   lane         0     1   of the result
;   expected  -6.0  -0.0
;   actual    -6.0   0.0
;                   ^^^^
;   run()     returns 0x6edf78ed, not 0xeee0426d
define weak <2 x double> @kernel(<2 x double> %a) nounwind noinline {
entry:
  %v = call <2 x double> @llvm.fma.v2f64(<2 x double> %a, <2 x double> %a, <2 x double> %a)
  %v2 = fneg <2 x double> %v
  ret <2 x double> %v2
}

@a = global [2 x double] [double 2.0, double -1.0], align 16
@result = global [2 x double] zeroinitializer, align 16

define i32 @run() nounwind {
  %a = load volatile <2 x double>, ptr @a
  %result = call <2 x double> @kernel(<2 x double> %a)
  store volatile <2 x double> %result, ptr @result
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

declare <2 x double> @llvm.fma.v2f64(<2 x double>, <2 x double>, <2 x double>)
