//! The HTML report, opened from disk in headless Chromium.

use std::{fs, os::unix::fs::MetadataExt};

use lanefuzz::finding::{Finding, Seen};
use serde_json::{Value, json};

use crate::{
    Ran, Sandbox, program,
    triage::{LANE_READ, NAN, crash, sample},
};

const MARKUP: &str = r#""'></pre></td><script>document.title="run"</script><img src=x>&amp;"#;

/// What the probes may use. A probe's value comes back as the text of the document.
const PROBE: &str = r#"
const all = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
const texts = (selector) => all(selector).map((it) => it.textContent.trim());
const ids = (table) => all(`#${table} tbody tr`).map((row) => row.dataset.id);
const choose = (name, value) => {
  const field = document.forms[0].elements[name];
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
};
"#;

impl Sandbox {
    /// Opens a page of the report, and gives the value of `probe`, the body of a function.
    fn browse(&self, page: &str, probe: &str) -> Value {
        let browser = ["chromium", "chromium-browser", "google-chrome"].iter().find_map(|name| which::which(name).ok());
        let browser = browser.expect("chromium is not on PATH; scripts/test installs it");
        let answer = format!("encodeURIComponent(JSON.stringify((() => {{ {probe} }})()))");
        let script =
            format!("{PROBE}addEventListener('load', () => document.body.textContent = '@@' + {answer} + '@@');");
        self.write("report/probe.js", script);
        let (page, probed) = (format!("report/{page}"), format!("report/{page}.probed.html"));
        self.write(
            &probed,
            self.read(&page) + &format!("<script src='{}'></script>", self.path("report/probe.js").display()),
        );

        let mut command = self.command(&browser.to_string_lossy());
        command.args(["--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking"]);
        command.args([
            "--window-size=500,800",
            "--disable-component-update",
            "--disable-sync",
            "--user-data-dir=browser",
            "--dump-dom",
        ]);
        // Chromium has no sandbox for root.
        command.args((fs::metadata(self.path("")).unwrap().uid() == 0).then_some("--no-sandbox"));
        let ran = Ran::of(command.arg(format!("file://{}", self.path(probed).display()))).exits(0);
        let encoded = ran.stdout.split("@@").nth(1).unwrap_or_else(|| panic!("the probe failed: {}", ran.stderr));
        let mut pieces = encoded.split('%');
        let mut bytes = pieces.next().unwrap().as_bytes().to_vec();
        pieces.for_each(|piece| bytes.extend(hex::decode(&piece[..2]).unwrap().into_iter().chain(piece[2..].bytes())));
        serde_json::from_slice(&bytes).unwrap()
    }
}

fn from_elsewhere(mut finding: Finding) -> Finding {
    finding.compiler.command[0] = "/nowhere/llc".into();
    finding
}

#[test]
fn the_index_filters_and_sorts_and_has_a_grid_of_releases() {
    let sandbox = Sandbox::new();
    let mut bisected = Finding { hits: 1000, ..sample(LANE_READ) };
    bisected.releases.0.extend([(19, Seen::Pass), (14, Seen::NotApplicable)]);
    bisected.url = Some("https://example.org/issues/4711".into());
    let findings = NAN.map(sample).into_iter().chain([bisected, Finding { hits: 9, ..crash("new", "unheard of") }]);
    sandbox.store("findings", findings.map(from_elsewhere));
    sandbox.triage("--html report").exits(1).says("report/index.html");

    let seen = sandbox.browse(
        "index.html",
        r##"const seen = { groups: ids("findings"), squares: texts(`#releases [data-id$="a4de8f"] .square`) };
        const hits = all("#findings th").at(-1);
        hits.click();
        seen.fewestFirst = ids("findings");
        hits.click();
        seen.mostFirst = ids("releases");
        choose("transform", "masked-memory");
        seen.cured = ids("findings");
        choose("transform", "");
        choose("words", "COMPARE nan");
        document.forms[0].every.click();
        seen.searched = ids("findings").sort();
        choose("words", "issues/4711");
        seen.byUrl = ids("findings");
        choose("words", "");
        // A page that loads anew has the first order, and then restores the chosen one.
        sort(all("#findings th")[0], false);
        restoreOrder();
        return { ...seen, restored: ids("findings")[0], order: hits.ariaSort };"##,
    );
    let nan = &seen["groups"][2];
    // The corpus entry of that shape fails on 19, so the bisected finding is new too.
    assert_eq!(seen["groups"], json!([LANE_READ, "new", nan]));
    assert_eq!(seen["squares"], json!(["–", "✓", "✕"]));
    assert_eq!(seen["fewestFirst"], json!(["new", nan, LANE_READ]));
    assert_eq!(seen["mostFirst"], json!([LANE_READ, nan, "new"]));
    assert_eq!(seen["cured"], json!([NAN[2]]));
    assert_eq!(seen["searched"], json!(NAN));
    assert_eq!(seen["byUrl"], json!([LANE_READ]));
    assert_eq!([&seen["restored"], &seen["order"]], [LANE_READ, "descending"]);
}

