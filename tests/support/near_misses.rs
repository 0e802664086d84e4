//! Holds an evaluator against llvm-mc in both directions, on the forms that it runs and on near misses of them.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use lanefuzz::{
    judge::assembler::{Assembler, AssemblyOrigin},
    machine::Trap,
    target::Target,
    toolchain::Toolchain,
};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_pcg::Pcg64;
use regex::Regex;

use super::tool;

/// The heading in a target's page of the manual, under which a table has the rules that the assembler does not check.
const HEADING: &str = "# Rules that the assembler does not check\n";

/// For each pattern, what may stand in place of its first group, with blanks between the choices. `=` is the text of
/// another match in the same form, and `_` is nothing.
pub type Changes<'a> = &'a [(&'a str, &'a str)];

/// `forms`, and so many of each with one part changed.
pub fn near_misses(forms: &[String], changes: Changes, each: usize, random: &mut Pcg64) -> Vec<String> {
    let changes = changes.iter().map(|(pattern, choices)| (Regex::new(pattern).unwrap(), choices)).collect_vec();
    let mut all = BTreeSet::from_iter(forms.iter().cloned());
    for form in forms {
        let mut edits = Vec::new();
        for (pattern, choices) in &changes {
            let places = pattern.captures_iter(form).map(|found| found.get(1).unwrap()).collect_vec();
            for (place, choice) in places.iter().cartesian_product(choices.split(' ')) {
                let text = match choice {
                    "=" => places.choose(random).unwrap().as_str(),
                    "_" => "",
                    _ => choice,
                };
                edits.push((place.range(), text));
            }
        }
        for (place, text) in edits.into_iter().sample(random, each) {
            all.insert([&form[..place.start], text, &form[place.end..]].concat());
        }
    }
    all.into_iter().collect()
}

/// The rules in that table of `page`. Each comes with the mnemonics that it is listed for, or with none if it is for any.
fn listed_rules(page: &str) -> Vec<(&str, Vec<&str>)> {
    let section = page.split_once(HEADING).map_or("", |(_, rest)| rest.split("\n#").next().unwrap());
    let rows = section.lines().filter_map(|line| line.strip_prefix("| `")?.split_once("` |"));
    let rules =
        rows.map(|(rule, rest)| (rule, rest.split('|').next().unwrap().split('`').skip(1).step_by(2).collect()));
    rules.collect()
}

/// The snippets, each in a function of its own, with room after it for an error that is placed late and for a block that
/// is left open. With it, the snippet that each line belongs to.
fn listing(header: &str, snippets: &[String], padding: &str) -> (String, Vec<Option<usize>>) {
    let (mut text, mut owners) = (header.to_owned(), vec![None; header.lines().count() + 1]);
    for (number, snippet) in snippets.iter().enumerate() {
        let function = format!("f{number}:\n{}\n{padding}\n.size f{number}, 0\n", snippet.replace("; ", "\n"));
        owners.extend(function.lines().map(|_| Some(number)));
        text += &function;
    }
    (text, owners)
}

/// Checks that lanefuzz passes nothing that llvm-mc rejects, and calls nothing else invalid but by a rule that `page`
/// lists. Gives the rejected snippets that the evaluator alone would run, each with llvm-mc's error.
pub fn hold(target: &dyn Target, page: &str, header: &str, snippets: &[String], padding: &str) -> Vec<String> {
    let (text, owners) = listing(header, snippets, padding);
    let flags = lanefuzz::profile::TargetSettings::assembler_flags(target, &text)
        .remove(0)
        .join(" ")
        .replace("-mtriple", "-triple");
    let output = tool("llvm-mc", &format!("{flags} -filetype=obj -o /dev/null").split(' ').collect_vec(), &text);
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1), "{}", errors.lines().tail(40).join("\n"));
    let owner = |line: &str| owners[line.split(':').nth(1)?.parse::<usize>().ok()?];
    let errors = errors.lines().rev().filter_map(|line| line.split_once(" error: "));
    let rejected: BTreeMap<_, _> = errors.filter_map(|(place, error)| Some((owner(place)?, error))).collect();

    let toolchain = Toolchain::find(None).unwrap();
    let (mut evaluator, rules) = (target.load(&[&text]), listed_rules(page));
    let mut assembler = Assembler::new(&toolchain, target, &[&text], AssemblyOrigin::Unknown);
    let (mut wrong, mut run, mut raised, mut stricter) = (Vec::new(), Vec::new(), BTreeSet::new(), 0);
    for (number, snippet) in snippets.iter().enumerate() {
        let (function, error) = (format!("f{number}"), rejected.get(&number));
        let alone = evaluator.validate(&function).map_err(|stop| stop.trap);
        let invalid = assembler.invalid_code(&mut *evaluator, &function).unwrap();
        let is_named = |names: &[&str]| names.is_empty() || names.iter().any(|name| snippet.starts_with(name));
        let rule = match &alone {
            Err(Trap::Invalid(broken)) => {
                rules.iter().position(|(rule, names)| broken.text.ends_with(rule) && is_named(names))
            }
            _ => None,
        };
        raised.extend(rule);
        match (error, invalid) {
            (None, Some(_)) if rule.is_some() => stricter += 1,
            (None, Some(stop)) => wrong.push(format!("{snippet}  is taken, but: {}", stop.trap)),
            (Some(error), None) if alone.is_ok() => wrong.push(format!("{snippet}  passes, but: {error}")),
            (None, None) if alone.is_err() => println!("{snippet}  is unsupported"),
            _ => {}
        }
        run.extend(error.filter(|_| alone.is_ok()).map(|error| format!("{snippet}  is run, but: {error}")));
    }
    let counts = (snippets.len(), rejected.len(), run.len());
    println!("{}: (tried, rejected, left to the assembler) = {counts:?}; {stricter} by listed rules", target.name());
    println!("{}", run.join("\n"));
    assert!(wrong.is_empty(), "{} disagreements:\n{}", wrong.len(), wrong.join("\n"));
    assert_eq!(raised, (0..rules.len()).collect(), "a rule among {rules:?} was never raised");
    assert!((49..63).contains(&(100 * rejected.len() / snippets.len())), "{counts:?}");
    run
}
