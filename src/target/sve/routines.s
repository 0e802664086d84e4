// The routines of routines.rs, for the emulator.

	.text
	// Copies x2 bytes from x1 to x0, and steps both.
.Lcopy:
	cmp x2, 16
	b.lo 1f
	ldp x3, x4, [x1], 16
	stp x3, x4, [x0], 16
	sub x2, x2, 16
	b .Lcopy
1:	cbz x2, 2f
	ldrb w3, [x1], 1
	strb w3, [x0], 1
	sub x2, x2, 1
	b 1b
2:	ret

	// Compares x2 bytes at x0 and x1, and gives -1, 0 or 1.
.Lcompare:
	cmp x2, 0
	b.eq 1f
	ldrb w3, [x0], 1
	ldrb w4, [x1], 1
	sub x2, x2, 1
	cmp w3, w4
	b.eq .Lcompare
1:	cset x0, ne
	cneg x0, x0, lo
	ret
	.ltorg

	// The routines that the evaluator has built in. They spoil the same registers in the same way.
	.macro routine names:vararg
	.irp name, \names
	.weak \name
\name:
	.endr
	mov x17, x30
	.endm

	routine memcpy, memmove
	mov x5, x0
	cmp x0, x1
	b.hi 1f
	bl .Lcopy
1:	cbz x2, .Lgive_x5
	sub x2, x2, 1
	ldrb w3, [x1, x2]
	strb w3, [x0, x2]
	b 1b

	routine memset
	mov x5, x0
1:	cbz x2, .Lgive_x5
	sub x2, x2, 1
	strb w1, [x0, x2]
	b 1b

	routine memcmp, bcmp
	bl .Lcompare
	mov x5, x0
.Lgive_x5:
	mov x0, x5
	mov x1, SCRAMBLED
.Lscramble:
	mov x30, x17
	mov x2, SCRAMBLED
	.irp n, 3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18
	mov x\n, x2
	.endr
	ptrue p0.d, vl1
	.irp n, 8,9,10,11,12,13,14,15
	mov z0.d, x2
	sel z\n\().d, p0, z\n\().d, z0.d
	.endr
	.irp n, 1,2,3,4,5,6,7,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
	mov z\n\().d, x2
	.endr
	.irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15
	ptrue p\n\().h
	.endr
	and x3, x2, 0xf0000000
	msr nzcv, x3
	mov x3, x2
	ret

	.macro wide_shift name, operations:vararg
	routine \name
	and x2, x2, 127
1:	cbz x2, .Lscramble
	.irp operation, \operations
	\operation
	.endr
	sub x2, x2, 1
	b 1b
	.endm
	wide_shift __ashlti3, "extr x1, x1, x0, 63", "lsl x0, x0, 1"
	wide_shift __lshrti3, "extr x0, x1, x0, 1", "lsr x1, x1, 1"
	wide_shift __ashrti3, "extr x0, x1, x0, 1", "asr x1, x1, 1"

	// Negates high:low if sign is all ones.
	.macro apply_sign low, high, sign
	eor \low, \low, \sign
	eor \high, \high, \sign
	subs \low, \low, \sign
	sbc \high, \high, \sign
	.endm

	.macro wide_division name, signed, remainder
	routine \name
	mov x9, -\signed
	and x10, x9, x3, asr 63
	and x9, x9, x1, asr 63
	bl .Ldivide
	.if \remainder
	mov x0, x4
	mov x1, x5
	.else
	eor x9, x9, x10
	.endif
	apply_sign x0, x1, x9
	b .Lscramble
	.endm
	wide_division __udivti3, 0, 0
	wide_division __umodti3, 0, 1
	wide_division __divti3, 1, 0
	wide_division __modti3, 1, 1

	// Divides the magnitude of x1:x0 by that of x3:x2, whose signs are x9 and x10. The remainder is x5:x4.
.Ldivide:
	apply_sign x0, x1, x9
	apply_sign x2, x3, x10
	orr x4, x2, x3
	cbnz x4, 1f
	brk 1
1:	mov x4, 0
	mov x5, 0
	mov x8, 128
2:	adds x0, x0, x0
	adcs x1, x1, x1
	adcs x4, x4, x4
	adc x5, x5, x5
	subs x6, x4, x2
	sbcs x7, x5, x3
	csel x4, x6, x4, hs
	csel x5, x7, x5, hs
	cinc x0, x0, hs
	sub x8, x8, 1
	cbnz x8, 2b
	ret
