// clobber from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
//   clang-23 --target=aarch64-linux-gnu -mcpu=neoverse-v1 -ffreestanding -Os -fno-crash-diagnostics -S case.c
//   symptom   live value 1: did not survive the call, and has the bytes 909192b3 from byte 0, not a0a1a2a3
//   cured by  no transform's flag
//   needs     float or vector; live value; predicate; predicate as counter; result; scalable; vector registers used up
//   input     128-bit vectors
//   run()     returns 0x75866235, not 0x89e968d5
#include <arm_sve.h>

#ifdef __clang__
#define MAY_ALIAS __attribute__((may_alias))
#else // gcc takes that attribute on neither scalable types nor a struct's typedef.
#pragma GCC optimize("no-strict-aliasing")
#define MAY_ALIAS
#endif

uint8_t *shared;

typedef float MAY_ALIAS kernel_a0;
typedef svbool_t MAY_ALIAS kernel_a1;
typedef svcount_t MAY_ALIAS kernel_a2;
__attribute__((weak, noinline))
svcount_t kernel_callee(float argument1, float argument2, float argument3, float argument4, float argument5, float argument6, float argument7, float argument8, float argument9) {
  uint8_t *p = shared;
  *(kernel_a0 *)(p + 272) = argument1;
  *(kernel_a0 *)(p + 288) = argument2;
  *(kernel_a0 *)(p + 304) = argument3;
  *(kernel_a0 *)(p + 320) = argument4;
  *(kernel_a0 *)(p + 336) = argument5;
  *(kernel_a0 *)(p + 352) = argument6;
  *(kernel_a0 *)(p + 368) = argument7;
  *(kernel_a0 *)(p + 384) = argument8;
  *(kernel_a0 *)(p + 400) = argument9;
  return *(kernel_a2 *)(p + 192);
}

__attribute__((weak, noinline))
void kernel(uint8_t *p) {
  shared = p;
  float live1 = *(kernel_a0 *)(p + 160);
  svbool_t live2 = *(kernel_a1 *)(p + 176);
  *(kernel_a2 *)(p + 448) = kernel_callee(*(kernel_a0 *)(p + 16), *(kernel_a0 *)(p + 32), *(kernel_a0 *)(p + 48), *(kernel_a0 *)(p + 64), *(kernel_a0 *)(p + 80), *(kernel_a0 *)(p + 96), *(kernel_a0 *)(p + 112), *(kernel_a0 *)(p + 128), *(kernel_a0 *)(p + 144));
  *(kernel_a0 *)(p + 416) = live1;
  *(kernel_a1 *)(p + 432) = live2;
}

_Alignas(64) uint64_t record[64] = {0, 0, 0x33121110, 0, 0x23222120, 0, 0x33323130, 0,
    0x43424140, 0, 0x53525150, 0, 0x43626160, 0, 0x53727170, 0,
    0xa3828180, 0, 0xb3929190, 0, 0xa3a2a1a0, 0, 0xb1b0, 0,
    0xc1c0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0xccedeeef, 0, 0xdcdddedf, 0, 0xcccdcecf, 0,
    0xbcbdbebf, 0, 0xacadaeaf, 0, 0xbc9d9e9f, 0, 0xac8d8e8f, 0,
    0x5c7d7e7f, 0, 0x4c6d6e6f, 0, 0x5c5d5e5f, 0, 0x4e4f, 0,
    0x3e3f, 0, 0, 0, 0, 0, 0, 0};
_Alignas(64) uint64_t significant[64] = {0, 0, 0xffffffff, 0, 0xffffffff, 0, 0xffffffff, 0,
    0xffffffff, 0, 0xffffffff, 0, 0xffffffff, 0, 0xffffffff, 0,
    0xffffffff, 0, 0xffffffff, 0, 0xffffffff, 0, 0xffff, 0,
    0xffff, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0xffffffff, 0, 0xffffffff, 0, 0xffffffff, 0,
    0xffffffff, 0, 0xffffffff, 0, 0xffffffff, 0, 0xffffffff, 0,
    0xffffffff, 0, 0xffffffff, 0, 0xffffffff, 0, 0xffff, 0,
    0xffff, 0, 0, 0, 0, 0, 0, 0};

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  kernel((uint8_t *)record);
  for (volatile int i = 0; i < 64; i++) record[i] &= significant[i];
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &record, sizeof record);
  return hash;
}
