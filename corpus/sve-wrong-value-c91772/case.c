// wrong value from Debian clang version 22.1.8 (1~deb12u1), found by lanefuzz
//   clang-22 --target=aarch64-linux-gnu -march=armv8.2-a+sve -ffreestanding -O2 -Xclang -target-feature -Xclang +use-experimental-zeroing-pseudos -fno-crash-diagnostics -S case.c
//   cured by  no transform's flag
//   needs     svbic
//   input     n = 1, 128-bit vectors
//   lane        0    1    2    3   of the result
//   expected  0x1  0x0  0x0  0x0
//   actual    0x0  0x0  0x0  0x0
//             ^^^
//   run()     returns 0x69691905, not 0x350d96c4
#include <arm_sve.h>

__attribute__((weak, noinline))
svuint32_t kernel(uint32_t n, svuint32_t a, svuint32_t acc) {
  svbool_t tail = svwhilelt_b32_u32(0u, n);
  acc = svbic_u32_z(tail, acc, a);
  return acc;
}

volatile uint32_t n = 1;
uint32_t a[4] = {0xfffffffc, 1, 0xfffffffc, 2};
uint32_t acc[4] = {1, 2, 0xffffffff, 0xfffffffc};
uint32_t result[4];

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  svst1_u32(svptrue_b32(), result, kernel(n, svld1_u32(svptrue_b32(), a), svld1_u32(svptrue_b32(), acc)));
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &result, sizeof result);
  return hash;
}
