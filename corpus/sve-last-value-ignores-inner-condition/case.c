// wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
//   clang-23 --target=aarch64-linux-gnu -march=armv8.5-a+sve2 -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   cured by  -mllvm -scalable-vectorization=off (scalable-vectorisation)
//   needs     loop; branch; copysign, fadd, fdiv or 4 others; fcmp-oeq, fcmp-oge, fcmp-ogt or 2 others; fdiv; icmp-ne or icmp-uge or icmp-ugt
//   input     n = 25, a = 4294967295, acc = 0.0, b = 3.0, 128-bit vectors
//   lane              0   of the result
//   expected  2.3333333
//   actual          0.0
//             ^^^^^^^^^
//   run()     returns 0xfa46c5e5, not 0x43101dea
#include <stdint.h>

__attribute__((weak, noinline))
float kernel(int64_t n, uint32_t a, const float *restrict src, float acc, float *restrict dst, float b) {
  uint8_t x = (uint8_t)a;
  for (int64_t i = 0ll; i < n; i += 1ll) {
    if (x >= 1) {
      float x2 = src[i];
      if (x2 > b) {
        acc = b + x2;
        acc = acc / b;
      }
      dst[i] = b;
    }
  }
  return acc;
}

volatile int64_t n = 25;
volatile uint32_t a = 0xffffffff;
float src[25] = {-2.0f, -4.0f, -3.0f, -1.0f, 3.0f, 0.0f, -3.0f, -4.0f,
    -4.0f, 1.0f, 4.0f, 2.0f, 3.0f, 1.0f, 1.0f, 3.0f,
    -1.0f, -4.0f, -2.0f, 3.0f, 4.0f, 4.0f, 0.0f, 2.0f,
    2.0f};
volatile float acc = 0.0f;
float dst[25] = {3.0f, 3.0f, -1.0f, 4.0f, 1.0f, -2.0f, -1.0f, -3.0f,
    2.0f, 1.0f, 3.0f, -4.0f, 2.0f, -3.0f, -1.0f, -3.0f,
    -1.0f, -2.0f, 1.0f, -1.0f, -4.0f, -3.0f, -2.0f, -1.0f,
    2.0f};
volatile float b = 3.0f;
volatile float result = 0.0f;

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  result = kernel(n, a, src, acc, dst, b);
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &dst, sizeof dst);
  hash = checksum(hash, &result, sizeof result);
  return hash;
}
