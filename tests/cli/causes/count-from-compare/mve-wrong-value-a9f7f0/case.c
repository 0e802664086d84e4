// wrong value from Debian clang version 22.1.8 (1~deb12u1), found by lanefuzz
//   clang-22 --target=arm-none-eabi -mcpu=cortex-m55 -mfloat-abi=hard -ffreestanding -Oz -fno-crash-diagnostics -S case.c
//   cured by  no transform's flag
//   needs     unpredicated lane read; icmp-uge; vcmphiq
//   lane         8     9    10    11    12    13    14    15   of the result
//   expected  0x29  0x2a  0x2b   0xc  0x2d  0x2e  0x2f  0x30
//   actual    0x29  0x2a  0x2b  0x2c  0x2d  0x2e  0x2f  0x30
//                               ^^^^
//   run()     returns 0x35e67c75, not 0xd0399195
#include <arm_mve.h>

__attribute__((weak, noinline))
uint8x16_t kernel(uint8x16_t a, uint8x16_t b) {
  uint8_t x = vgetq_lane_u8(a, 10);
  mve_pred16_t mask = vcmpcsq_u8(vdupq_n_u8(x), (uint8x16_t){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15});
  return vpselq_u8(a, b, vcmphiq_m_n_u8(a, x, mask));
}

uint8_t a[16] = {1, 2, 3, 4, 5, 6, 7, 8,
    9, 10, 11, 12, 13, 14, 15, 16};
uint8_t b[16] = {33, 34, 35, 36, 37, 38, 39, 40,
    41, 42, 43, 44, 45, 46, 47, 48};
uint8_t result[16];

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  vstrbq_u8(result, kernel(vldrbq_u8(a), vldrbq_u8(b)));
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &result, sizeof result);
  return hash;
}
