	.syntax unified
	.thumb
	.globl run, clobbers, faults
	.type run, %function
run:
	movs r0, #7
	bx lr
	.type clobbers, %function
clobbers:
	movs r4, #1
	bx lr
	.type faults, %function
faults:
	udf #0
