//! The second file of a finding whose call is not made by one build.

use serde::{Deserialize, Serialize};

use super::{Compiler, Finding};
use crate::{
    judge::{self, JudgeError, Tester},
    program::{Language, emit::Other},
};

/// Assembly that is stored as it is: a side made from our model, or what another toolchain made of its source.
pub const ASSEMBLY: &str = "other-side.s";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OtherSide {
    /// The file that goes with the finding's source.
    pub file: String,
    /// Whether a replay uses the stored assembly, and so needs no second toolchain.
    pub is_assembled: bool,
    /// `None` for a side made from our model.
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
                let (file, compiler) = (Self::source_name(tester.language), Some(Compiler::of(&tester.other()?)));
                Self {
                    file,
                    is_assembled: assembly.is_some(),
                    compiler,
                    source,
                    assembly: assembly.unwrap_or_default(),
                }
            }
        })
    }

    fn source_name(language: Language) -> String {
        format!("other-side.{}", language.extension())
    }

    /// Commands and reports show this name, so it must be that of the file which is read.
    pub(super) fn name_file(&mut self, language: Language) {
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
    /// `tester`, set up to build the other side at the level at which it was built.
    pub fn split(&self, tester: &Tester) -> Tester {
        let compiler = self.other_side.as_ref().and_then(|other| other.compiler.as_ref());
        let level = compiler.and_then(|compiler| compiler.flags.level()).map(str::to_owned);
        tester.with_other_side(judge::OtherSideBuild { level, ..Default::default() })
    }
}
