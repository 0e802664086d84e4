// Calls run(), and prints its result.

.data
result:
.ascii "0x........\n"

.text
.globl _start
_start:
  r29 = and(r29,#-128)
  call run
  r1 = ##result
  r2 = #9
1:
  r3 = and(r0,#15)
  p0 = cmp.gt(r3,#9)
  r4 = mux(p0,#87,#48)
  r3 = add(r3,r4)
  memb(r1+r2<<#0) = r3
  r0 = lsr(r0,#4)
  r2 = add(r2,#-1)
  p0 = cmp.gt(r2,#1)
  if (p0) jump 1b
  r0 = #1
  r2 = #11
  r6 = #64  // write
  trap0(#1)
  r0 = #0
  r6 = #93  // exit
  trap0(#1)

