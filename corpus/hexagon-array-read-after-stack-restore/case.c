// out of bounds from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
//   clang-23 --target=hexagon -mv66 -mhvx -mhvx-length=128b -fvectorize -G0 -fno-pic -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   symptom   read of 4 bytes out of bounds at 0xfffffe0, at line 54: r1 = memw(r2+#0)
//   cured by  no transform's flag
//   needs     dynamic object; stack object
//   run()     must return 0xb59c58ad
#include <stdint.h>

#ifdef __clang__
#define MAY_ALIAS __attribute__((may_alias))
#else // gcc takes that attribute on neither scalable types nor a struct's typedef.
#pragma GCC optimize("no-strict-aliasing")
#define MAY_ALIAS
#endif

uint8_t *shared;

typedef uint32_t MAY_ALIAS kernel_a0;
__attribute__((weak, noinline))
void kernel_callee(void) {
  uint8_t *p = shared;
  volatile uint32_t object1[1];
  object1[0] = *(kernel_a0 *)(p + 16);
  volatile uint32_t object2[2 + p[0]];
  object2[0] = *(kernel_a0 *)(p + 32);
  object2[1] = *(kernel_a0 *)(p + 36);
  *(kernel_a0 *)(p + 80) = object1[0];
  *(kernel_a0 *)(p + 96) = object2[0];
  *(kernel_a0 *)(p + 100) = object2[1];
}

__attribute__((weak, noinline))
void kernel(uint8_t *p) {
  shared = p;
  kernel_callee();
}

_Alignas(64) uint64_t record[16] = {0, 0, 0x13121110, 0, 0x2726252423222120, 0, 0, 0,
    0, 0, 0xecedeeef, 0, 0xd8d9dadbdcdddedf, 0, 0, 0};
_Alignas(64) uint64_t significant[16] = {0, 0, 0xffffffff, 0, 0xffffffffffffffff, 0, 0, 0,
    0, 0, 0xffffffff, 0, 0xffffffffffffffff, 0, 0, 0};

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
