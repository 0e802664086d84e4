; crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple thumbv8.1m.main-none-eabihf -mfloat-abi hard -target-feature +mve case.ll
;   symptom   Do not know how to soft promote this operator's operand!
;   cured by  no transform's flag
;   needs     store
;   run()     must return 0xacc2bdb1
define weak void @kernel(ptr noalias %dst) nounwind noinline {
entry:
  store <4 x half> <half 0.0, half 4.0, half 2.0, half 8.0>, ptr %dst, align 2
  ret void
}

@dst = global [4 x half] [half -1.7099609375, half -2.642578125, half 0.1868896484375, half 3.0], align 16

define i32 @run() nounwind {
  call void @kernel(ptr @dst)
  %hash.dst = call i32 @checksum(i32 -2128831035, ptr @dst, i32 8)
  ret i32 %hash.dst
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
