; hang from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O0 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple aarch64-linux-gnu -target-feature +v8.5a -target-feature +sve2 case.ll
;   symptom   the compiler did not finish in pass 'Legalizer'
;   cured by  -global-isel=0 (global-isel)
;   needs     unpredicated reduction; first-active-lane
;   input     128-bit vectors
;   run()     must return 0x6d506bbf
define weak i32 @kernel() nounwind noinline {
entry:
  %x = call i32 @llvm.experimental.cttz.elts.i32.v10i1(<10 x i1> zeroinitializer, i1 false)
  ret i32 %x
}

@result = global [1 x i32] zeroinitializer, align 16

define i32 @run() nounwind {
  %result = call i32 @kernel()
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

declare i32 @llvm.experimental.cttz.elts.i32.v10i1(<10 x i1>, i1)
