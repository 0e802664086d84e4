; invalid code from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple thumbv8.1m.main-none-eabihf -mfloat-abi hard -target-cpu cortex-m55 case.ll
;   symptom   the assembler rejects `vcvt.u32.f32 q2, q1, r1`: invalid instruction, any one of the following would fix this:
;   cured by  -enable-arm-maskedgatscat=false (gather-scatter)
;   needs     unpredicated reduction; scatter under a mask other than the tail; fadd; saturating-convert
;   input     acc = 0.69695824
;   run()     must return 0x51b0d05e
define weak float @kernel(ptr noalias %dst, <4 x float> %a, float %acc) nounwind noinline {
entry:
  %v = fadd <4 x float> %a, %a
  %acc.1 = call float @llvm.vector.reduce.fadd.v4f32(float -0.0, <4 x float> %a)
  %v2 = call <4 x i32> @llvm.fptoui.sat.v4i32.v4f32(<4 x float> %v)
  %at = getelementptr float, ptr %dst, <4 x i32> %v2
  call void @llvm.masked.scatter.v4f32.v4p0(<4 x float> %a, <4 x ptr> %at, i32 4, <4 x i1> zeroinitializer)
  ret float %acc.1
}

@dst = global [1 x float] [float 14660154687488.0], align 16
@a = global [4 x float] [float 39.6097526550293, float -31.05377197265625, float 4.976164817810059, float -1.4331941604614258], align 16
@acc = global [1 x float] [float 0.6969582438468933], align 16
@result = global [1 x float] zeroinitializer, align 16

define i32 @run() nounwind {
  %a = load volatile <4 x float>, ptr @a
  %acc = load volatile float, ptr @acc
  %result = call float @kernel(ptr @dst, <4 x float> %a, float %acc)
  store volatile float %result, ptr @result
  %hash.dst = call i32 @checksum(i32 -2128831035, ptr @dst, i32 4)
  %hash.result = call i32 @checksum(i32 %hash.dst, ptr @result, i32 4)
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

declare <4 x i32> @llvm.fptoui.sat.v4i32.v4f32(<4 x float>)
declare float @llvm.vector.reduce.fadd.v4f32(float, <4 x float>)
declare void @llvm.masked.scatter.v4f32.v4p0(<4 x float>, <4 x ptr>, i32, <4 x i1>)
