//! All that a step may read or change beside its function's frame.

use std::any::Any;

use super::{
    Perturbation,
    objects::{Conflicts, ObjectKind, Objects},
    path::PathRecord,
    stopped::{StopReason, Stopped},
    values::ComputedValue,
    word::{Openness, Word},
};
use crate::machine::{Invocation, Layout, MAX_BUFFERS, Memory, assembly::Image, wave::Dispatch};

/// How many compares are remembered. Sites share these places.
const COMPARES_KEPT: usize = 509;

/// What a run has shown beside its outcome.
#[derive(Clone, Default)]
pub struct Observations {
    /// The work that it took. An instruction counts for one step, or for more if it has many lanes.
    pub steps: u64,
    /// Why the source may allow other results than this run's, if there is a reason that open bits cannot express.
    pub doubt: Option<&'static str>,
    /// Another [`Perturbation::placement`] may change the outcome.
    pub depends_on_placement: bool,
    /// Another [`Perturbation::jitter`] may change the outcome.
    pub has_loose_floats: bool,
    /// Some such float was so large or small that another order of operations may leave the range.
    pub has_extreme_floats: bool,
    /// A `noalias` parameter led into an object that its function had another way to.
    pub may_break_restrict: bool,
    /// Some byte was accessed as two types. Only [`Perturbation::watches_types`] finds that.
    pub mixes_types: bool,
    /// For each buffer, where its accesses end.
    pub ends: Vec<usize>,
    /// Two buffers whose addresses were compared or subtracted, as those of an array's begin and end are.
    pub related_buffers: Option<(usize, usize)>,
    /// A bit for each buffer whose address was compared with null.
    pub tested_for_null: u64,
    /// The operands of some compares of integers, from the first time that each ran.
    pub compared: Vec<Option<(i64, i64)>>,
    /// How many numbers of each kind the run printed.
    pub printed: [usize; 2],
    /// With [`Perturbation::records_values`], the result of each instruction, in the order in which they ran.
    pub values: Vec<ComputedValue>,
}

impl Observations {
    /// The doubt that only an optimiser can make use of. The run goes on as the source's author means it to.
    pub const PARTLY_UNINITIALISED: &str = "it passes on a vector that is partly uninitialised";

    /// Any other doubt.
    pub fn firm_doubt(&self) -> Option<&'static str> {
        self.doubt.filter(|doubt| *doubt != Self::PARTLY_UNINITIALISED)
    }
}

pub struct World {
    pub objects: Box<Objects>,
    /// Library routines run on this. It has their heap and what they print, and is lent the objects for each call.
    pub library: Memory,
    pub layout: Layout,
    pub perturbation: Perturbation,
    pub seen: Observations,
    pub path: PathRecord,
    pub most_steps: u64,
    /// The operation that is running.
    pub site: u32,
    /// How many rounding errors have been drawn.
    pub draws: u64,
    /// The work-group, and the number in it of the thread that is running.
    pub dispatch: Dispatch,
    pub item: usize,
    /// The address of a copy of the kernel's arguments, if the run keeps one.
    pub kernel_arguments: Option<Word>,
    /// The locals of the running thread, oldest first.
    pub locals: Vec<usize>,
    /// The objects that the `noalias` parameters of its open calls lead into.
    pub restricted: Vec<usize>,
}

impl World {
    pub fn new(layout: Layout, placement: u32) -> Self {
        Self {
            objects: Box::new(Objects::new(placement)),
            library: Memory::new(layout, Image::default()),
            layout,
            perturbation: Perturbation::default(),
            seen: Observations::default(),
            path: PathRecord::default(),
            most_steps: 0,
            site: 0,
            draws: 0,
            dispatch: Dispatch::single(1),
            item: 0,
            kernel_arguments: None,
            locals: Vec::new(),
            restricted: Vec::new(),
        }
    }

    pub fn reset(&mut self, invocation: &Invocation, most_steps: u64, perturbation: Perturbation) {
        self.objects.reset(self.layout, invocation);
        self.objects.conflicts = Conflicts::new(perturbation.watches_types);
        // An invocation without buffers cannot be refused.
        _ = self.library.reset(&Invocation::entry(invocation.vector_bits, perturbation.placement));
        // Another library, or the one that the compiler folds constants with, may round the other way.
        self.library.library.skew = [0, 1, -1][perturbation.jitter as usize % 3];
        self.library.library.has_estimated = false;
        self.seen = Observations { compared: vec![None; COMPARES_KEPT], ..Observations::default() };
        (self.perturbation, self.most_steps, self.draws) = (perturbation, most_steps, 0);
        self.path.reset(perturbation.records_path);
        self.kernel_arguments = None;
        self.locals.clear();
        self.restricted.clear();
    }

    pub fn take_observations(&mut self, buffers: usize) -> Observations {
        let (seen, conflicts) = (std::mem::take(&mut self.seen), &self.objects.conflicts);
        Observations {
            doubt: conflicts.has_race.then_some("several lanes may touch one place").or(seen.doubt),
            has_loose_floats: seen.has_loose_floats || self.library.library.has_estimated,
            mixes_types: conflicts.mixes_types,
            ends: self.objects.all.iter().take(buffers).map(|buffer| buffer.touched).collect(),
            printed: self.library.library.printed.each_ref().map(Vec::len),
            ..seen
        }
    }

    #[inline]
    pub fn charge(&mut self, steps: u64) -> Result<(), Stopped> {
        self.seen.steps = self.seen.steps.saturating_add(steps);
        if self.seen.steps > self.most_steps { Err(Box::new(StopReason::TooLong)) } else { Ok(()) }
    }

    /// A word that the running operation leaves open.
    pub fn open(&self, width: u32, openness: Openness) -> Word {
        Word::wholly_open(width, openness, self.site)
    }

    pub fn poison(&self, width: u32) -> Word {
        self.open(width, Openness::Poison)
    }

    #[inline]
    pub fn note_compare(&mut self, left: i64, right: i64) {
        if let Some(place @ None) = self.seen.compared.get_mut(self.site as usize % COMPARES_KEPT) {
            *place = Some((left, right));
        }
    }

    /// Takes note that the addresses in two words are compared or subtracted.
    #[inline]
    pub fn relate(&mut self, one: Word, other: Word) {
        if other == Word::default() && !one.is_open() && (1..=MAX_BUFFERS as u32).contains(&one.note) {
            self.seen.tested_for_null |= 1 << (one.note - 1);
        }
        if one.note == other.note || one.note == 0 || other.note == 0 || one.is_open() || other.is_open() {
            return;
        }
        let [one, other] = [one, other].map(|pointer| pointer.note as usize - 1);
        if [one, other].iter().all(|&index| self.objects.all[index].kind == ObjectKind::Buffer) {
            self.seen.related_buffers.get_or_insert((one.min(other), one.max(other)));
        } else {
            self.seen.depends_on_placement = true;
        }
    }

    /// Runs `borrow` while the library's memory has the objects.
    pub fn lending<T>(&mut self, borrow: impl FnOnce(&mut Memory) -> T) -> T {
        let objects = std::mem::take(&mut self.objects);
        self.library.lent = Some(objects);
        let result = borrow(&mut self.library);
        let lent = self.library.lent.take().and_then(|lent| (lent as Box<dyn Any>).downcast().ok());
        self.objects = lent.expect("a borrower gives the objects back");
        result
    }
}
