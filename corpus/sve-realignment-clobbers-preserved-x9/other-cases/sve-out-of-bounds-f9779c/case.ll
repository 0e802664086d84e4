; out of bounds from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple aarch64-linux-gnu -target-feature +v8.5a -target-feature +sve2 case.ll
;   symptom   write of 8 bytes out of bounds at 0x1010000000, at line 38: str x8, [x9, #80]
;   cured by  no transform's flag
;   needs     over-aligned object; preserve_allcc; stack object
;   input     128-bit vectors
;   run()     must return 0x29d15e11
@shared = global ptr null

define weak preserve_allcc i32 @kernel_callee() nounwind noinline {
  %p = load ptr, ptr @shared
  %object1 = alloca i32, i32 1, align 64
  %t1 = getelementptr i32, ptr %object1, i32 0
  %t2 = getelementptr i8, ptr %p, i32 32
  %t3 = load i32, ptr %t2, align 4
  store volatile i32 %t3, ptr %t1
  %t4 = load volatile i32, ptr %t1
  %t5 = getelementptr i8, ptr %p, i32 96
  store i32 %t4, ptr %t5, align 4
  %t6 = getelementptr i8, ptr %p, i32 16
  %t7 = load i32, ptr %t6, align 4
  ret i32 %t7
}

define weak void @kernel(ptr %p) nounwind noinline {
  store ptr %p, ptr @shared
  %t1 = call preserve_allcc i32 @kernel_callee()
  %t2 = zext i32 %t1 to i64
  %t3 = getelementptr i8, ptr %p, i32 80
  store i64 %t2, ptr %t3, align 4
  ret void
}

@record = global [16 x i64] [i64 0, i64 0, i64 1663540288323457296, i64 0, i64 589439264, i64 0, i64 0, i64 0, i64 0, i64 0, i64 -319951121, i64 0, i64 3705528031, i64 0, i64 0, i64 0], align 64
@significant = global [16 x i64] [i64 0, i64 0, i64 -1, i64 0, i64 4294967295, i64 0, i64 0, i64 0, i64 0, i64 0, i64 -1, i64 0, i64 4294967295, i64 0, i64 0, i64 0], align 64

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
