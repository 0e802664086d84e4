; crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O3 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv66 -target-feature +hvxv66 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   symptom   the compiler died in pass 'Hexagon bit simplification'
;   cured by  no transform's flag
;   needs     loop; icmp-ne or icmp-ugt or icmp-ult; rotate or shr; saturating-shl or shl
;   input     a = 0, b = 9223372036854775807, acc = 0
;   run()     must return 0x4b95f515
define weak i32 @kernel(ptr %src, i32 %a, i64 %b, i32 %acc) nounwind noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [ 4, %entry ], [ %i.1, %loop ]
  %acc2 = phi i16 [ 0, %entry ], [ %acc2.1, %loop ]
  %acc3 = phi i16 [ 0, %entry ], [ %acc3.1, %loop ]
  %acc.1 = phi i32 [ %acc, %entry ], [ %acc.2, %loop ]
  %at = getelementptr inbounds i16, ptr %src, i32 %i
  %x = load i16, ptr %at, align 2
  %x2 = zext i16 %x to i32
  %x3 = shl i32 %x2, 7
  %x4 = ashr i32 %x3, 7
  %x5 = trunc i32 %x4 to i16
  %test = icmp eq i16 %x5, %acc2
  %test2 = icmp ne i16 %x5, %x
  %acc2.1 = select i1 %test2, i16 0, i16 %acc3
  %acc3.1 = trunc i64 %b to i16
  %acc.2 = select i1 %test, i32 %a, i32 %acc.1
  %i.1 = add nsw i32 %i, -2
  %test3 = icmp sge i32 %i.1, 0
  br i1 %test3, label %loop, label %exit
exit:
  ret i32 %acc.2
}

@src = global [5 x i16] [i16 512, i16 0, i16 -32768, i16 0, i16 -512], align 16
@a = global [1 x i32] zeroinitializer, align 16
@b = global [1 x i64] [i64 9223372036854775807], align 16
@acc = global [1 x i32] zeroinitializer, align 16
@result = global [1 x i32] zeroinitializer, align 16

define i32 @run() nounwind {
  %a = load volatile i32, ptr @a
  %b = load volatile i64, ptr @b
  %acc = load volatile i32, ptr @acc
  %result = call i32 @kernel(ptr @src, i32 %a, i64 %b, i32 %acc)
  store volatile i32 %result, ptr @result
  %hash.result = call i32 @checksum(i32 -2128831035, ptr @result, i32 4)
  ret i32 %hash.result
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
