// out of bounds from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
//   clang-23 --target=hexagon -mv66 -mhvx -mhvx-length=128b -fvectorize -G0 -fno-pic -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   symptom   read of 128 bytes out of bounds at offset 512 of buffer 0, at line 200: if (p0) v0 = vmem(r1+#0)
//   cured by  -mllvm -hexagon-vector-combine=false (vector-combine)
//   needs     float or vector object; stack object
//   run()     must return 0x6c441745
#include <stdint.h>

#ifdef __clang__
#define MAY_ALIAS __attribute__((may_alias))
#else // gcc takes that attribute on neither scalable types nor a struct's typedef.
#pragma GCC optimize("no-strict-aliasing")
#define MAY_ALIAS
#endif

uint8_t *shared;

typedef uint32_t kernel_t0 __attribute__((vector_size(64)));
typedef kernel_t0 MAY_ALIAS kernel_a0;
__attribute__((weak, noinline))
void kernel_callee(void) {
  uint8_t *p = shared;
}

__attribute__((weak, noinline))
void kernel(uint8_t *p) {
  shared = p;
  volatile kernel_t0 object1[3];
  object1[0] = *(kernel_a0 *)(p + 64);
  object1[1] = *(kernel_a0 *)(p + 128);
  object1[2] = *(kernel_a0 *)(p + 192);
  kernel_callee();
  *(kernel_a0 *)(p + 320) = object1[0];
  *(kernel_a0 *)(p + 384) = object1[1];
  *(kernel_a0 *)(p + 448) = object1[2];
}

_Alignas(64) uint64_t record[64] = {0, 0, 0, 0, 0, 0, 0, 0,
    0x1716151413121110, 0x1f1e1d1c1b1a1918, 0x6766656463626160, 0x6f6e6d6c6b6a6968, 0xb7b6b5b4b3b2b1b0, 0xbfbebdbcbbbab9b8, 0x706050403020100, 0xf0e0d0c0b0a0908,
    0x5756555453525150, 0x5f5e5d5c5b5a5958, 0xa7a6a5a4a3a2a1a0, 0xafaeadacabaaa9a8, 0xf7f6f5f4f3f2f1f0, 0xfffefdfcfbfaf9f8, 0x4746454443424140, 0x4f4e4d4c4b4a4948,
    0x9796959493929190, 0x9f9e9d9c9b9a9998, 0xe7e6e5e4e3e2e1e0, 0xefeeedecebeae9e8, 0x3736353433323130, 0x3f3e3d3c3b3a3938, 0x8786858483828180, 0x8f8e8d8c8b8a8988,
    0, 0, 0, 0, 0, 0, 0, 0,
    0xe8e9eaebecedeeef, 0xe0e1e2e3e4e5e6e7, 0x98999a9b9c9d9e9f, 0x9091929394959697, 0x48494a4b4c4d4e4f, 0x4041424344454647, 0xf8f9fafbfcfdfeff, 0xf0f1f2f3f4f5f6f7,
    0xa8a9aaabacadaeaf, 0xa0a1a2a3a4a5a6a7, 0x58595a5b5c5d5e5f, 0x5051525354555657, 0x8090a0b0c0d0e0f, 0x1020304050607, 0xb8b9babbbcbdbebf, 0xb0b1b2b3b4b5b6b7,
    0x68696a6b6c6d6e6f, 0x6061626364656667, 0x18191a1b1c1d1e1f, 0x1011121314151617, 0xc8c9cacbcccdcecf, 0xc0c1c2c3c4c5c6c7, 0x78797a7b7c7d7e7f, 0x7071727374757677};
_Alignas(64) uint64_t significant[64] = {0, 0, 0, 0, 0, 0, 0, 0,
    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
    0, 0, 0, 0, 0, 0, 0, 0,
    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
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
