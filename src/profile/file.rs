//! A profile's TOML file, checked so that every error has a line.

use std::{ops::Range, path::Path};

use serde::Deserialize;
use toml::Spanned;

use super::{Cpu, FULL_BATCH, Profile, ProfileError, TargetSettings, Transform, default_weight};
use crate::{
    program::{Language, generate::ProgramKind},
    support::text::TomlError,
    target::{self, Target},
    toolchain::{Driver, Flags},
};

const WEIGHT_LIMIT: u32 = 1000;

type NameList = Spanned<Vec<Spanned<String>>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ProfileFile {
    target: Spanned<String>,
    programs: Spanned<ProgramKind>,
    language: Language,
    #[serde(default)]
    flags: Vec<String>,
    weight: Option<Spanned<u32>>,
    batch_size: Option<Spanned<u32>>,
    levels: Option<NameList>,
    cpus: Option<NameList>,
    transforms: Option<NameList>,
    flipped_percent: Option<Spanned<u32>>,
    #[serde(default)]
    cpu: Vec<Spanned<Cpu>>,
    #[serde(default)]
    transform: Vec<Spanned<Transform>>,
}

impl Profile {
    pub(super) fn parse(path: &Path, text: &str) -> Result<Self, ProfileError> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let invalid = |error| ProfileError::Invalid { path: path.to_owned(), error };
        let file: ProfileFile = TomlError::parse(text).map_err(invalid)?;
        file.resolve(name).map_err(|(span, message)| invalid(TomlError::at(text, span, message)))
    }
}

/// An error has its place in the file, and a message.
type Validated<T> = Result<T, (Range<usize>, String)>;

fn require(holds: bool, span: Range<usize>, message: impl Into<String>) -> Validated<()> {
    if holds { Ok(()) } else { Err((span, message.into())) }
}

fn check_weight(weight: u32, span: Range<usize>) -> Validated<()> {
    require((1..=WEIGHT_LIMIT).contains(&weight), span, format!("a weight must be from 1 to {WEIGHT_LIMIT}"))
}

/// The CPUs or the transforms of a profile: the file's `own` tables, and then those of the target's `known` ones that
/// `names` lists. A file with neither tables nor a list gets all that are known.
fn choose<T: Clone>(
    what: &str,
    names: Option<NameList>,
    own: &[T],
    known: &[T],
    name_of: fn(&T) -> &str,
) -> Validated<Vec<T>> {
    let Some(names) = names else { return Ok(if own.is_empty() { known.to_vec() } else { own.to_vec() }) };
    let mut chosen = own.to_vec();
    for name in names.get_ref() {
        let has_name = |item: &T| name_of(item) == name.get_ref();
        if chosen.iter().any(has_name) {
            continue;
        }
        let Some(item) = known.iter().find(|item| has_name(item)) else {
            let known = known.iter().map(name_of).collect::<Vec<_>>().join(", ");
            let message = format!("unknown {what} `{name}`; define it in a [[{what}]] table, or use one of {known}");
            return Err((name.span(), message));
        };
        chosen.push(item.clone());
    }
    require(!chosen.is_empty(), names.span(), format!("a profile needs at least one {what}"))?;
    Ok(chosen)
}

fn without_spans<T>(items: Vec<Spanned<T>>) -> Vec<T> {
    items.into_iter().map(Spanned::into_inner).collect()
}

impl ProfileFile {
    fn check_numbers(&self) -> Validated<()> {
        if let Some(weight) = &self.weight {
            check_weight(*weight.get_ref(), weight.span())?;
        }
        if let Some(size) = &self.batch_size {
            let message = format!("a batch must have from 1 to {FULL_BATCH} cases");
            require((1..=FULL_BATCH).contains(size.get_ref()), size.span(), message)?;
        }
        if let Some(percent) = &self.flipped_percent {
            require(*percent.get_ref() <= 100, percent.span(), "a percentage must be from 0 to 100")?;
        }
        Ok(())
    }

