//! What cures it? Names the narrowest transform whose flag makes a failure go away.
//!
//! [`find_cure`] is the one search. A caller says only how to try some transforms: [`blame`] compiles again with their
//! flags, and `check` runs builds that it keeps.

use super::{JudgeError, Tester};
use crate::profile::Transform;

/// How many flags are tried together, once all together have cured a failure.
const GROUP: usize = 5;

/// The transform that cures a failure, and the flags that flip it.
pub struct Blame {
    pub transform: String,
    pub off_flags: Vec<String>,
    /// Those flags as the compiler's command takes them.
    pub arguments: Vec<String>,
}

impl Blame {
    pub(crate) fn on(transform: &Transform, tester: &Tester) -> Self {
        let off_flags = transform.flip(&tester.flags);
        let arguments = crate::toolchain::arguments_for(&tester.build.command(), &off_flags);
        Self { transform: transform.name.clone(), off_flags, arguments }
    }
}

/// The cure among `suspects`, where `passes` says whether the failure is gone under a tester with other flags.
pub fn blame(
    tester: &Tester,
    suspects: &[Transform],
    mut passes: impl FnMut(&Tester) -> Result<bool, JudgeError>,
) -> Result<Option<Blame>, JudgeError> {
    let suspects = suspects.iter().filter(|suspect| !suspect.never_blamed && !suspect.is_flipped(&tester.flags));
    let cure = find_cure(suspects, |tried| passes(&tester.flipping(tried.iter().copied())?))?;
    Ok(cure.map(|transform| Blame::on(transform, tester)))
}

/// The first of `suspects` that cures a failure by itself. They are ranked narrowest first, as several may do so.
///
/// Given one suspect, `may_cure` says whether it is a cure. Given several, it says false to rule them all out, which
/// spares a try for each; a caller that cannot tell says true. The narrowest is always tried, since another suspect's
/// flag may bring a failure of its own.
pub fn find_cure<T: Copy, E>(
    suspects: impl IntoIterator<Item = T>,
    mut may_cure: impl FnMut(&[T]) -> Result<bool, E>,
) -> Result<Option<T>, E> {
    let suspects = Vec::from_iter(suspects);
    let (narrowest, rest) = suspects.split_at(suspects.len().min(1));
    match first_cure(narrowest, &mut may_cure)? {
        Some(cure) => Ok(Some(cure)),
        None => first_cure(rest, &mut may_cure),
    }
}

fn first_cure<T: Copy, E>(suspects: &[T], may_cure: &mut impl FnMut(&[T]) -> Result<bool, E>) -> Result<Option<T>, E> {
    if suspects.is_empty() || !may_cure(suspects)? {
        return Ok(None);
    }
    if let &[suspect] = suspects {
        return Ok(Some(suspect));
    }
    for part in suspects.chunks(if suspects.len() > GROUP { GROUP } else { 1 }) {
        if let Some(suspect) = first_cure(part, may_cure)? {
            return Ok(Some(suspect));
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The cure among twelve suspects, and the number of tries that it took.
    fn search(may_cure: impl Fn(&[u32]) -> bool) -> (Option<u32>, usize) {
        let mut tries = 0;
        let cure = find_cure(0..12, |tried| {
            tries += 1;
            Ok::<_, ()>(may_cure(tried))
        });
        (cure.unwrap(), tries)
    }

    #[test]
    fn the_first_of_several_cures_is_named() {
        assert_eq!(search(|tried| tried.contains(&7) || tried.contains(&11)), (Some(7), 6));
    }

    #[test]
    fn a_failure_that_survives_all_flags_takes_two_tries() {
        assert_eq!(search(|_| false), (None, 2));
    }

    #[test]
    fn the_narrowest_is_named_even_if_all_together_cure_nothing() {
        assert_eq!(search(|tried| tried == [0]), (Some(0), 1));
    }

    #[test]
    fn a_caller_that_rules_out_no_group_has_each_suspect_tried() {
        assert_eq!(search(|tried| tried.len() > 1 || tried == [11]).0, Some(11));
        assert_eq!(search(|tried| tried.len() > 1).0, None);
    }
}
