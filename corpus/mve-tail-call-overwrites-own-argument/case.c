// abi from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
//   clang-23 --target=arm-none-eabi -march=armv8.1-m.main+mve -mfpu=none -mfloat-abi=hard -ffreestanding -Os -fno-crash-diagnostics -S case.c
//   symptom   argument 1, member 0: belongs in r0, was not put there (the caller against our model)
//   cured by  -fno-optimize-sibling-calls (tail-calls)
//   needs     aggregate; general registers used up; tail call; wide integer
//   run()     returns 0x773e12f1, not 0xd1038f8d
#include <stdint.h>

#ifdef __clang__
#define MAY_ALIAS __attribute__((may_alias))
#else // gcc takes that attribute on neither scalable types nor a struct's typedef.
#pragma GCC optimize("no-strict-aliasing")
#define MAY_ALIAS
#endif

uint8_t *shared;

typedef struct { uint32_t m0; uint32_t m1; } kernel_t0;
typedef struct { uint64_t m0; uint32_t m1; uint64_t m2; uint32_t m3; } kernel_t1;
typedef struct { uint64_t m0; uint32_t m1; uint32_t m2; uint32_t m3; } kernel_t2;
typedef struct { uint32_t m0; kernel_t1 m1; kernel_t2 m2; uint32_t m3; } kernel_t3;
typedef kernel_t0 MAY_ALIAS kernel_a0;
typedef kernel_t3 MAY_ALIAS kernel_a1;
__attribute__((weak, noinline))
void kernel_callee(kernel_t0 argument1, kernel_t3 argument2) {
  uint8_t *p = shared;
  *(kernel_a0 *)(p + 144) = argument1;
  *(kernel_a1 *)(p + 160) = argument2;
}

__attribute__((weak, noinline))
void kernel_forwarder(kernel_t3 argument2, kernel_t0 argument1) {
  uint8_t *p = shared;
  kernel_callee(argument1, argument2);
}

__attribute__((weak, noinline))
void kernel(uint8_t *p) {
  shared = p;
  kernel_forwarder(*(kernel_a1 *)(p + 32), *(kernel_a0 *)(p + 16));
}

_Alignas(64) uint64_t record[32] = {0, 0, 0x1716151413121110, 0, 0x23222120, 0x2f2e2d2c2b2a2928, 0x73727170, 0x7f7e7d7c7b7a7978,
    0xc3c2c1c0, 0xcfcecdcccbcac9c8, 0x1716151413121110, 0x1b1a1918, 0x63626160, 0, 0, 0,
    0, 0, 0xe8e9eaebecedeeef, 0, 0xdcdddedf, 0xd0d1d2d3d4d5d6d7, 0x8c8d8e8f, 0x8081828384858687,
    0x3c3d3e3f, 0x3031323334353637, 0xe8e9eaebecedeeef, 0xe4e5e6e7, 0x9c9d9e9f, 0, 0, 0};
_Alignas(64) uint64_t significant[32] = {0, 0, 0xffffffffffffffff, 0, 0xffffffff, 0xffffffffffffffff, 0xffffffff, 0xffffffffffffffff,
    0xffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffff, 0xffffffff, 0, 0, 0,
    0, 0, 0xffffffffffffffff, 0, 0xffffffff, 0xffffffffffffffff, 0xffffffff, 0xffffffffffffffff,
    0xffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffff, 0xffffffff, 0, 0, 0};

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
