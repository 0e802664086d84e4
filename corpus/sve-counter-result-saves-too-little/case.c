// clobber from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
//   clang-23 --target=aarch64-linux-gnu -march=armv8.5-a+sve2 -ffreestanding -O2 -fno-crash-diagnostics -S case.c
//   symptom   z16 was not preserved, at line 152: ret
//   cured by  no transform's flag
//   needs     callee writes registers; predicate; predicate as counter; result; scalable
//   input     128-bit vectors
//   run()     must return 0xbbb836aa
//   other side other-side.s, made from our model of the calling standard
#include <arm_sve.h>

#ifdef __clang__
#define MAY_ALIAS __attribute__((may_alias))
#else // gcc takes that attribute on neither scalable types nor a struct's typedef.
#pragma GCC optimize("no-strict-aliasing")
#define MAY_ALIAS
#endif

uint8_t *shared;

typedef svcount_t MAY_ALIAS kernel_a0;
__attribute__((weak, noinline))
svcount_t kernel_callee(void) {
  uint8_t *p = shared;
  __asm__ volatile("mov z16.b, #85" ::: "z16", "memory");
  return *(kernel_a0 *)(p + 16);
}

void kernel(uint8_t *p);

_Alignas(64) uint64_t record[80] = {0, 0, 0x1110, 0, 0, 0, 0, 0,
    0, 0, 0xeeef, 0, 0, 0, 0, 0,
    0xcc83bf6874fb4d7, 0xf9e0f17d137026a4, 0xeb967d6ec86346d2, 0x6aa01b7b0f3e4bec, 0x2af7fcc50fe0485b, 0x6e06df97b9284b70, 0x27f8520cf60031bd, 0x6bfd692ad7d0cb8e,
    0xec5789c13595845a, 0x23b9302cae3cb8f0, 0x4f1d61dc853145f8, 0x7740ae841b032ac9, 0x18f28d3958afe46c, 0xd5d7819db6a73be7, 0x7141820c73aef26b, 0x9e42dd827c4f6f09,
    0xf5b0c88ffd6573c2, 0x5f39e567827b6eff, 0x892e2b97cad32832, 0x551d1ac1880334c1, 0xb63f3d8c86fdd356, 0x720f135d58b3fb28, 0xe5f4d0c1792ed312, 0x41cbd80325f0ef21,
    0x8898d7afeee9bd07, 0x678806fe8eadff02, 0x5afe438f2babf083, 0xb1525ee654ec3601, 0x7f5dc6e608d63c34, 0xbbf17a0b3ec33f60, 0x9cf7a695c2040620, 0xf984696506fcc125,
    0x721a6e262e1842be, 0x16c8c6d7b589024e, 0xe6c6f738a3e2bf42, 0xcfcc0591e0afa56a, 0x91683fd8ecde76f4, 0xd14b0dd8a1e1342a, 0xb81b1871f1f4d3d8, 0x86d8091176c50604,
    0xa3a9dcfdaf80d03e, 0xd15321043cc0cace, 0x2a423d943dccbc43, 0x613f5e6a5511601d, 0xef7b0e23b8889d09, 0x3c2881f3db017503, 0x50df340df5c0323b, 0x713bb5ea2fd3dbeb,
    0xa3e5eba93178f65d, 0xbcb1dbde4635a233, 0xeaf5653b2f62b905, 0xce41745f691e955a, 0xe991d260d18f2726, 0xcde212ee02df8b55, 0x4d26bd4d3bd34530, 0xa799bf3751adbda,
    0x746872dd5cfe1ee3, 0xe81538651410a00e, 0x721c096ba739c866, 0x973a898c3fb1ffed, 0xfee998504158dec9, 0x29488e3cc90bde16, 0xf7ae27dd284dce17, 0x98320a80e807bfdc};
_Alignas(64) uint64_t significant[80] = {0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0xffff, 0, 0, 0, 0, 0,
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
  for (volatile int i = 0; i < 80; i++) record[i] &= significant[i];
  uint32_t hash = 0x811c9dc5;
  hash = checksum(hash, &record, sizeof record);
  return hash;
}
