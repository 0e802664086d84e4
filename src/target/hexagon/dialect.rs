//! What the program generator needs to know of Hexagon. Generated C uses no HVX intrinsics: the vectoriser makes the
//! vector code.

use std::collections::HashMap;

use itertools::Itertools;

use super::{VECTOR_BITS, standard::STANDARD, state::VECTOR_BYTES};
use crate::{
    machine::{Element, LaneCount, Type},
    program::{Dialect, Features, Handler, call::Abi, interpreter::IntrinsicKind, kernel::Op},
};

/// The handler for `llvm.hexagon.instrprof.custom`. It changes the four registers that LLVM takes a handler to change.
const HANDLER: &str = ".text
.p2align 2
.type probe_handler,@function
probe_handler:
{ r15:14 = combine(#85,#85); r28 = #85 }
{ r0 = #85; jumpr r31 }
.size probe_handler, .-probe_handler";

pub struct HexagonDialect;

fn vector_bytes(macros: &HashMap<String, String>) -> Option<usize> {
    macros.get("__HVX_LENGTH__")?.parse().ok()
}

impl Dialect for HexagonDialect {
    fn register(&self, element: Element) -> LaneCount {
        LaneCount::fixed(VECTOR_BITS / element.bits)
    }

    fn data_layout(&self) -> &'static str {
        "e-p:32:32-i64:64-v32:32-v64:64-v512:512-v1024:1024-v2048:2048"
    }

    fn intrinsic_kind(&self, name: &str) -> Option<IntrinsicKind> {
        let name = name.strip_prefix("hexagon.")?;
        Some(match name {
            _ if ["prefetch", "dcfetch", "l2fetch", "instrprof"].iter().any(|hint| name.contains(hint)) => {
                IntrinsicKind::Nothing
            }
            _ if name.starts_with("V6.pred.typecast") => IntrinsicKind::RegroupMask,
            _ if name.ends_with("locked") => IntrinsicKind::Stateful,
            _ if name.starts_with("V6.vL32b.") && name.contains("pred.") => {
                IntrinsicKind::LoadsIf(!name.contains("npred."))
            }
            // The compiler may leave out a conversion from qfloat, and go on with the value as it was.
            _ if name.starts_with("V6.vconv.sf.qf") => IntrinsicKind::Inexact(Element::F32),
            _ if name.starts_with("V6.vconv.hf.qf") => IntrinsicKind::Inexact(Element::F16),
            _ => IntrinsicKind::Plain,
        })
    }

    fn pointer_bits(&self) -> u32 {
        32
    }

    fn abi(&self, _: &Features) -> &'static dyn Abi {
        &STANDARD
    }

    fn first_lanes_intrinsic(&self, _: LaneCount) -> Option<&'static str> {
        None
    }

    /// Only a whole register of integers is passed whole. Floats are HVX types only on CPUs that have HVX floating
    /// point.
    fn passes_whole(&self, ty: Type) -> bool {
        let element = ty.element();
        (8..=self.widest_lane()).contains(&element.bits)
            && !element.is_float()
            && ty.lanes() == Some(self.register(element))
    }

    fn widest_lane(&self) -> u32 {
        32
    }

    fn moves_whole_registers(&self) -> bool {
        true
    }

    fn probe(&self) -> Option<(&'static str, Handler)> {
        let handler = Handler { function: "probe_handler".to_owned(), assembly: HANDLER.to_owned() };
        Some(("llvm.hexagon.instrprof.custom", handler))
    }

    fn c_header(&self) -> &'static str {
        "stdint.h"
    }

    fn c_type(&self, ty: Type) -> String {
        let (sign, bits) = (if ty.element().is_signed() { "" } else { "u" }, ty.element().bits);
        format!("__typeof__({sign}int{bits}_t __attribute__((vector_size({VECTOR_BYTES}))))")
    }

    fn c_constant(&self, ty: Type, lanes: &[u64], literal: &dyn Fn(u64) -> String) -> String {
        let lanes = lanes.iter().cycle().take(ty.lane_count(VECTOR_BITS)).map(|&lane| literal(lane));
        format!("({}){{{}}}", self.c_type(ty), lanes.format(", "))
    }

    fn c_operation(&self, _: Op, _: &[Type], _: Option<Type>) -> Option<String> {
        None
    }

    fn obstacle(&self, macros: &HashMap<String, String>) -> Option<&'static str> {
        (!macros.contains_key("__hexagon__")).then_some("these flags are not for Hexagon")
    }

    fn features(&self, macros: &HashMap<String, String>) -> Result<Features, &'static str> {
        if vector_bytes(macros).ok_or("these flags do not enable HVX")? != VECTOR_BYTES {
            return Err("programs are generated only for 128-byte HVX");
        }
        if macros.contains_key("__linux__") {
            return Err("our model of the ABI is not the one of Hexagon Linux");
        }
        Ok(Features {
            // From v68 on, vectors of floats are computed as qfloats, which do not give the reference's results.
            floats: Vec::new(),
            extensions: Vec::new(),
            vector_bits: vec![VECTOR_BITS],
            lacks: Vec::new(),
            handler: None,
        })
    }
}
