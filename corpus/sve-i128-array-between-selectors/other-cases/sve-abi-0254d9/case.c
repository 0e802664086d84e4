// abi from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
//   clang-23 --target=aarch64-linux-gnu -march=armv8.5-a+sve2 -ffreestanding -O0 -fno-crash-diagnostics -S case.c
//   symptom   argument 10, member 0: belongs in [sp+8], was not put there (the caller against our model)
//   cured by  -fno-global-isel (global-isel)
//   needs     aggregate; float or vector; packed; vector; vector registers used up
//   input     128-bit vectors
//   run()     returns 0x48b14d85, not 0x7ae059dd
//   other side other-side.s, made from our model of the calling standard
#include <stdint.h>

#ifdef __clang__
#define MAY_ALIAS __attribute__((may_alias))
#else // gcc takes that attribute on neither scalable types nor a struct's typedef.
#pragma GCC optimize("no-strict-aliasing")
#define MAY_ALIAS
#endif

extern uint8_t *shared;

typedef float MAY_ALIAS kernel_a0;
typedef uint32_t kernel_t0 __attribute__((vector_size(16)));
typedef struct __attribute__((packed)) { kernel_t0 m0; } kernel_t1;
typedef kernel_t1 MAY_ALIAS kernel_a1;
void kernel_callee(float argument1, float argument2, float argument3, float argument4, float argument5, float argument6, float argument7, float argument8, float argument9, kernel_t1 argument10);

__attribute__((weak, noinline))
void kernel(uint8_t *p) {
  shared = p;
  kernel_callee(*(kernel_a0 *)(p + 16), *(kernel_a0 *)(p + 32), *(kernel_a0 *)(p + 48), *(kernel_a0 *)(p + 64), *(kernel_a0 *)(p + 80), *(kernel_a0 *)(p + 96), *(kernel_a0 *)(p + 112), *(kernel_a0 *)(p + 128), *(kernel_a0 *)(p + 144), *(kernel_a1 *)(p + 160));
}

_Alignas(64) uint64_t record[112] = {0, 0, 0x33121110, 0, 0x23222120, 0, 0x33323130, 0,
    0x43424140, 0, 0x53525150, 0, 0x43626160, 0, 0x53727170, 0,
    0xa3828180, 0, 0xb3929190, 0, 0xa7a6a5a4a3a2a1a0, 0xafaeadacabaaa9a8, 0, 0,
    0, 0, 0xccedeeef, 0, 0xdcdddedf, 0, 0xcccdcecf, 0,
    0xbcbdbebf, 0, 0xacadaeaf, 0, 0xbc9d9e9f, 0, 0xac8d8e8f, 0,
    0x5c7d7e7f, 0, 0x4c6d6e6f, 0, 0x58595a5b5c5d5e5f, 0x5051525354555657, 0, 0,
    0x256bc2b7c4ea9610, 0x7a97c568fd7c204a, 0xf112bf48886ade79, 0xc3d569ac05310041, 0xe28cfc5cdbcdf394, 0xf84690b534bdad07, 0xa9c6a490478fc890, 0x12eca199a37df781,
    0x332105154ed854b5, 0x4960839788c1deef, 0x28206603a0482863, 0x9dd9b4ffce053c6d, 0xed1103787face2cd, 0x855b4bd23199fbb, 0x97ff1d507549d46e, 0x9af961db7ca72743,
    0x5bbcde6125fcc2b9, 0x346ec6924a5651b0, 0x34dce6c741d74394, 0x5f2ad014dff6a296, 0xcfd31b8270b7cefe, 0x98cc013c6060bc59, 0xfd2a99bd608a9914, 0x96db7ff17c767645,
    0xfdf96a2c6a2bd6a7, 0xc87e026a89e223af, 0xbd37e5e47127e3ad, 0xb1eb8efd412c5b63, 0xc646341fe6cf8b4f, 0x94a2363a7b1b315a, 0xb35f0358cd68f50, 0xcfd797940ad6fded,
    0x99c8d2564179e43d, 0x3d34158909178172, 0x7c5a26c6704da44f, 0x4a3ed1c42a89f8f, 0x28d17ec315fa5f32, 0x50cb83dfac414ad, 0xad4acc423b504ade, 0x821bd53084478c64,
    0x967ab0ccd15a8106, 0x3a7cea89455e83f2, 0x28f8f08c63f851d5, 0xc80acebdf41a3874, 0xebd4636ecb8b1768, 0xeed970a035274b87, 0x211e046ecd22cdbb, 0xa98e25bd517bfae1,
    0x71c59e6b39e44763, 0x55e6f5eb848d1029, 0xe2893ae5547e137b, 0x7e02e4be1c4eafe8, 0x22f9c1aaafb689bd, 0x4525e34bf08c32a4, 0x1c55ad5c65dfa25e, 0x916f6b478f9f61bd,
    0xd6b2b7c5143883c, 0xceaed17c8f78ebc4, 0x63bd22e969ba966, 0x89b80eecdb5ad4e4, 0x5d42535982f33c00, 0x5d9b334d221b4464, 0x1dbb04aa90e5ae1d, 0x6d67a6370cfdcc84};
_Alignas(64) uint64_t significant[112] = {0, 0, 0xffffffff, 0, 0xffffffff, 0, 0xffffffff, 0,
    0xffffffff, 0, 0xffffffff, 0, 0xffffffff, 0, 0xffffffff, 0,
    0xffffffff, 0, 0xffffffff, 0, 0xffffffffffffffff, 0xffffffffffffffff, 0, 0,
    0, 0, 0xffffffff, 0, 0xffffffff, 0, 0xffffffff, 0,
    0xffffffff, 0, 0xffffffff, 0, 0xffffffff, 0, 0xffffffff, 0,
    0xffffffff, 0, 0xffffffff, 0, 0xffffffffffffffff, 0xffffffffffffffff, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0};

static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * 0x1000193;
  return hash;
}

uint32_t run(void) {
  kernel((uint8_t *)record);
  for (volatile int i = 0; i < 112; i++) record[i] &= significant[i];
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &record, sizeof record);
  return hash;
}
