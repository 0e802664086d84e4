// wrong value from Debian clang version 22.1.8 (1~deb12u1), found by lanefuzz
//   clang-22 --target=arm-none-eabi -mcpu=cortex-m85 -mfloat-abi=hard -ffreestanding -O3 -fno-crash-diagnostics -S case.c
//   cured by  -mllvm -arm-loloops-disable-tailpred (tail-predication)
//   needs     tail mask; lane-wise operation under a mask other than the tail; vector read after the loop
//   input     left = 3, a = 0
//   lane               0           1           2           3   of the result
//   expected  0x158ed39a  0x57387973  0xdfc49cdc         0x0
//   actual    0x158ed39a  0x57387973  0xdfc49cdc  0x3fb2d82b
//                                                 ^^^^^^^^^^
//   run()     returns 0xcf52aaf7, not 0x8397ff97
#include <arm_mve.h>

__attribute__((weak, noinline))
uint32x4_t kernel(int32_t left, const uint8_t *src, uint32_t a, uint32x4_t b, uint32x4_t acc) {
  do {
    mve_pred16_t tail = vctp32q(left);
    acc = vpselq_u32(acc, b, vcmpneq_n_u32(vldrbq_z_u32(src, tail), a));
    left -= 4;
  } while (left > 0);
  return acc;
}

volatile int32_t left = 3;
uint8_t src[3] = {1, 45, 12};
volatile uint32_t a = 0;
uint32_t b[4] = {0xfc881a6c, 0xc961866d, 0x21199f55, 0};
uint32_t acc[4] = {0x158ed39a, 0x57387973, 0xdfc49cdc, 0x3fb2d82b};
uint32_t result[4];

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  vstrwq_u32(result, kernel(left, src, a, vldrwq_u32(b), vldrwq_u32(acc)));
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &result, sizeof result);
  return hash;
}
