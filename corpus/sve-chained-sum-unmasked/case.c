// wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
//   clang-23 --target=aarch64-linux-gnu -march=armv8.5-a+sve2 -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   cured by  no transform's flag
//   needs     loop; add, and, mul or 3 others; add, div, reverse-bits or 4 others; add or sub
//   input     n = 1, acc = 17, acc2 = 65, 128-bit vectors
//   lane         0   of the result
//   expected  0x23
//   actual    0x2c
//             ^^^^
//   run()     returns 0xca5149bb, not 0x3ca7afd4
#include <stdint.h>

__attribute__((weak, noinline))
int64_t kernel(int32_t n, int64_t acc, const int32_t *src, int64_t acc2, int64_t *dst) {
  #pragma clang loop vectorize_width(4) vectorize_predicate(enable)
  for (int32_t i = 0; i < n; i++) {
    int64_t x3 = (int64_t)((uint64_t)acc + (int64_t)(int32_t)((uint32_t)i + n));
    acc = (int64_t)((uint64_t)x3 + (int64_t)src[i]);
    acc2 = (int64_t)((uint64_t)acc2 + (int64_t)src[i]);
  }
  dst[0] = acc2;
  return acc;
}

volatile int32_t n = 1;
volatile int64_t acc = 17;
int32_t src[1] = {17};
volatile int64_t acc2 = 65;
int64_t dst[1] = {1};
volatile int64_t result = 0;

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  result = kernel(n, acc, src, acc2, dst);
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &dst, sizeof dst);
  hash = checksum(hash, &result, sizeof result);
  return hash;
}
