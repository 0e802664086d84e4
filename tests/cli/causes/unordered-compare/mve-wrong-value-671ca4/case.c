// wrong value from Debian clang version 22.1.8 (1~deb12u1), found by lanefuzz
//   clang-22 --target=arm-none-eabi -mcpu=cortex-m55 -mfloat-abi=hard -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   cured by  no transform's flag
//   needs     vcmpeqq or vcmpgeq or vcmpltq or vcmpneq
//   lane             0         1         2         3         4         5         6         7   of the result
//   expected      -1.0      -2.0      -3.0      -0.5       0.0      -3.0  -32768.0       inf
//   actual        -1.0      -2.0      -3.0      -0.5       0.0       NaN  -32768.0       inf
//                                                               ^^^^^^^^
//   run()     returns 0x5c386371, not 0xdf24f7f5
#include <arm_mve.h>

__attribute__((weak, noinline))
float16x8_t kernel(float16x8_t a, float16x8_t b) {
  return vpselq_f16(b, a, vcmpneq_f16(a, a));
}

float16_t a[8] = {-1.0f, -2.0f, -3.0f, -0.5f, 0.0f, __builtin_nanf(""), -32768.0f, __builtin_inff()};
float16_t b[8] = {-__builtin_inff(), -0.5f, -__builtin_inff(), 3.0f, -2.0f, -3.0f, __builtin_inff(), -__builtin_inff()};
float16_t result[8];

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  vstrhq_f16(result, kernel(vldrhq_f16(a), vldrhq_f16(b)));
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &result, sizeof result);
  return hash;
}
