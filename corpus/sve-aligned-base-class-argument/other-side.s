	.file	"callee.cpp"
	.text
	.globl	mix                             // -- Begin function mix
	.p2align	2
	.type	mix,@function
mix:                                    // @mix
// %bb.0:
	add	w8, w0, w2, lsl #4
	add	w0, w8, w3, lsl #8
	ret
.Lfunc_end0:
	.size	mix, .Lfunc_end0-mix
                                        // -- End function
	.ident	"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"
	.section	".note.GNU-stack","",@progbits
	.addrsig
