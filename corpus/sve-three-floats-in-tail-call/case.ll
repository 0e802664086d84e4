; crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple aarch64-linux-gnu -target-feature +sve case.ll
;   symptom   the compiler died
;   cured by  no transform's flag
;   needs     float or vector; less than a register; odd lane count; tail call; vector; vector registers used up
;   input     128-bit vectors
;   run()     must return 0xc255a76d
@shared = global ptr null

define weak void @kernel_callee(float %argument1, float %argument2, float %argument3, float %argument4, float %argument5, float %argument6, float %argument7, float %argument8, <3 x float> %argument9) nounwind noinline {
  %p = load ptr, ptr @shared
  %t1 = getelementptr i8, ptr %p, i32 208
  store float %argument1, ptr %t1, align 4
  %t2 = getelementptr i8, ptr %p, i32 224
  store float %argument2, ptr %t2, align 4
  %t3 = getelementptr i8, ptr %p, i32 240
  store float %argument3, ptr %t3, align 4
  %t4 = getelementptr i8, ptr %p, i32 256
  store float %argument4, ptr %t4, align 4
  %t5 = getelementptr i8, ptr %p, i32 272
  store float %argument5, ptr %t5, align 4
  %t6 = getelementptr i8, ptr %p, i32 288
  store float %argument6, ptr %t6, align 4
  %t7 = getelementptr i8, ptr %p, i32 304
  store float %argument7, ptr %t7, align 4
  %t8 = getelementptr i8, ptr %p, i32 320
  store float %argument8, ptr %t8, align 4
  %t9 = getelementptr i8, ptr %p, i32 336
  store <3 x float> %argument9, ptr %t9, align 16
  ret void
}

define weak void @kernel_forwarder(float %argument1, float %argument2, float %argument3, float %argument4, float %argument5, float %argument6, float %argument7, float %argument8, <3 x float> %argument9) nounwind noinline {
  %p = load ptr, ptr @shared
  tail call void @kernel_callee(float %argument1, float %argument2, float %argument3, float %argument4, float %argument5, float %argument6, float %argument7, float %argument8, <3 x float> %argument9)
  ret void
}

define weak void @kernel(ptr %p) nounwind noinline {
  store ptr %p, ptr @shared
  %t1 = getelementptr i8, ptr %p, i32 16
  %t2 = load float, ptr %t1, align 4
  %t3 = getelementptr i8, ptr %p, i32 32
  %t4 = load float, ptr %t3, align 4
  %t5 = getelementptr i8, ptr %p, i32 48
  %t6 = load float, ptr %t5, align 4
  %t7 = getelementptr i8, ptr %p, i32 64
  %t8 = load float, ptr %t7, align 4
  %t9 = getelementptr i8, ptr %p, i32 80
  %t10 = load float, ptr %t9, align 4
  %t11 = getelementptr i8, ptr %p, i32 96
  %t12 = load float, ptr %t11, align 4
  %t13 = getelementptr i8, ptr %p, i32 112
  %t14 = load float, ptr %t13, align 4
  %t15 = getelementptr i8, ptr %p, i32 128
  %t16 = load float, ptr %t15, align 4
  %t17 = getelementptr i8, ptr %p, i32 144
  %t18 = load <3 x float>, ptr %t17, align 16
  call void @kernel_forwarder(float %t2, float %t4, float %t6, float %t8, float %t10, float %t12, float %t14, float %t16, <3 x float> %t18)
  ret void
}

@record = global [48 x i64] [i64 0, i64 0, i64 856822032, i64 0, i64 589439264, i64 0, i64 858927408, i64 0, i64 1128415552, i64 0, i64 1397903696, i64 0, i64 1130520928, i64 0, i64 1400009072, i64 0, i64 2743239040, i64 0, i64 -5217818652361715312, i64 3147471256, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 3438145263, i64 0, i64 3705528031, i64 0, i64 3436039887, i64 0, i64 3166551743, i64 0, i64 2897063599, i64 0, i64 3164446367, i64 0, i64 2894958223, i64 0, i64 1551728255, i64 0, i64 5217818652361715311, i64 1147496039, i64 0, i64 0, i64 0, i64 0], align 64
@significant = global [48 x i64] [i64 0, i64 0, i64 4294967295, i64 0, i64 4294967295, i64 0, i64 4294967295, i64 0, i64 4294967295, i64 0, i64 4294967295, i64 0, i64 4294967295, i64 0, i64 4294967295, i64 0, i64 4294967295, i64 0, i64 -1, i64 4294967295, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 4294967295, i64 0, i64 4294967295, i64 0, i64 4294967295, i64 0, i64 4294967295, i64 0, i64 4294967295, i64 0, i64 4294967295, i64 0, i64 4294967295, i64 0, i64 4294967295, i64 0, i64 -1, i64 4294967295, i64 0, i64 0, i64 0, i64 0], align 64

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
