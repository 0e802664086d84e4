//! Small changes to correct assembly, and the share of them that a case's own inputs expose.
//!
//! Many changes make no difference. One counts as changing behaviour if the case's inputs or those of 30 more seeds show it.

use std::{cell::OnceCell, collections::BTreeMap, fmt::Write, fs, sync::LazyLock};

use anyhow::Result;
use itertools::Itertools;
use lanefuzz::{
    judge::{Verdict, judge_calls},
    program::{Case, emit::function_name, reference::Trial},
};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;
use regex::{Captures, Regex};

use crate::{
    Options,
    cases::{self, Compiled},
    percent,
};

const MORE_SEEDS: u64 = 30;

struct Change {
    kind: &'static str,
    place: Regex,
    /// What replaces the text at such a place.
    planted: fn(&Captures) -> String,
}

static CHANGES: LazyLock<Vec<Change>> = LazyLock::new(|| {
    let change = |kind, place: &str, planted| Change {
        kind,
        place: Regex::new(&format!("(?m){place}")).expect("the pattern is valid"),
        planted,
    };
    let (dropped, removed) = ("predicate dropped", "save removed");
    vec![
        change(dropped, r"^\tvpst\n\t(\w+)t([.\t])", |it| format!("\t{}{}", &it[1], &it[2])),
        change(dropped, r"^\t(?:dlstp)\.(?:16|32|64)\b", |_| "\tdlstp.8".to_owned()),
        // No code keeps p7 across an instruction unless it has few predicates left, and then this is a fault too.
        change(dropped, r"^(\t\w+\t[^\n]*, )p[0-6]([/,])", |it| format!("\tptrue\tp7.b\n{}p7{}", &it[1], &it[2])),
        change(dropped, r"^\t\tif \(!?[pq]\d(?:\.new)?\) ([^j\n][^\n]* = )", |it| format!("\t\t{}", &it[1])),
        change(dropped, r"^\ts_and_saveexec_b(\d+) ([^,]+), [^\n]*", |it| {
            format!("\ts_or_saveexec_b{} {}, 0", &it[1], &it[2])
        }),
        change("operands swapped", r"\b([a-z]\d+(?:\.[a-z]+)?)(, ?)([a-z]\d+(?:\.[a-z]+)?)(\)*)$", |it| {
            format!("{}{}{}{}", &it[3], &it[2], &it[1], &it[4])
        }),
        change("immediate off by one", r"^(\t\t?[a-z][^\n;@/]*(?:#|, ))(-?\d{1,9})([,)\]]|$)", |it| {
            format!("{}{}{}", &it[1], it[2].parse::<i64>().unwrap_or(0) + 1, &it[3])
        }),
        change(removed, r"^[^\n!]*-byte (?:Folded )?Spill$", |_| String::new()),
        change(removed, r"^\t\tmemd\(r(?:29|30)\+#-?\d+\) = r(?:1[79]|2[1357]):\d+$", |_| "\t\tnop".to_owned()),
        change(removed, r"^\tvpush\t\{d8, d9\}", |_| "\tsub\tsp, #16".to_owned()),
    ]
});

#[derive(Default)]
struct Count {
    planted: usize,
    changing: usize,
    exposed: usize,
}

#[derive(Default)]
struct Results {
    counts: BTreeMap<&'static str, Count>,
    missed: String,
}

impl Results {
    /// About one change of each kind for each case.
    fn plant(&mut self, compiled: &Compiled, random: &mut Pcg64) -> Result<()> {
        let Compiled { tester, spelling, cases, texts, profile } = compiled;
        let mut sound = tester.link(texts).evaluator;
        let names = (0..cases.len()).map(function_name).collect_vec();
        let prints = names.iter().map(|name| sound.fingerprint(name)).collect_vec();
        let more_trials: Vec<OnceCell<Option<Vec<Trial>>>> = vec![OnceCell::new(); cases.len()];
        let places = CHANGES.iter().flat_map(|change| {
            let of_text = |(unit, text)| change.place.captures_iter(text).map(move |found| (change, unit, found));
            texts.iter().map(String::as_str).enumerate().flat_map(of_text).collect_vec()
        });
        let kinds = places.into_group_map_by(|(change, ..)| change.kind).into_iter().sorted_by_key(|(kind, _)| *kind);
        for (kind, places) in kinds {
            for (change, unit, found) in places.sample(random, cases.len()) {
                let (mut changed, new) = (texts.clone(), (change.planted)(found));
                changed[*unit].replace_range(found.get_match().range(), &new);
                let mut faulty = tester.link(&changed).evaluator;
                let Some(at) = (0..cases.len()).find(|&at| faulty.fingerprint(&names[at]) != prints[at]) else {
                    continue;
                };
                let (case, name) = (cases[at], &names[at]);
                // The compiler's own bugs would pass for planted ones.
                let more = more_trials[at].get_or_init(|| {
                    let lengths = &spelling.features.vector_bits;
                    let others = (0..MORE_SEEDS).filter_map(|seed| Case::of(case.program.clone(), seed, lengths, drop));
                    let more =
                        others.flat_map(|other| other.trials).filter(|it| it.irregularity.is_none()).collect_vec();
                    let all = case.trials.iter().chain(&more).map(|trial| &trial.call);
                    judge_calls(&mut *sound, name, all).is_pass().then_some(more)
                });
                let Some(more) = more.as_ref().filter(|_| faulty.validate(name).is_ok()) else { continue };
                let mut fails_on = |trials: &[Trial]| {
                    matches!(judge_calls(&mut *faulty, name, trials.iter().map(|it| &it.call)), Verdict::Fail(_))
                };
                let is_exposed = fails_on(&case.trials);
                let is_missed = !is_exposed && fails_on(more);
                let count = self.counts.entry(kind).or_default();
                count.planted += 1;
                count.changing += usize::from(is_exposed || is_missed);
                count.exposed += usize::from(is_exposed);
                if is_missed {
                    writeln!(self.missed, "{profile}\t{kind}\t{:?}\t{:?}", found[0].trim(), new.trim())?;
                }
            }
        }
        Ok(())
    }
}

pub fn measure(options: &Options) -> Result<()> {
    println!("Planted faults, in the code of LLVM {}", options.release);
    println!("{:<9}{:<22}{:>8}{:>10}{:>9}{:>8}", "target", "change", "planted", "changing", "exposed", "share");
    for target in options.targets() {
        let (mut results, mut random) = (Results::default(), Pcg64::seed_from_u64(options.seed));
        // Each change has its whole module read again.
        cases::compile(options, target, (1000, 32), |compiled| results.plant(&compiled, &mut random))?;
        let sum = |field: fn(&Count) -> usize| results.counts.values().map(field).sum();
        let all =
            Count { planted: sum(|it| it.planted), changing: sum(|it| it.changing), exposed: sum(|it| it.exposed) };
        for (kind, &Count { planted, changing, exposed }) in results.counts.iter().chain([(&"all", &all)]) {
            let share = percent(exposed, changing);
            println!("{:<9}{kind:<22}{planted:>8}{changing:>10}{exposed:>9}{share:>8}", target.name());
        }
        fs::write(options.out.join(format!("unexposed-{}.txt", target.name())), results.missed)?;
    }
    Ok(())
}
