//! Each command still exits as it did, and prints each key that it did with the same type. It may print more keys.

use serde_json::Value;

use crate::Sandbox;

/// Paragraphs of a command line, its exit code, and a line for each path and type in its output.
const RELEASED: &str = include_str!("../../released/json.txt");

fn type_name(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "float",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    }
}

/// Whether `path` leads to a value of that type. `*` stands for any element of an array or any key of an object.
fn has(value: &Value, path: &[&str], wanted_type: &str) -> bool {
    match (path, value) {
        ([], _) => type_name(value) == wanted_type,
        (["*", rest @ ..], Value::Array(elements)) => elements.iter().any(|element| has(element, rest, wanted_type)),
        (["*", rest @ ..], Value::Object(members)) => members.values().any(|member| has(member, rest, wanted_type)),
        ([key, rest @ ..], _) => value.get(key).is_some_and(|member| has(member, rest, wanted_type)),
    }
}

#[track_caller]
fn assert_released_output(commands: &[&str]) {
    let mut missing = Vec::new();
    for command in commands {
        let start = format!("$ lanefuzz {command} ");
        let paragraphs: Vec<_> = RELEASED.split("\n\n").filter(|paragraph| paragraph.starts_with(&start)).collect();
        assert!(!paragraphs.is_empty(), "json.txt has no `{command}`");
        for paragraph in paragraphs {
            let mut lines = paragraph.lines();
            let command_line = lines.next().unwrap().strip_prefix("$ lanefuzz ").unwrap();
            let exit_code = lines.next().unwrap().strip_prefix("exit ").unwrap().parse().unwrap();
            let output = Sandbox::with_released_files().lanefuzz(command_line).exits(exit_code).json();
            for line in lines {
                let (path, wanted_type) = line.rsplit_once(' ').unwrap();
                if !has(&output, &Vec::from_iter(path.split('.')), wanted_type) {
                    missing.push(format!("{command_line}: no {wanted_type} at {path}"));
                }
            }
        }
    }
    assert!(missing.is_empty(), "{}", missing.join("\n"));
}

#[test]
fn commands_that_fuzz_print_the_released_keys() {
    assert_released_output(&["run", "gen", "crosscheck", "doctor"]);
}

#[test]
fn commands_on_files_print_the_released_keys() {
    assert_released_output(&["check", "eval"]);
}

#[test]
fn commands_on_findings_print_the_released_keys() {
    assert_released_output(&["triage", "replay", "bisect", "explain", "export", "promote", "reduce"]);
}
