// crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
//   clang-23 --target=aarch64-linux-gnu -march=armv8.5-a+sve2 -ffreestanding -Os -fno-crash-diagnostics -S case.c
//   symptom   the compiler died in pass 'Complex Deinterleaving Pass'
//   cured by  no transform's flag
//   needs     loop; unpredicated lane-crossing operation; unpredicated reduction; reduce-add; svindex
//   input     n = 0, 1024-bit vectors
//   run()     must return 0x2913539b
#include <arm_sve.h>

__attribute__((weak, noinline))
uint32_t kernel(int32_t n, uint32_t *dst, const uint32_t *src, svuint32_t acc) {
  do {
    svst1_u32(svptrue_b32(), dst, acc);
    uint32_t x = src[0];
    acc = svindex_u32(x, x);
  } while (0 < n);
  return (uint32_t)svaddv_u32(svptrue_b32(), acc);
}

volatile int32_t n = 0;
uint32_t dst[32] = {0x24f7bc1d, 0x9be50da8, 0xa2d64b38, 0x905b37e4, 0x8b22184e, 0xe493a5c4, 0xd1e95933, 0x14cf7519,
    0xd1225e89, 0x94d754b8, 0xd6bbb402, 0x2d8be923, 0x2483fb9c, 0xc7ced56e, 0xd6cafff, 0x15207710,
    0xd079dd21, 0x83ba4ac9, 0x2a115d7a, 0xdb893090, 0x86ecc315, 0x45aaf353, 0xeadcd350, 0xf070edbe,
    0x9fff5eb7, 0xcb0089c0, 0xa14ee01d, 0xf1b21dd0, 0x76e016e5, 0xa07e6a6c, 0xf315391a, 0xf12ba26d};
uint32_t acc[32] = {0x2dec8f78, 0x23262034, 0xeefde17d, 0x4f2f17e9, 0xa2ec8f8, 0x311ea426, 0x89c8addd, 0x3470ab96,
    0x24f7ada1, 0xde25f48d, 0xe7406304, 0x4e5e7126, 0x2a58e729, 0x6cfb3cd0, 0x805c3f45, 0x9f2a287,
    0xe1fd6b69, 0x4dce90be, 0x437b79aa, 0xc8916275, 0xa41c3b0b, 0x5e680fd5, 0xbbc6ae06, 0xc7db91cc,
    0xf9b761ac, 0xce301f9a, 0xde3bf8f6, 0xec517e02, 0x109c7c42, 0x4bd45442, 0x79f4e790, 0x11a8cf17};
volatile uint32_t result = 0;

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  result = kernel(n, dst, dst + 3, svld1_u32(svptrue_b32(), acc));
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &dst, sizeof dst);
  hash = checksum(hash, &result, sizeof result);
  return hash;
}
