//! Makes a stored finding safe to compile, whoever wrote it.
//!
//! - Its flags may only change what code is made.
//! - Its source may include headers and no other file, and its assembly may read none.
//! - A finding that this user's own command has stored is exempt, as long as its flags and sources are unchanged.
//!
//! [`Finding::read`] refuses what shows without a compiler, and [`Finding::compile`] the rest. Which compilers may be run
//! is decided in [`crate::toolchain`].

mod source;

use std::path::Path;

use serde::Serialize;

use super::{Compiler, Finding};
use crate::{
    judge::{JudgeError, Tester},
    support::{remembered::FINDINGS, shell::file_name},
    toolchain::{FlagEffects, Hazard, Refusal, allowed_effects, is_compiler_name, is_trusted},
};

impl Compiler {
    fn arguments(&self) -> &[String] {
        self.command.get(1..).unwrap_or_default()
    }

    pub fn program(&self) -> &Path {
        Path::new(self.command.first().map_or("", String::as_str))
    }
}

impl Finding {
    fn compilers(&self) -> impl Iterator<Item = &Compiler> {
        [&self.compiler].into_iter().chain(self.other_side.iter().flat_map(|other| &other.compiler))
    }

    fn sources(&self) -> impl Iterator<Item = &str> {
        [self.source.as_str()].into_iter().chain(self.other_side.iter().map(|other| other.source.as_str()))
    }

    fn stored_assembly(&self) -> &str {
        self.other_side.as_ref().map_or("", |other| &other.assembly)
    }

    /// What the finding's flags do besides choosing code, if they are allowed.
    fn effects(&self) -> Result<FlagEffects, Hazard> {
        allowed_effects(self.compiler.flags.driver, &self.compiler.flags.flags).map_err(Hazard::Flag)
    }

    /// Checks the flags and the files as if a stranger had written them, without running a compiler.
    fn check_untrusted(&self) -> Result<(), Hazard> {
        for compiler in self.compilers() {
            for words in [&compiler.flags.flags[..], compiler.arguments()] {
                allowed_effects(compiler.flags.driver, words).map_err(Hazard::Flag)?;
            }
        }
        let cure = self.off_flags.as_deref().unwrap_or_default();
        allowed_effects(self.compiler.flags.driver, cure).map_err(Hazard::Flag)?;
        self.sources().try_for_each(source::check_text)?;
        source::check_assembly(self.stored_assembly())
    }

    /// Fails if the finding must not be given to a compiler at all.
    pub fn check_safety(&self) -> Result<(), Hazard> {
        if self.is_users_own { Ok(()) } else { self.check_untrusted() }
    }

    /// Whether the generator's cases, built as this finding says, hold only what the generator wrote.
    fn adds_nothing_to_cases(&self) -> bool {
        let has_handler = self.origin.as_ref().is_some_and(|origin| origin.features.handler.is_some());
        !has_handler && self.effects().is_ok_and(|effects| effects.is_none())
    }

    /// Whether other cases may be compiled and run under its flags, as a reduction does.
    pub(crate) fn may_be_reduced(&self) -> bool {
        self.is_users_own || self.adds_nothing_to_cases()
    }

    /// Whether all of its code is in plain sight, and none is assembly.
    fn is_plain(&self) -> bool {
        let is_preprocessed = self.effects().is_ok_and(|effects| source::is_preprocessed(self.language, &effects));
        let hides_code = |text| source::mentions_assembly(text) || (is_preprocessed && source::uses_preprocessor(text));
        self.adds_nothing_to_cases()
            && self.stored_assembly().is_empty()
            && !self.sources().any(hides_code)
            && self.check_untrusted().is_ok()
    }

    /// Whether it may hold instructions that a stranger chose.
    pub(crate) fn may_have_foreign_assembly(&self) -> bool {
        !self.is_users_own && !self.is_plain()
    }

    /// Everything in the finding that reaches a compiler. The compiler's own path is checked separately.
    fn fingerprint(&self) -> impl Serialize {
        let flags: Vec<_> = self.compilers().map(|compiler| (&compiler.flags, compiler.arguments())).collect();
        let handler = self.origin.as_ref().and_then(|origin| origin.features.handler.as_ref());
        (self.language, flags, &self.off_flags, self.sources().collect::<Vec<_>>(), self.stored_assembly(), handler)
    }

    /// Records that the finding is the user's own, if it would otherwise be restricted.
    pub(super) fn remember(&self) {
        if self.is_users_own && !self.is_plain() {
            FINDINGS.set(&self.fingerprint(), "");
        }
    }

    pub(super) fn is_remembered(&self) -> bool {
        FINDINGS.get(&self.fingerprint()).is_some()
    }

    /// A recorded command that is safe to offer to the user. An untrusted program is replaced by a compiler's bare
    /// name. With unsafe flags, there is no command.
    pub(crate) fn shown_command(&self, compiler: &Compiler) -> Option<Vec<String>> {
        self.check_safety().ok()?;
        let program = match file_name(compiler.program()) {
            _ if self.record.is_none() || is_trusted(compiler.program()) => compiler.program().display().to_string(),
            name if is_compiler_name(&name) => name,
            _ => compiler.flags.driver.to_string(),
        };
        Some([&[program], compiler.arguments()].concat())
    }

    /// Runs `compile`, which builds the finding with `tester`, unless that would read more than it may.
    pub(super) fn guarded(
        &self,
        tester: &Tester,
        compile: impl FnOnce() -> Result<Result<Vec<String>, Refusal>, JudgeError>,
    ) -> Result<Result<Vec<String>, Refusal>, JudgeError> {
        if self.is_users_own {
            return compile();
        }
        self.check_untrusted()?;
        let mut is_checked = check_source(tester, &self.source)?;
        if let Some(other) = self.other_side.as_ref().filter(|other| !other.is_assembled) {
            is_checked &= check_source(&tester.other()?, &other.source)?;
        }
        let compiled = compile()?;
        if compiled.is_ok() && !is_checked {
            return Err(Hazard::UnknownAssembly.into());
        }
        // The code goes on to an assembler, and the name of a symbol or a section can hold whole lines.
        compiled.iter().flatten().try_for_each(|text| source::check_assembly(text))?;
        Ok(compiled)
    }
}

/// Returns false if the source may have inline assembly, and the compiler gives no code in which to see it.
fn check_source(tester: &Tester, text: &str) -> Result<bool, JudgeError> {
    let effects = allowed_effects(tester.flags.driver, &tester.flags.flags).map_err(Hazard::Flag)?;
    let may_hide_code =
        source::is_preprocessed(tester.language, &effects) && (!effects.is_none() || source::uses_preprocessor(text));
    if may_hide_code {
        source::check_headers(tester, &effects, text)?;
    }
    if may_hide_code || source::mentions_assembly(text) {
        source::check_inline_assembly(tester, text)
    } else {
        Ok(true)
    }
}
