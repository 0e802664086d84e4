f: push {r4, lr}
ldr r1, =d
vldrw.u32 q0, [r1, #0]
vpt.s8 gt, q0, zr
vaddt.i32 q1, q0, r2
it eq
addeq r0, r1, r2, lsl #3
movs r0, #8
bl malloc
pop {r4, pc}
