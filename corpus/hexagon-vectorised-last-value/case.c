// crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
//   clang-23 --target=hexagon -mv66 -mhvx -mhvx-length=128b -fvectorize -G0 -fno-pic -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   symptom   the compiler died in pass 'Hexagon DAG->DAG Pattern Instruction Selection'
//   cured by  no transform's flag
//   needs     loop; reverse-bits
//   input     k = 1, acc = -2
//   run()     must return 0x4b95f515
#include <stdint.h>

__attribute__((weak, noinline))
int32_t kernel(int32_t k, int32_t acc) {
  for (int32_t i = 0; i < k; i++) {
    int32_t x = (int32_t)__builtin_bitreverse32(i);
    acc = (x < k) ? x : acc;
  }
  return acc;
}

volatile int32_t k = 1;
volatile int32_t acc = -2;
volatile int32_t result = 0;

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  result = kernel(k, acc);
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &result, sizeof result);
  return hash;
}
