//! Reads which release of LLVM a compiler is from its version line.

patterns! {
    // A packager's name may come first. A build from git has a suffix to its number, and a vendor puts its own name.
    STOCK = r"^(?:(?:Debian|Ubuntu|Alpine|FreeBSD|Homebrew) )?(?:clang|LLVM) version ([0-9]+)\.[0-9]+\.[0-9]+(?: |$)";
    NUMBER = r"(?:clang|LLVM) version ([0-9]+)\.([0-9]+)";
}

/// The major version in a compiler's version line, if that is a release as LLVM published it.
pub fn stock_release(version: &str) -> Option<u32> {
    STOCK.captures(version)?[1].parse().ok()
}

/// Where any build stands among LLVM's releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Version {
    /// A build that does not say counts as the newest.
    pub major: u32,
    /// It is a development build, numbered `X.0`, so it may lack fixes that the release `X.1.0` has.
    pub is_before_release: bool,
}

impl Version {
    pub fn of(line: &str) -> Self {
        let Some(found) = NUMBER.captures(line) else { return Self { major: u32::MAX, is_before_release: false } };
        let (_, [major, minor]) = found.extract();
        Self {
            major: major.parse().unwrap_or(u32::MAX),
            is_before_release: minor == "0" && stock_release(line).is_none(),
        }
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
}
