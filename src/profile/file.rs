//! A profile's TOML file, checked so that every error has a line.

use std::{ops::Range, path::Path};

use serde::Deserialize;
use toml::Spanned;

use super::{Cpu, FULL_BATCH, Profile, ProfileError, TargetSettings, Transform, one};
use crate::{
    program::{Language, generate::ProgramKind},
    support::text::TomlError,
    target,
    toolchain::{Driver, Flags},
};

const WEIGHT_LIMIT: u32 = 1000;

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
    levels: Option<Spanned<Vec<Spanned<String>>>>,
    cpus: Option<Spanned<Vec<Spanned<String>>>>,
    transforms: Option<Spanned<Vec<Spanned<String>>>>,
    flipped_percent: Option<Spanned<u32>>,
    #[serde(default)]
    cpu: Vec<Spanned<Cpu>>,
    #[serde(default)]
    transform: Vec<Spanned<Transform>>,
}

impl Profile {
    pub(super) fn parse(path: &Path, text: &str) -> Result<Self, ProfileError> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        TomlError::parse(text)
            .and_then(|file: ProfileFile| {
                file.resolve(name).map_err(|(span, message)| TomlError::at(text, span, message))
            })
            .map_err(|error| ProfileError::Invalid { path: path.to_owned(), error })
    }
}

type Validated<T> = Result<T, (Range<usize>, String)>;

fn require(holds: bool, span: Range<usize>, message: impl Into<String>) -> Validated<()> {
    if holds { Ok(()) } else { Err((span, message.into())) }
}

fn check_weight(weight: u32, span: Range<usize>) -> Validated<()> {
    require((1..=WEIGHT_LIMIT).contains(&weight), span, format!("a weight must be from 1 to {WEIGHT_LIMIT}"))
}

/// Those of `known` that `names` lists, after the file's `own`. With neither, all of `known`.
fn choose<T: Clone>(
    what: &str,
    names: Option<Spanned<Vec<Spanned<String>>>>,
    own: &[T],
    known: &[T],
    name_of: fn(&T) -> &str,
) -> Validated<Vec<T>> {
    let Some(names) = names else { return Ok(if own.is_empty() { known.to_vec() } else { own.to_vec() }) };
    let mut chosen = own.to_vec();
    for name in names.get_ref() {
        if !chosen.iter().any(|item| name_of(item) == name.get_ref()) {
            let item = known.iter().find(|item| name_of(item) == name.get_ref()).ok_or_else(|| {
                let known = known.iter().map(name_of).collect::<Vec<_>>().join(", ");
                (
                    name.span(),
                    format!("unknown {what} `{name}`; define it in a [[{what}]] table, or use one of {known}"),
                )
            })?;
            chosen.push(item.clone());
        }
    }
    require(!chosen.is_empty(), names.span(), format!("a profile needs at least one {what}"))?;
    Ok(chosen)
}

impl ProfileFile {
    fn resolve(self, name: String) -> Validated<Profile> {
        let target = target::named(self.target.get_ref()).ok_or_else(|| {
            (
                self.target.span(),
                format!("unknown target `{}`; the targets are {}", self.target, target::names().join(", ")),
            )
        })?;
        require(
            self.programs.get_ref().suit(target.dialect(), self.language),
            self.programs.span(),
            format!("{} has no such programs in this language", target.name()),
        )?;
        self.weight.iter().try_for_each(|weight| check_weight(*weight.get_ref(), weight.span()))?;

        if let Some(size) = &self.batch_size {
            let message = format!("a batch must have from 1 to {FULL_BATCH} cases");
            require((1..=FULL_BATCH).contains(size.get_ref()), size.span(), message)?;
        }
        if let Some(percent) = &self.flipped_percent {
            require(*percent.get_ref() <= 100, percent.span(), "a percentage must be from 0 to 100")?;
        }

        let allowed = Driver::reading(self.language).levels();
        if let Some(levels) = &self.levels {
            require(!levels.get_ref().is_empty(), levels.span(), "a profile needs at least one level")?;
            for level in levels.get_ref() {
                require(
                    allowed.contains(&level.get_ref().as_str()),
                    level.span(),
                    format!("a level must be one of {}", allowed.join(", ")),
                )?;
            }
        }
        for table in &self.cpu {
            let (cpu, span) = (table.get_ref(), table.span());
            check_weight(cpu.weight, span.clone())?;
            let (key, flags) = if self.language == Language::C { ("clang", &cpu.clang) } else { ("llc", &cpu.llc) };
            require(
                !flags.is_empty(),
                span.clone(),
                format!("this profile's language needs `{key}` flags for the cpu"),
            )?;
            require(
                cpu.features.floats.iter().all(|element| element.is_float()),
                span.clone(),
                "`floats` may hold only f16, f32 and f64",
            )?;
            let (lengths, known) = (&cpu.features.vector_bits, target.vector_lengths());
            require(
                !lengths.is_empty() && lengths.iter().all(|bits| known.contains(bits)),
                span,
                format!("`vector_bits` must list some of {known:?}"),
            )?;
        }
        for table in &self.transform {
            check_weight(table.get_ref().weight, table.span())?;
            require(!table.get_ref().flags.is_empty(), table.span(), "a transform needs at least one flag")?;
        }

        let mut settings = TargetSettings::of(target);
        settings.transforms.retain(|transform| !transform.check_only);
        // No release is sure to keep an internal option, so only the user's own tables are held to it.
        settings.transforms.iter_mut().for_each(|transform| transform.optional = true);
        let own_cpus: Vec<_> = self.cpu.into_iter().map(Spanned::into_inner).collect();
        let own_transforms: Vec<_> = self.transform.into_iter().map(Spanned::into_inner).collect();
        let is_new = |transform: &&Transform| own_transforms.iter().all(|own| own.name != transform.name);
        let mut cpus = choose("cpu", self.cpus, &own_cpus, &settings.cpus, |cpu| &cpu.name)?;
        for cpu in &mut cpus {
            cpu.llc.extend(self.flags.iter().cloned());
            cpu.clang = cpu.flags(Driver::Clang).with_llvm_options(&self.flags).flags;
        }
        Ok(Profile {
            name,
            target,
            programs: self.programs.into_inner(),
            language: self.language,
            weight: self.weight.map_or_else(one, Spanned::into_inner),
            batch_size: self.batch_size.map_or(FULL_BATCH, Spanned::into_inner),
            levels: self.levels.map_or(vec![Flags::OPTIMISED.to_owned()], |levels| {
                levels.into_inner().into_iter().map(Spanned::into_inner).collect()
            }),
            cpus,
            transforms: choose("transform", self.transforms, &own_transforms, &settings.transforms, |transform| {
                &transform.name
            })?,
            flipped_percent: self.flipped_percent.map_or(100, Spanned::into_inner),
            suspects: own_transforms.iter().chain(settings.transforms.iter().filter(is_new)).cloned().collect(),
            named: false,
        })
    }
}
