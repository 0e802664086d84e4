//! The machine instructions that generated MIR programs are made of, each with what it computes.
//!
//! A row is a [`Form`] and a meaning. The form's signature has a letter for each operand, and then one for the result:
//!
//! | letter | operand |
//! |---|---|
//! | `s`, `S` | a scalar register of 32 or of 64 bits |
//! | `v`, `V` | a vector register of 32 or of 64 bits |
//! | `i` | an inline constant |
//! | `k` | any constant of 32 bits |
//!
//! `Writer::write` in the parent module describes the placeholders of a template. A vector instruction has at most one
//! scalar operand, which is all that gfx9 allows.

use std::sync::LazyLock;

use crate::{
    machine::{Element, Type, wave},
    program::kernel::{Intrinsic, IntrinsicOperand, LaneMovement, OperandRole, Value},
    target::amdgpu::{
        meaning::{self, SCALAR_FIELD, Scc, Types},
        operand::split_types,
    },
};

/// Computes one lane's result from that lane's operands, of which there are at most four.
type LaneMeaning = fn([u64; 4]) -> u64;
/// An instruction's family, its signature, its MIR template, and the CPU feature that it needs.
type Form = (&'static str, &'static str, &'static str, Option<&'static str>);

/// The scalar opcodes. These and the next two lists need no rows: [`forms`] takes their meanings from the evaluator.
const SCALAR: &str = "S_AND_B32 S_OR_B32 S_XOR_B32 S_ANDN2_B32 S_ORN2_B32 S_NAND_B32 S_XNOR_B32 S_NOT_B32 S_ADD_I32 S_SUB_I32 \
    S_MUL_I32 S_MUL_HI_U32 S_MIN_I32 S_MAX_U32 S_LSHL_B32 S_LSHR_B32 S_ASHR_I32 S_BFE_U32 S_BFM_B32 S_BREV_B32 S_SEXT_I32_I16 \
    S_AND_B64 S_OR_B64 S_XOR_B64 S_ANDN2_B64 S_NOT_B64 S_LSHL_B64 S_LSHR_B64 S_ASHR_I64 S_BCNT1_I32_B64 S_FF1_I32_B64 \
    S_PACK_LL_B32_B16 S_PACK_HH_B32_B16";
/// The vector opcodes that have both the `_e64` and the `_e32` encoding. In the latter, the second source must be a
/// vector register.
const SHORT: &str = "V_AND_B32 V_OR_B32 V_XOR_B32 V_ADD_U32 V_SUB_U32 V_SUBREV_U32 V_LSHLREV_B32 V_LSHRREV_B32 V_ASHRREV_I32 \
    V_MIN_I32 V_MAX_U32 V_MUL_U32_U24 V_MUL_I32_I24 V_NOT_B32 V_BFREV_B32";
/// The vector opcodes that are written only in the `_e64` encoding.
const LONG: &str = "V_MUL_LO_U32 V_MUL_HI_I32 V_MAD_U32_U24 V_MAD_I32_I24 V_ADD3_U32 V_LSHL_ADD_U32 V_AND_OR_B32 V_BFE_U32 \
    V_BFI_B32 V_PERM_B32 V_MED3_I32 V_BCNT_U32_B32 V_LSHLREV_B64 V_LSHRREV_B64 V_ASHRREV_I64";
/// The endings of the opcodes whose `_e64` encoding has an operand for `clamp`.
const CLAMPED: [&str; 5] = ["V_ADD_U32", "V_SUB_U32", "V_SUBREV_U32", "_U24", "_I24"];

const fn pair(low: u64, high: u64) -> u64 {
    high << 32 | low
}

/// Applies `half` to the low halves of two words, and to their high halves.
fn halves(a: u64, b: u64, half: fn(u16, u16) -> u16) -> u64 {
    u64::from(half((a >> 16) as u16, (b >> 16) as u16)) << 16 | u64::from(half(a as u16, b as u16))
}

