; abi from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv66 -target-feature +hvxv66 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   symptom   argument 4: caller and callee disagree; it has the bytes 0000000000000000 from byte 4, not 0000000001000000
;   cured by  no transform's flag
;   needs     float or vector; general registers used up; less than a register; predicate; vector
;   run()     returns 0x6d000f0d, not 0xd6d782fd
@shared = global ptr null

define weak void @kernel_callee(i32 %argument1, double %argument2, i32 %argument3, <8 x i1> %argument4) nounwind noinline {
  %p = load ptr, ptr @shared
  %t1 = zext i32 %argument1 to i64
  %t2 = getelementptr i8, ptr %p, i32 144
  store i64 %t1, ptr %t2, align 4
  %t3 = getelementptr i8, ptr %p, i32 160
  store double %argument2, ptr %t3, align 8
  %t4 = zext i32 %argument3 to i64
  %t5 = getelementptr i8, ptr %p, i32 176
  store i64 %t4, ptr %t5, align 4
  %t6 = zext <8 x i1> %argument4 to <8 x i16>
  %t7 = getelementptr i8, ptr %p, i32 192
  store <8 x i16> %t6, ptr %t7, align 16
  ret void
}

define weak void @kernel(ptr %p) nounwind noinline {
  store ptr %p, ptr @shared
  %t1 = getelementptr i8, ptr %p, i32 16
  %t2 = load i32, ptr %t1, align 4
  %t3 = getelementptr i8, ptr %p, i32 32
  %t4 = load double, ptr %t3, align 8
  %t5 = getelementptr i8, ptr %p, i32 48
  %t6 = load i32, ptr %t5, align 4
  %t7 = getelementptr i8, ptr %p, i32 64
  %t8 = load <8 x i16>, ptr %t7, align 16
  %t9 = trunc <8 x i16> %t8 to <8 x i1>
  call void @kernel_callee(i32 %t2, double %t4, i32 %t6, <8 x i1> %t9)
  ret void
}

@record = global [32 x i64] [i64 0, i64 0, i64 1663540288323457296, i64 0, i64 2820983053732684064, i64 0, i64 3978425819141910832, i64 0, i64 1, i64 4294967297, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 -319951121, i64 0, i64 -2820983053732684065, i64 0, i64 -858927409, i64 0, i64 -2, i64 -4294967298, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0], align 64
@significant = global [32 x i64] [i64 0, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 -1, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 -1, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0], align 64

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
