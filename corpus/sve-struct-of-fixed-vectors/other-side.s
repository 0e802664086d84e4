	.arch armv8.2-a+crc+sve
	.file	"callee.c"
	.text
	.align	2
	.p2align 4,,11
	.global	sum_masked
	.variant_pcs	sum_masked
	.type	sum_masked, %function
sum_masked:
.LFB2:
	.cfi_startproc
	sub	sp, sp, #48
	.cfi_def_cfa_offset 48
	ptrue	p1.b, vl32
	st1w	z0.s, p1, [sp]
	ld1w	z0.s, p1/z, [sp]
	uaddv	d0, p0, z0.s
	fmov	x1, d0
	add	sp, sp, 48
	.cfi_def_cfa_offset 0
	add	w0, w0, w1
	ret
	.cfi_endproc
.LFE2:
	.size	sum_masked, .-sum_masked
	.ident	"GCC: (Debian 12.2.0-14) 12.2.0"
	.section	.note.GNU-stack,"",@progbits
