//! What every target must have and do, and that the files around the registry agree with it.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use itertools::Itertools;
use lanefuzz::{
    machine::{Invocation, Trap},
    profile::{Profile, TargetSettings},
    program::generate::ProgramKind,
    target,
};

#[expect(dead_code, reason = "only the benchmark uses most of the settings")]
#[path = "../benches/benchmark/settings.rs"]
mod benchmark;

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The names of what is in a folder, without their extensions.
fn stems(folder: &str) -> BTreeSet<String> {
    let paths = fs::read_dir(in_project(folder)).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned()).collect()
}

#[test]
fn the_registry_and_the_configs_have_the_same_targets() {
    assert!(target::names().iter().all_unique());
    let names: BTreeSet<_> = target::names().into_iter().map(str::to_owned).collect();
    assert_eq!(stems("configs/targets"), names);
    assert_eq!(
        Profile::built_in().iter().map(|profile| profile.target.name().to_owned()).collect::<BTreeSet<_>>(),
        names
    );
    assert!(stems("configs/benchmark").is_subset(&names));
}

#[test]
fn each_cpu_has_vector_lengths_that_its_target_runs() {
    for &target in target::all() {
        let (lengths, cpus) = (target.vector_lengths(), &TargetSettings::of(target).cpus);
        assert!(lengths.is_sorted() && !cpus.is_empty(), "{}", target.name());
        for cpu in cpus {
            let own = &cpu.features.vector_bits;
            assert!(!own.is_empty() && own.iter().all(|bits| lengths.contains(bits)), "{}", cpu.name);
        }
    }
}

#[test]
fn what_an_evaluator_does_not_know_is_unsupported() {
    for target in target::all() {
        let sample = fs::read_to_string(in_project(&format!("src/target/{}/sample.s", target.name()))).unwrap();
        let sample = sample + ".data\nd: .zero 64\n";
        let entry = Invocation::entry(*target.vector_lengths().last().unwrap(), 0);
        let call =
            |text: &str, function| target.load(&[text]).call(function, &entry, 200, None).map_err(|stop| stop.trap);
        assert!(call(&sample, "f").is_ok(), "{}", target.name());
        for result in [
            call(&sample.replacen("f: ", "f: no_such_instruction\n", 1), "f"),
            call(&sample.replacen("f: ", "f: .no_such_directive\n", 1), "f"),
            call(&sample, "no_such_function"),
        ] {
            assert!(matches!(result, Err(Trap::Unsupported(_))), "{}: {result:?}", target.name());
        }
    }
}

#[test]
fn the_benchmark_names_only_transforms_and_profiles_of_each_target() {
    for &target in target::all() {
        let settings = benchmark::Settings::of(target).unwrap();
        if let Some(loops) = settings.loops {
            assert!(TargetSettings::of(target).transforms.iter().any(|transform| transform.name == loops.transform));
        }
        for check in settings.timed_checks {
            assert_eq!(Profile::select(&[check.profile.into()]).unwrap()[0].target.name(), target.name());
        }
    }
}

#[test]
fn each_shorthand_fuzz_target_has_the_profiles_that_its_name_says() {
    let manifest: toml::Table = fs::read_to_string(in_project("fuzz/Cargo.toml")).unwrap().parse().unwrap();
    let binaries = manifest["bin"].as_array().unwrap().iter();
    let mut names: BTreeSet<_> = binaries.map(|binary| binary["name"].as_str().unwrap().to_owned()).collect();
    // `fuzz/build.rs` goes by the files.
    assert_eq!(names, stems("fuzz/fuzz_targets"));
    assert!(names.remove("profiles") && names.remove("assembly"));
    for (target, cases) in itertools::iproduct!(["mve", "sve", "hexagon", "amdgpu"], ["loops", "calls"]) {
        assert!(names.contains(&format!("{target}_{cases}")), "{target}_{cases} is released");
    }
    for name in names {
        let (target, cases) = name.rsplit_once('_').unwrap();
        let is_calls = cases == "calls";
        let source = fs::read_to_string(in_project(&format!("fuzz/fuzz_targets/{name}.rs"))).unwrap();
        assert!(source.contains(&format!("({target:?}, {})", if is_calls { "Calls" } else { "Loops" })), "{name}");
        let profiles = Profile::select(&[target.into()]).unwrap();
        assert!(profiles.iter().any(|profile| (profile.programs == ProgramKind::Calls) == is_calls), "{name}");
    }
}

/// The script runs with only the tools that it needs itself. It finds no apt-get, and so lists what it would install.
#[test]
fn setup_asks_for_the_emulator_of_each_target() {
    let tools = tempfile::tempdir().unwrap();
    for name in ["sed", "dirname", "mktemp", "rm", "cargo"] {
        std::os::unix::fs::symlink(which::which(name).unwrap(), tools.path().join(name)).unwrap();
    }
    let platforms = target::all().iter().filter_map(|target| target.harness()).map(|harness| harness.platform());
    let platforms = platforms.collect_vec();
    for platform in &platforms {
        fs::copy(which::which("true").unwrap(), tools.path().join(platform.emulator)).unwrap();
    }
    let missing = || {
        let mut setup = Command::new(which::which("bash").unwrap());
        let output = setup.arg(in_project("scripts/setup")).arg("qemu").env("PATH", tools.path()).output().unwrap();
        String::from_utf8(output.stderr).unwrap()
    };
    for platform in platforms {
        let (present, hidden) = (tools.path().join(platform.emulator), tools.path().join("hidden"));
        assert!(!missing().contains(platform.package), "{}", missing());
        fs::rename(&present, &hidden).unwrap();
        assert!(missing().contains(platform.package), "{}", missing());
        fs::rename(&hidden, &present).unwrap();
    }
}
