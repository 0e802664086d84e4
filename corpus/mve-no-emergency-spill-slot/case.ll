; crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O0 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple thumbv8.1m.main-none-eabihf -mfloat-abi hard -target-cpu cortex-m85 case.ll
;   symptom   Error while trying to spill R5 from class GPR: Cannot scavenge register without an emergency spill slot!
;   cured by  no transform's flag
;   needs     dynamic object; large frame; stack object
;   run()     must return 0x4867d109
@shared = global ptr null

define weak void @kernel_callee(i32 %argument1) nounwind noinline {
  %p = load ptr, ptr @shared
  %t1 = load i32, ptr %p
  %t2 = add i32 %t1, 1
  %object1 = alloca i32, i32 %t2
  %t3 = getelementptr i32, ptr %object1, i32 0
  %t4 = getelementptr i8, ptr %p, i32 32
  %t5 = load i32, ptr %t4, align 4
  store volatile i32 %t5, ptr %t3
  %object2 = alloca i64, i32 2
  %t6 = getelementptr i64, ptr %object2, i32 0
  %t7 = getelementptr i8, ptr %p, i32 48
  %t8 = load i64, ptr %t7, align 8
  store volatile i64 %t8, ptr %t6
  %t9 = getelementptr i64, ptr %object2, i32 1
  %t10 = getelementptr i8, ptr %p, i32 56
  %t11 = load i64, ptr %t10, align 8
  store volatile i64 %t11, ptr %t9
  %object3 = alloca i32, i32 67
  %t12 = getelementptr i32, ptr %object3, i32 0
  %t13 = getelementptr i8, ptr %p, i32 64
  %t14 = load i32, ptr %t13, align 4
  store volatile i32 %t14, ptr %t12
  %t15 = zext i32 %argument1 to i64
  %t16 = getelementptr i8, ptr %p, i32 144
  store i64 %t15, ptr %t16, align 4
  %t17 = load volatile i32, ptr %t3
  %t18 = getelementptr i8, ptr %p, i32 160
  store i32 %t17, ptr %t18, align 4
  %t19 = load volatile i64, ptr %t6
  %t20 = getelementptr i8, ptr %p, i32 176
  store i64 %t19, ptr %t20, align 8
  %t21 = load volatile i64, ptr %t9
  %t22 = getelementptr i8, ptr %p, i32 184
  store i64 %t21, ptr %t22, align 8
  %t23 = load volatile i32, ptr %t12
  %t24 = getelementptr i8, ptr %p, i32 192
  store i32 %t23, ptr %t24, align 4
  ret void
}

define weak void @kernel(ptr %p) nounwind noinline {
  store ptr %p, ptr @shared
  %t1 = getelementptr i8, ptr %p, i32 16
  %t2 = load i32, ptr %t1, align 4
  call void @kernel_callee(i32 %t2)
  ret void
}

@record = global [32 x i64] [i64 0, i64 0, i64 1663540288323457296, i64 0, i64 589439264, i64 0, i64 3978425819141910832, i64 4557147201846524216, i64 1128415552, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 -319951121, i64 0, i64 3705528031, i64 0, i64 -3978425819141910833, i64 -4557147201846524217, i64 3166551743, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0], align 64
@significant = global [32 x i64] [i64 0, i64 0, i64 -1, i64 0, i64 4294967295, i64 0, i64 -1, i64 -1, i64 4294967295, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 -1, i64 0, i64 4294967295, i64 0, i64 -1, i64 -1, i64 4294967295, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0], align 64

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
