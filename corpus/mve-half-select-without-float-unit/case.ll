; crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O0 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple thumbv8.1m.main-none-eabihf -mfloat-abi hard -target-feature +mve case.ll
;   symptom   Do not know how to soft promote this operator's operand!
;   cured by  no transform's flag
;   needs     fcmp-oeq, fcmp-oge, fcmp-ogt or 11 others; select
;   run()     must return 0x7a048571
define weak <8 x half> @kernel(<8 x half> %a, <8 x half> %acc) nounwind noinline {
entry:
  %mask = fcmp olt <8 x half> %a, <half 3.0, half 6.0, half 3.0, half 1.0, half 7.0, half 2.0, half 8.0, half 3.0>
  %acc.1 = select <8 x i1> %mask, <8 x half> %a, <8 x half> %acc
  ret <8 x half> %acc.1
}

@a = global [8 x half] [half -1.0, half 1.0, half -2.0, half 3.0, half 1.0, half 4.0, half -3.0, half -3.0], align 16
@acc = global [8 x half] [half 4.0, half 1.0, half -2.0, half -1.0, half -3.0, half -1.0, half -2.0, half 0.0], align 16
@result = global [8 x half] zeroinitializer, align 16

define i32 @run() nounwind {
  %a = load volatile <8 x half>, ptr @a
  %acc = load volatile <8 x half>, ptr @acc
  %result = call <8 x half> @kernel(<8 x half> %a, <8 x half> %acc)
  store volatile <8 x half> %result, ptr @result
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
