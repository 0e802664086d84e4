// wrong value from Debian clang version 22.1.8 (1~deb12u1), found by lanefuzz
//   clang-22 --target=arm-none-eabi -mcpu=cortex-m55 -mfloat-abi=hard -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   cured by  no transform's flag
//   needs     unpredicated reduction; reduce-and; vcmpcsq
//   input     a = 4256453256, b = 1460242303, acc = 1370387499
//   lane               0   of the result
//   expected  0x5709877f
//   actual    0xfdb45288
//             ^^^^^^^^^^
//   run()     returns 0x258fe384, not 0xa0bd7843
#include <arm_mve.h>

__attribute__((weak, noinline))
uint32_t kernel(uint32_t a, uint32_t b, uint32_t acc) {
  acc = (vcmpcsq_n_u32(vdupq_n_u32(a), b) == 0xffff) ? b : a;
  return acc;
}

volatile uint32_t a = 0xfdb45288;
volatile uint32_t b = 0x5709877f;
volatile uint32_t acc = 0x51ae742b;
volatile uint32_t result = 0;

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  result = kernel(a, b, acc);
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &result, sizeof result);
  return hash;
}
