//! Why a compiler gave no assembly.

patterns! {
    SANITIZER = r"(?m)(?:ERROR|WARNING): (\w+Sanitizer): (.*?)(?: on (?:unknown )?address| on 0x| \(p(?:id|c)\b|:|$)";
    SANITIZER_FRAME = r"(?m)^ *#[0-9]+ 0x[0-9a-f]+ in (?:\(anonymous namespace\)::)?([^(\n]+)";
    UNDEFINED_BEHAVIOUR = r"(?m)([^/\s:]+):[0-9]+(?::[0-9]+)?: (runtime error: .*)$";
    NUMBER = r"0x[0-9a-fA-F]+|[0-9]+";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefusalKind {
    Crash,
    /// Its time ran out.
    Hang,
    /// The machine verifier objected.
    Verifier,
    /// It says that it does not support something, which is its right.
    Unsupported,
    /// An ordinary error in the source or the flags.
    Rejected,
}

#[derive(Clone, Debug)]
pub struct Refusal {
    pub kind: RefusalKind,
    /// One line for a person.
    pub message: String,
    /// What stays the same when the same fault strikes in another function.
    pub signature: String,
    /// The signature names one check in the compiler, and not just a pass that died.
    pub is_specific: bool,
    /// For a crash without a specific signature, a hash of the place where the compiler died. It holds for one build only.
    pub site: Option<u64>,
    /// The function that the compiler was working on, if it said.
    pub function: Option<String>,
    /// The source lines that have errors, each with the error.
    pub lines: Vec<(usize, String)>,
    pub stderr: String,
}

impl Refusal {
    /// Whether the compiler is at fault, and not the source, the flags or a limit that it states.
    pub fn is_failure(&self) -> bool {
        matches!(self.kind, RefusalKind::Crash | RefusalKind::Hang | RefusalKind::Verifier)
    }
}

/// If the compiler was built with a sanitizer and that has found a fault, the fault and its place. There may be one
/// even though the compiler succeeded, since UBSan lets it go on.
pub(super) fn sanitizer_report(stderr: &str) -> Option<String> {
    if let Some(found) = UNDEFINED_BEHAVIOUR.captures(stderr) {
        return Some(format!("{}: {}", &found[1], &found[2]));
    }
    let found = SANITIZER.captures(stderr)?;
    // The first frames may be the sanitizer's own, or the C library's.
    let mut functions = SANITIZER_FRAME.captures_iter(stderr).filter_map(|frame| Some(frame.get(1)?.as_str()));
    let function = functions.find(|name| name.contains("::") && !name.starts_with("__") && !name.contains("std::"));
    let place = function.map_or(String::new(), |name| format!(" in {}", name.trim_end()));
    Some(format!("{}: {}{place}", &found[1], &found[2]))
}

/// `text` with `N` for each number and address, since those change from one function or run to the next.
pub fn without_numbers(text: &str) -> String {
    NUMBER.replace_all(text, "N").into_owned()
}
