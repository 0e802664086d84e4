// wrong value from Debian clang version 22.1.8 (1~deb12u1), found by lanefuzz
//   clang-22 --target=aarch64-linux-gnu -march=armv8.2-a+sve -ffreestanding -O2 -mllvm -scalable-vectorization=off -fno-crash-diagnostics -S case.c
//   cured by  no transform's flag
//   needs     loop; early exit; icmp-ne, icmp-sge, icmp-sgt or 2 others
//   input     a = -2025079230, 128-bit vectors
//   lane         0   of the result
//   expected   0xf
//   actual    0x10
//             ^^^^
//   run()     returns 0x71f76375, not 0x6ec84d0a
#include <stdint.h>

__attribute__((weak, noinline))
int64_t kernel(const int32_t src[restrict static 46], int32_t a) {
  #pragma clang loop vectorize(enable) interleave_count(2)
  for (int64_t i = 0ll; i < 46ll; i += 1ll) {
    int64_t acc = i;
    if (!(src[i] >= a)) return acc;
  }
  int64_t acc = 0ll;
  return acc;
}

int32_t src[46] = {0x666589ee, 0x50f8d249, 0x5787245f, -0x45baa9f, 0x37dcbc53, -0x4812ddf6, -0x6adaff4e, 0x79f925a8,
    0x3a2db936, -0x2d407db6, 0x3725a670, 0x6cc24d0b, 0x76823afc, -0x161648f7, 0x9be7b22, -0x7f6a2875,
    -0x42a75440, 0x5e65aa1a, 0x3e3fae53, -0x18db73b, 0x7754fd29, -0x6f8bf180, 0x7caa7e35, -0xb15881f,
    0x7e473209, 0x3d1e8d09, 0x61c8ff1d, -0x4c12f59, -0x7b1a26d8, 0x2185465a, -0x860f3dd, 0x4942c3d9,
    -0x192cbf99, -0x4998b7ea, -0xf2491bf, 0x6633aaa7, 0x47d7bc88, 0x28f99d78, 0x1be188f3, -0x694c97b,
    -0x469d9684, 0x1abdface, 0x52b8f45d, 0x165ad134, -0x5e565741, -0x2bdf616f};
volatile int32_t a = -0x78b441be;
volatile int64_t result = 0;

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  result = kernel(src, a);
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &result, sizeof result);
  return hash;
}
