//! The intrinsics of `arm_sve.h` that touch no memory, each with the instruction that ACLE defines it by.
//!
//! A row has names, types, and a shape that holds a signature and the instruction's operands.
//!
//! Each **name** is followed by the shape's suffix, in which `T` is the type and `B` is each of `b8` to `b64`. By
//! default the mnemonic is the name without `sv`, with `s`, `u` or `f` in front if the lane tables have such a row. Any
//! other mnemonic follows a `=`, either alone or as `signed/unsigned/float`.
//!
//! A **signature** has the result and then the operands:
//!
//! | word | meaning |
//! |---|---|
//! | `T`, `uT`, `sT/2`, `T/4`, `T64`, `f16` | a vector: of the type, perhaps with another sign or size, or of a fixed type |
//! | `.T`, `_T` | a scalar; a scalar that the instruction gets in every lane |
//! | `pg`, `mask` | a governing mask, and any other mask; its lanes have the size `B`, or else that of the type |
//! | `PG`, `MASK` | the same two masks with 8-bit lanes, so that every bit counts |
//! | `#left`, `#right/2`, `#lane`, `#1-16` | an immediate: a shift or an index for the type or its half, or a range |
//!
//! In the instruction's **operands**, a digit is the intrinsic's operand at that position. `r` is a new register for
//! the result, and `v` is one that is a vector register even for an integer. `0/m` is a merging predicate, `1[2]` an
//! indexed lane, `*1` a multiplier, `@1` a number of lanes converted to bytes, `#31` a fixed immediate, and `k` the
//! shape's constant.

use crate::program::kernel::LaneMovement::{self, *};

/// What a group of intrinsics has in common, apart from names and types.
#[derive(Clone, Copy)]
pub struct IntrinsicShape {
    pub class: LaneMovement,
    pub signature: &'static str,
    pub operands: &'static str,
    /// The predicated forms, of `m`, `z` and `x`, and also `n` if the last operand may be a scalar.
    pub forms: &'static str,
    pub suffix: &'static str,
    /// The values of a last operand that do not form a range, such as rotations. Each makes an intrinsic of its own.
    pub constants: &'static [i64],
}

const fn shape(
    class: LaneMovement,
    signature: &'static str,
    operands: &'static str,
    forms: &'static str,
) -> IntrinsicShape {
    IntrinsicShape { class, signature, operands, forms, suffix: "_T", constants: &[] }
}

impl IntrinsicShape {
    const fn typed(self, signature: &'static str) -> Self {
        Self { signature, ..self }
    }

    const fn forms(self, forms: &'static str) -> Self {
        Self { forms, ..self }
    }

    const fn suffix(self, suffix: &'static str) -> Self {
        Self { suffix, ..self }
    }

    const fn each(self, constants: &'static [i64]) -> Self {
        Self { constants, ..self }
    }
}

/// A row's names, types and shape. The types `su16-64` are the signed and unsigned ones from 16 to 64 bits.
pub type IntrinsicRow = (&'static str, &'static str, IntrinsicShape);

const ALL: &str = "suf8-64";
const INTEGER: &str = "su8-64";
const SIGNED: &str = "s8-64";
const UNSIGNED: &str = "u8-64";
const FLOAT: &str = "f16-64";
/// The types of a row whose names have no type suffix: a single type, so that the row is expanded once.
const ONCE: &str = "u8";