#[rustfmt::skip]
const MOVES: &[(Form, LaneMeaning)] = &[
    (("sub0", "Ss", "$0.sub0", None), |[a, ..]| a),
    (("sub1", "Ss", "$0.sub1", None), |[a, ..]| a >> 32),
    (("sub0", "Vv", "$0.sub0", None), |[a, ..]| a),
    (("sub1", "Vv", "$0.sub1", None), |[a, ..]| a >> 32),
    (("sub1", "Ss", "$d = COPY $0.sub1", None), |[a, ..]| a >> 32),
    (("sub1", "Sv", "$d = COPY $0.sub1", None), |[a, ..]| a >> 32),
    (("sub2", "SSs", "$t:sgpr_128 = REG_SEQUENCE $0, %subreg.sub0_sub1, $1, %subreg.sub2_sub3; $t.sub2", None), |[_, b, ..]| b),
    (("copy", "ss", "$d = COPY $0", None), |[a, ..]| a),
    (("copy", "sv", "$d = COPY $0", None), |[a, ..]| a),
    (("copy", "SS", "$d = COPY $0", None), |[a, ..]| a),
    (("copy", "SV", "$d = COPY $0", None), |[a, ..]| a),
    (("copy", "VV", "$d = COPY $0", None), |[a, ..]| a),
    (("v_mov_b32", "sv", "$d = V_MOV_B32_e32 $0, implicit $exec", None), |[a, ..]| a),
    (("reg_sequence", "ssS", "$d = REG_SEQUENCE $0, %subreg.sub0, $1, %subreg.sub1", None), |[a, b, ..]| pair(a, b)),
    (("reg_sequence", "ssS", "$d = REG_SEQUENCE $1, %subreg.sub1, $0, %subreg.sub0", None), |[a, b, ..]| pair(a, b)),
    (("reg_sequence", "vvV", "$d = REG_SEQUENCE $0, %subreg.sub0, $1, %subreg.sub1", None), |[a, b, ..]| pair(a, b)),
    (("accumulator-copy", "vv", "$t:agpr_32 = COPY $0; $d = COPY $t", Some("accumulators")), |[a, ..]| a),
];

#[rustfmt::skip]
const SEQUENCES: &[(Form, LaneMeaning)] = &[
    (("sum", "svv", "$d = V_ADD_U32_e64 $0, $1, 0, implicit $exec", None), |[a, b, ..]| a + b),
    (("sum", "vvv", "$d = V_ADD_U32_e64 $0, $1, 0, implicit $exec", None), |[a, b, ..]| a + b),
    (("sum", "Svv", "$t:vgpr_32 = V_ADD_U32_e64 $0.sub0, $1, 0, implicit $exec; $d = V_ADD_U32_e64 $0.sub1, $t, 0, implicit $exec", None),
        |[a, b, ..]| a.wrapping_add((a >> 32) + b)),
    (("sum", "Vvv", "$d = V_ADD3_U32_e64 $0.sub0, $0.sub1, $1, implicit $exec", None), |[a, b, ..]| a.wrapping_add((a >> 32) + b)),
    (("s_addc_u32", "SSS", "$t:sreg_32 = S_ADD_U32 $0.sub0, $1.sub0, implicit-def $scc; \
        $u:sreg_32 = S_ADDC_U32 $0.sub1, $1.sub1, implicit-def dead $scc, implicit $scc; \
        $d = REG_SEQUENCE $t, %subreg.sub0, $u, %subreg.sub1", None), |[a, b, ..]| a.wrapping_add(b)),
    (("s_subb_u32", "sssss", "$t:sreg_32 = S_SUB_U32 $0, $1, implicit-def $scc; \
        $d = S_SUBB_U32 $2, $3, implicit-def dead $scc, implicit $scc", None), |[a, b, c, d]| pair(a, c).wrapping_sub(pair(b, d)) >> 32),
    (("s_cselect_b32", "sssss", "S_CMP_LT_I32 $0, $1, implicit-def $scc; $d = S_CSELECT_B32 $2, $3, implicit $scc", None),
        |[a, b, c, d]| if (a as i32) < b as i32 { c } else { d }),
    (("s_cselect_b64", "SSSSS", "S_CMP_LG_U64 $0, $1, implicit-def $scc; $d = S_CSELECT_B64 $2, $3, implicit $scc", None),
        |[a, b, c, d]| if a != b { c } else { d }),
    (("s_cmp_of_and", "sssss", "$t:sreg_32 = S_AND_B32 $0, $1, implicit-def dead $scc; S_CMP_LG_U32 $t, 0, implicit-def $scc; \
        $d = S_CSELECT_B32 $2, $3, implicit $scc", None), |[a, b, c, d]| if a & b != 0 { c } else { d }),
    (("s_add_i32", "sks", "$d = S_ADD_I32 $0, $1, implicit-def dead $scc", None), |[a, b, ..]| a + b),
    (("v_cndmask_b32", "svvvv", "$t:$m = V_CMP_LT_U32_e64 $0, $1, implicit $exec; \
        $d = V_CNDMASK_B32_e64 0, $3, 0, $2, $t, implicit $exec", None), |[a, b, c, d]| if a < b { c } else { d }),
    (("v_cmp_gt_i64", "VSvvv", "$t:$m = V_CMP_GT_I64_e64 $0, $1, implicit $exec; \
        $d = V_CNDMASK_B32_e64 0, $3, 0, $2, $t, implicit $exec", None), |[a, b, c, d]| if a as i64 > b as i64 { c } else { d }),
    (("v_addc_u32", "VVV", "$t:vgpr_32, $u:$m = V_ADD_CO_U32_e64 $0.sub0, $1.sub0, 0, implicit $exec; \
        $v:vgpr_32, dead $w:$m = V_ADDC_U32_e64 $0.sub1, $1.sub1, $u, 0, implicit $exec; \
        $d = REG_SEQUENCE $t, %subreg.sub0, $v, %subreg.sub1", None), |[a, b, ..]| a.wrapping_add(b)),
    (("v_sub_co_u32", "vsv", "$d, dead $t:$m = V_SUB_CO_U32_e64 $0, $1, 0, implicit $exec", None), |[a, b, ..]| a.wrapping_sub(b)),
    (("v_pk_add_u16", "vsv", "$d = V_PK_ADD_U16 8, $0, 8, $1, 0, 0, 0, 0, 0, implicit $exec", None), |[a, b, ..]| halves(a, b, u16::wrapping_add)),
    (("v_pk_sub_i16", "vvv", "$d = V_PK_SUB_I16 8, $0, 8, $1, 0, 0, 0, 0, 0, implicit $exec", None), |[a, b, ..]| halves(a, b, u16::wrapping_sub)),
    (("v_pk_max_u16", "svv", "$d = V_PK_MAX_U16 4, $0, 8, $1, 0, 0, 0, 0, 0, implicit $exec", None),
        |[a, b, ..]| halves(u64::from((a as u32).rotate_left(16)), b, u16::max)),
    (("v_accvgpr_write_b32", "vv", "$t:agpr_32 = V_ACCVGPR_WRITE_B32_e64 $0, implicit $exec; \
        $d = V_ACCVGPR_READ_B32_e64 $t, implicit $exec", Some("accumulators")), |[a, ..]| a),
];

