; clobber from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O0 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple aarch64-linux-gnu -target-feature +sve -mllvm -global-isel=0 case.ll
;   symptom   p13 was not preserved, at line 152: ret
;   cured by  -fast-isel=0 (fast-isel)
;   needs     callee writes registers; float or vector; result; scalable; vector
;   input     128-bit vectors
;   run()     must return 0x0c8c8dd5
;   other side other-side.s, made from our model of the calling standard
@shared = global ptr null

define weak <vscale x 4 x i32> @kernel_callee() nounwind noinline {
  %p = load ptr, ptr @shared
  call void asm sideeffect "ptrue p13.s", "~{p13},~{memory}"()
  %t1 = getelementptr i8, ptr %p, i32 16
  %t2 = load <vscale x 4 x i32>, ptr %t1, align 16
  ret <vscale x 4 x i32> %t2
}

declare void @kernel(ptr)

@record = global [80 x i64] [i64 0, i64 0, i64 1663540288323457296, i64 2242261671028070680, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 -1663540288323457297, i64 -2242261671028070681, i64 0, i64 0, i64 0, i64 0, i64 7482220137826416392, i64 2709780613336110477, i64 2303469392550606941, i64 -3833665211503955872, i64 5537145641186855018, i64 -3835146802677291821, i64 -8479853002530961605, i64 -5741188620358943335, i64 8983956683116969595, i64 -7491488909520238094, i64 1770848176029375474, i64 2152110818536480980, i64 -135441347754214420, i64 -6876044575117036449, i64 6337335319130864587, i64 -3413312784471786178, i64 -8473768979602264408, i64 -8460438566700765001, i64 -7261933885510271374, i64 -8910851318006275310, i64 3572133490502148377, i64 -961967332564871119, i64 7437942274064649082, i64 -7136565729320666538, i64 -2555586192824996655, i64 -3211270067756300993, i64 7881129150285045925, i64 -7574985930920628141, i64 7806509157602224046, i64 2073010169982746158, i64 2677847038050552523, i64 7167831487690480741, i64 4942657233995100182, i64 -4019647991892432130, i64 -2675257083374750973, i64 7315787265434910732, i64 8294694377403036377, i64 -5192110269457685376, i64 7108623280979670731, i64 4788003570521352097, i64 8119357376132079112, i64 -6148125835920185689, i64 -7847714785702966515, i64 1657922029083183674, i64 5633043324323452660, i64 4582303315438324211, i64 5401603892194168504, i64 -3486942450642297026, i64 7450098728569714179, i64 904822183327183392, i64 1932400642206577160, i64 1608206686447701025, i64 7257938181391002109, i64 7750245774832591470, i64 -7483406619086776961, i64 -1186259549213269504, i64 -7246911087517463127, i64 694540509714090116, i64 8132361241471938963, i64 -4585173966800825007, i64 -4307984870252330927, i64 6938279041800621079, i64 -7516983835808345302, i64 5177592636154038434], align 64
@significant = global [80 x i64] [i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 -1, i64 -1, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0], align 64

define i32 @run() nounwind {
  call void @kernel(ptr @record)
  call void @keep_significant(i32 80)
  %hash.record = call i32 @checksum(i32 -2128831035, ptr @record, i32 640)
  ret i32 %hash.record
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

define internal void @keep_significant(i32 %count) nounwind noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i64, ptr @record, i32 %i
  %beside = getelementptr i64, ptr @significant, i32 %i
  %bits = load volatile i64, ptr %at
  %mask = load volatile i64, ptr %beside
  %kept = and i64 %bits, %mask
  store volatile i64 %kept, ptr %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %count
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
