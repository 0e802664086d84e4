; abi from Debian LLVM version 19.1.7, found by lanefuzz
;   llc-19 -mtriple=thumbv8.1m.main-none-eabihf -mattr=+mve -O2 case.ll
;   symptom   fault: jump out of Thumb state, at line 46: pop {r7, pc}
;   cured by  no transform's flag
;   needs     argument registers used up; tailcc
;   run()     must return 0x8ffd3369
@shared = global ptr null

define weak tailcc void @kernel_callee(i32 %argument1, i32 %argument2, i32 %argument3, i32 %argument4, i32 %argument5) nounwind noinline {
  %p = load ptr, ptr @shared
  %t1 = zext i32 %argument1 to i64
  %t2 = getelementptr i8, ptr %p, i32 144
  store i64 %t1, ptr %t2, align 4
  %t3 = zext i32 %argument2 to i64
  %t4 = getelementptr i8, ptr %p, i32 160
  store i64 %t3, ptr %t4, align 4
  %t5 = zext i32 %argument3 to i64
  %t6 = getelementptr i8, ptr %p, i32 176
  store i64 %t5, ptr %t6, align 4
  %t7 = zext i32 %argument4 to i64
  %t8 = getelementptr i8, ptr %p, i32 192
  store i64 %t7, ptr %t8, align 4
  %t9 = zext i32 %argument5 to i64
  %t10 = getelementptr i8, ptr %p, i32 208
  store i64 %t9, ptr %t10, align 4
  ret void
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
  call tailcc void @kernel_callee(i32 %t2, i32 %t4, i32 %t6, i32 %t8, i32 %t10)
  ret void
}

@record = global [32 x i64] [i64 0, i64 0, i64 1663540288323457296, i64 0, i64 2820983053732684064, i64 0, i64 3978425819141910832, i64 0, i64 5135868584551137600, i64 0, i64 6293311349960364368, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 -319951121, i64 0, i64 -589439265, i64 0, i64 -858927409, i64 0, i64 -1128415553, i64 0, i64 -1397903697, i64 0, i64 0, i64 0, i64 0, i64 0], align 64
@significant = global [32 x i64] [i64 0, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 0, i64 0, i64 0, i64 0], align 64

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
