//! The loops whose hints let a vectoriser reorder their arithmetic on floats.

use std::sync::LazyLock;

use regex::Regex;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{IrFunction, IrModule};

static NODE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"!\d+\b").expect("the pattern is valid"));
/// The hints under which `LoopVectorizeHints::allowReordering` holds.
static HINT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#""llvm\.loop\.vectorize\.(?:enable"\s*(?:\}|,\s*i\d+ (?:true|1))|width"\s*,\s*i\d+ (?:[2-9]|\d\d))"#)
        .expect("the pattern is valid")
});

/// The metadata nodes of a module that are such a hint, or lead to one.
pub struct ReorderingHints<'a>(FxHashSet<&'a str>);

impl<'a> ReorderingHints<'a> {
    pub fn of(module: &'a IrModule) -> Self {
        let nodes = module.lines.iter().filter(|line| line.starts_with('!')).filter_map(|line| line.split_once('='));
        let lists: FxHashMap<_, _> =
            nodes.filter(|(_, text)| text.contains("!{")).map(|(name, text)| (name.trim(), text)).collect();
        let mut hints: FxHashSet<_> =
            lists.iter().filter(|(_, text)| HINT.is_match(text)).map(|(name, _)| *name).collect();
        let mut known = 0;
        // A hint may be for the loop that follows from another transform, some lists further down.
        while hints.len() > known {
            known = hints.len();
            let users = lists.iter().filter(|(_, text)| NODE.find_iter(text).any(|node| hints.contains(node.as_str())));
            hints.extend(users.map(|(name, _)| *name).collect::<Vec<_>>());
        }
        Self(hints)
    }

    /// The positions in a function's body of the lines in loops that have such a hint.
    pub fn lines_in_loops(&self, function: &IrFunction) -> FxHashSet<usize> {
        let has_hint = |line: &str| {
            let node = line.split_once("!llvm.loop ").and_then(|(_, rest)| NODE.find(rest));
            node.is_some_and(|node| self.0.contains(node.as_str()))
        };
        if self.0.is_empty() {
            return FxHashSet::default();
        }
        let latches = function.body.iter().enumerate().filter(|(_, line)| has_hint(line));
        latches.flat_map(|(position, _)| function.loop_closed_by(position)).collect()
    }
}
