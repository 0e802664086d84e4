// Runs a table of calls under user-mode QEMU. harness.rs writes the table and the constants in capitals.
//
// The table is in 64-bit words. A call has the index of its function, the vector length in bytes and the
// garbage seed, and then four lists, each after its length:
//   pages   address, size                  to open for this call
//   copies  address, size, padded bytes    into the buffers, the stack and the registers at ENTRY
//   checks  offset, size                   of what must be the same at ENTRY and at EXIT
//   outputs address, size                  to print after a return
// Each call prints a status and a detail: 0 for a return, a signal and its address, or -1 and the checks left.

	.arch armv8.2-a+sve
	.equ PAGE, 4096
	.equ STACK_AT_FIRST, PAGE
	.equ DATA_COPY, ENTRY + DATA_BYTES
	.equ FIXED_ANONYMOUS, 0x4032
	.equ SIGSEGV, 11

	.macro system number, a, b, c=0, d=0
	ldr x0, =\a
	ldr x1, =\b
	ldr x2, =\c
	ldr x3, =\d
	invoke \number
	.endm

	// A system call that must succeed.
	.macro invoke number
	mov x8, \number
	svc 0
	tbnz x0, 63, .Lfailed
	.endm

	.macro map address, size, protection
	mov x4, -1
	mov x5, 0
	system 222, \address, \size, \protection, FIXED_ANONYMOUS
	.endm

	// Loads or stores the P and Z registers of the image at x0.
	.macro vectors transfer
	.irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15
	add x1, x0, P_OFFSET + 32 * \n
	\transfer p\n, [x1]
	.endr
	add x1, x0, Z_OFFSET
	.irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
	\transfer z\n, [x1]
	add x1, x1, 256
	.endr
	.endm

	.macro generals transfer, base, numbers:vararg
	.irp n, \numbers
	\transfer x\n, [\base, 8 * \n]
	.endr
	.endm

	.text
	// Stops code that runs past its end.
	udf 0
	.globl _start
_start:
	map ENTRY, 8 * PAGE, 3
	map (STACK_TOP - 2 * STACK_BYTES), 3 * STACK_BYTES, 0
	map DATA_COPY, DATA_BYTES, 3
	map BUFFERS, BUFFERS_BYTES, 0
	map (RETURN_ADDRESS - PAGE), 2 * PAGE, 7
	ldr x0, =RETURN_ADDRESS - (.Lreturn_address - .Lenter)
	adr x1, .Lenter
	mov x2, .Lenter_end - .Lenter
	bl .Lcopy
	system 132, .Lsignal_stack_spec, 0		// sigaltstack
	.irp signal, 4, 5, 7, 8, 11, 26
	system 134, \signal, .Lsignal_action, 0, 8	// rt_sigaction
	.endr
	ldr x0, =DATA_COPY
	ldr x1, =lanefuzz_data
	bl .Lcopy_data
	ldr x19, =lanefuzz_table

.Lnext_call:
	ldr x0, =lanefuzz_table_end
	cmp x19, x0
	b.eq .Lfinished
	ldr x0, =lanefuzz_data
	ldr x1, =DATA_COPY
	bl .Lcopy_data
	ldr x0, =lanefuzz_functions
	ldr x20, [x19], 8
	ldr w20, [x0, x20, lsl 2]
	ldp x1, x21, [x19], 16
	mov x22, x1
	mov x0, 50					// PR_SVE_SET_VL
	mov x2, 0
	mov x3, 0
	mov x4, 0
	invoke 167
	rdvl x0, 1
	cmp x0, x22
	b.ne .Lfailed
	ldr x9, =.Lstate
	stp x19, x21, [x9]
	ldr x0, =ENTRY
	mov x1, Z_OFFSET + 32 * 256
	mov w2, 0
	bl .Lfill
	ldr x22, =STACK_TOP - STACK_AT_FIRST
	ldr x23, =STACK_TOP
	bl .Lopen_stack
	mov x2, 3
	bl .Lprotect_pages
	ldr x24, [x19], 8
1:	cbz x24, 2f
	ldp x0, x2, [x19], 16
	mov x1, x19
	bl .Lcopy
	add x19, x1, 7
	and x19, x19, -8
	sub x24, x24, 1
	b 1b
2:	ldr x9, =.Lstate
	str x19, [x9, 24]
	system 103, 1, .Ltime_limit			// setitimer
	ldr x0, =ENTRY
	vectors ldr
	setffr
	msr fpcr, xzr
	ldr w1, [x0, FLAGS_OFFSET]
	and w1, w1, 0xf0000000
	msr nzcv, x1
	ldr x1, [x0, 8 * 31]
	mov sp, x1
	mov x30, x20
	ldr x1, =RETURN_ADDRESS - (.Lreturn_address - .Lenter)
	br x1

	// This part runs from a copy, so that the function sees the evaluator's return address.
