//! The IR that the back end got for a file's own build, and which block of it each line of the assembly comes from.
//!
//! It says what it takes to reach a line, or that nothing can.

use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::unit::Unit;
use crate::{
    judge::JudgeError,
    program::{
        Language,
        ir::{IrModule, Symbol},
    },
    toolchain::{Driver, blocks_of_lines},
};

/// The position of a function in its module, and that of a block in the function.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BlockPlace {
    pub function: usize,
    pub block: usize,
}

#[derive(Default)]
pub struct OptimisedIr {
    pub module: Arc<IrModule>,
    /// By line. A line is left out wherever it cannot be tied to a block.
    pub blocks: FxHashMap<usize, BlockPlace>,
    /// The lines that provably never run.
    pub dead_lines: FxHashSet<usize>,
}

impl Unit {
    /// It takes two more compilations.
    pub fn optimised_ir(&self) -> Result<OptimisedIr, JudgeError> {
        let (tester, own) = (self.tester(), self.own()?.unwrap_or_default());
        let (assembly, ir) = match (tester.flags.driver, tester.language) {
            (_, Language::Mir) => return Ok(OptimisedIr::default()),
            (Driver::Llc, _) => (own.assembly.clone(), self.text.clone()),
            (Driver::Clang, _) => {
                let flags = tester.flags.with_block_names();
                let compile =
                    |flags| Ok::<_, JudgeError>(self.compile(&tester.with_flags(flags)?)?.unwrap_or_default());
                (compile(flags.clone())?, compile(flags.emitting_ir())?)
            }
        };
        // The names make the comments longer, but must not change the code.
        let [own, named] = [&own.assembly, &assembly].map(|text| tester.target.load(&[text]));
        let [own, named] = [&own, &named].map(|evaluator| &evaluator.assembly().instructions);
        if !own.iter().map(|it| it.text).eq(named.iter().map(|it| it.text)) {
            return Ok(OptimisedIr::default());
        }

        let module = IrModule::read(&ir);
        let (mut places, mut dead) = (FxHashMap::default(), FxHashSet::default());
        for code in module.definitions() {
            let Some(Symbol::Function(function)) = module.symbol(&code.name) else { continue };
            let dead_labels = code.dead_blocks();
            for (block, label) in code.blocks.iter().map(|block| &*code.locals[block.label]).enumerate() {
                places.insert((&*code.name, label), BlockPlace { function, block });
                dead.extend(dead_labels.contains(&label).then_some(BlockPlace { function, block }));
            }
        }
        let of_named_lines = blocks_of_lines(&assembly).map(|names| places.get(&names?).copied()).collect_vec();
        let pairs = own.iter().zip(named);
        let blocks: FxHashMap<_, _> = pairs
            .filter_map(|(own, named)| Some((own.line as usize, (*of_named_lines.get(named.line as usize - 1)?)?)))
            .collect();
        let dead_lines = blocks.iter().filter(|(_, place)| dead.contains(place)).map(|(line, _)| *line).collect();
        Ok(OptimisedIr { module: Arc::new(module), blocks, dead_lines })
    }
}
