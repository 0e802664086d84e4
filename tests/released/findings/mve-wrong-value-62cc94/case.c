#include <arm_mve.h>

uint32x4_t kernel(const uint32_t *src, int32_t left, uint32x4_t a, uint32x4_t b) {
  do {
    mve_pred16_t tail = vctp32q(left);
    a = vaddq_m_u32(veorq_u32(a, b), a, vldrwq_z_u32(src, tail), tail);
    src += 4;
    left -= 4;
  } while (left > 0);
  return a;
}

int32_t twice(int32_t a) { return a + a; }
