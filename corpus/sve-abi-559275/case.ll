; abi from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=aarch64-linux-gnu -mattr=+v8.5a,+sve2 -aarch64-sve-vector-bits-min=256 -aarch64-sve-vector-bits-max=256 -O0 -global-isel=0 case.ll
;   symptom   argument 1: caller and callee disagree; it has the bytes ffffffff00000000 from byte 0, not ffffffffffffffff
;   cured by  -fast-isel=0 (fast-isel)
;   needs     signext or zeroext; small integer
;   input     256-bit vectors
;   run()     returns 0x8855d35d, not 0xc48ce379
@shared = global ptr null

define weak void @kernel_callee(i1 signext %argument1) nounwind noinline {
  %p = load ptr, ptr @shared
  %t1 = sext i1 %argument1 to i64
  %t2 = getelementptr i8, ptr %p, i32 80
  store i64 %t1, ptr %t2, align 1
  ret void
}

define weak void @kernel(ptr %p) nounwind noinline {
  store ptr %p, ptr @shared
  %t1 = getelementptr i8, ptr %p, i32 16
  %t2 = load i8, ptr %t1, align 1
  %t3 = trunc i8 %t2 to i1
  call void @kernel_callee(i1 signext %t3)
  ret void
}

@record = global [16 x i64] [i64 0, i64 0, i64 -1972641578424484609, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0], align 64
@significant = global [16 x i64] [i64 0, i64 0, i64 -1, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 -1, i64 0, i64 0, i64 0, i64 0, i64 0], align 64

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
