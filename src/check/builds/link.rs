//! Links the builds of several files. A file takes in only those others that define a symbol that it needs.

use std::{cell::OnceCell, sync::Arc};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    optimised::OptimisedIr,
    unit::{Unit, UnitAssembly, Variation},
};
use crate::judge::{JudgeError, Loaded};

/// All the files of one check, and which of them defines each symbol.
pub struct LinkedFiles {
    pub units: Vec<Unit>,
    /// The units that export each symbol.
    definers: FxHashMap<String, Vec<usize>>,
    /// For each unit, whether another uses it.
    is_needed: Vec<bool>,
}

/// The builds that make up one variation of a file, its own first.
pub type Linked<'a> = Vec<(&'a Unit, Arc<UnitAssembly>)>;

impl LinkedFiles {
    /// Numbers the units and indexes their symbols. That makes each unit's own build, if it has not been made.
    pub fn new(mut units: Vec<Unit>) -> Result<Self, JudgeError> {
        let mut definers = FxHashMap::<_, Vec<_>>::default();
        for (index, unit) in units.iter_mut().enumerate() {
            unit.index = index;
            for name in unit.own()?.iter().flat_map(|own| &own.names.exports) {
                definers.entry(name.to_owned()).or_default().push(index);
            }
        }
        let mut files = Self { is_needed: vec![false; units.len()], units, definers };
        for unit in &files.units {
            let needed: Vec<_> =
                unit.own()?.iter().flat_map(|own| files.needs(unit, own)).map(|needed| needed.index).collect();
            needed.into_iter().for_each(|index| files.is_needed[index] = true);
        }
        Ok(files)
    }

    /// The file that defines a symbol for `user`. If several do, one with the same flags is preferred.
    pub fn definer(&self, user: &Unit, name: &str) -> Option<&Unit> {
        let definers = self.definers.get(name)?.iter().map(|&index| &self.units[index]);
        let fitting = definers.filter(|unit| unit.tester().target.name() == user.tester().target.name());
        fitting.min_by_key(|unit| (unit.index != user.index, !Arc::ptr_eq(&unit.setup, &user.setup)))
    }

    /// The files whose symbols `built` uses.
    fn needs<'a>(&'a self, user: &'a Unit, built: &UnitAssembly) -> impl Iterator<Item = &'a Unit> {
        built.names.references.iter().filter_map(move |name| self.definer(user, name))
    }

    /// Links `root` and `extra` with all that they need, each file in the variation that `choice` gives it. A file that
    /// lacks that build takes part with its own build. `None` if `root` lacks it.
    pub fn link<'a>(
        &'a self,
        root: &'a Unit,
        extra: Option<&Arc<UnitAssembly>>,
        choice: impl Fn(&Unit) -> Variation,
    ) -> Result<Option<Linked<'a>>, JudgeError> {
        let Some(Ok(first)) = root.build(&choice(root))? else { return Ok(None) };
        let mut linked: Linked = [first].into_iter().chain(extra.cloned()).map(|built| (root, built)).collect();
        let mut seen = FxHashSet::from_iter([root.index]);
        let mut done = 0;
        while let Some((user, built)) = linked.get(done).cloned() {
            for unit in self.needs(user, &built).filter(|unit| seen.insert(unit.index)) {
                let built = unit.build(&choice(unit))?.and_then(Result::ok);
                linked.extend(built.or(unit.own()?).map(|built| (unit, built)));
            }
            done += 1;
        }
        Ok(Some(linked))
    }

    /// Frees what is kept for a file that has been judged.
    pub fn forget(&self, unit: &Unit) {
        unit.forget(self.is_needed[unit.index]);
    }
}

pub fn texts<'a>(linked: &'a Linked) -> Vec<&'a str> {
    linked.iter().map(|(_, built)| built.assembly.as_str()).collect()
}

pub fn load<'a>(linked: &'a Linked) -> Loaded<'a> {
    let root = linked[0].0;
    root.tester().link(texts(linked)).compiled_from(root.source(), 1)
}

/// Holds the texts of a file's variations for as long as their evaluators live.
pub struct VariationLinker<'a> {
    pub files: &'a LinkedFiles,
    pub root: &'a Unit,
    /// The code that calls the functions whose parameters cannot be passed directly.
    pub adapters: Option<Arc<UnitAssembly>>,
    linked: FxHashMap<Variation, OnceCell<Option<Linked<'a>>>>,
    optimised: OnceCell<OptimisedIr>,
}

/// The variations of a file, each compiled and loaded when it is first asked for.
pub struct Variations<'s, 'a> {
    pub linker: &'s VariationLinker<'a>,
    evaluators: FxHashMap<Variation, Loaded<'s>>,
}

impl<'a> VariationLinker<'a> {
    pub fn new(files: &'a LinkedFiles, root: &'a Unit, adapters: Option<Arc<UnitAssembly>>) -> Self {
        let all = Variation::FIXED.into_iter();
        let linked = all.chain(root.flips()).map(|variation| (variation, OnceCell::new())).collect();
        Self { files, root, adapters, linked, optimised: OnceCell::new() }
    }

    pub fn linked(&self, variation: &Variation) -> Result<Option<&Linked<'a>>, JudgeError> {
        let Some(cell) = self.linked.get(variation) else { return Ok(None) };
        if cell.get().is_none() {
            _ = cell.set(self.files.link(self.root, self.adapters.as_ref(), |_| variation.clone())?);
        }
        Ok(cell.get().and_then(Option::as_ref))
    }

    /// The IR of the root's own build.
    pub fn optimised(&self) -> Result<&OptimisedIr, JudgeError> {
        let found = if self.optimised.get().is_none() { self.root.optimised_ir()? } else { OptimisedIr::default() };
        Ok(self.optimised.get_or_init(|| found))
    }

    /// A note for each linked file that does not compile in this variation.
    pub fn losses(&self, variation: &Variation) -> Result<Vec<String>, JudgeError> {
        let others = self.linked(variation)?.into_iter().flatten().map(|(unit, _)| *unit);
        let mut losses = Vec::new();
        for unit in [self.root].into_iter().chain(others.filter(|unit| unit.index != self.root.index)) {
            if let Some(Err(refusal)) = unit.build(variation)? {
                let file =
                    if unit.index == self.root.index { String::new() } else { format!(" of {}", unit.path.display()) };
                losses.push(format!(
                    "the build{file} with {} is left out: {}",
                    unit.describe(variation),
                    refusal.message
                ));
            }
        }
        Ok(losses)
    }

    pub fn builds(&self) -> Variations<'_, 'a> {
        Variations { linker: self, evaluators: FxHashMap::default() }
    }
}

impl<'s> Variations<'s, '_> {
    /// The loaded build. `None` if there is no such build, or the compiler fails on it.
    pub fn get(&mut self, variation: &Variation) -> Result<Option<&mut Loaded<'s>>, JudgeError> {
        let Some(linked) = self.linker.linked(variation)? else { return Ok(None) };
        Ok(Some(self.evaluators.entry(variation.clone()).or_insert_with(|| load(linked))))
    }
}
