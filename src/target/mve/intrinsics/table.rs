//! The intrinsics of `arm_mve.h` that touch no memory.

use crate::program::kernel::LaneMovement::{self, Compare, LaneWise, Narrow, Permute, Reduce, Widen};

use Returns::{Long, Mask, Same, Scalar, Unsigned, UnsignedScalar, UnsignedWord, Word};

/// A group of intrinsics that have the same signature. The columns are:
///
/// 1. Names. `*` marks where the predicated form goes, if not at the end. `=` is followed by the instruction's
///    mnemonic, if that is not the name up to its `q`.
/// 2. Type suffixes.
/// 3. Predicated forms, besides the unpredicated one: `m` merges, `x` leaves inactive lanes undefined, and `p` is for
///    reductions. The `m` form takes its inactive lanes from operand `d`, or else from an extra first operand.
/// 4. Operands, one letter each, from the table below.
/// 5. The type of the result.
/// 6. How data moves between lanes.
///
/// | operand | what it is | its field in `VectorValues` |
/// |---|---|---|
/// | `d` | a vector of the result's type | `d` and `n` |
/// | `n`, `m` | a vector | `n`, `m` |
/// | `M` | a signed vector | `m` |
/// | `r`, `R`, `e` | a scalar of the lanes' type, a signed word, an unsigned word | `m` |
/// | `a`, `o` | a scalar of the result's type, an unsigned word | `scalar` |
/// | `O`, `C` | an unsigned word that is updated through a pointer, or one that is only set | `scalar` |
/// | `<`, `>`, `h` | an immediate below the lane's bits, from 1 to all of them, from 1 to half of them | `m` |
/// | `b`, `@` | an immediate byte, and the byte of the lane that it is in | `m` |
/// | `s`, `c` | the logarithm of a step, a count from 1 to 32 | `immediate` |
/// | `l`, `u` | the lower and the upper 64 bits | `m` |
pub struct Family(
    pub &'static str,
    pub &'static str,
    pub &'static str,
    pub &'static str,
    pub Returns,
    pub LaneMovement,
);

/// The type of an intrinsic's result, relative to its first type suffix. `Word` has 32 bits and `Long` has 64.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Returns {
    /// A vector of that type. A `Widen` or `Narrow` family doubles or halves the lane size, unless it has two types.
    Same,
    Unsigned,
    Mask,
    Scalar,
    UnsignedScalar,
    Word,
    UnsignedWord,
    Long,
}

const S: &str = "s8 s16 s32";
const U: &str = "u8 u16 u32";
const F: &str = "f16 f32";
const SU: &str = "s8 s16 s32 u8 u16 u32";
const SF: &str = "s8 s16 s32 f16 f32";
const ALL: &str = "s8 s16 s32 u8 u16 u32 f16 f32";
const SMALL: &str = "s8 s16 u8 u16";
const LARGE: &str = "s16 s32 u16 u32";
const WORDS: &str = "s32 u32";
const TO_INTEGER: &str = "s16_f16 u16_f16 s32_f32 u32_f32";
const CONVERSIONS: &str = "s16_f16 u16_f16 s32_f32 u32_f32 f16_s16 f16_u16 f32_s32 f32_u32";

