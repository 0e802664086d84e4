//! Gives functions, globals and types names of their own, in the place of those that the generator gives to all its cases.

use itertools::Itertools;
use regex::Captures;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    call::{RECEIVED, SENT},
    names::fresh,
    trial::Verified,
};
use crate::{
    check::with_globals_renamed,
    finding::Finding,
    judge::JudgeError,
    program::{Language, ir::IrModule},
};

patterns! {
    WORD = r"\w+";
    // The names of the types that a generated call in C defines, and of their twins that may alias.
    C_TYPE = r"^kernel_[ta]\d+$";
}

/// The symbols of a finding's source in their order, and whether its function under test has a callee. In C and in MIR,
/// any word may be a symbol.
fn symbols_of(finding: &Finding) -> (Vec<String>, bool) {
    let is_callee = |name: &str| name.ends_with("_callee");
    if finding.language != Language::Ir {
        let words =
            finding.own_sources().flat_map(|source| WORD.find_iter(source)).map(|word| word.as_str().to_owned());
        let words = words.unique().collect_vec();
        let has_callee = words.iter().any(|word| is_callee(word));
        return (words, has_callee);
    }
    let module = IrModule::read(&finding.source);
    let has_callee = module.definitions().count() > 1 || module.functions.iter().any(|it| is_callee(&it.name));
    // The other side has globals that this one does not name.
    let variables = module.variables.iter().filter(|_| finding.other_side.is_none()).map(|it| &it.name);
    (module.functions.iter().map(|it| &it.name).chain(variables).map(|name| name.to_string()).collect(), has_callee)
}

/// The name that a symbol should have, if it has a generated one. `subject` is that of the function under test.
fn better_name<'a>(name: &'a str, subject: &'a str, finding: &Finding) -> Option<&'a str> {
    let has_assembly = finding.other_side.as_ref().is_some_and(|other| other.is_assembled);
    match name {
        "kernel" | "run" => Some(subject),
        // Once the record is gone, this is a global like any other.
        "shared" if finding.other_side.is_none() => Some("global"),
        _ if C_TYPE.is_match(name) => Some(if name.starts_with("kernel_t") { "type" } else { "alias" }),
        _ if name.starts_with("kernel_") || name.starts_with("run_") => name.split_once('_').map(|(_, role)| role),
        _ if has_assembly => None,
        _ => [SENT, RECEIVED].into_iter().find(|role| name.trim_end_matches(char::is_numeric) == *role),
    }
}

fn renamed(finding: &Finding, names: &FxHashMap<String, String>) -> Finding {
    let new_name = |name: &str| names.get(name).cloned();
    let in_words =
        |text: &str| WORD.replace_all(text, |word: &Captures| new_name(&word[0]).unwrap_or(word[0].into())).into();
    let mut candidate = match finding.language {
        Language::Ir => finding.with_sources(|ir| with_globals_renamed(ir, new_name)),
        Language::C | Language::Mir => finding.with_sources(in_words),
    };
    if let Some(other) = candidate.other_side.as_mut().filter(|other| other.is_assembled) {
        (other.source, other.assembly) = (in_words(&other.source), in_words(&other.assembly));
    }
    if let Some(call) = &mut candidate.call {
        let globals = call.expectation.invocation.globals.iter_mut().map(|global| &mut global.name);
        for name in globals.chain(&mut call.buffer_names).chain([&mut call.function]) {
            *name = new_name(name).unwrap_or(name.clone());
        }
    }
    candidate
}

impl Verified {
    /// Names the function under test after what it does, and the parts of a call after their roles.
    pub fn rename_symbols(&mut self) -> Result<(), JudgeError> {
        let (symbols, has_callee) = symbols_of(&self.finding);
        let subject = if has_callee { "caller".to_owned() } else { self.finding.name_for_test() };
        let (mut names, mut taken) = (FxHashMap::default(), FxHashSet::default());
        for symbol in &symbols {
            if let Some(better) = better_name(symbol, &subject, &self.finding) {
                names.insert(symbol.clone(), fresh(better, &mut taken));
            }
        }
        if !names.is_empty() {
            self.adopt(renamed(&self.finding, &names))?;
        }
        Ok(())
    }
}
