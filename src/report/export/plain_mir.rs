//! Tidies a reproducer in MIR.

use itertools::Itertools;

use super::trial::Verified;
use crate::judge::JudgeError;

patterns! {
    // An instruction that only loads or copies a value, with the register that it defines.
    FETCH = r"^ +(%\w+)(?::\w+)? = \w*(?:LOAD|COPY|MOV|LSHL)\w* ";
    REGISTER = r"%\w+";
    // The attributes of the functions in the module of IR, and the references to them.
    ATTRIBUTES = r"(?m) #\d+( \{)$|^ +attributes #\d+ = .*\n";
}

/// `mir` without the fetches whose values nothing uses.
fn without_dead_fetches(mir: &str) -> String {
    let uses = REGISTER.find_iter(mir).map(|register| register.as_str()).counts();
    let is_dead = |line: &str| {
        let writes_more = line.contains("implicit-def") || line.contains("volatile");
        !writes_more && FETCH.captures(line).is_some_and(|found| uses[&found[1]] == 1)
    };
    let rest: String = mir.split_inclusive('\n').filter(|line| !is_dead(line)).collect();
    if rest == mir { rest } else { without_dead_fetches(&rest) }
}

impl Verified {
    pub fn tidy_mir(&mut self) -> Result<(), JudgeError> {
        self.adopt_edited(without_dead_fetches)?;
        // The attributes say which registers a kernel is given.
        if self.shows_unfair_changes() {
            self.adopt_edited(|mir| ATTRIBUTES.replace_all(mir, "$1").into_owned())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unused_load_goes_with_its_address() {
        let kept = "    %a:v = COPY $v0\n    STORE %a\n";
        let mir = format!("    %at:v = V_LSHLREV_B32 3, %a\n    %unused:v = GLOBAL_LOAD %at\n{kept}");
        assert_eq!(without_dead_fetches(&mir), kept);
    }
}
