; clobber from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O0 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple aarch64-linux-gnu -target-feature +sve case.ll
;   symptom   live value 1, member 0: did not survive the call, and has the bytes a0ffff0f from byte 0, not 10111213
;   cured by  no transform's flag
;   needs     aggregate; over-aligned object; preserve_allcc; stack object
;   input     128-bit vectors
;   run()     returns 0xc096b36a, not 0xb143310d
@shared = global ptr null

define weak preserve_allcc void @kernel_callee() nounwind noinline {
  %p = load ptr, ptr @shared
  %object1 = alloca i32, i32 1, align 64
  %t1 = getelementptr i32, ptr %object1, i32 0
  %t2 = getelementptr i8, ptr %p, i32 32
  %t3 = load i32, ptr %t2, align 4
  store volatile i32 %t3, ptr %t1
  %t4 = load volatile i32, ptr %t1
  %t5 = getelementptr i8, ptr %p, i32 96
  store i32 %t4, ptr %t5, align 4
  ret void
}

define weak void @kernel(ptr %p) nounwind noinline {
  store ptr %p, ptr @shared
  %t1 = getelementptr i8, ptr %p, i32 16
  %t2 = load i32, ptr %t1, align 4
  %t3 = insertvalue { i32, i32 } undef, i32 %t2, 0
  %t4 = getelementptr i8, ptr %p, i32 20
  %t5 = load i32, ptr %t4, align 4
  %t6 = insertvalue { i32, i32 } %t3, i32 %t5, 1
  call preserve_allcc void @kernel_callee()
  %t7 = extractvalue { i32, i32 } %t6, 0
  %t8 = getelementptr i8, ptr %p, i32 80
  store i32 %t7, ptr %t8, align 4
  %t9 = extractvalue { i32, i32 } %t6, 1
  %t10 = getelementptr i8, ptr %p, i32 84
  store i32 %t9, ptr %t10, align 4
  ret void
}

@record = global [16 x i64] [i64 0, i64 0, i64 1663540288323457296, i64 0, i64 589439264, i64 0, i64 0, i64 0, i64 0, i64 0, i64 -1663540288323457297, i64 0, i64 3705528031, i64 0, i64 0, i64 0], align 64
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
