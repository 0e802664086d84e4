//! Names the transform whose flag cures a failure.

use super::{JudgeError, Tester};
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
    pub fn on(transform: &Transform, tester: &Tester) -> Self {
        let off_flags = transform.flip(&tester.flags);
        let arguments = crate::toolchain::arguments_for(&tester.build.command(), &off_flags);
        Self { transform: transform.name.clone(), off_flags, arguments }
    }
}

/// The first of `suspects` that, flipped, makes `passes` true. They are ranked narrowest first, as several may do so.
pub fn blame(
    tester: &Tester,
    suspects: &[Transform],
    mut passes: impl FnMut(&Tester) -> Result<bool, JudgeError>,
) -> Result<Option<Blame>, JudgeError> {
    let suspects: Vec<_> =
        suspects.iter().filter(|suspect| !suspect.never_blamed && !suspect.is_flipped(&tester.flags)).collect();
    let (narrowest, rest) = suspects.split_at(suspects.len().min(1));
    let mut culprit = first_cure(tester, narrowest, &mut passes)?;
    if culprit.is_none() {
        culprit = first_cure(tester, rest, &mut passes)?;
    }
    Ok(culprit.map(|suspect| Blame::on(suspect, tester)))
}

/// What survives several flags at once is spared a run for each.
fn first_cure<'a>(
    tester: &Tester,
    suspects: &[&'a Transform],
    passes: &mut impl FnMut(&Tester) -> Result<bool, JudgeError>,
) -> Result<Option<&'a Transform>, JudgeError> {
    if suspects.is_empty() || !passes(&tester.flipping(suspects.iter().copied())?)? {
        return Ok(None);
    }
    if let [suspect] = suspects {
        return Ok(Some(suspect));
    }
    for part in suspects.chunks(if suspects.len() > GROUP { GROUP } else { 1 }) {
        if let Some(suspect) = first_cure(tester, part, passes)? {
            return Ok(Some(suspect));
        }
    }
    Ok(None)
}
