// crash from Debian clang version 22.1.8 (1~deb12u1), found by lanefuzz
//   clang-22 --target=arm-none-eabi -mcpu=cortex-m55 -mfloat-abi=hard -ffreestanding -Os -fno-crash-diagnostics -S case.c
//   symptom   Cannot select: intrinsic %llvm.arm.mve.shr.imm.predicated
//   cured by  no transform's flag
//   needs     vshrq
//   run()     must return 0xd909bf4e
#include <arm_mve.h>

__attribute__((weak, noinline))
uint32x4_t kernel(uint32x4_t a, uint32x4_t acc) {
  acc = vshrq_m_n_u32(a, a, 32, 0x0000);
  return acc;
}

uint32_t a[4] = {0x6e0331bb, 0x6397f802, 0x9ae3df19, 0xe4391fd};
uint32_t acc[4] = {0xfffffffc, 1, 0x7fffffff, 0x116db430};
uint32_t result[4];

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  vstrwq_u32(result, kernel(vldrwq_u32(a), vldrwq_u32(acc)));
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &result, sizeof result);
  return hash;
}
