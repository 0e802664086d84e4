// wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
//   clang-23 --target=aarch64-linux-gnu -march=armv8.5-a+sve2 -ffreestanding -Os -fno-crash-diagnostics -S case.c
//   cured by  no transform's flag
//   needs     fsub; maxnum
//   input     a = 0.0, acc = -0.9386859, 128-bit vectors
//   lane         0   of the result
//   expected   0.0
//   actual    -0.0
//             ^^^^
//   run()     returns 0xcb952b95, not 0x4b95f515
#include <stdint.h>

__attribute__((weak, noinline))
float kernel(float a, float acc) {
  acc = __builtin_fmaxf(acc, 0.0f - a);
  return acc;
}

volatile float a = 0.0f;
volatile float acc = -0.9386859f;
volatile float result = 0.0f;

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  result = kernel(a, acc);
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &result, sizeof result);
  return hash;
}
