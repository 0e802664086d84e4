// invalid code from Debian clang version 22.1.8 (1~deb12u1), found by lanefuzz
//   clang-22 --target=arm-none-eabi -mcpu=cortex-m55 -mfloat-abi=hard -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   symptom   invalid code: an instruction's suffix does not match its IT or VPT block, at line 54: vadd.i32 q0, q0, r2
//   cured by  -mllvm -arm-loloops-disable-tailpred (tail-predication)
//   needs     loop; branch; add, and, mul or 3 others
//   input     n = 5, a = 1543202478
//   run()     must return 0x67f3937f
#include <stdint.h>

__attribute__((weak, noinline))
void kernel(int32_t n, int16_t *restrict dst, int32_t a) {
  #pragma clang loop vectorize_width(4) vectorize_predicate(enable)
  for (int32_t i = 0; i < n; i++) {
    if (n == a) {
      int32_t x = (int32_t)dst[i];
      if (a >= x) {
        dst[i] = (int32_t)((uint32_t)x + a);
      }
    }
  }
}

volatile int32_t n = 5;
int16_t dst[1] = {0x5555};
volatile int32_t a = 0x5bfb66ae;

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  kernel(n, dst, a);
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &dst, sizeof dst);
  return hash;
}
