// wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
//   clang-23 --target=aarch64-linux-gnu -mcpu=neoverse-v1 -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   cured by  no transform's flag
//   needs     svasr
//   input     128-bit vectors
//   lane           0       1       2       3       4       5       6       7   of the result
//   expected  0xffff     0x0  0xffff  0xffff  0xffff  0xffff     0x0  0xffff
//   actual       0x0     0x0     0x0     0x0     0x0     0x0     0x0     0x0
//             ^^^^^^          ^^^^^^  ^^^^^^  ^^^^^^  ^^^^^^          ^^^^^^
//   run()     returns 0x69691905, not 0x50459739
#include <arm_sve.h>

__attribute__((weak, noinline))
svint16_t kernel(svuint16_t a) {
  svint16_t v2 = svasr_s16_m(svptrue_b16(), svreinterpret_s16_u16(a), a);
  return v2;
}

uint16_t a[8] = {0xfffc, 1, 0xfffd, 0xfffd, 0xfffd, 0xfffd, 2, 0xffff};
int16_t result[8];

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  svst1_s16(svptrue_b16(), result, kernel(svld1_u16(svptrue_b16(), a)));
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &result, sizeof result);
  return hash;
}
