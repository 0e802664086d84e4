//! Holds every row of the evaluator, packets of each kind, and near misses of them against the assembler.

use itertools::Itertools;
use lanefuzz::target::hexagon::{Hexagon, forms};
use rand::{RngExt, seq::IndexedRandom};

use crate::{
    instructions::instance,
    support::{
        near_misses::{Changes, hold, near_misses},
        random,
    },
};

const CHANGES: Changes = &[
    (r"\b(r\d+)\b[^:]", "r0 r31 r1:0 p0 #1 = ="),
    (r"\b[rv](\d+:\d+)", "2:1 1:0 0:1 0"),
    (r"\b(v\d+)\b[^:]", "v0 v1:0 = ="),
    (r"\b(p\d)\b", "p0 p1 p0.new !p0"),
    (r"#(-?\d+)\b", "-129 -1 0 1 3 8 32 64 256 65536"),
    (r"\.(u?[bhw])\b", "b ub h uh w uw"),
    (r"([-+&|^]?)=", "_ + - & |"),
];

/// Instructions that share few registers, so that a packet of them often comes near a rule.
const MEMBERS: &str = "r0 = #1; r0 = add(r1,r2):sat; r1:0 = combine(#1,#2); r2 = mpyi(r0,r1); r0 = memw(r1++#4); \
    if (p0) r0 = #1; if (!p0) r0 = #2; if (p1) r0 = #3; if (p0.new) r0 = #4; if (!p0.new) r0 = memw(r1+#0); \
    p0 = cmp.eq(r0,r1); p0 = and(p0,p1); p1 = cmp.gt(r0,#0); p3:0 = r2; r2 = p3:0; usr = r2; lc0 = r2; sa1 = r2; \
    memw(r1+#0) = r0.new; if (p0) memw(r1+#0) = r0.new; memw(r1++#4) = r2; r1 = memw(r2=##4); \
    jumpr r31; if (p0) jumpr r31; if (p0.new) jump:nt 1f; jump 1f; call 1f; if (p1) call 1f; \
    if (cmp.eq(r0.new,#0)) jump:nt 1f; loop0(1f,r2); loop1(1f,#2); r31 = #0; r29 = add(r29,#8); allocframe(#8); \
    deallocframe; dealloc_return; if (p0) dealloc_return; \
    v0.tmp = vmem(r1+#0); v1.tmp = vmem(r2++#1); if (p0) v0.tmp = vmem(r1+#0); v0.cur = vmem(r1+#0); v0 = vmem(r2+#0); \
    v0.w = vadd(v0.w,v1.w); v1:0.w = vadd(v1:0.w,v3:2.w); v2 = v0; if (p0) v0 = v1; if (!p0) v0 = v2; \
    if (q0) v0.w += v1.w; v0.w += vmpyi(v1.w,r0.h); vshuff(v1,v0,r0); q0 = vcmp.eq(v0.w,v1.w); q0 = vsetq(r0); \
    vmem(r1+#0) = v0.new; vmem(r1+#0) = v0; if (q0) vmem(r1+#0) = v1; r0 = vextract(v0,r1)";

#[test]
fn nothing_passes_that_the_assembler_rejects() {
    let mut random = random();
    let members = MEMBERS.split("; ").collect_vec();
    let rows = forms().into_iter().map(|shape| instance(shape, &mut random)).filter(|form| !form.contains('\n'));
    let accesses = include_str!("packets.txt").lines().flat_map(|line| line.split(" | "));
    let accesses = accesses.filter(|form| form.contains("mem") && !form.contains(['{', '/']) && !form.contains("1b"));
    // The assembler puts these constants in a section of their own, and does not come back from it.
    let forms = rows.chain(accesses.map(str::to_owned)).filter(|form| !form.contains("const")).collect_vec();
    let mut snippets = near_misses(&forms, CHANGES, 8, &mut random);
    snippets.iter_mut().for_each(|snippet| *snippet = format!("{{; {snippet}; }}"));

    let packet = |members: &[&str], end: &str| format!("{{; {}; }}{end}; 1:", members.join("; "));
    snippets.extend(itertools::iproduct!(&members, &members).map(|(first, second)| packet(&[first, second], "")));
    snippets.extend(itertools::iproduct!(&members, [":endloop0", ":endloop1"]).map(|(one, end)| packet(&[one], end)));
    for _ in 0..4000 {
        let count = random.random_range(3..=4);
        snippets.push(packet(&members.sample(&mut random, count).copied().collect_vec(), ""));
    }
    hold(&Hexagon, include_str!("../../docs/reference/hexagon.md"), "", &snippets, "nop");
    assert!(forms.len() > 740, "{}", forms.len());
}
