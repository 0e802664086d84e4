//! Which bytes of which registers a routine must keep.

use std::str::FromStr;

use itertools::Itertools;

use super::{UnknownRegister, parts::RegisterParts};
use crate::target::traits::{Duty, RegisterContract, WHOLE};

/// What a routine may change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Clobbers {
    /// What the ABI allows.
    #[default]
    Standard,
    /// Only these registers. An item is a name or a range, such as `r0-r5`, `r1:0` or `s[4:7]`.
    Only(Vec<String>),
}

impl FromStr for Clobbers {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let names = text.split([',', ' ']).map(str::trim).filter(|name| !name.is_empty()).map(str::to_lowercase);
        match &names.collect_vec()[..] {
            [] => Err("name registers, such as r0,r14 or r0-r5, or say `none`"),
            [only] if only == "none" => Ok(Self::Only(Vec::new())),
            names => Ok(Self::Only(names.to_vec())),
        }
    }
}

/// The names in a range of registers. `None` if the text is not a range.
fn expand(run: &str) -> Option<Vec<String>> {
    let (first, last) = run.trim_end_matches(']').split_once(['-', ':'])?;
    let (bank, first) = first.split_at(first.find(|letter: char| letter.is_ascii_digit())?);
    let bank = bank.trim_end_matches('[');
    let [first, last]: [u8; 2] = [first.parse().ok()?, last.strip_prefix(bank).unwrap_or(last).parse().ok()?];
    Some((first.min(last)..=first.max(last)).map(|number| format!("{bank}{number}")).collect())
}

impl Clobbers {
    /// For each byte of a snapshot of `parts`, whether it must be kept.
    pub(super) fn kept<P: RegisterContract>(&self, parts: &RegisterParts) -> Result<Vec<bool>, UnknownRegister> {
        let mut kept = vec![false; parts.bytes()];
        for part in parts.iter() {
            let bytes = match (&part.duty, self) {
                (Duty::Link, _) | (Duty::Argument | Duty::Scratch | Duty::Given, Self::Standard) => continue,
                (Duty::Preserved(bytes), Self::Standard) => bytes.clone(),
                _ => WHOLE,
            };
            kept[part.within(bytes)].fill(true);
        }
        let Self::Only(runs) = self else { return Ok(kept) };
        for name in runs.iter().flat_map(|run| expand(run).unwrap_or_else(|| vec![run.clone()])) {
            let alias = P::alias(&name);
            let (own, bytes) = alias.clone().unwrap_or((name.clone(), WHOLE));
            // A name covers its fields too.
            let named = parts.iter().filter(|part| part.name == own || part.name.split('.').next() == Some(&own));
            let named = named.collect_vec();
            named.iter().for_each(|part| kept[part.within(bytes.clone())].fill(false));
            if named.is_empty() && alias.is_none() {
                return Err(UnknownRegister { name, known: parts.listing() });
            }
        }
        Ok(kept)
    }
}
