// wrong value from Debian clang version 22.1.8 (1~deb12u1), found by lanefuzz
//   clang-22 --target=aarch64-linux-gnu -mcpu=neoverse-v1 -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   cured by  -mllvm -disable-peephole (ptest-removal)
//   needs     svptest
//   input     k = 0, a = 81, 128-bit vectors
//   lane         0   of the result
//   expected   0x0
//   actual    0x51
//             ^^^^
//   run()     returns 0xf31de2d4, not 0x4b95f515
#include <arm_sve.h>

__attribute__((weak, noinline))
uint32_t kernel(uint32_t k, uint32_t a) {
  _Bool test = svptest_last(svwhilelt_b8_u32(0, k), svptrue_b8());
  return test ? a : k;
}

volatile uint32_t k = 0;
volatile uint32_t a = 81;
volatile uint32_t result = 0;

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  result = kernel(k, a);
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &result, sizeof result);
  return hash;
}
