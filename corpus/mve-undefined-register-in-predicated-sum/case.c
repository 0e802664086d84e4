// invalid code from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
//   clang-23 --target=arm-none-eabi -mcpu=cortex-m55 -mfloat-abi=hard -ffreestanding -Os -mllvm -verify-machineinstrs -fno-crash-diagnostics -S case.c
//   symptom   Bad machine code: Using an undefined physical register
//   cured by  -mllvm -enable-arm-maskedldst=false (masked-memory)
//   needs     reduction under a mask other than the tail; load under a mask other than the tail; add, and, max or 6 others; vdwdupq or viwdupq; vmlaldavaq, vmlaldavaxq, vmlsldavaq or 5 others
//   input     n = 5, a = 1823029154, acc = -5756804786953572283
//   run()     must return 0x8fab6be3
#include <arm_mve.h>

__attribute__((weak, noinline))
int64_t kernel(int32_t n, uint32_t a, const int32_t *src, int32x4_t b, int64_t acc) {
  mve_pred16_t tail = vctp32q(n);
  uint32_t x = ({ uint32_t out_ = 1u; (void)viwdupq_x_wb_u8(&out_, a, 1 << 1, tail); out_; });
  int64_t x3 = vrmlsldavhaq_p_s32((int64_t)x, vldrwq_z_s32(src, tail), b, tail);
  acc = (int64_t)((uint64_t)acc + x3);
  return acc;
}

volatile int32_t n = 5;
volatile uint32_t a = 0x6ca937a2;
int32_t src[4] = {-0x3e46d805, -0x3d405e33, 0xdb69f29, 0xf7443bb};
int32_t b[4] = {0x41619662, -0x3bf8907a, -0x691efe35, 0x9bde23a};
volatile int64_t acc = -0x4fe44773efa2cfbb;
volatile int64_t result = 0;

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  result = kernel(n, a, src, vldrwq_s32(b), acc);
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &result, sizeof result);
  return hash;
}
