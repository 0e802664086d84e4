; crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv66 -target-feature +hvxv66 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   symptom   the compiler died in pass 'Modulo Software Pipelining'
;   cured by  -enable-pipeliner=false (pipeliner)
;   needs     loop; funnel-left or funnel-right or rotate
;   input     acc = 562130386, acc2 = 1095460578, k = 4, a = -1, b = 0
;   run()     must return 0xe3160fb1
define weak i32 @kernel(i32 %acc, i32 %acc2, i32 %k, i32 %a, i32 %b) nounwind noinline {
entry:
  br label %loop
loop:
  %acc2.1 = phi i32 [ %acc2, %entry ], [ %acc2.2, %loop ]
  %i = phi i32 [ 0, %entry ], [ %i.1, %loop ]
  %acc2.2 = call i32 @llvm.fshl.i32(i32 %a, i32 %b, i32 %b)
  %i.1 = add nsw i32 %i, 1
  %test = icmp slt i32 %i.1, %k
  br i1 %test, label %loop, label %exit
exit:
  ret i32 %acc2.1
}

@acc = global [1 x i32] [i32 562130386], align 16
@acc2 = global [1 x i32] [i32 1095460578], align 16
@k = global [1 x i32] [i32 4], align 16
@a = global [1 x i32] [i32 -1], align 16
@b = global [1 x i32] zeroinitializer, align 16
@result = global [1 x i32] zeroinitializer, align 16

define i32 @run() nounwind {
  %acc = load volatile i32, ptr @acc
  %acc2 = load volatile i32, ptr @acc2
  %k = load volatile i32, ptr @k
  %a = load volatile i32, ptr @a
  %b = load volatile i32, ptr @b
  %result = call i32 @kernel(i32 %acc, i32 %acc2, i32 %k, i32 %a, i32 %b)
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

declare i32 @llvm.fshl.i32(i32, i32, i32)
