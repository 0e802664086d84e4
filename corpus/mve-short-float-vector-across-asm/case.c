// invalid code from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
//   clang-23 --target=arm-none-eabi -mcpu=cortex-m55 -mfloat-abi=hard -ffreestanding -mllvm -verify-machineinstrs -O2 -fno-crash-diagnostics -S case.c
//   symptom   Bad machine code: Illegal virtual register for instruction
//   cured by  no transform's flag
//   needs     callee writes registers; float or vector; less than a register; vector
//   run()     must return 0x11be2e35
#include <stdint.h>

#ifdef __clang__
#define MAY_ALIAS __attribute__((may_alias))
#else // gcc takes that attribute on neither scalable types nor a struct's typedef.
#pragma GCC optimize("no-strict-aliasing")
#define MAY_ALIAS
#endif

uint8_t *shared;

typedef float kernel_t0 __attribute__((vector_size(8)));
typedef kernel_t0 MAY_ALIAS kernel_a0;
__attribute__((weak, noinline))
void kernel_callee(kernel_t0 argument1) {
  uint8_t *p = shared;
  __asm__ volatile("vmov.i8 q0, #85\nvmov.i8 q1, #85\nvmov.i8 q2, #85\nvmov.i8 q3, #85\nvmov.i8 q4, #85\nvmov.i8 q5, #85\nvmov.i8 q6, #85\nvmov.i8 q7, #85" ::: "q0", "q1", "q2", "q3", "q4", "q5", "q6", "q7", "memory");
  *(kernel_a0 *)(p + 80) = argument1;
}

__attribute__((weak, noinline))
void kernel(uint8_t *p) {
  shared = p;
  kernel_callee(*(kernel_a0 *)(p + 16));
}

_Alignas(64) uint64_t record[16] = {0, 0, 0x3716151433121110, 0, 0, 0, 0, 0,
    0, 0, 0xc8e9eaebccedeeef, 0, 0, 0, 0, 0};
_Alignas(64) uint64_t significant[16] = {0, 0, 0xffffffffffffffff, 0, 0, 0, 0, 0,
    0, 0, 0xffffffffffffffff, 0, 0, 0, 0, 0};

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  kernel((uint8_t *)record);
  for (volatile int i = 0; i < 16; i++) record[i] &= significant[i];
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &record, sizeof record);
  return hash;
}
