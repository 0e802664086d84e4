// wrong value from Debian clang version 22.1.8 (1~deb12u1), found by lanefuzz
//   clang-22 --target=aarch64-linux-gnu -march=armv8.5-a+sve2 -msve-vector-bits=256 -ffreestanding -Os -fno-crash-diagnostics -S case.c
//   cured by  -mllvm -disable-peephole (ptest-removal)
//   needs     early exit; icmp-ne or icmp-sgt or icmp-slt; svptest
//   input     256-bit vectors
//   lane         0     1     2     3     4     5     6     7   of the result
//   expected  0x31  0x32  0x33  0x34  0x35  0x36  0x37  0x38
//   actual    0x61  0x62  0x63  0x64  0x65  0x66  0x67  0x68
//             ^^^^  ^^^^  ^^^^  ^^^^  ^^^^  ^^^^  ^^^^  ^^^^
//   run()     returns 0xf004d14d, not 0x8bd38a8d
#include <arm_sve.h>

__attribute__((weak, noinline))
svint32_t kernel(svint32_t a, svint32_t acc) {
  _Bool test = svptest_any(svcmpgt_s32(svptrue_b32(), a, a), svptrue_b8());
  if (!test) return acc;
  acc = a;
  return acc;
}

int32_t a[8] = {97, 98, 99, 100, 101, 102, 103, 104};
int32_t acc[8] = {49, 50, 51, 52, 53, 54, 55, 56};
int32_t result[8];

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  svst1_s32(svptrue_b32(), result, kernel(svld1_s32(svptrue_b32(), a), svld1_s32(svptrue_b32(), acc)));
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &result, sizeof result);
  return hash;
}
