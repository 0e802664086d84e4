//! What LLVM's releases make of a finding.

use std::{collections::BTreeMap, fmt, str::FromStr, sync::LazyLock};

use itertools::Itertools;
use regex::Regex;
use serde::{Deserialize, Serialize, de::IntoDeserializer};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::Finding;
use crate::judge::Kind;

/// A packager's name may come first. A build from git has a suffix to its number, and a vendor puts its own name.
static STOCK: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"^(?:(?:Debian|Ubuntu|Alpine|FreeBSD|Homebrew) )?(?:clang|LLVM) version ([0-9]+)\.[0-9]+\.[0-9]+(?: |$)",
    )
    .expect("the pattern is valid")
});

/// The major version in a compiler's version line, if that is a release as LLVM published it.
pub fn stock_release(version: &str) -> Option<u32> {
    STOCK.captures(version)?[1].parse().ok()
}

static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?:clang|LLVM) version ([0-9]+)\.([0-9]+)").expect("the pattern is valid"));

/// Where any build stands among LLVM's releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Version {
    /// A build that does not say counts as the newest.
    pub major: u32,
    /// It was made on the way to that release, whose first version is `X.1.0`, so it may lack some of its fixes.
    pub is_before_release: bool,
}

impl Version {
    pub fn of(line: &str) -> Self {
        let found = NUMBER.captures(line);
        let major = found.as_ref().and_then(|found| found[1].parse().ok()).unwrap_or(u32::MAX);
        Self { major, is_before_release: stock_release(line).is_none() && found.is_some_and(|found| &found[2] == "0") }
    }
}

/// What one compiler made of a finding: `pass`, `not applicable`, `hang` or `wrong-value: 0x0000000f`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub enum Seen {
    Pass,
    /// It lacks the CPU, an option or the syntax.
    NotApplicable,
    /// `detail` tells this failure from others of its kind: the wrong value, or the message without its numbers.
    Fails {
        kind: Kind,
        detail: Option<String>,
    },
}

impl Seen {
    pub fn is_failure(&self) -> bool {
        matches!(self, Self::Fails { .. })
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
            word => Kind::deserialize(word.into_deserializer())
                .map(|kind| Self::Fails { kind, detail })
                .map_err(|error: serde::de::value::Error| format!("{error}, `pass` or `not applicable`")),
        }
    }
}

/// By major version.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Releases(pub BTreeMap<u32, Seen>);

impl Releases {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The line for `major`, or else for the nearest older release. What a release could not read says nothing of what
    /// it does once it can, so an older one stands in for that too.
    pub fn nearest(&self, major: u32) -> Option<(u32, &Seen)> {
        self.0.range(..=major).rfind(|(_, seen)| **seen != Seen::NotApplicable).map(|(&major, seen)| (major, seen))
    }

    /// The first release of the newest run of failing ones, if an older release is known to pass.
    pub fn since(&self) -> Option<u32> {
        let judged = self.0.iter().filter(|(_, seen)| **seen != Seen::NotApplicable).collect_vec();
        let change = judged.windows(2).rfind(|pair| !pair[0].1.is_failure() && pair[1].1.is_failure());
        change.map(|pair| *pair[1].0)
    }

    /// `14-16, 18`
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
    pub fn known_releases(&self) -> Releases {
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
    fn only_a_published_release_is_stock() {
        let versions = [
            ("Debian clang version 22.1.8 (1~deb12u1)", Some(22)),
            ("Ubuntu LLVM version 18.1.3", Some(18)),
            ("clang version 21.1.0 (https://github.com/conda-forge/clangdev-feedstock 2c47a5bd)", Some(21)),
            ("LLVM version 22.0.0git", None),
            ("clang version 22.1.0-rc2", None),
            ("AMD clang version 19.0.0 (roc-6.4.0)", None),
            ("Apple clang version 15.0.0 (clang-1500.1.0.2.5)", None),
        ];
        for (version, major) in versions {
            assert_eq!(stock_release(version), major, "{version}");
        }
    }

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
