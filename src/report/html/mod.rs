//! A static HTML report that opens from disk: an index, and a page for each finding.
//!
//! A stored finding may come from a stranger, so the templates escape every value. No page has an inline script or
//! style, which lets their content security policy forbid both.

mod index;
mod learnt;
mod page;

use std::{
    collections::{HashMap, HashSet},
    io,
    path::{Path, PathBuf},
};

use askama::Template;
use rayon::prelude::*;
use thiserror::Error;

use self::{index::Index, learnt::Learnt, page::Page};
use crate::{
    finding::{Finding, StoreError},
    report::{
        explain::Explanation,
        triage::{Group, is_web_address},
    },
    support::files,
};

/// The most findings whose assembly a report explains, since each takes several compilations. Every group's first
/// finding is chosen before any group's second.
const MOST_EXPLAINED: usize = 300;
/// The report's folder for the pages of findings.
const PAGES: &str = "pages";
const ASSETS: [(&str, &str); 2] = [
    ("report.css", include_str!("../../../templates/report.css")),
    ("report.js", include_str!("../../../templates/report.js")),
];

#[derive(Debug, Error)]
#[error("cannot write {}: {cause}", path.display())]
pub struct ReportError {
    path: PathBuf,
    cause: io::Error,
}

/// The group's URL, if it is a web address. A stored finding may give any text as its URL.
fn link<'a>(group: &'a Group) -> Option<&'a str> {
    group.url().filter(|url| is_web_address(url))
}

fn write(path: PathBuf, text: io::Result<String>) -> Result<(), ReportError> {
    text.and_then(|text| files::replace(&path, &text)).map_err(|cause| ReportError { path, cause })
}

fn rendered(template: &impl Template) -> io::Result<String> {
    template.render().map_err(askama::Error::into_io_error)
}

/// Writes the report into `folder`, and returns the path of its index. `explain` returns a finding's explanation, or
/// why there is none.
pub fn write_report(
    folder: &Path,
    groups: &[Group],
    unreadable: &[StoreError],
    explain: impl Fn(&Finding) -> Result<Explanation, String> + Sync,
) -> Result<PathBuf, ReportError> {
    let pages = folder.join(PAGES);
    files::make_folder(&pages).map_err(|cause| ReportError { path: pages.clone(), cause })?;
    ASSETS.iter().try_for_each(|&(name, text)| write(folder.join(name), Ok(text.to_owned())))?;

    let mut members = Vec::new();
    for group in groups {
        members.extend(group.members.iter().enumerate().map(|(position, member)| (position, group, member)));
    }
    members.sort_by_key(|&(position, ..)| position);
    let with_code = members.iter().map(|(.., member)| member.finding()).filter(|finding| !finding.stops_compiler());
    let explained: HashSet<_> = with_code.take(MOST_EXPLAINED).map(|finding| &finding.id).collect();
    let learnt = members.par_iter().with_max_len(1).map(|&(_, group, member)| {
        let finding = member.finding();
        let explanation = if finding.stops_compiler() {
            Err("the compiler writes none".to_owned())
        } else if explained.contains(&finding.id) {
            explain(finding)
        } else {
            Err(format!("a report explains {MOST_EXPLAINED} findings; a filter brings this one among them"))
        };
        let learnt = Learnt::of(finding, explanation.as_ref().ok());
        let page = Page::new(group, member, &explanation, &learnt.releases);
        write(pages.join(format!("{}.html", finding.id)), rendered(&page))?;
        Ok((finding.id.as_str(), learnt))
    });
    let learnt: HashMap<_, _> = learnt.collect::<Result<_, _>>()?;

    let index = folder.join("index.html");
    write(index.clone(), rendered(&Index::new(groups, &learnt, unreadable))).map(|()| index)
}
