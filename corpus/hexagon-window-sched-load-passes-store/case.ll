; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O3 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv66 -target-feature +hvxv66 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   cured by  -window-sched=off (window-scheduler)
;   needs     loop; access to another iteration's element; abs, add-overflows, leading-zeros or 7 others; add-overflows, div, mul or 4 others
;   input     n = 2
;   lane         0     1     2     3     4   of dst
;   expected  0x41  0x42  0x43  0x39  0xe1
;   actual    0x41  0x42  0x43  0x39  0x10
;                                     ^^^^
;   run()     returns 0x6b686372, not 0x5c69ded5
define weak void @kernel(i32 %n, ptr noalias %dst) nounwind noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.1, %loop ]
  %j = add i32 %i, 2
  %at = getelementptr i8, ptr %dst, i32 %j
  %x = load i8, ptr %at, align 1
  %x2 = mul i8 %x, 7
  %x3 = mul i8 %x2, %x2
  %j2 = add i32 %i, 3
  %at2 = getelementptr i8, ptr %dst, i32 %j2
  store i8 %x3, ptr %at2, align 1
  %i.1 = add i32 %i, 1
  %test = icmp slt i32 %i.1, %n
  br i1 %test, label %loop, label %exit
exit:
  ret void
}

@n = global [1 x i32] [i32 2], align 16
@dst = global [5 x i8] [i8 65, i8 66, i8 67, i8 68, i8 69], align 16

define i32 @run() nounwind {
  %n = load volatile i32, ptr @n
  call void @kernel(i32 %n, ptr @dst)
  %hash.dst = call i32 @checksum(i32 -2128831035, ptr @dst, i32 5)
  ret i32 %hash.dst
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