    fn check_levels(&self) -> Validated<()> {
        let Some(levels) = &self.levels else { return Ok(()) };
        require(!levels.get_ref().is_empty(), levels.span(), "a profile needs at least one level")?;
        let allowed = Driver::reading(self.language).levels();
        for level in levels.get_ref() {
            let message = format!("a level must be one of {}", allowed.join(", "));
            require(allowed.contains(&level.get_ref().as_str()), level.span(), message)?;
        }
        Ok(())
    }

    fn check_cpu(&self, table: &Spanned<Cpu>, target: &dyn Target) -> Validated<()> {
        let cpu = table.get_ref();
        check_weight(cpu.weight, table.span())?;

        let driver = Driver::reading(self.language);
        let message = format!("this profile's language needs `{driver}` flags for the cpu");
        require(!cpu.words_for(driver).is_empty(), table.span(), message)?;

        let are_floats = cpu.features.floats.iter().all(|element| element.is_float());
        require(are_floats, table.span(), "`floats` may hold only f16, f32 and f64")?;

        let (lengths, known) = (&cpu.features.vector_bits, target.vector_lengths());
        let are_known = !lengths.is_empty() && lengths.iter().all(|bits| known.contains(bits));
        require(are_known, table.span(), format!("`vector_bits` must list some of {known:?}"))
    }

    /// Checks all but the names of CPUs and transforms, and gives the target.
    fn check(&self) -> Validated<&'static dyn Target> {
        let Some(target) = target::named(self.target.get_ref()) else {
            let message = format!("unknown target `{}`; the targets are {}", self.target, target::names().join(", "));
            return Err((self.target.span(), message));
        };
        let message = format!("{} has no such programs in this language", target.name());
        require(self.programs.get_ref().suit(target.dialect(), self.language), self.programs.span(), message)?;
        self.check_numbers()?;
        self.check_levels()?;
        for table in &self.cpu {
            self.check_cpu(table, target)?;
        }
        for table in &self.transform {
            check_weight(table.get_ref().weight, table.span())?;
            require(!table.get_ref().flags.is_empty(), table.span(), "a transform needs at least one flag")?;
        }
        Ok(target)
    }

    /// The profile, with the target's settings filled in.
    fn resolve(self, name: String) -> Validated<Profile> {
        let target = self.check()?;
        let mut settings = TargetSettings::of(target).clone();
        settings
            .transforms
            .retain(|transform| !transform.check_only && transform.applies_to(Driver::reading(self.language)));
        // Any release may drop an internal option, so a toolchain is required to have only the user's own transforms.
        for transform in &mut settings.transforms {
            transform.optional = true;
        }

        let mut cpus = choose("cpu", self.cpus, &without_spans(self.cpu), &settings.cpus, |cpu| &cpu.name)?;
        for cpu in &mut cpus {
            cpu.llc = cpu.flags(Driver::Llc).with_llvm_options(&self.flags).flags;
            cpu.clang = cpu.flags(Driver::Clang).with_llvm_options(&self.flags).flags;
        }

        let own = without_spans(self.transform);
        let transforms = choose("transform", self.transforms, &own, &settings.transforms, |transform| &transform.name)?;
        let is_replaced = |transform: &Transform| own.iter().any(|own| own.name == transform.name);
        settings.transforms.retain(|transform| !is_replaced(transform));
        let suspects = [own, settings.transforms].concat();

        let levels = match self.levels {
            Some(levels) => without_spans(levels.into_inner()),
            None => vec![Flags::OPTIMISED.to_owned()],
        };
        Ok(Profile {
            name,
            target,
            programs: self.programs.into_inner(),
            language: self.language,
            weight: self.weight.map_or_else(default_weight, Spanned::into_inner),
            batch_size: self.batch_size.map_or(FULL_BATCH, Spanned::into_inner),
            levels,
            cpus,
            transforms,
            flipped_percent: self.flipped_percent.map_or(100, Spanned::into_inner),
            suspects,
            named: false,
        })
    }
}
