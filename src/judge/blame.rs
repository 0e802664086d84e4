//! Names the transform whose flag cures a failure.

use super::{Bench, BenchError};
use crate::profile::Transform;

/// How many flags are tried together, once all together have cured a failure.
const GROUP: usize = 5;

pub struct Blame {
    pub transform: String,
    pub off_flags: Vec<String>,
    /// The same, as the compiler's command takes them.
    pub arguments: Vec<String>,
}

impl Blame {
    pub fn on(transform: &Transform, bench: &Bench) -> Self {
        let off_flags = transform.flip(&bench.flags);
        let arguments = crate::toolchain::arguments_for(&bench.build.command(), &off_flags);
        Self { transform: transform.name.clone(), off_flags, arguments }
    }
}

/// The first of `suspects` that, flipped, makes `passes` true. They are ranked narrowest first, as several may do so.
pub fn blame(
    bench: &Bench,
    suspects: &[Transform],
    mut passes: impl FnMut(&Bench) -> Result<bool, BenchError>,
) -> Result<Option<Blame>, BenchError> {
    let suspects: Vec<_> =
        suspects.iter().filter(|suspect| !suspect.never_blamed && !suspect.is_flipped(&bench.flags)).collect();
    let (narrowest, rest) = suspects.split_at(suspects.len().min(1));
    let mut culprit = first_cure(bench, narrowest, &mut passes)?;
    if culprit.is_none() {
        culprit = first_cure(bench, rest, &mut passes)?;
    }
    Ok(culprit.map(|suspect| Blame::on(suspect, bench)))
}

/// What survives several flags at once is spared a run for each.
fn first_cure<'a>(
    bench: &Bench,
    suspects: &[&'a Transform],
    passes: &mut impl FnMut(&Bench) -> Result<bool, BenchError>,
) -> Result<Option<&'a Transform>, BenchError> {
    if suspects.is_empty() || !passes(&bench.flipping(suspects.iter().copied())?)? {
        return Ok(None);
    }
    if let [suspect] = suspects {
        return Ok(Some(suspect));
    }
    for part in suspects.chunks(if suspects.len() > GROUP { GROUP } else { 1 }) {
        if let Some(suspect) = first_cure(bench, part, passes)? {
            return Ok(Some(suspect));
        }
    }
    Ok(None)
}