/// Computes one lane's result from the lane's number, a function `at(operand, lane)` that reads any lane of any
/// operand, and the number of lanes.
type WaveMeaning = fn(usize, &dyn Fn(usize, usize) -> u64, usize) -> u64;

const WRITE_LANE: WaveMeaning = |lane, at, lanes| {
    let written_lane = at(1, 0) as usize % lanes;
    if lane == written_lane { at(0, lane) } else { at(2, lane) }
};

#[rustfmt::skip]
const ACROSS_LANES: &[(Form, WaveMeaning)] = &[
    (("v_readlane_b32", "vss", "$t:sreg_32_xm0 = V_READLANE_B32 $0, $1; $t", None), |_, at, lanes| at(0, at(1, 0) as usize % lanes)),
    (("v_readfirstlane_b32", "vs", "$t:sreg_32_xm0 = V_READFIRSTLANE_B32 $0, implicit $exec; $t", None), |_, at, _| at(0, 0)),
    (("v_writelane_b32", "sivv", "$t:vgpr_32 = COPY $2; $d = V_WRITELANE_B32 $0, $1, $t", None), WRITE_LANE),
    (("v_writelane_b32", "isvv", "$t:vgpr_32 = COPY $2; $d = V_WRITELANE_B32 $0, $1, $t", None), WRITE_LANE),
];

/// The operand that a letter of a signature stands for.
fn slot(letter: char) -> IntrinsicOperand {
    let element = if letter.is_uppercase() { Element::U64 } else { Element::U32 };
    match letter {
        's' | 'S' => IntrinsicOperand { ty: Type::Scalar(element), role: OperandRole::Data },
        'v' | 'V' => IntrinsicOperand { ty: Type::Vector(element, wave::ALL_LANES), role: OperandRole::Data },
        'i' => IntrinsicOperand { ty: Type::Scalar(Element::S32), role: OperandRole::Immediate(0..=31) },
        _ => IntrinsicOperand {
            ty: Type::Scalar(Element::S32),
            role: OperandRole::Immediate(i32::MIN.into()..=i32::MAX.into()),
        },
    }
}

