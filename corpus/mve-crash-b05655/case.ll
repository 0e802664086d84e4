; crash from Debian LLVM version 22.1.8, found by lanefuzz
;   llc-22 -mtriple=thumbv8.1m.main-none-eabihf -mcpu=cortex-m55 -O2 case.ll
;   symptom   the compiler died in pass 'MVE gather/scatter lowering'
;   cured by  -enable-arm-maskedgatscat=false (gather-scatter)
;   needs     unpredicated gather
;   run()     must return 0x1aac8d8b
define weak <16 x i8> @kernel(ptr %src, <16 x i8> %a, <16 x i8> %acc) nounwind noinline {
entry:
  %t = zext <16 x i8> %a to <16 x i32>
  %at = getelementptr i8, ptr %src, <16 x i32> %t
  %v = call <16 x i8> @llvm.masked.gather.v16i8.v16p0(<16 x ptr> %at, i32 1, <16 x i1> <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>, <16 x i8> zeroinitializer)
  %t2 = zext <16 x i8> %a to <16 x i32>
  %at2 = getelementptr i8, ptr %src, <16 x i32> %t2
  %v2 = call <16 x i8> @llvm.masked.gather.v16i8.v16p0(<16 x ptr> %at2, i32 1, <16 x i1> <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>, <16 x i8> zeroinitializer)
  %mask = icmp slt <16 x i8> %v2, %acc
  %acc.1 = select <16 x i1> %mask, <16 x i8> %v, <16 x i8> %v
  ret <16 x i8> %acc.1
}

@src = global [237 x i8] [i8 32, i8 -127, i8 124, i8 65, i8 38, i8 -122, i8 117, i8 31, i8 -125, i8 15, i8 91, i8 75, i8 105, i8 -7, i8 -58, i8 -20, i8 -62, i8 90, i8 47, i8 83, i8 -27, i8 122, i8 -65, i8 -76, i8 6, i8 46, i8 49, i8 -67, i8 40, i8 -61, i8 -7, i8 91, i8 -40, i8 41, i8 75, i8 26, i8 -109, i8 77, i8 -122, i8 -12, i8 126, i8 49, i8 -86, i8 12, i8 88, i8 -21, i8 -85, i8 -121, i8 -92, i8 27, i8 -75, i8 53, i8 10, i8 -75, i8 -127, i8 -111, i8 -50, i8 39, i8 -1, i8 -40, i8 -94, i8 -15, i8 79, i8 -88, i8 33, i8 -79, i8 90, i8 120, i8 -97, i8 54, i8 -27, i8 60, i8 126, i8 -20, i8 -35, i8 91, i8 108, i8 37, i8 104, i8 -75, i8 31, i8 52, i8 -100, i8 66, i8 57, i8 -70, i8 116, i8 45, i8 -71, i8 -40, i8 6, i8 -63, i8 -83, i8 -12, i8 94, i8 18, i8 18, i8 15, i8 13, i8 44, i8 33, i8 127, i8 84, i8 -37, i8 35, i8 3, i8 100, i8 -54, i8 32, i8 80, i8 -36, i8 -97, i8 98, i8 23, i8 -58, i8 -9, i8 -85, i8 126, i8 -89, i8 -117, i8 -104, i8 -38, i8 89, i8 -34, i8 -64, i8 -45, i8 -119, i8 99, i8 114, i8 -28, i8 -43, i8 -56, i8 -48, i8 62, i8 126, i8 115, i8 -68, i8 -17, i8 -68, i8 74, i8 78, i8 -80, i8 14, i8 -27, i8 -51, i8 62, i8 -96, i8 -107, i8 -81, i8 40, i8 36, i8 -103, i8 39, i8 -88, i8 -33, i8 101, i8 72, i8 12, i8 -58, i8 62, i8 -21, i8 126, i8 39, i8 -99, i8 66, i8 3, i8 -79, i8 73, i8 104, i8 -38, i8 47, i8 26, i8 10, i8 -62, i8 -33, i8 10, i8 107, i8 52, i8 64, i8 61, i8 -51, i8 59, i8 -29, i8 16, i8 -35, i8 -102, i8 4, i8 -19, i8 -51, i8 16, i8 101, i8 -38, i8 87, i8 -34, i8 46, i8 -85, i8 22, i8 100, i8 -33, i8 22, i8 -84, i8 -11, i8 75, i8 11, i8 24, i8 -72, i8 -12, i8 104, i8 -98, i8 28, i8 3, i8 2, i8 -106, i8 28, i8 98, i8 11, i8 64, i8 -44, i8 -60, i8 84, i8 91, i8 -109, i8 -31, i8 77, i8 -82, i8 -120, i8 94, i8 -13, i8 -10, i8 101, i8 52, i8 32, i8 93, i8 -27, i8 101, i8 64, i8 119], align 16
@a = global [16 x i8] [i8 -20, i8 13, i8 108, i8 56, i8 106, i8 125, i8 23, i8 5, i8 -107, i8 -62, i8 -30, i8 90, i8 74, i8 -52, i8 17, i8 14], align 16
@acc = global [16 x i8] [i8 -96, i8 102, i8 78, i8 -43, i8 54, i8 -124, i8 -96, i8 -128, i8 -17, i8 70, i8 73, i8 -103, i8 60, i8 -105, i8 -23, i8 104], align 16
@result = global [16 x i8] zeroinitializer, align 16

define i32 @run() nounwind {
  %a = load volatile <16 x i8>, ptr @a
  %acc = load volatile <16 x i8>, ptr @acc
  %result = call <16 x i8> @kernel(ptr @src, <16 x i8> %a, <16 x i8> %acc)
  store volatile <16 x i8> %result, ptr @result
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

declare <16 x i8> @llvm.masked.gather.v16i8.v16p0(<16 x ptr>, i32, <16 x i1>, <16 x i8>)
