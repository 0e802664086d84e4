// wrong value from Debian clang version 22.1.8 (1~deb12u1), found by lanefuzz
//   clang-22 --target=aarch64-linux-gnu -mcpu=neoverse-v1 -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   cured by  no transform's flag
//   needs     reduction under a mask other than the tail; sveorv
//   input     128-bit vectors
//   lane        0   of the result
//   expected  0x4
//   actual    0x0
//             ^^^
//   run()     returns 0x4b95f515, not 0x0ae4f8d1
#include <arm_sve.h>

__attribute__((weak, noinline))
int32_t kernel(svint32_t a) {
  return sveorv_s32(svptrue_b32(), a);
}

int32_t a[4] = {65, 66, 67, 68};
volatile int32_t result = 0;

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  result = kernel(svld1_s32(svptrue_b32(), a));
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &result, sizeof result);
  return hash;
}
