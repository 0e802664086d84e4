; abi from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O0 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple aarch64-linux-gnu -target-feature +v8.5a -target-feature +sve2 case.ll
;   symptom   argument 1, element 4: caller and callee disagree; it has the bytes 5455565700000000 from byte 68, not 5455565758595a5b
;   cured by  -mllvm -global-isel=0 (global-isel)
;   needs     128-bit integer; aggregate; array; general registers used up; wide integer
;   input     128-bit vectors
;   run()     returns 0x2abbf13e, not 0x0bc3a865
;   other side clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple aarch64-linux-gnu -target-feature +v8.5a -target-feature +sve2 other-side.ll
@shared = global ptr null

define weak void @kernel_callee([5 x i128] %argument1) nounwind noinline {
  %p = load ptr, ptr @shared
  %t1 = extractvalue [5 x i128] %argument1, 0
  %t2 = getelementptr i8, ptr %p, i32 144
  store i128 %t1, ptr %t2, align 16
  %t3 = extractvalue [5 x i128] %argument1, 1
  %t4 = getelementptr i8, ptr %p, i32 160
  store i128 %t3, ptr %t4, align 16
  %t5 = extractvalue [5 x i128] %argument1, 2
  %t6 = getelementptr i8, ptr %p, i32 176
  store i128 %t5, ptr %t6, align 16
  %t7 = extractvalue [5 x i128] %argument1, 3
  %t8 = getelementptr i8, ptr %p, i32 192
  store i128 %t7, ptr %t8, align 16
  %t9 = extractvalue [5 x i128] %argument1, 4
  %t10 = getelementptr i8, ptr %p, i32 208
  store i128 %t9, ptr %t10, align 16
  ret void
}

declare void @kernel(ptr)

@record = global [32 x i64] [i64 0, i64 0, i64 1663540288323457296, i64 2242261671028070680, i64 7450754115369591136, i64 8029475498074204520, i64 -5208776131293826640, i64 -4630054748589213256, i64 506097522914230528, i64 1084818905618843912, i64 6293311349960364368, i64 6872032732664977752, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 -1663540288323457297, i64 -2242261671028070681, i64 -7450754115369591137, i64 -8029475498074204521, i64 5208776131293826639, i64 4630054748589213255, i64 -506097522914230529, i64 -1084818905618843913, i64 -6293311349960364369, i64 -6872032732664977753, i64 0, i64 0, i64 0, i64 0], align 64
@significant = global [32 x i64] [i64 0, i64 0, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 0, i64 0, i64 0, i64 0], align 64

define i32 @run() nounwind {
  call void @kernel(ptr @record)
  call void @keep_significant(i32 32)
  %hash.record = call i32 @checksum(i32 -2128831035, ptr @record, i32 256)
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
