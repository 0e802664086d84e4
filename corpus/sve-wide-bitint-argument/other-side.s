	.file	"callee.c"
	.text
	.globl	top_bits                        // -- Begin function top_bits
	.p2align	2
	.type	top_bits,@function
top_bits:                               // @top_bits
// %bb.0:
	ldrb	w8, [x1]
	ldr	x9, [x1, #24]
	add	w8, w0, w8
	add	x0, x8, x9, lsr #4
                                        // kill: def $w0 killed $w0 killed $x0
	ret
.Lfunc_end0:
	.size	top_bits, .Lfunc_end0-top_bits
                                        // -- End function
	.ident	"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"
	.section	".note.GNU-stack","",@progbits
	.addrsig
