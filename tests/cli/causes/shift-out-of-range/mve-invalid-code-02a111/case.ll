; invalid code from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=thumbv8.1m.main-none-eabihf -mcpu=cortex-m55 -O1 -enable-arm-maskedgatscat=false case.ll
;   symptom   the assembler rejects `vqshrnb.s32 q1, q1, #23`: operand must be an immediate in the range [1,16]
;   cured by  no transform's flag
;   needs     max; min; shr
;   run()     must return 0x61cca087
define weak <8 x i16> @kernel(<8 x i16> %acc) nounwind noinline {
entry:
  %v = sext <8 x i16> %acc to <8 x i32>
  %v2 = ashr <8 x i32> %v, <i32 23, i32 23, i32 23, i32 23, i32 23, i32 23, i32 23, i32 23>
  %v3 = call <8 x i32> @llvm.smax.v8i32(<8 x i32> %v2, <8 x i32> <i32 -32768, i32 -32768, i32 -32768, i32 -32768, i32 -32768, i32 -32768, i32 -32768, i32 -32768>)
  %v4 = call <8 x i32> @llvm.smin.v8i32(<8 x i32> %v3, <8 x i32> <i32 32767, i32 32767, i32 32767, i32 32767, i32 32767, i32 32767, i32 32767, i32 32767>)
  %acc.1 = trunc <8 x i32> %v4 to <8 x i16>
  ret <8 x i16> %acc.1
}

@acc = global [8 x i16] [i16 64, i16 18690, i16 -1, i16 18599, i16 -32767, i16 3, i16 22753, i16 -26249], align 16
@result = global [8 x i16] zeroinitializer, align 16

define i32 @run() nounwind {
  %acc = load volatile <8 x i16>, ptr @acc
  %result = call <8 x i16> @kernel(<8 x i16> %acc)
  store volatile <8 x i16> %result, ptr @result
  %hash.result = call i32 @checksum(i32 -2128831035, ptr @result, i32 16)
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

declare <8 x i32> @llvm.smax.v8i32(<8 x i32>, <8 x i32>)
declare <8 x i32> @llvm.smin.v8i32(<8 x i32>, <8 x i32>)
