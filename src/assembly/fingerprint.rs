//! Follows a function's references to other code and to data, and hashes what it finds.
//!
//! A label counts as its place: the order in which its piece was reached, and its position in the piece.

use std::hash::{Hash, Hasher};

use rustc_hash::{FxHashMap, FxHasher};

use super::{Module, Symbol, operand::tokens, split_mnemonic};

impl Module<'_> {
    /// `None` if no text defines `function`.
    pub fn fingerprint(&self, function: &str) -> Option<u64> {
        Walk::from(self, function).map(|walk| walk.hasher.finish())
    }

    /// The pieces that `function` reaches, its own first.
    pub fn reached(&self, function: &str) -> Option<Vec<u32>> {
        Walk::from(self, function).map(|walk| walk.pieces)
    }
}

struct Walk<'module, 'text> {
    module: &'module Module<'text>,
    pieces: Vec<u32>,
    order: FxHashMap<u32, usize>,
    /// The expressions of the assigned symbols that were reached, by their place in memory.
    assignments: FxHashMap<*const u8, usize>,
    pending: Vec<(usize, &'text str)>,
    hasher: FxHasher,
}

impl<'module, 'text> Walk<'module, 'text> {
    fn from(module: &'module Module<'text>, function: &str) -> Option<Self> {
        let (order, assignments, hasher) = Default::default();
        let mut walk = Self { module, pieces: Vec::new(), order, assignments, pending: Vec::new(), hasher };
        walk.symbol(module.named(function)?);
        let mut done = 0;
        loop {
            if let Some((unit, expression)) = walk.pending.pop() {
                walk.operands(unit, expression);
            } else if let Some(&piece) = walk.pieces.get(done) {
                walk.piece(piece);
                done += 1;
            } else {
                return Some(walk);
            }
        }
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
            let order = self.order.entry(location.piece).or_insert_with(|| {
                self.pieces.push(location.piece);
                self.pieces.len()
            });
            let start = self.module.pieces[location.piece as usize].statements.start;
            (order, location.statement as usize - start).hash(&mut self.hasher);
        }
    }
}
