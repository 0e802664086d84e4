@ Makes each call of a table on an MPS3 AN547 board, and prints the table with the results written over it.
@
@ A call runs unprivileged under the MPU, so it can reach neither the table nor semihosting. It always ends in an
@ exception: it returns to an undefined instruction, or faults, or SysTick runs out.

@ A record starts with r0 to r12, and goes on:
    .set RECORD_SP, 52
    .set RECORD_LR, 56
    .set RECORD_APSR, 60
    .set RECORD_FPSCR, 64
    .set RECORD_P0, 68
    .set RECORD_PC, 72              @ Before the call, the function's index.
    .set RECORD_SEED, 76
    .set RECORD_BLOCK_COUNT, 80
    .set RECORD_EXCEPTION, 84       @ With CFSR and MMFAR.
    .set RECORD_VECTORS, 96
    .set RECORD_BLOCKS, 224
@ A block is an address, a length, MPU_RBAR, MPU_RLAR, and the bytes, padded to a word. The first is the stack.

    .set GARBAGE_BYTES, 4096        @ Deeper than this, the stack holds what earlier calls have left.

    .set SYSTEM, 0xe000e000
    .set SYST_CSR, 0x10
    .set SYST_RVR, 0x14
    .set SYST_CVR, 0x18
    .set ICSR, 0xd04
    .set CFSR, 0xd28
    .set MMFAR, 0xd34
    .set CPACR, 0xd88
    .set MPU_CTRL, 0xd94
    .set MPU_RNR, 0xd98
    .set MPU_RBAR, 0xd9c
    .set MPU_RLAR, 0xda0
    .set FPCCR, 0xf34
    .set OWN_STACK, 0x20001000
    .set CURRENT_RECORD, OWN_STACK

