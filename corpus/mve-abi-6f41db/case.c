// abi from Debian clang version 22.1.8 (1~deb12u1), found by lanefuzz
//   clang-22 --target=arm-none-eabi -mcpu=cortex-m55 -mfloat-abi=hard -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   symptom   argument 1, member 0: belongs in q0, was not put there (the caller against our model)
//   cured by  -fno-optimize-sibling-calls (tail-calls)
//   needs     aggregate; float or vector; tail call; vector; vector registers used up
//   run()     returns 0x178ebff5, not 0x0c172775
#include <stdint.h>

#ifdef __clang__
#define MAY_ALIAS __attribute__((may_alias))
#else // gcc takes that attribute on neither scalable types nor a struct's typedef.
#pragma GCC optimize("no-strict-aliasing")
#define MAY_ALIAS
#endif

uint8_t *shared;

typedef uint32_t kernel_t0 __attribute__((vector_size(16)));
typedef struct { kernel_t0 m0; kernel_t0 m1; } kernel_t1;
typedef struct { kernel_t0 m0; kernel_t1 m1; } kernel_t2;
typedef struct { uint32_t m0; kernel_t0 m1; kernel_t0 m2; kernel_t0 m3; kernel_t0 m4; } kernel_t3;
typedef kernel_t2 MAY_ALIAS kernel_a0;
typedef float MAY_ALIAS kernel_a1;
typedef kernel_t0 MAY_ALIAS kernel_a2;
typedef kernel_t3 MAY_ALIAS kernel_a3;
__attribute__((weak, noinline))
void kernel_callee(kernel_t2 argument1, float argument2, kernel_t0 argument3, kernel_t3 argument4) {
  uint8_t *p = shared;
  *(kernel_a0 *)(p + 208) = argument1;
  *(kernel_a1 *)(p + 256) = argument2;
  *(kernel_a2 *)(p + 272) = argument3;
  *(kernel_a3 *)(p + 288) = argument4;
}

__attribute__((weak, noinline))
void kernel_forwarder(kernel_t3 argument4, kernel_t0 argument3, float argument2, kernel_t2 argument1) {
  uint8_t *p = shared;
  kernel_callee(argument1, argument2, argument3, argument4);
}

__attribute__((weak, noinline))
void kernel(uint8_t *p) {
  shared = p;
  kernel_forwarder(*(kernel_a3 *)(p + 96), *(kernel_a2 *)(p + 80), *(kernel_a1 *)(p + 64), *(kernel_a0 *)(p + 16));
}

_Alignas(64) uint64_t record[48] = {0, 0, 0x1716151413121110, 0x1f1e1d1c1b1a1918, 0x6766656463626160, 0x6f6e6d6c6b6a6968, 0xb7b6b5b4b3b2b1b0, 0xbfbebdbcbbbab9b8,
    0x23222120, 0, 0x3736353433323130, 0x3f3e3d3c3b3a3938, 0x43424140, 0x4f4e4d4c4b4a4948, 0x9796959493929190, 0x9f9e9d9c9b9a9998,
    0xe7e6e5e4e3e2e1e0, 0xefeeedecebeae9e8, 0x3736353433323130, 0x3f3e3d3c3b3a3938, 0x8786858483828180, 0, 0, 0,
    0, 0, 0xe8e9eaebecedeeef, 0xe0e1e2e3e4e5e6e7, 0x98999a9b9c9d9e9f, 0x9091929394959697, 0x48494a4b4c4d4e4f, 0x4041424344454647,
    0xdcdddedf, 0, 0xc8c9cacbcccdcecf, 0xc0c1c2c3c4c5c6c7, 0xbcbdbebf, 0xb0b1b2b3b4b5b6b7, 0x68696a6b6c6d6e6f, 0x6061626364656667,
    0x18191a1b1c1d1e1f, 0x1011121314151617, 0xc8c9cacbcccdcecf, 0xc0c1c2c3c4c5c6c7, 0x78797a7b7c7d7e7f, 0, 0, 0};
_Alignas(64) uint64_t significant[48] = {0, 0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
    0xffffffff, 0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0, 0, 0,
    0, 0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
    0xffffffff, 0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0, 0, 0};

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  kernel((uint8_t *)record);
  for (volatile int i = 0; i < 48; i++) record[i] &= significant[i];
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &record, sizeof record);
  return hash;
}
