//! Keeps track of whether a function's outputs were compared at all. Builds that agree on nothing have not passed.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::{
    outputs::{OutputLane, OutputPart},
    screen::{AllowedInput, Halt, InputScreen, UnusableInput},
};
use crate::{check::builds::link::Variations, machine::Outcome};

/// Which of a function's outputs have had a defined value to compare.
#[derive(Default)]
pub struct Compared {
    /// The outputs in which the function set a lane to a defined value, on some input.
    counted: BTreeSet<String>,
    /// The outputs in which it set only undefined lanes on some input, each with where the first such lane came from.
    excused: BTreeMap<String, String>,
    /// The function wrote a static variable, and those are not compared.
    writes_statics: bool,
}

/// The lanes of `part` that the source sets. NaNs are left out: any NaN equals any other, so they show little.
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
    /// Adds an input on which the builds agree as far as the source requires. `outcomes` is empty if they agree
    /// exactly. The input is dropped if every lane that the function set is undefined.
    pub fn add(
        &mut self,
        screen: &mut InputScreen,
        builds: &mut Variations,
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

    /// Why the function does not pass although its builds agree, if there is a reason.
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

    /// A note for each output that was undefined on some inputs.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        self.excused.values().map(|origin| format!("on some inputs an output is undefined: {origin}"))
    }
}
