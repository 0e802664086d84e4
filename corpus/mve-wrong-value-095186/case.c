// wrong value from Debian clang version 22.1.8 (1~deb12u1), found by lanefuzz
//   clang-22 --target=arm-none-eabi -mcpu=cortex-m55 -mfloat-abi=hard -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   cured by  no transform's flag
//   needs     branch; unpredicated reduction; icmp-ne, icmp-sge, icmp-sgt or 2 others; reduce-and
//   input     a = -3, b = 3
//   lane               0           1           2           3   of the result
//   expected  0xfffffffc  0xffffffff  0xfffffffe         0x1
//   actual           0x3         0x4         0x1         0x0
//             ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^
//   run()     returns 0xacf439a3, not 0x1af86daa
#include <arm_mve.h>

__attribute__((weak, noinline))
uint32x4_t kernel(int32_t a, int32_t b, uint32x4_t acc, uint32x4_t c) {
  _Bool test = vcmpgtq_s32(vdupq_n_s32(b), vdupq_n_s32(a)) == 0xffff;
  if (test) {
    acc = c;
  }
  return acc;
}

volatile int32_t a = -3;
volatile int32_t b = 3;
uint32_t acc[4] = {3, 4, 1, 0};
uint32_t c[4] = {0xfffffffc, 0xffffffff, 0xfffffffe, 1};
uint32_t result[4];

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  vstrwq_u32(result, kernel(a, b, vldrwq_u32(acc), vldrwq_u32(c)));
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &result, sizeof result);
  return hash;
}
