// The integer routines of runtime.rs. They are weak, so that a program's own take their place.

.macro routine name
.weak \name
.type \name,@function
\name:
.endm

.text
.p2align 2

routine __hexagon_memcpy_likely_aligned_min32bytes_mult8bytes
routine memcpy
routine memmove
  r4 = #1
  r3 = r0
  p0 = cmp.gtu(r0,r1)
  if (!p0) jump 1f
  r4 = #-1
  r3 += add(r2,#-1)
  r1 += add(r2,#-1)
1:
  p0 = cmp.eq(r2,#0)
  if (p0) jump lanefuzz_return_word
  r5 = memub(r1+#0)
  memb(r3+#0) = r5
  { r1 = add(r1,r4); r3 = add(r3,r4); r2 = add(r2,#-1); jump 1b }

routine memset
  p0 = cmp.eq(r2,#0)
  if (p0) jump lanefuzz_return_word
  r2 = add(r2,#-1)
  memb(r0+r2<<#0) = r1
  jump memset

routine bcmp
routine memcmp
  r3 = r0
  r0 = #0
1:
  p0 = cmp.eq(r2,#0)
  if (p0) jump lanefuzz_return_word
  r4 = memub(r3++#1)
  r5 = memub(r1++#1)
  r2 = add(r2,#-1)
  p0 = cmp.eq(r4,r5)
  if (p0) jump 1b
  p0 = cmp.gt(r4,r5)
  r0 = mux(p0,#1,#-1)
  jump lanefuzz_return_word

// p1 says that the operands are signed, p2 that the remainder is wanted, and p3 that the result has 64 bits.
.macro division name, signed, remainder, wide
routine __hexagon_\name
  r4 = ##0xff00 * \signed + 0xff0000 * \remainder + 0xff000000 * \wide
  p3:0 = r4
.if \wide == 0 && \signed
  { r1:0 = sxtw(r0); r3:2 = sxtw(r1) }
.elseif \wide == 0
  { r1:0 = combine(#0,r0); r3:2 = combine(#0,r1) }
.endif
  jump lanefuzz_divide
.endm

division divsi3, 1, 0, 0
division udivsi3, 0, 0, 0
division modsi3, 1, 1, 0
division umodsi3, 0, 1, 0
division divdi3, 1, 0, 1
division udivdi3, 0, 0, 1
division moddi3, 1, 1, 1
division umoddi3, 0, 1, 1

// Long division of r1:0 by r3:2, with the remainder in r5:4. The sign of r10 is that of the result.
lanefuzz_divide:
  r10 = #0
  if (!p1) jump 1f
  r10 = r1
  if (!p2) r10 = xor(r1,r3)
  r1:0 = abs(r1:0)
  r3:2 = abs(r3:2)
1:
  r5:4 = combine(#0,#0)
  loop0(2f,#64)
2:
  { p1 = tstbit(r5,#31); r7:6 = lsr(r1:0,#63) }
  { r7:6 |= asl(r5:4,#1); r1:0 = asl(r1:0,#1) }
  { p0 = cmp.gtu(r3:2,r7:6); r9:8 = sub(r7:6,r3:2); r5:4 = r7:6 }
  p0 = and(p0,!p1)
  { if (!p0) r5:4 = r9:8; if (!p0) r0 = add(r0,#1) }:endloop0
  if (p2) r1:0 = r5:4
  r3:2 = neg(r1:0)
  p0 = tstbit(r10,#31)
  if (p0) r1:0 = r3:2
  if (p3) jump lanefuzz_return_pair

lanefuzz_return_word:
  r1 = ##SCRAMBLED
lanefuzz_return_pair:
  r2 = ##SCRAMBLED
.irp register, r3,r4,r5,r6,r7,r8,r9,r10,r11,r12,r13,r14,r15,r28,sa0,lc0,sa1,lc1,m0,m1,c4
  \register = r2
.endr
.irp number, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
  v\number = vsplat(r2)
.endr
.irp number, 0,1,2,3
  q\number = vand(v0,r2)
.endr
  jumpr r31

.macro save high, low
routine __save_r16_through_r\high
  memd(r30+#56 - 4 * \low) = r\high:\low
.endm

.macro restore high, low, ending
routine __restore_r16_through_r\high\()_and_deallocframe\ending
  r\high:\low = memd(r30+#56 - 4 * \low)
.endm

.macro each_pair action, rest:vararg
  \action 27, 26 \rest
  \action 25, 24 \rest
  \action 23, 22 \rest
  \action 21, 20 \rest
  \action 19, 18 \rest
  \action 17, 16 \rest
.endm

each_pair save
  jumpr r31
each_pair restore
  dealloc_return
each_pair restore, _before_tailcall
  { deallocframe; jumpr r31 }
