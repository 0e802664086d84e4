//! Hexagon code that the evaluator can run, but that the assembler rejects or that does not round as the source does.

use crate::{Sandbox, program, text};

/// LLVM 16 writes such a packet: with the extender that `##` forces, it has five words.
const PACKET: &str = "{ v3 = vsplat(r1); r5 = ##4294967295; v1 = vxor(v1,v1); v2 = vxor(v2,v2) }";

/// An llc that puts `code`, which never runs, at the end of each function that has the instruction `trigger`.
fn planted(trigger: &str, code: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let script = format!(r#"/{trigger}/ {{ has = 1 }} /^.Lfunc_end/ {{ if (has) print "{code}"; has = 0 }} 1"#);
    let body = format!(
        r#"case "$*" in *-filetype=obj*) exec "$real" "$@" ;; esac
"$real" "$@" || exit
[ "$output" = /dev/null ] || {{ awk '{script}' "$output" >"$output.new" && mv "$output.new" "$output"; }}"#
    );
    sandbox.wrapper("odd", "llc", &body);
    sandbox
}

#[test]
fn run_reduces_a_packet_that_is_out_of_slots() {
    let sandbox = planted("mpyi", PACKET);
    sandbox.write("own.toml", "target = 'hexagon'\nprograms = 'branches'\nlanguage = 'ir'\nflipped_percent = 0");
    let options = format!("--baseline {} --seed 1 --cases 48 --stop-after 1 --jobs 1 --json", program("llc"));
    let finding = sandbox.lanefuzz(&format!("run own.toml --toolchain ./odd {options}")).exits(1).findings().remove(0);
    assert_eq!((text(&finding["kind"]), text(&finding["confirmed_by"])), ("invalid-code", "the toolchain's assembler"));
    assert!(text(&finding["message"]).contains(PACKET) && text(&finding["needs"]).contains("mul"), "{finding}");
    let folder = format!("findings/{}", text(&finding["id"]));
    sandbox.lanefuzz(&format!("explain {folder} --toolchain ./odd")).exits(1).says("is rejected by the assembler");
    sandbox.lanefuzz(&format!("export {folder} --toolchain ./odd")).says("confirmed: the assembler rejects");
}

#[test]
fn check_blames_only_the_function_that_has_the_code() {
    let source = "define i32 @product(i32 %a, i32 %b) {\n  %c = mul i32 %a, %b\n  ret i32 %c\n}\n\
                  define i32 @sum(i32 %a, i32 %b) {\n  %c = add i32 %a, %b\n  ret i32 %c\n}\n";
    for (code, error) in [
        (PACKET, "out of slots"),
        ("r0 = asl(r0,#32)", "invalid operand"),
        // The assembler places this error at the start of the next line.
        (r"{\nr1 = mux(p1,#0,#-16385)\nr2 = r3\n}", "rejects `r1 = mux(p1,#0,#-16385)`"),
    ] {
        let sandbox = planted("mpyi", code);
        sandbox.write("own.ll", source);
        let check = |function| {
            sandbox.lanefuzz(&format!("check own.ll --target hexagon --toolchain ./odd --function {function} --json"))
        };
        assert_eq!(check("product").exits(1).says(error).findings()[0]["kind"], "invalid-code");
        check("sum").exits(0);
    }
}

#[test]
fn run_does_not_hold_qfloats_to_the_reference() {
    let profile = "target = 'hexagon'\nprograms = 'vector-chains'\nlanguage = 'ir'\nflipped_percent = 0\n\
                   [[cpu]]\nname = 'v68'\nclang = ['--target=hexagon', '-mv68', '-mhvx']\n\
                   llc = ['-mtriple=hexagon', '-mcpu=hexagonv68', '-mattr=+hvxv68,+hvx-length128b,+hvx-qfloat']\n\
                   features = { floats = ['f32'], lacks = ['fdiv', 'sqrt'], vector_bits = [1024] }";
    let sandbox = Sandbox::new();
    sandbox.write("own.toml", profile);
    let options = format!("--baseline {} --seed 1 --cases 100 --jobs 1", program("llc"));
    sandbox
        .lanefuzz(&format!("run own.toml {options}"))
        .says("unsupported: float arithmetic that does not follow IEEE 754");
}

#[test]
fn check_runs_64_byte_vectors_and_their_intrinsics() {
    let source = "declare <16 x i32> @llvm.hexagon.V6.vror(<16 x i32>, i32)\n\
                  define <32 x i32> @turned(<16 x i32> %a, <32 x i32> %b, i32 %n) {\n\
                  %r = call <16 x i32> @llvm.hexagon.V6.vror(<16 x i32> %a, i32 %n)\n\
                  %w = sext <16 x i32> %r to <16 x i64>\n%v = bitcast <16 x i64> %w to <32 x i32>\n\
                  %s = sub <32 x i32> %v, %b\nret <32 x i32> %s\n}\n";
    let sandbox = Sandbox::new();
    sandbox.write("own.ll", source);
    let edit = r#"case "$*" in *-filetype=obj*) exec "$real" "$@" ;; esac
"$real" "$@" && { [ "$output" = /dev/null ] || sed -i s/vsub/vadd/ "$output"; }"#;
    sandbox.wrapper("odd", "llc", edit);
    let flags = "--json -- -mtriple=hexagon -mattr=+hvxv60,+hvx-length64b";
    sandbox.lanefuzz(&format!("check own.ll {flags}")).exits(0);
    let findings = sandbox.lanefuzz(&format!("check own.ll --toolchain ./odd {flags}")).exits(1).findings();
    assert_eq!((text(&findings[0]["kind"]), findings[0]["vector_bits"].as_u64()), ("wrong-value", Some(512)));
}