const UNARY: IntrinsicShape = shape(LaneWise, "T = pg T", "r 0/m 1", "mzx");
const BINARY: IntrinsicShape = shape(LaneWise, "T = pg T T", "1 0/m 1 2", "mzxn");
const TERNARY: IntrinsicShape = shape(LaneWise, "T = pg T T T", "1 0/m 2 3", "mzxn");
const BY_IMMEDIATE: IntrinsicShape = shape(LaneWise, "T = pg T #right", "1 0/m 1 2", "mzx");
const PLAIN: IntrinsicShape = shape(LaneWise, "T = T T", "r 0 1", "n");
const ACCUMULATING: IntrinsicShape = shape(LaneWise, "T = T T T", "0 1 2", "n");
const BY_LANE: IntrinsicShape = shape(Permute, "T = T T #lane", "r 0 1[2]", "");
const ACCUMULATING_BY_LANE: IntrinsicShape = shape(Permute, "T = T T T #lane", "0 1 2[3]", "");
const LONG: IntrinsicShape = shape(Widen, "T = T/2 T/2", "r 0 1", "n");
const ACCUMULATING_LONG: IntrinsicShape = shape(Widen, "T = T T/2 T/2", "0 1 2", "n");
const LONG_BY_LANE: IntrinsicShape = BY_LANE.typed("T = T/2 T/2 #lane/2");
const ACCUMULATING_LONG_BY_LANE: IntrinsicShape = ACCUMULATING_BY_LANE.typed("T = T T/2 T/2 #lane/2");
const NARROW_BOTTOM: IntrinsicShape = shape(Narrow, "T/2 = T #right/2", "r 0 1", "");
const NARROW_TOP: IntrinsicShape = shape(Narrow, "T/2 = T/2 T #right/2", "0 1 2", "");
const COMPARE: IntrinsicShape = shape(Compare, "mask = pg T T", "r 0 1 2", "n");
const REDUCE: IntrinsicShape = shape(Reduce, ".T = pg T", "v 0 1", "");
const WHILE: IntrinsicShape = shape(Compare, "mask = .T .T", "r 0 1", "").suffix("_B_T");
const MASK_LOGIC: IntrinsicShape = shape(Compare, "MASK = PG MASK MASK", "r 0 1 2", "").suffix("_b_z");
const SQUARE_ANGLES: &[i64] = &[90, 270];
const ALL_ANGLES: &[i64] = &[0, 90, 180, 270];

