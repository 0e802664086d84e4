//! What a case must have to run into a bug.

use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Fact, Traits, kernel::Id};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pattern {
    pub facts: Vec<Fact>,
    /// For each operation that matters, the families that can play its part.
    pub needs: Vec<Vec<String>>,
}

impl Pattern {
    /// Whether a kernel with `traits` has it all, on an input that is irregular in that way.
    pub fn matches(&self, traits: &Traits, irregularity: Option<Fact>) -> bool {
        self.facts.iter().all(|&fact| traits.has(fact) || Some(fact) == irregularity)
            && self.needs.iter().all(|families| {
                traits.families.iter().any(|(family, _)| families.iter().any(|needed| needed == family))
            })
    }

    /// For each part of the pattern that can be taken out of a kernel, the statements that would have to go.
    pub(crate) fn sites(&self, traits: &Traits) -> Vec<Vec<Id>> {
        let of_facts = self.facts.iter().map(|needed| {
            traits.facts.iter().filter(|(fact, _)| fact == needed).filter_map(|(_, site)| *site).collect_vec()
        });
        let of_families = self.needs.iter().map(|families| {
            traits
                .families
                .iter()
                .filter(|(family, _)| families.iter().any(|needed| needed == family))
                .map(|(_, site)| *site)
                .collect_vec()
        });
        of_facts.chain(of_families).filter(|sites| !sites.is_empty()).collect()
    }

    /// Whether it has the same facts, and each operation that either needs could be one that the other needs.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let is_within =
            |a: &Self, b: &Self| a.needs.iter().all(|own| b.needs.iter().flatten().any(|family| own.contains(family)));
        self.facts == other.facts && is_within(self, other) && is_within(other, self)
    }

    pub(crate) fn size(&self) -> usize {
        self.facts.len() + self.needs.len()
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let is_implied = |fact: &&Fact| **fact == Fact::Loop && self.facts.contains(&Fact::TailMask);
        let facts = self.facts.iter().filter(|fact| !is_implied(fact)).map(Fact::to_string);
        let needs = self.needs.iter().map(|families| match families.len() {
            ..=4 => families.join(" or "),
            count => format!("{} or {} others", families[..3].join(", "), count - 3),
        });
        write!(out, "{}", facts.chain(needs).format("; "))
    }
}
