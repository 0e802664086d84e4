//! Gathers what the interpreter of IR needs to say what a user's file means.
//!
//! That is the IR of the file and of the files that it names, before any pass has run, and the code of the calls that
//! are compiled by themselves.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::builds::{link::LinkedFiles, unit::Unit};
use crate::{
    judge::{AloneCode, AloneRunner, JudgeError},
    machine::Layout,
    program::{
        Language,
        interpreter::{AloneCall, IrInterpreter, SourceIr},
        ir::{FloatRelaxation, IrModule, ModuleRelaxations},
    },
    target::Target,
};

/// The IR of a file, and of all that it is linked with.
pub struct LinkedIr {
    /// The file's own comes first. There is none if the file has no meaning as IR.
    pub modules: Vec<SourceIr>,
    /// The relaxation of floating point anywhere in the other files.
    pub others_relaxation: FloatRelaxation,
    alone: AloneCode,
    target: &'static dyn Target,
}

impl LinkedIr {
    /// `adapters` is the IR that calls those functions of `root` whose parameters cannot be passed directly.
    pub fn of(files: &LinkedFiles, root: &Unit, adapters: &str) -> Result<Self, JudgeError> {
        let target = root.tester().target;
        let (mut units, mut seen, mut modules) = (vec![root], FxHashSet::from_iter([root.index]), Vec::new());
        while let Some(unit) = units.get(modules.len()).copied().filter(|_| root.tester().language != Language::Mir) {
            let module = unit.ir()?;
            let functions = module
                .functions
                .iter()
                .filter(|it| !it.is_defined() || it.prefix.has_any(&["weak", "available_externally"]));
            let variables = module.variables.iter().filter(|it| it.value.is_none() || it.attributes.has("weak"));
            let names = functions.map(|it| &*it.name).chain(variables.map(|it| &*it.name));
            let definers = names.filter_map(|name| files.definer(unit, name));
            units.extend(
                definers.filter(|it| !it.is_fixed && it.tester().language != Language::Mir && seen.insert(it.index)),
            );
            modules.push(SourceIr {
                relaxation: unit.relaxation()?,
                is_from_c: unit.tester().language == Language::C,
                module,
            });
        }
        let others = modules.iter().skip(1).map(|SourceIr { module, relaxation, .. }| {
            ModuleRelaxations::of(module, *relaxation).within(module, module.definitions())
        });
        let others_relaxation = FloatRelaxation::of_all(others);

        let mut alone = AloneCode::default();
        for (unit, source) in units.iter().zip(&modules) {
            let calls = AloneCall::all_in(&source.module, target.dialect());
            alone.extend(unit.setup.alone.compile(unit.tester(), &source.module, &calls)?);
        }
        if !modules.is_empty() {
            let module = Arc::new(IrModule::read(adapters));
            modules.push(SourceIr { module, relaxation: FloatRelaxation::default(), is_from_c: false });
        }
        Ok(Self { modules, others_relaxation, alone, target })
    }

    /// The same, with `module` in the place of the IR of `root`. It has been through the optimiser.
    pub fn optimised(&self, root: &Unit, module: Arc<IrModule>) -> Result<Self, JudgeError> {
        let (mut modules, mut alone) = (self.modules.clone(), self.alone.clone());
        let calls = AloneCall::all_in(&module, self.target.dialect());
        alone.extend(root.setup.alone.compile(root.tester(), &module, &calls)?);
        if let Some(own) = modules.first_mut() {
            *own = SourceIr { module, is_from_c: false, ..*own };
        }
        Ok(Self { modules, alone, ..*self })
    }

    /// `layout` is that of the target's evaluator.
    pub fn interpreter(&self, layout: Layout) -> IrInterpreter<'_> {
        IrInterpreter::new(
            &self.modules,
            self.target.dialect(),
            layout,
            Box::new(AloneRunner::new(&self.alone, self.target)),
        )
    }
}
