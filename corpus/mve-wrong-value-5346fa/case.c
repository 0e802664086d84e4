// wrong value from Debian clang version 22.1.8 (1~deb12u1), found by lanefuzz
//   clang-22 --target=arm-none-eabi -mcpu=cortex-m55 -mfloat-abi=hard -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   cured by  -mllvm -enable-arm-maskedgatscat=false (gather-scatter)
//   needs     loop; shl
//   input     n = 6
//   lane          0      1      2      3      4      5   of dst
//   expected   87.0   93.0  105.0  129.0  177.0  273.0
//   actual     81.0  145.0  209.0  273.0  177.0  273.0
//             ^^^^^  ^^^^^  ^^^^^  ^^^^^
//   run()     returns 0xe3e6404d, not 0x658c8048
#include <stdint.h>

__attribute__((weak, noinline))
void kernel(int32_t n, const float *restrict src, float *restrict dst) {
  for (int32_t i = 0; i < n; i++) {
    dst[i] = src[(int32_t)((uint32_t)n << i)];
  }
}

volatile int32_t n = 6;
float src[197] = {81.0f, 82.0f, 83.0f, 84.0f, 85.0f, 86.0f, 87.0f, 88.0f,
    89.0f, 90.0f, 91.0f, 92.0f, 93.0f, 94.0f, 95.0f, 96.0f,
    97.0f, 98.0f, 99.0f, 100.0f, 101.0f, 102.0f, 103.0f, 104.0f,
    105.0f, 106.0f, 107.0f, 108.0f, 109.0f, 110.0f, 111.0f, 112.0f,
    113.0f, 114.0f, 115.0f, 116.0f, 117.0f, 118.0f, 119.0f, 120.0f,
    121.0f, 122.0f, 123.0f, 124.0f, 125.0f, 126.0f, 127.0f, 128.0f,
    129.0f, 130.0f, 131.0f, 132.0f, 133.0f, 134.0f, 135.0f, 136.0f,
    137.0f, 138.0f, 139.0f, 140.0f, 141.0f, 142.0f, 143.0f, 144.0f,
    145.0f, 146.0f, 147.0f, 148.0f, 149.0f, 150.0f, 151.0f, 152.0f,
    153.0f, 154.0f, 155.0f, 156.0f, 157.0f, 158.0f, 159.0f, 160.0f,
    161.0f, 162.0f, 163.0f, 164.0f, 165.0f, 166.0f, 167.0f, 168.0f,
    169.0f, 170.0f, 171.0f, 172.0f, 173.0f, 174.0f, 175.0f, 176.0f,
    177.0f, 178.0f, 179.0f, 180.0f, 181.0f, 182.0f, 183.0f, 184.0f,
    185.0f, 186.0f, 187.0f, 188.0f, 189.0f, 190.0f, 191.0f, 192.0f,
    193.0f, 194.0f, 195.0f, 196.0f, 197.0f, 198.0f, 199.0f, 200.0f,
    201.0f, 202.0f, 203.0f, 204.0f, 205.0f, 206.0f, 207.0f, 208.0f,
    209.0f, 210.0f, 211.0f, 212.0f, 213.0f, 214.0f, 215.0f, 216.0f,
    217.0f, 218.0f, 219.0f, 220.0f, 221.0f, 222.0f, 223.0f, 224.0f,
    225.0f, 226.0f, 227.0f, 228.0f, 229.0f, 230.0f, 231.0f, 232.0f,
    233.0f, 234.0f, 235.0f, 236.0f, 237.0f, 238.0f, 239.0f, 240.0f,
    241.0f, 242.0f, 243.0f, 244.0f, 245.0f, 246.0f, 247.0f, 248.0f,
    249.0f, 250.0f, 251.0f, 252.0f, 253.0f, 254.0f, 255.0f, 256.0f,
    257.0f, 258.0f, 259.0f, 260.0f, 261.0f, 262.0f, 263.0f, 264.0f,
    265.0f, 266.0f, 267.0f, 268.0f, 269.0f, 270.0f, 271.0f, 272.0f,
    273.0f, 14660155000000.0f, 14660155000000.0f, 14660155000000.0f, 14660155000000.0f};
float dst[10] = {97.0f, 98.0f, 99.0f, 100.0f, 101.0f, 102.0f, 14660155000000.0f, 14660155000000.0f,
    14660155000000.0f, 14660155000000.0f};

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  kernel(n, src, dst);
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &dst, sizeof dst);
  return hash;
}
