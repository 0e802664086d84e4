//! Keeps track of whether a function's outputs were compared at all. Builds that agree on nothing have not passed.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::{
    outputs::{OutputLane, OutputPart},
    screen::{AllowedInput, Halt, InputScreen, UnusableInput},
};
use crate::{check::builds::link::Variations, machine::Outcome};

#[derive(Default)]
pub struct Compared {
    /// The outputs that had a lane, on some input, which the function set and which counted.
    counted: BTreeSet<String>,
    /// Those that had only others on some input, each with where the first of these came from.
    excused: BTreeMap<String, String>,
    writes_statics: bool,
}

/// The lanes of `part` that the source sets. Any NaN equals any other, so one of those shows little.
fn effects(input: &AllowedInput, part: &OutputPart) -> Vec<OutputLane> {
    let (allowed, before) = (&input.allowed, part.buffer.and_then(|buffer| input.invocation.buffers.get(buffer)));
    let is_set = |lane: &OutputLane| match before {
        Some(before) => allowed.is_undefined(*lane) || lane.of(&allowed.plain) != lane.slot.read(&before.bytes),
        None => part.written.contains(&lane.slot.bytes().start),
    };
    let is_nan = |lane: &OutputLane| lane.slot.element.is_nan(lane.of(&allowed.plain)) && !allowed.is_undefined(*lane);
    part.lanes(&allowed.plain).filter(|lane| is_set(lane) && !(lane.slot.element.is_float() && is_nan(lane))).collect()
}

impl Compared {
    /// Takes in an input on which the builds agree as far as the source makes them. `outcomes` are theirs, if they are
    /// not all the same. The input is dropped if no lane that the function set has counted.
    pub fn add(
        &mut self,
        (screen, builds): (&mut InputScreen, &mut Variations),
        function: &str,
        input: &mut AllowedInput,
        outcomes: &[&Outcome],
    ) -> Result<(), Halt> {
        self.writes_statics |= input.writes_statics;
        let is_open = |part: &OutputPart| !self.counted.contains(&part.name) && !effects(input, part).is_empty();
        if input.outputs.parts.iter().any(is_open) {
            match screen.try_noise(builds, function, input) {
                // Whatever the source left open, the builds have made the same of it.
                Err(Halt::Dropped(_)) if outcomes.is_empty() => {}
                tried => tried?,
            }
        } else if outcomes.is_empty() {
            return Ok(());
        }

        let (mut has_counted, mut excused) = (false, None);
        for part in &input.outputs.parts {
            // An integer that rounding may change can have any value.
            let is_rounded = |lane: OutputLane| {
                let differs = !outcomes.iter().map(|outcome| lane.of(outcome)).all_equal();
                differs && !lane.slot.element.is_float() && input.allowed.varies(lane)
            };
            let lanes = effects(input, part);
            if lanes.iter().any(|&lane| !input.allowed.is_undefined(lane) && !is_rounded(lane)) {
                self.counted.insert(part.name.clone());
                has_counted = true;
            } else if let Some(&lane) = lanes.first() {
                if !self.excused.contains_key(&part.name) {
                    self.excused.insert(part.name.clone(), screen.origin(builds, function, input, lane)?);
                }
                excused = self.excused.get(&part.name).cloned();
            }
        }
        match excused.filter(|_| !has_counted) {
            Some(origin) => {
                let reason = "all that it leaves is uninitialised or otherwise left open";
                Err(Halt::Dropped(UnusableInput { reason, detail: Some(origin) }))
            }
            None => Ok(()),
        }
    }

    /// Why the agreement of the builds is no pass.
    pub fn gap(&self) -> Option<String> {
        match self.excused.iter().find(|(name, _)| !self.counted.contains(*name)) {
            Some((name, origin)) => {
                let place = if name.is_empty() { "its result".to_owned() } else { format!("`{name}`") };
                Some(format!("nothing was compared in {place}, where each lane that it sets is undefined: {origin}"))
            }
            None => (self.counted.is_empty() && self.writes_statics).then(|| {
                "nothing was compared, since it sets only static variables; give the file a `run` entry".to_owned()
            }),
        }
    }

    /// For outputs that counted on some inputs only.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        self.excused.values().map(|origin| format!("on some inputs an output is undefined: {origin}"))
    }
}
