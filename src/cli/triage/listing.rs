//! The list of groups that `triage` prints, as text and as JSON.

use std::path::Path;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::{
    cli::output::{counted, finding_json},
    finding::{Finding, TerminalReport},
    report::triage::{Group, Member, Standing},
};

/// How many findings a group's `also` row names.
const OTHERS_NAMED: usize = 3;

fn member_json(group: &Group, member: &Member) -> Value {
    let mut finding = finding_json(member.finding(), &member.entry.source());
    finding["group"] = json!(group.first().finding().id);
    finding["folders"] = member.entry.folders.iter().map(|folder| folder.to_string_lossy()).collect();
    finding["other_cases"] = member.entry.other_cases().iter().map(|folder| folder.to_string_lossy()).collect();
    finding["odd_flags"] = json!(member.odd_flags);
    finding
}

fn group_json(group: &Group) -> Value {
    let first = group.first();
    let bisected = group.bisected();
    json!({
            "id": first.finding().id,
            "title": group.title,
            "cause": group.cause,
            "standing": group.standing,
            "severity": first.severity.json_text(),
            "target": first.finding().target,
            "kind": first.finding().kind,
            "transform": first.finding().transform,
            "pass": group.pass(),
            "releases": bisected.map(Finding::known_releases),
            "corpus": group.corpus_entry().map(|entry| &entry.id),
            "url": group.url(),
            "hits": group.hits(),
            "findings": group.findings().map(|finding| &finding.id).collect_vec(),
    })
}

pub fn groups_json(groups: &[Group]) -> Value {
    let findings = groups.iter().flat_map(|group| group.members.iter().map(move |member| member_json(group, member)));
    json!({ "groups": groups.iter().map(group_json).collect_vec(), "findings": findings.collect_vec() })
}

/// The statuses in a group other than `open`, such as "known (1 of 3)".
fn marks_text(group: &Group) -> String {
    let size = group.members.len();
    let statuses = group.findings().map(|finding| finding.status).filter(|status| !status.is_open()).sorted();
    let text =
        |(count, status)| if count == size { format!("{status}") } else { format!("{status} ({count} of {size})") };
    statuses.dedup_with_count().map(text).join(", ")
}

/// The ids of a group's findings after the first.
fn others_text(group: &Group) -> String {
    let named = group.findings().skip(1).take(OTHERS_NAMED).map(|finding| &finding.id).join(", ");
    match group.members.len().saturating_sub(1 + OTHERS_NAMED) {
        0 => named,
        more => format!("{named} and {more} more"),
    }
}

/// Where the cases are that a run has taken for a group's findings. One of them may yet be another bug.
fn other_cases_text(group: &Group) -> String {
    let cases = group.members.iter().flat_map(|member| member.entry.other_cases()).collect_vec();
    let folders = cases.iter().filter_map(|case| case.parent()).dedup().map(Path::display).join(", ");
    if cases.is_empty() { String::new() } else { format!("{} in {folders}", counted(cases.len(), "other case")) }
}

fn group_text(number: usize, group: &Group) -> String {
    let first = group.first();
    let finding = first.finding();
    let bisected = group.bisected();
    let rows = [
        ("in common", group.in_common().map(str::to_owned)),
        ("cured by", finding.transform.clone()),
        ("only with", Some(first.odd_flags.join(" "))),
        ("pass", group.pass().cloned().or_else(|| finding.place_of_fault())),
        ("releases", bisected.map(|finding| finding.known_releases().to_string())),
        ("passes on", finding.passing_build()),
        ("marked", Some(marks_text(group))),
        ("corpus", group.corpus_entry().map(|entry| entry.id.clone())),
        ("report", group.url().map(str::to_owned)),
        ("source", Some(first.entry.source().display().to_string())),
        ("also", Some(others_text(group))),
        ("alike", Some(other_cases_text(group))),
    ];
    let size = format!("{}, {}", counted(group.members.len(), "finding"), counted(group.hits(), "hit"));
    let mut lines = vec![format!("{number:>3}  {} {}: {} ({size})", finding.target, finding.kind, group.title)];
    for (label, text) in rows {
        if let Some(text) = text.filter(|text| !text.is_empty()) {
            lines.push(format!("       {label:<10} {text}"));
        }
    }
    // A stored finding may come from a stranger, and its text must not move the cursor.
    lines.iter().map(|line| line.replace(char::is_control, " ") + "\n").collect()
}

/// The closing counts. `unfiltered` is the number of findings before the filters.
fn totals_text(groups: &[Group], unfiltered: usize) -> String {
    if unfiltered == 0 {
        return "no findings".to_owned();
    }
    if groups.is_empty() {
        return format!("the filters leave none of {}", counted(unfiltered, "finding"));
    }
    let findings = groups.iter().map(|group| group.members.len()).sum::<usize>();
    let standings = groups.iter().map(|group| group.standing).dedup_with_count();
    let standings = standings.map(|(count, standing)| format!("{count} {standing}")).join(", ");
    let mut text = format!("{} in {}: {standings}", counted(findings, "finding"), counted(groups.len(), "group"));
    if groups.iter().any(|group| group.standing == Standing::Familiar) {
        text += "\na familiar group resembles a corpus entry or a marked finding";
    }
    text
}

/// The groups under headings, and the totals. With `in_full`, the report of each finding follows its group.
pub fn groups_text(groups: &[Group], unfiltered: usize, in_full: bool) -> String {
    let mut paragraphs = Vec::new();
    let mut last_heading = String::new();
    for (group, number) in groups.iter().zip(1..) {
        let heading = format!("{}: {}\n", group.standing.to_string().to_uppercase(), group.first().severity);
        if heading != last_heading {
            paragraphs.push(heading.clone());
            last_heading = heading;
        }
        paragraphs.push(group_text(number, group));
        if in_full {
            for member in &group.members {
                paragraphs
                    .push(TerminalReport { finding: member.finding(), source: &member.entry.source() }.to_string());
            }
        }
    }
    paragraphs.push(totals_text(groups, unfiltered));
    paragraphs.join("\n")
}
