; abi from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=aarch64-linux-gnu -mattr=+sve -O0 case.ll
;   symptom   argument 2: caller and callee disagree; it has the bytes 18191a1b00000000 from byte 0, not 2021222300000000
;   cured by  -global-isel=0 (global-isel)
;   needs     128-bit integer; tail call; tailcc; wide integer
;   input     128-bit vectors
;   run()     returns 0x41e39f49, not 0x982b48f9
@shared = global ptr null

define weak tailcc void @kernel_callee(i128 %argument1, i32 %argument2) nounwind noinline {
  %p = load ptr, ptr @shared
  %t1 = getelementptr i8, ptr %p, i32 80
  store i128 %argument1, ptr %t1, align 16
  %t2 = zext i32 %argument2 to i64
  %t3 = getelementptr i8, ptr %p, i32 96
  store i64 %t2, ptr %t3, align 4
  ret void
}

define weak tailcc void @kernel_forwarder(i128 %argument1, i32 %argument2) nounwind noinline {
  %p = load ptr, ptr @shared
  tail call tailcc void @kernel_callee(i128 %argument1, i32 %argument2)
  ret void
}

define weak void @kernel(ptr %p) nounwind noinline {
  store ptr %p, ptr @shared
  %t1 = getelementptr i8, ptr %p, i32 16
  %t2 = load i128, ptr %t1, align 16
  %t3 = getelementptr i8, ptr %p, i32 32
  %t4 = load i32, ptr %t3, align 4
  call tailcc void @kernel_forwarder(i128 %t2, i32 %t4)
  ret void
}

@record = global [16 x i64] [i64 0, i64 0, i64 1663540288323457296, i64 2242261671028070680, i64 2820983053732684064, i64 0, i64 0, i64 0, i64 0, i64 0, i64 -1663540288323457297, i64 -2242261671028070681, i64 -589439265, i64 0, i64 0, i64 0], align 64
@significant = global [16 x i64] [i64 0, i64 0, i64 -1, i64 -1, i64 -1, i64 0, i64 0, i64 0, i64 0, i64 0, i64 -1, i64 -1, i64 -1, i64 0, i64 0, i64 0], align 64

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
