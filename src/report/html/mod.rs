//! A static report that opens from disk: an index, and a page for each finding.
//!
//! The templates escape every value, and no page has a script or a style of its own, so their policy can forbid those.

mod index;
mod page;

use std::{
    collections::HashSet,
    io,
    path::{Path, PathBuf},
};

use askama::Template;
use itertools::Itertools;
use rayon::prelude::*;
use thiserror::Error;

use self::{index::Index, page::Page};
use crate::{
    finding::{Finding, StoreError},
    report::{
        explain::Explanation,
        triage::{Group, is_web_address},
    },
    support::files,
};

/// An explanation takes several compilations. Each group's first finding comes before any group's second.
const MOST_EXPLAINED: usize = 300;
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

/// A record may give anything as its URL, and only a web address becomes a link.
fn link<'a>(group: &'a Group) -> Option<&'a str> {
    group.url().filter(|url| is_web_address(url))
}

fn write(path: PathBuf, text: io::Result<String>) -> Result<(), ReportError> {
    text.and_then(|text| files::replace(&path, &text)).map_err(|cause| ReportError { path, cause })
}

fn rendered(template: &impl Template) -> io::Result<String> {
    template.render().map_err(askama::Error::into_io_error)
}

/// Writes the report into `folder` and gives the path of its index. `explain` gives an explanation, or why there is none.
pub fn write_report(
    folder: &Path,
    groups: &[Group],
    unreadable: &[StoreError],
    explain: impl Fn(&Finding) -> Result<Explanation, String> + Sync,
) -> Result<PathBuf, ReportError> {
    let pages = folder.join(PAGES);
    files::make_folder(&pages).map_err(|cause| ReportError { path: pages.clone(), cause })?;
    ASSETS.iter().try_for_each(|&(name, text)| write(folder.join(name), Ok(text.to_owned())))?;

    let members = groups.iter().flat_map(|group| group.members.iter().enumerate().map(move |it| (group, it)));
    let members = members.sorted_by_key(|(_, (position, _))| *position).collect_vec();
    let with_code = members.iter().map(|(_, (_, member))| member.finding()).filter(|it| !it.stops_compiler());
    let explained: HashSet<_> = with_code.take(MOST_EXPLAINED).map(|finding| &finding.id).collect();
    members.par_iter().with_max_len(1).try_for_each(|&(group, (_, member))| {
        let finding = member.finding();
        let explanation = match finding {
            _ if finding.stops_compiler() => Err("the compiler writes none".to_owned()),
            _ if explained.contains(&finding.id) => explain(finding),
            _ => Err(format!("a report explains {MOST_EXPLAINED} findings; a filter brings this one among them")),
        };
        write(pages.join(format!("{}.html", finding.id)), rendered(&Page::new(group, member, &explanation)))
    })?;

    let index = folder.join("index.html");
    write(index.clone(), rendered(&Index::new(groups, unreadable))).map(|()| index)
}
