; crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon -target-cpu hexagonv66 -target-feature +hvxv66 -target-feature +hvx-length128b -mllvm -hexagon-small-data-threshold=0 case.ll
;   symptom   Cannot select: truncate
;   cured by  no transform's flag
;   needs     unpredicated lane-crossing operation; compress; icmp-eq or icmp-ugt or icmp-ult
;   input     a = 8192
;   run()     must return 0x9e118055
define weak void @kernel(i32 %a, ptr noalias %dst) nounwind noinline {
entry:
  %x = trunc i32 %a to i8
  %t = insertelement <16 x i8> poison, i8 %x, i32 0
  %v = shufflevector <16 x i8> %t, <16 x i8> poison, <16 x i32> zeroinitializer
  %x2 = trunc i32 %a to i8
  %t2 = insertelement <16 x i8> poison, i8 %x2, i32 0
  %v2 = shufflevector <16 x i8> %t2, <16 x i8> poison, <16 x i32> zeroinitializer
  %mask = icmp ugt <16 x i8> %v2, <i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1>
  %v3 = call <16 x i8> @llvm.experimental.vector.compress.v16i8(<16 x i8> zeroinitializer, <16 x i1> %mask, <16 x i8> %v)
  store <16 x i8> %v3, ptr %dst, align 1
  ret void
}

@a = global [1 x i32] [i32 8192], align 16
@dst = global [144 x i8] [i8 63, i8 0, i8 0, i8 -7, i8 0, i8 1, i8 -2, i8 -15, i8 -65, i8 8, i8 -127, i8 -128, i8 -128, i8 -17, i8 1, i8 -128, i8 65, i8 -1, i8 -64, i8 -2, i8 17, i8 -128, i8 -128, i8 -2, i8 2, i8 127, i8 -1, i8 63, i8 15, i8 -4, i8 -128, i8 16, i8 127, i8 1, i8 32, i8 -127, i8 127, i8 -1, i8 16, i8 -128, i8 8, i8 -128, i8 -16, i8 8, i8 0, i8 16, i8 0, i8 0, i8 -128, i8 -128, i8 -128, i8 0, i8 -128, i8 9, i8 -128, i8 1, i8 -16, i8 127, i8 0, i8 0, i8 7, i8 0, i8 0, i8 16, i8 0, i8 -7, i8 16, i8 -128, i8 0, i8 -1, i8 -127, i8 32, i8 16, i8 127, i8 127, i8 -1, i8 -2, i8 0, i8 -3, i8 0, i8 8, i8 3, i8 1, i8 0, i8 32, i8 16, i8 -1, i8 1, i8 -2, i8 8, i8 -128, i8 17, i8 1, i8 -65, i8 127, i8 15, i8 1, i8 -65, i8 127, i8 0, i8 8, i8 -127, i8 -128, i8 -1, i8 8, i8 7, i8 33, i8 16, i8 127, i8 -128, i8 -32, i8 -1, i8 -128, i8 -128, i8 127, i8 -128, i8 1, i8 7, i8 1, i8 1, i8 0, i8 16, i8 0, i8 7, i8 -128, i8 8, i8 65, i8 -127, i8 0, i8 8, i8 127, i8 8, i8 -33, i8 1, i8 2, i8 -128, i8 16, i8 -128, i8 1, i8 2, i8 3, i8 127, i8 9, i8 -128], align 16

define i32 @run() nounwind {
  %a = load volatile i32, ptr @a
  call void @kernel(i32 %a, ptr @dst)
  %hash.dst = call i32 @checksum(i32 -2128831035, ptr @dst, i32 144)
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

declare <16 x i8> @llvm.experimental.vector.compress.v16i8(<16 x i8>, <16 x i1>, <16 x i8>)
