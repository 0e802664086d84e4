// abi from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
//   clang-23 --target=arm-none-eabi -mcpu=cortex-m55 -mfloat-abi=hard -ffreestanding -O0 -fno-crash-diagnostics -S case.c
//   symptom   argument 4, member 1: caller and callee disagree; it has the bytes f19a633544454647 from byte 8, not 48494a4b4c4d4e4f
//   cured by  no transform's flag
//   needs     aggregate; float or vector; less than a register; odd lane count; vector
//   run()     returns 0xf64a5d85, not 0xc73264e1
#include <stdint.h>

#ifdef __clang__
#define MAY_ALIAS __attribute__((may_alias))
#else // gcc takes that attribute on neither scalable types nor a struct's typedef.
#pragma GCC optimize("no-strict-aliasing")
#define MAY_ALIAS
#endif

uint8_t *shared;

typedef uint32_t kernel_t0 __attribute__((vector_size(8)));
typedef uint64_t kernel_t1 __attribute__((vector_size(8)));
typedef struct { kernel_t0 m0; kernel_t1 m1; } kernel_t2;
typedef int64_t MAY_ALIAS kernel_a0;
typedef kernel_t2 MAY_ALIAS kernel_a1;
typedef uint32_t MAY_ALIAS kernel_a2;
__attribute__((weak, noinline))
void kernel_callee(uint32_t argument1, uint32_t argument2, uint32_t argument3, kernel_t2 argument4) {
  uint8_t *p = shared;
  *(kernel_a0 *)(p + 144) = argument1;
  *(kernel_a0 *)(p + 160) = argument2;
  *(kernel_a0 *)(p + 176) = argument3;
  *(kernel_a1 *)(p + 192) = argument4;
}

__attribute__((weak, noinline))
void kernel(uint8_t *p) {
  shared = p;
  kernel_callee(*(kernel_a2 *)(p + 16), *(kernel_a2 *)(p + 32), *(kernel_a2 *)(p + 48), *(kernel_a1 *)(p + 64));
}

_Alignas(64) uint64_t record[32] = {0, 0, 0x1716151413121110, 0, 0x2726252423222120, 0, 0x3736353433323130, 0,
    0x4746454443424140, 0x4f4e4d4c4b4a4948, 0, 0, 0, 0, 0, 0,
    0, 0, 0xffffffffecedeeef, 0, 0xffffffffdcdddedf, 0, 0xffffffffcccdcecf, 0,
    0xb8b9babbbcbdbebf, 0xb0b1b2b3b4b5b6b7, 0, 0, 0, 0, 0, 0};
_Alignas(64) uint64_t significant[32] = {0, 0, 0xffffffffffffffff, 0, 0xffffffffffffffff, 0, 0xffffffffffffffff, 0,
    0xffffffffffffffff, 0xffffffffffffffff, 0, 0, 0, 0, 0, 0,
    0, 0, 0xffffffffffffffff, 0, 0xffffffffffffffff, 0, 0xffffffffffffffff, 0,
    0xffffffffffffffff, 0xffffffffffffffff, 0, 0, 0, 0, 0, 0};

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  kernel((uint8_t *)record);
  for (volatile int i = 0; i < 32; i++) record[i] &= significant[i];
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &record, sizeof record);
  return hash;
}
