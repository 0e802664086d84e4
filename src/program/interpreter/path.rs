//! Records which blocks a run has entered, and how near each compare has come to either result.
//!
//! A search for an input that gets to some block can tell from this whether a change has brought it nearer.

/// The operands with which a compare has come nearest to one result.
#[derive(Clone, Copy)]
pub struct Nearest {
    /// By how much one operand had to change. It is zero if the compare gave the result.
    pub distance: u64,
    pub operands: [i64; 2],
}

/// What a run has done at one instruction.
#[derive(Clone, Copy, Default)]
pub struct Visit {
    /// The most times in a row that it has entered the block that starts here.
    pub turns: u64,
    /// For a compare that has run, how near it came to false and to true.
    pub nearest: [Option<Nearest>; 2],
}

#[derive(Default)]
pub struct PathRecord {
    /// It stays empty unless this is set.
    pub is_kept: bool,
    /// By site. It ends after the last site that has a visit.
    pub visits: Vec<Visit>,
    /// The block that was entered last, and how often in a row.
    latest: (u32, u64),
}

impl PathRecord {
    pub fn reset(&mut self, is_kept: bool) {
        self.is_kept = is_kept;
        self.visits.clear();
        self.latest = (0, 0);
    }

    fn visit(&mut self, site: u32) -> &mut Visit {
        self.visits.resize(self.visits.len().max(site as usize + 1), Visit::default());
        &mut self.visits[site as usize]
    }

    #[inline]
    pub fn enter(&mut self, site: u32) {
        if self.is_kept {
            let turns = if self.latest.0 == site { self.latest.1 + 1 } else { 1 };
            self.latest = (site, turns);
            let visit = self.visit(site);
            visit.turns = visit.turns.max(turns);
        }
    }

    /// Notes a compare that has given `result`, and that gives `if_equal` for equal operands.
    pub fn compare(&mut self, site: u32, operands: [i64; 2], result: bool, if_equal: bool) {
        let to_other = operands[0].abs_diff(operands[1]).saturating_add(u64::from(result == if_equal));
        for (outcome, distance) in [(result, 0), (!result, to_other)] {
            let nearest = &mut self.visit(site).nearest[usize::from(outcome)];
            if nearest.is_none_or(|known| distance < known.distance) {
                *nearest = Some(Nearest { distance, operands });
            }
        }
    }
}
