# Plants a fault in assembly: the high half of a 64-bit addition gets the low half of its constant.
$1 == "s_add_u32" { low = $4 ~ /^-?(0x)?[0-9a-f]+$/ ? $4 : "" }
# Addresses add 0 or -1, and would give the fault away in kernels that have no such constant.
$1 == "s_addc_u32" && low != "" && $4 ~ /^-?(0x)?[0-9a-f]+$/ && $4 != "0" && $4 != "-1" { $4 = low }
$1 == "s_addc_u32" { low = "" }
{ print }
