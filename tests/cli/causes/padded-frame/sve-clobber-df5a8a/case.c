// clobber from Debian clang version 22.1.8 (1~deb12u1), found by lanefuzz
//   clang-22 --target=aarch64-linux-gnu -march=armv8.2-a+sve -ffreestanding -Os -mllvm -aarch64-stack-hazard-size=1024 -mllvm -aarch64-stack-hazard-in-non-streaming -fno-crash-diagnostics -S case.c
//   symptom   sp was not preserved, at line 23: ret
//   cured by  no transform's flag
//   needs     float or vector; preserve_mostcc; scalable; vector
//   input     128-bit vectors
//   run()     must return 0x7e0b09e5
#include <arm_sve.h>

uint8_t *shared;

__attribute__((weak, noinline))
__attribute__((preserve_most)) void kernel_callee(svuint32_t argument1) {
  uint8_t *p = shared;
  __asm__ volatile("mov z10.b, #85" ::: "z10", "memory");
  *(svuint32_t *)(p + 80) = argument1;
}

__attribute__((weak, noinline))
void kernel(uint8_t *p) {
  shared = p;
  kernel_callee(*(svuint32_t *)(p + 16));
}

_Alignas(64) uint64_t record[16] = {0, 0, 0x1716151413121110, 0x1f1e1d1c1b1a1918, 0, 0, 0, 0,
    0, 0, 0xe8e9eaebecedeeef, 0xe0e1e2e3e4e5e6e7, 0, 0, 0, 0};
_Alignas(64) uint64_t significant[16] = {0, 0, 0xffffffffffffffff, 0xffffffffffffffff, 0, 0, 0, 0,
    0, 0, 0xffffffffffffffff, 0xffffffffffffffff, 0, 0, 0, 0};

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  kernel((uint8_t *)record);
  for (volatile int i = 0; i < 16; i++) record[i] &= significant[i];
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &record, sizeof record);
  return hash;
}
