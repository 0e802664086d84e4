//! Names the transform whose flag cures a failure.

use super::{Bench, BenchError};
use crate::profile::Transform;

pub struct Blame {
    pub transform: String,
    pub off_flags: Vec<String>,
}

/// The first of `suspects` that, flipped, makes `passes` true. They are ranked narrowest first, as several may do so.
pub fn blame(
    bench: &Bench,
    suspects: &[Transform],
    mut passes: impl FnMut(&Bench) -> Result<bool, BenchError>,
) -> Result<Option<Blame>, BenchError> {
    let suspects: Vec<_> =
        suspects.iter().filter(|suspect| !suspect.never_blamed && !suspect.is_flipped(&bench.flags)).collect();
    for (position, &suspect) in suspects.iter().enumerate() {
        // What survives all the other flags at once is spared a run for each; a hang would cost its time limit in each.
        if position == 1 && suspects.len() > 4 && !passes(&bench.flipping(suspects[1..].iter().copied())?)? {
            break;
        }
        if passes(&bench.flipping([suspect])?)? {
            return Ok(Some(Blame { transform: suspect.name.clone(), off_flags: suspect.flip(&bench.flags) }));
        }
    }
    Ok(None)
}
