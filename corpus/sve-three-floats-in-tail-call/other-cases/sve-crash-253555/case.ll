; crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O0 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple aarch64-linux-gnu -target-feature +v8.5a -target-feature +sve2 -mllvm -aarch64-sve-vector-bits-min=256 -mllvm -aarch64-sve-vector-bits-max=256 -mllvm -global-isel=0 case.ll
;   symptom   the compiler died
;   cured by  -mllvm -fast-isel=0 (fast-isel)
;   needs     float or vector; less than a register; more than a register; odd lane count; vector
;   input     256-bit vectors
;   run()     must return 0x4759f43d
@shared = global ptr null

define weak void @kernel_callee(<8 x i32> %argument1, <6 x float> %argument2, <3 x float> %argument3) nounwind noinline {
  %p = load ptr, ptr @shared
  %t1 = getelementptr i8, ptr %p, i32 144
  store <8 x i32> %argument1, ptr %t1, align 16
  %t2 = getelementptr i8, ptr %p, i32 176
  store <6 x float> %argument2, ptr %t2, align 16
  %t3 = getelementptr i8, ptr %p, i32 208
  store <3 x float> %argument3, ptr %t3, align 16
  ret void
}

define weak void @kernel(ptr %p) nounwind noinline {
  store ptr %p, ptr @shared
  %t1 = getelementptr i8, ptr %p, i32 16
  %t2 = load <8 x i32>, ptr %t1, align 16
  %t3 = getelementptr i8, ptr %p, i32 48
  %t4 = load <6 x float>, ptr %t3, align 16
  %t5 = getelementptr i8, ptr %p, i32 80
  %t6 = load <3 x float>, ptr %t5, align 16
  call void @kernel_callee(<8 x i32> %t2, <6 x float> %t4, <3 x float> %t6)
  ret void
}

@record = global [32 x i64] [i64 0, i64 0, i64 1663540288323457296, i64 2242261671028070680, i64 7450754115369591136, i64 8029475498074204520, i64 2820983053732684064, i64 3399704436437297448, i64 6302353871028253040, i64 0, i64 3978425819141910832, i64 993671480, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 -1663540288323457297, i64 -2242261671028070681, i64 -7450754115369591137, i64 -8029475498074204521, i64 -2820983053732684065, i64 -3399704436437297449, i64 -6302353871028253041, i64 0, i64 -3978425819141910833, i64 3301295815, i64 0, i64 0, i64 0, i64 0], align 64
@significant = global [32 x i64] [i64 0, i64 0, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 0, i64 -1, i64 4294967295, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 0, i64 -1, i64 4294967295, i64 0, i64 0, i64 0, i64 0], align 64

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
