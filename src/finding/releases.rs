//! What LLVM's releases make of a finding.

use std::{collections::BTreeMap, fmt, str::FromStr};

use itertools::Itertools;
use serde::{Deserialize, Serialize, de::IntoDeserializer};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::Finding;
use crate::{
    judge::{FailureKey, FailureKind},
    toolchain::stock_release,
};

/// What one compiler made of a finding: `pass`, `not applicable`, `hang` or `wrong-value: 0x0000000f`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub enum Seen {
    Pass,
    /// The compiler lacks the CPU, an option or the syntax.
    NotApplicable,
    /// `detail` tells this failure from others of its kind: the wrong value, or the message without its numbers.
    Fails {
        kind: FailureKind,
        detail: Option<String>,
    },
}

impl Seen {
    pub fn is_failure(&self) -> bool {
        matches!(self, Self::Fails { .. })
    }
}

impl<'a> From<&'a Seen> for FailureKey<'a> {
    fn from(seen: &'a Seen) -> Self {
        match seen {
            Seen::Fails { kind, detail } => Self { kind: Some(*kind), detail: detail.as_deref(), ..Self::default() },
            Seen::Pass | Seen::NotApplicable => Self::default(),
        }
    }
}

impl fmt::Display for Seen {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pass => write!(out, "pass"),
            Self::NotApplicable => write!(out, "not applicable"),
            Self::Fails { kind, detail: None } => write!(out, "{kind}"),
            Self::Fails { kind, detail: Some(detail) } => write!(out, "{kind}: {detail}"),
        }
    }
}

impl FromStr for Seen {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (word, detail) = text.split_once(':').unwrap_or((text, ""));
        let detail = Some(detail.trim().to_owned()).filter(|detail| !detail.is_empty());
        match word.trim() {
            "pass" => Ok(Self::Pass),
            "not applicable" => Ok(Self::NotApplicable),
            word => FailureKind::deserialize(word.into_deserializer())
                .map(|kind| Self::Fails { kind, detail })
                .map_err(|error: serde::de::value::Error| format!("{error}, `pass` or `not applicable`")),
        }
    }
}

/// A finding's result on each release, by major version.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Releases(pub BTreeMap<u32, Seen>);

impl Releases {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The result for `major`, or else for the nearest older release. A release that could not compile the finding is
    /// skipped, since it says nothing about the bug.
    pub fn nearest(&self, major: u32) -> Option<(u32, &Seen)> {
        self.0.range(..=major).rfind(|(_, seen)| **seen != Seen::NotApplicable).map(|(&major, seen)| (major, seen))
    }

    /// Whether the [nearest](Self::nearest) result for `major` is a failure.
    pub(crate) fn fail_on(&self, major: u32) -> bool {
        self.nearest(major).is_some_and(|(_, seen)| seen.is_failure())
    }

    /// Whether no release is known to have only one of the two findings.
    pub(crate) fn agree_with(&self, other: &Self) -> bool {
        self.0.iter().all(|(major, seen)| {
            let both = [Some(seen), other.0.get(major)].into_iter().flatten();
            both.filter(|seen| **seen != Seen::NotApplicable).map(Seen::is_failure).all_equal()
        })
    }

    /// The first release of the newest run of failing ones, if an older release is known to pass.
    pub(crate) fn since(&self) -> Option<u32> {
        let judged = self.0.iter().filter(|(_, seen)| **seen != Seen::NotApplicable).collect_vec();
        let change = judged.windows(2).rfind(|pair| !pair[0].1.is_failure() && pair[1].1.is_failure());
        change.map(|pair| *pair[1].0)
    }

    /// Lists the releases whose result is `wanted`, as in `14-16, 18`.
    fn ranges(&self, wanted: impl Fn(&Seen) -> bool) -> String {
        let majors = self.0.iter().filter(|(_, seen)| wanted(seen)).map(|(&major, _)| (major, major));
        let runs =
            majors.coalesce(|run, next| if run.1 + 1 == next.0 { Ok((run.0, next.1)) } else { Err((run, next)) });
        runs.map(|(first, last)| if first == last { first.to_string() } else { format!("{first}-{last}") }).join(", ")
    }
}

/// `fails on 14-16, 18; passes on 19`
impl fmt::Display for Releases {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let parts = [
            ("fails on", self.ranges(Seen::is_failure)),
            ("passes on", self.ranges(|seen| *seen == Seen::Pass)),
            ("not applicable to", self.ranges(|seen| *seen == Seen::NotApplicable)),
        ];
        let parts = parts.iter().filter(|(_, ranges)| !ranges.is_empty());
        write!(out, "{}", parts.map(|(words, ranges)| format!("{words} {ranges}")).format("; "))
    }
}

impl Finding {
    /// The recorded releases, and the one that it was found on.
    pub(crate) fn known_releases(&self) -> Releases {
        let mut releases = self.releases.clone();
        if let Some(major) = stock_release(&self.compiler.version) {
            releases.0.entry(major).or_insert(Seen::Fails { kind: self.kind, detail: None });
        }
        releases
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn releases_read_back_and_print_as_ranges() {
        let text = "14 = \"not applicable\"\n15 = \"pass\"\n16 = \"hang\"\n18 = \"crash: Cannot select: load\"\n\
                    19 = \"wrong-value: 0x0000000f\"\n";
        let releases: Releases = toml::from_str(text).unwrap();
        assert_eq!(toml::to_string(&releases).unwrap(), text);
        assert_eq!(releases.to_string(), "fails on 16, 18-19; passes on 15; not applicable to 14");
        assert_eq!(releases.since(), Some(16));
    }
}
