// out of bounds from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
//   clang-23 --target=aarch64-linux-gnu -march=armv8.5-a+sve2 -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   symptom   read of 2 bytes out of bounds at offset 30 of buffer 1, at line 106: ld1h { z0.h }, p2/z, [x2, x15, lsl #1]
//   cured by  -mllvm -enable-epilogue-vectorization=false (epilogue-vectorisation)
//   needs     loop; branch; fcmp-oeq, fcmp-oge, fcmp-ogt or 2 others; mul or shl
//   input     n = 9, 128-bit vectors
//   run()     must return 0x217e7bb7
#include <stdint.h>

__attribute__((weak, noinline))
void kernel(int32_t n, const _Float16 *restrict src, const _Float16 *restrict src2, _Float16 *restrict dst) {
  for (int32_t i = 0; i < n; i++) {
    if (src[i] > 0.0f) {
      dst[i] = src2[(int32_t)((uint32_t)i * 2)];
    }
  }
}

volatile int32_t n = 9;
_Float16 src[17] = {-4.0f, 1.0f, 0.08679199f, 31.84375f, -0.20922852f, 2.0f, -2.0f, 5.5859375f,
    -4.0f, 85.3125f, 85.3125f, 85.3125f, 85.3125f, 85.3125f, 85.3125f, 85.3125f,
    85.3125f};
_Float16 src2[23] = {12.0078125f, 63.40625f, -3.0f, -72.5625f, 2.8867188f, -2.9316406f, 11.5078125f, -61.34375f,
    2.0f, 3.0f, 3.0f, 3.0f, -13.4609375f, -4.0f, -40.96875f, 85.3125f,
    85.3125f, 85.3125f, 85.3125f, 85.3125f, 85.3125f, 85.3125f, 85.3125f};
_Float16 dst[16] = {-1.8359375f, -3.0f, 0.0f, __builtin_inff(), -5.9257813f, 26.078125f, -4.4140625f, -62.0f,
    85.3125f, 85.3125f, 85.3125f, 85.3125f, 85.3125f, 85.3125f, 85.3125f, 85.3125f};

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  kernel(n, src, src2, dst);
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &dst, sizeof dst);
  return hash;
}