pub const SVE: &[IntrinsicRow] = &[
    ("svadd svsub svsubr svmul svabd svmax svmin", ALL, BINARY),
    ("svand svorr sveor svbic svmulh", INTEGER, BINARY),
    ("svdiv svdivr", "su32-64", BINARY),
    ("svdiv svdivr svmaxnm svminnm svmulx", FLOAT, BINARY),
    ("svscale", FLOAT, BINARY.typed("T = pg T sT")),
    ("svqadd svqsub", INTEGER, PLAIN),
    ("svrecps svrsqrts", FLOAT, PLAIN.forms("")),
    ("svmla svmls svmad svmsb", ALL, TERNARY),
    ("svnmla svnmls svnmad svnmsb", FLOAT, TERNARY),
    ("svmul_lane", FLOAT, BY_LANE),
    ("svmla_lane svmls_lane", FLOAT, ACCUMULATING_BY_LANE),
    ("svdot", "su32-64", ACCUMULATING_LONG.typed("T = T T/4 T/4")),
    ("svdot_lane", "su32-64", ACCUMULATING_BY_LANE.typed("T = T T/4 T/4 #lane")),
    ("svcadd=fcadd", FLOAT, shape(Permute, "T = pg T T", "1 0/m 1 2 k", "mzx").each(SQUARE_ANGLES)),
    ("svcmla=fcmla", FLOAT, shape(Permute, "T = pg T T T", "1 0/m 2 3 k", "mzx").each(ALL_ANGLES)),
    // Shifts.
    ("svlsl", INTEGER, BINARY.typed("T = pg T uT")),
    ("svlsr", UNSIGNED, BINARY),
    ("svasr", SIGNED, BINARY.typed("T = pg T uT")),
    ("svlsl_wide", "su8-32", BINARY.typed("T = pg T u64")),
    ("svlsr_wide", "u8-32", BINARY.typed("T = pg T u64")),
    ("svasr_wide", "s8-32", BINARY.typed("T = pg T u64")),
    ("svasrd_n", SIGNED, BY_IMMEDIATE),
    // One operand.
    ("svabs svneg", "sf8-64", UNARY),
    ("svnot svcnot svrbit", INTEGER, UNARY),
    ("svclz svcnt", INTEGER, UNARY.typed("uT = pg T")),
    ("svcls", SIGNED, UNARY.typed("uT = pg T")),
    ("svextb=sxtb/uxtb svrevb", "su16-64", UNARY),
    ("svexth=sxth/uxth svrevh", "su32-64", UNARY),
    ("svextw=sxtw/uxtw svrevw", "su64", UNARY),
    ("svsqrt svrecpx svrinta svrinti svrintm svrintn svrintp svrintx svrintz", FLOAT, UNARY),
    ("svrecpe svrsqrte", FLOAT, shape(LaneWise, "T = T", "r 0", "")),
    ("svdup_n=mov", ALL, UNARY.typed("T = pg .T")),
    // Conversions. Between sizes, the narrow lanes are the even ones.
    ("svcvt_f16=scvtf/ucvtf/fcvt", "su16-64 f32-64", UNARY.typed("f16 = pg T")),
    ("svcvt_f32=scvtf/ucvtf/fcvt", "su32-64 f16 f64", UNARY.typed("f32 = pg T")),
    ("svcvt_f64=scvtf/ucvtf/fcvt", "su32-64 f16-32", UNARY.typed("f64 = pg T")),
    ("svcvt_s16=fcvtzs", "f16", UNARY.typed("s16 = pg T")),
    ("svcvt_u16=fcvtzu", "f16", UNARY.typed("u16 = pg T")),
    ("svcvt_s32=fcvtzs", FLOAT, UNARY.typed("s32 = pg T")),
    ("svcvt_u32=fcvtzu", FLOAT, UNARY.typed("u32 = pg T")),
    ("svcvt_s64=fcvtzs", FLOAT, UNARY.typed("s64 = pg T")),
    ("svcvt_u64=fcvtzu", FLOAT, UNARY.typed("u64 = pg T")),
    ("svunpklo=sunpklo/uunpklo svunpkhi=sunpkhi/uunpkhi", "su16-64", shape(Permute, "T = T/2", "r 0", "")),
    // Comparisons.
    ("svcmpeq=cmpeq/cmpeq/fcmeq svcmpne=cmpne/cmpne/fcmne", ALL, COMPARE),
    ("svcmplt=cmplt/cmplo/fcmlt svcmple=cmple/cmpls/fcmle", ALL, COMPARE),
    ("svcmpgt=cmpgt/cmphi/fcmgt svcmpge=cmpge/cmphs/fcmge", ALL, COMPARE),
    ("svcmpuo=fcmuo svaclt svacle svacgt svacge", FLOAT, COMPARE),
    ("svcmpeq_wide svcmpne_wide", "s8-32", COMPARE.typed("mask = pg T T64")),
    ("svcmplt_wide=cmplt/cmplo svcmple_wide=cmple/cmpls", "su8-32", COMPARE.typed("mask = pg T T64")),
    ("svcmpgt_wide=cmpgt/cmphi svcmpge_wide=cmpge/cmphs", "su8-32", COMPARE.typed("mask = pg T T64")),
    // Reductions.
    ("svaddv", INTEGER, REDUCE.typed(".T64 = pg T")),
    ("svmaxv svminv", ALL, REDUCE),
    ("svandv svorv sveorv", INTEGER, REDUCE),
    ("svaddv svmaxnmv svminnmv", FLOAT, REDUCE),
    ("svadda=fadda", FLOAT, shape(Reduce, ".T = pg .T T", "1 0 1 2", "")),
    // Permutes.
    ("svzip1 svzip2 svuzp1 svuzp2 svtrn1 svtrn2", ALL, shape(Permute, "T = T T", "r 0 1", "")),
    ("svrev", ALL, shape(Permute, "T = T", "r 0", "")),
    ("svext", ALL, shape(Permute, "T = T T #extent", "0 0 1 @2", "")),
    ("svtbl", ALL, shape(Permute, "T = T uT", "r 0 1", "")),
    ("svdup_lane=tbl", ALL, shape(Permute, "T = T _uT", "r 0 1", "")),
    ("svinsr_n", ALL, shape(Permute, "T = T .T", "0 1", "")),
    ("svindex", INTEGER, shape(Permute, "T = .T .T", "r 0 1", "")),
    ("svcompact", "suf32-64", shape(Permute, "T = pg T", "r 0 1", "")),
    ("svsplice svclasta svclastb", ALL, shape(Permute, "T = pg T T", "1 0 1 2", "")),
    ("svlasta svlastb", ALL, shape(LaneRead, ".T = pg T", "r 0 1", "")),
    ("svclasta_n svclastb_n", ALL, shape(LaneRead, ".T = pg .T T", "1 0 1 2", "")),
    // Masks.
    ("svptrue", ONCE, shape(Permute, "mask =", "r", "").suffix("_B")),
    ("svptrue_pat", ONCE, shape(Permute, "mask = #0-13", "r 0", "").suffix("_B")),
    ("svptrue_pat", ONCE, shape(Permute, "mask =", "r k", "").suffix("_B").each(&[29, 30, 31])),
    ("svpfalse", ONCE, shape(Permute, "MASK =", "r", "").suffix("_b")),
    ("svwhilelt=whilelt/whilelo svwhilele=whilele/whilels", "su32-64", WHILE),
    ("svand svbic sveor svnand svnor svorn svorr", ONCE, MASK_LOGIC),
    ("svmov svnot", ONCE, shape(Compare, "MASK = PG MASK", "r 0 1", "").suffix("_b_z")),
    ("svsel", ONCE, MASK_LOGIC.typed("MASK = MASK MASK MASK").suffix("_b")),
    ("svbrka svbrkb", ONCE, shape(Permute, "MASK = PG MASK", "r 0/m 1", "mz").suffix("_b")),
    ("svbrkpa svbrkpb svbrkn", ONCE, shape(Permute, "MASK = PG MASK MASK", "2 0 1 2", "").suffix("_b_z")),
    ("svpfirst", ONCE, shape(Permute, "MASK = PG MASK", "1 0 1", "").suffix("_b")),
    ("svpnext", ONCE, shape(Permute, "mask = pg mask", "1 0 1", "").suffix("_B")),
    ("svzip1 svzip2 svuzp1 svuzp2 svtrn1 svtrn2", ONCE, shape(Permute, "MASK = MASK MASK", "r 0 1", "").suffix("_B")),
    ("svrev", ONCE, shape(Permute, "MASK = MASK", "r 0", "").suffix("_B")),
    ("svunpklo=punpklo svunpkhi=punpkhi", "u16", shape(Permute, "mask = MASK", "r 0", "").suffix("_b")),
    ("svptest_any svptest_first svptest_last", ONCE, shape(Compare, "bool = PG MASK", "0 1", "").suffix("")),
    // Counts.
    ("svcntp", ONCE, shape(Reduce, ".u64 = pg mask", "r 0 1", "").suffix("_B")),
    ("svcntb_pat svcnth_pat svcntw_pat svcntd_pat", ONCE, shape(Reduce, ".u64 = #0-13", "r 0", "").suffix("")),
    (
        "svqincp_n=sqincp/uqincp svqdecp_n=sqdecp/uqdecp",
        "su32-64",
        shape(Reduce, ".T = .T mask", "0 1", "").suffix("_T_B"),
    ),
    ("svqincp=sqincp/uqincp svqdecp=sqdecp/uqdecp", "su16-64", shape(Permute, "T = T mask", "0 1", "")),
    ("svqincb_n=sqincb/uqincb svqdech_n=sqdech/uqdech", "su32-64", STEP.typed(".T = .T #1-16")),
    ("svqinch_n=sqinch/uqinch svqdecb_n=sqdecb/uqdecb", "su32-64", STEP.typed(".T = .T #1-16")),
    ("svqincw_n=sqincw/uqincw svqdecw_n=sqdecw/uqdecw", "su32-64", STEP.typed(".T = .T #1-16")),
    ("svqincd_n=sqincd/uqincd svqdecd_n=sqdecd/uqdecd", "su32-64", STEP.typed(".T = .T #1-16")),
    ("svqinch=sqinch/uqinch svqdech=sqdech/uqdech", "su16", STEP),
    ("svqincw=sqincw/uqincw svqdecw=sqdecw/uqdecw", "su32", STEP),
    ("svqincd=sqincd/uqincd svqdecd=sqdecd/uqdecd", "su64", STEP),
];

