// out of bounds from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
//   clang-23 --target=arm-none-eabi -mcpu=cortex-m55 -mfloat-abi=hard -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   symptom   read of 16 bytes out of bounds at offset 0 of buffer 1, at line 43: vldrwt.u32 q0, [r1]
//   cured by  no transform's flag
//   needs     load under a mask other than the tail; store under a mask other than the tail; gather under a mask other than the tail; vcmpeqq or vcmpgeq or vcmpltq or vcmpneq
//   input     a = 4294967292
//   run()     returns 0xc06ecdf5, not 0x54485505
#include <arm_mve.h>

__attribute__((weak, noinline))
float32x4_t kernel(const float *src, const float *src2, float *dst, uint32_t a, float32x4_t b, uint32x4_t c) {
  uint32x4_t v = vdupq_n_u32(a);
  float32x4_t v2 = vldrwq_gather_shifted_offset_z_f32(src, vdupq_n_u32(0u), vcmpcsq_u32(c, v));
  mve_pred16_t mask2 = vcmpgeq_n_f32(vreinterpretq_f32_u32(v), 1.0f);
  float32x4_t v4 = vldrwq_z_f32(src2, mask2);
  vstrwq_p_f32(dst, b, vcmpgtq_f32(b, v2));
  return v4;
}

float src[5] = {4.0f, 14660155000000.0f, 14660155000000.0f, 14660155000000.0f, 14660155000000.0f};
float src2[4] = {14660155000000.0f, 14660155000000.0f, 14660155000000.0f, 14660155000000.0f};
float dst[5] = {-3.0f, 14660155000000.0f, 14660155000000.0f, 14660155000000.0f, 14660155000000.0f};
volatile uint32_t a = 0xfffffffc;
float b[4] = {2.0f, 2.0f, 1.0f, -2.0f};
uint32_t c[4] = {3, 0xfffffffc, 0xfffffffd, 0xfffffffc};
float result[4];

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  vstrwq_f32(result, kernel(src, src2, dst, a, vldrwq_f32(b), vldrwq_u32(c)));
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &dst, sizeof dst);
  hash = checksum(hash, &result, sizeof result);
  return hash;
}
