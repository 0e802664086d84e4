//! A finding whose fault a wrapper around llc plants, so that it is the same on every release.

use crate::{LLC_FLAGS, Sandbox, text};

/// `run` gives lane 2 of `(a + b) * a`, which is `(300 + 7) * 300`.
const SOURCE: &str = "define weak <4 x i32> @kernel(<4 x i32> %a, <4 x i32> %b) noinline {
  %sum = add <4 x i32> %a, %b
  %product = mul <4 x i32> %sum, %a
  ret <4 x i32> %product
}

@a = global <4 x i32> <i32 100, i32 200, i32 300, i32 400>
@b = global <4 x i32> <i32 5, i32 6, i32 7, i32 8>

define i32 @run() {
  %a = load volatile <4 x i32>, ptr @a
  %b = load volatile <4 x i32>, ptr @b
  %result = call <4 x i32> @kernel(<4 x i32> %a, <4 x i32> %b)
  %lane = extractelement <4 x i32> %result, i32 2
  ret i32 %lane
}
";
pub const RIGHT: &str = "0x000167c4";
/// `(300 - 7) * 300`
pub const WRONG: &str = "0x0001575c";
pub const CURE: &str = "-disable-machine-sink";

impl Sandbox {
    /// An llc that calls itself `version`, and edits its output by `script` unless it is given [`CURE`].
    pub fn llc(&self, name: &str, version: &str, script: &str) {
        let body = format!(
            r#"[ "$1" != --version ] || exec echo '{version}'
"$real" "$@" || exit
case "$*" in *{CURE}*) ;; *) [ ! -f "$output" ] || sed -i '{script}' "$output" ;; esac"#
        );
        self.wrapper(name, "llc", &body);
    }

    /// A sandbox with `./good`, which is release 30, and `./bad`, which is 31; and the folder of the latter's finding.
    pub fn with_finding() -> (Self, String) {
        let sandbox = Self::new();
        sandbox.llc("good", "LLVM version 30.1.0", "");
        sandbox.llc("bad", "LLVM version 31.1.0", "s/vadd/vsub/");
        sandbox.write("sum.ll", SOURCE);
        let flags = LLC_FLAGS.join(" ");
        let options = format!("--toolchain ./bad --expect {RIGHT} --transform machine-sink --out findings --json");
        let found = sandbox.lanefuzz(&format!("check sum.ll {options} -- {flags}")).exits(1).findings();
        (sandbox, format!("findings/{}", text(&found[0]["id"])))
    }
}
