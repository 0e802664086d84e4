.arch armv8.2-a+sve
.text
.p2align 2

.type load_all, %function
load_all:
  ldr x0, [x10, #0]
  ldr x1, [x10, #8]
  ldr x2, [x10, #16]
  ldr x3, [x10, #24]
  ldr x4, [x10, #32]
  ldr x5, [x10, #40]
  ldr x6, [x10, #48]
  ldr x7, [x10, #56]
  ldr x8, [x10, #64]
  add x10, x10, #80
  ldr z0, [x10, #0, mul vl]
  ldr z1, [x10, #1, mul vl]
  ldr z2, [x10, #2, mul vl]
  ldr z3, [x10, #3, mul vl]
  ldr z4, [x10, #4, mul vl]
  ldr z5, [x10, #5, mul vl]
  ldr z6, [x10, #6, mul vl]
  ldr z7, [x10, #7, mul vl]
  ldr p0, [x10, #64, mul vl]
  ldr p1, [x10, #65, mul vl]
  ldr p2, [x10, #66, mul vl]
  ldr p3, [x10, #67, mul vl]
  ret
.size load_all, .-load_all

.type store_all, %function
store_all:
  str x0, [x10, #0]
  str x1, [x10, #8]
  str x2, [x10, #16]
  str x3, [x10, #24]
  str x4, [x10, #32]
  str x5, [x10, #40]
  str x6, [x10, #48]
  str x7, [x10, #56]
  str x8, [x10, #64]
  add x10, x10, #80
  str z0, [x10, #0, mul vl]
  str z1, [x10, #1, mul vl]
  str z2, [x10, #2, mul vl]
  str z3, [x10, #3, mul vl]
  str z4, [x10, #4, mul vl]
  str z5, [x10, #5, mul vl]
  str z6, [x10, #6, mul vl]
  str z7, [x10, #7, mul vl]
  str p0, [x10, #64, mul vl]
  str p1, [x10, #65, mul vl]
  str p2, [x10, #66, mul vl]
  str p3, [x10, #67, mul vl]
  ret
.size store_all, .-store_all

.type move_bytes, %function
move_bytes:
  mov x13, #0
  mov z1.b, #85
  whilelo p0.b, x13, x12
1:
  ld1b { z0.b }, p0/z, [x10, x13]
  st1b { z1.b }, p0, [x10, x13]
  st1b { z0.b }, p0, [x11, x13]
  incb x13
  whilelo p0.b, x13, x12
  b.mi 1b
  ret
.size move_bytes, .-move_bytes

.type scramble, %function
scramble:
  mov x10, #85
  mov x11, #85
  mov x12, #85
  mov x13, #85
  mov x14, #85
  mov x16, #85
  mov x17, #85
  mov x18, #85
  mov z24.b, #85
  mov z25.b, #85
  mov z26.b, #85
  mov z27.b, #85
  mov z28.b, #85
  mov z29.b, #85
  mov z30.b, #85
  mov z31.b, #85
  cmp x10, #85
  ret
.size scramble, .-scramble

.type scramble_more, %function
scramble_more:
  ptrue p0.d, vl1
  mov z0.b, #85
  sel z8.d, p0, z8.d, z0.d
  sel z9.d, p0, z9.d, z0.d
  sel z10.d, p0, z10.d, z0.d
  sel z11.d, p0, z11.d, z0.d
  sel z12.d, p0, z12.d, z0.d
  sel z13.d, p0, z13.d, z0.d
  sel z14.d, p0, z14.d, z0.d
  sel z15.d, p0, z15.d, z0.d
  mov z16.b, #85
  mov z17.b, #85
  mov z18.b, #85
  mov z19.b, #85
  mov z20.b, #85
  mov z21.b, #85
  mov z22.b, #85
  mov z23.b, #85
  ptrue p4.s
  ptrue p5.s
  ptrue p6.s
  ptrue p7.s
  ptrue p8.s
  ptrue p9.s
  ptrue p10.s
  ptrue p11.s
  ptrue p12.s
  ptrue p13.s
  ptrue p14.s
  ptrue p15.s
  ret
.size scramble_more, .-scramble_more

.globl kernel_callee
.type kernel_callee, %function
kernel_callee:
  mov x15, x30
  adrp x10, shared
  ldr x9, [x10, :lo12:shared]
  add x10, x9, #640
  bl store_all
  add x10, x9, #208
  str s0, [x10]
  add x10, x9, #224
  str s1, [x10]
  add x10, x9, #240
  str s2, [x10]
  add x10, x9, #256
  str s3, [x10]
  add x10, x9, #272
  str s4, [x10]
  add x10, x9, #288
  str s5, [x10]
  add x10, x9, #304
  str s6, [x10]
  add x10, x9, #320
  str s7, [x10]
  add x10, sp, #0
  add x11, x9, #336
  mov x12, #4
  bl move_bytes
  add x10, sp, #8
  add x11, x9, #352
  mov x12, #16
  bl move_bytes
  bl scramble
  bl scramble_more
  add x10, x9, #384
  bl load_all
  ret x15
.size kernel_callee, .-kernel_callee

.data
.p2align 3
.globl shared
shared:
.zero 8
