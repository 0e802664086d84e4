//! What a user says about the inputs of functions whose signatures do not say enough.

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
};

use serde::Deserialize;
use thiserror::Error;

use crate::{
    machine::Type,
    text::{Located, read_text},
};

/// The tables of a file, by the name of a function. A name may have `*` for any text.
#[derive(Clone, Debug, Default)]
pub struct Descriptions(BTreeMap<String, BTreeMap<String, Rule>>);

/// For a parameter, or for a field that one leads to.
#[derive(Clone, Debug, Deserialize)]
#[serde(
    untagged,
    expecting = "expected a number, a formula in quotes, a list of those, or a table of min, max, values, length, type, global or null"
)]
pub enum Rule {
    One(Amount),
    Any(Vec<Amount>),
    Table(Details),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged)]
pub enum Amount {
    Integer(i64),
    Float(f64),
    /// Integer arithmetic on the names of other parameters and fields.
    Formula(String),
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Details {
    /// Of a number, or of each that a pointer leads to.
    pub min: Option<Amount>,
    pub max: Option<Amount>,
    #[serde(default)]
    pub values: Vec<Amount>,
    /// How many elements a pointer leads to.
    pub length: Option<Amount>,
    pub r#type: Option<Contents>,
    /// The parameter is the address of this global.
    pub global: Option<String>,
    #[serde(default)]
    pub null: bool,
}

/// What a pointer leads to.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged)]
pub enum Contents {
    Element(Type),
    /// The fields of a struct, each aligned to its size.
    Fields(Vec<Type>),
}

#[derive(Debug, Error)]
pub enum DescriptionError {
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("{}, line {}: {}", path.display(), error.line, error.message)]
    Damaged { path: PathBuf, error: Located },
    #[error("the description of `{function}` {problem}")]
    Misfit { function: String, problem: String },
}

fn matches(pattern: &str, name: &str) -> bool {
    wildmatch::WildMatch::new(pattern).matches(name)
}

impl Descriptions {
    pub fn read(path: &Path) -> Result<Self, DescriptionError> {
        let text = read_text(path).map_err(|cause| DescriptionError::Unreadable { path: path.to_owned(), cause })?;
        Located::parse(&text).map(Self).map_err(|error| DescriptionError::Damaged { path: path.to_owned(), error })
    }

    /// The rules for a function, each with whether its table names that function alone. Those come last, and so win.
    pub fn of(&self, function: &str) -> BTreeMap<String, (Details, bool)> {
        let general = self.0.iter().filter(|(name, _)| name.contains('*') && matches(name, function));
        let tables = general.map(|(_, rules)| (rules, false)).chain(self.0.get(function).map(|rules| (rules, true)));
        let rules = tables.flat_map(|(rules, is_own)| rules.iter().map(move |(name, rule)| (name, rule, is_own)));
        let details = |rule: &Rule| match rule.clone() {
            Rule::One(value) => Details { values: vec![value], ..Details::default() },
            Rule::Any(values) => Details { values, ..Details::default() },
            Rule::Table(details) => details,
        };
        rules.map(|(name, rule, is_own)| (name.replace("->", "."), (details(rule), is_own))).collect()
    }

    /// The tables that are for none of `functions`.
    pub fn unused<'a>(&'a self, functions: &'a [&str]) -> impl Iterator<Item = &'a str> {
        self.0.keys().map(String::as_str).filter(|name| !functions.iter().any(|function| matches(name, function)))
    }
}
