@ Starts a Cortex-M55, calls run(), and prints its result or "fault" through semihosting.

    .syntax unified
    .thumb
    .section .vectors, "a"
    .word 0x20080000
    .word _start
    .rept 14
    .word fault
    .endr

    .text
    .globl _start
    .thumb_func
_start:
    ldr r0, =0xe000ed88         @ CPACR: allow the FPU and MVE
    mov r1, #0xf00000
    str r1, [r0]
    dsb
    isb
    mov r0, #0x40000            @ FPSCR.LTPSIZE = 4: no tail predication
    vmsr fpscr, r0
    bl run
    ldr r1, =result
    movs r2, #9
1:  and r3, r0, #15
    cmp r3, #10
    ite lo
    addlo r3, #48
    addhs r3, #87
    strb r3, [r1, r2]
    lsrs r0, #4
    subs r2, #1
    cmp r2, #1
    bne 1b
    b 2f
    .thumb_func
fault:
    ldr r1, =fault_text
2:  movs r0, #4                 @ SYS_WRITE0
    bkpt 0xab
    movs r0, #0x18              @ SYS_EXIT
    ldr r1, =0x20026
    bkpt 0xab
    .ltorg

    .data
result: .asciz "0x........\n"
fault_text: .asciz "fault\n"

