; hang from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple thumbv8.1m.main-none-eabihf -mfloat-abi hard -target-cpu cortex-m55 case.ll
;   symptom   the compiler did not finish in pass 'ARM Instruction Selection'
;   cured by  no transform's flag
;   needs     f64 arithmetic; maximum
;   run()     must return 0xe76ed005
define weak <2 x double> @kernel(<2 x double> %a, <2 x double> %b) nounwind noinline {
entry:
  %v = call <2 x double> @llvm.maximum.v2f64(<2 x double> %a, <2 x double> %b)
  ret <2 x double> %v
}

@a = global [2 x double] [double 3.0, double 3.0], align 16
@b = global [2 x double] [double 1.0, double 0.0], align 16
@result = global [2 x double] zeroinitializer, align 16

define i32 @run() nounwind {
  %a = load volatile <2 x double>, ptr @a
  %b = load volatile <2 x double>, ptr @b
  %result = call <2 x double> @kernel(<2 x double> %a, <2 x double> %b)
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

declare <2 x double> @llvm.maximum.v2f64(<2 x double>, <2 x double>)