/// Makes the generator's description of an instruction from its form and its [`WaveMeaning`].
fn row(
    (family, signature, template, feature): (&'static str, &str, &str, Option<&'static str>),
    class: LaneMovement,
    meaning: impl Fn(usize, &dyn Fn(usize, usize) -> u64, usize) -> u64 + Send + Sync + 'static,
) -> Intrinsic {
    let mut slots: Vec<_> = signature.chars().map(slot).collect();
    let result = slots.pop().map_or(Type::BOOL, |slot| slot.ty);
    let meaning = move |operands: &[&Value], vector_bits: u32| {
        let at =
            |operand: usize, lane: usize| operands.get(operand).and_then(|it| it[lane.min(it.len() - 1)]).unwrap_or(0);
        let lanes = 0..result.lane_count(vector_bits);
        Ok(lanes.map(|lane| Some(meaning(lane, &at, wave::lanes(vector_bits)) & result.element().ones())).collect())
    };
    let name = format!("{signature}: {template}");
    let c_template = Some(template.to_owned());
    Intrinsic { name, family, class, slots, result, c_template, feature, meaning: Box::new(meaning) }
}

/// Makes the rows of one opcode: one for each encoding and position of a scalar operand. Their meaning is the one that
/// the evaluator gives the opcode's mnemonic.
fn forms(opcode: &'static str) -> Option<Vec<Intrinsic>> {
    let family: &'static str = opcode.to_lowercase().leak();
    let (stem, to, from) = split_types(&family[2..])?;
    // No listed opcode differs between generations.
    let types = Types { to, from, table: 0, generation: 9 };
    let is_scalar = opcode.starts_with('S');
    let &(_, sources, scc, meaning) =
        if is_scalar && stem == "bfe" { &SCALAR_FIELD } else { meaning::row(stem, types)? };
    let elements: Vec<_> = sources.bytes().map(|source| if source == b's' { from } else { Element::U32 }).collect();
    let operands: Vec<_> = (0..elements.len()).map(|position| format!("${position}")).collect();
    let form = |scalar: Option<usize>, encoding: &str, rest: &str| {
        let letter = |(position, element): (usize, &Element)| {
            let letter = if is_scalar || scalar == Some(position) { 's' } else { 'v' };
            if element.bits == 64 { letter.to_ascii_uppercase() } else { letter }
        };
        let signature: String = elements.iter().chain([&to]).enumerate().map(letter).collect();
        let template = format!("$d = {opcode}{encoding} {}{rest}", operands.join(", "));
        let masks = [0, 1, 2].map(|position| elements.get(position).map_or(0, |element| element.ones()));
        row((family, &signature, &template, None), LaneMovement::LaneWise, move |lane, at, _| {
            meaning(types, [0, 1, 2].map(|position| at(position, lane) & masks[position])) as u64
        })
    };
    if is_scalar {
        return Some(vec![form(None, "", if scc == Scc::Kept { "" } else { ", implicit-def dead $scc" })]);
    }
    let rest =
        if CLAMPED.iter().any(|name| opcode.ends_with(name)) { ", 0, implicit $exec" } else { ", implicit $exec" };
    let mut forms = vec![form(None, "_e64", rest), form(Some(elements.len() - 1), "_e64", rest)];
    forms.extend(SHORT.contains(opcode).then(|| form(Some(0), "_e32", ", implicit $exec")));
    Some(forms)
}

/// Every instruction that the generator may put in a MIR program.
pub static ROWS: LazyLock<Vec<Intrinsic>> = LazyLock::new(|| {
    let of_lanes = |rows: &'static [(Form, LaneMeaning)], class| {
        rows.iter().map(move |&(form, meaning)| {
            row(form, class, move |lane, at, _| meaning([0, 1, 2, 3].map(|it| at(it, lane))))
        })
    };
    let opcodes = [SCALAR, SHORT, LONG].into_iter().flat_map(str::split_whitespace);
    (of_lanes(MOVES, LaneMovement::Permute).chain(of_lanes(SEQUENCES, LaneMovement::LaneWise)))
        .chain(ACROSS_LANES.iter().map(|&(form, meaning)| row(form, LaneMovement::LaneWise, meaning)))
        .chain(opcodes.flat_map(|opcode| forms(opcode).expect("the evaluator has every opcode that is listed")))
        .collect()
});
