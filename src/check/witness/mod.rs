//! A build of the user's code that shows what the source leaves undefined, so that no such thing is blamed on the compiler.
//!
//! It is the source's IR with no optimisation, under the undefined-behaviour sanitizer if it is C, and with added loads and
//! stores of one global, the [ports](Port). [`watch`] serves those while the code runs. So the witness needs no library,
//! and nothing of the evaluators but their log of accesses.
//!
//! It cannot see a broken `restrict`, an order of evaluation that the language leaves open, or a race between threads.

mod integers;
mod rewrite;
mod watch;

use std::{borrow::Cow, sync::LazyLock};

use regex::Regex;

pub use self::{
    rewrite::rewrite,
    watch::{Mood, Report, Watch},
};
use super::ir::{Module, has_word};
use crate::machine::Element;

const PORTS: &str = "lanefuzz.ports";
/// The room of one port. A value that needs more is not passed through one.
const PORT_BYTES: u64 = 1024;
/// The room of all of them. Each lane of a wave has its own.
const LANE_BYTES: u64 = 16 * PORT_BYTES;

/// Starts the label of the unused bytes after a global.
const GAP: &str = "lanefuzz.gap.";
const GAP_BYTES: u64 = 256;

#[derive(Clone, Copy, PartialEq)]
enum Port {
    /// Anything but zeros that is stored here says that the behaviour is undefined.
    Undefined,
    /// The same, for a result that may not be unique.
    Doubtful,
    /// Gives other bytes for each load, and discards a store.
    Noise,
    /// Takes the address of a local, then its size, and then the unused bytes on each side of it, eight bytes each.
    Local,
    /// A store starts a frame of such locals.
    Enter,
    Leave,
    /// Takes floats, and looks for those that a target may change at will.
    Inspect(Element),
    /// The same, and leaves them as another order or fusion of operations might have.
    Jitter(Element),
}

impl Port {
    const ALL: [Self; 12] = [
        Self::Undefined,
        Self::Doubtful,
        Self::Noise,
        Self::Local,
        Self::Enter,
        Self::Leave,
        Self::Inspect(Element::F16),
        Self::Inspect(Element::F32),
        Self::Inspect(Element::F64),
        Self::Jitter(Element::F16),
        Self::Jitter(Element::F32),
        Self::Jitter(Element::F64),
    ];

    fn offset(self) -> u64 {
        Self::ALL.iter().take_while(|&&port| port != self).count() as u64 * PORT_BYTES
    }
}

/// What some code allows its floats.
#[derive(Clone, Copy, Default)]
pub struct Licence {
    /// To take them for finite.
    pub is_finite: bool,
    /// To give a zero either sign.
    pub ignores_sign_of_zero: bool,
}

impl Licence {
    pub fn of(module: &Module) -> Self {
        let mut licence = Self::default();
        let bodies = module.functions.iter().flat_map(|function| &function.body);
        for line in bodies.chain(module.lines.iter().filter(|line| line.starts_with("attributes "))) {
            let has = |texts: &[&str]| texts.iter().any(|text| line.contains(text));
            licence = licence.or(Self {
                is_finite: has_word(line, &["fast", "nnan", "ninf"])
                    || has(&["nans-fp-math\"=\"true", "infs-fp-math\"=\"true"]),
                ignores_sign_of_zero: has_word(line, &["fast", "nsz"])
                    || has(&["zeros-fp-math\"=\"true", "llvm.minnum", "llvm.maxnum", "fmin", "fmax"]),
            });
        }
        licence
    }

    pub fn or(self, other: Self) -> Self {
        Self {
            is_finite: self.is_finite || other.is_finite,
            ignores_sign_of_zero: self.ignores_sign_of_zero || other.ignores_sign_of_zero,
        }
    }
}

/// A global in the witness's assembly.
#[derive(Clone)]
pub struct Object {
    pub name: String,
    pub bytes: usize,
    gap: String,
}

static OBJECT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"^\s*\.(size|comm|lcomm)\s+"?([^\s,"]+)"?\s*,\s*(\d+)\b"#).expect("the pattern is valid")
});

/// `assembly` with unused bytes on each side of each global. `unit` tells its labels from those of other files.
pub fn spaced(assembly: &str, unit: usize) -> (String, Vec<Object>) {
    let (mut lines, mut objects, mut label) = (Vec::<Cow<str>>::new(), Vec::new(), 0);
    for line in assembly.lines() {
        let Some(found) = OBJECT.captures(line) else {
            let is_label = !line.starts_with(['\t', ' ']) && line.contains(':') && !line.contains("$local:");
            label = if is_label { lines.len() } else { label };
            lines.push(line.into());
            continue;
        };
        let gap = format!("{GAP}{unit}.{}", objects.len());
        if &found[1] == "size" {
            lines
                .get_mut(label)
                .into_iter()
                .for_each(|label| *label = format!(".zero {GAP_BYTES}\n.size {gap}, 0\n{label}").into());
            lines.push(format!("{line}\n{gap}:\n.zero {GAP_BYTES}\n.size {gap}, {GAP_BYTES}").into());
        } else {
            // `.local` must stay right before the `.comm` that it is for.
            let local = lines.pop_if(|last| last.contains(".local")).unwrap_or_default();
            lines
                .push(format!(".lcomm {gap}.before,{GAP_BYTES},1\n{local}\n{line}\n.lcomm {gap},{GAP_BYTES},1").into());
        }
        objects.push(Object { name: found[2].to_owned(), bytes: found[3].parse().unwrap_or(0), gap });
    }
    (lines.join("\n"), objects)
}

static UNCHECKED: LazyLock<Regex> = LazyLock::new(|| {
    let promises = [
        r"(getelementptr)(?: inbounds| nusw| nuw)+",
        r", !(?:tbaa|tbaa\.struct|range|nonnull|noundef|align|noalias|alias\.scope|invariant\.load) ![\w.]+",
        r" (?:nonnull|noundef|(?:range|nofpclass|dereferenceable|dereferenceable_or_null)\([^)]*\))",
    ];
    Regex::new(&promises.join("|")).expect("the pattern is valid")
});

/// `ir` without the promises that the witness cannot hold it to.
pub fn without_unchecked_promises(ir: &str) -> String {
    UNCHECKED.replace_all(ir, "$1").into_owned()
}
