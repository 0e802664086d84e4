; crash from Debian LLVM version 19.1.7, found by lanefuzz
;   llc-19 -mtriple=thumbv8.1m.main-none-eabihf -mattr=+mve -O2 case.ll
;   symptom   unable to allocate function argument #0
;   cured by  no transform's flag
;   needs     float or vector; predicate; vector
;   run()     must return 0x4c240ec5
@shared = global ptr null

define weak void @kernel_callee(<4 x i1> %argument1) nounwind noinline {
  %p = load ptr, ptr @shared
  %t1 = zext <4 x i1> %argument1 to <4 x i32>
  %t2 = getelementptr i8, ptr %p, i32 80
  store <4 x i32> %t1, ptr %t2, align 8
  ret void
}

define weak void @kernel(ptr %p) nounwind noinline {
  store ptr %p, ptr @shared
  %t1 = getelementptr i8, ptr %p, i32 16
  %t2 = load <4 x i32>, ptr %t1, align 8
  %t3 = trunc <4 x i32> %t2 to <4 x i1>
  call void @kernel_callee(<4 x i1> %t3)
  ret void
}

@record = global [16 x i64] [i64 0, i64 0, i64 1, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 -2, i64 -1, i64 0, i64 0, i64 0, i64 0], align 64
@significant = global [16 x i64] [i64 0, i64 0, i64 -1, i64 -1, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 -1, i64 -1, i64 0, i64 0, i64 0, i64 0], align 64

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
