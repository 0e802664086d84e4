// out of bounds from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
//   clang-23 --target=hexagon -mv66 -mhvx -mhvx-length=128b -fvectorize -G0 -fno-pic -ffreestanding -O0 -fno-crash-diagnostics -S case.c
//   symptom   read of 4 bytes out of bounds at 0x0, at line 206: r4 = memw(r3+#0)
//   cured by  no transform's flag
//   needs     dynamic object; float or vector; less than a register; live value; stack object; vector
//   run()     must return 0x4840943d
#include <stdint.h>

#ifdef __clang__
#define MAY_ALIAS __attribute__((may_alias))
#else // gcc takes that attribute on neither scalable types nor a struct's typedef.
#pragma GCC optimize("no-strict-aliasing")
#define MAY_ALIAS
#endif

uint8_t *shared;

typedef uint32_t kernel_t0 __attribute__((vector_size(64)));
typedef uint32_t MAY_ALIAS kernel_a0;
typedef kernel_t0 MAY_ALIAS kernel_a1;
__attribute__((weak, noinline))
void kernel_callee(void) {
  uint8_t *p = shared;
}

__attribute__((weak, noinline))
void kernel(uint8_t *p) {
  shared = p;
  volatile uint32_t object1[1 + p[0]];
  object1[0] = *(kernel_a0 *)(p + 128);
  kernel_t0 live1 = *(kernel_a1 *)(p + 64);
  kernel_callee();
  *(kernel_a0 *)(p + 320) = object1[0];
  *(kernel_a1 *)(p + 256) = live1;
}

_Alignas(64) uint64_t record[48] = {0, 0, 0, 0, 0, 0, 0, 0,
    0x1716151413121110, 0x1f1e1d1c1b1a1918, 0x6766656463626160, 0x6f6e6d6c6b6a6968, 0xb7b6b5b4b3b2b1b0, 0xbfbebdbcbbbab9b8, 0x706050403020100, 0xf0e0d0c0b0a0908,
    0x23222120, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0,
    0xe8e9eaebecedeeef, 0xe0e1e2e3e4e5e6e7, 0x98999a9b9c9d9e9f, 0x9091929394959697, 0x48494a4b4c4d4e4f, 0x4041424344454647, 0xf8f9fafbfcfdfeff, 0xf0f1f2f3f4f5f6f7,
    0xdcdddedf, 0, 0, 0, 0, 0, 0, 0};
_Alignas(64) uint64_t significant[48] = {0, 0, 0, 0, 0, 0, 0, 0,
    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
    0xffffffff, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0,
    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
    0xffffffff, 0, 0, 0, 0, 0, 0, 0};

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
