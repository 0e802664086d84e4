; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O3 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv66 -target-feature +hvxv66 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   cured by  -disable-hexagon-hwloops (hardware-loops)
;   needs     loop; early exit; start or bound of any size; icmp-ne or icmp-sge or icmp-sle or icmp-slt
;   input     limit = 377030915, limit2 = 3611045531
;   lane               0   of the result
;   expected  0x16790924
;   actual    0x16790904
;             ^^^^^^^^^^
;   run()     returns 0xc7995e59, not 0x4c82a639
define weak i32 @kernel(i32 %limit, i32 %limit2, ptr noalias %src) nounwind noinline {
entry:
  br label %loop
loop:
  %limit3 = phi i32 [ %limit, %entry ], [ %limit3.1, %next ]
  %i = phi i32 [ 0, %entry ], [ %i.1, %next ]
  %at = getelementptr inbounds i32, ptr %src, i32 %i
  %x = load i32, ptr %at, align 4
  %test = icmp ne i32 %x, 0
  br i1 %test, label %next, label %exit
next:
  %i.1 = add nsw i32 %i, 1
  %limit3.1 = add i32 %limit3, 1
  %test2 = icmp ult i32 %limit3.1, %limit2
  br i1 %test2, label %loop, label %exit
exit:
  %limit3.2 = phi i32 [ %limit3, %loop ], [ %limit3.1, %next ]
  ret i32 %limit3.2
}

@limit = global [1 x i32] [i32 377030915], align 16
@limit2 = global [1 x i32] [i32 -683921765], align 16
@src = global [34 x i32] [i32 -1, i32 -1972326847, i32 -1803867422, i32 -1, i32 -1473286943, i32 4, i32 273735627, i32 -382732832, i32 610720348, i32 -1283332287, i32 -1377357019, i32 466430057, i32 -2, i32 592300832, i32 -2, i32 65536, i32 -563333493, i32 -775235859, i32 1473212147, i32 -2, i32 1758515724, i32 899821609, i32 1, i32 1544028884, i32 32767, i32 32767, i32 65536, i32 -3, i32 2, i32 -773970744, i32 2, i32 32767, i32 -623035198, i32 0], align 16
@result = global [1 x i32] zeroinitializer, align 16

define i32 @run() nounwind {
  %limit = load volatile i32, ptr @limit
  %limit2 = load volatile i32, ptr @limit2
  %result = call i32 @kernel(i32 %limit, i32 %limit2, ptr @src)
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
