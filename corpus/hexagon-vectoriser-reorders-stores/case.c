// wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
//   clang-23 --target=hexagon -mv66 -mhvx -mhvx-length=128b -fvectorize -G0 -fno-pic -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   cured by  no transform's flag
//   needs     loop; access to another iteration's element
//   input     n = 8
//   lane        0    1    2    3    4    5    6    7   of dst
//   expected  0x1  0x1  0x1  0x1  0x1  0x1  0x1  0x1
//   actual    0x1  0x1  0x1  0x1  0x0  0x0  0x0  0x0
//                                 ^^^  ^^^  ^^^  ^^^
//   run()     returns 0xbe21e699, not 0xdf67343d
#include <stdint.h>

__attribute__((weak, noinline))
void kernel(int32_t n, uint8_t *dst) {
  for (int32_t i = 0; i < n; i++) {
    dst[i] = 1;
    int32_t j = i + 4;
    dst[j] = 0;
  }
}

volatile int32_t n = 8;
uint8_t dst[12] = {97, 98, 99, 100, 101, 102, 103, 104,
    105, 106, 107, 108};

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  kernel(n, dst);
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &dst, sizeof dst);
  return hash;
}
