// out of bounds from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
//   clang-23 --target=hexagon -mv66 -mhvx -mhvx-length=128b -fvectorize -G0 -fno-pic -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   symptom   read of 128 bytes out of bounds at offset 0 of buffer 0, at line 151: v1 = vmemu(r0+#0)
//   cured by  -mllvm -vectorize-loops=false (vectoriser)
//   needs     loop; add, and, max or 5 others
//   input     acc = -1
//   run()     returns 0x1e7e1f15, as it must; only a stricter call shows the bug
#include <stdint.h>

__attribute__((weak, noinline))
int32_t kernel(const int8_t *restrict src, const uint32_t *restrict src2, int8_t *restrict dst, int32_t acc) {
  for (uint32_t i = 0u; i < 91u; i++) {
    int8_t x = src[i];
    dst[src2[i] + 15u] = x;
    acc = (int32_t)((uint32_t)acc + (int32_t)x);
  }
  return acc;
}

int8_t src[103] = {-1, -1, -2, 2, 3, 2, -1, -3,
    -4, 1, -4, -3, -4, 0, 2, 1,
    0, 4, 2, 0, 2, -3, 4, 1,
    3, -2, 3, -2, -4, 0, -3, -4,
    -1, 1, 2, 1, 2, 0, -4, 2,
    3, -1, -2, 1, 1, -4, 3, 4,
    -2, 1, -2, -3, -4, 3, 0, 4,
    2, -1, 4, -3, -4, -2, -3, 4,
    3, -3, -4, 2, -2, -3, 4, 3,
    4, -2, 4, 0, 0, -3, 1, -3,
    -2, 4, 0, -2, -1, 2, 3, -2,
    -2, -1, -1, 85, 85, 85, 85, 85,
    85, 85, 85, 85, 85, 85, 85};
uint32_t src2[103] = {0xfffffffd, 0xfffffffd, 0xfffffffc, 1, 2, 1, 0xfffffffd, 0xfffffffd,
    1, 1, 3, 0xfffffffd, 4, 0, 3, 0xfffffffd,
    1, 0xfffffffd, 0xfffffffd, 1, 0xfffffffe, 1, 4, 0xfffffffc,
    0xffffffff, 0, 2, 0xfffffffc, 3, 0, 4, 0xfffffffe,
    0xfffffffe, 0, 0xfffffffd, 0, 2, 4, 0xfffffffe, 0xfffffffe,
    0xffffffff, 3, 0xfffffffc, 0, 0xffffffff, 0xfffffffc, 0xfffffffe, 1,
    0xfffffffc, 0xfffffffc, 0, 0xffffffff, 2, 0, 4, 0xfffffffe,
    0, 2, 0xfffffffd, 1, 1, 0xfffffffc, 0xfffffffe, 0,
    0xfffffffe, 2, 0, 4, 1, 4, 3, 0xfffffffd,
    0xfffffffc, 0xfffffffd, 0xfffffffe, 1, 3, 0xfffffffc, 0xfffffffc, 0xfffffffc,
    0xfffffffc, 0xfffffffd, 0xfffffffc, 0xfffffffe, 3, 0xfffffffe, 3, 0xfffffffe,
    0xffffffff, 0xfffffffc, 0xfffffffd, 0x55555555, 0x55555555, 0x55555555, 0x55555555, 0x55555555,
    0x55555555, 0x55555555, 0x55555555, 0x55555555, 0x55555555, 0x55555555, 0x55555555};
int8_t dst[32] = {0, -4, 2, -3, -1, 3, 0, 1,
    0, 4, -1, -3, -4, 4, -3, -3,
    2, -2, 1, 3, 85, 85, 85, 85,
    85, 85, 85, 85, 85, 85, 85, 85};
volatile int32_t acc = -1;
volatile int32_t result = 0;

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  result = kernel(src, src2, dst, acc);
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &dst, sizeof dst);
  hash = checksum(hash, &result, sizeof result);
  return hash;
}
