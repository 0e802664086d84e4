; crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple thumbv8.1m.main-none-eabihf -mfloat-abi hard -target-feature +mve case.ll
;   symptom   Do not know how to soft promote this operator's operand!
;   cured by  -mllvm -enable-arm-maskedgatscat=false (gather-scatter)
;   needs     unpredicated reduction
;   run()     must return 0x4f76f967
define weak void @kernel(ptr %dst) nounwind noinline {
entry:
  %v = select <8 x i1> <i1 false, i1 false, i1 true, i1 true, i1 false, i1 false, i1 true, i1 false>, <8 x half> <half 1.0, half 1.0, half 1.0, half 1.0, half 1.0, half 1.0, half 1.0, half 1.0>, <8 x half> zeroinitializer
  %x = call half @llvm.vector.reduce.fadd.v8f16(half -0.0, <8 x half> %v)
  store half %x, ptr %dst, align 2
  ret void
}

@dst = global [1 x half] zeroinitializer, align 16

define i32 @run() nounwind {
  call void @kernel(ptr @dst)
  %hash.dst = call i32 @checksum(i32 -2128831035, ptr @dst, i32 2)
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

declare half @llvm.vector.reduce.fadd.v8f16(half, <8 x half>)
