f: { r1 = memw(##d)
p0 = cmp.eq(r0,#1)
if (p0.new) r2 = add(r3,#4) }
v1:0.w = vadd(v3:2.w,v5:4.w)
r3:2 = extractu(r1:0,#9,#3)
jump __hexagon_divsi3
