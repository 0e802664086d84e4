; invalid code from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv60 -target-feature +hvxv60 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   symptom   invalid code: a packet writes one register twice, at line 15: if (p0.new) r1 = memw(r0+#0)
;   cured by  -disable-packetizer -disable-nvjump (packetizer)
;   needs     branch
;   input     a = 65536, b = 2147483647
;   run()     must return 0x811c9dc5
define weak void @kernel(ptr noalias %src, i32 %a, i32 %b) nounwind noinline {
entry:
  %test = icmp eq i32 %b, %a
  br i1 %test, label %then, label %join
then:
  %x = load volatile i32, ptr %src, align 4
  %x2 = load volatile i32, ptr %src, align 4
  %x3 = load volatile i32, ptr %src, align 4
  br label %join
join:
  ret void
}

@src = global [1 x i32] [i32 1431655765], align 16
@a = global [1 x i32] [i32 65536], align 16
@b = global [1 x i32] [i32 2147483647], align 16

define i32 @run() nounwind {
  %a = load volatile i32, ptr @a
  %b = load volatile i32, ptr @b
  call void @kernel(ptr @src, i32 %a, i32 %b)
  ret i32 -2128831035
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
