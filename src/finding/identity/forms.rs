//! Reads from LLVM IR the forms of operands that back ends match specially.
//!
//! Reduction makes an operand an arbitrary value wherever it can, so such a form in a reduced case is most likely needed.
//! IR is the one spelling that C intrinsics, vectorised loops and generic IR have in common.

use std::{
    collections::{BTreeSet, HashSet},
    sync::LazyLock,
};

use itertools::Itertools;
use regex::Regex;

use crate::{machine::Element, program::Dialect};

static VECTOR: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"<(?:vscale x )?([0-9]+) x ([a-z0-9]+)>").expect("a valid pattern"));

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum OperandForm {
    /// A scalar that is not constant, in every lane.
    Splat,
    /// A constant whose lanes differ.
    Lanes,
    /// Zeros, or nothing in particular.
    Blank,
    Other,
}

struct FormInstruction<'a> {
    name: &'a str,
    /// The opcode, or the callee.
    operation: &'a str,
    operands: Vec<&'a str>,
    /// The count and the element of the first vector type.
    lanes: (u32, &'a str),
}

/// `text` up to a bracket that it does not open, cut at the commas outside brackets.
fn operands(text: &str) -> Vec<&str> {
    let (mut depth, mut start, mut parts) = (0, 0, Vec::new());
    for (position, letter) in text.char_indices().chain([(text.len(), ')')]) {
        depth += i32::from("(<[{".contains(letter)) - i32::from(")>]}".contains(letter));
        if depth < 0 || (depth == 0 && letter == ',') {
            parts.push(text[start..position].trim());
            start = position + 1;
        }
        if depth < 0 {
            break;
        }
    }
    parts.retain(|part| !part.starts_with('!'));
    parts
}

impl<'a> FormInstruction<'a> {
    /// `None` unless the line computes with vectors.
    fn parse(line: &'a str) -> Option<Self> {
        let (name, rest) = line.trim().split_once(" = ")?;
        let (_, [count, element]) = VECTOR.captures(rest)?.extract();
        let (operation, list) = match rest.split_once("@llvm.") {
            Some((_, call)) => call.split_once('(')?,
            None => rest.split_once(' ')?,
        };
        Some(Self { name, operation, operands: operands(list), lanes: (count.parse().ok()?, element) })
    }

    fn element(&self) -> Option<Element> {
        let bits = match self.lanes.1 {
            "half" => 16,
            "float" => 32,
            "double" => 64,
            integer => integer.strip_prefix('i')?.parse().ok()?,
        };
        [1, 8, 16, 32, 64].contains(&bits).then(|| Element::unsigned(bits))
    }
}

/// An operand without its type, unless it is a constant of several words.
fn value(operand: &str) -> &str {
    operand.rsplit(' ').next().unwrap_or_default()
}

fn operand(text: &str, splats: &HashSet<&str>) -> OperandForm {
    let lanes = text.strip_suffix('>').and_then(|text| text.rsplit_once('<')).map(|(_, lanes)| lanes.split(", "));
    match value(text) {
        "zeroinitializer" | "poison" | "undef" => OperandForm::Blank,
        name if splats.contains(name) => OperandForm::Splat,
        _ if lanes.is_some_and(|mut lanes| !lanes.all_equal()) => OperandForm::Lanes,
        _ => OperandForm::Other,
    }
}

/// The special forms in one function of a module.
pub fn forms(module: &str, function: &str, dialect: &dyn Dialect) -> BTreeSet<String> {
    let header = format!("@{function}(");
    let body = module.lines().skip_while(|line| !(line.starts_with("define") && line.contains(&header)));
    let (mut constants, mut splats, mut forms) = (HashSet::new(), HashSet::new(), BTreeSet::new());
    for instruction in body.take_while(|line| !line.starts_with('}')).filter_map(FormInstruction::parse) {
        let Some(element) = instruction.element() else { continue };
        let FormInstruction { name, operation, ref operands, lanes: (count, _) } = instruction;
        let kinds = operands.iter().map(|text| operand(text, &splats)).collect_vec();
        let width = if element.bits == 64 { "64-bit " } else { "" };
        let is_masked_read = ["masked.load", "masked.gather"].iter().any(|read| operation.starts_with(read));
        let is_short = element != Element::BOOL && count < dialect.register(element).count;
        let is_bitcast = operation == "bitcast";
        match (operation, &kinds[..]) {
            ("insertelement", _) if operands.get(1).is_some_and(|scalar| !scalar.contains('%')) => {
                constants.insert(name);
            }
            // A shuffle that takes every lane from one place.
            ("shufflevector", [_, _, OperandForm::Blank | OperandForm::Other])
                if !constants.contains(value(operands[0])) =>
            {
                splats.insert(name);
                forms.extend((element == Element::BOOL).then(|| "a condition spread over a mask".to_owned()));
            }
            _ if element == Element::BOOL && (is_bitcast || operation.starts_with("vector.reduce")) => {
                let is_made = is_bitcast && operands.first().is_some_and(|source| !source.starts_with('<'));
                forms.insert(if is_made { "a mask made from a scalar" } else { "a mask read as a scalar" }.to_owned());
            }
            (_, [.., inactive]) if is_masked_read && is_short && *inactive != OperandForm::Blank => {
                forms.insert("a masked read that merges into a short vector".to_owned());
            }
            (_, [OperandForm::Splat, OperandForm::Splat]) => {
                _ = forms.insert(format!("{width}{operation} of two splats"))
            }
            (_, [OperandForm::Splat, OperandForm::Lanes] | [OperandForm::Lanes, OperandForm::Splat]) => {
                forms.insert(format!("{width}{operation} of a splat and constant lanes"));
            }
            _ => {}
        }
    }
    forms
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(body: &str) -> Vec<String> {
        let module = format!("define void @other() {{\n}}\ndefine void @f(i32 %a) {{\n{body}\n}}\n");
        forms(&module, "f", crate::target::named("mve").unwrap().dialect()).into_iter().collect()
    }

    #[test]
    fn a_splat_counts_only_beside_another_or_beside_lanes_that_differ() {
        let splat = "%t = insertelement <2 x i32> poison, i32 %a, i64 0\n\
                     %v = shufflevector <2 x i32> %t, <2 x i32> poison, <2 x i32> zeroinitializer\n";
        let cases = [
            ("%r = add nsw <2 x i32> <i32 0, i32 1>, %v, !tag !1", vec!["add of a splat and constant lanes"]),
            ("%r = icmp eq <2 x i32> %v, %v", vec!["icmp of two splats"]),
            ("%r = add <2 x i32> %v, <i32 1, i32 1>", vec![]),
            ("%r = add <2 x i32> %x, <i32 0, i32 1>", vec![]),
        ];
        for (line, expected) in cases {
            assert_eq!(read(&format!("{splat}{line}")), expected, "{line}");
        }
    }

    #[test]
    fn a_masked_read_counts_only_if_it_is_short_and_merges() {
        let load = |ty: &str, inactive: &str| {
            read(&format!("%r = call {ty} @llvm.masked.load.x(ptr %p, <4 x i1> %m, {ty} {inactive})")).len()
        };
        assert_eq!([load("<4 x i8>", "%v"), load("<4 x i8>", "zeroinitializer"), load("<4 x i32>", "%v")], [1, 0, 0]);
    }

    #[test]
    fn broken_lines_have_no_form() {
        assert!(read("%r = <4 x i0>\n%s = add <4 x i8> ))é, (\n%t = shufflevector <4 x i1>\n = @llvm.").is_empty());
    }
}
