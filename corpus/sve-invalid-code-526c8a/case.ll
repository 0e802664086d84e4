; invalid code from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=aarch64-linux-gnu -mattr=+v8.5a,+sve2 -aarch64-sve-vector-bits-min=256 -aarch64-sve-vector-bits-max=256 -O0 case.ll
;   symptom   invalid code: an immediate cannot be encoded, at line 25: stp x27, x26, [sp, #512]
;   cured by  no transform's flag
;   needs     preserve_allcc
;   input     256-bit vectors
;   run()     must return 0xa7b537c5
@shared = global ptr null

define weak preserve_allcc void @kernel_callee() nounwind noinline {
  %p = load ptr, ptr @shared
  call void asm sideeffect "mov x10, #85\0Amov x11, #85\0Amov x12, #85\0Amov x13, #85\0Amov x14, #85\0Amov x15, #85\0Amov x16, #85\0Amov x17, #85\0Amov x20, #85\0Amov x21, #85\0Amov x22, #85\0Amov x23, #85\0Amov x24, #85\0Amov x25, #85\0Amov x26, #85\0Amov x27, #85\0Amov x28, #85\0Amov z0.b, #85\0Amov z1.b, #85\0Amov z2.b, #85\0Amov z3.b, #85\0Amov z4.b, #85\0Amov z5.b, #85\0Amov z6.b, #85\0Amov z7.b, #85\0Amov z8.b, #85\0Amov z9.b, #85\0Amov z10.b, #85\0Amov z11.b, #85\0Amov z12.b, #85\0Amov z13.b, #85\0Amov z14.b, #85\0Amov z15.b, #85\0Amov z16.b, #85\0Amov z17.b, #85\0Amov z18.b, #85\0Amov z19.b, #85\0Amov z20.b, #85\0Amov z21.b, #85\0Amov z22.b, #85\0Amov z23.b, #85\0Amov z24.b, #85\0Amov z25.b, #85\0Amov z26.b, #85\0Amov z27.b, #85\0Amov z28.b, #85\0Amov z29.b, #85\0Amov z30.b, #85\0Amov z31.b, #85", "~{x10},~{x11},~{x12},~{x13},~{x14},~{x15},~{x16},~{x17},~{x20},~{x21},~{x22},~{x23},~{x24},~{x25},~{x26},~{x27},~{x28},~{z0},~{z1},~{z2},~{z3},~{z4},~{z5},~{z6},~{z7},~{z8},~{z9},~{z10},~{z11},~{z12},~{z13},~{z14},~{z15},~{z16},~{z17},~{z18},~{z19},~{z20},~{z21},~{z22},~{z23},~{z24},~{z25},~{z26},~{z27},~{z28},~{z29},~{z30},~{z31},~{memory}"()
  ret void
}

define weak void @kernel(ptr %p) nounwind noinline {
  store ptr %p, ptr @shared
  call preserve_allcc void @kernel_callee()
  ret void
}

@record = global [16 x i64] zeroinitializer, align 64
@significant = global [16 x i64] zeroinitializer, align 64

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
