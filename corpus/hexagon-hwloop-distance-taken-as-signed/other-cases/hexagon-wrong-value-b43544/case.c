// wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
//   clang-23 --target=hexagon -mv66 -mhvx -mhvx-length=128b -fvectorize -G0 -fno-pic -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   cured by  -mllvm -disable-hexagon-hwloops (hardware-loops)
//   needs     loop; early exit; start or bound of any size; add; icmp-ne or icmp-sge or icmp-sgt
//   input     limit = 4294967295, acc = -1, a = 0
//   lane               0   of the result
//   expected         0x0
//   actual    0xfffffffe
//             ^^^^^^^^^^
//   run()     returns 0x8e5b0aa0, not 0x4b95f515
#include <stdint.h>

__attribute__((weak, noinline))
int32_t kernel(uint32_t limit, int32_t acc, int32_t a) {
  uint32_t limit2 = 0x4000000u;
  do {
    if (!(a != acc)) break;
    acc = (int32_t)((uint32_t)acc + acc);
    limit2 += 4u;
  } while (limit2 < limit);
  return acc;
}

volatile uint32_t limit = 0xffffffff;
volatile int32_t acc = -1;
volatile int32_t a = 0;
volatile int32_t result = 0;

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  result = kernel(limit, acc, a);
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &result, sizeof result);
  return hash;
}
