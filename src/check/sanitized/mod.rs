//! A build of the user's code that shows what the source leaves undefined, so that no such thing is blamed on the compiler.
//!
//! It is the source's IR with no optimisation, under the undefined-behaviour sanitizer if it is C, and with added loads and
//! stores of one global, the [ports](Port). [`watch`] serves those while the code runs. So the sanitized build needs no library,
//! and nothing of the evaluators but their log of accesses.
//!
//! It cannot see an order of evaluation that the language leaves open, or a race between threads. Of `restrict` it
//! sees only where it may be broken.

mod floats;
mod integers;
pub mod relaxed_floats;
mod rewrite;
mod watch;

pub use self::{
    rewrite::rewrite,
    watch::{NoiseSite, Perturbation, Watch, WatchedRun},
};
use crate::machine::{
    Element,
    assembly::{Syntax, WrittenStatement, spliced, split_operands, statements},
};

const PORTS: &str = "lanefuzz.ports";
/// The room of one port. A value that needs more is not passed through one.
const PORT_BYTES: u64 = 1024;
/// The room of all of them. Each lane of a wave has its own.
const LANE_BYTES: u64 = Port::ALL.len() as u64 * PORT_BYTES;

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
    /// Takes the number of the site that the next noise is for.
    Site,
    /// Takes the address of a local, then its size, and then a [`local_word`], eight bytes each.
    Local,
    /// A store starts a frame of such locals.
    Enter,
    Leave,
    /// Takes the address in a `restrict` parameter, and after it each of the others that its function has at hand.
    Restricted,
    Unrestricted,
    /// Takes floats, looks for those that a target may change at will, and treats them.
    Float(Element, Treatment),
}

/// How a port may change floats.
#[derive(Clone, Copy, PartialEq)]
enum Treatment {
    /// Not at all.
    Inspect,
    SignOfZero,
    /// As another order or fusion of operations might have.
    Round,
    /// As an estimate with too few steps of refinement might have.
    Estimate,
}

impl Port {
    const ALL: [Self; 21] = [
        Self::Undefined,
        Self::Doubtful,
        Self::Noise,
        Self::Site,
        Self::Local,
        Self::Enter,
        Self::Leave,
        Self::Restricted,
        Self::Unrestricted,
        Self::Float(Element::F16, Treatment::Inspect),
        Self::Float(Element::F32, Treatment::Inspect),
        Self::Float(Element::F64, Treatment::Inspect),
        Self::Float(Element::F16, Treatment::SignOfZero),
        Self::Float(Element::F32, Treatment::SignOfZero),
        Self::Float(Element::F64, Treatment::SignOfZero),
        Self::Float(Element::F16, Treatment::Round),
        Self::Float(Element::F32, Treatment::Round),
        Self::Float(Element::F64, Treatment::Round),
        Self::Float(Element::F16, Treatment::Estimate),
        Self::Float(Element::F32, Treatment::Estimate),
        Self::Float(Element::F64, Treatment::Estimate),
    ];

    fn offset(self) -> u64 {
        Self::ALL.iter().take_while(|&&port| port != self).count() as u64 * PORT_BYTES
    }
}

/// The low bits of a [`local_word`], which have the logarithm of the padding.
const PADDING_BITS: u32 = 5;

/// A local's site and the unused bytes on each side of it, which are none or a power of two. One store costs less than two.
fn local_word(site: usize, padding: u64) -> u64 {
    (site as u64) << PADDING_BITS | u64::from(padding.checked_ilog2().unwrap_or(0))
}

/// A global in the sanitized build's assembly.
#[derive(Clone)]
pub struct PaddedGlobal {
    pub name: String,
    pub bytes: usize,
    gap: String,
}

/// The name and the bytes of the object that a directive gives a size. A function's size is not a plain number.
fn sized_object<'text>(statement: &WrittenStatement<'text>) -> Option<(&'text str, usize)> {
    let (_, arguments) = statement.directive().filter(|(name, _)| [".size", ".comm", ".lcomm"].contains(name))?;
    let operands = split_operands(arguments);
    Some((operands.first()?.trim_matches('"'), operands.get(1)?.parse().ok()?))
}

/// `assembly` with unused bytes on each side of each global. `unit` tells its labels from those of other files.
pub fn spaced(assembly: &str, syntax: &Syntax, unit: usize) -> (String, Vec<PaddedGlobal>) {
    let (mut insertions, mut objects) = (Vec::new(), Vec::new());
    let mut insert = |offset: usize, text: String| insertions.push((offset..offset, text));
    let (mut label_start, mut previous) = (0, None::<WrittenStatement>);
    for statement in statements(assembly, syntax) {
        if statement.label().is_some_and(|name| !name.ends_with("$local")) {
            label_start = statement.start;
        }
        if let Some((name, bytes)) = sized_object(&statement) {
            let gap = format!("{GAP}{unit}.{}", objects.len());
            if let Some((".size", _)) = statement.directive() {
                insert(label_start, format!(".zero {GAP_BYTES}\n.size {gap}, 0\n"));
                insert(statement.end(), format!("\n{gap}:\n.zero {GAP_BYTES}\n.size {gap}, {GAP_BYTES}"));
            } else {
                // `.local` must stay right before the `.comm` that it is for.
                let local = previous.filter(|previous| matches!(previous.directive(), Some((".local", _))));
                insert(local.unwrap_or(statement).start, format!(".lcomm {gap}.before,{GAP_BYTES},1\n"));
                insert(statement.end(), format!("\n.lcomm {gap},{GAP_BYTES},1"));
            }
            objects.push(PaddedGlobal { name: name.to_owned(), bytes, gap });
        }
        previous = Some(statement);
    }
    (spliced(assembly, insertions), objects)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_global_gets_a_gap_whatever_its_name() {
        let target = crate::target::named("sve").unwrap();
        let text = ".data\n\"a b\":\n\t.word 1\n\t.size \"a b\", 4\n\t.local c\n\t.comm c,8,4\n";
        let (text, objects) = spaced(text, target.syntax(), 0);
        assert_eq!(objects.iter().map(|it| (&*it.name, it.bytes)).collect::<Vec<_>>(), [("a b", 4), ("c", 8)]);
        let evaluator = target.load(&[&text]);
        for PaddedGlobal { name, bytes, gap } in objects {
            assert_eq!(evaluator.symbol(&gap).unwrap(), evaluator.symbol(&name).unwrap() + bytes as u64);
        }
    }
}
