; out of bounds from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O0 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple aarch64-linux-gnu -target-feature +v8.5a -target-feature +sve2 case.ll
;   symptom   write of 4 bytes out of bounds at 0x49533a907265b40e, at line 71: str s0, [x0, #352]
;   cured by  no transform's flag
;   needs     argument registers used up; tailcc
;   input     128-bit vectors
;   run()     must return 0xddc5e271
@shared = global ptr null

define weak tailcc float @kernel_callee(i32 %argument1, i32 %argument2, i32 %argument3, i32 %argument4, i32 %argument5, i32 %argument6, i32 %argument7, i32 %argument8, i32 %argument9) nounwind noinline {
  %p = load ptr, ptr @shared
  %t1 = zext i32 %argument1 to i64
  %t2 = getelementptr i8, ptr %p, i32 208
  store i64 %t1, ptr %t2, align 4
  %t3 = zext i32 %argument2 to i64
  %t4 = getelementptr i8, ptr %p, i32 224
  store i64 %t3, ptr %t4, align 4
  %t5 = zext i32 %argument3 to i64
  %t6 = getelementptr i8, ptr %p, i32 240
  store i64 %t5, ptr %t6, align 4
  %t7 = zext i32 %argument4 to i64
  %t8 = getelementptr i8, ptr %p, i32 256
  store i64 %t7, ptr %t8, align 4
  %t9 = zext i32 %argument5 to i64
  %t10 = getelementptr i8, ptr %p, i32 272
  store i64 %t9, ptr %t10, align 4
  %t11 = zext i32 %argument6 to i64
  %t12 = getelementptr i8, ptr %p, i32 288
  store i64 %t11, ptr %t12, align 4
  %t13 = zext i32 %argument7 to i64
  %t14 = getelementptr i8, ptr %p, i32 304
  store i64 %t13, ptr %t14, align 4
  %t15 = zext i32 %argument8 to i64
  %t16 = getelementptr i8, ptr %p, i32 320
  store i64 %t15, ptr %t16, align 4
  %t17 = zext i32 %argument9 to i64
  %t18 = getelementptr i8, ptr %p, i32 336
  store i64 %t17, ptr %t18, align 4
  %t19 = getelementptr i8, ptr %p, i32 160
  %t20 = load float, ptr %t19, align 4
  ret float %t20
}

define weak void @kernel(ptr %p) nounwind noinline {
  store ptr %p, ptr @shared
  %t1 = getelementptr i8, ptr %p, i32 16
  %t2 = load i32, ptr %t1, align 4
  %t3 = getelementptr i8, ptr %p, i32 32
  %t4 = load i32, ptr %t3, align 4
  %t5 = getelementptr i8, ptr %p, i32 48
  %t6 = load i32, ptr %t5, align 4
  %t7 = getelementptr i8, ptr %p, i32 64
  %t8 = load i32, ptr %t7, align 4
  %t9 = getelementptr i8, ptr %p, i32 80
  %t10 = load i32, ptr %t9, align 4
  %t11 = getelementptr i8, ptr %p, i32 96
  %t12 = load i32, ptr %t11, align 4
  %t13 = getelementptr i8, ptr %p, i32 112
  %t14 = load i32, ptr %t13, align 4
  %t15 = getelementptr i8, ptr %p, i32 128
  %t16 = load i32, ptr %t15, align 4
  %t17 = getelementptr i8, ptr %p, i32 144
  %t18 = load i32, ptr %t17, align 4
  %t19 = call tailcc float @kernel_callee(i32 %t2, i32 %t4, i32 %t6, i32 %t8, i32 %t10, i32 %t12, i32 %t14, i32 %t16, i32 %t18)
  %t20 = getelementptr i8, ptr %p, i32 352
  store float %t19, ptr %t20, align 4
  ret void
}

@record = global [48 x i64] [i64 0, i64 0, i64 1663540288323457296, i64 0, i64 2820983053732684064, i64 0, i64 3978425819141910832, i64 0, i64 5135868584551137600, i64 0, i64 6293311349960364368, i64 0, i64 7450754115369591136, i64 0, i64 8608196880778817904, i64 0, i64 -8681104427521506944, i64 0, i64 -7523661662112280176, i64 0, i64 2745344416, i64 0, i64 0, i64 0, i64 0, i64 0, i64 -319951121, i64 0, i64 -589439265, i64 0, i64 -858927409, i64 0, i64 -1128415553, i64 0, i64 -1397903697, i64 0, i64 -1667391841, i64 0, i64 -1936879985, i64 0, i64 -2206368129, i64 0, i64 -2475856273, i64 0, i64 1549622879, i64 0, i64 0, i64 0], align 64
@significant = global [48 x i64] [i64 0, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 4294967295, i64 0, i64 0, i64 0, i64 0, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 4294967295, i64 0, i64 0, i64 0], align 64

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
