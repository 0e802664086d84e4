// wrong value from Debian clang version 22.1.8 (1~deb12u1), found by lanefuzz
//   clang-22 --target=aarch64-linux-gnu -march=armv8.5-a+sve2 -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   cured by  no transform's flag
//   needs     load under a mask other than the tail
//   input     n = 10, 128-bit vectors
//   lane           0       1       2       3       4       5       6       7   of the result
//   expected  0x4b75  0x60bd  0xdd7d  0xd766   0x899  0xd9d3  0x88db  0x30eb
//   actual    0x4b75  0x5392   0x1ad  0x62b5  0x6f8d  0x28c4  0xe46e  0xf647
//                     ^^^^^^  ^^^^^^  ^^^^^^  ^^^^^^  ^^^^^^  ^^^^^^  ^^^^^^
//   run()     returns 0x69deb9f3, not 0x553e69a7
#include <arm_sve.h>

__attribute__((weak, noinline))
svuint16_t kernel(uint32_t n, const uint16_t *src, svuint16_t acc, uint16_t *dst) {
  svbool_t tail = svwhilelt_b16_u32(0u, n);
  svuint16_t v = svld1_u16(tail, src);
  svst1_u16(svptrue_b16(), dst, acc);
  acc = svsel_u16(tail, v, acc);
  return acc;
}

volatile uint32_t n = 10;
uint16_t src[9] = {0x4b75, 0x60bd, 0xdd7d, 0xd766, 0x899, 0xd9d3, 0x88db, 0x30eb,
    0x7760};
uint16_t acc[8] = {0x5392, 0x1ad, 0x62b5, 0x6f8d, 0x28c4, 0xe46e, 0xf647, 0xc2dc};
uint16_t result[8];

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  svst1_u16(svptrue_b16(), result, kernel(n, src, svld1_u16(svptrue_b16(), acc), src + 1));
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &src, sizeof src);
  hash = checksum(hash, &result, sizeof result);
  return hash;
}
