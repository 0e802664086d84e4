//! The user's changes to what profiles do.

use std::sync::Arc;

use itertools::Itertools;

use crate::{
    campaign::CampaignError,
    profile::{Profile, Transform},
    program::{Features, Handler, Spelling, call::tags, generate::ProgramKind},
    toolchain::Toolchain,
};

/// How a user narrows or changes what profiles do.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    /// If set, only this transform is flipped, and only the profiles that name it are run.
    pub transform: Option<String>,
    /// The user's own clang flags, put after the profile's.
    pub flags: Vec<String>,
    /// If set, only this vector length is used, on the targets that have it.
    pub vector_bits: Option<u32>,
    /// A second toolchain, which builds one side of each call.
    pub other_side: Option<Arc<Toolchain>>,
    /// The handler that instrumented programs call.
    pub handler: Option<Handler>,
}

impl Choices {
    /// Applies the choices to `profiles`. If a transform was chosen, the profiles that lack it are dropped, and the
    /// others flip it in every batch.
    pub(crate) fn narrow(&self, mut profiles: Vec<Profile>) -> Result<Vec<Profile>, CampaignError> {
        if let Some(bits) = self.vector_bits
            && profiles.iter().all(|profile| !profile.target.vector_lengths().contains(&bits))
        {
            return Err(CampaignError::VectorLength(bits));
        }
        if self.handler.is_some() && profiles.iter().all(|profile| profile.programs != ProgramKind::Instrumented) {
            let profile = profiles.iter().map(|profile| &profile.name).join(", ");
            return Err(CampaignError::CannotRun {
                profile,
                reason: "only instrumented programs call a handler".to_owned(),
            });
        }
        let Some(name) = &self.transform else { return Ok(profiles) };
        let known =
            profiles.iter().flat_map(|profile| &profile.suspects).map(|transform| &transform.name).unique().join(", ");
        // A transform that no profile flips by itself may still be asked for.
        let is_named = profiles.iter().flat_map(|profile| &profile.transforms).any(|transform| transform.name == *name);
        for profile in &mut profiles {
            let options = if is_named { &profile.transforms } else { &profile.suspects };
            profile.transforms = options
                .iter()
                .filter(|transform| transform.name == *name)
                .map(|transform| Transform { optional: false, ..transform.clone() })
                .collect();
            profile.suspects.clone_from(&profile.transforms);
            profile.flipped_percent = 100;
        }
        profiles.retain(|profile| !profile.transforms.is_empty());
        if profiles.is_empty() {
            Err(CampaignError::UnknownTransform { name: name.clone(), known })
        } else {
            Ok(profiles)
        }
    }

    /// How to write the profile's programs for a CPU with `features`. Returns `None` if that CPU's code is built for
    /// one vector length, and the user chose another.
    pub fn spelling(&self, profile: &Profile, mut features: Features) -> Option<Spelling> {
        if let Some(bits) = self.vector_bits.filter(|bits| profile.target.vector_lengths().contains(bits)) {
            let has_several_lengths = features.vector_bits.len() > 1;
            if !has_several_lengths && features.vector_bits != [bits] {
                return None;
            }
            // The compiler is not told of the choice, so no type can depend on it.
            if has_several_lengths {
                features.lacks.push(tags::Tag::Pinned.name().to_owned());
            }
            features.vector_bits = vec![bits];
        }
        if self.handler.is_some() && profile.programs == ProgramKind::Instrumented {
            features.handler.clone_from(&self.handler);
        }
        Some(profile.target.spelling(profile.language, features))
    }
}
