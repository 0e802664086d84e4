// invalid code from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
//   clang-23 --target=arm-none-eabi -mcpu=cortex-m55 -mfloat-abi=hard -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   symptom   the assembler rejects `vldrw.u32 q1, [q0, #512]!`: invalid operand for instruction
//   cured by  -mllvm -enable-arm-maskedgatscat=false (gather-scatter)
//   needs     loop; shl
//   input     n = 1
//   run()     must return 0x6f6276c2
#include <stdint.h>

__attribute__((weak, noinline))
void kernel(int32_t n, const uint32_t *restrict src, uint32_t *restrict dst) {
  for (int32_t i = 0; i < n; i++) {
    dst[i] = src[4u << (1u << (uint32_t)i)];
  }
}

volatile int32_t n = 1;
uint32_t src[9] = {0xffffffff, 2, 2, 3, 0xffffffff, 2, 3, 4,
    0xfffffffc};
uint32_t dst[1] = {2};

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  kernel(n, src, dst);
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &dst, sizeof dst);
  return hash;
}
