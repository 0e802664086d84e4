// wrong value from Debian clang version 22.1.8 (1~deb12u1), found by lanefuzz
//   clang-22 --target=arm-none-eabi -mcpu=cortex-m55 -mfloat-abi=hard -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   cured by  -mllvm -arm-loloops-disable-tailpred (tail-predication)
//   needs     tail mask; unpredicated lane read
//   input     left = 1, acc = 33
//   lane         0   of the result
//   expected  0x74
//   actual    0x21
//             ^^^^
//   run()     returns 0x00f19824, not 0x082107c1
#include <arm_mve.h>

__attribute__((weak, noinline))
uint32_t kernel(int32_t left, const uint32_t *restrict src, uint32_t acc, uint32x4_t a) {
  while (left > 0) {
    mve_pred16_t tail = vctp32q(left);
    uint32_t x = vgetq_lane_u32(vaddq_u32(vldrwq_z_u32(src, tail), a), 2);
    acc += x;
    left -= 4;
  }
  return acc;
}

volatile int32_t left = 1;
uint32_t src[1] = {33};
volatile uint32_t acc = 33;
uint32_t a[4] = {81, 82, 83, 84};
volatile uint32_t result = 0;

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  result = kernel(left, src, acc, vldrwq_u32(a));
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &result, sizeof result);
  return hash;
}
