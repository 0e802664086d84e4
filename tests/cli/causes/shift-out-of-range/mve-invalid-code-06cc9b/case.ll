; invalid code from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=thumbv8.1m.main-none-eabihf -mcpu=cortex-m55 -O1 -enable-arm-maskedgatscat=false case.ll
;   symptom   the assembler rejects `vqshrnb.s16 q1, q1, #13`: invalid instruction, any one of the following would fix this:
;   cured by  no transform's flag
;   needs     unpredicated reduction; max; min; reduce-add, reduce-and, reduce-min or 2 others; shr
;   run()     must return 0xd12339d1
define weak void @kernel(ptr %dst, <16 x i8> %a) nounwind noinline {
entry:
  %v = sext <16 x i8> %a to <16 x i16>
  %v2 = ashr <16 x i16> %v, <i16 13, i16 13, i16 13, i16 13, i16 13, i16 13, i16 13, i16 13, i16 13, i16 13, i16 13, i16 13, i16 13, i16 13, i16 13, i16 13>
  %v3 = call <16 x i16> @llvm.smin.v16i16(<16 x i16> %v2, <16 x i16> <i16 127, i16 127, i16 127, i16 127, i16 127, i16 127, i16 127, i16 127, i16 127, i16 127, i16 127, i16 127, i16 127, i16 127, i16 127, i16 127>)
  %v4 = call <16 x i16> @llvm.smax.v16i16(<16 x i16> %v3, <16 x i16> <i16 -128, i16 -128, i16 -128, i16 -128, i16 -128, i16 -128, i16 -128, i16 -128, i16 -128, i16 -128, i16 -128, i16 -128, i16 -128, i16 -128, i16 -128, i16 -128>)
  %x = call i16 @llvm.vector.reduce.add.v16i16(<16 x i16> %v4)
  store i16 %x, ptr %dst, align 2
  ret void
}

@dst = global [1 x i16] [i16 6842], align 16
@a = global [16 x i8] [i8 1, i8 11, i8 8, i8 -128, i8 11, i8 108, i8 -128, i8 -1, i8 -1, i8 0, i8 127, i8 0, i8 -32, i8 98, i8 -3, i8 -99], align 16

define i32 @run() nounwind {
  %a = load volatile <16 x i8>, ptr @a
  call void @kernel(ptr @dst, <16 x i8> %a)
  %hash.dst = call i32 @checksum(i32 -2128831035, ptr @dst, i32 2)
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

declare <16 x i16> @llvm.smax.v16i16(<16 x i16>, <16 x i16>)
declare <16 x i16> @llvm.smin.v16i16(<16 x i16>, <16 x i16>)
declare i16 @llvm.vector.reduce.add.v16i16(<16 x i16>)
