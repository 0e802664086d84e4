; crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O1 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple thumbv8.1m.main-none-eabihf -mfloat-abi hard -target-cpu cortex-m55 case.ll
;   symptom   Cannot select: intrinsic %llvm.arm.mve.vldr.gather.offset.predicated
;   cured by  -enable-arm-maskedgatscat=false (gather-scatter)
;   needs     gather under a mask other than the tail
;   input     n = 9
;   run()     must return 0x6a0f93c5
define weak <8 x half> @kernel(i32 %n, ptr noalias %src, <8 x half> %a) nounwind noinline {
entry:
  %tail = call <8 x i1> @llvm.get.active.lane.mask.v8i1.i32(i32 0, i32 %n)
  %t = zext <8 x i16> zeroinitializer to <8 x i32>
  %at = getelementptr half, ptr %src, <8 x i32> %t
  %v = call <8 x half> @llvm.masked.gather.v8f16.v8p0(<8 x ptr> %at, i32 2, <8 x i1> %tail, <8 x half> %a)
  ret <8 x half> %v
}

@n = global [1 x i32] [i32 9], align 16
@src = global [1 x half] [half -48.0625], align 16
@a = global [8 x half] [half 19.515625, half 4.0859375, half 81.875, half -0.71875, half 26.71875, half 0.453857421875, half 1.87109375, half -3.06640625], align 16
@result = global [8 x half] zeroinitializer, align 16

define i32 @run() nounwind {
  %n = load volatile i32, ptr @n
  %a = load volatile <8 x half>, ptr @a
  %result = call <8 x half> @kernel(i32 %n, ptr @src, <8 x half> %a)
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

declare <8 x half> @llvm.masked.gather.v8f16.v8p0(<8 x ptr>, i32, <8 x i1>, <8 x half>)
declare <8 x i1> @llvm.get.active.lane.mask.v8i1.i32(i32, i32)
