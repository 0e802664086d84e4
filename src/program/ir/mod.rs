//! The one reader of LLVM IR. It reads as much as lanefuzz needs, from the text, since no library reads that of every release.
//!
//! Reading never fails. The compiler has accepted the text already, and what is not understood is passed on as it is.

mod attributes;
mod contents;
pub mod debug;
pub mod edits;
mod graph;
mod hints;
mod types;

use std::{fmt, ops::Range, sync::LazyLock};

use regex::Regex;
use rustc_hash::FxHashMap;

pub use self::{
    attributes::{RequestedCpu, calling_convention, passing_attributes, promised_bytes},
    contents::{IrVariable, machine_code_words, target_triple},
    hints::ReorderingHints,
    types::{NumericType, first_simple, first_vector, is_pointer, split_last_type, split_type},
};

/// A global's name, with its quotes if it has any.
const NAME: &str = r#"@([\w.$-]+|"[^"]*")"#;
static GLOBAL: LazyLock<Regex> = LazyLock::new(|| Regex::new(NAME).expect("the pattern is valid"));
/// A local's name, with its `%`.
pub static LOCAL: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"%(?:[\w.$-]+|"[^"]*")"#).expect("the pattern is valid"));

#[derive(Default)]
pub struct IrModule {
    /// All the lines that are not in a function, without comments.
    pub lines: Vec<String>,
    pub functions: Vec<IrFunction>,
    /// For each function, the positions of its lines in the text that was read.
    function_lines: Vec<Range<usize>>,
    /// By symbol, among the functions and among the lines.
    positions: FxHashMap<String, usize>,
    global_positions: FxHashMap<String, usize>,
    /// By names such as `#0`.
    attribute_groups: FxHashMap<String, String>,
}

pub struct IrFunction {
    /// From `define` to the name. It ends with the result's type.
    pub head: String,
    /// As it is written after the `@`.
    pub symbol: String,
    pub parameters: Vec<String>,
    /// Between the parameters and the body.
    pub tail: String,
    pub body: Vec<String>,
}

/// Each byte of `text` that is not in quotes, with its position and the number of brackets around it.
fn unquoted(text: &str) -> impl Iterator<Item = (usize, u8, i32)> {
    let (mut is_quoted, mut depth) = (false, 0);
    text.bytes().enumerate().filter_map(move |(position, byte)| {
        is_quoted ^= byte == b'"';
        if is_quoted {
            return None;
        }
        depth -= i32::from(b")]}>".contains(&byte));
        let around = depth;
        depth += i32::from(b"([{<".contains(&byte));
        Some((position, byte, around))
    })
}

/// The first of `bytes` that is in no brackets and no quotes.
pub fn find_outside(text: &str, bytes: &[u8]) -> Option<usize> {
    unquoted(text).find(|(_, byte, depth)| *depth == 0 && bytes.contains(byte)).map(|(position, ..)| position)
}

/// The parts between commas that are in no brackets and no quotes.
pub fn split_list(mut text: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    while let Some(comma) = find_outside(text, b",") {
        parts.push(text[..comma].trim());
        text = &text[comma + 1..];
    }
    parts.extend(Some(text.trim()).filter(|last| !last.is_empty()));
    parts
}

/// For a text that starts with a bracket: what is in it, and what follows.
pub fn bracketed(text: &str) -> Option<(&str, &str)> {
    let end = find_outside(text, b")]}>")?;
    Some((text.get(1..end)?, &text[end + 1..]))
}

pub fn has_word(text: &str, words: &[&str]) -> bool {
    text.split([' ', ',', '(', ')']).any(|word| words.contains(&word))
}

/// The name that a symbol has in assembly.
pub fn assembly_name(symbol: &str) -> String {
    let (mut bytes, mut rest) = (Vec::new(), symbol.trim_matches('"').trim_start_matches("\\01"));
    // A byte that is not printable ASCII is written as a backslash and two hex digits.
    while let Some((before, after)) = rest.split_once('\\') {
        let byte = after.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok());
        bytes.extend(before.bytes().chain([byte.unwrap_or(b'\\')]));
        rest = if byte.is_some() { &after[2..] } else { after.strip_prefix('\\').unwrap_or(after) };
    }
    bytes.extend(rest.bytes());
    String::from_utf8_lossy(&bytes).into_owned()
}

