//! Answers questions about single messages of clang and llc, so that no other layer reads their wording.

use crate::toolchain::{Compiled, Refusal};

patterns! {
    SCRATCH_FILE = r#"[^\s'"]*/case\.[a-z]+"#;
    NO_BACK_END = "(?i)unable to (?:get|create) target|no available targets|invalid target";
    FAILED_SELECTION = r"^Cannot select: |^(?:unable to|cannot select).*: G_";
}

/// Whether a refusal's message says that the compiler was built without the target.
pub fn says_back_end_is_absent(message: &str) -> bool {
    NO_BACK_END.is_match(message)
}

/// Whether a refusal's signature is that of a failed assertion.
pub fn is_assertion(signature: &str) -> bool {
    signature.contains("Assertion ")
}

/// Whether a refusal's signature names a node or an opcode for which the compiler found no instruction.
pub fn is_failed_selection(signature: &str) -> bool {
    FAILED_SELECTION.is_match(signature)
}

/// Whether a symbol that the assembly calls is an intrinsic. LLVM compiles an intrinsic that it does not know to a call.
pub fn is_unknown_intrinsic(symbol: &str) -> bool {
    symbol.starts_with("llvm.")
}

/// Where an error is in a C source that was given as text. Lines count from 1.
pub enum ErrorPlace {
    Source {
        line: usize,
    },
    InlineAssembly {
        line: usize,
    },
    /// In a header, or nowhere in particular.
    Elsewhere,
}

impl Compiled {
    /// The warning that the flags name a CPU or a feature which the compiler does not know. To llc, that is no error.
    pub(crate) fn unknown_cpu_or_feature(&self) -> Option<&str> {
        self.warnings.lines().find(|line| line.contains("is not a recognized"))
    }
}

impl Refusal {
    /// The lines of a failing compiler that belong in a bug report, with `file` for the name of its source.
    pub(crate) fn excerpt(&self, file: &str) -> String {
        const MOST_LINES: usize = 12;
        // The verifier prints the whole function first.
        let said = &self.stderr[self.stderr.find("*** Bad machine code").unwrap_or(0)..];
        let (own, dump) = said.split_once("PLEASE submit").unwrap_or((said, ""));
        let own = own.lines().filter(|line| !line.trim().is_empty()).take(MOST_LINES);
        // The passes around the innermost one only run others.
        let passes = dump
            .lines()
            .rfind(|line| line.contains("Running pass"))
            .into_iter()
            .flat_map(|line| ["Stack dump:", "...", line]);
        let text = own.chain(passes).collect::<Vec<_>>().join("\n");
        if text.is_empty() {
            self.message.clone()
        } else {
            SCRATCH_FILE.replace_all(&text, regex::NoExpand(file)).into_owned()
        }
    }

    /// The place and the text of the first error.
    pub(crate) fn first_error(&self) -> (ErrorPlace, &str) {
        let error = self.stderr.lines().find(|line| line.contains("error: ")).unwrap_or(&self.message);
        let (head, text) = error.split_once("error: ").unwrap_or(("", error));
        let place = match head.split(':').nth(1).and_then(|line| line.parse().ok()) {
            Some(line) if head.starts_with("<inline asm>") => ErrorPlace::InlineAssembly { line },
            Some(line) if head.contains("case.c:") => ErrorPlace::Source { line },
            _ => ErrorPlace::Elsewhere,
        };
        (place, text)
    }

    /// The functions that have this refusal's error. There are several if the compiler went on after the first.
    pub(crate) fn functions_with_error(&self) -> impl Iterator<Item = &str> {
        let errors = self.stderr.lines().filter(|line| line.contains("error: ") && line.contains(&self.message));
        errors.filter_map(|line| Some(line.split_once("in function ")?.1.split(' ').next()?.trim_matches('\'')))
    }
}
