; clobber from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple aarch64-linux-gnu -target-feature +v8.5a -target-feature +sve2 case.ll
;   symptom   x20 was not preserved, at line 39: ret
;   cured by  no transform's flag
;   needs     scalable object; stack object
;   input     256-bit vectors
;   run()     must return 0xd87996f5
@shared = global ptr null

define weak void @kernel_callee() nounwind noinline {
  %p = load ptr, ptr @shared
  ret void
}

define weak void @kernel(ptr %p) nounwind noinline {
  store ptr %p, ptr @shared
  %object1 = alloca <vscale x 16 x i1>, i32 2
  %t1 = getelementptr <vscale x 16 x i1>, ptr %object1, i32 0
  %t2 = getelementptr i8, ptr %p, i32 16
  %t3 = load <vscale x 16 x i1>, ptr %t2, align 2
  store volatile <vscale x 16 x i1> %t3, ptr %t1
  %t4 = getelementptr <vscale x 16 x i1>, ptr %object1, i32 1
  %t5 = getelementptr i8, ptr %p, i32 20
  %t6 = load <vscale x 16 x i1>, ptr %t5, align 2
  store volatile <vscale x 16 x i1> %t6, ptr %t4
  call void @kernel_callee()
  %t7 = load volatile <vscale x 16 x i1>, ptr %t1
  %t8 = getelementptr i8, ptr %p, i32 80
  store <vscale x 16 x i1> %t7, ptr %t8, align 2
  %t9 = load volatile <vscale x 16 x i1>, ptr %t4
  %t10 = getelementptr i8, ptr %p, i32 84
  store <vscale x 16 x i1> %t9, ptr %t10, align 2
  ret void
}

@record = global [16 x i64] [i64 0, i64 0, i64 1663540288323457296, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 -1663540288323457297, i64 0, i64 0, i64 0, i64 0, i64 0], align 64
@significant = global [16 x i64] [i64 0, i64 0, i64 -1, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 -1, i64 0, i64 0, i64 0, i64 0, i64 0], align 64

define i32 @run() nounwind {
  call void @kernel(ptr @record)
  call void @keep_significant(i32 16)
  %hash.record = call i32 @checksum(i32 -2128831035, ptr @record, i32 128)
  ret i32 %hash.record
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

define internal void @keep_significant(i32 %count) nounwind noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i64, ptr @record, i32 %i
  %beside = getelementptr i64, ptr @significant, i32 %i
  %bits = load volatile i64, ptr %at
  %mask = load volatile i64, ptr %beside
  %kept = and i64 %bits, %mask
  store volatile i64 %kept, ptr %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %count
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