impl IrModule {
    pub fn read(text: &str) -> Self {
        let mut bare = String::with_capacity(text.len());
        for line in text.lines() {
            let end = unquoted(line).find(|(_, byte, _)| *byte == b';').map_or(line.len(), |(position, ..)| position);
            bare.extend([line[..end].trim(), "\n"]);
        }
        let (bare, mut module) = (bare.replace('\t', " "), Self::default());
        let (mut rest, mut line_position) = (bare.as_str(), 0);
        while let Some((line, after)) = rest.split_once('\n') {
            let line_ends_before = |later: &str| rest[..rest.len() - later.len()].matches('\n').count();
            let next = match rest.strip_prefix("define ").and_then(IrFunction::read) {
                Some((function, after)) => {
                    module.positions.insert(function.symbol.clone(), module.functions.len());
                    module.functions.push(function);
                    module.function_lines.push(line_position..line_position + line_ends_before(after) + 1);
                    after.trim_start()
                }
                None => {
                    module.add_line(line);
                    after
                }
            };
            line_position += line_ends_before(next);
            rest = next;
        }
        module
    }

    fn add_line(&mut self, line: &str) {
        if let Some(symbol) = GLOBAL.find(line).filter(|found| found.start() == 0) {
            self.global_positions.insert(symbol.as_str()[1..].to_owned(), self.lines.len());
        } else if let Some((name, group)) = line.strip_prefix("attributes ").and_then(|rest| rest.split_once('=')) {
            self.attribute_groups.insert(name.trim().to_owned(), group.to_owned());
        }
        self.lines.extend((!line.is_empty()).then(|| line.to_owned()));
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty() && self.functions.is_empty()
    }

    pub fn function(&self, symbol: &str) -> Option<&IrFunction> {
        self.positions.get(symbol).map(|&position| &self.functions[position])
    }
}

impl IrFunction {
    /// From the text after `define`. It also gives the text after the function.
    fn read(text: &str) -> Option<(Self, &str)> {
        let (head, rest) = text.split_at(find_outside(text, b"@")?);
        let (symbol, rest) = rest[1..].split_at(find_outside(&rest[1..], b"(")?);
        let (parameters, rest) = bracketed(rest)?;
        let (tail, rest) = rest.split_at(find_outside(rest, b"{")?);
        let (body, rest) = bracketed(rest)?;
        let one_line = |text: &str| text.trim().replace('\n', " ");
        let mut lines: Vec<String> = Vec::new();
        for line in body.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let is_open = |last: &&mut String| {
                let balance = unquoted(last)
                    .map(|(_, byte, _)| i32::from(b"([".contains(&byte)) - i32::from(b")]".contains(&byte)));
                last.ends_with([',', '=']) || balance.sum::<i32>() > 0
            };
            match (lines.last_mut().filter(is_open), find_outside(line, b": ")) {
                (Some(last), _) => last.extend([" ", line]),
                // A label with an instruction after it.
                (None, Some(end)) if line[end..].starts_with(':') && end + 1 < line.len() => {
                    lines.extend([&line[..=end], line[end + 1..].trim()].map(str::to_owned))
                }
                _ => lines.push(line.to_owned()),
            }
        }
        let parameters = split_list(parameters).into_iter().map(one_line).collect();
        Some((
            Self { head: one_line(head), symbol: one_line(symbol), parameters, tail: one_line(tail), body: lines },
            rest,
        ))
    }
}

impl fmt::Display for IrFunction {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { head, symbol, parameters, tail, body } = self;
        writeln!(out, "define {head} @{symbol}({}) {tail} {{\n{}\n}}", parameters.join(", "), body.join("\n"))
    }
}

/// A line of a function.
#[derive(Clone, Copy)]
pub struct IrInstruction<'a> {
    /// With its `%`.
    pub name: Option<&'a str>,
    pub opcode: &'a str,
    /// The words between the opcode and the first type, such as `nsw` or `volatile`.
    pub flags: &'a str,
    /// From that type on.
    pub rest: &'a str,
}

pub struct IrCall<'a> {
    pub result: &'a str,
    pub symbol: &'a str,
    pub arguments: Vec<&'a str>,
}

impl<'a> IrInstruction<'a> {
    pub fn read(line: &'a str) -> Self {
        let (name, text) = match find_outside(line, b"=").filter(|_| line.starts_with('%')) {
            Some(equals) => (Some(line[..equals].trim()), line[equals + 1..].trim()),
            None => (None, line),
        };
        let text = ["tail ", "notail "].iter().find_map(|mark| text.strip_prefix(mark)).unwrap_or(text);
        let (opcode, operands) = text.split_once(' ').unwrap_or((text, ""));
        let mut rest = operands.trim_start();
        while !rest.is_empty() && split_type(rest).is_none() {
            rest = find_outside(rest, b" ").map_or("", |space| rest[space..].trim_start());
        }
        Self { name, opcode, flags: operands[..operands.len() - rest.len()].trim(), rest }
    }

    /// Each with its type. Those of a call by name are its arguments.
    pub fn operands(&self) -> Vec<&'a str> {
        self.call().map_or_else(|| split_list(self.rest), |call| call.arguments)
    }

    /// If it calls a function by name.
    pub fn call(&self) -> Option<IrCall<'a>> {
        let (result, rest) = split_type(self.rest).filter(|_| self.opcode == "call")?;
        let rest = rest.strip_prefix('@')?;
        let (symbol, rest) = rest.split_at(find_outside(rest, b"(")?);
        Some(IrCall { result, symbol: symbol.trim(), arguments: split_list(bracketed(rest)?.0) })
    }
}

/// Whether a line of a function belongs to a check that a sanitizer has added.
pub fn is_of_sanitizer(line: &str) -> bool {
    line.contains("!nosanitize")
}

/// The type and the value of an operand, without the attributes between them.
pub fn typed_value(operand: &str) -> Option<(&str, &str)> {
    let (ty, mut value) = split_type(operand)?;
    let is_attribute =
        |word: &str| ["noundef", "signext", "zeroext", "nofpclass("].iter().any(|it| word.starts_with(it));
    while let Some(space) = find_outside(value, b" ").filter(|_| is_attribute(value)) {
        value = &value[space + 1..];
    }
    Some((ty, value))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_function_is_read_however_it_is_laid_out() {
        let module = IrModule::read(
            "@s = constant [2 x i8] c\";{\" ; {\n\
             define { i32, i32 } @\"a(b\"(ptr byval({ i8, i8 }) %p,\n\t<4 x i32> %v) #0 { start: %r = call i32 @g(i32 1,\n i32 2)\n ret { i32, i32 } undef }\n\
             define internal i32 @g(i32, i32) { ret i32 0 }\n",
        );
        assert_eq!(module.lines, ["@s = constant [2 x i8] c\";{\""]);
        let first = &module.functions[0];
        assert_eq!(first.parameters, ["ptr byval({ i8, i8 }) %p", "<4 x i32> %v"]);
        assert_eq!(first.body, ["start:", "%r = call i32 @g(i32 1, i32 2)", "ret { i32, i32 } undef"]);
        assert_eq!((&*assembly_name(&first.symbol), module.reached(first).len()), ("a(b", 2));
        assert_eq!(assembly_name(r#""\01gr\C3\B6\C3\9Fe""#), "größe");
    }

    #[test]
    fn an_instruction_has_flags_before_its_type() {
        let line = "%\"a=b\" = tail call fast nofpclass(nan inf) <4 x float> @f(<4 x float> <float 1.0, float 2.0>) #1, !dbg !2";
        let instruction = IrInstruction::read(line);
        assert_eq!((instruction.name, instruction.flags), (Some("%\"a=b\""), "fast nofpclass(nan inf)"));
        let call = instruction.call().unwrap();
        assert_eq!((call.result, call.symbol, call.arguments.len()), ("<4 x float>", "f", 1));
    }
}
