// wrong value from Debian clang version 22.1.8 (1~deb12u1), found by lanefuzz
//   clang-22 --target=arm-none-eabi -mcpu=cortex-m55 -mfloat-abi=hard -ffreestanding -Oz -fno-crash-diagnostics -S case.c
//   cured by  no transform's flag
//   needs     early exit; unpredicated reduction; icmp-eq or icmp-ne or icmp-ugt; reduce-and
//   input     a = 1
//   lane         0     1     2     3     4     5     6     7   of the result
//   expected  0x11  0x12  0x13  0x14  0x15  0x16  0x17  0x18
//   actual    0x61  0x62  0x63  0x64  0x65  0x66  0x67  0x68
//             ^^^^  ^^^^  ^^^^  ^^^^  ^^^^  ^^^^  ^^^^  ^^^^
//   run()     returns 0x1183f17d, not 0x0c834ffd
#include <arm_mve.h>

__attribute__((weak, noinline))
int16x8_t kernel(uint32_t a, int16x8_t b, int16x8_t acc) {
  mve_pred16_t mask = vcmpneq_u16(vdupq_n_u16((uint16_t)a), vdupq_n_u16(0));
  if (!(mask == 0xffff)) return acc;
  acc = b;
  return acc;
}

volatile uint32_t a = 1;
int16_t b[8] = {17, 18, 19, 20, 21, 22, 23, 24};
int16_t acc[8] = {97, 98, 99, 100, 101, 102, 103, 104};
int16_t result[8];

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  vstrhq_s16(result, kernel(a, vldrhq_s16(b), vldrhq_s16(acc)));
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &result, sizeof result);
  return hash;
}
