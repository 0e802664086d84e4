//! What the program generator needs to know of these GPUs. Their programs are in IR or MIR, and never in C.

use std::{collections::HashMap, sync::LazyLock};

use super::{Amdgpu, descriptor, hidden, mir};
use crate::{
    machine::{Element, LaneCount, wave::Dispatch},
    program::{
        Dialect, Features,
        call::{Abi, CallTerms, Convention, Prototype, RegisterCounts},
        interpreter::{IntrinsicKind, LoweredIntrinsic},
        kernel::{Kernel, Waves},
    },
    target::Target,
};

// How the names of the intrinsics of each kind start, after `llvm.amdgcn.`.
const HINTS: &str = "wave.barrier sched. iglp. s.wait s.nop s.sleep s.setprio s.dcache buffer.wbinvl";
const ACROSS_LANES: &str = "ballot inverse.ballot icmp fcmp readlane readfirstlane writelane update.dpp mov.dpp permlane \
                            ds.swizzle ds.bpermute ds.permute wave.reduce mfma wmma";
const ESTIMATES: &str = "rcp rsq sqrt exp2 log sin cos fdiv.fast";
const ARITHMETIC: &str = "mbcnt wavefrontsize fmed3 fract frexp ldexp class div. trig.preop cube cvt. mul sad msad qsad mqsad \
                          lerp perm align ubfe sbfe sffbh fdot sdot udot sudot bitop3 fma fmul.legacy s.bitreplicate \
                          s.quadmask s.wqm";

pub struct Gcn;

impl Dialect for Gcn {
    /// The number of elements in one lane's word of a vector register.
    fn register(&self, element: Element) -> LaneCount {
        LaneCount::fixed((32 / element.bits).max(1))
    }

    fn data_layout(&self) -> &'static str {
        "e-p:64:64-p2:32:32-p3:32:32-p5:32:32-p6:32:32-p7:160:256-p8:128:128-p9:192:256-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256"
    }

    fn intrinsic_kind(&self, name: &str) -> Option<IntrinsicKind> {
        let name = name.strip_prefix("amdgcn.")?;
        let is_among = |starts: &str| starts.split_whitespace().any(|start| name.starts_with(start));
        let axis = |query: &str| ["x", "y", "z"].iter().position(|axis| name.strip_prefix(query) == Some(axis));
        let of_ids =
            axis("workitem.id.").map(IntrinsicKind::ItemId).or(axis("workgroup.id.").map(IntrinsicKind::GroupId));
        Some(of_ids.unwrap_or(match name {
            "dispatch.ptr" | "implicitarg.ptr" => IntrinsicKind::LaunchPointer,
            "kernarg.segment.ptr" => IntrinsicKind::Lowered(LoweredIntrinsic::Arguments),
            "if" | "else" => IntrinsicKind::Lowered(LoweredIntrinsic::SplitLanes),
            "if.break" => IntrinsicKind::Lowered(LoweredIntrinsic::AddLanes),
            "loop" => IntrinsicKind::Lowered(LoweredIntrinsic::HasLane),
            "end.cf" => IntrinsicKind::Nothing,
            "s.barrier" => IntrinsicKind::Barrier,
            _ if is_among(HINTS) => IntrinsicKind::Nothing,
            _ if is_among(ACROSS_LANES) => IntrinsicKind::AcrossLanes,
            _ if is_among(ESTIMATES) => IntrinsicKind::Inexact(Element::F32),
            _ if is_among(ARITHMETIC) => IntrinsicKind::Plain,
            _ => IntrinsicKind::Stateful,
        }))
    }

    fn pointer_bits(&self) -> u32 {
        64
    }

    fn abi(&self, _: &Features) -> &'static dyn Abi {
        &Gcn
    }

    fn waves(&self) -> Option<&'static dyn Waves> {
        Some(&Gcn)
    }

    fn obstacle(&self, macros: &HashMap<String, String>) -> Option<&'static str> {
        generation(macros).is_none().then_some("the evaluator runs code for gfx9 to gfx12 only")
    }

    /// No macro that every release has gives the size of a wave. [`Target::length_probe`] does.
    fn features(&self, _: &HashMap<String, String>) -> Result<Features, &'static str> {
        Ok(Features {
            floats: vec![Element::F16, Element::F32, Element::F64],
            extensions: Vec::new(),
            vector_bits: Amdgpu.vector_lengths().to_vec(),
            lacks: Vec::new(),
            handler: None,
        })
    }
}

fn generation(macros: &HashMap<String, String>) -> Option<u32> {
    descriptor::generation(descriptor::processor(macros.get("__amdgcn_processor__")?)?)
}

impl Waves for Gcn {
    fn kernel_convention(&self) -> &'static str {
        "amdgpu_kernel"
    }

    fn lane_intrinsic(&self) -> &'static str {
        "llvm.amdgcn.workitem.id.x"
    }

    fn buffer_address_space(&self) -> u32 {
        1
    }

    fn local_address_space(&self) -> u32 {
        3
    }

    fn group_limit_attribute(&self) -> &'static str {
        "amdgpu-flat-work-group-size"
    }

    fn stack_address_space(&self) -> u32 {
        5
    }

    fn launch_memory_in(&self, module: &str, intrinsic: &str, dispatch: &Dispatch) -> Option<Vec<u8>> {
        match intrinsic {
            "llvm.amdgcn.dispatch.ptr" => Some(hidden::packet(dispatch)),
            "llvm.amdgcn.implicitarg.ptr" => {
                Some(hidden::arguments(dispatch, hidden::version_in(module).unwrap_or(hidden::GRID_VERSION)))
            }
            _ => None,
        }
    }

    fn machine_ir(&self, features: &Features, kernels: &[(String, &Kernel)]) -> (String, Vec<usize>) {
        mir::module(features, kernels)
    }
}

/// The sizes that shape generated calls. Everything is passed in words, so there is one class of register.
static TERMS: CallTerms = CallTerms {
    word: 4,
    largest_alignment: 4,
    largest_vector_alignment: 4,
    vector_register: 4,
    least_in_vector_register: usize::MAX,
    extends: false,
    short_vectors: &[2, 4, 8, 12, 16],
    registers: RegisterCounts { general: 31, vector: 1, predicate: 1 },
    conventions: &[Convention { ir: "fastcc", c: None }],
};

impl Abi for Gcn {
    fn terms(&self) -> &'static CallTerms {
        &TERMS
    }

    fn is_for_waves(&self) -> bool {
        true
    }

    /// There is no model of the calling convention, which is whatever a release does. The compiled caller and callee
    /// are checked only against each other.
    fn covers(&self, _: &Prototype) -> bool {
        false
    }

    fn writable(&self) -> &'static [(String, String)] {
        static WRITABLE: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
            let vectors = (0..4).chain(30..34).chain(39..43).chain(47..49).chain([56]).map(|number| ('v', number));
            let scalars = (4..8).chain(16..18).chain(36..42).chain(48..50).chain([64, 80]).map(|number| ('s', number));
            let write = |(bank, number)| (format!("{bank}{number}"), format!("{bank}_mov_b32 {bank}{number}, 0x5555"));
            vectors.chain(scalars).map(write).collect()
        });
        &WRITABLE
    }
}
