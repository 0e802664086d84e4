// abi from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
//   clang-23 --target=hexagon -mv66 -mhvx -mhvx-length=128b -fvectorize -G0 -fno-pic -ffreestanding -O0 -fno-crash-diagnostics -S case.c
//   symptom   argument 2: belongs in [sp+0], was put in v0 (the caller against our model)
//   cured by  no transform's flag
//   needs     1024 bits or more; float or vector; unnamed argument; variadic; vector
//   run()     returns 0xa619b793, not 0xe33d3db9
#include <stdint.h>

#ifdef __clang__
#define MAY_ALIAS __attribute__((may_alias))
#else // gcc takes that attribute on neither scalable types nor a struct's typedef.
#pragma GCC optimize("no-strict-aliasing")
#define MAY_ALIAS
#endif

uint8_t *shared;

typedef uint32_t kernel_t0 __attribute__((vector_size(128)));
typedef int64_t MAY_ALIAS kernel_a0;
typedef kernel_t0 MAY_ALIAS kernel_a1;
typedef uint32_t MAY_ALIAS kernel_a2;
__attribute__((weak, noinline))
void kernel_callee(uint32_t argument1, ...) {
  uint8_t *p = shared;
  __builtin_va_list rest;
  __builtin_va_start(rest, argument1);
  *(kernel_a0 *)(p + 272) = argument1;
  *(kernel_a1 *)(p + 384) = __builtin_va_arg(rest, kernel_t0);
  __builtin_va_end(rest);
}

__attribute__((weak, noinline))
void kernel(uint8_t *p) {
  shared = p;
  kernel_callee(*(kernel_a2 *)(p + 16), *(kernel_a1 *)(p + 128));
}

_Alignas(128) uint64_t record[64] = {0, 0, 0x1716151413121110, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0,
    0x2726252423222120, 0x2f2e2d2c2b2a2928, 0x7776757473727170, 0x7f7e7d7c7b7a7978, 0xc7c6c5c4c3c2c1c0, 0xcfcecdcccbcac9c8, 0x1716151413121110, 0x1f1e1d1c1b1a1918,
    0x6766656463626160, 0x6f6e6d6c6b6a6968, 0xb7b6b5b4b3b2b1b0, 0xbfbebdbcbbbab9b8, 0x706050403020100, 0xf0e0d0c0b0a0908, 0x5756555453525150, 0x5f5e5d5c5b5a5958,
    0, 0, 0xffffffffecedeeef, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0,
    0xd8d9dadbdcdddedf, 0xd0d1d2d3d4d5d6d7, 0x88898a8b8c8d8e8f, 0x8081828384858687, 0x38393a3b3c3d3e3f, 0x3031323334353637, 0xe8e9eaebecedeeef, 0xe0e1e2e3e4e5e6e7,
    0x98999a9b9c9d9e9f, 0x9091929394959697, 0x48494a4b4c4d4e4f, 0x4041424344454647, 0xf8f9fafbfcfdfeff, 0xf0f1f2f3f4f5f6f7, 0xa8a9aaabacadaeaf, 0xa0a1a2a3a4a5a6a7};
_Alignas(128) uint64_t significant[64] = {0, 0, 0xffffffffffffffff, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0,
    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
    0, 0, 0xffffffffffffffff, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0,
    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff};

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  kernel((uint8_t *)record);
  for (volatile int i = 0; i < 64; i++) record[i] &= significant[i];
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &record, sizeof record);
  return hash;
}
