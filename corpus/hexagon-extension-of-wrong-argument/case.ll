; abi from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv66 -target-feature +hvxv66 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   symptom   argument 1: caller and callee disagree; it has the bytes 9100000000000000 from byte 0, not 91ffffffffffffff
;   cured by  -hexagon-bit=false (bit-simplification)
;   needs     128-bit integer; result; signext or zeroext; small integer; wide integer
;   run()     returns 0x1cb66fa0, not 0x9b1770db
@shared = global ptr null

define weak i128 @kernel_callee(i8 %argument1, i1 zeroext %argument2) nounwind noinline {
  %p = load ptr, ptr @shared
  %t1 = sext i8 %argument1 to i64
  %t2 = getelementptr i8, ptr %p, i32 80
  store i64 %t1, ptr %t2, align 1
  %t3 = zext i1 %argument2 to i64
  %t4 = getelementptr i8, ptr %p, i32 96
  store i64 %t3, ptr %t4, align 1
  %t5 = getelementptr i8, ptr %p, i32 48
  %t6 = load i128, ptr %t5, align 8
  ret i128 %t6
}

define weak void @kernel(ptr %p) nounwind noinline {
  store ptr %p, ptr @shared
  %t1 = getelementptr i8, ptr %p, i32 16
  %t2 = load i8, ptr %t1, align 1
  %t3 = getelementptr i8, ptr %p, i32 32
  %t4 = load i8, ptr %t3, align 1
  %t5 = trunc i8 %t4 to i1
  %t6 = call i128 @kernel_callee(i8 %t2, i1 zeroext %t5)
  %t7 = getelementptr i8, ptr %p, i32 112
  store i128 %t6, ptr %t7, align 8
  ret void
}

@record = global [16 x i64] [i64 0, i64 0, i64 -6149701918655512687, i64 0, i64 -4411332103375945727, i64 0, i64 -2117900645171752813, i64 -4395525821363667767, i64 0, i64 0, i64 110, i64 0, i64 -2, i64 0, i64 2117900645171752812, i64 4395525821363667766], align 64
@significant = global [16 x i64] [i64 0, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 -1, i64 0, i64 0, i64 -1, i64 0, i64 -1, i64 0, i64 -1, i64 -1], align 64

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
