; out of bounds from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple aarch64-linux-gnu -target-cpu neoverse-v1 case.ll
;   symptom   read of 32 bytes out of bounds at 0x1010000040, at line 10: ldp q1, q2, [sp, #96]
;   cured by  -mllvm -global-isel=0 (global-isel)
;   needs     aggregate; array; float or vector; more than a register; vector; vector registers used up
;   input     128-bit vectors
;   run()     must return 0x78d9acdd
;   other side clang-23 -cc1 -S -O0 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple aarch64-linux-gnu -target-cpu neoverse-v1 other-side.ll
@shared = global ptr null

define weak void @kernel_callee(float %argument1, [2 x <16 x i32>] %argument2) nounwind noinline {
  %p = load ptr, ptr @shared
  %t1 = getelementptr i8, ptr %p, i32 208
  store float %argument1, ptr %t1, align 4
  %t2 = extractvalue [2 x <16 x i32>] %argument2, 0
  %t3 = getelementptr i8, ptr %p, i32 224
  store <16 x i32> %t2, ptr %t3, align 16
  %t4 = extractvalue [2 x <16 x i32>] %argument2, 1
  %t5 = getelementptr i8, ptr %p, i32 288
  store <16 x i32> %t4, ptr %t5, align 16
  ret void
}

declare void @kernel(ptr)

@record = global [48 x i64] [i64 0, i64 0, i64 856822032, i64 0, i64 2820983053732684064, i64 3399704436437297448, i64 8608196880778817904, i64 9186918263483431288, i64 -4051333365884599872, i64 -3472611983179986488, i64 1663540288323457296, i64 2242261671028070680, i64 7450754115369591136, i64 8029475498074204520, i64 -5208776131293826640, i64 -4630054748589213256, i64 506097522914230528, i64 1084818905618843912, i64 6293311349960364368, i64 6872032732664977752, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 3438145263, i64 0, i64 -2820983053732684065, i64 -3399704436437297449, i64 -8608196880778817905, i64 -9186918263483431289, i64 4051333365884599871, i64 3472611983179986487, i64 -1663540288323457297, i64 -2242261671028070681, i64 -7450754115369591137, i64 -8029475498074204521, i64 5208776131293826639, i64 4630054748589213255, i64 -506097522914230529, i64 -1084818905618843913, i64 -6293311349960364369, i64 -6872032732664977753, i64 0, i64 0, i64 0, i64 0], align 64
@significant = global [48 x i64] [i64 0, i64 0, i64 4294967295, i64 0, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 4294967295, i64 0, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 0, i64 0, i64 0, i64 0], align 64

define i32 @run() nounwind {
  call void @kernel(ptr @record)
  call void @keep_significant(i32 48)
  %hash.record = call i32 @checksum(i32 -2128831035, ptr @record, i32 384)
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
