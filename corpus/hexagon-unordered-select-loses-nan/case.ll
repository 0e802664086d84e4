; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv66 -target-feature +hvxv66 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   cured by  no transform's flag
;   needs     loop; fcmp-ult
;   input     n = 5, acc = 0.5
;   lane        0   of the result
;   expected  NaN
;   actual    inf
;             ^^^
;   run()     returns 0x5b58db58, not 0x5ab97798
define weak float @kernel(i32 %n, ptr noalias %src, float %acc) nounwind noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [ %n, %entry ], [ %i.1, %next ]
  %acc.1 = phi float [ %acc, %entry ], [ %acc.2, %next ]
  %test = icmp ne i32 %i, 0
  br i1 %test, label %next, label %exit
next:
  %at = getelementptr float, ptr %src, i32 %i
  %x = load float, ptr %at, align 4
  %test2 = fcmp ult float %acc.1, %x
  %acc.2 = select i1 %test2, float %x, float %acc.1
  %i.1 = add i32 %i, -1
  br label %loop
exit:
  ret float %acc.1
}

@n = global [1 x i32] [i32 5], align 16
@src = global [6 x float] [float 3.0, float 0x7FF8000000000000, float -32768.0, float 0x7FF0000000000000, float 0x7FF8000000000000, float -32768.0], align 16
@acc = global [1 x float] [float 0.5], align 16
@result = global [1 x float] zeroinitializer, align 16

define i32 @run() nounwind {
  %n = load volatile i32, ptr @n
  %acc = load volatile float, ptr @acc
  %result = call float @kernel(i32 %n, ptr @src, float %acc)
  store volatile float %result, ptr @result
  call void @make_nans_alike_f32(ptr @result, i32 1)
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

define internal void @make_nans_alike_f32(ptr %data, i32 %count) nounwind noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i32, ptr %data, i32 %i
  %bits = load volatile i32, ptr %at
  %magnitude = and i32 %bits, 2147483647
  %nan = icmp ugt i32 %magnitude, 2139095040
  %alike = select i1 %nan, i32 2143289344, i32 %bits
  store volatile i32 %alike, ptr %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %count
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
