; crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O0 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple thumbv8.1m.main-none-eabihf -mfloat-abi hard -target-cpu cortex-m55 case.ll
;   symptom   the compiler died in pass 'Post-RA pseudo instruction expansion pass'
;   cured by  no transform's flag
;   needs     maximum or minimum
;   run()     must return 0x24ec1113
define weak void @kernel(ptr noalias %src, ptr noalias %src2, ptr noalias %dst) nounwind noinline {
entry:
  %x = load half, ptr %src, align 2
  %x2 = load half, ptr %src2, align 2
  %x3 = call half @llvm.maximum.f16(half %x, half %x2)
  store half %x3, ptr %dst, align 2
  ret void
}

@src = global [1 x half] [half -2.0], align 16
@src2 = global [1 x half] [half 63.09375], align 16
@dst = global [1 x half] [half -3.0], align 16

define i32 @run() nounwind {
  call void @kernel(ptr @src, ptr @src2, ptr @dst)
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

declare half @llvm.maximum.f16(half, half)
