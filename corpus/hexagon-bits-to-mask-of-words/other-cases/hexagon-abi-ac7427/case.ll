; abi from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv66 -target-feature +hvxv66 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   symptom   the result: caller and callee disagree; it has the bytes 0000000000000000 from byte 7, not 0000000001010000
;   cured by  no transform's flag
;   needs     float or vector; less than a register; predicate; result; vector
;   run()     returns 0x6f0d4277, not 0x2027f8c5
@shared = global ptr null

define weak <16 x i1> @kernel_callee() nounwind noinline {
  %p = load ptr, ptr @shared
  %t1 = getelementptr i8, ptr %p, i32 16
  %t2 = load <16 x i8>, ptr %t1, align 16
  %t3 = trunc <16 x i8> %t2 to <16 x i1>
  ret <16 x i1> %t3
}

define weak void @kernel(ptr %p) nounwind noinline {
  store ptr %p, ptr @shared
  %t1 = call <16 x i1> @kernel_callee()
  %t2 = zext <16 x i1> %t1 to <16 x i8>
  %t3 = getelementptr i8, ptr %p, i32 80
  store <16 x i8> %t2, ptr %t3, align 16
  ret void
}

@record = global [16 x i64] [i64 0, i64 0, i64 281479271677953, i64 4311744512, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 -281479271677954, i64 -4311744513, i64 0, i64 0, i64 0, i64 0], align 64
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
