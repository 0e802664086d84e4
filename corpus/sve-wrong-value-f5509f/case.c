// wrong value from Debian clang version 22.1.8 (1~deb12u1), found by lanefuzz
//   clang-22 --target=aarch64-linux-gnu -mcpu=neoverse-v1 -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   cured by  no transform's flag
//   needs     svdiv
//   input     256-bit vectors
//   lane        0    1    2    3    4    5    6    7   of the result
//   expected  0x1  0x1  0x1  0x0  0x1  0x1  0x1  0x0
//   actual    0x1  0x1  0x1  0x1  0x1  0x1  0x1  0x1
//                            ^^^                 ^^^
//   run()     returns 0x3b41b805, not 0xb528b605
#include <arm_sve.h>

__attribute__((weak, noinline))
svuint32_t kernel(svuint32_t a, svuint32_t acc) {
  acc = svdiv_u32_m(svptrue_b32(), a, a);
  return acc;
}

uint32_t a[8] = {0xffffffff, 0xfffffffe, 0xfffffffc, 0, 1, 3, 4, 0};
uint32_t acc[8] = {1, 1, 0, 0, 0xfffffffd, 0xfffffffd, 0xfffffffc, 0xffffffff};
uint32_t result[8];

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  svst1_u32(svptrue_b32(), result, kernel(svld1_u32(svptrue_b32(), a), svld1_u32(svptrue_b32(), acc)));
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &result, sizeof result);
  return hash;
}
