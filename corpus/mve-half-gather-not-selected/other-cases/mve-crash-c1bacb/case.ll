; crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O0 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple thumbv8.1m.main-none-eabihf -mfloat-abi hard -target-cpu cortex-m55 case.ll
;   symptom   Cannot select: intrinsic %llvm.arm.mve.vldr.gather.offset
;   cured by  -mllvm -enable-arm-maskedgatscat=false (gather-scatter)
;   needs     unpredicated gather; rem, saturating-sub, shr or 3 others
;   run()     must return 0xbfb03105
define weak <8 x half> @kernel(ptr noalias %src, <8 x half> %acc) nounwind noinline {
entry:
  %v = xor <8 x i16> <i16 4, i16 4, i16 4, i16 4, i16 4, i16 4, i16 4, i16 4>, <i16 4, i16 4, i16 4, i16 4, i16 4, i16 4, i16 4, i16 4>
  %t = zext <8 x i16> %v to <8 x i32>
  %at = getelementptr half, ptr %src, <8 x i32> %t
  %acc.1 = call <8 x half> @llvm.masked.gather.v8f16.v8p0(<8 x ptr> %at, i32 2, <8 x i1> <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>, <8 x half> zeroinitializer)
  ret <8 x half> %acc.1
}

@src = global [1 x half] [half 0x7FF8000000000000], align 16
@acc = global [8 x half] [half 1.5, half 2.5, half 0x7FF8000000000000, half 0xFFF0000000000000, half -2.5, half 0xFFF0000000000000, half 32768.0, half -1.0], align 16
@result = global [8 x half] zeroinitializer, align 16

define i32 @run() nounwind {
  %acc = load volatile <8 x half>, ptr @acc
  %result = call <8 x half> @kernel(ptr @src, <8 x half> %acc)
  store volatile <8 x half> %result, ptr @result
  call void @make_nans_alike_f16(ptr @result, i32 8)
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

define internal void @make_nans_alike_f16(ptr %data, i32 %count) nounwind noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i16, ptr %data, i32 %i
  %bits = load volatile i16, ptr %at
  %magnitude = and i16 %bits, 32767
  %nan = icmp ugt i16 %magnitude, 31744
  %alike = select i1 %nan, i16 32256, i16 %bits
  store volatile i16 %alike, ptr %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %count
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

declare <8 x half> @llvm.masked.gather.v8f16.v8p0(<8 x ptr>, i32, <8 x i1>, <8 x half>)
