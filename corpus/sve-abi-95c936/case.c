// abi from Debian clang version 22.1.8 (1~deb12u1), found by lanefuzz
//   clang-22 --target=aarch64-linux-gnu -march=armv8.5-a+sve2 -msve-vector-bits=256 -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   symptom   argument 1, member 1: belongs in z0, was not put there (the caller against our model)
//   cured by  no transform's flag
//   needs     aggregate; float or vector; predicate; scalable; scalable type of fixed length; vector
//   input     256-bit vectors
//   run()     returns 0x8777223d, not 0xfa76a09d
#include <arm_sve.h>

#ifdef __clang__
#define MAY_ALIAS __attribute__((may_alias))
#else // gcc takes that attribute on neither scalable types nor a struct's typedef.
#pragma GCC optimize("no-strict-aliasing")
#define MAY_ALIAS
#endif

uint8_t *shared;

typedef svbool_t __attribute__((arm_sve_vector_bits(256))) kernel_t0;
typedef svuint32_t __attribute__((arm_sve_vector_bits(256))) kernel_t1;
typedef struct { kernel_t0 m0; kernel_t1 m1; } kernel_t2;
typedef kernel_t2 MAY_ALIAS kernel_a0;
__attribute__((weak, noinline))
void kernel_callee(kernel_t2 argument1) {
  uint8_t *p = shared;
  *(kernel_a0 *)(p + 80) = argument1;
}

__attribute__((weak, noinline))
void kernel(uint8_t *p) {
  shared = p;
  kernel_callee(*(kernel_a0 *)(p + 16));
}

_Alignas(64) uint64_t record[16] = {0, 0, 0x13121110, 0, 0x6766656463626160, 0x6f6e6d6c6b6a6968, 0xb7b6b5b4b3b2b1b0, 0xbfbebdbcbbbab9b8,
    0, 0, 0xecedeeef, 0, 0x98999a9b9c9d9e9f, 0x9091929394959697, 0x48494a4b4c4d4e4f, 0x4041424344454647};
_Alignas(64) uint64_t significant[16] = {0, 0, 0xffffffff, 0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
    0, 0, 0xffffffff, 0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff};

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
