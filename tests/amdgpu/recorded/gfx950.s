.amdgcn_target "amdgcn-amd-amdhsa--gfx950"

; k1 leaves 11 fffffc13 203 b 13 1 fffffe05 a19 15 11 307 809 17 1f 9 17 19 fffff40f fffff60b 7 fffffe1b fffffe1d fffffb0d 15 71d d a0f 3 f1f 1b fffff911 13 1 fffffd0b fffff813 1 203 fffff519 15 11 405 9 17 101f fffffd07 17 19 d0f fffff909 fffffa07 1b 1d 90b fffff915 1d d d 5 1f d1b f 13 1 30b
k1:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v2, 0x3ff, v0
	v_lshlrev_b32_e32 v3, 2, v2
	v_lshlrev_b32_e32 v2, 1, v2
	v_mov_b64_e32 v[0:1], s[0:1]
	v_add_co_u32_e32 v0, vcc, v0, v3
	v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
	v_sub_co_u32_e32 v2, vcc, 0, v2
	v_subb_co_u32_e64 v4, s[2:3], 0, 0, vcc
	v_add_co_u32_e32 v0, vcc, v0, v2
	v_addc_co_u32_e32 v1, vcc, v1, v4, vcc
	global_load_ushort v2, v[0:1], off offset:772
	global_load_ushort v4, v[0:1], off offset:904
	v_mov_b32_e32 v0, 8
	v_and_b32_e32 v5, 31, v2
	v_ashrrev_i16_e32 v1, 1, v2
	v_cmp_gt_i16_e32 vcc, v2, v4
	v_or_b32_e32 v2, 1, v5
	v_bfe_i32 v2, v2, 0, 16
	v_cndmask_b32_e32 v1, 0, v1, vcc
	v_cvt_f32_ubyte0_e32 v6, v2
	v_cvt_f32_i32_sdwa v5, sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
	v_rcp_f32_e32 v7, v6
	v_xor_b32_sdwa v8, sext(v1), v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
	v_ashrrev_i32_e32 v8, 30, v8
	v_cndmask_b32_e64 v4, 0, 1, vcc
	v_mul_f32_e32 v7, v5, v7
	v_trunc_f32_e32 v7, v7
	v_cvt_i32_f32_e32 v9, v7
	v_fma_f32 v5, -v7, v6, v5
	v_or_b32_e32 v8, 1, v8
	v_cmp_ge_f32_e64 vcc, |v5|, |v6|
	v_cndmask_b32_e32 v5, 0, v8, vcc
	v_add_u32_e32 v5, v9, v5
	v_mul_lo_u32 v5, v5, v2
	v_sub_u32_sdwa v1, sext(v1), v5 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
	v_lshlrev_b16_sdwa v0, v0, sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_max_i32_e32 v1, v2, v4
	v_add_u32_sdwa v0, sext(v0), v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
	global_store_dword v3, v0, s[0:1]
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

; k2 leaves dd1575ec 7c622ae5 188afd2a b9d6e3b4 54e43604 f327fa4b 923f35ed 32ab4e86 cddf0f1f 6dfd4ccf a412045 a955e9be 46906498 e3eaf49d 831af3fd 205be852 c46bab83 5fa47f6c fdfb0b53 9c294436 397706d4 d6b4b9d9 75b824e5 130ea34e b238b238 519c267a eec05c97 8e0246eb 2b274cb2 c64add81 67c3b4b3 3cac627 a40ba779 3f42d4c7 e165044a 807202ce 1dda213a bd17a127 5a621cdb f77f52de 95e733fa 33f11671 cf2aa7dc 72830ebd e96262c aeee51f7 4a070f6b e93f90f5 874a69c9 24a514a0 c0f4ab45 60230eae 2541cf6 a060e288 3eb3bd66 da042ec0 7b45ce6e 177253f6 b6c8fb61 52c8207a f0167a7e 913675bc 2f92de95 cbcf50a2
k2:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v2, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v2
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v7, 1, v2
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_sub_co_u32_e32 v2, vcc, v2, v7
	global_load_dword v4, v0, s[0:1] offset:512
	global_load_dword v5, v0, s[0:1] offset:904
	global_load_dword v6, v0, s[0:1] offset:1164
	v_subbrev_co_u32_e32 v3, vcc, 0, v3, vcc
	global_load_ushort v1, v[2:3], off offset:772
	s_movk_i32 s2, 0xff
	s_mov_b32 s3, 0xc0c0201
	s_mov_b32 s4, 0xc0c0100
	s_mov_b32 s5, 0xc0c0003
	s_mov_b32 s6, 0xc0c0302
	v_lshrrev_b32_e32 v2, 24, v4
	v_and_b32_sdwa v3, v4, s2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_lshrrev_b16_e32 v7, 8, v4
	v_and_b32_e32 v8, 0xff, v4
	v_bfe_u32 v4, v4, 16, 8
	v_bcnt_u32_b32 v14, v2, 0
	v_bcnt_u32_b32 v4, v4, 0
	v_min_u16_e32 v3, v4, v3
	v_min_u16_sdwa v2, v14, v2 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
	v_lshrrev_b16_e32 v1, 7, v1
	v_or_b32_sdwa v2, v3, v2 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
	v_ffbh_u32_e32 v3, v1
	v_bcnt_u32_b32 v15, v7, 0
	v_bcnt_u32_b32 v16, v8, 0
	v_min_u32_e32 v3, 32, v3
	v_min_u16_e32 v8, v16, v8
	v_min_u16_sdwa v7, v15, v7 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
	v_add_u32_e32 v3, -16, v3
	v_or_b32_e32 v4, v8, v7
	v_or_b32_e32 v7, 1, v3
	v_cvt_f32_u32_sdwa v7, v7 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
	v_cvt_f32_u32_e32 v1, v1
	v_or_b32_sdwa v2, v4, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
	v_mul_i32_i24_sdwa v9, sext(v5), sext(v6) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_1
	v_rcp_iflag_f32_e32 v4, v7
	v_perm_b32 v10, v6, v6, s3
	v_perm_b32 v11, v5, v5, s4
	v_mul_i32_i24_sdwa v12, sext(v5), sext(v6) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_3
	v_perm_b32 v13, v6, v6, s5
	v_bcnt_u32_b32 v6, v9, v6
	v_dot4c_i32_i8_e32 v6, v11, v10
	v_mul_f32_e32 v4, v1, v4
	v_perm_b32 v5, v5, v5, s6
	v_trunc_f32_e32 v4, v4
	v_lshl_add_u32 v6, v12, 8, v6
	v_dot4c_i32_i8_e32 v6, v5, v13
	v_cvt_u32_f32_e32 v5, v4
	v_fma_f32 v1, -v4, v7, v1
	v_ffbh_u32_sdwa v3, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
	v_cmp_ge_f32_e64 vcc, |v1|, v7
	v_min_u32_e32 v3, 32, v3
	v_add_u32_e32 v3, -16, v3
	v_addc_co_u32_e32 v1, vcc, 0, v5, vcc
	v_and_b32_e32 v1, 0x1ff, v1
	v_add_u32_e32 v1, v2, v1
	v_and_b32_e32 v2, 0xffff, v3
	v_add3_u32 v1, v1, v2, v6
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k2, .-k2
.amdhsa_kernel k2
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k3 leaves a4a7466 e4f0e179 bf974e8c 9a3dbb9f 74e428b2 4f8a95c5 2a3102d8 4d76feb df7ddcfe ba244a11 94cab724 6f712437 4a17914a 24bdfe5d ff646b70 da0ad883 b4b14596 8f57b2a9 69fe1fbc 44a48ccf 1f4af9e2 f9f166f5 d497d408 af3e411b 89e4ae2e 648b1b41 3f318854 19d7f567 f47e627a cf24cf8d a9cb3ca0 8471a9b3 5f1816c6 39be83d9 1464f0ec ef0b5dff c9b1cb12 a4583825 7efea538 59a5124b 344b7f5e ef1ec71 e9985984 c43ec697 9ee533aa 798ba0bd 54320dd0 2ed87ae3 97ee7f6 e4255509 becbc21c 99722f2f 74189c42 4ebf0955 29657668 40be37b deb2508e b958bda1 93ff2ab4 6ea597c7 494c04da 23f271ed fe98df00 d93f4c13
k3:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v5, 0x3ff, v0
	v_lshlrev_b32_e32 v6, 2, v5
	v_mov_b32_e32 v7, 0
	s_mov_b32 s2, 0x5040100
	global_load_dword v10, v6, s[0:1] offset:512
	s_load_dword s6, s[0:1], 0x130
	v_lshl_add_u64 v[0:1], s[0:1], 0, v[6:7]
	v_lshl_add_u64 v[8:9], v[0:1], 0, v[6:7]
	global_load_dword v4, v6, s[0:1] offset:1292
	global_load_dwordx2 v[2:3], v[8:9], off offset:1552
	v_mov_b32_e32 v2, 0xffff91bc
	v_mov_b32_e32 v6, 0x6800
	v_and_b32_e32 v8, 0x10001, v10
	v_cmp_ne_u16_sdwa vcc, v8, v7 src0_sel:WORD_1 src1_sel:DWORD
	v_cmp_ne_u16_e64 s[0:1], 0, v8
	v_cndmask_b32_sdwa v6, v6, v10, vcc dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_cndmask_b32_e64 v2, v2, v10, s[0:1]
	v_perm_b32 v2, v6, v2, s2
	v_cmp_gt_u32_e64 s[0:1], v2, v5
	v_cmp_le_u32_e32 vcc, v2, v5
	s_and_saveexec_b64 s[2:3], vcc
	s_xor_b64 s[2:3], exec, s[2:3]
	s_cbranch_execz .L3_3_6
	s_movk_i32 s7, 0x8001
	s_mov_b32 s8, 1
	s_branch .L3_3_4
.L3_3_2:
	s_mul_i32 s4, s7, 5
	s_add_i32 s7, s4, s6
	s_add_i32 s8, s8, 1
	s_mov_b64 s[4:5], 0
.L3_3_3:
	s_andn2_b64 vcc, exec, s[4:5]
	s_cbranch_vccz .L3_3_6
.L3_3_4:
	s_cmp_gt_u32 s8, 2
	s_mov_b64 s[4:5], -1
	s_cbranch_scc0 .L3_3_2
	s_branch .L3_3_3
.L3_3_6:
	s_or_saveexec_b64 s[2:3], s[2:3]
	v_mov_b32_e32 v2, s7
	s_xor_b64 exec, exec, s[2:3]
	v_mov_b32_e32 v2, 0xffff8001
	s_or_b64 exec, exec, s[2:3]
	s_and_saveexec_b64 s[2:3], s[0:1]
	s_cbranch_execz .L3_3_10
	global_store_dword v[0:1], v4, off
.L3_3_10:
	s_or_b64 exec, exec, s[2:3]
	global_load_dword v4, v[0:1], off
	s_sub_i32 s1, 0, s6
	s_and_b32 s0, s6, 15
	s_and_b32 s1, s1, 15
	s_lshr_b32 s0, 0x8001, s0
	s_lshl_b32 s1, 0x8001, s1
	s_or_b32 s0, s0, s1
	v_mul_lo_u16_e32 v2, 6, v2
	s_sext_i32_i16 s0, s0
	v_add_u32_e32 v3, s0, v3
	v_bfe_i32 v2, v2, 0, 16
	v_add3_u32 v2, v3, v2, v4
	global_store_dword v[0:1], v2, off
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

; k4 leaves 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6 52a6
k4:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_mov_b32_e32 v1, 0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_ushort v2, v1, s[0:1] offset:264
	global_load_sshort v3, v1, s[0:1] offset:272
	global_load_ushort v4, v1, s[0:1] offset:312
	v_min_i32_sdwa v1, sext(v2), v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
	v_max_u32_sdwa v3, v1, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_0
	v_sub_u16_e64 v5, 29, v1 clamp
	v_cmp_gt_u32_sdwa vcc, v1, v4 src0_sel:WORD_0 src1_sel:WORD_0
	v_cndmask_b32_e32 v1, v5, v3, vcc
	v_add_u32_sdwa v1, sext(v2), v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k4, .-k4
.amdhsa_kernel k4
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k5 leaves 11dc64fb b8b80b67 98b5f26 a1d81d5a c2074392 16cef02a 2b28a9bd dc3bae5a b50f3cc9 92e222b5 6e54edb3 fe28ff32 c6bb9610 b3cebbf2 42a820a e07ec689 9178e697 2a2cb515 bc251a81 2328a306 f3b0310e c179598 fadc5438 a16fba56 15831e65 c6171fe4 4ec9ec4f bf4d72be d83058cc 68d325ce 41cf5638 441a4c44 4e6cf233 cb46b8b1 fc3e442f 141cdcb2 64787aaa 8d7d50f4 1e10e166 6624cdf2 a4b8ce82 ac2ac4c0 80be2ffd b0d14c4a b924d4b9 be6fa2aa 429fa954 130e8ff2 2c3a3d10 ee5f87cd 997e01cb 353d2870 661e7c66 feb28b50 aac5d382 f75921a0 88cb879d d15f201b 4fb2e399 b4c581e8 ea60c0c4 1bb46686 240f7990 8c3238e
k5:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v6, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v6
	v_mov_b32_e32 v1, 0
	v_mul_hi_i32_i24_e32 v7, -6, v6
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	global_load_dword v8, v0, s[0:1] offset:1424
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[0:1]
	global_load_dwordx2 v[4:5], v[2:3], off offset:776
	v_mul_i32_i24_e32 v6, -6, v6
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[6:7]
	global_load_ushort v6, v[2:3], off offset:1292
	global_load_dword v7, v0, s[0:1] offset:1684
	s_mov_b32 s2, 0x5afdef1b
	s_movk_i32 s3, 0x4c00
	v_mov_b32_e32 v2, 7
	s_movk_i32 s4, 0xff
	s_mov_b32 s5, 0xcf000000
	v_bfrev_b32_e32 v3, 1
	s_mov_b32 s6, 0x4effffff
	v_bfrev_b32_e32 v9, -2
	v_sub_u16_sdwa v11, v1, sext(v8) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_1
	v_sub_u16_sdwa v12, v1, sext(v8) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshrrev_b32_e32 v10, 16, v8
	v_max_i16_sdwa v11, sext(v8), v11 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:DWORD
	v_max_i16_sdwa v8, sext(v8), v12 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
	v_mul_lo_u32 v5, v5, 18
	v_mul_lo_u32 v12, v4, s2
	v_mul_hi_u32 v4, v4, 18
	v_add3_u32 v4, v4, v12, v5
	v_cvt_f16_i16_e32 v5, v6
	v_mul_f16_e64 v5, |v5|, s3
	v_cvt_f32_f16_e32 v5, v5
	v_sub_u16_sdwa v13, v1, sext(v10) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_1
	v_sub_u16_sdwa v1, v1, sext(v10) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_max_i16_sdwa v13, sext(v10), v13 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:DWORD
	v_max_i16_sdwa v1, sext(v10), v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
	v_and_b32_sdwa v6, v7, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_and_b32_sdwa v10, v7, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_lshlrev_b16_e32 v1, v10, v1
	v_lshlrev_b16_sdwa v6, v6, v13 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
	v_and_b32_sdwa v2, v7, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:DWORD
	v_bitop3_b16 v1, v1, v6, s4 bitop3:0xec
	v_cvt_i32_f32_e32 v6, v5
	v_and_b32_e32 v7, 7, v7
	v_lshlrev_b16_e32 v7, v7, v8
	v_lshlrev_b16_sdwa v2, v2, v11 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
	v_lshlrev_b32_e32 v1, 16, v1
	v_bitop3_b16 v2, v7, v2, s4 bitop3:0xec
	v_cmp_le_f32_e32 vcc, s5, v5
	v_or_b32_sdwa v1, v2, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
	v_cndmask_b32_e32 v2, v3, v6, vcc
	v_cmp_nlt_f32_e32 vcc, s6, v5
	v_cndmask_b32_e32 v2, v9, v2, vcc
	v_cmp_o_f32_e32 vcc, v5, v5
	v_cndmask_b32_e32 v2, 0, v2, vcc
	v_add3_u32 v1, v4, v2, v1
	global_store_dword v0, v1, s[0:1]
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

; k6 leaves d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9 d024aec9
k6:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_mov_b32_e32 v2, 0x11641fac
	v_mov_b32_e32 v3, 0x2d8ae3e1
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v4, 2, v0
	s_load_dwordx2 s[2:3], s[0:1], 0x110
	s_load_dword s6, s[0:1], 0x190
	v_mov_b32_e32 v0, 0xffff6c0c
	v_cmp_lt_i64_e32 vcc, s[2:3], v[2:3]
	s_and_b64 s[4:5], vcc, exec
	s_cselect_b32 s4, s3, 0x2d8ae3e1
	s_cselect_b32 s7, s2, 0x11641fac
	s_ashr_i32 s5, s4, 31
	s_lshl_b64 s[2:3], s[4:5], 28
	s_lshr_b32 s8, s4, 8
	s_ashr_i32 s2, s3, 4
	s_mul_hi_i32 s3, s8, s2
	s_mul_i32 s8, s8, s2
	s_add_u32 s2, s8, s7
	s_addc_u32 s3, s3, s4
	s_lshr_b64 s[2:3], s[2:3], 1
	v_pk_max_u16 v0, s6, v0
	s_mov_b32 s6, 0xffff
	s_bfe_i64 s[4:5], s[2:3], 0x200000
	s_mov_b32 s7, 25
	v_and_b32_e32 v0, 31, v0
	v_lshrrev_b64 v[0:1], v0, s[6:7]
	s_add_i32 s2, s2, s5
	v_add_u32_e32 v0, s2, v0
	global_store_dword v4, v0, s[0:1]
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

; k7 leaves 0 0 0 ffffffff 0 0 ffffffff 0 0 ffffffff 0 0 ffffffff 0 0 0 ffffffff 0 0 ffffffff 0 0 ffffffff 0 0 ffffffff 0 0 0 0 0 0 ffffffff 0 0 ffffffff 0 0 ffffffff 0 0 0 0 0 0 ffffffff 0 0 ffffffff 0 0 ffffffff 0 0 0 0 0 0 ffffffff 0 0 ffffffff 0 0
k7:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_dword v1, v0, s[0:1] offset:512
	v_cmp_gt_i32_e32 vcc, 0, v1
	v_cndmask_b32_e64 v2, 0, 1, vcc
	v_cndmask_b32_e32 v1, v2, v1, vcc
	v_mov_b32_e32 v2, 7
	v_ashrrev_i16_sdwa v1, v2, sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_bfrev_b32_sdwa v1, sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
	global_store_dword v0, v1, s[0:1]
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

; k8 leaves 1c2ad95b badb53fe 832c21e1 be78d5ba 94efbfed 33a03a90 12c23615 94d67780 5d5245b9 ac652122 4a1699c7 ee171f0a ee495caf 252a07b4 c2da8057 618bfafc 53da1cd9 bc412aea 3c9f68e9 da50e18e f6f55817 af3bd54 b5644f7b 5315c820 f1c642c3 16c9f50 160dc79 cbd9aeb0 6a8b2955 7ebd8efa 406d4f9b 6808dc16 e3500fe7 8101888c c1d9477b 5a10c4e 5c14f679 f9c56f1c 9876e9c1 7078d706 2fba92cb 738a57ae 113bd053 462e7778 d050c8ff db481c2e 8a00b6e5 28b13188 d3bec4e5 7a224eee 2c49d75 a176181a 596fc54f 7e144bd8 9a84c1fd 1a3afeac b7eb774f 3c62bd7c 2196c529 92ffe53e 31b05fe1 cf61d886 f7436589 a60f0062
k8:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v4, 0x3ff, v0
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v4
	v_lshlrev_b32_e32 v4, 1, v4
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	global_load_dword v6, v0, s[0:1] offset:512
	global_load_dword v10, v0, s[0:1] offset:904
	v_sub_co_u32_e32 v2, vcc, v2, v4
	v_mov_b32_e32 v8, 0x100
	v_subbrev_co_u32_e32 v3, vcc, 0, v3, vcc
	global_load_ushort v3, v[2:3], off offset:772
	v_mov_b32_e32 v2, v1
	v_mov_b32_e32 v11, 0x3ff00000
	s_brev_b32 s4, -2
	v_mov_b32_e32 v12, 8
	s_mov_b32 s2, 0xffe00000
	s_mov_b32 s3, 0x41efffff
	v_cvt_f64_u32_e32 v[4:5], v6
	v_and_b32_e32 v1, 0x800000, v6
	v_add_f64 v[4:5], v[4:5], -1.0
	v_trunc_f64_e32 v[6:7], v[4:5]
	v_cmp_eq_u32_e32 vcc, 0, v1
	v_and_b32_e32 v13, 0xff, v10
	v_cndmask_b32_e32 v1, v8, v3, vcc
	v_add_f64 v[8:9], v[4:5], -v[6:7]
	v_cmp_ge_f64_e64 vcc, |v[8:9]|, 0.5
	v_and_b32_e32 v4, 0xff, v1
	v_lshrrev_b32_sdwa v1, v12, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_cndmask_b32_e32 v3, 0, v11, vcc
	v_bfi_b32 v3, s4, v3, v5
	v_mul_u32_u24_sdwa v1, v1, v10 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_1
	v_add_f64 v[2:3], v[6:7], v[2:3]
	v_mad_u32_u24 v1, v4, v13, v1
	v_cvt_u32_f64_e32 v5, v[2:3]
	v_cmp_le_f64_e32 vcc, 0, v[2:3]
	v_and_b32_e32 v4, 0xffff, v1
	v_lshl_or_b32 v1, v1, 16, v4
	v_cndmask_b32_e32 v5, 0, v5, vcc
	v_cmp_nlt_f64_e32 vcc, s[2:3], v[2:3]
	v_cndmask_b32_e32 v2, -1, v5, vcc
	v_add3_u32 v1, v4, v2, v1
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k8, .-k8
.amdhsa_kernel k8
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k9 leaves 90f20835 43298242 cd60fb35 6b987535 42e0ef55 a8076835 463ee235 e4765c68 82add635 42e54f35 bf1cc97b 5d544335 428bbc35 99e0368e 42fab93f d6322935 7469a335 42a11d52 b0e09635 4f101035 ed478a65 8b7f0435 42e07d35 c7edf778 66257135 425cea35 a294648b 42e0de3c df035735 7d3ad135 42724b4f b9a9c435 57e13e35 4318b962 94503235 4287ab35 d0e12575 6ef69f35 432e1835 ab659288 499d0c39 e7e08535 860bff35 4243794c c27af235 60b26c35 42e9e65f 9d215f35 4258d935 d9905372 77e0cd35 42ff4635 b436c085 526e3a36 f0a5b935 8ee12d35 4314a749 cb4c2035 69839a35 42e1145c a5f28d35 442a0735 e261816f 8098fb35
k9:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v2, 2, v0
	s_mov_b32 s7, 0xff00
	s_mov_b32 s8, 0
	global_load_sbyte v6, v2, s[0:1] offset:512
	global_load_dword v5, v2, s[0:1] offset:512
	global_load_dword v3, v2, s[0:1] offset:772
	s_load_dword s4, s[0:1], 0x190
	s_load_dword s5, s[0:1], 0x110
	s_load_dword s3, s[0:1], 0x190
	s_load_dword s2, s[0:1], 0x1c8
	v_mov_b32_e32 v0, 1
	s_sext_i32_i8 s4, s4
	s_and_b32 s6, s5, 3
	s_add_i32 s6, s6, 2
	v_mov_b32_e32 v7, 15
	v_mov_b32_e32 v8, s8
	v_mov_b32_e32 v4, s7
	v_mov_b32_e32 v1, s8
.L9_22_1:
	v_ffbh_u32_e32 v9, v1
	v_lshrrev_b16_sdwa v10, v0, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_lshlrev_b16_sdwa v11, v7, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_and_b32_e32 v12, 0xffff, v8
	v_min_u32_e32 v9, 32, v9
	v_or_b32_e32 v10, v10, v11
	v_add_u32_e32 v1, 1, v1
	v_lshl_or_b32 v10, v10, 16, v12
	v_xor_b32_e32 v4, v4, v9
	v_add_u32_e32 v8, 0x1000000, v8
	v_cmp_gt_u32_e32 vcc, s6, v1
	v_xor_b32_e32 v4, v4, v10
	s_cbranch_vccnz .L9_22_1
	s_cmp_eq_u32 s2, 0xefffffff
	s_cbranch_scc1 .L9_22_8
	s_bitcmp1_b32 s5, 13
	s_mov_b32 s5, 1
	s_cbranch_scc0 .L9_22_5
	v_lshlrev_b32_e32 v0, 8, v1
	v_mad_u64_u32 v[0:1], s[6:7], v4, 5, v[0:1]
	s_mov_b32 s5, 0
.L9_22_5:
	s_xor_b32 s5, s5, 1
	s_and_b32 s5, s5, 1
	s_cmp_lg_u32 s5, 0
	s_cbranch_scc1 .L9_22_7
	v_mov_b32_e32 v0, v4
.L9_22_7:
	v_mov_b32_e32 v4, v0
.L9_22_8:
	v_max_i16_e32 v0, s4, v6
	s_bfe_i32 s4, s3, 0x80008
	v_cmp_ne_u32_sdwa vcc, v0, v3 src0_sel:BYTE_0 src1_sel:BYTE_0
	v_max_i16_sdwa v1, sext(v5), s4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:DWORD
	s_bfe_i32 s4, s3, 0x80010
	v_cndmask_b32_e64 v8, 0, 1, vcc
	v_cndmask_b32_e32 v0, v8, v0, vcc
	v_cmp_ne_u32_sdwa vcc, v1, v3 src0_sel:BYTE_0 src1_sel:BYTE_1
	v_max_i16_sdwa v6, sext(v5), s4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:DWORD
	s_bfe_i32 s3, s3, 0x80018
	v_cndmask_b32_e64 v8, 0, 1, vcc
	v_cndmask_b32_e32 v1, v8, v1, vcc
	v_cmp_ne_u32_sdwa vcc, v6, v3 src0_sel:BYTE_0 src1_sel:BYTE_2
	v_max_i16_sdwa v5, sext(v5), s3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_mov_b32_e32 v7, 0xff
	v_cndmask_b32_e64 v8, 0, 1, vcc
	v_cndmask_b32_e32 v6, v8, v6, vcc
	v_cmp_ne_u32_sdwa vcc, v5, v3 src0_sel:BYTE_0 src1_sel:BYTE_3
	v_cndmask_b32_e64 v3, 0, 1, vcc
	v_cndmask_b32_e32 v3, v3, v5, vcc
	v_mov_b32_e32 v5, 8
	v_lshlrev_b32_sdwa v1, v5, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_and_or_b32 v0, v0, v7, v1
	v_and_b32_e32 v1, 0xff, v6
	v_and_b32_e32 v3, 0xff, v3
	v_lshlrev_b32_e32 v1, 16, v1
	v_lshlrev_b32_e32 v3, 24, v3
	v_or3_b32 v0, v0, v1, v3
	v_add3_u32 v0, v4, s2, v0
	global_store_dword v2, v0, s[0:1]
	s_endpgm
.size k9, .-k9
.amdhsa_kernel k9
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k10 leaves 2010200 30002 1000200 0 10101 4020000 100 1000001 2000103 10000 1050101 5 100 3010001 20102 1030600 0 301 6010000 20300 1000001 2000203 10000 1010201 30005 100 3000001 10102 1020000 2000100 2 1000100 10000 60101 2000003 0 1010401 20004 30300 4000001 202 1010000 2020200 2 1000200 0 10101 3040000 100 1000001 2010104 20000 5000101 2 1000100 2010500 20002 1000400 0 10301 4010000 30200 1000001 2000203
k10:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	s_movk_i32 s2, 0xe0
	v_mov_b32_e32 v2, 56
	global_load_dword v1, v0, s[0:1] offset:512
	s_movk_i32 s3, 0xfb
	v_mov_b32_e32 v3, 32
	s_movk_i32 s4, 0xff
	s_movk_i32 s5, 0xe800
	v_xor_b32_sdwa v4, v1, s2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_xor_b32_sdwa v2, v1, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_xor_b32_sdwa v5, v1, s3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:DWORD
	v_xor_b32_e32 v1, 30, v1
	v_ffbh_u32_sdwa v1, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
	v_ffbh_u32_sdwa v5, v5 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
	v_ffbh_u32_sdwa v2, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
	v_ffbh_u32_sdwa v4, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
	v_min_u32_e32 v1, 32, v1
	v_min_u32_sdwa v5, v5, v3 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
	v_min_u32_sdwa v2, v2, v3 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
	v_min_u32_e32 v3, 32, v4
	v_subrev_u16_e32 v1, 24, v1
	v_subrev_u16_e32 v3, 24, v3
	v_bitop3_b16 v1, v5, v1, s4 bitop3:0xf8
	v_bitop3_b16 v2, v2, v3, s4 bitop3:0xf8
	v_add_u16_e32 v1, 0xe800, v1
	v_add_u16_sdwa v2, v2, s5 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
	v_or_b32_e32 v1, v1, v2
	global_store_dword v0, v1, s[0:1]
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

; k11 leaves ffffe6b2 ffffbfc0 fffff966 ffffd6cf 1427 f7cd 6b48 ffff3951 ffffd847 15ef 2bd4 ffff45d1 9f66 ffff89e4 ffff5ebe ffffd520 ffffa57d ffffba19 ffff54b4 368e a067 ffffe712 2187 afed ccd4 ffffa749 13127 76b3 10ff2 ffffbd6b e553 ffef 6ee3 ffff602d db80 ffff0397 ffffd2b5 ffff74bd 5d5 a1b4 ffffd932 ffff9e85 1fb1 ffffcc06 1391 ffff9cb5 ffffeb8d ffff74a7 883a ffff3a61 ffffdee1 ffffef5d ffff66f1 ffffe9a6 ffffce2d fffff7fc ffff4af8 d12e ffffbda9 ffffe332 ffff416f 3e76 d91a ffffccea
k11:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v1, 0x3ff, v0
	v_lshlrev_b32_e32 v6, 1, v1
	v_mov_b32_e32 v3, 0
	v_lshlrev_b32_e32 v2, 2, v1
	v_sub_co_u32_e32 v6, vcc, 0, v6
	v_lshl_add_u64 v[4:5], s[0:1], 0, v[2:3]
	global_load_dword v3, v2, s[0:1] offset:512
	v_subb_co_u32_e64 v7, s[2:3], 0, 0, vcc
	v_lshl_add_u64 v[4:5], v[4:5], 0, v[6:7]
	global_load_ushort v6, v[4:5], off offset:772
	global_load_ushort v7, v[4:5], off offset:904
	global_load_dword v8, v2, s[0:1] offset:1036
	v_bfe_u32 v4, v0, 8, 2
	v_mul_u32_u24_sdwa v0, v3, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
	v_mul_u32_u24_sdwa v4, v3, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:DWORD
	v_add3_u32 v0, v1, v0, v4
	v_bfe_i32 v5, v3, 2, 8
	v_sub_u32_e32 v0, v0, v3
	v_mul_u32_u24_sdwa v4, v6, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_0
	v_max_i32_sdwa v1, v5, sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_xor_b32_e32 v3, v7, v6
	v_bitop3_b16 v0, v7, v0, v6 bitop3:0x48
	v_ashrrev_i32_e32 v5, 31, v4
	v_sub_u32_sdwa v4, sext(v4), v5 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_add_u32_sdwa v0, sext(v0), sext(v3) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_0
	v_add3_u32 v0, v0, v1, v4
	global_store_dword v2, v0, s[0:1]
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

; k12 leaves b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c b7f8208c
k12:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v4, 2, v0
	s_mov_b32 s4, 0
	s_mov_b32 s5, 0xc0040000
	s_load_dwordx2 s[2:3], s[0:1], 0x108
	s_load_dword s6, s[0:1], 0x130
	v_cvt_f64_i32_e32 v[0:1], s3
	v_cvt_f64_u32_e32 v[2:3], s2
	v_ldexp_f64 v[0:1], v[0:1], 32
	v_add_f64 v[0:1], v[0:1], v[2:3]
	s_mov_b32 s2, 0
	v_add_f64 v[0:1], v[0:1], s[4:5]
	s_mov_b32 s3, 0x41e00000
	v_cmp_ge_f64_e32 vcc, s[2:3], v[0:1]
	v_cvt_i32_f64_e64 v2, -v[0:1]
	s_and_b64 s[2:3], vcc, exec
	v_readfirstlane_b32 s2, v2
	s_cselect_b32 s4, s2, 0x80000000
	s_mov_b32 s2, 0xffc00000
	s_mov_b32 s3, 0xc1dfffff
	v_cmp_ngt_f64_e32 vcc, s[2:3], v[0:1]
	s_and_b64 s[2:3], vcc, exec
	v_cmp_o_f64_e64 s[2:3], -v[0:1], -v[0:1]
	s_cselect_b32 s4, s4, 0x7fffffff
	s_and_b64 s[2:3], s[2:3], exec
	s_cselect_b32 s2, s4, 0
	s_add_i32 s2, s6, s2
	s_add_i32 s2, s2, 1.0
	v_mov_b32_e32 v0, s2
	global_store_dword v4, v0, s[0:1]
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

; k13 leaves 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633 40c09633
k13:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	s_mov_b32 s2, 0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	s_load_dword s3, s[0:1], 0x110
	s_load_dword s8, s[0:1], 0x12c
	s_load_dwordx2 s[4:5], s[0:1], 0x188
	s_bitcmp1_b32 s3, 11
	s_cselect_b64 s[6:7], -1, 0
	s_and_b32 s3, s8, 0x10000000
	s_cmp_eq_u64 s[2:3], 0
	s_cselect_b64 vcc, -1, 0
	s_or_b64 s[2:3], s[6:7], vcc
	s_and_b64 s[2:3], s[2:3], exec
	s_cselect_b32 s2, 0, 0xffff
	v_pk_sub_i16 v1, s2, 1 op_sel_hi:[1,0]
	s_xor_b32 s2, s2, -1
	v_and_b32_e32 v1, s2, v1
	v_pk_lshrrev_b16 v2, 1, v1 op_sel_hi:[0,1]
	v_and_b32_e32 v2, 0x55555555, v2
	v_pk_sub_i16 v1, v1, v2
	s_movk_i32 s2, 0x101
	v_and_b32_e32 v2, 0x33333333, v1
	v_pk_lshrrev_b16 v1, 2, v1 op_sel_hi:[0,1]
	v_and_b32_e32 v1, 0x33333333, v1
	v_pk_add_u16 v1, v2, v1
	s_or_b32 s3, s4, 0x80000000
	v_pk_lshrrev_b16 v2, 4, v1 op_sel_hi:[0,1]
	v_pk_add_u16 v1, v1, v2
	v_and_b32_e32 v1, 0xf0f0f0f, v1
	v_pk_mul_lo_u16 v1, v1, s2 op_sel_hi:[1,0]
	s_or_b32 s2, s5, 0xff00
	s_add_i32 s2, s3, s2
	v_pk_lshrrev_b16 v1, 8, v1 op_sel_hi:[0,1]
	v_mov_b32_e32 v2, s2
	v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
	v_add_u32_e32 v1, 0x7fff00fe, v1
	global_store_dword v0, v1, s[0:1]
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

; k14 leaves 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0 913c95c0
k14:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_mov_b32_e32 v1, 0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v4, 2, v0
	global_load_ushort v2, v1, s[0:1] offset:336
	global_load_ushort v3, v1, s[0:1] offset:360
	s_load_dword s4, s[0:1], 0x188
	v_cmp_lt_i16_sdwa vcc, sext(v2), v1 src0_sel:BYTE_0 src1_sel:DWORD
	v_lshrrev_b16_e32 v0, 8, v2
	v_cndmask_b32_e32 v5, 3, v2, vcc
	v_cmp_lt_i16_sdwa vcc, sext(v2), v1 src0_sel:BYTE_1 src1_sel:DWORD
	v_and_b32_e32 v6, 0xffffff00, v3
	v_lshlrev_b16_e32 v3, 8, v3
	v_cndmask_b32_e32 v0, 2, v0, vcc
	v_lshlrev_b16_e32 v0, 8, v0
	v_lshlrev_b16_e32 v1, 8, v5
	v_sub_i16 v0, v0, v6 clamp
	v_sub_i16 v1, v1, v3 clamp
	v_and_b32_e32 v0, 0xffffff00, v0
	v_or_b32_sdwa v0, v1, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:DWORD
	v_cmp_gt_u32_sdwa s[2:3], v0, s4 src0_sel:WORD_0 src1_sel:DWORD
	v_cndmask_b32_e64 v0, 0, 1, s[2:3]
	v_readfirstlane_b32 s2, v0
	s_sub_u32 s2, s4, s2
	s_subb_u32 s3, 0, 0
	v_cmp_lt_u64_e64 s[4:5], s[2:3], 2
	s_and_b64 s[4:5], s[4:5], exec
	s_cselect_b32 s4, s2, 2
	s_cselect_b32 s5, s3, 0
	s_sub_u32 s6, s2, s4
	s_subb_u32 s7, s3, s5
	v_mov_b64_e32 v[0:1], s[4:5]
	s_sub_u32 s4, s4, s2
	v_cmp_gt_u64_e32 vcc, s[2:3], v[0:1]
	s_subb_u32 s5, s5, s3
	s_and_b64 s[2:3], vcc, exec
	s_cselect_b32 s2, s7, s5
	s_cselect_b32 s3, s6, s4
	s_add_i32 s2, s3, s2
	v_mov_b32_e32 v0, s2
	global_store_dword v4, v0, s[0:1]
	s_endpgm
.size k14, .-k14
.amdhsa_kernel k14
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k15 leaves eddfddf3 b057ba55 4e8f4708 1338db90 75019815 d6cbf12d c76cd74c 65a427cc fc245427 5dec9c46 404b2008 de815432 83466039 e50dc55f b928f898 a89f7813 a68754b 93cea1c8 3206f328 2fc15c5c 6e751d66 cad181e 551b3fe4 491bfaf0 e753d96f 7a7467da dc3d9bfa c1f91956 6030b6da 19637c3 635ff9b0 c5284bf1 d90f2163 7746f7d5 ea81ba16 4c497f4c 51ed7026 f0243d95 71a4267c 2c93a9ec cacba7b7 96fd358e f8c57f42 a571c283 43a973a2 1e1ed927 7fe85a48 1e4e9afd bc86c5fb 5abe694d 70a476e 68d27bdd 3564f7b6 d39b6d59 8e2c8334 eff3df46 ae42f3bf b3859132 154e728a 88e8d42f 2720e72a 3aa7450b 638f3822 1c726f9
k15:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v4, 0x3ff, v0
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v4
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_lshlrev_b32_e32 v1, 1, v4
	v_sub_co_u32_e32 v2, vcc, v2, v1
	v_subbrev_co_u32_e32 v3, vcc, 0, v3, vcc
	global_load_ushort v1, v[2:3], off offset:772
	global_load_dword v5, v0, s[0:1] offset:1036
	global_load_ushort v6, v[2:3], off offset:904
	global_load_ushort v7, v[2:3], off offset:1296
	v_and_b32_e32 v2, v1, v4
	v_xor_b32_e32 v2, v1, v2
	v_and_b32_e32 v8, v2, v4
	v_xor_b32_sdwa v3, sext(v1), v5 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
	v_min_i32_sdwa v2, sext(v2), v5 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
	v_xor_b32_e32 v5, v8, v4
	v_max_i32_e32 v2, v2, v4
	v_xor_b32_e32 v4, v5, v6
	v_add_u16_e32 v2, v2, v7
	v_and_b32_e32 v4, v4, v8
	v_xor_b32_sdwa v2, v2, sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_and_b32_e32 v4, 0xffff, v4
	v_not_b32_sdwa v1, sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
	v_add3_u32 v2, v4, v3, v2
	v_add3_u32 v1, v2, v1, v1
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k15, .-k15
.amdhsa_kernel k15
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k16 leaves e44327d9 460badc5 a7d43415 99cba63 6b654077 cd2dc759 2ef64d51 90bed39f f2875a25 544fe014 b618669d 17e0ecea 79a9733b db71f98a 3d3a8012 9f030694 cb8c66 629412b5 c45c98a0 26251f53 87eda5a2 e9b62c05 4b7eb23e ad473890 f0fbeef 70d844c0 d2a0cbec 346951db 9631d82b f7fa5e79 59c2e48a bb8b6b40 1d53f156 7f1c77a5 e0e4fe18 42ad83db a4760a92 63e90b1 680716b6 c9cf9d80 2b9823df 8d60aa6c ef293064 50f1b6cb b2ba3d1a 1482c369 764b4a02 d813cfec 39dc5647 9ba4dc95 fd6d6290 5f35e987 c0fe6f83 22c6f55d 848f7c21 e658026f 4820888d a9e90f17 bb1956c 6d7a1bbb cf42a22b 310b28c2 92d3aea8 f49c3498
k16:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v4, 0x3ff, v0
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v4
	v_lshlrev_b32_e32 v4, 1, v4
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	global_load_dword v1, v0, s[0:1] offset:512
	global_load_dword v5, v0, s[0:1] offset:772
	v_sub_co_u32_e32 v2, vcc, v2, v4
	s_mov_b32 s2, 0xc010001
	v_subbrev_co_u32_e32 v3, vcc, 0, v3, vcc
	global_load_ushort v2, v[2:3], off offset:1032
	v_perm_b32 v4, v1, v1, s2
	v_perm_b32 v3, v5, v5, s2
	v_dot4_u32_u8 v3, v4, v3, v5
	s_movk_i32 s2, 0x8001
	v_mul_i32_i24_sdwa v3, sext(v3), sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_0
	v_max_i16_sdwa v3, v3, s2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_min_i16_e32 v2, v3, v2
	v_bfe_i32 v2, v2, 0, 8
	v_xad_u32 v1, v1, -9, v2
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k16, .-k16
.amdhsa_kernel k16
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k17 leaves 27be00e7 6f40cc13 332de9f4 3e40008e a5c000c5 445300fd 74c0dd56 cfc2a6b9 557a00a3 ab4000da e0e9d0b8 fa40e328 e1c00081 f20f8160 30c0c41a fd7e0027 8336005f 6740bdcf ea5b77c 36400005 9a14003d 1fcbfa3e 6cc0aade ab3a9875 bbc0001b a3400052 bc609e40 f240d4e4 c7cf00f8 cd870030 28c091a2 d8f6009f f7c000d6 5f40af8b ea1c8504 2e40007d 758bfeb5 7d40ebf9 64c00023 86b28a31 b3c0f217 922100ca 97d80001 ea40c6a0 a347e579 b94000a8 20c000df b46d0016 efc0d8db 3fdca146 c59400bd 264000f4 5103cc3d 7540ddb5 5c72009b 622900d2 abc0bf9f 6d980041 7ac00079 e240b85c 7ebfb301 b140001f a2e0057 8fe5f4cb
k17:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v4, 0x3ff, v0
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v4
	v_lshlrev_b32_e32 v4, 1, v4
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	global_load_dword v1, v0, s[0:1] offset:772
	global_load_dword v5, v0, s[0:1] offset:1032
	global_load_dword v6, v0, s[0:1] offset:1292
	v_sub_co_u32_e32 v2, vcc, v2, v4
	s_movk_i32 s2, 0x99
	v_subbrev_co_u32_e32 v3, vcc, 0, v3, vcc
	global_load_ushort v2, v[2:3], off offset:1552
	s_mov_b32 s4, 0xffff0000
	s_mov_b32 s5, 0x3fffff
	s_mov_b32 s3, 0xffff
	v_mov_b32_e32 v3, 0x3fffff
	v_bfe_i32 v1, v1, 0, 8
	v_sub_u16_sdwa v4, v5, s2 clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:DWORD
	v_max_u16_sdwa v4, v4, v5 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_1
	v_bfe_u32 v7, v5, 16, 8
	v_or_b32_sdwa v4, v5, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
	v_and_b32_e32 v4, 0xffff, v4
	v_and_or_b32 v4, v5, s4, v4
	v_cmp_gt_u32_e32 vcc, s5, v4
	v_mul_lo_u32 v1, v1, -1.0
	v_bfi_b32 v2, s3, v2, v6
	v_cndmask_b32_e32 v3, v3, v4, vcc
	v_pk_min_i16 v2, v2, v7
	v_or_b32_e32 v1, v3, v1
	v_add_u32_e32 v1, v1, v2
	global_store_dword v0, v1, s[0:1]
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

; k18 leaves 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51 8dde6e51
k18:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_mov_b32_e32 v1, 0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_ushort v2, v1, s[0:1] offset:312
	global_load_ushort v3, v1, s[0:1] offset:336
	s_load_dword s2, s[0:1], 0x110
	s_load_dword s3, s[0:1], 0x100
	s_load_dword s4, s[0:1], 0x168
	s_and_b32 s5, s2, 63
	s_bfe_u32 s2, s2, 0x60002
	s_min_u32 s2, s5, s2
	s_min_i32 s3, s3, s4
	v_and_b32_sdwa v1, v2, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:DWORD
	v_and_b32_sdwa v2, v2, v3 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_1
	v_or_b32_e32 v1, v1, v2
	v_add_u32_sdwa v1, s2, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_add_u32_e32 v1, s3, v1
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k18, .-k18
.amdhsa_kernel k18
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k19 leaves e941bd57 f8b97a3b 83226ef f71f9e83 6981f7b f5842d53 4fcdb0d f3ea82eb 36299b7 f24ee927 1c78e31 f0b43a6f 2cfbc3 ef19cdb3 fe92407f ed7eed4b fcf87617 ebe446e3 fb5cf479 ea49ff5b f9c2d747 e8aefa89 f827a6df 7a0e3ab f68d392f 6064943 f4f25a0f 46b0747 f357b3a7 2d11475 f1bd57e5 135baa3 f0226777 ff9bf9a3 ee87d26f fe015f3b eced1a9b fc65c761 eb53342d facb2a8f e9b7cd37 f9307a03 8a9aecf f795d39b 70e80e3 f5fb754d 5740fff f460877b 3d93397 f2c640c3 23f7199 f12bbffb a3e6c7 ef909393 ff09ec5f edf68b67 fd6e9a4f ec5b47af fbd44de1 eac0a05b fa394d27 e926d5f3 f89eaf05 817538b
k19:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v4, 0x3ff, v0
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v4
	v_lshlrev_b32_e32 v4, 1, v4
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_sub_co_u32_e32 v2, vcc, v2, v4
	v_subbrev_co_u32_e32 v3, vcc, 0, v3, vcc
	global_load_ushort v4, v[2:3], off offset:512
	global_load_dword v5, v0, s[0:1] offset:644
	s_load_dword s2, s[0:1], 0x130
	v_mov_b32_e32 v2, 0xffffff80
	v_mov_b32_e32 v3, 0x7f
	s_sext_i32_i16 s3, s2
	v_mov_b32_e32 v6, s2
	v_med3_i32 v2, s3, v2, v3
	v_min_i16_sdwa v7, sext(v4), v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
	v_min_i16_sdwa v1, sext(v4), v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:DWORD
	v_bfe_i32 v4, v5, 0, 16
	v_mul_lo_u16_e32 v5, 26, v7
	v_mul_lo_u16_e32 v1, 0x1a00, v1
	v_and_b32_e32 v5, 0xfe, v5
	v_or_b32_e32 v1, v5, v1
	v_mad_i32_i24 v4, s3, v4, v6
	v_and_b32_e32 v1, 0xffff, v1
	v_add3_u32 v1, v1, v4, v2
	global_store_dword v0, v1, s[0:1]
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

; k20 leaves a 9e377a34 3c6ef45f daa66d8a 78dde7b4 171560df b54cdb0a 53845434 f1bbce5f 8ff3478a 2e2ac1b4 cc623adf 6a99b50a 8d12e34 a708a85f 4540218a e3779bb5 81af14df 1fe68f0a be1e0835 5c55825f fa8cfc8a 98c475b5 36fbefdf d533690a 736ae335 11a25c5f afd9d68a 4e114fb5 ec48c9e0 8a80430a 28b7bd35 c6ef3660 6526b08a 35e29b5 a195a3e0 3fcd1d0a de049735 7c3c1060 1a738a8a b8ab03b5 56e27de0 f519f80b 93517135 3188eb60 cfc0648b 6df7deb5 c2f57e0 aa66d20b 489e4b35 e6d5c560 850d3e8b 2344b8b5 c17c31e0 5fb3ac0b fdeb2536 9c229f60 3a5a188b d89192b6 76c90be0 1500860b b3380036 516f7960 efa6f38b
k20:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_ubyte v1, v0, s[0:1] offset:1
	global_load_dword v2, v0, s[0:1]
	s_load_dword s2, s[0:1], 0x108
	s_sext_i32_i16 s3, s2
	s_cmp_lt_i32 s3, 0
	s_cselect_b32 s2, s2, 0x400
	s_bitset1_b32 s2, 16
	s_ff1_i32_b32 s2, s2
	v_add3_u32 v1, s2, v1, v2
	global_store_dword v0, v1, s[0:1]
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

; k21 leaves fffff8b6 fffff8b0 fffff8b1 fffff8b0 fffff8b2 fffff8b0 fffff8b1 fffff8b0 fffff8b3 fffff8b0 fffff8b1 fffff8b0 fffff8b2 fffff8b0 fffff8b1 fffff8b0 fffff8b4 fffff8b0 fffff8b1 fffff8b0 fffff8b2 fffff8b0 fffff8b1 fffff8b0 fffff8b3 fffff8b0 fffff8b1 fffff8b0 fffff8b2 fffff8b0 fffff8b1 fffff8b0 fffff8b5 fffff8b0 fffff8b1 fffff8b0 fffff8b2 fffff8b0 fffff8b1 fffff8b0 fffff8b3 fffff8b0 fffff8b1 fffff8b0 fffff8b2 fffff8b0 fffff8b1 fffff8b0 fffff8b4 fffff8b0 fffff8b1 fffff8b0 fffff8b2 fffff8b0 fffff8b1 fffff8b0 fffff8b3 fffff8b0 fffff8b1 fffff8b0 fffff8b2 fffff8b0 fffff8b1 fffff8b0
k21:
	s_load_dwordx2 s[4:5], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v0
	s_mov_b32 s8, 0xcf000000
	v_lshl_add_u64 v[2:3], s[4:5], 0, v[0:1]
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[0:1]
	global_load_dwordx2 v[2:3], v[2:3], off offset:512
	s_load_dwordx4 s[0:3], s[4:5], 0x108
	s_load_dword s9, s[4:5], 0x140
	v_bfrev_b32_e32 v6, -2
	v_mov_b32_e32 v8, 0x3c00
	v_mov_b32_e32 v4, s2
	v_mov_b32_e32 v5, s3
	v_cmp_lt_i64_e32 vcc, s[0:1], v[4:5]
	s_and_b64 s[6:7], vcc, exec
	s_cselect_b32 s1, s0, s2
	s_cmp_lg_u32 s1, s0
	s_addc_u32 s0, s9, 0
	v_cvt_f16_i16_e32 v1, s0
	v_cvt_f32_f16_e32 v4, v1
	v_bfrev_b32_e32 v5, 1
	s_mov_b32 s0, 0x4effffff
	s_movk_i32 s1, 0x7fff
	v_cvt_i32_f32_e32 v7, v4
	v_cmp_le_f32_e32 vcc, s8, v4
	v_ffbl_b32_e32 v3, v3
	v_cndmask_b32_e32 v7, v5, v7, vcc
	v_cmp_nlt_f32_e32 vcc, s0, v4
	v_ffbl_b32_e32 v2, v2
	v_add_u32_e64 v3, v3, 32 clamp
	v_cndmask_b32_e32 v7, v6, v7, vcc
	v_cmp_o_f32_e32 vcc, v4, v4
	v_min3_u32 v2, v2, v3, 64
	v_cndmask_b32_e32 v4, 0, v7, vcc
	v_cvt_f16_i16_e32 v4, v4
	v_cmp_nle_f16_e32 vcc, v1, v4
	v_cndmask_b32_e32 v1, v4, v1, vcc
	v_trunc_f16_e32 v4, v1
	v_sub_f16_e32 v7, v1, v4
	v_cmp_ge_f16_e64 vcc, |v7|, 0.5
	v_cndmask_b32_e32 v7, 0, v8, vcc
	v_bfi_b32 v1, s1, v7, v1
	v_add_f16_e32 v1, v4, v1
	v_cvt_f32_f16_e64 v1, -v1
	v_cvt_i32_f32_e32 v4, v1
	v_cmp_le_f32_e32 vcc, s8, v1
	v_cndmask_b32_e32 v4, v5, v4, vcc
	v_cmp_nlt_f32_e32 vcc, s0, v1
	v_cndmask_b32_e32 v4, v6, v4, vcc
	v_cmp_o_f32_e32 vcc, v1, v1
	v_cndmask_b32_e32 v1, 0, v4, vcc
	v_add_u32_e32 v1, v2, v1
	global_store_dword v0, v1, s[4:5]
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

; k22 leaves 0 d6520d53 3c6ef362 9d440d15 78dde6c4 17156075 261b4d60 538453d7 cb798d2f 8d5ecd7c 2e2ac0ea 700da5c9 6a99b44c 8d12dfd d75125e5 4540215f 9e4325e3 602865b0 1fe68e72 42d73e41 5c5581d4 e8357e4c aa1abe19 36fbeee7 710cbe5b 736ae249 11a25bfa d8503e33 4e114f5c baff16c4 7ce45691 28b7bc6f 43d6568f 6526afd1 35e2982 ab19d6ab 3fcd1ce4 8dc8af78 7c3c1046 1a7389f7 169fef07 56e27d59 bbfe2f12 7de36f23 3188ea6c 44d56f21 6df7ddce c2f577f c7d5c78c 489e4ae1 8ec7c78a 50ad07d7 2344b7f4 179f0799 5fb3ab56 bcfd47a4 9a9f6040 3a5a1869 61916002 76c90bcb 1500857c c8d4e05a 516f78de 8fc6e01c
k22_callee:
	s_xor_saveexec_b64 s[0:1], -1
	scratch_store_dword off, v3, s32
	s_mov_b64 exec, s[0:1]
	s_movk_i32 s0, 0x1fff
	v_and_b32_e32 v0, 0x1fff, v0
	v_alignbit_b32 v0, v0, s0, 25
	v_add_u32_e32 v0, v0, v1
	v_alignbit_b32 v0, v0, v0, 25
	v_writelane_b32 v3, s36, 0
	v_mov_b32 v31, 0x5555
	v_add_u32_e32 v0, v0, v2
	s_mov_b32 s0, 0x9e3779b1
	v_mul_lo_u32 v0, v0, s0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, 1, v0
	v_readlane_b32 s36, v3, 0
	s_xor_saveexec_b64 s[0:1], -1
	scratch_load_dword v3, off, s32
	s_mov_b64 exec, s[0:1]
	s_setpc_b64 s[30:31]
.size k22_callee, .-k22_callee
k22:
	s_mov_b32 s14, s10
	s_mov_b64 s[10:11], s[6:7]
	s_load_dwordx2 s[6:7], s[4:5], 0x0
	v_and_b32_e32 v1, 0x3ff, v0
	v_lshlrev_b32_e32 v2, 2, v1
	s_mov_b32 s32, 0
	s_waitcnt lgkmcnt(0)
	global_load_dword v1, v2, s[6:7]
	s_waitcnt vmcnt(0)
	v_cmp_gt_i32_e32 vcc, 0, v1
	s_and_saveexec_b64 s[12:13], vcc
	s_cbranch_execz .L22_49_2
	v_mov_b32_e32 v3, 0
	v_lshl_add_u64 v[40:41], s[6:7], 0, v[2:3]
	global_load_dword v1, v[40:41], off offset:256
	global_load_dwordx2 v[2:3], v[40:41], off offset:332
	s_add_u32 s16, s4, 8
	s_addc_u32 s17, s5, 0
	s_getpc_b64 s[18:19]
	s_add_u32 s18, s18, k22_callee@rel32@lo+4
	s_addc_u32 s19, s19, k22_callee@rel32@hi+12
	s_mov_b64 s[4:5], s[0:1]
	s_mov_b64 s[6:7], s[2:3]
	s_mov_b32 s12, s8
	s_mov_b32 s13, s9
	v_mov_b32_e32 v31, v0
	s_mov_b64 s[8:9], s[16:17]
	s_waitcnt vmcnt(1)
	v_mov_b32_e32 v0, v1
	s_waitcnt vmcnt(0)
	v_mov_b32_e32 v1, v2
	v_mov_b32_e32 v2, v3
	s_swappc_b64 s[30:31], s[18:19]
	global_store_dword v[40:41], v0, off
.L22_49_2:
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

; k23 leaves 55621eda 8278807 36feb510 3d667e7a 745c1959 b20dc284 f0dec62c 8b0aa8f0 2f4bb500 86c5a091 fbeb0c2 2eb7b1e2 beed933 cce0b8fb 6c58e28d da9f985d 5afa6126 ed26c31a e1a8ad75 f20be44b 398c9b4e daab0c81 495a40ec afa83105 fb38ff4c 6210dba4 3563a71d 8b491833 a8655b47 8ec3000 22b57f4b 1b8c34ad 554d7372 4b06ee2d 30ab7ebf 85c7329c 60851240 17b85587 586cbbad 148d3750 56592998 1a090eb7 eecb9c61 c8257e84 d92ede4b 502a7905 d8d6fa0c 2065bbe8 7d2dbdbe 7b342a19 78159804 8531afed bb48a035 e8ce9e7c 6dec0e6d 885a280 296863e4 8b8b48b3 954093a6 1385e455 2db06150 936bc202 efd5759f 8e58c318
k23:
	s_load_dwordx2 s[6:7], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v0
	s_mov_b32 s9, 0x5040100
	v_lshl_add_u64 v[2:3], s[6:7], 0, v[0:1]
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[0:1]
	global_load_dwordx2 v[4:5], v[2:3], off offset:512
	global_load_dwordx2 v[6:7], v[2:3], off offset:1032
	global_load_dword v1, v0, s[6:7] offset:1548
	global_load_dword v8, v0, s[6:7] offset:1808
	s_load_dword s0, s[6:7], 0x1c8
	v_mov_b32_e32 v2, 1
	v_mov_b32_e32 v3, -1
	s_movk_i32 s8, 0xff
	s_bfe_u32 s2, s0, 0x80010
	s_bfe_u32 s3, s0, 0x80008
	s_lshr_b32 s1, s0, 24
	s_and_b32 s4, s0, 0xff
	v_lshlrev_b16_e32 v9, 1, v5
	v_xor_b32_e32 v10, -1, v7
	v_lshlrev_b16_sdwa v5, v2, v5 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_add_u16_sdwa v16, v1, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
	v_xor_b32_sdwa v12, v7, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_lshlrev_b16_e32 v13, 1, v4
	v_xor_b32_e32 v14, -1, v6
	v_lshlrev_b16_sdwa v2, v2, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_xor_b32_sdwa v3, v6, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_add_u16_sdwa v17, v1, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_1
	v_cmp_gt_u16_sdwa vcc, v16, s2 src0_sel:BYTE_0 src1_sel:DWORD
	v_lshrrev_b16_e32 v11, v7, v7
	v_lshrrev_b16_sdwa v7, v7, v7 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
	v_lshrrev_b16_e32 v15, v6, v6
	v_lshrrev_b16_sdwa v4, v6, v6 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
	v_add_u16_sdwa v6, v1, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_3
	v_add_u16_e32 v1, v1, v8
	v_lshlrev_b16_e32 v8, v10, v9
	v_lshlrev_b16_e32 v5, v12, v5
	v_lshlrev_b16_e32 v9, v14, v13
	v_lshlrev_b16_e32 v2, v3, v2
	v_cndmask_b32_e64 v10, 0, 1, vcc
	v_cmp_gt_u16_sdwa s[2:3], v17, s3 src0_sel:BYTE_0 src1_sel:DWORD
	v_cmp_gt_u16_sdwa s[0:1], v6, s1 src0_sel:BYTE_0 src1_sel:DWORD
	v_or_b32_e32 v5, v5, v7
	v_cndmask_b32_e64 v12, 0, 1, s[2:3]
	v_or_b32_e32 v7, v9, v15
	v_or_b32_e32 v2, v2, v4
	v_cndmask_b32_e32 v4, v10, v16, vcc
	s_mov_b64 vcc, s[2:3]
	v_cndmask_b32_e64 v3, 0, 1, s[0:1]
	v_cmp_gt_u16_sdwa s[4:5], v1, s4 src0_sel:BYTE_0 src1_sel:DWORD
	v_perm_b32 v2, v2, v7, s9
	v_cndmask_b32_sdwa v7, v12, v17, vcc dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
	s_mov_b64 vcc, s[0:1]
	v_cndmask_b32_e64 v13, 0, 1, s[4:5]
	v_cndmask_b32_sdwa v3, v3, v6, vcc dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
	v_cndmask_b32_e64 v1, v13, v1, s[4:5]
	v_bitop3_b16 v3, v4, v3, s8 bitop3:0xec
	v_or_b32_e32 v8, v8, v11
	v_bitop3_b16 v1, v1, v7, s8 bitop3:0xec
	v_lshlrev_b32_e32 v3, 16, v3
	v_perm_b32 v5, v5, v8, s9
	v_or_b32_sdwa v1, v1, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
	v_add3_u32 v1, v2, v5, v1
	global_store_dword v0, v1, s[6:7]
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

; k24 leaves 1ba56d26 1ba4c147 1ba4d99d 1ba45aba 1ba4cd57 1ba420a3 1ba538fb 1ba45151 1ba52d88 1ba48200 1ba49859 1ba51b1c 1ba48db9 1ba3e644 1ba4f7b7 1ba5100d 1ba4d3db 1ba540bc 1ba45915 1ba4db7e 1ba44e1b 1ba5a01a 1ba4b871 1ba4d0c9 1ba4943b 1ba4ff78 1ba417cf 1ba4b7ef 1ba40e7b 1ba55ed6 1ba4772c 1ba48f85 1ba5569d 1ba4be34 1ba41fc4 1ba47851 1ba50739 1ba50383 1ba535e8 1ba44e41 1ba554e5 1ba47ef0 1ba4e026 1ba438b1 1ba4c5f5 1ba4c43d 1ba4f6a4 1ba40cfa 1ba4f170 1ba43da9 1ba50575 1ba3f913 1ba484b1 1ba582f8 1ba4b560 1ba55b44 1ba4b1d2 1ba4fc65 1ba448db 1ba52d14 1ba4456d 1ba55bc3 1ba4741c 1ba51ba6
k24:
	s_load_dwordx2 s[4:5], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_dword v1, v0, s[4:5] offset:512
	global_load_dword v2, v0, s[4:5] offset:772
	global_load_dword v3, v0, s[4:5] offset:1292
	global_load_dword v4, v0, s[4:5] offset:1032
	s_load_dwordx4 s[0:3], s[4:5], 0x160
	s_load_dwordx2 s[6:7], s[4:5], 0x170
	s_or_b64 s[2:3], s[0:1], s[2:3]
	s_xor_b64 s[6:7], s[0:1], s[6:7]
	s_not_b64 s[0:1], s[0:1]
	s_or_b64 s[2:3], s[2:3], s[6:7]
	s_add_i32 s0, s0, s1
	s_add_i32 s1, s2, s3
	s_add_i32 s1, s1, s0
	v_min_u32_e32 v2, v1, v2
	v_bfe_i32 v1, v1, 2, 16
	v_max_u32_e32 v2, 0x3ffffff, v2
	v_min_i32_sdwa v1, v1, sext(v4) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_add_u32_sdwa v3, v3, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_2
	v_add_u32_sdwa v1, v2, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
	v_add3_u32 v1, s1, v1, v3
	global_store_dword v0, v1, s[4:5]
	s_endpgm
.size k24, .-k24
.amdhsa_kernel k24
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k25 leaves 80002006 0 80002006 0 0 80002006 0 80002006 80002006 0 80002006 0 0 80002006 0 80002006 0 0 80002006 0 80002006 80002006 0 80002006 0 0 80002006 0 80002006 80002006 0 80002006 0 80002006 80002006 0 80002006 0 0 80002006 0 80002006 80002006 0 80002006 0 80002006 80002006 0 80002006 0 0 80002006 0 80002006 80002006 0 80002006 0 0 80002006 0 80002006 0
k25:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v6, 0x3ff, v0
	v_lshlrev_b32_e32 v4, 1, v6
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v6
	v_sub_co_u32_e32 v4, vcc, 0, v4
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_subb_co_u32_e64 v5, s[2:3], 0, 0, vcc
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	global_load_ushort v7, v[2:3], off offset:512
	v_mad_u64_u32 v[2:3], s[2:3], v6, 6, v[2:3]
	global_load_dword v8, v[2:3], off offset:648
	global_load_dwordx2 v[4:5], v[2:3], off offset:1168
	v_mov_b32_e32 v3, v1
	v_bfrev_b32_e32 v10, 1
	s_movk_i32 s2, 0x1fff
	v_ashrrev_i16_e32 v1, 15, v7
	v_bfe_i32 v6, v1, 0, 16
	v_and_b32_sdwa v1, sext(v1), v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
	v_and_b32_e32 v2, 0x80, v4
	v_mul_hi_u32_u24_e32 v11, 0, v1
	v_cmp_eq_u64_e32 vcc, 0, v[2:3]
	v_mul_u32_u24_e32 v1, 0, v1
	v_ashrrev_i32_e32 v7, 31, v6
	v_cndmask_b32_e32 v2, v10, v11, vcc
	v_cndmask_b32_e32 v1, 1, v1, vcc
	v_mul_lo_u32 v2, v2, s2
	v_lshlrev_b64 v[8:9], 1, v[6:7]
	v_cmp_eq_u64_e32 vcc, v[6:7], v[4:5]
	v_mad_u32_u24 v2, v1, 7, v2
	v_mad_u32_u24 v1, v1, s2, v2
	v_cndmask_b32_e32 v3, 0, v9, vcc
	v_cndmask_b32_e32 v4, 0, v8, vcc
	v_add3_u32 v1, v4, v3, v1
	global_store_dword v0, v1, s[0:1]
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

; k26 leaves 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba 800059ba
k26:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	s_mov_b32 s2, 0x41800000
	s_mov_b32 s5, 0xcf000000
	s_mov_b32 s6, 0x4effffff
	v_and_b32_e32 v0, 0x3ff, v0
	s_load_dword s3, s[0:1], 0x100
	s_load_dword s4, s[0:1], 0x110
	v_lshlrev_b32_e32 v0, 2, v0
	v_cvt_f32_i32_e32 v1, s3
	s_lshr_b32 s7, s4, 16
	s_and_b32 s3, s4, 0xffff
	v_cvt_f32_u32_e32 v2, s7
	v_fmac_f32_e32 v1, 0, v1
	v_mul_f32_e64 v1, |v1|, s2
	v_cvt_f32_u32_e32 v3, s3
	v_cvt_i32_f32_e32 v4, v1
	v_cmp_le_f32_e32 vcc, s5, v1
	s_and_b64 s[2:3], vcc, exec
	v_cvt_pk_f16_f32 v2, v3, v2
	v_readfirstlane_b32 s2, v4
	v_cmp_nlt_f32_e32 vcc, s6, v1
	s_cselect_b32 s4, s2, 0x80000000
	s_and_b64 s[2:3], vcc, exec
	v_cmp_o_f32_e32 vcc, v1, v1
	v_cvt_f32_f16_e32 v1, v2
	v_cvt_f32_f16_sdwa v2, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
	s_cselect_b32 s4, s4, 0x7fffffff
	s_and_b64 s[2:3], vcc, exec
	v_cvt_u32_f32_e32 v3, v1
	v_cvt_u32_f32_e32 v4, v2
	s_cselect_b32 s2, s4, 0
	v_cmp_le_f32_e32 vcc, 0, v1
	s_mov_b32 s4, 0x4f7fffff
	s_ashr_i32 s3, s2, 31
	v_cndmask_b32_e32 v3, 0, v3, vcc
	v_cmp_nlt_f32_e32 vcc, s4, v1
	s_xor_b32 s2, s2, 1
	s_add_i32 s2, s2, s3
	v_cndmask_b32_e32 v1, -1, v3, vcc
	v_cmp_le_f32_e32 vcc, 0, v2
	v_cndmask_b32_e32 v3, 0, v4, vcc
	v_cmp_nlt_f32_e32 vcc, s4, v2
	v_cndmask_b32_e32 v2, -1, v3, vcc
	v_add_u32_e32 v1, v1, v2
	v_add_u32_e32 v1, s2, v1
	global_store_dword v0, v1, s[0:1]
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

; k27 leaves 14394223 d6bfea40 d004e545 d6632931 745c2398 73f484b3 5faaf801 284a258b f76c098b d4fc0432 d6cb01ee d46af76c 2020a7e4 7c1c5a0e 4422ce32 e43a4505 48129567 8736121e 9424545f 541343b7 d443c248 1012f5dc d46af21b 5e2c2381 b40a84cf 758b3020 376af7bc 2360a980 43e8559c 2022c5ac d69f0f80 fc3ff99e 7defe3ab bfe32423 27d445a5 87442f4f d40818c0 d44a1cea 1041542d 900a4591 340c55eb bc6afa42 dfebe32e b53c218f b77f27a4 c43a9863 96fff9be 7ffa1d08 56a3020f 7c5b080c 4234d8f7 240443b9 484a9e50 684255d4 540ad53f f708304f d4eb23cf 766aea0f b3e8583c f4245531 401ed26c 8114516 b76fea3b 1562ef83
k27:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v1, 2, v0
	global_load_ubyte v2, v0, s[0:1] offset:512
	global_load_ubyte v3, v0, s[0:1] offset:580
	global_load_dword v4, v1, s[0:1] offset:648
	global_load_dword v5, v1, s[0:1] offset:908
	global_load_dword v6, v1, s[0:1] offset:1168
	s_load_dword s2, s[0:1], 0x100
	v_mov_b32_e32 v0, 0xffff
	s_bitcmp0_b32 s2, 16
	s_cselect_b32 s2, -2.0, 0xff00ff
	s_not_b32 s3, s2
	s_sext_i32_i8 s3, s3
	v_bitop3_b16 v2, v3, s2, v2 bitop3:0x96
	v_bitop3_b32 v0, s3, v0, v4 bitop3:0x80
	v_not_b32_e32 v7, v4
	v_xor_b32_e32 v8, v6, v5
	v_bfe_i32 v3, v3, 0, 8
	v_add_u32_sdwa v0, sext(v2), v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
	v_bitop3_b32 v6, s3, v6, v4 bitop3:0x93
	v_bitop3_b32 v3, s3, v3, v4 bitop3:0x4c
	v_add3_u32 v0, v0, v7, v8
	v_and_or_b32 v5, s3, v4, v5
	v_add3_u32 v0, v0, v6, v3
	v_add3_u32 v0, v0, v5, -1
	global_store_dword v1, v0, s[0:1]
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

; k28 leaves ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2 ca4d5fa2
k28:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	s_load_dword s2, s[0:1], 0x108
	s_max_u32 s2, s2, -4.0
	v_mov_b32_e32 v1, s2
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k28, .-k28
.amdhsa_kernel k28
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k29 leaves 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
k29:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v8, 0x3ff, v0
	v_mov_b32_e32 v3, 0
	v_lshlrev_b32_e32 v2, 2, v8
	v_lshl_add_u64 v[0:1], s[0:1], 0, v[2:3]
	v_lshl_add_u64 v[4:5], v[0:1], 0, v[2:3]
	v_mad_i64_i32 v[6:7], s[0:1], v8, -6, v[4:5]
	v_lshlrev_b32_e32 v2, 1, v8
	v_lshl_add_u64 v[2:3], v[6:7], 0, v[2:3]
	global_load_dword v8, v[4:5], off offset:516
	global_load_ushort v9, v[6:7], off offset:1028
	global_load_dword v10, v[2:3], off offset:1160
	v_mul_hi_u32_u24_sdwa v2, v8, v9 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_cmp_lt_u32_e32 vcc, v10, v2
	s_and_saveexec_b64 s[0:1], vcc
	v_mov_b32_e32 v2, -1
	s_or_b64 exec, exec, s[0:1]
	global_store_dword v[0:1], v2, off
	s_endpgm
.size k29, .-k29
.amdhsa_kernel k29
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k30 leaves c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b c4da5b3b
k30:
	s_load_dwordx2 s[2:3], s[4:5], 0x0
	v_mov_b32_e32 v1, 0
	global_load_ubyte v1, v1, s[2:3] offset:288
	s_load_dword s5, s[2:3], 0x100
	v_readfirstlane_b32 s6, v1
	s_and_b32 s4, 0xffff, s6
	s_cmpk_gt_u32 s4, 0xfa
	s_cselect_b64 s[0:1], -1, 0
	s_cmpk_lt_u32 s4, 0xfb
	s_cbranch_scc1 .L30_6_2
	s_load_dword s4, s[2:3], 0x130
	s_load_dword s8, s[2:3], 0x110
	s_sub_i32 s4, s5, s4
	s_lshr_b64 s[10:11], s[4:5], 29
	s_xor_b32 s5, s5, s10
	s_branch .L30_6_3
.L30_6_2:
	s_mov_b32 s8, 20
.L30_6_3:
	s_load_dword s7, s[2:3], 0x168
	s_and_b64 vcc, exec, s[0:1]
	s_cbranch_vccnz .L30_6_5
	s_load_dwordx2 s[4:5], s[2:3], 0x158
.L30_6_5:
	s_and_b32 s4, s7, 3
	s_and_b32 s9, s6, 3
	v_cndmask_b32_e64 v1, 0, 1, s[0:1]
	s_add_i32 s4, s4, 2
	s_add_i32 s9, s9, 2
	s_mov_b32 s10, 0
	v_cmp_ne_u32_e64 s[0:1], 1, v1
	s_branch .L30_6_7
.L30_6_6:
	s_and_b64 vcc, exec, s[6:7]
	s_cbranch_vccnz .L30_6_11
.L30_6_7:
	s_and_b64 vcc, exec, s[0:1]
	s_mov_b64 s[6:7], -1
	s_cbranch_vccnz .L30_6_6
	s_mov_b32 s6, 0
.L30_6_9:
	s_add_i32 s6, s6, 1
	s_cmp_lt_u32 s6, s9
	s_cbranch_scc1 .L30_6_9
	s_add_i32 s10, s10, 1
	s_cmp_ge_u32 s10, s4
	s_mov_b32 s8, 2.0
	s_cselect_b64 s[6:7], -1, 0
	s_branch .L30_6_6
.L30_6_11:
	v_and_b32_e32 v0, 0x3ff, v0
	s_add_i32 s0, s5, s8
	v_lshlrev_b32_e32 v0, 2, v0
	v_mov_b32_e32 v1, s0
	global_store_dword v0, v1, s[2:3]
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

; k31 leaves ec9585ef 6cf7a5ef 6cd9c5ef c13cf5ea 6c1d15ef c08005ea 6ca125ef c08445ea 6ce575ef c0c795ea 6d2885ef c10ba5ea 6c6cd5ef ec4ef5ef 6cb015ef c09305ea 6cf425ef ecd655ef 6d3875ef c01b65ea c08085ea 6ca1a5ef c084d5ea 6ce5f5ef c0c8e5ea 6d2905ef c10c35ea 6c6d55ef c05075ea 6cb165ef ec9285ef 6cf4b5ef c0d7d5ea 6d38f5ef ec1ae5ef 6c7c05ef c05f35ea 6c8055ef 6ce245ef c0c565ea 6d2985ef c10cb5ea 6c6dd5ef c050c5ea 6cb1e5ef c09415ea 6cf535ef ecd755ef 6d3945ef c01c65ea 6c7c95ef ec5eb5ef 6c80a5ef c0e3c5ea 6cc4e5ef ed2615ef c10935ea 6c6a25ef c04d45ea 6cae65ef c09495ea 6cf5b5ef c0d8a5ea 6d39c5ef
k31:
	s_load_dwordx2 s[2:3], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	v_mov_b64_e32 v[2:3], s[2:3]
	v_add_co_u32_e32 v1, vcc, v2, v0
	s_load_dword s4, s[2:3], 0x100
	v_addc_co_u32_e32 v3, vcc, 0, v3, vcc
	v_add_co_u32_e32 v2, vcc, v1, v0
	v_addc_co_u32_e32 v3, vcc, 0, v3, vcc
	global_load_dwordx2 v[2:3], v[2:3], off offset:776
	v_subrev_co_u32_e32 v1, vcc, 0x7ff, v2
	v_subbrev_co_u32_e32 v2, vcc, -1.0, v3, vcc
	v_xor_b32_e32 v3, 0x7ff, v1
	v_xor_b32_e32 v2, -1.0, v2
	v_add_u32_e32 v1, v3, v2
	v_xor_b32_e32 v1, s4, v1
	v_cmp_gt_i32_e32 vcc, 0, v1
	v_cmp_gt_u32_e64 s[0:1], v2, v3
	s_and_b64 s[6:7], vcc, s[0:1]
	s_and_saveexec_b64 s[0:1], s[6:7]
	s_cbranch_execz .L31_12_2
	s_mov_b32 s6, -1
	s_mov_b32 s7, -6
	s_mul_i32 s8, s4, -1
	s_mul_hi_u32 s5, s4, -1
	s_mul_i32 s4, s4, -6
	s_add_i32 s9, s5, s4
	v_mov_b64_e32 v[2:3], s[6:7]
	v_mov_b32_e32 v4, s9
	v_cmp_lt_i64_e32 vcc, s[8:9], v[2:3]
	v_mov_b32_e32 v3, 0xd4010001
	v_cndmask_b32_e32 v2, -6, v4, vcc
	v_add3_u32 v1, v1, v2, v3
.L31_12_2:
	s_or_b64 exec, exec, s[0:1]
	global_store_dword v0, v1, s[2:3]
	s_endpgm
.size k31, .-k31
.amdhsa_kernel k31
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k32 leaves 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
k32:
	s_load_dwordx2 s[6:7], s[2:3], 0x0
	v_mov_b32_e32 v1, 0
	s_mov_b32 s8, 0xcf000000
	s_mov_b32 s9, 0x4effffff
	v_bfrev_b32_e32 v6, 1
	global_load_sbyte v2, v1, s[6:7] offset:312
	global_load_ushort v3, v1, s[6:7] offset:264
	global_load_ushort v4, v1, s[6:7] offset:272
	global_load_ushort v5, v1, s[6:7] offset:296
	v_bfrev_b32_e32 v7, -2
	s_brev_b32 s10, -2
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	v_cvt_f32_i32_e32 v1, v2
	v_mov_b32_e32 v2, 0x3c00
	v_cmp_gt_u32_e32 vcc, v3, v4
	v_cvt_f16_f32_e32 v1, v1
	v_cndmask_b32_e64 v3, 0, 1, vcc
	v_and_b32_e32 v3, v5, v3
	v_cvt_f16_i16_e32 v4, v3
	v_mul_f16_e32 v1, 0x4c00, v1
	v_cvt_f32_f16_e32 v1, v1
	v_cvt_i32_f32_e32 v5, v1
	v_cmp_le_f32_e64 s[0:1], s8, v1
	s_and_b64 s[0:1], s[0:1], exec
	v_cmp_nlt_f32_e64 s[2:3], s9, v1
	v_readfirstlane_b32 s0, v5
	v_cmp_o_f32_e64 s[4:5], v1, v1
	s_cselect_b32 s11, s0, 0x80000000
	s_and_b64 s[0:1], s[2:3], exec
	s_cselect_b32 s2, s11, 0x7fffffff
	s_and_b64 s[0:1], s[4:5], exec
	s_cselect_b32 s0, s2, 0
	s_bfe_i32 s0, s0, 0x80000
	v_cvt_f16_i16_e32 v1, s0
	v_max_f16_e32 v1, v1, v4
	v_ceil_f16_e32 v1, v1
	v_cmp_nlg_f16_e64 s[0:1], 1.0, v1
	v_cndmask_b32_e64 v2, v2, v1, s[0:1]
	v_cvt_f32_f16_e32 v2, v2
	v_add_f16_e32 v1, 2.0, v1
	v_cvt_f32_f16_e32 v1, v1
	v_cvt_i32_f32_e32 v4, v2
	v_cmp_le_f32_e64 s[0:1], s8, v2
	v_cvt_i32_f32_e32 v5, v1
	v_cndmask_b32_e64 v4, v6, v4, s[0:1]
	v_cmp_le_f32_e64 s[0:1], s8, v1
	v_cndmask_b32_e64 v5, v6, v5, s[0:1]
	v_cmp_nlt_f32_e64 s[0:1], s9, v2
	v_cndmask_b32_e64 v4, v7, v4, s[0:1]
	v_cmp_nlt_f32_e64 s[0:1], s9, v1
	v_cndmask_b32_e64 v5, v7, v5, s[0:1]
	v_cmp_o_f32_e64 s[0:1], v2, v2
	v_cndmask_b32_e64 v2, 0, v4, s[0:1]
	v_cmp_o_f32_e64 s[0:1], v1, v1
	v_cndmask_b32_e64 v1, 0, v5, s[0:1]
	v_cmp_eq_u32_e64 s[0:1], s10, v2
	s_and_b64 vcc, vcc, s[0:1]
	v_addc_co_u32_e32 v1, vcc, v1, v3, vcc
	global_store_dword v0, v1, s[6:7]
	s_endpgm
.size k32, .-k32
.amdhsa_kernel k32
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k33 leaves 2d2a0000 2d2a79b9 2d2a7362 2d2a8513 2d2a66c4 2d2a60c5 2d2b3a26 2d2ac3d7 2d2b0d88 2d2a4859 2d2ae8ea 2d2a9a9c 2d2acc4c 2d2a313d 2d2ab5ae 2d29e162 2d2aa310 2d2a1d41 2d2a92f2 2d29882c 2d2a8454 2d2b1085 2d2a7696 2d2aeefe 2d2a6958 2d2b1449 2d2a5c62 2d2ad5e1 2d2a4f94 2d2b3d0d 2d2a42dc 2d2abd67 2d2a3630 2d2ab7d2 2d29a98a 2d2aa563 2d299ce8 2d2ae697 2d2a7048 2d2a8ed7 2d2a43a9 2d2a9d5e 2d2a9f0a 2d2a7b7b 2d2b426c 2d2aa428 2d2b0bce 2d2a6eff 2d2ae930 2d29caf9 2d2ad112 2d2a7143 2d2abe74 2d2a31da 2d2aaeb6 2d2a9307 2d2aa078 2d2a18db 2d2a9302 2d29f7cb 2d2a85f4 2d2b0021 2d2a791c 2d2aea90
k33:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_mov_b32_e32 v3, 0
	v_and_b32_e32 v6, 0x3ff, v0
	v_lshlrev_b32_e32 v2, 2, v6
	v_bfe_u32 v0, v0, 7, 3
	global_load_ushort v1, v3, s[0:1] offset:296
	v_lshl_add_u64 v[4:5], s[0:1], 0, v[2:3]
	v_lshlrev_b32_e32 v3, 1, v6
	v_sub_co_u32_e32 v4, vcc, v4, v3
	v_subbrev_co_u32_e32 v5, vcc, 0, v5, vcc
	global_load_ushort v3, v[4:5], off offset:512
	v_lshrrev_b16_e32 v5, v3, v6
	global_store_short v2, v1, s[0:1] offset:2
	global_load_dword v4, v2, s[0:1]
	v_sub_u16_e32 v3, 0, v3
	v_lshlrev_b16_e32 v3, v3, v6
	v_or_b32_e32 v3, v5, v3
	v_lshlrev_b16_e32 v5, 15, v3
	v_lshrrev_b16_e32 v3, 1, v3
	v_or_b32_e32 v3, v3, v5
	v_mov_b32_e32 v5, 7
	v_ashrrev_i32_sdwa v1, v5, sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_min_i32_e32 v0, v0, v1
	v_bfe_i32 v1, v3, 0, 16
	v_add3_u32 v0, v1, v0, v4
	global_store_dword v2, v0, s[0:1]
	s_endpgm
.size k33, .-k33
.amdhsa_kernel k33
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k34 leaves 20 fffffffe fffffffe 20 fffffffe 20 fffffffe fffffffe 20 fffffffe 20 20 fffffffe 20 fffffffe fffffffe 20 fffffffe 20 20 fffffffe 20 fffffffe 20 20 fffffffe 20 fffffffe fffffffe 20 fffffffe 20 20 fffffffe 20 fffffffe fffffffe 20 fffffffe 20 20 fffffffe 20 fffffffe 20 20 fffffffe 20 fffffffe fffffffe 20 fffffffe 20 20 fffffffe 20 fffffffe fffffffe 20 fffffffe 20 fffffffe fffffffe 20
k34:
	s_load_dwordx2 s[2:3], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	v_mov_b32_e32 v3, 0xb5a753ba
	s_mov_b32 s4, 0x4f7fffff
	global_load_dword v1, v0, s[2:3] offset:512
	global_load_dword v2, v0, s[2:3] offset:772
	s_movk_i32 s5, 0x4c00
	s_mov_b32 s6, 0x94f2095
	s_mov_b32 s7, 0xcf000000
	v_bfrev_b32_e32 v4, 1
	s_mov_b32 s8, 0x4effffff
	v_bfrev_b32_e32 v5, -2
	v_cmp_ne_u32_e32 vcc, 0, v1
	v_cndmask_b32_e64 v1, 0, 1, vcc
	v_cmp_ge_i32_e64 s[0:1], v1, v2
	s_and_b64 vcc, vcc, s[0:1]
	v_cndmask_b32_e32 v2, 1, v3, vcc
	v_cvt_f16_i16_e32 v3, v2
	v_cvt_f32_f16_e32 v6, v3
	v_cvt_f16_i16_sdwa v2, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
	v_cvt_f32_f16_e32 v7, v2
	v_pack_b32_f16 v2, v3, v2
	v_cvt_u32_f32_e32 v8, v6
	v_cmp_le_f32_e32 vcc, 0, v6
	v_cvt_u32_f32_e32 v3, v7
	v_or_b32_e32 v1, -16, v1
	v_cndmask_b32_e32 v8, 0, v8, vcc
	v_cmp_le_f32_e32 vcc, 0, v7
	v_mul_hi_i32 v1, v1, s6
	v_cndmask_b32_e32 v3, 0, v3, vcc
	v_cmp_nlt_f32_e32 vcc, s4, v6
	v_cndmask_b32_e32 v6, -1, v8, vcc
	v_cmp_nlt_f32_e32 vcc, s4, v7
	v_cvt_f16_i16_e32 v6, v6
	v_cndmask_b32_e32 v3, -1, v3, vcc
	v_cvt_f16_i16_e32 v3, v3
	v_pack_b32_f16 v3, v6, v3
	v_pk_fma_f16 v2, v2, v2, v3
	v_lshrrev_b32_e32 v6, 31, v1
	v_pk_mul_f16 v2, v2, s5 op_sel_hi:[1,0]
	v_ashrrev_i32_e32 v1, 1, v1
	v_cvt_f32_f16_e32 v3, v2
	v_cvt_f32_f16_sdwa v2, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
	v_add_u32_e32 v1, v1, v6
	v_cvt_i32_f32_e32 v7, v3
	v_cvt_i32_f32_e32 v6, v2
	v_cmp_le_f32_e32 vcc, s7, v3
	v_cndmask_b32_e32 v7, v4, v7, vcc
	v_cmp_le_f32_e32 vcc, s7, v2
	v_cndmask_b32_e32 v4, v4, v6, vcc
	v_cmp_nlt_f32_e32 vcc, s8, v3
	v_cndmask_b32_e32 v6, v5, v7, vcc
	v_cmp_nlt_f32_e32 vcc, s8, v2
	v_cndmask_b32_e32 v4, v5, v4, vcc
	v_cmp_o_f32_e32 vcc, v3, v3
	v_cndmask_b32_e32 v3, 0, v6, vcc
	v_cmp_o_f32_e32 vcc, v2, v2
	v_cndmask_b32_e32 v2, 0, v4, vcc
	v_add3_u32 v1, v3, v2, v1
	global_store_dword v0, v1, s[2:3]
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

; k35 leaves 22 3 0 21 22 3 8 8 2a 2a b 8 29 2a b 1 22 23 0 1 22 23 8 8 9 2a 2b 9 9 2b 2b 1 2 23 20 1 2 23 28 28 9 a 2b 28 9 a 2b 21 2 3 20 21 2 3 28 28 29 a b 28 29 a b 21
k35:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v1, 0x3ff, v0
	v_lshlrev_b32_e32 v1, 2, v1
	v_mov_b32_e32 v4, 7
	v_lshrrev_b16_sdwa v0, v4, sext(v0) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	global_load_dword v2, v1, s[0:1] offset:772
	global_load_dword v3, v1, s[0:1] offset:1032
	s_mov_b32 s2, 0xffff
	v_and_b32_sdwa v0, s2, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_pk_max_i16 v2, v2, v3
	v_and_b32_e32 v4, 0x80008, v2
	v_cmp_ne_u16_e32 vcc, 0, v4
	v_cndmask_b32_e32 v2, v3, v2, vcc
	v_and_b32_e32 v2, 43, v2
	v_add_u32_e32 v0, v2, v0
	global_store_dword v1, v0, s[0:1]
	s_endpgm
.size k35, .-k35
.amdhsa_kernel k35
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k36 leaves b355e5f1 e2e96d7 6a087796 8db25c07 1fb7e5f1 7a9065f1 d668ff0b 3dce9552 8c19e5f1 e6f265f1 41cae782 9e6c38e7 1d1e5f1 535465f1 ae2ce8f0 911f320 ab75a632 bfb665f1 1a8f0214 75682ec3 35a989bc 2c1865f1 86f0e5f1 e1c9727e 42e87da1 98ff65f1 f352e5f1 4e2b66b9 a9684f6c 4dc65f1 5fb4e5f1 ba8d65fd 156c2c88 a2533e4f cc16e5f1 26ef6d52 81c84a5a ed53775 3778e5f1 9351868e ee29ec37 4c25df04 a3dae5f1 ffb365f1 5a8be655 b5969aae 1634e5f1 6b1565f1 c6ede5f7 21c9893c e44d21f d77765f1 334fe5f1 8e289825 21b44b3 43d965f1 9eb1f1cd fa8a6914 56f4a457 b03b65f1 b140b09 65ec6623 c1de3205 a9ccc76b
k36:
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	v_lshlrev_b32_e32 v2, 2, v0
	s_mov_b32 s2, 0x8d2f616e
	v_mov_b32_e32 v5, 0x7fff
	s_mov_b32 s3, 12
	global_load_dword v0, v2, s[0:1] offset:512
	global_load_dword v1, v2, s[0:1] offset:772
	global_load_dword v3, v2, s[0:1] offset:1292
	global_load_dword v4, v2, s[0:1] offset:1032
	s_load_dword s4, s[0:1], 0x138
	v_mad_u32_u24 v5, v5, v0, v0
	v_ashrrev_i64 v[0:1], v1, s[2:3]
	v_add3_u32 v0, v0, v1, 0
	v_subrev_u32_e32 v4, v4, v5
	v_pk_max_u16 v3, s4, v3 op_sel:[1,0] op_sel_hi:[0,1]
	v_add_u32_e32 v0, v4, v0
	v_add_u32_e32 v0, v3, v0
	global_store_dword v2, v0, s[0:1]
	s_endpgm
.size k36, .-k36
.amdhsa_kernel k36
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k37 leaves 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6
k37:
	s_load_dwordx2 s[2:3], s[4:5], 0x0
	v_mov_b32_e32 v1, 0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v2, 2, v0
	s_mov_b32 s4, 0xffe00000
	global_load_ubyte v1, v1, s[2:3] offset:272
	s_mov_b32 s5, 0x41efffff
	v_cvt_f64_u32_e32 v[0:1], v1
	v_cmp_nge_f64_e32 vcc, 2.0, v[0:1]
	v_cndmask_b32_e32 v1, 2.0, v1, vcc
	v_cndmask_b32_e32 v0, 0, v0, vcc
	v_cvt_u32_f64_e32 v4, v[0:1]
	v_cmp_le_f64_e64 s[0:1], 0, v[0:1]
	v_cndmask_b32_e64 v3, 0, 1, vcc
	v_cndmask_b32_e64 v4, 0, v4, s[0:1]
	v_cmp_nlt_f64_e64 s[0:1], s[4:5], v[0:1]
	v_cndmask_b32_e64 v0, -1, v4, s[0:1]
	v_addc_co_u32_e32 v0, vcc, v0, v3, vcc
	global_store_dword v2, v0, s[2:3]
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

; k38 leaves 9bc652ed 9bc5aead 34994997 71083cf9 9bc6464f 9bc5eb1c 2655171f 62c40a81 9bc639b1 9bc6278b 1810e4a7 547fd809 9bc62d13 9bc563fa 9ccb22f 463ba591 9bc62065 9bc5a079 9bc59a16 37f77319 7466667b 9bc5dce8 9bc58d78 29b340a1 66223403 9bc61957 9bc580da 1b6f0e29 57de018b 9bc655c6 9bc5743c d2adbb1 4999cf13 9bc59235 9bc5679e 9bc6305c 3b559c9b 77c48ffd 9bc65b10 9bc56ccb 2d116a23 69805d85 9bc64e72 9bc5a93a 1ecd37ab 5b3c2b0d 9bc641d4 9bc5e5a9 10890533 4cf7f895 9bc63536 9bc62218 244d2bb 3eb3c61d 7b22b97f 9bc65e97 9bc5a239 306f93a5 6cde8707 9bc59b06 9bc5959b 222b612d 5e9a548f 9bc5d775
k38:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v2, 0x3ff, v0
	v_lshlrev_b32_e32 v6, 2, v2
	v_lshlrev_b32_e32 v2, 1, v2
	v_mov_b32_e32 v7, 0
	v_sub_co_u32_e32 v2, vcc, 0, v2
	v_lshl_add_u64 v[0:1], s[0:1], 0, v[6:7]
	v_subb_co_u32_e64 v3, s[2:3], 0, 0, vcc
	v_lshl_add_u64 v[8:9], v[0:1], 0, v[2:3]
	global_load_dword v4, v6, s[0:1] offset:512
	global_load_dword v5, v6, s[0:1] offset:1292
	global_load_ushort v2, v[8:9], off offset:1552
	global_load_ushort v3, v[8:9], off offset:1684
	v_and_b32_e32 v6, 0x8000, v4
	v_cmp_eq_u32_e32 vcc, 0, v6
	s_and_saveexec_b64 s[0:1], vcc
	s_xor_b64 s[0:1], exec, s[0:1]
	s_or_saveexec_b64 s[0:1], s[0:1]
	v_mov_b32_e32 v6, 0x9bc5e299
	s_xor_b64 exec, exec, s[0:1]
	s_cbranch_execz .L38_15_2
	s_mov_b32 s2, 0x9bc5e2a9
	v_cmp_ne_u32_e32 vcc, s2, v5
	s_and_saveexec_b64 s[2:3], vcc
	s_or_b64 exec, exec, s[2:3]
	v_mov_b32_e32 v6, 0x9bc5e2a9
.L38_15_2:
	s_or_b64 exec, exec, s[0:1]
	v_add_u32_e32 v4, v4, v5
	v_cmp_gt_i32_sdwa s[0:1], sext(v3), v4 src0_sel:WORD_0 src1_sel:DWORD
	s_and_saveexec_b64 s[2:3], s[0:1]
	s_xor_b64 s[0:1], exec, s[2:3]
	v_cmp_ne_u16_sdwa vcc, v2, sext(v3) src0_sel:DWORD src1_sel:WORD_0
	v_cndmask_b32_e32 v2, 1, v2, vcc
	v_add_u32_sdwa v4, sext(v2), v6 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
	s_andn2_saveexec_b64 s[0:1], s[0:1]
	s_or_b64 exec, exec, s[0:1]
	global_store_dword v[0:1], v4, off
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

; k39 leaves 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d 162bd83d
k39:
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	s_mov_b32 s2, 0x162bd83d
	s_mov_b32 s3, -4.0
	s_pack_ll_b32_b16 s3, 0x80000000, s3
	v_add_u32_e64 v1, s2, 0
	v_lshlrev_b32_e32 v0, 2, v0
	v_add_u32_e32 v1, s3, v1
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k39, .-k39
.amdhsa_kernel k39
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k40 leaves 428 fffff222 ffffd6e8 3c0 401 ffffd3e8 ffffdd38 40f 3da 43d ffffe384 ffffe698 432 3fb ffffe9d4 ffffc860 40a fffff944 fffff024 3fd 3e3 ffffdb10 fffff672 3cc 43b 431 fffffcc1 ffffedb8 414 3ee 433 ffffcf80 ffffc638 f6 3d0 439 ffffcc88 ffffe230 3eb 408 ffffd2d8 ffffc3f8 407 fffff4dc ffffd928 3e1 422 ffffd6a0 ffffdf70 41e 43e 3f6 ffffe5c4 ffffe950 3da 3c5 ffffec10 ffffcb18 3f6 fffffbfe fffff260 3d5 411 ffffddc8
k40:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v4, 0x3ff, v0
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v4
	s_movk_i32 s4, 0x6400
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_lshlrev_b32_e32 v1, 1, v4
	v_sub_co_u32_e32 v2, vcc, v2, v1
	s_mov_b32 s6, 0xcf000000
	v_subbrev_co_u32_e32 v3, vcc, 0, v3, vcc
	global_load_ushort v1, v[2:3], off offset:512
	global_load_sbyte v5, v4, s[0:1] offset:644
	v_bfrev_b32_e32 v6, 1
	s_mov_b32 s7, 0x4effffff
	v_bfrev_b32_e32 v7, -2
	s_mov_b32 s2, 0
	s_mov_b32 s3, 0xc1e00000
	v_cvt_f16_i16_e32 v1, v1
	v_min_f16_e64 v2, -v1, s4
	v_cvt_f32_f16_e32 v1, v1
	v_cvt_f32_f16_e32 v4, v2
	v_cvt_f64_i32_e32 v[2:3], v5
	s_mov_b32 s4, 0xffc00000
	v_cvt_i32_f32_e32 v8, v1
	v_cvt_i32_f32_e32 v5, v4
	v_cmp_le_f32_e32 vcc, s6, v1
	s_mov_b32 s5, 0x41dfffff
	v_cndmask_b32_e32 v8, v6, v8, vcc
	v_cmp_nlt_f32_e32 vcc, s7, v1
	v_cndmask_b32_e32 v8, v7, v8, vcc
	v_cmp_le_f32_e32 vcc, s6, v4
	v_cndmask_b32_e32 v5, v6, v5, vcc
	v_cmp_o_f32_e32 vcc, v1, v1
	v_cndmask_b32_e32 v1, 0, v8, vcc
	v_cmp_nlt_f32_e32 vcc, s7, v4
	v_bfe_i32 v1, v1, 0, 16
	v_cndmask_b32_e32 v5, v7, v5, vcc
	v_cmp_o_f32_e32 vcc, v4, v4
	v_cndmask_b32_e32 v8, 0, v5, vcc
	v_cvt_f64_i32_e32 v[4:5], v1
	v_max_f64 v[2:3], v[4:5], v[2:3]
	v_mul_f64 v[2:3], v[2:3], 0.5
	v_cvt_i32_f64_e32 v1, v[2:3]
	v_cmp_le_f64_e32 vcc, s[2:3], v[2:3]
	v_cndmask_b32_e32 v1, v6, v1, vcc
	v_cmp_nlt_f64_e32 vcc, s[4:5], v[2:3]
	v_cndmask_b32_e32 v1, v7, v1, vcc
	v_cmp_o_f64_e32 vcc, v[2:3], v[2:3]
	v_cndmask_b32_e32 v1, 0, v1, vcc
	v_add_u32_e32 v1, v8, v1
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k40, .-k40
.amdhsa_kernel k40
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k41 leaves be3604a5 faa4f751 3713eacd 7382def1 aff1d1c7 ec60c47f 28cfb8d5 653eac39 a1ad9f17 de1c9333 1a8b86af 56fa78cd 93696ba7 cfd860af c475351 48b6461d 11de01a8 c1942d17 fe032001 3a721515 76e1078b b34ffa47 efbeee85 2c2de201 689cd55d a50bc8f9 e17abca7 1de9afa5 5a58a36d 96c79695 d3368a65 fa57be3 4c1470a1 888362db c4f257e7 16149d3 3dd03d51 5e283f8e b6ae2449 f31d17f5 2f8c0adf 6bfafebf a869f16d e4d8e5b7 2147d933 5db6cc83 9a25c02d d694b3c1 1303a723 4f729a9f 350b5e98 c8507f99 4bf74a9 412e66e7 7d9d5a0f ba0c4ec7 f67b4107 32ea3483 6f5927ff abc81b7d e8370fc7 24a6026b 6114f5f1 9d83e9a3
k41:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	v_mov_b32_e32 v1, 0
	s_mov_b32 s2, 0xcf000000
	global_load_dword v6, v0, s[0:1] offset:512
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[0:1]
	global_load_dword v1, v[2:3], off offset:776
	global_load_dwordx2 v[4:5], v[2:3], off offset:1296
	global_load_dword v7, v[2:3], off offset:1820
	global_load_dword v8, v0, s[0:1] offset:2332
	v_mov_b32_e32 v2, 15
	v_bfrev_b32_e32 v3, 1
	s_mov_b32 s3, 0x4effffff
	v_bfrev_b32_e32 v9, -2
	v_lshrrev_b32_e32 v1, 7, v1
	v_cvt_f32_i32_e32 v6, v6
	v_and_b32_e32 v1, 1, v1
	v_cmp_eq_u32_e32 vcc, 1, v1
	v_floor_f32_e64 v6, |v6|
	v_cndmask_b32_e64 v1, v5, 0, vcc
	v_mul_f32_e32 v5, 0x41800000, v6
	v_and_b32_sdwa v1, v1, v2 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_cvt_i32_f32_e32 v2, v5
	v_pk_lshrrev_b16 v1, v1, v7
	v_cmp_le_f32_e32 vcc, s2, v5
	v_lshrrev_b32_e32 v1, 16, v1
	v_lshlrev_b16_e32 v1, 8, v1
	v_cndmask_b32_e32 v2, v3, v2, vcc
	v_cmp_nlt_f32_e32 vcc, s3, v5
	v_lshrrev_b32_e32 v1, 8, v1
	v_add_u16_sdwa v1, v1, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_cndmask_b32_e32 v2, v9, v2, vcc
	v_cmp_o_f32_e32 vcc, v5, v5
	v_bfe_i32 v1, v1, 0, 8
	v_cndmask_b32_e32 v2, 0, v2, vcc
	v_add_u32_e32 v2, v2, v4
	v_add3_u32 v1, v2, v1, v1
	global_store_dword v0, v1, s[0:1]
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

; k42 leaves 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069 63e9069
k42:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	s_load_dwordx2 s[2:3], s[0:1], 0x148
	s_not_b64 s[2:3], s[2:3]
	s_add_i32 s2, s2, s3
	s_addk_i32 s2, 0xff80
	v_mov_b32_e32 v1, s2
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k42, .-k42
.amdhsa_kernel k42
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k43 leaves 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68 68
k43:
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	v_accvgpr_write_b32 a0, 56
	v_lshlrev_b32_e32 v2, 2, v0
	v_accvgpr_read_b32 v0, a0
	s_load_dwordx2 s[2:3], s[0:1], 0x108
	s_lshl_b64 s[2:3], s[2:3], 0
	v_lshrrev_b64 v[0:1], v0, s[2:3]
	v_add3_u32 v0, v0, v1, 0
	global_store_dword v2, v0, s[0:1]
	s_endpgm
.size k43, .-k43
.amdhsa_kernel k43
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k44 leaves 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd 7fbab9dd
k44:
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	s_mov_b64 s[2:3], 1.0
	v_lshlrev_b32_e32 v0, 2, v0
	s_load_dword s4, s[0:1], 0x108
	s_load_dword s5, s[0:1], 0x120
	s_xnor_b32 s2, s2, s4
	s_and_b32 s3, s4, s5
	v_add_u32_e64 v1, s2, 0
	v_add_u32_e32 v1, s3, v1
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k44, .-k44
.amdhsa_kernel k44
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k45 leaves fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff fbff
k45:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_dword v1, v0, s[0:1] offset:512
	global_load_dword v2, v0, s[0:1] offset:772
	v_pk_min_u16 v1, v1, v2
	v_or_b32_e32 v1, 0x10001, v1
	v_max_u16_e32 v1, 0xfbff, v1
	global_store_dword v0, v1, s[0:1]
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

; k46 leaves ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6 ffffffa6
k46:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_mov_b32_e32 v1, 0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_ubyte v2, v1, s[0:1] offset:264
	global_load_ubyte v3, v1, s[0:1] offset:272
	v_add_u32_e32 v1, v3, v2
	v_mov_b32_e32 v2, 16
	v_lshlrev_b32_sdwa v2, v2, sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_or_b32_sdwa v1, v2, sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	global_store_dword v0, v1, s[0:1]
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

; k47 leaves 1eb266d1 1eb244c9 1eb2acd3 1eb2e639 1eb293d5 1eb2e707 1eb2d9d7 1eb28977 1eb31fd9 1eb32b45 1eb306db 1eb2cdb5 1eb24cdd 1eb2ce83 1eb292df 1eb26ff3 1eb2d8e1 1eb312c1 1eb2bfe3 1eb2b431 1eb305e5 1eb255ff 1eb24be7 1eb2576f 1eb332e9 1eb2f93d 1eb278eb 1eb29bad 1eb2beed 1eb33d7b 1eb2a5ef 1eb2df49 1eb2ebf1 1eb2e0b9 1eb331f3 1eb28287 1eb318f5 1eb323f7 1eb25ef7 1eb2c6c5 1eb2a4f9 1eb2c735 1eb2eafb 1eb26903 1eb2d1fd 1eb30b73 1eb317ff 1eb2ad41 1eb25e01 1eb24fb1 1eb24503 1eb2507f 1eb28b05 1eb2f1ef 1eb2d107 1eb294bd 1eb2b809 1eb3362d 1eb2fe0b 1eb336fb 1eb2440d 1eb2d96b 1eb32b0f 1eb27b39
k47:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v4, 0x3ff, v0
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v4
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_lshlrev_b32_e32 v1, 1, v4
	v_sub_co_u32_e32 v2, vcc, v2, v1
	v_subbrev_co_u32_e32 v3, vcc, 0, v3, vcc
	global_load_ushort v1, v[2:3], off offset:512
	s_load_dword s2, s[0:1], 0x158
	s_load_dword s3, s[0:1], 0x108
	s_load_dword s4, s[0:1], 0x150
	s_load_dword s5, s[0:1], 0x190
	s_and_b32 s2, s2, s3
	s_xor_b32 s6, s3, s4
	s_and_b32 s2, s6, s2
	s_xor_b32 s4, s2, s4
	s_andn2_b32 s4, s4, s5
	s_not_b32 s7, s5
	s_add_i32 s4, s3, s4
	s_and_b32 s6, s5, s2
	s_add_i32 s4, s4, s7
	s_add_i32 s4, s4, s6
	s_add_i32 s4, s4, s2
	v_mul_lo_u16_e32 v2, s3, v1
	v_mul_lo_u16_sdwa v1, v1, s3 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_1
	v_or_b32_sdwa v1, v2, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
	v_add_u32_sdwa v1, s4, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k47, .-k47
.amdhsa_kernel k47
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k48 leaves a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0 a1667fa0
k48:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	s_load_dword s2, s[0:1], 0x100
	s_load_dword s3, s[0:1], 0x128
	s_load_dword s4, s[0:1], 0x138
	s_xor_b32 s5, s2, 0xe1a107f2
	s_cmp_le_i32 s2, s3
	s_cselect_b32 s2, s4, -1.0
	s_add_i32 s2, s5, s2
	v_mov_b32_e32 v1, s2
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k48, .-k48
.amdhsa_kernel k48
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k49 leaves 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84 69abf84
k49:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	s_mov_b32 s4, 32
	s_mov_b32 s5, 0.5
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	s_load_dword s2, s[0:1], 0x100
	s_load_dword s3, s[0:1], 0x110
	s_xor_b64 s[2:3], s[2:3], s[4:5]
	s_add_u32 s2, s2, 32
	s_addc_u32 s3, s3, 0.5
	s_add_i32 s2, s2, s3
	v_mov_b32_e32 v1, s2
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k49, .-k49
.amdhsa_kernel k49
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k50 leaves d434f90a f26c72bb d123ec6c ef5b661d cd12dfce eb4a597f ca01d330 e8394ce1 c670c692 e4284043 c25fb9f4 e11733a5 bf4ead56 dd062707 bb3da0b8 d9751a69 f82c941a d6640dcb f41b877c d253012d f10a7ade cf41f48f ecf96e40 cb30e7f1 e96861a2 c81fdb53 e6575504 c40eceb5 e2464866 c0fdc217 df353bc8 bd6cb579 db242f2a b95ba8db d813228c f64a9c3d d40215ee f2398f9f d0710950 ef288301 cd5ffcb2 eb177663 c94ef014 e80669c5 c63de376 e4755d27 c22cd6d8 e0645089 bf1bca3a dd5343eb bb0abd9c d942374d f7f9b0fe d6312aaf f468a460 d2201e11 f05797c2 cf0f1173 ed468b24 cafe04d5 e9357e86 c76cf837 e62471e8 c45beb99
k50:
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	v_lshlrev_b32_e32 v2, 2, v0
	s_mov_b32 s2, 0xfbffffff
	v_bfrev_b32_e32 v4, -2
	s_nand_b32 s4, 0x7fffffff, s2
	global_load_dword v3, v2, s[0:1] offset:512
	s_load_dword s3, s[0:1], 0x130
	v_add_u32_e32 v4, s4, v4
	v_lshrrev_b64 v[0:1], 0, s[2:3]
	v_or_b32_e32 v3, -4.0, v3
	v_add_u32_e32 v3, v3, v4
	v_add3_u32 v0, v0, v1, v3
	global_store_dword v2, v0, s[0:1]
	s_endpgm
.size k50, .-k50
.amdhsa_kernel k50
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k51 leaves ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38 ffffeb38
k51:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	s_load_dword s2, s[0:1], 0x108
	s_load_dword s3, s[0:1], 0x168
	v_pk_ashrrev_i16 v1, 8, s2 op_sel_hi:[0,1]
	v_ashrrev_i32_e32 v2, 16, v1
	s_bfe_i32 s2, s3, 0x80008
	v_bfe_i32 v1, v1, 0, 8
	v_bfe_i32 v3, v2, 2, 16
	v_mul_lo_u32 v2, v2, v3
	v_mul_lo_u32 v1, v1, s2
	v_add_u32_sdwa v1, sext(v2), v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	global_store_dword v0, v1, s[0:1]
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

; k52 leaves 800 ff0 0 ff0 ff0 0 ff0 800 0 ff0 800 ff0 ff0 800 ff0 0 ff0 ff0 0 ff0 800 0 ff0 800 ff0 ff0 800 ff0 0 900 ff0 0 ff0 ff0 0 ff0 800 ff0 ff0 800 ff0 0 800 ff0 0 ff0 ff0 0 ff0 800 100 ff0 800 ff0 0 800 ff0 0 ff0 ff0 0 ff0 800 100
k52:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	s_mov_b32 s2, 0xcf000000
	v_bfrev_b32_e32 v2, 1
	global_load_dword v1, v0, s[0:1] offset:512
	s_mov_b32 s3, 0x4effffff
	v_bfrev_b32_e32 v4, -2
	v_cvt_f32_u32_e32 v1, v1
	v_cvt_i32_f32_e32 v3, v1
	v_cmp_le_f32_e32 vcc, s2, v1
	s_mov_b32 s2, 0x4f7fffff
	v_cndmask_b32_e32 v2, v2, v3, vcc
	v_cmp_nlt_f32_e32 vcc, s3, v1
	v_cndmask_b32_e32 v2, v4, v2, vcc
	v_cmp_o_f32_e32 vcc, v1, v1
	v_cndmask_b32_e32 v2, 0, v2, vcc
	v_cvt_f32_ubyte0_e32 v2, v2
	v_cmp_lt_f32_e32 vcc, v1, v2
	v_cndmask_b32_e32 v1, v2, v1, vcc
	v_min_f32_e32 v1, 0x44800000, v1
	v_rndne_f32_e32 v1, v1
	v_mul_f32_e32 v1, 0x41800000, v1
	v_cvt_u32_f32_e32 v2, v1
	v_cmp_le_f32_e32 vcc, 0, v1
	v_cndmask_b32_e32 v2, 0, v2, vcc
	v_cmp_nlt_f32_e32 vcc, s2, v1
	v_cndmask_b32_e32 v1, -1, v2, vcc
	global_store_dword v0, v1, s[0:1]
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

; k53 leaves dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c dbbcd88c
k53:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_mov_b32_e32 v2, -2.0
	v_mov_b32_e32 v3, -1
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	s_load_dword s2, s[0:1], 0x100
	s_load_dword s3, s[0:1], 0x120
	s_or_b32 s6, s2, 12
	v_cmp_lt_u64_e32 vcc, s[2:3], v[2:3]
	s_and_b64 s[4:5], vcc, exec
	s_cselect_b32 s2, s2, -2.0
	s_add_i32 s2, s2, s6
	s_add_i32 s2, s2, -2.0
	v_mov_b32_e32 v1, s2
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k53, .-k53
.amdhsa_kernel k53
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k54 leaves 9ffe7e85 3e36121c ffffb1de 7aa508cb 18dc0c3a ffffd5ba e57 f383370a fffff46c ffff9db0 ce29cdea fffffcd8 ffffb4ff a8cf89c0 47074745 ffff8efd 8376c44c 21ad36d5 ffff9d37 ffff3e22 fc543a1d ffffe0b1 ffff8f84 d6fa3205 2d9 ffff8c4a b1a0d703 4fd87e0c ffff9fe9 8c47f255 2a7f1728 ffffa762 ffff6e4b 5258d92 ffffc9a4 fffffcb1 dfcb69b8 2ee ffff6379 ba7297d2 58a9169f ffff7b29 9518a428 33501925 ffffcf5b 6fbf03a8 df61199 ffffc6d5 1b2e e89cb3ff 97f ffff6172 c343b85b 617ad224 ffffb15c 9de99e87 3c215eba ffffa3b4 78911301 16c739e6 ffffc804 ffff33db f16e5b4c 8fa4fdbe
k54:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_dword v1, v0, s[0:1] offset:772
	global_load_dword v2, v0, s[0:1] offset:1032
	global_load_dword v3, v0, s[0:1] offset:1292
	v_mul_i32_i24_sdwa v4, v1, sext(v2) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
	v_mul_i32_i24_sdwa v5, v1, sext(v2) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_1
	v_mul_i32_i24_sdwa v1, v1, sext(v2) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_2
	v_or_b32_e32 v3, v4, v3
	v_add3_u32 v3, v3, v4, v5
	v_max_u32_sdwa v2, v1, sext(v2) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_2
	v_add3_u32 v1, v3, v2, v1
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k54, .-k54
.amdhsa_kernel k54
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k55 leaves fc91 7746 157e b3b5 d36b dfa4 8e5c 5db2 aa45 6902 73a a571 811f f5a2 8017 2b60 57f9 5abe f8f5 972d 2ed3 ba0 71d3 100b 5ad 4c7a eab1 dfcc dc87 219e 638f 1c7 b361 3e36 dc6d ad7a 8a3b 379c 554b f382 6115 2ff1 ce29 7b28 37ef 4d9a 4707 e53e ec9 21ad bfe5 48d6 e5a3 6398 38c2 d6fa bc7d 1369 b1a0 1684 9357 7996 2a7e c8b6
k55:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v4, 0x3ff, v0
	v_lshlrev_b32_e32 v2, 2, v4
	v_lshlrev_b32_e32 v4, 1, v4
	v_mov_b32_e32 v3, 0
	v_sub_co_u32_e32 v4, vcc, 0, v4
	v_lshl_add_u64 v[0:1], s[0:1], 0, v[2:3]
	v_subb_co_u32_e64 v5, s[2:3], 0, 0, vcc
	v_lshl_add_u64 v[6:7], v[0:1], 0, v[4:5]
	global_load_dword v8, v2, s[0:1] offset:904
	global_load_ushort v5, v[6:7], off offset:772
	global_load_dword v4, v2, s[0:1] offset:1164
	v_and_b32_e32 v6, 3, v8
	v_add_u16_e32 v2, -1, v5
	v_add_u32_e32 v6, 1, v6
.L55_0_1:
	s_mov_b32 s2, 0
	s_mov_b64 s[0:1], 0
.L55_0_2:
	s_add_i32 s2, s2, 1
	v_cmp_ge_u32_e32 vcc, s2, v6
	s_or_b64 s[0:1], vcc, s[0:1]
	v_mad_legacy_u16 v2, v2, 5, -1
	s_andn2_b64 exec, exec, s[0:1]
	s_cbranch_execnz .L55_0_2
	s_or_b64 exec, exec, s[0:1]
	v_add_co_u32_e32 v3, vcc, 1, v3
	s_and_b64 vcc, exec, vcc
	s_cbranch_vccnz .L55_0_1
	v_and_b32_e32 v3, 1, v5
	v_cmp_eq_u16_e32 vcc, 0, v3
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .L55_0_6
	v_lshrrev_b32_e32 v2, 16, v4
.L55_0_6:
	s_or_b64 exec, exec, s[0:1]
	v_and_b32_e32 v2, 0xffff, v2
	global_store_dword v[0:1], v2, off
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

; k56 leaves 1b34ea7c b96c642d 57a3ddde f5db578f 9412d140 324a4af1 d081c4a2 6eb93e53 cf0b804 ab2831b5 495fab66 e7972517 85ce9ec8 24061879 c23d922a 60750bdb feac858c 9ce3ff3d 3b1b78ee d952f29f 778a6c50 15c1e601 b3f95fb2 5230d963 f0685314 8e9fccc5 2cd74676 cb0ec027 694639d8 77db389 a5b52d3a 43eca6eb e224209c 805b9a4d 1e9313fe bcca8daf 5b020760 f9398111 9770fac2 35a87473 d3dfee24 721767d5 104ee186 ae865b37 4cbdd4e8 eaf54e99 892cc84a 276441fb c59bbbac 63d3355d 20aaf0e a04228bf 3e79a270 dcb11c21 7ae895d2 19200f83 b7578934 558f02e5 f3c67c96 91fdf647 30356ff8 ce6ce9a9 6ca4635a adbdd0b
k56:
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	v_lshlrev_b32_e32 v0, 2, v0
	s_load_dwordx2 s[2:3], s[0:1], 0x100
	s_load_dword s6, s[0:1], 0x108
	s_load_dwordx2 s[4:5], s[0:1], 0x130
	global_load_dword v1, v0, s[0:1] offset:512
	s_ashr_i64 s[2:3], s[2:3], s6
	v_add_u32_e64 v2, s2, 0
	v_add_u32_e32 v2, s3, v2
	v_add_u32_e32 v2, 42, v2
	s_ff1_i32_b64 s4, s[4:5]
	v_add_u32_e32 v1, 0xf4729854, v1
	v_add_u32_e32 v1, v1, v2
	v_add_u32_e32 v1, s4, v1
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k56, .-k56
.amdhsa_kernel k56
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k57 leaves 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
k57:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	s_load_dword s2, s[0:1], 0x100
	s_load_dword s3, s[0:1], 0x150
	s_load_dword s4, s[0:1], 0x158
	s_xor_b32 s2, s2, 0xff00ff00
	s_max_i32 s2, s2, 4.0
	s_and_b32 s5, 0x80000, s2
	s_bfe_u32 s6, s2, 0x10013
	s_cmp_lg_u32 s5, 0
	s_cselect_b32 s2, s6, s2
	s_and_b32 s3, s4, s3
	s_xor_b32 s4, s3, s2
	s_and_b32 s3, s3, s4
	s_and_b32 s2, s3, s2
	v_mov_b32_e32 v1, s2
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k57, .-k57
.amdhsa_kernel k57
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k58 leaves 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6 11a15bd6
k58:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	s_load_dword s2, s[0:1], 0x108
	s_load_dword s3, s[0:1], 0x110
	s_load_dword s4, s[0:1], 0x120
	s_load_dword s5, s[0:1], 0x138
	s_load_dword s6, s[0:1], 0x158
	s_or_b32 s3, s2, s3
	s_xor_b32 s4, s3, s4
	s_min_u32 s5, s2, s5
	s_abs_i32 s2, s2
	s_add_i32 s4, s4, s5
	s_add_i32 s3, s3, s6
	s_add_i32 s2, s4, s2
	s_add_i32 s2, s2, s3
	v_mov_b32_e32 v1, s2
	global_store_dword v0, v1, s[0:1]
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

; k59 leaves f4a1607e 435312cd a22b2b59 52a563f7 316625bb 8016d70a 661209d2 168c4170 6e2ae9f8 bcdb9c47 29f9e74a da731fe9 aaeeaf35 f9a06084 ede0c5c3 9902c222 e7b37472 14d6b9e b1c6a33c d5c7875f 247838af c5344917 75ad81b5 128c4b9c 613dfdeb 891a2790 39945f2e 4f5110d9 9e01c228 4d010509 fd7b3da7 8c14d516 dac68765 10e8e381 c1621b20 c8d99a53 2455895c d4cfc1fa b6edad40 59e5e90 e83c67d5 98b59f73 f3b2717d 426323cd ac22454e 5c9c7dec 307736ba 7f27e809 700923c7 20835b65 6d3bfaf7 bbecad46 33f00140 e46a39de a9ffc034 475da71a f7d7dfb8 9812d322 e6c48571 b448593 bbbdbd31 d4d8985e 238949ae cf2b630c
k59:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	s_mov_b32 s2, 0x10203
	s_mov_b32 s3, 0x1fffff
	global_load_dword v1, v0, s[0:1] offset:512
	global_load_dword v2, v0, s[0:1] offset:772
	global_load_dword v3, v0, s[0:1] offset:1032
	v_perm_b32 v4, 0, v1, s2
	v_and_b32_e32 v1, 0x10000, v1
	v_cmp_eq_u32_e32 vcc, 0, v1
	v_sub_i32 v5, v2, s3 clamp
	v_sub_u32_e32 v2, v4, v2
	v_cndmask_b32_e32 v1, -1.0, v3, vcc
	v_add3_u32 v1, v2, v1, v5
	global_store_dword v0, v1, s[0:1]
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

; k60 leaves dbc9ddd9 79ca576a 17cad13b b5ca4acc 53cac49d f2ca3e2e 90cab7df 2eca31b0 cccaab41 6aca2512 9ca9ea3 a7ca1874 45ca9205 e3ca0bd6 82ca8567 20c9ff38 beca78c9 5cc9f29a faca6c2b 99c9e5fc 37ca5f8d d5cad95e 73ca530f 11cacca0 b0ca4671 4ecac002 ecca39d3 8acab364 29ca2d35 c7caa6c6 65ca2097 3ca9a28 a1ca13f9 40ca8d8a deca075b 7cca80ec 1ac9fabd b9ca744e 57c9edff f5ca67d0 93c9e161 31ca5b32 d0cad4c3 6eca4e94 ccac825 aaca41f6 48cabb87 e7ca3558 85caaee9 23ca28ba c1caa24b 60ca1c1c feca95ad 9cca0f7e 3aca892f d8ca02c0 77ca7c91 15c9f622 b3ca6ff3 51c9e984 f0ca6355 8ecadce6 2cca56b7 cacad048
k60:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_mov_b32_e32 v1, 0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v4, 2, v0
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[0:1]
	v_mad_u64_u32 v[2:3], s[2:3], v0, 6, v[2:3]
	global_load_dword v0, v[2:3], off offset:1232
	s_load_dword s2, s[0:1], 0x170
	global_store_byte v4, v1, s[0:1] offset:2
	global_load_dword v1, v4, s[0:1]
	s_pack_hh_b32_b16 s2, s2, s2
	s_xor_b32 s2, s2, 0x260654
	v_and_b32_e32 v0, 33, v0
	v_add_u32_e32 v1, s2, v1
	v_add3_u32 v0, v1, v0, -2
	global_store_dword v4, v0, s[0:1]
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

; k61 leaves c497f3 e6ced034 85064a83 233dc3d2 c1753e21 5facb770 fde430c0 9c1bab0f 3a53245e d88a9dad 76c217fd 14f9914c b3310b9b 516884ea ef9ffe39 8dd77889 2c0ef1d8 ca466c27 687de576 6b55ec6 a4ecd915 43245264 e15bcbb3 7f934602 1dcabf52 bc0239a1 5a39b2f0 f8712c3f 96a8a68e 34e01fde d3179a2d 714f137c f868ccb adbe071b 4bf5806a ea2cf9b9 88647408 269bed57 c4d367a7 630ae0f6 1425a45 9f79d494 c497f3 dbe8c733 7a204182 1857bad1 b68f3520 c4987f f2fe27bf 9135a20e 2f6d1b5d cda495ac 6bdc0efc a13884b a84b029a c497f8 e4b9f539 82f16f88 2128e8d7 bf606326 c49884 fbcf55c5 9a06d014 383e4963
k61:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	s_brev_b32 s4, 8
	v_mov_b32_e32 v4, 0x31d68a10
	global_load_dword v1, v0, s[0:1] offset:512
	global_load_dword v2, v0, s[0:1] offset:772
	global_load_dword v3, v0, s[0:1] offset:1032
	s_load_dword s2, s[0:1], 0x148
	s_load_dword s3, s[0:1], 0x158
	s_and_b32 s2, s2, 0xffffff
	s_min_u32 s2, s2, s3
	s_pack_lh_b32_b16 s2, 0xffff9800, s2
	v_med3_u32 v1, v1, s4, v4
	v_max_u32_sdwa v1, sext(v1), v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
	v_lshrrev_b32_e32 v2, 24, v3
	v_add3_u32 v1, v1, s2, v2
	global_store_dword v0, v1, s[0:1]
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

; k62 leaves 3afd9ee 1b985407 3380cd6d 4b69476c 6351c0a9 7b3a3a21 9322b455 ab0b2d83 c2f3a75c dadc2122 f2c49b12 aad13b9 22958dfb 3a7e0724 526680d2 6a4efadf 82377552 9a1fef1a b2086893 c9f0e205 e1d95b7d f9c1d527 11aa4f43 2992c92b 417b4178 5963bc29 714c3610 8934af52 a11d28bf b905a30b d0ee1bd0 e8d69678 bf1036 18a78a14 30900291 48787d16 6060f671 7849702e 9031ea41 a81a63c4 c002dca4 d7eb5730 efd3d10e 7bc4aea 1fa4c4c3 378d3e2e 4f75b7cf 675e3111 7f46ab1a 972f2513 af179dc7 c7001837 dee89155 f6d10b15 eb984fe 26a1ff5d 3e8a7880 5672f22f 6e5b6b44 8643e583 9e2c5fc7 b614d938 cdfd528d e5e5cb8a
k62:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v4, 2, v0
	v_mov_b32_e32 v1, 0
	global_load_dword v5, v4, s[0:1] offset:512
	global_load_ubyte v6, v0, s[0:1] offset:772
	global_load_ubyte v7, v0, s[0:1] offset:840
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_mad_u64_u32 v[0:1], s[2:3], v0, 3, v[2:3]
	global_load_dword v0, v[0:1], off offset:908
	s_mov_b32 s2, 0x8000
	v_add_i32 v1, v5, s2 clamp
	v_add_u16_e32 v2, v1, v6
	v_or_b32_e32 v1, v7, v1
	v_xor_b32_e32 v2, v1, v2
	v_xor_b32_e32 v2, -1, v2
	v_lshlrev_b32_e32 v0, 16, v0
	v_add_u32_sdwa v1, v1, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
	v_add3_u32 v0, v1, v5, v0
	global_store_dword v4, v0, s[0:1]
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

; k63 leaves 7b8fe706 7b8fe706 d220a83f 7b8fe706 95b1b4dd f77a3b2c 7b8fe706 bb0b47ca 7b8fe706 7b8fe706 e064dab7 7b8fe706 a3f5e755 5be6da4 7b8fe706 c94f7a42 7b8fe706 8ce086e0 eea90d2f 7b8fe706 b23a19cd 7b8fe706 7b8fe706 d793acba 7b8fe706 9b24b958 fced3fa7 7b8fe706 c07e4c45 7b8fe706 840f58e3 e5d7df32 7b8fe706 a968ebd0 7b8fe706 7b8fe706 cec27ebd 7b8fe706 92538b5b f41c11aa 7b8fe706 b7ad1e48 7b8fe706 7b8fe706 dd06b135 7b8fe706 a097bdd3 7b8fe706 7b8fe706 c5f150c0 7b8fe706 89825d5e eb4ae3ad 7b8fe706 aedbf04b 7b8fe706 7b8fe706 d4358338 7b8fe706 97c68fd6 f98f1625 7b8fe706 bd2022c3 7b8fe706
k63:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_mov_b32_e32 v7, 0
	v_lshlrev_b32_e32 v6, 2, v0
	s_and_b64 vcc, exec, -1
	v_lshl_add_u64 v[0:1], s[0:1], 0, v[6:7]
	v_lshl_add_u64 v[8:9], v[0:1], 0, v[6:7]
	global_load_dword v4, v6, s[0:1] offset:512
	global_load_dwordx2 v[2:3], v[8:9], off offset:1296
	v_mov_b32_e32 v3, 0x7b8fe706
	s_cbranch_vccnz .L63_9_2
	global_load_dword v3, v[0:1], off offset:772
	global_load_dword v5, v[0:1], off offset:1032
	s_mov_b32 s0, 0x1060307
	v_perm_b32 v3, v5, v3, s0
.L63_9_2:
	v_lshrrev_b16_e32 v2, 7, v2
	v_and_b32_e32 v2, 1, v2
	v_cmp_eq_u32_e32 vcc, 1, v2
	s_and_saveexec_b64 s[0:1], vcc
	s_mov_b32 s2, 0xaebc8d1b
	v_sad_u32 v3, v4, s2, v3
	s_or_b64 exec, exec, s[0:1]
	global_store_dword v[0:1], v3, off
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

; k64 leaves 8dc395ba a2318a78 e6a0935b 4c6a3c07 6ca2343f 14eca8df 6c5c9c55 c3480933 457fdd61 4ab7722d 64184fe9 52862a7d b45debbe 2c959483 9bd45af4 d741c483 adb14ef7 4a733035 1baaaf14 f1fde5b5 5e6d6304 da51552a 4488bf77 84c02c70 d0281849 c0988897 2966819d 429e354f 6be44228 9e549325 44c2af50 f07b89c9 d8b2d485 600ffeba dd7e429c e2599bef 2391009e c9cc06ec ea3a69bb a4a94422 786ec4cb 72a6b6c2 32f62ddf e8645d1c 614d6110 d284d1cf 46bcc287 b21ff0b8 ee8fb734 20626ed7 ea9a2253 87dc1832 954bbf91 72ba92ad e7783406 69aedbe4 ee07746a 7c7659de 7055dc26 c08d090b a2c47d2f cc327e74 fba1ef89 a76afe85
k64:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v4, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v4
	v_mov_b32_e32 v1, 0
	s_movk_i32 s2, 0xff
	global_load_dword v5, v0, s[0:1] offset:1292
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[0:1]
	global_load_dword v1, v[2:3], off offset:776
	global_load_dword v6, v0, s[0:1] offset:1620
	global_load_ubyte v7, v4, s[0:1] offset:1552
	v_mov_b32_e32 v2, 1
	s_mov_b32 s4, 0x2030001
	s_movk_i32 s3, 0xff00
	s_mov_b32 s5, 0x33333333
	s_mov_b32 s6, 0x55555555
	v_lshrrev_b32_e32 v8, 16, v5
	v_cmp_gt_i16_sdwa vcc, sext(v5), v2 src0_sel:BYTE_1 src1_sel:DWORD
	v_lshrrev_b32_e32 v3, 24, v5
	v_bfe_u32 v1, v1, 2, 23
	v_cndmask_b32_e32 v4, v4, v5, vcc
	v_cmp_gt_i16_sdwa vcc, sext(v8), v2 src0_sel:BYTE_0 src1_sel:DWORD
	v_perm_b32 v1, 0, v1, s4
	v_cndmask_b32_e32 v8, 0, v8, vcc
	v_cmp_gt_i16_sdwa vcc, sext(v5), v2 src0_sel:BYTE_3 src1_sel:DWORD
	v_cndmask_b32_e32 v2, 0, v3, vcc
	v_lshlrev_b16_e32 v2, 8, v2
	v_bitop3_b16 v2, v8, v2, s2 bitop3:0xec
	v_bitop3_b16 v3, v7, v4, s3 bitop3:0xf8
	v_lshlrev_b32_e32 v2, 16, v2
	v_and_b32_e32 v4, 0xf0f0f0f, v1
	v_pk_lshrrev_b16 v1, 4, v1 op_sel_hi:[0,1]
	v_or_b32_sdwa v2, v3, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
	v_pk_lshlrev_b16 v3, 4, v4 op_sel_hi:[0,1]
	v_and_b32_e32 v1, 0xf0f0f0f, v1
	v_bitop3_b32 v4, v1, s5, v3 bitop3:0xc8
	v_or_b32_e32 v1, v1, v3
	v_pk_lshrrev_b16 v1, 2, v1 op_sel_hi:[0,1]
	v_pk_lshlrev_b16 v3, 2, v4 op_sel_hi:[0,1]
	v_and_b32_e32 v1, 0x33333333, v1
	v_bitop3_b32 v4, v1, s6, v3 bitop3:0xc8
	v_or_b32_e32 v1, v1, v3
	v_pk_lshlrev_b16 v3, 1, v4 op_sel_hi:[0,1]
	v_pk_lshrrev_b16 v1, 1, v1 op_sel_hi:[0,1]
	v_and_or_b32 v1, v1, s6, v3
	v_add3_u32 v1, v2, v6, v1
	global_store_dword v0, v1, s[0:1]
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

; k65 leaves 810 d90 bd0 1c0 320 530 f50 ba0 e30 cc0 2c0 590 940 460 640 f70 450 c00 9b0 950 f60 390 d30 330 a70 b30 a0 d20 580 2d0 420 700 90 a70 790 e0 ba0 200 b10 ac0 6b0 9a0 e80 4a0 1c0 140 200 e90 cd0 8d0 570 870 7e0 70 8f0 250 2f0 810 c60 c30 e00 fa0 fd0 610
k65:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v6, 2, v0
	s_mov_b32 s2, 0
	s_mov_b32 s3, 0xc1e00000
	global_load_ubyte v1, v0, s[0:1] offset:512
	s_mov_b32 s4, 0xffc00000
	v_bfrev_b32_e32 v4, 1
	s_mov_b32 s5, 0x41dfffff
	v_bfrev_b32_e32 v5, -2
	v_cvt_f64_u32_e32 v[0:1], v1
	v_min_f64 v[2:3], v[0:1], 1.0
	v_add_f64 v[0:1], v[2:3], v[0:1]
	v_ldexp_f64 v[0:1], v[0:1], 4
	v_cvt_i32_f64_e32 v2, v[0:1]
	v_cmp_le_f64_e32 vcc, s[2:3], v[0:1]
	v_cndmask_b32_e32 v2, v4, v2, vcc
	v_cmp_nlt_f64_e32 vcc, s[4:5], v[0:1]
	v_cndmask_b32_e32 v2, v5, v2, vcc
	v_cmp_o_f64_e32 vcc, v[0:1], v[0:1]
	v_cndmask_b32_e32 v0, 0, v2, vcc
	global_store_dword v6, v0, s[0:1]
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

; k66 leaves ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089 ddbad089
k66:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_mov_b32_e32 v1, 0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v6, 2, v0
	v_mov_b32_e32 v3, 0x41
	global_load_ushort v2, v1, s[0:1] offset:344
	s_load_dword s2, s[0:1], 0x100
	s_load_dword s3, s[0:1], 0x110
	s_load_dword s4, s[0:1], 0x138
	s_load_dword s5, s[0:1], 0x1a0
	s_load_dword s6, s[0:1], 0x1d0
	s_mov_b32 s7, 0xcf000000
	v_lshrrev_b16_e64 v0, 4, s3
	v_lshrrev_b16_e64 v7, 12, s3
	v_and_b32_e32 v11, 1, v0
	s_lshr_b32 s10, s3, 28
	v_and_b32_e32 v9, 15, v0
	v_and_b32_e32 v10, 1, v7
	v_cmp_eq_u16_e32 vcc, 0, v11
	s_lshr_b32 s9, s3, 20
	v_and_b32_e64 v12, s10, 1
	v_cndmask_b32_e32 v9, 0, v9, vcc
	v_cmp_eq_u16_e32 vcc, 0, v10
	s_ashr_i32 s3, s4, 16
	s_sext_i32_i16 s4, s4
	v_and_b32_e64 v13, s9, 1
	v_mov_b32_e32 v14, s10
	v_cndmask_b32_e32 v3, v3, v7, vcc
	v_cmp_eq_u16_e32 vcc, 0, v12
	v_and_b32_e64 v8, s9, 15
	v_cvt_f32_i32_e32 v1, s3
	v_cvt_f32_i32_e32 v0, s4
	v_cndmask_b32_e32 v7, 8, v14, vcc
	v_cmp_eq_u16_e32 vcc, 0, v13
	v_lshlrev_b16_e32 v3, 8, v3
	v_lshlrev_b16_e32 v7, 8, v7
	v_cndmask_b32_e32 v8, -1, v8, vcc
	v_or_b32_e32 v3, v9, v3
	v_or_b32_sdwa v7, v8, v7 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
	v_lshlrev_b16_e32 v15, 8, v10
	v_or_b32_sdwa v7, v3, v7 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
	v_lshrrev_b32_e32 v10, 8, v15
	v_cmp_ge_u32_e32 vcc, s5, v10
	v_bfrev_b32_e32 v4, 1
	s_cmp_lg_u64 vcc, 0
	s_mov_b32 s8, 0x4effffff
	v_bfrev_b32_e32 v5, -2
	s_subb_u32 s3, 0, 0
	s_xor_b32 s3, s6, s3
	s_add_i32 s2, s2, s3
	v_cvt_f32_ubyte1_e32 v3, v2
	v_cvt_f32_ubyte0_e32 v2, v2
	v_pk_add_f32 v[0:1], v[0:1], v[2:3] neg_lo:[0,1] neg_hi:[0,1]
	v_cvt_i32_f32_e32 v2, v1
	v_cvt_i32_f32_e32 v3, v0
	v_cmp_le_f32_e32 vcc, s7, v1
	v_cndmask_b32_e32 v2, v4, v2, vcc
	v_cmp_le_f32_e32 vcc, s7, v0
	v_cndmask_b32_e32 v3, v4, v3, vcc
	v_cmp_nlt_f32_e32 vcc, s8, v1
	v_cndmask_b32_e32 v2, v5, v2, vcc
	v_cmp_nlt_f32_e32 vcc, s8, v0
	v_cndmask_b32_e32 v3, v5, v3, vcc
	v_cmp_o_f32_e32 vcc, v1, v1
	v_cndmask_b32_e32 v1, 0, v2, vcc
	v_cmp_o_f32_e32 vcc, v0, v0
	v_cndmask_b32_e32 v0, 0, v3, vcc
	v_add_u32_e32 v0, v0, v1
	v_add_u32_e32 v0, v7, v0
	v_add_u32_e32 v0, s2, v0
	global_store_dword v6, v0, s[0:1]
	s_endpgm
.size k66, .-k66
.amdhsa_kernel k66
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k67 leaves 800015 9eb779c6 3ceef377 db266d28 795de6d9 17950015 b5ccda3b 540453ec f23b0015 9073474e 2eaac0ff cce23ab0 6b19b461 9510015 a788a7c3 45c02174 e3f79b25 822f14d6 20660015 be9e0838 5cd581e9 fb0c0015 9944754b 377beefc d5b368ad 73eae25e 12220015 b059d5c0 4e914f71 ecc80015 8b0042d3 2937bc84 c76f3635 65a6afe6 3de0015 a215a348 404d1cf9 de8496aa 7cbc105b 1af30015 b92b03bd 57627d6e f5990015 93d170d0 3208ea81 d0406432 6e77dde3 caf0015 aae6d145 491e4af6 e7550015 858d3e58 23c4b809 c1fc31ba 6033ab6b fe6b0015 9ca29ecd 3ada187e d911922f 77490be0 15800015 b3b7ff42 51ef78f3 f0260015
k67:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	v_mov_b32_e32 v2, 0x3c47230b
	s_mov_b32 s6, -2.0
	global_load_dword v1, v0, s[0:1] offset:512
	s_mov_b64 s[4:5], 0
	v_cmp_lt_u32_e32 vcc, v1, v2
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .L67_24_2
	s_load_dword s4, s[0:1], 0x120
	s_mov_b32 s6, 4.0
	s_cmp_gt_u32 s4, 0xc0000015
	s_cselect_b32 s4, 1, 0
	s_and_b32 s5, 1, s4
	v_mov_b32_e32 v1, s4
	v_cmp_ne_u32_e64 s[4:5], 0, s5
	s_andn2_b64 s[8:9], 0, exec
	s_and_b64 s[4:5], exec, s[4:5]
	s_or_b64 s[4:5], s[8:9], s[4:5]
	global_store_short v0, v1, s[0:1]
.L67_24_2:
	s_or_b64 exec, exec, s[2:3]
	global_load_dword v1, v0, s[0:1]
	v_cndmask_b32_e64 v2, 0, 1, s[4:5]
	v_add_u32_e32 v2, s6, v2
	v_mov_b32_e32 v3, 0xc0000015
	v_add3_u32 v1, v2, v1, v3
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k67, .-k67
.amdhsa_kernel k67
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k68 leaves 36782232 9430a883 75ef3150 dba7bf21 b95e45f6 1f16c247 fccd4814 4285d6e5 20bc5cba 8674e50b 642363d8 c5dbe9a9 ab92767e 94afccf ef017a9c 4d38036d d2f08922 b0af17f3 16679c40 f41e1a11 55d6a0e6 3b8d2eb7 9945b704 7f7c3dd5 dd34bbaa a2e3407b 9bcec8 e6525499 440add6e 25c15b3f 8bf9e18c 69b06e5d cf68f412 ad2772e3 32dff8b0 90968101 764d0fd6 d40595a7 ba3c1274 1bf498c5 f9a3269a 5f5baf6b 3d123538 82cab389 6081385e c6b9c62f a4704cfc a28d54d ebe75302 499fd9d3 2f5667a0 8d0eec71 12c56ac6 f0fdf097 56b47964 34630735 9a1b8d8a 7bd20a5b d98a9028 bf411ef9 1d79a74e e3302d1f 40e8abec 26a731bd
k68:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_mov_b32_e32 v1, 0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_ushort v3, v1, s[0:1] offset:280
	s_load_dword s2, s[0:1], 0x148
	global_load_dword v2, v0, s[0:1] offset:512
	v_readfirstlane_b32 s3, v3
	s_and_b32 s3, s3, 0x800
	s_cmp_eq_u32 s3, 0
	s_cselect_b64 vcc, -1, 0
	s_cmp_lg_u32 s3, 0
	s_cbranch_scc1 .L68_16_2
	v_xor_b32_e32 v2, s2, v2
.L68_16_2:
	v_cndmask_b32_e64 v5, 0, 1, vcc
	v_cndmask_b32_e32 v4, v5, v3, vcc
	v_lshl_add_u64 v[0:1], s[0:1], 0, v[0:1]
	v_bfe_i32 v6, v4, 0, 16
	s_mov_b32 s0, -1
	v_ashrrev_i32_e32 v7, 31, v6
	s_brev_b32 s1, -2
	v_lshl_add_u64 v[6:7], v[6:7], 0, s[0:1]
	v_cmp_le_u32_sdwa s[0:1], v4, v5 src0_sel:WORD_0 src1_sel:DWORD
	s_and_b64 vcc, exec, s[0:1]
	v_add_u32_e32 v2, v2, v7
	s_cbranch_vccnz .L68_16_4
	s_cmp_gt_i32 s2, 1.0
.L68_16_4:
	global_store_dword v[0:1], v2, off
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

; k69 leaves 29e74276 b9f45231 582bcbe2 54862bf6 e73dd64d 32d238f5 d109b2a6 6f412c57 cfb34cfe edc6b5b5 49e7996a e81f131b 377280c3 9dbf372 c2c5802e 60fcf9df 964e61e6 536e243c 3ba366f2 d9dae0a3 d0b466bc 1aa04908 b4814db6 52b8c767 f0f04118 f8c1c7c4 178b2773 cb96ae2b 69ce27dc 535c4780 3e64aa2f 447494ef e2ac0ea0 cc0571ac 9bbde8fb bd527bb3 5b89f564 fd18a578 d63212c8 e1478f6b d467dc28 729f55d9 2eefc585 3f555030 4d45c2ec eb7d3c9d 7fcda240 99f2ebf3 c623a9b0 645b2361 f934336e d22003ce 3f019074 dd390a25 3d897238 33e137b d90b5e2d 5616f0e9 f44e6a9a 5bdc163e 75ec74f1 cef4d7ad 6d2c515e c185b962
k69:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v2, 2, v0
	v_mov_b64_e32 v[0:1], s[0:1]
	v_add_co_u32_e32 v0, vcc, v0, v2
	v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
	v_add_co_u32_e32 v0, vcc, v0, v2
	v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
	global_load_dwordx2 v[4:5], v[0:1], off offset:1032
	global_load_dword v3, v2, s[0:1] offset:512
	v_mov_b32_e32 v4, 0
	v_and_b32_e32 v5, 64, v5
	v_cmp_eq_u64_e32 vcc, 0, v[4:5]
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .L69_19_2
	v_sub_co_u32_e32 v4, vcc, 0, v2
	v_mov_b32_e32 v7, 8
	v_subb_co_u32_e64 v5, s[4:5], 0, 0, vcc
	v_add_co_u32_e32 v0, vcc, v0, v4
	v_mov_b32_e32 v8, 24
	v_addc_co_u32_e32 v1, vcc, v1, v5, vcc
	global_load_dword v4, v[0:1], off offset:1808
	global_load_dword v5, v[0:1], off offset:1548
	global_load_dword v6, v2, s[0:1] offset:772
	v_mov_b32_e32 v0, 0x100
	v_mov_b32_e32 v1, 0xff
	v_lshrrev_b32_e32 v9, 8, v4
	v_or_b32_sdwa v10, v4, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_or_b32_sdwa v0, v4, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_or_b32_e32 v9, 0x100, v9
	v_add_u32_e32 v3, v3, v5
	v_or_b32_e32 v5, 0x100, v4
	v_ffbl_b32_e32 v10, v10
	v_ffbl_b32_e32 v0, v0
	v_ffbl_b32_e32 v9, v9
	v_ffbl_b32_e32 v5, v5
	v_and_b32_e32 v10, 0xff, v10
	v_and_b32_e32 v0, 0xff, v0
	v_lshlrev_b32_sdwa v7, v7, v9 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_e32 v9, 16, v10
	v_lshlrev_b32_e32 v0, 24, v0
	v_and_or_b32 v1, v5, v1, v7
	v_or3_b32 v0, v1, v9, v0
	v_bfe_u32 v1, v0, 16, 8
	v_bfe_u32 v5, v0, 8, 8
	v_and_b32_e32 v0, 0xff, v0
	v_lshl_or_b32 v1, v5, 8, v1
	v_lshlrev_b32_e32 v0, 16, v0
	v_lshlrev_b32_sdwa v5, v8, v6 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_2
	v_xor_b32_e32 v4, v6, v3
	v_or3_b32 v0, v1, v0, v5
	v_add3_u32 v3, v3, v0, v4
.L69_19_2:
	s_or_b64 exec, exec, s[2:3]
	global_store_dword v2, v3, s[0:1]
	s_endpgm
.size k69, .-k69
.amdhsa_kernel k69
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k70 leaves fffffffd 2abfe810 9f000d77 cb7da1c 88457dff fffffffd ef4a3b7f 49e2151c d40be5f7 fffffffd fffffffd fffffffd fffffffd 998606e0 fffffffd fd37e6bc fffffffd fffffffd fffffffd fffffffd 942e251f 1f89b420 fffffffd e8cb87dc ddd47c97 fffffffd bf445bc7 fffffffd fffffffd a30630e0 a6e0e10f 8740187c fffffffd e9385d10 64c5fa37 fffffffd 4bca7a3f fffffffd b08be73f f693d89c 930bf137 e0841110 fffffffd fffffffd fffffffd fffffffd fffffffd fffffffd fffffffd 71afd490 fffffffd 81657ddc 56a17d5f fffffffd 3a53f21f fffffffd 9bc453d7 1909a790 7af1e287 ff8624bc fffffffd 63c03ee0 ab87e6cf fffffffd
k70:
	s_load_dwordx2 s[2:3], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_mov_b32_e32 v1, 0
	global_load_ubyte v2, v0, s[2:3] offset:772
	v_lshlrev_b32_e32 v0, 2, v0
	v_lshl_add_u64 v[0:1], s[2:3], 0, v[0:1]
	v_lshrrev_b16_e32 v2, 1, v2
	v_and_b32_e32 v2, 1, v2
	v_cmp_eq_u32_e32 vcc, 1, v2
	v_mov_b32_e32 v2, -3
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .L70_11_4
	global_load_dword v2, v[0:1], off offset:840
	global_load_dword v3, v[0:1], off offset:1100
	s_load_dwordx2 s[2:3], s[2:3], 0x180
	s_mov_b32 s5, 0
	s_mov_b32 s4, -3
.L70_11_2:
	s_add_i32 s4, s4, s5
	s_add_i32 s5, s5, 1
	s_cmp_lt_u32 s5, 2
	s_cbranch_scc1 .L70_11_2
	s_lshr_b64 s[6:7], s[2:3], 31
	v_xor_b32_e32 v2, 0x7ff7ff, v2
	s_lshl1_add_u32 s2, s2, s6
	v_pk_mul_lo_u16 v2, v3, v2
	s_add_i32 s2, s2, s4
	v_add_u32_e32 v2, s2, v2
.L70_11_4:
	s_or_b64 exec, exec, s[0:1]
	global_store_dword v[0:1], v2, off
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

; k71 leaves ffff123f ffff61bd ffff9852 ffffc442 ffff1f2c ffff25d4 ffffa4b8 ffff8735 ffff2b19 ffffe8ec ffffb21f ffff4b27 ffff3806 ffffad03 ffffbe85 ffff0e1a ffff44f3 ffff701a ffffcaec ffffd20d ffff50e0 ffff3432 ffffd752 ffff9600 ffff5dcd fffff749 ffffe4b9 ffff58f2 ffff6aba ffffbb60 fffff11f ffff1ce5 ffff77a7 ffff7e77 fffffd86 ffffe0d8 ffff8394 ffff428f ffff09ec ffffa3cc ffff9081 ffff05a6 ffff1653 ffff67bf ffff9d6e ffffc9bd ffff23b9 ffff2ab1 ffffa95b ffff8cd5 ffff3020 ffffeea4 ffffb648 ffff50ec ffff3c86 ffffb297 ffffc335 ffff1403 ffff48ed ffff758a ffffcf22 ffffd71b ffff5554 ffff397d
k71:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_mov_b32_e32 v1, 0
	v_and_b32_e32 v0, 0x3ff, v0
	s_mov_b32 s2, 0xcf000000
	s_mov_b32 s3, 0x4effffff
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[0:1]
	global_load_ubyte v1, v0, s[0:1] offset:512
	global_load_ushort v4, v[2:3], off offset:580
	v_bfrev_b32_e32 v2, 1
	v_bfrev_b32_e32 v3, -2
	s_mov_b32 s4, 0x4f7fffff
	v_lshlrev_b32_e32 v0, 2, v0
	v_cvt_f32_ubyte0_e32 v1, v1
	v_cvt_i32_f32_e32 v6, v1
	v_cvt_f16_i16_e32 v5, v4
	v_cvt_f32_f16_e32 v7, v5
	v_cmp_le_f32_e32 vcc, s2, v1
	v_cvt_f32_u32_sdwa v4, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
	v_cvt_i32_f32_e32 v8, v7
	v_cndmask_b32_e32 v6, v2, v6, vcc
	v_cmp_nlt_f32_e32 vcc, s3, v1
	v_cndmask_b32_e32 v6, v3, v6, vcc
	v_cmp_o_f32_e32 vcc, v1, v1
	v_cndmask_b32_e32 v6, 0, v6, vcc
	v_cvt_f32_ubyte0_e32 v6, v6
	v_cmp_ge_f32_e32 vcc, v1, v6
	v_cndmask_b32_e32 v1, v6, v1, vcc
	v_cmp_le_f32_e32 vcc, s2, v7
	v_sub_f32_e64 v1, -v1, v4
	v_cndmask_b32_e32 v6, v2, v8, vcc
	v_cmp_nlt_f32_e32 vcc, s3, v7
	v_cndmask_b32_e32 v4, v3, v6, vcc
	v_cmp_o_f32_e32 vcc, v7, v7
	v_cvt_i32_f32_e32 v6, v1
	v_cndmask_b32_e32 v4, 0, v4, vcc
	v_cvt_f16_i16_e32 v4, v4
	v_sub_f16_e32 v4, v5, v4
	v_floor_f16_e32 v4, v4
	v_mul_f16_e32 v4, 0x4c00, v4
	v_cvt_f32_f16_e32 v4, v4
	v_cmp_le_f32_e32 vcc, s2, v1
	v_cndmask_b32_e32 v2, v2, v6, vcc
	v_cmp_nlt_f32_e32 vcc, s3, v1
	v_cndmask_b32_e32 v2, v3, v2, vcc
	v_cvt_u32_f32_e32 v3, v4
	v_cmp_o_f32_e32 vcc, v1, v1
	v_cndmask_b32_e32 v1, 0, v2, vcc
	v_cmp_le_f32_e32 vcc, 0, v4
	v_cndmask_b32_e32 v2, 0, v3, vcc
	v_cmp_nlt_f32_e32 vcc, s4, v4
	v_cndmask_b32_e32 v2, -1, v2, vcc
	v_add_u32_e32 v1, v1, v2
	global_store_dword v0, v1, s[0:1]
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

; k72 leaves 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033 40800033
k72:
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	v_mov_b32_e32 v1, -1.0
	v_lshlrev_b32_e32 v0, 2, v0
	v_sub_u32_e32 v1, 51, v1
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k72, .-k72
.amdhsa_kernel k72
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k73 leaves 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000 3f800000
k73:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	v_mov_b32_e32 v1, 1.0
	global_store_dword v0, v1, s[0:1]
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

; k74 leaves 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000
k74:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	v_mov_b32_e32 v1, 2.0
	global_store_dword v0, v1, s[0:1]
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

; k75 leaves 15 31 7b22b909 923819ca f6 c062dad0 93 23 31 1cb85cc7 33cdbd13 ad 4d f3 ffffffd8 138 be4e001f d5635ff2 ec78c0f6 1d 1aa381cc 70 fd 5fe3a304 76f90364 8e0e6405 a523c427 bc3924fd d34e84e9 ea63e5f5 f3 188ea6ed 2fa40751 129 5dcec828 74e42826 8bf988f3 a30ee92c 49 d139aa32 e84f0a78 b1 123 4 44a48cd7 5bb9ed34 72cf4dad 8e f9 b80f6f24 82 119 b ffffffa4 2b7a50ca fffffff6 ef 70ba7265 8d 9ee5336b 29 f2 e42554d4 fb3ab56b
k75:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_mov_b32_e32 v9, 0
	v_and_b32_e32 v8, 0x3ff, v0
	v_lshl_add_u64 v[0:1], s[0:1], 0, v[8:9]
	v_mad_u64_u32 v[2:3], s[2:3], v8, 7, v[0:1]
	v_lshl_add_u64 v[6:7], v[0:1], 0, v[8:9]
	global_load_dwordx2 v[0:1], v[2:3], off offset:840
	global_load_ushort v4, v[6:7], off offset:1356
	global_load_ubyte v10, v8, s[0:1] offset:1488
	v_lshlrev_b32_e32 v2, 2, v8
	global_load_dword v7, v2, s[0:1] offset:512
	global_load_ubyte v5, v8, s[0:1] offset:772
	v_mov_b32_e32 v3, v9
	v_mov_b32_e32 v6, 0
	v_and_b32_e32 v8, 8, v10
	v_cmp_eq_u16_e32 vcc, 0, v8
	s_and_saveexec_b64 s[2:3], vcc
	v_mov_b32_e32 v6, v8
	s_or_b64 exec, exec, s[2:3]
	v_lshlrev_b16_e32 v8, 7, v4
	v_mov_b32_e32 v9, 7
	v_lshlrev_b16_sdwa v9, v9, sext(v8) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_1
	v_min_i16_sdwa v8, sext(v8), sext(v9) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_1
	v_add_u32_e32 v0, v0, v1
	v_bfe_i32 v1, v8, 0, 16
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[2:3]
	v_add3_u32 v0, v7, v0, v1
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .L75_20_4
	v_add_u16_e32 v0, v6, v4
	v_and_b32_e32 v4, 1, v5
	v_and_b32_e32 v0, 0xff, v0
	v_add3_u32 v0, v1, v4, v0
.L75_20_4:
	s_or_b64 exec, exec, s[0:1]
	global_store_dword v[2:3], v0, off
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

; k76 leaves 780 2270 1d80 8b0 3c0 ed0 19c0 24d0 0 b10 2600 2110 c40 750 2240 d70 880 2370 1e80 9b0 24a0 1fb0 ae0 25d0 20e0 c10 720 2210 1d20 850 360 e70 1960 2470 ffffffa0 ab0 25a0 20b0 be0 26d0 21e0 d10 820 2310 1e20 950 460 1f50 1a60 2570 a0 bb0 26a0 21b0 ce0 7f0 22e0 e10 920 2410 1f20 a50 2540 2050
k76:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v4, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v4
	v_lshlrev_b32_e32 v4, 1, v4
	v_mov_b32_e32 v1, 0
	v_sub_co_u32_e32 v4, vcc, 0, v4
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_subb_co_u32_e64 v5, s[2:3], 0, 0, vcc
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	global_load_dword v6, v0, s[0:1] offset:512
	global_load_ushort v7, v[2:3], off offset:772
	global_load_ushort v8, v1, s[0:1] offset:368
	s_load_dword s3, s[0:1], 0x188
	s_mov_b32 s2, 0x41800000
	v_mov_b32_e32 v1, 0xff
	s_mov_b32 s5, 0xcf000000
	v_bfrev_b32_e32 v10, 1
	s_ashr_i32 s6, s3, 16
	s_sext_i32_i16 s7, s3
	s_lshr_b32 s8, s3, 16
	s_and_b32 s3, s3, 0xffff
	v_cvt_f32_i32_e32 v3, s6
	v_cvt_f32_i32_e32 v2, s7
	v_cvt_f32_u32_e32 v5, s8
	v_cvt_f32_u32_e32 v4, s3
	s_mov_b32 s3, 0x4effffff
	s_movk_i32 s4, 0xff80
	v_mov_b32_e32 v9, 0x7f
	v_pk_mul_f32 v[2:3], v[2:3], v[4:5]
	v_bfrev_b32_e32 v11, -2
	v_pk_mul_f32 v[2:3], v[2:3], s[2:3] op_sel_hi:[1,0]
	s_mov_b32 s2, 0x4f7fffff
	v_cvt_u32_f32_e32 v4, v3
	v_cvt_u32_f32_e32 v5, v2
	v_cmp_le_f32_e32 vcc, 0, v3
	v_med3_i16 v1, v7, 0, v1
	v_cndmask_b32_e32 v4, 0, v4, vcc
	v_cmp_le_f32_e32 vcc, 0, v2
	v_cvt_f32_i32_sdwa v1, sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
	v_cndmask_b32_e32 v5, 0, v5, vcc
	v_cmp_nlt_f32_e32 vcc, s2, v3
	v_cndmask_b32_e32 v3, -1, v4, vcc
	v_cvt_f32_i32_sdwa v4, sext(v6) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
	v_cmp_nlt_f32_e32 vcc, s2, v2
	v_fmac_f32_e32 v4, 2.0, v1
	v_cndmask_b32_e32 v2, -1, v5, vcc
	v_cvt_f32_ubyte0_e32 v5, v6
	v_cmp_gt_f32_e32 vcc, v4, v5
	v_add_u32_e32 v2, v2, v3
	v_med3_i16 v3, v8, s4, v9
	v_cndmask_b32_e32 v1, v5, v4, vcc
	v_mul_f32_e32 v1, 0x41800000, v1
	v_cvt_i32_f32_e32 v4, v1
	v_cmp_le_f32_e32 vcc, s5, v1
	v_add_u32_sdwa v2, v2, sext(v3) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_cndmask_b32_e32 v4, v10, v4, vcc
	v_cmp_nlt_f32_e32 vcc, s3, v1
	v_cndmask_b32_e32 v4, v11, v4, vcc
	v_cmp_o_f32_e32 vcc, v1, v1
	v_cndmask_b32_e32 v1, 0, v4, vcc
	v_add_u32_e32 v1, v2, v1
	global_store_dword v0, v1, s[0:1]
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

; k77 leaves 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
k77:
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	s_mov_b64 s[2:3], -0.5
	v_mov_b32_e32 v1, 45
	v_lshlrev_b32_e32 v0, 2, v0
	v_mul_u32_u24_e32 v1, s2, v1
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k77, .-k77
.amdhsa_kernel k77
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k78 leaves 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 cc000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000 3f000000
k78:
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	s_brev_b32 s2, 51
	v_mov_b32_e32 v1, 0.5
	v_lshlrev_b32_e32 v0, 2, v0
	v_writelane_b32 v1, s2, 28
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k78, .-k78
.amdhsa_kernel k78
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k79 leaves f1800000 e4e20000 d8440000 cba60000 bf080000 b26a0000 a5cc0000 992e0000 8c900000 7ff20000 73540000 66b60000 5a180000 4d7a0000 40dc0000 343e0000 27a00000 1b020000 e640000 1c60000 f5280000 e88a0000 dbec0000 cf4e0000 c2b00000 b6120000 a9740000 9cd60000 90380000 839a0000 76fc0000 6a5e0000 5dc00000 51220000 44840000 37e60000 2b480000 1eaa0000 120c0000 56e0000 f8d00000 ec320000 df940000 d2f60000 c6580000 b9ba0000 ad1c0000 a07e0000 93e00000 87420000 7aa40000 6e060000 61680000 54ca0000 482c0000 3b8e0000 2ef00000 22520000 15b40000 9160000 fc780000 efda0000 e33c0000 d69e0000
k79:
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_dword v1, v0, s[0:1] offset:512
	v_lshl_add_u32 v1, v1, -15, 4.0
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k79, .-k79
.amdhsa_kernel k79
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k80 leaves 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff
k80:
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	v_lshlrev_b32_e32 v0, 2, v0
	s_load_dword s2, s[0:1], 0x100
	s_orn2_b32 s2, 0x7fffffff, s2
	v_add_u32_e64 v1, s2, 0
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k80, .-k80
.amdhsa_kernel k80
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k81 leaves 7c7e438 71a7b88 d5618eeb feb49acb 1a8fa9e0 12d72a50 873517 d4412a17 3073090 d3f9a20 220f9c4b fe1d924c 24de7848 b83a66a 419c487 d4759db8 ffdd8108 14fc55eb 1829adcb ff1d7e60 d4ec4ad0 5c71717 9435817 28f92010 fe4ad5a0 1e4f994b fdac36b 1b482c8 d4252178 1a1dc87 1003efc7 1e17a688 fe4f4bac 2939e0cb 922be10 5e28b50 d4f51917 ff13a617 185c2f90 14cd3120 ffeab64b d4702c6b 401ad48 ba797f8 24a11487 fe1c73c7 224aec08 d19bfd8 31d33cb d4447c2b 77ebd0 130407f6 1a5b1417 febc685e d556aca0 6fcf34b 7e6b56b d5aff7c8 fe852e78 1bf76c87 11ac17c7 f35188 d42f7158 277a6cb
k81:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_dword v1, v0, s[0:1] offset:512
	global_load_dword v2, v0, s[0:1] offset:772
	v_mul_i32_i24_sdwa v1, sext(v1), sext(v2) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
	global_store_dword v0, v1, s[0:1]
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

; k82 leaves 1bbc b9f4 582b 2279 949a 32d2 d109 6f41 d78 abb0 49e7 1434 8656 248e c2c5 60fc 2b4a 9d6b 3ba3 5f0 7812 1649 b481 52b8 1d06 8f27 2d5f cb96 69ce 805 a63d 4474 ec1 80e3 1f1b bd52 5b89 25d7 97f8 3630 7d 729f 10d6 af0e 4d45 1793 89b4 27ec c623 645b 292 a0ca 3f01 94e 7b70 19a7 b7df 5616 2064 9285 30bd cef4 6d2c b63
k82:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_dword v1, v0, s[0:1] offset:512
	global_load_dword v2, v0, s[0:1] offset:772
	v_min_u32_sdwa v1, v2, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
	global_store_dword v0, v1, s[0:1]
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

; k83 leaves fffff2b3 fffffd32 34f9 1ee0 24d ffff9c93 37d6 1df2 45cb 1dc fffffafe 111c ffffdf6b 6ba4 c76 b36 783 197 ffffebd9 1abc ffffcd57 6a98 3abe 215c ffffc799 ffffffb6 ffffdbae 14ac 6f1 ffffaa6e 844 2db ffffe5ad fffffbc0 550 18fa 4715 ffffbea7 ffffd2d2 1f83 49 fffff3b5 3b3e 1923 fffff52f ffffcff6 fffff3d7 287 4a01 ffffe96f d04 14bd fffff47e ffffdd51 fffff801 21f9 fa ffffdd69 39b0 1abb 4544 ffffe9fd 3137 b71
k83:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v2, 0x3ff, v0
	v_ashrrev_i32_e32 v3, 31, v2
	v_mov_b64_e32 v[0:1], s[0:1]
	v_add_co_u32_e32 v0, vcc, v0, v2
	v_addc_co_u32_e32 v1, vcc, v1, v3, vcc
	global_load_sbyte v3, v[0:1], off offset:1548
	global_load_ubyte v4, v[0:1], off offset:1616
	global_load_sbyte v5, v[0:1], off offset:1684
	v_lshlrev_b32_e32 v0, 2, v2
	v_ashrrev_i16_e32 v1, 4, v3
	v_lshlrev_b16_e32 v3, 2, v1
	v_ashrrev_i16_e32 v3, 4, v3
	v_mul_i32_i24_sdwa v2, sext(v4), v5 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
	v_or_b32_e32 v3, 1, v3
	v_ashrrev_i32_e32 v6, 31, v2
	v_and_b32_e32 v7, v2, v4
	v_not_b32_e32 v8, v2
	v_xnor_b32_e32 v2, v4, v2
	v_cvt_f32_i32_sdwa v4, sext(v3) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
	v_not_b32_e32 v9, v6
	v_cvt_f32_i32_sdwa v5, sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
	v_add_u32_e32 v8, v8, v9
	v_rcp_f32_e32 v9, v4
	v_xor_b32_sdwa v1, sext(v1), sext(v3) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
	v_ashrrev_i32_e32 v1, 30, v1
	v_or_b32_e32 v1, 1, v1
	v_mul_f32_e32 v3, v5, v9
	v_trunc_f32_e32 v3, v3
	v_cvt_i32_f32_e32 v9, v3
	v_fma_f32 v3, -v3, v4, v5
	v_cmp_ge_f32_e64 vcc, |v3|, |v4|
	v_xnor_b32_e32 v6, 0, v6
	v_add_u32_e32 v2, v2, v6
	v_cndmask_b32_e32 v1, 0, v1, vcc
	v_add_u32_e32 v1, v9, v1
	v_bfe_i32 v1, v1, 0, 4
	v_add_u32_e32 v1, v1, v7
	v_add3_u32 v1, v1, v8, v2
	global_store_dword v0, v1, s[0:1]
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

; k84 leaves 84f06b2d fdce51f1 76ac38b5 6f722399 6f722399 6f722399 6f72239b d301ba89 4bdfa14d c4bd8815 3d9b6ed5 6f72239d 6f722399 6f72239b 6f722399 99f0f0a9 12ced76d 8bacbe39 48aa4f5 6f7223a1 6f7223a3 6f7223a1 6f722399 60e026c9 d9be0d8d 529bf459 cb79db19 6f7223a1 6f7223a3 6f72239f 6f722399 27cf5ce9 a0ad43ad 198b2a71 92691135 6f722399 6f722399 6f72239b 6f722399 eebe9309 679c79d1 e07a6095 59584755 6f72239d 6f72239d 6f722399 6f722399 b5adc92d 2e8bafed a76996b1 20477d75 6f722399 6f7223a3 6f72239b 6f722399 7c9cff4b f57ae611 6e58ccd1 e736b395 6f722399 6f7223a7 6f7223a5 6f7223a7 438c3569
k84:
	s_load_dwordx2 s[2:3], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_mov_b32_e32 v1, 0
	s_brev_b32 s4, 12
	global_load_ubyte v6, v0, s[2:3] offset:512
	v_lshl_add_u64 v[2:3], s[2:3], 0, v[0:1]
	v_mad_u64_u32 v[2:3], s[0:1], v0, 7, v[2:3]
	global_load_dwordx2 v[4:5], v[2:3], off offset:584
	global_load_sbyte v7, v1, s[2:3] offset:408
	v_lshlrev_b32_e32 v2, 2, v0
	v_and_b32_e32 v0, v6, v0
	v_lshrrev_b16_e32 v3, 1, v0
	v_and_b32_e32 v8, 15, v3
	v_and_b32_e32 v0, 8, v4
	v_bitop3_b16 v3, v3, 1, 15 bitop3:0xec
	v_cmp_eq_u64_e32 vcc, 0, v[0:1]
	v_and_b32_e32 v1, 0xffff, v3
	v_bfe_u32 v6, v4, 3, 1
	v_cndmask_b32_e32 v0, 0, v5, vcc
	v_cvt_f32_ubyte0_e32 v5, v1
	v_cndmask_b32_e32 v4, v6, v4, vcc
	v_rcp_iflag_f32_e32 v6, v5
	v_cvt_f32_ubyte0_sdwa v3, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
	v_cvt_f16_i16_e32 v7, v7
	v_cmp_eq_f16_e64 s[0:1], 2.0, v7
	v_mul_f32_e32 v6, v3, v6
	v_trunc_f32_e32 v6, v6
	v_cvt_i32_f32_e32 v7, v6
	v_fma_f32 v3, -v6, v5, v3
	v_cmp_ge_f32_e64 vcc, |v3|, v5
	s_and_b64 s[0:1], s[0:1], exec
	s_cselect_b32 s0, s4, 0xd74121ea
	v_addc_co_u32_e32 v3, vcc, 0, v7, vcc
	v_mul_lo_u32 v1, v3, v1
	v_sub_u32_sdwa v1, v8, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
	s_cselect_b32 s1, -11, 0x983101a9
	v_bfe_i32 v1, v1, 0, 5
	v_add3_u32 v0, v4, v0, v1
	s_add_i32 s1, s1, s0
	v_add3_u32 v0, v0, s1, 5
	global_store_dword v2, v0, s[2:3]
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

; k85 leaves 7ce49f44 d1aa745b 4a885b1f c36641e3 7ce49f44 b5220f6b 2dfff62f a6dddcf3 7ce49f44 9899aa7b 1177913f 8a557803 7ce49f44 7c11458a f4ef2c4f 6dcd1313 e6aaf9d7 7ce49f44 d866c75f 5144ae23 ca2294e7 7ce49f44 bbde626f 34bc4933 ad9a2ff7 7ce49f44 9f55fd7f 1833e443 9111cb07 7ce49f44 82cd988e fbab7f53 74896617 ed674cdb 7ce49f44 df231a63 58010127 d0dee7eb 7ce49f44 c29ab573 3b789c37 b45682fb 7ce49f44 a6125083 1ef03747 97ce1e0b 7ce49f44 8989eb92 267d257 7b45b91b f4239fdf 6d0186a2 e5df6d67 5ebd542b d79b3aef 7ce49f44 c9570877 4234ef3b bb12d5ff 7ce49f44 accea387 25ac8a4b 9e8a710f 7ce49f44
k85:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v0
	s_mov_b32 s2, 0xc7030ce3
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[0:1]
	global_load_dwordx2 v[4:5], v[2:3], off offset:512
	global_load_ubyte v8, v1, s[0:1] offset:352
	s_load_dword s6, s[0:1], 0x120
	v_mov_b32_e32 v2, 0x437f0000
	s_mov_b32 s3, 0xbc1854ed
	s_mov_b32 s4, 0x38fcf31d
	s_mov_b32 s5, 0x43e7ab12
	s_ashr_i32 s7, s6, 16
	s_sext_i32_i16 s6, s6
	v_cvt_f32_i32_e32 v3, s7
	v_cvt_f32_i32_e32 v6, s6
	s_mov_b32 s6, 0xc0200000
	v_mov_b32_e32 v1, 0x43e7ab12
	v_and_b32_e32 v7, 0x7fffffff, v3
	v_and_b32_e32 v6, 0x7fffffff, v6
	v_pk_fma_f32 v[2:3], v[6:7], s[6:7], v[2:3] op_sel_hi:[1,0,0]
	s_mov_b32 s6, 0x4f7fffff
	v_cvt_u32_f32_e64 v2, |v3|
	v_cmp_ge_f32_e64 vcc, |v3|, 0
	v_mov_b32_e32 v6, 0x38fcf31d
	v_cndmask_b32_e32 v2, 0, v2, vcc
	v_cmp_ngt_f32_e64 vcc, |v3|, s6
	v_cndmask_b32_e32 v7, -1, v2, vcc
	v_lshl_add_u64 v[2:3], v[4:5], 0, s[2:3]
	v_xor_b32_sdwa v4, v7, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
	v_cmp_gt_i64_e32 vcc, s[4:5], v[2:3]
	v_cndmask_b32_e32 v1, v1, v3, vcc
	v_cndmask_b32_e32 v2, v6, v2, vcc
	v_add_u32_e32 v3, 59, v4
	v_add3_u32 v1, v2, v1, v3
	global_store_dword v0, v1, s[0:1]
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

; k86 leaves 80000011 80000012 80000013 80000014 80000015 80000016 80000017 80000018 80000019 8000001a 8000001b 8000001c 8000001d 8000001e 8000001f 80000020 80000021 80000022 80000023 80000024 80000025 80000026 80000027 80000028 80000029 8000002a 8000002b 8000002c 8000002d 8000002e 8000002f 80000030 80000031 80000032 80000033 80000034 80000035 80000036 80000037 80000038 80000039 8000003a 8000003b 8000003c 8000003d 8000003e 8000003f 80000040 80000041 80000042 80000043 80000044 80000045 80000046 80000047 80000048 80000049 8000004a 8000004b 8000004c 8000004d 8000004e 8000004f 80000050
k86:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v1, 2, v0
	s_load_dword s2, s[0:1], 0x150
	s_bcnt1_i32_b32 s2, s2
	v_add_u32_e32 v0, s2, v0
	v_or_b32_e32 v0, 0x80000000, v0
	global_store_dword v1, v0, s[0:1]
	s_endpgm
.size k86, .-k86
.amdhsa_kernel k86
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k87 leaves 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369 1095d369
k87:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	s_load_dwordx2 s[2:3], s[0:1], 0x108
	s_brev_b64 s[2:3], s[2:3]
	s_add_i32 s2, s2, s3
	v_mov_b32_e32 v1, s2
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k87, .-k87
.amdhsa_kernel k87
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k88 leaves fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb fffffffb
k88:
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	v_lshlrev_b32_e32 v2, 2, v0
	v_mov_b32_e32 v0, 0xe7d24eca
	v_max_u32_e64 v3, -4.0, -5
	v_lshrrev_b64 v[0:1], v0, 0
	v_or_b32_e32 v3, 0x10000, v3
	v_add3_u32 v0, v0, v1, 0
	v_add_u32_e32 v0, v3, v0
	global_store_dword v2, v0, s[0:1]
	s_endpgm
.size k88, .-k88
.amdhsa_kernel k88
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k89 leaves 0 2 0 2 0 2 0 0 fffffffe 0 fffffffe 0 fffffffe 0 fffffffe 0 fffffffe 2 0 2 0 2 0 2 0 2 0 0 fffffffe 0 fffffffe 0 fffffffe 0 fffffffe 0 fffffffe 2 0 2 0 2 0 2 0 2 0 2 fffffffe 0 fffffffe 0 fffffffe 0 fffffffe 0 fffffffe 0 0 2 0 2 0 2
k89:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v0
	s_mov_b32 s2, 0x477fff00
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[0:1]
	global_load_dwordx2 v[4:5], v[2:3], off offset:512
	global_load_dword v1, v0, s[0:1] offset:1028
	v_lshlrev_b64 v[2:3], 16, v[4:5]
	v_ashrrev_i32_e32 v2, 31, v3
	v_or_b32_e32 v5, 1, v2
	v_cvt_f32_i32_e32 v7, v5
	v_ashrrev_i32_e32 v3, 8, v3
	v_and_b32_e32 v6, 2, v4
	v_cvt_f32_i32_e32 v4, v3
	v_rcp_iflag_f32_e32 v9, v7
	v_xor_b32_e32 v2, v3, v2
	v_ashrrev_i32_e32 v2, 30, v2
	v_mul_f32_e32 v8, 0x37800080, v4
	v_mul_f32_e32 v9, v4, v9
	v_trunc_f32_e32 v8, v8
	v_trunc_f32_e32 v9, v9
	v_fmamk_f32 v10, v8, 0xc77fff00, v4
	v_fma_f32 v4, -v9, v7, v4
	v_cvt_i32_f32_e32 v9, v9
	v_cvt_i32_f32_e32 v8, v8
	v_cmp_ge_f32_e64 vcc, |v10|, s2
	v_or_b32_e32 v2, 1, v2
	v_cndmask_b32_e32 v10, 0, v5, vcc
	v_cmp_ge_f32_e64 vcc, |v4|, |v7|
	v_add_u32_e32 v8, v8, v10
	v_lshlrev_b32_e32 v8, 8, v8
	v_cndmask_b32_e32 v2, 0, v2, vcc
	v_add_u32_e32 v2, v9, v2
	v_mul_lo_u32 v2, v2, v5
	v_sub_u32_e32 v2, v3, v2
	v_ashrrev_i32_e32 v8, 31, v8
	v_bfe_i32 v2, v2, 0, 24
	v_mul_lo_u32 v1, v2, v1
	v_add_u32_e32 v2, v8, v8
	v_add3_u32 v1, v2, v6, v1
	global_store_dword v0, v1, s[0:1]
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

; k90 leaves d74135a5 ee93f856 92a9d081 48330ce3 fcbc4845 7c02fd04 56e6cc53 d5a31191 4dbe5991 a7210be2 be72ce93 d5c59144 a7062959 5c9065bb 2bfd44cf 6e0141e 15909f95 8da9e895 7701e21f 8e53a4d0 a5a56781 6da46cf bc638331 dbf68c9a b6da5be9 547d2e99 cd977799 46b2c099 5e337b0d 74863cbe 66ad6445 1c37a0a7 8bf0d465 66d2a2b4 40b67203 d85069d 869f4f9d 2e14514a 446612fb c68181bb 7c0abe1d 3193fa7f 15ccea7f f0afb9ce 4d7195a1 c68cdea1 fcf42687 1445e938 26559f31 dbdddb93 906816f5 c5c6324a a0aa0199 8d5f24a5 6796da5 ccd4fcc4 e425bf75 fb788226 3bb1f909 f03b346b 75c07a15 50a44964 cd4bb3a9 4565fba9
k90:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v8, 2, v0
	s_mov_b32 s4, 0
	v_mov_b64_e32 v[0:1], s[0:1]
	v_add_co_u32_e32 v0, vcc, v0, v8
	global_load_dword v9, v8, s[0:1] offset:512
	v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
	v_add_co_u32_e32 v6, vcc, v0, v8
	v_addc_co_u32_e32 v7, vcc, 0, v1, vcc
	v_sub_co_u32_e32 v0, vcc, 0, v8
	v_subb_co_u32_e64 v1, s[2:3], 0, 0, vcc
	v_add_co_u32_e32 v10, vcc, v6, v0
	s_mov_b64 s[2:3], 0
	v_addc_co_u32_e32 v11, vcc, v7, v1, vcc
	global_load_dwordx2 v[4:5], v[6:7], off offset:776
	global_load_dwordx2 v[2:3], v[6:7], off offset:1296
	global_load_dwordx2 v[0:1], v[6:7], off offset:1816
	global_load_dword v14, v[10:11], off offset:2332
	v_mov_b32_e32 v7, s4
	v_and_b32_e32 v6, 3, v9
	v_add_u32_e32 v6, 1, v6
.L90_21_1:
	v_add_u32_e32 v7, 1, v7
	v_cmp_ge_u32_e32 vcc, v7, v6
	s_or_b64 s[2:3], vcc, s[2:3]
	s_andn2_b64 exec, exec, s[2:3]
	s_cbranch_execnz .L90_21_1
	s_or_b64 exec, exec, s[2:3]
	v_mov_b32_e32 v6, v1
	v_and_b32_e32 v10, 0xff, v6
	v_alignbit_b32 v10, v10, v2, 24
	s_mov_b32 s4, 0
	v_and_b32_e32 v11, 3, v10
	v_mov_b32_e32 v7, 0
	v_add_u32_e32 v11, 1, v11
	s_mov_b64 s[2:3], 0
	v_mov_b32_e32 v12, v4
	v_mov_b32_e32 v13, s4
.L90_21_3:
	v_add_u32_e32 v13, 1, v13
	v_cmp_ge_u32_e32 vcc, v13, v11
	s_or_b64 s[2:3], vcc, s[2:3]
	v_add_u32_e32 v12, v12, v14
	s_andn2_b64 exec, exec, s[2:3]
	s_cbranch_execnz .L90_21_3
	s_or_b64 exec, exec, s[2:3]
	s_mov_b64 s[4:5], 0
	s_mov_b64 s[6:7], -1
	s_and_saveexec_b64 s[2:3], s[4:5]
	s_cbranch_execz .L90_21_12
	s_mov_b32 s4, 26
	v_cmp_gt_u32_e32 vcc, v2, v14
	s_mov_b64 s[6:7], 0
	s_mov_b64 s[8:9], -1
	v_mov_b32_e32 v12, s4
	s_and_saveexec_b64 s[4:5], vcc
	s_cbranch_execz .L90_21_11
	v_mov_b32_e32 v11, v4
	v_mov_b32_sdwa v11, v5 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
	v_and_b32_e32 v5, 0xffff, v9
	v_mov_b32_e32 v12, 0xffff0000
	v_and_or_b32 v5, v11, v12, v5
	s_mov_b32 s6, 0x7060302
	v_perm_b32 v5, v5, v9, s6
	v_xor_b32_e32 v11, v4, v5
	v_cmp_lt_u64_e32 vcc, v[6:7], v[2:3]
	s_and_saveexec_b64 s[6:7], vcc
	s_brev_b32 s8, 1
	v_mov_b32_e32 v11, s8
	s_or_b64 exec, exec, s[6:7]
	v_mov_b64_e32 v[4:5], 0x80000001
	s_mov_b32 s10, 26
	v_cmp_le_u64_e32 vcc, v[2:3], v[4:5]
	s_mov_b64 s[6:7], -1
	s_mov_b64 s[8:9], 0
	v_mov_b32_e32 v12, s10
	s_and_saveexec_b64 s[10:11], vcc
	v_xor_b32_e32 v2, v2, v13
	s_andn2_b64 s[6:7], -1, exec
	s_and_b64 s[8:9], exec, 0
	v_sub_u32_e32 v2, v2, v13
	v_mul_lo_u32 v3, v11, 5
	s_or_b64 s[6:7], s[6:7], s[8:9]
	s_andn2_b64 s[8:9], 0, exec
	s_and_b64 s[12:13], exec, -1
	v_add3_u32 v12, v3, v0, v2
	s_or_b64 s[8:9], s[8:9], s[12:13]
	s_or_b64 exec, exec, s[10:11]
	s_andn2_b64 s[10:11], 0, exec
	s_and_b64 s[6:7], exec, s[6:7]
	s_or_b64 s[6:7], s[10:11], s[6:7]
	s_andn2_b64 s[10:11], -1, exec
	s_and_b64 s[8:9], exec, s[8:9]
	s_or_b64 s[8:9], s[10:11], s[8:9]
.L90_21_11:
	s_or_b64 exec, exec, s[4:5]
	s_andn2_b64 s[4:5], 0, exec
	s_and_b64 s[6:7], exec, s[6:7]
	s_or_b64 s[4:5], s[4:5], s[6:7]
	s_andn2_b64 s[6:7], -1, exec
	s_and_b64 s[8:9], exec, s[8:9]
	s_or_b64 s[6:7], s[6:7], s[8:9]
.L90_21_12:
	s_or_b64 exec, exec, s[2:3]
	s_and_saveexec_b64 s[2:3], s[6:7]
	v_lshrrev_b32_e32 v0, 24, v1
	v_lshl_or_b32 v0, v0, 16, v10
	v_add_u32_e32 v0, v12, v0
	s_or_b64 exec, exec, s[2:3]
	s_and_saveexec_b64 s[2:3], s[4:5]
	v_and_b32_e32 v0, 0xffff, v9
	v_mov_b32_e32 v1, 0xffff0000
	v_and_or_b32 v0, v9, v1, v0
	v_add_u32_e32 v0, v11, v0
	s_or_b64 exec, exec, s[2:3]
	global_store_dword v8, v0, s[0:1]
	s_endpgm
.size k90, .-k90
.amdhsa_kernel k90
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k91 leaves 1bbcd880 b9f45231 582bcbe2 f6634593 949abf44 32d238f5 d109b2a6 6f412c57 d78a608 abb01fb9 49e7996a e81f131b 86568ccc 248e067d c2c5802e 60fcf9df ff347390 9d6bed41 3ba366f2 d9dae0a3 78125a54 1649d405 b4814db6 52b8c767 f0f04118 8f27bac9 2d5f347a cb96ae2b 69ce27dc 805a18d a63d1b3e 447494ef e2ac0ea0 80e38851 1f1b0202 bd527bb3 5b89f564 f9c16f15 97f8e8c6 36306277 d467dc28 729f55d9 10d6cf8a af0e493b 4d45c2ec eb7d3c9d 89b4b64e 27ec2fff c623a9b0 645b2361 2929d12 a0ca16c3 3f019074 dd390a25 7b7083d6 19a7fd87 b7df7738 5616f0e9 f44e6a9a 9285e44b 30bd5dfc cef4d7ad 6d2c515e b63cb0f
k91:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_mov_b32_e32 v3, 0
	v_lshlrev_b32_e32 v2, 2, v0
	s_mov_b32 s4, 0
	v_lshl_add_u64 v[0:1], s[0:1], 0, v[2:3]
	global_load_dword v4, v2, s[0:1] offset:512
	s_load_dword s5, s[0:1], 0x150
	v_lshl_add_u64 v[2:3], v[0:1], 0, v[2:3]
	global_load_dwordx2 v[6:7], v[2:3], off offset:776
	s_mov_b64 s[0:1], 0
	v_and_b32_e32 v2, 3, v4
	v_add_u32_e32 v2, 1, v2
	v_bfrev_b32_e32 v3, v7
	v_bfrev_b32_e32 v5, v6
	v_add_u32_e32 v3, v5, v3
	s_branch .L91_22_3
.L91_22_1:
	s_and_b32 s2, s4, 0x8000000
	s_min_u32 s2, s2, s5
	s_add_i32 s2, s2, s5
	s_add_i32 s4, s4, 1
	v_add_u32_e32 v4, s2, v4
	v_cmp_ge_u32_e64 s[2:3], s4, v2
.L91_22_2:
	s_and_b64 s[2:3], exec, s[2:3]
	s_or_b64 s[0:1], s[2:3], s[0:1]
	s_andn2_b64 exec, exec, s[0:1]
	s_cbranch_execz .L91_22_8
.L91_22_3:
	s_bitcmp1_b32 s4, 27
	s_cselect_b64 s[2:3], -1, 0
	s_and_b64 vcc, exec, s[2:3]
	s_cbranch_vccnz .L91_22_5
	s_cmpk_eq_u32 s4, 0xffff
	s_cselect_b64 s[2:3], -1, 0
.L91_22_5:
	s_andn2_b64 vcc, exec, s[2:3]
	s_mov_b64 s[2:3], -1
	s_cbranch_vccnz .L91_22_2
	s_bitcmp1_b32 s4, 31
	v_mov_b32_e32 v4, 0
	s_cbranch_scc1 .L91_22_1
	s_ff1_i32_b32 s2, s4
	s_min_u32 s2, s2, 32
	v_add_u32_e32 v4, s2, v3
	s_branch .L91_22_1
.L91_22_8:
	s_or_b64 exec, exec, s[0:1]
	global_store_dword v[0:1], v4, off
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

; k92 leaves ff 921a4762 d98d164c f0a276c1 ff d1e76443 35e29820 4cf7f895 ff ff a1a7c860 a94d7a69 c062dade ff e174e563 5a2fc3d 1cb85cb2 ff 21420229 61f87e11 790dde86 ff ff ff d563605a ff ff 30cf8428 31b8e22e 48ce42a3 ff ff 8e0e6402 a523c477 ff ff ff 179464b ff ff 46b967aa 5dcec81f ff ff a30ee97e ba2449f3 d139aa68 ff ff 1679cbc7 2d8f2c3c ff ff 72cf4d9b 89e4ae10 ef6b4d65 ff ff e63a2fe4 2f386b48 ff ff 428fb1b8 59a5122d
k92:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_mov_b32_e32 v11, 0
	v_lshlrev_b32_e32 v10, 2, v0
	s_mov_b64 s[4:5], -1
	v_lshl_add_u64 v[0:1], s[0:1], 0, v[10:11]
	v_lshl_add_u64 v[12:13], v[0:1], 0, v[10:11]
	global_load_dwordx2 v[8:9], v[12:13], off offset:1288
	global_load_dwordx2 v[6:7], v[12:13], off offset:1808
	global_load_dwordx2 v[4:5], v[12:13], off offset:512
	global_load_dword v2, v10, s[0:1] offset:1028
	v_cmp_gt_i64_e32 vcc, v[8:9], v[6:7]
	v_cmp_le_i64_e64 s[0:1], v[8:9], v[6:7]
	s_and_saveexec_b64 s[2:3], s[0:1]
	s_cbranch_execz .L92_24_8
	v_cmp_lt_i64_e64 s[0:1], -1, v[8:9]
	s_and_saveexec_b64 s[4:5], s[0:1]
	s_xor_b64 s[4:5], exec, s[4:5]
	v_and_b32_e32 v9, 8, v7
	v_mov_b32_e32 v8, 0
	v_cmp_eq_u64_e64 s[0:1], 0, v[8:9]
	s_and_saveexec_b64 s[6:7], s[0:1]
	s_or_b64 exec, exec, s[6:7]
	s_andn2_saveexec_b64 s[0:1], s[4:5]
	s_cbranch_execz .L92_24_5
	global_load_dword v3, v[0:1], off offset:2324
	v_mov_b32_e32 v8, 0xff
	v_alignbit_b32 v8, 0, v8, v3
	v_mad_u64_u32 v[2:3], s[4:5], v2, 5, v[8:9]
.L92_24_5:
	s_or_b64 exec, exec, s[0:1]
	v_and_b32_e32 v3, 0x2000000, v2
	v_cmp_eq_u32_e64 s[0:1], 0, v3
	s_mov_b64 s[4:5], -1
	s_and_saveexec_b64 s[6:7], s[0:1]
	v_mov_b32_e32 v2, -4.0
	s_orn2_b64 s[4:5], vcc, exec
	v_mov_b64_e32 v[4:5], v[6:7]
	s_or_b64 exec, exec, s[6:7]
	s_orn2_b64 s[4:5], s[4:5], exec
.L92_24_8:
	s_or_b64 exec, exec, s[2:3]
	v_mov_b32_e32 v3, 0xff
	s_and_saveexec_b64 s[0:1], s[4:5]
	s_cbranch_execz .L92_24_10
	v_add3_u32 v3, v4, v5, v2
.L92_24_10:
	s_or_b64 exec, exec, s[0:1]
	global_store_dword v[0:1], v3, off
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

; k93 leaves f74fa480 e1ac6c14 14b785ad 86f51093 723c5b93 6fc35d14 ff3a92b 1c2de53d edc7ea9c f930b8 8bcf2344 655f4a97 e9f2cff0 8d6112ca 8849a64a f8e91353 66bd1a5f e06dd5f0 5632c9d 4073688 e4263f24 6b26a904 31c162b 95e24694 e22eb904 205b9c 174e875 e2d73564 60d696cf 892a1fc2 806ba18a 730331e2 e01df8a8 dffac1dc 80021c24 1e60bbc 1de85fbc 67557704 faea1b6b 106174f8 981ed0e3 fcf40890 f56ffc7d 611adfca 92f44747 85beaeca 7095350a ede82c40 e68c418 19ae2fc8 6c5975b4 8e540d 8a7cc89b e4502715 e8bcb8eb 8bace993 872fd38b f6903794 e5bf600d e029dc0b 481e618 31e979b e36138b3 69995e13
k93:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_mov_b32_e32 v1, 0
	s_mov_b32 s2, 0xcf000000
	s_mov_b32 s3, 0x4effffff
	global_load_sbyte v4, v0, s[0:1] offset:512
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[0:1]
	global_load_ushort v1, v[2:3], off offset:580
	v_bfrev_b32_e32 v2, 1
	v_bfrev_b32_e32 v5, -2
	s_movk_i32 s4, 0x7fff
	s_movk_i32 s5, 0x5bf8
	v_lshlrev_b32_e32 v0, 2, v0
	v_cvt_f16_i16_e32 v3, v4
	v_cvt_f32_f16_e32 v4, v3
	v_cvt_i32_f32_e32 v6, v4
	v_cmp_le_f32_e32 vcc, s2, v4
	v_cndmask_b32_e32 v6, v2, v6, vcc
	v_cmp_nlt_f32_e32 vcc, s3, v4
	v_cndmask_b32_e32 v6, v5, v6, vcc
	v_cmp_o_f32_e32 vcc, v4, v4
	v_cndmask_b32_e32 v4, 0, v6, vcc
	v_cvt_f16_i16_sdwa v4, sext(v4) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
	v_bfi_b32 v4, s4, v3, v4
	v_max_f16_e32 v4, 0xc100, v4
	v_fma_f16 v3, v4, s5, v3
	v_mul_f16_e32 v3, 0x4c00, v3
	v_cvt_f32_f16_e32 v3, v3
	v_add_u16_e32 v4, 1, v1
	v_add_u16_e32 v1, 23, v1
	v_mul_hi_i32_i24_sdwa v6, sext(v4), v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
	v_cvt_i32_f32_e32 v7, v3
	v_cmp_le_f32_e32 vcc, s2, v3
	v_mul_i32_i24_sdwa v1, sext(v4), v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
	v_alignbit_b32 v1, v6, v1, 1
	v_cndmask_b32_e32 v2, v2, v7, vcc
	v_cmp_nlt_f32_e32 vcc, s3, v3
	v_cndmask_b32_e32 v2, v5, v2, vcc
	v_cmp_o_f32_e32 vcc, v3, v3
	v_cndmask_b32_e32 v2, 0, v2, vcc
	v_add_u32_e32 v1, v2, v1
	global_store_dword v0, v1, s[0:1]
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

; k94 leaves 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75 4a75
k94:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_mov_b32_e32 v1, 0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_ushort v2, v1, s[0:1] offset:272
	global_load_ushort v3, v1, s[0:1] offset:304
	v_lshrrev_b32_e32 v1, 1, v2
	v_subrev_u32_e32 v2, 27, v1
	v_add_i16 v1, v3, v1 clamp
	v_add_u32_sdwa v1, v2, sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k94, .-k94
.amdhsa_kernel k94
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k95 leaves 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000 40800000
k95:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	v_mov_b32_e32 v1, 0
	global_load_dword v2, v0, s[0:1] offset:512
	v_lshl_add_u64 v[0:1], s[0:1], 0, v[0:1]
	v_and_b32_e32 v2, 8, v2
	v_cmp_ne_u32_e32 vcc, 0, v2
	s_and_saveexec_b64 s[0:1], vcc
	s_or_b64 exec, exec, s[0:1]
	v_mov_b32_e32 v2, 4.0
	global_store_dword v[0:1], v2, off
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

; k96 leaves 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d 7742776d
k96:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_mov_b32_e32 v1, 0
	v_and_b32_e32 v0, 0x3ff, v0
	s_mov_b32 s2, 0
	v_lshlrev_b32_e32 v6, 2, v0
	global_load_ushort v2, v1, s[0:1] offset:264
	global_load_sbyte v3, v1, s[0:1] offset:288
	s_mov_b32 s3, 0xc1e00000
	s_mov_b32 s4, 0xffc00000
	v_bfrev_b32_e32 v4, 1
	s_mov_b32 s5, 0x41dfffff
	v_bfrev_b32_e32 v5, -2
	s_load_dword s7, s[0:1], 0x1a0
	s_mov_b32 s6, 0x4f7fffff
	v_cvt_f32_u32_e32 v7, v2
	v_cvt_f64_i32_e32 v[0:1], v3
	v_add_f64 v[0:1], v[0:1], -v[0:1]
	v_cvt_i32_f64_e32 v8, v[0:1]
	v_cmp_le_f64_e32 vcc, s[2:3], v[0:1]
	v_ldexp_f64 v[2:3], v[0:1], 4
	v_cvt_i32_f64_e32 v9, v[2:3]
	v_cndmask_b32_e32 v8, v4, v8, vcc
	v_cmp_nlt_f64_e32 vcc, s[4:5], v[0:1]
	v_add_f32_e32 v7, -0.5, v7
	v_cndmask_b32_e32 v8, v5, v8, vcc
	v_cmp_le_f64_e32 vcc, s[2:3], v[2:3]
	v_cndmask_b32_e32 v4, v4, v9, vcc
	v_cmp_o_f64_e32 vcc, v[0:1], v[0:1]
	v_cvt_u32_f32_e32 v1, v7
	v_cndmask_b32_e32 v0, 0, v8, vcc
	v_cmp_nlt_f64_e32 vcc, s[4:5], v[2:3]
	v_xor_b32_e32 v0, 0x774227e5, v0
	v_cndmask_b32_e32 v4, v5, v4, vcc
	v_cmp_o_f64_e32 vcc, v[2:3], v[2:3]
	v_cndmask_b32_e32 v2, 0, v4, vcc
	v_cmp_le_f32_e32 vcc, 0, v7
	v_add_u32_e32 v0, v2, v0
	v_cndmask_b32_e32 v1, 0, v1, vcc
	v_cmp_nlt_f32_e32 vcc, s6, v7
	v_cndmask_b32_e32 v1, -1, v1, vcc
	v_add_u32_e32 v1, -2, v1
	v_and_b32_e32 v1, s7, v1
	v_add_u32_e32 v0, v0, v1
	global_store_dword v6, v0, s[0:1]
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

; k97 leaves 4700 e600 8400 12200 c000 5e00 1fd00 9b00 3900 d700 7500 11400 b200 5000 1ee00 8d00 12b00 c900 6700 10500 a400 4200 e000 7e00 11d00 bb00 5900 1f700 9500 3400 d200 7000 10e00 ac00 4b00 e900 8700 12500 c400 6200 10000 9e00 3c00 db00 7900 11700 b500 5400 1f200 9000 2e00 cc00 6b00 10900 a700 4500 e300 8200 12000 be00 5c00 1fb00 9900 3700
k97:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_dword v1, v0, s[0:1] offset:772
	global_load_dword v2, v0, s[0:1] offset:512
	v_lshrrev_b32_e32 v1, 24, v1
	v_sub_co_u32_e32 v2, vcc, -0.5, v2
	v_cndmask_b32_e64 v2, 0, 1, vcc
	v_lshlrev_b32_e32 v2, 16, v2
	v_lshl_or_b32 v1, v1, 8, v2
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k97, .-k97
.amdhsa_kernel k97
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k98 leaves 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000
k98:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	s_load_dword s2, s[0:1], 0x110
	s_load_dword s3, s[0:1], 0x118
	s_or_b32 s2, s2, s3
	s_and_b32 s3, s2, 0x80
	s_lshl_b32 s2, s2, 16
	s_lshl_b32 s3, s3, 16
	s_and_b32 s2, s2, -2.0
	s_or_b32 s2, s2, s3
	v_mov_b32_e32 v1, s2
	global_store_dword v0, v1, s[0:1]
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

; k99 leaves b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0 b2a193c0
k99:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	s_load_dword s2, s[0:1], 0x110
	s_load_dword s3, s[0:1], 0x100
	s_cmp_lg_u32 s2, 0
	s_cselect_b64 vcc, -1, 0
	s_subb_u32 s2, 0, 0
	v_cndmask_b32_e64 v1, 0, 1, vcc
	s_xor_b32 s2, s3, s2
	v_xor_b32_e32 v2, s2, v1
	v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
	v_add_u32_e32 v1, 4.0, v1
	global_store_dword v0, v1, s[0:1]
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

; k100 leaves 1bbcd880 b9f45231 582bcbe2 f6634593 949abf44 32d238f5 d109b2a6 6f412c57 d78a608 abb01fb9 49e7996a e81f131b 86568ccc 248e067d c2c5802e 60fcf9df ff347390 9d6bed41 3ba366f2 d9dae0a3 78125a54 1649d405 b4814db6 52b8c767 f0f04118 8f27bac9 2d5f347a cb96ae2b 69ce27dc 805a18d a63d1b3e 447494ef e2ac0ea0 80e38851 1f1b0202 bd527bb3 5b89f564 f9c16f15 97f8e8c6 36306277 d467dc28 729f55d9 10d6cf8a af0e493b 4d45c2ec eb7d3c9d 89b4b64e 27ec2fff c623a9b0 645b2361 2929d12 a0ca16c3 3f019074 dd390a25 7b7083d6 19a7fd87 b7df7738 5616f0e9 f44e6a9a 9285e44b 30bd5dfc cef4d7ad 6d2c515e b63cb0f
k100:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_dword v1, v0, s[0:1] offset:512
	s_load_dword s2, s[0:1], 0x108
	s_flbit_i32_b32 s3, s2
	s_min_u32 s3, s3, 32
	s_bitcmp0_b32 s2, 11
	v_mov_b32_e32 v2, s2
	s_cselect_b64 vcc, -1, 0
	v_cndmask_b32_e32 v1, v1, v2, vcc
	v_add_u32_e32 v1, s3, v1
	global_store_dword v0, v1, s[0:1]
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

; k101 leaves 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd 24b7becd
k101:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	s_load_dword s2, s[0:1], 0x108
	s_load_dword s3, s[0:1], 0x110
	s_load_dword s4, s[0:1], 0x130
	s_sub_i32 s2, s3, s2
	s_xor_b32 s3, s4, 0x47ab81b
	s_mul_i32 s2, s2, s3
	s_ashr_i32 s3, s2, 31
	s_xor_b32 s3, s3, -2.0
	s_add_i32 s2, s2, s3
	v_mov_b32_e32 v1, s2
	global_store_dword v0, v1, s[0:1]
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

; k102 leaves 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb 34eb
k102:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v2, 2
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_ubyte v1, v1, s[0:1] offset:272
	s_load_dword s2, s[0:1], 0x138
	s_lshr_b32 s4, s2, 16
	v_cmp_eq_u32_sdwa s[2:3], v1, v2 src0_sel:BYTE_0 src1_sel:DWORD
	v_cndmask_b32_e64 v1, v1, 19, s[2:3]
	v_add_u32_sdwa v1, sext(v1), s4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
	global_store_dword v0, v1, s[0:1]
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

; k103 leaves fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344 fffff344
k103:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_mov_b32_e32 v1, 0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_ushort v2, v1, s[0:1] offset:272
	global_load_ushort v3, v1, s[0:1] offset:336
	v_mov_b32_e32 v1, 8
	v_lshrrev_b32_sdwa v1, v1, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_and_b32_e32 v2, 15, v2
	v_mul_lo_u32 v4, v3, v3
	v_lshlrev_b32_e32 v1, v2, v1
	v_min_i32_sdwa v2, sext(v4), sext(v3) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_0
	v_add_u32_sdwa v1, v1, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
	global_store_dword v0, v1, s[0:1]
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

; k104 leaves 8c947044 8e18168e 8324327e 7d920611 7a782e1c 7a8464e8 7a7c1dce 7a7736d4 7a7547c8 7a745eb2 7a745918 7a7454dc 7a745318 7a745239 7a745237 7a745233 5383a664 7fd3e416 7f9325e0 7cadc2ea 7b3f1d52 7a7620b6 7a788cc1 7a765290 7a750eb7 7a74906e 7a745587 7a7453f8 7a7452df 7a74526b 7a745233 7a745232 1a72dc84 b18fb19e 7c021942 7bc97fc2 7b060c88 7aa7dc83 7a74fbb4 7a756e4d 7a74d5a7 7a74822a 7a7461f6 7a745314 7a7452a6 7a74525d 7a74523f 7a745231 e16212a4 a34b7f26 88710ca4 7ae53c9b 7accfbbe 7a999851 7a816aa8 7a748a0a 7a749c96 7a7473e6 7a745e65 7a74562f 7a74526d 7a74524f 7a74523c 7a745234
k104:
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	v_lshlrev_b32_e32 v1, 3, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_dwordx2 v[2:3], v1, s[0:1] offset:512
	global_load_dwordx2 v[4:5], v1, s[0:1] offset:1032
	s_load_dwordx2 s[2:3], s[0:1], 0x100
	s_load_dwordx2 s[4:5], s[0:1], 0x120
	v_min_i32_e64 v1, -4.0, s3
	s_cmp_lg_u64 s[4:5], -1
	s_cselect_b64 s[2:3], s[2:3], s[4:5]
	v_add_u32_e32 v1, s2, v1
	v_add_u32_e32 v1, s3, v1
	v_lshrrev_b32_e32 v2, v2, v5
	v_add_u32_e32 v1, v2, v1
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k104, .-k104
.amdhsa_kernel k104
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k105 leaves fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9 fd54b9c9
k105:
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	s_brev_b32 s3, 1
	s_mov_b32 s4, 48
	s_mov_b32 s5, s3
	v_lshlrev_b32_e32 v0, 2, v0
	s_load_dword s2, s[0:1], 0x118
	s_load_dwordx2 s[6:7], s[0:1], 0x130
	v_not_b32_e32 v1, s2
	s_mov_b32 s8, s2
	s_mov_b32 s9, s2
	s_cmp_lg_u64 s[6:7], s[2:3]
	s_cselect_b64 s[2:3], s[4:5], s[8:9]
	v_add_u32_e32 v1, -4.0, v1
	v_add_u32_e32 v1, s2, v1
	v_add_u32_e32 v1, s3, v1
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k105, .-k105
.amdhsa_kernel k105
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k106 leaves b55e7148 5395eaf9 f1cd64aa 9004de5b 2e3c580c cc73d1bd 6aab4b6e 8e2c51f a71a3ed0 4551b881 e3893232 81c0abe3 1ff82594 be2f9f45 5c6718f6 fa9e92a7 98d60c58 370d8609 d544ffba 737c796b 11b3f31c afeb6ccd 4e22e67e ec5a602f 8a91d9e0 28c95391 c700cd42 653846f3 36fc0a4 a1a73a55 3fdeb406 de162db7 7c4da768 1a852119 b8bc9aca 56f4147b f52b8e2c 936307dd 319a818e cfd1fb3f 6e0974f0 c40eea1 aa786852 48afe203 e6e75bb4 851ed565 23564f16 c18dc8c7 5fc54278 fdfcbc29 9c3435da 3a6baf8b d8a3293c 76daa2ed 15121c9e b349964f 51811000 efb889b1 8df00362 2c277d13 ca5ef6c4 68967075 6cdea26 a50563d7
k106:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	s_load_dword s4, s[0:1], 0x1e8
	s_load_dword s5, s[0:1], 0x1d4
	s_load_dwordx2 s[2:3], s[0:1], 0x108
	global_load_dword v1, v0, s[0:1]
	s_ashr_i32 s6, s5, 31
	s_lshl_b64 s[2:3], s[2:3], s4
	s_add_i32 s2, s2, s3
	s_add_i32 s3, s5, s6
	s_add_i32 s5, s5, s3
	s_add_i32 s2, s2, s5
	v_add3_u32 v1, s2, 1.0, v1
	global_store_dword v0, v1, s[0:1]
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

; k107 leaves c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2 c054cda2
k107:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_mov_b32_e32 v1, 0
	s_mov_b32 s2, 0xc0000010
	global_load_sshort v1, v1, s[0:1] offset:264
	v_cmp_gt_i32_e32 vcc, 0, v1
	s_cbranch_vccnz .L107_10_2
	s_load_dword s2, s[0:1], 0x180
	s_and_b32 s3, s2, 0xffffff
	s_lshr_b32 s2, s2, 8
	s_min_u32 s2, s3, s2
	s_or_b32 s2, s2, -2.0
.L107_10_2:
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	v_mov_b32_e32 v1, s2
	global_store_dword v0, v1, s[0:1]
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

; k108 leaves 521730a4 f04eaa95 8e862446 2cbd9db7 caf51768 692c9159 7640b0a a59b84bb 43d2fe2c e20a77dd 8041f1ce 1e796b7f bcb0e4f0 5ae85ea3 f91fd892 97575244 358ecbb4 d3c64565 71fdbf56 10353907 ae6cb278 4ca42c29 eadba61a 89131fcb 274a997c c58212ed 63b98c9e 1f1068f a0288040 3e5ff9b1 dc977365 7aceed53 19066704 b73de075 55755a26 f3acd417 91e44dc8 301bc739 ce5340ea 6c8aba9b ac2348c a8f9ae3d 473127ae e568a15f 83a01b50 21d79503 c00f0e72 5e468824 fc7e0214 9ab57bc5 38ecf536 d7246ee7 755be8d8 13936289 b1cadbfa 500255ab ee39cf5c 8c71494d 2aa8c2fe c8e03c6f 6717b620 54f3011 a386a9c5 41be2333
k108:
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	v_lshlrev_b32_e32 v2, 2, v0
	v_lshlrev_b32_e32 v3, 3, v0
	global_load_dword v4, v2, s[0:1] offset:512
	global_load_dword v5, v2, s[0:1] offset:772
	global_load_dwordx2 v[0:1], v3, s[0:1] offset:1032
	s_load_dword s2, s[0:1], 0x108
	v_mov_b32_e32 v0, 0x41
	v_mul_hi_i32 v3, s2, s2
	v_bfe_u32 v4, -2.0, v4, s2
	v_add_u32_e32 v5, 0xff00ff00, v5
	v_bfi_b32 v0, v0, v1, 41
	v_add_u32_e32 v1, v3, v4
	v_add_u32_e32 v1, v5, v1
	v_add_u32_e32 v0, v0, v1
	global_store_dword v2, v0, s[0:1]
	s_endpgm
.size k108, .-k108
.amdhsa_kernel k108
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k109 leaves 7431af99 1268e94e b0a0a6e5 4ed7fbd8 ed0fa77b 8b4707ec 297e1a5b c7b54517 65ed1685 e444eb74 a25c70f9 409397e4 decae7b7 7d02e386 1b39e7bf b9715c7b 57a89911 f5e01e82 941816ad 324f27dc d0871a93 6ebe0a48 f61019e0 ab2ce607 4964a83d e79be3d8 85d3b001 240b28fc c242bf0f 607ab632 feb19b67 9ce8ebcc 3b20a709 d9581b56 778f39f5 15c69cea b3fef02b 52366644 f06cffab 8ea518d2 2cdc9775 cb13c4fc 694b4289 eb29a526 a5babae7 43f18739 e229568f 8060d500 1e983081 bccfda1a 5b06d7bd f93eda46 97767743 35ae1ac5 d3e58113 721ca456 1054572d ae8b763a 4cc2fa91 eafaa330 8932263f 27692079 c5a13837 63d7e5d4
k109:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v2, 0x3ff, v0
	v_lshlrev_b32_e32 v8, 2, v2
	v_lshlrev_b32_e32 v2, 1, v2
	v_mov_b32_e32 v9, 0
	v_sub_co_u32_e32 v2, vcc, 0, v2
	v_lshl_add_u64 v[0:1], s[0:1], 0, v[8:9]
	v_subb_co_u32_e64 v3, s[2:3], 0, 0, vcc
	v_lshl_add_u64 v[10:11], v[0:1], 0, v[2:3]
	global_load_ushort v2, v[10:11], off offset:512
	global_load_ushort v3, v[10:11], off offset:644
	global_load_dword v5, v8, s[0:1] offset:776
	global_load_dword v6, v8, s[0:1] offset:1036
	global_load_dword v4, v8, s[0:1] offset:1296
	s_mov_b32 s3, 1
	s_mov_b32 s4, 0x7430ef13
	s_branch .L109_15_2
.L109_15_1:
	s_andn2_b64 vcc, exec, s[0:1]
	s_cbranch_vccz .L109_15_4
.L109_15_2:
	s_mov_b32 s2, s4
	s_cmp_gt_u32 s3, 2
	s_mov_b64 s[0:1], -1
	s_cbranch_scc1 .L109_15_1
	s_add_i32 s3, s3, 1
	s_add_i32 s4, s2, 3
	s_mov_b64 s[0:1], 0
	s_branch .L109_15_1
.L109_15_4:
	v_cmp_lt_i32_e32 vcc, s2, v5
	v_mov_b32_e32 v5, s2
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .L109_15_6
	v_mov_b32_e32 v7, 7
	global_store_dword v[0:1], v6, off
	v_and_b32_e32 v6, 0x8f, v4
	v_and_b32_sdwa v7, v4, v7 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:DWORD
	v_min_i16_sdwa v7, sext(v4), v7 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:DWORD
	v_min_i16_sdwa v6, sext(v4), sext(v6) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
	s_movk_i32 s3, 0xff
	v_lshrrev_b32_e32 v5, 16, v4
	v_bitop3_b16 v6, v6, v7, s3 bitop3:0xec
	v_mov_b32_e32 v7, 0
	v_min_i16_sdwa v4, sext(v4), v7 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
	v_min_i16_sdwa v5, sext(v5), v7 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
	v_bitop3_b16 v4, v5, v4, s3 bitop3:0xec
	v_lshlrev_b32_e32 v4, 16, v4
	v_or_b32_sdwa v4, v6, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
	v_add_u32_e32 v5, s2, v4
.L109_15_6:
	s_or_b64 exec, exec, s[0:1]
	global_load_dword v4, v[0:1], off
	v_mul_lo_u16_sdwa v6, v2, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_1
	v_mul_lo_u16_e32 v2, v2, v3
	v_mul_lo_u16_e32 v2, 0xffc5, v2
	v_mul_lo_u16_e32 v3, 0x900, v6
	s_movk_i32 s0, 0xff
	v_bitop3_b16 v2, v2, v3, s0 bitop3:0xec
	v_and_b32_e32 v2, 0xffff, v2
	v_add3_u32 v2, v5, v2, v4
	global_store_dword v[0:1], v2, off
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

; k110 leaves 27394cd3 4570c683 63a84035 81dfb9e5 20173397 3e4ead47 5c8626f9 7abda0a9 18f51a5b 372c940b 55640dbd 739b876d 11d3011f 300a7acf 4e41f481 6c796e31 8ab0e7e3 28e86193 471fdb45 655754f5 838ecea7 21c64857 3ffdc209 5e353bb9 7c6cb56b 1aa42f1b 38dba8cd 5713227d 754a9c2f 138215df 31b98f91 4ff10941 6e2882f3 c5ffca3 2a977655 48cef005 670669b7 853de367 23755d19 41acd6c9 5fe4507b 7e1bca2b 1c5343dd 3a8abd8d 58c2373f 76f9b0ef 15312aa1 3368a451 51a01e03 6fd797b3 e0f1165 2c468b15 4a7e04c7 68b57e77 86ecf829 252471d9 435beb8b 6193653b 7fcadeed 1e02589d 3c39d24f 5a714bff 78a8c5b1 16e03f61
k110:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	s_load_dword s4, s[0:1], 0x118
	s_load_dword s5, s[0:1], 0x120
	s_load_dwordx2 s[2:3], s[0:1], 0x148
	global_load_dword v1, v0, s[0:1] offset:512
	s_and_b32 s4, s4, s5
	s_min_i32 s4, s4, 1.0
	s_add_u32 s2, s2, 0x98000000
	v_add_u32_e64 v2, s4, 2 clamp
	s_addc_u32 s2, s3, 0xffffffec
	v_add_u32_e32 v2, s2, v2
	v_or_b32_e32 v1, 0x80000001, v1
	v_add_u32_e32 v1, v2, v1
	global_store_dword v0, v1, s[0:1]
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

; k111 leaves 2 2 0 2 0 0 2 0 2 2 0 2 0 2 2 0 2 0 0 2 0 2 2 0 2 0 0 2 0 2 0 0 2 0 2 2 0 2 0 0 2 0 2 2 0 2 0 0 2 0 2 0 0 2 0 2 2 0 2 0 0 2 0 2
k111:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v1, 2, v0
	global_load_dword v2, v1, s[0:1] offset:512
	global_load_dword v3, v1, s[0:1] offset:772
	global_load_dword v4, v1, s[0:1] offset:1032
	v_cmp_ne_u32_e32 vcc, v2, v3
	v_cndmask_b32_e64 v2, 0, 1, vcc
	v_sub_u32_e32 v2, 0, v2
	v_bitop3_b32 v0, v0, -2.0, v2 bitop3:0x80
	v_cmp_lt_i32_e32 vcc, v0, v4
	v_cndmask_b32_e64 v0, 0, 1, vcc
	v_add_u32_e32 v0, v0, v0
	global_store_dword v1, v0, s[0:1]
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

; k112 leaves 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f 5b0a012f
k112:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v2, 0xffff
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_ushort v1, v1, s[0:1] offset:272
	s_load_dword s4, s[0:1], 0x108
	s_load_dword s5, s[0:1], 0x120
	s_load_dwordx2 s[2:3], s[0:1], 0x138
	s_bitcmp1_b32 s5, 23
	s_cselect_b64 s[2:3], s[2:3], 1.0
	s_add_i32 s2, s2, s3
	v_lshlrev_b32_e32 v1, 16, v1
	v_bitop3_b32 v1, s4, v1, v2 bitop3:0xec
	v_add_u32_e32 v1, s2, v1
	global_store_dword v0, v1, s[0:1]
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

; k113 leaves d7e8 7323 14c1 1db8 d199 484e e73 f2e4 cb4a 9d7c 823 c80e c4fd 72a7 1d7 9d38 beac 47d5 fb8d f26a b85d 1cfa f53f c798 b212 722a eef3 9cbc abc5 474f e8a7 71f0 2570 1c87 e249 c71e 1f31 f1b2 dc0b 9c38 18d2 c6cc d5ab 7166 1295 1bf7 cf6f 46a0 c3c f139 c90d 9bc8 5fd c656 c2cf 70ec ffa2 9b7a bc73 460c f965 f0bf b637 1b50
k113:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v6, 0x3ff, v0
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v6
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_lshlrev_b32_e32 v1, 1, v6
	v_sub_co_u32_e32 v4, vcc, 0, v1
	v_subb_co_u32_e64 v5, s[2:3], 0, 0, vcc
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	global_load_ushort v1, v[2:3], off offset:512
	global_load_dword v4, v0, s[0:1] offset:644
	v_or_b32_e32 v1, v6, v1
	v_sub_u32_sdwa v1, v6, sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_add_u32_e32 v1, v1, v4
	v_bfe_u32 v1, v1, 1, 16
	global_store_dword v0, v1, s[0:1]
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

; k114 leaves 6ca879c8 ec464f7a 6ce4252a ec82fadc 6d20d08d edbea63e 6c5d7bef ecfb51a0 6c9a2751 ec37fd02 6dd5d2b4 ec74a865 6d127e16 ecb153c7 6c4f2979 ececff29 6c8bd4db ed29aa8c 6dc7803d ec6655ee 6d042ba0 eca30150 6c40d702 eddeacb3 6c7d8265 ed1b5815 6db92dc7 ec580378 6cf5d928 ec94aeda 6d32848b edd05a3c 6c6f2fed ed0d059f 6cabdb4f ec49b101 6ce786b2 ec865c64 6d243214 edc207c6 6c60dd77 ecfeb328 6c9d88d9 ec3b5e8b 6dd9343b ec7809ed 6d15df9e edb3b54e 6c528b00 ecf060b1 6c8f3663 ed2d0c13 6dcae1c5 ec69b776 6d078d27 eca662d8 6c44388a ece20e3a 6c80e3ec ed1eb99d 6dbc8f4e ec5b64ff 6cf93ab1 ec981062
k114:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	s_mov_b32 s4, 0xffffff
	global_load_dword v1, v0, s[0:1] offset:1032
	global_load_dword v2, v0, s[0:1] offset:772
	s_load_dword s2, s[0:1], 0x130
	s_load_dword s3, s[0:1], 0x138
	s_xor_b32 s2, s2, s3
	s_add_i32 s2, s2, 0xffc0
	v_and_b32_sdwa v1, sext(v1), s4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_ashrrev_i32_e32 v3, 8, v2
	v_alignbit_b32 v2, v2, 1.0, 1
	v_add_u32_e32 v1, v1, v3
	v_add3_u32 v1, s2, v1, v2
	global_store_dword v0, v1, s[0:1]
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

; k115 leaves 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe 3ffffffe
k115:
	s_load_dwordx2 s[4:5], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v2, 2, v0
	s_load_dwordx4 s[0:3], s[4:5], 0x108
	s_sub_u32 s6, s0, s2
	v_mov_b64_e32 v[0:1], s[0:1]
	s_subb_u32 s7, s1, s3
	v_cmp_gt_i64_e64 s[8:9], s[2:3], 0
	v_cmp_lt_i64_e32 vcc, s[6:7], v[0:1]
	s_ashr_i32 s10, s7, 31
	s_xor_b64 s[0:1], s[8:9], vcc
	s_and_b64 s[2:3], s[0:1], exec
	s_cselect_b32 s2, s10, s6
	s_xor_b32 s3, s10, 0x80000000
	s_and_b64 s[0:1], s[0:1], exec
	s_cselect_b32 s0, s3, s7
	s_xor_b32 s0, s0, 2.0
	s_add_i32 s0, s2, s0
	v_mov_b32_e32 v0, s0
	global_store_dword v2, v0, s[4:5]
	s_endpgm
.size k115, .-k115
.amdhsa_kernel k115
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k116 leaves 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9 697727f9
k116:
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	s_mov_b64 s[8:9], -4.0
	s_mov_b32 s11, 34
	s_mov_b32 s10, s9
	s_mov_b64 s[12:13], 0
	s_load_dword s2, s[0:1], 0x138
	s_load_dwordx2 s[4:5], s[0:1], 0x140
	s_load_dwordx2 s[6:7], s[0:1], 0x160
	s_or_b64 s[10:11], -4.0, s[10:11]
	s_mov_b32 s8, s9
	s_mov_b32 s9, s12
	s_or_b64 s[8:9], s[10:11], s[8:9]
	s_mov_b32 s3, s4
	v_add_u32_e64 v1, s8, 0
	s_or_b64 s[2:3], s[2:3], s[6:7]
	v_add_u32_e32 v1, s9, v1
	v_add_u32_e32 v1, s2, v1
	v_lshlrev_b32_e32 v0, 2, v0
	v_add_u32_e32 v1, s3, v1
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k116, .-k116
.amdhsa_kernel k116
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k117 leaves c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d c0213d5d
k117:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_mov_b32_e32 v1, 0x30102
	v_mov_b32_e32 v2, 0x3020001
	v_mov_b32_e32 v3, 0
	v_and_b32_e32 v0, 0x3ff, v0
	s_load_dword s2, s[0:1], 0x108
	s_load_dword s3, s[0:1], 0x118
	s_load_dword s4, s[0:1], 0x130
	v_lshlrev_b32_e32 v0, 2, v0
	s_lshr_b32 s5, s2, 9
	v_perm_b32 v2, s2, s2, v2
	v_perm_b32 v1, s4, s4, v1
	s_and_b32 s3, s5, s3
	v_dot4c_i32_i8_e32 v3, v2, v1
	s_bfe_i32 s6, s2, 0x80008
	v_add_u32_e32 v1, s3, v3
	v_add_u32_e32 v1, s6, v1
	v_add_u32_e32 v1, -2.0, v1
	global_store_dword v0, v1, s[0:1]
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

; k118 leaves 0 a19ebf7d 3c6ef362 11a6c084 78dde6c4 17156075 131cc9b1 538453d7 1473e6be b80c7b24 2e2ac0ea 1cf202c 6a99b44c 8d12dfd f6e6e960 4540215f 62a2ca67 4fb328e 1fe68e72 64391394 5c5581d4 e58ff022 65ef1d49 36fbeee7 e72639cf 736ae249 11a25bfa c6a306fd 4e114f5c 98023bcb 29b083f1 28b7bc6f 99b884f8 6526afd1 35e2982 9b2e8e26 3fcd1ce4 1c85aab3 7c3c1046 1a7389f7 1e3bb460 56e27d59 be1522f9 1333bd94 3188ea6c 4e923029 6df7ddce c2f577f 32e01954 489e4ae1 fe661a63 90bcaf45 2344b7f4 323c8fd0 5fb3ab56 431ce098 51dff4fc 3a5a1869 eeae7a0b 76c90bcb 1500857c a164433a 516f78de 8223c0
k118_callee:
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v1
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v2
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v3
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v4
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v5
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v6
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v7
	s_mov_b32 s0, 0x9e3779b1
	v_mul_lo_u32 v0, v0, s0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, 1, v0
	s_setpc_b64 s[30:31]
.size k118_callee, .-k118_callee
k118_forwarder:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_mov_b32_e32 v8, v3
	v_mov_b32_e32 v9, v2
	v_mov_b32_e32 v10, v1
	v_mov_b32_e32 v11, v0
	s_getpc_b64 s[0:1]
	s_add_u32 s0, s0, k118_callee@rel32@lo+4
	s_addc_u32 s1, s1, k118_callee@rel32@hi+12
	v_swap_b32 v0, v4
	v_swap_b32 v1, v5
	v_swap_b32 v2, v6
	v_swap_b32 v3, v7
	s_setpc_b64 s[0:1]
.size k118_forwarder, .-k118_forwarder
k118:
	s_mov_b32 s14, s10
	s_mov_b64 s[10:11], s[6:7]
	s_load_dwordx2 s[6:7], s[4:5], 0x0
	v_mov_b32_e32 v31, v0
	v_and_b32_e32 v0, 0x3ff, v31
	v_lshlrev_b32_e32 v0, 2, v0
	s_mov_b32 s32, 0
	s_waitcnt lgkmcnt(0)
	global_load_dword v1, v0, s[6:7]
	s_waitcnt vmcnt(0)
	v_cmp_gt_i32_e32 vcc, 0, v1
	s_and_saveexec_b64 s[12:13], vcc
	s_cbranch_execz .L118_17_2
	v_mov_b32_e32 v1, 0
	v_lshl_add_u64 v[44:45], s[6:7], 0, v[0:1]
	global_load_dwordx4 v[0:3], v[44:45], off offset:332
	global_load_dwordx4 v[4:7], v[44:45], off offset:256
	global_load_dwordx4 v[40:43], v[44:45], off offset:408
	s_add_u32 s16, s4, 8
	s_addc_u32 s17, s5, 0
	s_getpc_b64 s[18:19]
	s_add_u32 s18, s18, k118_forwarder@rel32@lo+4
	s_addc_u32 s19, s19, k118_forwarder@rel32@hi+12
	s_mov_b64 s[4:5], s[0:1]
	s_mov_b64 s[6:7], s[2:3]
	s_mov_b32 s12, s8
	s_mov_b32 s13, s9
	s_mov_b64 s[8:9], s[16:17]
	s_swappc_b64 s[30:31], s[18:19]
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v40
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v41
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v42
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v43
	global_store_dword v[44:45], v0, off
.L118_17_2:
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

; k119 leaves e443275b a7d433fd 6b654096 2ef64d39 f28759d2 b6186675 79a9731e 3d3a7fb1 cb8c5a c45c98fd 87eda596 4b7eb239 f0fbed2 d2a0cb75 9631d7fe 59c2e4b1 1d53f13a e0e4fddd a4760a76 68071718 2b9823b3 ef293054 b2ba3cef 764b4990 39dc563b fd6d62dc c0fe6f77 848f7c18 482088b3 bb19554 cf42a1ef 92d3ae90 5664bb1b 19f5c7bc dd86d457 a117e0f8 64a8ed93 2839fa35 ebcb06de af5c1371 72ed201a 367e2cbd fa0f3956 bda045f9 81315292 44c25f35 8536bbe cbe47871 8f7584fa 5306919d 16979e36 da28aad9 9db9b772 614ac415 24dbd0be e86cdd50 abfde9fb 6f8ef69c 33200337 f6b10fd8 ba421c73 7dd32914 416435af 4f54250
k119:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v0
	s_mov_b32 s2, 0
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[0:1]
	global_load_dword v4, v[2:3], off offset:512
	global_load_dword v5, v[2:3], off offset:1032
	s_movk_i32 s3, 0xffef
	v_xor_b32_e32 v2, -4, v4
	v_add3_u32 v3, v2, v2, v5
	v_and_b32_e32 v3, 2.0, v3
	v_cmp_ne_u32_e32 vcc, 0, v3
	v_subbrev_co_u32_e32 v2, vcc, 0, v2, vcc
	v_and_b32_e32 v3, 0xffffffef, v2
	v_mov_b32_e32 v2, v1
	v_lshl_add_u64 v[2:3], v[2:3], 0, s[2:3]
	global_store_dword v0, v3, s[0:1]
	s_endpgm
.size k119, .-k119
.amdhsa_kernel k119
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k120 leaves 2c15e5f1 2c15e614 2c15e6c6 2c15e5f7 2c15e62a 2c15e5fb 2c15e68e 2c15e5ff 2c15e6f2 2c15e603 2c15e656 2c15e607 2c15e6ba 2c15e60b 2c15e61e 2c15e60f 2c15e682 2c15e634 2c15e615 2c15e698 2c15e619 2c15e6fc 2c15e61d 2c15e660 2c15e621 2c15e6c4 2c15e625 2c15e628 2c15e629 2c15e68c 2c15e62d 2c15e6f0 2c15e6a2 2c15e633 2c15e706 2c15e637 2c15e66a 2c15e63b 2c15e6ce 2c15e63f 2c15e632 2c15e643 2c15e696 2c15e647 2c15e6fa 2c15e64b 2c15e65e 2c15e710 2c15e651 2c15e674 2c15e655 2c15e6d8 2c15e659 2c15e63c 2c15e65d 2c15e6a0 2c15e661 2c15e704 2c15e665 2c15e668 2c15e669 2c15e6cc 2c15e66d 2c15e66f
k120:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v1, 0x3ff, v0
	v_lshlrev_b32_e32 v2, 2, v1
	v_and_b32_e32 v0, 0xff, v0
	global_load_dword v3, v2, s[0:1] offset:512
	global_load_dword v4, v2, s[0:1] offset:772
	global_load_dword v5, v2, s[0:1] offset:1032
	v_sub_u32_e32 v3, v4, v3
	v_and_b32_e32 v5, 0x80000, v5
	v_ashrrev_i32_e32 v6, 31, v3
	v_cmp_eq_u32_e32 vcc, 0, v5
	v_cndmask_b32_e32 v1, v1, v4, vcc
	v_lshrrev_b32_e32 v4, 2, v6
	v_add_u32_e32 v4, v3, v4
	v_and_b32_e32 v4, -2.0, v4
	v_sub_u32_e32 v3, v3, v4
	v_and_b32_e32 v1, 0xff, v1
	v_add3_u32 v0, v3, v0, v1
	global_store_dword v2, v0, s[0:1]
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

; k121 leaves 6b85 2849 f1d4 8a11 7823 ebda fe72 4da2 84c1 af6b b10 1133 915f 72fc 17ae d4c4 9dfd 368d 244c 9855 aa9b fa1e 30ea 5be6 b739 bdaf 3d88 1f77 c3d7 8140 4a26 e309 d075 44d1 56c4 a69a dd13 862 6362 6a2b e9b1 cbf3 6f00 2dbc f64f 8f84 7c9e f14d 2ed 5315 893c b4de f8b 16a6 95da 786f 1c29 da37 a278 3b00 28c7 9dc8 af16 ff91
k121:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v4, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v4
	v_lshlrev_b32_e32 v4, 1, v4
	v_mov_b32_e32 v1, 0
	v_sub_co_u32_e32 v4, vcc, 0, v4
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_subb_co_u32_e64 v5, s[2:3], 0, 0, vcc
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	global_load_ushort v4, v1, s[0:1] offset:272
	global_load_ushort v5, v[2:3], off offset:512
	v_mov_b32_e32 v1, 8
	s_movk_i32 s2, 0xff
	v_lshrrev_b32_sdwa v1, v1, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_sub_u16_e32 v2, v4, v5
	v_sub_u16_sdwa v1, v1, v5 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_1
	v_add_u16_e32 v2, 1, v2
	v_bitop3_b16 v1, v1, v2, s2 bitop3:0xf8
	v_add_u16_e32 v1, 0xf000, v1
	global_store_dword v0, v1, s[0:1]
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

; k122 leaves ffb5dc01 7a171801 b7795501 ffdb9101 2f3dce01 ff9f0a01 a8014701 e5638301 ffc5bf01 5e27fc01 ff893801 ffeb7501 134db101 ffafee01 8c112a01 c8736601 ffd5a301 4137df01 ff991c01 fffb5801 f65d9501 ffbfd101 6f210d01 ff834a01 ffe58601 2547c301 ffa9ff01 9d0b3c01 da6d7801 ffcfb401 5331f101 ff932d01 fff56a01 857a601 ffb9e301 811b1f01 bd7d5c01 ffdf9801 3641d401 ffa31101 af054d01 eb678a01 ffc9c601 642b0301 ff8d3f01 ffef7b01 1a51b801 ffb3f401 93153101 cf776d01 ffd9aa01 483be601 ff9d2201 ffff5f01 fd619b01 ffc3d801 76251401 ff875101 ffe98d01 2b4bc901 ffad0601 a40f4201 e1717f01 ffd3bb01
k122:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v0
	v_mov_b32_e32 v7, 8
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[0:1]
	global_load_dword v6, v[2:3], off offset:780
	global_load_dwordx2 v[4:5], v[2:3], off offset:1296
	v_mov_b32_e32 v3, v1
	v_and_b32_e32 v2, 0xffffff, v6
	v_lshlrev_b32_sdwa v1, v7, v5 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_lshlrev_b64 v[6:7], 16, v[2:3]
	v_cmp_le_u64_e32 vcc, v[2:3], v[6:7]
	v_bfe_i32 v5, v5, 0, 8
	v_lshl_or_b32 v1, v5, 16, v1
	v_cndmask_b32_e64 v2, 0, 1, vcc
	v_and_b32_e32 v3, 0xff000000, v4
	v_cndmask_b32_e32 v2, 46, v2, vcc
	v_or3_b32 v1, v3, v1, v2
	global_store_dword v0, v1, s[0:1]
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

; k123 leaves 638f96f1 9ffe8a53 dc6d7dd9 18dc7117 554b6479 91ba57db ce294b3d a983ec3 47073201 83762563 bfe518c5 fc540c4b 38c2ff89 7531f2eb b1a0e64d ee0fd9d3 2a7ecd11 66edc073 a35cb3d5 dfcba75b 1c3a9a99 58a98dfb 9518815d d18774e3 df66845 4a655b83 86d44ee5 c3434247 ffb235cd 3c21290b 78901c6d b4ff0fcf f16e0355 2ddcf693 6a4be9f5 a6badd57 e329d0dd 1f98c41b 5c07b77d 9876aadf d4e59e65 115491a3 4dc38505 8a327867 c6a16bc9 3105f4f 3f7f528d 7bee45ef b85d3951 f4cc2cd7 313b2015 6daa1377 aa1906d9 e687fa5f 22f6ed9d 5f65e0ff 9bd4d461 d843c7e7 14b2bb25 5121ae87 8d90a1e9 c9ff954b 66e88d1 42dd7c0f
k123:
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	v_lshlrev_b32_e32 v4, 2, v0
	v_lshlrev_b32_e32 v2, 3, v0
	s_mov_b32 s2, 0xff00
	v_bfrev_b32_e32 v3, -2
	global_load_dword v5, v4, s[0:1] offset:512
	global_load_dwordx2 v[0:1], v2, s[0:1] offset:1032
	global_load_dword v6, v4, s[0:1] offset:772
	v_mov_b32_e32 v2, 0xff000000
	s_movk_i32 s3, 0xefff
	s_mov_b32 s4, -3
	s_mov_b32 s5, -1.0
	v_cmp_lt_i64_e32 vcc, s[2:3], v[2:3]
	v_cndmask_b32_e32 v2, -5, v5, vcc
	v_cmp_lt_i64_e32 vcc, s[4:5], v[0:1]
	v_add_u32_e32 v1, v6, v2
	v_cndmask_b32_e64 v0, 36, 0, vcc
	v_add_u32_e32 v0, v0, v1
	global_store_dword v4, v0, s[0:1]
	s_endpgm
.size k123, .-k123
.amdhsa_kernel k123
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k124 leaves a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35 a3983c35
k124:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v0
	s_load_dword s4, s[0:1], 0x138
	s_load_dword s5, s[0:1], 0x140
	s_load_dwordx2 s[2:3], s[0:1], 0x108
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[0:1]
	global_load_dwordx2 v[2:3], v[2:3], off offset:512
	s_and_b32 s4, s4, s5
	s_add_i32 s4, s4, 4.0
	v_or_b32_e32 v5, s3, v3
	v_or_b32_e32 v6, s2, v2
	v_and_b32_e32 v1, s3, v3
	v_and_b32_e32 v4, s2, v2
	v_xor_b32_e32 v3, v5, v3
	v_xor_b32_e32 v2, v6, v2
	v_add_u32_e32 v1, v4, v1
	v_add_u32_e32 v2, v2, v3
	v_add3_u32 v1, v1, v2, s4
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k124, .-k124
.amdhsa_kernel k124
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k125 leaves 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000
k125:
	v_and_b32_e32 v0, 0x3ff, v0
	v_cvt_f32_i32_sdwa v1, sext(v0) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
	s_mov_b32 s2, 0xcf000000
	v_bfrev_b32_e32 v3, 1
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_cmp_nlg_f32_e32 vcc, 0.5, v1
	s_brev_b32 s3, 1
	v_lshlrev_b32_e32 v0, 2, v0
	v_cndmask_b32_e32 v1, 0.5, v1, vcc
	v_cvt_i32_f32_e32 v2, v1
	v_cmp_le_f32_e32 vcc, s2, v1
	s_mov_b32 s2, 0x4effffff
	v_cndmask_b32_e32 v2, v3, v2, vcc
	v_bfrev_b32_e32 v3, -2
	v_cmp_nlt_f32_e32 vcc, s2, v1
	v_cndmask_b32_e32 v2, v3, v2, vcc
	v_cmp_o_f32_e32 vcc, v1, v1
	v_cndmask_b32_e32 v1, 0, v2, vcc
	v_ashrrev_i32_e32 v2, 31, v1
	v_add3_u32 v1, v1, v2, s3
	global_store_dword v0, v1, s[0:1]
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

; k126 leaves 77071685 2c3f5036 13b2c9e7 f9218398 49cb7d49 fd7076fa a750f0ab 8b2c6a5c aec3240d c854ddbe 3a22176f 170a5120 38edcad1 8d0c4482 fd263e33 2cfb37e4 7ccb7195 1cd6eb46 f9dda4f7 e81f5ea8 fa5c5859 98d4920a b0480bbb 9cf6856c c9203f1d e8538ce 6b05727f 4b80ec30 763765e1 7de91f92 d8d61943 733e12f4 1ce18ca5 5800656 4059c007 992eb9b8 bd3eb369 e44a2d1a 4b10a6cb f8d2207c fcf1a2d 7ce713de e1fa8d8f 5248c740 679280f1 3c977aa2 72977453 15d2ae04 b90927b5 8c7aa166 fce79b17 9e8f94c8 4432ce79 d611082a a76ac1db 20ff7b8c c0af753d 195aaeee e940e89f 9d226250 3b3f1c01 18d715b2 24aa4f63 b2788914
k126:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v0
	s_mov_b32 s2, 0
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	global_load_dword v5, v0, s[0:1] offset:512
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[0:1]
	global_load_dword v1, v[2:3], off offset:776
	global_load_dword v4, v0, s[0:1] offset:1292
	s_mov_b32 s3, 0xfff00000
	v_or_b32_e32 v5, 4.0, v5
	v_mov_b32_e32 v2, v5
	v_mul_lo_u32 v1, v5, v1
	v_xor_b32_e32 v2, 0xfff00000, v2
	v_cmp_gt_u64_e32 vcc, s[2:3], v[4:5]
	v_or_b32_e32 v1, 0x3fff, v1
	s_mov_b32 s2, 0xdf493e06
	v_cndmask_b32_e32 v2, 0, v2, vcc
	v_add3_u32 v1, v1, v2, s2
	global_store_dword v0, v1, s[0:1]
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

; k127 leaves f9c16f2a 97f86f2a 362f6f2a d4676f2a 729e6f2a 10d66f2a af0d6f2a 4d456f2a eb7c6f2a 89b46f2a 27eb6f2a c6236f2a 645a6f2a 2926f2a a0c96f2a 3f016f2a dd386f2a 7b706f2a 19a76f2a b7df6f2a 56166f2a f44d6f2a 92856f2a 30bc6f2a cef46f2a 6d2b6f2a b636f2a a99a6f2a 47d26f2a e6096f2a 84416f2a 22786f2a c0b06f2a 5ee76f2a fd1f6f2a 9b566f2a 398e6f2a d7c56f2a 75fd6f2a 14346f2a b26c6f2a 50a36f2a eeda6f2a 8d126f2a 2b496f2a c9816f2a 67b86f2a 5f06f2a a4276f2a 425f6f2a e0966f2a 7ece6f2a 1d056f2a bb3d6f2a 59746f2a f7ac6f2a 95e36f2a 341b6f2a d2526f2a 708a6f2a ec16f2a acf86f2a 4b306f2a e9676f2a
k127:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_mov_b32_e32 v1, 0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	v_mov_b32_e32 v3, 0xffff
	global_load_ubyte v1, v1, s[0:1] offset:272
	s_load_dwordx2 s[2:3], s[0:1], 0x148
	s_lshr_b32 s4, s3, 16
	v_and_b32_e32 v4, s4, v3
	v_med3_u16 v1, v1, 21, 41
	global_store_short v0, v1, s[0:1]
	global_load_dword v2, v0, s[0:1]
	v_and_b32_e32 v1, 27, v1
	v_lshl_or_b32 v4, v1, 16, v4
	v_bfi_b32 v1, v3, v1, s2
	v_pk_max_u16 v3, v4, s3
	v_pk_max_u16 v1, v1, s2
	v_add_u32_e32 v1, v1, v3
	v_add_u32_e32 v1, v1, v2
	global_store_dword v0, v1, s[0:1]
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

; k128 leaves e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28 e1e9ab28 61e9ab28
k128:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	v_mov_b32_e32 v1, 0
	global_load_dword v4, v0, s[0:1] offset:512
	global_load_dword v5, v0, s[0:1] offset:772
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[0:1]
	global_load_dword v1, v[2:3], off offset:1032
	s_load_dword s2, s[0:1], 0x138
	s_load_dword s3, s[0:1], 0x160
	s_lshl_b32 s2, s2, s2
	v_mov_b32_e32 v2, s3
	v_sub_u32_e64 v2, s2, v2 clamp
	v_cmp_eq_u32_e32 vcc, v4, v5
	v_cndmask_b32_e64 v3, 0, 1, vcc
	v_cndmask_b32_e64 v3, v3, 4.0, vcc
	v_lshlrev_b32_e32 v1, 30, v1
	v_add3_u32 v1, v1, v3, v2
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k128, .-k128
.amdhsa_kernel k128
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k129 leaves 731d17f3 ebfafeb7 64d8e57b ddb6cc3f 5694b303 cf7299c7 4850808b c12e674f 3a0c4e13 b2ea34d7 2bc81b9b a4a6025f 1d83e923 9661cfe7 f3fb6ab 881d9d6f fb8433 79d96af7 f2b751bb 6b95387f e4731f43 5d510607 d62eeccb 4f0cd38f c7eaba53 40c8a117 b9a687db 32846e9f ab625563 24403c27 9d1e22eb 15fc09af 8ed9f073 7b7d737 8095bdfb f973a4bf 72518b83 eb2f7247 640d590b dceb3fcf 55c92693 cea70d57 4784f41b c062dadf 3940c1a3 b21ea867 2afc8f2b a3da75ef 1cb85cb3 95964377 e742a3b 875210ff 2ff7c3 790dde87 f1ebc54b 6ac9ac0f e3a792d3 5c857997 d563605b 4e41471f c71f2de3 3ffd14a7 b8dafb6b 31b8e22f
k129:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v2, 2, v0
	s_mov_b32 s4, 0
	s_brev_b32 s5, 36
	v_mov_b64_e32 v[0:1], s[0:1]
	v_add_co_u32_e32 v0, vcc, v0, v2
	s_load_dword s6, s[0:1], 0x108
	s_load_dwordx2 s[2:3], s[0:1], 0x120
	v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
	v_add_co_u32_e32 v0, vcc, v0, v2
	s_bitcmp0_b32 s6, 20
	v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
	global_load_dwordx2 v[0:1], v[0:1], off offset:512
	s_cselect_b32 s6, 1, 0
	s_cselect_b64 s[2:3], s[2:3], s[4:5]
	s_bfe_u64 s[4:5], s[6:7], 0x10000
	s_add_i32 s2, s2, s3
	v_xor_b32_e32 v0, s4, v0
	v_xor_b32_e32 v1, s5, v1
	v_add3_u32 v0, v0, v1, s2
	global_store_dword v2, v0, s[0:1]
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

; k130 leaves a968fffd 6ff9fffe 98e2fffe bb17fffd feeafffe ad1ffffd 5a8fffd 6f59fffe 36187ffd 61497ffe 53d27ffe 7cc77ffd 42f27ffe 6edb7ffd 70c7ffe 35957ffe f74a7ffd 26057ffe 4539fffd 8bc2fffd 34b3fffe 8ce2fffd fbbbfffe 3ee4fffe ed79fffd 3b24fffe 9e9fffd 4d12fffd fba37ffe 93d27ffd bcc37ffe 83ac7ffd aed57ffd d1667ffe 13157ffd c1d67ffe 19ff7ffe 85947ffd cbbefffe 74b3fffd c784fffd 92b5fffe d944fffd 82f5fffe dbaefffe 49e3fffd 8d6efffe 3ba3fffd 588c7ffd 9f717ffe 4aa67ffd a3317ffe 11667ffd 539f7ffd 1d07ffe 515f7ffd 1f907ffe 60797ffe f55fffd 6780fffe d315fffd 193efffd c37ffffe 15aefffd
k130:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v4, 0x3ff, v0
	v_lshlrev_b32_e32 v6, 2, v4
	v_ashrrev_i32_e32 v5, 31, v4
	v_mov_b64_e32 v[0:1], s[0:1]
	v_add_co_u32_e32 v2, vcc, v0, v6
	v_addc_co_u32_e32 v3, vcc, 0, v1, vcc
	v_add_co_u32_e32 v2, vcc, v2, v6
	v_addc_co_u32_e32 v3, vcc, 0, v3, vcc
	v_add_co_u32_e32 v0, vcc, v0, v4
	v_addc_co_u32_e32 v1, vcc, v1, v5, vcc
	global_load_dwordx2 v[4:5], v[2:3], off offset:512
	global_load_dword v5, v6, s[0:1] offset:1028
	global_load_ubyte v7, v[0:1], off offset:1288
	v_or_b32_e32 v0, 0x7fff, v4
	v_or_b32_e32 v1, v7, v5
	v_bfrev_b32_sdwa v1, sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
	v_add3_u32 v0, v0, v1, -1
	global_store_dword v6, v0, s[0:1]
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

; k131 leaves cd55cf9c 50a96b8 3cbf5dd1 6a58a56a a20d6983 dac130a2 1275f7bb 5444385d 8bf8ff79 c3acc395 f2470e2b 29fad244 6bca15e9 99635d7c dc32a11e 9cbebb4 4180afd0 834ef072 bb03b78b f3b77eaa 2151c63d 59068a5c 9ad4cdfb c86f1891 b3d5933 42f2204c 708b67e5 b25aab84 e0f3f31d 18a8ba36 505c7e52 922bc1f4 bfc50987 2944d2c 3a481145 67e25bde a9b09f7d d84ae713 1a1927b5 51cdeed1 7f673967 c1367a06 efd0c49f 278488b8 5f394fd4 96ed13f0 cea1db0c 11701bae 4924e2c7 80d8a6e6 ae72f179 f141321e 28f5f937 568f43cd 985e846f c5f7cc02 feac9321 407ad6c0 782f9adf afe361f8 e8982614 163270aa 4de634c3 859afbe2
k131:
	s_load_dwordx2 s[4:5], s[2:3], 0x0
	v_mov_b32_e32 v5, 0
	v_and_b32_e32 v6, 0x3ff, v0
	v_lshlrev_b32_e32 v4, 2, v6
	s_mov_b32 s0, 0xcf000000
	global_load_ubyte v9, v5, s[4:5] offset:264
	v_lshl_add_u64 v[0:1], s[4:5], 0, v[4:5]
	v_lshl_add_u64 v[10:11], v[0:1], 0, v[4:5]
	global_load_dwordx2 v[12:13], v[10:11], off offset:512
	global_load_dwordx2 v[2:3], v[10:11], off offset:1032
	s_mov_b32 s1, 0x4effffff
	s_mov_b32 s8, 0
	v_cvt_f32_ubyte0_e32 v8, v9
	v_mul_f32_e32 v4, 0xc1800000, v8
	v_cvt_i32_f32_e32 v7, v4
	v_cmp_le_f32_e32 vcc, s0, v4
	s_and_b64 s[6:7], vcc, exec
	v_cmp_nlt_f32_e64 s[0:1], s1, v4
	v_readfirstlane_b32 s6, v7
	v_cmp_o_f32_e64 s[2:3], v4, v4
	s_cselect_b32 s6, s6, 0x80000000
	s_and_b64 s[0:1], s[0:1], exec
	s_cselect_b32 s6, s6, 0x7fffffff
	s_and_b64 s[0:1], s[2:3], exec
	s_cselect_b32 s9, s6, 0
	v_cmp_ne_u64_e32 vcc, v[12:13], v[2:3]
	v_mov_b32_e32 v4, s9
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .L131_13_12
	v_mov_b32_e32 v7, v5
	global_load_ushort v4, v5, s[4:5] offset:344
	v_lshl_add_u64 v[10:11], s[4:5], 0, v[6:7]
	global_load_ubyte v6, v5, s[4:5] offset:288
	global_load_ubyte v7, v[10:11], off offset:1548
	s_load_dwordx2 s[6:7], s[4:5], 0x198
	s_load_dwordx2 s[0:1], s[4:5], 0x1e0
	s_and_b32 s1, s9, 3
	s_add_i32 s1, s1, 3
	global_store_byte v[0:1], v9, off offset:2
.L131_13_2:
	s_add_i32 s8, s8, 1
	s_cmp_lt_u32 s8, s1
	s_cbranch_scc1 .L131_13_2
	v_lshrrev_b16_e32 v5, 7, v7
	v_and_b32_e32 v5, 1, v5
	v_cmp_eq_u32_e32 vcc, 1, v5
	v_mov_b32_e32 v5, s7
	s_and_saveexec_b64 s[4:5], vcc
	s_add_i32 s1, s7, s6
	v_mov_b32_e32 v5, s1
	s_or_b64 exec, exec, s[4:5]
	v_cvt_i32_f32_e32 v7, v8
	s_mov_b32 s1, 0xcf000000
	v_cmp_le_f32_e32 vcc, s1, v8
	s_and_b64 s[4:5], vcc, exec
	s_mov_b32 s4, 0x4effffff
	v_readfirstlane_b32 s1, v7
	v_cmp_nlt_f32_e32 vcc, s4, v8
	s_cselect_b32 s1, s1, 0x80000000
	s_and_b64 s[4:5], vcc, exec
	v_cmp_o_f32_e32 vcc, v8, v8
	s_cselect_b32 s1, s1, 0x7fffffff
	s_and_b64 s[4:5], vcc, exec
	s_cselect_b32 s1, s1, 0
	v_and_b32_e32 v8, 1, v6
	v_lshrrev_b64 v[6:7], s0, v[2:3]
	s_sub_i32 s0, 0, s0
	v_lshlrev_b64 v[2:3], s0, v[2:3]
	v_or_b32_e32 v3, v7, v3
	v_or_b32_e32 v2, v6, v2
	v_cmp_eq_u16_e32 vcc, 0, v8
	s_and_b32 s6, s1, 3
	v_add_u32_e32 v3, v2, v3
	v_cndmask_b32_e64 v2, 0, 1, vcc
	s_add_i32 s6, s6, 2
	s_mov_b32 s7, 1
	v_cmp_ne_u32_e64 s[0:1], 1, v2
	s_branch .L131_13_7
.L131_13_6:
	s_cbranch_execnz .L131_13_11
.L131_13_7:
	s_cmp_ge_u32 s7, s6
	v_mov_b32_e32 v2, v5
	s_cbranch_scc1 .L131_13_6
	s_and_b64 vcc, exec, s[0:1]
	v_mov_b32_e32 v5, v2
	s_cbranch_vccnz .L131_13_10
	v_add_u32_e32 v5, v2, v3
.L131_13_10:
	s_add_i32 s7, s7, 1
	s_branch .L131_13_7
.L131_13_11:
	global_load_dword v3, v[0:1], off
	v_cvt_f16_i16_sdwa v5, sext(v4) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1
	v_cvt_f16_i16_sdwa v4, sext(v4) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
	v_pack_b32_f16 v4, v4, v5
	v_and_b32_e32 v5, 0x7fff7fff, v4
	v_pk_add_f16 v4, v5, v4
	s_mov_b32 s0, 0xcf000000
	v_pk_mul_f16 v4, v4, -4.0 op_sel_hi:[1,0]
	v_bfrev_b32_e32 v7, 1
	v_cvt_f32_f16_e32 v5, v4
	v_cvt_f32_f16_sdwa v4, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
	s_mov_b32 s1, 0x4effffff
	v_bfrev_b32_e32 v8, -2
	v_cvt_i32_f32_e32 v6, v5
	v_cmp_le_f32_e32 vcc, s0, v5
	v_cvt_i32_f32_e32 v9, v4
	v_cndmask_b32_e32 v6, v7, v6, vcc
	v_cmp_nlt_f32_e32 vcc, s1, v5
	v_cndmask_b32_e32 v6, v8, v6, vcc
	v_cmp_o_f32_e32 vcc, v5, v5
	v_cndmask_b32_e32 v5, 0, v6, vcc
	v_cmp_le_f32_e32 vcc, s0, v4
	v_cndmask_b32_e32 v6, v7, v9, vcc
	v_cmp_nlt_f32_e32 vcc, s1, v4
	v_cndmask_b32_e32 v6, v8, v6, vcc
	v_cmp_o_f32_e32 vcc, v4, v4
	v_cndmask_b32_e32 v4, 0, v6, vcc
	v_add_u32_e32 v4, v5, v4
	v_add3_u32 v4, v2, v4, v3
.L131_13_12:
	s_or_b64 exec, exec, s[2:3]
	global_store_dword v[0:1], v4, off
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

; k132 leaves 1bbde6a0 b9f4e745 582c6102 f6636bbb 949bd004 32d23b36 d109bba6 6f413467 d78c728 abb09fdf 49e7a80e e81f5563 86568d8c 248edc06 c2c5904e 60fd7a3f ff347ca0 9d6c0711 3ba38b92 d9dbb5b7 7812a964 164a0d46 b4810ede 52b9897d f0f093b0 8f2865ef 2d5f3ce6 cb96c72e 69ce4edc 8060e66 a63d2bfe 44745a41 e2ac0fa0 80e3cabd 1f1b1522 bd52c804 5b89fe04 f9c18729 97f98f86 3630eb61 d467fc68 729f79e5 10d7d0ae af0ecd52 4d46538c eb7d66bf 89b4bf5e 27ec98c9 c623d0d0 645b3c77 292bda2 a0ca99d0 3f0192d4 dd39527d 7b709cee 19a8ee2d b7df83e0 5617916d f44e6ab6 9285e84e 30bd7f1c cef5e83f 6d2c93fe b6405b9
k132:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v4, 0x3ff, v0
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v4
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_lshlrev_b32_e32 v1, 1, v4
	v_sub_co_u32_e32 v2, vcc, v2, v1
	v_subbrev_co_u32_e32 v3, vcc, 0, v3, vcc
	global_load_ushort v1, v[2:3], off offset:772
	global_load_dword v4, v0, s[0:1] offset:1036
	global_load_ushort v5, v[2:3], off offset:904
	global_load_dword v6, v0, s[0:1] offset:512
	v_xor_b32_e32 v1, v1, v5
	v_xor_b32_sdwa v2, v1, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
	v_and_b32_sdwa v1, v2, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_xor_b32_e32 v3, v2, v5
	v_or_b32_e32 v2, v2, v5
	v_xor_b32_e32 v2, v2, v3
	v_and_b32_e32 v2, v2, v5
	v_bfe_i32 v2, v2, 0, 16
	v_add3_u32 v1, v6, v1, v2
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k132, .-k132
.amdhsa_kernel k132
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k133 leaves adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18 adc8ee18
k133:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_mov_b32_e32 v2, 0
	v_and_b32_e32 v0, 0x3ff, v0
	v_mov_b32_e32 v7, 0xffff
	v_lshlrev_b32_e32 v8, 2, v0
	global_load_ubyte v4, v2, s[0:1] offset:272
	global_load_ubyte v1, v2, s[0:1] offset:280
	global_load_ushort v5, v2, s[0:1] offset:336
	global_load_ubyte v6, v2, s[0:1] offset:368
	s_load_dword s2, s[0:1], 0x130
	s_load_dword s3, s[0:1], 0x148
	v_cmp_ge_u32_e32 vcc, v4, v1
	v_cndmask_b32_e64 v3, 2.0, -2.0, vcc
	v_ashrrev_i64 v[0:1], s2, v[2:3]
	v_bfi_b32 v5, v7, v5, s3
	v_add_u32_e32 v0, v0, v1
	v_and_b32_e32 v2, v4, v6
	v_add_u32_e32 v0, v0, v5
	v_add_u32_e32 v0, v0, v2
	global_store_dword v8, v0, s[0:1]
	s_endpgm
.size k133, .-k133
.amdhsa_kernel k133
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k134 leaves 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12
k134:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	s_mov_b32 s4, 0x4f7fffff
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	s_load_dword s2, s[0:1], 0x130
	s_load_dword s3, s[0:1], 0x100
	s_min_u32 s5, s2, 60
	v_cvt_f16_i16_e32 v1, s5
	v_mul_f16_e32 v1, 0x34cd, v1
	v_rndne_f16_e32 v1, v1
	v_cvt_f32_f16_e32 v1, v1
	s_xor_b32 s2, s2, s3
	s_lshl_b32 s3, s3, 31
	s_lshl_b32 s2, s2, 31
	v_cvt_u32_f32_e32 v2, v1
	v_cmp_le_f32_e32 vcc, 0, v1
	s_add_i32 s3, s3, s2
	v_cndmask_b32_e32 v2, 0, v2, vcc
	v_cmp_nlt_f32_e32 vcc, s4, v1
	v_cndmask_b32_e32 v1, -1, v2, vcc
	v_add_u32_e32 v1, s3, v1
	global_store_dword v0, v1, s[0:1]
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

; k135 leaves 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304 5304
k135:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_mov_b32_e32 v1, 0
	s_mov_b32 s2, 0xcf000000
	v_bfrev_b32_e32 v3, 1
	s_mov_b32 s3, 0x4effffff
	global_load_ushort v1, v1, s[0:1] offset:272
	v_bfrev_b32_e32 v4, -2
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	v_cvt_f32_u32_sdwa v2, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
	v_bfe_i32 v1, v1, 0, 8
	v_cvt_f32_i32_sdwa v1, sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
	v_max_f32_e32 v1, v2, v1
	v_cvt_i32_f32_e32 v2, v1
	v_cmp_le_f32_e32 vcc, s2, v1
	v_cndmask_b32_e32 v2, v3, v2, vcc
	v_cmp_nlt_f32_e32 vcc, s3, v1
	v_cndmask_b32_e32 v2, v4, v2, vcc
	v_cmp_o_f32_e32 vcc, v1, v1
	v_cndmask_b32_e32 v1, 0, v2, vcc
	global_store_dword v0, v1, s[0:1]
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

; k136 leaves ffffcb62 ffffc1b1 4513 5fe9 ffffbec4 fffffe20 3875 ffff9c58 ffffb226 3a8f 2bd7 ffffd8c7 ffffa588 76fe 1f39 1536 ffff98ea ffffb36d 129b 51a5 ffff8c4c ffffefdc 5fd ffff8e14 ffff7fae 2c4b fffff95f ffffca83 7310 68ba ffffecc1 6f1 6672 ffffa529 ffffe023 4360 59d4 ffffe198 ffffd385 ffff7fcf 4d36 1e07 ffffc6e7 ffffbc3e 4098 5a76 ffffba49 fffff8ad 33fa ffff96e5 ffffadab 351c 275c ffffd354 ffffa10d 718b 1abe fc3 ffff946f ffffadfa e20 4c32 ffff87d1 ffffea69
k136:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_mov_b32_e32 v1, 0
	v_and_b32_e32 v0, 0x3ff, v0
	global_load_ubyte v4, v0, s[0:1] offset:772
	global_load_ushort v5, v1, s[0:1] offset:296
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[0:1]
	global_load_ushort v6, v[2:3], off offset:840
	global_load_sbyte v7, v1, s[0:1] offset:336
	s_load_dword s2, s[0:1], 0x170
	v_lshlrev_b32_e32 v0, 2, v0
	s_sext_i32_i8 s4, s2
	v_lshrrev_b16_e32 v2, 4, v4
	v_cmp_lt_i32_sdwa s[2:3], sext(v5), v1 src0_sel:WORD_0 src1_sel:DWORD
	v_and_b32_e32 v1, 1, v2
	v_cmp_eq_u32_e32 vcc, 1, v1
	v_max_i32_e32 v1, 0, v7
	s_and_b64 vcc, vcc, s[2:3]
	v_cndmask_b32_e32 v2, v6, v5, vcc
	v_mul_lo_u32 v1, v1, s4
	v_add_u32_sdwa v1, sext(v2), v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
	global_store_dword v0, v1, s[0:1]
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

; k137 leaves 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50 60e04a50
k137:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v2, 0xff
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_ushort v1, v1, s[0:1] offset:416
	s_load_dword s2, s[0:1], 0x108
	s_load_dword s3, s[0:1], 0x110
	s_load_dword s4, s[0:1], 0x118
	s_sext_i32_i16 s6, s2
	s_sext_i32_i16 s5, s3
	s_ashr_i32 s7, s3, 16
	s_ashr_i32 s2, s2, 16
	s_mul_i32 s6, s6, s5
	v_med3_i32 v2, s3, 0, v2
	s_mul_i32 s2, s2, s7
	s_add_i32 s3, s4, s6
	s_add_i32 s2, s3, s2
	v_mov_b32_e32 v3, s2
	v_add_u32_e32 v4, 44, v1
	v_cmp_lt_u32_sdwa vcc, v4, v1 src0_sel:WORD_0 src1_sel:WORD_0
	v_addc_co_u32_e32 v1, vcc, v3, v2, vcc
	v_add_u32_e32 v1, 0x1b9fd7, v1
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k137, .-k137
.amdhsa_kernel k137
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k138 leaves 1f98c41b 5c07b77d 9876aadf d4e59e41 115491a3 4dc38505 8a327867 c6a16bc9 3105f2b 3f7f528d 7bee45ef b85d3951 f4cc2cb3 313b2015 6daa1377 aa1906d9 e687fa3b 22f6ed9d 5f65e0ff 9bd4d461 d843c7c3 14b2bb25 5121ae87 8d90a1e9 c9ff954b 66e88ad 42dd7c0f 7f4c6f71 bbbb62d3 f82a5635 34994997 71083cf9 ad77305b e9e623bd 2655171f 62c40a81 9f32fde3 dba1f145 1810e4a7 547fd809 90eecb6b cd5dbecd 9ccb22f 463ba591 82aa98f3 bf198c55 fb887fb7 37f77319 7466667b b0d559dd ed444d3f 29b340a1 66223403 a2912765 df001ac7 1b6f0e29 57de018b 944cf4ed d0bbe84f d2adbb1 4999cf13 8608c275 c277b5d7 fee6a939
k138:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	v_mov_b32_e32 v1, 0
	global_load_dword v3, v0, s[0:1] offset:512
	global_load_dword v2, v0, s[0:1] offset:772
	global_load_dword v4, v0, s[0:1] offset:1032
	s_load_dword s4, s[0:1], 0x128
	s_load_dword s2, s[0:1], 0x148
	v_lshl_add_u64 v[0:1], s[0:1], 0, v[0:1]
	s_and_b32 s5, s4, 0xffff
	s_add_i32 s2, s4, s2
	s_and_b32 s6, s2, 0xffff
	s_cmp_lg_u32 s6, s5
	s_cselect_b64 s[2:3], -1, 0
	s_cmp_eq_u32 s6, s5
	v_cmp_lt_u32_e32 vcc, s4, v4
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .L138_16_3
	s_and_b64 vcc, exec, s[2:3]
	s_cbranch_vccnz .L138_16_3
	s_xor_b32 s2, s4, -4.0
	s_max_u32 s2, s2, s4
	v_mov_b32_e32 v3, s2
.L138_16_3:
	s_or_b64 exec, exec, s[0:1]
	v_add3_u32 v2, v2, s4, v3
	global_store_dword v[0:1], v2, off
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

; k139 leaves 63665cc3 c67831de 298a06f9 8c9bdc14 efadb12f 52bf864a b5d15b65 18e33080 7bf5059b df06dab6 4218afd1 a52a84ec 83c5a07 6b4e2f22 ce60043d 3171d958 9483ae73 f795838e 5aa758a9 bdb92dc4 20cb02df 83dcd7fa e6eead15 4a008230 ad12574b 10242c66 73360181 d647d69c 3959abb7 9c6b80d2 ff7d55ed 628f2b08 c5a10023 28b2d53e 8bc4aa59 eed67f74 51e8548f b4fa29aa 180bfec5 7b1dd3e0 de2fa8fb 41417e16 a4535331 765284c 6a76fd67 cd88d282 309aa79d 93ac7cb8 f6be51d3 59d026ee bce1fc09 1ff3d124 8305a63f e6177b5a 49295075 ac3b2590 f4cfaab 725ecfc6 d570a4e1 388279fc 9b944f17 fea62432 61b7f94d c4c9ce68
k139:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v4, 0x3ff, v0
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v4
	s_load_dword s8, s[0:1], 0x128
	s_load_dwordx2 s[4:5], s[0:1], 0x170
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[0:1]
	global_load_dword v1, v[2:3], off offset:512
	s_load_dwordx2 s[2:3], s[0:1], 0x110
	v_mul_u32_u24_e32 v2, 44, v4
	v_cmp_lt_i64_e64 s[6:7], s[2:3], -1.0
	s_and_b64 s[6:7], s[6:7], exec
	s_cselect_b32 s3, s3, 0xbff00000
	s_cselect_b32 s2, s2, 0
	s_and_b64 s[6:7], s[2:3], s[4:5]
	s_xor_b64 s[2:3], s[2:3], s[4:5]
	s_add_i32 s4, s6, s7
	s_add_i32 s2, s2, s3
	s_and_b32 s8, s8, 0x1ffffff
	s_add_i32 s2, s2, s4
	s_add_i32 s2, s2, s8
	v_mul_lo_u32 v1, v1, 44
	v_mad_u32_u24 v1, v4, 23, v1
	v_add3_u32 v1, v2, v1, s2
	v_add_u32_e32 v1, 0xbff00000, v1
	global_store_dword v0, v1, s[0:1]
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

; k140 leaves 6a4c1579 81613f79 98765cb2 af8bab39 c6a0a3eb ddb716f8 f4cbeb24 be182b8 22f6325d 3a0cee77 51217996 68375a37 7f4bc0cf 9661c5f6 ad770808 c48d31b6 dba24f41 f2b79d75 9cc967a 20e30935 37f7ddb3 4f0c74f4 662224ec 7d36e0b4 944d6c25 ab624c73 c277b35e d98cb833 f0a2fa97 7b723f2 1ecd41d0 35e28fb1 4cf88909 640cfb71 7b22d042 92386730 a94e177b c062d2f0 d7785eb4 ee8d3eaf 5a3a5ed 1cb8aa6f 33cced26 4ae3162e 61f8345f 790d81ee 90227b98 a738edad be4dc2d1 d563596d ec780a0a 38ec52c 1aa35143 31b930ec 48cd987c 5fe39cab 76f8dfb5 8e0f086b a52426ee bc39742a d34e6e27 ea63dfea 179b560 188e4ba9
k140:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v6, 0x3ff, v0
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v6
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_lshlrev_b32_e32 v1, 1, v6
	v_sub_co_u32_e32 v4, vcc, 0, v1
	v_subb_co_u32_e64 v5, s[2:3], 0, 0, vcc
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	global_load_ushort v1, v[2:3], off offset:512
	s_load_dwordx2 s[2:3], s[0:1], 0x110
	v_mad_u64_u32 v[2:3], s[4:5], v6, 6, v[2:3]
	s_load_dword s4, s[0:1], 0x100
	global_load_dwordx2 v[2:3], v[2:3], off offset:648
	s_add_i32 s3, s3, 0x8001
	v_add_u16_e32 v1, s2, v1
	global_store_short v0, v1, s[0:1]
	global_load_dword v1, v0, s[0:1]
	s_flbit_i32_b64 s2, s[2:3]
	s_min_u32 s2, s2, 64
	s_add_i32 s4, s4, s2
	v_add_u32_e32 v2, v2, v3
	v_add3_u32 v1, s4, v2, v1
	global_store_dword v0, v1, s[0:1]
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

; k141 leaves b9cb55ad edac3173 429e60c0 286dcd89 ca103fac 9a85b729 8c4e3400 5de9b631 9fd83dbc c5d3c4f7 8eb0dd85 3e60fb6d a9e41eaf 83a474b c3e37541 964cc8c1 3e487ba 2d4f4c0d 840d15ba fd9de4c1 5581b922 1f3892dd c42b3e4b 1350a909 4ac91921 3e148e93 22b3095f 66248985 b6050138 ab651261 5c9828e4 399e44c1 3af765f8 f8238c89 6aa2b874 8e8c8815 63fa4503 233b074b 9e4eceed 9359be9 d46f6e3f a1c70a25 1eef6d7e 57ead631 bb39443e 445ab7a5 894f3066 2e149891 24f7a255 80adb173 c7b6c5eb ca92dfbd bbc1fee9 ec4236f 5992e388 5e839911 1f4753f4 8de1431 19c7d9c8 e684a4b9 8c13117 876c8d0b 696aee59 383c5501
k141:
	s_load_dwordx2 s[6:7], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	v_mov_b32_e32 v1, 0
	global_load_dword v4, v0, s[6:7] offset:512
	global_load_dword v5, v0, s[6:7] offset:772
	s_load_dword s8, s[6:7], 0x180
	s_load_dwordx4 s[0:3], s[6:7], 0x110
	s_load_dwordx2 s[4:5], s[6:7], 0x128
	v_lshl_add_u64 v[2:3], s[6:7], 0, v[0:1]
	s_cmp_lg_u32 s8, 0
	s_cbranch_scc1 .L141_17_2
	s_bcnt1_i32_b64 s6, s[4:5]
	v_xor_b32_e32 v1, s6, v4
.L141_17_2:
	v_mov_b32_e32 v6, s2
	v_mov_b32_e32 v7, s3
	v_cmp_gt_u64_e32 vcc, s[0:1], v[6:7]
	s_and_b64 s[0:1], vcc, exec
	s_cselect_b32 s0, s5, 1
	s_cselect_b32 s1, s4, 0
	v_ashrrev_i32_e32 v0, 9, v4
	v_mul_lo_u32 v0, v0, v5
	s_add_i32 s1, s1, s0
	v_add3_u32 v0, v1, s1, v0
	global_store_dword v[2:3], v0, off
	s_endpgm
.size k141, .-k141
.amdhsa_kernel k141
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k142 leaves 1d641 14225 c823 17f56 1c981 1bd95 b305 3f6f 1ad05 13de5 b6a7 1815e b001 19d5c aa09 13686 b3c9 155da ab33 1521a d709 18e7a 2500d 4d65 ca8d 14f56 2342f 14dd7 ac11 18158 23781 1bd65 b101 3d96 22b03 145d5 f4a1 181ef 1ee05 3cb3 e805 13d5e 1d1c7 13f5b cb21 17deb 1b509 1a019 ae09 3d5a 1a88b 15d79 b229 15567 a80d 191d6 b58d 1ce56 af4f 4d58 a28e 14fa7 d2a1 18dd6
k142:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v4, 0x3ff, v0
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v4
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_lshlrev_b32_e32 v1, 1, v4
	v_sub_co_u32_e32 v4, vcc, 0, v1
	v_subb_co_u32_e64 v5, s[2:3], 0, 0, vcc
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	global_load_dword v1, v0, s[0:1] offset:512
	global_load_ushort v4, v[2:3], off offset:772
	global_load_ushort v5, v[2:3], off offset:904
	global_load_ushort v6, v[2:3], off offset:1036
	s_movk_i32 s2, 0x7a2
	v_lshrrev_b32_e32 v1, 8, v1
	v_min_u32_e32 v1, 2, v1
	v_min3_u16 v2, v4, v5, s2
	v_and_b32_e32 v3, v4, v5
	v_bitop3_b16 v5, v4, v4, v6 bitop3:0x48
	v_bitop3_b16 v4, v4, v6, v4 bitop3:0xf3
	v_and_b32_e32 v2, 0xffff, v2
	v_and_b32_e32 v3, 0xffff, v3
	v_and_b32_e32 v5, 0xffff, v5
	v_add3_u32 v1, v2, v1, v3
	v_and_b32_e32 v2, 0xffff, v4
	v_add3_u32 v1, v1, v5, v2
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k142, .-k142
.amdhsa_kernel k142
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k143 leaves 3144ca85 4a23931 edb3bde7 fd801ff5 2a22b149 f65e06b9 e691a4ab ef3bed7d 2300980d e819d441 df6f8b6f e0f7bb05 1bde7ed1 d9d5a1c9 d84d7233 f684ebe4 f227bef 32f3df46 80062b3 ef62d2a8 de4977 2bd1c60a f9bc303b e840b96c f29a16ff 24afacce eb77fdc3 e11ea030 e455e487 1d8d9392 dd33cb4b d9fc86f4 d611b20f 1280a571 34a2f407 b5e8c35 f111e769 43c72f9 2d80dacb fd1a59bd e9efce2d f5f84081 265ec18f eed62745 e2cdb4f1 e7b40e09 1f3ca853 e091f4cd dbab9bb5 d96fdb91 15decef3 365208c8 d4898279 f2c0fc2a 79a9c7b 2f2fef8c 78833f eb9ee2ee f9566a03 280dd650 f23450c7 e47cc9b2 eb12378b 20ebbd14
k143:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v0
	v_mov_b32_e32 v7, v1
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[0:1]
	global_load_ushort v6, v1, s[0:1] offset:344
	global_load_dword v8, v[2:3], off offset:516
	global_load_dwordx2 v[4:5], v[2:3], off offset:1032
	s_load_dwordx2 s[2:3], s[0:1], 0x178
	s_load_dword s4, s[0:1], 0x100
	v_mov_b32_e32 v3, v1
	s_xor_b32 s3, s3, 0x7fed4a9c
	s_xor_b32 s2, s2, 0xa948118d
	s_add_i32 s2, s2, s3
	v_readfirstlane_b32 s3, v6
	s_min_u32 s3, s3, 0xff
	v_lshrrev_b32_e32 v2, 1, v8
	v_and_b32_e32 v6, 0x7fffffff, v4
	s_add_i32 s2, s2, s3
	s_add_i32 s2, s4, s2
	v_cmp_lt_u64_e32 vcc, v[2:3], v[6:7]
	s_add_i32 s2, s2, 0xcbda1288
	v_cndmask_b32_e64 v1, |v4|, v2, vcc
	v_add_u32_e32 v1, s2, v1
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k143, .-k143
.amdhsa_kernel k143
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k144 leaves 37ffff93 37ffff93 37ffff93 37ffff93 37ffff93 37ffff94 37ffff93 37ffff94 37ffff93 37ffff93 37ffff93 37ffff98 37ffff94 37ffff94 37ffff93 37ffff93 37ffff93 37ffff93 37ffff94 37ffff94 37ffff93 37ffff95 37ffff93 37ffff93 37ffff94 37ffff93 37ffff93 37ffff94 37ffff93 37ffff95 37ffff93 37ffff96 37ffff93 37ffff93 37ffff95 37ffff93 37ffff94 37ffff96 37ffff94 37ffff94 37ffff93 37ffff93 37ffff93 37ffff93 37ffff93 37ffff97 37ffff93 37ffff93 37ffff94 37ffff93 37ffff93 37ffff95 37ffff93 37ffff9a 37ffff94 37ffff93 37ffff93 37ffff94 37ffff93 37ffff94 37ffff93 37ffff93 37ffff93 37ffff97
k144:
	s_load_dwordx2 s[2:3], s[4:5], 0x0
	v_mov_b32_e32 v1, 0
	v_and_b32_e32 v0, 0x3ff, v0
	s_movk_i32 s4, 0xff
	v_lshl_add_u64 v[2:3], s[2:3], 0, v[0:1]
	global_load_sbyte v6, v0, s[2:3] offset:840
	v_mad_u64_u32 v[2:3], s[0:1], v0, 7, v[2:3]
	global_load_dwordx2 v[4:5], v[2:3], off offset:912
	global_load_sbyte v7, v0, s[2:3] offset:772
	s_mov_b32 s0, 0x411ce7db
	s_mov_b32 s1, 0x89d10754
	v_mov_b32_e32 v3, 0xffffff80
	v_bfrev_b32_e32 v2, 28
	v_lshlrev_b32_e32 v0, 2, v0
	v_ffbh_u32_sdwa v8, v6 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
	v_min_u32_e32 v8, 32, v8
	v_subrev_u16_e32 v8, 24, v8
	v_cmp_eq_u64_e32 vcc, s[0:1], v[4:5]
	v_cmp_ge_i16_e64 s[0:1], v6, v7
	v_cndmask_b32_e32 v5, 19, v5, vcc
	v_cndmask_b32_e64 v6, 0, v8, s[0:1]
	v_cmp_eq_u16_sdwa s[0:1], v7, v1 src0_sel:BYTE_0 src1_sel:DWORD
	v_cndmask_b32_e32 v2, v2, v4, vcc
	v_cndmask_b32_e64 v1, v3, 0, s[0:1]
	v_and_or_b32 v1, v6, s4, v1
	v_add3_u32 v1, v2, v5, v1
	global_store_dword v0, v1, s[2:3]
	s_endpgm
.size k144, .-k144
.amdhsa_kernel k144
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k145 leaves b08106f5 4f21e939 1f2005b6 23eb6f3d 292af2d6 4bffba8f 35099fa7 3ba81638 42bad953 b0bef44f 523fa039 5ab123d4 63972671 67e61f33 76c2076a 8106980f 8bbfda2f 56d1b982 f368e5d4 fdea29ff f13ac438 e4ff4f01 9053d9be cde85d36 c30c0479 b8a3cec4 2f11e74f a532f70e 9c29ab5b 9394b528 cfa30e89 83c9f785 7c93b8dc 75d2022b 72074f6a d1df5262 644a2cfe 5f5bbb7a caaf4454 c65682c3 90a2b3ed 744b8be2 58685d5d d35a449 2201e70a 77dcc09 ed6ddd06 19cb63bb baad80c8 a1fc72d1 89bfc350 6a6a75cc 5aa58125 43c78038 2d5e3f66 17699c20 e496d572 ecdef43f 4f66ac72 2208851d 605f2fa7 c8ac702f 9cad85e0 71229e0d
k145:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v4, 0x3ff, v0
	v_lshlrev_b32_e32 v8, 2, v4
	v_mul_hi_i32_i24_e32 v5, -6, v4
	v_mul_i32_i24_e32 v4, -6, v4
	v_mov_b64_e32 v[0:1], s[0:1]
	v_add_co_u32_e32 v0, vcc, v0, v8
	v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
	v_add_co_u32_e32 v0, vcc, v0, v8
	v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
	global_load_dwordx2 v[2:3], v[0:1], off offset:512
	v_add_co_u32_e32 v4, vcc, v0, v4
	v_addc_co_u32_e32 v5, vcc, v1, v5, vcc
	global_load_ushort v9, v[4:5], off offset:1028
	global_load_dwordx2 v[6:7], v[0:1], off offset:1160
	v_mov_b32_e32 v0, 0
	v_bfrev_b32_e32 v1, 29
	v_cmp_le_u64_e32 vcc, v[2:3], v[0:1]
	v_cndmask_b32_e64 v0, 0, 1, vcc
	v_xor_b32_e32 v0, v2, v0
	v_cndmask_b32_sdwa v4, v9, v0, vcc dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_mad_u64_u32 v[0:1], s[2:3], v4, v6, 0
	v_mad_u64_u32 v[2:3], s[2:3], v4, v7, 0
	v_add3_u32 v0, v1, v2, v0
	global_store_dword v8, v0, s[0:1]
	s_endpgm
.size k145, .-k145
.amdhsa_kernel k145
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k146 leaves 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a 9f80c83a
k146:
	s_load_dwordx2 s[2:3], s[4:5], 0x0
	s_and_b64 s[0:1], exec, -1
	v_and_b32_e32 v0, 0x3ff, v0
	s_mov_b32 s10, 32
	s_mov_b64 s[6:7], -1
	s_mov_b64 vcc, s[0:1]
	s_cbranch_vccnz .L146_16_2
	s_load_dword s10, s[2:3], 0x140
.L146_16_2:
	s_load_dword s9, s[2:3], 0x168
	s_load_dword s8, s[2:3], 0x1d8
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v0
	s_mov_b64 s[4:5], 0
	s_branch .L146_16_5
	s_mov_b64 vcc, s[0:1]
	s_cbranch_vccz .L146_16_6
	global_load_ushort v2, v1, s[2:3] offset:496
	v_pk_max_i16 v3, s8, 0
	v_mov_b32_e32 v4, 0xffff
	v_bfi_b32 v2, v4, v2, v3
	v_add_u32_e32 v4, s10, v2
	s_cbranch_execz .L146_16_7
	s_branch .L146_16_8
.L146_16_5:
	s_andn2_b64 vcc, exec, s[6:7]
	s_cbranch_vccz .L146_16_9
	s_branch .L146_16_10
.L146_16_6:
.L146_16_7:
	global_load_dword v2, v0, s[2:3] offset:512
	global_load_dword v3, v0, s[2:3] offset:772
	v_pk_lshlrev_b16 v4, 15, v2 op_sel_hi:[0,1]
	v_cmp_gt_i16_sdwa vcc, v4, v3 src0_sel:WORD_1 src1_sel:WORD_1
	v_cmp_gt_i16_e64 s[0:1], v4, v3
	v_cndmask_b32_e64 v3, v2, v4, s[0:1]
	v_cndmask_b32_sdwa v2, v2, v4, vcc dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
	s_mov_b32 s0, 0x5040100
	v_perm_b32 v2, v2, v3, s0
	v_xor_b32_e32 v4, s10, v2
.L146_16_8:
	s_mov_b64 s[4:5], -1
	s_cbranch_execnz .L146_16_10
.L146_16_9:
	s_load_dwordx2 s[0:1], s[2:3], 0x178
	s_load_dwordx2 s[4:5], s[2:3], 0x108
	s_mov_b64 s[6:7], 0x6214e47e
	v_mov_b32_e32 v4, s9
	v_mov_b64_e32 v[2:3], s[0:1]
	s_cmp_eq_u32 s4, 0xdf68b4c0
	v_cmp_ge_u64_e32 vcc, s[6:7], v[2:3]
	s_cselect_b64 s[0:1], -1, 0
	s_or_b64 s[4:5], vcc, s[0:1]
.L146_16_10:
	v_lshl_add_u64 v[2:3], s[2:3], 0, v[0:1]
	s_andn2_b64 vcc, exec, s[4:5]
	v_mov_b32_e32 v5, s9
	s_cbranch_vccnz .L146_16_18
	v_lshl_add_u64 v[0:1], v[2:3], 0, v[0:1]
	global_load_dwordx2 v[0:1], v[0:1], off offset:1032
	s_load_dwordx2 s[0:1], s[2:3], 0x150
	s_and_b32 s2, s9, 3
	s_add_i32 s2, s2, 3
	s_mov_b32 s3, 0
	s_bitcmp1_b32 s1, 29
	s_cselect_b64 s[0:1], -1, 0
	v_cndmask_b32_e64 v5, 0, 1, s[0:1]
	v_cmp_ne_u32_e64 s[0:1], 1, v5
	s_branch .L146_16_13
.L146_16_12:
	s_add_i32 s3, s3, 1
	s_cmp_lt_u32 s3, 3
	s_cbranch_scc0 .L146_16_17
.L146_16_13:
	s_mov_b32 s4, 0
	s_branch .L146_16_15
.L146_16_14:
	s_add_i32 s4, s4, 1
	s_cmp_lt_u32 s4, s2
	s_cbranch_scc0 .L146_16_12
.L146_16_15:
	s_and_b64 vcc, exec, s[0:1]
	s_cbranch_vccnz .L146_16_14
	v_add_u32_e32 v4, s8, v4
	s_branch .L146_16_14
.L146_16_17:
	v_mov_b32_e32 v5, 0x7fff
	v_mov_b32_e32 v6, 0xbfe00000
	v_cmp_ne_u64_e32 vcc, 0, v[0:1]
	v_cndmask_b32_e32 v0, v5, v6, vcc
	v_cndmask_b32_e64 v1, -8, 0, vcc
	v_add3_u32 v5, v1, v0, v4
.L146_16_18:
	global_store_dword v[2:3], v5, off
	s_endpgm
.size k146, .-k146
.amdhsa_kernel k146
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k147 leaves 47f22678 e629a028 846119f8 229893a8 c0d00d38 5f0786e8 fd3f00b8 9b767a70 39adf400 d7e56db0 761ce780 14546130 b28bdac0 50c35470 eeface40 8d3247f8 2b69c1a8 c9a13b38 67d8b4e8 6102eb8 a447a868 427f21f8 e0b69ba8 7eee1580 1d258f30 bb5d08c0 59948270 f7cbfc40 960375f0 343aef80 d2726930 70a9e2e8 ee15cb8 ad18d668 4b504ff8 e987c9a8 87bf4378 25f6bd28 c42e36b8 6265b070 9d2a40 9ed4a3f0 3d0c1d80 db439730 797b1100 17b28ab0 b5ea0440 54217df8 f258f7a8 90907178 2ec7eb28 ccff64b8 6b36de68 96e5838 a7a5d1e8 45dd4b80 e414c530 824c3f00 2083b8b0 bebb3240 5cf2abf0 fb2a25c0 99619f70 37991928
k147:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_mov_b32_e32 v1, 0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_ushort v2, v1, s[0:1] offset:344
	global_load_ubyte v3, v1, s[0:1] offset:352
	global_load_dword v1, v0, s[0:1] offset:772
	s_load_dword s2, s[0:1], 0x110
	s_load_dword s3, s[0:1], 0x118
	s_load_dword s4, s[0:1], 0x128
	s_mul_i32 s5, s2, s3
	s_mul_hi_i32 s2, s2, s3
	s_ashr_i32 s5, s5, 31
	s_cmp_lg_u32 s2, s5
	s_cselect_b64 vcc, -1, 0
	s_or_b32 s2, s3, s4
	s_and_b32 s3, s2, 0xf000f
	v_mul_lo_u16_e32 v2, 0xff89, v2
	v_mul_lo_u16_e32 v4, 0x3700, v3
	v_and_b32_sdwa v1, sext(v3), v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
	v_or_b32_sdwa v2, v2, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
	v_mov_b32_e32 v3, s2
	v_and_b32_e32 v2, 0xffff, v2
	v_pk_lshrrev_b16 v3, s3, v3
	v_addc_co_u32_e32 v2, vcc, v2, v3, vcc
	v_add_u32_e32 v1, v2, v1
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k147, .-k147
.amdhsa_kernel k147
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k148 leaves 1bbd5881 b9f4d232 582c4be3 f663c594 949b3f45 32d2b8f6 d10a32a7 6f41ac58 d792609 abb09fba 49e8196b e81f931c 86570ccd 248e867e c2c6002f 60fd79e0 ff34f391 9d6c6d42 3ba3e6f3 d9db60a4 7812da55 164a5406 b481cdb7 52b94768 f0f0c119 8f283aca 2d5fb47b cb972e2c 69cea7dd 806218e a63d9b3f 447514f0 e2ac8ea1 80e40852 1f1b8203 bd52fbb4 5b8a7565 f9c1ef16 97f968c7 3630e278 d4685c29 729fd5da 10d74f8b af0ec93c 4d4642ed eb7dbc9e 89b5364f 27ecb000 c62429b1 645ba362 2931d13 a0ca96c4 3f021075 dd398a26 7b7103d7 19a87d88 b7dff739 561770ea f44eea9b 9286644c 30bdddfd cef557ae 6d2cd15f b644b10
k148:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v1, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v1
	global_load_dword v2, v0, s[0:1] offset:512
	global_load_ubyte v3, v1, s[0:1] offset:1032
	v_mov_b32_e32 v1, 0
	v_lshl_add_u64 v[0:1], s[0:1], 0, v[0:1]
	v_cmp_lt_u16_sdwa s[2:3], v3, v2 src0_sel:DWORD src1_sel:BYTE_0
	s_and_saveexec_b64 s[0:1], s[2:3]
	s_cbranch_execz .L148_23_5
	global_load_dword v3, v[0:1], off offset:1100
	s_mov_b32 s8, 0
	s_mov_b64 s[2:3], 0
	v_and_b32_e32 v3, 3, v3
	v_add_u32_e32 v3, 2, v3
	s_branch .L148_23_3
.L148_23_2:
	s_or_b64 exec, exec, s[6:7]
	s_and_b64 s[6:7], exec, s[4:5]
	s_or_b64 s[2:3], s[6:7], s[2:3]
	s_andn2_b64 exec, exec, s[2:3]
	s_cbranch_execz .L148_23_5
.L148_23_3:
	s_add_i32 s8, s8, 1
	v_cmp_lt_u32_e32 vcc, s8, v3
	s_or_b64 s[4:5], s[4:5], exec
	s_and_saveexec_b64 s[6:7], vcc
	s_cbranch_execz .L148_23_2
	s_andn2_b64 s[4:5], s[4:5], exec
	s_branch .L148_23_2
.L148_23_5:
	s_or_b64 exec, exec, s[0:1]
	v_add_u32_e32 v2, 0x8001, v2
	global_store_dword v[0:1], v2, off
	s_endpgm
.size k148, .-k148
.amdhsa_kernel k148
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k149 leaves f9e96937 b9f4530a 8162465f f6634608 949abfac cd17938b d109b2f8 6f412cd9 d78a640 abb0208d 49e79a5d 65822dd1 29be9c58 edfb0abf b13779be 7573e9a0 ff34742a 9d6bed8f c129360c 8565a4f4 78125af8 1649d4a5 d11af215 52b8c7dc f0f04214 1dd03eec 2d5f34e5 cb96ae37 69858bca 2dc1fa2b f1fe696f b53ad8c8 e2ac0efe 80e38912 1f1b0208 bd527c66 5b89f644 f9c16ff5 11e1e0bf d51e4fdc 995abf28 5d972d97 10d6d06c af0e4976 a94c7a3d 6d88e9a1 89b4b748 f501c7ee b93e3626 645b2395 2929dcf 5f3837f c92ff1fe 8d6c60d3 51a8d06d 19a7fde0 b7df77bc 9d5e1d3f 619a8bdf 9285e494 e91369af cef4d85c 6d2c51d0 35c8b718
k149:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v2, 0x3ff, v0
	v_lshlrev_b32_e32 v4, 2, v2
	v_mov_b32_e32 v5, 0
	global_load_dword v7, v4, s[0:1] offset:512
	global_load_ubyte v3, v2, s[0:1] offset:840
	global_load_ubyte v6, v2, s[0:1] offset:772
	global_load_ubyte v8, v2, s[0:1] offset:1428
	v_lshl_add_u64 v[0:1], s[0:1], 0, v[4:5]
	v_cmp_ge_u16_sdwa s[4:5], v7, v3 src0_sel:BYTE_0 src1_sel:DWORD
	v_mov_b32_e32 v3, v7
	s_and_saveexec_b64 s[2:3], s[4:5]
	s_cbranch_execz .L149_14_2
	v_mov_b32_e32 v3, v5
	v_lshl_add_u64 v[4:5], s[0:1], 0, v[2:3]
	v_mad_u64_u32 v[2:3], s[0:1], v2, 7, v[4:5]
	global_load_dwordx2 v[2:3], v[2:3], off offset:912
	v_alignbit_b32 v3, v3, v2, 8
	v_lshl_add_u32 v3, v2, 24, v3
.L149_14_2:
	s_or_b64 exec, exec, s[2:3]
	v_sub_u16_e32 v4, 0, v7
	v_and_b32_e32 v2, 7, v7
	v_and_b32_e32 v4, 7, v4
	v_lshrrev_b16_sdwa v2, v2, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b16_e32 v4, v4, v8
	v_or_b32_e32 v2, v2, v4
	v_and_b32_e32 v4, 1, v6
	v_and_b32_e32 v2, 0xff, v2
	v_add3_u32 v2, v3, v4, v2
	global_store_dword v[0:1], v2, off
	s_endpgm
.size k149, .-k149
.amdhsa_kernel k149
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k150 leaves 0 685fb886 3c6ef362 2a19d8b 78dde6c4 17156075 fc8eff26 538453d7 f93302ca 4c7b4355 2e2ac0ea 21df7c56 6a99b44c 8d12dfd 1228b0fa 4540215f 5f38efee d6e15c0a 1fe68e72 2e2d7718 5c5581d4 178c2122 1d0bd49c 36fbeee7 49060693 736ae249 11a25bfa 4459822a 4e114f5c b43329c4 e3bf2306 28b7bc6f 7889c718 6526afd1 35e2982 61189b60 3fcd1ce4 adb6ce26 7c3c1046 1a7389f7 40bb5ac8 56e27d59 b066065 ca0a2499 3188ea6c dd2ec266 6df7ddce c2f577f d5576b90 489e4ae1 52b51226 ffc36f5e 2344b7f4 2800d63e 5fb3ab56 27e3e4a2 abc1f550 3a5a1869 a62c3299 76c90bcb 1500857c 5726a501 516f78de 56e6c9cf
k150_callee:
	s_or_saveexec_b64 s[0:1], -1
	scratch_store_dword off, v43, s32 offset:24
	s_mov_b64 exec, s[0:1]
	scratch_load_dword v49, off, s32
	scratch_load_dword v50, off, s32 offset:4
	scratch_load_dword v51, off, s32 offset:8
	scratch_load_dword v52, off, s32 offset:12
	scratch_load_dword v53, off, s32 offset:16
	scratch_load_dword v54, off, s32 offset:20
	v_writelane_b32 v43, s36, 0
	v_writelane_b32 v43, s37, 1
	v_writelane_b32 v43, s38, 2
	v_writelane_b32 v43, s39, 3
	v_writelane_b32 v43, s48, 4
	v_writelane_b32 v43, s49, 5
	v_writelane_b32 v43, s64, 6
	v_accvgpr_write_b32 a0, v40
	v_accvgpr_write_b32 a1, v41
	v_accvgpr_write_b32 a2, v42
	v_accvgpr_write_b32 a3, v47
	v_accvgpr_write_b32 a4, v56
	v_writelane_b32 v43, s80, 7
	v_mov_b32_e32 v34, v30
	v_mov_b32_e32 v35, v0
	v_mov_b32_e32 v36, v1
	v_mov_b32_e32 v37, v2
	v_mov_b32_e32 v38, v3
	v_mov_b32 v0, 0x5555
	s_mov_b32 s0, 0x9e3779b1
	v_alignbit_b32 v0, v35, v35, 25
	v_add_u32_e32 v0, v0, v36
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v37
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v38
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v4
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v5
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v6
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v7
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v8
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v9
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v10
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v11
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v12
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v13
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v14
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v15
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v16
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v17
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v18
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v19
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v20
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v21
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v22
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v23
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v24
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v25
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v26
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v27
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v28
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v29
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v34
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v49
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v50
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v51
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v52
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v53
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v54
	v_mul_lo_u32 v0, v0, s0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, 1, v0
	v_readlane_b32 s80, v43, 7
	v_readlane_b32 s64, v43, 6
	v_readlane_b32 s49, v43, 5
	v_readlane_b32 s48, v43, 4
	v_readlane_b32 s39, v43, 3
	v_readlane_b32 s38, v43, 2
	v_readlane_b32 s37, v43, 1
	v_readlane_b32 s36, v43, 0
	v_accvgpr_read_b32 v56, a4
	v_accvgpr_read_b32 v47, a3
	v_accvgpr_read_b32 v42, a2
	v_accvgpr_read_b32 v41, a1
	v_accvgpr_read_b32 v40, a0
	s_or_saveexec_b64 s[0:1], -1
	scratch_load_dword v43, off, s32 offset:24
	s_mov_b64 exec, s[0:1]
	s_setpc_b64 s[30:31]
.size k150_callee, .-k150_callee
k150_forwarder:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	scratch_load_dwordx2 v[36:37], off, s32
	scratch_load_dwordx4 v[32:35], off, s32 offset:8
	s_getpc_b64 s[0:1]
	s_add_u32 s0, s0, k150_callee@rel32@lo+4
	s_addc_u32 s1, s1, k150_callee@rel32@hi+12
	s_waitcnt vmcnt(1)
	scratch_store_dwordx2 off, v[36:37], s32
	s_waitcnt vmcnt(1)
	scratch_store_dwordx4 off, v[32:35], s32 offset:8
	s_setpc_b64 s[0:1]
.size k150_forwarder, .-k150_forwarder
k150:
	s_mov_b32 s14, s10
	s_mov_b64 s[10:11], s[6:7]
	s_load_dwordx2 s[6:7], s[4:5], 0x0
	v_and_b32_e32 v1, 0x3ff, v0
	v_lshlrev_b32_e32 v2, 2, v1
	s_mov_b32 s32, 0
	s_waitcnt lgkmcnt(0)
	global_load_dword v1, v2, s[6:7]
	s_waitcnt vmcnt(0)
	v_cmp_gt_i32_e32 vcc, 0, v1
	s_and_saveexec_b64 s[12:13], vcc
	s_cbranch_execz .L150_51_2
	v_mov_b32_e32 v3, 0
	v_lshl_add_u64 v[40:41], s[6:7], 0, v[2:3]
	global_load_dwordx2 v[34:35], v[40:41], off offset:448
	global_load_dword v1, v[40:41], off offset:752
	global_load_dwordx2 v[26:27], v[40:41], off offset:732
	global_load_dword v31, v[40:41], off offset:676
	global_load_dword v36, v[40:41], off offset:600
	global_load_dword v37, v[40:41], off offset:524
	global_load_dwordx2 v[32:33], v[40:41], off offset:256
	global_load_dwordx2 v[2:3], v[40:41], off offset:332
	global_load_dwordx2 v[4:5], v[40:41], off offset:408
	global_load_dwordx2 v[6:7], v[40:41], off offset:484
	global_load_dwordx2 v[8:9], v[40:41], off offset:560
	global_load_dwordx2 v[10:11], v[40:41], off offset:636
	global_load_dwordx2 v[12:13], v[40:41], off offset:712
	global_load_dwordx2 v[14:15], v[40:41], off offset:276
	global_load_dwordx2 v[16:17], v[40:41], off offset:352
	global_load_dwordx2 v[18:19], v[40:41], off offset:428
	global_load_dwordx2 v[20:21], v[40:41], off offset:504
	global_load_dwordx2 v[22:23], v[40:41], off offset:580
	global_load_dwordx2 v[24:25], v[40:41], off offset:656
	global_load_dword v44, v[40:41], off offset:316
	global_load_dwordx2 v[28:29], v[40:41], off offset:296
	global_load_dwordx2 v[42:43], v[40:41], off offset:392
	global_load_dword v30, v[40:41], off offset:372
	global_load_dword v45, v[40:41], off offset:468
	global_load_dword v46, v[40:41], off offset:544
	s_add_i32 s6, s32, 20
	s_add_i32 s7, s32, 16
	s_add_i32 s12, s32, 12
	s_add_i32 s13, s32, 8
	s_add_i32 s15, s32, 4
	s_add_u32 s16, s4, 8
	s_addc_u32 s17, s5, 0
	s_getpc_b64 s[18:19]
	s_add_u32 s18, s18, k150_forwarder@rel32@lo+4
	s_addc_u32 s19, s19, k150_forwarder@rel32@hi+12
	s_mov_b64 s[4:5], s[0:1]
	s_waitcnt vmcnt(24)
	scratch_store_dword off, v34, s32
	s_waitcnt vmcnt(24)
	scratch_store_dword off, v1, s6
	s_waitcnt vmcnt(23)
	scratch_store_dword off, v31, s7
	s_waitcnt vmcnt(23)
	scratch_store_dword off, v36, s12
	s_waitcnt vmcnt(23)
	scratch_store_dword off, v37, s13
	scratch_store_dword off, v35, s15
	s_mov_b64 s[6:7], s[2:3]
	s_mov_b32 s12, s8
	s_mov_b32 s13, s9
	v_mov_b32_e32 v31, v0
	s_mov_b64 s[8:9], s[16:17]
	s_waitcnt vmcnt(24)
	v_mov_b32_e32 v0, v32
	v_mov_b32_e32 v1, v33
	s_swappc_b64 s[30:31], s[18:19]
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v44
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v42
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v43
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v45
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v46
	global_store_dword v[40:41], v0, off
.L150_51_2:
	s_endpgm
.size k150, .-k150
.amdhsa_kernel k150
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k151 leaves 108000 0 3e4000 2b0000 3cc000 39c000 0 12c000 290000 184000 1a0000 0 154000 36c000 0 21c000 18000 0 35c000 94000 2dc000 0 0 310000 1a0000 120000 118000 0 64000 308000 fa00 0 0 ec000 2d4000 278000 1ec000 0 3b0000 f0000 0 bc000 90000 0 374000 2a0000 16c000 1e4000 0 88000 24c000 5c000 fc000 0 328000 2d4000 0 54000 8000 150000 284000 23c000 47400 0
k151:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v4, 0x3ff, v0
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v4
	s_mov_b32 s2, 0x4f7fffff
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_lshlrev_b32_e32 v1, 1, v4
	v_sub_co_u32_e32 v2, vcc, v2, v1
	s_mov_b32 s8, 0xcf000000
	v_subbrev_co_u32_e32 v3, vcc, 0, v3, vcc
	global_load_ushort v1, v[2:3], off offset:512
	global_load_dword v5, v0, s[0:1] offset:644
	global_load_ubyte v6, v4, s[0:1] offset:904
	v_bfrev_b32_e32 v10, 1
	s_mov_b32 s9, 0x4effffff
	v_bfrev_b32_e32 v11, -2
	s_mov_b32 s4, 0xffc00000
	s_mov_b32 s5, 0x41dfffff
	s_mov_b32 s6, 0
	s_mov_b32 s7, 0x40900000
	v_cvt_f16_i16_e32 v1, v1
	v_mul_f16_e32 v1, 0xcc00, v1
	v_cvt_f32_f16_e32 v1, v1
	v_cvt_f32_i32_e32 v3, v5
	v_cvt_u32_f32_e32 v2, v1
	v_cmp_le_f32_e32 vcc, 0, v1
	v_cndmask_b32_e32 v2, 0, v2, vcc
	v_cmp_nlt_f32_e32 vcc, s2, v1
	s_mov_b32 s2, 0
	s_mov_b32 s3, 0xc1e00000
	v_cndmask_b32_e32 v1, -1, v2, vcc
	v_bfe_i32 v1, v1, 0, 8
	v_cvt_f32_i32_sdwa v1, sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
	v_cvt_i32_f32_e32 v2, v1
	v_cmp_le_f32_e32 vcc, s8, v1
	v_cndmask_b32_e32 v2, v10, v2, vcc
	v_cmp_nlt_f32_e32 vcc, s9, v1
	v_cndmask_b32_e32 v2, v11, v2, vcc
	v_cmp_o_f32_e32 vcc, v1, v1
	v_cndmask_b32_e32 v2, 0, v2, vcc
	v_cvt_f32_i32_sdwa v2, sext(v2) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
	v_add_f32_e32 v1, v1, v2
	v_cmp_nge_f32_e32 vcc, v1, v3
	v_cndmask_b32_e32 v1, v3, v1, vcc
	v_cmp_lg_f32_e32 vcc, 1.0, v1
	v_cvt_f64_u32_e32 v[2:3], v6
	v_cndmask_b32_e32 v1, 1.0, v1, vcc
	v_cvt_i32_f32_e32 v4, v1
	v_cmp_le_f32_e32 vcc, s8, v1
	v_cndmask_b32_e32 v4, v10, v4, vcc
	v_cmp_nlt_f32_e32 vcc, s9, v1
	v_cndmask_b32_e32 v4, v11, v4, vcc
	v_cmp_o_f32_e32 vcc, v1, v1
	v_cndmask_b32_e32 v1, 0, v4, vcc
	v_and_b32_e32 v1, 0xffff, v1
	v_cvt_f64_u32_e32 v[4:5], v1
	v_cmp_le_f64_e32 vcc, s[2:3], v[4:5]
	v_cndmask_b32_e32 v1, v10, v1, vcc
	v_cmp_nlt_f64_e32 vcc, s[4:5], v[4:5]
	v_cndmask_b32_e32 v1, v11, v1, vcc
	v_cmp_o_f64_e32 vcc, v[4:5], v[4:5]
	v_cndmask_b32_e32 v1, 0, v1, vcc
	v_ashrrev_i32_e32 v8, 31, v1
	v_cvt_f64_u32_e32 v[8:9], v8
	v_cvt_f64_u32_e32 v[6:7], v1
	v_ldexp_f64 v[8:9], v[8:9], 32
	v_add_f64 v[6:7], v[8:9], v[6:7]
	v_min_f64 v[4:5], v[4:5], v[6:7]
	v_min_f64 v[4:5], v[4:5], s[6:7]
	v_mul_f64 v[2:3], v[4:5], v[2:3]
	v_ldexp_f64 v[2:3], v[2:3], 4
	v_cvt_i32_f64_e32 v1, v[2:3]
	v_cmp_le_f64_e32 vcc, s[2:3], v[2:3]
	v_cndmask_b32_e32 v1, v10, v1, vcc
	v_cmp_nlt_f64_e32 vcc, s[4:5], v[2:3]
	v_cndmask_b32_e32 v1, v11, v1, vcc
	v_cmp_o_f64_e32 vcc, v[2:3], v[2:3]
	v_cndmask_b32_e32 v1, 0, v1, vcc
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k151, .-k151
.amdhsa_kernel k151
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k152 leaves 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c 469c
k152:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	v_mov_b32_e32 v2, 0x10203
	s_load_dword s2, s[0:1], 0x118
	s_load_dword s3, s[0:1], 0x110
	global_load_dword v1, v0, s[0:1] offset:772
	s_ashr_i32 s4, s2, 16
	s_and_b32 s5, s3, 0xffff
	s_mul_i32 s4, s5, s4
	s_add_i32 s5, s3, s4
	s_sext_i32_i16 s2, s2
	s_lshr_b32 s3, s3, 16
	s_mul_i32 s3, s3, s2
	s_add_i32 s5, s5, s3
	s_add_i32 s5, s4, s5
	v_perm_b32 v2, 0, s3, v2
	s_add_i32 s4, s5, s4
	v_readfirstlane_b32 s5, v2
	s_add_i32 s4, s4, s5
	s_add_i32 s3, s4, s3
	s_add_i32 s3, s3, 38
	s_and_b32 s4, s3, 0xffff
	s_cmp_lg_u32 s4, 4
	s_cselect_b64 vcc, -1, 0
	v_cndmask_b32_e64 v2, 0, 1, vcc
	v_med3_u32 v3, s2, 1, -4.0
	v_lshlrev_b32_e64 v2, v2, s3
	v_bfe_i32 v3, v3, 0, 16
	v_cndmask_b32_e64 v2, v2, 54, vcc
	v_cndmask_b32_e32 v1, v1, v3, vcc
	v_add_u32_sdwa v1, v2, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k152, .-k152
.amdhsa_kernel k152
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k153 leaves ebfa4007 ebfa3f8f ebfa3f9d ebfa3fa4 ebfa3fab ebfa3fcd ebfa4025 ebfa3f60 ebfb3ff1 ebfb4015 ebfb401d ebfb3f97 ebfb4019 ebfb3fbd ebfb3f57 ebfb3fb1 ebfb3fe3 ebfb3fbf ebfa3fdf ebfa3fa1 ebfa3f8f ebfa3f9e ebfa3fcb ebfa3fb9 ebfa3fdd ebfa3f9d ebfa3fe3 ebfa3fb9 ebfb400d ebfb3fa3 ebfb3f81 ebfb3f8b ebfb3fdf ebfb3fd9 ebfb400d ebfb4000 ebfb3f93 ebfb3f6f ebfa3f79 ebfa3f74 ebfa3fe9 ebfa3f39 ebfa4026 ebfa3fd0 ebfa4021 ebfa3f6b ebfa3fb3 ebfa3f77 ebfb3ffb ebfb3ff3 ebfb4037 ebfb3f81 ebfb3fb7 ebfb3fc1 ebfb402f ebfb3f91 ebfb4015 ebfb3fb7 ebfa3f65 ebfa3f49 ebfa3f55 ebfa3fc9 ebfa3fed ebfa4029
k153:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v4, 0x3ff, v0
	v_lshlrev_b32_e32 v6, 2, v4
	v_ashrrev_i32_e32 v5, 31, v4
	v_mov_b32_e32 v9, 0x8000
	v_mov_b64_e32 v[0:1], s[0:1]
	v_add_co_u32_e32 v2, vcc, v0, v6
	s_load_dwordx2 s[2:3], s[0:1], 0x108
	v_addc_co_u32_e32 v3, vcc, 0, v1, vcc
	v_add_co_u32_e32 v2, vcc, v2, v6
	s_add_i32 s3, s3, 0x3fe00000
	v_addc_co_u32_e32 v3, vcc, 0, v3, vcc
	v_add_co_u32_e32 v0, vcc, v0, v4
	s_or_b64 s[2:3], s[2:3], 0.5
	v_addc_co_u32_e32 v1, vcc, v1, v5, vcc
	global_load_dwordx2 v[4:5], v[2:3], off offset:512
	global_load_ubyte v7, v[0:1], off offset:1028
	global_load_ubyte v8, v[0:1], off offset:1096
	v_mov_b32_e32 v0, 0x8000
	v_mov_b32_e32 v1, -15
	s_add_i32 s2, s2, s3
	v_xor_b32_e32 v2, 0x8000, v4
	v_xor_b32_e32 v3, -15, v5
	v_cmp_lt_u64_e32 vcc, v[2:3], v[0:1]
	v_mul_lo_u16_e32 v4, v7, v8
	v_cndmask_b32_e32 v0, v9, v2, vcc
	v_cndmask_b32_e32 v1, -15, v3, vcc
	v_add_u32_e32 v0, v0, v1
	v_and_b32_e32 v1, 0xff, v4
	v_add3_u32 v0, s2, v0, v1
	global_store_dword v6, v0, s[0:1]
	s_endpgm
.size k153, .-k153
.amdhsa_kernel k153
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k154 leaves 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27 27
k154:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_mov_b32_e32 v2, 0
	global_load_ubyte v1, v0, s[0:1] offset:580
	global_load_ubyte v4, v2, s[0:1] offset:288
	global_load_ubyte v3, v0, s[0:1] offset:512
	v_readfirstlane_b32 s6, v4
	v_and_b32_e32 v3, 1, v3
	v_cmp_eq_u32_e32 vcc, 1, v3
	s_xor_b64 s[4:5], vcc, -1
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .L154_17_2
	global_load_ubyte v2, v2, s[0:1] offset:280
	s_and_b32 s7, s6, 0xff
	s_andn2_b64 s[4:5], s[4:5], exec
	v_cmp_gt_u32_e32 vcc, s7, v2
	s_and_b64 s[8:9], vcc, exec
	s_or_b64 s[4:5], s[4:5], s[8:9]
.L154_17_2:
	s_or_b64 exec, exec, s[2:3]
	v_mov_b32_e32 v2, 39
	s_and_saveexec_b64 s[2:3], s[4:5]
	s_cbranch_execz .L154_17_5
	s_and_b32 s4, s6, 2
	s_cmp_eq_u32 s4, 0
	v_mov_b32_e32 v2, 39
	s_cbranch_scc1 .L154_17_5
	v_cmp_le_u16_sdwa vcc, s4, v1 src0_sel:DWORD src1_sel:BYTE_0
	v_mov_b32_e32 v2, 39
	v_cndmask_b32_e32 v1, 1, v1, vcc
	v_add_u32_sdwa v2, v1, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
.L154_17_5:
	s_or_b64 exec, exec, s[2:3]
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_dword v0, v2, s[0:1]
	s_endpgm
.size k154, .-k154
.amdhsa_kernel k154
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k155 leaves 92aa4853 fea43a25 566327a5 be0a1979 1a1c06f8 81c2f8cc ddd4e64b 457bd81e 9d3ac59f 934b771 60f3a4f2 b8b29272 24ac8444 7c6b71c5 e8656397 40245117 a7cb42eb 3dd306a 6b84223e c3430fbe 2f3d0190 86fbef11 f2f5e0e3 4ab4ce64 b25bc037 e6dadb6 76149f8a d2268d09 39cd7edc 918c6c5d fd865e2f 55454bb0 ad043930 18fe2b02 70bd1883 dcb70a55 3475f7d5 9c1ce9a9 f82ed728 5fd5c8fc b794b67c 238ea84e 7b4d95cf e74787a1 3f067522 a6ad66f5 2bf5474 6a664648 c67833c7 2e1f259a 85de131b e1f0009a 4996f26e a155dfee d4fd1c0 650ebf41 d108b113 28c79e93 906e9067 ec807de6 54276fba b0395d39 17e04f0c 6f9f3c8d
k155:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	v_mov_b32_e32 v4, 0x10203
	s_mov_b32 s2, 0xffff
	global_load_dword v1, v0, s[0:1] offset:772
	global_load_dword v2, v0, s[0:1] offset:1032
	global_load_dword v3, v0, s[0:1] offset:1292
	s_load_dword s3, s[0:1], 0x110
	s_load_dword s4, s[0:1], 0x148
	s_mov_b32 s5, 0xc0c0202
	v_bfrev_b32_e32 v5, 32
	v_mov_b32_e32 v6, 0xc0c0101
	v_perm_b32 v4, 0, s3, v4
	v_ashrrev_i32_e32 v7, 16, v4
	v_perm_b32 v8, v4, v4, s5
	v_ashrrev_i32_e32 v9, 24, v4
	v_perm_b32 v6, s4, s4, v6
	s_bfe_i32 s3, s4, 0x80010
	v_mul_lo_u32 v9, v9, s3
	v_mul_i32_i24_sdwa v4, sext(v4), v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_0
	v_and_b32_sdwa v10, sext(v1), s2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_and_b32_sdwa v5, v5, sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_add3_u32 v1, v4, v2, v1
	v_mul_i32_i24_e32 v2, v7, v10
	v_min_i32_e32 v10, 0x1c76a9cc, v4
	v_cmp_ne_u32_e32 vcc, 0, v5
	v_dot4c_i32_i8_e32 v7, v8, v6
	v_add3_u32 v1, v1, v4, v2
	v_subbrev_co_u32_e32 v3, vcc, 0, v3, vcc
	v_add3_u32 v1, v1, v10, v4
	v_add_u32_e32 v2, v7, v9
	v_add3_u32 v1, v1, v3, v2
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k155, .-k155
.amdhsa_kernel k155
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k156 leaves 377af45e 73ea0750 76d2382f a74e23ea 29376e18 a72f1808 688c0cc2 9909d96d 596c1903 57622247 5958104a 96b5dd13 4737b717 86962e66 4714549a 87728ae0 b8f31288 3ad921d3 7748a38b 792eb395 b6af0c77 670e5f9a a68bc6e4 66ea3e28 a769cb58 58d803c9 5abf3e7b 58b838f7 9916ece6 56932fb6 86f22d80 4773cecc 86d27d9a 474ffcc8 78ae9331 b92ff0e7 788e2c99 b90b7341 2ff34759 a6eaf781 6749ea4f a6b7c6d2 673667e5 5e1db673 59140de3 997234ab 58f416c8 895241ee 46cffd6a 872e00e2 46af606f 41968129 b88aff72 78e9dc69 b96be36b 78ca68ab a9384815 66b659a6 a717157f 669669d2 617cb9a8 5772b886 98d2e630 16c83e45
k156:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_mov_b32_e32 v1, 0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	s_mov_b32 s2, 0xc0c0100
	global_load_ushort v3, v1, s[0:1] offset:280
	global_load_dword v2, v0, s[0:1] offset:772
	global_load_ushort v4, v1, s[0:1] offset:288
	global_load_dword v5, v0, s[0:1] offset:512
	v_lshl_add_u64 v[0:1], s[0:1], 0, v[0:1]
	v_min_u32_e32 v3, v4, v3
	v_add_u32_e32 v3, v5, v3
	v_mul_u32_u24_sdwa v5, v3, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
	v_ffbh_u32_e32 v5, v5
	v_mul_u32_u24_sdwa v7, v3, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_2
	v_min_u32_e32 v5, 32, v5
	v_perm_b32 v4, v2, v2, s2
	v_perm_b32 v6, v3, v3, s2
	v_ffbh_u32_e32 v8, v7
	v_add_u32_e32 v5, v3, v5
	v_min_u32_e32 v8, 32, v8
	v_dot4_u32_u8 v4, v6, v4, v5
	v_add3_u32 v4, v4, v8, v7
	v_or_b32_sdwa v5, v4, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_lshrrev_b16_e32 v5, 6, v5
	v_and_b32_e32 v5, 1, v5
	v_cmp_eq_u32_e32 vcc, 1, v5
	v_mov_b32_e32 v5, v3
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .L156_23_2
	s_load_dword s0, s[0:1], 0x1a0
	v_xor_b32_e32 v5, s0, v3
.L156_23_2:
	s_or_b64 exec, exec, s[2:3]
	v_mul_u32_u24_sdwa v2, v3, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_3
	v_add3_u32 v2, v4, v2, v5
	global_store_dword v[0:1], v2, off
	s_endpgm
.size k156, .-k156
.amdhsa_kernel k156
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k157 leaves 8000c072 800066ee 8000b3d7 8000a35e 8000a63a 8000dfd0 80009a9f b500 80008e02 800057b1 80008067 80009422 800074ca 8000d193 8000672f 80000e04 80005a92 ffff71f6 80004ef7 800085e5 8000425a 8000c357 800034bf 8000ffc7 80002822 80003b38 ffffb4b7 800077aa 80000eea 8000b51a 645f 8000f18c 8000f6b3 3abd 8000ea16 8000696d 8000dc7b 8000a5df 8000d0de 8000e34f 8000c343 80001fc1 8000b6a6 80005b32 8000ab0b 800097a1 80009e6e 8000d514 800090d3 10284 80008436 80004df5 8000789b 80008966 80006afe 8000c5d7 80005e63 80000248 800052c6 ffffbf7a 8000462b 80007c29 8000388e 8000b79b
k157:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v6, 0x3ff, v0
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v6
	s_mov_b32 s4, 0x4effffff
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_lshlrev_b32_e32 v1, 1, v6
	v_sub_co_u32_e32 v4, vcc, 0, v1
	v_subb_co_u32_e64 v5, s[2:3], 0, 0, vcc
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	global_load_ushort v1, v[2:3], off offset:512
	global_load_ushort v4, v[2:3], off offset:644
	global_load_ushort v5, v[2:3], off offset:776
	s_mov_b32 s3, 0xcf000000
	v_cmp_gt_u32_e32 vcc, 63, v6
	v_bfrev_b32_e32 v2, 1
	s_movk_i32 s2, 0xff
	v_cndmask_b32_e32 v6, 63, v6, vcc
	v_bfrev_b32_e32 v3, -2
	v_cvt_f16_i16_e32 v1, v1
	v_mul_f16_e32 v1, 0xcc00, v1
	v_cvt_f32_f16_e32 v1, v1
	v_add_u16_e32 v7, v4, v5
	v_add_u16_sdwa v4, v4, v5 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_1
	v_cvt_i32_f32_e32 v8, v1
	v_cmp_le_f32_e32 vcc, s3, v1
	v_bitop3_b16 v4, v7, v4, s2 bitop3:0xec
	v_cndmask_b32_e32 v2, v2, v8, vcc
	v_cmp_nlt_f32_e32 vcc, s4, v1
	v_cndmask_b32_e32 v2, v3, v2, vcc
	v_cmp_o_f32_e32 vcc, v1, v1
	v_cndmask_b32_e32 v1, 0, v2, vcc
	v_and_b32_e32 v2, 0xffff, v4
	v_add3_u32 v1, v6, v1, v2
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k157, .-k157
.amdhsa_kernel k157
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k158 leaves 10f9320 dbb4c713 b65c6b47 9102327d 6ba946e4 464ffc91 20f582d3 fb9bcc78 d6422c6e b0e91bf3 8b8eff29 66353f2f 40dc98cb 1b825693 f6290e52 d0d059d8 ab75b905 861ce908 60c34e97 3b695455 160f2bab f0b5c6ce cb5c5413 a60357ec 80a8d433 5b503d67 35f5abfb 109c84c8 eb43ef27 c5e9020b a08fc712 7b36c31b 55dce473 3082e742 b28b6f2 e5cfcd01 c076ec76 9b1d13dd 75c42791 50692953 2b101dbc 5b71acb e05cc626 bb028811 95aa5a1d 70502d5f 4af73b9e 259d5ea4 43686d dae9b504 b5902cf5 9037c975 6adcc929 45830392 202a8f1f fad12306 d5763741 b01e139d 8ac3a61d 656acff8 401160a5 1ab74630 f55d0f87 d003b98b
k158:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v2, 2, v0
	s_mov_b64 s[2:3], 0xffffff
	v_mov_b64_e32 v[0:1], s[0:1]
	v_add_co_u32_e32 v6, vcc, v0, v2
	global_load_dword v3, v2, s[0:1] offset:512
	global_load_dword v0, v2, s[0:1] offset:772
	global_load_dword v4, v2, s[0:1] offset:1032
	global_load_dword v5, v2, s[0:1] offset:1292
	v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
	v_add_co_u32_e32 v6, vcc, v6, v2
	v_addc_co_u32_e32 v7, vcc, 0, v1, vcc
	global_load_dwordx2 v[8:9], v[6:7], off offset:1552
	v_mov_b32_e32 v1, 0
	v_mul_u32_u24_sdwa v6, v3, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
	v_lshrrev_b32_e32 v7, 8, v4
	v_sub_co_u32_e32 v8, vcc, v8, v0
	v_subbrev_co_u32_e32 v9, vcc, 0, v9, vcc
	v_cmp_lt_u64_e32 vcc, v[0:1], v[8:9]
	v_mov_b32_e32 v1, v6
	s_and_saveexec_b64 s[4:5], vcc
	s_cbranch_execz .L158_16_4
	v_cmp_ge_u32_sdwa s[8:9], v7, v4 src0_sel:DWORD src1_sel:BYTE_3
	s_and_saveexec_b64 s[6:7], s[8:9]
	s_mov_b32 s2, 0x57ffffb
	s_brev_b32 s3, 31
	s_or_b64 exec, exec, s[6:7]
	v_mov_b32_e32 v1, v0
.L158_16_4:
	s_or_b64 exec, exec, s[4:5]
	v_add_u32_e32 v0, v5, v6
	v_mul_u32_u24_sdwa v5, v3, v7 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_0
	v_mul_u32_u24_sdwa v6, v3, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_2
	v_add3_u32 v0, v0, v5, v6
	v_mul_u32_u24_sdwa v4, v3, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_3
	v_add3_u32 v0, v0, v4, v3
	s_add_i32 s2, s2, s3
	v_add3_u32 v0, v0, s2, v1
	global_store_dword v2, v0, s[0:1]
	s_endpgm
.size k158, .-k158
.amdhsa_kernel k158
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k159 leaves 889d3b1e 26d5578b c50ca17e 634436f3 17ba232 40e4252 a246b683 407ddd9b deb533aa 7cec37a6 b6c86123 55000994 f337973f 916e507c 2fa683bd 3238fece d0718ada 6ea8093d cdf6ca1 ab178b59 e4f36b05 832afe78 2161cb5d bf998f4a 5dd14317 6064584a fe9b2a55 9cd33383 3b0a3bbd d942b283 131e1b42 b154d920 4f8cf950 edc484d3 8bfb65cc 8e8f2a8a 2cc5e8e0 cafe0b2b 69351a07 76cf01a 41486392 df7fe845 7db85a7a 1bef570d ba26a347 bcb9ceb2 5af1482d f92838a1 97604818 3597200a 6f738923 daaac49 abe25b72 4a1a10cd e850ff84 eae4a424 891c217e 2752fbd7 c58b94ef 63c207a9 9d9dcc92 3bd5e775 da0d3fba 7844cd2f
k159:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v2, 2, v0
	v_lshlrev_b32_e32 v5, 1, v0
	v_mov_b32_e32 v3, 0
	global_load_dword v4, v2, s[0:1] offset:904
	global_load_dword v10, v2, s[0:1] offset:1164
	global_load_dword v11, v2, s[0:1] offset:1424
	v_sub_co_u32_e32 v6, vcc, 0, v5
	v_lshl_add_u64 v[0:1], s[0:1], 0, v[2:3]
	v_subb_co_u32_e64 v7, s[2:3], 0, 0, vcc
	v_lshl_add_u64 v[8:9], v[0:1], 0, v[6:7]
	global_load_dword v5, v2, s[0:1] offset:644
	global_load_ushort v6, v[8:9], off offset:512
	s_mov_b32 s0, 0x13418844
	v_and_b32_e32 v7, 0xff, v4
	v_cmp_lt_u32_e32 vcc, s0, v10
	v_and_b32_e32 v2, 0x2000, v11
	v_cmp_eq_u16_e64 s[0:1], 0, v2
	s_and_b64 s[2:3], vcc, s[0:1]
	v_mov_b32_e32 v2, 0x9ba45dc0
	s_and_saveexec_b64 s[0:1], s[2:3]
	v_mov_b32_e32 v2, v7
	s_or_b64 exec, exec, s[0:1]
	v_cmp_lt_i16_sdwa s[0:1], sext(v6), v3 src0_sel:BYTE_0 src1_sel:DWORD
	v_mul_i32_i24_sdwa v6, sext(v5), v7 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
	v_mul_i32_i24_sdwa v7, sext(v5), v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_1
	v_mov_b32_e32 v8, 0x7f
	v_add3_u32 v6, v4, v6, v7
	v_mul_i32_i24_sdwa v7, sext(v5), v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_2
	v_mul_i32_i24_sdwa v4, sext(v5), v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_3
	v_cndmask_b32_e64 v3, v8, 0, s[0:1]
	v_max_i32_e32 v5, 2.0, v4
	v_add3_u32 v5, v6, v7, v5
	v_and_b32_e32 v3, 0xffff, v3
	v_add3_u32 v3, v5, v4, v3
	v_add3_u32 v2, v3, v2, -1
	global_store_dword v[0:1], v2, off
	s_endpgm
.size k159, .-k159
.amdhsa_kernel k159
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k160 leaves dcb6c4cf 800000e3 dcb6c3de dcb6c4aa 80000070 dcb6c485 800000e7 8000005f 80000077 80000054 80000028 dcb6c453 dcb6c44d dcb6c3ff 80000028 800000e7 dcb6c48a dcb6c40d dcb6c3f3 8000001e 800000de 800000e3 dcb6c4af dcb6c47d dcb6c43a dcb6c43a 80000018 80000068 dcb6c411 80000040 80000018 dcb6c3d1 7fffffec dcb6c403 dcb6c43a dcb6c4ba dcb6c44f 80000026 dcb6c43a 80000043 dcb6c45e dcb6c445 dcb6c445 dcb6c466 80000086 800000d3 8000005e 80000068 800000a3 dcb6c427 80000063 800000e7 dcb6c4c5 800000c7 dcb6c48a dcb6c405 80000053 dcb6c41d dcb6c46d 80000056 8000002a 8000005e 80000076 dcb6c45b
k160:
	s_load_dwordx2 s[2:3], s[4:5], 0x0
	v_and_b32_e32 v2, 0x3ff, v0
	v_ashrrev_i32_e32 v3, 31, v2
	v_mov_b32_e32 v9, 0xffd0
	v_mov_b32_e32 v7, 0x134558fd
	v_mov_b64_e32 v[0:1], s[2:3]
	v_add_co_u32_e32 v0, vcc, v0, v2
	v_mov_b32_e32 v8, 0xc9716aeb
	v_addc_co_u32_e32 v1, vcc, v1, v3, vcc
	global_load_ubyte v3, v[0:1], off offset:512
	global_load_ubyte v4, v[0:1], off offset:580
	global_load_ubyte v5, v[0:1], off offset:716
	global_load_ubyte v6, v[0:1], off offset:648
	v_mov_b32_e32 v0, 0x6a
	v_bfrev_b32_e32 v1, 1
	v_lshlrev_b32_e32 v2, 2, v2
	v_sub_u16_e32 v10, v3, v4
	v_sub_u16_e32 v11, v4, v3
	v_xor_b32_e32 v13, -1, v4
	v_cmp_ge_i32_sdwa vcc, sext(v3), sext(v4) src0_sel:BYTE_0 src1_sel:BYTE_0
	v_and_b32_e32 v12, 7, v4
	v_and_b32_e32 v5, 0x80, v5
	v_cndmask_b32_e32 v3, v10, v11, vcc
	v_and_b32_e32 v4, 7, v13
	v_cmp_eq_u32_e32 vcc, 0, v5
	v_lshlrev_b16_e32 v5, v12, v3
	v_lshrrev_b16_e32 v0, v4, v0
	v_or_b32_e32 v0, v5, v0
	v_cmp_ne_u32_sdwa s[0:1], v3, v6 src0_sel:BYTE_0 src1_sel:DWORD
	s_and_b64 vcc, s[0:1], vcc
	v_cndmask_b32_e64 v3, v7, 1, vcc
	v_cndmask_b32_e64 v0, v9, v0, s[0:1]
	v_cndmask_b32_e32 v1, v8, v1, vcc
	v_cndmask_b32_e64 v0, 0, v0, s[0:1]
	v_bfe_i32 v0, v0, 0, 8
	v_add_u32_e32 v1, v3, v1
	v_mov_b32_e32 v3, 0x68
	v_add3_u32 v0, v0, v1, v3
	global_store_dword v2, v0, s[2:3]
	s_endpgm
.size k160, .-k160
.amdhsa_kernel k160
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k161 leaves ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027 ea33f027
k161:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	s_mov_b32 s3, 0
	s_load_dword s2, s[0:1], 0x108
	s_and_b32 s2, s2, 2.0
	s_cmp_eq_u64 s[2:3], 0
	s_cbranch_scc1 .L161_11_4
	s_add_u32 s4, s0, 0x180
	s_addc_u32 s5, s1, 0
	s_add_u32 s6, s0, 0x188
	s_addc_u32 s7, s1, 0
	s_and_b32 s8, s2, 0x4000
	s_cmp_eq_u32 s8, 0
	s_cselect_b64 s[2:3], -1, 0
	s_and_b64 s[2:3], s[2:3], exec
	s_cselect_b32 s3, s5, s7
	s_cselect_b32 s2, s4, s6
	v_mov_b32_e32 v1, 0
	global_load_ushort v1, v1, s[2:3]
	s_load_dword s4, s[0:1], 0x158
	v_readfirstlane_b32 s2, v1
	s_lshl_b32 s5, s2, 2
	s_cmp_eq_u32 s8, 0
	s_cselect_b64 s[2:3], -1, 0
	s_and_b64 s[6:7], s[2:3], exec
	s_cselect_b32 s5, 0x1ea, s5
	s_and_b32 s5, s5, 0xfffe
	s_cmp_lt_u32 s4, s5
	s_mov_b32 s6, 0
	s_cbranch_scc0 .L161_11_3
.L161_11_2:
	s_add_i32 s6, s6, 1
	s_cmp_lt_u32 s6, 4
	s_cbranch_scc1 .L161_11_2
.L161_11_3:
	s_load_dword s6, s[0:1], 0x150
	s_and_b64 s[2:3], s[2:3], exec
	s_cselect_b32 s2, s6, s4
	s_add_i32 s2, s5, s2
	s_add_i32 s3, s2, 41
.L161_11_4:
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	v_mov_b32_e32 v1, s3
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k161, .-k161
.amdhsa_kernel k161
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k162 leaves ec2812a c2319a0f 8d4a5a48 194cbec1 b97772c9 32d2f912 3c67f521 6f114f26 f58d29db abb04055 5c77ee68 e8471501 847bd4b6 48637979 854880fd 4a528827 235f8232 99ee6a65 d547f25a 181d0db5 6e2403c6 925449fe f3866921 aac987c1 cd089193 8f2728e1 92d594e8 ce2f44da ed8fe495 f68131a9 8c43d59d c54025fb 9d8bbf1a 81647aed 63cf962a bd5287b9 dec59f16 29a0f6ca 9a0e50c5 31e0683d 8c99235b 729839ed 338bbeb8 31110b86 5f5d32bd ec0a9db0 78da5ff5 a8aadcaf 968827db 706733f5 945ad0a a0c41549 13a8d046 a7380a01 af8995bd 19a7a4b9 69701c36 561685f9 3e01f306 691524a2 4dc7cbe5 e92fe1c cd4869ed 26e0bd
k162:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v1, 0x3ff, v0
	v_lshlrev_b32_e32 v6, 2, v1
	v_lshlrev_b32_e32 v1, 1, v1
	v_mov_b32_e32 v7, 0
	v_sub_co_u32_e32 v4, vcc, 0, v1
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[6:7]
	v_subb_co_u32_e64 v5, s[2:3], 0, 0, vcc
	v_lshl_add_u64 v[8:9], v[2:3], 0, v[4:5]
	v_lshl_add_u64 v[10:11], v[2:3], 0, v[6:7]
	global_load_ushort v1, v[8:9], off offset:772
	global_load_dword v7, v[10:11], off offset:1172
	global_load_dword v4, v6, s[0:1] offset:512
	global_load_dword v5, v6, s[0:1] offset:904
	v_and_b32_e32 v6, 3, v0
	s_mov_b64 s[4:5], 0
	s_mov_b32 s6, 0
	v_add_u32_e32 v0, 3, v6
	s_mov_b64 s[2:3], 0
	v_add_u32_e32 v6, v6, v7
.L162_19_1:
	v_cndmask_b32_e64 v7, v1, 0, s[4:5]
	s_add_i32 s6, s6, 1
	v_or_b32_sdwa v8, v5, sext(v7) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_lshrrev_b16_e32 v7, 1, v7
	v_cmp_ge_u32_e32 vcc, s6, v0
	v_and_b32_e32 v7, 1, v7
	s_or_b64 s[2:3], vcc, s[2:3]
	v_cmp_eq_u32_e64 s[4:5], 1, v7
	v_add_u32_e32 v4, v4, v8
	s_andn2_b64 s[0:1], s[0:1], exec
	s_and_b64 s[8:9], s[4:5], exec
	v_xor_b32_e32 v4, v4, v6
	s_or_b64 s[0:1], s[0:1], s[8:9]
	s_andn2_b64 exec, exec, s[2:3]
	s_cbranch_execnz .L162_19_1
	s_or_b64 exec, exec, s[2:3]
	v_and_b32_e32 v0, 0x800, v1
	v_cmp_eq_u16_e32 vcc, 0, v0
	v_cndmask_b32_e32 v0, 0, v1, vcc
	v_bfe_i32 v0, v0, 0, 16
	v_cndmask_b32_e64 v1, 0, 1, s[0:1]
	v_add3_u32 v0, v4, v0, v1
	global_store_dword v[2:3], v0, off
	s_endpgm
.size k162, .-k162
.amdhsa_kernel k162
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k163 leaves 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6
k163:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	s_mov_b32 s10, 0x9ba74ef6
	s_load_dword s11, s[0:1], 0x120
	s_cmp_lt_u32 s11, 0x9ba74ef6
	s_cselect_b64 s[2:3], -1, 0
	s_cmp_gt_u32 s11, 0x9ba74ef5
	s_cbranch_scc1 .L163_17_2
	s_mov_b32 s10, 6
.L163_17_2:
	s_load_dword s4, s[0:1], 0x140
	s_and_b64 vcc, exec, s[2:3]
	s_cmp_lg_u32 s4, 0x9ba74ef6
	s_cselect_b64 s[2:3], -1, 0
	s_cmp_eq_u32 s4, 0x9ba74ef6
	s_cbranch_scc0 .L163_17_4
	s_load_dwordx2 s[4:5], s[0:1], 0x158
	s_mov_b64 s[6:7], -1
	s_cbranch_execz .L163_17_5
	s_branch .L163_17_6
.L163_17_4:
	s_mov_b64 s[6:7], 0
.L163_17_5:
	s_cmp_eq_u32 s11, 2.0
	s_cselect_b64 s[6:7], -1, 0
	s_mov_b32 s5, s10
.L163_17_6:
	s_andn2_b64 vcc, exec, s[6:7]
	s_cbranch_vccnz .L163_17_13
	s_load_dword s4, s[0:1], 0x168
	s_load_dword s10, s[0:1], 0x1c8
	s_mov_b64 s[6:7], -1
	s_cmp_lt_u32 s4, -9
	s_cbranch_scc0 .L163_17_9
	s_mov_b64 s[6:7], 0
.L163_17_9:
	s_andn2_b64 vcc, exec, s[6:7]
	s_cbranch_vccnz .L163_17_13
	s_andn2_b64 vcc, exec, s[2:3]
	s_cbranch_vccnz .L163_17_12
	s_load_dwordx2 s[4:5], s[0:1], 0x1a8
.L163_17_12:
	s_mov_b32 s10, s5
.L163_17_13:
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	v_mov_b32_e32 v1, s10
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k163, .-k163
.amdhsa_kernel k163
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k164 leaves ffffff7f ffffff80 ffffff80 ffffff80 ffffff80 ffffff7f ffffff80 ffffff80 ffffff80 ffffff80 ffffff80 ffffff80 ffffff80 ffffff7f ffffff80 ffffff80 ffffff80 ffffff80 ffffff7f ffffff80 ffffff80 ffffff80 ffffff80 ffffff80 ffffff80 ffffff80 ffffff7f ffffff80 ffffff80 ffffff80 ffffff80 ffffff7f ffffff80 ffffff80 ffffff7f ffffff80 ffffff80 ffffff80 ffffff80 ffffff7f ffffff80 ffffff80 ffffff80 ffffff80 ffffff80 ffffff80 ffffff80 ffffff7f ffffff80 ffffff80 ffffff80 ffffff80 ffffff7f ffffff80 ffffff80 ffffff80 ffffff80 ffffff80 ffffff80 ffffff80 ffffff7f ffffff80 ffffff80 ffffff80
k164:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v2, 2, v0
	v_mov_b32_e32 v5, 0xff00ff00
	v_mov_b32_e32 v6, 0xff00ff
	global_load_dword v1, v2, s[0:1] offset:1288
	global_load_sbyte v3, v0, s[0:1] offset:1548
	global_load_dword v4, v2, s[0:1] offset:1028
	v_mov_b32_e32 v0, 0x3800
	s_mov_b32 s6, 0x4f7fffff
	s_mov_b32 s2, 0
	s_mov_b32 s3, 0xc1e00000
	s_mov_b32 s4, 0xffc00000
	v_bfrev_b32_e32 v7, 1
	s_mov_b32 s5, 0x41dfffff
	v_cvt_f16_i16_e32 v3, v3
	v_cmp_nlg_f16_e32 vcc, 0.5, v3
	v_cndmask_b32_e32 v0, v0, v3, vcc
	v_mul_f16_e32 v0, 0x4c00, v0
	v_cvt_f32_f16_e32 v0, v0
	v_sub_co_u32_e32 v1, vcc, v4, v1
	v_bfrev_b32_e32 v3, -2
	v_cvt_u32_f32_e32 v8, v0
	v_addc_co_u32_e32 v4, vcc, v5, v6, vcc
	v_cmp_le_f32_e32 vcc, 0, v0
	v_cndmask_b32_e32 v1, 0, v8, vcc
	v_cmp_nlt_f32_e32 vcc, s6, v0
	v_cndmask_b32_e32 v0, -1, v1, vcc
	v_and_b32_e32 v0, 0xff, v0
	v_cvt_f64_u32_e32 v[0:1], v0
	v_ldexp_f64 v[0:1], -v[0:1], 4
	v_cvt_i32_f64_e32 v5, v[0:1]
	v_cmp_le_f64_e32 vcc, s[2:3], v[0:1]
	v_cndmask_b32_e32 v5, v7, v5, vcc
	v_cmp_nlt_f64_e32 vcc, s[4:5], v[0:1]
	v_cndmask_b32_e32 v3, v3, v5, vcc
	v_cmp_o_f64_e32 vcc, v[0:1], v[0:1]
	v_cndmask_b32_e32 v0, 0, v3, vcc
	v_add_u32_e32 v0, v4, v0
	global_store_dword v2, v0, s[0:1]
	s_endpgm
.size k164, .-k164
.amdhsa_kernel k164
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k165 leaves 8da2c717 b29c6a80 32846e9f d5ad374 680addb 2b7a5144 ab625563 8638ba38 7f5e949f a4583808 24403c27 ff16a0fc f83c7b63 1d361ecc 9d1e22eb 77f487c0 711a6227 96140590 15fc09af f0d26e84 e9f848eb ef1ec54 8ed9f073 69b05548 62d62faf 87cfd318 7b7d737 e28e3c0c dbb41673 adb9dc 8095bdfb 5b6c22d0 5491fd37 798ba0a0 f973a4bf d44a0994 cd6fe3fb f2698764 72518b83 4d27f058 464dcabf 6b476e28 eb2f7247 c605d71c bf2bb183 e42554ec 640d590b 3ee3bde0 38099847 5d033bb0 dceb3fcf b7c1a4a4 b0e77f0b d5e12274 55c92693 309f8b68 29c565cf 4ebf0938 cea70d57 a97d722c a2a34c93 c79ceffc 4784f41b 225b58f0
k165:
	s_load_dwordx2 s[8:9], s[4:5], 0x0
	v_mov_b32_e32 v1, 0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_ubyte v3, v1, s[8:9] offset:272
	s_load_dwordx4 s[4:7], s[8:9], 0x128
	global_load_dword v2, v0, s[8:9] offset:512
	s_add_u32 s10, s8, 0x170
	s_addc_u32 s11, s9, 0
	v_mov_b64_e32 v[4:5], s[6:7]
	v_cmp_lt_i64_e64 s[0:1], s[4:5], v[4:5]
	v_cmp_ge_i64_e64 s[2:3], s[4:5], v[4:5]
	s_and_b64 vcc, exec, s[0:1]
	v_and_b32_e32 v3, 1, v3
	v_cmp_eq_u32_e64 s[12:13], 1, v3
	s_cbranch_vccz .L165_9_2
	s_load_dword s5, s[10:11], 0x0
	s_and_b32 s10, s5, 0xff
	s_mulk_i32 s10, 0x62
	s_add_i32 s5, s5, s10
	v_xor_b32_e32 v4, s5, v2
	s_mov_b64 s[10:11], 0
	s_branch .L165_9_3
.L165_9_2:
	s_mov_b64 s[10:11], -1
.L165_9_3:
	s_andn2_b64 vcc, exec, s[10:11]
	s_mov_b64 s[10:11], s[12:13]
	s_cbranch_vccnz .L165_9_5
	s_mov_b64 s[10:11], -1
	v_mov_b32_e32 v4, v2
.L165_9_5:
	s_lshr_b32 s5, s7, 31
	v_cndmask_b32_e64 v2, 0, 1, s[12:13]
	v_cmp_eq_u32_e32 vcc, s5, v2
	v_mov_b32_e32 v5, 0x406f9062
	v_mov_b32_e32 v2, 0x8001
	s_cbranch_vccnz .L165_9_19
	s_load_dwordx2 s[12:13], s[8:9], 0x170
	s_mov_b32 s5, 0
	v_and_b32_e32 v5, 3, v4
	v_cndmask_b32_e64 v2, 0, 1, s[2:3]
	v_mov_b32_e32 v3, s5
	v_add_u32_e32 v5, 2, v5
	s_mov_b64 s[2:3], 0
.L165_9_7:
	s_add_i32 s5, s5, 1
	v_cmp_ge_u32_e32 vcc, s5, v5
	s_or_b64 s[2:3], vcc, s[2:3]
	s_andn2_b64 s[14:15], s[14:15], exec
	s_and_b64 s[16:17], s[10:11], exec
	v_mov_b32_e32 v6, s5
	s_mov_b64 s[10:11], -1
	s_or_b64 s[14:15], s[14:15], s[16:17]
	s_andn2_b64 exec, exec, s[2:3]
	s_cbranch_execnz .L165_9_7
	s_or_b64 exec, exec, s[2:3]
	v_mov_b32_e32 v8, 0xa596c9d8
	v_mov_b32_e32 v9, 0xc33eafeb
	v_cmp_gt_i64_e32 vcc, s[12:13], v[8:9]
	s_and_b64 s[2:3], vcc, exec
	v_mov_b32_e32 v8, s7
	v_cmp_lt_i64_e32 vcc, s[6:7], v[2:3]
	v_and_b32_e32 v6, 3, v6
	v_mov_b32_e32 v5, 0x200000
	v_cndmask_b32_e32 v3, 0, v8, vcc
	v_mov_b32_e32 v8, s6
	v_mov_b32_e32 v7, s4
	v_add_u32_e32 v6, 1, v6
	v_cndmask_b32_e32 v2, v2, v8, vcc
	v_cndmask_b32_e64 v5, v5, v7, s[14:15]
	v_and_b32_e32 v7, 3, v6
	s_cselect_b32 s2, s13, 0xc33eafeb
	s_cselect_b32 s5, s12, 0xa596c9d8
	v_add_u32_e32 v2, v2, v3
	v_cndmask_b32_e64 v3, 0, 1, s[0:1]
	v_add_u32_e32 v7, 2, v7
	s_add_i32 s5, s5, s2
	s_mov_b32 s7, 0
	s_mov_b64 s[2:3], 0
	v_cmp_ne_u32_e64 s[0:1], 1, v3
	s_mov_b32 s18, 0
	s_branch .L165_9_11
.L165_9_9:
	s_or_b64 exec, exec, s[12:13]
.L165_9_10:
	s_add_i32 s18, s18, 1
	v_cmp_ge_u32_e32 vcc, s18, v6
	s_or_b64 s[2:3], vcc, s[2:3]
	s_andn2_b64 s[10:11], s[10:11], exec
	s_and_b64 s[12:13], -1, exec
	s_or_b64 s[10:11], s[10:11], s[12:13]
	s_andn2_b64 exec, exec, s[2:3]
	s_cbranch_execz .L165_9_18
.L165_9_11:
	s_and_b64 s[12:13], -1, exec
	s_cselect_b32 s6, 0, s4
	s_and_b32 s6, s6, 0x10000
	s_cmp_lg_u64 s[6:7], 0
	s_cbranch_scc1 .L165_9_10
	s_mov_b32 s6, 1
	s_mov_b64 s[12:13], 0
	s_branch .L165_9_15
.L165_9_13:
	v_add_u32_e32 v4, v4, v2
	s_add_i32 s6, s6, 1
	s_andn2_b64 s[14:15], s[14:15], exec
.L165_9_14:
	s_or_b64 exec, exec, s[16:17]
	s_and_b64 s[16:17], exec, s[14:15]
	s_or_b64 s[12:13], s[16:17], s[12:13]
	s_andn2_b64 exec, exec, s[12:13]
	s_cbranch_execz .L165_9_9
.L165_9_15:
	v_cmp_lt_u32_e32 vcc, s6, v7
	s_or_b64 s[14:15], s[14:15], exec
	s_and_saveexec_b64 s[16:17], vcc
	s_cbranch_execz .L165_9_14
	s_and_b64 vcc, exec, s[0:1]
	s_cbranch_vccnz .L165_9_13
	v_mov_b32_e32 v4, s5
	s_branch .L165_9_13
.L165_9_18:
	s_or_b64 exec, exec, s[2:3]
	v_mov_b32_e32 v2, v4
.L165_9_19:
	v_cndmask_b32_e64 v3, 0, 1, s[10:11]
	v_lshl_add_u64 v[0:1], s[8:9], 0, v[0:1]
	v_add3_u32 v2, v2, v3, v5
	global_store_dword v[0:1], v2, off
	s_endpgm
.size k165, .-k165
.amdhsa_kernel k165
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k166 leaves 33465398 86b2d0a7 9772ac03 21eab5f1 483e4fa9 3bf07e89 e60d5a09 923dd3f6 35669858 3f31e3a7 c5d1f803 f632e5f1 7eea0fa9 be8a7e89 fd7c5a09 a9c5a526 c731dd18 37b1f6a7 81f24403 704315f1 8bf2cfa9 ec0e7e89 c53e5a09 80667656 9f7221d8 75f309a7 4e419003 2aea45f1 948a8fa9 857c7e89 5cc65a09 9d724786 3e926698 93621ca7 1852dc03 dffa75f1 16124fa9 da407e89 90e65a09 4e3318b6 bb32ab58 2bd22fa7 b5322803 6a8ea5f1 707e0fa9 d2477e89 9d725a09 be91e9e6 3362f018 8feb42a7 7f3e7403 d76fd5f1 b3cdcfa9 3a1d7e89 8e325a09 5b31bb16 fbd234d8 1d3255a7 9469c003 8c4a05f1 23dc8fa9 3cb67e89 beb25a09 33728c46
k166:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v0
	s_mov_b32 s5, 0
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[0:1]
	global_load_dwordx2 v[4:5], v[2:3], off offset:512
	global_load_dwordx2 v[6:7], v[2:3], off offset:1032
	s_load_dword s4, s[0:1], 0x108
	s_load_dwordx2 s[2:3], s[0:1], 0x118
	v_mov_b32_e32 v1, -1
	s_movk_i32 s8, 0x7fff
	s_movk_i32 s9, 0x4000
	s_bitset0_b32 s4, 31
	s_ashr_i64 s[2:3], s[2:3], 33
	v_mov_b64_e32 v[2:3], s[2:3]
	v_cmp_lt_i64_e32 vcc, s[4:5], v[2:3]
	s_movk_i32 s11, 0x3a00
	s_and_b64 s[6:7], vcc, exec
	s_mov_b32 s10, 0x5040100
	s_cselect_b32 s3, 0, s3
	s_cselect_b32 s2, s4, s2
	s_add_i32 s2, s2, s3
	v_or_b32_e32 v2, s4, v4
	v_or_b32_e32 v3, v5, v5
	v_xor_b32_e32 v2, s4, v2
	v_xor_b32_e32 v5, -1, v6
	v_xor_b32_sdwa v8, v6, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_xor_b32_e32 v9, -1, v7
	v_xor_b32_sdwa v1, v7, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_xor_b32_e32 v10, 0x3fe00000, v3
	v_or_b32_e32 v2, v2, v4
	v_lshrrev_b16_e64 v5, v5, s8
	v_lshrrev_b16_e64 v8, v8, s9
	v_lshlrev_b16_e32 v3, v7, v3
	v_lshrrev_b16_e64 v9, v9, s11
	v_lshrrev_b16_e64 v1, v1, 64
	v_lshlrev_b16_sdwa v4, v7, v10 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
	v_lshlrev_b16_e32 v7, v6, v2
	v_lshlrev_b16_sdwa v2, v6, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
	v_or_b32_e32 v3, v3, v9
	v_or_b32_e32 v1, v4, v1
	v_or_b32_e32 v4, v7, v5
	v_or_b32_e32 v2, v2, v8
	v_perm_b32 v1, v1, v3, s10
	v_perm_b32 v2, v2, v4, s10
	v_add3_u32 v1, v2, v1, s2
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k166, .-k166
.amdhsa_kernel k166
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k167 leaves ffff8301 2e00 fffffc90 ffffccde 0 6b13 6 840 68c0 ffffa704 48 4535 5d21 ffffe3e4 ffffd640 8 a 2000 ffffca04 ffffbe1b 4260 5cd0 ffffbc1a fffffb00 3706 ffff9902 ffffb100 3531 2a81 b0 ffffa422 72c8 1e01 1220 ffff9684 ffffb041 1034 82 ffff8a20 ffffec46 444 ffff8ad2 7c80 2901 21 ffffc600 28 84 ffffea13 3c2 6500 ffffa202 ffffde0c 4040 5828 2 ffffd242 7ca0 4c00 18c0 ffffc4c1 ffffb920 32 5640
k167:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_mov_b32_e32 v1, 0
	s_mov_b32 s2, 0
	v_lshlrev_b32_e32 v10, 2, v0
	global_load_ubyte v4, v0, s[0:1] offset:772
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[0:1]
	global_load_ushort v5, v[2:3], off offset:840
	global_load_ushort v6, v[2:3], off offset:972
	s_mov_b32 s3, 0xc1e00000
	s_mov_b32 s4, 0xffc00000
	v_bfrev_b32_e32 v7, 1
	s_mov_b32 s5, 0x41dfffff
	v_bfrev_b32_e32 v8, -2
	v_mov_b32_e32 v9, 0x69
	s_mov_b32 s6, 0xffff
	v_cvt_f64_u32_e32 v[0:1], v4
	v_ldexp_f64 v[2:3], v[0:1], 4
	v_cvt_i32_f64_e32 v4, v[2:3]
	v_cmp_le_f64_e32 vcc, s[2:3], v[2:3]
	v_cndmask_b32_e32 v4, v7, v4, vcc
	v_cmp_nlt_f64_e32 vcc, s[4:5], v[2:3]
	v_cndmask_b32_e32 v4, v8, v4, vcc
	v_cmp_o_f64_e32 vcc, v[2:3], v[2:3]
	v_cndmask_b32_e32 v2, 0, v4, vcc
	v_xor_b32_e32 v3, -1, v2
	v_cmp_ne_u16_e32 vcc, v2, v5
	v_cndmask_b32_e32 v2, v9, v3, vcc
	v_and_b32_sdwa v2, s6, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_cvt_f64_u32_e32 v[2:3], v2
	v_fmac_f64_e32 v[2:3], 0xc0040000, v[0:1]
	v_cvt_i32_f64_e32 v0, v[2:3]
	v_cmp_le_f64_e32 vcc, s[2:3], v[2:3]
	v_cndmask_b32_e32 v0, v7, v0, vcc
	v_cmp_nlt_f64_e32 vcc, s[4:5], v[2:3]
	v_cndmask_b32_e32 v0, v8, v0, vcc
	v_cmp_o_f64_e32 vcc, v[2:3], v[2:3]
	v_cndmask_b32_e32 v0, 0, v0, vcc
	v_and_b32_e32 v0, v0, v6
	v_bfe_i32 v0, v0, 0, 16
	global_store_dword v10, v0, s[0:1]
	s_endpgm
.size k167, .-k167
.amdhsa_kernel k167
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k168 leaves 8a130 8a6b0 8a4f0 89ae0 89c40 89e50 8a870 8a4c0 8a750 8a5e0 89be0 89eb0 8a260 89d80 89f60 8a890 89d70 8a520 8a2d0 8a270 8a880 89cb0 8a650 89c50 8a390 8a450 899c0 8a640 89ea0 89bf0 89d40 8a020 899b0 8a390 8a0b0 89a00 8a4c0 89b20 8a430 8a3e0 89fd0 8a2c0 8a7a0 89dc0 89ae0 89a60 89b20 8a7b0 8a5f0 8a1f0 89e90 8a190 8a100 89990 8a210 89b70 89c10 8a130 8a580 8a550 8a720 8a8c0 8a8f0 89f30
k168:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v2, 0x3ff, v0
	s_mov_b32 s2, 0x41800000
	s_mov_b32 s4, 0xcf000000
	v_bfrev_b32_e32 v4, 1
	global_load_ubyte v3, v2, s[0:1] offset:512
	s_load_dword s3, s[0:1], 0x118
	s_mov_b32 s5, 0x4effffff
	v_bfrev_b32_e32 v6, -2
	v_lshlrev_b32_e32 v2, 2, v2
	s_not_b32 s3, s3
	s_ashr_i32 s6, s3, 16
	s_sext_i32_i16 s3, s3
	v_cvt_f32_i32_e32 v0, s6
	v_cvt_f32_i32_e32 v5, s3
	s_mov_b32 s3, 0x4f7fffff
	v_trunc_f32_e64 v1, |v0|
	v_trunc_f32_e64 v0, |v5|
	v_pk_mul_f32 v[0:1], v[0:1], s[2:3] op_sel_hi:[1,0]
	v_cvt_f32_ubyte0_e32 v3, v3
	v_cvt_f16_f32_e32 v3, v3
	v_cvt_i32_f32_e32 v5, v1
	v_cvt_i32_f32_e32 v7, v0
	v_cmp_le_f32_e32 vcc, s4, v1
	v_mul_f16_e32 v3, 0x4c00, v3
	v_cvt_f32_f16_e32 v3, v3
	v_cndmask_b32_e32 v5, v4, v5, vcc
	v_cmp_le_f32_e32 vcc, s4, v0
	v_cndmask_b32_e32 v4, v4, v7, vcc
	v_cmp_nlt_f32_e32 vcc, s5, v1
	v_cndmask_b32_e32 v5, v6, v5, vcc
	v_cmp_nlt_f32_e32 vcc, s5, v0
	v_cndmask_b32_e32 v4, v6, v4, vcc
	v_cmp_o_f32_e32 vcc, v1, v1
	v_cndmask_b32_e32 v1, 0, v5, vcc
	v_cvt_u32_f32_e32 v5, v3
	v_cmp_o_f32_e32 vcc, v0, v0
	v_cndmask_b32_e32 v0, 0, v4, vcc
	v_cmp_le_f32_e32 vcc, 0, v3
	v_add_u32_e32 v0, v0, v1
	v_cndmask_b32_e32 v1, 0, v5, vcc
	v_cmp_nlt_f32_e32 vcc, s3, v3
	v_cndmask_b32_e32 v1, -1, v1, vcc
	v_add_u32_e32 v0, v0, v1
	global_store_dword v2, v0, s[0:1]
	s_endpgm
.size k168, .-k168
.amdhsa_kernel k168
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k169 leaves 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a 69c8fe9a
k169:
	s_load_dwordx2 s[2:3], s[4:5], 0x0
	s_load_dwordx4 s[4:7], s[2:3], 0x128
	v_mov_b64_e32 v[2:3], s[4:5]
	s_cmp_lt_i32 s6, 0x8001
	v_cmp_ge_i64_e64 s[0:1], s[6:7], v[2:3]
	s_cselect_b64 s[6:7], -1, 0
	s_or_b64 s[6:7], s[0:1], s[6:7]
	s_andn2_b64 vcc, exec, s[6:7]
	s_cbranch_vccnz .L169_9_2
	s_mov_b64 s[6:7], s[4:5]
	s_branch .L169_9_3
.L169_9_2:
	s_mov_b32 s7, 0xffff
	s_mov_b32 s6, 50
.L169_9_3:
	s_load_dword s9, s[2:3], 0x1a8
	s_andn2_b64 vcc, exec, s[0:1]
	v_and_b32_e32 v0, 0x3ff, v0
	s_cbranch_vccnz .L169_9_5
	s_add_i32 s7, s7, s7
	s_add_i32 s6, s6, s6
.L169_9_5:
	s_mul_i32 s0, s4, 15
	s_mul_hi_u32 s1, s4, -1
	s_add_i32 s1, s1, s0
	s_sub_i32 s0, s1, s5
	s_sub_i32 s8, s0, s4
	s_bitcmp1_b32 s9, 22
	s_cbranch_scc1 .L169_9_9
	s_mul_i32 s0, s4, 0x25a08526
	s_lshr_b32 s1, s4, 1
	s_add_i32 s0, s1, s0
	s_lshl_b32 s1, s5, 31
	s_add_i32 s1, s0, s1
	s_lshl_b32 s0, s4, 31
	s_add_u32 s0, s0, 0x80000000
	s_addc_u32 s1, s1, 0xda5f7ad9
	s_cbranch_execnz .L169_9_8
	s_add_i32 s7, s7, s7
	s_add_i32 s6, s6, s6
.L169_9_8:
	global_load_ubyte v1, v0, s[2:3] offset:512
	v_cmp_gt_i64_e64 s[0:1], s[0:1], -1
	s_and_b64 vcc, exec, s[0:1]
	s_add_i32 s0, s4, s5
	s_add_i32 s1, s6, s7
	s_add_i32 s0, s1, s0
	s_add_i32 s0, s0, s8
	v_and_b32_e32 v1, 1, v1
	v_add_u32_e32 v1, s0, v1
	s_branch .L169_9_10
.L169_9_9:
	s_add_i32 s0, s8, -1.0
	v_mov_b32_e32 v1, s0
.L169_9_10:
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_dword v0, v1, s[2:3]
	s_endpgm
.size k169, .-k169
.amdhsa_kernel k169
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k170 leaves 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1 8ddedbc1
k170:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_mov_b32_e32 v1, 0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v3, 2, v0
	global_load_ushort v2, v1, s[0:1] offset:272
	s_load_dwordx2 s[2:3], s[0:1], 0x140
	s_load_dword s6, s[0:1], 0x100
	s_load_dwordx2 s[4:5], s[0:1], 0x128
	v_mov_b64_e32 v[0:1], s[2:3]
	v_lshrrev_b16_e32 v2, 15, v2
	v_readfirstlane_b32 s2, v2
	s_bitcmp1_b32 s2, 0
	s_cselect_b32 s3, s5, -1
	s_cselect_b32 s2, s4, -2
	v_cmp_ge_u64_e32 vcc, s[2:3], v[0:1]
	s_and_b64 s[4:5], vcc, exec
	s_cselect_b32 s3, 0xfff, 0
	s_or_b32 s4, s6, 1
	v_cvt_f32_u32_e32 v1, s4
	v_lshlrev_b16_e64 v0, 15, s3
	v_sub_u32_e32 v2, s3, v0
	v_readfirstlane_b32 s7, v0
	v_rcp_iflag_f32_e32 v1, v1
	v_subrev_u32_e32 v4, s3, v0
	v_cmp_eq_u32_e32 vcc, s3, v0
	s_sext_i32_i16 s3, s7
	s_ashr_i32 s3, s3, 31
	v_mul_f32_e32 v1, 0x4f7ffffe, v1
	s_and_b32 s3, s3, 0xff
	v_cvt_u32_f32_e32 v1, v1
	s_lshl_b32 s7, s3, 8
	s_lshl_b32 s2, s2, 8
	s_lshl_b32 s3, s3, 16
	v_or_b32_sdwa v0, s7, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_1
	s_and_b32 s2, s2, 0xff000000
	v_or_b32_e32 v0, s3, v0
	s_sub_i32 s5, 0, s4
	v_or_b32_e32 v0, s2, v0
	v_readfirstlane_b32 s2, v1
	s_mul_i32 s5, s5, s2
	s_mul_hi_u32 s3, s2, s5
	s_add_i32 s2, s2, s3
	s_mul_hi_u32 s2, s6, s2
	s_mul_i32 s2, s2, s4
	s_sub_i32 s2, s6, s2
	s_sub_i32 s3, s2, s4
	s_cmp_ge_u32 s2, s4
	s_cselect_b32 s2, s3, s2
	s_sub_i32 s3, s2, s4
	v_cndmask_b32_e32 v2, v4, v2, vcc
	s_cmp_ge_u32 s2, s4
	s_cselect_b32 s2, s3, s2
	v_add_u32_sdwa v0, sext(v2), v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
	v_add_u32_e32 v0, s2, v0
	global_store_dword v3, v0, s[0:1]
	s_endpgm
.size k170, .-k170
.amdhsa_kernel k170
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k171 leaves 7fffffff 8037af77 a7b6878f 7fffffff 7fffffff d02fb51f 9ac175ef 99c0 7fffffff 7fffffff 904bd927 a6b077bf 7fffffff 7fffffff 885053a7 c9bdbbff 7fffffff 84461f0 82d1f927 7fffffff 7fffffff a60b613f 92ecbfc3 7fffffff 7fffffff 7fffffff 5c9a26f 8d6c4dbf 7fffffff 7fffffff 6210 9a0cbfff d5f7e28f cc0 7fffffff 7fffffff c26dffaf 873251bf 7fffffff 7fffffff b16147cf 82a80a9f 7fffffff 95ad135f a2d1baef 7fffffff 7fffffff c8587bff 96c4f11f f100 7fffffff 7fffffff 8d2c2457 a0f5fa3f 7fffffff 7fffffff 861486df c26ee11f 7fffffff 4a3b0b0 8178123f 7fffffff 7fffffff a0d941ff
k171:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v4, 0x3ff, v0
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v4
	v_bfrev_b32_e32 v6, -2
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_lshlrev_b32_e32 v1, 1, v4
	v_sub_co_u32_e32 v4, vcc, 0, v1
	s_movk_i32 s4, 0x4c00
	v_subb_co_u32_e64 v5, s[2:3], 0, 0, vcc
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	global_load_ushort v1, v[2:3], off offset:512
	global_load_dword v4, v0, s[0:1] offset:644
	s_mov_b32 s2, 0xcf000000
	v_bfrev_b32_e32 v3, 1
	s_mov_b32 s3, 0x4effffff
	v_cvt_f16_i16_e32 v1, v1
	v_cvt_f32_f16_e32 v2, v1
	v_cvt_i32_f32_e32 v5, v2
	v_cmp_le_f32_e32 vcc, s2, v2
	v_cndmask_b32_e32 v5, v3, v5, vcc
	v_cmp_nlt_f32_e32 vcc, s3, v2
	v_cndmask_b32_e32 v5, v6, v5, vcc
	v_cmp_o_f32_e32 vcc, v2, v2
	v_cndmask_b32_e32 v2, 0, v5, vcc
	v_cvt_f16_i16_sdwa v2, sext(v2) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
	v_cmp_neq_f16_e32 vcc, v1, v2
	v_cndmask_b32_e32 v1, v2, v1, vcc
	v_cvt_f32_f16_e32 v2, v1
	v_mul_f16_e64 v1, |v1|, s4
	v_cvt_f32_f16_e32 v1, v1
	s_mov_b32 s4, 0x4f7fffff
	v_cvt_u32_f32_e32 v5, v2
	v_cmp_le_f32_e32 vcc, 0, v2
	v_cvt_i32_f32_e32 v7, v1
	v_cndmask_b32_e32 v5, 0, v5, vcc
	v_cmp_nlt_f32_e32 vcc, s4, v2
	v_cndmask_b32_e32 v2, -1, v5, vcc
	v_cmp_le_f32_e32 vcc, s2, v1
	v_mul_u32_u24_sdwa v5, v2, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_0
	v_mul_u32_u24_sdwa v2, v2, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
	v_cndmask_b32_e32 v3, v3, v7, vcc
	v_cmp_nlt_f32_e32 vcc, s3, v1
	v_cndmask_b32_e32 v3, v6, v3, vcc
	v_cmp_o_f32_e32 vcc, v1, v1
	v_cndmask_b32_e32 v1, 0, v3, vcc
	v_add3_u32 v1, v5, v2, v1
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k171, .-k171
.amdhsa_kernel k171
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k172 leaves 9ffe8a53 3e360404 dc6d7db5 7aa4f766 18dc7117 b713eac8 554b6479 f382de2a 91ba57db 2ff1d18c ce294b3d 6c60c4ee a983e9f a8cfb850 47073201 e53eabb2 83762563 21ad9f14 bfe518c5 5e1c9276 fc540c27 9a8b85d8 38c2ff89 d6fa793a 7531f2eb 13696c9c b1a0e64d 4fd85ffe ee0fd9af 8c475360 2a7ecd11 c8b646c2 66edc073 5253a24 a35cb3d5 41942d86 dfcba737 7e0320e8 1c3a9a99 ba72144a 58a98dfb f6e107ac 9518815d 334ffb0e d18774bf 6fbeee70 df66821 ac2de1d2 4a655b83 e89cd534 86d44ee5 250bc896 c3434247 617abbf8 ffb235a9 9de9af5a 3c21290b da58a2bc 78901c6d 16c7961e b4ff0fcf 53368980 f16e0331 8fa57ce2
k172:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_mov_b32_e32 v3, 0
	v_lshlrev_b32_e32 v2, 2, v0
	s_mov_b32 s2, 0xffc00000
	v_lshl_add_u64 v[0:1], s[0:1], 0, v[2:3]
	v_lshl_add_u64 v[6:7], v[0:1], 0, v[2:3]
	global_load_dwordx2 v[8:9], v[6:7], off offset:776
	global_load_dword v5, v2, s[0:1] offset:1292
	s_mov_b32 s0, 0
	s_mov_b32 s1, 0xc1e00000
	v_bfrev_b32_e32 v4, 1
	s_mov_b32 s3, 0x41dfffff
	v_bfrev_b32_e32 v6, -2
	v_cvt_f64_u32_e32 v[2:3], v9
	v_cvt_f64_u32_e32 v[8:9], v8
	v_ldexp_f64 v[2:3], v[2:3], 32
	v_add_f64 v[2:3], v[2:3], v[8:9]
	v_cvt_i32_f64_e32 v7, v[2:3]
	v_cmp_le_f64_e32 vcc, s[0:1], v[2:3]
	v_cndmask_b32_e32 v7, v4, v7, vcc
	v_cmp_nlt_f64_e32 vcc, s[2:3], v[2:3]
	v_cndmask_b32_e32 v7, v6, v7, vcc
	v_cmp_o_f64_e32 vcc, v[2:3], v[2:3]
	v_cndmask_b32_e32 v8, 0, v7, vcc
	v_ashrrev_i32_e32 v9, 31, v8
	v_cmp_gt_i64_e32 vcc, 0, v[8:9]
	s_and_saveexec_b64 s[4:5], vcc
	s_cbranch_execz .L172_19_2
	global_load_dword v5, v[0:1], off offset:512
	s_mov_b32 s6, 0x33333333
	v_max_f64 v[8:9], v[2:3], v[2:3]
	s_mov_b32 s7, 0x3fd33333
	v_min_f64 v[8:9], v[8:9], s[6:7]
	v_cmp_nle_f64_e32 vcc, v[2:3], v[8:9]
	v_cndmask_b32_e32 v3, v9, v3, vcc
	v_cndmask_b32_e32 v2, v8, v2, vcc
	v_max_f64 v[2:3], v[2:3], v[2:3]
	v_max_f64 v[2:3], v[2:3], 1.0
	v_cvt_i32_f64_e32 v7, v[2:3]
	v_cmp_le_f64_e32 vcc, s[0:1], v[2:3]
	v_cndmask_b32_e32 v4, v4, v7, vcc
	v_cmp_nlt_f64_e32 vcc, s[2:3], v[2:3]
	v_cndmask_b32_e32 v4, v6, v4, vcc
	v_cmp_o_f64_e32 vcc, v[2:3], v[2:3]
	v_cndmask_b32_e32 v2, 0, v4, vcc
	v_add_u32_e32 v5, v5, v2
.L172_19_2:
	s_or_b64 exec, exec, s[4:5]
	global_store_dword v[0:1], v5, off
	s_endpgm
.size k172, .-k172
.amdhsa_kernel k172
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k173 leaves a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0 a2420e0
k173:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_mov_b32_e32 v1, 0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v10, 2, v0
	s_mov_b32 s2, 0
	global_load_ushort v4, v1, s[0:1] offset:264
	global_load_ushort v5, v1, s[0:1] offset:272
	global_load_sbyte v6, v1, s[0:1] offset:280
	s_load_dword s6, s[0:1], 0x198
	s_load_dword s7, s[0:1], 0x1a0
	v_mov_b32_e32 v1, 0xffff
	s_mov_b32 s3, 0xc1e00000
	s_mov_b32 s4, 0xffc00000
	v_mov_b32_e32 v2, s6
	v_bitop3_b32 v1, s7, v1, v2 bitop3:0x4c
	v_cvt_f64_u32_e32 v[2:3], v1
	v_cvt_f32_f64_e32 v1, v[2:3]
	v_rndne_f32_e32 v1, v1
	v_mul_f32_e32 v9, 0x41800000, v1
	v_cvt_u32_f32_e32 v1, v9
	v_cmp_le_f32_e32 vcc, 0, v9
	v_bfrev_b32_e32 v7, 1
	s_mov_b32 s5, 0x41dfffff
	v_cndmask_b32_e32 v11, 0, v1, vcc
	v_bfrev_b32_e32 v8, -2
	s_mov_b32 s8, 0x4f7fffff
	v_xor_b32_e32 v2, v4, v5
	v_or_b32_e32 v3, v5, v4
	v_bitop3_b32 v5, v4, v5, v4 bitop3:0x14
	v_xor_b32_e32 v4, 0xffff, v4
	v_and_b32_e32 v2, v4, v2
	v_and_b32_e32 v2, 0xff, v2
	v_cvt_f64_i32_e32 v[0:1], v6
	v_add_u32_sdwa v4, v3, v5 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_0
	v_cvt_f64_u32_e32 v[2:3], v2
	v_cmp_eq_f64_e32 vcc, v[2:3], v[0:1]
	v_cndmask_b32_e32 v3, v1, v3, vcc
	v_cndmask_b32_e32 v2, v0, v2, vcc
	v_add_f64 v[0:1], v[2:3], v[0:1]
	v_ldexp_f64 v[0:1], v[0:1], 4
	v_cvt_i32_f64_e32 v2, v[0:1]
	v_cmp_le_f64_e32 vcc, s[2:3], v[0:1]
	v_cndmask_b32_e32 v2, v7, v2, vcc
	v_cmp_nlt_f64_e32 vcc, s[4:5], v[0:1]
	v_cndmask_b32_e32 v2, v8, v2, vcc
	v_cmp_o_f64_e32 vcc, v[0:1], v[0:1]
	v_cndmask_b32_e32 v0, 0, v2, vcc
	v_add_u32_e32 v0, v4, v0
	v_cmp_nlt_f32_e32 vcc, s8, v9
	v_add_u32_e32 v0, s6, v0
	v_cndmask_b32_e32 v1, -1, v11, vcc
	v_add_u32_e32 v0, v0, v1
	global_store_dword v10, v0, s[0:1]
	s_endpgm
.size k173, .-k173
.amdhsa_kernel k173
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k174 leaves eaf74980 a29eb271 e1ef24e2 f6634593 2a5a2144 32d238f5 908c4d66 322b2557 ce08a608 89c9abf9 49e7996a e15b6bab 50467dcc 127cb77d b2c74d3e 583a3df ff347390 4d8e5641 3ba366f2 ad4df1a3 3d2b5e54 e3669505 98f3a7f6 1ac3ab67 f0f04118 210edac9 2d5f347a 851d0dbb 2bacabdc c83de18d 80b4743e 447494ef d7bedfa0 48cc8851 9514282 a8b8f5f3 fc5bc7a4 f9c16f15 42460e06 36306277 a5783e68 364d0ed9 dc050f8a 8f7e0d3b 13cc86ec eb7d3c9d 18228f4e 27ec2fff 7a0db9f0 25695461 c29b9d12 749eb953 3f019074 ce4c4c05 4188c3d6 4e05c7 9ee617b8 f3919029 f44e6a9a 3760d84b 30bd5dfc 98ed180d 2fa9e15e d4c4cb0f
k174:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v4, 2, v0
	s_mov_b32 s2, 0xcf000000
	v_bfrev_b32_e32 v6, 1
	global_load_dword v0, v4, s[0:1] offset:772
	global_load_dword v5, v4, s[0:1] offset:512
	s_mov_b32 s3, 0x4effffff
	v_bfrev_b32_e32 v7, -2
	v_cvt_f16_i16_e32 v1, v0
	v_cvt_f16_i16_sdwa v0, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
	v_pack_b32_f16 v0, v1, v0
	v_pk_min_f16 v0, v0, 0
	v_cvt_f32_f16_sdwa v1, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
	v_cvt_f32_f16_e32 v0, v0
	v_cvt_i32_f32_e32 v2, v1
	v_cvt_i32_f32_e32 v3, v0
	v_cmp_le_f32_e32 vcc, s2, v1
	v_cndmask_b32_e32 v2, v6, v2, vcc
	v_cmp_le_f32_e32 vcc, s2, v0
	v_cndmask_b32_e32 v3, v6, v3, vcc
	v_cmp_nlt_f32_e32 vcc, s3, v1
	v_cndmask_b32_e32 v2, v7, v2, vcc
	v_cmp_nlt_f32_e32 vcc, s3, v0
	v_cndmask_b32_e32 v3, v7, v3, vcc
	v_cmp_o_f32_e32 vcc, v1, v1
	v_cndmask_b32_e32 v8, 0, v2, vcc
	v_cmp_o_f32_e32 vcc, v0, v0
	v_cndmask_b32_e32 v2, 0, v3, vcc
	v_cvt_f32_u32_sdwa v2, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
	v_cvt_f32_u32_sdwa v3, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
	v_pk_mul_f32 v[0:1], v[0:1], v[2:3]
	v_cvt_i32_f32_e32 v2, v1
	v_cvt_i32_f32_e32 v3, v0
	v_cmp_le_f32_e32 vcc, s2, v1
	v_cndmask_b32_e32 v2, v6, v2, vcc
	v_cmp_le_f32_e32 vcc, s2, v0
	v_cndmask_b32_e32 v3, v6, v3, vcc
	v_cmp_nlt_f32_e32 vcc, s3, v1
	v_cndmask_b32_e32 v2, v7, v2, vcc
	v_cmp_nlt_f32_e32 vcc, s3, v0
	v_cndmask_b32_e32 v3, v7, v3, vcc
	v_cmp_o_f32_e32 vcc, v1, v1
	v_cndmask_b32_e32 v1, 0, v2, vcc
	v_cmp_o_f32_e32 vcc, v0, v0
	v_cndmask_b32_e32 v0, 0, v3, vcc
	v_add3_u32 v0, v0, v1, v5
	global_store_dword v4, v0, s[0:1]
	s_endpgm
.size k174, .-k174
.amdhsa_kernel k174
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k175 leaves bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49 bc092d49
k175:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_mov_b32_e32 v1, 0
	global_load_dword v1, v1, s[0:1] offset:296
	v_and_b32_e32 v2, 0x40000, v1
	v_cmp_eq_u32_e32 vcc, 0, v2
	s_xor_b64 s[2:3], vcc, -1
	s_and_b64 vcc, s[2:3], exec
	s_mov_b32 s2, 1
	s_mov_b32 s3, 29
	v_mov_b32_e32 v2, s3
	s_cmp_lg_u32 s2, 0
	s_cbranch_scc1 .L175_15_3
	s_mov_b32 s2, 29
	v_mov_b32_e32 v2, s2
	s_mov_b64 vcc, vcc
	s_cbranch_vccnz .L175_15_3
	s_load_dword s2, s[0:1], 0x138
	s_load_dword s3, s[0:1], 0x140
	v_mov_b32_e32 v5, 8
	v_mov_b32_e32 v4, 0xff
	s_lshr_b32 s4, s2, 8
	s_lshr_b32 s5, s2, 16
	s_lshr_b32 s6, s2, 24
	s_pack_ll_b32_b16 s2, s2, s4
	s_pack_ll_b32_b16 s4, s5, s6
	s_lshr_b32 s6, s2, 16
	s_lshl_b32 s2, s2, 0x80008
	s_lshl_b32 s6, s6, 8
	s_lshr_b32 s7, s3, 8
	s_pack_ll_b32_b16 s2, s2, s6
	s_lshr_b32 s6, s4, 16
	s_lshr_b32 s8, s3, 16
	s_lshr_b32 s9, s3, 24
	s_pack_ll_b32_b16 s3, s3, s7
	s_lshl_b32 s4, s4, 0x80008
	s_lshl_b32 s6, s6, 8
	s_pack_ll_b32_b16 s4, s4, s6
	s_lshr_b32 s6, s3, 16
	s_pack_ll_b32_b16 s5, s8, s9
	s_lshl_b32 s3, s3, 0x80008
	s_lshl_b32 s6, s6, 8
	s_pack_ll_b32_b16 s3, s3, s6
	s_lshr_b32 s6, s5, 16
	s_lshl_b32 s5, s5, 0x80008
	s_lshl_b32 s6, s6, 8
	s_pack_ll_b32_b16 s5, s5, s6
	v_mov_b32_e32 v2, s3
	v_pk_sub_i16 v2, s2, v2 clamp
	v_mov_b32_e32 v3, s5
	v_pk_sub_i16 v3, s4, v3 clamp
	v_pk_ashrrev_i16 v2, 8, v2 op_sel_hi:[0,1]
	v_pk_ashrrev_i16 v3, 8, v3 op_sel_hi:[0,1]
	v_lshlrev_b32_sdwa v5, v5, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_2
	v_and_or_b32 v2, v2, v4, v5
	v_and_b32_e32 v4, 0xff, v3
	v_mov_b32_e32 v5, 24
	v_lshlrev_b32_e32 v4, 16, v4
	v_lshlrev_b32_sdwa v3, v5, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_2
	v_or3_b32 v2, v2, v4, v3
.L175_15_3:
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	v_add3_u32 v1, v2, v1, 2
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k175, .-k175
.amdhsa_kernel k175
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k176 leaves 0 e6fbf34 3c6ef362 b30016 78dde6c4 17156075 68dff61 538453d7 275d8054 27e7405a 2e2ac0ea ef6ff26 6a99b44c 8d12dfd 2fd1ff42 4540215f 2bc8ff07 14d4806a 1fe68e72 d27bf6f 5c5581d4 2df70063 1a0e4069 36fbeee7 3058ff35 736ae249 11a25bfa 3173bf51 4e114f5c 24e78016 e6dbf08 28b7bc6f 2e89bf7e 6526afd1 35e2982 aa98078 3fcd1ce4 22bfbf44 7c3c1046 1a7389f7 17cdbf60 56e27d59 6498025 2fcfff17 3188ea6c 302b800d 6df7ddce c2f577f 2c0bbf07 489e4ae1 441bf53 1ef4bf59 2344b7f4 6f37f6f 5fb3ab56 ce34034 22367f26 3a5a1869 5ce7f24 76c90bcb 1500857c 32a53f15 516f78de 1bf37f62
k176_callee:
	scratch_load_ushort v31, off, s32
	scratch_load_sshort v32, off, s32 offset:4
	s_movk_i32 s0, 0xff
	v_and_b32_e32 v0, 0xff, v0
	v_alignbit_b32 v0, v0, s0, 25
	v_add_u32_sdwa v0, v0, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v5 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v6 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v7 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v9 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v10 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v11 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v12 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v13 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v14 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v15 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v16 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v17 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v18 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v19 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v20 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v21 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v22 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v23 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v24 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v25 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v26 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v27 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v28 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v29
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v30 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_alignbit_b32 v0, v0, v0, 25
	s_mov_b32 s0, 0x9e3779b1
	v_add_u32_e32 v0, v0, v31
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v32
	v_mul_lo_u32 v0, v0, s0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, 1, v0
	v_alignbit_b32 v1, v0, v0, 25
	v_add_u32_e32 v1, 1, v1
	v_alignbit_b32 v2, v1, v1, 25
	v_add_u32_e32 v2, 1, v2
	v_alignbit_b32 v3, v2, v2, 25
	v_add_u16_e32 v3, 1, v3
	s_setpc_b64 s[30:31]
.size k176_callee, .-k176_callee
k176:
	s_mov_b32 s14, s10
	s_mov_b64 s[10:11], s[6:7]
	s_load_dwordx2 s[6:7], s[4:5], 0x0
	v_and_b32_e32 v1, 0x3ff, v0
	v_lshlrev_b32_e32 v2, 2, v1
	s_mov_b32 s32, 0
	s_waitcnt lgkmcnt(0)
	global_load_dword v1, v2, s[6:7]
	s_waitcnt vmcnt(0)
	v_cmp_gt_i32_e32 vcc, 0, v1
	s_and_saveexec_b64 s[12:13], vcc
	s_cbranch_execz .L176_27_2
	v_mov_b32_e32 v3, 0
	v_lshl_add_u64 v[40:41], s[6:7], 0, v[2:3]
	global_load_dwordx2 v[4:5], v[40:41], off offset:560
	global_load_dwordx2 v[28:29], v[40:41], off offset:636
	global_load_dwordx2 v[2:3], v[40:41], off offset:408
	global_load_dwordx2 v[32:33], v[40:41], off offset:256
	global_load_dwordx2 v[34:35], v[40:41], off offset:332
	global_load_dwordx2 v[36:37], v[40:41], off offset:484
	global_load_dword v6, v[40:41], off offset:712
	global_load_dword v7, v[40:41], off offset:276
	global_load_dword v8, v[40:41], off offset:352
	global_load_dword v9, v[40:41], off offset:428
	global_load_dword v10, v[40:41], off offset:504
	global_load_dword v11, v[40:41], off offset:580
	global_load_dword v12, v[40:41], off offset:656
	global_load_dword v13, v[40:41], off offset:732
	global_load_dword v14, v[40:41], off offset:296
	global_load_dword v15, v[40:41], off offset:372
	global_load_dword v16, v[40:41], off offset:448
	global_load_dword v17, v[40:41], off offset:524
	global_load_dword v18, v[40:41], off offset:600
	global_load_dword v19, v[40:41], off offset:676
	global_load_dword v20, v[40:41], off offset:752
	global_load_dword v21, v[40:41], off offset:316
	global_load_dword v22, v[40:41], off offset:392
	global_load_dword v23, v[40:41], off offset:468
	global_load_dword v24, v[40:41], off offset:544
	global_load_dword v25, v[40:41], off offset:620
	global_load_dword v26, v[40:41], off offset:696
	s_add_i32 s6, s32, 4
	s_add_u32 s16, s4, 8
	s_addc_u32 s17, s5, 0
	s_getpc_b64 s[18:19]
	s_add_u32 s18, s18, k176_callee@rel32@lo+4
	s_addc_u32 s19, s19, k176_callee@rel32@hi+12
	s_mov_b64 s[4:5], s[0:1]
	s_mov_b32 s12, s8
	s_mov_b32 s13, s9
	v_mov_b32_e32 v31, v0
	s_mov_b64 s[8:9], s[16:17]
	s_waitcnt vmcnt(26)
	v_and_b32_e32 v1, 0xffff, v5
	s_waitcnt vmcnt(25)
	v_bfe_i32 v5, v29, 0, 16
	s_waitcnt vmcnt(24)
	v_and_b32_e32 v29, 0xff, v3
	scratch_store_dword off, v1, s32
	scratch_store_dword off, v5, s6
	s_mov_b64 s[6:7], s[2:3]
	s_waitcnt vmcnt(25)
	v_mov_b32_e32 v0, v32
	s_waitcnt vmcnt(24)
	v_mov_b32_e32 v1, v34
	s_waitcnt vmcnt(23)
	v_mov_b32_e32 v3, v36
	v_mov_b32_e32 v5, v28
	v_mov_b32_e32 v27, v33
	v_mov_b32_e32 v28, v35
	v_mov_b32_e32 v30, v37
	s_swappc_b64 s[30:31], s[18:19]
	v_bfe_i32 v0, v0, 0, 8
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_alignbit_b32 v0, v0, v0, 25
	v_and_b32_e32 v1, 1, v2
	v_sub_u32_e32 v0, v0, v1
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, sext(v3) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	global_store_dword v[40:41], v0, off
.L176_27_2:
	s_endpgm
.size k176, .-k176
.amdhsa_kernel k176
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k177 leaves 3be90ee0 3d 3d 71d1bbf8 2e4edea7 3d 3d e3969ea8 1f1cadc8 5d7dae47 3d 3d 9261535d 4ec23d0d 3d 3d 832f3d0e c09027bd 3d 3d f5750cd5 b0f5ff02 3d 3d e642f686 2243cef9 5fa6b1a8 3d 3d 1509b8b9 526e9c68 3d 3d 8656416f 42d36d1f 3d 3d f91c2b31 34a10fe0 3d 3d 6a69fce8 26e7dfd7 3d 3d 3d 18b4ca98 d417ae3f 3d 3d 89fa994d 467b8c83 3d 3d fbc77e0e 37c95b79 3d 3d ee0d0dc5 a98f3e39 3d 3d 3d 9adccdf0
k177:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_mov_b32_e32 v1, 0
	v_and_b32_e32 v0, 0x3ff, v0
	v_mov_b32_e32 v8, 61
	v_lshl_add_u64 v[6:7], s[0:1], 0, v[0:1]
	v_mad_u64_u32 v[2:3], s[2:3], v0, 7, v[6:7]
	global_load_dwordx2 v[4:5], v[2:3], off offset:584
	v_cmp_gt_i64_e32 vcc, 0, v[4:5]
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .L177_6_4
	v_lshl_add_u64 v[2:3], v[6:7], 0, v[0:1]
	global_load_ushort v1, v[2:3], off offset:1364
	global_load_ubyte v8, v[6:7], off offset:512
	v_lshrrev_b32_e32 v6, 16, v4
	v_bfe_u32 v5, v5, 8, 8
	s_mov_b32 s5, 0x6050400
	v_lshlrev_b32_e32 v7, 8, v4
	s_mov_b32 s6, 0xff0000
	v_perm_b32 v5, v5, v6, s5
	v_and_or_b32 v6, v7, s6, v5
	s_load_dword s4, s[0:1], 0x120
	s_mov_b32 s7, 0xcf000000
	v_bfrev_b32_e32 v9, 1
	s_mov_b32 s8, 0x4effffff
	v_bfrev_b32_e32 v10, -2
	v_and_b32_e32 v5, 64, v5
	v_and_b32_e32 v4, s4, v4
	v_cvt_f16_i16_e32 v1, v1
	v_mul_f16_e32 v1, 0xc100, v1
	v_add_f16_e64 v1, |v1|, v1
	v_mul_f16_e32 v1, 0x4c00, v1
	v_cvt_f32_f16_e32 v1, v1
	v_and_b32_e32 v8, 1, v8
	v_lshl_or_b32 v6, v8, 24, v6
	v_cvt_i32_f32_e32 v7, v1
	v_cmp_le_f32_e32 vcc, s7, v1
	v_cndmask_b32_e32 v7, v9, v7, vcc
	v_cmp_nlt_f32_e32 vcc, s8, v1
	v_cndmask_b32_e32 v7, v10, v7, vcc
	v_cmp_o_f32_e32 vcc, v1, v1
	v_cndmask_b32_e32 v1, 0, v7, vcc
	v_add3_u32 v8, v4, v6, v1
	v_cmp_eq_u32_e32 vcc, 0, v5
	s_and_saveexec_b64 s[4:5], vcc
	s_cbranch_execz .L177_6_3
	v_mov_b32_e32 v1, 0
	global_load_ushort v4, v1, s[0:1] offset:408
	global_load_ushort v5, v1, s[0:1] offset:400
	global_load_ushort v6, v[2:3], off offset:1100
	global_load_ushort v7, v[2:3], off offset:1232
	v_and_b32_e32 v1, v5, v4
	v_add_u32_e32 v1, 0x579, v1
	v_and_b32_e32 v1, 0xffff, v1
	v_cmp_le_u16_e32 vcc, v6, v7
	v_addc_co_u32_e32 v8, vcc, v8, v1, vcc
.L177_6_3:
	s_or_b64 exec, exec, s[4:5]
.L177_6_4:
	s_or_b64 exec, exec, s[2:3]
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_dword v0, v8, s[0:1]
	s_endpgm
.size k177, .-k177
.amdhsa_kernel k177
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k178 leaves f82d718d 990b1e4e ebd253ef ad11fc74 10e67390 59c5137 9d169bf2 3b292e5d 10d28005 2d369816 cb0db377 324b7f3c bd8ed338 386013cf f6b9a44a f46e11b5 fdcc626c c3eb57e 1849331f b82745e4 4bdbf441 1e306607 706c1602 e5a1556d 7df6e924 ed695526 f0934dc7 93cf7a8c 2a9ff7e9 1be7787f 5c9d77ba 57bead25 16025fdc ad93cd2e 8ff1c0f ac619bd4 bf710f71 d7ad431a 1b416f12 fdfa37bd cf2a3874 4554ede3 3bb5e97 4b15119c d12458f9 72dfe192 c74db32a 35164055 fc5431cc f83ef96b 125c86ff 4cd88904 28eb89a1 cc01566a 5eba9bdb fa4f248d 7a8f6b84 ddfbeaf3 af5623be 27850ac e32f4649 ac24cfc2 30d5cb33 e8a5105
k178:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v11, v1
	global_load_dword v16, v0, s[0:1] offset:512
	global_load_dword v10, v0, s[0:1] offset:772
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
	v_lshl_add_u64 v[4:5], v[2:3], 0, v[0:1]
	global_load_dwordx2 v[6:7], v[4:5], off offset:1032
	global_load_dwordx2 v[8:9], v[4:5], off offset:1552
	global_load_dwordx2 v[2:3], v[4:5], off offset:2072
	v_mov_b32_e32 v5, v1
	s_brev_b32 s4, 1
	s_brev_b32 s2, 1
	s_mov_b32 s3, -1
	v_ashrrev_i32_e32 v1, 31, v16
	v_sub_u32_e32 v4, v10, v16
	v_ashrrev_i32_e32 v12, 31, v4
	v_xor_b32_e32 v7, v7, v9
	v_xor_b32_e32 v6, v6, v8
	v_not_b32_e32 v13, v4
	v_xor_b32_e32 v17, v1, v1
	v_not_b32_e32 v8, v12
	v_xnor_b32_e32 v18, v1, v3
	v_xor_b32_e32 v1, v7, v12
	v_xor_b32_e32 v6, v6, v4
	v_add_u32_e32 v20, v13, v8
	v_mad_u64_u32 v[8:9], s[4:5], v1, s4, 0
	v_mad_u64_u32 v[12:13], s[4:5], v6, -2.0, 0
	v_lshrrev_b32_e32 v4, 1, v6
	v_cmp_eq_u32_e32 vcc, v10, v16
	v_lshl_add_u64 v[12:13], v[4:5], 0, v[12:13]
	v_mad_i64_i32 v[14:15], s[4:5], v1, -2.0, 0
	v_cndmask_b32_e32 v21, 2.0, v6, vcc
	v_add_co_u32_e32 v5, vcc, v12, v8
	v_lshlrev_b32_e32 v7, 30, v6
	v_addc_co_u32_e32 v10, vcc, v13, v9, vcc
	v_sub_u32_e32 v4, v4, v7
	v_addc_co_u32_e32 v15, vcc, 0, v15, vcc
	v_lshl_add_u64 v[8:9], v[10:11], 0, v[14:15]
	v_lshl_add_u64 v[10:11], v[8:9], 0, s[2:3]
	v_cmp_gt_i32_e32 vcc, 0, v1
	v_lshl_add_u32 v4, v1, 31, v4
	v_ashrrev_i32_e32 v4, 31, v4
	v_cndmask_b32_e32 v7, v8, v10, vcc
	v_cndmask_b32_e32 v1, v9, v11, vcc
	v_sub_co_u32_e32 v6, vcc, v7, v6
	v_mov_b32_e32 v5, v4
	v_subbrev_co_u32_e32 v7, vcc, 0, v1, vcc
	v_cmp_ne_u64_e32 vcc, v[6:7], v[4:5]
	v_xnor_b32_e32 v19, v16, v2
	v_cndmask_b32_e64 v1, 0, 1, vcc
	v_or_b32_e32 v2, v1, v2
	v_or_b32_e32 v1, v1, v16
	v_xor_b32_e32 v1, v1, v16
	v_add_u32_e32 v2, v2, v3
	v_add3_u32 v2, v20, v21, v2
	v_add_u32_e32 v1, v1, v17
	v_add_u32_e32 v3, v19, v18
	v_add3_u32 v1, v2, v1, v3
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k178, .-k178
.amdhsa_kernel k178
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k179 leaves 1bbcd888 c60bb0ce 582bcbea 899cb36c 6b654074 4d2dc68a 2ef64d12 10bed928 d78a610 d44fdbc6 49e79972 97e0eea4 79a972ec 248da67d 3d3a7f8a 60fcf9e7 80cb856f 62941277 445c980d 26251f15 7edaaab 1649d40d cb7ead49 52b8c76f 8f0fc0e7 70d844ef 52a0d305 3469518d 1631d623 805a195 d9c2e8c1 447494f7 1d54d560 7f1c7767 1f1ae202 c2ad7f4c 5b89f56c 863e91ea 680716f2 49cfa488 2b982390 d60a826 10d6cf92 d0f1bac4 4d45c2f4 9482bd62 764b496a 5813d000 39dc5608 1ba4e29e 2929d1a df35e57c 3f01907c 22c79a5b 7b7083de 19a7fd8f c8208cc7 5616f0f1 8bb18f65 6d7a1b6d 4f42a203 310b280b 12d3b4a1 b63cb17
k179:
	s_load_dwordx2 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	s_mov_b32 s2, 0xc100
	s_movk_i32 s3, 0x4c00
	global_load_dword v1, v0, s[0:1] offset:512
	s_mov_b32 s4, 0xcf000000
	v_bfrev_b32_e32 v2, 1
	v_bfrev_b32_e32 v6, -2
	v_cvt_f16_i16_e32 v3, v1
	v_cvt_f16_i16_sdwa v4, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
	v_pack_b32_f16 v3, v3, v4
	v_pk_max_f16 v3, v3, s2 op_sel_hi:[1,0]
	s_mov_b32 s2, 0x4effffff
	v_cvt_f32_f16_e32 v4, v3
	v_pk_mul_f16 v3, v3, s3 op_sel_hi:[1,0]
	v_cvt_i32_f32_e32 v5, v4
	v_cmp_le_f32_e32 vcc, s4, v4
	v_cvt_f32_f16_e32 v3, v3
	v_cvt_i32_f32_e32 v7, v3
	v_cndmask_b32_e32 v5, v2, v5, vcc
	v_cmp_nlt_f32_e32 vcc, s2, v4
	v_cndmask_b32_e32 v5, v6, v5, vcc
	v_cmp_o_f32_e32 vcc, v4, v4
	v_cndmask_b32_e32 v4, 0, v5, vcc
	v_cvt_f16_i16_sdwa v4, sext(v4) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
	v_cvt_f32_f16_e32 v4, v4
	v_cmp_le_f32_e32 vcc, s4, v3
	v_cndmask_b32_e32 v5, v2, v7, vcc
	v_cvt_i32_f32_e32 v7, v4
	v_cmp_nlt_f32_e32 vcc, s2, v3
	v_cndmask_b32_e32 v5, v6, v5, vcc
	v_cmp_le_f32_e32 vcc, s4, v4
	v_cndmask_b32_e32 v7, v2, v7, vcc
	v_cmp_nlt_f32_e32 vcc, s2, v4
	v_cndmask_b32_e32 v7, v6, v7, vcc
	v_cmp_o_f32_e32 vcc, v4, v4
	v_cndmask_b32_e32 v7, 0, v7, vcc
	v_bfe_i32 v7, v7, 0, 8
	v_cvt_f32_i32_sdwa v7, sext(v7) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
	v_cmp_o_f32_e32 vcc, v3, v3
	v_cndmask_b32_e32 v3, 0, v5, vcc
	v_cmp_nlg_f32_e32 vcc, v4, v7
	v_sub_u32_e32 v5, v1, v3
	v_sub_u32_e32 v8, v3, v1
	v_cndmask_b32_e32 v4, v7, v4, vcc
	v_mul_f32_e32 v4, 0x41800000, v4
	v_cvt_i32_f32_e32 v7, v4
	v_cmp_ge_i32_e32 vcc, v1, v3
	v_cndmask_b32_e32 v1, v8, v5, vcc
	v_cmp_le_f32_e32 vcc, s4, v4
	v_cndmask_b32_e32 v2, v2, v7, vcc
	v_cmp_nlt_f32_e32 vcc, s2, v4
	v_cndmask_b32_e32 v2, v6, v2, vcc
	v_cmp_o_f32_e32 vcc, v4, v4
	v_cndmask_b32_e32 v2, 0, v2, vcc
	v_add_u32_e32 v1, v2, v1
	global_store_dword v0, v1, s[0:1]
	s_endpgm
.size k179, .-k179
.amdhsa_kernel k179
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k180 leaves 73 b9f452ef 582bccb5 f66345da 949abf67 3a d109b2b1 2ea883ea d78a6dc abb0206a 49e799ac e81f139f c5 2d 7b 60fcfa01 ff3473c6 9d6bede6 b2 c2 78125b3b 7cb9d27e b4814e9f 52b8c7c5 d8 8f27bb61 2d5f349a 13e 69ce2825 14 a63d1b96 9d e2ac0f9a 80e388dc 8e5c2ee8 bd527bec ac f9c16f1a 107 bc86f01b d467dc84 729f5658 10d6d088 af0e49b0 4d45c2f9 eb7d3d96 89b4b683 27ec3013 fe 645b23d3 2929d7f b4 ce294bac dd390b11 a5 19a7fdd7 b7df7758 fc540c8e f44e6b76 12f 30bd5ecd cef4d88c 6d2c5171 b63cb9c
k180:
	s_load_dwordx2 s[2:3], s[4:5], 0x0
	v_mov_b32_e32 v3, 0
	v_and_b32_e32 v8, 0x3ff, v0
	v_mov_b32_e32 v9, v3
	v_lshlrev_b32_e32 v2, 2, v8
	global_load_ubyte v4, v8, s[2:3] offset:772
	v_lshl_add_u64 v[0:1], s[2:3], 0, v[8:9]
	v_mad_u64_u32 v[10:11], s[0:1], v8, 7, v[0:1]
	global_load_dword v6, v2, s[2:3] offset:512
	global_load_dwordx2 v[0:1], v[10:11], off offset:912
	global_load_sbyte v5, v8, s[2:3] offset:840
	v_lshrrev_b16_e32 v7, 2, v4
	v_and_b32_e32 v0, 4, v4
	v_and_b32_e32 v7, 1, v7
	v_cmp_eq_u16_e64 s[0:1], 0, v0
	v_cmp_eq_u32_e32 vcc, 1, v7
	v_mov_b32_e32 v0, -1
	s_and_saveexec_b64 s[4:5], s[0:1]
	v_add_u32_e32 v0, 45, v6
	s_or_b64 exec, exec, s[4:5]
	v_and_b32_e32 v4, 0xffff, v4
	v_cmp_gt_i16_e64 s[0:1], 29, v5
	s_mov_b64 s[6:7], 0
	s_and_saveexec_b64 s[8:9], s[0:1]
	s_xor_b64 s[0:1], exec, s[8:9]
	v_and_b32_e32 v0, 1, v6
	s_mov_b64 s[6:7], exec
	v_cmp_eq_u32_e64 s[4:5], 0, v0
	s_or_saveexec_b64 s[8:9], s[0:1]
	v_cvt_f64_u32_e32 v[4:5], v4
	s_mov_b64 s[0:1], s[4:5]
	s_xor_b64 exec, exec, s[8:9]
	s_cbranch_execz .L180_0_8
	v_cmp_lt_i32_e64 s[0:1], v6, v0
	s_mov_b64 s[10:11], s[6:7]
	s_and_saveexec_b64 s[12:13], s[0:1]
	v_cmp_u_f64_e64 s[0:1], v[4:5], v[4:5]
	s_andn2_b64 s[10:11], s[6:7], exec
	s_and_b64 s[0:1], s[0:1], exec
	v_cndmask_b32_e64 v1, 2, 64, vcc
	s_or_b64 s[10:11], s[10:11], s[0:1]
	s_or_b64 exec, exec, s[12:13]
	s_andn2_b64 s[4:5], s[4:5], exec
	s_and_b64 s[12:13], vcc, exec
	s_andn2_b64 s[6:7], s[6:7], exec
	s_and_b64 s[10:11], s[10:11], exec
	s_or_b64 s[0:1], s[4:5], s[12:13]
	s_or_b64 s[4:5], s[4:5], s[12:13]
	s_or_b64 s[6:7], s[6:7], s[10:11]
.L180_0_8:
	s_or_b64 exec, exec, s[8:9]
	v_lshl_add_u64 v[2:3], s[2:3], 0, v[2:3]
	s_and_saveexec_b64 s[2:3], s[6:7]
	s_andn2_b64 s[4:5], s[4:5], exec
	s_and_b64 s[0:1], s[0:1], exec
	s_or_b64 s[4:5], s[4:5], s[0:1]
	v_mov_b32_e32 v1, v6
	s_or_b64 exec, exec, s[2:3]
	s_mov_b32 s0, 0xffe00000
	v_cvt_u32_f64_e32 v0, v[4:5]
	v_cmp_le_f64_e32 vcc, 0, v[4:5]
	s_mov_b32 s1, 0x41efffff
	v_cndmask_b32_e32 v0, 0, v0, vcc
	v_cmp_nlt_f64_e32 vcc, s[0:1], v[4:5]
	v_cndmask_b32_e64 v4, 0, 1, s[4:5]
	v_cndmask_b32_e32 v0, -1, v0, vcc
	v_add3_u32 v0, v1, v0, v4
	global_store_dword v[2:3], v0, off
	s_endpgm
.size k180, .-k180
.amdhsa_kernel k180
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k181 leaves 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
k181:
	s_load_dwordx2 s[2:3], s[2:3], 0x0
	v_mov_b32_e32 v3, 0
	v_and_b32_e32 v5, 0x3ff, v0
	s_mov_b32 s6, 0
	v_lshlrev_b32_e32 v2, 2, v5
	global_load_ushort v4, v3, s[2:3] offset:288
	s_load_dword s8, s[2:3], 0x100
	s_load_dwordx2 s[0:1], s[2:3], 0x140
	v_lshrrev_b16_e32 v0, 1, v4
	v_readfirstlane_b32 s4, v0
	s_bitcmp1_b32 s4, 0
	s_cselect_b64 s[4:5], -1, 0
	v_readfirstlane_b32 s7, v4
	s_and_b64 vcc, exec, s[4:5]
	s_cbranch_vccz .L181_7_2
	s_mov_b32 s6, s8
	s_branch .L181_7_3
.L181_7_2:
	s_bitcmp1_b32 s0, 14
	s_cselect_b64 s[4:5], -1, 0
.L181_7_3:
	s_andn2_b64 vcc, exec, s[4:5]
	v_lshl_add_u64 v[0:1], s[2:3], 0, v[2:3]
	s_cbranch_vccnz .L181_7_12
	global_load_ushort v6, v3, s[2:3] offset:344
	v_lshlrev_b32_e32 v2, 1, v5
	v_sub_co_u32_e32 v2, vcc, v0, v2
	v_and_b32_e32 v4, 2, v4
	v_subbrev_co_u32_e32 v3, vcc, 0, v1, vcc
	global_load_ushort v2, v[2:3], off offset:512
	v_cmp_le_i32_sdwa s[2:3], v4, sext(v6) src0_sel:WORD_0 src1_sel:WORD_0
	s_and_b64 vcc, exec, s[2:3]
	v_cmp_gt_i32_sdwa s[2:3], v4, sext(v6) src0_sel:WORD_0 src1_sel:WORD_0
	s_andn2_b64 vcc, exec, s[2:3]
	s_cbranch_vccnz .L181_7_9
	s_and_b32 s3, s1, 64
	s_mov_b32 s2, 0
	s_cmp_eq_u64 s[2:3], 0
	s_cbranch_scc1 .L181_7_7
	v_mov_b32_e32 v3, 1
	global_store_short v[0:1], v3, off offset:2
.L181_7_7:
	s_and_b32 s1, s8, 3
	s_add_i32 s1, s1, 1
	v_mov_b32_e32 v3, s0
.L181_7_8:
	s_add_i32 s2, s2, 1
	s_cmp_lt_u32 s2, s1
	global_store_dword v[0:1], v3, off
	s_cbranch_scc1 .L181_7_8
.L181_7_9:
	s_and_b32 s0, s6, 3
	s_add_i32 s0, s0, 1
	s_mov_b32 s1, 0
.L181_7_10:
	s_add_i32 s1, s1, 1
	s_cmp_lt_u32 s1, s0
	s_cbranch_scc1 .L181_7_10
	global_load_dword v3, v[0:1], off
	s_and_b32 s0, 0xffff, s7
	s_flbit_i32_b32 s0, s0
	s_min_u32 s0, s0, 32
	s_add_i32 s0, s0, -16
	v_mul_lo_u16_e32 v2, s0, v2
	v_mov_b32_e32 v4, 25
	v_mul_i32_i24_sdwa v2, sext(v2), v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
	v_ashrrev_i16_e32 v4, 15, v2
	v_mov_b32_e32 v5, s6
	v_cmp_ne_u16_sdwa vcc, v2, v4 src0_sel:WORD_1 src1_sel:DWORD
	v_addc_co_u32_e32 v2, vcc, v3, v5, vcc
	v_add_u32_e32 v2, -1, v2
	global_store_dword v[0:1], v2, off
	s_endpgm
.L181_7_12:
	v_mov_b32_e32 v2, s6
	global_store_dword v[0:1], v2, off
	s_endpgm
.size k181, .-k181
.amdhsa_kernel k181
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k182 leaves 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f 3ba366f
k182:
	s_load_dwordx2 s[4:5], s[2:3], 0x0
	s_mov_b32 s0, 1
	s_load_dwordx2 s[6:7], s[4:5], 0x120
	s_load_dword s8, s[4:5], 0x100
	s_bitcmp0_b64 s[6:7], 24
	s_cselect_b32 s9, 1, 0
	s_xor_b32 s1, s9, 1
	s_and_b32 s1, s1, 1
	s_cmp_lg_u32 s1, 0
	s_cbranch_scc0 .L182_16_12
	s_load_dwordx4 s[0:3], s[4:5], 0x190
	s_mov_b32 s3, 0
	s_and_b32 s1, s6, 3
	s_add_i32 s1, s1, 1
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v1, 0xa621e339
	v_mov_b32_e32 v5, 0x1000
	v_mov_b32_e32 v6, 0x72c808ad
	v_mov_b32_e32 v7, 0x4a9df522
	v_mov_b32_e32 v8, s6
	v_mov_b32_e32 v2, s8
	v_mov_b32_e32 v10, s3
	s_branch .L182_16_3
.L182_16_2:
	s_and_b32 s3, s3, 1
	v_mov_b32_e32 v3, s6
	s_cmp_lg_u32 s3, 0
	s_cbranch_scc1 .L182_16_11
.L182_16_3:
	v_add_u32_e32 v10, 1, v10
	v_mov_b32_e32 v9, v3
	v_cmp_le_u32_e32 vcc, s1, v10
	s_mov_b32 s3, 1
	s_cbranch_vccnz .L182_16_2
	v_and_b32_e32 v3, 1, v9
	s_cmp_le_u32 s1, 1
	v_cmp_ne_u32_e32 vcc, 0, v3
	s_cbranch_scc1 .L182_16_6
	v_cndmask_b32_e32 v3, v6, v1, vcc
	v_cndmask_b32_e32 v4, v7, v5, vcc
	v_add3_u32 v2, v3, v4, v2
.L182_16_6:
	v_mov_b32_e32 v3, s0
	v_mov_b32_e32 v4, s2
	v_cndmask_b32_e32 v3, v4, v3, vcc
	v_and_b32_e32 v3, 3, v3
	s_mov_b32 s3, 0
	v_add_u32_e32 v11, 3, v3
	v_and_b32_e32 v4, v3, v10
	v_mov_b32_e32 v12, s3
.L182_16_7:
	v_add_u32_e32 v12, 1, v12
	v_mad_u64_u32 v[2:3], s[10:11], v2, 5, v[4:5]
	v_cmp_lt_u32_e32 vcc, v12, v11
	s_cbranch_vccnz .L182_16_7
	s_mov_b32 s3, 0
	v_mov_b32_e32 v3, v9
	v_mov_b32_e32 v4, s3
.L182_16_9:
	v_and_b32_e32 v12, 1, v3
	v_cmp_ne_u32_e32 vcc, 0, v12
	v_add_u32_e32 v4, 1, v4
	v_xor_b32_e32 v3, s9, v3
	v_cndmask_b32_e32 v12, 1, v8, vcc
	v_cmp_ge_u32_e32 vcc, v4, v11
	v_add_u32_e32 v2, v2, v12
	s_cbranch_vccz .L182_16_9
	s_mov_b32 s3, 0
	s_mov_b32 s6, 1
	s_branch .L182_16_2
.L182_16_11:
	s_lshr_b32 s1, s7, 3
	v_and_b32_e32 v1, 1, v9
	s_mov_b32 s0, 0
	v_add_u32_e32 v1, s1, v1
.L182_16_12:
	s_and_b32 s0, s0, 1
	s_cmp_lg_u32 s0, 0
	s_cbranch_scc0 .L182_16_14
	v_mov_b32_e32 v1, s8
.L182_16_14:
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_dword v0, v1, s[4:5]
	s_endpgm
.size k182, .-k182
.amdhsa_kernel k182
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k183 leaves 2 9e3779b3 3c6ef364 daa66d15 78dde6c6 17156077 b54cda28 538453d9 f1bbcd8a 8ff3473b 2e2ac0ec cc623a9d 6a99b44e 8d12dff a708a7b0 45402161 e3779b12 81af14c3 1fe68e74 be1e0825 5c5581d6 fa8cfb87 98c47538 36fbeee9 d533689a 736ae24b 11a25bfc afd9d5ad 4e114f5e ec48c90f 8a8042c0 28b7bc71 c6ef3622 6526afd3 35e2984 a195a335 3fcd1ce6 de049697 7c3c1048 1a7389f9 b8ab03aa 56e27d5b f519f70c 935170bd 3188ea6e cfc0641f 6df7ddd0 c2f5781 aa66d132 489e4ae3 e6d5c494 850d3e45 2344b7f6 c17c31a7 5fb3ab58 fdeb2509 9c229eba 3a5a186b d891921c 76c90bcd 1500857e b337ff2f 516f78e0 efa6f291
k183:
	s_load_dwordx2 s[6:7], s[4:5], 0x0
	s_mov_b32 s17, 1
	s_load_dword s12, s[6:7], 0x100
	s_load_dwordx2 s[4:5], s[6:7], 0x120
	s_load_dwordx4 s[0:3], s[6:7], 0x148
	s_load_dwordx2 s[8:9], s[6:7], 0x168
	s_load_dword s15, s[6:7], 0x1a8
	s_and_b32 s16, s12, 3
	s_add_i32 s16, s16, 2
	s_mov_b32 s13, s12
	s_branch .L183_10_2
.L183_10_1:
	s_andn2_b64 vcc, exec, s[10:11]
	s_cbranch_vccz .L183_10_4
.L183_10_2:
	s_mov_b32 s14, s17
	s_cmp_ge_u32 s17, s16
	s_mov_b64 s[10:11], -1
	s_cbranch_scc1 .L183_10_1
	s_add_i32 s17, s14, 1
	s_mov_b64 s[10:11], 0
	s_branch .L183_10_1
.L183_10_4:
	s_mov_b64 s[10:11], -1
	s_cbranch_execnz .L183_10_6
	s_mov_b64 s[10:11], 0
.L183_10_6:
	s_andn2_b64 vcc, exec, s[10:11]
	s_cbranch_vccnz .L183_10_8
	v_mov_b64_e32 v[2:3], s[2:3]
	v_cmp_gt_i64_e32 vcc, s[0:1], v[2:3]
	s_and_b64 s[0:1], vcc, exec
	s_cselect_b32 s0, 0, s9
	v_cndmask_b32_e64 v2, 0, 1, vcc
	v_readfirstlane_b32 s1, v2
	s_cselect_b32 s1, s1, s8
	s_add_i32 s13, s1, s0
.L183_10_8:
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_dword v2, v0, s[6:7]
	v_mov_b32_e32 v1, 0
	v_lshl_add_u64 v[0:1], s[6:7], 0, v[0:1]
	s_and_b32 s6, s15, 3
	s_add_i32 s1, s6, 3
	s_mov_b32 s0, 0
.L183_10_9:
	s_add_i32 s0, s0, 1
	s_cmp_lt_u32 s0, s1
	s_cbranch_scc1 .L183_10_9
	s_bitcmp0_b32 s0, 18
	s_mov_b64 s[0:1], -1
	s_mov_b32 s7, 0
	s_cbranch_scc0 .L183_10_14
	s_and_b32 s0, s14, 3
	s_add_i32 s0, s0, 3
.L183_10_12:
	s_add_i32 s7, s7, 1
	s_cmp_lt_u32 s7, s0
	s_cbranch_scc1 .L183_10_12
	s_mov_b64 s[0:1], 0
.L183_10_14:
	s_and_b64 vcc, exec, s[0:1]
	v_mov_b32_e32 v3, s14
	s_cbranch_vccz .L183_10_18
	s_add_i32 s6, s6, 2
	s_mov_b32 s0, 0
.L183_10_16:
	s_add_i32 s0, s0, 1
	s_cmp_lt_u32 s0, s6
	s_cbranch_scc1 .L183_10_16
	v_mov_b64_e32 v[4:5], s[4:5]
	v_cmp_le_i64_e32 vcc, s[2:3], v[4:5]
	s_and_b64 s[0:1], vcc, exec
	s_cselect_b32 s0, s3, 4.0
	s_cselect_b32 s1, s2, 0xd8000000
	s_mul_i32 s2, s13, 5
	s_add_i32 s0, s1, s0
	s_add_i32 s0, s0, s2
	s_add_i32 s0, s0, s12
	v_add_u32_e32 v3, s0, v2
.L183_10_18:
	global_load_dword v2, v[0:1], off
	v_add_u32_e32 v2, v3, v2
	global_store_dword v[0:1], v2, off
	s_endpgm
.size k183, .-k183
.amdhsa_kernel k183
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k184 leaves cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5 cce0fbb5
k184:
	s_load_dwordx2 s[4:5], s[2:3], 0x0
	v_mov_b32_e32 v3, 0
	v_and_b32_e32 v2, 0x3ff, v0
	s_mov_b64 s[8:9], 0
	global_load_ubyte v4, v3, s[4:5] offset:312
	global_load_ubyte v7, v3, s[4:5] offset:320
	global_load_ubyte v5, v3, s[4:5] offset:304
	v_lshl_add_u64 v[0:1], s[4:5], 0, v[2:3]
	v_mad_u64_u32 v[0:1], s[0:1], v2, 7, v[0:1]
	global_load_ubyte v6, v2, s[4:5] offset:772
	s_load_dwordx2 s[2:3], s[4:5], 0x150
	global_load_dwordx2 v[0:1], v[0:1], off offset:1360
	s_mov_b32 s1, 0
	v_lshlrev_b32_e32 v2, 2, v2
	s_and_b32 s0, s2, 0x200000
	s_cmp_eq_u64 s[0:1], 0
	s_cselect_b64 s[6:7], -1, 0
	v_readfirstlane_b32 s10, v4
	v_readfirstlane_b32 s11, v7
	v_and_b32_e32 v4, 2, v5
	v_cmp_eq_u16_e32 vcc, 0, v4
	s_or_b64 s[12:13], vcc, s[6:7]
	s_mov_b64 s[6:7], -1
	s_and_b64 vcc, exec, s[12:13]
	s_cbranch_vccz .L184_11_2
	s_mov_b64 s[6:7], 0
	s_mov_b64 s[8:9], -1
.L184_11_2:
	s_andn2_b64 vcc, exec, s[6:7]
	v_lshl_add_u64 v[2:3], s[4:5], 0, v[2:3]
	s_cbranch_vccnz .L184_11_5
	global_load_dword v4, v[2:3], off offset:512
	v_mov_b32_e32 v7, 8
	v_and_b32_sdwa v5, v5, v7 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
	v_cmp_eq_u16_e32 vcc, 0, v5
	s_cbranch_vccz .L184_11_6
	v_mad_u64_u32 v[4:5], s[6:7], v4, 5, -3
	s_andn2_b64 s[8:9], s[8:9], exec
	s_branch .L184_11_6
.L184_11_5:
.L184_11_6:
	s_and_saveexec_b64 s[6:7], s[8:9]
	s_cbranch_execz .L184_11_13
	s_load_dwordx2 s[4:5], s[4:5], 0x128
	s_and_b32 s4, s10, 0xff
	s_and_b32 s10, s11, 0xff
	s_cmp_le_u32 s4, s10
	s_cselect_b64 s[8:9], -1, 0
	s_cmp_gt_u32 s4, s10
	s_cselect_b64 s[10:11], -1, 0
	s_mov_b32 s4, 0
	v_cndmask_b32_e64 v4, 0, 1, s[10:11]
	v_mov_b32_e32 v5, s4
	v_cmp_le_u64_e32 vcc, s[2:3], v[4:5]
	s_or_b64 s[8:9], s[8:9], vcc
	s_and_b64 vcc, exec, s[8:9]
	s_mov_b32 s4, s5
	s_cbranch_vccnz .L184_11_9
	s_add_u32 s2, s2, 1
	s_addc_u32 s3, s3, 0
	s_add_i32 s2, s2, s3
	s_add_i32 s4, s5, s2
	v_cmp_ge_u64_e64 s[8:9], s[0:1], v[4:5]
.L184_11_9:
	s_andn2_b64 vcc, exec, s[8:9]
	v_mov_b32_e32 v4, s4
	s_cbranch_vccnz .L184_11_13
	v_lshlrev_b16_e32 v4, 7, v6
	s_add_i32 s0, s5, 2.0
	v_and_b32_e32 v4, 0x80, v4
	v_mov_b32_e32 v5, 0
	v_cmp_lt_u64_e32 vcc, v[4:5], v[0:1]
	v_mov_b32_e32 v0, s0
	s_and_saveexec_b64 s[0:1], vcc
	v_mov_b32_e32 v0, 0xff00
	s_or_b64 exec, exec, s[0:1]
	v_add_u32_e32 v4, s4, v0
.L184_11_13:
	s_or_b64 exec, exec, s[6:7]
	global_store_dword v[2:3], v4, off
	s_endpgm
.size k184, .-k184
.amdhsa_kernel k184
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k185 leaves a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20 a20
k185:
	s_load_dwordx2 s[4:5], s[4:5], 0x0
	v_mov_b32_e32 v1, 0
	s_movk_i32 s0, 0x7e00
	v_mov_b32_e32 v4, 0x4c00
	v_and_b32_e32 v0, 0x3ff, v0
	global_load_ubyte v1, v1, s[4:5] offset:264
	v_lshlrev_b32_e32 v6, 2, v0
	s_mov_b32 s1, 0xcf000000
	s_mov_b32 s2, 0x4effffff
	s_mov_b32 s6, 0
	s_mov_b32 s7, 0xc1e00000
	s_mov_b32 s8, 0xffc00000
	v_bfrev_b32_e32 v5, 1
	s_mov_b32 s9, 0x41dfffff
	v_cvt_f64_u32_e32 v[2:3], v1
	v_readfirstlane_b32 s3, v3
	s_and_b32 s10, s3, 0x1ff
	v_or_b32_e32 v1, s10, v2
	s_lshr_b32 s11, s3, 8
	s_lshr_b32 s3, s3, 20
	v_cmp_ne_u32_e32 vcc, 0, v1
	s_and_b32 s10, s11, 0xffe
	s_sub_i32 s11, 0x3f1, s3
	v_cndmask_b32_e64 v1, 0, 1, vcc
	v_med3_i32 v2, s11, 0, 13
	v_readfirstlane_b32 s11, v1
	s_or_b32 s10, s10, s11
	v_readfirstlane_b32 s12, v2
	s_or_b32 s11, s10, 0x1000
	s_lshr_b32 s13, s11, s12
	s_lshl_b32 s12, s13, s12
	s_cmp_lg_u32 s12, s11
	s_cselect_b32 s11, 1, 0
	s_addk_i32 s3, 0xfc10
	s_lshl_b32 s12, s3, 12
	s_or_b32 s11, s13, s11
	s_or_b32 s12, s10, s12
	s_cmp_lt_i32 s3, 1
	s_cselect_b32 s11, s11, s12
	s_and_b32 s12, s11, 7
	s_cmp_gt_i32 s12, 5
	s_cselect_b32 s13, 1, 0
	s_cmp_eq_u32 s12, 3
	s_cselect_b32 s12, 1, 0
	s_lshr_b32 s11, s11, 2
	s_or_b32 s12, s12, s13
	s_add_i32 s11, s11, s12
	s_cmp_lt_i32 s3, 31
	s_cselect_b32 s11, s11, 0x7c00
	s_cmp_lg_u32 s10, 0
	s_cselect_b32 s0, s0, 0x7c00
	s_cmpk_eq_i32 s3, 0x40f
	s_cselect_b32 s0, s0, s11
	v_mul_f16_e32 v1, s0, v4
	v_cvt_f32_f16_e32 v1, v1
	v_bfrev_b32_e32 v4, -2
	v_cvt_i32_f32_e32 v0, v1
	v_cmp_le_f32_e32 vcc, s1, v1
	s_and_b64 s[10:11], vcc, exec
	v_cmp_nlt_f32_e64 s[0:1], s2, v1
	v_readfirstlane_b32 s10, v0
	v_cmp_o_f32_e64 s[2:3], v1, v1
	s_cselect_b32 s10, s10, 0x80000000
	s_and_b64 s[0:1], s[0:1], exec
	s_cselect_b32 s10, s10, 0x7fffffff
	s_and_b64 s[0:1], s[2:3], exec
	s_cselect_b32 s0, s10, 0
	s_ashr_i32 s1, s0, 31
	v_cvt_f64_u32_e32 v[2:3], s1
	v_cvt_f64_u32_e32 v[0:1], s0
	v_ldexp_f64 v[2:3], v[2:3], 32
	v_add_f64 v[0:1], v[2:3], v[0:1]
	v_cvt_i32_f64_e32 v2, v[0:1]
	v_cmp_le_f64_e32 vcc, s[6:7], v[0:1]
	v_cndmask_b32_e32 v2, v5, v2, vcc
	v_cmp_nlt_f64_e32 vcc, s[8:9], v[0:1]
	v_cndmask_b32_e32 v2, v4, v2, vcc
	v_cmp_o_f64_e32 vcc, v[0:1], v[0:1]
	v_cndmask_b32_e32 v0, 0, v2, vcc
	global_store_dword v6, v0, s[4:5]
	s_endpgm
.size k185, .-k185
.amdhsa_kernel k185
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k186 leaves 0 7551a94d 3c6ef362 53359545 78dde6c4 17156075 ab677245 538453d7 8c7ba609 7d13d5c3 2e2ac0ea ed16fdf5 6a99b44c 8d12dfd ceb4563b 4540215f 85e92a83 a5ad85a1 1fe68e72 80a6d6af 5c5581d4 a82ff5e3 c5abc65d 36fbeee7 dacdc425 736ae249 11a25bfa 4cd7d3e5 4e114f5c 594b5c2b e743dcd5 28b7bc6f 9066ec7 6526afd1 35e2982 c1bcc3d3 3fcd1ce4 eed4a2c3 7c3c1046 1a7389f7 b07e9b79 56e27d59 bc8be5fd 2988ea25 3188ea6c d48d1f85 6df7ddce c2f577f 229774a1 489e4ae1 ce245bbf fca1338d 2344b7f4 f889e12b 5fb3ab56 fff77a6f bd692265 3a5a1869 10e51beb 76c90bcb 1500857c cf3e2f51 516f78de dbd2d0d7
k186_callee:
	s_mov_b32 s2, s34
	s_mov_b32 s34, s32
	scratch_load_dword v31, off, s34 offset:16
	scratch_load_sbyte v35, off, s34
	scratch_load_dword v32, off, s34 offset:12
	scratch_load_dword v34, off, s34 offset:4
	scratch_load_dword v33, off, s34 offset:8
	s_mov_b32 s1, s33
	s_add_i32 s33, s32, 63
	s_andn2_b32 s33, s33, 63
	v_mov_b32_e32 v36, 1
	scratch_store_dword off, v36, s33 offset:20 sc0 sc1
	v_mov_b32_e32 v36, 0x81
	scratch_store_dword off, v36, s33 offset:24 sc0 sc1
	v_mov_b32_e32 v36, 0xfa2918dd
	scratch_store_dword off, v36, s33 offset:64 sc0 sc1
	scratch_load_dword v36, off, s33 offset:20 sc0 sc1
	scratch_load_dword v37, off, s33 offset:24 sc0 sc1
	scratch_load_dword v38, off, s33 offset:64 sc0 sc1
	v_add_u32_e32 v0, 0x148c6efd, v0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v1
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v2
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v3
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v4
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v5
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v6
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v7
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v8
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v9
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v10
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v11
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v12
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v13
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v14
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v15
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v16
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v17
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v18
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v19
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v20
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v21
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v22
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v23
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v24
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v25
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v26
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v27
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v28
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v29
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v30
	v_alignbit_b32 v0, v0, v0, 25
	s_mov_b32 s0, 0x9e3779b1
	s_addk_i32 s32, 0xc0
	s_mov_b32 s32, s34
	s_mov_b32 s34, s2
	v_add_u32_e32 v0, v0, v35
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v34
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v33
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v32
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v31
	v_alignbit_b32 v0, v0, v0, 25
	s_mov_b32 s33, s1
	v_add_u32_e32 v0, v0, v36
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v37
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v38
	v_mul_lo_u32 v0, v0, s0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, 1, v0
	v_alignbit_b32 v1, v0, v0, 25
	v_add_u32_e32 v1, 1, v1
	s_setpc_b64 s[30:31]
.size k186_callee, .-k186_callee
k186:
	s_mov_b32 s14, s10
	s_mov_b64 s[10:11], s[6:7]
	s_load_dwordx2 s[6:7], s[4:5], 0x0
	v_and_b32_e32 v1, 0x3ff, v0
	v_lshlrev_b32_e32 v2, 2, v1
	s_mov_b32 s32, 0
	s_waitcnt lgkmcnt(0)
	global_load_dword v1, v2, s[6:7]
	s_waitcnt vmcnt(0)
	v_cmp_gt_i32_e32 vcc, 0, v1
	s_and_saveexec_b64 s[12:13], vcc
	s_cbranch_execz .L186_10_2
	v_mov_b32_e32 v3, 0
	v_lshl_add_u64 v[40:41], s[6:7], 0, v[2:3]
	global_load_dword v30, v[40:41], off offset:428
	global_load_dwordx4 v[2:5], v[40:41], off offset:504
	global_load_dword v1, v[40:41], off offset:256
	global_load_dwordx2 v[36:37], v[40:41], off offset:332
	global_load_dwordx4 v[6:9], v[40:41], off offset:408
	global_load_dwordx4 v[10:13], v[40:41], off offset:484
	global_load_dwordx4 v[14:17], v[40:41], off offset:560
	global_load_dwordx4 v[18:21], v[40:41], off offset:636
	global_load_dwordx4 v[22:25], v[40:41], off offset:712
	global_load_dwordx4 v[26:29], v[40:41], off offset:276
	global_load_dwordx4 v[32:35], v[40:41], off offset:352
	s_add_i32 s6, s32, 4
	s_add_u32 s16, s4, 8
	s_addc_u32 s17, s5, 0
	s_getpc_b64 s[18:19]
	s_add_u32 s18, s18, k186_callee@rel32@lo+4
	s_addc_u32 s19, s19, k186_callee@rel32@hi+12
	s_mov_b64 s[4:5], s[0:1]
	s_mov_b32 s12, s8
	s_mov_b32 s13, s9
	v_mov_b32_e32 v31, v0
	s_mov_b64 s[8:9], s[16:17]
	s_waitcnt vmcnt(10)
	scratch_store_short off, v30, s32
	s_waitcnt vmcnt(10)
	scratch_store_dwordx4 off, v[2:5], s6
	s_mov_b64 s[6:7], s[2:3]
	s_waitcnt vmcnt(10)
	v_mov_b32_e32 v0, v1
	s_waitcnt vmcnt(9)
	v_mov_b32_e32 v1, v36
	v_mov_b32_e32 v2, v37
	s_waitcnt vmcnt(8)
	v_mov_b32_e32 v3, v6
	v_mov_b32_e32 v4, v7
	v_mov_b32_e32 v5, v8
	v_mov_b32_e32 v6, v9
	s_waitcnt vmcnt(7)
	v_mov_b32_e32 v7, v10
	v_mov_b32_e32 v8, v11
	v_mov_b32_e32 v9, v12
	v_mov_b32_e32 v10, v13
	s_waitcnt vmcnt(6)
	v_mov_b32_e32 v11, v14
	v_mov_b32_e32 v12, v15
	v_mov_b32_e32 v13, v16
	v_mov_b32_e32 v14, v17
	s_waitcnt vmcnt(5)
	v_mov_b32_e32 v15, v18
	v_mov_b32_e32 v16, v19
	v_mov_b32_e32 v17, v20
	v_mov_b32_e32 v18, v21
	s_waitcnt vmcnt(4)
	v_mov_b32_e32 v19, v22
	v_mov_b32_e32 v20, v23
	v_mov_b32_e32 v21, v24
	v_mov_b32_e32 v22, v25
	s_waitcnt vmcnt(3)
	v_mov_b32_e32 v23, v26
	v_mov_b32_e32 v24, v27
	v_mov_b32_e32 v25, v28
	v_mov_b32_e32 v26, v29
	s_waitcnt vmcnt(2)
	v_mov_b32_e32 v27, v32
	v_mov_b32_e32 v28, v33
	v_mov_b32_e32 v29, v34
	v_mov_b32_e32 v30, v35
	s_swappc_b64 s[30:31], s[18:19]
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v1
	global_store_dword v[40:41], v0, off
.L186_10_2:
	s_endpgm
.size k186, .-k186
.amdhsa_kernel k186
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k187 leaves 0 671fc8c7 3c6ef362 c6150d67 78dde6c4 17156075 92861c8a 538453d7 7f8295e3 38d9100d 2e2ac0ea 359a62e 6a99b44c 8d12dfd ba5a939b 4540215f fb192be7 11ab8cd5 1fe68e72 c563455e 5c5581d4 dddeb8d7 8965080b 36fbeee7 92a0dbc2 736ae249 11a25bfa eb474f8f 4e114f5c 20cae4d9 a687b2f9 28b7bc6f e73fde18 6526afd1 35e2982 e74851f4 3fcd1ce4 f0c308ee 7c3c1046 1a7389f7 ac5850e9 56e27d59 94408037 67a2d96e 3188ea6c 3cc981c0 6df7ddce c2f577f 11aa9717 489e4ae1 f90b09a3 f904fb5b 2344b7f4 ce1a8a0 5fb3ab56 25694c42 aab0ff00 3a5a1869 ee55b0d9 76c90bcb 1500857c 54cebb27 516f78de 623d3026
k187_callee:
	s_mov_b32 s2, s1
	s_mov_b32 s1, s0
	s_lshr_b64 s[0:1], s[0:1], 25
	s_add_i32 s0, s0, s2
	s_mov_b32 s1, s0
	s_lshr_b64 s[0:1], s[0:1], 25
	v_add_u32_e32 v0, s0, v0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v1
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v2
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v3
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v4
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v5
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v6
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v7
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v8
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v9
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v10
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v11
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v12
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v13
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v14
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v15
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v16
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v17
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v18
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v19
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v20
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v21
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v22
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v23
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v24
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v25
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v26
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v27
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v28
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v29
	s_mov_b32 s0, 0x9e3779b1
	v_mul_lo_u32 v0, v0, s0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, 1, v0
	v_alignbit_b32 v1, v0, v0, 25
	v_add_u32_e32 v1, 1, v1
	s_setpc_b64 s[30:31]
.size k187_callee, .-k187_callee
k187:
	s_mov_b32 s14, s10
	s_mov_b64 s[10:11], s[6:7]
	s_load_dwordx2 s[6:7], s[4:5], 0x0
	v_and_b32_e32 v1, 0x3ff, v0
	v_lshlrev_b32_e32 v2, 2, v1
	s_mov_b32 s32, 0
	s_waitcnt lgkmcnt(0)
	global_load_dword v1, v2, s[6:7]
	s_waitcnt vmcnt(0)
	v_cmp_gt_i32_e32 vcc, 0, v1
	s_and_saveexec_b64 s[12:13], vcc
	s_cbranch_execz .L187_12_2
	v_mov_b32_e32 v3, 0
	v_lshl_add_u64 v[42:43], s[6:7], 0, v[2:3]
	global_load_dwordx2 v[40:41], v[42:43], off offset:484
	global_load_dwordx2 v[28:29], v[42:43], off offset:332
	global_load_dwordx3 v[32:34], v[42:43], off offset:408
	global_load_dwordx2 v[44:45], v[42:43], off offset:560
	global_load_dword v4, v[42:43], off offset:636
	global_load_dword v5, v[42:43], off offset:712
	global_load_dword v6, v[42:43], off offset:276
	global_load_dword v7, v[42:43], off offset:352
	global_load_dword v8, v[42:43], off offset:428
	global_load_dword v9, v[42:43], off offset:504
	global_load_dword v10, v[42:43], off offset:580
	global_load_dword v11, v[42:43], off offset:656
	global_load_dword v12, v[42:43], off offset:732
	global_load_dword v13, v[42:43], off offset:296
	global_load_dword v14, v[42:43], off offset:372
	global_load_dword v15, v[42:43], off offset:448
	global_load_dword v16, v[42:43], off offset:524
	global_load_dword v17, v[42:43], off offset:600
	global_load_dword v18, v[42:43], off offset:676
	global_load_dword v19, v[42:43], off offset:752
	global_load_dword v20, v[42:43], off offset:316
	global_load_dword v21, v[42:43], off offset:392
	global_load_dword v22, v[42:43], off offset:468
	global_load_dword v23, v[42:43], off offset:544
	global_load_dword v25, v[42:43], off offset:696
	global_load_dword v24, v[42:43], off offset:620
	global_load_dword v26, v[42:43], off offset:260
	s_load_dwordx2 s[16:17], s[6:7], 0x100
	s_add_u32 s18, s4, 8
	s_addc_u32 s19, s5, 0
	s_getpc_b64 s[20:21]
	s_add_u32 s20, s20, k187_callee@rel32@lo+4
	s_addc_u32 s21, s21, k187_callee@rel32@hi+12
	s_mov_b64 s[4:5], s[0:1]
	s_mov_b64 s[6:7], s[2:3]
	s_mov_b32 s12, s8
	s_mov_b32 s13, s9
	v_mov_b32_e32 v31, v0
	s_mov_b64 s[8:9], s[18:19]
	s_waitcnt lgkmcnt(0)
	s_mov_b32 s0, s16
	s_mov_b32 s1, s17
	s_waitcnt vmcnt(26)
	v_mov_b32_e32 v2, v40
	s_waitcnt vmcnt(25)
	v_mov_b32_e32 v0, v28
	s_waitcnt vmcnt(24)
	v_mov_b32_e32 v1, v32
	s_waitcnt vmcnt(23)
	v_mov_b32_e32 v3, v44
	v_mov_b32_e32 v27, v29
	v_mov_b32_e32 v28, v33
	v_mov_b32_e32 v29, v34
	s_swappc_b64 s[30:31], s[20:21]
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v1
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v41
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v45
	global_store_dword v[42:43], v0, off
.L187_12_2:
	s_endpgm
.size k187, .-k187
.amdhsa_kernel k187
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k188 leaves c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f c4533c0f
k188:
	v_mov_b32_e32 v1, v0
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_writelane_b32 v8, s0, 0
	v_writelane_b32 v8, s1, 1
	v_mov_b32_e32 v0, 0
	s_mov_b32 s2, 0x3ff
	v_and_b32_e64 v1, v1, s2
	s_mov_b32 s2, 2
	v_lshlrev_b32_e64 v1, s2, v1
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v2, v1
	v_mov_b32_e32 v3, v4
	v_lshl_add_u64 v[2:3], s[0:1], 0, v[2:3]
	v_accvgpr_write_b32 a0, v3
	v_accvgpr_write_b32 a1, v2
	global_load_dword v1, v1, s[0:1] offset:512
	v_accvgpr_write_b32 a2, v1
	s_load_dwordx2 s[6:7], s[0:1], 0x120
	s_load_dwordx2 s[4:5], s[0:1], 0x128
	s_load_dwordx2 s[2:3], s[0:1], 0x158
	v_writelane_b32 v8, s6, 2
	v_writelane_b32 v8, s7, 3
	v_writelane_b32 v8, s4, 4
	v_writelane_b32 v8, s5, 5
	global_load_ushort v1, v0, s[0:1] offset:328
	v_readfirstlane_b32 s4, v1
	v_writelane_b32 v8, s4, 6
	s_load_dword s4, s[0:1], 0x178
	v_writelane_b32 v8, s4, 7
	s_load_dwordx2 s[4:5], s[0:1], 0x1b0
	v_writelane_b32 v8, s4, 8
	v_writelane_b32 v8, s5, 9
	s_load_dwordx2 s[4:5], s[0:1], 0x1c0
	v_writelane_b32 v8, s4, 10
	v_writelane_b32 v8, s5, 11
	s_load_dword s4, s[0:1], 0x1d0
	v_writelane_b32 v8, s4, 12
	global_load_ubyte v0, v0, s[0:1] offset:296
	v_readfirstlane_b32 s4, v0
	v_writelane_b32 v8, s4, 13
	s_load_dwordx2 s[0:1], s[0:1], 0x198
	v_writelane_b32 v8, s0, 14
	v_writelane_b32 v8, s1, 15
	s_mov_b64 s[0:1], -1
	s_mov_b64 s[2:3], 0
	s_and_b64 vcc, exec, s[2:3]
	v_accvgpr_write_b32 a3, v0
	v_writelane_b32 v8, s0, 16
	v_writelane_b32 v8, s1, 17
	s_or_saveexec_b64 s[8:9], -1
	v_accvgpr_write_b32 a4, v8
	s_mov_b64 exec, s[8:9]
	s_cbranch_vccnz .L188_2_3
.L188_2_1:
	s_or_saveexec_b64 s[8:9], -1
	v_accvgpr_read_b32 v8, a4
	s_mov_b64 exec, s[8:9]
	v_readlane_b32 s0, v8, 16
	v_readlane_b32 s1, v8, 17
	v_accvgpr_read_b32 v0, a3
	v_cndmask_b32_e64 v1, 0, 1, s[0:1]
	s_mov_b32 s0, 1
	v_cmp_ne_u32_e64 s[0:1], v1, s0
	s_and_b64 vcc, exec, s[0:1]
	v_accvgpr_write_b32 a5, v0
	s_cbranch_vccnz .L188_2_4
	s_or_saveexec_b64 s[8:9], -1
	v_accvgpr_read_b32 v8, a4
	s_mov_b64 exec, s[8:9]
	v_readlane_b32 s0, v8, 6
	v_readlane_b32 s2, v8, 2
	v_readlane_b32 s3, v8, 3
	v_readlane_b32 s4, v8, 4
	v_readlane_b32 s5, v8, 5
	v_accvgpr_read_b32 v0, a2
	v_mov_b64_e32 v[2:3], s[4:5]
	v_cmp_le_u64_e64 s[2:3], s[2:3], v[2:3]
	v_cndmask_b32_e64 v2, 0, 1, s[2:3]
	s_mov_b32 s1, 0
	v_mov_b32_e32 v3, s1
	v_mov_b32_e32 v1, v2
	s_mov_b32 s1, 57
	s_and_b64 s[4:5], s[2:3], exec
	v_mov_b32_e32 v2, s1
	v_cndmask_b32_e64 v1, v1, v2, s[2:3]
	v_and_b32_e64 v2, v1, s0
	v_mov_b32_e32 v1, s0
	v_mov_b32_e32 v3, v1
	s_mov_b32 s0, 5
	v_mad_u64_u32 v[0:1], s[0:1], v0, s0, v[2:3]
	v_accvgpr_write_b32 a5, v0
	s_branch .L188_2_4
.L188_2_3:
	s_or_saveexec_b64 s[8:9], -1
	v_accvgpr_read_b32 v8, a4
	s_mov_b64 exec, s[8:9]
	v_readlane_b32 s0, v8, 7
	v_accvgpr_read_b32 v0, a2
	v_add_u32_e64 v0, v0, s0
	s_mov_b64 s[0:1], 0
	v_accvgpr_write_b32 a3, v0
	v_writelane_b32 v8, s0, 16
	v_writelane_b32 v8, s1, 17
	s_or_saveexec_b64 s[8:9], -1
	v_accvgpr_write_b32 a4, v8
	s_mov_b64 exec, s[8:9]
	s_branch .L188_2_1
.L188_2_4:
	s_or_saveexec_b64 s[8:9], -1
	v_accvgpr_read_b32 v8, a4
	s_mov_b64 exec, s[8:9]
	v_readlane_b32 s0, v8, 8
	v_readlane_b32 s1, v8, 9
	v_readlane_b32 s2, v8, 6
	v_accvgpr_read_b32 v0, a5
	s_mov_b32 s3, 1
	s_and_b32 s2, s2, s3
	v_writelane_b32 v8, s2, 18
	s_or_saveexec_b64 s[8:9], -1
	v_accvgpr_write_b32 a4, v8
	s_mov_b64 exec, s[8:9]
	s_mov_b64 s[2:3], 0
	s_cmp_eq_u64 s[0:1], s[2:3]
	v_accvgpr_write_b32 a6, v0
	s_cbranch_scc1 .L188_2_6
	s_or_saveexec_b64 s[8:9], -1
	v_accvgpr_read_b32 v8, a4
	s_mov_b64 exec, s[8:9]
	v_readlane_b32 s0, v8, 10
	v_readlane_b32 s1, v8, 11
	v_mov_b32_e32 v0, s0
	v_accvgpr_write_b32 a6, v0
.L188_2_6:
	s_or_saveexec_b64 s[8:9], -1
	v_accvgpr_read_b32 v8, a4
	s_mov_b64 exec, s[8:9]
	v_readlane_b32 s1, v8, 18
	v_readlane_b32 s0, v8, 13
	v_readlane_b32 s2, v8, 6
	v_readlane_b32 s3, v8, 12
	v_accvgpr_read_b32 v1, a0
	v_accvgpr_read_b32 v0, a1
	v_accvgpr_read_b32 v2, a6
	v_accvgpr_write_b32 a7, v2
	v_mov_b32_e32 v2, s3
	global_store_dword v[0:1], v2, off
	s_sext_i32_i16 s2, s2
	v_cvt_f64_i32_e64 v[0:1], s2
	v_rndne_f64_e64 v[0:1], v[0:1]
	v_rndne_f64_e64 v[0:1], v[0:1]
	s_mov_b32 s2, 0
	s_mov_b32 s3, 0xc1e00000
	v_cmp_nge_f64_e64 s[4:5], v[0:1], s[2:3]
	v_cvt_i32_f64_e64 v2, v[0:1]
	s_mov_b32 s2, 0x80000000
	s_and_b64 s[4:5], s[4:5], exec
	v_readfirstlane_b32 s3, v2
	s_cselect_b32 s3, s2, s3
	s_mov_b32 s2, 0x41dfffff
	s_mov_b32 s4, 0xffc00000
	s_mov_b32 s5, s2
	v_cmp_gt_f64_e64 s[4:5], v[0:1], s[4:5]
	s_mov_b32 s2, 0x7fffffff
	s_and_b64 s[4:5], s[4:5], exec
	s_cselect_b32 s3, s2, s3
	v_cmp_u_f64_e64 s[4:5], v[0:1], v[0:1]
	s_mov_b32 s2, 0
	s_and_b64 s[4:5], s[4:5], exec
	s_cselect_b32 s4, s2, s3
	s_ashr_i32 s2, s4, 31
	s_mov_b32 s5, s2
	s_mov_b32 s2, s4
	s_mov_b32 s3, s5
	v_cvt_f64_i32_e64 v[2:3], s3
	s_mov_b32 s3, 32
	v_ldexp_f64 v[2:3], v[2:3], s3
	v_cvt_f64_u32_e64 v[4:5], s2
	v_add_f64 v[2:3], v[2:3], v[4:5]
	v_add_f64 v[0:1], v[0:1], v[2:3]
	s_mov_b32 s2, 4
	v_ldexp_f64 v[0:1], v[0:1], s2
	v_accvgpr_write_b32 a8, v1
	v_accvgpr_write_b32 a9, v0
	s_mov_b32 s2, 0xffd2
	s_mul_i32 s0, s0, s2
	s_mov_b32 s2, 0xfe
	s_and_b32 s2, s0, s2
	s_mov_b32 s0, s2
	v_writelane_b32 v8, s0, 19
	s_mov_b32 s0, 0xffff
	s_and_b32 s3, s0, s1
	s_mov_b32 s4, 0x712c9940
	s_mov_b32 s0, 0x317903bb
	s_mov_b32 s1, s4
	s_cmp_ge_u32 s2, s3
	v_writelane_b32 v8, s0, 20
	v_writelane_b32 v8, s1, 21
	s_mov_b64 s[8:9], exec
	s_mov_b64 exec, -1
	v_accvgpr_write_b32 a4, v8
	s_mov_b64 exec, s[8:9]
	s_cbranch_scc1 .L188_2_8
	s_or_saveexec_b64 s[8:9], -1
	v_accvgpr_read_b32 v8, a4
	s_mov_b64 exec, s[8:9]
	v_readlane_b32 s0, v8, 19
	v_readlane_b32 s1, v8, 6
	s_mul_i32 s0, s0, s1
	s_mov_b32 s1, 0xffff
	s_and_b32 s2, s0, s1
	s_mov_b32 s0, 0
	s_mov_b32 s3, s0
	s_mov_b32 s0, 0x3ef22ab3
	s_mov_b32 s4, 0x374f51be
	s_mov_b32 s5, s0
	s_mov_b32 s0, s2
	s_mov_b32 s1, s3
	s_mov_b32 s3, s4
	s_mov_b32 s2, s5
	s_add_u32 s0, s0, s3
	s_addc_u32 s2, s1, s2
	s_mov_b32 s1, s2
	v_writelane_b32 v8, s0, 20
	v_writelane_b32 v8, s1, 21
	s_or_saveexec_b64 s[8:9], -1
	v_accvgpr_write_b32 a4, v8
	s_mov_b64 exec, s[8:9]
.L188_2_8:
	s_or_saveexec_b64 s[8:9], -1
	v_accvgpr_read_b32 v8, a4
	s_mov_b64 exec, s[8:9]
	v_readlane_b32 s0, v8, 14
	v_readlane_b32 s1, v8, 15
	v_readlane_b32 s2, v8, 20
	v_readlane_b32 s3, v8, 21
	v_writelane_b32 v8, s2, 22
	v_writelane_b32 v8, s3, 23
	s_mov_b64 s[2:3], 0x4000
	s_and_b64 s[2:3], s[0:1], s[2:3]
	s_mov_b64 s[0:1], -1
	s_mov_b64 s[4:5], 0
	s_cmp_eq_u64 s[2:3], s[4:5]
	v_writelane_b32 v8, s0, 24
	v_writelane_b32 v8, s1, 25
	s_mov_b64 s[8:9], exec
	s_mov_b64 exec, -1
	v_accvgpr_write_b32 a4, v8
	s_mov_b64 exec, s[8:9]
	s_cbranch_scc1 .L188_2_11
.L188_2_9:
	s_or_saveexec_b64 s[8:9], -1
	v_accvgpr_read_b32 v8, a4
	s_mov_b64 exec, s[8:9]
	v_readlane_b32 s0, v8, 24
	v_readlane_b32 s1, v8, 25
	v_mov_b32_e32 v0, -11
	v_cndmask_b32_e64 v1, 0, 1, s[0:1]
	s_mov_b32 s0, 1
	v_cmp_ne_u32_e64 s[0:1], v1, s0
	s_and_b64 vcc, exec, s[0:1]
	v_accvgpr_write_b32 a10, v0
	s_cbranch_vccnz .L188_2_12
	v_accvgpr_read_b32 v0, a7
	v_add_u32_e64 v0, v0, v0
	v_accvgpr_write_b32 a10, v0
	s_branch .L188_2_12
.L188_2_11:
	s_or_saveexec_b64 s[8:9], -1
	v_accvgpr_read_b32 v8, a4
	s_mov_b64 exec, s[8:9]
	s_mov_b64 s[0:1], 0
	v_writelane_b32 v8, s0, 24
	v_writelane_b32 v8, s1, 25
	s_or_saveexec_b64 s[8:9], -1
	v_accvgpr_write_b32 a4, v8
	s_mov_b64 exec, s[8:9]
	s_branch .L188_2_9
.L188_2_12:
	s_or_saveexec_b64 s[8:9], -1
	v_accvgpr_read_b32 v8, a4
	s_mov_b64 exec, s[8:9]
	v_readlane_b32 s0, v8, 22
	v_readlane_b32 s1, v8, 23
	v_accvgpr_read_b32 v1, a0
	v_accvgpr_read_b32 v0, a1
	v_accvgpr_read_b32 v2, a10
	v_accvgpr_read_b32 v7, a8
	v_accvgpr_read_b32 v6, a9
	global_load_dword v3, v[0:1], off
	s_mov_b64 s[2:3], 0
	v_cmp_nge_f64_e64 s[2:3], v[6:7], s[2:3]
	v_cvt_u32_f64_e64 v4, v[6:7]
	s_mov_b32 s4, 0
	s_and_b64 s[6:7], s[2:3], exec
	v_mov_b32_e32 v5, s4
	v_cndmask_b32_e64 v4, v4, v5, s[2:3]
	s_mov_b32 s4, 0x41efffff
	s_mov_b32 s2, 0xffe00000
	s_mov_b32 s3, s4
	v_cmp_gt_f64_e64 s[2:3], v[6:7], s[2:3]
	s_mov_b32 s4, -1
	s_and_b64 s[6:7], s[2:3], exec
	v_mov_b32_e32 v5, s4
	v_cndmask_b32_e64 v4, v4, v5, s[2:3]
	v_add_u32_e64 v2, v2, v4
	s_mov_b32 s2, 32
	s_lshr_b64 s[2:3], s[0:1], s2
	s_mov_b32 s1, s2
	s_add_i32 s0, s0, s1
	v_add3_u32 v2, v2, s0, v3
	global_store_dword v[0:1], v2, off
	s_endpgm
.size k188, .-k188
.amdhsa_kernel k188
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k189 leaves 0 abc982fc 3c6ef362 2be965e8 78dde6c4 17156075 43942cc 538453d7 819a68b9 2f8c871a 2e2ac0ea c8544e55 6a99b44c 8d12dfd 95867380 4540215f 14e2a3ac cc773529 1fe68e72 75ffab54 5c5581d4 93d49643 b71eff33 36fbeee7 3150f41f 736ae249 11a25bfa 9100966b 4e114f5c 96581eac 4a1863d1 28b7bc6f c2b840f9 6526afd1 35e2982 8e2e589c 3fcd1ce4 276e0063 7c3c1046 1a7389f7 95a2b21e 56e27d59 847cbadf acd5c44f 3188ea6c c3f6f3fe 6df7ddce c2f577f 2265727a 489e4ae1 95ac1150 53da2108 2344b7f4 d9439db0 5fb3ab56 d70c1104 1fd5f22c 3a5a1869 a2ffaa58 76c90bcb 1500857c 94a65102 516f78de 9ceedc16
k189_callee:
	v_accvgpr_write_b32 a0, v40
	scratch_load_ubyte v33, off, s32 offset:52
	scratch_load_ubyte v34, off, s32 offset:60
	scratch_load_ubyte v35, off, s32 offset:36
	scratch_load_ubyte v36, off, s32 offset:44
	scratch_load_ubyte v37, off, s32 offset:20
	scratch_load_ubyte v38, off, s32 offset:28
	scratch_load_ubyte v39, off, s32 offset:4
	scratch_load_ubyte v48, off, s32 offset:12
	scratch_load_ubyte v49, off, s32 offset:48
	scratch_load_ubyte v50, off, s32 offset:56
	scratch_load_ubyte v51, off, s32 offset:32
	scratch_load_ubyte v52, off, s32 offset:40
	scratch_load_ubyte v53, off, s32 offset:16
	scratch_load_ubyte v54, off, s32 offset:24
	scratch_load_ubyte v55, off, s32
	scratch_load_ubyte v40, off, s32 offset:8
	scratch_load_dword v31, off, s32 offset:68
	scratch_load_dword v32, off, s32 offset:64
	v_accvgpr_write_b32 a1, v41
	v_mov_b32_e32 v41, 1
	v_accvgpr_write_b32 a2, v42
	v_accvgpr_write_b32 a3, v43
	v_accvgpr_write_b32 a4, v44
	v_accvgpr_write_b32 a5, v45
	v_mov_b32_e32 v42, 0x81
	v_mov_b32_e32 v43, 0xfa2918dd
	v_mov_b32_e32 v44, 0x148c6efe
	v_mov_b32_e32 v45, 0x1065cf1a
	scratch_store_dword off, v41, s32 offset:72 sc0 sc1
	scratch_store_dword off, v42, s32 offset:76 sc0 sc1
	scratch_store_dword off, v43, s32 offset:80 sc0 sc1
	scratch_store_dword off, v44, s32 offset:84 sc0 sc1
	scratch_store_dword off, v45, s32 offset:88 sc0 sc1
	scratch_load_dword v41, off, s32 offset:72 sc0 sc1
	scratch_load_dword v42, off, s32 offset:76 sc0 sc1
	s_mov_b32 s0, 0x32e78d08
	v_add_u32_sdwa v0, v0, s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v5 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v6 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v7 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v9 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v10 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v11 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v12 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v13 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v14 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v15 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v16 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v17 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v18 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v19 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v20 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v21 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v22 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v23 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v24 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_lshlrev_b16_e32 v33, 8, v33
	v_lshlrev_b16_e32 v34, 8, v34
	v_lshlrev_b16_e32 v35, 8, v35
	v_lshlrev_b16_e32 v36, 8, v36
	v_lshlrev_b16_e32 v37, 8, v37
	v_lshlrev_b16_e32 v38, 8, v38
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v25 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_or_b32_e32 v33, v49, v33
	v_or_b32_sdwa v34, v50, v34 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
	v_or_b32_e32 v35, v51, v35
	v_or_b32_sdwa v36, v52, v36 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
	v_or_b32_e32 v37, v53, v37
	v_or_b32_sdwa v38, v54, v38 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
	v_or_b32_sdwa v33, v33, v34 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
	v_or_b32_sdwa v34, v35, v36 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
	v_or_b32_sdwa v35, v37, v38 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
	scratch_load_dword v37, off, s32 offset:80 sc0 sc1
	scratch_load_dword v38, off, s32 offset:84 sc0 sc1
	scratch_load_dword v1, off, s32 offset:88 sc0 sc1
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v26 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v27 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v28 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_sdwa v0, v0, v29 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_lshlrev_b16_e32 v39, 8, v39
	v_lshlrev_b16_e32 v48, 8, v48
	v_alignbit_b32 v0, v0, v0, 25
	v_or_b32_e32 v39, v55, v39
	v_or_b32_sdwa v48, v40, v48 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
	v_add_u32_sdwa v0, v0, v30 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_or_b32_sdwa v36, v39, v48 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v36
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v35
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v34
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v33
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v32
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v31
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v41
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v42
	v_alignbit_b32 v0, v0, v0, 25
	s_mov_b32 s0, 0x9e3779b1
	v_accvgpr_read_b32 v45, a5
	v_accvgpr_read_b32 v44, a4
	v_accvgpr_read_b32 v43, a3
	v_accvgpr_read_b32 v42, a2
	v_accvgpr_read_b32 v41, a1
	v_accvgpr_read_b32 v40, a0
	v_add_u32_e32 v0, v0, v37
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v38
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v1
	v_mul_lo_u32 v0, v0, s0
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, 1, v0
	s_setpc_b64 s[30:31]
.size k189_callee, .-k189_callee
k189_forwarder:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_mov_b32_e32 v32, v23
	v_mov_b32_e32 v33, v22
	v_mov_b32_e32 v34, v21
	v_mov_b32_e32 v35, v20
	v_mov_b32_e32 v36, v19
	v_mov_b32_e32 v37, v18
	scratch_load_ushort v18, off, s32 offset:68
	scratch_load_ushort v19, off, s32 offset:64
	scratch_load_ushort v20, off, s32 offset:60
	scratch_load_ushort v21, off, s32 offset:56
	scratch_load_ushort v22, off, s32 offset:52
	scratch_load_ushort v23, off, s32 offset:48
	scratch_load_ushort v38, off, s32 offset:44
	scratch_load_ushort v39, off, s32 offset:40
	scratch_load_ushort v48, off, s32 offset:36
	scratch_load_ushort v49, off, s32 offset:32
	scratch_load_ushort v50, off, s32 offset:28
	scratch_load_ushort v51, off, s32 offset:24
	scratch_load_ushort v52, off, s32 offset:20
	scratch_load_ushort v53, off, s32 offset:16
	scratch_load_ushort v54, off, s32 offset:12
	scratch_load_ushort v55, off, s32 offset:8
	scratch_load_ushort a0, off, s32 offset:4
	scratch_load_ushort a1, off, s32
	s_nop 0
	scratch_store_short off, v3, s32 offset:4
	scratch_store_short off, v4, s32 offset:8
	scratch_store_short off, v5, s32 offset:12
	scratch_store_short off, v6, s32 offset:16
	scratch_store_short off, v7, s32 offset:20
	scratch_store_short off, v8, s32 offset:24
	scratch_store_short off, v9, s32 offset:28
	scratch_store_short off, v10, s32 offset:32
	scratch_store_short off, v12, s32 offset:40
	scratch_store_short off, v14, s32 offset:48
	scratch_store_short off, v16, s32 offset:56
	scratch_store_dword off, v0, s32 offset:64
	scratch_store_dword off, v1, s32 offset:68
	scratch_store_short off, v17, s32 offset:60
	scratch_store_short off, v15, s32 offset:52
	scratch_store_short off, v13, s32 offset:44
	scratch_store_short off, v11, s32 offset:36
	scratch_store_short off, v2, s32
	s_getpc_b64 s[0:1]
	s_add_u32 s0, s0, k189_callee@rel32@lo+4
	s_addc_u32 s1, s1, k189_callee@rel32@hi+12
	s_waitcnt vmcnt(35)
	v_mov_b32_e32 v0, v18
	s_waitcnt vmcnt(34)
	v_mov_b32_e32 v1, v19
	s_waitcnt vmcnt(33)
	v_mov_b32_e32 v2, v20
	s_waitcnt vmcnt(32)
	v_mov_b32_e32 v3, v21
	s_waitcnt vmcnt(31)
	v_mov_b32_e32 v4, v22
	s_waitcnt vmcnt(30)
	v_mov_b32_e32 v5, v23
	s_waitcnt vmcnt(29)
	v_mov_b32_e32 v6, v38
	s_waitcnt vmcnt(28)
	v_mov_b32_e32 v7, v39
	s_waitcnt vmcnt(27)
	v_mov_b32_e32 v8, v48
	s_waitcnt vmcnt(26)
	v_mov_b32_e32 v9, v49
	s_waitcnt vmcnt(25)
	v_mov_b32_e32 v10, v50
	s_waitcnt vmcnt(24)
	v_mov_b32_e32 v11, v51
	s_waitcnt vmcnt(23)
	v_mov_b32_e32 v12, v52
	s_waitcnt vmcnt(22)
	v_mov_b32_e32 v13, v53
	s_waitcnt vmcnt(21)
	v_mov_b32_e32 v14, v54
	s_waitcnt vmcnt(20)
	v_mov_b32_e32 v15, v55
	s_waitcnt vmcnt(19)
	v_accvgpr_read_b32 v16, a0
	s_waitcnt vmcnt(18)
	v_accvgpr_read_b32 v17, a1
	v_mov_b32_e32 v18, v30
	v_mov_b32_e32 v19, v29
	v_mov_b32_e32 v20, v28
	v_mov_b32_e32 v21, v27
	v_mov_b32_e32 v22, v26
	v_mov_b32_e32 v23, v25
	v_mov_b32_e32 v25, v32
	v_mov_b32_e32 v26, v33
	v_mov_b32_e32 v27, v34
	v_mov_b32_e32 v28, v35
	v_mov_b32_e32 v29, v36
	v_mov_b32_e32 v30, v37
	s_setpc_b64 s[0:1]
.size k189_forwarder, .-k189_forwarder
k189:
	s_mov_b32 s14, s10
	s_mov_b64 s[10:11], s[6:7]
	s_load_dwordx2 s[6:7], s[4:5], 0x0
	v_and_b32_e32 v1, 0x3ff, v0
	v_lshlrev_b32_e32 v2, 2, v1
	s_mov_b32 s32, 16
	s_waitcnt lgkmcnt(0)
	global_load_dword v1, v2, s[6:7]
	s_waitcnt vmcnt(0)
	v_cmp_gt_i32_e32 vcc, 0, v1
	s_and_saveexec_b64 s[12:13], vcc
	s_cbranch_execz .L189_34_2
	v_mov_b32_e32 v3, 0
	v_lshl_add_u64 v[40:41], s[6:7], 0, v[2:3]
	global_load_dword v1, v[40:41], off offset:508
	global_load_dwordx2 v[42:43], v[40:41], off offset:716
	s_add_i32 s6, s32, 0x44
	s_add_i32 s7, s32, 64
	s_add_i32 s12, s32, 60
	s_add_i32 s13, s32, 56
	s_add_i32 s15, s32, 52
	s_add_i32 s20, s32, 48
	s_add_i32 s21, s32, 44
	s_add_i32 s22, s32, 40
	s_add_i32 s23, s32, 36
	s_add_i32 s24, s32, 32
	s_add_i32 s25, s32, 28
	s_add_i32 s26, s32, 24
	s_add_i32 s27, s32, 20
	s_add_i32 s28, s32, 16
	s_add_i32 s29, s32, 12
	s_add_i32 s30, s32, 8
	s_add_i32 s31, s32, 4
	s_add_u32 s16, s4, 8
	s_addc_u32 s17, s5, 0
	s_getpc_b64 s[18:19]
	s_add_u32 s18, s18, k189_forwarder@rel32@lo+4
	s_addc_u32 s19, s19, k189_forwarder@rel32@hi+12
	s_mov_b64 s[4:5], s[0:1]
	v_mov_b32_e32 v31, v0
	s_waitcnt vmcnt(1)
	scratch_store_dword off, v1, off sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[4:7], v[40:41], off offset:560
	global_load_dwordx2 v[14:15], v[40:41], off offset:576
	global_load_dword v1, v[40:41], off offset:524
	global_load_dwordx2 v[20:21], v[40:41], off offset:256
	global_load_dwordx2 v[36:37], v[40:41], off offset:332
	global_load_dwordx2 v[18:19], v[40:41], off offset:408
	global_load_dwordx2 v[38:39], v[40:41], off offset:484
	global_load_dwordx3 v[32:34], v[40:41], off offset:636
	global_load_dword v2, v[40:41], off offset:712
	global_load_dword v3, v[40:41], off offset:276
	global_load_dword v8, v[40:41], off offset:352
	global_load_dword v9, v[40:41], off offset:428
	global_load_dword v10, v[40:41], off offset:504
	global_load_dword v11, v[40:41], off offset:656
	global_load_dword v12, v[40:41], off offset:732
	global_load_dword v13, v[40:41], off offset:296
	global_load_dword v16, v[40:41], off offset:372
	global_load_dword v17, v[40:41], off offset:448
	global_load_dword v28, v[40:41], off offset:752
	global_load_dword v22, v[40:41], off offset:696
	global_load_dword v30, v[40:41], off offset:600
	global_load_dword v23, v[40:41], off offset:620
	global_load_dword v24, v[40:41], off offset:544
	global_load_dword v25, v[40:41], off offset:468
	global_load_dword v26, v[40:41], off offset:392
	global_load_dword v27, v[40:41], off offset:316
	global_load_dword v29, v[40:41], off offset:676
	s_waitcnt vmcnt(24)
	scratch_store_short off, v1, s32
	s_waitcnt vmcnt(24)
	scratch_store_short off, v20, s6
	s_waitcnt vmcnt(24)
	scratch_store_short off, v36, s7
	s_waitcnt vmcnt(24)
	scratch_store_short off, v18, s12
	s_waitcnt vmcnt(24)
	scratch_store_short off, v38, s13
	scratch_store_short off, v4, s15
	s_waitcnt vmcnt(25)
	scratch_store_short off, v32, s20
	s_waitcnt vmcnt(25)
	scratch_store_short off, v2, s21
	s_waitcnt vmcnt(25)
	scratch_store_short off, v3, s22
	s_waitcnt vmcnt(25)
	scratch_store_short off, v8, s23
	s_waitcnt vmcnt(25)
	scratch_store_short off, v9, s24
	s_waitcnt vmcnt(25)
	scratch_store_short off, v10, s25
	scratch_store_short off, v15, s26
	s_waitcnt vmcnt(26)
	scratch_store_short off, v11, s27
	s_waitcnt vmcnt(26)
	scratch_store_short off, v12, s28
	s_waitcnt vmcnt(26)
	scratch_store_short off, v13, s29
	s_waitcnt vmcnt(26)
	scratch_store_short off, v16, s30
	s_waitcnt vmcnt(26)
	scratch_store_short off, v17, s31
	v_mov_b32_e32 v44, v7
	v_mov_b32_e32 v45, v14
	v_mov_b32_e32 v46, v5
	v_mov_b32_e32 v47, v6
	v_lshrrev_b32_e32 v13, 8, v6
	v_lshrrev_b64 v[46:47], 24, v[46:47]
	v_lshrrev_b64 v[44:45], 24, v[44:45]
	v_lshrrev_b32_e32 v3, 8, v5
	v_lshrrev_b32_e32 v4, 16, v5
	v_lshrrev_b32_e32 v8, 16, v6
	v_lshrrev_b32_e32 v9, 24, v6
	v_lshrrev_b32_e32 v11, 8, v7
	v_lshrrev_b32_e32 v12, 16, v7
	v_lshrrev_b32_e32 v15, 8, v14
	v_lshrrev_b32_e32 v16, 16, v14
	v_lshrrev_b32_e32 v17, 24, v14
	s_mov_b64 s[6:7], s[2:3]
	s_mov_b32 s12, s8
	s_mov_b32 s13, s9
	s_mov_b64 s[8:9], s[16:17]
	v_mov_b32_e32 v0, v33
	v_mov_b32_e32 v1, v34
	v_mov_b32_e32 v2, v5
	v_mov_b32_e32 v10, v7
	v_mov_b32_e32 v18, v39
	v_mov_b32_e32 v20, v37
	v_mov_b32_e32 v7, v13
	v_mov_b32_e32 v5, v46
	v_mov_b32_e32 v13, v44
	s_swappc_b64 s[30:31], s[18:19]
	scratch_load_dword v1, off, off sc0 sc1
	s_waitcnt vmcnt(0)
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v42
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v43
	v_alignbit_b32 v0, v0, v0, 25
	v_add_u32_e32 v0, v0, v1
	global_store_dword v[40:41], v0, off
.L189_34_2:
	s_endpgm
.size k189, .-k189
.amdhsa_kernel k189
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k190 leaves 80e38852 80e38853 80e38854 80e38855 80e38856 80e38857 80e38858 80e38859 80e3885a 80e3885b 80e3885c 80e3885d 80e3885e 80e3885f 80e38860 80e38861 80e38862 80e38863 80e38864 80e38865 80e38866 80e38867 80e38868 80e38869 80e3886a 80e3886b 80e3886c 80e3886d 80e3886e 80e3886f 80e38870 80e38871 80e38872 80e38873 80e38874 80e38875 80e38876 80e38877 80e38878 80e38879 80e3887a 80e3887b 80e3887c 80e3887d 80e3887e 80e3887f 80e38880 80e38881 80e38882 80e38883 80e38884 80e38885 80e38886 80e38887 80e38888 80e38889 80e3888a 80e3888b 80e3888c 80e3888d 80e3888e 80e3888f 80e38890 80e38891
k190:
	s_load_dwordx2 s[6:7], s[4:5], 0x0
	v_writelane_b32 v7, s6, 0
	v_writelane_b32 v7, s7, 1
	v_mov_b32_e32 v2, 0
	s_mov_b32 s0, 0x3ff
	v_and_b32_e64 v0, v0, s0
	v_mov_b32_e32 v1, v0
	v_accvgpr_write_b32 a0, v1
	s_mov_b32 s5, 2
	v_lshlrev_b32_e64 v1, s5, v0
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v4, v1
	v_mov_b32_e32 v5, v3
	v_lshl_add_u64 v[4:5], s[6:7], 0, v[4:5]
	v_accvgpr_write_b32 a1, v5
	v_accvgpr_write_b32 a2, v4
	global_load_ubyte v2, v2, s[6:7] offset:264
	v_and_b32_e64 v2, 1, v2
	v_cmp_eq_u32_e64 s[0:1], v2, 1
	v_writelane_b32 v7, s0, 2
	v_writelane_b32 v7, s1, 3
	s_mov_b32 s0, 3
	v_lshlrev_b32_e64 v0, s0, v0
	global_load_dwordx2 v[2:3], v0, s[6:7] offset:512
	v_accvgpr_write_b32 a3, v3
	v_accvgpr_write_b32 a4, v2
	s_load_dword s4, s[6:7], 0x130
	s_load_dwordx2 s[0:1], s[6:7], 0x140
	s_load_dwordx2 s[2:3], s[6:7], 0x148
	s_mov_b32 s8, s4
	v_writelane_b32 v7, s8, 4
	s_mov_b64 s[8:9], s[0:1]
	v_writelane_b32 v7, s8, 5
	v_writelane_b32 v7, s9, 6
	s_mov_b64 s[8:9], s[2:3]
	v_writelane_b32 v7, s8, 7
	v_writelane_b32 v7, s9, 8
	global_load_dword v2, v1, s[6:7] offset:1028
	v_accvgpr_write_b32 a5, v2
	global_load_dword v1, v1, s[6:7] offset:1288
	v_accvgpr_write_b32 a6, v1
	global_load_dwordx2 v[2:3], v0, s[6:7] offset:1552
	v_accvgpr_write_b32 a7, v3
	v_accvgpr_write_b32 a8, v2
	global_load_dwordx2 v[0:1], v0, s[6:7] offset:2072
	v_accvgpr_write_b32 a9, v1
	v_accvgpr_write_b32 a10, v0
	s_cmp_lg_u32 s4, s5
	s_cselect_b64 s[4:5], -1, 0
	v_mov_b64_e32 v[0:1], s[2:3]
	v_cmp_gt_u64_e64 s[4:5], s[0:1], v[0:1]
	v_writelane_b32 v7, s4, 9
	v_writelane_b32 v7, s5, 10
	v_mov_b64_e32 v[0:1], s[2:3]
	v_cmp_le_u64_e64 s[4:5], s[0:1], v[0:1]
	s_mov_b64 s[0:1], -1
	s_mov_b64 s[2:3], 0
	s_and_b64 vcc, exec, s[4:5]
	v_writelane_b32 v7, s2, 11
	v_writelane_b32 v7, s3, 12
	v_writelane_b32 v7, s0, 13
	v_writelane_b32 v7, s1, 14
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_write_b32 a11, v7
	s_mov_b64 exec, s[20:21]
	s_cbranch_vccnz .L190_2_5
.L190_2_1:
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v7, a11
	s_mov_b64 exec, s[20:21]
	v_readlane_b32 s2, v7, 13
	v_readlane_b32 s3, v7, 14
	v_readlane_b32 s4, v7, 15
	v_readlane_b32 s5, v7, 16
	v_readlane_b32 s0, v7, 11
	v_readlane_b32 s1, v7, 12
	v_writelane_b32 v7, s0, 17
	v_writelane_b32 v7, s1, 18
	v_cndmask_b32_e64 v0, 0, 1, s[2:3]
	s_mov_b32 s2, 1
	v_cmp_ne_u32_e64 s[2:3], v0, s2
	s_and_b64 vcc, exec, s[2:3]
	v_writelane_b32 v7, s0, 19
	v_writelane_b32 v7, s1, 20
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_write_b32 a11, v7
	s_mov_b64 exec, s[20:21]
	s_cbranch_vccnz .L190_2_3
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v7, a11
	s_mov_b64 exec, s[20:21]
	v_readlane_b32 s0, v7, 17
	v_readlane_b32 s1, v7, 18
	v_readlane_b32 s2, v7, 2
	v_readlane_b32 s3, v7, 3
	s_and_b64 vcc, exec, s[2:3]
	v_writelane_b32 v7, s0, 21
	v_writelane_b32 v7, s1, 22
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_write_b32 a11, v7
	s_mov_b64 exec, s[20:21]
	s_cbranch_vccnz .L190_2_4
	s_branch .L190_2_6
.L190_2_3:
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v7, a11
	s_mov_b64 exec, s[20:21]
	v_readlane_b32 s0, v7, 19
	v_readlane_b32 s1, v7, 20
	v_mov_b32_e32 v0, 2
	s_and_b64 vcc, exec, s[0:1]
	v_accvgpr_write_b32 a12, v0
	s_cbranch_vccnz .L190_2_7
	s_branch .L190_2_8
.L190_2_4:
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v7, a11
	s_mov_b64 exec, s[20:21]
	s_mov_b64 s[0:1], -1
	v_writelane_b32 v7, s0, 21
	v_writelane_b32 v7, s1, 22
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_write_b32 a11, v7
	s_mov_b64 exec, s[20:21]
	s_branch .L190_2_6
.L190_2_5:
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v7, a11
	s_mov_b64 exec, s[20:21]
	v_accvgpr_read_b32 v1, a3
	v_accvgpr_read_b32 v0, a4
	v_accvgpr_read_b32 v2, a0
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v3, v4
	v_cmp_ne_u64_e64 s[4:5], v[0:1], v[2:3]
	s_mov_b64 s[0:1], 0
	s_mov_b64 s[2:3], -1
	v_writelane_b32 v7, s4, 15
	v_writelane_b32 v7, s5, 16
	v_writelane_b32 v7, s2, 11
	v_writelane_b32 v7, s3, 12
	v_writelane_b32 v7, s0, 13
	v_writelane_b32 v7, s1, 14
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_write_b32 a11, v7
	s_mov_b64 exec, s[20:21]
	s_branch .L190_2_1
.L190_2_6:
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v7, a11
	s_mov_b64 exec, s[20:21]
	v_readlane_b32 s0, v7, 21
	v_readlane_b32 s1, v7, 22
	v_writelane_b32 v7, s0, 19
	v_writelane_b32 v7, s1, 20
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_write_b32 a11, v7
	s_mov_b64 exec, s[20:21]
	s_branch .L190_2_3
.L190_2_7:
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v7, a11
	s_mov_b64 exec, s[20:21]
	v_readlane_b32 s0, v7, 4
	v_accvgpr_read_b32 v1, a3
	v_accvgpr_read_b32 v0, a4
	s_mov_b32 s1, 3
	s_and_b32 s0, s0, s1
	s_mov_b32 s1, 1
	s_add_i32 s0, s0, s1
	v_writelane_b32 v7, s0, 23
	s_mov_b32 s0, 0
	v_mov_b32_e32 v2, 2
	s_mov_b64 s[2:3], 0
	v_writelane_b32 v7, s2, 24
	v_writelane_b32 v7, s3, 25
	v_accvgpr_write_b32 a13, v2
	v_accvgpr_write_b32 a14, v1
	v_accvgpr_write_b32 a15, v0
	v_writelane_b32 v7, s0, 26
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_write_b32 a11, v7
	s_mov_b64 exec, s[20:21]
	s_branch .L190_2_9
.L190_2_8:
	v_accvgpr_read_b32 v0, a12
	v_accvgpr_write_b32 a16, v0
	s_branch .L190_2_34
.L190_2_9:
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v7, a11
	s_mov_b64 exec, s[20:21]
	v_readlane_b32 s0, v7, 23
	v_readlane_b32 s2, v7, 27
	v_readlane_b32 s3, v7, 28
	v_readlane_b32 s4, v7, 29
	v_readlane_b32 s5, v7, 30
	v_readlane_b32 s6, v7, 24
	v_readlane_b32 s7, v7, 25
	v_readlane_b32 s1, v7, 26
	v_writelane_b32 v7, s1, 31
	v_accvgpr_read_b32 v0, a13
	v_accvgpr_read_b32 v3, a14
	v_accvgpr_read_b32 v2, a15
	v_accvgpr_write_b32 a17, v3
	v_accvgpr_write_b32 a18, v2
	v_accvgpr_write_b32 a19, v0
	v_writelane_b32 v7, s6, 32
	v_writelane_b32 v7, s7, 33
	v_writelane_b32 v7, s4, 34
	v_writelane_b32 v7, s5, 35
	v_writelane_b32 v7, s2, 36
	v_writelane_b32 v7, s3, 37
	s_mov_b32 s1, 3
	s_and_b32 s0, s0, s1
	v_writelane_b32 v7, s0, 38
	s_mov_b32 s1, 1
	s_add_i32 s0, s0, s1
	v_writelane_b32 v7, s0, 39
	s_mov_b32 s0, 0
	v_writelane_b32 v7, s0, 40
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_write_b32 a11, v7
	s_mov_b64 exec, s[20:21]
.L190_2_10:
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v7, a11
	s_mov_b64 exec, s[20:21]
	v_readlane_b32 s0, v7, 40
	v_readlane_b32 s1, v7, 39
	s_mov_b32 s2, 1
	s_add_i32 s0, s0, s2
	s_cmp_lt_u32 s0, s1
	v_writelane_b32 v7, s0, 40
	s_mov_b64 s[20:21], exec
	s_mov_b64 exec, -1
	v_accvgpr_write_b32 a11, v7
	s_mov_b64 exec, s[20:21]
	s_cbranch_scc1 .L190_2_10
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v7, a11
	s_mov_b64 exec, s[20:21]
	v_accvgpr_read_b32 v0, a5
	s_mov_b32 s0, 27
	v_cmp_gt_i32_e64 s[2:3], v0, s0
	s_mov_b64 s[0:1], -1
	v_writelane_b32 v7, s0, 41
	v_writelane_b32 v7, s1, 42
	s_mov_b64 s[0:1], exec
	v_writelane_b32 v7, s0, 43
	v_writelane_b32 v7, s1, 44
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_write_b32 a11, v7
	s_mov_b64 exec, s[20:21]
	s_and_b64 s[0:1], s[0:1], s[2:3]
	s_mov_b64 exec, s[0:1]
	s_cbranch_execz .L190_2_13
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v7, a11
	s_mov_b64 exec, s[20:21]
	v_readlane_b32 s2, v7, 9
	v_readlane_b32 s3, v7, 10
	v_readlane_b32 s0, v7, 38
	v_accvgpr_read_b32 v0, a6
	v_cmp_lt_i32_e64 s[0:1], s0, v0
	s_xor_b64 s[2:3], s[0:1], s[2:3]
	s_mov_b64 s[0:1], 0
	v_writelane_b32 v7, s0, 45
	v_writelane_b32 v7, s1, 46
	s_mov_b64 s[0:1], exec
	v_writelane_b32 v7, s0, 47
	v_writelane_b32 v7, s1, 48
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_write_b32 a11, v7
	s_mov_b64 exec, s[20:21]
	s_and_b64 s[0:1], s[0:1], s[2:3]
	s_mov_b64 exec, s[0:1]
	s_cbranch_execz .L190_2_15
	s_branch .L190_2_14
.L190_2_13:
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v7, a11
	s_mov_b64 exec, s[20:21]
	v_readlane_b32 s4, v7, 43
	v_readlane_b32 s5, v7, 44
	s_or_b64 exec, exec, s[4:5]
	v_readlane_b32 s0, v7, 34
	v_readlane_b32 s1, v7, 35
	v_readlane_b32 s2, v7, 41
	v_readlane_b32 s3, v7, 42
	v_accvgpr_read_b32 v1, a17
	v_accvgpr_read_b32 v0, a18
	v_accvgpr_read_b32 v2, a19
	s_mov_b64 s[4:5], -1
	s_or_b64 s[0:1], s[0:1], exec
	v_writelane_b32 v7, s0, 49
	v_writelane_b32 v7, s1, 50
	v_writelane_b32 v7, s4, 51
	v_writelane_b32 v7, s5, 52
	v_writelane_b32 v7, s0, 53
	v_writelane_b32 v7, s1, 54
	v_mov_b64_e32 v[4:5], v[0:1]
	v_accvgpr_write_b32 a20, v5
	v_accvgpr_write_b32 a21, v4
	v_accvgpr_write_b32 a22, v2
	v_accvgpr_write_b32 a23, v1
	v_accvgpr_write_b32 a24, v0
	s_mov_b64 s[0:1], exec
	v_writelane_b32 v7, s0, 55
	v_writelane_b32 v7, s1, 56
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_write_b32 a11, v7
	s_mov_b64 exec, s[20:21]
	s_and_b64 s[0:1], s[0:1], s[2:3]
	s_mov_b64 exec, s[0:1]
	s_cbranch_execz .L190_2_18
	s_branch .L190_2_16
.L190_2_14:
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v7, a11
	s_mov_b64 exec, s[20:21]
	s_mov_b64 s[0:1], -1
	s_mov_b64 s[0:1], exec
	v_writelane_b32 v7, s0, 45
	v_writelane_b32 v7, s1, 46
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_write_b32 a11, v7
	s_mov_b64 exec, s[20:21]
.L190_2_15:
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v7, a11
	s_mov_b64 exec, s[20:21]
	v_readlane_b32 s2, v7, 47
	v_readlane_b32 s3, v7, 48
	s_or_b64 exec, exec, s[2:3]
	v_readlane_b32 s0, v7, 45
	v_readlane_b32 s1, v7, 46
	s_orn2_b64 s[0:1], s[0:1], exec
	v_writelane_b32 v7, s0, 41
	v_writelane_b32 v7, s1, 42
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_write_b32 a11, v7
	s_mov_b64 exec, s[20:21]
	s_branch .L190_2_13
.L190_2_16:
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v7, a11
	s_mov_b64 exec, s[20:21]
	v_readlane_b32 s0, v7, 5
	v_readlane_b32 s1, v7, 6
	s_mov_b32 s4, 0x400
	s_mov_b32 s2, 0
	s_mov_b32 s3, s4
	s_and_b64 s[2:3], s[0:1], s[2:3]
	s_mov_b64 s[0:1], -1
	s_mov_b64 s[4:5], 0
	s_cmp_eq_u64 s[2:3], s[4:5]
	v_writelane_b32 v7, s0, 57
	v_writelane_b32 v7, s1, 58
	s_mov_b64 s[20:21], exec
	s_mov_b64 exec, -1
	v_accvgpr_write_b32 a11, v7
	s_mov_b64 exec, s[20:21]
	s_cbranch_scc1 .L190_2_19
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v7, a11
	s_mov_b64 exec, s[20:21]
	s_mov_b64 s[0:1], 0
	v_writelane_b32 v7, s0, 57
	v_writelane_b32 v7, s1, 58
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_write_b32 a11, v7
	s_mov_b64 exec, s[20:21]
	s_branch .L190_2_19
.L190_2_18:
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v7, a11
	s_mov_b64 exec, s[20:21]
	v_readlane_b32 s10, v7, 55
	v_readlane_b32 s11, v7, 56
	s_or_b64 exec, exec, s[10:11]
	v_readlane_b32 s6, v7, 36
	v_readlane_b32 s7, v7, 37
	v_readlane_b32 s8, v7, 32
	v_readlane_b32 s9, v7, 33
	v_readlane_b32 s0, v7, 51
	v_readlane_b32 s1, v7, 52
	v_readlane_b32 s4, v7, 53
	v_readlane_b32 s5, v7, 54
	v_readlane_b32 s2, v7, 59
	v_accvgpr_read_b32 v3, a20
	v_accvgpr_read_b32 v2, a21
	v_accvgpr_read_b32 v4, a22
	v_accvgpr_read_b32 v1, a23
	v_accvgpr_read_b32 v0, a24
	s_and_b64 s[0:1], exec, s[0:1]
	s_or_b64 s[0:1], s[0:1], s[8:9]
	s_andn2_b64 s[6:7], s[6:7], exec
	s_and_b64 s[8:9], s[4:5], exec
	s_or_b64 s[6:7], s[6:7], s[8:9]
	v_writelane_b32 v7, s6, 60
	v_writelane_b32 v7, s7, 61
	v_writelane_b32 v7, s6, 27
	v_writelane_b32 v7, s7, 28
	v_writelane_b32 v7, s4, 29
	v_writelane_b32 v7, s5, 30
	s_mov_b64 s[4:5], s[0:1]
	v_writelane_b32 v7, s4, 24
	v_writelane_b32 v7, s5, 25
	v_accvgpr_write_b32 a13, v4
	v_accvgpr_write_b32 a14, v3
	v_accvgpr_write_b32 a15, v2
	v_writelane_b32 v7, s2, 26
	v_accvgpr_write_b32 a25, v1
	v_accvgpr_write_b32 a26, v0
	s_mov_b64 s[2:3], s[0:1]
	v_writelane_b32 v7, s2, 62
	v_writelane_b32 v7, s3, 63
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_write_b32 a11, v7
	s_mov_b64 exec, s[20:21]
	s_andn2_b64 exec, exec, s[0:1]
	s_cbranch_execnz .L190_2_9
	s_branch .L190_2_27
.L190_2_19:
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v6, a11
	s_mov_b64 exec, s[20:21]
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v7, a27
	s_mov_b64 exec, s[20:21]
	v_readlane_b32 s0, v6, 57
	v_readlane_b32 s1, v6, 58
	v_writelane_b32 v7, s0, 0
	v_writelane_b32 v7, s1, 1
	v_accvgpr_read_b32 v1, a17
	v_accvgpr_read_b32 v0, a18
	v_accvgpr_read_b32 v3, a7
	v_accvgpr_read_b32 v2, a8
	v_cmp_le_u64_e64 s[2:3], v[0:1], v[2:3]
	s_mov_b64 s[0:1], exec
	v_writelane_b32 v7, s0, 2
	v_writelane_b32 v7, s1, 3
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_write_b32 a27, v7
	s_mov_b64 exec, s[20:21]
	s_and_b64 s[0:1], s[0:1], s[2:3]
	s_mov_b64 exec, s[0:1]
	s_cbranch_execz .L190_2_21
.L190_2_21:
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v7, a27
	s_mov_b64 exec, s[20:21]
	v_readlane_b32 s0, v7, 2
	v_readlane_b32 s1, v7, 3
	s_or_b64 exec, exec, s[0:1]
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v6, a11
	s_mov_b64 exec, s[20:21]
	v_readlane_b32 s0, v6, 7
	v_readlane_b32 s1, v6, 8
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v7, a27
	s_mov_b64 exec, s[20:21]
	v_accvgpr_read_b32 v1, a17
	v_accvgpr_read_b32 v0, a18
	s_mov_b32 s3, 32
	s_lshr_b64 s[4:5], s[0:1], s3
	s_mov_b32 s6, s4
	s_mov_b32 s8, 0
	s_sub_i32 s4, s8, s6
	s_mov_b32 s2, 0
	s_mov_b32 s5, s2
	s_mov_b32 s9, -1
	s_mul_hi_u32 s7, s6, s9
	s_mov_b32 s10, s7
	s_mov_b32 s11, s6
	s_lshl_b64 s[10:11], s[10:11], s3
	s_or_b64 s[14:15], s[4:5], s[10:11]
	s_mov_b32 s11, s14
	s_mov_b32 s6, s0
	s_sub_i32 s16, s8, s6
	s_mov_b32 s17, s2
	s_mul_hi_u32 s12, s6, s9
	s_mov_b32 s13, s2
	s_lshl_b64 s[18:19], s[12:13], s3
	s_or_b64 s[16:17], s[16:17], s[18:19]
	s_mov_b32 s10, s12
	s_mov_b32 s6, s13
	s_mov_b32 s12, s16
	s_mov_b32 s9, s17
	s_add_u32 s12, s10, s12
	s_addc_u32 s6, s6, s9
	s_mov_b32 s13, s6
	s_mov_b32 s6, s12
	s_mov_b32 s10, s15
	s_mov_b32 s9, s13
	s_add_u32 s6, s6, s11
	s_addc_u32 s9, s9, s10
	s_addc_u32 s8, s7, s8
	s_mov_b32 s7, s9
	s_lshr_b64 s[6:7], s[6:7], s3
	s_mov_b32 s9, s10
	s_lshl_b64 s[8:9], s[8:9], s3
	s_or_b64 s[8:9], s[4:5], s[8:9]
	s_mov_b32 s4, s6
	s_mov_b32 s3, s7
	s_mov_b32 s6, s8
	s_mov_b32 s5, s9
	s_add_u32 s4, s4, s6
	s_addc_u32 s3, s3, s5
	s_mov_b32 s5, s3
	s_mov_b64 s[6:7], 0
	s_cmp_lg_u64 s[4:5], s[6:7]
	s_cselect_b64 s[4:5], -1, 0
	v_cndmask_b32_e64 v2, 0, 1, s[4:5]
	v_mov_b32_e32 v3, s2
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[2:3]
	v_accvgpr_write_b32 a28, v1
	v_accvgpr_write_b32 a29, v0
	s_mov_b64 s[2:3], -1
	v_mov_b64_e32 v[0:1], s[2:3]
	v_cmp_gt_i64_e64 s[2:3], s[0:1], v[0:1]
	s_mov_b64 s[0:1], -1
	s_and_b64 vcc, exec, s[2:3]
	v_writelane_b32 v7, s0, 4
	v_writelane_b32 v7, s1, 5
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_write_b32 a27, v7
	s_mov_b64 exec, s[20:21]
	s_cbranch_vccnz .L190_2_24
	s_branch .L190_2_25
.L190_2_24:
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v6, a27
	s_mov_b64 exec, s[20:21]
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v7, a11
	s_mov_b64 exec, s[20:21]
	v_readlane_b32 s4, v6, 4
	v_readlane_b32 s5, v6, 5
	v_readlane_b32 s6, v6, 0
	v_readlane_b32 s7, v6, 1
	v_readlane_b32 s2, v7, 49
	v_readlane_b32 s3, v7, 50
	v_readlane_b32 s0, v6, 6
	v_accvgpr_read_b32 v1, a28
	v_accvgpr_read_b32 v0, a29
	v_mov_b32_e32 v2, -0.5
	v_mov_b64_e32 v[4:5], v[0:1]
	s_andn2_b64 s[2:3], s[2:3], exec
	s_and_b64 s[6:7], s[6:7], exec
	s_or_b64 s[2:3], s[2:3], s[6:7]
	s_orn2_b64 s[4:5], s[4:5], exec
	v_writelane_b32 v7, s4, 51
	v_writelane_b32 v7, s5, 52
	v_writelane_b32 v7, s2, 53
	v_writelane_b32 v7, s3, 54
	v_writelane_b32 v7, s0, 59
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_write_b32 a11, v7
	s_mov_b64 exec, s[20:21]
	v_accvgpr_write_b32 a20, v5
	v_accvgpr_write_b32 a21, v4
	v_accvgpr_write_b32 a22, v2
	v_accvgpr_write_b32 a23, v1
	v_accvgpr_write_b32 a24, v0
	s_branch .L190_2_18
.L190_2_25:
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v6, a11
	s_mov_b64 exec, s[20:21]
	v_readlane_b32 s0, v6, 23
	v_readlane_b32 s1, v6, 31
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v7, a27
	s_mov_b64 exec, s[20:21]
	s_mov_b32 s2, 1
	s_add_i32 s2, s1, s2
	s_cmp_ge_u32 s2, s0
	s_cselect_b64 s[0:1], -1, 0
	v_writelane_b32 v7, s2, 6
	v_writelane_b32 v7, s0, 4
	v_writelane_b32 v7, s1, 5
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_write_b32 a27, v7
	s_mov_b64 exec, s[20:21]
	s_branch .L190_2_24
.L190_2_27:
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v7, a11
	s_mov_b64 exec, s[20:21]
	v_readlane_b32 s0, v7, 62
	v_readlane_b32 s1, v7, 63
	s_or_b64 exec, exec, s[0:1]
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v6, a11
	s_mov_b64 exec, s[20:21]
	v_readlane_b32 s0, v6, 7
	v_readlane_b32 s1, v6, 8
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v7, a27
	s_mov_b64 exec, s[20:21]
	v_accvgpr_read_b32 v1, a25
	v_accvgpr_read_b32 v0, a26
	v_accvgpr_write_b32 a30, v1
	v_accvgpr_write_b32 a31, v0
	s_mov_b64 s[2:3], 0x400
	s_and_b64 s[2:3], s[0:1], s[2:3]
	s_mov_b64 s[0:1], -1
	s_mov_b64 s[4:5], 0
	s_cmp_lg_u64 s[2:3], s[4:5]
	v_writelane_b32 v7, s0, 7
	v_writelane_b32 v7, s1, 8
	s_mov_b64 s[20:21], exec
	s_mov_b64 exec, -1
	v_accvgpr_write_b32 a27, v7
	s_mov_b64 exec, s[20:21]
	s_cbranch_scc1 .L190_2_31
.L190_2_29:
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v7, a27
	s_mov_b64 exec, s[20:21]
	v_readlane_b32 s2, v7, 7
	v_readlane_b32 s3, v7, 8
	v_readlane_b32 s0, v7, 9
	v_readlane_b32 s1, v7, 10
	v_writelane_b32 v7, s0, 11
	v_writelane_b32 v7, s1, 12
	v_accvgpr_read_b32 v1, a30
	v_accvgpr_read_b32 v0, a31
	v_cndmask_b32_e64 v2, 0, 1, s[2:3]
	s_mov_b32 s2, 1
	v_cmp_ne_u32_e64 s[2:3], v2, s2
	s_and_b64 vcc, exec, s[2:3]
	v_writelane_b32 v7, s0, 13
	v_writelane_b32 v7, s1, 14
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_write_b32 a27, v7
	s_mov_b64 exec, s[20:21]
	v_accvgpr_write_b32 a32, v1
	v_accvgpr_write_b32 a33, v0
	s_cbranch_vccnz .L190_2_32
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v6, a11
	s_mov_b64 exec, s[20:21]
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v7, a27
	s_mov_b64 exec, s[20:21]
	v_readlane_b32 s2, v6, 60
	v_readlane_b32 s3, v6, 61
	v_readlane_b32 s0, v7, 11
	v_readlane_b32 s1, v7, 12
	v_readlane_b32 s4, v6, 5
	v_readlane_b32 s5, v6, 6
	v_mov_b64_e32 v[0:1], s[4:5]
	s_andn2_b64 s[0:1], s[0:1], exec
	s_and_b64 s[2:3], s[2:3], exec
	s_or_b64 s[0:1], s[0:1], s[2:3]
	v_writelane_b32 v7, s0, 13
	v_writelane_b32 v7, s1, 14
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_write_b32 a27, v7
	s_mov_b64 exec, s[20:21]
	v_accvgpr_write_b32 a32, v1
	v_accvgpr_write_b32 a33, v0
	s_branch .L190_2_32
.L190_2_31:
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v7, a27
	s_mov_b64 exec, s[20:21]
	v_accvgpr_read_b32 v3, a9
	v_accvgpr_read_b32 v2, a10
	v_accvgpr_read_b32 v0, a0
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v1, v4
	v_cmp_ne_u64_e64 s[0:1], v[0:1], v[2:3]
	v_cmp_eq_u64_e64 s[2:3], v[0:1], v[2:3]
	s_xor_b64 s[2:3], s[0:1], s[2:3]
	s_mov_b64 s[0:1], 0
	v_writelane_b32 v7, s2, 9
	v_writelane_b32 v7, s3, 10
	v_writelane_b32 v7, s0, 7
	v_writelane_b32 v7, s1, 8
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_write_b32 a27, v7
	s_mov_b64 exec, s[20:21]
	s_branch .L190_2_29
.L190_2_32:
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v7, a27
	s_mov_b64 exec, s[20:21]
	v_readlane_b32 s0, v7, 13
	v_readlane_b32 s1, v7, 14
	v_accvgpr_read_b32 v1, a32
	v_accvgpr_read_b32 v0, a33
	v_accvgpr_write_b32 a34, v1
	v_accvgpr_write_b32 a35, v0
	v_writelane_b32 v7, s0, 15
	v_writelane_b32 v7, s1, 16
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_write_b32 a27, v7
	s_mov_b64 exec, s[20:21]
	s_or_saveexec_b64 s[20:21], -1
	v_accvgpr_read_b32 v7, a27
	s_mov_b64 exec, s[20:21]
	v_readlane_b32 s0, v7, 15
	v_readlane_b32 s1, v7, 16
	v_accvgpr_read_b32 v0, a0
	v_accvgpr_read_b32 v3, a34
	v_accvgpr_read_b32 v2, a35
	v_cndmask_b32_e64 v1, 0, 1, s[0:1]
	s_mov_b32 s0, 32
	v_lshrrev_b64 v[4:5], s0, v[2:3]
	v_mov_b32_e32 v3, v4
	v_add_u32_e64 v2, v2, v3
	v_add3_u32 v0, v0, v1, v2
	v_accvgpr_write_b32 a12, v0
	s_branch .L190_2_8
.L190_2_34:
	v_accvgpr_read_b32 v1, a1
	v_accvgpr_read_b32 v0, a2
	v_accvgpr_read_b32 v2, a16
	global_store_dword v[0:1], v2, off
	s_endpgm
.size k190, .-k190
.amdhsa_kernel k190
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel
