//! The symbols that a text defines and uses.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{
    Handling, StatementRole, Syntax,
    operand::{name_length, tokens},
    split_operands, statements,
};

/// Directives whose words are no symbols, or are symbols that the text does not need.
const WITHOUT_SYMBOLS: [&str; 7] = [".ascii", ".asciz", ".string", ".file", ".ident", ".loc", ".addrsig_sym"];

/// What a linker needs to know of a text. The names have no quotes.
#[derive(Debug, Default)]
pub struct SymbolNames {
    /// The symbols that the text marks as functions, in its order.
    pub functions: Vec<String>,
    /// The symbols that the text defines and marks as global or weak, in its order.
    pub exports: Vec<String>,
    /// The words of the text that may be symbols of another file, sorted. The names of registers are among them.
    pub references: Vec<String>,
}

impl SymbolNames {
    pub fn of(text: &str, syntax: &Syntax) -> Self {
        let mut functions = Vec::new();
        let mut globals = Vec::new();
        let mut defined = Vec::new();
        let mut words = FxHashSet::default();
        for statement in statements(text, syntax) {
            match statement.role {
                StatementRole::Label(name) | StatementRole::Assignment { name, .. } => defined.push(name),
                StatementRole::Directive { name, .. } if WITHOUT_SYMBOLS.contains(&name) => continue,
                StatementRole::Directive { name, arguments } => {
                    let first_word = tokens(arguments).next();
                    match name {
                        ".type" => functions.extend(typed_symbol(arguments).filter(|(_, is_function)| *is_function)),
                        ".globl" | ".global" | ".weak" => globals.extend(split_operands(arguments)),
                        ".comm" => {
                            globals.extend(first_word);
                            defined.extend(first_word);
                        }
                        ".lcomm" | ".set" | ".equ" | ".equiv" => defined.extend(first_word),
                        _ if (syntax.directive)(name, arguments) == Handling::SetFunction => defined.extend(first_word),
                        _ => {}
                    }
                }
                StatementRole::Instruction => {}
            }
            let operands = &statement.text[name_length(statement.text)..];
            words.extend(tokens(operands).filter(|word| may_be_symbol(word)).map(unquoted));
        }
        let defined: FxHashSet<_> = defined.into_iter().map(unquoted).collect();
        // A file also names what it takes from others as global or weak.
        let exports = globals.into_iter().map(unquoted).filter(|name| defined.contains(name));
        Self {
            functions: functions.into_iter().map(|(name, _)| unquoted(name)).unique().map(str::to_owned).collect(),
            exports: exports.unique().map(str::to_owned).collect(),
            references: words.difference(&defined).sorted().map(|&name| name.to_owned()).collect(),
        }
    }
}

/// Parses the arguments of `.type` into the symbol, and whether it is a function.
pub(super) fn typed_symbol(arguments: &str) -> Option<(&str, bool)> {
    let (symbol, kind) = arguments.rsplit_once(',')?;
    Some((symbol.trim_ascii(), kind.ends_with("function") || kind.ends_with("FUNC")))
}

fn may_be_symbol(word: &str) -> bool {
    word.starts_with(|first: char| first.is_alphabetic() || "_$\"".contains(first) || !first.is_ascii())
}

fn unquoted(name: &str) -> &str {
    name.trim_matches('"')
}
