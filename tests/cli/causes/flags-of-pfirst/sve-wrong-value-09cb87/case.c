// wrong value from Debian clang version 22.1.8 (1~deb12u1), found by lanefuzz
//   clang-22 --target=aarch64-linux-gnu -march=armv8.2-a+sve -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   cured by  -mllvm -disable-peephole (ptest-removal)
//   needs     lane-crossing operation under a mask other than the tail; icmp-eq or icmp-sgt or icmp-sle or icmp-slt; svpfirst; svptest
//   input     a = 17, c = 49, acc = 81, 128-bit vectors
//   lane         0   of the result
//   expected  0x31
//   actual    0x51
//             ^^^^
//   run()     returns 0xf31de2d4, not 0x03b58934
#include <arm_sve.h>

__attribute__((weak, noinline))
uint32_t kernel(int32_t a, svint8_t b, uint32_t c, uint32_t acc) {
  svbool_t mask = svcmple_s8(svptrue_b8(), b, svdup_n_s8((int8_t)a));
  svbool_t mask2 = svpfirst_b(mask, svptrue_b8());
  acc = svptest_last(mask2, mask2) ? c : acc;
  return acc;
}

volatile int32_t a = 17;
int8_t b[16] = {97, 98, 99, 100, 101, 102, 103, 104,
    105, 106, 107, 108, 109, 110, 111, 112};
volatile uint32_t c = 49;
volatile uint32_t acc = 81;
volatile uint32_t result = 0;

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  result = kernel(a, svld1_s8(svptrue_b8(), b), c, acc);
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &result, sizeof result);
  return hash;
}
