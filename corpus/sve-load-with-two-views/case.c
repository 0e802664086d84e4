// crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
//   clang-23 --target=aarch64-linux-gnu -mcpu=neoverse-v1 -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   symptom   Cannot implicitly convert a scalable size to a fixed-width size in `TypeSize::operator ScalarTy()`
//   cured by  -mllvm -disable-vector-combine (vector-combine)
//   needs     icmp-eq, icmp-ne, icmp-sge or 3 others; load; reinterpret; select; svacge, svacgt, svacle or 8 others
//   input     512-bit vectors
//   run()     must return 0x03a53577
#include <arm_sve.h>

__attribute__((weak, noinline))
svuint16_t kernel(const uint8_t *src, svint16_t a, svuint16_t b, svuint16_t c) {
  svuint8_t v = svld1_u8(svptrue_b8(), src);
  svbool_t mask = svcmpne_s16(svptrue_b16(), svreinterpret_s16_u8(v), a);
  svbool_t mask2 = svcmpgt_n_f16(mask, svreinterpret_f16_u8(v), 0.0f);
  return svsel_u16(mask2, b, c);
}

uint8_t src[64] = {74, 21, 76, 193, 114, 12, 29, 178,
    233, 68, 194, 69, 66, 245, 102, 110,
    74, 63, 234, 220, 1, 55, 146, 213,
    97, 95, 51, 244, 115, 200, 37, 5,
    17, 114, 79, 60, 19, 247, 133, 238,
    24, 39, 148, 63, 125, 227, 141, 69,
    14, 230, 135, 89, 132, 209, 35, 118,
    224, 237, 7, 65, 254, 156, 63, 95};
int16_t a[32] = {-0x555c, -0x31ea, 0x5505, -0x4748, 0x34d6, -0x65fb, -0x1bdf, 0x3fa9,
    0x296c, -0x2740, 0x29db, 0x4f4d, -0x4c43, -240, -0x6b65, -0x438,
    0x4ad8, 0x35ea, -0x4b2c, 0x5b35, 0x4807, 0x7467, 0x145a, 0x1138,
    0x39ab, 0x5890, 0xa7c, -0x1d65, 0x451c, -0x2fe2, 0x7a40, 0x7119};
uint16_t b[32] = {0x2bb1, 0x6d21, 0xc538, 0x4010, 0x3bfa, 0x9772, 0xc653, 0xc14e,
    0x43ec, 0xc42d, 0xdf7c, 0x8581, 0x6f96, 0xd76, 0xdfb, 0xfdb7,
    0x61e1, 0xe9ac, 0x1427, 0xefdf, 0xbe1d, 0x5bc0, 0xb715, 0x5117,
    0x3af7, 0x2bd1, 0xcec2, 0x4957, 0xe800, 0xa886, 0x4d02, 0x9ec4};
uint16_t c[32] = {0xba1e, 0x44cc, 0x9b25, 0x64cc, 0xd018, 0xa2c5, 0xa191, 0x73b1,
    0x39f3, 0x7609, 0xac68, 0x7e31, 0xbde8, 0xb7cb, 47, 0x201a,
    0x3f53, 0x7392, 0xfc13, 0xa42d, 0x29c6, 0x3fdf, 0xc817, 0x84b5,
    0xd393, 0xe0de, 0x685f, 0x99f5, 0xd934, 0x6118, 0x13b5, 0x9ccb};
uint16_t result[32];

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  svst1_u16(svptrue_b16(), result, kernel(src, svld1_s16(svptrue_b16(), a), svld1_u16(svptrue_b16(), b), svld1_u16(svptrue_b16(), c)));
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &result, sizeof result);
  return hash;
}
