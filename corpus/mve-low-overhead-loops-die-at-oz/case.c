// crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
//   clang-23 --target=arm-none-eabi -march=armv8.1-m.main+mve -mfpu=none -mfloat-abi=hard -ffreestanding -Oz -mllvm -disable-arm-loloops -fno-crash-diagnostics -S case.c
//   symptom   the compiler died in pass 'ARM Low Overhead Loops pass'
//   cured by  -mllvm -arm-load-store-opt=false (load-store-merging)
//   needs     loop; add; add, and, mul or 4 others; add or shl or swap-bytes; icmp-ne or icmp-sge or icmp-sle; mul; sub
//   input     n = 5, acc = -5401391645682319074, acc2 = -6968667832690063479
//   run()     must return 0x2e1b43f4
#include <stdint.h>

__attribute__((weak, noinline))
int64_t kernel(int32_t n, int64_t acc, const int32_t *restrict src, const int32_t *restrict src2, const int16_t *restrict src3, const int8_t *restrict src4, int64_t acc2, const int32_t *restrict src5, const int32_t *restrict src6, int64_t *restrict dst, int64_t *restrict dst2) {
  int64_t acc3 = 0ll;
  #pragma clang loop vectorize_width(16)
  for (int32_t i = 0; i < n; i++) {
    acc = (int64_t)((uint64_t)acc + (int64_t)src[i]);
    int32_t x4 = (int32_t)src3[i];
    int32_t x7 = (int32_t)src4[i];
    int64_t x10 = (int64_t)((uint64_t)(int64_t)(int32_t)((uint32_t)src2[i] + x4) * (int64_t)(int32_t)((uint32_t)x7 + x7));
    acc3 = (int64_t)((uint64_t)acc3 + x10);
    int32_t x12 = (int32_t)((uint32_t)(int32_t)src3[i] - -0x37bf13dc);
    int64_t x15 = (int64_t)((uint64_t)acc2 + ((x4 <= x7) ? (int64_t)x12 : 0ll));
    acc2 = (int64_t)((uint64_t)(int64_t)((uint64_t)x15 + (int64_t)src5[i]) + (int64_t)src6[i]);
  }
  dst[0] = acc3;
  dst2[0] = acc2;
  return acc;
}

volatile int32_t n = 5;
volatile int64_t acc = -0x4af599157da83ee2;
int32_t src[5] = {0x6e27bd29, -0x33999415, -0x549d7de8, -0x228f4818, 0x476eb317};
int32_t src2[5] = {0x5b12273a, 0x553c995a, 0x393fa4a4, 0x41e23ff7, 0x241f2656};
int16_t src3[5] = {0x40eb, 0x24c, 0x276a, -0x697a, 0x57a};
int8_t src4[5] = {72, 26, -109, -51, 121};
volatile int64_t acc2 = -0x60b5ae78e52eb877;
int32_t src5[5] = {-0x7618bf7c, -0x6d6e1097, -0x313451bd, 0x22b46dc, -0x69b22f60};
int32_t src6[5] = {0x3573a3e5, -0x411499d6, -0x4de6ec2f, 0x7f595588, -0x2958b4bf};
int64_t dst[1] = {-0x1300e41b464722e7};
int64_t dst2[1] = {-0x23241269b991e4b1};
volatile int64_t result = 0;

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  result = kernel(n, acc, src, src2, src3, src4, acc2, src5, src6, dst, dst2);
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &dst, sizeof dst);
  hash = checksum(hash, &dst2, sizeof dst2);
  hash = checksum(hash, &result, sizeof result);
  return hash;
}