#[test]
fn a_page_has_the_lanes_and_with_a_compiler_both_assemblies() {
    let sandbox = Sandbox::new();
    sandbox.store("findings", [from_elsewhere(sample("df4234"))]);
    let record = "findings/mve-wrong-value-df4234/finding.toml";
    sandbox.write(record, sandbox.read(record).replace("cortex-m85", "cortex-m55"));
    let page = "pages/mve-wrong-value-df4234.html";
    let probe = r#"return { wrong: texts(".lanes .wrong code"), bad: texts(".changed .bad").join(),
        good: texts(".changed .good").join(), culprits: all(".culprit").length, text: document.body.innerText };"#;

    sandbox.triage("--html report").exits(1);
    let stored = sandbox.browse(page, probe);
    assert_eq!(stored["wrong"], json!(["0x0", "0x2"]));
    assert!(crate::text(&stored["text"]).contains("No assembly: its compiler is not here"));

    sandbox.lanefuzz(&format!("triage --html report --toolchain {}", program("llc"))).exits(1);
    let explained = sandbox.browse(page, probe);
    assert_eq!((&explained["wrong"], &explained["culprits"]), (&stored["wrong"], &json!(1)));
    assert!(crate::text(&explained["bad"]).contains("letp") && crate::text(&explained["good"]).contains("vctp"));
    assert!(crate::text(&explained["text"]).contains("At fault: with every lane on in it"));

    // A narrow window has the wrong lanes and the links in view.
    let hidden = r#"document.documentElement.style.width = "420px";
        return all("main a, .lanes .wrong").filter((it) => it.getBoundingClientRect().right > 420).length;"#;
    assert_eq!(sandbox.browse(page, hidden), json!(0));
    let index = sandbox
        .browse("index.html", &format!(r#"choose("words", "letp"); if (ids("findings").length) {{ {hidden} }}"#));
    assert_eq!(index, json!(0));
}

#[test]
fn what_a_record_says_stays_text() {
    let sandbox = Sandbox::new();
    let text = || Some(MARKUP.to_owned());
    let mut finding = Finding { source: MARKUP.into(), transform: text(), pass: text(), ..crash("odd", MARKUP) };
    (finding.url, finding.compiler.version) = (Some("javascript:alert(1)".into()), MARKUP.into());
    sandbox.store("<img src=x>", [finding]);
    sandbox.write("<img src=x>/damaged/finding.toml", MARKUP);
    sandbox.triage("'<img src=x>' --html report").exits(1);

    let probe = r#"return { text: document.body.innerText, title: document.title,
        strays: document.querySelectorAll("img, main script, a[href^=javascript]").length };"#;
    for (page, title) in [("index.html", "lanefuzz triage"), ("pages/odd.html", "odd")] {
        let seen = sandbox.browse(page, probe);
        assert_eq!((&seen["strays"], &seen["title"]), (&json!(0), &json!(title)));
        let text = crate::text(&seen["text"]);
        assert!(text.contains(MARKUP) && text.contains("<img src=x>/"), "{text}");
    }
}
