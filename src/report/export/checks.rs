//! FileCheck lines that match all of one function's code, in the format of LLVM's scripts `update_*_checks.py`.

use std::iter::successors;

use itertools::Itertools;
use regex::Captures;
use rustc_hash::FxHashMap;

use crate::{
    machine::assembly::{Syntax, function_text},
    program::ir::{IrFunction, IrModule, quoted},
};

patterns! {
    BLANKS = r"[ \t]+";
    POOL_LABEL = r"^\.LCPI\w+:";
    // The brackets that FileCheck acts on.
    SPECIAL = r"\{\{|\[\[";
    // In IR: a string, a local, a group of attributes, or a kind of metadata with its node.
    VALUE = r#""[^"]*"|%([\w.$-]+)|#(\d+)|(!([\w.]+) )(!(\d+))"#;
}

/// `text` with the brackets that FileCheck would act on made plain.
fn literal(text: &str) -> String {
    SPECIAL.replace_all(text, |found: &Captures| ["{{", &regex::escape(&found[0]), "}}"].concat()).into_owned()
}

/// A check for each of `lines`, which must follow each other in the output.
fn consecutive<'a>(lines: impl Iterator<Item = &'a str>) -> impl Iterator<Item = String> {
    lines.enumerate().map(|(position, line)| {
        // The first blank stays as it is, and a tab there counts as two.
        let (first, rest) = line.split_at(usize::from(line.starts_with([' ', '\t'])));
        let text = literal(&(first.replace('\t', "  ") + BLANKS.replace_all(rest, " ").trim_end()));
        match position {
            _ if text.trim().is_empty() => "CHECK-EMPTY:".to_owned(),
            0 => format!("CHECK:       {text}"),
            _ => format!("CHECK-NEXT:  {text}"),
        }
    })
}

pub fn assembly_label(function: &str) -> String {
    format!("CHECK-LABEL: {}:", literal(function))
}

/// The checks for a function's assembly, with its comments and its directives. `None` if there is no such function.
pub fn of_assembly(assembly: &str, syntax: &Syntax, function: &str) -> Option<Vec<String>> {
    let lines = function_text(assembly, syntax, function)?;
    // The script starts after these lines, which differ by target.
    let is_preamble = |line: &&str| {
        line.contains("$local") && syntax.comment == Some(b'@')
            || line.trim() == ".fnstart"
            || (line.trim() == ".cfi_startproc" && syntax.comment.is_none() && !syntax.packets)
    };
    let body = lines.into_iter().skip_while(is_preamble).take_while(|line| !line.trim_start().starts_with(".section"));
    let mut body = body.collect_vec();
    while body.pop_if(|line| line.trim().is_empty()).is_some() {}
    Some([assembly_label(function)].into_iter().chain(consecutive(body.into_iter())).collect())
}

/// The checks for the constants that lie before a function. A fix may change nothing else.
pub fn of_constant_pool(assembly: &str, syntax: &Syntax, function: &str) -> Vec<String> {
    let code = function_text(assembly, syntax, function).unwrap_or_default().join("\n");
    let lines = assembly.lines().collect_vec();
    let is_own_pool = |line: &&str| {
        POOL_LABEL
            .find(line)
            .is_some_and(|label| code.contains(label.as_str().trim_end_matches(':')) && !code.contains(label.as_str()))
    };
    let is_data = |line: &&&str| {
        let directives = [".byte", ".half", ".hword", ".short", ".word", ".long", ".xword", ".quad", ".zero", ".space"];
        line.split_whitespace().next().is_some_and(|word| directives.contains(&word))
    };
    let pools = lines.iter().positions(is_own_pool).map(|start| {
        let length = 1 + lines[start + 1..].iter().take_while(is_data).count();
        consecutive(lines[start..start + length].iter().copied())
    });
    pools.flatten().collect()
}

pub fn ir_label(function: &str) -> String {
    format!("CHECK-LABEL: @{}(", literal(&quoted(function)))
}

/// Gives each local, group of attributes and metadata node of some IR a FileCheck variable, so that a test does not
/// depend on its name or its number.
#[derive(Default)]
pub struct IrVariables(FxHashMap<String, String>);

