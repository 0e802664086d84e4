; abi from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -aarch64-stack-hazard-size=1024 -aarch64-stack-hazard-in-non-streaming case.ll
;   symptom   fault: jump to what is not code, at line 274: ret
;   cured by  no transform's flag
;   needs     aarch64_vector_pcs; float or vector; scalable; vector
;   input     128-bit vectors
;   run()     must return 0x7e0b09e5
@shared = global ptr null

define weak aarch64_vector_pcs void @kernel_callee(<vscale x 4 x i32> %argument1) nounwind noinline {
  %p = load ptr, ptr @shared
  call void asm sideeffect "mov z23.b, #85", "~{z23},~{memory}"()
  %t1 = getelementptr i8, ptr %p, i32 80
  store <vscale x 4 x i32> %argument1, ptr %t1, align 16
  ret void
}

define weak void @kernel(ptr %p) nounwind noinline {
  store ptr %p, ptr @shared
  %t1 = getelementptr i8, ptr %p, i32 16
  %t2 = load <vscale x 4 x i32>, ptr %t1, align 16
  call aarch64_vector_pcs void @kernel_callee(<vscale x 4 x i32> %t2)
  ret void
}

@record = global [16 x i64] [i64 0, i64 0, i64 1663540288323457296, i64 2242261671028070680, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 -1663540288323457297, i64 -2242261671028070681, i64 0, i64 0, i64 0, i64 0], align 64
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
