// Makes each call of the table, and prints what it left behind. A record holds:
//   the function's index and the seed of the garbage, a word each
//   68 words: r0 to r31, c0 to c31 and p0 to p3
//   three lists: the pages to map, the bytes to copy, and the bytes to print
// A list is a count in 8 bytes, and for each span its address, its size and, in the second list, its padded bytes.
// A signal ends the call, and leaves its number and its address in the first two words at EXIT.

.set WORDS, 8
.set LISTS, WORDS + 68 * 4
.set DATA_COPY, ENTRY_VECTORS + 2 * PAGE

.macro system number
  r6 = #\number
  trap0(#1)
.endm

// Fresh pages at r0, of r1 bytes.
.macro map
  r3:2 = combine(#0x32,#3)  // private, fixed and anonymous; to read and write
  r5:4 = combine(#0,#-1)
  system 222
.endm

.macro set_timer setting
  r1:0 = combine(##\setting,#1)  // CPU time
  r2 = #0
  system 103
.endm

// Runs a routine on each span of the list at r17, with its address in r0 and its size in r1.
.macro each_span routine
  r19:18 = memd(r17++#8)
  jump 2f
1:
  r1:0 = memd(r17++#8)
  call \routine
  r18 = add(r18,#-1)
2:
  p0 = cmp.eq(r18,#0)
  if (!p0) jump 1b
.endm

.section .lanefuzz_harness, "ax"
// Calls return to here.
.irp number, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
  memw(##EXIT + 128 + 4 * \number) = r\number
.endr
  r0 = ##EXIT
  vmem(r0+#2) = v0
  vmem(r0+#3) = v1
  r1:0 = combine(#0,#0)
  jump lanefuzz_report

lanefuzz_signal:
  r1 = memw(r1+#12)
lanefuzz_report:
  memd(##EXIT) = r1:0
  set_timer lanefuzz_no_time
  r17 = memw(##lanefuzz_outputs)
  each_span lanefuzz_print
  jump lanefuzz_next

.globl _start
_start:
  r0 = ##ENTRY_VECTORS
  r1 = ##2 * PAGE + DATA_BYTES
  map
  r0 = ##STACK_TOP - STACK_BYTES
  r1 = ##STACK_BYTES
  map
  r1:0 = combine(#0,##lanefuzz_signal_stack)
  system 132
.irp signal, 4,5,7,8,11,26
  r1:0 = combine(##lanefuzz_action,#\signal)
  r3:2 = combine(#8,#0)
  system 134
.endr
  r0 = ##DATA_COPY
  r1 = ##lanefuzz_data
  call lanefuzz_copy_data
  r17 = ##lanefuzz_table

lanefuzz_next:
  p0 = cmp.eq(r17,##lanefuzz_table_end)
  if (p0) jump lanefuzz_exit
  r16 = r17
  r17 = add(r17,#LISTS)
  r0 = ##lanefuzz_data
  r1 = ##DATA_COPY
  call lanefuzz_copy_data
  r0 = ##ENTRY_VECTORS
  r2 = #VECTOR_GARBAGE
  r1 = #36
  call lanefuzz_garbage
  r0 = ##STACK_TOP - FILLED_STACK
  r2 = lsr(r0,#2)
  r1 = #FILLED_STACK / 128
  call lanefuzz_garbage
  // Unmapping the whole range at once would have QEMU walk every page of it.
  r20 = r17
  r17 = memw(##lanefuzz_pages)
  each_span lanefuzz_unmap
  r17 = r20
  memw(##lanefuzz_pages) = r17
  each_span lanefuzz_map
  each_span lanefuzz_fill
  memw(##lanefuzz_outputs) = r17
  set_timer lanefuzz_time

  r0 = ##ENTRY_VECTORS + 32 * 128
  r1 = ##0x01010101
.irp number, 0,1,2,3
  v0 = vmem(r0++#1)
  q\number = vand(v0,r1)
  r2 = memw(r16+#WORDS + 4 * (64 + \number))
  p\number = r2
.endr
  r0 = ##ENTRY_VECTORS
.irp number, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
  v\number = vmem(r0++#1)
.endr
.irp number, 0,1,2,3,6,7,8
  r0 = memw(r16+#WORDS + 4 * (32 + \number))
  c\number = r0
.endr
  r28 = r16
  r0 = memw(r16+#0)
  r0 = memw(r0<<#2+##lanefuzz_functions)
  memw(##lanefuzz_function) = r0
  r0 = memw(r16+#WORDS + 4 * 28)
  memw(##lanefuzz_r28) = r0
.irp number, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,29,30,31
  r\number = memw(r28+#WORDS + 4 * \number)
.endr
  r28 = memw(##lanefuzz_function)
  { r28 = memw(##lanefuzz_r28); jumpr r28 }

lanefuzz_exit:
  r0 = #0
  system 93

lanefuzz_map:
  map
  jumpr r31

lanefuzz_unmap:
  system 215
  jumpr r31

lanefuzz_print:
  r3:2 = combine(r0,r1)
1:
  r21:20 = r3:2
  r1:0 = combine(r3,#1)
  system 64
  p0 = cmp.gt(r0,#0)
  if (!p0) jump lanefuzz_exit
  r3 = add(r21,r0)
  r2 = sub(r20,r0)
  p0 = cmp.eq(r2,#0)
  if (!p0) jump 1b
  jumpr r31

// Its address and size are multiples of 8.
lanefuzz_fill:
  { p0 = cmp.eq(r1,#0); if (p0.new) jumpr:nt r31; r1 = lsr(r1,#3) }
  loop0(1f,r1)
1:
  r3:2 = memd(r17++#8)
  { memd(r0++#8) = r3:2 }:endloop0
  jumpr r31

// From r1 to r0.
lanefuzz_copy_data:
  r2 = ##lanefuzz_data_bytes
  { p0 = cmp.eq(r2,#0); if (p0.new) jumpr:nt r31; r2 = lsr(r2,#7) }
  loop0(1f,r2)
1:
  v0 = vmem(r1++#1)
  { vmem(r0++#1) = v0 }:endloop0
  jumpr r31

// v0 = one round of the garbage function on v0.
.macro round
  v1.w = vmpyieo(v0.h,v3.h)
  v1.w += vmpyie(v0.w,v3.uh)
  v0.uw = vlsr(v1.uw,r4)
  v0 = vxor(v0,v1)
.endm

// Fills r1 vectors at r0 with the garbage from word r2 on.
lanefuzz_garbage:
  r3 = ##lanefuzz_lane_numbers
  v2 = vmem(r3+#0)
  v0 = vsplat(r2)
  v2.w = vadd(v2.w,v0.w)
  r3 = ##GARBAGE_FACTOR
  v3 = vsplat(r3)
  r3 = memw(r16+#4)
  v4 = vsplat(r3)
  r5:4 = combine(#32,#16)
  v5 = vsplat(r5)
  // Seed zero gives zeros.
  p0 = cmp.eq(r3,#0)
  if (p0) v3 = v4
  loop0(1f,r1)
1:
  v0 = v2
  round
  v0 = vxor(v0,v4)
  round
  vmem(r0++#1) = v0
  { v2.w = vadd(v2.w,v5.w) }:endloop0
  jumpr r31

.section .lanefuzz_state, "aw"
.p2align 7
lanefuzz_lane_numbers: .long 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
lanefuzz_no_time: .long 0, 0, 0, 0
lanefuzz_time: .long 0, 0, SECONDS, MICROSECONDS
// With the signal's details, on the other stack, and not blocked, since the handler never returns.
lanefuzz_action: .long lanefuzz_signal, 0x48000004, 0, 0, 0
lanefuzz_signal_stack: .long ENTRY_VECTORS + PAGE, 0, PAGE
// The last call's first list and its third. `lanefuzz_no_time` serves as an empty list.
lanefuzz_pages: .long lanefuzz_no_time
lanefuzz_outputs: .long 0
lanefuzz_function: .long 0
lanefuzz_r28: .long 0
