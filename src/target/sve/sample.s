f: adrp x1, d
ldr q0, [x1, :lo12:d]
ptrue p0.s, vl4
movprfx z1, z0
fmla z1.s, p0/m, z0.s, z2.s
ext v2.16b, v0.16b, v1.16b, #3
ubfx x0, x1, #3, #9
b __floatuntisf
