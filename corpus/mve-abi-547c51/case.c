// abi from Debian clang version 22.1.8 (1~deb12u1), found by lanefuzz
//   clang-22 --target=arm-none-eabi -mcpu=cortex-m85 -mfloat-abi=hard -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   symptom   argument 2: caller and callee disagree; it has the bytes 20212223babe8c59 from byte 0, not 2021222324252627
//   cured by  no transform's flag
//   needs     float or vector; less than a register; unnamed argument; variadic; vector
//   run()     returns 0x7c8b676d, not 0x63d668c9
#include <stdint.h>

#ifdef __clang__
#define MAY_ALIAS __attribute__((may_alias))
#else // gcc takes that attribute on neither scalable types nor a struct's typedef.
#pragma GCC optimize("no-strict-aliasing")
#define MAY_ALIAS
#endif

uint8_t *shared;

typedef uint32_t kernel_t0 __attribute__((vector_size(8)));
typedef int64_t MAY_ALIAS kernel_a0;
typedef kernel_t0 MAY_ALIAS kernel_a1;
typedef uint32_t MAY_ALIAS kernel_a2;
__attribute__((weak, noinline))
void kernel_callee(uint32_t argument1, ...) {
  uint8_t *p = shared;
  __builtin_va_list rest;
  __builtin_va_start(rest, argument1);
  *(kernel_a0 *)(p + 80) = argument1;
  *(kernel_a1 *)(p + 96) = __builtin_va_arg(rest, kernel_t0);
  __builtin_va_end(rest);
}

__attribute__((weak, noinline))
void kernel(uint8_t *p) {
  shared = p;
  kernel_callee(*(kernel_a2 *)(p + 16), *(kernel_a1 *)(p + 32));
}

_Alignas(64) uint64_t record[16] = {0, 0, 0x1716151413121110, 0, 0x2726252423222120, 0, 0, 0,
    0, 0, 0xffffffffecedeeef, 0, 0xd8d9dadbdcdddedf, 0, 0, 0};
_Alignas(64) uint64_t significant[16] = {0, 0, 0xffffffffffffffff, 0, 0xffffffffffffffff, 0, 0, 0,
    0, 0, 0xffffffffffffffff, 0, 0xffffffffffffffff, 0, 0, 0};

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
