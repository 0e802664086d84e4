//! What a pass is called, and what kind of work LLVM's passes do.

use std::fmt;

patterns! {
    STORED = r"^(?:probably )?(.*?)(?: \(([A-Za-z0-9-]+)\))?$";
}

/// The optimiser's passes, each as a dump names it and as `opt -passes=` does. `Pass` is left off the first name.
const OPTIMISER: &str = "
    ADCE=adce AggressiveInstCombine=aggressive-instcombine AlignmentFromAssumptions=alignment-from-assumptions
    AlwaysInliner=always-inline ArgumentPromotion=argpromotion BDCE=bdce CallSiteSplitting=callsite-splitting
    ConstantMerge=constmerge ConstraintElimination=constraint-elimination
    CorrelatedValuePropagation=correlated-propagation DSE=dse DeadArgumentElimination=deadargelim
    DivRemPairs=div-rem-pairs EarlyCSE=early-cse Float2Int=float2int GVN=gvn GlobalDCE=globaldce GlobalOpt=globalopt
    HexagonLoopIdiomRecognition=hexagon-loop-idiom HexagonVectorLoopCarriedReuse=hexagon-vlcr IPSCCP=ipsccp
    IndVarSimplify=indvars InferAddressSpaces=infer-address-spaces InferAlignment=infer-alignment
    InferFunctionAttrs=inferattrs Inliner=inline InstCombine=instcombine InstSimplify=instsimplify
    JumpThreading=jump-threading LCSSA=lcssa LICM=licm LibCallsShrinkWrap=libcalls-shrinkwrap LoopDeletion=loop-deletion
    LoopDistribute=loop-distribute LoopFullUnroll=loop-unroll-full LoopIdiomRecognize=loop-idiom
    LoopIdiomVectorize=loop-idiom-vectorize LoopInstSimplify=loop-instsimplify LoopLoadElimination=loop-load-elim
    LoopRotate=loop-rotate LoopSimplify=loop-simplify LoopSimplifyCFG=loop-simplifycfg LoopSink=loop-sink
    LoopUnroll=loop-unroll LoopVectorize=loop-vectorize LowerConstantIntrinsics=lower-constant-intrinsics
    LowerMatrixIntrinsics=lower-matrix-intrinsics MemCpyOpt=memcpyopt MergedLoadStoreMotion=mldst-motion
    PostOrderFunctionAttrs=function-attrs Promote=mem2reg Reassociate=reassociate SCCP=sccp
    SLPVectorizer=slp-vectorizer SROA=sroa SimpleLoopUnswitch=simple-loop-unswitch SimplifyCFG=simplifycfg
    SpeculativeExecution=speculative-execution TailCallElim=tailcallelim VectorCombine=vector-combine";

/// The machine passes that move, merge or delete instructions as the marks on them allow: which registers are live, and
/// which memory is touched. If an earlier pass sets a mark wrongly, the code first goes wrong in one of these.
const TRUSTING: &str = "
    machine-scheduler postmisched post-RA-sched machine-cse machine-sink postra-machine-sink early-machinelicm machinelicm
    dead-mi-elimination machine-cp machine-latecleanup branch-folder block-placement tailduplication early-tailduplication
    if-converter early-ifcvt stack-coloring stack-slot-coloring shrink-wrap detect-dead-lanes livevars liveintervals
    twoaddressinstruction register-coalescer simple-register-coalescing rename-independent-subregs greedy regallocfast
    virtregrewriter";

/// The passes that rewrite nearly every function, each instruction in one fixed way. That they ran says nothing of a fault.
const ROUTINE: &str = "
    finalize-isel phi-node-elimination twoaddressinstruction register-coalescer simple-register-coalescing greedy
    regallocfast virtregrewriter postrapseudos unreachable-mbb-elimination
    thumb2-reduce-size t2-reduce-size thumb2-it arm-mve-vpt arm-cp-islands
    si-insert-waitcnts post-RA-hazard-rec amdgpu-insert-delay-alu amdgpu-wait-sgpr-hazards si-memory-legalizer
    si-late-branch-lowering amdgpu-lower-kernel-arguments amdgpu-annotate-uniform lcssa loop-simplify";

/// Routine passes whose work can be left undone or given to a plainer pass, each with the options that do so.
const AVOIDABLE: [(&str, &[&str]); 2] = [
    ("register-coalescer simple-register-coalescing greedy", &["-optimize-regalloc=0"]),
    ("thumb2-reduce-size t2-reduce-size", &["-t2-reduce-limit=0", "-t2-reduce-limit2=0", "-t2-reduce-limit3=0"]),
];

/// One of LLVM's passes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pass {
    pub name: String,
    /// The name that `opt -passes=` takes for a pass of the optimiser, or that `-stop-after` takes for one of the back end.
    pub option: Option<String>,
}

