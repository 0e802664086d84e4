; invalid code from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv66 -target-feature +hvxv66 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 -mllvm -hexagon-expand-condsets=false case.ll
;   symptom   the assembler rejects `r1 = mux(p1,#0,#-16385)`: invalid operand for instruction
;   cured by  -disable-hexagon-peephole (peephole)
;   needs     loop; icmp-ne or icmp-sge or icmp-sle
;   input     n = 0, acc = 512
;   run()     must return 0xcdc88e7f
define weak i32 @kernel(i32 %n, i32 %acc) nounwind noinline {
entry:
  br label %loop
loop:
  %acc.1 = phi i32 [ %acc, %entry ], [ %acc.2, %next ]
  %test = icmp slt i32 0, %n
  br i1 %test, label %next, label %exit
next:
  %test2 = icmp sle i32 %acc.1, %n
  %acc.2 = select i1 %test2, i32 -16385, i32 0
  br label %loop
exit:
  ret i32 %acc.1
}

@n = global [1 x i32] zeroinitializer, align 16
@acc = global [1 x i32] [i32 512], align 16
@result = global [1 x i32] zeroinitializer, align 16

define i32 @run() nounwind {
  %n = load volatile i32, ptr @n
  %acc = load volatile i32, ptr @acc
  %result = call i32 @kernel(i32 %n, i32 %acc)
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
