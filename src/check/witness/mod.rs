//! A build of the user's code that shows what the source leaves undefined, so that no such thing is blamed on the compiler.
//!
//! It is the source's IR with no optimisation, under the undefined-behaviour sanitizer if it is C, and with added loads and
//! stores of one global, the [ports](Port). [`watch`] serves those while the code runs. So the witness needs no library,
//! and nothing of the evaluators but their log of accesses.
//!
//! It cannot see an order of evaluation that the language leaves open, or a race between threads. Of `restrict` it
//! sees only where it may be broken.

mod floats;
mod integers;
mod rewrite;
mod watch;

use std::{borrow::Cow, sync::LazyLock};

use regex::Regex;

pub use self::{
    rewrite::rewrite,
    watch::{NoiseSite, Perturbation, Watch, WatchedRun},
};
use crate::machine::Element;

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

/// A global in the witness's assembly.
#[derive(Clone)]
pub struct WitnessGlobal {
    pub name: String,
    pub bytes: usize,
    gap: String,
}

static OBJECT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"^\s*\.(size|comm|lcomm)\s+"?([^\s,"]+)"?\s*,\s*(\d+)\b"#).expect("the pattern is valid")
});

/// `assembly` with unused bytes on each side of each global. `unit` tells its labels from those of other files.
pub fn spaced(assembly: &str, unit: usize) -> (String, Vec<WitnessGlobal>) {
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
        objects.push(WitnessGlobal { name: found[2].to_owned(), bytes: found[3].parse().unwrap_or(0), gap });
    }
    (lines.join("\n"), objects)
}
