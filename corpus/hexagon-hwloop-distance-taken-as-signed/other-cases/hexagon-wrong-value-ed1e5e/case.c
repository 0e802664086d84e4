// wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
//   clang-23 --target=hexagon -mv66 -mhvx -mhvx-length=128b -fvectorize -G0 -fno-pic -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   cured by  -mllvm -disable-hexagon-hwloops (hardware-loops)
//   needs     loop; early exit; access to another iteration's element; start or bound of any size; icmp-ne or icmp-sge or icmp-sle
//   input     limit = 4, limit2 = 4294967292, k = 1
//   lane           0       1       2       3       4       5       6       7   of dst
//   expected  0x5186  0xffff     0x4    0x80  0x6ba7  0xff00  0xffff  0x8000
//   actual    0x5186  0x5186  0xffff     0x4    0x80  0x6ba7  0xff00  0xffff
//                     ^^^^^^  ^^^^^^  ^^^^^^  ^^^^^^  ^^^^^^  ^^^^^^  ^^^^^^
//   run()     returns 0x43f0014f, not 0x4694e272
#include <stdint.h>

__attribute__((weak, noinline))
void kernel(uint32_t limit, uint32_t limit2, int16_t *dst, int32_t k) {
  uint32_t limit3 = limit;
  int32_t i = 0;
  do {
    int32_t j = i + k;
    int16_t x = dst[j];
    if (!(x != 0)) break;
    dst[i] = x;
    i++;
    limit3++;
  } while (limit3 < limit2);
}

volatile uint32_t limit = 4;
volatile uint32_t limit2 = 0xfffffffc;
int16_t dst[19] = {0, 0x5186, -1, 4, 128, 0x6ba7, -0x100, -1,
    INT16_MIN, 0x100, 0x1fe5, 0x2d70, INT16_MIN, -0x1862, -0x2041, 2,
    -1, 4, 0};
volatile int32_t k = 1;

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  kernel(limit, limit2, dst, k);
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &dst, sizeof dst);
  return hash;
}
