// abi from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
//   clang-23 --target=hexagon -mv66 -mhvx -mhvx-length=128b -fvectorize -G0 -fno-pic -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   symptom   argument 2, member 0: caller and callee disagree; it has the bytes a303f7ad from byte 0, not 20212223
//   cured by  no transform's flag
//   needs     aggregate; unnamed argument; variadic
//   run()     returns 0x53ddab01, not 0xada1cb1d
#include <stdint.h>

#ifdef __clang__
#define MAY_ALIAS __attribute__((may_alias))
#else // gcc takes that attribute on neither scalable types nor a struct's typedef.
#pragma GCC optimize("no-strict-aliasing")
#define MAY_ALIAS
#endif

uint8_t *shared;

typedef struct { uint32_t m0; uint32_t m1; } kernel_t0;
typedef struct { uint32_t m0; kernel_t0 m1; } kernel_t1;
typedef kernel_t1 MAY_ALIAS kernel_a0;
typedef kernel_t0 MAY_ALIAS kernel_a1;
__attribute__((weak, noinline))
void kernel_callee(kernel_t1 argument1, ...) {
  uint8_t *p = shared;
  __builtin_va_list rest;
  __builtin_va_start(rest, argument1);
  *(kernel_a0 *)(p + 80) = argument1;
  *(kernel_a1 *)(p + 96) = __builtin_va_arg(rest, kernel_t0);
  __builtin_va_end(rest);
}

__attribute__((weak, noinline))
void kernel(uint8_t *p) {
  shared = p;
  kernel_callee(*(kernel_a0 *)(p + 16), *(kernel_a1 *)(p + 32));
}

_Alignas(64) uint64_t record[16] = {0, 0, 0x1716151413121110, 0x1b1a1918, 0x2726252423222120, 0, 0, 0,
    0, 0, 0xe8e9eaebecedeeef, 0xe4e5e6e7, 0xd8d9dadbdcdddedf, 0, 0, 0};
_Alignas(64) uint64_t significant[16] = {0, 0, 0xffffffffffffffff, 0xffffffff, 0xffffffffffffffff, 0, 0, 0,
    0, 0, 0xffffffffffffffff, 0xffffffff, 0xffffffffffffffff, 0, 0, 0};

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
