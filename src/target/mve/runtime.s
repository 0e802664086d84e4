@ The routines of runtime.rs, for the emulator. Floating point is left to its FPU.

    .eabi_attribute Tag_CPU_arch, 21 @ Armv8.1-M, so that the linker can make long branches.
    .syntax unified
    .thumb
    .text

    .macro routine names:vararg
    .irp name, \names
    .weak \name
    .thumb_func
\name:
    .endr
    .endm

    routine memcpy, memmove, __aeabi_memcpy, __aeabi_memcpy4, __aeabi_memcpy8
    routine __aeabi_memmove, __aeabi_memmove4, __aeabi_memmove8
    cbz r2, 3f
    cmp r0, r1
    bhi 2f
    mov r12, r0
1:  ldrb r3, [r1], #1
    strb r3, [r12], #1
    subs r2, #1
    bne 1b
    bx lr
2:  subs r2, #1
    ldrb r3, [r1, r2]
    strb r3, [r0, r2]
    bne 2b
3:  bx lr

    routine __aeabi_memclr, __aeabi_memclr4, __aeabi_memclr8
    movs r2, #0
    routine __aeabi_memset, __aeabi_memset4, __aeabi_memset8
    mov r3, r1
    mov r1, r2
    mov r2, r3
    routine memset
    mov r3, r0
1:  cbz r2, 2f
    strb r1, [r3], #1
    subs r2, #1
    b 1b
2:  bx lr

    routine memcmp, bcmp
    movs r3, #0
1:  cbz r2, 2f
    subs r2, #1
    ldrb r3, [r0], #1
    ldrb r12, [r1], #1
    subs r3, r3, r12
    beq 1b
    asrs r3, #31
    orr r3, r3, #1
2:  mov r0, r3
    routine __aeabi_unwind_cpp_pr0, __aeabi_unwind_cpp_pr1
    bx lr

    .macro divide instruction, names:vararg
    routine \names
    \instruction r2, r0, r1
    mls r1, r2, r1, r0
    mov r0, r2
    bx lr
    .endm
    divide sdiv, __aeabi_idiv, __aeabi_idivmod
    divide udiv, __aeabi_uidiv, __aeabi_uidivmod

@ Negates a pair of registers if `sign` is -1, and not if it is 0.
    .macro signed low, high, sign
    eor \low, \low, \sign
    eor \high, \high, \sign
    subs \low, \low, \sign
    sbc \high, \high, \sign
    .endm

    routine __aeabi_uldivmod
divide_long:                        @ The quotient's bits move into r1:r0 as the dividend's move out to r5:r4.
    push {r4-r7, lr}
    movs r4, #0
    movs r5, #0
    mov lr, #64
    orrs r6, r2, r3
    bne 1f
    mov r2, r0
    mov r3, r1
    movs r0, #0
    movs r1, #0
    pop {r4-r7, pc}
1:  adds r0, r0, r0
    adcs r1, r1, r1
    adcs r4, r4, r4
    adcs r5, r5, r5
    subs r6, r4, r2
    sbcs r7, r5, r3
    ittt hs
    movhs r4, r6
    movhs r5, r7
    addhs r0, #1
    subs lr, lr, #1
    bne 1b
    mov r2, r4
    mov r3, r5
    pop {r4-r7, pc}

    routine __aeabi_ldivmod
    push {r4, r5, lr}
    asrs r4, r1, #31
    asrs r5, r3, #31
    signed r0, r1, r4
    signed r2, r3, r5
    bl divide_long
    eors r5, r4
    signed r0, r1, r5
    signed r2, r3, r4
    pop {r4, r5, pc}

    routine __aeabi_llsr
    negs r2, r2
    routine __aeabi_llsl
    lsll r0, r1, r2
    bx lr
    routine __aeabi_lasr
    asrl r0, r1, r2
    bx lr

