; hang from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O0 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple thumbv8.1m.main-none-eabihf -mfloat-abi hard -target-cpu cortex-m85 case.ll
;   symptom   the compiler did not finish in pass 'ARM Instruction Selection'
;   cured by  no transform's flag
;   needs     add; max
;   input     a = 0
;   run()     must return 0xea6207e5
define weak void @kernel(i32 %a, ptr noalias %dst) nounwind noinline {
entry:
  %x = trunc i32 %a to i8
  %t = insertelement <40 x i8> poison, i8 %x, i32 0
  %v = shufflevector <40 x i8> %t, <40 x i8> poison, <40 x i32> zeroinitializer
  %x2 = trunc i32 %a to i8
  %t2 = insertelement <40 x i8> poison, i8 %x2, i32 0
  %v2 = shufflevector <40 x i8> %t2, <40 x i8> poison, <40 x i32> zeroinitializer
  %v3 = add <40 x i8> %v, %v2
  %v4 = sext <40 x i8> %v3 to <40 x i32>
  %v5 = call <40 x i32> @llvm.smax.v40i32(<40 x i32> %v4, <40 x i32> zeroinitializer)
  %v6 = trunc <40 x i32> %v5 to <40 x i8>
  store <40 x i8> %v6, ptr %dst, align 1
  ret void
}

@a = global [1 x i32] zeroinitializer, align 16
@dst = global [40 x i8] [i8 3, i8 1, i8 4, i8 -2, i8 4, i8 0, i8 -4, i8 3, i8 -3, i8 2, i8 2, i8 1, i8 -1, i8 -1, i8 1, i8 0, i8 0, i8 4, i8 -4, i8 3, i8 2, i8 -1, i8 4, i8 -3, i8 -1, i8 -1, i8 1, i8 2, i8 0, i8 0, i8 -2, i8 -3, i8 -1, i8 4, i8 1, i8 -4, i8 0, i8 3, i8 -2, i8 3], align 16

define i32 @run() nounwind {
  %a = load volatile i32, ptr @a
  call void @kernel(i32 %a, ptr @dst)
  %hash.dst = call i32 @checksum(i32 -2128831035, ptr @dst, i32 40)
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

declare <40 x i32> @llvm.smax.v40i32(<40 x i32>, <40 x i32>)
