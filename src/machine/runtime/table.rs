//! Routines by name, each with its C type. A target's calling standard says where the values of such a type are.

use std::{borrow::Cow, sync::Arc};

use rustc_hash::FxHashMap;

use super::{helpers, math, memory_routine, process};
use crate::machine::{Element, Memory, Trap};

/// A routine's arguments, each extended as its type says, and what else it may use.
pub struct LibraryCall<'a> {
    pub arguments: [u128; 4],
    pub memory: &'a mut Memory,
}

impl LibraryCall<'_> {
    pub fn bits(&self, index: usize) -> u64 {
        self.arguments[index] as u64
    }

    pub fn integer(&self, index: usize) -> i128 {
        self.arguments[index] as i128
    }

    pub fn number(&self, element: Element, index: usize) -> f64 {
        element.number(self.bits(index))
    }
}

type Body = dyn Fn(&mut LibraryCall) -> Result<u128, Trap> + Send + Sync;

/// A library routine: its C type, and the function that carries it out.
#[derive(Clone)]
pub struct Routine {
    /// The C type: a letter for each parameter, a `>`, and a letter for the result. Two letters for the result are the
    /// members of a struct, the first in the low bits.
    ///
    /// | letters | types |
    /// |---|---|
    /// | `i`, `l`, `x`, `t` | `int`, `long`, and integers of 64 and 128 bits |
    /// | `I`, `L`, `X`, `T` | the same without a sign; `L` is also a pointer |
    /// | `h`, `f`, `d`, `q` | floats of 16, 32, 64 and 128 bits |
    ///
    /// A `%` after the parameters says that the last is a format, whose arguments follow and are printed.
    pub signature: Cow<'static, str>,
    pub body: Arc<Body>,
}

/// The routines of one target, by name.
pub struct Routines(FxHashMap<String, Routine>);

impl Routines {
    /// The routines that every target has. `long` is the target's integer type of the size of a pointer.
    pub fn shared(long: Element) -> Self {
        let mut routines = Self(FxHashMap::default());
        helpers::define(&mut routines);
        math::define(&mut routines, long);
        process::define(&mut routines, long);
        // On a 32-bit machine compilers have no 128-bit types, and the calling standard has no place for them.
        routines.0.retain(|_, routine| long.bits == 64 || !routine.signature.contains(['t', 'T', 'q']));
        routines
    }

    /// Adds a routine under each of `names`, which has blanks between them.
    pub fn add(
        &mut self,
        names: &str,
        signature: impl Into<Cow<'static, str>>,
        body: impl Fn(&mut LibraryCall) -> Result<u128, Trap> + Send + Sync + 'static,
    ) {
        let routine = Routine { signature: signature.into(), body: Arc::new(body) };
        self.0.extend(names.split_whitespace().map(|name| (name.to_owned(), routine.clone())));
    }

    /// Adds a routine that cannot fail.
    pub fn pure<Value: Into<u128>>(
        &mut self,
        names: &str,
        signature: impl Into<Cow<'static, str>>,
        body: impl Fn(&LibraryCall) -> Value + Send + Sync + 'static,
    ) {
        self.add(names, signature, move |call| Ok(body(call).into()));
    }

    /// Gives `original` more names, if there is such a routine.
    pub fn alias(&mut self, names: &str, original: &str) {
        if let Some(routine) = self.find(original) {
            self.0.extend(names.split_whitespace().map(|name| (name.to_owned(), routine.clone())));
        }
    }

    pub fn find(&self, name: &str) -> Option<Routine> {
        match memory_routine(name) {
            Some(routine) => Some(Routine {
                signature: "LLL>L".into(),
                body: Arc::new(move |call| routine(call.memory, [0, 1, 2].map(|at| call.bits(at))).map(u128::from)),
            }),
            None => self.0.get(name).cloned().or_else(|| process::throwing_routine(name)),
        }
    }
}

/// The letter of a float in a signature.
pub(super) fn letter(float: Element) -> char {
    match float.bits {
        16 => 'h',
        32 => 'f',
        _ => 'd',
    }
}
