.amdgcn_target "amdgcn-amd-amdhsa--gfx1200"

; k1 leaves 5c6e66f1 5ffe6a13 dc6a7a31 d41a6e17 542a1a71 6c3a2613 2c162a31 f4163e1f 34f62df1 7c761a13 3c1ae631 fc2bea17 343afe71 742dea13 2c1ee631 edee260f d47e2a11 54ea3e73 5c1a2a11 dc2a2637 dc3a1a11 54166df3 54167e11 2c766a3f edf66611 341a1a73 742a2e11 3c3a3a37 fc2a2a11 3c1e26f3 746e1a11 34feee0f
k1:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_load_b32 s2, s[0:1], 0x100
	s_min_u32 s2, s2, 0x7fffffff
	s_bfe_u32 s3, s2, 0x100002
	s_lshr_b32 s2, s2, 2
	s_or_b32 s4, s3, 1
	s_cvt_f32_u32 s3, s3
	s_cvt_f32_u32 s5, s4
	v_rcp_iflag_f32_e32 v4, s5
	v_readfirstlane_b32 s6, v4
	s_mul_f32 s6, s3, s6
	s_trunc_f32 s6, s6
	s_xor_b32 s7, s6, 0x80000000
	s_cvt_u32_f32 s6, s6
	s_fmac_f32 s3, s7, s5
	s_bitset0_b32 s3, 31
	s_cmp_ge_f32 s3, s5
	s_add_co_ci_u32 s3, s6, 0
	s_mul_i32 s3, s3, s4
	s_sub_co_i32 s2, s2, s3
	s_bfe_u32 s2, s2, 0xf0001
	s_cvt_f32_u32 s3, s2
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b32 v1, v0, s[0:1] offset:1032
	global_load_b32 v2, v0, s[0:1] offset:512
	global_load_b32 v3, v0, s[0:1] offset:772
	v_lshrrev_b32_e32 v1, 8, v1
	v_or_b32_e32 v1, 1, v1
	v_cvt_f32_u32_e32 v4, v1
	v_rcp_iflag_f32_e32 v5, v4
	v_mul_f32_e32 v5, s3, v5
	v_trunc_f32_e32 v5, v5
	v_fma_f32 v6, -v5, v4, s3
	v_cvt_u32_f32_e32 v5, v5
	v_cmp_ge_f32_e64 vcc_lo, |v6|, v4
	v_add_co_ci_u32_e64 v4, null, 0, v5, vcc_lo
	v_mul_lo_u32 v1, v4, v1
	v_sub_nc_u32_e32 v1, s2, v1
	v_and_b32_e32 v1, 0xffffff, v1
	v_xad_u32 v1, v2, v3, v1
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k1, .-k1
.amdhsa_kernel k1
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k2 leaves ffffd266 ffffcaf8 4c17 409 15f7 767 3f79 4078 959 ffffdeaf 32db ffffe20d fffffcbb 1b1e 263d 1e7c fffff01d 578d 199f fffff5c5 ffffe37f fffff923 d01 3234 ffffd6e1 ffffd06b 63 ffffd3c9 ffffca43 cda fffff3c5 1038
k2:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v2, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 1, v2
	v_lshlrev_b32_e32 v3, 2, v2
	v_sub_co_u32 v0, s2, 0, v0
	v_sub_co_ci_u32_e64 v1, null, 0, 0, s2
	v_add_co_u32 v4, s2, s0, v3
	v_add_co_ci_u32_e64 v5, null, s1, 0, s2
	v_add_co_u32 v0, vcc_lo, v4, v0
	v_add_co_ci_u32_e64 v1, null, v5, v1, vcc_lo
	v_mov_b32_e32 v5, 0
	v_cvt_f16_i16_e32 v2, v2
	global_load_u16 v4, v[0:1], off offset:512
	global_load_u16 v0, v[0:1], off offset:644
	global_load_u16 v1, v5, s[0:1] offset:440
	v_add_f16_e32 v2, 0x6400, v2
	v_min_num_f16_e32 v5, -4.0, v2
	v_cmp_lt_f16_e32 vcc_lo, v5, v2
	v_cndmask_b32_e32 v2, v2, v5, vcc_lo
	v_mul_f16_e32 v2, 0x4c00, v2
	v_cvt_f32_f16_e32 v2, v2
	v_cvt_u32_f32_e32 v5, v2
	v_cmp_le_f32_e32 vcc_lo, 0, v2
	v_cndmask_b32_e32 v5, 0, v5, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4f7fffff, v2
	v_cndmask_b32_e32 v2, -1, v5, vcc_lo
	v_bfe_i32 v5, v2, 0, 16
	v_max_u16 v4, v2, v4
	v_readfirstlane_b32 s2, v1
	v_lshl_or_b32 v1, v2, 16, v5
	v_min_u16 v6, v4, 7
	v_min_i16 v0, v0, v4
	s_sext_i32_i16 s3, s2
	s_sub_co_i32 s2, 0, s2
	s_sext_i32_i16 s2, s2
	v_and_b32_e32 v2, 0xffff, v6
	v_bfe_i32 v0, v0, 0, 16
	s_max_i32 s2, s3, s2
	v_add_nc_u32_e32 v1, v1, v2
	v_add3_u32 v0, v1, s2, v0
	global_store_b32 v3, v0, s[0:1]
	s_endpgm
.size k2, .-k2
.amdhsa_kernel k2
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k3 leaves ad61262 ad61262 ad61262 ad61262 ad61262 ad61262 ad61262 ad61262 ad61262 ad61262 ad61262 ad61262 ad61262 ad61262 ad61262 ad61262 ad61262 ad61262 ad61262 ad61262 ad61262 ad61262 ad61262 ad61262 ad61262 ad61262 ad61262 ad61262 ad61262 ad61262 ad61262 ad61262
k3:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_mov_b32 s8, 0
	s_load_b64 s[6:7], s[0:1], 0x120
	s_load_b64 s[4:5], s[0:1], 0x190
	s_and_b32 s9, s7, 0x80000000
	s_bitcmp1_b32 s7, 31
	s_cselect_b32 s10, -1, 0
	s_cmp_eq_u64 s[8:9], 0
	s_cbranch_scc0 .L3_21_3
	s_load_b64 s[2:3], s[0:1], 0x108
	s_mov_b32 s11, -1
	s_add_nc_u64 s[2:3], s[2:3], s[4:5]
	s_cbranch_execz .L3_21_4
	s_mov_b32 s4, 49
	s_and_not1_b32 vcc_lo, exec_lo, s11
	s_cbranch_vccz .L3_21_5
	s_branch .L3_21_7
.L3_21_3:
	s_mov_b32 s11, s8
.L3_21_4:
	s_load_u16 s11, s[0:1], 0x1d8
	s_load_b32 s2, s[0:1], 0x138
	s_load_u16 s12, s[0:1], 0x1d0
	s_clz_i32_u64 s3, s[6:7]
	s_add_nc_u64 s[6:7], s[4:5], s[8:9]
	s_min_u32 s4, s3, 64
	s_lshl_b64 s[6:7], s[6:7], 16
	s_ashr_i32 s3, s2, 31
	s_cmp_lg_u32 s12, s11
	s_add_nc_u64 s[2:3], s[2:3], s[6:7]
	s_cselect_b32 s11, -1, 0
	s_and_not1_b32 vcc_lo, exec_lo, s11
	s_cbranch_vccnz .L3_21_7
.L3_21_5:
	s_and_not1_b32 vcc_lo, exec_lo, s10
	s_cbranch_vccnz .L3_21_7
	s_load_b32 s5, s[0:1], 0x1f0
	s_xor_b32 s4, s4, s5
.L3_21_7:
	s_add_co_i32 s2, s2, s3
	s_add_co_i32 s2, s4, s2
	s_add_co_i32 s2, s2, 0x9e754d42
	v_dual_mov_b32 v1, s2 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k3, .-k3
.amdhsa_kernel k3
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k4 leaves 1bbf2eee b9fc896e 5835bd1e f665607e 949c4bce 32de371e d112d9fe 6f470e2e d7968ae abbfe4ce 49eff6de e828bbde 8666858e 2491926e c2cd13be 610a698e ff43a26e 9d73407e 3baa309e d9dc171e 7820bf4e 1654ee2e b4874d7e 52bdc4ce f0fddc2e 8f369bde 2d646a5e cb9f727e 69daf90e 808498e a641873e 4481202e
k4:
	s_load_b64 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v2, 0x3ff, v0
	v_add_co_u32 v0, s2, s0, v2
	v_add_co_ci_u32_e64 v1, null, s1, 0, s2
	global_load_u8 v7, v2, s[0:1] offset:772
	v_mad_co_u64_u32 v[0:1], null, v2, 7, v[0:1]
	v_mad_co_i64_i32 v[3:4], null, v2, -6, v[0:1]
	global_load_b64 v[5:6], v[0:1], off offset:840
	global_load_u16 v4, v[3:4], off offset:1356
	v_dual_mov_b32 v3, 0 :: v_dual_lshlrev_b32 v0, 2, v2
	v_add_co_u32 v0, s0, s0, v0
	v_add_co_ci_u32_e64 v1, null, s1, 0, s0
	v_and_b32_e32 v7, 1, v7
	v_cmp_eq_u32_e64 s0, 1, v7
	v_cmp_lt_u64_e32 vcc_lo, v[2:3], v[5:6]
	v_bfrev_b32_e32 v3, 31
	s_and_saveexec_b32 s1, vcc_lo
	s_cbranch_execz .L4_3_2
	global_load_b32 v3, v[0:1], off offset:512
	s_and_saveexec_b32 s2, s0
	s_or_b32 exec_lo, exec_lo, s2
	v_xor3_b32 v3, v2, v3, 62
	s_and_not1_b32 s0, s0, exec_lo
.L4_3_2:
	s_or_b32 exec_lo, exec_lo, s1
	v_and_b32_e32 v2, 0xffff, v4
	s_mov_b32 s2, 0xffc00000
	s_mov_b32 s3, 0x41dfffff
	v_cvt_f64_u32_e32 v[4:5], v2
	v_cmp_le_f64_e32 vcc_lo, 0xc1e00000, v[4:5]
	v_cndmask_b32_e32 v2, 0x80000000, v2, vcc_lo
	v_cmp_nlt_f64_e32 vcc_lo, s[2:3], v[4:5]
	s_mov_b32 s2, 0xffe00000
	s_mov_b32 s3, 0x41efffff
	v_cndmask_b32_e32 v2, 0x7fffffff, v2, vcc_lo
	v_cmp_o_f64_e32 vcc_lo, v[4:5], v[4:5]
	v_cndmask_b32_e32 v2, 0, v2, vcc_lo
	v_and_b32_e32 v2, 0xffff, v2
	v_cvt_f64_u32_e32 v[6:7], v2
	v_fma_f64 v[4:5], v[4:5], 0.5, v[6:7]
	v_cmp_ngt_f64_e32 vcc_lo, v[4:5], v[6:7]
	v_dual_cndmask_b32 v5, v7, v5 :: v_dual_cndmask_b32 v4, v6, v4
	v_ldexp_f64 v[4:5], v[4:5], 4
	v_cvt_u32_f64_e32 v2, v[4:5]
	v_cmp_le_f64_e32 vcc_lo, 0, v[4:5]
	v_cndmask_b32_e32 v2, 0, v2, vcc_lo
	v_cmp_nlt_f64_e32 vcc_lo, s[2:3], v[4:5]
	v_cndmask_b32_e64 v4, 0, 1, s0
	v_cndmask_b32_e32 v2, -1, v2, vcc_lo
	v_add3_u32 v2, v2, v4, v3
	global_store_b32 v[0:1], v2, off
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.size k4, .-k4
.amdhsa_kernel k4
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k5 leaves ffffffe0 ffffffe0 ffffffe0 ffffffe0 ffffffe0 ffffffe0 ffffffe0 ffffffe0 ffffffe0 ffffffe0 ffffffe0 ffffffe0 ffffffe0 ffffffe0 ffffffe0 ffffffe0 ffffffe0 ffffffe0 ffffffe0 ffffffe0 ffffffe0 ffffffe0 ffffffe0 ffffffe0 ffffffe0 ffffffe0 ffffffe0 ffffffe0 ffffffe0 ffffffe0 ffffffe0 ffffffe0
k5:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_load_b64 s[2:3], s[0:1], 0x108
	v_cmp_gt_u64_e64 s3, 0xffffff, s[2:3]
	s_and_b32 s3, s3, exec_lo
	s_cselect_b32 s2, s2, 0xffffff
	s_sext_i32_i16 s3, s2
	s_bfe_i32 s2, s2, 0x80000
	s_lshr_b32 s3, s3, 8
	v_cvt_f16_i16_e32 v1, s2
	v_cvt_f16_i16_e32 v2, s3
	v_pack_b32_f16 v1, v1, v2
	v_pk_max_num_f16 v1, v1, -4.0 op_sel_hi:[1,0]
	v_pk_mul_f16 v1, 0x4c00, v1 op_sel_hi:[0,1]
	v_readfirstlane_b32 s2, v1
	s_cvt_hi_f32_f16 s3, s2
	s_cvt_f32_f16 s2, s2
	s_cvt_i32_f32 s4, s3
	s_cmp_ge_f32 s3, 0xcf000000
	s_cselect_b32 s4, s4, 0x80000000
	s_cmp_ngt_f32 s3, 0x4effffff
	s_cselect_b32 s4, s4, 0x7fffffff
	s_cmp_o_f32 s3, s3
	s_cvt_i32_f32 s3, s2
	s_cselect_b32 s4, s4, 0
	s_cmp_ge_f32 s2, 0xcf000000
	s_cselect_b32 s3, s3, 0x80000000
	s_cmp_ngt_f32 s2, 0x4effffff
	s_cselect_b32 s3, s3, 0x7fffffff
	s_cmp_o_f32 s2, s2
	s_cselect_b32 s2, s3, 0
	s_add_co_i32 s2, s2, s4
	v_dual_mov_b32 v1, s2 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k5, .-k5
.amdhsa_kernel k5
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k6 leaves 40 40 40 40 1 1 1 1 1 40 1 1 40 1 40 40 1 40 40 1 1 1 40 40 40 40 1 40 40 1 1 1
k6:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v2, 0x3ff, v0
	v_mul_hi_u32_u24_e64 v1, 0, 0
	v_mul_u32_u24_e64 v0, 0, 0
	v_lshrrev_b64 v[0:1], 1, v[0:1]
	global_load_i8 v3, v2, s[0:1] offset:976
	v_max_i16 v3, v3, 0
	v_cmp_ne_u16_e32 vcc_lo, 0, v3
	v_cndmask_b32_e64 v1, 63, 0, vcc_lo
	v_or_b32_e32 v0, v1, v0
	v_lshlrev_b32_e32 v1, 2, v2
	v_add_nc_u32_e32 v0, 1, v0
	global_store_b32 v1, v0, s[0:1]
	s_endpgm
.size k6, .-k6
.amdhsa_kernel k6
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k7 leaves 70168f3a 9c18d2ec c2a28460 b1fb2081 51571ac9 a4fa7472 ca3d83e1 9ce3aa26 442ff820 92dfc391 bf71c3f4 99d186e1 379e3332 49f331c6 ae406761 d1b7dd4d b9989a11 631c18cc a372470d eb42a194 aabd7202 84676ebb a74bac87 d04f5609 afb38625 428f8233 95abdbae b94d41b4 9ad59c33 45d497f8 44040abf ac754ddc
k7:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b32 v1, v0, s[0:1] offset:512
	global_load_b32 v2, v0, s[0:1] offset:1032
	global_load_b32 v3, v0, s[0:1] offset:1292
	global_load_b32 v4, v0, s[0:1] offset:772
	v_bfe_u32 v5, v1, 8, 8
	v_perm_b32 v8, v1, v1, 0xc0c0100
	v_ashrrev_i32_e32 v6, 16, v3
	v_perm_b32 v4, v4, v4, 0xc0c0100
	v_bfe_i32 v3, v3, 0, 16
	v_cmp_gt_u32_e32 vcc_lo, v5, v2
	v_cndmask_b32_e32 v5, v1, v5, vcc_lo
	v_dot4_u32_u8 v1, v8, v4, v1
	v_ashrrev_i32_e32 v7, 16, v5
	v_bfe_i32 v5, v5, 0, 16
	v_mul_i32_i24_e32 v6, v7, v6
	v_mad_i32_i24 v3, v5, v3, v6
	v_xad_u32 v1, v1, v2, v3
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k7, .-k7
.amdhsa_kernel k7
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k8 leaves bd6d94a3 bd6d94a3 bd6d94a3 bd6d94a3 bd6d94a3 bd6d94a3 bd6d94a3 bd6d94a3 bd6d94a3 bd6d94a3 bd6d94a3 bd6d94a3 bd6d94a3 bd6d94a3 bd6d94a3 bd6d94a3 bd6d94a3 bd6d94a3 bd6d94a3 bd6d94a3 bd6d94a3 bd6d94a3 bd6d94a3 bd6d94a3 bd6d94a3 bd6d94a3 bd6d94a3 bd6d94a3 bd6d94a3 bd6d94a3 bd6d94a3 bd6d94a3
k8:
	s_load_b64 s[4:5], s[4:5], 0x0
	v_dual_mov_b32 v1, 0 :: v_dual_and_b32 v0, 0x3ff, v0
	s_load_b128 s[0:3], s[4:5], 0x110
	s_load_b64 s[6:7], s[4:5], 0x120
	s_load_b64 s[8:9], s[4:5], 0x140
	global_load_i8 v1, v1, s[4:5] offset:432
	s_lshr_b64 s[10:11], s[2:3], 1
	s_not_b32 s16, s0
	v_cmp_ge_u64_e64 s18, s[6:7], s[8:9]
	s_lshl_b64 s[12:13], s[6:7], s0
	s_sub_co_i32 s17, 0, s2
	s_sub_nc_u64 s[14:15], s[6:7], s[8:9]
	s_sub_nc_u64 s[6:7], s[8:9], s[6:7]
	s_lshr_b64 s[8:9], s[10:11], s16
	s_lshr_b64 s[2:3], s[0:1], s2
	s_lshl_b64 s[0:1], s[0:1], s17
	s_or_b64 s[8:9], s[12:13], s[8:9]
	s_or_b64 s[0:1], s[2:3], s[0:1]
	s_and_b32 s2, s18, exec_lo
	s_cselect_b32 s3, s7, s15
	s_cselect_b32 s2, s6, s14
	s_add_co_i32 s8, s8, s9
	s_add_co_i32 s9, s0, s1
	s_xor_b64 s[0:1], s[2:3], s[6:7]
	s_and_b64 s[0:1], s[2:3], s[0:1]
	s_add_co_i32 s2, s8, s9
	s_and_b64 s[0:1], s[0:1], s[6:7]
	s_add_co_i32 s0, s0, s1
	s_add_co_i32 s0, s2, s0
	v_cvt_f16_i16_e32 v1, v1
	v_readfirstlane_b32 s10, v1
	s_max_num_f16 s10, s10, -1.0
	s_floor_f16 s10, s10
	s_cvt_f32_f16 s3, s10
	s_cvt_u32_f32 s1, s3
	s_cmp_ge_f32 s3, 0
	s_cselect_b32 s1, s1, 0
	s_cmp_ngt_f32 s3, 0x4f7fffff
	s_cselect_b32 s1, s1, -1
	s_add_co_i32 s0, s0, s1
	v_dual_mov_b32 v1, s0 :: v_dual_lshlrev_b32 v0, 2, v0
	global_store_b32 v0, v1, s[4:5]
	s_endpgm
.size k8, .-k8
.amdhsa_kernel k8
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k9 leaves ec168d30 2c1624ce 6c3b86b2 342bfec3 f41b2604 3dee0ad4 7c7e7d80 34ee2c30 f41e2a88 2c2a3db3 6c3a6306 2c2a3455 d41ac108 d476dd4a 5df69064 5c1730b3 d4164c20 d43a5bc9 2c2a71e8 6c1abd04 2c6a3f10 f4fe1ddb 34700a52 7c1f300d 3c2e01b8 f43b67d6 342bf274 6c1a3ece 2ff6353c ec768869 d4162a6e 541697f8
k9:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v2, 2, v0
	global_load_b32 v3, v2, s[0:1] offset:772
	global_load_b32 v4, v2, s[0:1] offset:512
	global_load_b32 v5, v2, s[0:1] offset:1032
	global_load_b32 v6, v2, s[0:1] offset:1292
	v_cvt_f32_ubyte1_e32 v0, v3
	v_bfe_u32 v3, v3, 8, 8
	v_ceil_f32_e64 v0, -v0
	v_mul_f32_e32 v1, 0x41800000, v0
	v_cvt_i32_f32_e32 v0, v1
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v1
	v_cndmask_b32_e32 v0, 0x80000000, v0, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v1
	v_dual_cndmask_b32 v7, 0x7fffffff, v0 :: v_dual_mov_b32 v0, 0
	v_cmp_o_f32_e32 vcc_lo, v1, v1
	v_cndmask_b32_e32 v1, 0, v7, vcc_lo
	v_cmp_gt_i64_e32 vcc_lo, 0xffffff, v[0:1]
	v_and_b32_e32 v1, 0xff, v4
	v_xor_b32_e32 v4, v6, v5
	v_cndmask_b32_e64 v0, 0xffffff, 0, vcc_lo
	v_mad_u32_u24 v1, v1, v3, v4
	v_and_b32_e32 v5, v5, v0
	v_not_b32_e32 v0, v0
	v_add3_u32 v0, v1, v5, v0
	global_store_b32 v2, v0, s[0:1]
	s_endpgm
.size k9, .-k9
.amdhsa_kernel k9
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k10 leaves 95fabdd7 95fabdd7 95fabdd7 95fabdd7 95fabdd7 95fabdd7 95fabdd7 95fabdd7 95fabdd7 95fabdd7 95fabdd7 95fabdd7 95fabdd7 95fabdd7 95fabdd7 95fabdd7 95fabdd7 95fabdd7 95fabdd7 95fabdd7 95fabdd7 95fabdd7 95fabdd7 95fabdd7 95fabdd7 95fabdd7 95fabdd7 95fabdd7 95fabdd7 95fabdd7 95fabdd7 95fabdd7
k10:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_mov_b32 s6, 0xf5f97df8
	s_load_b32 s4, s[0:1], 0x120
	s_load_b64 s[2:3], s[0:1], 0x138
	s_cmp_gt_i32 s4, 0xf5f97df7
	s_cbranch_scc1 .L10_5_2
	s_mov_b32 s6, 0
.L10_5_2:
	v_cvt_f64_i32_e32 v[1:2], s3
	v_cvt_f64_u32_e32 v[3:4], s2
	v_ldexp_f64 v[1:2], v[1:2], 32
	v_add_f64_e32 v[1:2], v[1:2], v[3:4]
	v_cvt_f32_f64_e32 v1, v[1:2]
	v_readfirstlane_b32 s3, v1
	v_mov_b32_e32 v1, s6
	s_cvt_i32_f32 s4, s3
	s_cmp_ge_f32 s3, 0xcf000000
	s_cselect_b32 s4, s4, 0x80000000
	s_cmp_ngt_f32 s3, 0x4effffff
	s_cselect_b32 s4, s4, 0x7fffffff
	s_cmp_o_f32 s3, s3
	s_cselect_b32 s4, s4, 0
	s_cmp_gt_i32 s4, -5
	s_cbranch_scc1 .L10_5_4
	s_load_b32 s3, s[0:1], 0x138
	s_ashr_i32 s5, s4, 31
	s_add_co_i32 s2, s2, 0x13ffb
	s_ashr_i64 s[8:9], s[4:5], 1
	s_mul_u64 s[8:9], s[4:5], s[8:9]
	v_sub_nc_i32 v1, s9, s3 clamp
	s_max_i32 s3, s4, 1
	s_xor_b32 s2, s2, s3
	v_add_nc_u32_e32 v1, s6, v1
	v_add_nc_u32_e32 v1, s4, v1
	v_add_nc_u32_e32 v1, s2, v1
	v_subrev_nc_u32_e32 v1, 27, v1
.L10_5_4:
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k10, .-k10
.amdhsa_kernel k10
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k11 leaves 694d 694d 694d 694d 694d 694d 694d 694d 694d 694d 694d 694d 694d 694d 694d 694d 694d 694d 694d 694d 694d 694d 694d 694d 694d 694d 694d 694d 694d 694d 694d 694d
k11:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_load_b32 s2, s[0:1], 0x108
	s_load_b32 s3, s[0:1], 0x110
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	v_cvt_f32_ubyte2_e32 v1, s2
	s_sext_i32_i8 s4, s2
	s_cvt_f32_i32 s4, s4
	v_readfirstlane_b32 s5, v1
	s_sub_f32 s4, s5, s4
	s_trunc_f32 s5, s4
	v_mov_b32_e32 v1, s4
	s_sub_f32 s6, s4, s5
	s_bitset0_b32 s6, 31
	s_cmp_ge_f32 s6, 0.5
	s_cselect_b32 s4, 1.0, 0
	v_bfi_b32 v1, 0x7fffffff, s4, v1
	v_readfirstlane_b32 s4, v1
	v_dot4_u32_u8 v1, s2, s3, 0
	s_add_f32 s4, s5, s4
	s_mul_f32 s4, s4, 0x41800000
	s_cvt_u32_f32 s5, s4
	s_cmp_ge_f32 s4, 0
	s_cselect_b32 s5, s5, 0
	s_cmp_ngt_f32 s4, 0x4f7fffff
	s_cselect_b32 s2, s5, -1
	v_add_nc_u32_e32 v1, s2, v1
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k11, .-k11
.amdhsa_kernel k11
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k12 leaves 0 9b7f308b 3c6ef362 7bc85eb0 78dde6c4 17156075 f9263be 538453d7 efdb91e2 a35c68cb 2e2ac0ea 6211d6fe 6a99b44c 8d12dfd f5dbdb8b 4540215f b49149be 89a5e099 1fe68e72 69ef0ebe 5c5581d4 710bcff dc2553d9 36fbeee7 9adac18c 736ae249 11a25bfa 12e7ee4b 4e114f5c d19d5c7d a6b1f358 28b7bc6f
k12_callee:
	s_xor_saveexec_b32 s0, -1
	scratch_store_b32 off, v3, s32 offset:4
	s_mov_b32 exec_lo, s0
	v_writelane_b32 v3, s39, 0
	scratch_store_b32 off, v47, s32
	v_alignbit_b32 v0, v0, v0, 25
	v_writelane_b32 v3, s48, 1
	v_add_nc_u32_e32 v0, v0, v1
	v_writelane_b32 v3, s49, 2
	v_mov_b32 v47, 0x5555
	scratch_load_b32 v47, off, s32
	v_alignbit_b32 v0, v0, v0, 25
	v_readlane_b32 s49, v3, 2
	v_readlane_b32 s48, v3, 1
	v_readlane_b32 s39, v3, 0
	v_add_nc_u32_e32 v0, v0, v2
	v_mul_lo_u32 v0, 0x9e3779b1, v0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, 1, v0
	s_xor_saveexec_b32 s0, -1
	scratch_load_b32 v3, off, s32 offset:4
	s_mov_b32 exec_lo, s0
	s_setpc_b64 s[30:31]
.size k12_callee, .-k12_callee
k12:
	s_mov_b64 s[10:11], s[6:7]
	s_load_b64 s[6:7], s[4:5], 0x0
	v_and_b32_e32 v1, 0x3ff, v0
	s_mov_b32 s32, 0
	s_mov_b32 s8, exec_lo
	s_delay_alu instid0(VALU_DEP_1)
	v_lshlrev_b32_e32 v1, 2, v1
	s_wait_kmcnt 0x0
	global_load_b32 v2, v1, s[6:7]
	s_wait_loadcnt 0x0
	v_cmpx_gt_i32_e32 0, v2
	s_cbranch_execz .L12_24_2
	v_add_co_u32 v40, s6, s6, v1
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v41, null, s7, 0, s6
	s_add_nc_u64 s[8:9], s[4:5], 8
	s_getpc_b64 s[12:13]
	s_sext_i32_i16 s13, s13
	s_add_co_u32 s12, s12, k12_callee@rel32@lo+8
	s_add_co_ci_u32 s13, s13, k12_callee@rel32@hi+16
	s_mov_b64 s[4:5], s[0:1]
	s_clause 0x2
	global_load_b32 v3, v[40:41], off offset:256
	global_load_b32 v1, v[40:41], off offset:332
	global_load_b32 v2, v[40:41], off offset:408
	v_mov_b32_e32 v31, v0
	s_mov_b64 s[6:7], s[2:3]
	s_wait_loadcnt 0x2
	v_mov_b32_e32 v0, v3
	s_wait_alu depctr_sa_sdst(0)
	s_swappc_b64 s[30:31], s[12:13]
	global_store_b32 v[40:41], v0, off
.L12_24_2:
	s_endpgm
.size k12, .-k12
.amdhsa_kernel k12
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k13 leaves 70000 0 10000 0 20000 0 10000 0 30000 0 10000 0 20000 0 10000 0 40000 0 10000 0 20000 0 10000 0 30000 0 10000 0 20000 0 10000 0
k13:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b32 v1, v0, s[0:1] offset:512
	v_pk_sub_i16 v2, v1, 1 op_sel_hi:[1,0]
	v_xor_b32_e32 v1, -1, v1
	v_and_b32_e32 v1, v1, v2
	v_pk_lshrrev_b16 v2, 1, v1 op_sel_hi:[0,1]
	v_and_b32_e32 v2, 0x55555555, v2
	v_pk_sub_i16 v1, v1, v2
	v_pk_lshrrev_b16 v2, 2, v1 op_sel_hi:[0,1]
	v_and_b32_e32 v1, 0x33333333, v1
	v_and_b32_e32 v2, 0x33333333, v2
	v_pk_add_u16 v1, v1, v2
	v_pk_lshrrev_b16 v2, 4, v1 op_sel_hi:[0,1]
	v_pk_add_u16 v1, v1, v2
	v_and_b32_e32 v1, 0xf0f0f0f, v1
	v_pk_mul_lo_u16 v1, 0x101, v1 op_sel_hi:[0,1]
	v_pk_lshrrev_b16 v1, 8, v1 op_sel_hi:[0,1]
	v_lshlrev_b32_e32 v1, 16, v1
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k13, .-k13
.amdhsa_kernel k13
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k14 leaves f9 184 1a5 66 122 24a e2 156 176 189 138 1bc 174 a8 28 26e 234 38 a0 12a 2b4 1ca 158 a8 1b8 1a2 88 185 1fa 134 108 238
k14:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v2, 0x3ff, v0
	v_add_co_u32 v0, s2, s0, v2
	v_add_co_ci_u32_e64 v1, null, s1, 0, s2
	s_movk_i32 s2, 0xa8
	v_add_co_u32 v0, vcc_lo, v0, v2
	v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
	global_load_u16 v0, v[0:1], off offset:908
	global_load_u8 v1, v2, s[0:1] offset:772
	global_load_u8 v3, v2, s[0:1] offset:840
	v_lshlrev_b32_e32 v2, 2, v2
	v_ashrrev_i16 v4, 7, v0
	v_ashrrev_i16 v0, 14, v0
	v_med3_u16 v1, v1, s2, 0xfe
	v_lshlrev_b16 v3, 4, v3
	v_mul_lo_u16 v0, v4, v0
	v_and_b32_e32 v1, 0xffff, v1
	v_bfe_i32 v3, v3, 0, 8
	v_bfe_i32 v0, v0, 0, 16
	v_add3_u32 v0, v1, v3, v0
	global_store_b32 v2, v0, s[0:1]
	s_endpgm
.size k14, .-k14
.amdhsa_kernel k14
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k15 leaves c7d2be75 660a3823 441b1d5 a2792b85 40b0a536 dee81ee9 7d1f9898 1b57124a b98e8bfe 57c605ab f5fd7f5d 9434f90d 326c72be d0a3ec71 6edb6620 d12dfd2 ab4a5982 4981d333 e7b94ce6 85f0c695 24284047 c25fb9fa 609733a8 fecead5a 9d06270a 3b3da0bb d9751a6e 77ac941d 15e40dcf b41b8783 52530130 f08a7ae2
k15:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	s_load_b32 s2, s[0:1], 0x118
	s_load_b32 s3, s[0:1], 0x128
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b32 v1, v0, s[0:1] offset:512
	global_load_b32 v2, v0, s[0:1] offset:772
	s_max_u32 s2, s2, 0x78000000
	s_min_u32 s2, s2, s3
	s_and_b64 s[2:3], s[2:3], 0xffff
	v_add_nc_i32 v3, s3, s2 clamp
	v_add_nc_i32 v4, 0x80000001, s3 clamp
	v_add_nc_u32_e32 v3, v3, v4
	v_clz_i32_u32_e32 v1, v1
	v_min_u32_e32 v1, 32, v1
	v_add3_u32 v1, v1, v3, v2
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k15, .-k15
.amdhsa_kernel k15
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k16 leaves 8000001d 8000001d 8000001d 8000001d 8000001d 8000001d 8000001d 8000001d 8000001d 8000001d 8000001d 8000001d 8000001d 8000001d 8000001d 8000001d 8000001d 8000001d 8000001d 8000001d 8000001d 8000001d 8000001d 8000001d 8000001d 8000001d 8000001d 8000001d 8000001d 8000001d 8000001d 8000001d
k16:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b32 v1, v0, s[0:1] offset:512
	global_load_b32 v2, v0, s[0:1] offset:772
	s_load_u16 s2, s[0:1], 0x148
	s_bfe_u32 s2, s2, 0x1000c
	s_add_co_i32 s2, s2, s2
	s_and_b32 s2, s2, 3
	s_clz_i32_u32 s2, s2
	s_min_u32 s2, s2, 32
	v_cvt_f32_u32_e32 v1, v1
	v_cvt_f32_i32_e32 v2, v2
	v_cmp_ge_f32_e32 vcc_lo, v1, v2
	v_cndmask_b32_e32 v1, v2, v1, vcc_lo
	v_trunc_f32_e32 v2, v1
	v_sub_f32_e32 v3, v1, v2
	v_cmp_ge_f32_e64 s3, |v3|, 0.5
	v_cndmask_b32_e64 v3, 0, 1.0, s3
	v_bfi_b32 v1, 0x7fffffff, v3, v1
	v_add_f32_e32 v1, v2, v1
	v_cvt_f16_f32_e32 v1, v1
	v_cvt_f32_f16_e32 v1, v1
	v_cvt_i32_f32_e32 v2, v1
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v1
	v_cndmask_b32_e32 v2, 0x80000000, v2, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v1
	v_cndmask_b32_e32 v2, 0x7fffffff, v2, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v1, v1
	v_cndmask_b32_e32 v1, 0, v2, vcc_lo
	v_add_nc_u32_e32 v1, s2, v1
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k16, .-k16
.amdhsa_kernel k16
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k17 leaves a6100735 59f21042 c87fb6a 3499953e 3f318836 218fcc7f 109b21c6 af928319 35e30937 5d8116a4 408cfbec 3e21a73 f7dc8bde 24708933 2c57e10a da88561 57100add 24be5f87 a0fecc9a 9ccbd19 938da6c0 e4734215 796f2c3c 69fdedf9 2f8f8cb1 60915cf3 5b7e47fc 72d56e2f 6932932e 402d536f 623a9b00 2b32feb1
k17:
	s_load_b64 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v5, 0x3ff, v0
	v_lshlrev_b32_e32 v3, 2, v5
	v_lshlrev_b32_e32 v4, 1, v5
	v_add_co_u32 v0, s2, s0, v3
	v_add_co_ci_u32_e64 v1, null, s1, 0, s2
	global_load_b32 v2, v3, s[0:1] offset:512
	v_sub_co_u32 v6, vcc_lo, v0, v4
	v_subrev_co_ci_u32_e32 v7, vcc_lo, 0, v1, vcc_lo
	global_load_b32 v3, v3, s[0:1] offset:1032
	global_load_i16 v4, v[6:7], off offset:1292
	s_mov_b32 s1, 0
	s_mov_b32 s0, exec_lo
	v_and_b32_e32 v6, 0x4000, v2
	v_cmpx_eq_u32_e32 0, v6
	s_xor_b32 s0, exec_lo, s0
	s_cbranch_execz .L17_19_8
	v_and_b32_e32 v6, 3, v2
	s_mov_b32 s2, 0
	v_add_nc_u32_e32 v6, 3, v6
.L17_19_2:
	s_add_co_i32 s2, s2, 1
	v_cmp_ge_u32_e32 vcc_lo, s2, v6
	s_or_b32 s1, vcc_lo, s1
	s_and_not1_b32 exec_lo, exec_lo, s1
	s_cbranch_execnz .L17_19_2
	s_or_b32 exec_lo, exec_lo, s1
	v_and_b32_e32 v5, 3, v5
	s_mov_b32 s2, 1
	s_mov_b32 s1, 0
	v_add_nc_u32_e32 v5, 3, v5
	s_branch .L17_19_5
.L17_19_4:
	s_or_b32 exec_lo, exec_lo, s4
	s_and_b32 s4, exec_lo, s3
	s_or_b32 s1, s4, s1
	s_and_not1_b32 exec_lo, exec_lo, s1
	s_cbranch_execz .L17_19_7
.L17_19_5:
	s_or_b32 s3, s3, exec_lo
	s_mov_b32 s4, exec_lo
	v_cmpx_lt_u32_e64 s2, v5
	s_cbranch_execz .L17_19_4
	v_add_nc_u32_e32 v2, v2, v2
	s_add_co_i32 s2, s2, 1
	s_and_not1_b32 s3, s3, exec_lo
	s_branch .L17_19_4
.L17_19_7:
	s_or_b32 exec_lo, exec_lo, s1
.L17_19_8:
	s_and_not1_saveexec_b32 s0, s0
	s_cbranch_execz .L17_19_10
	global_load_b32 v5, v[0:1], off offset:772
	v_pk_min_i16 v5, v3, v5
	v_perm_b32 v5, v4, v5, 0x5040100
	v_add_nc_u32_e32 v2, v2, v5
.L17_19_10:
	s_or_b32 exec_lo, exec_lo, s0
	v_min_i32_e32 v3, v4, v3
	v_add_nc_u32_e32 v2, v2, v3
	global_store_b32 v[0:1], v2, off
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.size k17, .-k17
.amdhsa_kernel k17
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k18 leaves 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
k18:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	s_load_b32 s2, s[0:1], 0x110
	s_load_b32 s3, s[0:1], 0x120
	s_load_i8 s4, s[0:1], 0x140
	v_lshlrev_b32_e32 v0, 2, v0
	s_ashr_i32 s2, s2, 1
	s_mul_i32 s5, s3, s2
	s_mul_hi_i32 s2, s3, s2
	s_ashr_i32 s3, s5, 31
	s_cmp_lg_u32 s2, s3
	s_cselect_b32 s2, -1, 0
	v_cndmask_b32_e64 v1, 0, 1, s2
	s_lshr_b32 s2, s4, 24
	s_mul_i32 s4, s4, s2
	v_lshl_add_u32 v1, v1, 1, s4
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k18, .-k18
.amdhsa_kernel k18
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k19 leaves 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000
k19:
	s_load_b64 s[0:1], s[2:3], 0x0
	v_mov_b32_e32 v1, 1.0
	s_load_b32 s2, s[0:1], 0x138
	s_load_b32 s3, s[0:1], 0x140
	s_cmp_lt_u32 s2, s3
	s_cbranch_scc1 .L19_24_2
	s_cmp_gt_u32 s2, 1.0
	s_cselect_b32 s2, -1, 0
	v_cndmask_b32_e64 v1, 0, 1, s2
	v_cndmask_b32_e64 v1, v1, 0, s2
	v_or_b32_e32 v1, 1.0, v1
.L19_24_2:
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v1, s[0:1]
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.size k19, .-k19
.amdhsa_kernel k19
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k20 leaves 5300000c 8a377a11 fe6ef362 9fa66d73 4dde6d6 41560c5 364cda26 3e8453d8 b5bbcdf0 7df346d9 6d2ac08b dc623aa4 6699b462 f7d12e03 a408a733 7a4020ef 17779b44 71af1529 dce68e74 181e07bd c85581d6 ea8cfbcd 13c47536 b7fbee9f 79336838 646ae24e 4ba25c4c 55d9d5c1 2a114ee6 de48c90e 828042eb f3b7bcd3
k20:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v1, 2, v0
	global_load_b32 v2, v1, s[0:1] offset:512
	global_load_b32 v3, v1, s[0:1] offset:1032
	global_load_u8 v0, v0, s[0:1] offset:1292
	global_load_b32 v4, v1, s[0:1] offset:772
	v_bfe_i32 v5, v2, 0, 8
	v_ashrrev_i32_e32 v6, 16, v2
	v_bfe_i32 v9, v2, 8, 8
	v_bfe_i32 v8, v4, 8, 8
	v_cmp_eq_u32_e32 vcc_lo, v5, v6
	v_cndmask_b32_e64 v7, 0, 1, vcc_lo
	v_cndmask_b32_e32 v0, v0, v7, vcc_lo
	v_bfe_i32 v7, v4, 0, 8
	v_perm_b32 v4, v4, v4, 0xc030201
	global_store_b8 v1, v0, s[0:1] offset:3
	global_load_b32 v0, v1, s[0:1]
	v_mul_i32_i24_e32 v5, v5, v7
	v_mul_i32_i24_e32 v7, v9, v8
	v_ctz_i32_b32_e32 v8, v5
	v_mul_lo_u32 v9, v3, v7
	v_mul_hi_i32 v3, v3, v7
	v_min_u32_e32 v8, 32, v8
	v_ashrrev_i32_e32 v7, 31, v9
	v_add_nc_u32_e32 v8, v2, v8
	v_perm_b32 v2, v2, v2, 0xc030201
	v_cmp_ne_u32_e32 vcc_lo, v3, v7
	v_add_co_ci_u32_e64 v3, null, v8, v5, vcc_lo
	v_dot4_i32_iu8 v2, v2, v4, v3 neg_lo:[1,1,0]
	v_and_b32_e32 v2, v6, v2
	v_bfe_i32 v2, v2, 0, 8
	v_add_nc_u32_e32 v0, v2, v0
	global_store_b32 v1, v0, s[0:1]
	s_endpgm
.size k20, .-k20
.amdhsa_kernel k20
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k21 leaves 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40
k21:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_load_b32 s2, s[0:1], 0x100
	s_bitcmp0_b32 s2, 30
	s_sub_co_ci_u32 s3, 0, 0
	s_and_b32 s2, s2, s3
	v_dual_mov_b32 v1, s2 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k21, .-k21
.amdhsa_kernel k21
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k22 leaves 7fffffff 7fffffff 7fffffff 80000000 80000000 7fffffff 7fffffff 80000000 80000000 7fffffff 7fffffff 80000000 80000000 7fffffff 7fffffff 80000000 80000000 7fffffff 7fffffff 80000000 80000000 80000000 7fffffff 7fffffff 80000000 80000000 7fffffff 7fffffff 80000000 80000000 7fffffff 7fffffff
k22:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v5, 2, v0
	v_add_co_u32 v0, s2, s0, v5
	v_add_co_ci_u32_e64 v1, null, s1, 0, s2
	s_mov_b32 s2, 0xffc00000
	v_add_co_u32 v0, vcc_lo, v0, v5
	v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
	s_mov_b32 s3, 0x41dfffff
	global_load_b64 v[0:1], v[0:1], off offset:776
	v_cvt_f64_i32_e32 v[1:2], v1
	v_cvt_f64_u32_e32 v[3:4], v0
	v_ldexp_f64 v[1:2], v[1:2], 32
	v_add_f64_e32 v[0:1], v[1:2], v[3:4]
	v_ldexp_f64 v[2:3], -v[0:1], 4
	v_add_f64_e32 v[2:3], v[0:1], v[2:3]
	v_max_num_f64_e64 v[0:1], v[2:3], -v[0:1]
	v_cvt_i32_f64_e32 v2, v[0:1]
	v_cmp_le_f64_e32 vcc_lo, 0xc1e00000, v[0:1]
	v_cndmask_b32_e32 v2, 0x80000000, v2, vcc_lo
	v_cmp_nlt_f64_e32 vcc_lo, s[2:3], v[0:1]
	v_cndmask_b32_e32 v2, 0x7fffffff, v2, vcc_lo
	v_cmp_o_f64_e32 vcc_lo, v[0:1], v[0:1]
	v_cndmask_b32_e32 v0, 0, v2, vcc_lo
	global_store_b32 v5, v0, s[0:1]
	s_endpgm
.size k22, .-k22
.amdhsa_kernel k22
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k23 leaves 9ea86d11 9ea86d11 9ea86d11 9ea86d11 9ea86d11 9ea86d11 9ea86d11 9ea86d11 9ea86d11 9ea86d11 9ea86d11 9ea86d11 9ea86d11 9ea86d11 9ea86d11 9ea86d11 9ea86d11 9ea86d11 9ea86d11 9ea86d11 9ea86d11 9ea86d11 9ea86d11 9ea86d11 9ea86d11 9ea86d11 9ea86d11 9ea86d11 9ea86d11 9ea86d11 9ea86d11 9ea86d11
k23:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_load_b32 s2, s[0:1], 0x108
	s_load_u8 s3, s[0:1], 0x120
	s_load_u16 s4, s[0:1], 0x168
	s_load_b32 s5, s[0:1], 0x140
	s_load_b32 s6, s[0:1], 0x138
	s_load_b32 s7, s[0:1], 0x178
	s_lshr_b32 s2, s2, 31
	s_min_u32 s2, s2, s3
	s_bitset1_b32 s4, 16
	s_xor_b32 s3, s5, s2
	s_xor_b32 s5, s6, s5
	s_ctz_i32_b32 s4, s4
	s_add_co_i32 s3, s3, s5
	s_or_not1_b32 s2, s2, s7
	s_add_co_i32 s3, s3, s4
	s_add_co_i32 s2, s3, s2
	v_dual_mov_b32 v1, s2 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k23, .-k23
.amdhsa_kernel k23
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k24 leaves 26c910cc 26c910cc 26c910cc 26c910cc 26c910cc 26c910cc 26c910cc 26c910cc 26c910cc 26c910cc 26c910cc 26c910cc 26c910cc 26c910cc 26c910cc 26c910cc 26c910cc 26c910cc 26c910cc 26c910cc 26c910cc 26c910cc 26c910cc 26c910cc 26c910cc 26c910cc 26c910cc 26c910cc 26c910cc 26c910cc 26c910cc 26c910cc
k24:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	s_load_b64 s[2:3], s[0:1], 0x128
	s_load_b32 s4, s[0:1], 0x100
	s_load_b32 s5, s[0:1], 0x140
	s_load_b32 s6, s[0:1], 0x168
	v_lshlrev_b32_e32 v0, 2, v0
	s_or_b32 s2, s2, 0x74000000
	v_med3_i32 v1, s4, 1, 0xffff
	s_xor_b32 s4, s5, s2
	v_cmp_lt_u64_e64 s7, s[2:3], -4.0
	s_and_not1_b32 s4, s5, s4
	v_add_nc_u32_e32 v1, s4, v1
	s_abs_i32 s4, s6
	s_and_b32 s5, s7, exec_lo
	s_cselect_b32 s2, s2, 0
	v_add_nc_u32_e32 v1, s4, v1
	s_cselect_b32 s3, s3, 0xc0100000
	s_add_co_i32 s2, s2, s3
	v_add_nc_u32_e32 v1, s2, v1
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k24, .-k24
.amdhsa_kernel k24
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k25 leaves 9d8436b6 5e347d62 dc6cd1d9 7f241c12 6e279b43 573a15ae 8d294a9c a97d955 79d9a58e 3367eebe 90ef86c1 5b798ba5 435afca7 b38f3d3d 70a0d528 ee0f56b3 562f3856 889b3d18 6d451b89 37ceff29 1c39f5fc 8fe4a059 4ddb6dc5 a6fa737b 718487a0 5dcec39c 499a81d9 824341f5 ffb1c98c 6c3a13e5 a30edd51 834ff143
k25:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_mov_b32 s2, 0x3ff
	v_and_b32_e64 v0, v0, s2
	s_mov_b32 s2, 2
	v_lshlrev_b32_e64 v0, s2, v0
	global_load_b32 v1, v0, s[0:1] offset:512
	global_load_b32 v4, v0, s[0:1] offset:772
	global_load_b32 v2, v0, s[0:1] offset:1032
	global_load_b32 v3, v0, s[0:1] offset:1292
	v_add_nc_u32_e64 v1, v1, v4
	s_mov_b32 s2, 16
	v_ashrrev_i32_e64 v4, s2, v4
	s_mov_b32 s2, 1
	v_ashrrev_i32_e64 v2, s2, v2
	s_mov_b32 s2, 0x7fffffff
	v_and_or_b32 v2, v4, s2, v2
	s_mov_b32 s2, 0.5
	v_minmax_i32 v3, v3, s2, v4
	v_add3_u32 v1, v1, v2, v3
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k25, .-k25
.amdhsa_kernel k25
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k26 leaves 3e070c41 19818df c528257d 88ba321b 4c4c3eb9 fdd4b57 d36d57f5 96fd6493 5a8e7132 1e207dd0 e1b18a6e a541970c 68d2a3aa 2c64b048 eff5bce6 b385c984 7716d622 3aa8e2c0 fe39ef5d c1c9fbfb 855b0899 48ed1537 c7e21d5 d00f2e73 93a03b11 573247af 1ac3544d de5360eb a1e36d8a 65747a28 290686c6 ec979364
k26:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_mov_b32_e32 v1, 0
	s_mov_b32 s2, 0x3ff
	v_and_b32_e64 v2, v0, s2
	s_mov_b32 s2, 2
	v_lshlrev_b32_e64 v0, s2, v2
	global_load_u16 v4, v1, s[0:1] offset:272
	global_load_i8 v1, v1, s[0:1] offset:304
	s_mov_b32 s2, 3
	v_lshlrev_b32_e64 v2, s2, v2
	global_load_b64 v[5:6], v2, s[0:1] offset:512
	global_load_b64 v[2:3], v2, s[0:1] offset:1032
	s_load_b32 s3, s[0:1], 0x190
	s_load_b32 s4, s[0:1], 0x198
	v_cvt_f16_i16_e64 v4, v4
	s_mov_b32 s5, 0x34cd
	v_readfirstlane_b32 s2, v4
	s_mul_f16 s2, s2, s5
	s_mov_b32 s5, 0x7fff
	s_and_b32 s2, s2, s5
	v_cvt_f16_i16_e64 v1, v1
	v_readfirstlane_b32 s5, v1
	s_sub_f16 s2, s2, s5
	s_mov_b32 s5, 0x4c00
	s_mul_f16 s2, s2, s5
	s_cvt_f32_f16 s2, s2
	s_cvt_i32_f32 s6, s2
	s_mov_b32 s5, 0xcf000000
	s_cmp_nge_f32 s2, s5
	s_mov_b32 s5, 0x80000000
	s_cselect_b32 s6, s5, s6
	s_mov_b32 s5, 0x4effffff
	s_cmp_gt_f32 s2, s5
	s_mov_b32 s5, 0x7fffffff
	s_cselect_b32 s5, s5, s6
	s_cmp_u_f32 s2, s2
	s_mov_b32 s2, 0
	s_cselect_b32 s5, s2, s5
	s_ashr_i32 s2, s5, 31
	s_mov_b32 s6, s5
	s_mov_b32 s7, s2
	s_mov_b32 s2, 48
	s_lshr_b64 s[8:9], s[6:7], s2
	s_mov_b32 s2, s8
	s_mov_b32 s9, 15
	s_and_b32 s8, s2, s9
	s_mov_b32 s2, 32
	s_lshr_b64 s[6:7], s[6:7], s2
	s_and_b32 s7, s6, s9
	s_bfe_u32 s6, s5, 0x40010
	s_and_b32 s5, s5, s9
	s_pack_ll_b32_b16 s7, s7, s8
	v_mov_b32_e32 v1, v6
	v_pk_ashrrev_i16 v4, s7, v1
	s_pack_ll_b32_b16 s5, s5, s6
	v_mov_b32_e32 v1, v5
	v_pk_ashrrev_i16 v1, s5, v1
	v_mov_b32_e32 v5, v3
	v_pk_sub_i16 v6, v4, v5
	v_mov_b32_e32 v4, s5
	v_mov_b32_e32 v5, v6
	v_pk_sub_i16 v1, v1, v2
	v_pk_min_u16 v3, s3, s4
	v_lshrrev_b64 v[4:5], s2, v[4:5]
	v_mov_b32_e32 v2, v4
	v_add3_u32 v1, v1, v2, v3
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k26, .-k26
.amdhsa_kernel k26
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k27 leaves 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68
k27:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	s_load_b32 s2, s[0:1], 0x10c
	s_lshr_b32 s3, s2, 24
	v_cvt_f32_ubyte3_e32 v3, s2
	s_or_b32 s4, s3, 1
	v_cvt_f32_ubyte0_e32 v1, s4
	v_rcp_iflag_f32_e32 v2, v1
	v_mul_f32_e32 v2, v3, v2
	v_trunc_f32_e32 v2, v2
	v_xor_b32_e32 v4, 0x80000000, v2
	v_cvt_u32_f32_e32 v2, v2
	v_fmac_f32_e32 v3, v4, v1
	v_and_b32_e32 v3, 0x7fffffff, v3
	v_cmp_ge_f32_e32 vcc_lo, v3, v1
	v_add_co_ci_u32_e64 v1, null, 0, v2, vcc_lo
	v_mul_lo_u32 v1, v1, s4
	v_sub_nc_u32_e32 v1, s3, v1
	v_and_b32_e32 v1, 0xff, v1
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k27, .-k27
.amdhsa_kernel k27
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k28 leaves 2d2a 2d2a 2d2a 2d2a 2d2a 2d2a 2d2a 2d2a 2d2a 2d2a 2d2a 2d2a 2d2a 2d2a 2d2a 2d2a 2d2a 2d2a 2d2a 2d2a 2d2a 2d2a 2d2a 2d2a 2d2a 2d2a 2d2a 2d2a 2d2a 2d2a 2d2a 2d2a
k28:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_load_b32 s2, s[0:1], 0x108
	s_load_i16 s3, s[0:1], 0x120
	s_load_i16 s4, s[0:1], 0x128
	s_load_b32 s5, s[0:1], 0x140
	s_lshl_b32 s2, s2, s2
	s_min_i32 s3, s3, s4
	s_add_co_u32 s2, s2, s5
	s_add_co_ci_u32 s2, s3, 0
	v_dual_mov_b32 v1, s2 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k28, .-k28
.amdhsa_kernel k28
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k29 leaves b64d5fa2 b64d5fa2 b64d5fa2 b64d5fa2 b64d5fa2 b64d5fa2 b64d5fa2 b64d5fa2 b64d5fa2 b64d5fa2 b64d5fa2 b64d5fa2 b64d5fa2 b64d5fa2 b64d5fa2 b64d5fa2 b64d5fa2 b64d5fa2 b64d5fa2 b64d5fa2 b64d5fa2 b64d5fa2 b64d5fa2 b64d5fa2 b64d5fa2 b64d5fa2 b64d5fa2 b64d5fa2 b64d5fa2 b64d5fa2 b64d5fa2 b64d5fa2
k29:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_mov_b32 s6, -1.0
	s_mov_b32 s4, 0
	s_mov_b32 s7, 1.0
	s_load_b64 s[2:3], s[0:1], 0x108
	s_mov_b32 s5, s2
	s_xor_b64 s[2:3], s[4:5], s[6:7]
	s_mov_b32 s4, 4.0
	s_mov_b32 s5, 0xc07fffff
	s_add_nc_u64 s[2:3], s[2:3], s[4:5]
	s_add_co_i32 s2, s2, s3
	v_dual_mov_b32 v1, s2 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k29, .-k29
.amdhsa_kernel k29
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k30 leaves 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10
k30:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v1, 1, v0
	v_lshlrev_b32_e32 v2, 2, v0
	v_sub_co_u32 v0, s2, 0, v1
	v_sub_co_ci_u32_e64 v1, null, 0, 0, s2
	v_add_co_u32 v3, s2, s0, v2
	v_add_co_ci_u32_e64 v4, null, s1, 0, s2
	v_add_co_u32 v0, vcc_lo, v3, v0
	v_add_co_ci_u32_e64 v1, null, v4, v1, vcc_lo
	global_load_u16 v0, v[0:1], off offset:512
	v_ashrrev_i16 v1, 8, v0
	v_bfe_i32 v0, v0, 0, 8
	v_cvt_f16_i16_e32 v1, v1
	v_cvt_f16_i16_e32 v0, v0
	v_pack_b32_f16 v0, v0, v1
	v_pk_add_f16 v0, v0, v0 neg_lo:[0,1] neg_hi:[0,1]
	v_cvt_f32_f16_e32 v0, v0
	v_cvt_u32_f32_e32 v1, v0
	v_cmp_le_f32_e32 vcc_lo, 0, v0
	v_cndmask_b32_e32 v1, 0, v1, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4f7fffff, v0
	v_cndmask_b32_e32 v0, -1, v1, vcc_lo
	v_cvt_f16_i16_e32 v0, v0
	v_max_num_f16_e32 v0, -4.0, v0
	v_cvt_f32_f16_e32 v1, v0
	v_cvt_u32_f32_e32 v3, v1
	v_cmp_le_f32_e32 vcc_lo, 0, v1
	v_cndmask_b32_e32 v3, 0, v3, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4f7fffff, v1
	v_cndmask_b32_e32 v1, -1, v3, vcc_lo
	v_bfe_i32 v1, v1, 0, 8
	v_cvt_f16_i16_e32 v1, v1
	v_max_num_f16_e32 v0, v0, v1
	v_cvt_f32_f16_e32 v1, v0
	v_cvt_u32_f32_e32 v3, v1
	v_cmp_le_f32_e32 vcc_lo, 0, v1
	v_cndmask_b32_e32 v3, 0, v3, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4f7fffff, v1
	v_cndmask_b32_e32 v1, -1, v3, vcc_lo
	v_cvt_f16_i16_e32 v1, v1
	v_fma_f16 v0, v0, v1, 1.0
	v_mul_f16_e32 v0, 0x4c00, v0
	v_cvt_f32_f16_e32 v0, v0
	v_cvt_i32_f32_e32 v1, v0
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v0
	v_cndmask_b32_e32 v1, 0x80000000, v1, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v0
	v_cndmask_b32_e32 v1, 0x7fffffff, v1, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v0, v0
	v_cndmask_b32_e32 v0, 0, v1, vcc_lo
	global_store_b32 v2, v0, s[0:1]
	s_endpgm
.size k30, .-k30
.amdhsa_kernel k30
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k31 leaves 87d0ac08 2440d607 409cb4ca 99140f17 f58a0b4c d10b9c7 2a36e8be 8a6da6bf 674454c0 7ad059f 2414cfc2 808ad3af e9025504 a5430369 1cf291a6 5a516165 5ac0e67c 171cc321 27950e6a 440a9f35 a052728c 7876a119 152df23e 2dc47fdd 8a2cee04 ea94f559 70bb302 2782ef61 8203aa24 603246b9 28d10886 2540c285
k31:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b32 v1, v0, s[0:1] offset:512
	global_load_b32 v2, v0, s[0:1] offset:772
	global_load_b32 v3, v0, s[0:1] offset:1032
	global_load_b32 v4, v0, s[0:1] offset:1292
	v_pk_max_u16 v1, v1, v2
	v_and_b32_e32 v2, v3, v4
	v_pk_lshlrev_b16 v1, 1, v1 op_sel_hi:[0,1]
	v_lshrrev_b32_e32 v1, 16, v1
	v_xor_b32_e32 v1, v3, v1
	v_mul_hi_u32_u24_e64 v3, 0, 0
	v_add3_u32 v1, v2, v1, v3
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k31, .-k31
.amdhsa_kernel k31
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k32 leaves b c c b a a 9 c c c b c c a b a a c c c c a c b c c a c b a b c
k32:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	global_load_u8 v1, v0, s[0:1] offset:772
	v_clz_i32_u32_e32 v1, v1
	v_min_u32_e32 v1, 32, v1
	v_subrev_nc_u32_e32 v1, 24, v1
	v_and_b32_e32 v1, 0xff, v1
	v_clz_i32_u32_e32 v2, v1
	v_cvt_f16_i16_e32 v1, v1
	v_min_u32_e32 v2, 32, v2
	v_pack_b32_f16 v1, v1, 0
	v_sub_nc_u16 v2, v2, 24
	v_pk_min_num_f16 v1, 0xc100, v1 op_sel_hi:[0,1]
	v_cvt_f16_i16_e32 v2, v2
	v_lshrrev_b32_e32 v3, 16, v1
	v_cmp_lg_f16_e32 vcc_lo, -4.0, v1
	v_cvt_f32_f16_e32 v2, v2
	v_cndmask_b32_e32 v1, 0xc400, v1, vcc_lo
	v_cmp_lg_f16_e32 vcc_lo, -4.0, v3
	v_cvt_i32_f32_e32 v4, v2
	v_cvt_f32_f16_e64 v1, |v1|
	v_cndmask_b32_e32 v3, 0xc400, v3, vcc_lo
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v2
	v_cvt_u32_f32_e32 v5, v1
	v_cvt_f32_f16_e64 v3, |v3|
	v_cndmask_b32_e32 v4, 0x80000000, v4, vcc_lo
	v_cmp_le_f32_e32 vcc_lo, 0, v1
	v_cvt_u32_f32_e32 v6, v3
	v_cndmask_b32_e32 v5, 0, v5, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v2
	v_lshlrev_b32_e32 v0, 2, v0
	v_cndmask_b32_e32 v4, 0x7fffffff, v4, vcc_lo
	v_cmp_le_f32_e32 vcc_lo, 0, v3
	v_cndmask_b32_e32 v6, 0, v6, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4f7fffff, v1
	v_cndmask_b32_e32 v1, -1, v5, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v2, v2
	v_cndmask_b32_e32 v2, 0, v4, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4f7fffff, v3
	v_cndmask_b32_e32 v3, -1, v6, vcc_lo
	v_add3_u32 v1, v1, v3, v2
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k32, .-k32
.amdhsa_kernel k32
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k33 leaves 710 fffffbe0 fffffd20 470 220 380 a0 fffffe60 fffffd30 fffffb10 410 fffff840 fffff840 2b0 790 220 350 fffffa50 fffffb00 fffffc00 fffffe60 1e0 fffffe80 5e0 fffff970 fffff980 1f0 ffffffd0 480 120 570 fffff9b0
k33:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_mov_b32 s2, 0x3ff
	v_and_b32_e64 v1, v0, s2
	s_mov_b32 s2, 2
	v_lshlrev_b32_e64 v0, s2, v1
	global_load_i8 v1, v1, s[0:1] offset:772
	v_cvt_f16_i16_e64 v2, v1
	v_cvt_f32_f16_e64 v3, v2
	s_mov_b32 s6, 0xcf000000
	v_cmp_nge_f32_e64 s2, v3, s6
	v_cvt_i32_f32_e64 v1, v3
	s_mov_b32 s5, 0x80000000
	v_cndmask_b32_e64 v1, v1, s5, s2
	s_mov_b32 s4, 0x4effffff
	v_cmp_gt_f32_e64 s2, v3, s4
	s_mov_b32 s3, 0x7fffffff
	v_cndmask_b32_e64 v1, v1, s3, s2
	v_cmp_u_f32_e64 s7, v3, v3
	s_mov_b32 s2, 0
	v_cndmask_b32_e64 v1, v1, s2, s7
	v_cvt_f16_i16_e64 v1, v1
	v_cmp_u_f16_e64 s7, v2, v1
	v_cndmask_b32_e64 v3, v1, v2, s7
	v_trunc_f16_e64 v1, v3
	v_sub_f16_e64 v2, v3, v1
	s_mov_b32 s8, 0x3800
	v_cmp_ge_f16_e64 s9, |v2|, s8
	s_mov_b32 s10, 0x3c00
	s_mov_b32 s8, 0
	v_mov_b32_e32 v2, s10
	v_cndmask_b32_e64 v2, s8, v2, s9
	s_mov_b32 s8, 0x7fff
	v_bfi_b32 v2, s8, v2, v3
	v_add_f16_e64 v1, v1, v2
	v_ceil_f16_e64 v1, v1
	s_mov_b32 s8, 0x4c00
	v_mul_f16_e64 v1, v1, s8
	v_cndmask_b32_e64 v2, 0, 1, s7
	global_store_b32 v0, v2, s[0:1]
	global_load_b32 v2, v0, s[0:1]
	v_cvt_f32_f16_e64 v3, v1
	v_cmp_nge_f32_e64 s6, v3, s6
	v_cvt_i32_f32_e64 v1, v3
	v_cndmask_b32_e64 v1, v1, s5, s6
	v_cmp_gt_f32_e64 s4, v3, s4
	v_cndmask_b32_e64 v1, v1, s3, s4
	v_cmp_u_f32_e64 s3, v3, v3
	v_cndmask_b32_e64 v1, v1, s2, s3
	v_add_nc_u32_e64 v1, v1, v2
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k33, .-k33
.amdhsa_kernel k33
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k34 leaves 3d 34 3e 3c 38 3a 39 3a 3c 3a 3a 38 39 38 34 3c 38 38 3b 39 38 38 3a 3d 3c 38 38 3f 3e 36 39 37
k34:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v3, 2, v0
	global_load_b32 v2, v3, s[0:1] offset:512
	s_load_b32 s2, s[0:1], 0x1b8
	v_add_co_u32 v0, s3, s0, v3
	v_add_co_ci_u32_e64 v1, null, s1, 0, s3
	s_cmp_lg_u32 s2, 0
	s_mov_b32 s2, 0
	s_cbranch_scc0 .L34_12_2
	global_load_b32 v3, v3, s[0:1] offset:1292
	global_load_b32 v4, v[0:1], off offset:1552
	v_bcnt_u32_b32 v3, v3, 0
	v_maxmin_u32 v4, v4, v2, 53
	v_add3_u32 v3, v3, v4, -12
	s_and_not1_b32 vcc_lo, exec_lo, s2
	s_cbranch_vccz .L34_12_3
	s_branch .L34_12_4
.L34_12_2:
.L34_12_3:
	v_mov_b32_e32 v3, v2
.L34_12_4:
	global_store_b32 v[0:1], v3, off
	s_endpgm
.size k34, .-k34
.amdhsa_kernel k34
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k35 leaves f297d0bb 41c0b08 fdf5db67 26316b11 176567f0 fd7bf5d6 11f3f854 f3d082f7 e69d7894 dda833e 815f38 2189b160 17dc5390 f7307b5d fc708b0c fba82f37 d75f1b65 140dc2ee ff821c9a 1957c650 eef032ab ed5aaadf 7effd99 fff4f14b 265b9962 16b69f94 faf82e06 f3f3e43c f8890fb9 df8c1dc3 fe531c0 b72627
k35:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	s_mov_b32 s3, 0
	v_lshlrev_b32_e32 v4, 2, v0
	v_add_co_u32 v0, s2, s0, v4
	v_add_co_ci_u32_e64 v1, null, s1, 0, s2
	s_load_b32 s2, s[0:1], 0x100
	v_add_co_u32 v0, vcc_lo, v0, v4
	v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
	global_load_b64 v[0:1], v[0:1], off offset:512
	s_bcnt1_i32_b32 s2, s2
	s_lshl_b64 s[2:3], s[2:3], s2
	s_add_co_i32 s2, s2, s3
	v_lshlrev_b64_e32 v[2:3], 24, v[0:1]
	v_ashrrev_i32_e32 v0, 16, v1
	v_ashrrev_i32_e32 v1, 16, v3
	v_mul_hi_i32_i24_e32 v2, v0, v1
	v_mul_i32_i24_e32 v0, v0, v1
	v_add3_u32 v0, v0, v2, s2
	global_store_b32 v4, v0, s[0:1]
	s_endpgm
.size k35, .-k35
.amdhsa_kernel k35
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k36 leaves 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15
k36:
	s_load_b64 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	s_load_b32 s2, s[0:1], 0x130
	v_add_co_u32 v0, s3, s0, v0
	v_add_co_ci_u32_e64 v1, null, s1, 0, s3
	s_cmp_lg_u32 s2, -2.0
	s_cbranch_scc0 .L36_0_2
	global_load_b32 v2, v[0:1], off offset:512
	s_load_b32 s2, s[0:1], 0x1e8
	s_load_b32 s0, s[0:1], 0x1b8
	s_cmp_gt_i32 s0, 0xbfffffff
	s_cselect_b32 s1, -1, 0
	v_cndmask_b32_e64 v3, 0, 1, s1
	v_readfirstlane_b32 s1, v3
	s_ashr_i32 s1, -2.0, s1
	s_cmp_gt_i32 s0, 0xbfffffff
	s_cselect_b32 s0, -1, 0
	s_and_b32 s3, s0, exec_lo
	s_cselect_b32 s1, s1, -1
	s_cmp_lt_u32 s2, s1
	s_cselect_b32 s1, -1, 0
	s_and_b32 s0, s0, s1
	s_and_b32 s0, s0, exec_lo
	s_cselect_b32 s0, -1, 0xac000000
	s_cselect_b32 s1, -9, 0
	s_add_co_i32 s1, s1, s0
	v_lshrrev_b32_e32 v3, 16, v2
	v_cmp_eq_u32_e32 vcc_lo, -2.0, v2
	v_cndmask_b32_e32 v2, 32, v3, vcc_lo
	v_add3_u32 v2, v2, s1, -1
	s_cbranch_execz .L36_0_3
	s_branch .L36_0_4
.L36_0_2:
.L36_0_3:
	v_mov_b32_e32 v2, -2.0
.L36_0_4:
	global_store_b32 v[0:1], v2, off
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.size k36, .-k36
.amdhsa_kernel k36
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k37 leaves 9ed882d2 9ed882d2 9ed882d2 9ed882d2 9ed882d2 9ed882d2 9ed882d2 9ed882d2 9ed882d2 9ed882d2 9ed882d2 9ed882d2 9ed882d2 9ed882d2 9ed882d2 9ed882d2 9ed882d2 9ed882d2 9ed882d2 9ed882d2 9ed882d2 9ed882d2 9ed882d2 9ed882d2 9ed882d2 9ed882d2 9ed882d2 9ed882d2 9ed882d2 9ed882d2 9ed882d2 9ed882d2
k37:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_dual_mov_b32 v1, 0 :: v_dual_and_b32 v0, 0x3ff, v0
	s_load_b32 s5, s[0:1], 0x100
	s_load_i16 s4, s[0:1], 0x118
	s_load_b32 s6, s[0:1], 0x158
	s_load_b64 s[2:3], s[0:1], 0x140
	global_load_u16 v1, v1, s[0:1] offset:272
	s_sext_i32_i16 s9, s5
	v_readfirstlane_b32 s7, v1
	s_sext_i32_i16 s8, s7
	s_cmp_le_i32 s8, s4
	s_sext_i32_i16 s8, s6
	s_cselect_b32 s4, s7, 0xffff
	s_ashr_i32 s6, s6, 16
	s_ashr_i32 s7, s5, 16
	s_bfe_i64 s[4:5], s[4:5], 0x100000
	s_mul_i32 s4, s9, s6
	s_mul_i32 s7, s7, s8
	s_pack_lh_b32_b16 s2, s5, s2
	s_pack_lh_b32_b16 s3, s5, s3
	s_add_co_i32 s4, s4, s7
	s_add_co_i32 s2, s3, s2
	s_add_co_i32 s2, s2, s4
	v_dual_mov_b32 v1, s2 :: v_dual_lshlrev_b32 v0, 2, v0
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k37, .-k37
.amdhsa_kernel k37
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k38 leaves ef ff00c9 ff0038 67 d6 c 44 ff00e4 ff0091 ff0030 43 ff00f0 ff00bd a6 45 2d 60 ff005b ff0010 ff0051 ff00d4 b7 ff000a 55 ff0007 ff0027 ffffff81 d2 83 78 f4 feffae
k38:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v2, 0x3ff, v0
	global_load_u8 v3, v2, s[0:1] offset:772
	v_add_co_u32 v1, s2, s0, v2
	v_add_co_ci_u32_e64 v4, null, s1, 0, s2
	v_bfe_i32 v0, v3, 0, 8
	v_lshrrev_b16 v0, 12, v0
	v_and_b32_e32 v0, 7, v0
	v_add_nc_u16 v0, v3, v0
	v_bfe_i32 v0, v0, 0, 8
	v_ashrrev_i16 v5, 3, v0
	v_add_co_u32 v0, vcc_lo, v1, v2
	v_add_co_ci_u32_e64 v1, null, 0, v4, vcc_lo
	v_bfe_i32 v4, v5, 0, 16
	v_lshlrev_b32_e32 v2, 2, v2
	global_load_d16_b16 v4, v[0:1], off offset:840
	v_and_b32_e32 v0, 7, v3
	v_lshlrev_b16 v0, v0, v5
	v_bfe_i32 v0, v0, 0, 8
	v_pk_lshrrev_b16 v1, 8, v4 op_sel_hi:[0,1]
	v_add_nc_u32_e32 v0, v1, v0
	global_store_b32 v2, v0, s[0:1]
	s_endpgm
.size k38, .-k38
.amdhsa_kernel k38
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k39 leaves b8021e61 b8021e61 b8021e61 b8021e61 b8021e61 b8021e61 b8021e61 b8021e61 b8021e61 b8021e61 b8021e61 b8021e61 b8021e61 b8021e61 b8021e61 b8021e61 b8021e61 b8021e61 b8021e61 b8021e61 b8021e61 b8021e61 b8021e61 b8021e61 b8021e61 b8021e61 b8021e61 b8021e61 b8021e61 b8021e61 b8021e61 b8021e61
k39:
	s_load_b64 s[4:5], s[4:5], 0x0
	s_load_b128 s[0:3], s[4:5], 0x120
	s_load_b64 s[6:7], s[4:5], 0x108
	s_not_b64 s[8:9], s[2:3]
	s_and_not1_b64 s[8:9], s[8:9], s[0:1]
	s_and_b64 s[0:1], s[8:9], s[0:1]
	s_and_b32 s0, s0, 64
	v_cmp_ne_u16_e64 vcc_lo, s0, 0
	s_cbranch_vccnz .L39_2_2
	s_load_b32 s0, s[4:5], 0x180
	s_add_co_i32 s0, s0, 0x4ceaa7dd
	s_branch .L39_2_3
.L39_2_2:
	s_load_b32 s0, s[4:5], 0x178
.L39_2_3:
	s_bcnt1_i32_b64 s1, s[6:7]
	s_add_co_i32 s0, s1, s0
	s_add_co_i32 s1, s2, s3
	s_add_co_i32 s0, s0, s1
	v_dual_mov_b32 v1, s0 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v1, s[4:5]
	s_endpgm
.size k39, .-k39
.amdhsa_kernel k39
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k40 leaves 47d2beb1 460badff 8441b235 99cbaaf 6b6540ff 5ee81f1b 2ef64d7f 90bed3ff 398e8c41 544fe07f 75fd7fc5 1434f947 79a9737f 50a3ecab 3d3a7fff 8d12e02f cb8caf 629412ff 67b94d15 5f0c6b7 87eda5ff 425fba3b 4b7eb27f 7eceadbf f0fbf1f 70d8457f 59751aa5 346951ff 95e40e29 341b87bb 59c2e4ff 708a7b4f
k40:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v2, 2, v0
	global_load_b32 v3, v2, s[0:1] offset:512
	global_load_b32 v4, v2, s[0:1] offset:772
	v_sub_nc_u32_e32 v0, 64, v3
	v_add_nc_u32_e64 v3, v3, v4 clamp
	v_cvt_f64_i32_e32 v[0:1], v0
	v_cvt_f32_f64_e32 v0, v[0:1]
	v_floor_f32_e32 v1, v0
	v_max_num_f32_e32 v0, v1, v0
	v_cvt_i32_f32_e32 v1, v0
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v0
	v_cndmask_b32_e32 v1, 0x80000000, v1, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v0
	v_cndmask_b32_e32 v1, 0x7fffffff, v1, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v0, v0
	v_cndmask_b32_e32 v0, 0, v1, vcc_lo
	v_add_nc_u32_e32 v0, v3, v0
	global_store_b32 v2, v0, s[0:1]
	s_endpgm
.size k40, .-k40
.amdhsa_kernel k40
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k41 leaves 125a4 125a4 125a4 125a4 125a4 125a4 125a4 125a4 125a4 125a4 125a4 125a4 125a4 125a4 125a4 125a4 125a4 125a4 125a4 125a4 125a4 125a4 125a4 125a4 125a4 125a4 125a4 125a4 125a4 125a4 125a4 125a4
k41:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_dual_mov_b32 v1, 0 :: v_dual_and_b32 v0, 0x3ff, v0
	global_load_u16 v2, v1, s[0:1] offset:344
	global_load_u16 v1, v1, s[0:1] offset:272
	s_load_b32 s2, s[0:1], 0x100
	s_load_u16 s3, s[0:1], 0x190
	v_lshlrev_b32_e32 v0, 2, v0
	v_cvt_f16_i16_e32 v3, s2
	v_readfirstlane_b32 s2, v3
	s_cvt_f32_f16 s4, s2
	s_cvt_i32_f32 s5, s4
	s_cmp_ge_f32 s4, 0xcf000000
	s_cselect_b32 s5, s5, 0x80000000
	s_cmp_ngt_f32 s4, 0x4effffff
	s_cselect_b32 s5, s5, 0x7fffffff
	s_cmp_o_f32 s4, s4
	s_cselect_b32 s4, s5, 0
	v_cvt_f16_i16_e32 v3, s4
	v_readfirstlane_b32 s5, v3
	v_cvt_f16_i16_e32 v2, v2
	v_readfirstlane_b32 s6, v2
	v_and_b32_e32 v2, 15, v1
	s_fmac_f16 s6, s2, s5
	v_lshlrev_b32_e32 v1, v2, v1
	s_min_num_f16 s2, s6, -1.0
	v_bfe_i32 v1, v1, 0, 16
	s_cvt_f32_f16 s2, s2
	s_cvt_u32_f32 s5, s2
	s_cmp_ge_f32 s2, 0
	s_cselect_b32 s5, s5, 0
	s_cmp_ngt_f32 s2, 0x4f7fffff
	s_cselect_b32 s2, s5, -1
	v_add_nc_u32_e32 v1, s2, v1
	v_add_nc_u32_e32 v1, s3, v1
	v_add_nc_u32_e32 v1, s4, v1
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k41, .-k41
.amdhsa_kernel k41
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k42 leaves 15312ae2 8e1011a7 6eef86c 7fcddf32 f8acc5f6 718bacbb ea6a9380 63497a46 dc28610b 550747cf cde62e94 46c51559 bfa3fc1f 3882e2e3 b161c9a8 2a40b06d a31f9733 1bfe7df7 94dd64bc dbc4b81 869b3247 ff7a190b 7858ffd0 f137e695 6a16cd5b e2f5b41f 5bd49ae4 d4b381a9 4d92686e c6714f34 3f5035f8 b82f1cbd
k42:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v3, 0x3ff, v0
	s_mov_b64 s[2:3], 0
	s_mov_b32 s3, exec_lo
	v_mov_b32_e32 v0, s0
	v_dual_mov_b32 v1, s1 :: v_dual_lshlrev_b32 v2, 2, v3
	v_add_co_u32 v0, vcc_lo, v0, v2
	v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
	v_add_co_u32 v0, vcc_lo, v0, v2
	v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
	global_load_b64 v[0:1], v[0:1], off offset:512
	v_ashrrev_i64 v[4:5], 31, v[0:1]
	v_mov_b32_e32 v4, 0
	v_cmpx_ne_u64_e32 0, v[4:5]
	s_xor_b32 s3, exec_lo, s3
	s_and_not1_saveexec_b32 s4, s3
	s_mov_b64 s[2:3], 0
	s_or_b32 exec_lo, exec_lo, s4
	v_add_co_u32 v0, vcc_lo, v0, 1.0
	v_and_b32_e32 v4, 0xffff, v3
	v_add_co_ci_u32_e64 v1, null, 49, v1, vcc_lo
	v_lshl_or_b32 v3, v3, 16, v4
	v_add_nc_u32_e32 v0, v0, v1
	v_add3_u32 v0, v0, s2, v3
	global_store_b32 v2, v0, s[0:1]
	s_endpgm
.size k42, .-k42
.amdhsa_kernel k42
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k43 leaves 3d6c8fec 3d6c8fec 3d6c8fec 3d6c8fec 3d6c8fec 3d6c8fec 3d6c8fec 3d6c8fec 3d6c8fec 3d6c8fec 3d6c8fec 3d6c8fec 3d6c8fec 3d6c8fec 3d6c8fec 3d6c8fec 3d6c8fec 3d6c8fec 3d6c8fec 3d6c8fec 3d6c8fec 3d6c8fec 3d6c8fec 3d6c8fec 3d6c8fec 3d6c8fec 3d6c8fec 3d6c8fec 3d6c8fec 3d6c8fec 3d6c8fec 3d6c8fec
k43:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b32 v1, v0, s[0:1] offset:772
	global_load_b32 v2, v0, s[0:1] offset:512
	global_load_b32 v3, v0, s[0:1] offset:1032
	v_bfe_i32 v4, v1, 0, 16
	v_ashrrev_i32_e32 v5, 16, v2
	v_ashrrev_i32_e32 v1, 16, v1
	v_bfe_i32 v2, v2, 0, 16
	v_mul_i32_i24_e32 v4, v5, v4
	v_mul_i32_i24_e32 v2, v2, v1
	v_alignbit_b32 v3, v4, v3, 4
	v_add3_u32 v2, v2, v3, v4
	v_ashrrev_i32_e32 v3, 31, v2
	v_ctz_i32_b32_e32 v2, v2
	v_ctz_i32_b32_e32 v3, v3
	v_add_nc_u32_e64 v3, v3, 32 clamp
	v_min3_u32 v2, v2, v3, 64
	v_cmp_eq_u32_e32 vcc_lo, v2, v1
	v_cndmask_b32_e64 v1, 0x3d6c0fec, 7, vcc_lo
	v_cndmask_b32_e64 v2, 0x8000, -4.0, vcc_lo
	v_or_b32_e32 v1, v2, v1
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k43, .-k43
.amdhsa_kernel k43
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k44 leaves b9dba8df b9dba8df b9dba8df b9dba8df b9dba8df b9dba8df b9dba8df b9dba8df b9dba8df b9dba8df b9dba8df b9dba8df b9dba8df b9dba8df b9dba8df b9dba8df b9dba8df b9dba8df b9dba8df b9dba8df b9dba8df b9dba8df b9dba8df b9dba8df b9dba8df b9dba8df b9dba8df b9dba8df b9dba8df b9dba8df b9dba8df b9dba8df
k44:
	s_load_b64 s[0:1], s[2:3], 0x0
	v_mov_b32_e32 v1, 0
	global_load_u16 v2, v1, s[0:1] offset:344
	s_load_u16 s5, s[0:1], 0x170
	s_load_b32 s4, s[0:1], 0x100
	s_load_b64 s[2:3], s[0:1], 0x1b0
	v_min_i16 v2, 0x136e, v2
	v_and_b32_e32 v2, 0xffff, v2
	v_cmp_gt_u32_e32 vcc_lo, s5, v2
	s_cbranch_vccnz .L44_1_2
	s_load_b32 s2, s[0:1], 0x120
	s_cmp_gt_i32 s2, 0xff000000
	s_cselect_b32 s2, -1, 0
	s_cmp_lg_u32 s2, 0
	s_add_co_ci_u32 s4, s4, 0
.L44_1_2:
	v_add_co_u32 v1, s2, v1, 1
	s_and_b32 vcc_lo, exec_lo, s2
	s_cbranch_vccnz .L44_1_2
	s_min_i32 s2, s4, -4.0
	s_or_b32 s3, s3, -4.0
	s_add_co_i32 s2, s4, s2
	s_add_co_i32 s2, s2, s3
	s_add_co_i32 s2, s2, -4.0
	v_dual_mov_b32 v1, s2 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v1, s[0:1]
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.size k44, .-k44
.amdhsa_kernel k44
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k45 leaves 94840388 94840388 94840388 94840388 94840388 94840388 94840388 94840388 94840388 94840388 94840388 94840388 94840388 94840388 94840388 94840388 94840388 94840388 94840388 94840388 94840388 94840388 94840388 94840388 94840388 94840388 94840388 94840388 94840388 94840388 94840388 94840388
k45:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	s_load_b32 s4, s[0:1], 0x110
	s_load_b32 s5, s[0:1], 0x118
	s_load_b64 s[2:3], s[0:1], 0x138
	v_lshlrev_b32_e32 v0, 2, v0
	v_pk_mul_lo_u16 v1, s5, s4
	v_and_b32_e64 v2, -2.0, s3
	v_and_b32_e32 v1, s2, v1
	v_add_nc_u32_e32 v1, v1, v2
	v_add_nc_u32_e32 v1, -2.0, v1
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k45, .-k45
.amdhsa_kernel k45
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k46 leaves 0 1 0 1 1 1 1 1 0 1 0 1 1 1 1 1 1 1 0 1 0 1 1 1 1 1 0 1 0 1 1 1
k46:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b32 v1, v0, s[0:1] offset:512
	v_or_b32_e32 v2, 1, v1
	v_ashrrev_i32_e32 v3, 31, v1
	v_sub_nc_u32_e32 v5, 0, v1
	v_add_nc_u32_e32 v2, v2, v3
	v_max_i32_e32 v1, v5, v1
	v_xor_b32_e32 v2, v2, v3
	v_cvt_f32_u32_e32 v3, v2
	v_sub_nc_u32_e32 v4, 0, v2
	v_rcp_iflag_f32_e32 v3, v3
	v_mul_f32_e32 v3, 0x4f7ffffe, v3
	v_cvt_u32_f32_e32 v3, v3
	v_mul_lo_u32 v4, v4, v3
	v_mul_hi_u32 v4, v3, v4
	v_add_nc_u32_e32 v3, v3, v4
	v_mul_hi_u32 v3, v1, v3
	v_mul_lo_u32 v4, v3, v2
	v_sub_nc_u32_e32 v1, v1, v4
	v_add_nc_u32_e32 v4, 1, v3
	v_sub_nc_u32_e32 v5, v1, v2
	v_cmp_ge_u32_e32 vcc_lo, v1, v2
	v_cndmask_b32_e32 v3, v3, v4, vcc_lo
	v_dual_cndmask_b32 v1, v1, v5 :: v_dual_add_nc_u32 v4, 1, v3
	v_cmp_ge_u32_e32 vcc_lo, v1, v2
	v_cndmask_b32_e32 v1, v3, v4, vcc_lo
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k46, .-k46
.amdhsa_kernel k46
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k47 leaves 52d2 7dad 4811 ffffb497 ffff9e2b ffff88f1 7b13 7ce1 4ca3 ffffa129 fffffba5 65d 6cfd ffff89b9 ffffac3f 789f fffff2c1 7019 ffffeed9 fffff507 cf8 ffffeaf5 ffffd2e1 5c4d 6566 ffffa3e7 536d 5c91 ffffdb51 58a9 ffff9e3d ffffbfca
k47:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_dual_mov_b32 v1, 0 :: v_dual_and_b32 v0, 0x3ff, v0
	v_mov_b32_e32 v4, 2
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b32 v3, v0, s[0:1] offset:840
	global_load_u16 v2, v1, s[0:1] offset:344
	s_load_b32 s2, s[0:1], 0x138
	v_add_co_u32 v0, s0, s0, v0
	v_add_co_ci_u32_e64 v1, null, s1, 0, s0
	s_mov_b32 s1, 0
	s_and_b32 s0, s2, 3
	s_mov_b32 s2, 0
	s_add_co_i32 s0, s0, 2
	v_lshrrev_b32_e32 v3, 16, v3
	s_branch .L47_18_2
.L47_18_1:
	s_or_b32 exec_lo, exec_lo, s3
	v_cndmask_b32_e64 v4, v2, v4, s2
	s_add_co_i32 s1, s1, 1
	s_mov_b32 s2, -1
	s_cmp_lt_u32 s1, s0
	v_mad_u16 v4, v5, 5, v4
	s_cbranch_scc0 .L47_18_4
.L47_18_2:
	v_mov_b32_e32 v5, v4
	s_mov_b32 s3, exec_lo
	v_cmpx_lt_i16_e32 -1, v4
	s_cbranch_execz .L47_18_1
	v_mov_b32_e32 v5, v3
	s_branch .L47_18_1
.L47_18_4:
	v_bfe_i32 v2, v4, 0, 16
	v_add_nc_u32_e32 v2, 1, v2
	global_store_b32 v[0:1], v2, off
	s_endpgm
.size k47, .-k47
.amdhsa_kernel k47
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k48 leaves 540d4b9c f244c54d 907c3efe 29dd2be cceb3260 6b22ac11 95a25c2 a7919f73 45c91924 e40092d5 82380c86 f459a046 bea6ffe8 5cde7999 fb15f34a 994d6cfb b6f00bb d5bc605d 73f3da0e e6156dce b062cd70 4e9a4721 ecd1c0d2 8b093a83 fd2ace43 c7782de5 65afa796 3e72147 a21e9af8 405614a9 de8d8e5a 7cc5080b
k48:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	s_mov_b32 s3, 48
	s_load_b32 s2, s[0:1], 0x150
	s_load_b32 s4, s[0:1], 0x158
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b32 v1, v0, s[0:1] offset:512
	global_load_b32 v2, v0, s[0:1] offset:772
	s_lshr_b64 s[2:3], s[2:3], 1
	s_not_b32 s4, s4
	s_mov_b32 s3, 24
	s_and_b32 s4, s4, 31
	s_lshr_b64 s[2:3], s[2:3], s4
	v_max3_u32 v1, v1, v2, 48
	v_add3_u32 v1, v1, s2, 48
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k48, .-k48
.amdhsa_kernel k48
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k49 leaves 0 0 0 1a0 300 510 0 0 0 0 2a0 570 0 440 620 0 430 0 0 0 0 370 0 310 0 0 80 0 560 2b0 400 6e0
k49:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v2, 0x3ff, v0
	s_mov_b32 s2, 0xffe00000
	s_mov_b32 s3, 0x41efffff
	global_load_i8 v0, v2, s[0:1] offset:512
	v_cvt_f64_i32_e32 v[0:1], v0
	v_add_f64_e32 v[0:1], -1.0, v[0:1]
	v_trunc_f64_e32 v[0:1], v[0:1]
	v_ldexp_f64 v[0:1], v[0:1], 4
	v_cvt_u32_f64_e32 v3, v[0:1]
	v_cmp_le_f64_e32 vcc_lo, 0, v[0:1]
	v_cndmask_b32_e32 v3, 0, v3, vcc_lo
	v_cmp_nlt_f64_e32 vcc_lo, s[2:3], v[0:1]
	v_lshlrev_b32_e32 v2, 2, v2
	v_cndmask_b32_e32 v0, -1, v3, vcc_lo
	global_store_b32 v2, v0, s[0:1]
	s_endpgm
.size k49, .-k49
.amdhsa_kernel k49
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k50 leaves 26ced134 26ced134 26ced134 26ced134 26ced134 26ced134 26ced134 26ced134 26ced134 26ced134 26ced134 26ced134 26ced134 26ced134 26ced134 26ced134 26ced134 26ced134 26ced134 26ced134 26ced134 26ced134 26ced134 26ced134 26ced134 26ced134 26ced134 26ced134 26ced134 26ced134 26ced134 26ced134
k50:
	s_load_b64 s[4:5], s[4:5], 0x0
	s_mov_b32 s2, 0xffe00000
	s_mov_b32 s3, 0x41efffff
	v_cvt_f64_i32_e32 v[3:4], 0
	s_mov_b32 s13, 0
	s_load_u8 s1, s[4:5], 0x110
	s_load_b64 s[6:7], s[4:5], 0x168
	s_mov_b32 s15, s13
	v_cvt_f64_u32_e32 v[1:2], s1
	v_ldexp_f64 v[3:4], v[3:4], 32
	v_cmp_le_f64_e32 vcc_lo, 0, v[1:2]
	v_cmp_nlt_f64_e64 s0, s[2:3], v[1:2]
	s_and_b32 s8, vcc_lo, exec_lo
	s_cselect_b32 s1, s1, 0
	s_and_b32 s0, s0, exec_lo
	s_cselect_b32 s12, s1, -1
	s_mov_b32 s8, 0xffc00000
	v_cvt_f64_u32_e32 v[5:6], s12
	s_mov_b32 s9, 0x41dfffff
	v_add_f64_e32 v[3:4], v[3:4], v[5:6]
	v_min_num_f64_e32 v[1:2], v[1:2], v[3:4]
	v_rndne_f64_e32 v[3:4], v[1:2]
	v_cvt_i32_f64_e32 v5, v[3:4]
	v_cmp_le_f64_e32 vcc_lo, 0xc1e00000, v[3:4]
	v_cmp_nlt_f64_e64 s0, s[8:9], v[3:4]
	v_cmp_o_f64_e64 s1, v[3:4], v[3:4]
	v_readfirstlane_b32 s10, v5
	s_and_b32 s11, vcc_lo, exec_lo
	v_cmp_le_f64_e32 vcc_lo, 0, v[1:2]
	s_cselect_b32 s10, s10, 0x80000000
	s_and_b32 s0, s0, exec_lo
	s_cselect_b32 s0, s10, 0x7fffffff
	s_and_b32 s1, s1, exec_lo
	s_cselect_b32 s0, s0, 0
	s_and_b32 s0, s0, 0xff
	v_cvt_f64_u32_e32 v[5:6], s0
	v_cmp_nlt_f64_e64 s0, s[2:3], v[1:2]
	s_and_b32 s16, vcc_lo, exec_lo
	v_mul_f64_e32 v[3:4], v[3:4], v[5:6]
	v_cvt_u32_f64_e32 v5, v[1:2]
	v_cvt_i32_f64_e32 v1, v[3:4]
	v_cmp_le_f64_e64 s1, 0xc1e00000, v[3:4]
	v_cmp_nlt_f64_e64 s2, s[8:9], v[3:4]
	v_cmp_o_f64_e64 s3, v[3:4], v[3:4]
	s_load_b128 s[8:11], s[4:5], 0x1c8
	v_readfirstlane_b32 s14, v5
	s_cselect_b32 s14, s14, 0
	s_and_b32 s0, s0, exec_lo
	s_cselect_b32 s14, s14, -1
	s_not_b32 s16, s12
	s_mul_u64 s[6:7], s[14:15], s[6:7]
	s_xor_b64 s[8:9], s[12:13], s[8:9]
	s_and_b64 s[8:9], s[8:9], s[10:11]
	v_readfirstlane_b32 s0, v1
	s_and_b32 s1, s1, exec_lo
	s_cselect_b32 s0, s0, 0x80000000
	s_and_b32 s1, s2, exec_lo
	s_cselect_b32 s0, s0, 0x7fffffff
	s_and_b32 s1, s3, exec_lo
	s_cselect_b32 s2, s0, 0
	s_add_co_i32 s3, s6, s7
	s_mul_u64 s[0:1], s[12:13], -0.5
	s_add_co_i32 s0, s2, s3
	s_add_co_i32 s0, s0, s1
	s_add_co_i32 s1, s8, s9
	s_add_co_i32 s0, s0, s1
	s_add_co_i32 s0, s0, s16
	s_add_co_i32 s0, s0, 0x7ffffffe
	v_dual_mov_b32 v1, s0 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v1, s[4:5]
	s_endpgm
.size k50, .-k50
.amdhsa_kernel k50
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k51 leaves cbfffff1 cbffff62 cbfffff1 cbffff48 cc00003c cbfffff1 cc000022 cbfffff1 cbfffff1 cbfffefc cbfffff1 cc0000e4 cbffffd6 cbfffff1 cbffffbe cbfffff1 cbffffa4 cc000098 cbfffff1 cc00007e cbfffff1 cbfffff1 cbffff58 cbfffff1 cbffff40 cc000032 cbfffff1 cc00001a cbfffff1 cbfffff1 cbfffef4 cbfffff1
k51:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b32 v1, v0, s[0:1] offset:512
	global_load_b32 v2, v0, s[0:1] offset:772
	v_min_i32_e32 v1, 1, v1
	v_bfe_u32 v2, v2, 8, 8
	v_ashrrev_i32_e32 v1, 31, v1
	v_add_nc_u32_e32 v1, 0x34000000, v1
	v_mul_lo_u32 v3, 0xff, v1
	v_subrev_co_u32 v1, vcc_lo, 0xd8000000, v1
	v_and_b32_e32 v4, 0xff, v3
	v_mul_u32_u24_e32 v2, v4, v2
	v_add3_u32 v3, v2, v3, -16
	v_add_co_ci_u32_e64 v1, null, v3, v2, vcc_lo
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k51, .-k51
.amdhsa_kernel k51
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k52 leaves aa4be9f7 e329d0bb 5c07b77f 94e59e41 cdc38505 6a16bcb 3f7f528f 785d3951 b13b2015 ea1906db 22f6ed9f 5bd4d463 94b2bb25 cd90a1eb 66e88af 3f4c6f73 782a5635 b1083cfb e9e623bf 22c40a83 9ba1f145 d47fd809 d5dbecf 463ba593 7f198c55 b7f77319 f0d559df 29b340a3 62912767 9b6f0e29 d44cf4ef d2adbb3
k52:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_mov_b32 s2, 0x3ff
	v_and_b32_e64 v0, v0, s2
	s_mov_b32 s2, 2
	v_lshlrev_b32_e64 v2, s2, v0
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v3, v1
	s_mov_b32 s3, s0
	v_mov_b32_e32 v1, v2
	s_mov_b32 s2, s1
	v_mov_b32_e32 v2, v3
	v_add_co_u32 v1, s3, s3, v1
	v_add_co_ci_u32_e64 v3, s2, s2, v2, s3
	v_mov_b32_e32 v2, v3
	scratch_store_b64 off, v[1:2], off offset:12
	s_mov_b32 s2, 3
	v_lshlrev_b32_e64 v2, s2, v0
	global_load_b64 v[0:1], v2, s[0:1] offset:776
	scratch_store_b64 off, v[0:1], off offset:4
	global_load_b64 v[2:3], v2, s[0:1] offset:1296
	v_cmp_le_i64_e64 s1, v[0:1], v[2:3]
	s_mov_b32 s0, s1
	v_writelane_b32 v7, s0, 0
	s_mov_b32 s0, exec_lo
	v_writelane_b32 v7, s0, 1
	s_or_saveexec_b32 s6, -1
	scratch_store_b32 off, v7, off
	s_mov_b32 exec_lo, s6
	s_and_b32 s0, s0, s1
	s_mov_b32 exec_lo, s0
	s_cbranch_execz .L52_4_2
	s_branch .L52_4_3
.L52_4_2:
	s_or_saveexec_b32 s6, -1
	scratch_load_b32 v7, off, off
	s_mov_b32 exec_lo, s6
	v_readlane_b32 s0, v7, 1
	s_or_b32 exec_lo, exec_lo, s0
	s_branch .L52_4_4
.L52_4_3:
	s_branch .L52_4_2
.L52_4_4:
	s_or_saveexec_b32 s6, -1
	scratch_load_b32 v7, off, off
	s_mov_b32 exec_lo, s6
	v_readlane_b32 s0, v7, 0
	scratch_load_b64 v[0:1], off, off offset:12
	scratch_load_b64 v[4:5], off, off offset:4
	s_mov_b64 s[2:3], -2.0
	s_mov_b32 s1, s3
	v_mov_b32_e32 v2, v5
	v_or_b32_e64 v3, v2, s1
	s_mov_b32 s1, s2
	v_mov_b32_e32 v2, v4
	v_or_b32_e64 v5, v2, s1
	v_mov_b32_e32 v6, v3
	v_cndmask_b32_e64 v3, 0, 1, s0
	v_add_nc_u16 v4, v3, v3
	s_mov_b32 s0, 32
	v_lshrrev_b64 v[5:6], s0, v[5:6]
	v_mov_b32_e32 v3, v5
	s_mov_b32 s0, 0xffff
	v_and_b32_e64 v4, s0, v4
	v_add3_u32 v2, v2, v3, v4
	global_store_b32 v[0:1], v2, off
	s_endpgm
.size k52, .-k52
.amdhsa_kernel k52
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k53 leaves c9e c9e c9e c9e c9e c9e c9e c9e c9e c9e c9e c9e c9e c9e c9e c9e c9e c9e c9e c9e c9e c9e c9e c9e c9e c9e c9e c9e c9e c9e c9e c9e
k53:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_load_u16 s2, s[0:1], 0x110
	s_load_u16 s3, s[0:1], 0x118
	s_sub_co_i32 s2, s2, s3
	s_sext_i32_i16 s3, s2
	s_mulk_i32 s3, 0x8889
	s_lshr_b32 s3, s3, 16
	s_add_co_i32 s3, s3, s2
	s_sext_i32_i16 s4, s3
	s_bfe_u32 s3, s3, 0x1000f
	s_ashr_i32 s4, s4, 13
	s_add_co_i32 s3, s4, s3
	s_mulk_i32 s3, 0x3c00
	s_sub_co_i32 s2, s2, s3
	s_sext_i32_i16 s2, s2
	v_dual_mov_b32 v1, s2 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k53, .-k53
.amdhsa_kernel k53
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k54 leaves 9b109a2b 8a46cdf2 797ce1b9 68b31580 57e92947 471f3d0e 365570d5 258b849c 14c19863 3f7cc2a f32ddff0 e26413b7 d19a277e c0d03b45 b0066f0c 9f3c82d3 8e72b69a 7da8ca61 6cdede28 5c1511ef 4b4b25b6 3a81397d 29b76d44 18ed810b 823b4d2 f759c898 e68fdc5f d5c61026 c4fc23ed b43237b4 a3686b7b 929e7f42
k54:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	s_load_u16 s2, s[0:1], 0x108
	s_load_u16 s3, s[0:1], 0x128
	s_load_b32 s4, s[0:1], 0x140
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b32 v1, v0, s[0:1] offset:512
	s_addk_co_i32 s2, 0x3c00
	s_sub_co_i32 s2, s2, s3
	s_bfe_u32 s3, s4, 0x80008
	s_sext_i32_i16 s2, s2
	s_bfe_u32 s4, s4, 0x80010
	s_and_b32 s5, s2, 0xff
	s_bfe_u32 s6, s2, 0x80008
	s_mul_i32 s5, s5, s3
	s_mul_i32 s6, s6, s4
	s_add_co_i32 s2, s2, s5
	s_add_co_i32 s2, s2, s6
	v_alignbit_b32 v1, v1, v1, 19
	v_add_nc_u32_e32 v1, s2, v1
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k54, .-k54
.amdhsa_kernel k54
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k55 leaves 1ce5f030 3055401f bfd628d1 47d4aa44 d307c379 cf967671 567ac22a c798a6a6 4a3022e3 2fde38e3 ae27e7a4 20462f27 82610e6d 2ca18774 c6dc993e 1c2b43c9 7b9a8617 cc9b6226 a099d6f8 ed4ce48b 35db8ae0 7e40c8f8 3b5ea0d1 7f76116d b1251aca f0edbbea 972bf6cb d2a6ca6e ed7436d4 24a23afb b3ffd8e5 e6e00f90
k55:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v2, 2, v0
	v_add_co_u32 v0, s2, s0, v2
	v_add_co_ci_u32_e64 v1, null, s1, 0, s2
	s_load_b32 s2, s[0:1], 0x140
	s_load_b32 s3, s[0:1], 0x148
	v_add_co_u32 v0, vcc_lo, v0, v2
	v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
	global_load_b64 v[0:1], v[0:1], off offset:1296
	global_load_b32 v3, v2, s[0:1] offset:512
	global_load_b32 v4, v2, s[0:1] offset:772
	global_load_b32 v5, v2, s[0:1] offset:1032
	s_and_b32 s2, s2, s3
	v_alignbit_b32 v1, v1, v0, 24
	v_pk_mad_u16 v3, v3, v4, v5
	v_lshl_add_u32 v0, v0, 8, v1
	v_add3_u32 v0, v3, v0, s2
	global_store_b32 v2, v0, s[0:1]
	s_endpgm
.size k55, .-k55
.amdhsa_kernel k55
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k56 leaves ea8c3ba ea8c3ba ea8c3ba ea8c3ba ea8c3ba ea8c3ba ea8c3ba ea8c3ba ea8c3ba ea8c3ba ea8c3ba ea8c3ba ea8c3ba ea8c3ba ea8c3ba ea8c3ba ea8c3ba ea8c3ba ea8c3ba ea8c3ba ea8c3ba ea8c3ba ea8c3ba ea8c3ba ea8c3ba ea8c3ba ea8c3ba ea8c3ba ea8c3ba ea8c3ba ea8c3ba ea8c3ba
k56:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_load_b64 s[2:3], s[0:1], 0x138
	v_cmp_gt_u64_e64 s2, s[2:3], 4.0
	s_and_b32 vcc_lo, exec_lo, s2
	s_cbranch_vccnz .L56_7_3
	s_load_b32 s2, s[0:1], 0x100
	s_load_b32 s3, s[0:1], 0x120
	s_cmp_lt_u32 s2, s3
	s_cbranch_scc0 .L56_7_6
	s_mov_b32 s3, -6
	s_mov_b32 s4, 0x57f49662
	s_cbranch_execnz .L56_7_4
	s_branch .L56_7_5
.L56_7_3:
	s_brev_b32 s3, -2
	s_mov_b32 s4, 0x8ea8c3bb
	s_cbranch_execz .L56_7_5
.L56_7_4:
	s_add_co_i32 s2, s3, s4
.L56_7_5:
	v_dual_mov_b32 v1, s2 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.L56_7_6:
	s_brev_b32 s3, -2
	s_mov_b32 s4, 0x8ea8c3bb
	s_branch .L56_7_5
.size k56, .-k56
.amdhsa_kernel k56
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k57 leaves 9bdf2b13 9b1e2105 6b8e8912 9be522c9 2edc9df4 91242635 9b2e60df 547f6a87 9b2b6313 9be76905 79d6858a 9ba7e0c9 3d648a6c 9b62e90d 9be1eaef 61f7250f 9bdea0c3 258ee9f1 87d67632 9be3aad9 4b247a94 9bee211d 9b2d230f 71069587 9b2a2ac3 34569a69 965e22aa 9ba768d9 5a2d750c 9b226b1d 1d7779de 7e7e822f
k57:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b32 v1, v0, s[0:1] offset:1032
	global_load_b32 v2, v0, s[0:1] offset:772
	s_load_b32 s2, s[0:1], 0x120
	v_add_co_u32 v3, s3, s2, 0.5
	s_mul_i32 s4, s2, 42
	s_and_b32 s3, s3, exec_lo
	s_cselect_b32 s3, 40, s4
	s_not_b32 s4, s2
	v_not_b32_e32 v1, v1
	v_xor_b32_e32 v2, s2, v2
	v_and_b32_e32 v3, s4, v1
	v_xor_b32_e32 v3, s3, v3
	v_and_b32_e32 v3, s3, v3
	v_sub_nc_u32_e32 v1, v3, v1
	v_max_u32_e32 v1, v3, v1
	v_add3_u32 v1, s4, v2, v1
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k57, .-k57
.amdhsa_kernel k57
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k58 leaves 35e29 35e29 35e29 35e29 35e29 35e29 35e29 35e29 35e29 35e29 35e29 35e29 35e29 35e29 35e29 35e29 35e29 35e29 35e29 35e29 35e29 35e29 35e29 35e29 35e29 35e29 35e29 35e29 35e29 35e29 35e29 35e29
k58:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_load_b32 s2, s[0:1], 0x110
	s_load_b32 s3, s[0:1], 0x100
	v_perm_b32 v1, s2, s2, 0xc0c0000
	v_perm_b32 v2, s3, s3, 0xc0c0000
	s_bfe_u32 s4, s2, 0x80008
	s_ashr_i32 s2, s2, 9
	v_dot4_u32_u8 v1, v2, v1, s3
	s_bfe_u32 s3, s3, 0x80008
	s_mul_i32 s3, s3, s4
	v_readfirstlane_b32 s5, v1
	s_lshl2_add_u32 s4, s3, s5
	s_add_co_i32 s3, s4, s3
	s_add_co_i32 s3, s3, 0x94000000
	s_ashr_i32 s3, s3, 9
	s_min_i32 s2, s3, s2
	v_dual_mov_b32 v1, s2 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k58, .-k58
.amdhsa_kernel k58
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k59 leaves 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
k59:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_mov_b32 s3, 0
	s_mov_b32 s5, s3
	s_mov_b32 s7, s3
	s_load_b32 s2, s[0:1], 0x110
	s_add_co_i32 s6, s2, 2.0
	s_or_b32 s2, s6, 1
	s_ashr_i32 s10, s6, 31
	s_ashr_i32 s8, s2, 31
	s_add_co_i32 s6, s6, s10
	s_add_co_i32 s2, s2, s8
	s_xor_b32 s6, s6, s10
	s_xor_b32 s9, s2, s8
	s_cvt_f32_u32 s2, s9
	s_sub_co_i32 s4, 0, s9
	v_s_rcp_f32 s2, s2
	s_mul_f32 s2, s2, 0x4f7ffffe
	s_cvt_u32_f32 s2, s2
	s_mul_i32 s4, s4, s2
	s_mul_u64 s[4:5], s[2:3], s[4:5]
	s_xor_b32 s4, s10, s8
	s_add_co_i32 s2, s2, s5
	s_mul_u64 s[2:3], s[6:7], s[2:3]
	s_mul_i32 s2, s3, s9
	s_sub_co_i32 s2, s6, s2
	s_cmp_ge_u32 s2, s9
	s_cselect_b32 s5, 1, 0
	s_add_co_i32 s6, s3, 1
	s_cmp_lg_u32 s5, 0
	s_cselect_b32 s3, s6, s3
	s_sub_co_i32 s6, s2, s9
	s_cmp_lg_u32 s5, 0
	s_cselect_b32 s2, s6, s2
	s_cmp_ge_u32 s2, s9
	s_cselect_b32 s2, 1, 0
	s_add_co_i32 s5, s3, 1
	s_cmp_lg_u32 s2, 0
	s_cselect_b32 s2, s5, s3
	s_xor_b32 s2, s2, s4
	s_sub_co_i32 s2, s2, s4
	v_dual_mov_b32 v1, s2 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k59, .-k59
.amdhsa_kernel k59
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k60 leaves 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000
k60:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v5, 2, v0
	v_add_co_u32 v0, s2, s0, v5
	v_add_co_ci_u32_e64 v1, null, s1, 0, s2
	s_mov_b32 s2, 0xffc00000
	v_add_co_u32 v0, vcc_lo, v0, v5
	v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
	s_mov_b32 s3, 0xc1dfffff
	global_load_b64 v[0:1], v[0:1], off offset:776
	v_cvt_f64_u32_e32 v[1:2], v1
	v_cvt_f64_u32_e32 v[3:4], v0
	v_ldexp_f64 v[1:2], v[1:2], 32
	v_add_f64_e32 v[0:1], v[1:2], v[3:4]
	v_cvt_i32_f64_e64 v2, -v[0:1]
	v_cmp_ge_f64_e32 vcc_lo, 0x41e00000, v[0:1]
	v_cndmask_b32_e32 v2, 0x80000000, v2, vcc_lo
	v_cmp_ngt_f64_e32 vcc_lo, s[2:3], v[0:1]
	v_cndmask_b32_e32 v2, 0x7fffffff, v2, vcc_lo
	v_cmp_o_f64_e64 vcc_lo, -v[0:1], -v[0:1]
	v_cndmask_b32_e32 v0, 0, v2, vcc_lo
	global_store_b32 v5, v0, s[0:1]
	s_endpgm
.size k60, .-k60
.amdhsa_kernel k60
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k61 leaves 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
k61:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v1, 1, v0
	v_lshlrev_b32_e32 v2, 2, v0
	v_sub_co_u32 v0, s2, 0, v1
	v_sub_co_ci_u32_e64 v1, null, 0, 0, s2
	v_add_co_u32 v3, s2, s0, v2
	v_add_co_ci_u32_e64 v4, null, s1, 0, s2
	v_add_co_u32 v0, vcc_lo, v3, v0
	v_add_co_ci_u32_e64 v1, null, v4, v1, vcc_lo
	global_load_u16 v0, v[0:1], off offset:772
	v_cvt_f32_u32_e32 v0, v0
	v_fmac_f32_e32 v0, v0, v0
	v_min_num_f32_e32 v1, 2.0, v0
	v_fmac_f32_e32 v0, v1, v1
	v_cvt_i32_f32_e32 v1, v0
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v0
	v_cndmask_b32_e32 v1, 0x80000000, v1, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v0
	v_cndmask_b32_e32 v1, 0x7fffffff, v1, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v0, v0
	v_cndmask_b32_e32 v0, 0, v1, vcc_lo
	v_ashrrev_i32_e32 v0, 31, v0
	v_add_nc_u32_e32 v0, v0, v0
	global_store_b32 v2, v0, s[0:1]
	s_endpgm
.size k61, .-k61
.amdhsa_kernel k61
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k62 leaves 8c 18b bd 400000d7 4000015f 7e 12c 40000144 150 40000107 400000ea 13e 400000f3 4000008a 40000119 17b 14 400000a5 78 b7 40000187 14c e8 f3 d8 13f 400000d5 400001ca 4000001b 133 40000105 40000136
k62:
	s_load_b64 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_mov_b32_e32 v2, 0
	global_load_u8 v4, v0, s[0:1] offset:512
	global_load_u8 v1, v0, s[0:1] offset:580
	global_load_u8 v3, v0, s[0:1] offset:648
	global_load_u8 v5, v2, s[0:1] offset:320
	global_load_u8 v2, v0, s[0:1] offset:716
	v_and_b32_e32 v4, 1, v4
	v_cmp_eq_u32_e32 vcc_lo, 1, v4
	v_mov_b32_e32 v4, 8
	s_and_saveexec_b32 s2, vcc_lo
	s_cbranch_execz .L62_6_2
	s_load_b64 s[4:5], s[0:1], 0x130
	v_mov_b32_e32 v4, 2.0
	s_brev_b64 s[4:5], s[4:5]
	v_and_b32_e64 v1, 0xff, s4
	v_max_u16 v1, v5, v1
	v_mul_lo_u16 v1, v1, v3
.L62_6_2:
	s_or_b32 exec_lo, exec_lo, s2
	v_add_nc_u16 v2, v2, 0x7f
	v_and_b32_e32 v1, 0xff, v1
	v_lshlrev_b32_e32 v0, 2, v0
	v_and_b32_e32 v2, 0xff, v2
	v_add_nc_u32_e32 v2, v4, v2
	v_add3_u32 v1, v2, v1, 1
	global_store_b32 v0, v1, s[0:1]
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.size k62, .-k62
.amdhsa_kernel k62
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k63 leaves 4999cef5 3b559c7b 2d116a05 1ecd378b 10890515 244d29b f400a025 e5bc6dab d7783b35 c93408bb baefd645 acaba3cb 9e677155 90233edb 81df0c65 739ad9eb 6556a775 571274fb 48ce4285 3a8a100b 2c45dd95 1e01ab1b fbd78a5 179462b f33513b5 e4f0e13b d6acaec5 c8687c4b ba2449d5 abe0175b 9d9be4e5 8f57b26b
k63:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v7, 2, v0
	v_add_co_u32 v0, s2, s0, v7
	v_add_co_ci_u32_e64 v1, null, s1, 0, s2
	v_add_co_u32 v2, vcc_lo, v0, v7
	v_add_co_ci_u32_e64 v3, null, 0, v1, vcc_lo
	global_load_b64 v[4:5], v[2:3], off offset:512
	global_load_b64 v[2:3], v[2:3], off offset:1032
	global_load_b32 v6, v7, s[0:1] offset:1548
	global_load_b32 v3, v7, s[0:1]
	v_mov_b32_e32 v7, 0
.L63_22_1:
	v_add_co_u32 v7, s0, v7, 1
	s_and_b32 vcc_lo, exec_lo, s0
	s_cbranch_vccnz .L63_22_1
	global_load_b32 v7, v[0:1], off
	v_lshrrev_b32_e32 v8, 16, v6
	v_and_b32_e32 v6, 0xffff, v6
	v_or_b32_e32 v4, 2, v4
	v_cvt_f32_u32_e32 v8, v8
	v_cvt_f32_u32_e32 v6, v6
	v_add_nc_u32_e32 v4, v4, v5
	v_mul_f32_e32 v8, v8, v8
	v_mul_f32_e32 v6, v6, v6
	v_add3_u32 v2, v2, v3, v4
	v_cmp_nle_f32_e32 vcc_lo, -1.0, v8
	v_cndmask_b32_e32 v8, -1.0, v8, vcc_lo
	v_cmp_nle_f32_e32 vcc_lo, -1.0, v6
	v_mul_f32_e32 v8, 0x41800000, v8
	v_cndmask_b32_e32 v6, -1.0, v6, vcc_lo
	v_cvt_i32_f32_e32 v9, v8
	v_mul_f32_e32 v6, 0x41800000, v6
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v8
	v_cvt_i32_f32_e32 v10, v6
	v_cndmask_b32_e32 v9, 0x80000000, v9, vcc_lo
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v6
	v_cndmask_b32_e32 v10, 0x80000000, v10, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v8
	v_cndmask_b32_e32 v9, 0x7fffffff, v9, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v6
	v_cndmask_b32_e32 v10, 0x7fffffff, v10, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v8, v8
	v_cndmask_b32_e32 v5, 0, v9, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v6, v6
	v_cndmask_b32_e32 v6, 0, v10, vcc_lo
	v_add_nc_u32_e32 v3, v6, v5
	v_add3_u32 v2, v2, v3, v7
	global_store_b32 v[0:1], v2, off
	s_endpgm
.size k63, .-k63
.amdhsa_kernel k63
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k64 leaves 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
k64:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_med3_i16 v1, -11, 0, 63
	v_lshlrev_b32_e32 v0, 2, v0
	v_and_b32_e32 v1, 0xffff, v1
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k64, .-k64
.amdhsa_kernel k64
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k65 leaves ffffe1e6 ffffe1e6 ffffe1e6 ffffe1e6 ffffe1e6 ffffe1e6 ffffe1e6 ffffe1e6 ffffe1e6 ffffe1e6 ffffe1e6 ffffe1e6 ffffe1e6 ffffe1e6 ffffe1e6 ffffe1e6 ffffe1e6 ffffe1e6 ffffe1e6 ffffe1e6 ffffe1e6 ffffe1e6 ffffe1e6 ffffe1e6 ffffe1e6 ffffe1e6 ffffe1e6 ffffe1e6 ffffe1e6 ffffe1e6 ffffe1e6 ffffe1e6
k65:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_load_b32 s2, s[0:1], 0x118
	s_load_b32 s3, s[0:1], 0x100
	s_sext_i32_i8 s4, s2
	s_sext_i32_i8 s5, s3
	s_bfe_i32 s6, s2, 0x80008
	s_bfe_i32 s7, s3, 0x80008
	s_mul_i32 s5, s5, s4
	s_bfe_i32 s8, s2, 0x80010
	s_bfe_i32 s9, s3, 0x80010
	s_ashr_i32 s10, s2, 24
	s_mul_i32 s7, s7, s6
	s_add_co_i32 s2, s2, s5
	s_ashr_i32 s11, s3, 24
	s_mul_i32 s9, s9, s8
	s_add_co_i32 s4, s2, s7
	s_mul_i32 s2, s11, s10
	s_add_co_i32 s4, s4, s9
	s_mov_b32 s8, 2.0
	s_add_co_i32 s4, s4, s2
	s_mov_b32 s9, -1
	s_ashr_i32 s5, s4, 31
	s_ashr_i32 s7, s5, 31
	s_ashr_i32 s6, s5, 1
	s_bfe_i64 s[4:5], s[4:5], 0x1f0002
	s_cmp_lt_u32 s11, s3
	s_mul_u64 s[4:5], s[6:7], s[4:5]
	s_cselect_b32 s10, 1, 0
	s_ashr_i32 s3, s2, 31
	s_cmp_lg_u32 s10, 0
	s_cselect_b64 s[2:3], s[8:9], s[2:3]
	s_add_co_i32 s2, s2, s3
	s_add_co_i32 s2, s4, s2
	v_dual_mov_b32 v1, s2 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k65, .-k65
.amdhsa_kernel k65
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k66 leaves 80e0a410 811d1303 805981f6 8095f0ea 80d25fdd 810eced1 804b3dc4 8087acb7 80c41bab 81008a9e 803cf992 80796885 80b5d778 80f2466c 802eb55f 806b2452 80a79346 80e40239 8120712d 805ce020 80994f13 80d5be07 81122cfa 804e9bed 808b0ae1 80c779d4 8103e8c8 804057bb 807cc6ae 80b935a2 80f5a495 80321389
k66:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v2, 2, v0
	v_add_co_u32 v0, s2, s0, v2
	v_add_co_ci_u32_e64 v1, null, s1, 0, s2
	s_load_b32 s2, s[0:1], 0x150
	s_load_b32 s3, s[0:1], 0x170
	s_load_b32 s4, s[0:1], 0x108
	v_add_co_u32 v0, vcc_lo, v0, v2
	v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
	global_load_b32 v0, v[0:1], off offset:516
	s_add_co_i32 s2, s2, 37
	s_lshr_b32 s5, s3, 16
	v_cvt_f16_i16_e32 v3, s3
	v_cvt_f16_i16_e32 v1, s5
	s_cvt_f32_i32 s2, s2
	s_bfe_u32 s3, s4, 0x180001
	v_pack_b32_f16 v1, v3, v1
	s_cvt_f16_f32 s2, s2
	s_cvt_f32_f16 s2, s2
	v_pk_max_num_f16 v1, v1, 1.0 op_sel_hi:[1,0]
	s_cvt_i32_f32 s4, s2
	s_cmp_ge_f32 s2, 0xcf000000
	v_pk_mul_f16 v1, 0xcc00, v1 op_sel_hi:[0,1]
	s_cselect_b32 s4, s4, 0x80000000
	s_cmp_ngt_f32 s2, 0x4effffff
	v_readfirstlane_b32 s5, v1
	s_cselect_b32 s4, s4, 0x7fffffff
	s_cmp_o_f32 s2, s2
	s_cvt_hi_f32_f16 s2, s5
	s_cselect_b32 s4, s4, 0
	s_cvt_i32_f32 s6, s2
	s_cmp_ge_f32 s2, 0xcf000000
	s_cselect_b32 s6, s6, 0x80000000
	s_cmp_ngt_f32 s2, 0x4effffff
	s_cselect_b32 s6, s6, 0x7fffffff
	s_cmp_o_f32 s2, s2
	s_cvt_f32_f16 s2, s5
	s_cselect_b32 s5, s6, 0
	s_cvt_i32_f32 s6, s2
	s_cmp_ge_f32 s2, 0xcf000000
	s_cselect_b32 s6, s6, 0x80000000
	s_cmp_ngt_f32 s2, 0x4effffff
	s_cselect_b32 s6, s6, 0x7fffffff
	s_cmp_o_f32 s2, s2
	s_cselect_b32 s2, s6, 0
	s_add_co_i32 s2, s2, s5
	s_add_co_i32 s2, s2, s4
	s_add_co_i32 s2, s2, s3
	v_lshrrev_b32_e32 v0, 8, v0
	v_add3_u32 v0, s2, v0, 13
	global_store_b32 v2, v0, s[0:1]
	s_endpgm
.size k66, .-k66
.amdhsa_kernel k66
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k67 leaves 530406bc 530406bc 530406bc 530406bc 530406bc 530406bc 530406bc 530406bc 530406bc 530406bc 530406bc 530406bc 530406bc 530406bc 530406bc 530406bc 530406bc 530406bc 530406bc 530406bc 530406bc 530406bc 530406bc 530406bc 530406bc 530406bc 530406bc 530406bc 530406bc 530406bc 530406bc 530406bc
k67:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_load_b32 s2, s[0:1], 0x110
	s_pack_hl_b32_b16 s2, s2, s2
	v_dual_mov_b32 v1, s2 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k67, .-k67
.amdhsa_kernel k67
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k68 leaves d5ec d5ec d5ec d5ec d5ec d5ec d5ec d5ec d5ec d5ec d5ec d5ec d5ec d5ec d5ec d5ec d5ec d5ec d5ec d5ec d5ec d5ec d5ec d5ec d5ec d5ec d5ec d5ec d5ec d5ec d5ec d5ec
k68:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_mov_b32 s2, 0x3ff
	v_and_b32_e64 v0, v0, s2
	s_mov_b32 s2, 2
	v_lshlrev_b32_e64 v0, s2, v0
	global_load_b32 v1, v0, s[0:1] offset:512
	global_load_b32 v2, v0, s[0:1] offset:772
	v_sub_nc_u32_e64 v2, v1, v2
	s_mov_b32 s2, 0xffff0001
	v_mul_hi_u32 v1, v2, s2
	s_mov_b32 s2, 16
	v_lshrrev_b32_e64 v1, s2, v1
	s_mov_b32 s2, 8
	v_ashrrev_i32_e64 v4, s2, v2
	v_bfe_i32 v3, v4, 0, 16
	s_mov_b32 s2, 1
	v_or_b32_e64 v2, v3, s2
	v_xor_b32_e64 v3, v4, v3
	s_mov_b32 s3, 30
	v_ashrrev_i32_e64 v3, s3, v3
	v_or_b32_e64 v3, v3, s2
	v_cvt_f32_i32_e64 v4, v4
	v_cvt_f32_i32_e64 v5, v2
	v_rcp_f32_e64 v2, v5
	v_mul_f32_e64 v2, v4, v2
	v_trunc_f32_e64 v2, v2
	v_fma_f32 v4, -v2, v5, v4
	v_cmp_ge_f32_e64 s3, |v4|, |v5|
	s_mov_b32 s2, 0
	v_cndmask_b32_e64 v3, s2, v3, s3
	v_cvt_i32_f32_e64 v2, v2
	v_add_nc_u32_e64 v2, v2, v3
	v_bfe_i32 v2, v2, 0, 24
	v_add_nc_u32_e64 v1, v1, v2
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k68, .-k68
.amdhsa_kernel k68
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k69 leaves 8dde4d2a 8dde796a 8dde65aa 8dde51ea 8dde7e2a 8dde6a6a 8dde56aa 8dde82ea 8dde6f2a 8dde5b6a 8dde87aa 8dde73ea 8dde602a 8dde8c6a 8dde78aa 8dde64ea 8dde512a 8dde7d6a 8dde69aa 8dde55ea 8dde822a 8dde6e6a 8dde5aaa 8dde86ea 8dde732a 8dde5f6a 8dde8baa 8dde77ea 8dde642a 8dde506a 8dde7caa 8dde68ea
k69:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_load_b32 s2, s[0:1], 0x100
	s_load_u8 s3, s[0:1], 0x1a0
	s_load_b32 s4, s[0:1], 0x1e8
	s_or_b32 s5, s2, 1
	s_add_co_i32 s3, s2, s3
	s_and_b32 s5, s5, 0xffff
	s_or_b32 s6, s3, 0x100
	s_cvt_f32_u32 s5, s5
	s_sext_i32_i8 s3, s3
	s_ctz_i32_b32 s6, s6
	s_sext_i32_i8 s8, s2
	v_rcp_iflag_f32_e32 v3, s5
	s_sub_co_i32 s3, s3, s6
	s_lshr_b32 s6, s2, 31
	s_add_co_i32 s3, s3, s4
	v_cvt_f32_ubyte0_e32 v4, s6
	v_and_b32_e32 v0, 0x3ff, v0
	s_and_b32 s4, s3, 0x1fffffe
	s_or_b32 s4, s4, 1
	s_cvt_f32_u32 s6, s4
	v_dual_mul_f32 v3, v4, v3 :: v_dual_lshlrev_b32 v0, 2, v0
	s_sub_co_i32 s7, 0, s4
	v_rcp_iflag_f32_e32 v5, s6
	global_load_b32 v1, v0, s[0:1] offset:512
	global_load_b32 v2, v0, s[0:1] offset:772
	v_trunc_f32_e32 v3, v3
	v_readfirstlane_b32 s6, v5
	v_xor_b32_e32 v5, 0x80000000, v3
	v_cvt_u32_f32_e32 v3, v3
	s_mul_f32 s6, s6, 0x4f7ffffe
	v_fmac_f32_e32 v4, s5, v5
	s_cvt_u32_f32 s6, s6
	v_and_b32_e32 v4, 0x7fffffff, v4
	s_mul_i32 s7, s7, s6
	s_mul_hi_u32 s7, s6, s7
	v_cmp_le_f32_e32 vcc_lo, s5, v4
	s_add_co_i32 s6, s6, s7
	s_mul_hi_u32 s5, s3, s6
	v_add_co_ci_u32_e64 v3, null, 0, v3, vcc_lo
	s_mul_i32 s6, s5, s4
	s_sub_co_i32 s3, s3, s6
	v_and_b32_e32 v3, 0xffff, v3
	s_add_co_i32 s6, s5, 1
	s_sub_co_i32 s7, s3, s4
	s_cmp_ge_u32 s3, s4
	s_cselect_b32 s5, s6, s5
	s_cselect_b32 s3, s7, s3
	v_bfe_i32 v1, v1, 0, 8
	v_min_u32_e32 v2, v2, v3
	v_mad_i32_i24 v1, s8, v1, s2
	s_add_co_i32 s2, s5, 1
	s_cmp_ge_u32 s3, s4
	s_cselect_b32 s2, s2, s5
	v_add3_u32 v1, v1, v2, s2
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k69, .-k69
.amdhsa_kernel k69
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k70 leaves 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
k70:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	s_load_b32 s2, s[0:1], 0x110
	v_sub_co_u32 v1, s2, -2.0, s2
	v_cndmask_b32_e64 v1, 0, 1, s2
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k70, .-k70
.amdhsa_kernel k70
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k71 leaves 4bbca7f0 e9f42d4f 682bb3ef a6633a6d c49ac0ba 62d2468b f109cd58 3f4153a9 5d78d9ca fbb05fc7 59e7e694 b81f6ce5 d656f332 748e7983 92c6004a 20fc8621 af340bee cd6b92bf 6ba3188c e9da9f5d 281225aa 4649ab7b e4813248 72b8b8f8 a0f03e66 df27c4b7 7d5f4b04 db96d1d3 39ce5822 5805ddf3 f63d6518 1474ea91
k71:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v2, 0x3ff, v0
	v_add_co_u32 v0, s2, s0, v2
	v_add_co_ci_u32_e64 v1, null, s1, 0, s2
	s_mov_b32 s2, exec_lo
	v_mad_co_u64_u32 v[0:1], null, v2, 7, v[0:1]
	global_load_b64 v[0:1], v[0:1], off offset:840
	global_load_u8 v3, v2, s[0:1] offset:772
	v_lshlrev_b32_e32 v2, 2, v2
	global_load_b32 v4, v2, s[0:1] offset:512
	v_add_nc_u32_e32 v1, 2.0, v1
	v_cmp_gt_u64_e32 vcc_lo, 2.0, v[0:1]
	v_cndmask_b32_e32 v0, 2.0, v1, vcc_lo
	v_lshrrev_b16 v1, 4, v3
	v_or_b32_e32 v0, 0xfffffff, v0
	v_and_b32_e32 v5, 1, v1
	v_add_nc_u32_e32 v6, 0x7fff, v0
	v_add_co_u32 v0, s0, s0, v2
	v_add_co_ci_u32_e64 v1, null, s1, 0, s0
	v_xor_b32_e32 v2, v4, v6
	v_cmpx_eq_u32_e32 1, v5
	s_cbranch_execz .L71_6_8
	global_load_b32 v4, v[0:1], off offset:1356
	global_load_b32 v5, v[0:1], off offset:1616
	v_lshrrev_b16 v6, 6, v3
	v_and_b32_e32 v7, 64, v3
	v_and_b32_e32 v6, 1, v6
	v_cmp_eq_u16_e32 vcc_lo, 0, v7
	v_cmp_eq_u32_e64 s0, 1, v6
	v_cmp_le_u32_e64 s1, v4, v5
	s_and_b32 s0, s0, s1
	s_and_saveexec_b32 s1, s0
	s_xor_b32 s0, exec_lo, s1
	v_add_nc_u32_e32 v2, 1, v2
	s_and_not1_saveexec_b32 s1, s0
	s_cbranch_execz .L71_6_7
	v_and_b32_e32 v3, 3, v4
	s_mov_b32 s4, exec_lo
	s_mov_b32 s3, 0
	s_mov_b32 s5, 0
	v_add_nc_u32_e32 v3, 1, v3
.L71_6_5:
	s_add_co_i32 s5, s5, 1
	v_cmp_ge_u32_e64 s0, s5, v3
	s_or_b32 s3, s0, s3
	s_and_not1_b32 s0, s4, exec_lo
	s_and_b32 s7, vcc_lo, exec_lo
	s_and_not1_b32 s6, s6, exec_lo
	s_and_b32 s4, s4, exec_lo
	s_or_b32 s0, s0, s7
	s_or_b32 s6, s6, s4
	s_mov_b32 s4, s0
	s_and_not1_b32 exec_lo, exec_lo, s3
	s_cbranch_execnz .L71_6_5
	s_or_b32 exec_lo, exec_lo, s3
	v_mov_b32_e32 v3, 0x7fff
	v_cndmask_b32_e64 v3, v3, 0x80, s6
.L71_6_7:
	s_or_b32 exec_lo, exec_lo, s1
	v_bfe_i32 v3, v3, 0, 8
	v_add_nc_u32_e32 v2, v2, v3
.L71_6_8:
	s_or_b32 exec_lo, exec_lo, s2
	global_store_b32 v[0:1], v2, off
	s_endpgm
.size k71, .-k71
.amdhsa_kernel k71
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k72 leaves 6ea5bce3 40000000 2783a3a7 80000000 a0000000 c0000000 e0000000 0 20000000 40000000 60000000 80000000 a0000000 c0000000 e0000000 d925ffa1 3594f303 40000000 ee72d9c7 80000000 a750c08b 3bfb3ed e0000000 bc9d9ab1 190c8e13 40000000 60000000 80000000 a0000000 c0000000 e0000000 0
k72:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b32 v3, v0, s[0:1] offset:512
	global_load_b32 v2, v0, s[0:1] offset:772
	v_add_co_u32 v0, s0, s0, v0
	v_add_co_ci_u32_e64 v1, null, s1, 0, s0
	s_mov_b32 s0, exec_lo
	v_and_b32_e32 v4, 0x4000, v3
	v_lshlrev_b32_e32 v2, 29, v2
	v_cmpx_ne_u32_e32 0, v4
	s_cbranch_execz .L72_14_8
	global_load_b32 v6, v[0:1], off offset:1292
	global_load_b32 v5, v[0:1], off offset:1032
	s_mov_b32 s2, -1
	s_mov_b32 s1, exec_lo
	v_cmpx_ge_u32_e64 v2, v6
	s_cbranch_execz .L72_14_5
	s_mov_b32 s2, 0
	s_mov_b32 s3, exec_lo
	v_cmpx_lt_i32_e32 0xff00feff, v3
	s_mov_b32 s2, exec_lo
	s_or_b32 exec_lo, exec_lo, s3
	s_or_not1_b32 s2, s2, exec_lo
.L72_14_5:
	s_or_b32 exec_lo, exec_lo, s1
	s_and_saveexec_b32 s1, s2
	s_cbranch_execz .L72_14_7
	v_add_nc_i32 v3, v3, -0.5 clamp
	v_add_nc_u32_e32 v2, v4, v2
	v_add_nc_i32 v3, v5, v3 clamp
	v_add3_u32 v2, v2, v3, 1
.L72_14_7:
	s_or_b32 exec_lo, exec_lo, s1
.L72_14_8:
	s_or_b32 exec_lo, exec_lo, s0
	global_store_b32 v[0:1], v2, off
	s_endpgm
.size k72, .-k72
.amdhsa_kernel k72
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k73 leaves 75001ff 7507bb0 750f561 7506f12 750e8c3 7506274 750dc25 75055d6 750cf87 7504938 750c2e9 7503c9a 750b64b 7502ffc 750a9ad 750235e 7509d0f 75016c0 7509071 7500a22 75083d3 750fd84 7507735 750f0e6 7506a97 750e448 7505df9 750d7aa 750515b 750cb0c 75044bd 750be6e
k73:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_dual_mov_b32 v1, 0 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_u16 v1, v1, s[0:1] offset:320
	global_store_b16 v0, v1, s[0:1] offset:2
	global_load_b32 v1, v0, s[0:1]
	v_add_nc_u32_e32 v1, 0x1ff, v1
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k73, .-k73
.amdhsa_kernel k73
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k74 leaves 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
k74:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_load_b64 s[2:3], s[0:1], 0x110
	s_bfe_i64 s[2:3], s[2:3], 0x1f0001
	s_ctz_i32_b64 s2, s[2:3]
	s_min_u32 s2, s2, 64
	v_dual_mov_b32 v1, s2 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k74, .-k74
.amdhsa_kernel k74
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k75 leaves 17603f72 17603f72 17603f72 17603f72 17603f72 17603f72 17603f72 17603f72 17603f72 17603f72 17603f72 17603f72 17603f72 17603f72 17603f72 17603f72 17603f72 17603f72 17603f72 17603f72 17603f72 17603f72 17603f72 17603f72 17603f72 17603f72 17603f72 17603f72 17603f72 17603f72 17603f72 17603f72
k75:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_load_b64 s[2:3], s[0:1], 0x110
	s_add_co_i32 s2, s2, s2
	s_add_co_i32 s3, s3, s3
	s_add_co_i32 s2, s3, s2
	s_add_co_i32 s2, s2, -2.0
	v_dual_mov_b32 v1, s2 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k75, .-k75
.amdhsa_kernel k75
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k76 leaves 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
k76:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_load_b64 s[2:3], s[0:1], 0x110
	s_bitcmp1_b64 s[2:3], 13
	s_cselect_b32 s2, 1, 0
	s_sub_co_i32 s3, 0, s2
	s_sub_co_i32 s2, s2, s3
	v_dual_mov_b32 v1, s2 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k76, .-k76
.amdhsa_kernel k76
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k77 leaves 1bbcd880 b9f45231 582bcbe2 f6634593 949abf44 32d238f5 d109b2a6 6f412c57 d78a608 abb01fb9 49e7996a e81f131b 86568ccc 248e067d c2c5802e 60fcf9df ff347390 9d6bed41 3ba366f2 d9dae0a3 78125a54 1649d405 b4814db6 52b8c767 f0f04118 8f27bac9 2d5f347a cb96ae2b 69ce27dc 805a18d a63d1b3e 447494ef
k77:
	s_load_b64 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v4, 2, v0
	v_lshlrev_b32_e32 v2, 1, v0
	v_add_co_u32 v0, s2, s0, v4
	v_add_co_ci_u32_e64 v1, null, s1, 0, s2
	v_sub_co_u32 v2, vcc_lo, v0, v2
	v_subrev_co_ci_u32_e32 v3, vcc_lo, 0, v1, vcc_lo
	global_load_u16 v7, v[2:3], off offset:772
	global_load_u16 v5, v[2:3], off offset:904
	global_load_b32 v4, v4, s[0:1] offset:512
	s_mov_b32 s0, exec_lo
	v_cmpx_eq_u16_e64 v7, v5
	s_cbranch_execz .L77_9_6
	global_load_u16 v6, v[2:3], off offset:1036
	s_mov_b32 s1, exec_lo
	v_and_b32_e32 v8, 1, v6
	v_cmpx_eq_u32_e32 1, v8
	s_cbranch_execz .L77_9_5
	global_load_u16 v2, v[2:3], off offset:1168
	s_mov_b32 s2, -1
	s_mov_b32 s3, exec_lo
	v_cmpx_le_u16_e64 v7, v6
	s_xor_b32 s2, exec_lo, -1
	s_or_b32 exec_lo, exec_lo, s3
	v_sub_nc_i16 v3, v6, v2 clamp
	v_sub_nc_u16 v2, v6, v2
	v_cmp_ne_u16_e32 vcc_lo, v2, v3
	v_cndmask_b32_e64 v3, 0, 1, s2
	v_cndmask_b32_e64 v2, 0, 1, vcc_lo
	v_lshlrev_b16 v2, v2, v5
	v_and_b32_e32 v2, 0xffff, v2
	v_add_nc_u32_e32 v2, v4, v2
	v_add3_u32 v4, v2, v3, 0xffffffdb
.L77_9_5:
	s_or_b32 exec_lo, exec_lo, s1
.L77_9_6:
	s_or_b32 exec_lo, exec_lo, s0
	global_store_b32 v[0:1], v4, off
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.size k77, .-k77
.amdhsa_kernel k77
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k78 leaves ef83cff4 ef83cff4 ef83cff4 ef83cff4 ef83cff4 ef83cff4 ef83cff4 ef83cff4 ef83cff4 ef83cff4 ef83cff4 ef83cff4 ef83cff4 ef83cff4 ef83cff4 ef83cff4 ef83cff4 ef83cff4 ef83cff4 ef83cff4 ef83cff4 ef83cff4 ef83cff4 ef83cff4 ef83cff4 ef83cff4 ef83cff4 ef83cff4 ef83cff4 ef83cff4 ef83cff4 ef83cff4
k78:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_load_b32 s2, s[0:1], 0x118
	s_load_b32 s3, s[0:1], 0x100
	s_load_b32 s4, s[0:1], 0x180
	s_load_b32 s5, s[0:1], 0x1d0
	s_load_b32 s6, s[0:1], 0x150
	v_perm_b32 v1, s2, s2, 0xc010001
	v_perm_b32 v2, s3, s3, 0xc010001
	s_sext_i32_i16 s7, s5
	s_ashr_i32 s5, s5, 16
	v_dot4_i32_iu8 v1, v2, v1, s4 neg_lo:[1,1,0]
	s_bfe_i32 s4, s3, 0x80008
	s_mul_i32 s7, s4, s7
	s_ashr_i32 s4, s4, 16
	v_readfirstlane_b32 s2, v1
	s_max_i32 s3, s7, s3
	s_mul_i32 s4, s4, s5
	s_add_co_i32 s3, s3, s7
	s_xor_b32 s5, s4, s6
	s_sext_i32_i16 s2, s2
	s_add_co_i32 s3, s3, s5
	s_cvt_f32_i32 s2, s2
	s_add_co_i32 s3, s3, s4
	s_add_co_i32 s3, s3, s7
	s_fmaak_f32 s2, s2, s2, 0x3f800000
	s_mul_f32 s2, s2, 0x41800000
	s_cvt_u32_f32 s4, s2
	s_cmp_ge_f32 s2, 0
	s_cselect_b32 s4, s4, 0
	s_cmp_ngt_f32 s2, 0x4f7fffff
	s_cselect_b32 s2, s4, -1
	s_add_co_i32 s2, s2, s3
	v_dual_mov_b32 v1, s2 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k78, .-k78
.amdhsa_kernel k78
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k79 leaves 29590bfe 684950be 334ef11c aeae293e d1e1957e c242c8c9 18466dfe cc38ade7 5134a076 81e0b2be 5b2c8594 c8458b3e eb78f77e ea1e5d41 31dfcffe f414425f 7844a87e 9b7814bc 83081a0a e1dced3c 8cfdff28 11f9f1b7 4b7731fc 1befd6d5 91dc0a7c b50f76bc aae3ae82 fb764f3c b4d993a0 39d5862f 650e93fc 43cd6b4d
k79:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v2, 2, v0
	s_load_b32 s3, s[0:1], 0x110
	v_add_co_u32 v0, s2, s0, v2
	v_add_co_ci_u32_e64 v1, null, s1, 0, s2
	v_add_co_u32 v5, vcc_lo, v0, v2
	v_add_co_ci_u32_e64 v6, null, 0, v1, vcc_lo
	s_and_b32 s2, s3, 0x20000
	s_bitcmp1_b32 s3, 17
	s_cselect_b32 s5, -1, 0
	s_cmp_eq_u32 s2, 0
	s_cbranch_scc1 .L79_20_2
	global_load_b32 v9, v[5:6], off offset:780
	s_branch .L79_20_3
.L79_20_2:
	global_load_b32 v9, v2, s[0:1] offset:512
.L79_20_3:
	global_load_b64 v[7:8], v[5:6], off offset:1296
	global_load_b64 v[2:3], v[5:6], off offset:1816
	s_ashr_i32 s4, s3, 16
	s_and_not1_b32 vcc_lo, exec_lo, s5
	s_and_b32 s4, s4, 0x7fffff
	v_dual_mov_b32 v3, v9 :: v_dual_mov_b32 v4, s4
	s_cbranch_vccnz .L79_20_5
	global_load_b64 v[3:4], v[5:6], off offset:2336
	s_load_b32 s0, s[0:1], 0x1b0
	v_mov_b32_e32 v5, s3
	global_store_b32 v[0:1], v5, off
	v_add_nc_u32_e32 v3, s0, v9
.L79_20_5:
	v_pk_add_u16 v5, v8, -2.0 op_sel:[0,1]
	v_alignbit_b32 v6, v2, v2, 16
	s_lshr_b32 s0, s2, 9
	s_min_i32 s0, s0, s4
	v_alignbit_b32 v2, v5, v2, 16
	v_min_i32_e32 v5, s2, v9
	s_lshr_b32 s0, s0, s0
	v_add_nc_u32_e32 v2, v6, v2
	v_add3_u32 v2, v3, v5, v2
	v_add3_u32 v2, v2, v4, s0
	global_store_b32 v[0:1], v2, off
	s_endpgm
.size k79, .-k79
.amdhsa_kernel k79
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k80 leaves e60a3822 8441b1d3 22792b88 c0b0a539 5ee81ee6 fd1f9897 9b57124c 398e8bfd d7c605aa 75fd7f5b 1434f910 b26c72c1 50a3ec6e eedb661f 8d12dfd4 2b4a5985 c981d332 67b94cf3 5f0c698 a4284059 425fb9f6 e09733b7 7ecead5c 1d06271d bb3da0ba 59751a7b f7ac9420 95e40de1 341b877e d253013f 708a7ae4 ec1f4a5
k80:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v1, 2, v0
	global_load_b32 v2, v1, s[0:1] offset:512
	s_load_b32 s2, s[0:1], 0x108
	v_and_b32_e32 v3, s2, v0
	v_xor_b32_e32 v0, v3, v0
	v_or3_b32 v0, v0, v2, v3
	v_add_nc_u32_e32 v2, v3, v3
	v_add3_u32 v0, v2, v0, s2
	global_store_b32 v1, v0, s[0:1]
	s_endpgm
.size k80, .-k80
.amdhsa_kernel k80
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k81 leaves 130 130 130 130 130 130 130 130 130 130 130 130 130 130 130 130 130 130 130 130 130 130 130 130 130 130 130 130 130 130 130 130
k81:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v2, 2, v0
	global_load_b32 v0, v2, s[0:1] offset:512
	global_load_b32 v1, v2, s[0:1] offset:772
	v_minmax_u32 v0, v0, v1, 43
	v_bfe_i32 v0, v0, 0, 16
	v_ashrrev_i32_e32 v1, 31, v0
	v_cmp_gt_u64_e32 vcc_lo, 0xff, v[0:1]
	v_cndmask_b32_e32 v0, 0xff, v0, vcc_lo
	v_add_nc_u32_e32 v0, 49, v0
	global_store_b32 v2, v0, s[0:1]
	s_endpgm
.size k81, .-k81
.amdhsa_kernel k81
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k82 leaves 4048018 4043118 404e218 4049318 4044418 404f518 404a618 4045718 4040818 404b918 4046a18 4041b18 404cc18 4047d18 4042e18 404df18 4049018 4044118 404f218 404a318 4045418 4040518 404b618 4046718 4041818 404c918 4047a18 4042b18 404dc18 4048d18 4043e18 404ef18
k82:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_dual_mov_b32 v1, 0 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_u8 v1, v1, s[0:1] offset:272
	global_load_b32 v2, v0, s[0:1] offset:512
	v_lshlrev_b32_e32 v3, 8, v1
	v_perm_b32 v1, v1, v2, 0x4040004
	v_add_nc_i16 v3, v3, 0x1000 clamp
	v_bfe_i32 v3, v3, 0, 16
	v_ashrrev_i32_e32 v2, 8, v3
	v_add_nc_u32_e32 v1, v2, v1
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k82, .-k82
.amdhsa_kernel k82
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k83 leaves 366070bc af3e40fd 77c49e00 f0a276c1 19d7f549 92b5fa99 b93c2d1 d41a1699 4cf83ab9 762d771d ef0b63ec b791ace1 306f93a5 59a520c9 d282f8f1 9b0955c1 13e72eb5 3d1cad3d b5fab227 7e80e301 f75ece5a 2094794f 99722f11 61f883e9 dad664d5 53b44b99 7ce9d857 f5c7b0e5 be4e0d82 372c0821 60616531 d93f5ad5
k83:
	s_load_b64 s[2:3], s[4:5], 0x0
	v_and_b32_e32 v4, 0x3ff, v0
	v_lshlrev_b32_e32 v5, 2, v4
	global_load_b32 v6, v5, s[2:3] offset:512
	global_load_b32 v7, v5, s[2:3] offset:772
	v_add_co_u32 v0, s0, s2, v5
	v_add_co_ci_u32_e64 v1, null, s3, 0, s0
	v_add_co_u32 v0, vcc_lo, v0, v5
	v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
	global_load_b64 v[2:3], v[0:1], off offset:1032
	global_load_b64 v[0:1], v[0:1], off offset:1552
	v_clz_i32_u32_e32 v8, v6
	v_cmp_ne_u32_e32 vcc_lo, v6, v4
	v_lshrrev_b32_e32 v6, 24, v7
	v_and_b32_e32 v7, 0xff, v7
	v_min_u32_e32 v8, 32, v8
	v_cndmask_b32_e32 v4, 0x80000001, v8, vcc_lo
	v_lshrrev_b32_e32 v8, 24, v4
	v_mul_u32_u24_e32 v6, v8, v6
	v_mad_u32_u24 v4, v4, v7, v6
	v_bfe_i32 v4, v4, 0, 16
	v_cvt_f32_i32_e32 v4, v4
	v_cmp_nge_f32_e32 vcc_lo, 0x3e99999a, v4
	v_cndmask_b32_e32 v6, 0x3e99999a, v4, vcc_lo
	v_cmp_gt_i64_e32 vcc_lo, 0, v[2:3]
	v_mul_f32_e32 v4, 0x41800000, v4
	v_dual_max_num_f32 v6, 0x3e99999a, v6 :: v_dual_cndmask_b32 v1, v1, v3
	v_cndmask_b32_e32 v0, v0, v2, vcc_lo
	v_cvt_u32_f32_e32 v3, v4
	v_cvt_i32_f32_e32 v7, v6
	v_cmp_le_f32_e64 s0, 0xcf000000, v6
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v6
	v_cndmask_b32_e64 v7, 0x80000000, v7, s0
	v_cndmask_b32_e32 v2, 0x7fffffff, v7, vcc_lo
	v_cmp_le_f32_e32 vcc_lo, 0, v4
	v_cndmask_b32_e32 v3, 0, v3, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v6, v6
	v_dual_cndmask_b32 v1, 0, v2 :: v_dual_add_nc_u32 v0, v0, v1
	v_cmp_nlt_f32_e32 vcc_lo, 0x4f7fffff, v4
	v_cndmask_b32_e32 v2, -1, v3, vcc_lo
	v_add3_u32 v0, v1, v0, v2
	global_store_b32 v5, v0, s[2:3]
	s_endpgm
.size k83, .-k83
.amdhsa_kernel k83
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k84 leaves 6a4be9f9 6329d0b8 dc07b77c d4e59e45 4dc38509 46a16bc8 bf7f528c b85d3955 313b2019 aa1906dd a2f6ed9c 1bd4d460 14b2bb29 8d90a1ed 866e88ac ff4c6f70 f82a5639 71083cfd 69e623bc e2c40a80 dba1f149 547fd80d 4d5dbecc c63ba590 bf198c59 37f7731d b0d559e1 a9b340a0 22912764 1b6f0e2d 944cf4f1 8d2adbb0
k84:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v10, 2, v0
	v_add_co_u32 v0, s2, s0, v10
	v_add_co_ci_u32_e64 v1, null, s1, 0, s2
	s_load_b64 s[2:3], s[0:1], 0x120
	v_add_co_u32 v0, vcc_lo, v0, v10
	v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
	global_load_b64 v[2:3], v[0:1], off offset:1296
	global_load_b64 v[0:1], v[0:1], off offset:776
	v_cvt_f64_i32_e32 v[4:5], s3
	v_cvt_f64_u32_e32 v[6:7], s2
	v_ldexp_f64 v[4:5], v[4:5], 32
	v_cvt_f64_i32_e32 v[8:9], v3
	v_add_f64_e32 v[3:4], v[4:5], v[6:7]
	v_or_b32_e32 v0, 1, v0
	v_ldexp_f64 v[5:6], v[8:9], 32
	v_cvt_f64_u32_e32 v[7:8], v2
	v_cvt_f32_f64_e32 v9, v[3:4]
	v_add_f64_e32 v[2:3], v[5:6], v[7:8]
	v_readfirstlane_b32 s2, v9
	s_trunc_f32 s3, s2
	v_subrev_f32_e32 v5, s3, v9
	v_and_b32_e32 v5, 0x7fffffff, v5
	v_cmp_le_f32_e32 vcc_lo, 0.5, v5
	v_cndmask_b32_e64 v5, 0, 1.0, vcc_lo
	v_bfi_b32 v4, 0x7fffffff, v5, v4
	v_readfirstlane_b32 s4, v4
	v_max_num_f64_e32 v[2:3], 2.0, v[2:3]
	s_add_f32 s3, s3, s4
	s_cvt_u32_f32 s4, s3
	s_cmp_ge_f32 s3, 0
	s_cselect_b32 s4, s4, 0
	s_cmp_ngt_f32 s3, 0x4f7fffff
	s_cselect_b32 s3, s4, -1
	s_ashr_i32 s4, s3, 23
	s_cvt_i32_f32 s3, s2
	s_cmp_ge_f32 s2, 0xcf000000
	s_cvt_f32_i32 s7, s4
	s_cselect_b32 s3, s3, 0x80000000
	s_cmp_ngt_f32 s2, 0x4effffff
	s_cselect_b32 s3, s3, 0x7fffffff
	s_cmp_o_f32 s2, s2
	s_cselect_b32 s2, s3, 0
	s_ashr_i32 s2, s2, 23
	v_mul_f64_e32 v[2:3], v[2:3], v[2:3]
	s_or_b32 s5, s2, 1
	s_xor_b32 s2, s4, s2
	s_cvt_f32_i32 s3, s5
	s_ashr_i32 s2, s2, 30
	s_or_b32 s2, s2, 1
	v_rcp_iflag_f32_e32 v4, s3
	v_readfirstlane_b32 s6, v4
	s_mul_f32 s6, s7, s6
	s_trunc_f32 s6, s6
	s_xor_b32 s8, s6, 0x80000000
	s_cvt_i32_f32 s6, s6
	s_fmac_f32 s7, s8, s3
	s_bitset0_b32 s3, 31
	s_bitset0_b32 s7, 31
	v_cvt_i32_f64_e32 v5, v[2:3]
	v_cmp_le_f64_e32 vcc_lo, 0xc1e00000, v[2:3]
	s_cmp_ge_f32 s7, s3
	s_cselect_b32 s7, s2, 0
	s_mov_b32 s2, 0xffc00000
	s_mov_b32 s3, 0x41dfffff
	s_add_co_i32 s6, s6, s7
	s_mul_i32 s6, s6, s5
	v_cndmask_b32_e32 v4, 0x80000000, v5, vcc_lo
	v_cmp_nlt_f64_e32 vcc_lo, s[2:3], v[2:3]
	s_sub_co_i32 s2, s4, s6
	s_bfe_i32 s2, s2, 0x90000
	v_cndmask_b32_e32 v4, 0x7fffffff, v4, vcc_lo
	v_cmp_o_f64_e32 vcc_lo, v[2:3], v[2:3]
	v_dual_cndmask_b32 v1, 0, v4 :: v_dual_add_nc_u32 v0, v0, v1
	v_add3_u32 v0, v0, s2, v1
	global_store_b32 v10, v0, s[0:1]
	s_endpgm
.size k84, .-k84
.amdhsa_kernel k84
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k85 leaves 1bbcd880 b9f45231 29357e88 f6634593 949abf44 29357e88 d109b2a6 29357e88 d78a608 abb01fb9 29357e88 e81f131b 86568ccc 248e067d c2c5802e 29357e88 ff347390 9d6bed41 29357e88 d9dae0a3 29357e88 1649d405 b4814db6 29357e88 f0f04118 8f27bac9 29357e88 cb96ae2b 29357e88 805a18d a63d1b3e 29357e88
k85:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	s_load_b32 s2, s[0:1], 0x118
	s_load_b32 s3, s[0:1], 0x108
	v_lshlrev_b32_e32 v1, 2, v0
	global_load_b32 v2, v1, s[0:1] offset:512
	v_and_b32_e32 v3, s2, v0
	v_xnor_b32_e32 v0, s2, v0
	v_xor_b32_e32 v3, s2, v3
	s_lshl_b32 s2, s3, 2
	v_and_b32_e32 v0, v0, v3
	v_min_i32_e32 v2, s2, v2
	v_add_nc_u32_e32 v0, v0, v2
	global_store_b32 v1, v0, s[0:1]
	s_endpgm
.size k85, .-k85
.amdhsa_kernel k85
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k86 leaves 2c15e5f1 92201e13 2c15e5f1 4e8f1175 acc68b26 2c15e5f1 69357e88 2c15e5f1 2c15e5f1 83dbeb9b 2c15e5f1 404adefd 9e8258ae 2c15e5f1 5af14c10 2c15e5f1 17603f72 7597b923 2c15e5f1 3206ac85 2c15e5f1 2c15e5f1 4cad1998 2c15e5f1 91c0cfa 675386ab 2c15e5f1 23c27a0d 2c15e5f1 2c15e5f1 3e68e720 2c15e5f1
k86:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v1, 2, v0
	global_load_b32 v2, v1, s[0:1] offset:512
	global_load_b32 v3, v1, s[0:1] offset:772
	global_load_b32 v4, v1, s[0:1] offset:1032
	v_add_nc_u32_e32 v0, v0, v2
	v_ashrrev_i32_e32 v2, 31, v0
	v_sub_co_u32 v0, vcc_lo, v0, v2
	v_subrev_co_ci_u32_e64 v0, null, 0, v2, vcc_lo
	v_med3_u32 v2, v4, 49, 0xffff0000
	v_lshlrev_b32_e32 v0, v0, v3
	v_sub_nc_u32_e32 v0, v2, v0
	global_store_b32 v1, v0, s[0:1]
	s_endpgm
.size k86, .-k86
.amdhsa_kernel k86
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k87 leaves 8fa5a6b6 cc14f82b 8833009 44f2e96a 816191d8 bdd04966 fa3ef477 36aed2e1 731d42fa af8c7a4d ebfb494d 2869ef40 64d8b5a4 a1472d88 ddb73233 1a25744f 5694d3be 93030e07 cf731e71 be1151e 485097a0 84bf599a c12ed71f fd9d172d 3a0c5492 767b6339 b2eab8c5 ef592904 2bc8fdfc 68369fcb a4a677eb e114c26b
k87:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v2, 0x3ff, v0
	v_lshlrev_b32_e32 v7, 2, v2
	v_mul_hi_i32_i24_e32 v5, -6, v2
	v_mul_i32_i24_e32 v4, -6, v2
	v_add_co_u32 v0, s2, s0, v7
	v_add_co_ci_u32_e64 v1, null, s1, 0, s2
	v_add_co_u32 v2, vcc_lo, v0, v7
	v_add_co_ci_u32_e64 v3, null, 0, v1, vcc_lo
	v_add_co_u32 v4, vcc_lo, v2, v4
	v_add_co_ci_u32_e64 v5, null, v3, v5, vcc_lo
	global_load_b32 v6, v7, s[0:1] offset:772
	global_load_b32 v7, v7, s[0:1] offset:512
	global_load_b64 v[2:3], v[2:3], off offset:1296
	global_load_u16 v8, v[4:5], off offset:1812
	v_mov_b32_e32 v5, 0
	s_mov_b32 vcc_lo, exec_lo
	v_mov_b32_e32 v9, v6
	s_cbranch_vccnz .L87_16_2
	v_add_co_u32 v4, vcc_lo, v7, 1
	v_add_co_ci_u32_e64 v4, null, -8, v2, vcc_lo
	v_or_b32_e32 v4, 7, v4
	v_add_nc_u32_e32 v4, -1, v4
	v_xor_b32_e32 v9, v6, v4
.L87_16_2:
	v_and_b32_e32 v4, 0x100000, v2
	s_mov_b32 s0, exec_lo
	v_cmpx_eq_u64_e32 0, v[4:5]
	s_cbranch_execz .L87_16_5
	s_mov_b32 vcc_lo, exec_lo
	s_cbranch_vccnz .L87_16_5
	v_xor_b32_e32 v3, 18, v3
	v_xor_b32_e32 v2, -1.0, v2
	s_mov_b32 s2, -1.0
	s_mov_b32 s3, 18
	v_cmp_gt_i64_e32 vcc_lo, s[2:3], v[2:3]
	v_dual_cndmask_b32 v3, 18, v3 :: v_dual_cndmask_b32 v2, -1.0, v2
	v_add_nc_u32_e32 v9, v2, v3
.L87_16_5:
	s_or_b32 exec_lo, exec_lo, s0
	v_cmp_ne_u16_e32 vcc_lo, v8, v6
	v_and_b32_e32 v3, 0xffff, v8
	v_cndmask_b32_e64 v2, 0, 1, vcc_lo
	v_cmp_eq_u32_e64 s0, v2, v7
	v_xor_b32_e32 v2, v6, v3
	s_or_b32 vcc_lo, vcc_lo, s0
	v_add_co_ci_u32_e64 v2, null, v9, v2, vcc_lo
	global_store_b32 v[0:1], v2, off
	s_endpgm
.size k87, .-k87
.amdhsa_kernel k87
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k88 leaves 60fcf9de 60fcf9de 60fcf9de 60fcf9de 60fcf9de 60fcf9de 60fcf9de 60fcf9de 60fcf9de 60fcf9de 60fcf9de 60fcf9de 60fcf9de 60fcf9de 60fcf9de 60fcf9de 60fcf9de 60fcf9de 60fcf9de 60fcf9de 60fcf9de 60fcf9de 60fcf9de 60fcf9de 60fcf9de 60fcf9de 60fcf9de 60fcf9de 60fcf9de 60fcf9de 60fcf9de 60fcf9de
k88:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	s_load_b32 s2, s[0:1], 0x128
	s_load_b32 s3, s[0:1], 0x138
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b32 v1, v0, s[0:1] offset:512
	global_load_b32 v2, v0, s[0:1] offset:772
	s_or_b32 s2, s2, s3
	s_ashr_i32 s4, s2, 31
	s_or_b32 s5, s2, 39
	s_bitset1_b32 s4, 31
	s_xnor_b32 s2, s3, s2
	s_add_co_i32 s5, s5, s4
	v_sub_nc_u32_e32 v1, v2, v1
	v_add3_u32 v1, s5, s2, v1
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k88, .-k88
.amdhsa_kernel k88
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k89 leaves be71d880 47d25252 3822cc03 e60a45b3 b1d3bf68 84413915 2b84b2ab 22792c5c a535a60c c0b01fbe 1ee6998f 5ee8131f 98978cec fd1f0681 1248802f 9b57fa04 8bf97390 398eed66 5aa6713 d7c6e0c7 7f5b5a78 75fdd429 f90c4dbb 1434c768 72bd411c b26cbaca ec6e349f 50a3ae2b 661f27fc eedba18d dfd01b5f 8d129510
k89:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_mov_b32 s2, 0x3ff
	v_and_b32_e64 v2, v0, s2
	s_mov_b32 s2, 2
	v_lshlrev_b32_e64 v0, s2, v2
	global_load_b32 v1, v0, s[0:1] offset:512
	s_mov_b32 s2, 1
	v_lshlrev_b32_e64 v2, s2, v2
	global_load_d16_hi_b16 v1, v2, s[0:1] offset:772
	global_load_u16 v2, v2, s[0:1] offset:904
	s_mov_b32 s2, 37
	v_and_b32_e64 v2, v2, s2
	s_mov_b32 s2, 0xffff
	v_and_b32_e64 v2, s2, v2
	v_add_nc_u32_e64 v1, v1, v2
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k89, .-k89
.amdhsa_kernel k89
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k90 leaves 1fa 1fa 8441b3ce 22792d7f 1fa 1fa fd1f9a92 9b571443 1fa 1fa 75fd8156 1434fb07 1fa 1fa eedb681a 8d12e1cb 2b4a5b7c 1fa 1fa 5f0c88f a4284240 1fa 1fa 7eceaf53 1d062904 1fa 1fa f7ac9617 95e40fc8 1fa 1fa 708a7cdb
k90:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b32 v1, v0, s[0:1] offset:512
	v_add_co_u32 v0, s0, s0, v0
	v_and_b32_e32 v2, 2.0, v1
	v_add_co_ci_u32_e64 v1, null, s1, 0, s0
	v_cmp_ne_u32_e32 vcc_lo, 0, v2
	v_mov_b32_e32 v2, -6
	s_and_saveexec_b32 s0, vcc_lo
	s_cbranch_execz .L90_0_2
	global_load_b32 v2, v[0:1], off offset:772
	v_add_nc_u32_e32 v2, -5, v2
.L90_0_2:
	s_or_b32 exec_lo, exec_lo, s0
	v_add_nc_u32_e32 v2, 0x200, v2
	global_store_b32 v[0:1], v2, off
	s_endpgm
.size k90, .-k90
.amdhsa_kernel k90
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k91 leaves 975f96f5 b23e9675 c9989bd a76891f9 8257787d 9c6657fd f76a174d 91ea0f01 ecc81205 8729f985 e1e918cd 7ce81a09 d7470f8d b1e2170d cc60f64d 275fd9b1 c1bf19f5 9c9a1075 b76917fd 11d7f739 ac66e6fd 86e999fd a1e8918d fc4798c1 97267a05 f1e96785 8c684f0d e7481649 81661a0d dc61f90d b6e1e86d d1bf0ff1
k91:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b32 v2, v0, s[0:1] offset:512
	global_load_b32 v3, v0, s[0:1] offset:772
	global_load_b32 v4, v0, s[0:1] offset:1032
	v_add_co_u32 v0, s0, s0, v0
	v_add_co_ci_u32_e64 v1, null, s1, 0, s0
	s_mov_b32 s0, exec_lo
	v_and_b32_e32 v5, 0x1000, v2
	v_cmpx_eq_u32_e32 0, v5
	v_xor_b32_e32 v2, v2, v5
	s_or_b32 exec_lo, exec_lo, s0
	v_or_b32_e32 v5, 1.0, v4
	v_xor3_b32 v3, v3, v5, 1.0
	v_add3_u32 v2, v2, v4, v3
	global_store_b32 v[0:1], v2, off
	s_endpgm
.size k91, .-k91
.amdhsa_kernel k91
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k92 leaves fffffffe fffffffe fffffffe fffffffe fffffffe fffffffe fffffffe fffffffe fffffffe fffffffe fffffffe fffffffe fffffffe fffffffe fffffffe fffffffe fffffffe fffffffe fffffffe fffffffe fffffffe fffffffe fffffffe fffffffe fffffffe fffffffe fffffffe fffffffe fffffffe fffffffe fffffffe fffffffe
k92:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_load_u16 s2, s[0:1], 0x108
	s_load_b32 s3, s[0:1], 0x188
	s_and_b32 s4, s2, 0xff
	s_lshl_b32 s5, s2, 24
	s_lshl_b32 s4, s4, 16
	s_or_b32 s2, s4, s2
	s_or_b32 s2, s5, s2
	s_add_co_i32 s2, s2, s3
	v_cvt_f16_i16_e32 v1, s2
	s_lshr_b32 s2, s2, 16
	v_cvt_f16_i16_e32 v2, s2
	v_readfirstlane_b32 s3, v1
	v_pack_b32_f16 v1, v1, v2
	s_cvt_f32_f16 s2, s3
	v_readfirstlane_b32 s3, v2
	v_pk_add_f16 v4, 0x5bf8, v1 op_sel_hi:[0,1]
	s_cvt_u32_f32 s4, s2
	s_cmp_ge_f32 s2, 0
	s_cvt_f32_f16 s3, s3
	s_cselect_b32 s4, s4, 0
	s_cmp_ngt_f32 s2, 0x4f7fffff
	s_cvt_u32_f32 s2, s3
	s_cselect_b32 s4, s4, -1
	s_cmp_ge_f32 s3, 0
	v_cvt_f16_i16_e32 v2, s4
	s_cselect_b32 s2, s2, 0
	s_cmp_ngt_f32 s3, 0x4f7fffff
	s_cselect_b32 s2, s2, -1
	v_cvt_f16_i16_e32 v3, s2
	v_pack_b32_f16 v2, v2, v3
	v_pk_fma_f16 v1, v4, v1, v2
	v_pk_mul_f16 v1, 0x4c00, v1 op_sel_hi:[0,1]
	v_readfirstlane_b32 s2, v1
	s_cvt_hi_f32_f16 s3, s2
	s_cvt_f32_f16 s2, s2
	s_cvt_i32_f32 s4, s3
	s_cmp_ge_f32 s3, 0xcf000000
	s_cselect_b32 s4, s4, 0x80000000
	s_cmp_ngt_f32 s3, 0x4effffff
	s_cselect_b32 s4, s4, 0x7fffffff
	s_cmp_o_f32 s3, s3
	s_cvt_i32_f32 s3, s2
	s_cselect_b32 s4, s4, 0
	s_cmp_ge_f32 s2, 0xcf000000
	s_cselect_b32 s3, s3, 0x80000000
	s_cmp_ngt_f32 s2, 0x4effffff
	s_cselect_b32 s3, s3, 0x7fffffff
	s_cmp_o_f32 s2, s2
	s_cselect_b32 s2, s3, 0
	s_add_co_i32 s2, s2, s4
	v_dual_mov_b32 v1, s2 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k92, .-k92
.amdhsa_kernel k92
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k93 leaves 32d238f4 32d238f4 32d238f2 32d238f2 32d238f4 32d238f4 32d238f2 32d238f2 32d238f4 32d238f4 32d238f2 32d238f2 32d238f4 32d238f4 32d238f2 32d238f2 32d238e4 32d238e4 32d238e2 32d238e2 32d238e4 32d238e4 32d238e2 32d238e2 32d238e4 32d238e4 32d238e2 32d238e2 32d238e4 32d238e4 32d238e2 32d238e2
k93:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	s_load_b32 s4, s[0:1], 0x140
	s_load_b32 s5, s[0:1], 0x138
	s_load_b32 s6, s[0:1], 0x148
	s_load_b64 s[2:3], s[0:1], 0x108
	s_and_b32 s4, s4, 0xff
	s_and_b32 s5, s5, 0xff
	s_mul_i32 s5, s5, s4
	s_add_co_i32 s6, s6, s5
	s_cmp_eq_u64 s[2:3], 0
	s_cselect_b32 s4, -1, 0
	s_and_b32 s4, s4, exec_lo
	s_cselect_b32 s4, 2.0, s6
	s_cselect_b32 s3, 0xec000000, s3
	v_and_b32_e32 v1, s4, v0
	s_cselect_b32 s2, 0, s2
	v_lshlrev_b32_e32 v0, 2, v0
	s_add_co_i32 s2, s2, s3
	v_xad_u32 v1, v1, -1, s2
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k93, .-k93
.amdhsa_kernel k93
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k94 leaves 6bc5300 6bc5300 6bc5300 6bc5300 6bc5300 6bc5300 6bc5300 6bc5300 6bc5300 6bc5300 6bc5300 6bc5300 6bc5300 6bc5300 6bc5300 6bc5300 6bc5300 6bc5300 6bc5300 6bc5300 6bc5300 6bc5300 6bc5300 6bc5300 6bc5300 6bc5300 6bc5300 6bc5300 6bc5300 6bc5300 6bc5300 6bc5300
k94:
	s_load_b64 s[4:5], s[4:5], 0x0
	s_load_b128 s[0:3], s[4:5], 0x110
	s_load_b32 s1, s[4:5], 0x148
	s_sub_co_i32 s0, s2, s0
	s_sext_i32_i8 s1, s1
	s_sub_co_i32 s0, s0, s2
	s_max_i32 s1, s1, 0
	s_cvt_f32_i32 s0, s0
	s_lshr_b32 s1, s1, 1
	s_xor_b32 s2, s0, 0x80000000
	s_cmp_le_f32 s0, 0x4f000000
	s_cvt_i32_f32 s3, s2
	s_cselect_b32 s3, s3, 0x80000000
	s_cmp_nlt_f32 s0, 0xceffffff
	s_cselect_b32 s0, s3, 0x7fffffff
	s_cmp_o_f32 s2, s2
	s_cselect_b32 s0, s0, 0
	s_add_co_i32 s0, s0, s1
	v_dual_mov_b32 v1, s0 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v1, s[4:5]
	s_endpgm
.size k94, .-k94
.amdhsa_kernel k94
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k95 leaves e49f6761 e49f6761 e49f6761 e49f6761 e49f6761 e49f6761 e49f6761 e49f6761 e49f6761 e49f6761 e49f6761 e49f6761 e49f6761 e49f6761 e49f6761 e49f6761 e49f6761 e49f6761 e49f6761 e49f6761 e49f6761 e49f6761 e49f6761 e49f6761 e49f6761 e49f6761 e49f6761 e49f6761 e49f6761 e49f6761 e49f6761 e49f6761
k95:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_load_b32 s8, s[0:1], 0x100
	s_load_b64 s[2:3], s[0:1], 0x180
	s_load_b32 s9, s[0:1], 0x120
	s_load_b64 s[4:5], s[0:1], 0x1a0
	s_not_b32 s6, s8
	s_bfe_u64 s[2:3], s[2:3], 0x200010
	s_ashr_i32 s6, s6, 31
	s_xor_b32 s10, s9, s8
	s_ashr_i32 s7, s6, 31
	s_mul_u64 s[6:7], s[6:7], s[6:7]
	s_ashr_i64 s[6:7], s[6:7], 1
	s_mov_b32 s7, 0
	s_add_nc_u64 s[2:3], s[6:7], s[2:3]
	s_and_b32 s6, s10, s9
	s_add_nc_u64 s[2:3], s[2:3], s[4:5]
	s_add_co_i32 s2, s8, s6
	s_add_co_i32 s2, s2, s3
	v_dual_mov_b32 v1, s2 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k95, .-k95
.amdhsa_kernel k95
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k96 leaves 22 7a 5e ffffffbd ffffffd3 fffffff4 ffffff96 5b ffffff84 6d ffffffcd fffffffa 35 ffffffe7 5 ffffff98 ffffffe6 61 3c 36 ffffff97 ffffffda 74 ffffffd4 48 54 ffffffab 73 fffffff9 ffffffce ffffffe3 11
k96:
	s_load_b64 s[2:3], s[4:5], 0x0
	v_mov_b32_e32 v1, 0
	v_and_b32_e32 v5, 0x3ff, v0
	s_mov_b32 s4, 0xffc00000
	s_mov_b32 s5, 0x41dfffff
	global_load_u8 v4, v1, s[2:3] offset:264
	global_load_u8 v6, v5, s[2:3] offset:512
	v_bfe_i32 v2, v4, 0, 8
	v_ashrrev_i32_e32 v0, 31, v2
	v_cvt_f64_u32_e32 v[2:3], v2
	v_cvt_f64_i32_e32 v[0:1], v0
	v_ldexp_f64 v[0:1], v[0:1], 32
	v_add_f64_e32 v[0:1], v[0:1], v[2:3]
	v_max_num_f64_e32 v[0:1], 0.5, v[0:1]
	v_ldexp_f64 v[0:1], v[0:1], 4
	v_cvt_i32_f64_e32 v2, v[0:1]
	v_cmp_le_f64_e32 vcc_lo, 0xc1e00000, v[0:1]
	v_cmp_nlt_f64_e64 s0, s[4:5], v[0:1]
	v_cmp_o_f64_e64 s1, v[0:1], v[0:1]
	v_readfirstlane_b32 s6, v2
	s_and_b32 s7, vcc_lo, exec_lo
	s_cselect_b32 s6, s6, 0x80000000
	s_and_b32 s0, s0, exec_lo
	s_cselect_b32 s0, s6, 0x7fffffff
	s_and_b32 s1, s1, exec_lo
	s_cselect_b32 s0, s0, 0
	s_sext_i32_i8 s6, s0
	v_cvt_f64_i32_e32 v[0:1], s6
	v_cmp_le_f64_e32 vcc_lo, 0xc1e00000, v[0:1]
	v_cmp_nlt_f64_e64 s0, s[4:5], v[0:1]
	v_cmp_o_f64_e64 s1, v[0:1], v[0:1]
	s_and_b32 s7, vcc_lo, exec_lo
	s_cselect_b32 s6, s6, 0x80000000
	s_and_b32 s0, s0, exec_lo
	s_cselect_b32 s0, s6, 0x7fffffff
	s_and_b32 s1, s1, exec_lo
	s_cselect_b32 s0, s0, 0
	s_sext_i32_i8 s0, s0
	v_cvt_f64_i32_e32 v[2:3], s0
	v_min_num_f64_e32 v[2:3], v[0:1], v[2:3]
	v_add_f64_e32 v[0:1], v[2:3], v[0:1]
	v_ceil_f64_e32 v[0:1], v[0:1]
	v_ldexp_f64 v[0:1], v[0:1], 4
	v_cvt_i32_f64_e32 v2, v[0:1]
	v_cmp_le_f64_e32 vcc_lo, 0xc1e00000, v[0:1]
	v_cmp_nlt_f64_e64 s0, s[4:5], v[0:1]
	v_cmp_o_f64_e64 s1, v[0:1], v[0:1]
	v_add_nc_u16 v0, v6, v4
	v_lshlrev_b32_e32 v1, 2, v5
	v_bfe_i32 v0, v0, 0, 8
	v_readfirstlane_b32 s4, v2
	s_and_b32 s5, vcc_lo, exec_lo
	s_cselect_b32 s4, s4, 0x80000000
	s_and_b32 s0, s0, exec_lo
	s_cselect_b32 s0, s4, 0x7fffffff
	s_and_b32 s1, s1, exec_lo
	s_cselect_b32 s0, s0, 0
	s_bfe_i32 s0, s0, 0x80000
	s_and_b32 s0, 0xffff, s0
	v_add_nc_u32_e32 v0, s0, v0
	global_store_b32 v1, v0, s[2:3]
	s_endpgm
.size k96, .-k96
.amdhsa_kernel k96
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k97 leaves 7fffff80 9e37798a bc6ef308 daa66d0b f8dde657 17156098 354cda58 538453f5 71bbcd2e 8ff347a7 ae2ac0a9 cc623ade ea99b405 8d12db5 2708a7f9 454021c8 63779adc 81af14c3 9fe68e4a be1e07b2 dc5581b3 fa8cfbd2 18c4759a 36fbee9c 5533688a 736ae1e0 91a25beb afd9d585 ce114f61 ec48c8ee a80433b 28b7bc6f
k97:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v4, 0x3ff, v0
	v_dual_mov_b32 v0, s0 :: v_dual_mov_b32 v1, s1
	v_ashrrev_i32_e32 v2, 31, v4
	v_add_co_u32 v0, vcc_lo, v0, v4
	v_add_co_ci_u32_e64 v1, null, v1, v2, vcc_lo
	v_mad_co_u64_u32 v[2:3], null, v4, 7, v[0:1]
	v_lshlrev_b32_e32 v4, 2, v4
	global_load_u8 v5, v[0:1], off offset:512
	global_load_b32 v6, v4, s[0:1]
	global_load_b64 v[2:3], v[2:3], off offset:584
	v_mul_hi_u32 v0, v2, 0
	v_mad_co_u64_u32 v[0:1], null, v2, -2.0, v[0:1]
	v_mad_co_u64_u32 v[0:1], null, v3, 0, v[0:1]
	v_mul_lo_u32 v1, v2, 0
	v_sub_nc_u16 v2, v6, v5
	v_bfe_i32 v2, v2, 0, 8
	v_add_nc_u32_e32 v0, v1, v0
	v_add3_u32 v0, v2, v0, v6
	global_store_b32 v4, v0, s[0:1]
	s_endpgm
.size k97, .-k97
.amdhsa_kernel k97
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k98 leaves 0 edcf7efa 3c6ef362 6f579ef4 78dde6c4 17156075 a4bd200d 538453d7 84f1b6fb ca07e433 2e2ac0ea 71630faa 6a99b44c 8d12dfd 255b460d 4540215f 26d6a166 5482e97b 1fe68e72 dc386f1f 5c5581d4 bc8d068d 18ab4cd 36fbeee7 a8ea12bc 736ae249 11a25bfa dcd6b27e 4e114f5c a83917a9 4c10c3d2 28b7bc6f
k98_callee:
	scratch_load_b32 v31, off, s32
	scratch_load_b32 v32, off, s32 offset:4
	v_dual_mov_b32 v33, 1 :: v_dual_add_nc_u32 v0, 0x80, v0
	v_and_b32_e32 v4, 0xff, v4
	v_and_b32_e32 v5, 0xff, v5
	v_and_b32_e32 v6, 0xff, v6
	v_alignbit_b32 v0, v0, v0, 25
	scratch_store_b32 off, v33, s32 offset:24 scope:SCOPE_SYS
	v_add_nc_u32_e32 v0, v0, v1
	scratch_load_b32 v1, off, s32 offset:8
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v2
	scratch_load_u8 v2, off, s32 offset:12
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	scratch_load_b32 v3, off, s32 offset:16
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v4
	scratch_load_b32 v4, off, s32 offset:20
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v5
	scratch_load_b32 v5, off, s32 offset:24 scope:SCOPE_SYS
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v6
	v_and_b32_e32 v6, 0xff, v7
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v6
	v_and_b32_e32 v6, 0xff, v8
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v6
	v_and_b32_e32 v6, 0xff, v9
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v6
	v_and_b32_e32 v6, 0xff, v10
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v6
	v_and_b32_e32 v6, 0xff, v11
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v6
	v_and_b32_e32 v6, 0xff, v12
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v6
	v_and_b32_e32 v6, 0xff, v13
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v6
	v_and_b32_e32 v6, 0xff, v14
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v6
	v_and_b32_e32 v6, 0xff, v15
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v6
	v_and_b32_e32 v6, 0xff, v16
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v6
	v_and_b32_e32 v6, 0xff, v17
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v6
	v_and_b32_e32 v6, 0xff, v18
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v6
	v_and_b32_e32 v6, 0xff, v19
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v6
	v_and_b32_e32 v6, 0xff, v20
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v6
	v_and_b32_e32 v6, 0xff, v21
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v6
	v_and_b32_e32 v6, 0xff, v22
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v6
	v_and_b32_e32 v6, 0xff, v23
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v6
	v_and_b32_e32 v6, 0xff, v24
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v6
	v_and_b32_e32 v6, 0xff, v25
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v6
	v_and_b32_e32 v6, 0xff, v26
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v6
	v_and_b32_e32 v6, 0xff, v27
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v6
	v_and_b32_e32 v6, 0xff, v28
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v6
	v_and_b32_e32 v6, 0xff, v29
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v6
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v30
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v31
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v32
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v1
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v2
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v4
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v5
	v_mul_lo_u32 v0, 0x9e3779b1, v0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, 1, v0
	s_setpc_b64 s[30:31]
.size k98_callee, .-k98_callee
k98:
	s_mov_b64 s[10:11], s[6:7]
	s_load_b64 s[6:7], s[4:5], 0x0
	v_and_b32_e32 v1, 0x3ff, v0
	s_movk_i32 s32, 0x220
	s_mov_b32 s8, exec_lo
	s_delay_alu instid0(VALU_DEP_1)
	v_lshlrev_b32_e32 v1, 2, v1
	s_wait_kmcnt 0x0
	global_load_b32 v2, v1, s[6:7]
	s_wait_loadcnt 0x0
	v_cmpx_gt_i32_e32 0, v2
	s_cbranch_execz .L98_44_2
	v_add_co_u32 v40, s6, s6, v1
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v41, null, s7, 0, s6
	s_add_nc_u64 s[8:9], s[4:5], 8
	s_getpc_b64 s[12:13]
	s_sext_i32_i16 s13, s13
	s_add_co_u32 s12, s12, k98_callee@rel32@lo+8
	s_add_co_ci_u32 s13, s13, k98_callee@rel32@hi+16
	s_mov_b64 s[4:5], s[0:1]
	s_clause 0x1
	global_load_b32 v1, v[40:41], off offset:488
	global_load_b32 v2, v[40:41], off offset:508
	s_mov_b64 s[6:7], s[2:3]
	s_wait_loadcnt 0x0
	scratch_store_b32 off, v1, off scope:SCOPE_SYS
	s_wait_storecnt 0x0
	scratch_store_b32 off, v2, off offset:268 scope:SCOPE_SYS
	s_wait_storecnt 0x0
	s_clause 0x1a
	global_load_b64 v[30:31], v[40:41], off offset:332
	global_load_b96 v[5:7], v[40:41], off offset:408
	global_load_b128 v[32:35], v[40:41], off offset:256
	global_load_b64 v[36:37], v[40:41], off offset:272
	global_load_b32 v10, v[40:41], off offset:484
	global_load_b32 v38, v[40:41], off offset:560
	global_load_b32 v8, v[40:41], off offset:636
	global_load_b32 v9, v[40:41], off offset:712
	global_load_b32 v11, v[40:41], off offset:352
	global_load_b32 v12, v[40:41], off offset:428
	global_load_b32 v13, v[40:41], off offset:504
	global_load_b32 v14, v[40:41], off offset:580
	global_load_b32 v15, v[40:41], off offset:656
	global_load_b32 v16, v[40:41], off offset:732
	global_load_b32 v17, v[40:41], off offset:296
	global_load_b32 v18, v[40:41], off offset:372
	global_load_b32 v19, v[40:41], off offset:448
	global_load_b32 v20, v[40:41], off offset:524
	global_load_b32 v21, v[40:41], off offset:600
	global_load_b32 v22, v[40:41], off offset:676
	global_load_b32 v23, v[40:41], off offset:752
	global_load_b32 v25, v[40:41], off offset:392
	global_load_b32 v24, v[40:41], off offset:316
	global_load_b32 v26, v[40:41], off offset:468
	global_load_b32 v28, v[40:41], off offset:620
	global_load_b32 v27, v[40:41], off offset:544
	global_load_b32 v29, v[40:41], off offset:696
	s_wait_loadcnt 0x1a
	v_and_b32_e32 v1, 1, v31
	s_wait_loadcnt 0x18
	v_dual_mov_b32 v31, v0 :: v_dual_mov_b32 v2, v34
	v_mov_b32_e32 v0, v32
	s_clause 0x1
	scratch_store_b64 off, v[6:7], s32 offset:16
	scratch_store_b32 off, v1, s32 offset:12
	s_wait_loadcnt 0x17
	scratch_store_b96 off, v[34:36], s32
	v_dual_mov_b32 v1, v33 :: v_dual_mov_b32 v4, v30
	s_wait_loadcnt 0x16
	v_dual_mov_b32 v3, v35 :: v_dual_mov_b32 v6, v10
	s_wait_loadcnt 0x15
	v_dual_mov_b32 v7, v38 :: v_dual_mov_b32 v10, v37
	v_mov_b32_e32 v30, v33
	s_wait_alu depctr_sa_sdst(0)
	s_swappc_b64 s[30:31], s[12:13]
	scratch_load_b32 v1, off, off scope:SCOPE_SYS
	s_wait_loadcnt 0x0
	scratch_load_b32 v2, off, off offset:268 scope:SCOPE_SYS
	s_wait_loadcnt 0x0
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v1
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v2
	global_store_b32 v[40:41], v0, off
.L98_44_2:
	s_endpgm
.size k98, .-k98
.amdhsa_kernel k98
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k99 leaves 77460023 157e4739 ffffff97 51ed3aec ffffffd4 2e77 2c92ffcf 214e 6901ff85 73a14b4 6 43a90880 36 12 1e4f7521 ffffffd0 5abe68db ffffff8c 5c1c 35640002 4f50 71d30005 100b42c7 ffffff8b 4c7a367d ffffff93 29c2 271fffaa 1d3a 638efff9 1c710be ffffffc8
k99:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v1, 2, v0
	global_load_b32 v2, v1, s[0:1] offset:512
	global_load_b32 v3, v1, s[0:1] offset:772
	global_load_u8 v4, v0, s[0:1] offset:1032
	global_load_b32 v5, v1, s[0:1] offset:1168
	global_load_i8 v0, v0, s[0:1] offset:1100
	v_cmp_gt_u32_e32 vcc_lo, v2, v3
	v_cndmask_b32_e64 v2, 0, 1, vcc_lo
	v_cndmask_b32_e32 v2, v4, v2, vcc_lo
	v_bfe_i32 v3, v2, 0, 8
	v_cmp_le_i16_e32 vcc_lo, v3, v0
	v_cndmask_b32_e32 v0, v0, v2, vcc_lo
	v_cndmask_b32_e64 v2, 0, 1, vcc_lo
	v_bfe_i32 v0, v0, 0, 8
	v_pk_max_i16 v2, v2, v5
	v_add_nc_u32_e32 v0, v0, v2
	global_store_b32 v1, v0, s[0:1]
	s_endpgm
.size k99, .-k99
.amdhsa_kernel k99
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k100 leaves a244066f a244066f a244066f a244066f a244066f a244066f a244066f a244066f a244066f a244066f a244066f a244066f a244066f a244066f a244066f a244066f a244066f a244066f a244066f a244066f a244066f a244066f a244066f a244066f a244066f a244066f a244066f a244066f a244066f a244066f a244066f a244066f
k100:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_mov_b32 s6, 1
	s_mov_b32 s7, 0x80000001
	v_and_b32_e32 v0, 0x3ff, v0
	s_load_b64 s[2:3], s[0:1], 0x118
	s_load_b64 s[4:5], s[0:1], 0x108
	s_load_u8 s10, s[0:1], 0x168
	v_lshlrev_b32_e32 v0, 2, v0
	s_not_b64 s[8:9], s[2:3]
	s_or_not1_b64 s[2:3], s[4:5], s[2:3]
	s_xor_b64 s[2:3], s[2:3], s[8:9]
	s_cmp_eq_u64 s[8:9], s[6:7]
	s_cselect_b32 s4, -1, 0
	v_cndmask_b32_e64 v1, 0, 1, s4
	v_add_co_u32 v1, s2, s2, v1
	v_add_co_ci_u32_e64 v2, null, s3, 0, s2
	s_lshl_b32 s2, s10, 16
	s_or_b32 s2, s2, s10
	v_add_nc_u32_e32 v1, v1, v2
	v_add_nc_u32_e32 v1, s2, v1
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k100, .-k100
.amdhsa_kernel k100
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k101 leaves 42 42 42 42 42 42 42 42 42 42 42 42 42 42 42 42 42 42 42 42 42 42 42 42 42 42 42 42 42 42 42 42
k101:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_load_i8 s2, s[0:1], 0x110
	s_load_u16 s3, s[0:1], 0x128
	s_load_u8 s4, s[0:1], 0x148
	s_cvt_f32_i32 s2, s2
	s_cvt_f32_u32 s3, s3
	s_min_num_f32 s2, s2, s3
	s_lshr_b32 s3, s4, 7
	s_add_co_i32 s3, s3, s3
	s_mul_f32 s2, s2, 0x41800000
	s_cvt_i32_f32 s4, s2
	s_cmp_ge_f32 s2, 0xcf000000
	s_cselect_b32 s4, s4, 0x80000000
	s_cmp_ngt_f32 s2, 0x4effffff
	s_cselect_b32 s4, s4, 0x7fffffff
	s_cmp_o_f32 s2, s2
	s_cselect_b32 s2, s4, 0
	s_and_b32 s3, s3, 3
	s_add_co_i32 s2, s2, s3
	v_dual_mov_b32 v1, s2 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k101, .-k101
.amdhsa_kernel k101
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k102 leaves f84d07ac f84d07ac f84d07ac f84d07ac f84d07ac f84d07ac f84d07ac f84d07ac f84d07ac f84d07ac f84d07ac f84d07ac f84d07ac f84d07ac f84d07ac f84d07ac f84d07ac f84d07ac f84d07ac f84d07ac f84d07ac f84d07ac f84d07ac f84d07ac f84d07ac f84d07ac f84d07ac f84d07ac f84d07ac f84d07ac f84d07ac f84d07ac
k102:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_load_b32 s6, s[0:1], 0x100
	s_load_b64 s[2:3], s[0:1], 0x128
	s_load_b64 s[4:5], s[0:1], 0x140
	s_lshr_b32 s8, s6, 21
	s_mov_b32 s6, 0x24a053b3
	v_cmp_gt_u64_e64 s9, s[4:5], s[2:3]
	s_bitcmp1_b32 s8, 0
	s_mov_b32 s7, 0xab784f00
	s_cselect_b32 s8, s3, 4.0
	s_cselect_b32 s10, s2, 0xffff0000
	s_and_b32 s3, s9, exec_lo
	s_cselect_b32 s9, s4, s2
	s_or_b64 s[2:3], s[4:5], s[6:7]
	s_add_co_i32 s4, s10, s8
	s_mul_u64 s[2:3], s[2:3], s[6:7]
	s_add_co_i32 s2, s2, s3
	s_add_co_i32 s2, s4, s2
	s_add_co_i32 s2, s2, s9
	v_dual_mov_b32 v1, s2 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k102, .-k102
.amdhsa_kernel k102
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k103 leaves 2ab1 d5b1 a462 4148 1e13 1220 97c4 3051 1175 4e8f 8b26 a040 4d7 8afe 7e88 2001 f839 c76c 71ea 65a4 2393 3db 654c a213 564d 404a 58ae de82 8047 7cb9 4c10 1af1
k103:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v4, 0x3ff, v0
	v_dual_mov_b32 v0, s0 :: v_dual_mov_b32 v1, s1
	v_lshlrev_b32_e32 v5, 2, v4
	v_mul_i32_i24_e32 v6, -6, v4
	v_mul_hi_i32_i24_e32 v4, -6, v4
	v_add_co_u32 v0, vcc_lo, v0, v5
	v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
	v_add_co_u32 v0, vcc_lo, v0, v5
	v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
	global_load_b64 v[2:3], v[0:1], off offset:512
	v_add_co_u32 v0, vcc_lo, v0, v6
	v_add_co_ci_u32_e64 v1, null, v1, v4, vcc_lo
	global_load_u16 v0, v[0:1], off offset:1028
	v_cmp_lt_i64_e32 vcc_lo, 1.0, v[2:3]
	v_cndmask_b32_e32 v1, 0, v2, vcc_lo
	v_xor_b32_e32 v1, -1, v1
	v_and_b32_e32 v0, v1, v0
	v_and_b32_e32 v0, 0xffff, v0
	global_store_b32 v5, v0, s[0:1]
	s_endpgm
.size k103, .-k103
.amdhsa_kernel k103
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k104 leaves ffffae73 f915e486 3677d399 1bac af3c77bf ed2 88e5 646165f8 7c0b dd25901e 6f31 ffffe944 924c0957 ffffdc6a b0fad7d 47711190 49a3 c0353bb6 3cc9 ffffb6dc 755b9aef aa02 ee1f3f15 9d28 173b a445e74e a61 1d0a1274 596b2c87 779a d22fd0ad 6ac0
k104:
	s_load_b64 s[2:3], s[4:5], 0x0
	v_and_b32_e32 v2, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 1, v2
	v_lshlrev_b32_e32 v6, 2, v2
	v_sub_co_u32 v0, s0, 0, v0
	v_sub_co_ci_u32_e64 v1, null, 0, 0, s0
	v_add_co_u32 v3, s0, s2, v6
	s_load_i8 s4, s[2:3], 0x1b0
	v_add_co_ci_u32_e64 v4, null, s3, 0, s0
	v_add_co_u32 v0, vcc_lo, v3, v0
	s_mov_b32 s0, 0xffe00000
	v_add_co_ci_u32_e64 v1, null, v4, v1, vcc_lo
	s_mov_b32 s1, 0x41efffff
	v_mad_co_u64_u32 v[2:3], null, v2, 6, v[0:1]
	global_load_u8 v8, v[0:1], off offset:512
	global_load_b32 v7, v[2:3], off offset:652
	v_cvt_f64_i32_e32 v[2:3], s4
	v_cmp_le_f64_e32 vcc_lo, 0, v[2:3]
	v_cmp_nlt_f64_e64 s0, s[0:1], v[2:3]
	s_and_b32 s1, vcc_lo, exec_lo
	s_cselect_b32 s1, s4, 0
	s_and_b32 s0, s0, exec_lo
	s_cselect_b32 s0, s1, -1
	v_mov_b32_e32 v0, s0
	global_store_b16 v6, v0, s[2:3] offset:2
	v_cvt_f32_f64_e32 v0, v[2:3]
	global_load_b32 v9, v6, s[2:3]
	v_readfirstlane_b32 s0, v0
	v_ldexp_f64 v[0:1], |v[2:3]|, 4
	s_mul_f32 s0, s0, 0x41800000
	s_cvt_i32_f32 s1, s0
	s_cmp_ge_f32 s0, 0xcf000000
	s_cselect_b32 s1, s1, 0x80000000
	s_cmp_ngt_f32 s0, 0x4effffff
	s_cselect_b32 s1, s1, 0x7fffffff
	s_cmp_o_f32 s0, s0
	s_cselect_b32 s0, s1, 0
	s_and_b32 s1, s0, 0xff
	s_sext_i32_i8 s0, s0
	v_cvt_f64_u32_e32 v[4:5], s1
	v_add_f64_e64 v[0:1], v[4:5], -v[0:1]
	v_add_f64_e32 v[0:1], v[0:1], v[2:3]
	v_cvt_f64_i32_e32 v[2:3], s0
	s_mov_b32 s0, 0xffc00000
	s_mov_b32 s1, 0x41dfffff
	v_add_f64_e32 v[0:1], v[0:1], v[2:3]
	v_ldexp_f64 v[0:1], v[0:1], 4
	v_bfe_i32 v3, v7, 0, 8
	v_and_b32_e32 v4, 0xff, v7
	v_lshl_or_b32 v3, v8, 8, v3
	v_lshl_or_b32 v3, v4, 16, v3
	v_and_or_b32 v3, 0xff000000, v7, v3
	v_cvt_i32_f64_e32 v2, v[0:1]
	v_cmp_le_f64_e32 vcc_lo, 0xc1e00000, v[0:1]
	v_cndmask_b32_e32 v2, 0x80000000, v2, vcc_lo
	v_cmp_nlt_f64_e32 vcc_lo, s[0:1], v[0:1]
	v_cndmask_b32_e32 v2, 0x7fffffff, v2, vcc_lo
	v_cmp_o_f64_e32 vcc_lo, v[0:1], v[0:1]
	v_cndmask_b32_e32 v0, 0, v2, vcc_lo
	v_add3_u32 v0, v3, v0, v9
	global_store_b32 v6, v0, s[2:3]
	s_endpgm
.size k104, .-k104
.amdhsa_kernel k104
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k105 leaves c4c5822f 62fcfbdf 81347590 1f6bef42 3da368f2 dbdae2a3 fa125c54 9849d605 b6814fb7 54b8c968 72f04319 1127bcc9 2f5f367a cd96b02c ebce29dd 8a05a38d 283d1d3f 467496f0 e4ac10a0 2e38a51 a11b0402 bf527db3 5d89f764 7bc17115 19f8eac7 38306477 d667de29 f49f57da 92d6d18a b10e4b3b 4f45c4ed 6d7d3e9e
k105:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	global_load_u8 v1, v0, s[0:1] offset:772
	s_load_b32 s2, s[0:1], 0x178
	v_lshlrev_b32_e32 v0, 2, v0
	s_load_b32 s3, s[0:1], 0x140
	global_load_b32 v2, v0, s[0:1] offset:512
	s_and_b32 s4, s3, 4.0
	s_xor_b32 s2, s3, s2
	v_or_b32_e32 v3, 1, v1
	v_cvt_f32_ubyte0_e32 v1, v1
	v_cvt_f32_ubyte0_e32 v3, v3
	v_xor_b32_e32 v2, s4, v2
	v_rcp_iflag_f32_e32 v4, v3
	v_mul_f32_e32 v4, v1, v4
	v_trunc_f32_e32 v4, v4
	v_fma_f32 v1, -v4, v3, v1
	v_cvt_u32_f32_e32 v4, v4
	v_cmp_ge_f32_e64 vcc_lo, |v1|, v3
	v_add_co_ci_u32_e64 v1, null, 0, v4, vcc_lo
	v_and_b32_e32 v1, 0xff, v1
	v_add3_u32 v1, v1, v2, s2
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k105, .-k105
.amdhsa_kernel k105
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k106 leaves 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 99c0 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff d780 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 67d0 7fffffff 7fffffff 7fffffff 6210 7fffffff
k106:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v1, 1, v0
	v_lshlrev_b32_e32 v2, 2, v0
	v_sub_co_u32 v0, s2, 0, v1
	v_sub_co_ci_u32_e64 v1, null, 0, 0, s2
	v_add_co_u32 v3, s2, s0, v2
	v_add_co_ci_u32_e64 v4, null, s1, 0, s2
	v_add_co_u32 v0, vcc_lo, v3, v0
	v_add_co_ci_u32_e64 v1, null, v4, v1, vcc_lo
	global_load_u16 v0, v[0:1], off offset:512
	v_cvt_f16_i16_e32 v0, v0
	v_mul_f16_e64 v0, 0x4c00, |v0|
	v_cvt_f32_f16_e32 v0, v0
	v_cvt_i32_f32_e32 v1, v0
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v0
	v_cndmask_b32_e32 v1, 0x80000000, v1, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v0
	v_cndmask_b32_e32 v1, 0x7fffffff, v1, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v0, v0
	v_cndmask_b32_e32 v0, 0, v1, vcc_lo
	global_store_b32 v2, v0, s[0:1]
	s_endpgm
.size k106, .-k106
.amdhsa_kernel k106
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k107 leaves 997582b 3129f030 8887240d 1a20ed67 abba6718 ca81582b 4e697204 6086d42b f2204ddc 9809582b ff690d14 a6ec6b46 388634a0 6591582b b068a824 ed52520a 7eec1b64 3319582b 61684334 33b838ce c5520228 a1a7d4 f403582b 7ea7c508 bb7e8ec 9d51629d c18b582b 2fa76018 521d8007 e3b74961 8f13582b e0a6fb28
k107:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_dual_mov_b32 v5, 0 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v10, 2, v0
	v_add_co_u32 v0, s2, s0, v10
	v_add_co_ci_u32_e64 v1, null, s1, 0, s2
	v_add_co_u32 v0, vcc_lo, v0, v10
	v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
	global_load_b64 v[2:3], v[0:1], off offset:2336
	global_load_b32 v4, v10, s[0:1] offset:512
	global_load_b64 v[6:7], v[0:1], off offset:776
	global_load_b64 v[8:9], v[0:1], off offset:1296
	global_load_b32 v11, v[0:1], off offset:1820
	v_cmp_lt_i64_e32 vcc_lo, v[4:5], v[2:3]
	v_sub_nc_u32_e32 v5, v6, v8
	v_sub_nc_u32_e32 v12, v8, v6
	v_cndmask_b32_e64 v1, v3, 0, vcc_lo
	v_cndmask_b32_e32 v0, v2, v4, vcc_lo
	v_cmp_gt_i64_e32 vcc_lo, v[6:7], v[8:9]
	v_cndmask_b32_e32 v2, v12, v5, vcc_lo
	v_cmp_lt_i64_e32 vcc_lo, -2.0, v[0:1]
	v_perm_b32 v2, v2, v11, 0x1000706
	v_dual_cndmask_b32 v1, -2.0, v1 :: v_dual_cndmask_b32 v0, 0, v0
	v_add3_u32 v0, v0, v1, v2
	global_store_b32 v10, v0, s[0:1]
	s_endpgm
.size k107, .-k107
.amdhsa_kernel k107
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k108 leaves fffffffe fffffffd fffffffc fffffffb fffffffa fffffff9 fffffff8 fffffff7 fffffff6 fffffff5 fffffff4 fffffff3 fffffff2 fffffff1 fffffff0 ffffffef ffffffee ffffffed ffffffec ffffffeb ffffffea ffffffe9 ffffffe8 ffffffe7 ffffffe6 ffffffe5 ffffffe4 ffffffe3 ffffffe2 ffffffe1 ffffffe0 ffffffdf
k108:
	s_load_b64 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v3, 0x3ff, v0
	v_xor_b32_e32 v0, -1, v3
	v_lshlrev_b32_e32 v1, 2, v3
	v_bfe_i32 v2, v0, 0, 16
	v_add_nc_u32_e32 v2, -1, v2
	s_load_u8 s2, s[0:1], 0x108
	v_add_co_u32 v0, s0, s0, v1
	v_add_co_ci_u32_e64 v1, null, s1, 0, s0
	s_mov_b32 s0, -1
	s_bitcmp0_b32 s2, 0
	s_cbranch_scc1 .L108_6_4
	v_lshlrev_b32_e32 v3, 1, v3
	v_sub_co_u32 v4, vcc_lo, v0, v3
	v_subrev_co_ci_u32_e32 v5, vcc_lo, 0, v1, vcc_lo
	v_add_co_u32 v3, vcc_lo, v4, v3
	v_add_co_ci_u32_e32 v4, vcc_lo, 0, v5, vcc_lo
	global_load_b32 v3, v[3:4], off offset:776
	s_and_saveexec_b32 s1, s0
	v_mov_b32_e32 v2, 0
	s_or_b32 exec_lo, exec_lo, s1
	v_bfrev_b32_e32 v4, 0.5
	v_add_nc_u32_e32 v2, v3, v2
	global_store_b8 v[0:1], v4, off
	global_load_b32 v4, v[0:1], off
	v_add3_u32 v2, v2, v4, -5
.L108_6_4:
	global_store_b32 v[0:1], v2, off
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.size k108, .-k108
.amdhsa_kernel k108
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k109 leaves 95134be3 95134be3 95134be3 68fd65f2 95134be3 95134be3 95134be3 95134be3 95134be3 95134be3 95134be3 68fd65f2 95134be3 95134be3 95134be3 95134be3 68fd65f2 95134be3 95134be3 68fd65f2 95134be3 95134be3 95134be3 95134be3 68fd65f2 95134be3 95134be3 95134be3 95134be3 95134be3 95134be3 95134be3
k109:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	s_load_b32 s4, s[0:1], 0x120
	s_load_b32 s5, s[0:1], 0x138
	s_load_b64 s[2:3], s[0:1], 0x178
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b32 v1, v0, s[0:1] offset:512
	global_load_b32 v2, v0, s[0:1] offset:772
	s_add_co_i32 s6, s4, 4.0
	s_mul_i32 s8, s4, 29
	s_cmp_le_i32 s4, s6
	s_mul_hi_i32 s7, s4, 29
	s_cselect_b32 s6, 1, 0
	s_mul_u64 s[2:3], s[2:3], 37
	s_add_nc_u64 s[2:3], s[2:3], 37
	v_sub_nc_u32_e64 v1, v2, v1 clamp
	v_add_nc_u32_e32 v2, s5, v1
	s_ashr_i32 s5, s8, 31
	s_cmp_lg_u32 s7, s5
	v_min_i32_e32 v1, v2, v1
	s_cselect_b32 s5, 1, 0
	s_cmp_lg_u32 s6, 0
	s_cselect_b32 s5, -5, s5
	s_add_co_i32 s2, s2, s3
	v_add_nc_u32_e32 v1, s5, v1
	v_add3_u32 v1, v1, s2, s4
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k109, .-k109
.amdhsa_kernel k109
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k110 leaves ea4be9ea 6329d0ab dc07b76f 54e59e34 cdc384f8 46a16bbd bf7f527f 385d3944 b13b2008 2a1906cd a2f6ed8f 1bd4d453 94b2bb18 d90a1de 866e889f ff4c6f63 782a5628 f1083cee 69e623af e2c40a73 5ba1f138 d47fd7fc 4d5dbec1 c63ba583 3f198c48 b7f7730c 30d559d1 a9b34093 22912758 9b6f0e1c 144cf4e2 8d2adba3
k110:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_mov_b32 s2, 0x3ff
	v_and_b32_e64 v1, v0, s2
	s_mov_b32 s2, 2
	v_lshlrev_b32_e64 v0, s2, v1
	s_mov_b32 s2, 3
	v_lshlrev_b32_e64 v1, s2, v1
	global_load_b64 v[4:5], v1, s[0:1] offset:776
	s_mov_b32 s4, -0.5
	s_mov_b32 s2, 0x8001
	s_mov_b32 s3, s4
	v_cmp_lt_i64_e64 s2, v[4:5], s[2:3]
	v_cndmask_b32_e64 v1, 0, 1, s2
	s_mov_b32 s2, -13
	s_mov_b32 s4, 0x7fffffff
	s_mov_b32 s5, s2
	v_mov_b32_e32 v3, v4
	s_mov_b32 s3, s4
	v_mov_b32_e32 v2, v5
	s_mov_b32 s2, s5
	v_add_co_u32 v5, s3, v3, s3
	v_add_co_ci_u32_e64 v2, s2, v2, s2, s3
	v_mov_b32_e32 v6, v2
	s_mov_b32 s2, 32
	v_lshrrev_b64 v[3:4], s2, v[5:6]
	v_mov_b32_e32 v2, v5
	v_add_nc_u32_e64 v2, v2, v3
	v_add3_u32 v1, v1, v1, v2
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k110, .-k110
.amdhsa_kernel k110
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k111 leaves 483d060c c11aecd0 39f8d394 b2d6ba58 2bb4a11c a49287e0 1d706ea4 964e5568 f2c3c2c 880a22f0 e809b4 79c5f078 f2a3d73c 6b81be00 e45fa4c4 5d3d8b88 d61b724c 4ef95910 c7d73fd4 40b52698 b9930d5c 3270f420 ab4edae4 242cc1a8 9d0aa86c 15e88f30 8ec675f4 7a45cb8 8082437c f9602a40 723e1104 eb1bf7c8
k111:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v2, 2, v0
	s_load_b32 s2, s[0:1], 0x118
	s_cmp_eq_u32 s2, -1.0
	s_cselect_b32 s3, -1, 0
	s_cmp_lg_u32 s2, -1.0
	s_mov_b32 s2, 0x72c9db54
	s_cbranch_scc1 .L111_9_2
	s_mov_b32 s2, -1.0
.L111_9_2:
	v_add_co_u32 v0, s4, s0, v2
	v_add_co_ci_u32_e64 v1, null, s1, 0, s4
	s_and_b32 vcc_lo, exec_lo, s3
	s_cbranch_vccz .L111_9_5
	s_add_co_i32 s3, s2, s2
	s_cbranch_execz .L111_9_6
	v_mov_b32_e32 v2, s3
	s_branch .L111_9_7
.L111_9_5:
.L111_9_6:
	v_add_co_u32 v2, vcc_lo, v0, v2
	v_add_co_ci_u32_e64 v3, null, 0, v1, vcc_lo
	s_load_b64 s[0:1], s[0:1], 0x138
	global_load_b64 v[2:3], v[2:3], off offset:512
	s_mul_i32 s0, s0, 0xff00ff
	s_and_b32 s0, s0, 0xff00ff
	v_sub_co_u32 v2, vcc_lo, v2, s0
	v_subrev_co_ci_u32_e64 v3, null, 0, v3, vcc_lo
	v_add3_u32 v2, v2, v3, s2
.L111_9_7:
	v_add_nc_u32_e32 v2, 25, v2
	global_store_b32 v[0:1], v2, off
	s_endpgm
.size k111, .-k111
.amdhsa_kernel k111
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k112 leaves aef0e706 d3480d9b 5da5a232 98947d74 ad5e9369 72e172c8 2284d8eb 622eed97 acaba3eb 74fb8363 4bd2f465 86c229b8 64de1b1c d5c34fde 12499e10 39c4fb80 d4b5f46f 5252601d ac22346a c4983e37 3cb78816 4bdea1ce 54c7999b e8258b30 8be763db ca05616e d8082298 748fe678 3929dae2 68370efc 1a8ae4c7 79329200
k112:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v1, 1, v0
	v_lshlrev_b32_e32 v4, 2, v0
	v_sub_nc_u32_e32 v2, 0, v0
	v_sub_co_u32 v0, s2, 0, v1
	v_sub_co_ci_u32_e64 v1, null, 0, 0, s2
	v_ashrrev_i32_e32 v6, 31, v2
	v_add_co_u32 v3, s2, s0, v4
	v_add_co_ci_u32_e64 v5, null, s1, 0, s2
	v_add_co_u32 v0, vcc_lo, v3, v0
	v_add_co_ci_u32_e64 v1, null, v5, v1, vcc_lo
	v_add_co_u32 v2, vcc_lo, v0, v2
	v_add_co_ci_u32_e64 v3, null, v1, v6, vcc_lo
	global_load_u16 v0, v[0:1], off offset:1032
	global_load_i8 v1, v[2:3], off offset:1164
	global_load_b32 v2, v4, s[0:1] offset:512
	global_load_b32 v3, v4, s[0:1] offset:772
	v_cvt_f16_i16_e32 v0, v0
	v_cvt_f16_i16_e32 v1, v1
	v_ashrrev_i32_e32 v2, 26, v2
	v_fmac_f16_e32 v0, 0x6400, v1
	v_cvt_f32_f16_e32 v0, v0
	v_cvt_u32_f32_e32 v1, v0
	v_cmp_le_f32_e32 vcc_lo, 0, v0
	v_cndmask_b32_e32 v1, 0, v1, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4f7fffff, v0
	v_cndmask_b32_e32 v0, -1, v1, vcc_lo
	v_mad_co_u64_u32 v[0:1], null, v2, v3, v[0:1]
	global_store_b32 v4, v0, s[0:1]
	s_endpgm
.size k112, .-k112
.amdhsa_kernel k112
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k113 leaves 8ccc 8ccc 8ccc 8ccc 8ccc 8ccc 8ccc 8ccc 8ccc 8ccc 8ccc 8ccc 8ccc 8ccc 8ccc 8ccc 8ccc 8ccc 8ccc 8ccc 8ccc 8ccc 8ccc 8ccc 8ccc 8ccc 8ccc 8ccc 8ccc 8ccc 8ccc 8ccc
k113:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_dual_mov_b32 v4, 0 :: v_dual_lshlrev_b32 v1, 1, v0
	v_lshlrev_b32_e32 v0, 2, v0
	v_sub_co_u32 v2, s2, 0, v1
	v_sub_co_ci_u32_e64 v3, null, 0, 0, s2
	v_add_co_u32 v0, s2, s0, v0
	v_add_co_ci_u32_e64 v1, null, s1, 0, s2
	v_add_co_u32 v2, vcc_lo, v0, v2
	v_add_co_ci_u32_e64 v3, null, v1, v3, vcc_lo
	global_load_u8 v6, v4, s[0:1] offset:264
	global_load_u16 v4, v4, s[0:1] offset:280
	global_load_u16 v5, v[2:3], off offset:644
	v_readfirstlane_b32 s0, v6
	v_cmp_ne_u16_e32 vcc_lo, v4, v5
	s_bitcmp1_b32 s0, 0
	s_cselect_b32 s0, -1, 0
	s_nor_b32 s0, vcc_lo, s0
	s_and_saveexec_b32 s1, s0
	s_xor_b32 s0, exec_lo, s1
	s_and_not1_saveexec_b32 s0, s0
	s_cbranch_execz .L113_10_6
	s_and_saveexec_b32 s1, vcc_lo
	s_cbranch_execz .L113_10_5
	global_load_u16 v2, v[2:3], off offset:776
	v_cmp_lt_i16_e32 vcc_lo, v5, v2
	s_and_b32 exec_lo, exec_lo, vcc_lo
.L113_10_5:
	s_or_b32 exec_lo, exec_lo, s1
.L113_10_6:
	s_or_b32 exec_lo, exec_lo, s0
	v_and_b32_e32 v2, 0xffff, v4
	v_bfe_i32 v3, v4, 0, 16
	v_add_nc_u32_e32 v2, v2, v3
	global_store_b32 v[0:1], v2, off
	s_endpgm
.size k113, .-k113
.amdhsa_kernel k113
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k114 leaves 12ee084e 12ee084e 12ee084e 12ee084e 12ee084e 12ee084e 12ee084e 12ee084e 12ee084e 12ee084e 12ee084e 12ee084e 12ee084e 12ee084e 12ee084e 12ee084e 12ee084e 12ee084e 12ee084e 12ee084e 12ee084e 12ee084e 12ee084e 12ee084e 12ee084e 12ee084e 12ee084e 12ee084e 12ee084e 12ee084e 12ee084e 12ee084e
k114:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_mov_b32_e32 v2, 0
	s_load_b32 s2, s[0:1], 0x108
	s_load_b32 s3, s[0:1], 0x138
	s_load_b32 s4, s[0:1], 0x140
	s_load_b32 s5, s[0:1], 0x1e4
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_i8 v2, v2, s[0:1] offset:376
	global_load_b32 v1, v0, s[0:1] offset:512
	s_ashr_i32 s2, s2, 16
	s_or_b32 s6, s2, 1
	s_cvt_f32_i32 s8, s2
	s_cvt_f32_i32 s7, s6
	v_rcp_iflag_f32_e32 v3, s7
	v_readfirstlane_b32 s9, v3
	s_mul_f32 s9, s8, s9
	s_trunc_f32 s9, s9
	s_xor_b32 s10, s9, 0x80000000
	s_cvt_i32_f32 s9, s9
	s_fmac_f32 s8, s10, s7
	s_bitset0_b32 s7, 31
	s_bitset0_b32 s8, 31
	s_cmp_ge_f32 s8, s7
	s_add_co_ci_u32 s8, s9, 0
	s_and_b32 s4, s4, 0xffff
	s_mul_i32 s8, s8, s6
	s_lshl_b32 s3, s3, 16
	s_sub_co_i32 s2, s2, s8
	s_or_b32 s3, s3, s4
	s_sext_i32_i16 s2, s2
	s_lshr_b32 s5, s5, 31
	s_add_co_i32 s2, s2, s3
	v_cvt_f16_i16_e32 v2, v2
	v_lshrrev_b32_e32 v4, 16, v1
	v_cvt_f16_i16_e32 v1, v1
	v_readfirstlane_b32 s10, v2
	v_cvt_f16_i16_e32 v3, v4
	v_cvt_f32_f16_e32 v4, v1
	s_sub_f16 s7, s10, s10
	v_cvt_f32_f16_e32 v5, v3
	v_cvt_i32_f32_e32 v6, v4
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v4
	v_pack_b32_f16 v1, v1, v3
	s_rndne_f16 s6, s7
	v_cvt_i32_f32_e32 v7, v5
	v_cndmask_b32_e32 v6, 0x80000000, v6, vcc_lo
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v5
	s_max_num_f16 s6, s6, 0x5bf8
	v_cndmask_b32_e32 v7, 0x80000000, v7, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v4
	s_cvt_f32_f16 s4, s6
	v_cndmask_b32_e32 v6, 0x7fffffff, v6, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v5
	s_cvt_i32_f32 s3, s4
	s_cmp_ge_f32 s4, 0xcf000000
	v_cndmask_b32_e32 v7, 0x7fffffff, v7, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v4, v4
	s_cselect_b32 s3, s3, 0x80000000
	s_cmp_ngt_f32 s4, 0x4effffff
	v_cndmask_b32_e32 v4, 0, v6, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v5, v5
	s_cselect_b32 s3, s3, 0x7fffffff
	s_cmp_o_f32 s4, s4
	v_cvt_f16_i16_e32 v2, v4
	v_cndmask_b32_e32 v5, 0, v7, vcc_lo
	s_cselect_b32 s3, s3, 0
	s_add_co_i32 s2, s2, s3
	v_cvt_f16_i16_e32 v4, v5
	s_add_co_i32 s2, s2, s5
	v_pack_b32_f16 v2, v2, v4
	v_pk_add_f16 v1, v1, v2 neg_lo:[0,1] neg_hi:[0,1]
	v_pk_mul_f16 v1, 0x4c00, v1 op_sel_hi:[0,1]
	v_lshrrev_b32_e32 v2, 16, v1
	v_cvt_f32_f16_e32 v1, v1
	v_cvt_f32_f16_e32 v2, v2
	v_cvt_i32_f32_e32 v3, v1
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v1
	v_cvt_i32_f32_e32 v4, v2
	v_cndmask_b32_e32 v3, 0x80000000, v3, vcc_lo
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v2
	v_cndmask_b32_e32 v4, 0x80000000, v4, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v1
	v_cndmask_b32_e32 v3, 0x7fffffff, v3, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v2
	v_cndmask_b32_e32 v4, 0x7fffffff, v4, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v1, v1
	v_cndmask_b32_e32 v1, 0, v3, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v2, v2
	v_cndmask_b32_e32 v2, 0, v4, vcc_lo
	v_add_nc_u32_e32 v1, v1, v2
	v_add3_u32 v1, 0xfefffffe, s2, v1
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k114, .-k114
.amdhsa_kernel k114
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k115 leaves daefbb9b daefbb9b daefbb9b daefbb9b daefbb9b daefbb9b daefbb9b daefbb9b daefbb9b daefbb9b daefbb9b daefbb9b daefbb9b daefbb9b daefbb9b daefbb9b daefbb9b daefbb9b daefbb9b daefbb9b daefbb9b daefbb9b daefbb9b daefbb9b daefbb9b daefbb9b daefbb9b daefbb9b daefbb9b daefbb9b daefbb9b daefbb9b
k115:
	s_load_b64 s[2:3], s[4:5], 0x0
	s_mov_b32 s4, 0xffc00000
	s_mov_b32 s5, 0x41dfffff
	v_and_b32_e32 v0, 0x3ff, v0
	s_load_b32 s0, s[2:3], 0x100
	s_load_b32 s1, s[2:3], 0x170
	v_lshlrev_b32_e32 v0, 2, v0
	v_cvt_f64_i32_e32 v[1:2], s0
	v_fma_f64 v[1:2], v[1:2], v[1:2], -4.0
	v_cmp_eq_f64_e32 vcc_lo, 0, v[1:2]
	v_cvt_i32_f64_e32 v5, v[1:2]
	v_cmp_le_f64_e64 s0, 0xc1e00000, v[1:2]
	v_dual_cndmask_b32 v4, 0, v2 :: v_dual_cndmask_b32 v3, 0, v1
	v_cndmask_b32_e64 v5, 0x80000000, v5, s0
	v_cmp_nlt_f64_e64 s0, s[4:5], v[1:2]
	v_trunc_f64_e32 v[3:4], v[3:4]
	v_cndmask_b32_e64 v5, 0x7fffffff, v5, s0
	v_ldexp_f64 v[3:4], v[3:4], 4
	v_cvt_i32_f64_e32 v6, v[3:4]
	v_cmp_le_f64_e64 s0, 0xc1e00000, v[3:4]
	v_cndmask_b32_e64 v6, 0x80000000, v6, s0
	v_cmp_o_f64_e64 s0, v[1:2], v[1:2]
	v_cndmask_b32_e64 v2, 0, 1, vcc_lo
	v_cmp_nlt_f64_e32 vcc_lo, s[4:5], v[3:4]
	v_cndmask_b32_e64 v1, 0, v5, s0
	v_xor_b32_e32 v1, v1, v2
	v_cndmask_b32_e32 v5, 0x7fffffff, v6, vcc_lo
	v_cmp_o_f64_e32 vcc_lo, v[3:4], v[3:4]
	v_cndmask_b32_e32 v2, 0, v5, vcc_lo
	v_add_nc_u32_e32 v2, v2, v1
	v_lshlrev_b32_e32 v1, 24, v1
	v_add_nc_u32_e32 v2, s1, v2
	v_add_nc_u32_e32 v1, v2, v1
	v_add_nc_u32_e32 v1, 0x80000000, v1
	global_store_b32 v0, v1, s[2:3]
	s_endpgm
.size k115, .-k115
.amdhsa_kernel k115
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k116 leaves ffffffff 0 1 2 ffffffff 0 1 2 7 8 9 a ffffffff 0 1 2 ffffffff 10 1 12 ffffffff 10 1 12 7 18 9 1a f 0 11 2
k116:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v2, 0x3ff, v0
	v_lshlrev_b32_e32 v3, 2, v2
	v_lshlrev_b32_e32 v0, 1, v2
	v_sub_nc_u32_e32 v7, 0, v2
	v_sub_co_u32 v0, s2, 0, v0
	v_sub_co_ci_u32_e64 v1, null, 0, 0, s2
	global_load_b32 v4, v3, s[0:1] offset:772
	v_add_co_u32 v5, s2, s0, v3
	v_add_co_ci_u32_e64 v6, null, s1, 0, s2
	v_add_co_u32 v0, vcc_lo, v5, v0
	v_add_co_ci_u32_e64 v1, null, v6, v1, vcc_lo
	v_ashrrev_i32_e32 v5, 31, v7
	global_load_u16 v6, v[0:1], off offset:1032
	v_add_co_u32 v0, vcc_lo, v0, v7
	v_add_co_ci_u32_e64 v1, null, v1, v5, vcc_lo
	global_load_i8 v0, v[0:1], off offset:1164
	global_load_b32 v1, v3, s[0:1] offset:1232
	v_mul_hi_u32 v5, 0xbe8a5411, v4
	v_lshrrev_b32_e32 v5, 29, v5
	v_mul_lo_u32 v5, 0x2afe5747, v5
	v_cvt_f32_i32_e32 v0, v0
	v_sub_nc_u32_e32 v4, v4, v5
	v_cvt_f32_u32_e32 v5, v6
	v_and_b32_e32 v1, v2, v1
	v_cvt_f32_u32_e32 v4, v4
	v_fma_f32 v4, v4, v5, -1.0
	v_sub_f32_e32 v0, v4, v0
	v_cvt_u32_f32_e32 v4, v0
	v_cmp_le_f32_e32 vcc_lo, 0, v0
	v_cndmask_b32_e32 v4, 0, v4, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4f7fffff, v0
	v_cndmask_b32_e32 v0, -1, v4, vcc_lo
	v_add_nc_u32_e32 v0, v0, v1
	global_store_b32 v3, v0, s[0:1]
	s_endpgm
.size k116, .-k116
.amdhsa_kernel k116
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k117 leaves fd3b6c35 24539d47 3db33203 3c825077 d175754d 8e72531e 276d4be3 89873a3c e2b4fdbe 39ea8c2f 377beb13 4160ac4b f3886d6e 59f7dd12 77f2ac8a b744fc0c 3e927ca6 2d11583f 6423d762 df156217 80a6c19e 60d31e1e d10900a2 a8153ef4 fc7a279e a52f8647 cd790062 f3929d0b f0c51c2e d43e92f3 3727013a 44388783
k117:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	s_mov_b32 s3, 0
	v_lshlrev_b32_e32 v4, 2, v0
	v_mul_hi_i32_i24_e32 v3, -6, v0
	v_mul_i32_i24_e32 v5, -6, v0
	v_add_co_u32 v1, s2, s0, v4
	v_add_co_ci_u32_e64 v2, null, s1, 0, s2
	s_load_b32 s4, s[0:1], 0x100
	v_add_co_u32 v0, vcc_lo, v1, v4
	v_add_co_ci_u32_e64 v1, null, 0, v2, vcc_lo
	v_add_co_u32 v2, vcc_lo, v0, v5
	v_add_co_ci_u32_e64 v3, null, v1, v3, vcc_lo
	global_load_b32 v5, v[0:1], off offset:1288
	global_load_u16 v2, v[2:3], off offset:1804
	global_load_b32 v3, v4, s[0:1] offset:1028
	global_load_b64 v[0:1], v[0:1], off offset:512
	s_and_b32 s2, s4, 2.0
	s_and_b32 s5, s4, 0xffff
	s_lshr_b32 s6, s4, 16
	s_cmp_eq_u64 s[2:3], 0
	s_cselect_b32 s2, -1, 0
	s_sub_co_ci_u32 s3, 0, 0
	v_cndmask_b32_e64 v6, 0, 1, s2
	v_xor_b32_e32 v6, s3, v6
	v_add_nc_u32_e32 v6, s3, v6
	v_mul_u32_u24_e32 v2, v2, v2
	v_and_b32_e32 v7, 0xffff, v3
	v_add_co_u32 v0, vcc_lo, v0, s4
	v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
	v_lshrrev_b32_e32 v8, 16, v3
	v_mul_u32_u24_e32 v7, s6, v7
	v_and_b32_e32 v3, v3, v5
	v_add_nc_u32_e32 v0, v0, v1
	v_mad_u32_u24 v1, s5, v8, v7
	v_add3_u32 v0, v0, v1, v6
	v_add3_u32 v0, v3, v0, v2
	global_store_b32 v4, v0, s[0:1]
	s_endpgm
.size k117, .-k117
.amdhsa_kernel k117
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k118 leaves 8ddefdf0 8ddfc9c0 8ddfb0e0 8ddfe610 8ddf6970 8ddf2de0 8ddf8660 8ddf5330 8ddf1c10 8ddf7ed0 8ddfde00 8ddfa100 8ddf4110 8ddef4f0 8ddf8f80 8ddf1ba0 8ddef290 8ddfd740 8ddfcbc0 8ddfc990 8ddf55d0 8ddf6560 8ddf78c0 8ddf6db0 8ddf1f50 8ddf9250 8ddfd240 8ddefe80 8ddf2c50 8ddf2070 8ddfa630 8ddfdca0
k118:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v2, 1, v0
	v_lshlrev_b32_e32 v3, 2, v0
	v_sub_co_u32 v2, s2, 0, v2
	v_sub_co_ci_u32_e64 v4, null, 0, 0, s2
	s_load_b32 s4, s[0:1], 0x100
	s_load_b64 s[2:3], s[0:1], 0x130
	v_dual_mov_b32 v0, s0 :: v_dual_mov_b32 v1, s1
	v_add_co_u32 v0, vcc_lo, v0, v3
	v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
	v_add_co_u32 v0, vcc_lo, v0, v2
	v_add_co_ci_u32_e64 v1, null, v1, v4, vcc_lo
	global_load_u16 v0, v[0:1], off offset:512
	v_pk_lshlrev_b16 v1, 1, 0 op_sel_hi:[0,1]
	s_and_b32 s5, s2, 0xf000f
	s_and_b32 s6, s3, 0xf000f
	s_and_not1_b32 s3, 0xf000f, s3
	s_lshr_b32 s7, s5, 16
	v_pk_lshlrev_b16 v1, s3, v1
	s_lshr_b32 s3, s6, 16
	s_and_not1_b32 s2, 0xf000f, s2
	s_lshr_b32 s5, 7, s5
	s_lshr_b32 s6, 7, s6
	s_lshr_b32 s7, 7, s7
	s_lshr_b32 s3, 7, s3
	s_cmp_ge_u32 s4, 4.0
	v_add_nc_u32_e64 v2, 0x8000, s4 clamp
	s_cselect_b32 s4, 1, 0
	s_pack_ll_b32_b16 s5, s5, s7
	s_pack_ll_b32_b16 s3, s6, s3
	v_or_b32_e32 v1, s3, v1
	v_bfrev_b32_e32 v0, v0
	v_lshrrev_b32_e32 v0, 16, v0
	v_pk_lshlrev_b16 v0, 1, v0 op_sel_hi:[0,1]
	v_pk_lshlrev_b16 v0, s2, v0
	s_and_b32 s2, 1, s4
	v_cmp_ne_u32_e64 vcc_lo, 0, s2
	v_or_b32_e32 v0, s5, v0
	v_cndmask_b32_e32 v2, 0x78000000, v2, vcc_lo
	v_add3_u32 v0, v0, v1, v2
	global_store_b32 v3, v0, s[0:1]
	s_endpgm
.size k118, .-k118
.amdhsa_kernel k118
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k119 leaves 10 3f800016 32 3f800006 14 34 36 24 10 3f800012 32 3f800002 14 30 36 20 3f800020 3f800016 3f800002 3f800006 3f800024 3f800034 3f800006 24 3f800020 12 3f800002 3f800002 3f800024 3f800030 3f800006 16
k119:
	s_load_b64 s[2:3], s[4:5], 0x0
	v_and_b32_e32 v2, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 1, v2
	v_lshlrev_b32_e32 v6, 2, v2
	v_sub_co_u32 v0, s0, 0, v0
	v_sub_co_ci_u32_e64 v1, null, 0, 0, s0
	v_add_co_u32 v3, s0, s2, v6
	v_add_co_ci_u32_e64 v4, null, s3, 0, s0
	s_load_b32 s0, s[2:3], 0x148
	v_add_co_u32 v0, vcc_lo, v3, v0
	v_add_co_ci_u32_e64 v1, null, v4, v1, vcc_lo
	global_load_u16 v3, v[0:1], off offset:512
	global_load_u16 v4, v[0:1], off offset:644
	v_mad_co_u64_u32 v[0:1], null, v2, 6, v[0:1]
	global_load_b64 v[0:1], v[0:1], off offset:776
	s_cvt_f32_u32 s0, s0
	s_sub_f32 s1, s0, s0
	s_mul_f32 s1, s1, 0x41800000
	s_cvt_i32_f32 s4, s1
	v_add_nc_u16 v2, v3, v4
	v_bfe_i32 v2, v2, 0, 16
	v_ashrrev_i32_e32 v3, 31, v2
	v_sub_co_u32 v4, vcc_lo, v0, v2
	v_sub_co_ci_u32_e64 v5, null, v1, v3, vcc_lo
	v_cmp_lt_i64_e32 vcc_lo, 0, v[2:3]
	v_cmp_lt_i64_e64 s0, v[4:5], v[0:1]
	v_and_b32_e32 v0, 54, v2
	v_and_b32_e32 v1, 1.0, v3
	s_xor_b32 s0, vcc_lo, s0
	s_cmp_ge_f32 s1, 0xcf000000
	v_cndmask_b32_e64 v2, 0, 1, s0
	s_cselect_b32 s4, s4, 0x80000000
	s_cmp_ngt_f32 s1, 0x4effffff
	v_or3_b32 v0, v0, v1, v2
	s_cselect_b32 s0, s4, 0x7fffffff
	s_cmp_o_f32 s1, s1
	s_cselect_b32 s0, s0, 0
	v_add_nc_u32_e32 v0, s0, v0
	global_store_b32 v6, v0, s[2:3]
	s_endpgm
.size k119, .-k119
.amdhsa_kernel k119
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k120 leaves 8017fbd2 8017fbd2 8017fbd2 8017fbd2 ffffef ffffef ffffef ffffef 8017fbd2 8017fbd2 8017fbd2 8017fbd2 ffffef ffffef ffffef ffffef 8017fbd2 8017fbd2 8017fbd2 8017fbd2 ffffef ffffef ffffef ffffef 8017fbd2 8017fbd2 8017fbd2 8017fbd2 ffffef ffffef ffffef ffffef
k120:
	s_load_b64 s[4:5], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	s_mov_b32 s9, -1
	s_mov_b32 s6, 0
	s_mov_b32 s8, 0
	s_mov_b32 s7, exec_lo
	v_lshlrev_b32_e32 v2, 2, v0
	v_add_co_u32 v0, s0, s4, v2
	v_add_co_ci_u32_e64 v1, null, s5, 0, s0
	s_load_b128 s[0:3], s[4:5], 0x138
	v_add_co_u32 v2, vcc_lo, v0, v2
	v_add_co_ci_u32_e64 v3, null, 0, v1, vcc_lo
	global_load_b32 v2, v[2:3], off offset:512
	v_and_b32_e32 v2, 8, v2
	v_cmpx_ne_u32_e32 0, v2
	s_cbranch_execz .L120_1_2
	v_cmp_gt_u64_e64 s8, s[0:1], s[2:3]
	v_cmp_gt_i64_e64 s0, s[0:1], -1
	s_mov_b32 s6, exec_lo
	s_and_b32 s8, s8, exec_lo
	s_or_not1_b32 s9, s0, exec_lo
.L120_1_2:
	s_or_b32 exec_lo, exec_lo, s7
	s_and_saveexec_b32 s7, s9
	s_cbranch_execz .L120_1_4
	s_load_b64 s[0:1], s[4:5], 0x1d8
	s_load_b32 s4, s[4:5], 0x110
	s_and_saveexec_b32 s5, s8
	s_or_b32 exec_lo, exec_lo, s5
	v_cmp_gt_u64_e64 s5, s[2:3], s[0:1]
	s_and_b32 s5, s5, exec_lo
	s_cselect_b32 s1, s3, s1
	s_cselect_b32 s0, s2, s0
	v_cmp_lt_u64_e64 s2, s[0:1], -2.0
	s_and_b32 s2, s2, exec_lo
	s_cselect_b32 s1, s1, -2.0
	s_cselect_b32 s0, s0, 0
	s_and_not1_b32 s6, s6, exec_lo
	s_add_co_i32 s0, s0, s1
	s_add_co_i32 s0, s0, s4
	s_add_co_i32 s0, s0, -15
.L120_1_4:
	s_or_b32 exec_lo, exec_lo, s7
	v_mov_b32_e32 v2, s0
	s_and_saveexec_b32 s0, s6
	v_mov_b32_e32 v2, 0xffffef
	s_or_b32 exec_lo, exec_lo, s0
	global_store_b32 v[0:1], v2, off
	s_endpgm
.size k120, .-k120
.amdhsa_kernel k120
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k121 leaves 0 741d2d5d 3c6ef362 aad091bf 78dde6c4 17156075 a3288852 538453d7 d9f26cb4 67bebee5 2e2ac0ea 9ea8a347 6a99b44c 8d12dfd 96ef99da 4540215f c3d6fe3c 5b96906d 1fe68e72 887db4cf 5c5581d4 bf479931 8a942b62 36fbeee7 c15e0fc4 736ae249 11a25bfa 7c358657 4e114f5c b3092ab9 7e4bfcea 28b7bc6f
k121_callee:
	scratch_load_u8 v31, off, s32
	scratch_load_i16 v32, off, s32 offset:4
	v_and_b32_e32 v0, 0xffff, v0
	v_and_b32_e32 v1, 0xffff, v1
	scratch_load_u8 v33, off, s32 offset:8
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v1
	scratch_load_u16 v1, off, s32 offset:12
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v2
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v4
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v5
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v6
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v7
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v8
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v9
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v10
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v11
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v12
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v13
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v14
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v15
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v16
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v17
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v18
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v19
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v20
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v21
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v22
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v23
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v24
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v25
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v26
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v27
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v28
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v29
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v30
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v31
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v32
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v33
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v1
	v_mul_lo_u32 v0, 0x9e3779b1, v0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u16 v0, v0, 1
	s_setpc_b64 s[30:31]
.size k121_callee, .-k121_callee
k121:
	s_mov_b64 s[10:11], s[6:7]
	s_load_b64 s[6:7], s[4:5], 0x0
	v_and_b32_e32 v1, 0x3ff, v0
	s_mov_b32 s32, 0
	s_mov_b32 s8, exec_lo
	s_delay_alu instid0(VALU_DEP_1)
	v_lshlrev_b32_e32 v1, 2, v1
	s_wait_kmcnt 0x0
	global_load_b32 v2, v1, s[6:7]
	s_wait_loadcnt 0x0
	v_cmpx_gt_i32_e32 0, v2
	s_cbranch_execz .L121_53_2
	v_add_co_u32 v40, s6, s6, v1
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v41, null, s7, 0, s6
	s_add_nc_u64 s[8:9], s[4:5], 8
	s_getpc_b64 s[12:13]
	s_sext_i32_i16 s13, s13
	s_add_co_u32 s12, s12, k121_callee@rel32@lo+8
	s_add_co_ci_u32 s13, s13, k121_callee@rel32@hi+16
	s_mov_b64 s[4:5], s[0:1]
	s_clause 0x1a
	global_load_b64 v[5:6], v[40:41], off offset:636
	global_load_b64 v[7:8], v[40:41], off offset:560
	global_load_b32 v3, v[40:41], off offset:504
	global_load_b32 v4, v[40:41], off offset:580
	global_load_b32 v9, v[40:41], off offset:656
	global_load_b32 v13, v[40:41], off offset:732
	global_load_b32 v14, v[40:41], off offset:296
	global_load_b32 v15, v[40:41], off offset:372
	global_load_b32 v16, v[40:41], off offset:448
	global_load_b32 v17, v[40:41], off offset:524
	global_load_b32 v18, v[40:41], off offset:600
	global_load_b32 v19, v[40:41], off offset:676
	global_load_b32 v20, v[40:41], off offset:752
	global_load_b32 v21, v[40:41], off offset:316
	global_load_b32 v22, v[40:41], off offset:392
	global_load_b32 v23, v[40:41], off offset:468
	global_load_b32 v24, v[40:41], off offset:544
	global_load_b32 v25, v[40:41], off offset:620
	global_load_b32 v26, v[40:41], off offset:696
	global_load_b64 v[29:30], v[40:41], off offset:484
	global_load_b64 v[36:37], v[40:41], off offset:712
	global_load_b64 v[38:39], v[40:41], off offset:276
	global_load_b64 v[42:43], v[40:41], off offset:352
	global_load_b64 v[44:45], v[40:41], off offset:428
	global_load_b64 v[34:35], v[40:41], off offset:256
	global_load_b64 v[1:2], v[40:41], off offset:332
	global_load_b64 v[32:33], v[40:41], off offset:408
	s_mov_b64 s[6:7], s[2:3]
	s_wait_loadcnt 0x1a
	v_bfe_i32 v31, v6, 0, 8
	s_wait_loadcnt 0x19
	v_and_b32_e32 v46, 1, v8
	s_wait_loadcnt 0x18
	v_and_b32_e32 v10, 1, v3
	s_wait_loadcnt 0x17
	v_and_b32_e32 v11, 1, v4
	s_wait_loadcnt 0x16
	v_and_b32_e32 v12, 1, v9
	s_wait_loadcnt 0x15
	v_and_b32_e32 v13, 1, v13
	s_wait_loadcnt 0x14
	v_and_b32_e32 v14, 1, v14
	s_wait_loadcnt 0x13
	v_and_b32_e32 v15, 1, v15
	s_wait_loadcnt 0x12
	v_and_b32_e32 v16, 1, v16
	s_wait_loadcnt 0x11
	v_and_b32_e32 v17, 1, v17
	s_wait_loadcnt 0x10
	v_and_b32_e32 v18, 1, v18
	s_wait_loadcnt 0xf
	v_and_b32_e32 v19, 1, v19
	s_wait_loadcnt 0xe
	v_and_b32_e32 v20, 1, v20
	s_wait_loadcnt 0xd
	v_and_b32_e32 v21, 1, v21
	s_wait_loadcnt 0xc
	v_and_b32_e32 v22, 1, v22
	s_wait_loadcnt 0xb
	v_and_b32_e32 v23, 1, v23
	s_wait_loadcnt 0xa
	v_and_b32_e32 v24, 1, v24
	s_wait_loadcnt 0x9
	v_and_b32_e32 v25, 1, v25
	s_wait_loadcnt 0x8
	v_and_b32_e32 v26, 1, v26
	s_wait_loadcnt 0x7
	v_and_b32_e32 v3, 1, v29
	v_and_b32_e32 v4, 1, v7
	v_and_b32_e32 v5, 1, v5
	s_wait_loadcnt 0x6
	v_and_b32_e32 v6, 1, v36
	s_wait_loadcnt 0x5
	v_and_b32_e32 v7, 1, v38
	s_wait_loadcnt 0x4
	v_and_b32_e32 v8, 1, v42
	s_wait_loadcnt 0x3
	v_and_b32_e32 v9, 1, v44
	s_wait_loadcnt 0x2
	v_and_b32_e32 v27, 1, v35
	s_wait_loadcnt 0x1
	v_and_b32_e32 v28, 1, v2
	s_wait_loadcnt 0x0
	v_and_b32_e32 v29, 1, v33
	v_and_b32_e32 v30, 1, v30
	s_clause 0x3
	scratch_store_b16 off, v39, s32 offset:12
	scratch_store_b32 off, v37, s32 offset:8
	scratch_store_b32 off, v31, s32 offset:4
	scratch_store_b32 off, v46, s32
	v_dual_mov_b32 v31, v0 :: v_dual_mov_b32 v0, v34
	v_mov_b32_e32 v2, v32
	s_wait_alu depctr_sa_sdst(0)
	s_swappc_b64 s[30:31], s[12:13]
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_and_b32_e32 v0, 0xffff, v0
	v_bfe_i32 v1, v43, 0, 8
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v1
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v45
	global_store_b32 v[40:41], v0, off
.L121_53_2:
	s_endpgm
.size k121, .-k121
.amdhsa_kernel k121
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k122 leaves 1bbcd880 b9f45231 582bcbe2 f6634593 949abf44 32d238f5 d109b2a6 6f412c57 d78a608 abb01fb9 49e7996a e81f131b 86568ccc 248e067d c2c5802e 60fcf9df ff347390 9d6bed41 3ba366f2 d9dae0a3 78125a54 1649d405 b4814db6 52b8c767 f0f04118 8f27bac9 2d5f347a cb96ae2b 69ce27dc 805a18d a63d1b3e 447494ef
k122:
	s_load_b64 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v3, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v3
	global_load_b32 v2, v0, s[0:1] offset:512
	s_load_b32 s2, s[0:1], 0x148
	v_add_co_u32 v0, s3, s0, v0
	v_add_co_ci_u32_e64 v1, null, s1, 0, s3
	s_cmp_gt_i32 s2, -1
	s_cbranch_scc0 .L122_0_2
.L122_0_1:
	global_store_b32 v[0:1], v2, off
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.L122_0_2:
	s_mov_b32 vcc_lo, 0
	s_cbranch_vccnz .L122_0_1
	s_load_b32 s0, s[0:1], 0x1b8
	s_bitcmp1_b32 s0, 24
	s_cbranch_scc1 .L122_0_1
	v_lshlrev_b32_e32 v2, 1, v3
	s_mov_b32 s1, exec_lo
	v_sub_co_u32 v2, vcc_lo, v0, v2
	v_subrev_co_ci_u32_e32 v3, vcc_lo, 0, v1, vcc_lo
	global_load_u16 v2, v[2:3], off offset:1032
	v_cvt_f16_i16_e32 v2, v2
	v_cvt_f32_f16_e32 v3, v2
	v_cvt_i32_f32_e32 v4, v3
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v3
	v_cndmask_b32_e32 v4, 0x80000000, v4, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v3
	v_cndmask_b32_e32 v4, 0x7fffffff, v4, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v3, v3
	v_cndmask_b32_e32 v3, 0, v4, vcc_lo
	v_bfe_i32 v4, v3, 0, 8
	v_cvt_f16_i16_e32 v4, v4
	v_add_f16_e32 v2, v2, v4
	v_floor_f16_e32 v2, v2
	v_cvt_f32_f16_e64 v2, |v2|
	v_cvt_i32_f32_e32 v4, v2
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v2
	v_cndmask_b32_e32 v4, 0x80000000, v4, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v2
	v_cndmask_b32_e32 v4, 0x7fffffff, v4, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v2, v2
	v_cndmask_b32_e32 v2, 0, v4, vcc_lo
	v_cmpx_gt_i32_e32 0, v3
	s_lshr_b32 s0, s0, 31
	v_add3_u32 v2, -2.0, s0, v2
	s_or_b32 exec_lo, exec_lo, s1
	global_store_b32 v[0:1], v2, off
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.size k122, .-k122
.amdhsa_kernel k122
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k123 leaves 4ebf9b92 ce9ed6bf 5e7eadd5 ef7ed779 603e4df4 cf3e9036 4e862337 ef8051b0 eea2da96 cec073ed 4f977159 de5ee627 6e9e96f8 e05e6e5c 4f972d7b bebec8d6 6e9f01aa 6f811393 d08741ed 4f40a54d f241d70c 6f7ea8fa e07eec8f 4e9eb074 febe842e f29e7ab1 ef6061f1 4ea325eb cf609f90 72963620 eec04f53 5e9ea919
k123:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v6, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 1, v6
	v_lshlrev_b32_e32 v1, 2, v6
	v_sub_co_u32 v2, s2, 0, v0
	v_sub_co_ci_u32_e64 v3, null, 0, 0, s2
	v_add_co_u32 v0, s2, s0, v1
	v_add_co_ci_u32_e64 v1, null, s1, 0, s2
	s_load_b32 s2, s[0:1], 0x100
	v_add_co_u32 v4, vcc_lo, v0, v2
	v_add_co_ci_u32_e64 v5, null, v1, v3, vcc_lo
	v_mov_b32_e32 v2, 0
	v_mad_co_u64_u32 v[9:10], null, v6, 6, v[4:5]
	global_load_u16 v7, v2, s[0:1] offset:272
	global_load_b64 v[2:3], v[9:10], off offset:1168
	global_load_u16 v8, v[4:5], off offset:512
	global_load_b64 v[4:5], v[9:10], off offset:648
	s_mov_b32 s0, 0
	s_mov_b32 s1, 1
	v_mov_b32_e32 v9, s2
	v_bfi_b32 v6, v7, 0, v6
	s_and_saveexec_b32 s3, s0
	s_cbranch_execz .L123_12_2
	v_or_b32_e32 v10, v5, v3
	v_or_b32_e32 v9, v4, v2
	v_cmp_gt_i64_e32 vcc_lo, s[0:1], v[9:10]
	v_dual_cndmask_b32 v10, 1, v10 :: v_dual_cndmask_b32 v9, 0, v9
	v_cmp_lt_i64_e32 vcc_lo, -0.5, v[9:10]
	v_cndmask_b32_e32 v9, 0, v9, vcc_lo
	v_bfe_i32 v9, v9, 0, 16
	v_xor_b32_e32 v9, s2, v9
.L123_12_2:
	s_or_b32 exec_lo, exec_lo, s3
	v_xor_b32_e32 v7, v7, v8
	v_xor_b32_e32 v8, v5, v3
	v_not_b32_e32 v5, v5
	v_not_b32_e32 v10, v4
	v_xor_b32_e32 v4, v4, v2
	v_bfe_i32 v7, v7, 0, 16
	v_and_b32_e32 v6, 0xffff, v6
	v_and_b32_e32 v11, v5, v3
	v_and_b32_e32 v12, v10, v2
	v_or_b32_e32 v3, v5, v3
	v_add_nc_u32_e32 v5, v9, v7
	v_add_nc_u32_e32 v4, v4, v8
	v_or_b32_e32 v2, v10, v2
	v_add_nc_u32_e32 v7, v12, v11
	v_add3_u32 v4, v5, v6, v4
	v_add_nc_u32_e32 v2, v2, v3
	v_add3_u32 v2, v4, v7, v2
	global_store_b32 v[0:1], v2, off
	s_endpgm
.size k123, .-k123
.amdhsa_kernel k123
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k124 leaves 87eda5b0 87eda5b0 87eda5b0 87eda5b0 87eda5b0 87eda5b0 87eda5b0 87eda5b0 87eda5b0 87eda5b0 87eda5b0 87eda5b0 87eda5b0 87eda5b0 87eda5b0 87eda5b0 87eda5b0 87eda5b0 87eda5b0 87eda5b0 87eda5b0 87eda5b0 87eda5b0 87eda5b0 87eda5b0 87eda5b0 87eda5b0 87eda5b0 87eda5b0 87eda5b0 87eda5b0 87eda5b0
k124:
	s_load_b64 s[4:5], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	s_load_b32 s9, s[4:5], 0x118
	v_add_co_u32 v0, s0, s4, v0
	v_add_co_ci_u32_e64 v1, null, s5, 0, s0
	s_movk_i32 s0, 0xf800
	s_bitcmp1_b32 s9, 3
	s_mov_b32 s3, s9
	s_cselect_b32 s8, -1, 0
	s_and_b32 vcc_lo, exec_lo, s8
	s_cbranch_vccnz .L124_8_6
	s_load_b32 s10, s[4:5], 0x178
	s_load_b96 s[0:2], s[4:5], 0x138
	s_load_b32 s1, s[4:5], 0x148
	s_load_b64 s[6:7], s[4:5], 0x160
	s_lshr_b32 s6, s9, 16
	s_lshr_b32 s11, s10, 16
	s_mul_i32 s6, s6, s10
	s_mul_i32 s10, s9, s11
	s_add_co_i32 s10, s10, s6
	s_and_b32 s6, s10, 3
	s_mov_b32 s10, 0
	s_add_co_i32 s6, s6, 1
.L124_8_2:
	s_add_co_i32 s10, s10, 1
	s_cmp_lt_u32 s10, s6
	s_cbranch_scc1 .L124_8_2
	s_cmp_ge_u32 s2, s1
	s_cbranch_scc1 .L124_8_5
	s_mov_b32 s3, s7
.L124_8_5:
	s_xor_b32 s1, s9, -16
	s_xor_b32 s0, s0, -12
	s_add_co_i32 s0, s1, s0
.L124_8_6:
	s_load_b32 s1, s[4:5], 0x110
	s_load_b32 s2, s[4:5], 0x1c0
	s_cmp_eq_u32 s2, s1
	s_cselect_b32 s2, -1, 0
	s_and_b32 vcc_lo, exec_lo, s2
	s_cbranch_vccnz .L124_8_8
	s_mov_b32 s1, -1
	s_and_not1_b32 vcc_lo, exec_lo, s8
	s_cbranch_vccnz .L124_8_10
	s_branch .L124_8_9
.L124_8_8:
	s_mov_b32 s1, 0
	s_mov_b32 s8, s2
	s_and_not1_b32 vcc_lo, exec_lo, s8
	s_cbranch_vccnz .L124_8_10
.L124_8_9:
	s_add_co_i32 s2, s0, s3
	s_mov_b32 s1, 0
.L124_8_10:
	s_and_not1_b32 vcc_lo, exec_lo, s1
	s_cbranch_vccnz .L124_8_12
	s_mov_b32 s2, s0
.L124_8_12:
	v_mov_b32_e32 v2, s2
	global_store_b32 v[0:1], v2, off
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.size k124, .-k124
.amdhsa_kernel k124
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k125 leaves 40800000 b9f45231 40800000 f6634593 c53f73ec 40800000 40800000 6f412c57 b6fb4174 4cdf4f41 40800000 e81f131b 86568ccc b779038d 40800000 40800000 ff347390 9d6bed41 40800000 c81fdb55 78125a54 1649d405 40800000 52b8c767 f0f04118 40800000 2d5f347a cb96ae2b 6fa6451c 61dfd4bd a63d1b3e 40800000
k125:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	s_mov_b32 s2, 0
	v_lshlrev_b32_e32 v3, 2, v0
	global_load_u8 v1, v0, s[0:1] offset:772
	global_load_b32 v2, v3, s[0:1] offset:512
	v_add_co_u32 v0, s0, s0, v3
	v_and_b32_e32 v4, 4, v1
	v_add_co_ci_u32_e64 v1, null, s1, 0, s0
	s_mov_b32 s1, exec_lo
	v_cmpx_eq_u16_e32 0, v4
	s_cbranch_execz .L125_23_12
	v_add_co_u32 v4, vcc_lo, v0, v3
	v_add_co_ci_u32_e64 v5, null, 0, v1, vcc_lo
	s_mov_b32 s3, 0
	global_load_b32 v3, v[0:1], off offset:840
	global_load_b32 v2, v[4:5], off offset:1104
	v_and_b32_e32 v5, 3, v3
	v_and_b32_e32 v2, 0x2000, v2
	v_cmp_eq_u32_e32 vcc_lo, 0, v2
	v_mov_b32_e32 v2, 4.0
	v_add_nc_u32_e32 v4, 1, v5
	v_add_nc_u32_e32 v5, 2, v5
	s_branch .L125_23_4
.L125_23_2:
	s_or_b32 exec_lo, exec_lo, s6
	s_and_not1_b32 s4, s4, exec_lo
.L125_23_3:
	s_or_b32 exec_lo, exec_lo, s5
	s_and_b32 s0, exec_lo, s4
	s_or_b32 s2, s0, s2
	s_and_not1_b32 exec_lo, exec_lo, s2
	s_cbranch_execz .L125_23_11
.L125_23_4:
	s_add_co_i32 s3, s3, 1
	s_or_b32 s4, s4, exec_lo
	s_mov_b32 s5, exec_lo
	v_cmpx_lt_u32_e64 s3, v4
	s_cbranch_execz .L125_23_3
	s_and_saveexec_b32 s0, vcc_lo
	s_xor_b32 s0, exec_lo, s0
	v_add_nc_u32_e32 v2, v2, v3
	s_and_not1_saveexec_b32 s6, s0
	s_cbranch_execz .L125_23_2
	s_mov_b32 s7, 0
	s_mov_b32 s8, 0
.L125_23_9:
	s_add_co_i32 s8, s8, 1
	v_cmp_ge_u32_e64 s0, s8, v5
	s_or_b32 s7, s0, s7
	s_and_not1_b32 exec_lo, exec_lo, s7
	s_cbranch_execnz .L125_23_9
	s_or_b32 exec_lo, exec_lo, s7
	s_branch .L125_23_2
.L125_23_11:
	s_or_b32 exec_lo, exec_lo, s2
.L125_23_12:
	s_or_b32 exec_lo, exec_lo, s1
	global_store_b32 v[0:1], v2, off
	s_endpgm
.size k125, .-k125
.amdhsa_kernel k125
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k126 leaves fbde5bb8 fbde5bb9 fbde5bba fbde5bbb fbde5bbc fbde5bbd fbde5bbe fbde5bbf fbde5bc0 fbde5bc1 fbde5bc2 fbde5bc3 fbde5bc4 fbde5bc5 fbde5bc6 fbde5bc7 fbde5bc8 fbde5bc9 fbde5bca fbde5bcb fbde5bcc fbde5bcd fbde5bce fbde5bcf fbde5bd0 fbde5bd1 fbde5bd2 fbde5bd3 fbde5bd4 fbde5bd5 fbde5bd6 fbde5bd7
k126:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	s_load_b32 s4, s[0:1], 0x100
	s_load_b64 s[2:3], s[0:1], 0x150
	s_load_i8 s6, s[0:1], 0x169
	s_load_b32 s7, s[0:1], 0x1b8
	s_and_b32 s5, s4, 0xffff
	s_lshr_b32 s4, s4, 16
	s_cvt_f32_u32 s5, s5
	s_cvt_f32_u32 s4, s4
	s_cvt_f32_i32 s11, s6
	s_mul_f32 s5, s5, 0x41800000
	s_mul_f32 s4, s4, 0x41800000
	s_cvt_i32_f32 s8, s5
	s_cmp_ge_f32 s5, 0xcf000000
	s_cselect_b32 s8, s8, 0x80000000
	s_cmp_ngt_f32 s5, 0x4effffff
	s_cselect_b32 s8, s8, 0x7fffffff
	s_cmp_o_f32 s5, s5
	s_cvt_i32_f32 s5, s4
	s_cselect_b32 s8, s8, 0
	s_cmp_ge_f32 s4, 0xcf000000
	s_cselect_b32 s5, s5, 0x80000000
	s_cmp_ngt_f32 s4, 0x4effffff
	s_cselect_b32 s5, s5, 0x7fffffff
	s_cmp_o_f32 s4, s4
	s_cselect_b32 s4, s5, 0
	s_bfe_i32 s5, s8, 0x80000
	s_or_b32 s5, s5, 1
	s_sext_i32_i16 s9, s5
	s_cvt_f32_i32 s10, s9
	s_xor_b32 s6, s6, s9
	v_rcp_iflag_f32_e32 v1, s10
	v_readfirstlane_b32 s5, v1
	v_cvt_f32_ubyte0_e32 v1, s8
	s_mul_f32 s5, s11, s5
	v_readfirstlane_b32 s12, v1
	v_lshlrev_b32_e32 v1, 2, v0
	s_trunc_f32 s8, s5
	s_ashr_i32 s5, s4, 31
	s_and_b64 s[2:3], s[4:5], s[2:3]
	s_xor_b32 s13, s8, 0x80000000
	s_xor_b64 s[2:3], s[4:5], s[2:3]
	s_fmac_f32 s11, s13, s10
	s_ashr_i32 s4, s6, 30
	s_bitset0_b32 s10, 31
	s_or_b32 s4, s4, 1
	s_bitset0_b32 s11, 31
	s_cvt_i32_f32 s6, s8
	s_cmp_ge_f32 s11, s10
	s_cvt_f32_i32 s5, s7
	s_cselect_b32 s4, s4, 0
	s_fmac_f32 s5, s12, 0.5
	s_add_co_i32 s6, s6, s4
	s_add_co_i32 s2, s2, s3
	s_sext_i32_i8 s3, s6
	s_cvt_i32_f32 s4, s5
	s_add_co_i32 s2, s2, s3
	s_cmp_ge_f32 s5, 0xcf000000
	s_cselect_b32 s3, s4, 0x80000000
	s_cmp_ngt_f32 s5, 0x4effffff
	s_cselect_b32 s3, s3, 0x7fffffff
	s_cmp_o_f32 s5, s5
	s_cselect_b32 s3, s3, 0
	v_add3_u32 v0, s2, s3, v0
	global_store_b32 v1, v0, s[0:1]
	s_endpgm
.size k126, .-k126
.amdhsa_kernel k126
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k127 leaves c2b7e416 c2b7e416 c2b7e416 c2b7e416 c2b7e416 c2b7e416 c2b7e416 c2b7e416 c2b7e416 c2b7e416 c2b7e416 c2b7e416 c2b7e416 c2b7e416 c2b7e416 c2b7e416 c2b7e416 c2b7e416 c2b7e416 c2b7e416 c2b7e416 c2b7e416 c2b7e416 c2b7e416 c2b7e416 c2b7e416 c2b7e416 c2b7e416 c2b7e416 c2b7e416 c2b7e416 c2b7e416
k127:
	s_load_b64 s[2:3], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	s_load_b32 s0, s[2:3], 0x120
	s_load_b32 s5, s[2:3], 0x100
	s_load_b32 s4, s[2:3], 0x190
	s_load_u8 s8, s[2:3], 0x1b8
	s_load_b32 s1, s[2:3], 0x110
	s_min_u32 s0, s0, 2.0
	s_sub_co_i32 s7, s0, s5
	s_sub_co_i32 s9, s5, s0
	s_cmp_le_u32 s0, s5
	s_cselect_b32 s6, -1, 0
	s_and_b32 s0, s6, exec_lo
	s_cselect_b32 s9, s7, s9
	s_and_b32 s0, s9, 32
	s_bitcmp1_b32 s9, 5
	s_cselect_b32 s7, -1, 0
	s_cmp_eq_u32 s0, 0
	s_cselect_b32 s0, -1, 0
	s_and_b32 s9, s9, 0xff
	v_cndmask_b32_e64 v1, 0, 1, s0
	s_cmp_lg_u32 s9, s8
	s_cbranch_scc0 .L127_5_8
	s_and_b32 vcc_lo, exec_lo, s7
	s_mov_b32 s7, -1
	s_cbranch_vccz .L127_5_3
	s_mov_b32 s7, 0
.L127_5_3:
	s_and_not1_b32 vcc_lo, exec_lo, s7
	s_cbranch_vccnz .L127_5_7
	v_add_co_u32 v2, s5, s2, v0
	v_mov_b32_e32 v4, 0
	v_add_co_ci_u32_e64 v3, null, s3, 0, s5
	s_mov_b32 s7, -1
	global_load_u8 v4, v4, s[2:3] offset:312
	global_load_u8 v2, v[2:3], off offset:512
	s_mov_b32 vcc_lo, exec_lo
	v_readfirstlane_b32 s5, v4
	s_cbranch_vccnz .L127_5_6
	v_and_b32_e32 v2, 2, v2
	v_cmp_eq_u16_e32 vcc_lo, 0, v2
	s_or_b32 s6, vcc_lo, s6
	s_or_not1_b32 s7, s6, exec_lo
.L127_5_6:
	s_load_b32 s6, s[2:3], 0x140
	s_and_saveexec_b32 s8, s7
	s_or_b32 exec_lo, exec_lo, s8
	s_and_b32 s7, s5, 0xff
	s_and_b32 s8, s6, 0xff00
	s_and_b32 s6, s6, 0xff
	s_or_b32 s7, s8, s7
	s_lshl_b32 s6, s6, 16
	s_lshl_b32 s5, s5, 24
	s_or_b32 s6, s6, s7
	s_or_b32 s5, s5, s6
.L127_5_7:
	s_mov_b32 s6, 0
	s_branch .L127_5_9
.L127_5_8:
	s_mov_b32 s6, -1
.L127_5_9:
	v_cndmask_b32_e64 v1, 32, v1, s0
	s_and_not1_b32 vcc_lo, exec_lo, s6
	s_cbranch_vccnz .L127_5_11
	s_load_b32 s5, s[2:3], 0x1c8
.L127_5_11:
	v_and_b32_e32 v1, 0xffff, v1
	v_lshlrev_b32_e32 v0, 2, v0
	v_mul_lo_u32 v1, v1, s4
	v_add_nc_u32_e32 v1, s5, v1
	v_add_nc_u32_e32 v1, s1, v1
	global_store_b32 v0, v1, s[2:3]
	s_endpgm
.size k127, .-k127
.amdhsa_kernel k127
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k128 leaves 6085 ffffdc58 53e5 18c5 c0804748 c0805534 3aad ffff91a7 2e1d c07fce1f c080217a a91 c08014e0 c0804701 c0800842 c07f836f fffffbb5 c07fbfeb ffffef15 c07ffc59 c07fe278 38d2 ffffd5dd c07f753b ffffc94d ffffb1bc c07fbcaa c07fee26 c07fb010 2a9e c07fa372 c07f6708
k128:
	s_load_b64 s[2:3], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	s_mov_b32 s6, 0
	s_mov_b32 s7, 0
	v_lshlrev_b32_e32 v3, 1, v0
	v_add_co_u32 v1, s0, s2, v0
	v_add_co_ci_u32_e64 v2, null, s3, 0, s0
	v_mad_co_u64_u32 v[1:2], null, v0, 3, v[1:2]
	global_load_u8 v7, v0, s[2:3] offset:580
	global_load_u8 v8, v0, s[2:3] offset:512
	global_load_b32 v5, v[1:2], off offset:648
	v_sub_co_u32 v3, vcc_lo, v1, v3
	v_subrev_co_ci_u32_e32 v4, vcc_lo, 0, v2, vcc_lo
	global_load_u16 v1, v[3:4], off offset:908
	global_load_u16 v6, v[3:4], off offset:1040
	v_and_b32_e32 v3, 1, v7
	v_dual_mov_b32 v7, 5 :: v_dual_and_b32 v4, 1, v8
	v_and_b32_e32 v2, 3, v5
	v_cmp_eq_u32_e64 s5, 1, v3
	v_cmp_eq_u32_e32 vcc_lo, 1, v4
	v_add_nc_u32_e32 v3, 2, v2
	s_xor_b32 s4, s5, -1
.L128_23_1:
	s_add_co_i32 s7, s7, 1
	v_cndmask_b32_e64 v7, -2, v7, s5
	v_cmp_ge_u32_e64 s0, s7, v3
	s_xor_b32 s5, s5, vcc_lo
	v_mov_b32_e32 v4, s7
	s_or_b32 s6, s0, s6
	s_and_not1_b32 s0, s1, exec_lo
	s_and_b32 s1, s5, exec_lo
	s_or_b32 s1, s0, s1
	s_and_not1_b32 exec_lo, exec_lo, s6
	s_cbranch_execnz .L128_23_1
	s_or_b32 exec_lo, exec_lo, s6
	v_bfrev_b32_e32 v7, 21
	s_and_saveexec_b32 s0, s4
	v_dual_mov_b32 v4, -4.0 :: v_dual_mov_b32 v7, v5
	s_or_b32 exec_lo, exec_lo, s0
	v_bfe_i32 v5, v6, 0, 16
	s_mov_b32 s0, 1
	s_mov_b32 s4, 0
	s_mov_b32 s5, 0
	s_branch .L128_23_7
.L128_23_5:
	s_or_b32 exec_lo, exec_lo, s8
	s_add_co_i32 s0, s0, 1
	s_and_not1_b32 s6, s6, exec_lo
.L128_23_6:
	s_or_b32 exec_lo, exec_lo, s7
	s_and_b32 s7, exec_lo, s6
	s_or_b32 s5, s7, s5
	s_and_not1_b32 exec_lo, exec_lo, s5
	s_cbranch_execz .L128_23_10
.L128_23_7:
	v_mov_b32_e32 v6, v7
	s_or_b32 s6, s6, exec_lo
	s_mov_b32 s7, exec_lo
	v_cmpx_lt_u32_e64 s0, v3
	s_cbranch_execz .L128_23_6
	v_mov_b32_e32 v7, 0
	s_and_saveexec_b32 s8, s4
	s_cbranch_execz .L128_23_5
	v_xor_b32_e32 v7, v6, v5
	s_branch .L128_23_5
.L128_23_10:
	s_or_b32 exec_lo, exec_lo, s5
	v_or_b32_e32 v3, 0xffffe0c7, v0
	v_add_nc_u16 v1, v2, v1
	v_bfe_i32 v2, v3, 0, 16
	v_add_nc_u16 v1, v1, v5
	v_cndmask_b32_e64 v3, 0, 1, s1
	v_add_nc_u32_e32 v2, v4, v2
	v_bfe_i32 v1, v1, 0, 16
	v_add3_u32 v1, v2, v3, v1
	v_lshlrev_b32_e32 v2, 2, v0
	v_add3_u32 v0, v1, v6, v0
	global_store_b32 v2, v0, s[2:3]
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.size k128, .-k128
.amdhsa_kernel k128
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k129 leaves d31477 a3013fd3 8494b186 dfcba784 c0b0a5b9 e97706 ba018ffd 9ba98da4 f68e8bac 95c681b3 fed591 d1886ed3 b2bf5343 a3ec21 acdcbcfc 8d01d304 e89cd581 86822374 ba9a18 c3f0c694 a400bbf8 ffb387d2 9d987495 cead0b da00a29f bb90ab4a c84e6f b4ad3d9e 95e48980 f1008707 8fa65764 8bcad1
k129:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v2, 0x3ff, v0
	s_mov_b32 s3, exec_lo
	v_lshlrev_b32_e32 v0, 2, v2
	v_lshlrev_b32_e32 v1, 1, v2
	global_load_b32 v3, v0, s[0:1] offset:772
	global_load_b32 v4, v0, s[0:1] offset:1424
	global_load_b32 v7, v0, s[0:1] offset:512
	v_sub_co_u32 v5, s2, 0, v1
	v_add_co_u32 v0, s0, s0, v0
	v_sub_co_ci_u32_e64 v6, null, 0, 0, s2
	v_add_co_ci_u32_e64 v1, null, s1, 0, s0
	v_add_co_u32 v5, vcc_lo, v0, v5
	s_mov_b32 s2, 0
	v_add_co_ci_u32_e64 v6, null, v1, v6, vcc_lo
	global_load_u16 v5, v[5:6], off offset:1292
	v_and_b32_e32 v6, v7, v3
	v_and_b32_e32 v7, 0x400, v6
	v_cmp_gt_i32_e64 s0, 0, v6
	v_cmp_eq_u32_e32 vcc_lo, 0, v7
	s_and_b32 s0, vcc_lo, s0
	v_cmpx_lt_i32_e32 -1, v6
	s_cbranch_execz .L129_9_2
	global_load_b32 v2, v[0:1], off offset:1032
	v_cndmask_b32_e64 v6, 0, 1, s0
	v_sub_nc_u32_e32 v2, v2, v6
	v_and_b32_e32 v2, 8, v2
	v_cmp_ne_u32_e32 vcc_lo, 0, v2
	v_mov_b32_e32 v2, 0
	s_and_b32 s2, vcc_lo, exec_lo
.L129_9_2:
	s_or_b32 exec_lo, exec_lo, s3
	v_and_b32_e32 v5, 0xffff, v5
	s_and_saveexec_b32 s1, s0
	v_min_u16 v6, v5, -7
	v_and_b32_e32 v6, 0xffff, v6
	v_add_nc_u32_e32 v2, v2, v6
	s_or_b32 exec_lo, exec_lo, s1
	s_mov_b32 s1, exec_lo
	v_cmpx_gt_i16_e32 0, v5
	v_mov_b32_e32 v2, v5
	s_and_not1_b32 s0, s0, exec_lo
	s_and_b32 s2, s2, exec_lo
	s_or_b32 s0, s0, s2
	s_or_b32 exec_lo, exec_lo, s1
	v_lshrrev_b32_e32 v6, 16, v4
	v_lshrrev_b32_e32 v8, 16, v3
	v_ashrrev_i16 v7, 8, v4
	v_bfe_i32 v4, v4, 0, 8
	v_ashrrev_i16 v10, 8, v5
	v_bfe_i32 v9, v6, 0, 8
	v_ashrrev_i16 v6, 8, v6
	v_bfe_i32 v5, v5, 0, 8
	v_ashrrev_i16 v11, 8, v3
	v_bfe_i32 v3, v3, 0, 8
	v_ashrrev_i16 v12, 8, v8
	v_bfe_i32 v8, v8, 0, 8
	v_min3_i16 v7, v7, v11, v10
	v_min3_i16 v3, v4, v3, v5
	v_min3_i16 v4, v6, v12, 0
	v_min3_i16 v5, v9, v8, 0
	v_lshlrev_b16 v6, 8, v7
	v_and_b32_e32 v3, 0xff, v3
	v_lshlrev_b16 v4, 8, v4
	v_and_b32_e32 v5, 0xff, v5
	v_or_b32_e32 v3, v3, v6
	v_or_b32_e32 v4, v5, v4
	v_and_b32_e32 v3, 0xffff, v3
	v_lshlrev_b32_e32 v4, 16, v4
	v_or_b32_e32 v3, v3, v4
	v_cndmask_b32_e64 v4, 0, 1, s0
	v_add3_u32 v2, v2, v3, v4
	global_store_b32 v[0:1], v2, off
	s_endpgm
.size k129, .-k129
.amdhsa_kernel k129
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k130 leaves fffebd85 3714 fffeea1a ffffd750 ffffc393 ffff6790 ffff86f4 ffff6fd0 ffff7821 7750 ffff546e e00 3daf ffffd770 1240 ffff9e7e ffffe2bd 6e4c ffff8db2 ffff8dc1 ffff5fcb ffff2741 a8c fffebb41 ffffdd59 ffffc1d9 ffffb756 ffffc7e9 ffff22c7 ffff6279 fffff4f8 ffff0666
k130:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v3, 2, v0
	global_load_u8 v2, v0, s[0:1] offset:512
	global_load_b32 v4, v3, s[0:1] offset:580
	v_lshlrev_b32_e32 v0, 1, v0
	v_sub_co_u32 v0, s2, 0, v0
	v_sub_co_ci_u32_e64 v1, null, 0, 0, s2
	v_add_co_u32 v5, s2, s0, v3
	v_add_co_ci_u32_e64 v6, null, s1, 0, s2
	s_mov_b32 s2, 0xffc00000
	v_add_co_u32 v0, vcc_lo, v5, v0
	v_add_co_ci_u32_e64 v1, null, v6, v1, vcc_lo
	global_load_u16 v5, v[0:1], off offset:840
	global_load_u16 v6, v[0:1], off offset:972
	s_mov_b32 s3, 0x41dfffff
	v_cvt_f64_u32_e32 v[0:1], v2
	v_lshrrev_b32_e32 v2, 16, v4
	v_and_b32_e32 v4, 0xffff, v4
	v_cvt_f32_u32_e32 v2, v2
	v_cvt_f32_u32_e32 v4, v4
	v_cvt_u32_f32_e64 v8, -v2
	v_cmp_ge_f32_e32 vcc_lo, 0x80000000, v2
	v_cvt_u32_f32_e64 v9, -v4
	v_cndmask_b32_e32 v8, 0, v8, vcc_lo
	v_cmp_ge_f32_e32 vcc_lo, 0x80000000, v4
	v_lshrrev_b16 v10, 15, v5
	v_cndmask_b32_e32 v9, 0, v9, vcc_lo
	v_cmp_ngt_f32_e32 vcc_lo, 0xcf7fffff, v2
	v_cndmask_b32_e32 v8, -1, v8, vcc_lo
	v_cmp_ngt_f32_e32 vcc_lo, 0xcf7fffff, v4
	v_cvt_f32_ubyte0_e32 v8, v8
	v_cndmask_b32_e32 v9, -1, v9, vcc_lo
	v_ldexp_f64 v[0:1], -v[0:1], 4
	v_sub_f32_e64 v2, -v2, v8
	v_cvt_f32_ubyte0_e32 v9, v9
	v_or_b32_e32 v8, v10, v6
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v2
	v_sub_f32_e64 v4, -v4, v9
	v_cvt_i32_f32_e32 v9, v2
	v_xor_b32_e32 v6, v8, v6
	v_cvt_i32_f32_e32 v10, v4
	v_cndmask_b32_e32 v9, 0x80000000, v9, vcc_lo
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v4
	v_cndmask_b32_e32 v10, 0x80000000, v10, vcc_lo
	v_cvt_i32_f64_e32 v7, v[0:1]
	v_cmp_le_f64_e32 vcc_lo, 0xc1e00000, v[0:1]
	v_cndmask_b32_e32 v7, 0x80000000, v7, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v2
	v_cndmask_b32_e32 v9, 0x7fffffff, v9, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v4
	v_cndmask_b32_e32 v10, 0x7fffffff, v10, vcc_lo
	v_cmp_nlt_f64_e32 vcc_lo, s[2:3], v[0:1]
	v_cndmask_b32_e32 v7, 0x7fffffff, v7, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v2, v2
	v_cndmask_b32_e32 v2, 0, v9, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v4, v4
	v_cndmask_b32_e32 v4, 0, v10, vcc_lo
	v_cmp_o_f64_e32 vcc_lo, v[0:1], v[0:1]
	v_xor_b32_e32 v1, v8, v5
	v_and_b32_e32 v5, 0xffff, v6
	v_dual_cndmask_b32 v0, 0, v7 :: v_dual_and_b32 v1, 0xffff, v1
	v_add3_u32 v0, v4, v2, v0
	v_add3_u32 v0, v0, v5, v1
	global_store_b32 v3, v0, s[0:1]
	s_endpgm
.size k130, .-k130
.amdhsa_kernel k130
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k131 leaves 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40
k131:
	s_load_b64 s[2:3], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	s_mov_b32 s0, 0
	s_mov_b32 s5, 0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b32 v2, v0, s[2:3] offset:512
	s_load_b32 s4, s[2:3], 0x100
	v_add_co_u32 v0, s1, s2, v0
	v_add_co_ci_u32_e64 v1, null, s3, 0, s1
	v_mov_b32_e32 v5, s4
	s_and_b32 s1, s4, 3
	s_mov_b32 s4, 0
	s_add_co_i32 s2, s1, 1
	s_add_co_i32 s3, s1, 2
	v_and_b32_e32 v3, 3, v2
	v_and_b32_e32 v4, 1, v2
	v_add_nc_u32_e32 v2, 2, v3
	v_cmp_eq_u32_e32 vcc_lo, 0, v4
	v_bfrev_b32_e32 v3, 9
	s_branch .L131_17_3
.L131_17_1:
.L131_17_2:
	s_and_b32 s6, exec_lo, s7
	s_or_b32 s4, s6, s4
	s_and_not1_b32 s0, s0, exec_lo
	s_and_b32 s6, s8, exec_lo
	s_or_b32 s0, s0, s6
	s_and_not1_b32 exec_lo, exec_lo, s4
	s_cbranch_execz .L131_17_19
.L131_17_3:
	v_mov_b32_e32 v4, v5
	s_add_co_i32 s5, s5, 1
	s_and_not1_b32 s8, s8, exec_lo
	s_or_b32 s7, s7, exec_lo
	s_cmp_ge_u32 s5, s2
	s_cbranch_scc1 .L131_17_1
	s_xor_b32 s7, s0, -1
	s_mov_b32 s9, 0
	s_and_saveexec_b32 s8, s7
	s_xor_b32 s7, exec_lo, s8
	s_cbranch_execz .L131_17_8
	v_mov_b32_e32 v5, v4
	s_cmp_ge_i32 s1, s5
	s_mov_b32 s8, 0
	s_cselect_b32 s6, -1, 0
	s_mov_b32 s9, s0
.L131_17_6:
	v_cndmask_b32_e64 v6, 0xa3b95417, v3, s9
	s_add_co_i32 s8, s8, 1
	s_mov_b32 s9, s6
	s_cmp_lt_u32 s8, s3
	v_add_nc_u32_e32 v5, v5, v6
	s_cbranch_scc1 .L131_17_6
	s_mov_b32 s9, exec_lo
.L131_17_8:
	s_and_not1_saveexec_b32 s7, s7
	s_cbranch_execz .L131_17_12
	s_mov_b32 s8, s9
	s_and_saveexec_b32 s11, s0
	s_bitcmp0_b32 s5, 16
	s_cselect_b32 s10, -1, 0
	s_or_b32 s8, s9, exec_lo
	s_or_b32 exec_lo, exec_lo, s11
	v_mov_b32_e32 v5, v4
	s_and_not1_b32 s6, s6, exec_lo
	s_and_b32 s10, s10, exec_lo
	s_and_not1_b32 s9, s9, exec_lo
	s_and_b32 s8, s8, exec_lo
	s_or_b32 s6, s6, s10
	s_or_b32 s9, s9, s8
.L131_17_12:
	s_or_b32 exec_lo, exec_lo, s7
	s_mov_b32 s7, -1
	s_and_saveexec_b32 s10, s9
	s_cbranch_execz .L131_17_18
	v_cndmask_b32_e64 v6, v4, 0xcb7e245, s0
	s_mov_b32 s7, exec_lo
	v_cmpx_lt_i32_e32 -1, v6
	s_cbranch_execz .L131_17_17
	s_mov_b32 s8, 0
	s_and_b32 s6, s6, exec_lo
	s_mov_b32 s9, 0
.L131_17_15:
	s_add_co_i32 s9, s9, 1
	v_cmp_ge_u32_e64 s0, s9, v2
	s_or_b32 s8, s0, s8
	s_and_not1_b32 s0, s11, exec_lo
	s_and_b32 s11, s6, exec_lo
	s_and_not1_b32 s6, s6, exec_lo
	s_or_b32 s11, s0, s11
	s_and_not1_b32 exec_lo, exec_lo, s8
	s_cbranch_execnz .L131_17_15
	s_or_b32 exec_lo, exec_lo, s8
	v_cndmask_b32_e64 v5, 4.0, 0x7fff, s11
.L131_17_17:
	s_or_b32 exec_lo, exec_lo, s7
	s_and_b32 s8, vcc_lo, exec_lo
	s_xor_b32 s7, exec_lo, -1
.L131_17_18:
	s_or_b32 exec_lo, exec_lo, s10
	s_branch .L131_17_2
.L131_17_19:
	s_or_b32 exec_lo, exec_lo, s4
	global_store_b32 v[0:1], v4, off
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.size k131, .-k131
.amdhsa_kernel k131
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k132 leaves fc43c156 fc43c156 fc43c156 fc43c156 fc43c156 fc43c156 fc43c156 fc43c156 fc43c156 fc43c156 fc43c156 fc43c156 fc43c156 fc43c156 fc43c156 fc43c156 fc43c156 fc43c156 fc43c156 fc43c156 fc43c156 fc43c156 fc43c156 fc43c156 fc43c156 fc43c156 fc43c156 fc43c156 fc43c156 fc43c156 fc43c156 fc43c156
k132:
	s_load_b64 s[2:3], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	s_load_b128 s[4:7], s[2:3], 0x108
	s_load_b32 s5, s[2:3], 0x118
	s_and_b32 s0, s4, s6
	s_xor_b32 s1, s4, s5
	s_or_b32 s0, s0, s1
	s_and_b32 s4, s0, 0xff
	s_mov_b32 s0, 0xffc00000
	v_cvt_f64_u32_e32 v[1:2], s4
	s_mov_b32 s1, 0x41dfffff
	v_cmp_le_f64_e32 vcc_lo, 0xc1e00000, v[1:2]
	v_cmp_nlt_f64_e64 s0, s[0:1], v[1:2]
	v_cmp_o_f64_e64 s1, v[1:2], v[1:2]
	s_and_b32 s6, vcc_lo, exec_lo
	s_cselect_b32 s4, s4, 0x80000000
	s_and_b32 s0, s0, exec_lo
	s_cselect_b32 s0, s4, 0x7fffffff
	s_and_b32 s1, s1, exec_lo
	s_cselect_b32 s0, s0, 0
	s_sext_i32_i16 s0, s0
	v_cvt_f64_i32_e32 v[3:4], s0
	s_mov_b32 s0, 0xffe00000
	s_mov_b32 s1, 0x41efffff
	v_mul_f64_e32 v[1:2], v[1:2], v[3:4]
	v_cvt_u32_f64_e32 v3, v[1:2]
	v_cmp_le_f64_e32 vcc_lo, 0, v[1:2]
	v_cndmask_b32_e32 v3, 0, v3, vcc_lo
	v_cmp_nlt_f64_e32 vcc_lo, s[0:1], v[1:2]
	v_cndmask_b32_e32 v5, -1, v3, vcc_lo
	v_and_b32_e32 v3, 0xffff, v5
	v_cvt_f64_u32_e32 v[3:4], v3
	v_cmp_nlg_f64_e32 vcc_lo, v[1:2], v[3:4]
	v_dual_cndmask_b32 v4, v4, v2 :: v_dual_cndmask_b32 v3, v3, v1
	v_mul_f64_e32 v[1:2], v[3:4], v[1:2]
	v_cvt_u32_f64_e32 v3, v[1:2]
	v_cmp_le_f64_e32 vcc_lo, 0, v[1:2]
	v_cmp_nlt_f64_e64 s0, s[0:1], v[1:2]
	v_readfirstlane_b32 s1, v3
	s_and_b32 s4, vcc_lo, exec_lo
	s_cselect_b32 s1, s1, 0
	s_and_b32 s0, s0, exec_lo
	s_cselect_b32 s0, s1, -1
	s_and_b32 s0, s0, 0x7fffff
	s_or_b32 s1, s0, 1
	s_cvt_f32_i32 s0, s0
	s_cvt_f32_i32 s1, s1
	v_rcp_iflag_f32_e32 v1, s1
	v_readfirstlane_b32 s4, v1
	s_mul_f32 s4, s0, s4
	s_trunc_f32 s4, s4
	s_xor_b32 s6, s4, 0x80000000
	s_cvt_i32_f32 s4, s4
	s_fmac_f32 s0, s6, s1
	s_bitset0_b32 s0, 31
	s_cmp_ge_f32 s0, s1
	s_add_co_ci_u32 s0, s4, 0
	s_lshr_b32 s1, s5, 8
	s_bfe_i32 s0, s0, 0x180000
	s_or_b32 s4, s1, 1
	s_cvt_f32_u32 s7, s1
	s_cvt_f32_u32 s5, s4
	v_rcp_iflag_f32_e32 v1, s5
	v_readfirstlane_b32 s6, v1
	v_or_b32_e32 v1, 0xfc000000, v5
	s_mul_f32 s6, s7, s6
	s_trunc_f32 s6, s6
	s_xor_b32 s8, s6, 0x80000000
	s_cvt_u32_f32 s6, s6
	s_fmac_f32 s7, s8, s5
	s_ashr_i32 s8, s0, 31
	s_bitset0_b32 s7, 31
	s_cmp_ge_f32 s7, s5
	s_add_co_ci_u32 s5, s6, 0
	s_add_co_i32 s0, s0, s8
	s_mul_i32 s5, s5, s4
	s_sub_co_i32 s1, s1, s5
	s_and_b32 s1, s1, 0xffffff
	s_add_co_i32 s0, s0, s1
	v_add_nc_u32_e32 v1, s0, v1
	global_store_b32 v0, v1, s[2:3]
	s_endpgm
.size k132, .-k132
.amdhsa_kernel k132
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k133 leaves bc855ed1 bc855ed1 bc855ed0 bc855ed0 bc855ed1 bc855ed1 bc855ed0 bc855ed0 bc855ed1 bc855ed1 bc855ed0 bc855ed0 bc855ed1 bc855ed1 bc855ed0 bc855ed0 bc855ed1 bc855ed1 bc855ed1 bc855ed0 bc855ed0 bc855ed1 bc855ed1 bc855ed0 bc855ed0 bc855ed1 bc855ed1 bc855ed0 bc855ed0 bc855ed1 bc855ed1 bc855ed0
k133:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_dual_mov_b32 v1, 0 :: v_dual_and_b32 v0, 0x3ff, v0
	s_mov_b32 s3, 1
	s_mov_b32 s2, 0.5
	global_load_u16 v2, v1, s[0:1] offset:432
	global_load_u16 v1, v1, s[0:1] offset:440
	s_load_b64 s[8:9], s[0:1], 0x120
	s_load_b64 s[4:5], s[0:1], 0x1e0
	v_lshlrev_b32_e32 v4, 2, v0
	s_cmp_lg_u64 s[8:9], s[2:3]
	s_mov_b32 s8, 0
	v_readfirstlane_b32 s11, v2
	v_readfirstlane_b32 s10, v1
	s_cbranch_scc0 .L133_10_4
	s_and_b32 s7, s5, 0x80000
	s_mov_b32 s6, 0
	s_cmp_eq_u64 s[6:7], 0
	s_mov_b32 s7, 3
	s_cbranch_scc1 .L133_10_3
	s_load_b32 s7, s[0:1], 0x1fc
.L133_10_3:
	s_mov_b32 s12, -1
	s_branch .L133_10_5
.L133_10_4:
	s_mov_b32 s6, -1
	s_mov_b32 s12, 0
.L133_10_5:
	v_add_co_u32 v0, s13, s0, v4
	v_add_co_ci_u32_e64 v1, null, s1, 0, s13
	s_and_not1_b32 vcc_lo, exec_lo, s6
	s_cbranch_vccnz .L133_10_15
	s_load_b64 s[6:7], s[0:1], 0x1d0
	s_load_b32 s8, s[0:1], 0x18c
	s_bitcmp1_b32 s9, 10
	s_mov_b32 s9, 0
	s_cselect_b32 s0, -1, 0
	s_mov_b32 s1, s9
	v_cndmask_b32_e64 v2, 0, 1, s0
	v_cmp_ne_u32_e64 s0, 1, v2
	s_branch .L133_10_8
.L133_10_7:
	s_add_co_i32 s1, s1, 1
	s_cmp_lt_u32 s1, 6
	s_cbranch_scc0 .L133_10_12
.L133_10_8:
	s_and_b32 vcc_lo, exec_lo, s0
	s_cbranch_vccnz .L133_10_7
	s_mov_b32 s2, 0
.L133_10_10:
	s_add_co_i32 s2, s2, 1
	s_cmp_lt_u32 s2, 4
	s_cbranch_scc1 .L133_10_10
	s_mov_b64 s[2:3], s[8:9]
	s_branch .L133_10_7
.L133_10_12:
	s_and_b32 s0, 0xffff, s10
	s_and_b32 s1, 0xffff, s11
	s_mov_b32 s8, -1
	s_cmp_eq_u32 s1, s0
	s_cbranch_scc0 .L133_10_14
	s_mov_b32 s0, 0xeac9a692
	s_mov_b32 s1, -4.0
	s_mov_b32 s8, 0
	v_cmp_lt_u64_e64 s12, s[6:7], s[0:1]
.L133_10_14:
	s_mov_b32 s7, 3
.L133_10_15:
	s_and_b32 vcc_lo, exec_lo, s12
	s_cbranch_vccz .L133_10_18
	s_mov_b32 s0, -1
	s_mov_b32 s1, 0xb3ffffff
	v_add_co_u32 v2, vcc_lo, v0, v4
	v_cmp_gt_u64_e64 s0, s[4:5], s[0:1]
	v_add_co_ci_u32_e64 v3, null, 0, v1, vcc_lo
	s_and_b32 vcc_lo, exec_lo, s0
	s_cbranch_vccnz .L133_10_19
	s_sext_i32_i16 s0, s11
	s_mov_b32 s4, -0.5
	s_mov_b32 s5, 3
	s_ashr_i32 s1, s0, 31
	s_mul_u64 s[0:1], s[0:1], s[4:5]
	s_lshl_b32 s4, s10, 15
	s_add_co_i32 s1, s1, 0xf77f0000
	s_sext_i32_i16 s6, s4
	s_mul_u64 s[4:5], s[2:3], 5
	s_add_co_i32 s7, s7, s6
	s_add_nc_u64 s[0:1], s[4:5], s[0:1]
	s_branch .L133_10_20
.L133_10_18:
	v_dual_mov_b32 v2, s2 :: v_dual_mov_b32 v3, s3
	s_and_b32 vcc_lo, exec_lo, s8
	s_cbranch_vccnz .L133_10_21
	s_branch .L133_10_22
.L133_10_19:
	s_mov_b64 s[0:1], s[2:3]
.L133_10_20:
	global_load_b64 v[2:3], v[2:3], off offset:512
	s_sext_i32_i16 s4, s10
	s_cmp_gt_i32 s4, -1
	v_lshrrev_b32_e32 v2, 31, v3
	v_add_co_u32 v2, s0, s0, v2
	v_add_co_ci_u32_e64 v3, null, s1, 0, s0
	s_and_b32 vcc_lo, exec_lo, s8
	s_cbranch_vccz .L133_10_22
.L133_10_21:
	v_dual_mov_b32 v2, s2 :: v_dual_mov_b32 v3, s3
	s_mov_b32 s7, 3
.L133_10_22:
	v_add3_u32 v2, v2, v3, s7
	global_store_b32 v[0:1], v2, off
	s_endpgm
.size k133, .-k133
.amdhsa_kernel k133
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k134 leaves cd4b1f4d fa8cc6b5 49e7a0e1 49e767f4 49e7b9fb b65a4267 49e7905d 49e7ae70 49e7b977 eae888e2 e11b7e18 49e79dec 49e7a937 49e7bb4a efea24bb 49e7919c 49e758b3 49e7b6ba fb980bcd c7a99a7b 49e79f2f 49e7aa36 49e7658d f696ab93 f26a9238 49e799f6 49e7b809 49e7b710 ae380dea 49e78d72 49e7a785 49e7b6d0
k134:
	s_load_b64 s[4:5], s[4:5], 0x0
	v_dual_mov_b32 v7, 0 :: v_dual_and_b32 v0, 0x3ff, v0
	s_mov_b32 s6, exec_lo
	v_lshlrev_b32_e32 v4, 2, v0
	v_add_co_u32 v0, s0, s4, v4
	v_add_co_ci_u32_e64 v1, null, s5, 0, s0
	s_load_b64 s[2:3], s[4:5], 0x110
	v_add_co_u32 v2, vcc_lo, v0, v4
	v_add_co_ci_u32_e64 v3, null, 0, v1, vcc_lo
	global_load_b64 v[2:3], v[2:3], off offset:776
	global_load_b32 v4, v4, s[4:5] offset:512
	s_ashr_i64 s[0:1], s[2:3], 31
	v_lshrrev_b64 v[5:6], 24, v[2:3]
	v_alignbit_b32 v2, v3, v2, 24
	v_or_b32_e32 v5, 1, v2
	v_and_b32_e32 v6, 1, v6
	v_or_b32_e32 v8, s1, v6
	v_cmpx_ne_u64_e32 0, v[7:8]
	s_xor_b32 s6, exec_lo, s6
	s_cbranch_execz .L134_22_2
	v_ashrrev_i32_e32 v2, 31, v6
	s_ashr_i32 s8, s1, 31
	s_mov_b32 s9, s8
	s_add_nc_u64 s[0:1], s[0:1], s[8:9]
	v_add_co_u32 v3, vcc_lo, v5, v2
	v_add_co_ci_u32_e64 v5, null, v6, v2, vcc_lo
	s_xor_b64 s[0:1], s[0:1], s[8:9]
	v_xor_b32_e32 v9, v3, v2
	v_xor_b32_e32 v10, v5, v2
	v_cvt_f32_u32_e32 v2, v9
	v_sub_co_u32 v11, vcc_lo, 0, v9
	v_cvt_f32_u32_e32 v3, v10
	v_sub_co_ci_u32_e64 v12, null, 0, v10, vcc_lo
	v_fmamk_f32 v2, v3, 0x4f800000, v2
	v_rcp_f32_e32 v2, v2
	v_mul_f32_e32 v2, 0x5f7ffffc, v2
	v_mul_f32_e32 v3, 0x2f800000, v2
	v_trunc_f32_e32 v3, v3
	v_fmamk_f32 v2, v3, 0xcf800000, v2
	v_cvt_u32_f32_e32 v13, v3
	v_cvt_u32_f32_e32 v14, v2
	v_mul_lo_u32 v5, v11, v13
	v_mul_lo_u32 v6, v12, v14
	v_mad_co_u64_u32 v[2:3], null, v11, v14, 0
	v_add3_u32 v7, v3, v5, v6
	v_mul_hi_u32 v15, v14, v2
	v_mad_co_u64_u32 v[2:3], null, v13, v2, 0
	v_mad_co_u64_u32 v[5:6], null, v14, v7, 0
	v_mad_co_u64_u32 v[7:8], null, v13, v7, 0
	v_add_co_u32 v5, vcc_lo, v15, v5
	v_add_co_ci_u32_e64 v6, null, 0, v6, vcc_lo
	v_add_co_u32 v2, vcc_lo, v5, v2
	v_add_co_ci_u32_e32 v2, vcc_lo, v6, v3, vcc_lo
	v_add_co_ci_u32_e32 v3, vcc_lo, 0, v8, vcc_lo
	v_add_co_u32 v2, vcc_lo, v2, v7
	v_add_co_ci_u32_e64 v3, null, 0, v3, vcc_lo
	v_add_co_u32 v14, vcc_lo, v14, v2
	v_add_co_ci_u32_e64 v13, null, v13, v3, vcc_lo
	v_mul_lo_u32 v5, v12, v14
	v_mad_co_u64_u32 v[2:3], null, v11, v14, 0
	v_mul_lo_u32 v6, v11, v13
	v_mul_hi_u32 v11, v14, v2
	v_add3_u32 v7, v3, v6, v5
	v_mad_co_u64_u32 v[2:3], null, v13, v2, 0
	v_mad_co_u64_u32 v[5:6], null, v14, v7, 0
	v_mad_co_u64_u32 v[7:8], null, v13, v7, 0
	v_add_co_u32 v5, vcc_lo, v11, v5
	v_add_co_ci_u32_e64 v6, null, 0, v6, vcc_lo
	v_add_co_u32 v2, vcc_lo, v5, v2
	v_add_co_ci_u32_e32 v2, vcc_lo, v6, v3, vcc_lo
	v_add_co_ci_u32_e32 v3, vcc_lo, 0, v8, vcc_lo
	v_add_co_u32 v2, vcc_lo, v2, v7
	v_add_co_ci_u32_e64 v3, null, 0, v3, vcc_lo
	v_add_co_u32 v5, vcc_lo, v14, v2
	v_add_co_ci_u32_e64 v7, null, v13, v3, vcc_lo
	v_mul_hi_u32 v11, s0, v5
	v_mad_co_u64_u32 v[5:6], null, s1, v5, 0
	v_mad_co_u64_u32 v[2:3], null, s0, v7, 0
	v_mad_co_u64_u32 v[7:8], null, s1, v7, 0
	v_add_co_u32 v2, vcc_lo, v11, v2
	v_add_co_ci_u32_e64 v3, null, 0, v3, vcc_lo
	v_add_co_u32 v2, vcc_lo, v2, v5
	v_add_co_ci_u32_e32 v2, vcc_lo, v3, v6, vcc_lo
	v_add_co_ci_u32_e32 v3, vcc_lo, 0, v8, vcc_lo
	v_add_co_u32 v2, vcc_lo, v2, v7
	v_add_co_ci_u32_e64 v5, null, 0, v3, vcc_lo
	v_mul_lo_u32 v6, v10, v2
	v_mad_co_u64_u32 v[2:3], null, v9, v2, 0
	v_mul_lo_u32 v5, v9, v5
	v_sub_co_u32 v2, vcc_lo, s0, v2
	v_add3_u32 v3, v3, v5, v6
	v_cmp_ge_u32_e64 s0, v2, v9
	v_sub_nc_u32_e32 v5, s1, v3
	v_sub_co_ci_u32_e64 v3, null, s1, v3, vcc_lo
	v_cndmask_b32_e64 v8, 0, -1, s0
	v_sub_co_ci_u32_e64 v5, null, v5, v10, vcc_lo
	v_sub_co_u32 v6, vcc_lo, v2, v9
	v_subrev_co_ci_u32_e64 v7, null, 0, v5, vcc_lo
	v_cmp_ge_u32_e64 s0, v6, v9
	v_sub_co_ci_u32_e64 v5, null, v5, v10, vcc_lo
	v_cmp_ge_u32_e32 vcc_lo, v3, v10
	v_cndmask_b32_e64 v11, 0, -1, s0
	v_cmp_ge_u32_e64 s0, v7, v10
	v_cndmask_b32_e64 v13, 0, -1, vcc_lo
	v_cmp_eq_u32_e32 vcc_lo, v7, v10
	v_cndmask_b32_e64 v12, 0, -1, s0
	v_cmp_eq_u32_e64 s0, v3, v10
	v_cndmask_b32_e32 v11, v12, v11, vcc_lo
	v_sub_co_u32 v9, vcc_lo, v6, v9
	v_subrev_co_ci_u32_e64 v5, null, 0, v5, vcc_lo
	v_cmp_ne_u32_e32 vcc_lo, 0, v11
	v_cndmask_b32_e64 v8, v13, v8, s0
	v_cndmask_b32_e32 v5, v7, v5, vcc_lo
	v_cndmask_b32_e32 v6, v6, v9, vcc_lo
	v_cmp_ne_u32_e32 vcc_lo, 0, v8
	v_dual_cndmask_b32 v3, v3, v5 :: v_dual_cndmask_b32 v2, v2, v6
	v_xor_b32_e32 v3, s8, v3
	v_xor_b32_e32 v2, s8, v2
	v_sub_co_u32 v2, vcc_lo, v2, s8
	v_subrev_co_ci_u32_e64 v3, null, s8, v3, vcc_lo
.L134_22_2:
	s_or_saveexec_b32 s1, s6
	s_load_b32 s0, s[4:5], 0x110
	s_xor_b32 exec_lo, exec_lo, s1
	s_cbranch_execz .L134_22_4
	v_cvt_f32_u32_e32 v2, v5
	v_sub_nc_u32_e32 v3, 0, v5
	s_lshr_b64 s[4:5], s[2:3], 31
	v_rcp_iflag_f32_e32 v2, v2
	v_mul_f32_e32 v2, 0x4f7ffffe, v2
	v_cvt_u32_f32_e32 v2, v2
	v_mul_lo_u32 v3, v3, v2
	v_mul_hi_u32 v3, v2, v3
	v_add_nc_u32_e32 v2, v2, v3
	v_mul_hi_u32 v2, s4, v2
	v_mul_lo_u32 v2, v2, v5
	v_sub_nc_u32_e32 v2, s4, v2
	v_sub_nc_u32_e32 v3, v2, v5
	v_cmp_ge_u32_e32 vcc_lo, v2, v5
	v_cndmask_b32_e32 v2, v2, v3, vcc_lo
	v_sub_nc_u32_e32 v3, v2, v5
	v_cmp_ge_u32_e32 vcc_lo, v2, v5
	v_dual_cndmask_b32 v2, v2, v3 :: v_dual_mov_b32 v3, 0
.L134_22_4:
	s_or_b32 exec_lo, exec_lo, s1
	s_lshl_b64 s[2:3], s[2:3], 17
	v_bfe_i32 v6, v4, 8, 8
	s_ashr_i32 s1, s3, 1
	v_bfe_i32 v7, v4, 16, 8
	s_or_b32 s2, s1, 1
	s_bfe_i32 s5, s0, 0x80008
	s_abs_i32 s2, s2
	s_ashr_i32 s7, s0, 24
	s_cvt_f32_u32 s4, s2
	s_sub_co_i32 s6, 0, s2
	s_abs_i32 s1, s1
	s_ashr_i32 s3, s3, 31
	v_rcp_iflag_f32_e32 v5, s4
	v_add_nc_u32_e32 v2, v2, v3
	v_readfirstlane_b32 s4, v5
	v_bfe_i32 v5, v4, 0, 8
	v_perm_b32 v4, v4, v4, 0xc0c0302
	s_mul_f32 s4, s4, 0x4f7ffffe
	v_mul_i32_i24_e32 v5, s5, v5
	s_bfe_i32 s5, s0, 0x80010
	v_mul_i32_i24_e32 v6, s5, v6
	s_cvt_u32_f32 s4, s4
	v_mad_i32_i24 v7, v7, s7, s5
	s_mul_i32 s6, s6, s4
	s_mul_hi_u32 s5, s4, s6
	v_add3_u32 v5, v5, v6, v7
	s_add_co_i32 s4, s4, s5
	v_perm_b32 v6, s0, s0, 0xc0c0003
	s_mul_hi_u32 s4, s1, s4
	s_mul_i32 s4, s4, s2
	s_sub_co_i32 s1, s1, s4
	v_dot4_i32_iu8 v4, v4, v6, v5 neg_lo:[1,1,0]
	s_sub_co_i32 s4, s1, s2
	s_cmp_ge_u32 s1, s2
	s_cselect_b32 s0, s4, s1
	s_sub_co_i32 s1, s0, s2
	s_cmp_ge_u32 s0, s2
	s_cselect_b32 s0, s1, s0
	s_xor_b32 s0, s0, s3
	s_sub_co_i32 s0, s0, s3
	s_ashr_i32 s1, s0, 31
	s_add_co_i32 s0, s0, s1
	v_add3_u32 v2, v4, s0, v2
	global_store_b32 v[0:1], v2, off
	s_endpgm
.size k134, .-k134
.amdhsa_kernel k134
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k135 leaves e1a53e93 27b0ec62 27b0ec62 96f218b9 27b0ec62 fcfff7d 27b0ec62 88ade641 27b0ec62 18bcd05 27b0ec62 27b0ec62 b6d8a72b 99075db8 2fb68def 27b0ec62 27b0ec9d 27b0ec62 27b0ec9d 99075db8 27b0ec62 99075dcf 27b0ec62 27b0ec9d 27b0ec62 27b0ec9d 27b0ec62 27b0ec9d 27b0ec62 27b0ec9d 27b0ec9d 27b0ec62
k135:
	s_load_b64 s[4:5], s[4:5], 0x0
	v_dual_mov_b32 v2, 0 :: v_dual_and_b32 v9, 0x3ff, v0
	s_mov_b32 s6, 0
	v_lshlrev_b32_e32 v4, 2, v9
	v_add_co_u32 v0, s0, s4, v4
	v_add_co_ci_u32_e64 v1, null, s5, 0, s0
	s_load_b32 s1, s[4:5], 0x140
	s_load_b32 s0, s[4:5], 0x120
	s_load_b32 s3, s[4:5], 0x1c0
	s_load_b32 s2, s[4:5], 0x1e0
	v_add_co_u32 v7, vcc_lo, v0, v4
	v_add_co_ci_u32_e64 v8, null, 0, v1, vcc_lo
	global_load_u16 v3, v2, s[4:5] offset:304
	global_load_b32 v6, v4, s[4:5] offset:1028
	global_load_i8 v4, v9, s[4:5] offset:1288
	global_load_b32 v8, v[7:8], off offset:516
	global_load_i8 v5, v9, s[4:5] offset:1356
	v_lshrrev_b16 v7, 4, v9
	v_and_b32_e32 v7, 1, v7
	v_cmp_eq_u32_e32 vcc_lo, 1, v7
	s_and_b32 s4, s1, 3
	v_mov_b32_e32 v7, 59
	s_add_co_i32 s4, s4, 1
	s_and_b32 s5, s4, 3
	s_add_co_i32 s5, s5, 3
	s_branch .L135_23_2
.L135_23_1:
	s_or_b32 exec_lo, exec_lo, s7
	s_add_co_i32 s6, s6, 1
	s_cmp_lt_u32 s6, s4
	s_cbranch_scc0 .L135_23_8
.L135_23_2:
	s_and_saveexec_b32 s7, vcc_lo
	s_xor_b32 s7, exec_lo, s7
	v_add_nc_u32_e32 v2, s6, v2
	s_and_not1_saveexec_b32 s7, s7
	s_cbranch_execz .L135_23_1
	s_mov_b32 s8, 0
.L135_23_6:
	s_add_co_i32 s8, s8, 1
	s_cmp_ge_u32 s8, s5
	s_cbranch_scc0 .L135_23_6
	v_mov_b32_e32 v7, v8
	s_branch .L135_23_1
.L135_23_8:
	v_and_b32_e32 v6, 0x2000000, v6
	v_and_b32_e32 v8, 0xffff, v3
	s_and_b32 s3, s3, 3
	s_and_b32 s5, s2, 3
	s_add_co_i32 s3, s3, 3
	s_add_co_i32 s5, s5, 2
	s_mov_b32 s4, 0
	s_mov_b32 s7, 0
	v_cmp_ne_u32_e32 vcc_lo, 0, v6
	s_branch .L135_23_10
.L135_23_9:
	s_or_b32 exec_lo, exec_lo, s10
	s_and_b32 s9, exec_lo, s9
	v_mov_b32_e32 v7, 0
	s_or_b32 s4, s9, s4
	s_and_not1_b32 s6, s6, exec_lo
	s_and_b32 s9, s8, exec_lo
	s_or_b32 s6, s6, s9
	s_and_not1_b32 exec_lo, exec_lo, s4
	s_cbranch_execz .L135_23_14
.L135_23_10:
	v_mov_b32_e32 v6, v7
	s_mov_b32 s9, 0
.L135_23_11:
	v_xor_b32_e32 v6, v6, v8
	s_add_co_i32 s9, s9, 1
	s_cmp_lt_u32 s9, s5
	s_cbranch_scc1 .L135_23_11
	s_mov_b32 s9, -1
	s_or_b32 s8, s8, exec_lo
	s_and_saveexec_b32 s10, vcc_lo
	s_cbranch_execz .L135_23_9
	s_add_co_i32 s7, s7, 1
	s_cmp_ge_u32 s7, s3
	s_cselect_b32 s9, -1, 0
	s_and_not1_b32 s8, s8, exec_lo
	s_or_not1_b32 s9, s9, exec_lo
	s_branch .L135_23_9
.L135_23_14:
	s_or_b32 exec_lo, exec_lo, s4
	v_dual_mov_b32 v8, 0 :: v_dual_mov_b32 v7, 0xa816cbd6
	s_and_saveexec_b32 s3, s6
	s_xor_b32 s3, exec_lo, s3
	s_cbranch_execz .L135_23_18
	s_cmp_gt_i32 s2, -1
	s_mov_b32 s2, 0xa816cbd6
	s_cbranch_scc1 .L135_23_17
	s_mov_b32 s2, s1
.L135_23_17:
	v_dual_mov_b32 v7, s2 :: v_dual_mov_b32 v8, v6
.L135_23_18:
	s_or_b32 exec_lo, exec_lo, s3
	s_lshr_b32 s2, s1, 16
	s_bfe_i32 s2, s2, 0x80000
	v_cmp_le_i16_e32 vcc_lo, s2, v4
	s_and_saveexec_b32 s2, vcc_lo
	s_cbranch_execz .L135_23_22
	s_mov_b32 s3, exec_lo
	v_cmpx_gt_i16_e32 1, v5
	s_pack_hh_b32_b16 s1, s1, s1
	v_xor_b32_e32 v8, s1, v8
	s_or_b32 exec_lo, exec_lo, s3
.L135_23_22:
	s_or_b32 exec_lo, exec_lo, s2
	v_bfi_b32 v3, 0xffff, v3, s0
	v_add_nc_u32_e32 v3, v8, v3
	v_add3_u32 v2, v3, v7, v2
	global_store_b32 v[0:1], v2, off
	s_endpgm
.size k135, .-k135
.amdhsa_kernel k135
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k136 leaves 0 b303de38 3c6ef362 ed842b94 78dde6c4 17156075 84111c69 538453d7 54b63fc0 41b03f98 2e2ac0ea 30a4fb98 6a99b44c 8d12dfd cc18857e 4540215f baf95a63 a3cf367c 1fe68e72 def8862c 5c5581d4 9741c2ea 7bf7a3cb 36fbeee7 95f0c2e7 736ae249 11a25bfa f8dfd504 4e114f5c 8fa9c929 271afeb2 28b7bc6f
k136_callee:
	s_mov_b32 s1, s34
	s_mov_b32 s34, s32
	scratch_load_u8 v31, off, s34
	scratch_load_u8 v32, off, s34 offset:8
	scratch_load_u8 v33, off, s34 offset:16
	scratch_load_u8 v34, off, s34 offset:4
	scratch_load_u8 v35, off, s34 offset:12
	scratch_load_u8 v36, off, s34 offset:24
	scratch_load_u8 v37, off, s34 offset:32
	scratch_load_u8 v38, off, s34 offset:20
	scratch_load_u8 v39, off, s34 offset:28
	scratch_load_u8 v48, off, s34 offset:40
	scratch_load_u8 v49, off, s34 offset:48
	scratch_load_u8 v50, off, s34 offset:36
	scratch_load_u8 v51, off, s34 offset:44
	scratch_load_b32 v52, off, s34 offset:52
	v_add_nc_u32_e32 v0, 0x9b28fe0f, v0
	scratch_load_b32 v53, off, s34 offset:56
	v_dual_mov_b32 v54, 1 :: v_dual_mov_b32 v67, 0x46334c93
	s_mov_b32 s0, s33
	v_alignbit_b32 v0, v0, v0, 25
	v_mov_b32_e32 v55, 0x81
	s_add_co_i32 s33, s32, 63
	s_addk_co_i32 s32, 0x140
	s_and_not1_b32 s33, s33, 63
	v_add_nc_u32_e32 v0, v0, v1
	scratch_load_b32 v1, off, s34 offset:60
	s_mov_b32 s32, s34
	v_mov_b32_e32 v65, 0x304918cd
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v2
	scratch_load_b32 v2, off, s34 offset:64
	s_mov_b32 s34, s1
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v4
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v5
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v6
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v7
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v8
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v9
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v10
	v_lshlrev_b16 v10, 8, v29
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v11
	v_and_b32_e32 v11, 0xff, v28
	v_alignbit_b32 v0, v0, v0, 25
	v_or_b32_e32 v10, v11, v10
	v_add_nc_u32_e32 v0, v0, v12
	v_and_b32_e32 v12, 0xff, v30
	v_and_b32_e32 v10, 0xffff, v10
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v13
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v14
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v15
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v16
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v17
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v18
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v19
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v20
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v21
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v22
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v23
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v24
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v25
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v26
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v27
	v_alignbit_b32 v0, v0, v0, 25
	v_lshlrev_b16 v13, 8, v31
	v_or_b32_e32 v11, v12, v13
	v_mov_b32_e32 v64, 0x4081
	v_lshlrev_b16 v13, 8, v33
	v_lshlrev_b16 v14, 8, v37
	v_lshlrev_b16 v12, 8, v32
	v_lshlrev_b32_e32 v11, 16, v11
	scratch_store_b32 off, v54, s33 offset:128 scope:SCOPE_SYS
	scratch_store_b32 off, v55, s33 offset:132 scope:SCOPE_SYS
	scratch_store_b32 off, v64, s33 offset:136 scope:SCOPE_SYS
	scratch_store_b32 off, v65, s33 offset:140 scope:SCOPE_SYS
	v_or_b32_e32 v13, v35, v13
	v_mov_b32_e32 v66, 0x248c6699
	v_or_b32_e32 v12, v34, v12
	v_or_b32_e32 v10, v10, v11
	v_lshlrev_b16 v11, 8, v36
	v_lshlrev_b32_e32 v13, 16, v13
	v_and_b32_e32 v12, 0xffff, v12
	v_add_nc_u32_e32 v0, v0, v10
	v_or_b32_e32 v10, v38, v11
	v_or_b32_e32 v11, v39, v14
	v_mov_b32_e32 v68, 0x1f3651fc
	v_or_b32_e32 v12, v12, v13
	v_alignbit_b32 v0, v0, v0, 25
	v_lshlrev_b16 v13, 8, v48
	v_lshlrev_b32_e32 v11, 16, v11
	scratch_store_b32 off, v66, s33 offset:144 scope:SCOPE_SYS
	scratch_store_b32 off, v67, s33 offset:148 scope:SCOPE_SYS
	scratch_store_b32 off, v68, s33 offset:192 scope:SCOPE_SYS
	scratch_load_b32 v3, off, s33 offset:128 scope:SCOPE_SYS
	scratch_load_b32 v4, off, s33 offset:132 scope:SCOPE_SYS
	scratch_load_b32 v5, off, s33 offset:136 scope:SCOPE_SYS
	scratch_load_b32 v6, off, s33 offset:140 scope:SCOPE_SYS
	scratch_load_b32 v7, off, s33 offset:144 scope:SCOPE_SYS
	scratch_load_b32 v8, off, s33 offset:148 scope:SCOPE_SYS
	scratch_load_b32 v9, off, s33 offset:192 scope:SCOPE_SYS
	v_lshlrev_b16 v14, 8, v49
	v_and_b32_e32 v10, 0xffff, v10
	v_add_nc_u32_e32 v0, v0, v12
	v_or_b32_e32 v12, v50, v13
	s_mov_b32 s33, s0
	v_or_b32_e32 v13, v51, v14
	v_or_b32_e32 v10, v10, v11
	v_alignbit_b32 v0, v0, v0, 25
	v_and_b32_e32 v11, 0xffff, v12
	v_lshlrev_b32_e32 v12, 16, v13
	v_add_nc_u32_e32 v0, v0, v10
	v_or_b32_e32 v10, v11, v12
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v10
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v52
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v53
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v1
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v2
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v4
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v5
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v6
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v7
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v8
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v9
	v_mul_lo_u32 v0, 0x9e3779b1, v0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, 1, v0
	s_setpc_b64 s[30:31]
.size k136_callee, .-k136_callee
k136:
	s_mov_b64 s[10:11], s[6:7]
	s_load_b64 s[6:7], s[4:5], 0x0
	v_mov_b32_e32 v32, v0
	s_mov_b32 s32, 16
	s_mov_b32 s8, exec_lo
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v0, 0x3ff, v32
	v_lshlrev_b32_e32 v0, 2, v0
	s_wait_kmcnt 0x0
	global_load_b32 v1, v0, s[6:7]
	s_wait_loadcnt 0x0
	v_cmpx_gt_i32_e32 0, v1
	s_cbranch_execz .L136_19_2
	v_add_co_u32 v40, s6, s6, v0
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v41, null, s7, 0, s6
	s_add_nc_u64 s[8:9], s[4:5], 8
	s_getpc_b64 s[12:13]
	s_sext_i32_i16 s13, s13
	s_add_co_u32 s12, s12, k136_callee@rel32@lo+8
	s_add_co_ci_u32 s13, s13, k136_callee@rel32@hi+16
	s_mov_b64 s[4:5], s[0:1]
	global_load_b32 v0, v[40:41], off offset:732
	s_mov_b64 s[6:7], s[2:3]
	s_wait_loadcnt 0x0
	scratch_store_b32 off, v0, off scope:SCOPE_SYS
	s_wait_storecnt 0x0
	s_clause 0x9
	global_load_b64 v[33:34], v[40:41], off offset:352
	global_load_b64 v[35:36], v[40:41], off offset:428
	global_load_b128 v[28:31], v[40:41], off offset:276
	global_load_b128 v[0:3], v[40:41], off offset:256
	global_load_b128 v[4:7], v[40:41], off offset:332
	global_load_b128 v[8:11], v[40:41], off offset:408
	global_load_b128 v[12:15], v[40:41], off offset:484
	global_load_b128 v[16:19], v[40:41], off offset:560
	global_load_b128 v[20:23], v[40:41], off offset:636
	global_load_b128 v[24:27], v[40:41], off offset:712
	s_wait_loadcnt 0x8
	scratch_store_b128 off, v[33:36], s32 offset:52
	s_wait_loadcnt 0x7
	v_lshrrev_b32_e32 v38, 24, v31
	v_lshrrev_b32_e32 v33, 8, v28
	v_lshrrev_b32_e32 v34, 16, v28
	v_lshrrev_b32_e32 v39, 8, v31
	v_lshrrev_b64 v[35:36], 24, v[30:31]
	v_lshrrev_b32_e32 v42, 8, v30
	v_lshrrev_b32_e32 v43, 24, v29
	v_lshrrev_b32_e32 v44, 8, v29
	v_lshrrev_b64 v[36:37], 24, v[28:29]
	s_clause 0xc
	scratch_store_b16 off, v38, s32 offset:48
	scratch_store_d16_hi_b16 off, v31, s32 offset:44
	scratch_store_b16 off, v39, s32 offset:40
	scratch_store_b16 off, v31, s32 offset:36
	scratch_store_b16 off, v35, s32 offset:32
	scratch_store_d16_hi_b16 off, v30, s32 offset:28
	scratch_store_b16 off, v42, s32 offset:24
	scratch_store_b16 off, v30, s32 offset:20
	scratch_store_b16 off, v43, s32 offset:16
	scratch_store_d16_hi_b16 off, v29, s32 offset:12
	scratch_store_b16 off, v44, s32 offset:8
	scratch_store_b16 off, v29, s32 offset:4
	scratch_store_b16 off, v36, s32
	v_dual_mov_b32 v31, v32 :: v_dual_mov_b32 v30, v34
	v_mov_b32_e32 v29, v33
	s_wait_alu depctr_sa_sdst(0)
	s_swappc_b64 s[30:31], s[12:13]
	scratch_load_b32 v1, off, off scope:SCOPE_SYS
	s_wait_loadcnt 0x0
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v1
	global_store_b32 v[40:41], v0, off
.L136_19_2:
	s_endpgm
.size k136, .-k136
.amdhsa_kernel k136
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k137 leaves 8ab0b908 28e832b9 9cd30b4 6557261b 38e9fcc 9cd30b4 3ffd932e 9cd30b7 7c6c868d 1aa40041 b8db79f2 5712f3a3 f54a6d54 9cd30b4 5dcf2547 9cd30b7 6e285415 9cd30b7 aa97477a 48cec12b ddbccac6 853db48d 4c70d3cf 9cd30b7 5fe421a0 9cd30b7 9cd30b4 3a8a8eb3 9cd30b4 76f98215 1530fbc6 b3687577
k137:
	s_load_b64 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_mov_b32_e32 v8, 0
	s_mov_b32 s3, 0
	v_lshlrev_b32_e32 v4, 2, v0
	v_lshlrev_b32_e32 v6, 1, v0
	v_add_co_u32 v0, s2, s0, v4
	v_add_co_ci_u32_e64 v1, null, s1, 0, s2
	s_mov_b32 s2, exec_lo
	v_sub_co_u32 v2, vcc_lo, v0, v6
	v_subrev_co_ci_u32_e32 v3, vcc_lo, 0, v1, vcc_lo
	global_load_u16 v5, v[2:3], off offset:512
	global_load_b32 v2, v4, s[0:1] offset:644
	v_and_b32_e32 v4, 0x80, v5
	v_cmpx_eq_u16_e32 0, v4
	s_xor_b32 s2, exec_lo, s2
	s_cbranch_execz .L137_11_22
	v_sub_co_u32 v3, s3, 0, v6
	v_sub_co_ci_u32_e64 v7, null, 0, 0, s3
	s_mov_b32 s3, 0
	v_add_co_u32 v11, vcc_lo, v0, v3
	v_add_co_ci_u32_e32 v12, vcc_lo, v1, v7, vcc_lo
	v_and_b32_e32 v3, 3, v2
	v_add_co_u32 v13, vcc_lo, v11, v6
	v_add_co_ci_u32_e32 v14, vcc_lo, 0, v12, vcc_lo
	global_load_b32 v10, v[0:1], off offset:904
	global_load_u16 v6, v[11:12], off offset:1164
	global_load_b32 v9, v[13:14], off offset:1296
	global_load_u16 v7, v8, s[0:1] offset:272
	global_load_u16 v8, v8, s[0:1] offset:280
	v_dual_mov_b32 v12, 0x9cd30b7 :: v_dual_add_nc_u32 v11, 1, v3
	s_mov_b32 s0, 0
	s_mov_b32 s1, 0
	s_branch .L137_11_4
.L137_11_2:
	s_or_b32 exec_lo, exec_lo, s6
	v_max_i32_e32 v12, v12, v10
	s_and_not1_b32 s4, s4, exec_lo
	v_xor_b32_e32 v12, v13, v12
.L137_11_3:
	s_or_b32 exec_lo, exec_lo, s5
	s_and_b32 s5, exec_lo, s4
	s_or_b32 s1, s5, s1
	s_and_not1_b32 exec_lo, exec_lo, s1
	s_cbranch_execz .L137_11_11
.L137_11_4:
	v_mov_b32_e32 v3, v12
	s_add_co_i32 s3, s3, 1
	s_or_b32 s4, s4, exec_lo
	s_mov_b32 s5, exec_lo
	v_cmpx_lt_u32_e64 s3, v11
	s_cbranch_execz .L137_11_3
	v_and_b32_e32 v12, 3, v3
	s_mov_b32 s7, 1
	s_mov_b32 s6, 0
	v_add_nc_u32_e32 v13, 1, v12
	s_branch .L137_11_7
.L137_11_6:
	s_or_b32 exec_lo, exec_lo, s9
	s_and_b32 s9, exec_lo, s8
	s_or_b32 s6, s9, s6
	s_and_not1_b32 exec_lo, exec_lo, s6
	s_cbranch_execz .L137_11_9
.L137_11_7:
	s_or_b32 s8, s8, exec_lo
	s_mov_b32 s9, exec_lo
	v_cmpx_lt_u32_e64 s7, v13
	s_cbranch_execz .L137_11_6
	s_add_co_i32 s7, s7, 1
	s_and_not1_b32 s8, s8, exec_lo
	s_branch .L137_11_6
.L137_11_9:
	s_or_b32 exec_lo, exec_lo, s6
	s_and_saveexec_b32 s6, s0
	s_xor_b32 s6, exec_lo, s6
	s_or_saveexec_b32 s6, s6
	v_mov_b32_e32 v13, v12
	s_xor_b32 exec_lo, exec_lo, s6
	s_cbranch_execz .L137_11_2
	v_mov_b32_e32 v13, v3
	s_branch .L137_11_2
.L137_11_11:
	s_or_b32 exec_lo, exec_lo, s1
	s_mov_b32 s0, 0
	s_mov_b32 s3, exec_lo
	v_cmpx_gt_u16_e64 v5, v6
	s_cbranch_execz .L137_11_21
	v_and_b32_e32 v5, 3, v9
	v_and_b32_e32 v9, 0x100000, v2
	v_min3_u16 v7, v7, v8, v2
	v_cmp_gt_u16_e32 vcc_lo, v4, v6
	s_mov_b32 s5, 1
	v_add_nc_u32_e32 v4, 1, v5
	v_cmp_eq_u32_e64 s0, 0, v9
	v_and_b32_e32 v6, 0xffff, v7
	s_mov_b32 s4, 0
	s_branch .L137_11_16
.L137_11_13:
	s_or_b32 exec_lo, exec_lo, s10
	s_add_co_i32 s5, s5, 1
	s_xor_b32 s10, exec_lo, -1
.L137_11_14:
	s_or_b32 exec_lo, exec_lo, s1
	v_mov_b32_e32 v8, v3
	s_and_not1_b32 s1, s8, exec_lo
	s_and_b32 s8, s10, exec_lo
	s_and_not1_b32 s6, s6, exec_lo
	s_or_b32 s8, s1, s8
.L137_11_15:
	s_or_b32 exec_lo, exec_lo, s9
	s_and_b32 s1, exec_lo, s8
	v_dual_mov_b32 v10, v3 :: v_dual_mov_b32 v3, v7
	s_or_b32 s4, s1, s4
	s_and_not1_b32 s1, s7, exec_lo
	s_and_b32 s7, s6, exec_lo
	s_or_b32 s7, s1, s7
	s_and_not1_b32 exec_lo, exec_lo, s4
	s_cbranch_execz .L137_11_20
.L137_11_16:
	s_or_b32 s6, s6, exec_lo
	s_or_b32 s8, s8, exec_lo
	s_mov_b32 s9, exec_lo
	v_cmpx_lt_u32_e64 s5, v4
	s_cbranch_execz .L137_11_15
	s_mov_b32 s10, -1
	s_and_saveexec_b32 s1, vcc_lo
	s_cbranch_execz .L137_11_14
	s_and_saveexec_b32 s10, s0
	s_xor_b32 s10, exec_lo, s10
	s_or_saveexec_b32 s10, s10
	v_mov_b32_e32 v7, v5
	s_xor_b32 exec_lo, exec_lo, s10
	s_cbranch_execz .L137_11_13
	v_mov_b32_e32 v7, v6
	s_branch .L137_11_13
.L137_11_20:
	s_or_b32 exec_lo, exec_lo, s4
	v_mov_b32_e32 v3, v8
	s_and_b32 s0, s7, exec_lo
.L137_11_21:
	s_or_b32 exec_lo, exec_lo, s3
	s_and_b32 s3, s0, exec_lo
.L137_11_22:
	s_and_not1_saveexec_b32 s0, s2
	s_cbranch_execz .L137_11_24
	v_cmp_lt_u32_e32 vcc_lo, 0x9cd30b7, v2
	v_dual_mov_b32 v10, 0x9cd30b7 :: v_dual_mov_b32 v3, 0x9cd30b7
	s_and_not1_b32 s1, s3, exec_lo
	s_and_b32 s2, vcc_lo, exec_lo
	s_or_b32 s3, s1, s2
.L137_11_24:
	s_or_b32 exec_lo, exec_lo, s0
	s_and_saveexec_b32 s0, s3
	s_cbranch_execz .L137_11_26
	v_add_nc_u32_e32 v3, v10, v2
.L137_11_26:
	s_or_b32 exec_lo, exec_lo, s0
	global_store_b32 v[0:1], v3, off
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.size k137, .-k137
.amdhsa_kernel k137
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k138 leaves 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 ef412c58 a6ca4a 99ee73fa f667996c 681f131c 8b88e08e 16d06a3e 7d458030 e0fcf9e0 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 8dde6c40 bd79d68a 92df347c 4b96ae2c 64104b9e 3a5bcdce 19bd1b40 c47494f0
k138:
	s_load_b64 s[10:11], s[4:5], 0x0
	v_dual_mov_b32 v1, 0 :: v_dual_and_b32 v0, 0x3ff, v0
	s_mov_b32 s6, 0
	s_mov_b32 s8, 0
	s_load_b32 s5, s[10:11], 0x100
	s_load_b64 s[0:1], s[10:11], 0x190
	s_load_b32 s7, s[10:11], 0x1e0
	s_load_b32 s2, s[10:11], 0x1f0
	s_load_b32 s9, s[10:11], 0x160
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_u8 v1, v1, s[10:11] offset:272
	global_load_b32 v7, v0, s[10:11] offset:512
	global_load_b32 v3, v0, s[10:11] offset:1032
	global_load_b32 v2, v0, s[10:11] offset:772
	v_readfirstlane_b32 s3, v1
	v_dual_mov_b32 v5, v7 :: v_dual_and_b32 v4, 3, v7
	v_add_co_u32 v0, s4, s10, v0
	s_bitcmp1_b32 s3, 0
	v_add_co_ci_u32_e64 v1, null, s11, 0, s4
	v_add_nc_u32_e32 v6, 1, v4
	s_cselect_b32 s4, -1, 0
	s_xor_b32 s3, s4, -1
	s_mov_b32 s10, s4
.L138_1_1:
	s_and_b32 s11, s10, exec_lo
	s_cselect_b32 s11, 1.0, s5
	s_add_co_i32 s6, s6, 1
	v_xor_b32_e32 v5, s11, v5
	v_cmp_ge_u32_e32 vcc_lo, s6, v6
	v_mov_b32_e32 v4, s6
	s_xor_b32 s10, s10, -1
	s_or_b32 s8, vcc_lo, s8
	s_and_not1_b32 exec_lo, exec_lo, s8
	s_cbranch_execnz .L138_1_1
	s_or_b32 exec_lo, exec_lo, s8
	v_and_b32_e32 v6, 1, v7
	s_mov_b32 s10, -1
	v_cmp_eq_u32_e32 vcc_lo, 1, v6
	s_xor_b32 s6, s4, vcc_lo
	s_and_b32 vcc_lo, exec_lo, s3
	s_xor_b32 s8, s6, -1
	s_cbranch_vccz .L138_1_10
	s_and_b32 s10, s5, 16
	s_mov_b32 s6, -1
	s_mov_b32 s11, 0
	s_mov_b32 s12, -1
	s_cbranch_scc0 .L138_1_7
	s_and_b32 s12, s2, 3
	v_mov_b32_e32 v6, v5
	s_add_co_i32 s12, s12, 3
	s_mov_b32 s13, s8
	v_mov_b32_e32 v8, s12
.L138_1_5:
	v_cndmask_b32_e64 v9, s9, v8, s13
	s_add_co_i32 s11, s11, 1
	s_mov_b32 s13, -1
	s_cmp_lt_u32 s11, s12
	v_add_nc_u32_e32 v6, v6, v9
	s_cbranch_scc1 .L138_1_5
	s_mov_b32 s12, 0
.L138_1_7:
	s_and_b32 vcc_lo, exec_lo, s12
	s_cbranch_vccz .L138_1_9
	v_add_nc_u32_e32 v6, s10, v5
	s_or_not1_b32 s6, s8, exec_lo
.L138_1_9:
	v_and_b32_e32 v7, 0x10000000, v7
	s_mov_b32 s10, 0
	v_cmp_eq_u32_e64 s9, 0, v7
	s_branch .L138_1_11
.L138_1_10:
	s_mov_b32 s9, 0
.L138_1_11:
	v_mov_b32_e32 v7, s5
	s_and_b32 vcc_lo, exec_lo, s10
	s_cbranch_vccz .L138_1_20
	v_dual_mov_b32 v7, s5 :: v_dual_mov_b32 v6, 0xffffff
	s_and_b32 s6, s5, 3
	s_mov_b32 s9, 0
	s_add_co_i32 s6, s6, 3
.L138_1_13:
	v_cndmask_b32_e64 v8, s1, 0.5, s8
	v_cndmask_b32_e64 v9, s0, v6, s8
	v_lshl_add_u32 v7, v7, 2, v7
	s_add_co_i32 s9, s9, 1
	s_mov_b32 s8, 0
	s_cmp_lt_u32 s9, s6
	v_add3_u32 v7, v9, v8, v7
	s_cbranch_scc1 .L138_1_13
	s_cmp_gt_i32 s7, -1
	s_cbranch_scc0 .L138_1_17
	v_add_nc_u32_e32 v6, v5, v7
	s_cbranch_execz .L138_1_18
	v_mov_b32_e32 v5, v6
	s_branch .L138_1_19
.L138_1_17:
.L138_1_18:
	v_xor_b32_e32 v7, s2, v7
.L138_1_19:
	v_mov_b32_e32 v6, v5
	s_mov_b32 s9, -1
	s_mov_b32 s6, 0
.L138_1_20:
	v_mov_b32_e32 v5, s5
	s_and_saveexec_b32 s0, s9
	s_cbranch_execz .L138_1_33
	s_and_saveexec_b32 s1, s6
	s_cbranch_execz .L138_1_23
	v_and_b32_e32 v5, 0xff, v3
	v_and_b32_e32 v8, 0xff, v2
	v_perm_b32 v3, v3, v3, 0xc0c0100
	v_perm_b32 v2, v2, v2, 0xc0c0100
	v_mul_u32_u24_e32 v5, v8, v5
	v_perm_b32 v5, 0, v5, 0x10203
	v_dot4_u32_u8 v2, v2, v3, v5
	v_xor_b32_e32 v7, v7, v2
.L138_1_23:
	s_or_b32 exec_lo, exec_lo, s1
	v_cndmask_b32_e64 v2, 0, 1, s4
	s_and_not1_b32 vcc_lo, exec_lo, s4
	s_cbranch_vccnz .L138_1_25
	v_cmp_gt_i32_e32 vcc_lo, 0, v4
	s_and_not1_b32 s1, s3, exec_lo
	s_and_b32 s3, vcc_lo, exec_lo
	s_or_b32 s3, s1, s3
.L138_1_25:
	s_and_saveexec_b32 s1, s3
	s_cbranch_execz .L138_1_32
	s_and_b32 s2, s2, 3
	s_mov_b32 s3, 0
	s_add_co_i32 s2, s2, 2
	s_branch .L138_1_29
.L138_1_27:
	s_or_b32 s4, s4, exec_lo
.L138_1_28:
	s_and_not1_b32 s5, s6, exec_lo
	s_and_b32 s6, s4, exec_lo
	s_add_co_i32 s3, s3, 1
	s_or_b32 s6, s5, s6
	s_cmp_lt_u32 s3, s2
	s_cbranch_scc0 .L138_1_31
.L138_1_29:
	v_cmp_ne_u32_e32 vcc_lo, 1, v2
	s_and_not1_b32 s4, s4, exec_lo
	s_and_b32 s5, s6, exec_lo
	s_or_b32 s4, s4, s5
	s_cbranch_vccz .L138_1_27
	v_mov_b32_e32 v7, 0x80000001
	s_branch .L138_1_28
.L138_1_31:
	v_cndmask_b32_e64 v2, 0, 1, s4
	v_add3_u32 v7, v7, v2, v6
.L138_1_32:
	s_or_b32 exec_lo, exec_lo, s1
	v_mov_b32_e32 v5, v7
.L138_1_33:
	s_or_b32 exec_lo, exec_lo, s0
	global_store_b32 v[0:1], v5, off
	s_endpgm
.size k138, .-k138
.amdhsa_kernel k138
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k139 leaves 0 81d0cbd0 3c6ef362 9b6768f3 78dde6c4 17156075 6653a390 538453d7 5cd78d3d fcca9766 2e2ac0ea f33e8114 6a99b44c 8d12dfd dfc0f9ef 4540215f 34c970b3 f6e1f13b 1fe68e72 ed481335 5c5581d4 ca66dbc7 868e6935 36fbeee7 60c27574 736ae249 11a25bfa 1c00086e 4e114f5c 2206129c c27704c5 28b7bc6f
k139_callee:
	s_mov_b32 s1, s34
	s_mov_b32 s34, s32
	v_bfe_i32 v0, v0, 0, 8
	scratch_load_i8 v31, off, s34
	scratch_load_i16 v32, off, s34 offset:4
	v_mov_b32_e32 v33, 1
	s_mov_b32 s0, s33
	v_add_nc_u32_e32 v0, 0xde6c680d, v0
	s_add_co_i32 s33, s32, 63
	v_mov_b32_e32 v34, 0x1bbcd8d0
	v_bfe_i32 v1, v1, 0, 8
	s_and_not1_b32 s33, s33, 63
	v_alignbit_b32 v0, v0, v0, 25
	scratch_store_b32 off, v33, s33 offset:64 scope:SCOPE_SYS
	scratch_store_b32 off, v34, s33 offset:68 scope:SCOPE_SYS
	v_and_b32_e32 v2, 0xffff, v2
	v_and_b32_e32 v3, 0xffff, v3
	s_addk_co_i32 s32, 0x1c0
	v_add_nc_u32_e32 v0, v0, v1
	scratch_load_b32 v1, off, s33 offset:64 scope:SCOPE_SYS
	s_mov_b32 s32, s34
	s_mov_b32 s34, s1
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v2
	scratch_load_b32 v2, off, s33 offset:68 scope:SCOPE_SYS
	s_mov_b32 s33, s0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_and_b32_e32 v3, 0xffff, v4
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_and_b32_e32 v3, 0xffff, v5
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_and_b32_e32 v3, 0xffff, v6
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_and_b32_e32 v3, 0xffff, v7
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_and_b32_e32 v3, 0xffff, v8
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_and_b32_e32 v3, 0xffff, v9
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_and_b32_e32 v3, 0xffff, v10
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_and_b32_e32 v3, 0xffff, v11
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_and_b32_e32 v3, 0xffff, v12
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_and_b32_e32 v3, 0xffff, v13
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_and_b32_e32 v3, 0xffff, v14
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_and_b32_e32 v3, 0xffff, v15
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_and_b32_e32 v3, 0xffff, v16
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_and_b32_e32 v3, 0xffff, v17
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_and_b32_e32 v3, 0xffff, v18
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_and_b32_e32 v3, 0xffff, v19
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_and_b32_e32 v3, 0xffff, v20
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_and_b32_e32 v3, 0xffff, v21
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_and_b32_e32 v3, 0xffff, v22
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_and_b32_e32 v3, 0xffff, v23
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_and_b32_e32 v3, 0xffff, v24
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_and_b32_e32 v3, 0xffff, v25
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_and_b32_e32 v3, 0xffff, v26
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_and_b32_e32 v3, 0xffff, v27
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_and_b32_e32 v3, 0xffff, v28
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_and_b32_e32 v3, 0xffff, v29
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_and_b32_e32 v3, 0xffff, v30
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v31
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v32
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v1
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v2
	v_mul_lo_u32 v0, 0x9e3779b1, v0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, 1, v0
	s_setpc_b64 s[30:31]
.size k139_callee, .-k139_callee
k139:
	s_mov_b64 s[10:11], s[6:7]
	s_load_b64 s[6:7], s[4:5], 0x0
	v_and_b32_e32 v1, 0x3ff, v0
	s_movk_i32 s32, 0x380
	s_mov_b32 s8, exec_lo
	s_delay_alu instid0(VALU_DEP_1)
	v_lshlrev_b32_e32 v1, 2, v1
	s_wait_kmcnt 0x0
	global_load_b32 v2, v1, s[6:7]
	s_wait_loadcnt 0x0
	v_cmpx_gt_i32_e32 0, v2
	s_cbranch_execz .L139_23_2
	v_add_co_u32 v40, s6, s6, v1
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v41, null, s7, 0, s6
	s_add_nc_u64 s[8:9], s[4:5], 8
	s_getpc_b64 s[12:13]
	s_sext_i32_i16 s13, s13
	s_add_co_u32 s12, s12, k139_callee@rel32@lo+8
	s_add_co_ci_u32 s13, s13, k139_callee@rel32@hi+16
	s_mov_b64 s[4:5], s[0:1]
	s_clause 0x3
	global_load_b32 v1, v[40:41], off offset:432
	global_load_b32 v2, v[40:41], off offset:452
	global_load_b32 v3, v[40:41], off offset:472
	global_load_b32 v42, v[40:41], off offset:716
	s_mov_b64 s[6:7], s[2:3]
	s_wait_loadcnt 0x0
	scratch_store_b32 off, v1, off scope:SCOPE_SYS
	s_wait_storecnt 0x0
	scratch_store_b32 off, v2, off offset:4 scope:SCOPE_SYS
	s_wait_storecnt 0x0
	scratch_store_b32 off, v3, off offset:8 scope:SCOPE_SYS
	s_wait_storecnt 0x0
	s_clause 0x2
	global_load_b32 v1, v[40:41], off offset:508
	global_load_b32 v2, v[40:41], off offset:528
	global_load_b32 v3, v[40:41], off offset:548
	s_wait_loadcnt 0x0
	scratch_store_b32 off, v1, off offset:64 scope:SCOPE_SYS
	s_wait_storecnt 0x0
	scratch_store_b32 off, v2, off offset:332 scope:SCOPE_SYS
	s_wait_storecnt 0x0
	scratch_store_b32 off, v3, off offset:600 scope:SCOPE_SYS
	s_wait_storecnt 0x0
	s_clause 0x1a
	global_load_b64 v[5:6], v[40:41], off offset:636
	global_load_b64 v[30:31], v[40:41], off offset:560
	global_load_b64 v[37:38], v[40:41], off offset:256
	global_load_b64 v[28:29], v[40:41], off offset:332
	global_load_b64 v[32:33], v[40:41], off offset:408
	global_load_b64 v[34:35], v[40:41], off offset:484
	global_load_b32 v36, v[40:41], off offset:712
	global_load_b32 v7, v[40:41], off offset:276
	global_load_b32 v8, v[40:41], off offset:352
	global_load_b32 v9, v[40:41], off offset:428
	global_load_b32 v10, v[40:41], off offset:504
	global_load_b32 v11, v[40:41], off offset:580
	global_load_b32 v12, v[40:41], off offset:656
	global_load_b32 v13, v[40:41], off offset:732
	global_load_b32 v14, v[40:41], off offset:296
	global_load_b32 v15, v[40:41], off offset:372
	global_load_b32 v16, v[40:41], off offset:448
	global_load_b32 v17, v[40:41], off offset:524
	global_load_b32 v18, v[40:41], off offset:600
	global_load_b32 v19, v[40:41], off offset:676
	global_load_b32 v20, v[40:41], off offset:752
	global_load_b32 v21, v[40:41], off offset:316
	global_load_b32 v22, v[40:41], off offset:392
	global_load_b32 v23, v[40:41], off offset:468
	global_load_b32 v24, v[40:41], off offset:544
	global_load_b32 v25, v[40:41], off offset:620
	global_load_b32 v26, v[40:41], off offset:696
	s_wait_loadcnt 0x1a
	scratch_store_b16 off, v6, s32 offset:4
	s_wait_loadcnt 0x19
	scratch_store_b16 off, v31, s32
	s_wait_loadcnt 0x18
	v_dual_mov_b32 v31, v0 :: v_dual_mov_b32 v0, v37
	s_wait_loadcnt 0x16
	v_dual_mov_b32 v1, v28 :: v_dual_mov_b32 v2, v32
	s_wait_loadcnt 0x15
	v_dual_mov_b32 v3, v34 :: v_dual_mov_b32 v4, v30
	s_wait_loadcnt 0x14
	v_dual_mov_b32 v6, v36 :: v_dual_mov_b32 v27, v38
	v_dual_mov_b32 v28, v29 :: v_dual_mov_b32 v29, v33
	v_mov_b32_e32 v30, v35
	s_wait_alu depctr_sa_sdst(0)
	s_swappc_b64 s[30:31], s[12:13]
	scratch_load_b32 v1, off, off scope:SCOPE_SYS
	s_wait_loadcnt 0x0
	scratch_load_b32 v2, off, off offset:4 scope:SCOPE_SYS
	s_wait_loadcnt 0x0
	scratch_load_b32 v3, off, off offset:8 scope:SCOPE_SYS
	s_wait_loadcnt 0x0
	scratch_load_b32 v4, off, off offset:64 scope:SCOPE_SYS
	s_wait_loadcnt 0x0
	scratch_load_b32 v5, off, off offset:332 scope:SCOPE_SYS
	s_wait_loadcnt 0x0
	scratch_load_b32 v6, off, off offset:600 scope:SCOPE_SYS
	s_wait_loadcnt 0x0
	v_and_b32_e32 v7, 1, v42
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v7
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v1
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v2
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v3
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v4
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v5
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v6
	global_store_b32 v[40:41], v0, off
.L139_23_2:
	s_endpgm
.size k139, .-k139
.amdhsa_kernel k139
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k140 leaves 0 9185ff4 3c6ef362 8a85f509 78dde6c4 17156075 4c39613a 538453d7 c5a8f6d7 95de8ee3 2e2ac0ea 174be380 6a99b44c 8d12dfd d8ff10a9 4540215f 627aa546 22a09d51 1fe68e72 940dd26e 5c5581d4 2d8b6305 6dd35f17 36fbeee7 df408fb5 736ae249 11a25bfa 30e420dd 4e114f5c aa4f51fb fa974e0e 28b7bc6f
k140_callee:
	scratch_load_b32 v31, off, s32
	scratch_load_b32 v32, off, s32 offset:4
	scratch_load_b32 v33, off, s32 offset:8
	scratch_load_b32 v34, off, s32 offset:12
	scratch_load_u8 v35, off, s32 offset:28
	scratch_load_u8 v36, off, s32 offset:36
	scratch_load_b32 v37, off, s32 offset:16
	scratch_load_u8 v38, off, s32 offset:24
	scratch_load_u8 v39, off, s32 offset:32
	scratch_load_u8 v48, off, s32 offset:44
	scratch_load_u8 v49, off, s32 offset:52
	scratch_load_b32 v50, off, s32 offset:20
	scratch_load_u8 v51, off, s32 offset:40
	scratch_load_u8 v52, off, s32 offset:48
	scratch_load_u8 v53, off, s32 offset:60
	scratch_load_u8 v54, off, s32 offset:68
	scratch_load_u8 v55, off, s32 offset:56
	scratch_load_u8 v64, off, s32 offset:64
	scratch_load_u8 v65, off, s32 offset:76
	scratch_load_u8 v66, off, s32 offset:84
	scratch_load_u8 v67, off, s32 offset:72
	scratch_load_u8 v68, off, s32 offset:80
	s_mov_b32 s4, s1
	s_mov_b32 s1, s0
	s_lshl_b32 s11, s21, 8
	s_lshr_b64 s[0:1], s[0:1], 25
	s_lshl_b32 s12, s23, 8
	s_add_co_i32 s0, s0, s4
	s_and_b32 s4, s20, 0xff
	s_mov_b32 s1, s0
	s_and_b32 s13, s22, 0xff
	s_lshr_b64 s[0:1], s[0:1], 25
	v_lshlrev_b16 v1, 8, v1
	s_add_co_i32 s0, s0, s2
	v_and_b32_e32 v0, 0xff, v0
	s_mov_b32 s1, s0
	s_lshl_b32 s5, s29, 8
	s_lshr_b64 s[0:1], s[0:1], 25
	s_and_b32 s6, s28, 0xff
	s_add_co_i32 s0, s0, s3
	s_or_b32 s3, s4, s11
	s_mov_b32 s1, s0
	s_or_b32 s4, s13, s12
	s_lshr_b64 s[0:1], s[0:1], 25
	s_and_b32 s3, s3, 0xffff
	s_add_co_i32 s0, s0, s16
	s_lshl_b32 s4, s4, 16
	s_mov_b32 s1, s0
	v_or_b32_e32 v0, v0, v1
	s_lshr_b64 s[0:1], s[0:1], 25
	s_lshl_b32 s7, s25, 8
	s_add_co_i32 s0, s0, s17
	s_and_b32 s8, s24, 0xff
	s_mov_b32 s1, s0
	s_lshl_b32 s9, s27, 8
	s_lshr_b64 s[0:1], s[0:1], 25
	s_and_b32 s10, s26, 0xff
	s_add_co_i32 s0, s0, s18
	s_or_b32 s3, s3, s4
	s_mov_b32 s1, s0
	s_or_b32 s2, s6, s5
	s_lshr_b64 s[0:1], s[0:1], 25
	s_or_b32 s5, s8, s7
	s_add_co_i32 s0, s0, s19
	s_or_b32 s6, s10, s9
	s_mov_b32 s1, s0
	v_lshlrev_b16 v3, 8, v3
	s_lshr_b64 s[0:1], s[0:1], 25
	v_and_b32_e32 v2, 0xff, v2
	s_add_co_i32 s0, s0, s3
	v_lshlrev_b16 v5, 8, v5
	v_and_b32_e32 v4, 0xff, v4
	s_and_b32 s5, s5, 0xffff
	s_lshl_b32 s6, s6, 16
	v_lshlrev_b32_e32 v0, 16, v0
	s_mov_b32 s1, s0
	s_or_b32 s4, s5, s6
	s_lshr_b64 s[0:1], s[0:1], 25
	v_or_b32_e32 v1, v2, v3
	s_add_co_i32 s0, s0, s4
	v_or_b32_e32 v2, v4, v5
	v_and_or_b32 v0, 0xffff, s2, v0
	s_mov_b32 s1, s0
	v_and_b32_e32 v1, 0xffff, v1
	s_lshr_b64 s[0:1], s[0:1], 25
	v_lshlrev_b32_e32 v2, 16, v2
	v_add_nc_u32_e32 v0, s0, v0
	v_lshlrev_b16 v3, 8, v14
	v_and_b32_e32 v4, 0xff, v13
	v_lshlrev_b16 v5, 8, v16
	v_or_b32_e32 v1, v1, v2
	v_alignbit_b32 v0, v0, v0, 25
	v_lshlrev_b16 v2, 8, v22
	v_or_b32_e32 v3, v4, v3
	v_add_nc_u32_e32 v0, v0, v1
	v_lshlrev_b16 v1, 8, v26
	v_and_b32_e32 v3, 0xffff, v3
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v6
	v_and_b32_e32 v6, 0xff, v15
	v_alignbit_b32 v0, v0, v0, 25
	v_or_b32_e32 v4, v6, v5
	v_lshlrev_b16 v5, 8, v20
	v_and_b32_e32 v6, 0xff, v19
	v_add_nc_u32_e32 v0, v0, v7
	v_lshlrev_b16 v7, 8, v18
	v_lshlrev_b32_e32 v4, 16, v4
	v_or_b32_e32 v5, v6, v5
	v_and_b32_e32 v6, 0xff, v23
	v_alignbit_b32 v0, v0, v0, 25
	v_or_b32_e32 v3, v3, v4
	v_lshlrev_b16 v4, 8, v24
	v_lshlrev_b32_e32 v5, 16, v5
	v_add_nc_u32_e32 v0, v0, v8
	v_and_b32_e32 v8, 0xff, v17
	v_or_b32_e32 v4, v6, v4
	v_lshlrev_b16 v6, 8, v28
	v_alignbit_b32 v0, v0, v0, 25
	v_or_b32_e32 v7, v8, v7
	v_lshlrev_b32_e32 v4, 16, v4
	v_add_nc_u32_e32 v0, v0, v9
	v_and_b32_e32 v9, 0xff, v21
	v_and_b32_e32 v7, 0xffff, v7
	v_alignbit_b32 v0, v0, v0, 25
	v_or_b32_e32 v2, v9, v2
	v_or_b32_e32 v5, v7, v5
	v_and_b32_e32 v7, 0xff, v27
	v_add_nc_u32_e32 v0, v0, v10
	v_and_b32_e32 v2, 0xffff, v2
	v_alignbit_b32 v0, v0, v0, 25
	v_or_b32_e32 v2, v2, v4
	v_add_nc_u32_e32 v0, v0, v11
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v12
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v3
	v_and_b32_e32 v3, 0xff, v25
	v_alignbit_b32 v0, v0, v0, 25
	v_or_b32_e32 v1, v3, v1
	v_or_b32_e32 v3, v7, v6
	v_add_nc_u32_e32 v0, v0, v5
	v_and_b32_e32 v1, 0xffff, v1
	v_lshlrev_b32_e32 v3, 16, v3
	v_alignbit_b32 v0, v0, v0, 25
	v_or_b32_e32 v1, v1, v3
	v_add_nc_u32_e32 v0, v0, v2
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v1
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v29
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v30
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v31
	v_lshlrev_b16 v1, 8, v35
	v_alignbit_b32 v0, v0, v0, 25
	v_lshlrev_b16 v2, 8, v36
	v_or_b32_e32 v1, v38, v1
	v_add_nc_u32_e32 v0, v0, v32
	v_or_b32_e32 v2, v39, v2
	v_lshlrev_b16 v3, 8, v48
	v_lshlrev_b16 v4, 8, v49
	v_and_b32_e32 v1, 0xffff, v1
	v_alignbit_b32 v0, v0, v0, 25
	v_lshlrev_b32_e32 v2, 16, v2
	v_or_b32_e32 v3, v51, v3
	v_or_b32_e32 v4, v52, v4
	v_lshlrev_b16 v5, 8, v54
	v_add_nc_u32_e32 v0, v0, v33
	v_or_b32_e32 v1, v1, v2
	v_lshlrev_b16 v2, 8, v53
	v_and_b32_e32 v3, 0xffff, v3
	v_lshlrev_b32_e32 v4, 16, v4
	v_alignbit_b32 v0, v0, v0, 25
	v_or_b32_e32 v3, v3, v4
	v_add_nc_u32_e32 v0, v0, v34
	v_lshlrev_b16 v4, 8, v65
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v37
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v50
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v1
	v_or_b32_e32 v1, v55, v2
	v_or_b32_e32 v2, v64, v5
	v_lshlrev_b16 v5, 8, v66
	v_alignbit_b32 v0, v0, v0, 25
	v_and_b32_e32 v1, 0xffff, v1
	v_lshlrev_b32_e32 v2, 16, v2
	v_add_nc_u32_e32 v0, v0, v3
	v_or_b32_e32 v3, v67, v4
	v_or_b32_e32 v4, v68, v5
	v_or_b32_e32 v1, v1, v2
	v_alignbit_b32 v0, v0, v0, 25
	v_and_b32_e32 v2, 0xffff, v3
	v_lshlrev_b32_e32 v3, 16, v4
	v_add_nc_u32_e32 v0, v0, v1
	v_or_b32_e32 v1, v2, v3
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, v0, v1
	v_mul_lo_u32 v0, 0x9e3779b1, v0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_nc_u32_e32 v0, 1, v0
	v_alignbit_b32 v1, v0, v0, 25
	v_add_nc_u32_e32 v1, 1, v1
	v_alignbit_b32 v2, v1, v1, 25
	v_add_nc_u32_e32 v2, 1, v2
	v_alignbit_b32 v3, v2, v2, 25
	v_add_nc_u32_e32 v3, 1, v3
	v_alignbit_b32 v4, v3, v3, 25
	v_add_nc_u32_e32 v4, 1, v4
	v_alignbit_b32 v5, v4, v4, 25
	v_add_nc_u32_e32 v5, 1, v5
	v_alignbit_b32 v6, v5, v5, 25
	v_add_nc_u32_e32 v6, 1, v6
	v_alignbit_b32 v7, v6, v6, 25
	v_add_nc_u32_e32 v7, 1, v7
	v_alignbit_b32 v8, v7, v7, 25
	v_add_nc_u32_e32 v8, 1, v8
	v_alignbit_b32 v9, v8, v8, 25
	v_add_nc_u32_e32 v9, 1, v9
	v_alignbit_b32 v10, v9, v9, 25
	v_add_nc_u32_e32 v10, 1, v10
	v_alignbit_b32 v11, v10, v10, 25
	v_add_nc_u32_e32 v11, 1, v11
	v_alignbit_b32 v12, v11, v11, 25
	v_add_nc_u32_e32 v12, 1, v12
	v_alignbit_b32 v13, v12, v12, 25
	v_add_nc_u32_e32 v13, 1, v13
	v_alignbit_b32 v14, v13, v13, 25
	v_add_nc_u32_e32 v14, 1, v14
	v_alignbit_b32 v15, v14, v14, 25
	v_add_nc_u32_e32 v15, 1, v15
	s_setpc_b64 s[30:31]
.size k140_callee, .-k140_callee
k140_forwarder:
	s_wait_loadcnt_dscnt 0x0
	s_wait_expcnt 0x0
	s_wait_samplecnt 0x0
	s_wait_bvhcnt 0x0
	s_wait_kmcnt 0x0
	s_mov_b32 s40, s33
	s_mov_b32 s33, s32
	s_or_saveexec_b32 s41, -1
	scratch_store_b32 off, v40, s33 offset:88
	s_wait_alu depctr_sa_sdst(0)
	s_mov_b32 exec_lo, s41
	s_clause 0x11
	scratch_load_u8 v38, off, s33 offset:84
	scratch_load_u8 v39, off, s33 offset:80
	scratch_load_u8 v48, off, s33 offset:76
	scratch_load_u8 v49, off, s33 offset:72
	scratch_load_u8 v50, off, s33 offset:68
	scratch_load_u8 v51, off, s33 offset:64
	scratch_load_u8 v52, off, s33 offset:60
	scratch_load_u8 v53, off, s33 offset:56
	scratch_load_u8 v54, off, s33 offset:52
	scratch_load_u8 v55, off, s33 offset:48
	scratch_load_u8 v64, off, s33 offset:44
	scratch_load_u8 v65, off, s33 offset:40
	scratch_load_u8 v66, off, s33 offset:36
	scratch_load_u8 v67, off, s33 offset:32
	scratch_load_u8 v68, off, s33 offset:28
	scratch_load_u8 v69, off, s33 offset:24
	scratch_load_b128 v[32:35], off, s33 offset:8
	scratch_load_b64 v[36:37], off, s33
	v_writelane_b32 v40, s40, 2
	s_addk_co_i32 s32, 0x60
	s_getpc_b64 s[40:41]
	s_wait_alu depctr_sa_sdst(0)
	s_sext_i32_i16 s41, s41
	s_add_co_u32 s40, s40, k140_callee@rel32@lo+12
	s_wait_alu depctr_sa_sdst(0)
	s_add_co_ci_u32 s41, s41, k140_callee@rel32@hi+24
	s_wait_loadcnt 0x11
	scratch_store_b16 off, v38, s32 offset:84
	s_wait_loadcnt 0x10
	scratch_store_b16 off, v39, s32 offset:80
	s_wait_loadcnt 0xf
	scratch_store_b16 off, v48, s32 offset:76
	s_wait_loadcnt 0xe
	scratch_store_b16 off, v49, s32 offset:72
	s_wait_loadcnt 0xd
	scratch_store_b16 off, v50, s32 offset:68
	s_wait_loadcnt 0xc
	scratch_store_b16 off, v51, s32 offset:64
	s_wait_loadcnt 0xb
	scratch_store_b16 off, v52, s32 offset:60
	s_wait_loadcnt 0xa
	scratch_store_b16 off, v53, s32 offset:56
	s_wait_loadcnt 0x9
	scratch_store_b16 off, v54, s32 offset:52
	s_wait_loadcnt 0x8
	scratch_store_b16 off, v55, s32 offset:48
	s_wait_loadcnt 0x7
	scratch_store_b16 off, v64, s32 offset:44
	s_wait_loadcnt 0x6
	scratch_store_b16 off, v65, s32 offset:40
	s_wait_loadcnt 0x5
	scratch_store_b16 off, v66, s32 offset:36
	s_wait_loadcnt 0x4
	scratch_store_b16 off, v67, s32 offset:32
	s_wait_loadcnt 0x3
	scratch_store_b16 off, v68, s32 offset:28
	s_wait_loadcnt 0x2
	scratch_store_b16 off, v69, s32 offset:24
	s_wait_loadcnt 0x1
	scratch_store_b128 off, v[32:35], s32 offset:8
	s_wait_loadcnt 0x0
	scratch_store_b64 off, v[36:37], s32
	v_writelane_b32 v40, s30, 0
	v_writelane_b32 v40, s31, 1
	s_wait_alu depctr_sa_sdst(0)
	s_swappc_b64 s[30:31], s[40:41]
	s_delay_alu instid0(VALU_DEP_1)
	v_readlane_b32 s31, v40, 1
	v_readlane_b32 s30, v40, 0
	s_mov_b32 s32, s33
	v_readlane_b32 s0, v40, 2
	s_or_saveexec_b32 s1, -1
	scratch_load_b32 v40, off, s33 offset:88
	s_wait_alu depctr_sa_sdst(0)
	s_mov_b32 exec_lo, s1
	s_mov_b32 s33, s0
	s_wait_loadcnt 0x0
	s_wait_alu depctr_sa_sdst(0)
	s_setpc_b64 s[30:31]
.size k140_forwarder, .-k140_forwarder
k140:
	s_mov_b64 s[10:11], s[6:7]
	s_load_b64 s[6:7], s[4:5], 0x0
	v_and_b32_e32 v1, 0x3ff, v0
	s_mov_b32 s32, 0
	s_mov_b32 s8, exec_lo
	s_delay_alu instid0(VALU_DEP_1)
	v_lshlrev_b32_e32 v1, 2, v1
	s_wait_kmcnt 0x0
	global_load_b32 v2, v1, s[6:7]
	s_wait_loadcnt 0x0
	v_cmpx_gt_i32_e32 0, v2
	s_cbranch_execz .L140_47_2
	v_add_co_u32 v56, s8, s6, v1
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v57, null, s7, 0, s8
	s_clause 0x11
	s_load_b64 s[8:9], s[6:7], 0x290
	s_load_b32 s12, s[6:7], 0x100
	s_load_b128 s[48:51], s[6:7], 0x14c
	s_load_b32 s17, s[6:7], 0x160
	s_load_b64 s[18:19], s[6:7], 0x174
	s_load_b256 s[36:43], s[6:7], 0x188
	s_load_b32 s13, s[6:7], 0x1ac
	s_load_b64 s[14:15], s[6:7], 0x1c0
	s_load_b32 s16, s[6:7], 0x220
	s_load_b32 s22, s[6:7], 0x230
	s_load_b32 s23, s[6:7], 0x244
	s_load_b32 s24, s[6:7], 0x258
	s_load_b32 s25, s[6:7], 0x26c
	s_load_b64 s[20:21], s[6:7], 0x27c
	s_load_b32 s28, s[6:7], 0x1e4
	s_load_b32 s33, s[6:7], 0x1f8
	s_load_b32 s26, s[6:7], 0x20c
	s_load_b128 s[44:47], s[6:7], 0x1d4
	s_clause 0x5
	global_load_b64 v[58:59], v[56:57], off offset:732
	global_load_b128 v[40:43], v[56:57], off offset:276
	global_load_b32 v62, v[56:57], off offset:352
	global_load_b32 v63, v[56:57], off offset:372
	global_load_b64 v[60:61], v[56:57], off offset:712
	global_load_b128 v[44:47], v[56:57], off offset:428
	s_wait_kmcnt 0x0
	s_lshr_b32 s6, s9, 24
	s_lshr_b32 s27, s9, 8
	s_wait_alu depctr_sa_sdst(0)
	v_dual_mov_b32 v1, s6 :: v_dual_mov_b32 v2, s9
	s_lshr_b64 s[6:7], s[8:9], 24
	s_wait_alu depctr_sa_sdst(0)
	v_dual_mov_b32 v3, s27 :: v_dual_mov_b32 v4, s6
	s_lshr_b32 s6, s8, 8
	s_lshr_b32 s58, s38, 16
	s_lshr_b32 s59, s39, 8
	s_lshr_b32 s60, s39, 16
	s_lshr_b32 s61, s39, 24
	s_lshr_b32 s7, s21, 24
	v_mov_b32_e32 v5, s8
	s_clause 0x5
	scratch_store_b16 off, v1, s32 offset:84
	scratch_store_d16_hi_b16 off, v2, s32 offset:80
	scratch_store_b16 off, v3, s32 offset:76
	scratch_store_b16 off, v2, s32 offset:72
	scratch_store_b16 off, v4, s32 offset:68
	scratch_store_d16_hi_b16 off, v5, s32 offset:64
	s_lshr_b32 s8, s21, 8
	s_wait_alu depctr_sa_sdst(0)
	v_dual_mov_b32 v1, s6 :: v_dual_mov_b32 v4, s8
	v_mov_b32_e32 v2, s7
	s_lshr_b64 s[6:7], s[20:21], 24
	s_wait_alu depctr_sa_sdst(0)
	v_dual_mov_b32 v3, s21 :: v_dual_mov_b32 v6, s6
	s_lshr_b32 s6, s20, 8
	v_mov_b32_e32 v7, s20
	s_clause 0x7
	scratch_store_b16 off, v1, s32 offset:60
	scratch_store_b16 off, v5, s32 offset:56
	scratch_store_b16 off, v2, s32 offset:52
	scratch_store_d16_hi_b16 off, v3, s32 offset:48
	scratch_store_b16 off, v4, s32 offset:44
	scratch_store_b16 off, v3, s32 offset:40
	scratch_store_b16 off, v6, s32 offset:36
	scratch_store_d16_hi_b16 off, v7, s32 offset:32
	s_wait_alu depctr_sa_sdst(0)
	v_dual_mov_b32 v1, s6 :: v_dual_mov_b32 v4, s23
	v_dual_mov_b32 v2, s25 :: v_dual_mov_b32 v3, s24
	v_mov_b32_e32 v6, s16
	s_lshr_b32 s62, s44, 8
	s_lshr_b32 s63, s44, 16
	s_lshr_b32 s64, s45, 8
	s_lshr_b32 s65, s45, 16
	s_lshr_b32 s66, s45, 24
	s_lshr_b32 s67, s46, 8
	s_lshr_b32 s68, s46, 16
	s_lshr_b32 s69, s47, 8
	s_lshr_b32 s70, s47, 16
	s_lshr_b32 s71, s47, 24
	s_lshr_b64 s[30:31], s[38:39], 24
	s_lshr_b64 s[34:35], s[44:45], 24
	s_lshr_b64 s[52:53], s[46:47], 24
	v_dual_mov_b32 v5, s22 :: v_dual_mov_b32 v8, s26
	s_clause 0x7
	scratch_store_b16 off, v1, s32 offset:28
	scratch_store_b16 off, v7, s32 offset:24
	scratch_store_b32 off, v2, s32 offset:20
	scratch_store_b32 off, v3, s32 offset:16
	scratch_store_b32 off, v4, s32 offset:12
	scratch_store_b32 off, v5, s32 offset:8
	scratch_store_b32 off, v6, s32 offset:4
	scratch_store_b32 off, v8, s32
	v_dual_mov_b32 v31, v0 :: v_dual_mov_b32 v0, s58
	v_dual_mov_b32 v1, s30 :: v_dual_mov_b32 v2, s39
	v_dual_mov_b32 v3, s59 :: v_dual_mov_b32 v4, s60
	v_dual_mov_b32 v5, s61 :: v_dual_mov_b32 v6, s40
	v_dual_mov_b32 v7, s41 :: v_dual_mov_b32 v8, s42
	v_dual_mov_b32 v9, s43 :: v_dual_mov_b32 v10, s13
	v_dual_mov_b32 v11, s14 :: v_dual_mov_b32 v12, s15
	v_dual_mov_b32 v13, s44 :: v_dual_mov_b32 v14, s62
	v_dual_mov_b32 v15, s63 :: v_dual_mov_b32 v16, s34
	v_dual_mov_b32 v17, s45 :: v_dual_mov_b32 v18, s64
	v_dual_mov_b32 v19, s65 :: v_dual_mov_b32 v20, s66
	v_dual_mov_b32 v21, s46 :: v_dual_mov_b32 v22, s67
	v_dual_mov_b32 v23, s68 :: v_dual_mov_b32 v24, s52
	v_dual_mov_b32 v25, s47 :: v_dual_mov_b32 v26, s69
	v_dual_mov_b32 v27, s70 :: v_dual_mov_b32 v28, s71
	v_dual_mov_b32 v29, s28 :: v_dual_mov_b32 v30, s33
	s_lshr_b64 s[54:55], s[36:37], 24
	s_lshr_b32 s21, s36, 8
	s_lshr_b32 s22, s36, 16
	s_lshr_b32 s25, s37, 8
	s_lshr_b32 s26, s37, 16
	s_lshr_b32 s27, s37, 24
	s_lshr_b32 s29, s38, 8
	s_add_nc_u64 s[8:9], s[4:5], 8
	s_getpc_b64 s[56:57]
	s_sext_i32_i16 s57, s57
	s_add_co_u32 s56, s56, k140_forwarder@rel32@lo+8
	s_add_co_ci_u32 s57, s57, k140_forwarder@rel32@hi+16
	s_mov_b64 s[4:5], s[0:1]
	s_mov_b64 s[6:7], s[2:3]
	s_mov_b32 s0, s12
	s_mov_b32 s1, s48
	s_mov_b32 s2, s49
	s_mov_b32 s3, s50
	s_mov_b32 s16, s51
	s_mov_b32 s20, s36
	s_mov_b32 s23, s54
	s_mov_b32 s24, s37
	s_mov_b32 s28, s38
	s_wait_alu depctr_sa_sdst(0)
	s_swappc_b64 s[30:31], s[56:57]
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v1
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v2
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v3
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v4
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v5
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v6
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v7
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v8
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v9
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v10
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v11
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v12
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v13
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v14
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v15
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v60
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v61
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v58
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v59
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v40
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v41
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v42
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v43
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v62
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v63
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v44
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v45
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v46
	v_alignbit_b32 v0, v0, v0, 25
	s_delay_alu instid0(VALU_DEP_1)
	v_add_nc_u32_e32 v0, v0, v47
	global_store_b32 v[56:57], v0, off
.L140_47_2:
	s_endpgm
.size k140, .-k140
.amdhsa_kernel k140
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel
