//! Follows a function's references to other code and to data, and hashes what it finds.
//!
//! A label is hashed by its place and not by its name: the order in which its piece was reached, and its position in
//! the piece.

use std::hash::{Hash, Hasher};

use rustc_hash::{FxHashMap, FxHasher};

use super::{LinkedAssembly, Symbol, operand::tokens, split_mnemonic};

impl LinkedAssembly<'_> {
    /// A hash of `function` and of all the code and data that it reaches, or `None` if no text defines it.
    pub fn fingerprint(&self, function: &str) -> Option<u64> {
        FingerprintWalk::from(self, function).map(|walk| walk.hasher.finish())
    }

    /// The pieces that `function` reaches, its own first.
    pub(crate) fn reached(&self, function: &str) -> Option<Vec<u32>> {
        FingerprintWalk::from(self, function).map(|walk| walk.pieces)
    }

    /// The pieces that `piece` reaches, itself first.
    pub(crate) fn reached_from(&self, piece: u32) -> Vec<u32> {
        self.reached_from_any([piece])
    }

    pub(super) fn reached_from_any(&self, pieces: impl IntoIterator<Item = u32>) -> Vec<u32> {
        let mut walk = FingerprintWalk::new(self);
        pieces.into_iter().for_each(|piece| _ = walk.reach(piece));
        walk.finish().pieces
    }
}

struct FingerprintWalk<'module, 'text> {
    module: &'module LinkedAssembly<'text>,
    pieces: Vec<u32>,
    order: FxHashMap<u32, usize>,
    /// The expressions of the assigned symbols that were reached, by their place in memory.
    assignments: FxHashMap<*const u8, usize>,
    /// The expressions of assigned symbols that are still to be hashed, each with its unit.
    pending: Vec<(usize, &'text str)>,
    hasher: FxHasher,
}

impl<'module, 'text> FingerprintWalk<'module, 'text> {
    fn new(module: &'module LinkedAssembly<'text>) -> Self {
        Self {
            module,
            pieces: Vec::new(),
            order: FxHashMap::default(),
            assignments: FxHashMap::default(),
            pending: Vec::new(),
            hasher: FxHasher::default(),
        }
    }

    fn from(module: &'module LinkedAssembly<'text>, function: &str) -> Option<Self> {
        let mut walk = Self::new(module);
        walk.symbol(module.named(function)?);
        Some(walk.finish())
    }

    /// Hashes all that has been reached, and all that this reaches in turn.
    fn finish(mut self) -> Self {
        let mut done = 0;
        loop {
            if let Some((unit, expression)) = self.pending.pop() {
                self.operands(unit, expression);
            } else if let Some(&piece) = self.pieces.get(done) {
                self.piece(piece);
                done += 1;
            } else {
                return self;
            }
        }
    }

    /// Notes that `piece` is reached, and returns the order in which it first was.
    fn reach(&mut self, piece: u32) -> usize {
        *self.order.entry(piece).or_insert_with(|| {
            self.pieces.push(piece);
            self.pieces.len()
        })
    }

    fn piece(&mut self, index: u32) {
        let piece = &self.module.pieces[index as usize];
        let section = &self.module.sections[piece.section];
        let unit = &self.module.units[section.unit];
        (section.writable, piece.statements.len(), unit.unreadable.map(|_| unit.text)).hash(&mut self.hasher);
        for statement in &section.statements[piece.statements.clone()] {
            // In a packet, even the first word may hold a label.
            let (mnemonic, operands) =
                if self.module.syntax.packets { ("", statement.text) } else { split_mnemonic(statement.text) };
            mnemonic.hash(&mut self.hasher);
            self.operands(section.unit, operands);
        }
    }

    fn operands(&mut self, unit: usize, text: &'text str) {
        for token in tokens(text) {
            let may_be_name = token.len() > 1 || token.starts_with(|first: char| first.is_alphabetic() || first == '_');
            let Some(found) = may_be_name.then(|| self.module.lookup(unit, text, token)).flatten() else {
                token.hash(&mut self.hasher);
                continue;
            };
            // A word that only looks like a symbol, such as a register or a string, must still count as itself.
            if !token.starts_with(|first: char| first == '.' || first.is_ascii_digit()) && !found.1.function {
                token.hash(&mut self.hasher);
            }
            self.symbol(found);
        }
    }

    fn symbol(&mut self, (unit, symbol): (usize, Symbol<'text>)) {
        if let Some(expression) = symbol.assigned {
            let next = self.assignments.len();
            let order = self.assignments.entry(expression.as_ptr()).or_insert_with(|| {
                self.pending.push((unit, expression));
                next
            });
            order.hash(&mut self.hasher);
        } else if let Some(location) = symbol.location {
            let order = self.reach(location.piece);
            let start = self.module.pieces[location.piece as usize].statements.start;
            (order, location.statement as usize - start).hash(&mut self.hasher);
        }
    }
}
