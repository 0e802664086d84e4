//! What refers to what in a module: its symbols, and the blocks of a function.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{GLOBAL, IrFunction, IrModule, LOCAL, assembly_name, has_word};

pub(super) fn symbols_in(text: &str) -> impl Iterator<Item = &str> {
    GLOBAL.find_iter(text).map(|found| &found.as_str()[1..])
}

/// For the text after the name of a global.
fn aliasee(text: &str) -> Option<&str> {
    symbols_in(text).next().filter(|_| has_word(text, &["alias"]))
}

impl IrModule {
    /// The variables and aliases, each with the text after its name.
    pub(super) fn globals(&self) -> impl Iterator<Item = (&str, &str)> {
        self.global_positions.keys().filter_map(|symbol| Some((symbol.as_str(), self.global(symbol)?)))
    }

    fn global(&self, symbol: &str) -> Option<&str> {
        Some(self.lines[*self.global_positions.get(symbol)?].split_once('=')?.1)
    }

    /// `function`, and all of the module's that it names, however indirectly and also through tables.
    pub fn reached<'a>(&'a self, function: &'a IrFunction) -> Vec<&'a IrFunction> {
        self.reached_symbols(vec![&function.symbol]).into_iter().filter_map(|symbol| self.function(symbol)).collect()
    }

    /// `symbols`, and all that their bodies and initialisers name, however indirectly.
    pub(super) fn reached_symbols<'a>(&'a self, mut symbols: Vec<&'a str>) -> Vec<&'a str> {
        let mut done = 0;
        let mut seen = FxHashSet::from_iter(symbols.clone());
        while let Some(&symbol) = symbols.get(done) {
            let body = self.function(symbol).into_iter().flat_map(|function| &function.body).map(String::as_str);
            let texts = body.chain(self.global(symbol)).filter(|text| text.contains('@'));
            symbols.extend(texts.flat_map(symbols_in).filter(|symbol| seen.insert(symbol)));
            done += 1;
        }
        symbols
    }

    /// By its name in assembly, the symbol of each function or alias, with the function that has its code.
    pub fn callable(&self) -> FxHashMap<String, (&str, &IrFunction)> {
        let aliases = self.globals().filter_map(|(symbol, text)| {
            let mut chain = std::iter::successors(aliasee(text), |&next| aliasee(self.global(next)?));
            Some((symbol, chain.find_map(|next| self.function(next))?))
        });
        let functions = self.functions.iter().map(|function| (function.symbol.as_str(), function));
        functions.chain(aliases).map(|(symbol, function)| (assembly_name(symbol), (symbol, function))).collect()
    }

    /// The names in assembly of the symbols that are used as more than what a call goes to.
    pub fn addressed(&self) -> FxHashSet<String> {
        let bodies = self.functions.iter().flat_map(|function| &function.body).map(String::as_str);
        let texts = bodies.filter(|line| !line.starts_with("#dbg_")).chain(self.globals().map(|(_, text)| text));
        let uses = texts.flat_map(|text| {
            let is_address =
                |at: Range<usize>| !text[at.end..].starts_with('(') && !text[..at.start].ends_with("blockaddress(");
            GLOBAL.find_iter(text).filter(move |found| is_address(found.range()))
        });
        uses.map(|found| assembly_name(&found.as_str()[1..])).collect()
    }

    /// Whether a symbol is that of a variable which can be written, and lies in ordinary memory.
    pub fn is_plain_variable(&self, symbol: &str) -> bool {
        let linkage = self.global(symbol).and_then(|text| text.split_once(" global "));
        linkage.is_some_and(|(linkage, _)| !has_word(linkage, &["addrspace", "thread_local", "constant"]))
    }

    pub fn is_constructor(&self, function: &IrFunction) -> bool {
        self.global("llvm.global_ctors").is_some_and(|list| symbols_in(list).any(|symbol| symbol == function.symbol))
    }
}

impl IrFunction {
    /// The symbols that its body names.
    pub fn symbols(&self) -> impl Iterator<Item = &str> {
        self.body.iter().filter(|line| line.contains('@')).flat_map(|line| symbols_in(line))
    }

    /// The positions of each block's lines.
    fn blocks(&self) -> Vec<Range<usize>> {
        let starts = (0..self.body.len()).filter(|&position| position == 0 || self.body[position].ends_with(':'));
        let starts: Vec<_> = starts.chain([self.body.len()]).collect();
        starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
    }

    /// The positions of the lines in the loop whose branch back is at `branch`.
    pub fn loop_closed_by(&self, branch: usize) -> Vec<usize> {
        let blocks = self.blocks();
        let labels = blocks.iter().map(|block| self.body[block.start].trim_end_matches(':'));
        let by_label: FxHashMap<_, _> = labels.zip(0..).collect();
        let targets = |line: &str| -> Vec<usize> {
            let labels = line.split("label ").skip(1).filter_map(|rest| LOCAL.find(rest));
            labels.filter_map(|label| by_label.get(&label.as_str()[1..]).copied()).collect()
        };
        let mut predecessors = vec![Vec::new(); blocks.len()];
        for (index, block) in blocks.iter().enumerate() {
            self.body[block.clone()].iter().flat_map(|line| targets(line)).for_each(|to| predecessors[to].push(index));
        }

        let latch = blocks.partition_point(|block| block.end <= branch);
        let loops = targets(&self.body[branch]).into_iter().map(|header| {
            let (mut inside, mut waiting) = (FxHashSet::from_iter([header]), vec![latch]);
            while let Some(block) = waiting.pop() {
                if inside.insert(block) {
                    waiting.extend(&predecessors[block]);
                }
            }
            inside
        });
        // Going back from the latch, only the loop's header bars the way to the function's entry.
        let innermost = loops.filter(|inside| !inside.contains(&0)).min_by_key(FxHashSet::len);
        innermost.into_iter().flatten().flat_map(|block| blocks[block].clone()).collect()
    }
}
