// wrong value from Debian clang version 22.1.8 (1~deb12u1), found by lanefuzz
//   clang-22 --target=arm-none-eabi -mcpu=cortex-m55 -mfloat-abi=hard -ffreestanding -Os -fno-crash-diagnostics -S case.c
//   cured by  -mllvm -enable-arm-maskedldst=false (masked-memory)
//   needs     loop; fcmp-ole or fcmp-olt
//   input     n = 10, k = 3
//   lane             0         1         2         3         4         5         6   of dst
//   expected       0.0      -1.5      -0.5  -32768.0  -32768.0       0.0       0.0
//   actual         0.0      -1.5      -0.5  -32768.0  -32768.0       NaN       0.0
//                                                               ^^^^^^^^
//   run()     returns 0xa5f810a5, not 0x46ef0ddb
#include <stdint.h>

__attribute__((weak, noinline))
void kernel(int32_t n, int32_t k, const _Float16 *restrict src, _Float16 *restrict dst) {
  for (int32_t i = k; i < n; i++) {
    _Float16 x = src[0];
    dst[0] = (_Float16)((x <= 0.0f) ? x : 0.0f);
    src++;
    dst++;
  }
}

volatile int32_t n = 10;
volatile int32_t k = 3;
_Float16 src[7] = {32768.0f, -1.5f, -0.5f, -32768.0f, -32768.0f, __builtin_nanf(""), 3.0f};
_Float16 dst[7] = {__builtin_inff(), 1.0f, -0.5f, __builtin_inff(), -__builtin_inff(), -__builtin_inff(), -2.5f};

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  kernel(n, k, src, dst);
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &dst, sizeof dst);
  return hash;
}