pub const FAMILIES: &[Family] = &[
    Family("vaddq vsubq vmulq vabdq vandq vbicq veorq vornq vorrq", ALL, "m x", "nm", Same, LaneWise),
    Family("vaddq*_n vsubq*_n vmulq*_n", ALL, "m x", "nr", Same, LaneWise),
    Family("vhaddq vhsubq vrhaddq vmaxq vminq vmulhq vrmulhq", SU, "m x", "nm", Same, LaneWise),
    Family("vhaddq*_n vhsubq*_n", SU, "m x", "nr", Same, LaneWise),
    Family("vqaddq vqsubq", SU, "m", "nm", Same, LaneWise),
    Family("vqaddq*_n vqsubq*_n", SU, "m", "nr", Same, LaneWise),
    Family("vqdmulhq vqrdmulhq", S, "m", "nm", Same, LaneWise),
    Family("vqdmulhq*_n vqrdmulhq*_n", S, "m", "nr", Same, LaneWise),
    Family("vmlaq*_n vmlasq*_n", SU, "m", "dnr", Same, LaneWise),
    Family("vqdmlahq*_n vqrdmlahq*_n vqdmlashq*_n vqrdmlashq*_n", S, "m", "dnr", Same, LaneWise),
    Family("vabsq vnegq", SF, "m x", "m", Same, LaneWise),
    Family("vqabsq vqnegq", S, "m", "m", Same, LaneWise),
    Family("vclsq", S, "m x", "m", Same, LaneWise),
    Family("vclzq vmvnq", SU, "m x", "m", Same, LaneWise),
    Family("vmaxaq vminaq", S, "m", "dm", Unsigned, LaneWise),
    Family("vmvnq*_n", LARGE, "m x", "b@", Same, LaneWise),
    Family("vbicq*_n vorrq*_n", LARGE, "m", "db@", Same, LaneWise),
    Family("vdupq*_n", ALL, "m x", "r", Same, LaneWise),
    Family("vbrsrq*_n", ALL, "m x", "nR", Same, LaneWise),
    Family("vcreateq=vdup", ALL, "", "lu", Same, Permute),
    Family("vidupq*_n vddupq*_n", U, "m x", "os", Same, LaneWise),
    Family("vidupq*_wb vddupq*_wb", U, "m x", "Os", Same, LaneWise),
    Family("viwdupq*_n vdwdupq*_n", U, "m x", "oes", Same, LaneWise),
    Family("viwdupq*_wb vdwdupq*_wb", U, "m x", "Oes", Same, LaneWise),
    // Shifts.
    Family("vshlq vrshlq", SU, "m x", "nM", Same, LaneWise),
    Family("vqshlq vqrshlq", SU, "m", "nM", Same, LaneWise),
    Family("vshlq*_r vqshlq*_r vrshlq*_n vqrshlq*_n", SU, "m", "dR", Same, LaneWise),
    Family("vshlq*_n", SU, "m x", "n<", Same, LaneWise),
    Family("vqshlq*_n", SU, "m", "n<", Same, LaneWise),
    Family("vqshluq*_n", S, "m", "n<", Unsigned, LaneWise),
    Family("vshrq*_n vrshrq*_n", SU, "m x", "n>", Same, LaneWise),
    Family("vsliq*_n", SU, "m", "dn<", Same, LaneWise),
    Family("vsriq*_n", SU, "m", "dn>", Same, LaneWise),
    // Floating point.
    Family("vmaxnmq vminnmq", F, "m x", "nm", Same, LaneWise),
    Family("vmaxnmaq vminnmaq", F, "m", "dm", Same, LaneWise),
    Family("vfmaq vfmsq", F, "m", "dnm", Same, LaneWise),
    Family("vfmaq*_n vfmasq*_n", F, "m", "dnr", Same, LaneWise),
    Family("vrndq=vrintz vrndaq=vrinta vrndnq=vrintn", F, "m x", "m", Same, LaneWise),
    Family("vrndmq=vrintm vrndpq=vrintp vrndxq=vrintx", F, "m x", "m", Same, LaneWise),
    Family("vcvtaq vcvtnq vcvtmq vcvtpq", TO_INTEGER, "m x", "m", Same, LaneWise),
    Family("vcvtq", CONVERSIONS, "m x", "m", Same, LaneWise),
    Family("vcvtq*_n", CONVERSIONS, "m x", "n>", Same, LaneWise),
    // Comparisons.
    Family("vcmpeqq=eq vcmpneq=ne", ALL, "m", "nm", Mask, Compare),
    Family("vcmpeqq*_n=eq vcmpneq*_n=ne", ALL, "m", "nr", Mask, Compare),
    Family("vcmpgeq=ge vcmpgtq=gt vcmpleq=le vcmpltq=lt", SF, "m", "nm", Mask, Compare),
    Family("vcmpgeq*_n=ge vcmpgtq*_n=gt vcmpleq*_n=le vcmpltq*_n=lt", SF, "m", "nr", Mask, Compare),
    Family("vcmpcsq=cs vcmphiq=hi", U, "m", "nm", Mask, Compare),
    Family("vcmpcsq*_n=cs vcmphiq*_n=hi", U, "m", "nr", Mask, Compare),
    // Widening and narrowing.
    Family("vmovlbq vmovltq", SMALL, "m x", "m", Same, Widen),
    Family("vshllbq*_n vshlltq*_n", SMALL, "m x", "n>", Same, Widen),
    Family("vmullbq_int vmulltq_int", SU, "m x", "nm", Same, Widen),
    Family("vmullbq_poly vmulltq_poly", "p8 p16", "m x", "nm", Same, Widen),
    Family("vqdmullbq vqdmulltq", "s16 s32", "m", "nm", Same, Widen),
    Family("vqdmullbq*_n vqdmulltq*_n", "s16 s32", "m", "nr", Same, Widen),
    Family("vcvtbq vcvttq", "f32_f16", "m x", "m", Same, Widen),
    Family("vcvtbq vcvttq", "f16_f32", "m", "dm", Same, Narrow),
    Family("vmovnbq vmovntq vqmovnbq vqmovntq", LARGE, "m", "dm", Same, Narrow),
    Family("vqmovunbq vqmovuntq", "s16 s32", "m", "dm", Unsigned, Narrow),
    Family("vshrnbq*_n vshrntq*_n vrshrnbq*_n vrshrntq*_n", LARGE, "m", "dnh", Same, Narrow),
    Family("vqshrnbq*_n vqshrntq*_n vqrshrnbq*_n vqrshrntq*_n", LARGE, "m", "dnh", Same, Narrow),
    Family("vqshrunbq*_n vqshruntq*_n vqrshrunbq*_n vqrshruntq*_n", "s16 s32", "m", "dnh", Unsigned, Narrow),
    // Across lanes.
    Family("vrev16q", "s8 u8", "m x", "m", Same, Permute),
    Family("vrev32q", "s8 s16 u8 u16 f16", "m x", "m", Same, Permute),
    Family("vrev64q", ALL, "m x", "m", Same, Permute),
    Family("vcaddq_rot90 vcaddq_rot270", ALL, "m x", "nm", Same, Permute),
    Family("vhcaddq_rot90 vhcaddq_rot270", S, "m x", "nm", Same, Permute),
    Family("vcmulq vcmulq_rot90 vcmulq_rot180 vcmulq_rot270", F, "m x", "nm", Same, Permute),
    Family("vcmlaq vcmlaq_rot90 vcmlaq_rot180 vcmlaq_rot270", F, "m", "dnm", Same, Permute),
    Family("vqdmladhq vqdmladhxq vqdmlsdhq vqdmlsdhxq", S, "m", "dnm", Same, Permute),
    Family("vqrdmladhq vqrdmladhxq vqrdmlsdhq vqrdmlsdhxq", S, "m", "dnm", Same, Permute),
    Family("vadcq vsbcq", WORDS, "m", "nmO", Same, Permute),
    Family("vadciq vsbciq", WORDS, "m", "nmC", Same, Permute),
    Family("vshlcq", SU, "m", "dOc", Same, Permute),
    // Reductions.
    Family("vaddvq", SU, "p", "m", Word, Reduce),
    Family("vaddvaq", SU, "p", "am", Word, Reduce),
    Family("vaddlvq", WORDS, "p", "m", Long, Reduce),
    Family("vaddlvaq", WORDS, "p", "am", Long, Reduce),
    Family("vabavq", SU, "p", "anm", UnsignedWord, Reduce),
    Family("vmladavq", SU, "p", "nm", Word, Reduce),
    Family("vmladavaq", SU, "p", "anm", Word, Reduce),
    Family("vmladavxq vmlsdavq vmlsdavxq", S, "p", "nm", Word, Reduce),
    Family("vmladavaxq vmlsdavaq vmlsdavaxq", S, "p", "anm", Word, Reduce),
    Family("vmlaldavq", LARGE, "p", "nm", Long, Reduce),
    Family("vmlaldavaq", LARGE, "p", "anm", Long, Reduce),
    Family("vmlaldavxq vmlsldavq vmlsldavxq", "s16 s32", "p", "nm", Long, Reduce),
    Family("vmlaldavaxq vmlsldavaq vmlsldavaxq", "s16 s32", "p", "anm", Long, Reduce),
    Family("vrmlaldavhq", WORDS, "p", "nm", Long, Reduce),
    Family("vrmlaldavhaq", WORDS, "p", "anm", Long, Reduce),
    Family("vrmlaldavhxq vrmlsldavhq vrmlsldavhxq", "s32", "p", "nm", Long, Reduce),
    Family("vrmlaldavhaxq vrmlsldavhaq vrmlsldavhaxq", "s32", "p", "anm", Long, Reduce),
    Family("vmaxvq vminvq", SU, "p", "am", Scalar, Reduce),
    Family("vmaxavq vminavq", S, "p", "am", UnsignedScalar, Reduce),
    Family("vmaxnmvq vminnmvq vmaxnmavq vminnmavq", F, "p", "am", Scalar, Reduce),
];
