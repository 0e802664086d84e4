; abi from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv66 -target-feature +hvxv66 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   symptom   argument 7: caller and callee disagree; it has the bytes 0101010101010101 from byte 0, not ffffffffffffffff
;   cured by  no transform's flag
;   needs     general registers used up; small integer
;   run()     returns 0x5116537b, not 0x89ada16b
@shared = global ptr null

define weak void @kernel_callee(i32 %argument1, i32 %argument2, i32 %argument3, i32 %argument4, i32 %argument5, i32 %argument6, i1 %argument7) nounwind noinline {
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
  %t11 = zext i32 %argument6 to i64
  %t12 = getelementptr i8, ptr %p, i32 224
  store i64 %t11, ptr %t12, align 4
  %t13 = sext i1 %argument7 to i64
  %t14 = getelementptr i8, ptr %p, i32 240
  store i64 %t13, ptr %t14, align 1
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
  %t11 = getelementptr i8, ptr %p, i32 96
  %t12 = load i32, ptr %t11, align 4
  %t13 = getelementptr i8, ptr %p, i32 112
  %t14 = load i8, ptr %t13, align 1
  %t15 = trunc i8 %t14 to i1
  call void @kernel_callee(i32 %t2, i32 %t4, i32 %t6, i32 %t8, i32 %t10, i32 %t12, i1 %t15)
  ret void
}

@record = global [32 x i64] [i64 0, i64 0, i64 -515107351765862155, i64 0, i64 -673958263734956827, i64 0, i64 -2960618719333323045, i64 0, i64 -1092194421502797057, i64 0, i64 -233067208935885685, i64 0, i64 -4685440442465276771, i64 0, i64 -8301395665397743617, i64 0, i64 0, i64 0, i64 -3167598838, i64 0, i64 -2829290726, i64 0, i64 -4140035804, i64 0, i64 -3634993920, i64 0, i64 -3130373260, i64 0, i64 -4204506270, i64 0, i64 0, i64 0], align 64
@significant = global [32 x i64] [i64 0, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 0, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 0], align 64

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
