; out of bounds from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=aarch64-linux-gnu -mattr=+v8.5a,+sve2 -O2 case.ll
;   symptom   read of 16 bytes out of bounds at 0x100fffffc0, at line 12: ldr z16, [x0]
;   cured by  -disable-tail-calls (tail-calls)
;   needs     argument registers used up; float or vector; scalable; tail call; tailcc; vector
;   input     128-bit vectors
;   run()     must return 0xe0e44f65
@shared = global ptr null

define weak tailcc void @kernel_callee(float %argument1, float %argument2, float %argument3, float %argument4, float %argument5, float %argument6, float %argument7, float %argument8, <vscale x 4 x i32> %argument9) nounwind noinline {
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
  store <vscale x 4 x i32> %argument9, ptr %t9, align 16
  ret void
}

define weak tailcc void @kernel_forwarder(float %argument1, float %argument2, float %argument3, float %argument4, float %argument5, float %argument6, float %argument7, float %argument8, <vscale x 4 x i32> %argument9) nounwind noinline {
  %p = load ptr, ptr @shared
  tail call tailcc void @kernel_callee(float %argument1, float %argument2, float %argument3, float %argument4, float %argument5, float %argument6, float %argument7, float %argument8, <vscale x 4 x i32> %argument9)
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
  %t18 = load <vscale x 4 x i32>, ptr %t17, align 16
  call tailcc void @kernel_forwarder(float %t2, float %t4, float %t6, float %t8, float %t10, float %t12, float %t14, float %t16, <vscale x 4 x i32> %t18)
  ret void
}

@record = global [48 x i64] [i64 0, i64 0, i64 856822032, i64 0, i64 589439264, i64 0, i64 858927408, i64 0, i64 1128415552, i64 0, i64 1397903696, i64 0, i64 1130520928, i64 0, i64 1400009072, i64 0, i64 2743239040, i64 0, i64 -7523661662112280176, i64 -6944940279407666792, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 3438145263, i64 0, i64 3705528031, i64 0, i64 3436039887, i64 0, i64 3166551743, i64 0, i64 2897063599, i64 0, i64 3164446367, i64 0, i64 2894958223, i64 0, i64 1551728255, i64 0, i64 7523661662112280175, i64 6944940279407666791, i64 0, i64 0, i64 0, i64 0], align 64
@significant = global [48 x i64] [i64 0, i64 0, i64 4294967295, i64 0, i64 4294967295, i64 0, i64 4294967295, i64 0, i64 4294967295, i64 0, i64 4294967295, i64 0, i64 4294967295, i64 0, i64 4294967295, i64 0, i64 4294967295, i64 0, i64 -1, i64 -1, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 4294967295, i64 0, i64 4294967295, i64 0, i64 4294967295, i64 0, i64 4294967295, i64 0, i64 4294967295, i64 0, i64 4294967295, i64 0, i64 4294967295, i64 0, i64 4294967295, i64 0, i64 -1, i64 -1, i64 0, i64 0, i64 0, i64 0], align 64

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
