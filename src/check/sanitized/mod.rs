//! The sanitized build: a build of the user's code that shows what the source leaves undefined or open, so that none of
//! that is blamed on the compiler.
//!
//! The build is the source's IR with no optimisation, under the undefined-behaviour sanitizer if the source is C. It
//! talks to lanefuzz through added loads and stores of one global, the [ports](Port). So it needs no library, and
//! nothing of an evaluator but its log of accesses. Wherever the source gives no value, it reads *noise*: bytes that
//! differ from run to run. An output that changes with the noise is undefined.
//!
//! 1. [`relaxed_floats`] works out how far each instruction may depart from IEEE arithmetic.
//! 2. `rewrite` adds the loads and stores to the IR, with the checks of `integers` and `floats`.
//! 3. [`spaced`] puts unused bytes around each global in the assembly, so that an overrun shows.
//! 4. `watch` runs the code, and answers its accesses to the ports.
//!
//! The build cannot see an order of evaluation that the language leaves open, or a race between threads. Of `restrict`
//! it sees only where the promise may be broken.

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

/// The name of the global that holds the ports.
const PORTS: &str = "lanefuzz.ports";
/// The size of one port. A larger value is not passed through a port.
const PORT_BYTES: u64 = 1024;
/// The size of one set of ports. Each lane of a wave has a set of its own.
const LANE_BYTES: u64 = Port::ALL.len() as u64 * PORT_BYTES;

/// Starts the label of the unused bytes after a global.
const GAP: &str = "lanefuzz.gap.";
const GAP_BYTES: u64 = 256;

/// A part of the global [`PORTS`]. An access to it is a message to lanefuzz.
#[derive(Clone, Copy, PartialEq)]
enum Port {
    /// Anything but zeros that is stored here says that the behaviour is undefined.
    Undefined,
    /// Anything but zeros that is stored here says that the source may allow several results.
    Doubtful,
    /// Gives other bytes for each load, and discards a store.
    Noise,
    /// Takes the number of the site that the next noise is for.
    Site,
    /// Takes the address of a local, then its size, and then a [`local_word`], eight bytes each.
    Local,
    /// A store starts a frame of such locals.
    Enter,
    /// A store ends the frame that [`Port::Enter`] started.
    Leave,
    /// Takes the address in a `restrict` parameter.
    Restricted,
    /// Takes each other address that the function has, to compare with the last `restrict` parameter.
    Unrestricted,
    /// Takes floats, looks for those that a target may change at will, and treats them.
    Float(Element, Treatment),
}

/// How a port may change floats.
#[derive(Clone, Copy, PartialEq)]
enum Treatment {
    /// The value is only looked at.
    Inspect,
    /// A zero may get the other sign.
    SignOfZero,
    /// The value may be off by as much as reordered or fused operations would make it.
    Round,
    /// The value may be off by as much as an estimate with too few steps of refinement.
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

/// Packs a local's site and its padding into one word, to save a store. The padding is zero or a power of two.
fn local_word(site: usize, padding: u64) -> u64 {
    (site as u64) << PADDING_BITS | u64::from(padding.checked_ilog2().unwrap_or(0))
}

/// A global of the sanitized build, which has unused bytes on each side.
#[derive(Clone)]
pub struct PaddedGlobal {
    pub name: String,
    pub bytes: usize,
    /// The label of the unused bytes after it.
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
        assert_eq!(
            objects.iter().map(|global| (&*global.name, global.bytes)).collect::<Vec<_>>(),
            [("a b", 4), ("c", 8)]
        );
        let evaluator = target.load(&[&text]);
        for PaddedGlobal { name, bytes, gap } in objects {
            assert_eq!(evaluator.symbol(&gap).unwrap(), evaluator.symbol(&name).unwrap() + bytes as u64);
        }
    }
}
