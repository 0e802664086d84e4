; crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv66 -target-feature +hvxv66 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   symptom   Broken function found, compilation aborted!
;   cured by  -hexagon-vector-combine=false (vector-combine)
;   needs     unpredicated reduction; mul
;   run()     must return 0x68c6987c
define weak i64 @kernel(ptr noalias %src) nounwind noinline {
entry:
  %v = load <80 x i32>, ptr %src, align 64
  %v2 = load <80 x i32>, ptr %src, align 64
  %v3 = sext <80 x i32> %v2 to <80 x i64>
  %v4 = sext <80 x i32> %v to <80 x i64>
  %v5 = mul <80 x i64> %v3, %v4
  %x = call i64 @llvm.vector.reduce.add.v80i64(<80 x i64> %v5)
  ret i64 %x
}

@src = global [160 x i32] [i32 1, i32 2147483647, i32 -8192, i32 32767, i32 -1, i32 -8193, i32 67108864, i32 -8, i32 4, i32 -2147483648, i32 -2147483648, i32 65535, i32 32767, i32 0, i32 32767, i32 -134217729, i32 32768, i32 16385, i32 -1, i32 -2147483648, i32 2147483647, i32 65536, i32 -8193, i32 -2147483648, i32 -2147483648, i32 -256, i32 -2147483648, i32 536870912, i32 0, i32 -131072, i32 16777216, i32 65535, i32 -8388608, i32 65536, i32 65536, i32 -1, i32 65536, i32 256, i32 65536, i32 32768, i32 32767, i32 -1048576, i32 32768, i32 0, i32 0, i32 1048576, i32 -1, i32 32768, i32 65536, i32 2147483647, i32 65535, i32 0, i32 -7, i32 0, i32 16383, i32 -2147483648, i32 -2147483648, i32 1, i32 2048, i32 32768, i32 -1, i32 32768, i32 0, i32 -32, i32 -2147483648, i32 32767, i32 -2147483648, i32 -31, i32 0, i32 0, i32 2147483647, i32 1073741823, i32 -2147483648, i32 -1, i32 65536, i32 64, i32 -1073741824, i32 -2147483647, i32 -1, i32 32768, i32 32768, i32 -2147483647, i32 1, i32 -2147483647, i32 32768, i32 1, i32 -1, i32 32769, i32 32768, i32 65537, i32 32768, i32 -2147483647, i32 2, i32 0, i32 32768, i32 65536, i32 -2147483647, i32 -1, i32 0, i32 128, i32 0, i32 0, i32 2147483647, i32 1, i32 32768, i32 0, i32 1, i32 65535, i32 1, i32 0, i32 -2147483648, i32 32, i32 -2147483647, i32 65537, i32 65537, i32 0, i32 -1024, i32 -2147483647, i32 32768, i32 -16383, i32 -2147483647, i32 -1, i32 -2147483648, i32 -134217727, i32 -131073, i32 256, i32 32769, i32 -2147483648, i32 -1, i32 -2147483647, i32 1, i32 2147483647, i32 32769, i32 32767, i32 -2147483648, i32 -32768, i32 1, i32 65536, i32 65535, i32 32769, i32 -2147483648, i32 32768, i32 -2147483648, i32 32, i32 0, i32 2147483647, i32 -2147483647, i32 -2147483647, i32 2147483647, i32 0, i32 -1, i32 0, i32 1, i32 -2147483648, i32 65537, i32 16777216, i32 1025, i32 32768, i32 -2147483648, i32 -16383], align 128
@result = global [1 x i64] zeroinitializer, align 128

define i32 @run() nounwind {
  %result = call i64 @kernel(ptr @src)
  store volatile i64 %result, ptr @result
  %hash.result = call i32 @checksum(i32 -2128831035, ptr @result, i32 8)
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

declare i64 @llvm.vector.reduce.add.v80i64(<80 x i64>)
