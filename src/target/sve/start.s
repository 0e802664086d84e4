// Calls run(), and prints its result.

	.arch armv8.2-a+sve
	.data
result:	.ascii "0x........\n"

	.text
	.globl _start
_start:
	bl run
	ldr x1, =result
	mov x2, 9
1:	and w3, w0, 15
	cmp w3, 10
	add w4, w3, 48
	add w5, w3, 87
	csel w4, w4, w5, lo
	strb w4, [x1, x2]
	lsr w0, w0, 4
	sub x2, x2, 1
	cmp x2, 1
	b.ne 1b
	mov x0, 1
	mov x2, 11
	mov x8, 64			// write
	svc 0
	mov x0, 0
	mov x8, 93			// exit
	svc 0

