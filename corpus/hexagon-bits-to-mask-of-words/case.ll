; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv66 -target-feature +hvxv66 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   cured by  no transform's flag
;   needs     bits-to-mask
;   input     a = 4294967295
;   lane               0           1           2           3           4           5           6           7   of the result
;   expected  0xffffffff         0x4         0x1  0xffffffff         0x0  0xffffffff  0xffffffff         0x0
;   actual          0xff  0xffffff04         0x1  0xffffffff         0x0        0xff        0xff         0x0
;             ^^^^^^^^^^  ^^^^^^^^^^                                      ^^^^^^^^^^  ^^^^^^^^^^
;   run()     returns 0xf87ccf32, not 0x976926ca
define weak <32 x i32> @kernel(i32 %a, <32 x i32> %b, <32 x i32> %c) nounwind noinline {
entry:
  %mask = bitcast i32 %a to <32 x i1>
  %v = select <32 x i1> %mask, <32 x i32> %b, <32 x i32> %c
  ret <32 x i32> %v
}

@a = global [1 x i32] [i32 -1], align 128
@b = global [32 x i32] [i32 -1, i32 4, i32 1, i32 -1, i32 0, i32 -1, i32 -1, i32 0, i32 -3, i32 3, i32 1, i32 2, i32 0, i32 4, i32 3, i32 4, i32 0, i32 3, i32 0, i32 1, i32 0, i32 -4, i32 -2, i32 -2, i32 2, i32 -2, i32 4, i32 -4, i32 -3, i32 0, i32 4, i32 4], align 128
@c = global [32 x i32] [i32 4, i32 -2, i32 4, i32 -3, i32 3, i32 4, i32 3, i32 2, i32 0, i32 0, i32 4, i32 3, i32 -3, i32 -2, i32 -1, i32 -2, i32 2, i32 -3, i32 0, i32 -3, i32 -2, i32 2, i32 1, i32 1, i32 -1, i32 4, i32 -1, i32 -1, i32 2, i32 -2, i32 0, i32 1], align 128
@result = global [32 x i32] zeroinitializer, align 128

define i32 @run() nounwind {
  %a = load volatile i32, ptr @a
  %b = load volatile <32 x i32>, ptr @b
  %c = load volatile <32 x i32>, ptr @c
  %result = call <32 x i32> @kernel(i32 %a, <32 x i32> %b, <32 x i32> %c)
  store volatile <32 x i32> %result, ptr @result
  %hash.result = call i32 @checksum(i32 -2128831035, ptr @result, i32 128)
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
