; wrong value from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=thumbv8.1m.main-none-eabihf -mcpu=cortex-m55 -O2 case.ll
;   cured by  -enable-mve-interleave=false (lane-interleaving)
;   needs     unpredicated reduction; add, and, max or 7 others; add, max, min or 2 others; reduce-add
;   lane         0   of the result
;   expected   0x0
;   actual    0x48
;             ^^^^
;   run()     returns 0xc1e8295d, not 0x4b95f515
define weak i32 @kernel(<8 x i16> %a) nounwind noinline {
entry:
  %v = zext <8 x i16> %a to <8 x i64>
  %v2 = add <8 x i64> <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>, %v
  %v3 = trunc <8 x i64> %v2 to <8 x i16>
  %mask = icmp eq <8 x i16> %v3, %a
  %v4 = zext <8 x i16> %a to <8 x i32>
  %v5 = add <8 x i32> <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>, %v4
  %v6 = select <8 x i1> %mask, <8 x i32> %v5, <8 x i32> zeroinitializer
  %x = call i32 @llvm.vector.reduce.add.v8i32(<8 x i32> %v6)
  ret i32 %x
}

@a = global [8 x i16] [i16 65, i16 66, i16 67, i16 68, i16 69, i16 70, i16 71, i16 72], align 16
@result = global [1 x i32] zeroinitializer, align 16

define i32 @run() nounwind {
  %a = load volatile <8 x i16>, ptr @a
  %result = call i32 @kernel(<8 x i16> %a)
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

declare i32 @llvm.vector.reduce.add.v8i32(<8 x i32>)