/// A name in a form that is the same for each spelling of it, such as `InstCombinePass` and `instcombine`.
fn stem(name: &str) -> String {
    name.trim_end_matches("Pass").to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "")
}

fn optimiser_passes() -> impl Iterator<Item = (&'static str, &'static str)> {
    OPTIMISER.split_whitespace().filter_map(|names| names.split_once('='))
}

impl Pass {
    /// Stands for a pass that changed the code between two dumps, and printed none itself.
    pub(super) const UNNAMED: &str = "a pass that prints no name";

    /// Reads a name as a compiler prints it, or as a finding stores it.
    pub fn named(text: &str) -> Self {
        let parts = STORED.captures(text);
        let part = |index| parts.as_ref().and_then(|parts| parts.get(index)).map(|part| part.as_str().to_owned());
        let name = part(1).unwrap_or_else(|| text.to_owned());
        match optimiser_passes().find(|(class, option)| name.strip_suffix("Pass") == Some(class) || name == *option) {
            Some((class, option)) => Self { name: format!("{class}Pass"), option: Some(option.to_owned()) },
            None => Self { name, option: part(2) },
        }
    }

    /// A pass as the heading of a dump gives it. `option` is empty if the heading has none.
    pub(super) fn with_option(name: &str, option: &str) -> Self {
        if option.is_empty() {
            Self::named(name)
        } else {
            Self { name: name.to_owned(), option: Some(option.to_owned()) }
        }
    }

    /// Whether the two are one pass. Releases differ in whether they print its name, its option or both.
    pub fn is(&self, other: &Self) -> bool {
        let stems = |pass: &Self| Vec::from_iter([&pass.name].into_iter().chain(&pass.option).map(|name| stem(name)));
        let theirs = stems(other);
        stems(self).iter().any(|own| theirs.contains(own))
    }

    fn is_among(&self, options: &str) -> bool {
        options.split_whitespace().any(|option| self.option.as_deref() == Some(option))
    }

    pub fn has_name(&self) -> bool {
        self.name != Self::UNNAMED
    }

    pub fn trusts_earlier_passes(&self) -> bool {
        self.is_among(TRUSTING)
    }

    pub(super) fn is_routine(&self) -> bool {
        // Some releases have no option for that one.
        self.is_among(ROUTINE) || self.name.starts_with("Thumb IT blocks")
    }

    /// For a routine pass, LLVM's options under which a build does without it, if there are any.
    pub fn avoiding_options(&self) -> &'static [&'static str] {
        AVOIDABLE.iter().find(|(passes, _)| self.is_among(passes)).map_or(&[], |(_, options)| options)
    }

    /// Whether it lays out the stack, and saves and restores registers.
    pub fn builds_frame(&self) -> bool {
        self.name.starts_with("Prologue/Epilogue")
    }

    pub fn is_verifier(&self) -> bool {
        self.is_among("machineverifier verify") || self.name == "VerifierPass"
    }

    pub(super) fn starts_global_isel(&self) -> bool {
        self.name == "IRTranslator"
    }

    /// Whether it is SelectionDAG, or one of the passes of GlobalISel.
    pub fn selects_instructions(&self) -> bool {
        self.name.ends_with("Instruction Selection") || self.is_of_global_isel()
    }

    pub fn is_of_global_isel(&self) -> bool {
        let name = stem(&self.name);
        ["irtranslator", "legalizer", "regbank", "registerbank", "localizer"].iter().any(|part| name.contains(part))
            || ["instructionselect", Self::GLOBAL_ISEL].map(stem).contains(&name)
    }

    /// Stands for all the passes of that selector.
    pub const GLOBAL_ISEL: &str = "GlobalISel";
}

/// `InstCombinePass`, or `ARM Low Overhead Loops pass (arm-low-overhead-loops)`.
impl fmt::Display for Pass {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.option {
            Some(option) if !optimiser_passes().any(|(class, _)| self.name.strip_suffix("Pass") == Some(class)) => {
                write!(out, "{} ({option})", self.name)
            }
            _ => out.write_str(&self.name),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pass_is_known_by_each_of_its_names() {
        let is = |one, other| Pass::named(one).is(&Pass::named(other));
        assert!(is("vector-combine", "VectorCombinePass") && is("IndVarSimplifyPass", "indvars"));
        assert!(is("probably ARM Instruction Selection (arm-isel)", "ARM Instruction Selection"));
        assert!(!is("LoopUnrollPass", "LoopFullUnrollPass"));
        for name in ["InstCombinePass", "Peephole Optimizations (peephole-opt)", "Legalizer"] {
            assert_eq!(Pass::named(name).to_string(), name);
        }
    }
}
