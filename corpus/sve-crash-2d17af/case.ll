; crash from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=aarch64-linux-gnu -mattr=+sve -O2 case.ll
;   symptom   Cannot select: load
;   cured by  no transform's flag
;   needs     narrow predicate; predicate; predicate registers used up; scalable
;   input     128-bit vectors
;   run()     must return 0xcccea985
@shared = global ptr null

define weak void @kernel_callee(<vscale x 16 x i1> %argument1, <vscale x 16 x i1> %argument2, <vscale x 16 x i1> %argument3, <vscale x 16 x i1> %argument4, <vscale x 8 x i1> %argument5) nounwind noinline {
  %p = load ptr, ptr @shared
  %t1 = getelementptr i8, ptr %p, i32 144
  store <vscale x 16 x i1> %argument1, ptr %t1, align 2
  %t2 = getelementptr i8, ptr %p, i32 160
  store <vscale x 16 x i1> %argument2, ptr %t2, align 2
  %t3 = getelementptr i8, ptr %p, i32 176
  store <vscale x 16 x i1> %argument3, ptr %t3, align 2
  %t4 = getelementptr i8, ptr %p, i32 192
  store <vscale x 16 x i1> %argument4, ptr %t4, align 2
  %t5 = zext <vscale x 8 x i1> %argument5 to <vscale x 8 x i16>
  %t6 = getelementptr i8, ptr %p, i32 208
  store <vscale x 8 x i16> %t5, ptr %t6, align 16
  ret void
}

define weak void @kernel(ptr %p) nounwind noinline {
  store ptr %p, ptr @shared
  %t1 = getelementptr i8, ptr %p, i32 16
  %t2 = load <vscale x 16 x i1>, ptr %t1, align 2
  %t3 = getelementptr i8, ptr %p, i32 32
  %t4 = load <vscale x 16 x i1>, ptr %t3, align 2
  %t5 = getelementptr i8, ptr %p, i32 48
  %t6 = load <vscale x 16 x i1>, ptr %t5, align 2
  %t7 = getelementptr i8, ptr %p, i32 64
  %t8 = load <vscale x 16 x i1>, ptr %t7, align 2
  %t9 = getelementptr i8, ptr %p, i32 80
  %t10 = load <vscale x 8 x i16>, ptr %t9, align 16
  %t11 = trunc <vscale x 8 x i16> %t10 to <vscale x 8 x i1>
  call void @kernel_callee(<vscale x 16 x i1> %t2, <vscale x 16 x i1> %t4, <vscale x 16 x i1> %t6, <vscale x 16 x i1> %t8, <vscale x 8 x i1> %t11)
  ret void
}

@record = global [32 x i64] [i64 0, i64 0, i64 4368, i64 0, i64 8480, i64 0, i64 12592, i64 0, i64 16704, i64 0, i64 281479271743488, i64 281474976776192, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 61167, i64 0, i64 57055, i64 0, i64 52943, i64 0, i64 48831, i64 0, i64 -281479271743489, i64 -281474976776193, i64 0, i64 0, i64 0, i64 0], align 64
@significant = global [32 x i64] [i64 0, i64 0, i64 65535, i64 0, i64 65535, i64 0, i64 65535, i64 0, i64 65535, i64 0, i64 -1, i64 -1, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 65535, i64 0, i64 65535, i64 0, i64 65535, i64 0, i64 65535, i64 0, i64 -1, i64 -1, i64 0, i64 0, i64 0, i64 0], align 64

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
