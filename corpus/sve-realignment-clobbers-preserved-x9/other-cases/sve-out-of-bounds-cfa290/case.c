// out of bounds from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
//   clang-23 --target=aarch64-linux-gnu -march=armv8.5-a+sve2 -msve-vector-bits=256 -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   symptom   write of 8 bytes out of bounds at 0x1010000040, at line 54: str x8, [x9, #192]
//   cured by  no transform's flag
//   needs     aggregate; aligned; preserve_allcc; tail call
//   input     256-bit vectors
//   run()     must return 0xe09411d1
#include <stdint.h>

#ifdef __clang__
#define MAY_ALIAS __attribute__((may_alias))
#else // gcc takes that attribute on neither scalable types nor a struct's typedef.
#pragma GCC optimize("no-strict-aliasing")
#define MAY_ALIAS
#endif

uint8_t *shared;

typedef struct __attribute__((aligned(32))) { uint32_t m0; } kernel_t0;
typedef kernel_t0 MAY_ALIAS kernel_a0;
typedef uint32_t MAY_ALIAS kernel_a1;
typedef int64_t MAY_ALIAS kernel_a2;
__attribute__((weak, noinline))
__attribute__((preserve_all)) uint32_t kernel_callee(kernel_t0 argument1) {
  uint8_t *p = shared;
  *(kernel_a0 *)(p + 160) = argument1;
  return *(kernel_a1 *)(p + 64);
}

__attribute__((weak, noinline))
__attribute__((preserve_all)) uint32_t kernel_forwarder(kernel_t0 argument1) {
  uint8_t *p = shared;
  return kernel_callee(argument1);
}

__attribute__((weak, noinline))
void kernel(uint8_t *p) {
  shared = p;
  *(kernel_a2 *)(p + 192) = kernel_forwarder(*(kernel_a0 *)(p + 32));
}

_Alignas(64) uint64_t record[32] = {0, 0, 0, 0, 0x13121110, 0, 0, 0,
    0x2726252423222120, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0xecedeeef, 0, 0, 0,
    0xffffffffdcdddedf, 0, 0, 0, 0, 0, 0, 0};
_Alignas(64) uint64_t significant[32] = {0, 0, 0, 0, 0xffffffff, 0, 0, 0,
    0xffffffffffffffff, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0xffffffff, 0, 0, 0,
    0xffffffffffffffff, 0, 0, 0, 0, 0, 0, 0};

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
