# Plants a fault in wave32 assembly: where a loop's first block selects by a lane mask that came over the back edge,
# every lane takes the whole mask word for its own value, and so selects by its lowest bit.
{ line[NR] = $0; written[NR] = $1 ~ /^[sv]_/ ? $2 : "" }
function is_carried(at, mask,    other) {
    for (other = at - 1; line[other] !~ /Loop Header/; other--)
        if (other < 1 || written[other] == mask "," || line[other] ~ /^[^\t ]/) return 0
    for (other = at + 1; other <= NR && line[other] !~ /^\.Lfunc_end|^; %bb.*%exit/; other++)
        if (written[other] == mask ",") return 1
    return 0
}
END {
    for (at = 1; at <= NR; at++) {
        $0 = line[at]
        if ($1 == "v_cndmask_b32_e64" && $5 ~ /^s[0-9]+$/ && is_carried(at, $5)) {
            print "\tv_and_b32_e64 v200, 1, " $5 "\n\tv_cmp_ne_u32_e64 s100, 0, v200"
            $5 = "s100"
        }
        if ($1 == ".amdhsa_next_free_vgpr") $0 = $1 " 201"
        print
    }
}