impl IrVariables {
    /// The first use of `value` defines a variable that matches `pattern`.
    fn reference(&mut self, value: &str, wanted: String, pattern: &str) -> String {
        if let Some(name) = self.0.get(value) {
            return format!("[[{name}]]");
        }
        let mut names = successors(Some(wanted), |name| Some(format!("{name}_")));
        let name = names.find(|name| !self.0.values().contains(name)).unwrap_or_default();
        self.0.insert(value.to_owned(), name.clone());
        format!("[[{name}:{pattern}]]")
    }

    fn generalised(&mut self, line: &str) -> String {
        let line = literal(line);
        let replaced = VALUE.replace_all(&line, |found: &Captures| match (found.get(1), found.get(2), found.get(4)) {
            (Some(local), ..) => {
                let name = local.as_str().to_uppercase().replace(['.', '-', '$'], "_");
                let start = if name.starts_with(char::is_numeric) { "TMP" } else { "" };
                self.reference(&found[0], format!("{start}{name}"), "%.*")
            }
            (_, Some(group), _) => {
                format!("#{}", self.reference(&found[0], format!("ATTR{}", group.as_str()), "[0-9]+"))
            }
            (.., Some(kind)) => {
                let kinds =
                    [("llvm.loop", "LOOP"), ("tbaa", "TBAA"), ("prof", "PROF"), ("range", "RNG"), ("dbg", "DBG")];
                let start = kinds.iter().find(|(name, _)| *name == kind.as_str()).map_or("META", |(_, start)| start);
                found[3].to_owned() + &self.reference(&found[5], format!("{start}{}", &found[6]), "![0-9]+")
            }
            _ => found[0].to_owned(),
        });
        replaced.into_owned()
    }

    /// The checks for one function of what `opt` prints. The functions of a module must come in their order.
    pub fn checks_of(&mut self, module: &IrModule, function: &IrFunction) -> Vec<String> {
        self.0.retain(|value, _| !value.starts_with('%'));
        let lines = module.text[function.span.clone()].lines().skip(1).take_while(|line| *line != "}");
        let mut checks = vec![ir_label(&function.name)];
        for (before, line) in ["label"].into_iter().chain(lines).tuple_windows().filter(|(_, line)| !line.is_empty()) {
            let text = self.generalised(line.split("; preds").next().unwrap_or(line).trim_end());
            checks.push(if before.is_empty() {
                format!("CHECK:       {text}")
            } else {
                format!("CHECK-NEXT:  {text}")
            });
        }
        checks.push(String::new());
        checks
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_checks_have_each_line_of_the_function_and_of_its_constants() {
        let assembly = ".LCPI0_0:\n\t.word\t7 // 0x7\n\t.text\nf:   // @f\n\t.cfi_startproc\n// %bb.0:\n\
                        \tadrp\tx8, .LCPI0_0\n        // a [[note\n\tret\n.Lfunc_end0:\n";
        let syntax = crate::target::named("sve").unwrap().syntax();
        assert_eq!(
            of_assembly(assembly, syntax, "f").unwrap(),
            [
                "CHECK-LABEL: f:",
                "CHECK:       // %bb.0:",
                "CHECK-NEXT:    adrp x8, .LCPI0_0",
                r"CHECK-NEXT:    // a {{\[\[}}note",
                "CHECK-NEXT:    ret"
            ]
        );
        assert_eq!(
            of_constant_pool(assembly, syntax, "f"),
            ["CHECK:       .LCPI0_0:", "CHECK-NEXT:    .word 7 // 0x7"]
        );
    }

    #[test]
    fn a_value_of_ir_is_matched_once_and_then_named() {
        let module = IrModule::read(
            "define void @f(i1 %c) {\na.b:\n  br label %0\n\n0:   ; preds = %0\n  br i1 %c, label %0, label %a.b, !llvm.loop !3\n}\n",
        );
        assert_eq!(
            IrVariables::default().checks_of(&module, &module.functions[0])[1..5],
            [
                "CHECK-NEXT:  a.b:",
                "CHECK-NEXT:    br label [[TMP0:%.*]]",
                "CHECK:       0:",
                "CHECK-NEXT:    br i1 [[C:%.*]], label [[TMP0]], label [[A_B:%.*]], !llvm.loop [[LOOP3:![0-9]+]]",
            ]
        );
    }
}
