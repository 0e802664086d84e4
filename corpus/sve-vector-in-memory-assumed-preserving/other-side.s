	.arch armv8.2-a+crc+sve
	.file	"callee.c"
	.text
	.align	2
	.p2align 4,,11
	.global	scratchy
	.type	scratchy, %function
scratchy:
.LFB2:
	.cfi_startproc
	stp	d8, d9, [sp, -16]!
	.cfi_def_cfa_offset 16
	.cfi_offset 72, -16
	.cfi_offset 73, -8
	ptrue	p0.b, all
	ld1w	z17.s, p0/z, [x0]
#APP
// 5 "callee.c" 1
	dup z8.b, #0
 dup z9.b, #0
 dup z16.b, #0
 dup z23.b, #0
// 0 "" 2
#NO_APP
	fadd	s0, s0, s1
	ptrue	p0.b, vl1
	ldp	d8, d9, [sp], 16
	.cfi_restore 73
	.cfi_restore 72
	.cfi_def_cfa_offset 0
	lastb	w1, p0, z17.s
	fadd	s0, s0, s2
	fadd	s3, s0, s3
	fadd	s4, s3, s4
	fadd	s5, s4, s5
	fadd	s6, s5, s6
	fadd	s7, s6, s7
	fcvtzu	w0, s7
	add	w0, w0, w1
	ret
	.cfi_endproc
.LFE2:
	.size	scratchy, .-scratchy
	.ident	"GCC: (Debian 12.2.0-14) 12.2.0"
	.section	.note.GNU-stack,"",@progbits
