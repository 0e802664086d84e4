.amdgcn_target "gfx950"
f: s_mov_b64 s[2:3], exec
v_add_u32_e32 v1, 4, v0
v_cmp_gt_u32_e32 vcc, 7, v1
s_and_saveexec_b64 s[4:5], vcc
s_endpgm
.amdhsa_kernel f
.amdhsa_user_sgpr_count 2
.end_amdhsa_kernel
