// wrong value from Debian clang version 22.1.8 (1~deb12u1), found by lanefuzz
//   clang-22 --target=arm-none-eabi -mcpu=cortex-m85 -mfloat-abi=hard -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   cured by  no transform's flag
//   needs     narrowing operation under a mask other than the tail; icmp-uge
//   input     a = 2
//   lane           0       1       2       3       4       5       6       7   of the result
//   expected  0xfffc     0x0     0x0     0x0     0x2     0x0  0xfffe  0xfffe
//   actual    0xfffc     0x0     0x0     0x0     0x2     0x2  0xfffe  0xfffe
//                                                     ^^^^^^
//   run()     returns 0xb04d23c0, not 0x2292fbb2
#include <arm_mve.h>

__attribute__((weak, noinline))
uint16x8_t kernel(uint32_t a, uint16x8_t b) {
  uint32x4_t v = vdupq_n_u32(a);
  uint16x8_t v2 = vshrntq_m_n_u32(b, v, 8, vcmpcsq_u32(v, (uint32x4_t){0u, 1u, 2u, 3u}));
  return v2;
}

volatile uint32_t a = 2;
uint16_t b[8] = {0xfffc, 0xfffe, 0, 0xfffd, 2, 2, 0xfffe, 0xfffe};
uint16_t result[8];

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  vstrhq_u16(result, kernel(a, vldrhq_u16(b)));
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &result, sizeof result);
  return hash;
}