const STEP: IntrinsicShape = shape(LaneWise, "T = T #1-16", "0 #31 *1", "");
const PAIRWISE: IntrinsicShape = shape(Permute, "T = pg T T", "1 0/m 1 2", "mx");
const CONVERT_TOP: IntrinsicShape = shape(Narrow, "T/2 = T/2 pg T", "0 1/m 2", "mx");

pub const SVE2: &[IntrinsicRow] = &[
    ("svqadd svqsub svqsubr svhadd svrhadd svhsub svhsubr", INTEGER, BINARY),
    ("svsqadd", UNSIGNED, BINARY.typed("T = pg T sT")),
    ("svuqadd", SIGNED, BINARY.typed("T = pg T uT")),
    ("svqabs svqneg", SIGNED, UNARY),
    ("svrecpe svrsqrte", "u32", UNARY),
    ("svlogb", FLOAT, UNARY.typed("sT = pg T")),
    ("svqdmulh svqrdmulh", SIGNED, PLAIN),
    ("svpmul", "u8", PLAIN),
    ("svaba", INTEGER, ACCUMULATING),
    ("svqrdmlah svqrdmlsh", SIGNED, ACCUMULATING),
    ("svbsl svbsl1n svbsl2n svnbsl sveor3 svbcax", INTEGER, shape(LaneWise, "T = T T T", "0 0 1 2", "n")),
    ("svmul_lane", "su16-64", BY_LANE),
    ("svqdmulh_lane svqrdmulh_lane", "s16-64", BY_LANE),
    ("svmla_lane svmls_lane", "su16-64", ACCUMULATING_BY_LANE),
    ("svqrdmlah_lane svqrdmlsh_lane", "s16-64", ACCUMULATING_BY_LANE),
    // Shifts.
    ("svrshl svqshl svqrshl", INTEGER, BINARY.typed("T = pg T sT")),
    ("svrshr_n", INTEGER, BY_IMMEDIATE),
    ("svqshlu_n", SIGNED, BY_IMMEDIATE.typed("uT = pg T #left")),
    ("svsra_n svrsra_n svsri_n", INTEGER, ACCUMULATING.typed("T = T T #right").forms("")),
    ("svsli_n", INTEGER, ACCUMULATING.typed("T = T T #left").forms("")),
    ("svxar_n", INTEGER, shape(LaneWise, "T = T T #right", "0 0 1 2", "")),
    // Widening.
    ("svaddlb svaddlt svsublb svsublt svabdlb svabdlt svmullb svmullt", "su16-64", LONG),
    ("svaddlbt svsublbt svsubltb svqdmullb svqdmullt", "s16-64", LONG),
    ("svpmullb svpmullt", "u16 u64", LONG),
    ("svaddwb svaddwt svsubwb svsubwt", "su16-64", LONG.typed("T = T T/2")),
    ("svshllb_n svshllt_n", "su16-64", LONG.typed("T = T/2 #left/2").forms("")),
    ("svmovlb=sshllb/ushllb svmovlt=sshllt/ushllt", "su16-64", shape(Widen, "T = T/2", "r 0 #0", "")),
    ("svabalb svabalt", "su16-64", ACCUMULATING_LONG),
    ("svmlalb svmlalt svmlslb svmlslt", "su16-64 f32", ACCUMULATING_LONG),
    ("svqdmlalb svqdmlalt svqdmlalbt svqdmlslb svqdmlslt svqdmlslbt", "s16-64", ACCUMULATING_LONG),
    ("svmullb_lane svmullt_lane", "su32-64", LONG_BY_LANE),
    ("svqdmullb_lane svqdmullt_lane", "s32-64", LONG_BY_LANE),
    ("svmlalb_lane svmlalt_lane svmlslb_lane svmlslt_lane", "su32-64 f32", ACCUMULATING_LONG_BY_LANE),
    ("svqdmlalb_lane svqdmlalt_lane svqdmlslb_lane svqdmlslt_lane", "s32-64", ACCUMULATING_LONG_BY_LANE),
    ("svadalp", "su16-64", shape(Widen, "T = pg T T/2", "1 0/m 2", "mzx")),
    ("svcvtlt_f32=fcvtlt", "f16", shape(Widen, "f32 = pg T", "r 0/m 1", "mx")),
    ("svcvtlt_f64=fcvtlt", "f32", shape(Widen, "f64 = pg T", "r 0/m 1", "mx")),
    // Narrowing.
    ("svaddhnb svraddhnb svsubhnb svrsubhnb", "su16-64", NARROW_BOTTOM.typed("T/2 = T T").forms("n")),
    ("svaddhnt svraddhnt svsubhnt svrsubhnt", "su16-64", NARROW_TOP.typed("T/2 = T/2 T T").forms("n")),
    ("svshrnb_n svrshrnb_n svqshrnb_n svqrshrnb_n", "su16-64", NARROW_BOTTOM),
    ("svshrnt_n svrshrnt_n svqshrnt_n svqrshrnt_n", "su16-64", NARROW_TOP),
    ("svqshrunb_n svqrshrunb_n", "s16-64", NARROW_BOTTOM.typed("uT/2 = T #right/2")),
    ("svqshrunt_n svqrshrunt_n", "s16-64", NARROW_TOP.typed("uT/2 = uT/2 T #right/2")),
    ("svqxtnb", "su16-64", shape(Narrow, "T/2 = T", "r 0", "")),
    ("svqxtnt", "su16-64", shape(Narrow, "T/2 = T/2 T", "0 1", "")),
    ("svqxtunb", "s16-64", shape(Narrow, "uT/2 = T", "r 0", "")),
    ("svqxtunt", "s16-64", shape(Narrow, "uT/2 = uT/2 T", "0 1", "")),
    ("svcvtx_f32=fcvtx", "f64", shape(Narrow, "f32 = pg T", "r 0/m 1", "mzx")),
    ("svcvtnt_f16=fcvtnt", "f32", CONVERT_TOP),
    ("svcvtnt_f32=fcvtnt svcvtxnt_f32=fcvtxnt", "f64", CONVERT_TOP),
    // Neighbouring lanes.
    ("svaddp svmaxp svminp", ALL, PAIRWISE),
    ("svmaxnmp svminnmp", FLOAT, PAIRWISE),
    ("sveorbt sveortb", INTEGER, shape(Permute, "T = T T T", "0 1 2", "n")),
    ("svadclb svadclt svsbclb svsbclt", "u32-64", shape(Permute, "T = T T T", "0 1 2", "n")),
    ("svcadd", INTEGER, shape(Permute, "T = T T", "0 0 1 k", "").each(SQUARE_ANGLES)),
    ("svqcadd=sqcadd", SIGNED, shape(Permute, "T = T T", "0 0 1 k", "").each(SQUARE_ANGLES)),
    ("svcmla", INTEGER, shape(Permute, "T = T T T", "0 1 2 k", "").each(ALL_ANGLES)),
    ("svqrdcmlah=sqrdcmlah", SIGNED, shape(Permute, "T = T T T", "0 1 2 k", "").each(ALL_ANGLES)),
    ("svcdot", "s32-64", shape(Widen, "T = T T/4 T/4", "0 1 2 k", "").each(ALL_ANGLES)),
    // Searches and masks.
    ("svtbx", ALL, shape(Permute, "T = T T uT", "0 1 2", "")),
    ("svmatch svnmatch", "su8-16", shape(Permute, "mask = pg T T", "r 0 1 2", "")),
    ("svhistcnt", "su32-64", shape(Permute, "uT = pg T T", "r 0 1 2", "z")),
    ("svhistseg", "su8", shape(Permute, "uT = T T", "r 0 1", "")),
    ("svwhilegt=whilegt/whilehi svwhilege=whilege/whilehs", "su32-64", WHILE),
];