@ r11 holds SYSTEM.
    .macro system register, value
    ldr r0, =\value
    str r0, [r11, #\register]
    .endm

@ r2 bytes from r1 to r0.
    .macro copy
    wlstp.8 lr, r2, 9f
8:  vldrb.u8 q0, [r1], #16
    vstrb.8 q0, [r0], #16
    letp lr, 8b
9:
    .endm

@ Goes through the blocks of the record at r10, and leaves r4 after them.
    .macro blocks inward
    add r4, r10, #RECORD_BLOCKS
    movs r5, #0
7:  adds r0, r5, #2
    str r0, [r11, #MPU_RNR]
    .if \inward
    ldm r4!, {r0, r2, r6, r7}
    mov r1, r4
    str r6, [r11, #MPU_RBAR]
    .else
    ldm r4!, {r1, r2, r6, r7}
    mov r0, r4
    movs r7, #0
    .endif
    str r7, [r11, #MPU_RLAR]
    adds r3, r2, #3
    bic r3, r3, #3
    add r4, r3
    copy
    adds r5, #1
    ldr r0, [r10, #RECORD_BLOCK_COUNT]
    cmp r5, r0
    bne 7b
    .endm

    .macro garbage_round
    mul r0, r0, r3
    eor r0, r0, r0, lsr #16
    .endm

    .section .lanefuzz_vectors, "a"
    .word OWN_STACK, lanefuzz_reset
    .rept 14
    .word exception
    .endr

    .section .lanefuzz_harness, "ax"
    udf #0                          @ The return address.
    .space 1024                     @ QEMU retranslates a page of code that is written to.
    .p2align 2
function:
    .word 0
first_argument:
    .word 0
    .space 1024

    .globl lanefuzz_reset
    .thumb_func
lanefuzz_reset:
    ldr r11, =SYSTEM
    system CPACR, 0xf00000
    system FPCCR, 0                 @ An exception leaves the floating-point state alone.
    system SYST_RVR, TICKS
    system MPU_RNR, 0               @ Code and constants, to read and execute.
    system MPU_RBAR, CODE_BASE | 6
    system MPU_RLAR, (DATA - 0x100000) | 1
    system MPU_RNR, 1
    system MPU_RBAR, DATA | 3
    system MPU_RLAR, lanefuzz_data_end - 32 + 1
    isb
    ldr r0, =DATA_COPY
    ldr r1, =DATA
    ldr r2, =lanefuzz_data_end - DATA
    copy
    ldr r4, =lanefuzz_table

next:                               @ The record is at r4.
    ldr r0, =lanefuzz_table_end
    cmp r4, r0
    beq finish
    mov r10, r4
    ldr r0, =CURRENT_RECORD
    str r10, [r0]
    ldr r0, =DATA
    ldr r1, =DATA_COPY
    ldr r2, =lanefuzz_data_end - DATA
    copy
    ldr r1, =STACK_TOP - GARBAGE_BYTES
    ldr r2, [r10, #RECORD_SEED]
    ldr r3, =GARBAGE_FACTOR
    cmp r2, #0
    it eq
    moveq r3, #0
    ldr r4, =STACK_TOP
1:  lsrs r0, r1, #2
    garbage_round
    eors r0, r2
    garbage_round
    str r0, [r1], #4
    cmp r1, r4
    bne 1b
    blocks 1

    ldr r0, [r10, #RECORD_PC]
    ldr r1, =lanefuzz_functions
    ldr r0, [r1, r0, lsl #2]
    orr r0, r0, #1
    ldr r1, =function
    ldr r2, [r10]
    strd r0, r2, [r1]
    add r0, r10, #RECORD_VECTORS
    vldmia r0, {d0-d15}
    ldr r0, [r10, #RECORD_FPSCR]
    vmsr fpscr, r0
    ldr r0, [r10, #RECORD_P0]
    vmsr p0, r0
    ldr r0, [r10, #RECORD_SP]
    msr psp, r0
    system MPU_CTRL, 5              @ On, with the default map for privileged code.
    system SYST_CVR, 0
    system SYST_CSR, 7
    ldr lr, [r10, #RECORD_LR]
    ldr r0, [r10, #RECORD_APSR]
    msr apsr_nzcvqg, r0
    ldm r10, {r0-r12}
    @ Dropping privilege takes a register, so r0 waits where unprivileged code can read it.
    mov.w r0, #3                    @ Unprivileged, on the process stack.
    msr control, r0
    isb
    ldr.w r0, first_argument
    ldr.w pc, function

    .thumb_func
exception:
    ldr r0, =CURRENT_RECORD
    ldr r0, [r0]
    add r1, r0, #16
    stm r1, {r4-r11}
    mov r10, r0
    ldr r11, =SYSTEM
    system SYST_CSR, 0
    system ICSR, 1 << 25            @ SysTick is no longer pending.
    system MPU_CTRL, 0
    vmrs r0, fpscr
    str r0, [r10, #RECORD_FPSCR]
    add r0, r10, #RECORD_VECTORS
    vstmia r0, {d0-d15}
    movs r0, #0
    vmsr vpr, r0
    msr control, r0
    mrs r0, ipsr
    ldr r1, [r11, #CFSR]
    str r1, [r11, #CFSR]
    ldr r2, [r11, #MMFAR]
    add r3, r10, #RECORD_EXCEPTION
    stm r3, {r0-r2}
    movw r0, #0x1010                @ The exception's frame could not be written.
    tst r1, r0
    bne 1f
    mrs r8, psp
    ldm r8!, {r0-r7}                @ r0 to r3, r12, lr, pc and xPSR.
    stm r10, {r0-r3}
    str r6, [r10, #RECORD_PC]
    ubfx r7, r7, #9, #1             @ The frame has a word of padding.
    add r8, r8, r7, lsl #2
    str r8, [r10, #RECORD_SP]
1:  blocks 0
    ldr r0, =next
    mov r1, #1 << 24
    push {r0, r1}
    sub sp, #24
    ldr lr, =0xfffffff9             @ Back to thread mode, on the main stack.
    bx lr

finish:
    movs r0, #1                     @ SYS_OPEN
    ldr r1, =standard_output
    bkpt 0xab
    ldr r1, =lanefuzz_table
    subs r2, r4, r1
    push {r0-r2}
    movs r0, #5                     @ SYS_WRITE
    mov r1, sp
    bkpt 0xab
    movs r0, #0x18                  @ SYS_EXIT
    ldr r1, =0x20026
    bkpt 0xab

    .p2align 2
standard_output:
    .word 1f, 4, 3
1:  .asciz ":tt"
    .ltorg