@ Runs one instruction on the arguments, which are in s0 to s3, and returns s0 and s1.
    .macro soft name, instruction:vararg
    routine \name
    vmov d0, r0, r1
    vmov d1, r2, r3
    \instruction
    vmov r0, r1, d0
    bx lr
    .endm

    .irp operation, add, sub, mul, div
    soft __aeabi_f\operation, v\operation\().f32 s0, s0, s1
    soft __aeabi_d\operation, v\operation\().f64 d0, d0, d1
    .endr
    soft __aeabi_f2d, vcvt.f64.f32 d0, s0
    soft __aeabi_d2f, vcvt.f32.f64 s0, d0
    soft __aeabi_f2iz, vcvt.s32.f32 s0, s0
    soft __aeabi_f2uiz, vcvt.u32.f32 s0, s0
    soft __aeabi_d2iz, vcvt.s32.f64 s0, d0
    soft __aeabi_d2uiz, vcvt.u32.f64 s0, d0
    soft __aeabi_i2f, vcvt.f32.s32 s0, s0
    soft __aeabi_ui2f, vcvt.f32.u32 s0, s0
    soft __aeabi_i2d, vcvt.f64.s32 d0, s0
    soft __aeabi_ui2d, vcvt.f64.u32 d0, s0
    routine __gnu_h2f_ieee
    soft __aeabi_h2f, vcvtb.f32.f16 s0, s0

    .macro to_half type, source
    vcvtb.f16.\type s0, \source
    vmov.f16 r0, s0
    bx lr
    .endm
    routine __gnu_f2h_ieee
    soft __aeabi_f2h, to_half f32, s0
    soft __aeabi_d2h, to_half f64, d0

    .macro compare type, first, second, condition
    vcmp.\type \first, \second
    vmrs APSR_nzcv, fpscr
    cset r0, \condition
    bx lr
    .endm
    .macro comparisons name, condition
    soft __aeabi_fcmp\name, compare f32, s0, s1, \condition
    soft __aeabi_dcmp\name, compare f64, d0, d1, \condition
    .endm
    comparisons eq, eq
    comparisons lt, mi
    comparisons le, ls
    comparisons ge, ge
    comparisons gt, gt
    comparisons un, vs

@ d2 = 2^32
    .macro word_size
    movs r2, #0
    movs r3, #0
    movt r3, #0x41f0
    vmov d2, r2, r3
    .endm

@ Both words convert exactly, so their sum is rounded once.
    .macro from_long type
    vcvt.f64.\type d1, s1
    vcvt.f64.u32 d0, s0
    word_size
    vfma.f64 d0, d1, d2
    .endm
    soft __aeabi_l2d, from_long s32
    soft __aeabi_ul2d, from_long u32

@ Of a large number, the low 12 bits become one sticky bit, so that the double is exact.
    .macro float_from_long type, extract
    \extract r2, r1, #0, #20
    cmp r2, r1
    itt ne
    lslsne r2, r0, #20
    bfcne r0, #0, #12
    it ne
    orrne r0, r0, #0x800
    vmov s0, r0
    from_long \type
    vcvt.f32.f64 s0, d0
    .endm
    soft __aeabi_l2f, float_from_long s32, sbfx
    soft __aeabi_ul2f, float_from_long u32, ubfx

    .macro widen
    vmov s0, r0
    vcvt.f64.f32 d0, s0
    vmov r0, r1, d0
    .endm

    routine __aeabi_f2ulz
    widen
    routine __aeabi_d2ulz
to_long:
    vmov d0, r0, r1
    word_size
    vdiv.f64 d1, d0, d2
    vcvt.u32.f64 s2, d1
    vmov r1, s2
    vcvt.f64.u32 d1, s2
    vfms.f64 d0, d1, d2
    vcvt.u32.f64 s0, d0
    vmov r0, s0
    bx lr

    routine __aeabi_f2lz
    widen
    routine __aeabi_d2lz
    push {r4, lr}
    asrs r4, r1, #31
    bic r1, r1, #1 << 31
    bl to_long
    cmp r1, #0
    bmi 1f
    signed r0, r1, r4
    pop {r4, pc}
1:  mvns r0, r4                     @ Saturate.
    eor r1, r0, #1 << 31
    pop {r4, pc}

    .macro library name, instruction:vararg
    .if HARD_FLOAT
    routine \name
    \instruction
    bx lr
    .else
    soft \name, \instruction
    .endif
    .endm

    .macro unary name, operation
    library \name\()f, \operation\().f32 s0, s0
    library \name, \operation\().f64 d0, d0
    .endm
    unary sqrt, vsqrt
    unary fabs, vabs
    unary floor, vrintm
    unary ceil, vrintp
    unary trunc, vrintz
    unary round, vrinta
    unary rint, vrintn
    unary nearbyint, vrintn
    unary roundeven, vrintn

    .irp extreme, max, min
    library f\extreme\()f, v\extreme\()nm.f32 s0, s0, s1
    library f\extreme, v\extreme\()nm.f64 d0, d0, d1
    .endr

    .macro fused type, first, second, addend
    .if HARD_FLOAT == 0
    .ifc \type, f64
    vldr d2, [sp]
    .endif
    .endif
    vfma.\type \addend, \first, \second
    vmov.\type \first, \addend
    .endm
    library fmaf, fused f32, s0, s1, s2
    library fma, fused f64, d0, d1, d2

