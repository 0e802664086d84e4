// The lanes that a mask switches off have no value.
#ifdef __ARM_FEATURE_SVE
#include <arm_sve.h>
svint32_t leaves_lanes(svbool_t live, svint32_t a, svint32_t b) { return svmul_x(live, svabs_x(live, a), b); }
svfloat32x2_t pairs(svbool_t live, svfloat32_t a) { return svcreate2(svadd_x(live, a, 1.0f), svundef_f32()); }
int overflows_beside_a_tuple(svint32_t a, int n) {
  svint32x2_t both = svcreate2(a, svand_x(svptrue_b32(), a, 0x7ff));
  return n * 0x10000000 + svlastb(svptrue_b32(), svget2(both, 1));
}
#else
#include <arm_mve.h>
int32x4_t leaves_lanes(int32x4_t a, int32x4_t b, int n) { return vmulq_x(vabsq_x(a, vctp32q(n)), b, vctp32q(n)); }
float32x4x2_t pairs(float32x4_t a) { return (float32x4x2_t){{vaddq(a, 1.0f), vuninitializedq(a)}}; }
#endif