.Lenter:
	generals ldr, x0, 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,0
	blr x30
.Lreturn_address:
	ldr x16, 1f
	br x16
1:	.quad .Lreturned
.Lenter_end:

.Lreturned:
	ldr x16, =EXIT
	generals str, x16, 0,1,2,3,4,5,6,7,8,19,20,21,22,23,24,25,26,27,28,29
	mov x0, sp
	str x0, [x16, 8 * 31]
	mov x0, x16
	vectors str
	mov x20, 0
	mov x21, 0

	// With the status in x20 and the detail in x21.
.Lreport:
	ldr x0, =.Lsignal_stack
	mov sp, x0
	system 103, 1, .Lno_time_limit
	ldr x22, =.Lstate
	ldr x19, [x22, 24]
	ldr x24, [x19], 8
	ldr x25, =ENTRY
	ldr x26, =EXIT
1:	cbz x24, 2f
	ldp x1, x2, [x19], 16
	sub x24, x24, 1
	cbnz x20, 1b
	add x0, x25, x1
	add x1, x26, x1
	bl .Lcompare
	cbz x0, 1b
	mov x20, -1
	mov x21, x24
	b 1b
2:	stp x20, x21, [x22, 32]
	add x1, x22, 32
	mov x2, 16
	bl .Lprint
	ldr x24, [x19], 8
1:	cbz x24, 2f
	ldp x1, x2, [x19], 16
	sub x24, x24, 1
	cbnz x20, 1b
	bl .Lprint
	b 1b
2:	mov x25, x19
	ldr x19, [x22]
	mov x2, 0
	bl .Lprotect_pages
	mov x19, x25
	ldr x0, [x22, 16]
	ldr x1, =STACK_TOP - STACK_AT_FIRST
	subs x1, x1, x0
	b.eq .Lnext_call
	invoke 226					// mprotect
	b .Lnext_call

.Lfinished:
	mov x0, 0
	b 1f
.Lfailed:
	mov x0, 1
1:	mov x8, 93					// exit
	svc 0

	// The stack is opened and filled as it is reached. Any other signal ends the call.
.Lon_signal:
	mov x20, x0
	ldr x21, [x1, 16]
	ldr x9, =.Lstate
	ldr x23, [x9, 16]
	ldr x22, =STACK_TOP - STACK_BYTES
	cmp x20, SIGSEGV
	ccmp x21, x22, 0, eq
	ccmp x21, x23, 2, hs
	b.hs .Lreport
	and x22, x21, -PAGE
	ldr x21, [x9, 8]

	// Opens the stack from x22 up to x23, with the garbage for seed w21.
.Lopen_stack:
	ldr x9, =.Lstate
	str x22, [x9, 16]
	mov x0, x22
	sub x1, x23, x22
	mov x2, 3
	invoke 226
	mov x0, x22
	lsr x2, x22, 2

	// Fills x1 bytes at x0 with the garbage for seed w21, from word w2 on.
.Lfill:
	ldr w3, =GARBAGE_FACTOR
	cmp w21, 0
	csel w3, w3, wzr, ne
1:	mul w4, w2, w3
	eor w4, w4, w4, lsr 16
	eor w4, w4, w21
	mul w4, w4, w3
	eor w4, w4, w4, lsr 16
	str w4, [x0], 4
	add w2, w2, 1
	subs x1, x1, 4
	b.ne 1b
	ret

	// Gives the list of pages at x19 the protection x2, and steps over it.
.Lprotect_pages:
	ldr x24, [x19], 8
1:	cbz x24, 2f
	ldp x0, x1, [x19], 16
	invoke 226
	sub x24, x24, 1
	b 1b
2:	ret

	// Prints x2 bytes at x1.
.Lprint:
	cbz x2, 1f
	mov x0, 1
	invoke 64
	add x1, x1, x0
	sub x2, x2, x0
	b .Lprint
1:	ret

	// Saves or restores the writable data of the code under test.
.Lcopy_data:
	ldr x2, =lanefuzz_data_bytes
	b .Lcopy

	.section .lanefuzz_state, "aw"
	.p2align 3
	// SA_SIGINFO, SA_ONSTACK and SA_NODEFER, since the handler need not return.
.Lsignal_action:	.quad .Lon_signal, 0x48000004, 0, 0
.Lsignal_stack_spec:	.quad .Lsignal_stack + 16, 0, 16 * PAGE
.Ltime_limit:		.quad 0, 0, TIME_LIMIT / 1000000, TIME_LIMIT % 1000000
.Lno_time_limit:	.quad 0, 0, 0, 0
	// The call's pages in the table, its seed, the end of the open stack, its checks, and what it prints.
.Lstate:		.zero 48

	.p2align 4
.Lsignal_stack:		.zero 16 * PAGE + 16
