//! The second file of a finding whose caller and callee are built separately.

use serde::{Deserialize, Serialize};

use super::{Compiler, Finding};
use crate::{
    judge::{self, JudgeError, Tester},
    program::{Language, emit::Other},
};

/// The file for a side that is stored as assembly: one made from lanefuzz's model of the calling convention, or one
/// that another toolchain compiled.
pub const ASSEMBLY: &str = "other-side.s";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OtherSide {
    /// The file that goes with the finding's source.
    pub file: String,
    /// Whether a replay uses the stored assembly, and so needs no second toolchain.
    pub is_assembled: bool,
    /// `None` for a side made from lanefuzz's model of the calling convention.
    pub compiler: Option<Compiler>,
    #[serde(skip)]
    pub source: String,
    #[serde(skip)]
    pub assembly: String,
}

impl OtherSide {
    pub fn new(tester: &Tester, other: Other, assembly: Option<String>) -> Result<Self, JudgeError> {
        Ok(match other {
            Other::Assembly(assembly) => {
                Self { file: ASSEMBLY.to_owned(), is_assembled: true, compiler: None, source: String::new(), assembly }
            }
            Other::Source(source) => {
                let assembly = assembly.filter(|_| tester.other_side.foreign.is_some());

                Self {
                    file: Self::source_name(tester.language),
                    is_assembled: assembly.is_some(),
                    compiler: Some(Compiler::of(&tester.other()?)),
                    source,
                    assembly: assembly.unwrap_or_default(),
                }
            }
        })
    }

    fn source_name(language: Language) -> String {
        format!("other-side.{}", language.extension())
    }

    /// Sets `file` to the name of the file that is really read, because commands and reports show it.
    pub(crate) fn name_file(&mut self, language: Language) {
        self.file = if self.compiler.is_some() { Self::source_name(language) } else { ASSEMBLY.to_owned() };
    }

    /// The files that it has, with their contents. The names are not taken from the record, which anyone may have written.
    pub(super) fn files(&mut self, language: Language) -> impl Iterator<Item = (String, &mut String)> {
        let source = self.compiler.is_some().then(|| (Self::source_name(language), &mut self.source));
        source.into_iter().chain(self.is_assembled.then(|| (ASSEMBLY.to_owned(), &mut self.assembly)))
    }

    pub(super) fn contents(&self) -> Other {
        if self.is_assembled { Other::Assembly(self.assembly.clone()) } else { Other::Source(self.source.clone()) }
    }
}

impl Finding {
    /// The source of the other side, if the compiler under test builds that too.
    pub(crate) fn second_source(&self) -> Option<&str> {
        self.other_side.as_ref().filter(|other| !other.is_assembled).map(|other| &*other.source)
    }

    /// The sources that the compiler under test builds.
    pub(crate) fn own_sources(&self) -> impl Iterator<Item = &str> {
        [&*self.source].into_iter().chain(self.second_source())
    }

    /// A copy in which `edit` has changed each of those.
    pub(crate) fn with_sources(&self, edit: impl Fn(&str) -> String) -> Self {
        let mut edited = Self { source: edit(&self.source), ..self.clone() };
        if let Some((other, source)) = edited.other_side.as_mut().zip(self.second_source()) {
            other.source = edit(source);
        }
        edited
    }

    /// `tester`, set up to build the other side at the level at which it was built.
    pub fn split(&self, tester: &Tester) -> Tester {
        let compiler = self.other_side.as_ref().and_then(|other| other.compiler.as_ref());
        let level = compiler.and_then(|compiler| compiler.flags.level()).map(str::to_owned);
        tester.with_other_side(judge::OtherSideBuild { level, ..Default::default() })
    }
}
