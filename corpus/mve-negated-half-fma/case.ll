; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple thumbv8.1m.main-none-eabihf -mfloat-abi hard -target-cpu cortex-m55 case.ll
;   cured by  no transform's flag
;   needs     float-convert; fma; fneg
;   input     a = -0.0
;   lane         0   of dst
;   expected  -0.0
;   actual     0.0
;             ^^^^
;   run()     returns 0x117697cd, not 0x9177614d
define weak void @kernel(float %a, ptr noalias %dst) nounwind noinline {
entry:
  %acc = fptrunc float %a to half
  %x = fptrunc float %a to half
  %x2 = call half @llvm.fma.f16(half %acc, half %x, half %x)
  %acc.1 = fneg half %x2
  store half %acc.1, ptr %dst, align 2
  ret void
}

@a = global [1 x float] [float -0.0], align 16
@dst = global [1 x half] [half -2.9140625], align 16

define i32 @run() nounwind {
  %a = load volatile float, ptr @a
  call void @kernel(float %a, ptr @dst)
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

declare half @llvm.fma.f16(half, half, half)
