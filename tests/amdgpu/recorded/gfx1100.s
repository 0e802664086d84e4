.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"

; k1 leaves ce8f19bf ce8f1a87 ce8f1a00 ce8f19f1 ce8f1a1e ce8f1a51 ce8f1aaf ce8f1a33 ce8f1ac3 ce8f1af2 ce8f19d0 ce8f1a6d ce8f19e2 ce8f1a42 ce8f1a00 ce8f1aa6 ce8f1a05 ce8f1ab9 ce8f1a3d ce8f19e8 ce8f1ae8 ce8f19e5 ce8f1a6d ce8f1a1f ce8f1a0b ce8f1a9b ce8f19c6 ce8f1a61 ce8f1a1e ce8f19c1 ce8f19fe ce8f1a7f
k1:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v2, 0x3ff, v0
	v_mov_b16_e32 v3.h, 0
	global_load_d16_u8 v0, v2, s[0:1] offset:512
	global_load_d16_hi_u8 v0, v2, s[0:1] offset:580
	global_load_d16_u8 v1, v2, s[0:1] offset:648
	v_min_u16 v1.h, 0x7f, v0.l
	v_and_b16 v3.l, v0.l, v0.h
	v_mov_b16_e32 v0.h, v3.h
	v_and_b16 v0.l, v1.h, v1.l
	v_lshlrev_b32_e32 v1, 2, v2
	v_add3_u32 v0, v0, v3, 0xce8f19bd
	global_store_b32 v1, v0, s[0:1]
	s_endpgm
.size k1, .-k1
.amdhsa_kernel k1
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k2 leaves 2000067 2000067 2000067 2000067 2000067 2000067 2000067 2000067 2000067 2000067 2000067 2000067 2000067 2000067 2000067 2000067 2000067 2000067 2000067 2000067 2000067 2000067 2000067 2000067 2000067 2000067 2000067 2000067 2000067 2000067 2000067 2000067
k2:
	s_load_b64 s[2:3], s[4:5], 0x0
	v_dual_mov_b32 v1, 0 :: v_dual_and_b32 v0, 0x3ff, v0
	global_load_d16_b16 v1, v1, s[2:3] offset:320
	s_load_b32 s0, s[2:3], 0x10c
	s_lshr_b32 s0, s0, 24
	s_clz_i32_u32 s1, s0
	s_min_u32 s1, s1, 32
	s_sub_i32 s1, s1, 24
	v_cvt_f16_i16_e32 v1.h, s1
	s_and_b32 s1, s1, 0xff
	s_sub_u32 s4, s0, s1
	s_subb_u32 s6, 0, 0
	v_cvt_f16_i16_e32 v1.l, v1.l
	v_sub_f16_e32 v1.l, v1.l, v1.h
	v_cvt_f32_f16_e64 v1, |v1.l|
	v_cvt_i32_f32_e32 v2, v1
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v1
	v_cmp_nlt_f32_e64 s0, 0x4effffff, v1
	v_cmp_o_f32_e64 s1, v1, v1
	v_readfirstlane_b32 s5, v2
	s_and_b32 s7, vcc_lo, exec_lo
	s_cselect_b32 s5, s5, 0x80000000
	s_and_b32 s0, s0, exec_lo
	s_cselect_b32 s0, s5, 0x7fffffff
	s_and_b32 s1, s1, exec_lo
	s_cselect_b32 s0, s0, 0
	s_ashr_i32 s1, s0, 31
	s_add_u32 s0, s0, -1
	s_addc_u32 s0, s1, 0x1ffffff
	s_add_i32 s1, s4, s6
	s_add_i32 s0, s1, s0
	v_dual_mov_b32 v1, s0 :: v_dual_lshlrev_b32 v0, 2, v0
	global_store_b32 v0, v1, s[2:3]
	s_endpgm
.size k2, .-k2
.amdhsa_kernel k2
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k3 leaves 6057b341 acde6c41 4af735f9 acde6c41 ff000000 acde6c41 acde6c41 6057b341 acde6c41 ff000000 ff000000 acde6c41 b6bc6d10 ff000000 ff000000 d2126f1 acde6c41 ff000000 66b40f29 6057b341 ff000000 acde6c41 acde6c41 acde6c41 6057b341 acde6c41 ff000000 d2794684 ff000000 acde6c41 ff000000 ff000000
k3:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v2, 0x3ff, v0
	global_load_d16_u8 v0, v2, s[0:1] offset:512
	global_load_d16_hi_u8 v0, v2, s[0:1] offset:580
	s_load_b32 s2, s[0:1], 0x100
	v_xor_b16 v0.l, v0.h, v0.l
	v_xor_b16 v0.l, v0.l, -1
	v_or_b16 v0.l, v0.l, v0.h
	v_bfe_i32 v0, v0, 0, 8
	v_min_u32_e32 v1, 0x10000001, v0
	v_and_b32_e32 v3, v1, v0
	v_xor_b32_e32 v4, s2, v3
	v_mad_u64_u32 v[0:1], null, v3, v4, 0xffffffffff000000
	v_lshlrev_b32_e32 v1, 2, v2
	global_store_b32 v1, v0, s[0:1]
	s_endpgm
.size k3, .-k3
.amdhsa_kernel k3
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k4 leaves af74d493 af74c867 af75bb3b af75af26 af75a1ed af75954f af7588e3 af757c5f af757033 af756307 af7556db af754a73 af753d5f af753152 af752461 af7517ff af750ad3 af74fea7 af74f17b af74e4bf af74d8d1 af74cc55 af74bee0 af75b29f af75a673 af759947 af758d1b af75800c af757343 af756759 af755a5f af754d3f
k4:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v2, 0x3ff, v0
	v_lshlrev_b32_e32 v3, 2, v2
	v_add_co_u32 v0, s2, s0, v3
	v_add_co_ci_u32_e64 v1, null, s1, 0, s2
	s_load_b64 s[2:3], s[0:1], 0x170
	v_add_co_u32 v0, vcc_lo, v0, v3
	v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
	global_load_b32 v4, v[0:1], off offset:776
	global_load_b32 v5, v[0:1], off offset:1364
	global_load_d16_u8 v0, v2, s[0:1] offset:1292
	s_lshr_b32 s4, s3, 16
	s_pack_ll_b32_b16 s2, s2, s3
	v_mov_b16_e32 v5.h, s4
	v_mul_lo_u16 v0.h, v4.l, 9
	v_lshrrev_b16 v1.l, 3, v0.h
	v_and_b16 v1.l, 1, v1.l
	v_cmp_eq_u16_e32 vcc_lo, 1, v1.l
	v_cndmask_b16 v0.l, v0.h, v0.l, vcc_lo
	v_and_b32_e32 v0, 0xff, v0
	v_add3_u32 v0, s2, v5, v0
	global_store_b32 v3, v0, s[0:1]
	s_endpgm
.size k4, .-k4
.amdhsa_kernel k4
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k5 leaves 5d 5d 5d 5d 5d 5d 5d 5d 5d 5d 5d 5d 5d 5d 5d 5d 5d 5d 5d 5d 5d 5d 5d 5d 5d 5d 5d 5d 5d 5d 5d 5d
k5:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_dual_mov_b32 v1, 0 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_i16 v1, v1, s[0:1] offset:264
	v_lshrrev_b32_e32 v2, 8, v1
	v_lshrrev_b32_e32 v3, 15, v1
	v_ashrrev_i32_e32 v1, 8, v1
	v_sub_nc_u32_e32 v2, v2, v3
	v_bfe_i32 v2, v2, 0, 16
	v_ashrrev_i32_e32 v3, 16, v2
	v_cvt_f32_i32_e32 v2, v2
	v_cvt_f32_i32_e32 v3, v3
	v_add_f32_e32 v4, -0.5, v2
	v_cvt_i32_f32_e32 v5, v2
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v2
	v_dual_add_f32 v3, -0.5, v3 :: v_dual_min_f32 v4, -1.0, v4
	v_cndmask_b32_e32 v5, 0x80000000, v5, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v2
	v_cvt_i32_f32_e32 v6, v4
	v_cndmask_b32_e32 v5, 0x7fffffff, v5, vcc_lo
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v4
	v_dual_min_f32 v3, -1.0, v3 :: v_dual_cndmask_b32 v6, 0x80000000, v6
	v_cvt_i32_f32_e32 v7, v3
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v3
	v_cndmask_b32_e32 v7, 0x80000000, v7, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v2, v2
	v_cndmask_b32_e32 v2, 0, v5, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v4
	v_cndmask_b32_e32 v5, 0x7fffffff, v6, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v3
	v_cndmask_b32_e32 v6, 0x7fffffff, v7, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v4, v4
	v_cndmask_b32_e32 v4, 0, v5, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v3, v3
	v_cndmask_b32_e32 v3, 0, v6, vcc_lo
	v_ashrrev_i32_e32 v2, 16, v2
	v_add_nc_u32_e32 v1, v1, v2
	v_add_nc_u32_e32 v2, v4, v3
	v_add_nc_u32_e32 v1, v2, v1
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k5, .-k5
.amdhsa_kernel k5
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k6 leaves acfa0990 4b30ee2e e9688921 879f13e8 25d7be08 c40ed8fa 624673ed 7e3f00 9eb67ac0 3cecc3c6 db245eb9 795bc8e8 179413c8 b5ca9e72 54021925 f239d6f0 9071a5d0 2ea9b1af cce003f1 6b179ee4 94e22c9 a786de27 45bdeebd e3f589b0 822da5e1 2064ccdf be9bd989 5cd3441c fb0b35c9 9942d027 3779b435 d5b12ee8
k6:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_dual_mov_b32 v5, 0 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v2, 2, v0
	v_add_co_u32 v0, s2, s0, v2
	v_add_co_ci_u32_e64 v1, null, s1, 0, s2
	v_add_co_u32 v3, vcc_lo, v0, v2
	v_add_co_ci_u32_e64 v4, null, 0, v1, vcc_lo
	global_load_b32 v6, v[3:4], off offset:1168
	global_load_d16_b16 v3, v5, s[0:1] offset:424
	global_load_b32 v4, v2, s[0:1] offset:1684
	v_mov_b32_e32 v5, 0xff00ff00
	v_readfirstlane_b32 s2, v3
	v_mov_b16_e32 v3.h, 0
	v_max_i16 v3.l, v6.h, 47
	s_and_b32 s2, 0xffff, s2
	s_cmpk_eq_u32 s2, 0xfffe
	s_cbranch_scc1 .L6_22_2
	global_load_b32 v2, v2, s[0:1] offset:904
	v_pk_add_u16 v5, v2, v3
.L6_22_2:
	v_and_b32_e32 v4, v3, v4
	v_lshrrev_b16 v2.l, 8, v4.l
	v_add_nc_u16 v2.h, v4.l, v4.l
	v_add_nc_u16 v2.l, v4.l, v2.l
	v_and_b16 v2.h, 0xff, v2.h
	v_lshlrev_b16 v2.l, 8, v2.l
	v_or_b16 v3.l, v2.h, v2.l
	v_add_nc_u32_e32 v2, v5, v3
	global_store_b32 v[0:1], v2, off
	s_endpgm
.size k6, .-k6
.amdhsa_kernel k6
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k7 leaves ffffff81 2 2 2 32 2 2 2 2 2 2c 59 ffffff94 2 64 2 45 2 ffffff9b ffffff95 2 2 2 33 ffffffa7 2 a 2 58 2 42 70
k7:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v1, 0x3ff, v0
	v_mov_b32_e32 v3, 0
	global_load_d16_u8 v2, v1, s[0:1] offset:512
	global_load_d16_i8 v0, v1, s[0:1] offset:1100
	global_load_d16_hi_i8 v0, v1, s[0:1] offset:1168
	global_load_d16_i8 v3, v3, s[0:1] offset:352
	s_load_b32 s2, s[0:1], 0x100
	s_and_b32 s4, s2, 3
	s_mov_b32 s2, 0
	s_add_i32 s3, s4, 1
	s_add_i32 s4, s4, 3
.L7_5_1:
	s_mov_b32 s5, 0
.L7_5_2:
	s_add_i32 s5, s5, 1
	s_cmp_lt_u32 s5, s4
	s_cbranch_scc1 .L7_5_2
	s_add_i32 s2, s2, 1
	s_cmp_lt_u32 s2, s3
	s_cbranch_scc1 .L7_5_1
	v_bfe_i32 v3, v3, 0, 16
	v_cmp_lt_i32_e32 vcc_lo, -1, v3
	s_cbranch_vccnz .L7_5_8
	s_mov_b32 s3, exec_lo
	v_cmpx_lt_i16_e32 v0.l, v0.h
	v_mov_b16_e32 v2.l, s2
	s_or_b32 exec_lo, exec_lo, s3
.L7_5_8:
	v_bfe_i32 v0, v2, 0, 8
	v_lshlrev_b32_e32 v1, 2, v1
	v_add_nc_u32_e32 v0, s2, v0
	global_store_b32 v1, v0, s[0:1]
	s_endpgm
.size k7, .-k7
.amdhsa_kernel k7
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k8 leaves 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
k8:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_dual_mov_b32 v1, 0 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_d16_u8 v1, v1, s[0:1] offset:272
	v_readfirstlane_b32 s2, v1
	v_and_b32_e32 v1, 0xffff, v1
	s_addk_i32 s2, 0xff
	s_and_b32 s3, s2, 0x1ff
	s_and_b32 s2, s2, 0xff
	s_cmp_lg_u32 s2, s3
	s_cselect_b32 s2, -1, 0
	v_cndmask_b32_e64 v2, 0, 1, s2
	v_min_u32_e32 v1, v1, v2
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k8, .-k8
.amdhsa_kernel k8
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k9 leaves 667e86c9 df5c6d8d 583a5451 d1183b15 49f621d9 c2d4089d 3bb1ef61 b48fd625 2d6dbce9 a64ba3ad 1f298a71 98077135 10e557f9 89c33ebd 2a12581 7b7f0c45 f45cf309 6d3ad9cd e618c091 5ef6a755 d7d48e19 50b274dd c9905ba1 426e4265 bb4c2929 342a0fed ad07f6b1 25e5dd75 9ec3c439 17a1aafd 907f91c1 95d7885
k9:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_dual_mov_b32 v1, 0 :: v_dual_and_b32 v0, 0x3ff, v0
	global_load_u16 v3, v1, s[0:1] offset:344
	global_load_u16 v4, v1, s[0:1] offset:368
	global_load_u16 v5, v1, s[0:1] offset:360
	v_lshlrev_b32_e32 v6, 2, v0
	v_add_co_u32 v0, s2, s0, v6
	v_add_co_ci_u32_e64 v1, null, s1, 0, s2
	s_load_b32 s6, s[0:1], 0x1b8
	s_load_b64 s[2:3], s[0:1], 0x108
	s_load_b64 s[4:5], s[0:1], 0x118
	v_add_co_u32 v0, vcc_lo, v0, v6
	v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
	global_load_b64 v[1:2], v[0:1], off offset:512
	v_cvt_f16_i16_e32 v0.l, s6
	s_lshr_b32 s6, s6, 16
	v_cvt_f16_i16_e32 v0.h, s6
	s_or_b64 s[6:7], s[4:5], s[2:3]
	v_cvt_f32_f16_e32 v7, v0.l
	s_xor_b64 s[4:5], s[6:7], s[4:5]
	v_cvt_f32_f16_e32 v0, v0.h
	s_and_b64 s[2:3], s[4:5], s[2:3]
	v_rndne_f32_e32 v7, v7
	s_add_i32 s2, s2, s3
	v_rndne_f32_e32 v0, v0
	v_max_f32_e32 v7, 0xc0200000, v7
	v_or_b32_e32 v3, v3, v4
	v_xor_b32_e32 v3, v3, v5
	v_dual_max_f32 v0, 0xc0200000, v0 :: v_dual_and_b32 v5, v3, v5
	v_dual_mul_f32 v7, 0x41800000, v7 :: v_dual_mul_f32 v0, 0x41800000, v0
	v_xor_b32_e32 v3, v3, v4
	v_cvt_u32_f32_e32 v8, v7
	v_cmp_le_f32_e32 vcc_lo, 0, v7
	v_cvt_u32_f32_e32 v9, v0
	v_dual_cndmask_b32 v8, 0, v8 :: v_dual_add_nc_u32 v1, v1, v2
	v_cmp_le_f32_e32 vcc_lo, 0, v0
	v_and_b32_e32 v4, 0xffff, v5
	v_cndmask_b32_e32 v5, 0, v9, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4f7fffff, v7
	v_cndmask_b32_e32 v7, -1, v8, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4f7fffff, v0
	v_and_b32_e32 v3, 0xffff, v3
	v_add_nc_u32_e32 v4, s2, v4
	v_cndmask_b32_e32 v0, -1, v5, vcc_lo
	v_add_nc_u32_e32 v2, v4, v3
	v_add_nc_u32_e32 v0, v7, v0
	v_add3_u32 v0, v0, v2, v1
	global_store_b32 v6, v0, s[0:1]
	s_endpgm
.size k9, .-k9
.amdhsa_kernel k9
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k10 leaves ffff ffff ffff ffff ffff ffff ffff ffff ffff ffff ffff ffff ffff ffff ffff ffff ffff ffff ffff ffff ffff ffff ffff ffff ffff ffff ffff ffff ffff ffff ffff ffff
k10:
	s_load_b64 s[2:3], s[4:5], 0x0
	v_dual_mov_b32 v1, 0 :: v_dual_and_b32 v0, 0x3ff, v0
	s_load_b32 s0, s[2:3], 0x100
	s_load_b32 s1, s[2:3], 0x140
	global_load_d16_b16 v2, v1, s[2:3] offset:280
	v_pk_sub_i16 v1, s1, s0
	v_readfirstlane_b32 s0, v1
	s_and_b32 s0, s0, 0xff7ff
	s_lshr_b32 s1, s0, 16
	s_sext_i32_i16 s0, s0
	s_lshr_b32 s1, s1, s1
	s_lshr_b32 s0, s0, s0
	s_add_i32 s0, s0, s1
	v_dual_mov_b32 v3, s0 :: v_dual_lshlrev_b32 v4, 2, v0
	s_cmpk_gt_u32 s0, 0xff00
	v_add_co_u32 v0, s1, s2, v4
	v_add_co_ci_u32_e64 v1, null, s3, 0, s1
	global_store_b16 v4, v2, s[2:3] offset:2
	s_cbranch_scc1 .L10_16_2
	global_load_b32 v3, v[0:1], off
	v_add_nc_u32_e32 v2, 0xe000, v2
	v_bfe_i32 v2, v2, 0, 16
	v_add3_u32 v3, s0, v2, v3
.L10_16_2:
	global_store_b32 v[0:1], v3, off
	s_endpgm
.size k10, .-k10
.amdhsa_kernel k10
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k11 leaves 30be7da7 cef5f758 6d2d7109 b64eaba 8dde6c40 8dde6c40 8dde6c40 8dde6c40 227a4b2f c0b1c4e0 5ee93e91 fd20b842 8dde6c40 8dde6c40 8dde6c40 8dde6c40 143618b7 b26d9268 50a50c19 eedc85ca 8dde6c40 8dde6c40 8dde6c40 8dde6c40 5f1e63f a4295ff1 4260d9a1 e0985352 8dde6c40 8dde6c40 8dde6c40 8dde6c40
k11:
	s_load_b64 s[4:5], s[4:5], 0x0
	s_load_b32 s6, s[4:5], 0x100
	s_load_b64 s[0:1], s[4:5], 0x138
	s_load_b64 s[2:3], s[4:5], 0x148
	v_dual_mov_b32 v5, s6 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v4, 2, v0
	global_load_b32 v0, v4, s[4:5] offset:512
	global_load_b32 v2, v4, s[4:5]
	v_and_b32_e32 v3, 4, v0
	v_cmp_eq_u32_e32 vcc_lo, 0, v3
	v_mov_b32_e32 v3, s6
	v_add_co_u32 v0, s2, s4, v4
	v_add_co_ci_u32_e64 v1, null, s5, 0, s2
	global_store_b32 v4, v5, s[4:5]
	s_and_saveexec_b32 s2, vcc_lo
	s_cbranch_execz .L11_21_2
	global_load_b32 v5, v[0:1], off
	s_mov_b32 s4, 0xaeda6fda
	s_bfe_u32 s3, s3, 0x10018
	s_brev_b32 s5, 55
	s_add_i32 s0, s0, s1
	v_mad_i64_i32 v[3:4], null, s3, v2, s[4:5]
	v_add_nc_u32_e32 v2, v3, v4
	v_add3_u32 v3, v2, s0, v5
.L11_21_2:
	s_or_b32 exec_lo, exec_lo, s2
	global_store_b32 v[0:1], v3, off
	s_endpgm
.size k11, .-k11
.amdhsa_kernel k11
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k12 leaves f0efde9a f0efde9a 2ede900c f0efde9a 2ede900c 2ede900c f0efde9a 2ede900c f0efde9a f0efde9a 2ede900c f0efde9a 2ede900c 2ede900c f0efde9a 2ede900c f0efde9a 2ede900c 2ede900c f0efde9a 2ede900c f0efde9a f0efde9a 2ede900c f0efde9a 2ede900c 2ede900c f0efde9a 2ede900c f0efde9a f0efde9a 2ede900c
k12:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_dual_mov_b32 v1, 0 :: v_dual_and_b32 v0, 0x3ff, v0
	s_mov_b32 s4, exec_lo
	s_load_b32 s2, s[0:1], 0x130
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b32 v2, v0, s[0:1] offset:512
	global_load_d16_b16 v3, v1, s[0:1] offset:408
	v_add_co_u32 v0, s3, s0, v0
	v_add_co_ci_u32_e64 v1, null, s1, 0, s3
	v_and_b32_e32 v2, 64, v2
	v_readfirstlane_b32 s3, v3
	v_mov_b32_e32 v3, s2
	v_cmpx_ne_u32_e32 0, v2
	s_cbranch_execz .L12_19_2
	s_load_b32 s0, s[0:1], 0x178
	v_mov_b32_e32 v3, s0
.L12_19_2:
	s_or_b32 exec_lo, exec_lo, s4
	s_and_b32 s0, 0xffff, s3
	s_cmpk_lg_u32 s0, 0xffff
	s_mov_b32 s0, 22
	s_cbranch_scc1 .L12_19_4
	s_mov_b32 s0, 0
.L12_19_4:
	v_mul_lo_u32 v2, s2, v2
	s_mul_i32 s3, s3, 0xfa12
	s_and_b32 s0, 0xffff, s0
	s_sext_i32_i16 s1, s3
	v_add3_u32 v2, v3, s2, v2
	v_add3_u32 v2, s0, s1, v2
	global_store_b32 v[0:1], v2, off
	s_endpgm
.size k12, .-k12
.amdhsa_kernel k12
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k13 leaves 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000 40000000
k13:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_dual_mov_b32 v1, 2.0 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k13, .-k13
.amdhsa_kernel k13
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k14 leaves ffffbfca ffffce27 ffffeaf4 fffff892 136 b1a a58 fffff2cd fffff026 ffffda18 ffffe870 ffffcf0c ffffbe9a 15e ffffc2e7 134f ffffe8ea ffffe992 84e ffffc542 fffff90e fffffafa ffffdc6e ffffb3fc fffff90e fffffb7a ffffc06f ffffeb8e ffffd592 fffff804 ffffe0ed ffffc17c
k14:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v1, 1, v0
	v_lshlrev_b32_e32 v9, 2, v0
	v_sub_nc_u32_e32 v0, 0, v0
	v_sub_co_u32 v1, s2, 0, v1
	v_sub_co_ci_u32_e64 v2, null, 0, 0, s2
	v_ashrrev_i32_e32 v5, 31, v0
	v_add_co_u32 v3, s2, s0, v9
	v_add_co_ci_u32_e64 v4, null, s1, 0, s2
	s_mov_b32 s2, 0xffe00000
	v_add_co_u32 v1, vcc_lo, v3, v1
	v_add_co_ci_u32_e64 v2, null, v4, v2, vcc_lo
	s_mov_b32 s3, 0x41efffff
	v_add_co_u32 v3, vcc_lo, v1, v0
	v_add_co_ci_u32_e64 v4, null, v2, v5, vcc_lo
	v_cvt_f64_i32_e32 v[5:6], 0
	global_load_d16_u8 v0, v[3:4], off offset:1168
	v_ldexp_f64 v[5:6], v[5:6], 32
	v_bfe_i32 v10, v0, 0, 8
	v_mov_b16_e32 v0.h, 0
	v_cvt_f64_u32_e32 v[3:4], v0
	global_load_d16_b16 v0, v[1:2], off offset:904
	global_load_d16_hi_b16 v0, v[1:2], off offset:1036
	global_load_d16_b16 v1, v[1:2], off offset:772
	v_cvt_u32_f64_e32 v2, v[3:4]
	v_cmp_le_f64_e32 vcc_lo, 0, v[3:4]
	v_cndmask_b32_e32 v2, 0, v2, vcc_lo
	v_cmp_nlt_f64_e32 vcc_lo, s[2:3], v[3:4]
	s_mov_b32 s2, 0xffc00000
	s_mov_b32 s3, 0x41dfffff
	v_cndmask_b32_e32 v2, -1, v2, vcc_lo
	v_cvt_f64_u32_e32 v[7:8], v2
	v_add_f64 v[5:6], v[5:6], v[7:8]
	v_cmp_eq_f64_e32 vcc_lo, v[3:4], v[5:6]
	v_dual_cndmask_b32 v4, v6, v4 :: v_dual_cndmask_b32 v3, v5, v3
	v_max_f64 v[2:3], v[3:4], -1.0
	v_mul_f64 v[2:3], v[2:3], -4.0
	v_ldexp_f64 v[2:3], v[2:3], 4
	v_and_b16 v0.h, v0.h, v0.l
	v_and_b16 v1.l, v0.h, v1.l
	v_bfe_i32 v1, v1, 0, 8
	v_lshrrev_b16 v0.h, 7, v1.l
	v_add_nc_u16 v0.l, v0.h, v0.l
	v_bfe_i32 v0, v0, 0, 8
	v_mul_i32_i24_e32 v0, v10, v0
	v_cvt_i32_f64_e32 v4, v[2:3]
	v_cmp_le_f64_e32 vcc_lo, 0xc1e00000, v[2:3]
	v_bfe_i32 v0, v0, 0, 16
	v_cndmask_b32_e32 v1, 0x80000000, v4, vcc_lo
	v_cmp_nlt_f64_e32 vcc_lo, s[2:3], v[2:3]
	v_cndmask_b32_e32 v1, 0x7fffffff, v1, vcc_lo
	v_cmp_o_f64_e32 vcc_lo, v[2:3], v[2:3]
	v_cndmask_b32_e32 v1, 0, v1, vcc_lo
	v_add3_u32 v0, v0, v1, 2
	global_store_b32 v9, v0, s[0:1]
	s_endpgm
.size k14, .-k14
.amdhsa_kernel k14
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k15 leaves ffffffff 7fffbfff 5fffffff 7fffefff 77ffffff 7ffffbff 7dffffff 7ffffeff 7f7fffff 7fffffbf 7fdfffff 7fffffef 7ff7ffff 7ffffffb 7ffdffff 7ffffffe 7fff7fff 3fffffff 7fffdfff 6fffffff 7ffff7ff 7bffffff 7ffffdff 7effffff 7fffff7f 7fbfffff 7fffffdf 7fefffff 7ffffff7 7ffbffff 7ffffffd 7ffeffff
k15:
	s_load_b64 s[2:3], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b32 v1, v0, s[2:3] offset:512
	s_load_b32 s0, s[2:3], 0x108
	v_cvt_f32_u32_e32 v2, s0
	v_cvt_i32_f32_e32 v3, v2
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v2
	v_cmp_nlt_f32_e64 s0, 0x4effffff, v2
	v_cmp_o_f32_e64 s1, v2, v2
	v_readfirstlane_b32 s4, v3
	s_and_b32 s5, vcc_lo, exec_lo
	s_cselect_b32 s4, s4, 0x80000000
	s_and_b32 s0, s0, exec_lo
	s_cselect_b32 s0, s4, 0x7fffffff
	s_and_b32 s1, s1, exec_lo
	s_cselect_b32 s0, s0, 0
	s_sext_i32_i8 s0, s0
	v_cvt_f32_i32_e32 v3, s0
	v_cvt_i32_f32_e32 v5, v3
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v3
	v_cndmask_b32_e32 v5, 0x80000000, v5, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v3
	v_dual_sub_f32 v4, v2, v3 :: v_dual_cndmask_b32 v5, 0x7fffffff, v5
	v_mul_f32_e32 v4, 0x41800000, v4
	v_cvt_u32_f32_e32 v6, v4
	v_cmp_le_f32_e32 vcc_lo, 0, v4
	v_cndmask_b32_e32 v6, 0, v6, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v3, v3
	v_fma_f32 v3, v2, v3, v3
	v_cndmask_b32_e32 v5, 0, v5, vcc_lo
	v_mul_f32_e32 v3, 0x41800000, v3
	v_cmp_nlt_f32_e32 vcc_lo, 0x4f7fffff, v4
	v_cndmask_b32_e32 v6, -1, v6, vcc_lo
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v4
	v_xor_b32_e32 v5, v5, v6
	v_cvt_i32_f32_e32 v6, v4
	v_and_b32_e32 v5, 0xffff, v5
	v_cndmask_b32_e32 v6, 0x80000000, v6, vcc_lo
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v3
	v_cvt_f32_u32_e32 v5, v5
	v_min_f32_e32 v2, v5, v2
	v_cvt_i32_f32_e32 v5, v3
	v_cndmask_b32_e32 v5, 0x80000000, v5, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v4
	v_cvt_i32_f32_e32 v7, v2
	v_cndmask_b32_e32 v6, 0x7fffffff, v6, vcc_lo
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v2
	v_cndmask_b32_e32 v7, 0x80000000, v7, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v3
	v_cndmask_b32_e32 v5, 0x7fffffff, v5, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v4, v4
	v_cndmask_b32_e32 v4, 0, v6, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v2
	v_cndmask_b32_e32 v6, 0x7fffffff, v7, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v3, v3
	v_cndmask_b32_e32 v3, 0, v5, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v2, v2
	v_cndmask_b32_e32 v2, 0, v6, vcc_lo
	v_alignbit_b32 v1, v4, v4, v1.l
	v_add3_u32 v1, v2, v3, v1
	global_store_b32 v0, v1, s[2:3]
	s_endpgm
.size k15, .-k15
.amdhsa_kernel k15
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k16 leaves 26 80 42 101 58 4a d2 52 e ab 26 96 a4 24 9f 5e 9e 98 4f 9a 7a 18 c2 39 ca 4d 3c ca 66 c 65 42
k16:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v2, 2, v0
	v_lshlrev_b32_e32 v0, 1, v0
	v_sub_co_u32 v0, s2, 0, v0
	v_sub_co_ci_u32_e64 v1, null, 0, 0, s2
	global_load_b32 v3, v2, s[0:1] offset:512
	v_add_co_u32 v4, s2, s0, v2
	v_add_co_ci_u32_e64 v5, null, s1, 0, s2
	v_add_co_u32 v0, vcc_lo, v4, v0
	v_add_co_ci_u32_e64 v1, null, v5, v1, vcc_lo
	global_load_d16_b16 v0, v[0:1], off offset:772
	v_mov_b16_e32 v0.h, 0
	v_lshrrev_b32_e32 v1, 25, v3
	v_cvt_f32_ubyte0_e32 v3, v1
	v_mul_hi_u32 v5, 0x7878788, v1
	v_minmax_f32 v4, v3, 0.5, v3
	v_xor_b16 v0.l, v1.l, v0.l
	v_mul_u32_u24_e32 v5, 34, v5
	v_cmp_ge_f32_e32 vcc_lo, v4, v3
	v_and_b16 v0.l, v0.l, v1.l
	v_sub_nc_u32_e32 v1, v1, v5
	v_cndmask_b32_e32 v3, v3, v4, vcc_lo
	v_cvt_i32_f32_e32 v4, v3
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v3
	v_cndmask_b32_e32 v4, 0x80000000, v4, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v3
	v_cndmask_b32_e32 v4, 0x7fffffff, v4, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v3, v3
	v_cndmask_b32_e32 v3, 0, v4, vcc_lo
	v_add3_u32 v0, v1, v3, v0
	global_store_b32 v2, v0, s[0:1]
	s_endpgm
.size k16, .-k16
.amdhsa_kernel k16
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k17 leaves d29e739a d29e7357 d16a0023 d169ffe0 aa28d5cd d29e7348 d16a0015 d169ffd1 d169fffe d29e73ba d29e7377 d16a0043 d169ffff d29e73ac d29e7368 d16a0035 d169fff1 d29e739e d29e735a d16a0026 d169ffe3 d29e739f d29e734c d16a0008 d169ffd5 fbc84672 d29e73be d29e737a d16a0046 d16a0003 d29e73bf d29e736c
k17:
	s_load_b64 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v2, 2, v0
	v_add_co_u32 v0, s2, s0, v2
	v_add_co_ci_u32_e64 v1, null, s1, 0, s2
	v_add_co_u32 v0, vcc_lo, v0, v2
	v_add_co_ci_u32_e32 v1, vcc_lo, 0, v1, vcc_lo
	global_load_b32 v0, v[0:1], off offset:512
	s_load_b32 s2, s[0:1], 0x108
	s_load_b32 s4, s[0:1], 0x120
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v3, s2
	s_mov_b32 s2, 0xffe00000
	s_mov_b32 s3, 0x41efffff
	global_load_d16_hi_b16 v3, v1, s[0:1] offset:272
	v_add_nc_u32_e32 v4, 28, v0
	v_cvt_f64_u32_e32 v[0:1], v4
	v_pk_min_i16 v3, s4, v3
	v_floor_f64_e64 v[0:1], |v[0:1]|
	v_ldexp_f64 v[0:1], v[0:1], 4
	v_cvt_u32_f64_e32 v5, v[0:1]
	v_cmp_le_f64_e32 vcc_lo, 0, v[0:1]
	v_cndmask_b32_e32 v5, 0, v5, vcc_lo
	v_cmp_nlt_f64_e32 vcc_lo, s[2:3], v[0:1]
	v_ashrrev_i32_e32 v4, 24, v4
	v_and_b32_e32 v4, 0x1ffffff, v4
	v_xor_b32_e32 v4, s4, v4
	v_cndmask_b32_e32 v0, -1, v5, vcc_lo
	v_add3_u32 v0, v3, v4, v0
	global_store_b32 v2, v0, s[0:1]
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.size k17, .-k17
.amdhsa_kernel k17
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k18 leaves 8006bf1 b5f45231 e091fe10 cde1f8b0 c86ef434 472dc70b bd88eb42 6b412c57 6a46b459 ad2fddd2 42d84679 e41f131b 9cd6d05c 7b2a1a0 91f0c76b e04433b3 870abe71 b8d5c5ce 3e5c990e 916757ed 74125a54 69f8ea01 b0814db6 428a7c21 5b729a99 55ff961d 508c91a7 4b198d2c 65ce27dc cc3f3269 b887fb7d a4d0c48a
k18:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v8, 2, v0
	v_add_co_u32 v2, s2, s0, v0
	v_add_co_ci_u32_e64 v3, null, s1, 0, s2
	global_load_d16_u8 v1, v0, s[0:1] offset:772
	v_mad_u64_u32 v[6:7], null, v0, 7, v[2:3]
	global_load_b32 v0, v8, s[0:1] offset:512
	global_load_b64 v[2:3], v[6:7], off offset:1360
	global_load_b64 v[4:5], v[6:7], off offset:1880
	v_and_b16 v1.l, 1, v1.l
	v_cmp_eq_u16_e64 s2, 1, v1.l
	v_and_b32_e32 v9, 3, v0
	s_xor_b32 s3, s2, -1
	s_and_saveexec_b32 s4, s3
	s_xor_b32 s3, exec_lo, s4
	s_cbranch_execz .L18_1_5
	global_load_b64 v[6:7], v[6:7], off offset:840
	v_add_nc_u32_e32 v1, 2, v9
	s_mov_b32 s4, 0
	s_mov_b32 s5, 0
.L18_1_2:
	s_add_i32 s5, s5, 1
	v_cmp_ge_u32_e32 vcc_lo, s5, v1
	s_or_b32 s4, vcc_lo, s4
	s_and_not1_b32 exec_lo, exec_lo, s4
	s_cbranch_execnz .L18_1_2
	s_or_b32 exec_lo, exec_lo, s4
	v_xor_b32_e32 v11, 0.5, v5
	v_xor_b32_e32 v10, 2.0, v4
	v_mov_b16_e32 v1.l, 0x46
	s_mov_b32 s4, 2.0
	s_mov_b32 s5, 0.5
	v_lshlrev_b16 v1.h, 2, v6.l
	v_cmp_gt_u64_e32 vcc_lo, s[4:5], v[10:11]
	v_cndmask_b16 v1.l, v1.l, 0xffc3, s2
	s_mov_b32 s4, 0
	v_cndmask_b32_e32 v10, 0.5, v11, vcc_lo
	v_add_nc_u16 v11.l, v1.l, v1.h
.L18_1_4:
	s_add_i32 s4, s4, 1
	s_cmp_lt_u32 s4, 4
	s_cbranch_scc1 .L18_1_4
.L18_1_5:
	s_and_not1_saveexec_b32 s3, s3
	v_mov_b16_e32 v11.l, 62
	v_mov_b32_e32 v10, v0
	s_or_b32 s2, s2, exec_lo
	s_or_b32 exec_lo, exec_lo, s3
	v_lshrrev_b16 v1.l, 7, v11.l
	v_bfe_i32 v6, v11, 0, 8
	v_mov_b16_e32 v5.h, 0
	v_and_b16 v5.l, v1.l, 1
	v_cmp_gt_i16_e32 vcc_lo, 0, v6.l
	v_cmp_le_u32_e64 s3, v0, v5
	s_xor_b32 s4, vcc_lo, s3
	s_xor_b32 s5, s4, -1
	s_and_saveexec_b32 s4, s5
	s_mov_b64 s[6:7], 0x80000001
	v_lshl_add_u32 v1, v4, 31, v4
	v_mad_u64_u32 v[6:7], null, 0x80000001, v4, s[6:7]
	v_add3_u32 v10, v1, v7, v6
	s_or_b32 exec_lo, exec_lo, s4
	v_mov_b32_e32 v1, 0
	v_cmp_le_u64_e32 vcc_lo, v[2:3], v[0:1]
	v_add_co_u32 v1, s0, s0, v8
	v_add_co_ci_u32_e64 v2, null, s1, 0, s0
	s_and_saveexec_b32 s0, vcc_lo
	s_cbranch_execz .L18_1_13
	v_add_nc_u32_e32 v3, 3, v9
	s_mov_b32 s1, 0
	s_mov_b32 s4, s2
	s_mov_b32 s5, 0
.L18_1_11:
	s_add_i32 s5, s5, 1
	v_cndmask_b16 v11.l, v11.l, -3, s4
	v_cmp_ge_u32_e32 vcc_lo, s5, v3
	s_mov_b32 s4, s3
	s_or_b32 s1, vcc_lo, s1
	s_and_not1_b32 exec_lo, exec_lo, s1
	s_cbranch_execnz .L18_1_11
	s_or_b32 exec_lo, exec_lo, s1
	v_mov_b16_e32 v5.h, v11.l
	s_and_not1_b32 s1, s2, exec_lo
	s_and_b32 s2, s3, exec_lo
	s_or_b32 s2, s1, s2
.L18_1_13:
	s_or_b32 exec_lo, exec_lo, s0
	v_lshl_add_u32 v3, v10, 2, v10
	v_mov_b16_e32 v4.l, v5.h
	v_cndmask_b32_e64 v5, 0, 1, s2
	v_sad_u32 v0, v10, v0, v3
	v_and_b32_e32 v3, 0xff, v4
	v_add3_u32 v0, v0, v5, v3
	global_store_b32 v[1:2], v0, off
	s_endpgm
.size k18, .-k18
.amdhsa_kernel k18
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k19 leaves f82a8dac 649a1546 840f3cea 619080e2 8ba17f27 56169ada ddca6c8a f31880e0 371999d9 37ccf747 2146b3be e3f24945 800adb2 1b705726 a459fa11 d2bfea4 853dc1a7 4e8e7d93 86adbfdf 50a24bd5 b5d83ab 884af5f6 5a0de78c 2929191c f5889b10 59d56e46 3ebf4b3b 1dc45ed6 e75a8d57 e975826d 2229a060 23f18c64
k19:
	s_load_b64 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v4, 0x3ff, v0
	v_lshlrev_b32_e32 v5, 2, v4
	v_lshlrev_b32_e32 v0, 1, v4
	v_add_co_u32 v1, s2, s0, v5
	v_add_co_ci_u32_e64 v2, null, s1, 0, s2
	v_sub_co_u32 v0, vcc_lo, v1, v0
	v_subrev_co_ci_u32_e32 v1, vcc_lo, 0, v2, vcc_lo
	global_load_u16 v6, v[0:1], off offset:772
	v_mad_u64_u32 v[2:3], null, v4, 6, v[0:1]
	global_load_b32 v4, v5, s[0:1] offset:512
	global_load_b64 v[0:1], v[2:3], off offset:904
	v_cvt_f16_i16_e32 v2, v6
	v_max_f16_e32 v2, -4.0, v2
	v_ashrrev_i32_e32 v6, 16, v4
	v_add_f16_e32 v2, v2, v2
	v_rndne_f16_e32 v2, v2
	v_mul_f16_e32 v2, 0x4c00, v2
	v_cvt_f32_f16_e32 v2, v2
	v_cvt_u32_f32_e32 v3, v2
	v_cmp_le_f32_e32 vcc_lo, 0, v2
	v_cndmask_b32_e32 v3, 0, v3, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4f7fffff, v2
	v_cndmask_b32_e32 v2, -1, v3, vcc_lo
	v_alignbit_b32 v3, v6, v6, v4
	v_or_b32_e32 v0, v0, v2
	v_add_nc_u32_e32 v2, v6, v3
	v_add_nc_u32_e32 v0, v0, v1
	v_add3_u32 v0, v2, v0, -1
	global_store_b32 v5, v0, s[0:1]
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.size k19, .-k19
.amdhsa_kernel k19
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k20 leaves 3fffffff 3fffffff 3fffffff 3fffffff 3fffffff 3fffffff 3fffffff 3fffffff 3fffffff 3fffffff 3fffffff 3fffffff 3fffffff 3fffffff 3fffffff 3fffffff 3fffffff 3fffffff 3fffffff 3fffffff 3fffffff 3fffffff 3fffffff 3fffffff 3fffffff 3fffffff 3fffffff 3fffffff 3fffffff 3fffffff 3fffffff 3fffffff
k20:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_not_b32_e32 v2, -2.0
	v_lshlrev_b32_e32 v0, 2, v0
	v_add_co_u32 v0, s0, s0, v0
	v_add_co_ci_u32_e64 v1, null, s1, 0, s0
	global_store_b32 v[0:1], v2, off
	s_endpgm
.size k20, .-k20
.amdhsa_kernel k20
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k21 leaves 47d2be71 e60a3822 8441b1d3 393c5304 c0b0a535 5ee81ee6 fd1f9897 9b571248 398e8bf9 d7c605aa 75fd7f5b 393c5304 b26c72bd 50a3ec6e eedb661f 8d12dfd0 393c5304 c981d332 67b94ce3 393c5304 a4284045 425fb9f6 e09733a7 7ecead58 393c5304 bb3da0ba 59751a6b f7ac941c 95e40dcd 393c5304 d253012f 708a7ae0
k21:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b32 v1, v0, s[0:1] offset:772
	s_load_b32 s2, s[0:1], 0x110
	s_xor_b32 s2, s2, 1.0
	v_max_u32_e32 v1, s2, v1
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k21, .-k21
.amdhsa_kernel k21
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k22 leaves 1a 1a 1a 1a 1a 1a 1a 1a 1a 1a 1a 1a 1a 1a 1a 1a 1a 1a 1a 1a 1a 1a 1a 1a 1a 1a 1a 1a 1a 1a 1a 1a
k22:
	s_load_b64 s[0:1], s[0:1], 0x0
	s_mov_b32 s2, -1
	s_movk_i32 s3, 0x1ff
	s_mov_b32 s4, 28
	s_mov_b32 s5, s2
	s_ashr_i32 s2, s2, 0x5b246bb4
	v_lshlrev_b64 v[1:2], -4.0, s[4:5]
	v_add_nc_u32_e64 v3, s2, 0
	v_lshlrev_b32_e32 v0, 2, v0
	v_add3_u32 v1, v1, v2, v3
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k22, .-k22
.amdhsa_kernel k22
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k23 leaves 7e394cfd 2392dfea c8ec7667 6e4605c3 139fa9e1 b8f92b9e 5e52be8b 3ac5177 a905e465 4e5f7752 f3b90a3e 99129d2c 3e6c3019 e3c5c306 891f55f3 2e78e8e0 d3d27bcd 792c0eb9 1e85bed7 c3df3494 6938c781 e925a6e b3ebed5b 59458048 fe9fd035 a3f8a622 4952390e eeacb5bc 94055ee9 395fe3f6 deb884c3 841224a0
k23:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v2, 0x3ff, v0
	s_mov_b32 s4, -1
	s_brev_b32 s5, -2
	v_lshlrev_b32_e32 v3, 2, v2
	v_add_co_u32 v0, s2, s0, v3
	v_add_co_ci_u32_e64 v1, null, s1, 0, s2
	global_load_b32 v4, v3, s[0:1] offset:512
	s_load_b64 s[2:3], s[0:1], 0x180
	v_add_co_u32 v0, vcc_lo, v0, v3
	v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
	global_load_b32 v5, v[0:1], off offset:776
	global_load_d16_i8 v0, v2, s[0:1] offset:1292
	v_bfe_i32 v1, v4, 0, 8
	v_cvt_f16_i16_e32 v0.h, v1.l
	v_mad_u64_u32 v[1:2], null, v4, -1, s[4:5]
	s_add_u32 s4, s2, 0x7ffff
	v_cvt_f16_i16_e32 v0.l, v0.l
	s_addc_u32 s5, s3, 0
	v_mul_lo_u32 v4, 0x7fffffff, v4
	v_cmp_ge_i64_e64 s2, s[4:5], s[2:3]
	v_fma_f16 v0.h, v0.h, v0.l, -1.0
	v_sub_nc_u32_e32 v2, v2, v5
	s_and_b32 s2, s2, exec_lo
	v_trunc_f16_e32 v0.h, v0.h
	s_cselect_b32 s2, s4, -1
	v_add3_u32 v1, v4, v2, v1
	s_sext_i32_i16 s2, s2
	v_add_f16_e32 v0.l, v0.h, v0.l
	s_ashr_i32 s3, s2, 16
	s_mul_i32 s2, s2, s3
	v_mul_f16_e32 v0.l, 0x4c00, v0.l
	v_cvt_f32_f16_e32 v0, v0.l
	v_cvt_u32_f32_e32 v6, v0
	v_cmp_le_f32_e32 vcc_lo, 0, v0
	v_cndmask_b32_e32 v5, 0, v6, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4f7fffff, v0
	v_cndmask_b32_e32 v0, -1, v5, vcc_lo
	v_add3_u32 v0, v1, v0, s2
	global_store_b32 v3, v0, s[0:1]
	s_endpgm
.size k23, .-k23
.amdhsa_kernel k23
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k24 leaves 2bd2be71 4a0a3822 6841b1d3 86792b84 a4b0a535 c2e81ee6 e11f9897 ff571248 1d8e8bf9 3bc605aa 59fd7f5b 7834f90c 966c72bd b4a3ec6e d2db661f f112dfd0 f4a5981 2d81d332 4bb94ce3 69f0c694 88284045 a65fb9f6 c49733a7 e2cead58 1062709 1f3da0ba 3d751a6b 5bac941c 79e40dcd 981b877e b653012f d48a7ae0
k24:
	s_load_b64 s[0:1], s[0:1], 0x0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b32 v1, v0, s[0:1] offset:512
	global_load_b32 v2, v0, s[0:1] offset:772
	s_load_b64 s[2:3], s[0:1], 0x120
	s_mul_i32 s2, s2, -4.0
	v_lshl_add_u32 v1, v1, 0xffff, v2
	v_add_nc_u32_e32 v1, s2, v1
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k24, .-k24
.amdhsa_kernel k24
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k25 leaves 6d9b44c0 bd2be71 aa0a3822 4841b1d3 e6792b84 84b0a535 22e81ee6 c11f9897 5f571248 fd8e8bf9 9bc605aa 39fd7f5b d834f90c 766c72bd 14a3ec6e b2db661f 5112dfd0 ef4a5981 8d81d332 2bb94ce3 c9f0c694 68284045 65fb9f6 a49733a7 42cead58 e1062709 7f3da0ba 1d751a6b bbac941c 59e40dcd f81b877e 9653012f
k25:
	s_load_b64 s[0:1], s[0:1], 0x0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b32 v1, v0, s[0:1] offset:512
	s_load_b32 s2, s[0:1], 0x100
	v_add_nc_u32_e32 v1, s2, v1
	s_brev_b32 s2, 1
	s_movk_i32 s3, 0xff
	s_max_u32 s2, 4.0, s2
	v_add_nc_u32_e32 v1, 0x44000000, v1
	v_add_nc_u32_e32 v1, s2, v1
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k25, .-k25
.amdhsa_kernel k25
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k26 leaves 41a5 3788 5163 87c0 6180 1800 11a1 6841 8164 5827 9185 480b 41a6 9840 b165 2884 6180 78c6 71ab 68ac 8166 58ee 9181 a8c2 41a7 3966 51c3 2943 6182 798c 71a6 6960
k26:
	s_load_b64 s[0:1], s[0:1], 0x0
	v_lshlrev_b32_e32 v1, 1, v0
	global_load_u16 v2, v1, s[0:1] offset:512
	global_load_u16 v1, v1, s[0:1] offset:712
	global_load_u8 v3, v0, s[0:1] offset:644
	v_lshlrev_b32_e32 v0, 2, v0
	v_cvt_f32_u32_e32 v2, v2
	v_cvt_f32_ubyte1_e32 v4, v1
	v_cvt_f32_ubyte0_e32 v1, v1
	v_cvt_f16_f32_e32 v2, v2
	v_dual_fmac_f32 v4, 0xc0200000, v4 :: v_dual_fmac_f32 v1, 0xc0200000, v1
	v_cvt_f32_f16_e32 v2, v2
	v_dual_mul_f32 v4, -4.0, v4 :: v_dual_mul_f32 v1, -4.0, v1
	v_cvt_i32_f32_e32 v5, v2
	v_mul_f32_e32 v4, 0x41800000, v4
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v2
	v_mul_f32_e32 v1, 0x41800000, v1
	v_cndmask_b32_e32 v5, 0x80000000, v5, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v2
	v_cvt_i32_f32_e32 v6, v1
	v_cndmask_b32_e32 v5, 0x7fffffff, v5, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v2, v2
	v_cndmask_b32_e32 v2, 0, v5, vcc_lo
	v_cvt_i32_f32_e32 v5, v4
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v4
	v_and_b32_e32 v2, 0xff, v2
	v_cndmask_b32_e32 v5, 0x80000000, v5, vcc_lo
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v1
	v_min_u16 v2, v2, v3
	v_cndmask_b32_e32 v3, 0x80000000, v6, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v4
	v_lshrrev_b16 v2, 4, v2
	v_cndmask_b32_e32 v5, 0x7fffffff, v5, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v1
	v_and_b32_e32 v2, 0xffff, v2
	v_cndmask_b32_e32 v3, 0x7fffffff, v3, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v4, v4
	v_cndmask_b32_e32 v4, 0, v5, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v1, v1
	v_cndmask_b32_e32 v1, 0, v3, vcc_lo
	v_add3_u32 v1, v1, v4, v2
	global_store_b32 v0, v1, s[0:1]
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.size k26, .-k26
.amdhsa_kernel k26
.amdhsa_user_sgpr_count 15
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.end_amdhsa_kernel

; k27 leaves e38e06ba e38e06ba e38e06ba e38e06ba e38e06ba e38e06ba e38e06ba e38e06ba e38e06ba e38e06ba e38e06ba e38e06ba e38e06ba e38e06ba e38e06ba e38e06ba e38e06ba e38e06ba e38e06ba e38e06ba e38e06ba e38e06ba e38e06ba e38e06ba e38e06ba e38e06ba e38e06ba e38e06ba e38e06ba e38e06ba e38e06ba e38e06ba
k27:
	s_load_b64 s[0:1], s[0:1], 0x0
	s_load_b32 s4, s[0:1], 0x100
	s_load_b64 s[2:3], s[0:1], 0x118
	s_lshl_b32 s4, s4, 31
	s_add_u32 s2, s2, 61
	s_addc_u32 s3, s3, -0.5
	s_add_i32 s2, s2, s3
	s_add_i32 s2, s4, s2
	v_dual_mov_b32 v1, s2 :: v_dual_lshlrev_b32 v0, 2, v0
	global_store_b32 v0, v1, s[0:1]
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.size k27, .-k27
.amdhsa_kernel k27
.amdhsa_user_sgpr_count 15
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.end_amdhsa_kernel

; k28 leaves 2b98 2b98 2b98 2b98 2b98 2b98 2b98 2b98 2b98 2b98 2b98 2b98 2b98 2b98 2b98 2b98 2b98 2b98 2b98 2b98 2b98 2b98 2b98 2b98 2b98 2b98 2b98 2b98 2b98 2b98 2b98 2b98
k28:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_dual_mov_b32 v1, 0 :: v_dual_and_b32 v0, 0x3ff, v0
	global_load_i16 v2, v1, s[0:1] offset:312
	global_load_u16 v3, v1, s[0:1] offset:280
	global_load_u16 v4, v1, s[0:1] offset:272
	global_load_i16 v1, v1, s[0:1] offset:304
	v_lshlrev_b32_e32 v0, 2, v0
	v_mul_lo_u32 v3, v4, v3
	v_bfe_i32 v3, v3, 0, 16
	v_max3_i32 v1, v3, v2, v1
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k28, .-k28
.amdhsa_kernel k28
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k29 leaves a1119222 3f490bd3 dd808584 7bb7ff35 19ef78e6 b826f297 565e6c48 f495e5f9 92cd5faa 3104d95b cf3c530c 6d73ccbd bab466e a9e2c01f 481a39d0 e651b381 84892d32 22c0a6e3 c0f82094 5f2f9a45 fd6713f6 9b9e8da7 39d60758 d80d8109 7644faba 147c746b b2b3ee1c 50eb67cd ef22e17e 8d5a5b2f 2b91d4e0 c9c94e91
k29:
	s_load_b64 s[0:1], s[0:1], 0x0
	v_lshlrev_b32_e32 v0, 2, v0
	v_bcnt_u32_b32 v2, 41, 0x8000001
	global_load_b32 v1, v0, s[0:1] offset:512
	s_load_b32 s2, s[0:1], 0x118
	s_mul_i32 s3, s2, -1
	s_max_u32 s2, s2, -4.0
	v_add_nc_u32_e32 v2, s3, v2
	v_add_nc_u32_e32 v2, s2, v2
	v_bcnt_u32_b32 v1, 60, v1
	v_add_nc_u32_e32 v1, v1, v2
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k29, .-k29
.amdhsa_kernel k29
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k30 leaves 949acb38 949acb38 949acb38 949acb38 949acb38 949acb38 949acb38 949acb38 949acb38 949acb38 949acb38 949acb38 949acb38 949acb38 949acb38 949acb38 949acb38 949acb38 949acb38 949acb38 949acb38 949acb38 949acb38 949acb38 949acb38 949acb38 949acb38 949acb38 949acb38 949acb38 949acb38 949acb38
k30:
	s_load_b64 s[2:3], s[2:3], 0x0
	v_cvt_f64_u32_e32 v[1:2], 0
	v_and_b32_e32 v0, 0x3ff, v0
	s_mov_b32 s4, 0xffe00000
	s_mov_b32 s5, 0x41efffff
	s_load_b32 s0, s[2:3], 0x100
	s_load_b32 s6, s[2:3], 0x110
	s_load_b32 s7, s[2:3], 0x128
	v_lshlrev_b32_e32 v0, 2, v0
	v_cvt_f64_u32_e32 v[3:4], s0
	v_ldexp_f64 v[1:2], v[1:2], 32
	s_mov_b32 s0, 0xffc00000
	s_mov_b32 s1, 0x41dfffff
	v_add_f64 v[1:2], v[1:2], v[3:4]
	v_cvt_i32_f64_e32 v3, v[1:2]
	v_cmp_le_f64_e32 vcc_lo, 0xc1e00000, v[1:2]
	v_cvt_u32_f64_e32 v5, v[1:2]
	v_cndmask_b32_e32 v3, 0x80000000, v3, vcc_lo
	v_cmp_nlt_f64_e32 vcc_lo, s[0:1], v[1:2]
	v_cmp_nlt_f64_e64 s0, s[4:5], v[1:2]
	v_readfirstlane_b32 s8, v5
	v_cndmask_b32_e32 v3, 0x7fffffff, v3, vcc_lo
	v_cmp_o_f64_e32 vcc_lo, v[1:2], v[1:2]
	v_cndmask_b32_e32 v3, 0, v3, vcc_lo
	v_cmp_le_f64_e32 vcc_lo, 0, v[1:2]
	v_cvt_f64_u32_e32 v[3:4], v3
	v_mul_f64 v[3:4], v[1:2], v[3:4]
	v_min_f64 v[3:4], v[3:4], 1.0
	v_cvt_u32_f64_e32 v6, v[3:4]
	v_cmp_le_f64_e64 s1, 0, v[3:4]
	v_cndmask_b32_e64 v1, 0, v6, s1
	s_and_b32 s1, vcc_lo, exec_lo
	v_cmp_nlt_f64_e32 vcc_lo, s[4:5], v[3:4]
	s_cselect_b32 s1, s8, 0
	s_and_b32 s0, s0, exec_lo
	s_cselect_b32 s0, s1, -1
	s_bfe_u32 s1, s7, 0x80008
	s_add_i32 s0, s0, s6
	s_and_b32 s4, s0, 0xff
	s_mul_i32 s4, s4, s1
	s_add_i32 s0, s0, s4
	v_cndmask_b32_e32 v1, -1, v1, vcc_lo
	v_and_b32_e32 v1, 0xff00ff00, v1
	v_add_nc_u32_e32 v1, s0, v1
	global_store_b32 v0, v1, s[2:3]
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.size k30, .-k30
.amdhsa_kernel k30
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k31 leaves 4fa840bb 4fa8341d 4fa8277f 4fa8683c 4fa80e43 4fa801a5 4fa7f507 4fa8683c 4fa8683c 4fa8cf2d 4fa8c28f 4fa8b5f2 4fa8683c 4fa89cb5 4fa89017 4fa88379 4fa8683c 4fa86a3d 4fa85d9f 4fa85101 4fa8683c 4fa837c5 4fa82b27 4fa81e89 4fa8683c 4fa8054d 4fa7f8af 4fa7ec11 4fa8df74 4fa8683c 4fa8c637 4fa8b999
k31:
	s_load_b64 s[0:1], s[0:1], 0x0
	v_lshlrev_b32_e32 v3, 3, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b64 v[1:2], v3, s[0:1] offset:512
	global_load_b64 v[3:4], v3, s[0:1] offset:1032
	v_minmax_u32 v5, v1, -1.0, 3
	v_sub_co_u32 v1, vcc_lo, v1, v3
	v_sub_co_ci_u32_e32 v2, vcc_lo, v2, v4, vcc_lo
	v_bfe_i32 v3, v5, 0, 16
	v_add3_u32 v1, v1, v2, v3
	global_store_b32 v0, v1, s[0:1]
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.size k31, .-k31
.amdhsa_kernel k31
.amdhsa_user_sgpr_count 15
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.end_amdhsa_kernel

; k32 leaves 1bbcd881 b9f45232 582bcbe3 f6634594 949abf45 32d238f6 d109b2a7 6f412c58 d78a609 abb01fba 49e7996b e81f131c 86568ccd 248e067e c2c5802f 60fcf9e0 ff347391 9d6bed42 3ba366f3 d9dae0a4 78125a55 1649d406 b4814db7 52b8c768 f0f04119 8f27baca 2d5f347b cb96ae2c 69ce27dd 805a18e a63d1b3f 447494f0
k32:
	s_load_b64 s[2:3], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v4, 2, v0
	global_load_b32 v5, v4, s[2:3] offset:512
	s_load_b64 s[0:1], s[2:3], 0x118
	s_load_b32 s4, s[2:3], 0x138
	v_cvt_f64_u32_e32 v[0:1], s1
	v_cvt_f64_u32_e32 v[2:3], s0
	s_mov_b32 s0, 0xffc00000
	s_mov_b32 s1, 0x41dfffff
	v_ldexp_f64 v[0:1], v[0:1], 32
	v_add_f64 v[0:1], v[0:1], v[2:3]
	v_cvt_i32_f64_e32 v2, v[0:1]
	v_cmp_le_f64_e32 vcc_lo, 0xc1e00000, v[0:1]
	v_cmp_nlt_f64_e64 s0, s[0:1], v[0:1]
	v_cmp_o_f64_e64 s1, v[0:1], v[0:1]
	v_readfirstlane_b32 s5, v2
	s_and_b32 s6, vcc_lo, exec_lo
	s_cselect_b32 s5, s5, 0x80000000
	s_and_b32 s0, s0, exec_lo
	s_cselect_b32 s0, s5, 0x7fffffff
	s_and_b32 s1, s1, exec_lo
	s_cselect_b32 s0, s0, 0
	s_max_u32 s0, s4, s0
	v_cvt_f16_i16_e32 v0, s0
	v_trunc_f16_e64 v0, -v0
	v_cvt_f32_f16_e32 v1, v0
	v_cvt_u32_f32_e32 v2, v1
	v_cmp_le_f32_e32 vcc_lo, 0, v1
	v_cndmask_b32_e32 v2, 0, v2, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4f7fffff, v1
	v_cndmask_b32_e32 v1, -1, v2, vcc_lo
	v_cvt_f16_i16_e32 v1, v1
	v_min_f16_e32 v0, v0, v1
	v_cvt_f32_f16_e32 v0, v0
	v_cvt_u32_f32_e32 v1, v0
	v_cmp_le_f32_e32 vcc_lo, 0, v0
	v_cndmask_b32_e32 v1, 0, v1, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4f7fffff, v0
	v_cndmask_b32_e32 v0, -1, v1, vcc_lo
	v_add_nc_u32_e32 v0, v0, v5
	global_store_b32 v4, v0, s[2:3]
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.size k32, .-k32
.amdhsa_kernel k32
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k33 leaves 834bea01 29d0c3 7d07b785 f8e59e47 75c38509 f1a16bcb 6e7f528d ea5d395f 673b2021 e41906e3 5ff6eda5 9cd4d467 18b2bb29 9590a1eb 116e88ad 8e4c6f7f b2a5641 87083d03 3e623c5 7fc40a87 fca1f149 787fd80b f55dbecd 713ba59f ee198c61 6af77323 e6d559e5 63b340a7 df912769 1c6f0e2b 984cf4ed 152adbbf
k33:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v2, 2, v0
	v_add_co_u32 v0, s2, s0, v2
	v_add_co_ci_u32_e64 v1, null, s1, 0, s2
	v_add_co_u32 v0, vcc_lo, v0, v2
	v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
	global_load_b64 v[0:1], v[0:1], off offset:776
	v_or_b32_e32 v1, 14, v1
	v_or_b32_e32 v0, 0.5, v0
	v_add_nc_u32_e32 v0, v0, v1
	global_store_b32 v2, v0, s[0:1]
	s_endpgm
.size k33, .-k33
.amdhsa_kernel k33
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k34 leaves fb500800 fb500800 fb500800 fb500800 fb500800 fb500800 fb500800 fb500800 fb500800 fb500800 fb500800 fb500800 fb500800 fb500800 fb500800 fb500800 fb500800 fb500800 fb500800 fb500800 fb500800 fb500800 fb500800 fb500800 fb500800 fb500800 fb500800 fb500800 fb500800 fb500800 fb500800 fb500800
k34:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_load_b32 s4, s[0:1], 0x108
	s_load_b64 s[2:3], s[0:1], 0x138
	s_load_b32 s5, s[0:1], 0x110
	s_not_b32 s4, s4
	s_ashr_i32 s3, s3, 16
	s_ashr_i32 s2, s2, 16
	s_nand_b32 s4, s4, s5
	s_add_i32 s2, s2, s3
	s_add_i32 s2, s4, s2
	v_dual_mov_b32 v1, s2 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k34, .-k34
.amdhsa_kernel k34
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k35 leaves d77936aa 75afad49 13e6bcf9 b21f0f11 50554348 ee8d70da 8cc4c997 2afcd2a2 c9334fe6 676c346b 5a2d635 a3da9633 42115c84 e049f7fc 7e80e2d3 1cb859c4 baef6922 5927bb8d f75eef71 95971d55 33cd75c0 d2047f1e 703cfc0f e73e0e7 acab825e 4ae242af e91b08ad 8751a478 25898efc c3c10640 61f9154b 2f6809
k35:
	s_load_b64 s[2:3], s[4:5], 0x0
	v_dual_mov_b32 v3, 0 :: v_dual_and_b32 v0, 0x3ff, v0
	s_mov_b32 s5, 0
	v_lshlrev_b32_e32 v1, 1, v0
	v_lshlrev_b32_e32 v0, 2, v0
	v_sub_co_u32 v4, s0, 0, v1
	v_sub_co_ci_u32_e64 v6, null, 0, 0, s0
	v_add_co_u32 v1, s0, s2, v0
	v_add_co_ci_u32_e64 v2, null, s3, 0, s0
	global_load_d16_b16 v3, v3, s[2:3] offset:288
	s_load_b64 s[0:1], s[2:3], 0x198
	v_add_co_u32 v5, vcc_lo, v1, v4
	v_add_co_ci_u32_e64 v6, null, v2, v6, vcc_lo
	s_mov_b32 vcc_lo, 0
	global_load_b32 v4, v0, s[2:3] offset:512
	global_load_d16_b16 v0, v[5:6], off offset:772
	s_load_b32 s4, s[2:3], 0x100
	s_load_b32 s2, s[2:3], 0x110
	v_and_b32_e32 v5, 4, v3
	v_cmp_eq_u32_e64 s0, 0, v5
	v_and_b32_e32 v5, 3, v4
	v_cndmask_b32_e64 v4, 0, 1, s0
	s_mov_b32 s0, 0
	v_add_nc_u32_e32 v5, 2, v5
.L35_10_1:
	s_add_i32 s0, s0, 1
	v_cmp_ge_u32_e32 vcc_lo, s0, v5
	s_or_b32 s5, vcc_lo, s5
	s_and_not1_b32 exec_lo, exec_lo, s5
	s_cbranch_execnz .L35_10_1
	s_or_b32 exec_lo, exec_lo, s5
	s_mul_i32 s0, s1, 5
	s_and_b32 s2, s2, 64
	s_add_i32 s0, s0, s4
	s_cmp_eq_u32 s2, 0
	s_mov_b32 s1, -1
	global_store_b16 v[1:2], v4, off
	s_cbranch_scc1 .L35_10_4
	s_add_i32 s0, s0, s4
	s_cmpk_lt_u32 s2, 0x8000
	s_cselect_b32 s1, -1, 0
.L35_10_4:
	global_load_b32 v4, v[1:2], off
	v_sub_nc_u16 v0.l, v3.l, v0.l
	s_and_not1_b32 vcc_lo, exec_lo, s1
	v_bfe_i32 v0, v0, 0, 16
	v_add_nc_u32_e32 v0, s0, v0
	v_add3_u32 v0, v0, v4, 0x7fff
	global_store_b32 v[1:2], v0, off
	s_endpgm
.size k35, .-k35
.amdhsa_kernel k35
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k36 leaves bf800000 bf810000 bf820000 bf830000 bf840000 bf850000 bf860000 bf870000 bf880000 bf890000 bf8a0000 bf8b0000 bf8c0000 bf8d0000 bf8e0000 bf8f0000 bf900000 bf910000 bf920000 bf930000 bf940000 bf950000 bf960000 bf970000 bf980000 bf990000 bf9a0000 bf9b0000 bf9c0000 bf9d0000 bf9e0000 bf9f0000
k36:
	v_and_b32_e32 v1, 0x3ff, v0
	s_load_b64 s[0:1], s[4:5], 0x0
	v_bfe_i32 v2, v1, 0, 8
	v_and_b32_e32 v0, 0x1000000, v2
	v_lshrrev_b32_e32 v3, 24, v2
	v_mov_b16_e32 v3.h, v2.l
	v_cmp_ne_u32_e32 vcc_lo, 0, v0
	v_and_b16 v0.l, v3.l, 1
	v_mov_b16_e32 v3.l, v2.h
	v_cndmask_b16 v0.l, v0.l, v1.l, vcc_lo
	v_lshlrev_b32_e32 v1, 2, v1
	v_bfe_i32 v0, v0, 0, 8
	v_or_b32_e32 v0, -1.0, v0
	v_add_nc_u32_e32 v0, v3, v0
	global_store_b32 v1, v0, s[0:1]
	s_endpgm
.size k36, .-k36
.amdhsa_kernel k36
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k37 leaves 5f7abbf8 ffb235a9 9de9af5a 3a21290b da58a2bc 76901c6d 16c7961e b2ff0fcf 53368980 ef6e0331 8fa57ce2 2ddcf693 ca147044 6a4be9f5 68363a6 a6badd57 42f25708 e329d0b9 7f614a6a 1f98c41b bdd03dcc 5a07b77d fa3f312e 9676aadf 36ae2490 d2e59e41 731d17f2 f5491a3 af8c0b54 4dc38505 e9fafeb6 8a327867
k37:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	s_load_b32 s2, s[0:1], 0x140
	s_load_b32 s3, s[0:1], 0x150
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b32 v1, v0, s[0:1] offset:512
	s_add_i32 s2, s2, 2.0
	s_xor_b32 s2, s2, -2.0
	v_and_b32_e32 v2, 0x2000000, v1
	v_max_u32_e32 v1, 27, v1
	v_sub_nc_i32 v2, s3, v2 clamp
	s_add_i32 s3, s3, s2
	v_add3_u32 v1, s3, v2, v1
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k37, .-k37
.amdhsa_kernel k37
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k38 leaves a9ad8467 c62de957 e2bd4e47 ff3db337 1bcd1828 384d7d18 54dde208 715d46f7 8dedabe7 aa6d10d7 c6fd75c7 e37ddab7 d3fa8 1c8da498 391e0988 55ad6e78 722dd367 8ebd3857 ab3d9d47 c7ce0237 e44d6727 ddcc18 1d5d3108 39ed95f8 566dfae8 72fd5fd7 8f7dc4c7 ac0d29b7 c88d8ea7 e51df397 19d5888 1e2dbd78
k38:
	s_load_b64 s[0:1], s[0:1], 0x0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b32 v1, v0, s[0:1] offset:512
	global_load_b32 v2, v0, s[0:1] offset:1292
	v_pk_lshlrev_b16 v1, 4, v1 op_sel_hi:[0,1]
	v_cmp_gt_u32_e32 vcc_lo, 21, v2
	v_pk_sub_i16 v1, -9, v1 op_sel:[1,0] op_sel_hi:[0,1] clamp
	v_cndmask_b32_e64 v2, 0, 1, vcc_lo
	v_add_co_u32 v1, s2, 0x65760c69, v1
	v_add_co_ci_u32_e64 v3, null, 0, -1, s2
	v_add_nc_u32_e32 v1, v1, v3
	v_add_co_ci_u32_e32 v1, vcc_lo, v1, v2, vcc_lo
	global_store_b32 v0, v1, s[0:1]
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.size k38, .-k38
.amdhsa_kernel k38
.amdhsa_user_sgpr_count 15
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.end_amdhsa_kernel

; k39 leaves ffffff80 7f 7f ffffff80 ffffff80 ffffff80 7f 7f ffffff80 ffffff80 7f 7f ffffff80 ffffff80 7f ffffff80 ffffff80 7f 7f ffffff80 7f 7f ffffff80 7f 7f ffffff80 ffffff80 7f 7f ffffff80 ffffff80 ffffff80
k39:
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
	global_load_d16_b16 v0, v[0:1], off offset:772
	v_mov_b16_e32 v0.h, 0xff80
	v_med3_i16 v0.l, v0.l, v0.h, 0x7f
	v_bfe_i32 v0, v0, 0, 16
	global_store_b32 v2, v0, s[0:1]
	s_endpgm
.size k39, .-k39
.amdhsa_kernel k39
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k40 leaves 4c7e04d5 eab57e86 88ecf837 272471e8 c55beb99 6393654a 1cadefb a00258ac 3e39d25d dc714c0e 7aa8c5bf 18e03f70 b717b921 554f32d2 f386ac83 91be2634 2ff59fe5 ce2d1996 6c649347 a9c0cf8 a8d386a9 470b005a e5427a0b 8379f3bc 21b16d6d bfe8e71e 5e2060cf fc57da80 9a8f5431 38c6cde2 d6fe4793 7535c144
k40:
	s_load_b64 s[0:1], s[0:1], 0x0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b32 v1, v0, s[0:1] offset:512
	global_load_b32 v2, v0, s[0:1] offset:772
	s_load_b32 s4, s[0:1], 0x130
	s_load_b64 s[2:3], s[0:1], 0x140
	s_or_not1_b32 s2, 0x80000001, s4
	v_sub_nc_u32_e32 v1, 1.0, v1
	v_add_nc_u32_e32 v3, s3, v2
	v_add_nc_u32_e32 v1, s2, v1
	s_mov_b64 s[2:3], 0x1ffffff
	v_add_nc_u32_e32 v2, s2, v2
	v_add_nc_u32_e32 v1, v3, v1
	v_add_nc_u32_e32 v1, v2, v1
	global_store_b32 v0, v1, s[0:1]
	s_endpgm
.size k40, .-k40
.amdhsa_kernel k40
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k41 leaves 995a5522 995a5522 995a5522 995a5522 995a5522 995a5522 995a5522 995a5522 995a5522 995a5522 995a5522 995a5522 995a5522 995a5522 995a5522 995a5522 995a5522 995a5522 995a5522 995a5522 995a5522 995a5522 995a5522 995a5522 995a5522 995a5522 995a5522 995a5522 995a5522 995a5522 995a5522 995a5522
k41:
	s_load_b64 s[0:1], s[0:1], 0x0
	v_dual_mov_b32 v1, 0 :: v_dual_lshlrev_b32 v0, 2, v0
	global_load_u16 v2, v1, s[0:1] offset:264
	global_load_u16 v3, v1, s[0:1] offset:272
	global_load_u16 v1, v1, s[0:1] offset:288
	v_xor_b32_e32 v2, v2, v3
	v_max_u16 v1, 0x61c9, v1
	v_readfirstlane_b32 s2, v2
	v_and_b32_e32 v1, 0xffff, v1
	s_and_b32 s2, 0xffff, s2
	s_and_b32 s3, s2, 0xff
	s_lshl_b32 s3, s3, 16
	s_or_b32 s3, s3, s2
	s_lshl_b32 s2, s2, 24
	s_or_b32 s2, s2, s3
	s_xnor_b32 s2, s2, -2.0
	v_add_nc_u32_e32 v1, s2, v1
	global_store_b32 v0, v1, s[0:1]
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.size k41, .-k41
.amdhsa_kernel k41
.amdhsa_user_sgpr_count 15
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.end_amdhsa_kernel

; k42 leaves c08071be c07f7f40 c0800a2b c0800ae6 c07fd3b1 c0802aec c07f5f80 c08000c1 c08035a5 c07fb0c0 c07fb4d5 c07fac6c c07f9798 c0801ffd c0800a2b c080579b c07ff98b c07f2cee c07f5f80 c07fc6d7 c0805b7f c07fd899 c07fb5d6 c0803414 c07fbd72 c0806cb2 c0800b2b c07f591a c0801f66 c07fdbee c07f6080 c08004c6
k42:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v1, 1, v0
	v_lshlrev_b32_e32 v3, 2, v0
	v_sub_co_u32 v0, s2, 0, v1
	v_sub_co_ci_u32_e64 v2, null, 0, 0, s2
	v_add_co_u32 v1, s2, s0, v3
	v_add_co_ci_u32_e64 v4, null, s1, 0, s2
	v_add_co_u32 v1, vcc_lo, v1, v0
	v_add_co_ci_u32_e64 v2, null, v4, v2, vcc_lo
	global_load_d16_b16 v0, v[1:2], off offset:772
	global_load_d16_hi_b16 v0, v[1:2], off offset:904
	v_mov_b16_e32 v1.l, v0.l
	v_min_i16 v0.l, v0.h, 0
	v_perm_b32 v1, 0, v1, 0xc0c0001
	v_bfe_i32 v0, v0, 0, 16
	v_bfe_i32 v1, v1, 0, 16
	v_add3_u32 v0, v0, v1, -4.0
	global_store_b32 v3, v0, s[0:1]
	s_endpgm
.size k42, .-k42
.amdhsa_kernel k42
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k43 leaves 15cc3274 15cc3274 15cc3274 15cc3274 15cc3274 15cc3274 15cc3274 15cc3274 15cc3274 15cc3274 15cc3274 15cc3274 15cc3274 15cc3274 15cc3274 15cc3274 15cc3274 15cc3274 15cc3274 15cc3274 15cc3274 15cc3274 15cc3274 15cc3274 15cc3274 15cc3274 15cc3274 15cc3274 15cc3274 15cc3274 15cc3274 15cc3274
k43:
	s_load_b64 s[0:1], s[2:3], 0x0
	v_mov_b32_e32 v1, 0
	global_load_u16 v1, v1, s[0:1] offset:304
	s_load_b128 s[4:7], s[0:1], 0x108
	s_sub_u32 s2, s4, s6
	s_subb_u32 s3, s5, s7
	s_bitcmp0_b64 s[2:3], 17
	s_cselect_b32 s2, 1, 0
	s_xor_b32 s3, s2, 1
	s_and_b32 s4, s3, 1
	s_mov_b32 s3, -4
	s_cmp_lg_u32 s4, 0
	s_cbranch_scc1 .L43_21_2
	s_load_b32 s3, s[0:1], 0x150
	s_xor_b32 s3, s3, -4
.L43_21_2:
	s_and_b32 s4, 1, s2
	v_and_b32_e32 v0, 0x3ff, v0
	v_cmp_ne_u32_e64 vcc_lo, 0, s4
	v_dual_cndmask_b32 v1, s2, v1 :: v_dual_lshlrev_b32 v0, 2, v0
	v_bfe_i32 v1, v1, 0, 16
	v_add_nc_u32_e32 v1, s3, v1
	global_store_b32 v0, v1, s[0:1]
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.size k43, .-k43
.amdhsa_kernel k43
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k44 leaves 47d31deb 47d28062 47d2b478 47d303af 47d30ea1 47d28b7d 47d2a52f 47d24eae 47d2ff5c 47d2d67c 47d295e9 47d29dc9 47d2f092 47d32196 47d286a0 47d2a943 47d2dd4d 47d26c91 47d277da 47d2f45e 47d30e03 47d2b7ac 47d26891 47d33f5d 47d2febe 47d2c2ab 47d2594b 47d28a77 47d2eff4 47d311c5 47d24622 47d29572
k44:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v1, 1, v0
	v_lshlrev_b32_e32 v3, 2, v0
	v_sub_co_u32 v0, s2, 0, v1
	v_sub_co_ci_u32_e64 v2, null, 0, 0, s2
	v_add_co_u32 v1, s2, s0, v3
	v_add_co_ci_u32_e64 v4, null, s1, 0, s2
	s_load_b64 s[2:3], s[0:1], 0x180
	v_add_co_u32 v1, vcc_lo, v1, v0
	v_add_co_ci_u32_e64 v2, null, v4, v2, vcc_lo
	v_mov_b32_e32 v4, 0
	global_load_d16_b16 v0, v[1:2], off offset:904
	global_load_i16 v4, v4, s[0:1] offset:288
	global_load_d16_hi_b16 v0, v[1:2], off offset:772
	s_add_i32 s2, s2, s3
	v_lshrrev_b32_e32 v1, 4, v4
	v_ashrrev_i16 v2.l, 2, v0.h
	v_or_b16 v0.l, v1.l, v0.l
	v_bfe_i32 v1, v2, 0, 16
	v_bfe_i32 v0, v0, 0, 16
	v_add3_u32 v0, v1, v0, s2
	global_store_b32 v3, v0, s[0:1]
	s_endpgm
.size k44, .-k44
.amdhsa_kernel k44
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k45 leaves bf02d87e bf001bbc bf015231 bf01b9f4 bf010004 bf010004 bf010004 bf010004 bf01bf44 bf01949a bf0138f5 bf0132d2 bf010004 bf010004 bf010004 bf010004 bf01a608 bf010d78 bf011fb9 bf01abb0 bf010004 bf010004 bf010004 bf010004 bf018ccc bf018656 bf01067d bf01248e bf010004 bf010004 bf010004 bf010004
k45:
	s_load_b64 s[2:3], s[4:5], 0x0
	v_and_b32_e32 v2, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 1, v2
	v_lshlrev_b32_e32 v3, 2, v2
	v_mov_b16_e32 v2.h, 0
	v_sub_co_u32 v0, s0, 0, v0
	v_sub_co_ci_u32_e64 v1, null, 0, 0, s0
	v_add_co_u32 v4, s0, s2, v3
	v_add_co_ci_u32_e64 v5, null, s3, 0, s0
	v_add_co_u32 v0, vcc_lo, v4, v0
	v_add_co_ci_u32_e64 v1, null, v5, v1, vcc_lo
	v_mov_b16_e32 v4.h, v2.h
	global_load_d16_b16 v0, v[0:1], off offset:512
	v_and_b16 v0.h, v2.l, 4
	v_cmp_eq_u16_e32 vcc_lo, 0, v0.h
	v_cndmask_b32_e64 v1, 0, 1, vcc_lo
	v_cmp_ge_u16_e64 s0, v1.l, v2.l
	v_sub_nc_u16 v1.h, v1.l, v2.l
	v_sub_nc_u16 v2.l, v2.l, v1.l
	v_cndmask_b16 v1.l, v1.h, v2.l, s0
	v_mov_b16_e32 v1.h, v2.h
	v_cndmask_b16 v4.l, v0.h, v0.l, vcc_lo
	v_add3_u32 v0, v4, v1, v2
	v_or_b32_e32 v0, -0.5, v0
	global_store_b32 v3, v0, s[2:3]
	s_endpgm
.size k45, .-k45
.amdhsa_kernel k45
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k46 leaves c53c5285 c53c5285 c53c5285 c53c5285 c53c5285 c53c5285 c53c5285 c53c5285 c53c5285 c53c5285 c53c5285 c53c5285 c53c5285 c53c5285 c53c5285 c53c5285 c53c5285 c53c5285 c53c5285 c53c5285 c53c5285 c53c5285 c53c5285 c53c5285 c53c5285 c53c5285 c53c5285 c53c5285 c53c5285 c53c5285 c53c5285 c53c5285
k46:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_dual_mov_b32 v2, 0 :: v_dual_and_b32 v1, 0x3ff, v0
	s_mov_b32 s9, 0
	global_load_d16_i8 v0, v2, s[0:1] offset:344
	global_load_d16_hi_i8 v0, v1, s[0:1] offset:512
	global_load_d16_u8 v3, v2, s[0:1] offset:392
	s_load_b32 s6, s[0:1], 0x100
	s_load_b32 s2, s[0:1], 0x188
	s_load_b32 s5, s[0:1], 0x1f0
	s_load_b32 s3, s[0:1], 0x1c8
	s_and_b32 s7, s6, 3
	s_add_i32 s8, s7, 1
	v_readfirstlane_b32 s4, v3
.L46_8_1:
	s_add_i32 s9, s9, 1
	s_cmp_lt_u32 s9, s8
	s_cbranch_scc1 .L46_8_1
	s_lshl_b32 s8, s2, 1
	v_cmp_gt_i16_e64 s2, v0.l, v0.h
	s_and_b32 s8, s8, 2
	s_mov_b32 s9, 0
	s_add_i32 s8, s8, 3
	v_cndmask_b32_e64 v2, 5, 2, s2
.L46_8_3:
	s_mov_b32 s10, 0
	s_mov_b32 s11, 0
.L46_8_4:
	s_add_i32 s11, s11, 1
	v_cmp_ge_u32_e32 vcc_lo, s11, v2
	s_or_b32 s10, vcc_lo, s10
	s_and_not1_b32 exec_lo, exec_lo, s10
	s_cbranch_execnz .L46_8_4
	s_or_b32 exec_lo, exec_lo, s10
	s_add_i32 s9, s9, 1
	s_cmp_lt_u32 s9, s8
	s_cbranch_scc1 .L46_8_3
	s_mul_i32 s7, s7, 1.0
	s_mov_b32 s8, 0
	s_add_i32 s7, s6, s7
	s_mov_b32 s10, s2
	s_add_i32 s7, s7, 1.0
	s_abs_i32 s6, s7
	v_mov_b32_e32 v2, s7
	s_cmp_eq_u32 s6, s5
	s_cselect_b32 s9, -1, 0
.L46_8_7:
	v_mov_b32_e32 v3, s8
	s_add_i32 s8, s8, 1
	s_cmp_lt_u32 s8, 4
	v_cndmask_b32_e64 v3, s7, v3, s10
	s_mov_b32 s10, s9
	v_add_nc_u32_e32 v2, v2, v3
	s_cbranch_scc1 .L46_8_7
	s_sub_i32 s7, s6, s5
	s_and_b32 s5, s4, 0xff
	s_sub_i32 s6, 0, s7
	s_and_b32 s8, s7, 7
	s_and_b32 s6, s6, 7
	s_lshr_b32 s5, s5, s8
	s_lshl_b32 s6, s4, s6
	s_sext_i32_i8 s8, s7
	s_or_b32 s6, s5, s6
	s_mov_b32 s4, -1
	s_and_b32 s5, s6, 3
	s_bfe_i32 s9, s6, 0x80000
	s_add_i32 s6, s5, 1
	s_cmp_gt_i32 s3, -1
	s_sext_i32_i16 s9, s9
	s_cselect_b32 s3, s7, 0x8f005d19
	s_cmp_le_i32 s8, s9
	s_mov_b32 s7, 0
	s_cselect_b32 s8, -1, 0
.L46_8_9:
	s_and_b32 s4, s4, exec_lo
	s_cselect_b32 s4, s5, 0
	s_add_i32 s7, s7, 1
	v_xad_u32 v2, v2, s4, s3
	s_cmp_lt_u32 s7, s6
	s_mov_b32 s4, s8
	s_cbranch_scc1 .L46_8_9
	v_cndmask_b16 v0.l, v0.l, 0xff81, s2
	v_lshlrev_b32_e32 v1, 2, v1
	v_bfe_i32 v0, v0, 0, 16
	v_add_nc_u32_e32 v0, v2, v0
	global_store_b32 v1, v0, s[0:1]
	s_endpgm
.size k46, .-k46
.amdhsa_kernel k46
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k47 leaves 182bcbe0 2cc39fcc 76a0cdf e21079f2 182bcbe0 582bcbe0 7203c12b 4caa2e3e 27509b51 1f70864 982bcbe0 b743e28a 91ea4f9d 582bcbe0 473729c3 21dd96d6 fc8403e9 d72a70fc 582bcbe0 8c774b22 671db835 182bcbe0 1c6a925b f710ff6e d1b76c81 ac5dd994 582bcbe0 61aab3ba 3c5120cd 16f78de0 f19dfaf3 982bcbe0
k47:
	s_load_b64 s[2:3], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v4, 2, v0
	v_add_co_u32 v0, s0, s2, v4
	v_add_co_ci_u32_e64 v1, null, s3, 0, s0
	s_mov_b32 s0, -2
	v_add_co_u32 v0, vcc_lo, v0, v4
	v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
	s_brev_b32 s1, -2
	global_load_b64 v[2:3], v[0:1], off offset:1032
	global_load_b32 v5, v[0:1], off offset:1552
	global_load_b32 v6, v4, s[2:3] offset:2068
	v_or_b32_e32 v2, -2.0, v2
	v_or_b32_e32 v3, 63, v3
	v_sub_co_u32 v0, vcc_lo, 0x3ffffffe, v2
	v_sub_co_ci_u32_e64 v1, null, 0x7fffffc0, v3, vcc_lo
	v_add_co_u32 v2, vcc_lo, v2, -2.0
	v_add_co_ci_u32_e64 v3, null, 63, v3, vcc_lo
	v_cmp_gt_i64_e32 vcc_lo, s[0:1], v[0:1]
	v_cmp_lt_i64_e64 s0, 0, v[2:3]
	s_xor_b32 s0, s0, vcc_lo
	v_cndmask_b32_e64 v0, v0, -1, s0
	v_min_u32_e32 v0, v6, v0
	v_add_nc_u32_e32 v0, v0, v5
	global_store_b32 v4, v0, s[2:3]
	s_endpgm
.size k47, .-k47
.amdhsa_kernel k47
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k48 leaves 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
k48:
	s_load_b64 s[2:3], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b32 v1, v0, s[2:3] offset:512
	global_load_b32 v2, v0, s[2:3] offset:772
	global_load_i16 v3, v0, s[2:3] offset:772
	v_mul_lo_u32 v4, v1, -0.5
	v_bfe_i32 v2, v2, 16, 16
	v_cmp_ne_u32_e32 vcc_lo, v1, v4
	v_cndmask_b32_e64 v4, 0, 1, vcc_lo
	v_mul_lo_u32 v5, v1, v4
	v_mul_hi_i32 v1, v1, v4
	v_ashrrev_i32_e32 v4, 31, v5
	v_cmp_ne_u32_e64 s0, v1, v4
	v_cndmask_b32_e64 v1, 0, 1, s0
	v_cndmask_b32_e32 v1, 0xb68d7074, v1, vcc_lo
	v_and_b32_e32 v4, 0xffff, v1
	v_bfe_i32 v1, v1, 16, 16
	v_mul_i32_i24_e32 v3, v4, v3
	v_mul_i32_i24_e32 v1, v1, v2
	v_add_nc_u32_e32 v1, v3, v1
	v_add_nc_u32_e32 v1, v1, v1
	global_store_b32 v0, v1, s[2:3]
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.size k48, .-k48
.amdhsa_kernel k48
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k49 leaves d23779b0 da379cb5 62378472 6a378bbb 72377b3c e1839c1 de6f21f6 af1e0547 7f8d0cc8 483bfbcd bc2fb8a 6cd1a2d3 ad209a54 cd6f8dd9 df67d1e c237bc7f ca37a3c0 d2379b45 d23779c2 da377a0b 62377d4c 6a37a4d1 72379bc6 7a377b97 82377ad8 6d43425d 3f5229da ba11d23 cbeffc64 ac76fbe9 ed06034e cd4a9cf
k49:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v4, 0x3ff, v0
	v_lshlrev_b32_e32 v5, 2, v4
	v_add_co_u32 v0, s2, s0, v5
	v_add_co_ci_u32_e64 v1, null, s1, 0, s2
	s_mov_b32 s2, -0.5
	v_add_co_u32 v0, vcc_lo, v0, v5
	v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
	s_mov_b32 s3, 0xffe00001
	global_load_b64 v[2:3], v[0:1], off offset:776
	global_load_b64 v[0:1], v[0:1], off offset:1296
	v_cmp_gt_u64_e32 vcc_lo, s[2:3], v[2:3]
	v_cndmask_b32_e32 v3, 0xffe00001, v3, vcc_lo
	v_cndmask_b32_e32 v2, -0.5, v2, vcc_lo
	v_cmp_lt_u64_e32 vcc_lo, 30, v[2:3]
	v_cndmask_b32_e32 v2, 30, v2, vcc_lo
	v_bfe_i32 v6, v2, 0, 16
	v_ashrrev_i32_e32 v7, 31, v6
	v_dual_cndmask_b32 v3, 0, v3 :: v_dual_and_b32 v0, v0, v6
	v_and_b32_e32 v1, v1, v7
	v_not_b32_e32 v0, v0
	v_not_b32_e32 v1, v1
	v_xor_b32_e32 v0, v2, v0
	v_and_b32_e32 v1, 0x3c000000, v1
	v_xor_b32_e32 v1, v3, v1
	v_add3_u32 v0, v0, v1, v4
	global_store_b32 v5, v0, s[0:1]
	s_endpgm
.size k49, .-k49
.amdhsa_kernel k49
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k50 leaves 8b77b8bc 80c43222 f6119733 eb5ebd44 a0aa76a9 15f84666 b445520 8091d087 75df3497 eb2b5aa9 e078130d 55c4e4ca 4b11f284 c05e6eed b5abd0fb 2af8f90e 2045b071 95918230 8ade8ee8 2c0d51 f5796e5f 6ac59673 20124dd6 155f1f95 8aac2c4c 7ff9aab7 f5460bc3 ea9233d8 5fdfea3a 552cbefa ca78c9b0 bfc6481c
k50:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v1, 1, v0
	v_lshlrev_b32_e32 v5, 2, v0
	v_sub_co_u32 v1, s2, 0, v1
	v_sub_co_ci_u32_e64 v2, null, 0, 0, s2
	v_add_co_u32 v3, s2, s0, v5
	v_add_co_ci_u32_e64 v4, null, s1, 0, s2
	v_add_co_u32 v1, vcc_lo, v3, v1
	v_add_co_ci_u32_e64 v2, null, v4, v2, vcc_lo
	v_mad_u64_u32 v[3:4], null, v0, 6, v[1:2]
	global_load_d16_b16 v0, v[1:2], off offset:772
	global_load_b64 v[3:4], v[3:4], off offset:1040
	global_load_d16_hi_b16 v0, v[1:2], off offset:904
	v_mov_b16_e32 v1.l, v0.l
	v_add_co_u32 v2, vcc_lo, v3, 15
	v_add_co_ci_u32_e64 v3, null, 0xff00ff00, v4, vcc_lo
	v_perm_b32 v1, 0, v1, 0xc0c0001
	v_add_nc_u16 v0.l, 0x1fff, v0.h
	v_or_b32_e32 v4, 2.0, v3
	v_bfe_i32 v1, v1, 0, 16
	v_bfe_i32 v0, v0, 0, 16
	v_add_nc_u32_e32 v4, 2.0, v4
	v_add_nc_u32_e32 v0, v1, v0
	v_add_nc_u32_e32 v1, v2, v4
	v_add3_u32 v0, v0, v3, v1
	global_store_b32 v5, v0, s[0:1]
	s_endpgm
.size k50, .-k50
.amdhsa_kernel k50
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k51 leaves 41e8aab1 897b9613 cd4ac0f5 f0ddac57 342ce039 77ffeb9b b78ed67d fae101df 1e73ed41 6242f923 a9d62485 ed251767 10b842c9 54872eab 981a3a0d d76964ef 1afc5051 3eca8433 825d6f95 c9ac7a77 d7fa5d9 310e91bb 7461bd1d b7f0afff f7c3bb61 3b52e6c3 5ea5d2a5 a237fe07 e60708e9 2d99f44b 50e9282d 947c138f
k51:
	s_load_b64 s[2:3], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	s_mov_b32 s6, 62
	s_mov_b32 s7, 51
	s_load_b64 s[4:5], s[2:3], 0x160
	s_load_b32 s0, s[2:3], 0x100
	s_load_b32 s5, s[2:3], 0x1c8
	s_load_b32 s8, s[2:3], 0x1d0
	v_lshlrev_b32_e32 v2, 2, v0
	s_mov_b32 s1, s4
	s_bitcmp0_b32 s0, 3
	v_cmp_lt_u64_e64 s4, s[0:1], s[6:7]
	v_add_co_u32 v0, s1, s2, v2
	v_add_co_ci_u32_e64 v1, null, s3, 0, s1
	s_cselect_b32 s1, s0, 2
	s_and_b32 s2, s4, exec_lo
	s_cselect_b32 s2, s0, 62
	s_cmp_le_u32 s5, s8
	s_cbranch_scc1 .L51_15_2
	v_mov_b32_e32 v2, -1.0
	global_store_b32 v[0:1], v2, off
	s_endpgm
.L51_15_2:
	v_add_co_u32 v2, vcc_lo, v0, v2
	v_add_co_ci_u32_e64 v3, null, 0, v1, vcc_lo
	s_mul_i32 s2, s2, 62
	global_load_b32 v2, v[2:3], off offset:516
	v_add_nc_u32_e32 v2, 0x7fe00000, v2
	v_xor_b32_e32 v2, s0, v2
	s_bfe_u32 s0, s2, 0x1000f
	v_add3_u32 v2, s0, s1, v2
	global_store_b32 v[0:1], v2, off
	s_endpgm
.size k51, .-k51
.amdhsa_kernel k51
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k52 leaves 1bbcd880 5856cbe2 94f0bf44 d089b2a6 d23a608 4abc996a 86568ccc c2ef802e f110ee76 8f72ee76 2ed4ee76 cc36ee76 6a98ee76 8faee76 a75cee76 45beee76 e2550ea0 1eee0202 5b87f564 9820e8c6 d4badc28 1054cf8a 4cedc2ec 8987b64e d530ee76 7392ee76 11f4ee76 af56ee76 4eb8ee76 ec1aee76 8a7cee76 28deee76
k52:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_dual_mov_b32 v3, 0 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v5, 2, v0
	global_load_b32 v2, v5, s[0:1] offset:512
	v_add_nc_u16 v4.l, v2.l, v2.l
	v_lshrrev_b16 v0.l, 4, v4.l
	global_store_b8 v5, v4, s[0:1] offset:2
	v_and_b16 v4.h, 1, v0.l
	v_add_co_u32 v0, s2, s0, v5
	v_add_co_ci_u32_e64 v1, null, s1, 0, s2
	s_mov_b32 s2, exec_lo
	v_cmpx_eq_u16_e32 1, v4.h
	s_cbranch_execz .L52_4_6
	global_load_d16_hi_b16 v2, v3, s[0:1] offset:336
	global_load_d16_u8 v2, v3, s[0:1] offset:392
	global_load_d16_u8 v3, v3, s[0:1] offset:400
	s_mov_b32 s0, 0
	global_store_d16_hi_b16 v[0:1], v2, off
.L52_4_2:
	s_and_b32 s1, s0, 3
	s_mov_b32 s3, 0
	s_add_i32 s1, s1, 1
.L52_4_3:
	s_add_i32 s3, s3, 1
	s_cmp_lt_u32 s3, s1
	s_cbranch_scc1 .L52_4_3
	s_add_i32 s0, s0, 1
	s_cmp_lt_u32 s0, 2
	s_cbranch_scc1 .L52_4_2
	v_sub_nc_u32_e32 v2, v3, v2
	v_bfe_i32 v2, v2, 0, 8
.L52_4_6:
	s_or_b32 exec_lo, exec_lo, s2
	global_load_b32 v3, v[0:1], off
	v_add_nc_u32_e32 v2, v2, v3
	global_store_b32 v[0:1], v2, off
	s_endpgm
.size k52, .-k52
.amdhsa_kernel k52
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k53 leaves 722195be 722195be 722195be 722195be 722195be 722195be 722195be 722195be 722195be 722195be 722195be 722195be 722195be 722195be 722195be 722195be 722195be 722195be 722195be 722195be 722195be 722195be 722195be 722195be 722195be 722195be 722195be 722195be 722195be 722195be 722195be 722195be
k53:
	s_load_b64 s[0:1], s[2:3], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	s_load_b32 s2, s[0:1], 0x110
	s_load_b32 s3, s[0:1], 0x120
	v_lshlrev_b32_e32 v0, 2, v0
	s_and_b32 s4, s2, 0xffff
	s_lshr_b32 s2, s2, 16
	s_ashr_i32 s5, s3, 16
	v_cvt_f32_u32_e32 v1, s2
	v_cvt_f32_i32_e32 v2, s5
	s_sext_i32_i16 s3, s3
	v_cvt_f32_u32_e32 v3, s4
	v_cvt_f32_i32_e32 v4, s3
	s_load_b32 s2, s[0:1], 0x100
	v_min3_f32 v1, v1, v2, 0x437f0000
	v_min3_f32 v2, v3, v4, 0x437f0000
	v_cvt_i32_f32_e32 v3, v1
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v1
	v_cvt_i32_f32_e32 v4, v2
	v_cndmask_b32_e32 v3, 0x80000000, v3, vcc_lo
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v2
	v_cndmask_b32_e32 v4, 0x80000000, v4, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v1
	s_abs_i32 s2, s2
	v_cndmask_b32_e32 v3, 0x7fffffff, v3, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v2
	v_cndmask_b32_e32 v4, 0x7fffffff, v4, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v1, v1
	v_cndmask_b32_e32 v1, 0, v3, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v2, v2
	v_cndmask_b32_e32 v2, 0, v4, vcc_lo
	v_add_nc_u32_e32 v1, v2, v1
	v_add_nc_u32_e32 v1, s2, v1
	global_store_b32 v0, v1, s[0:1]
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.size k53, .-k53
.amdhsa_kernel k53
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k54 leaves 85c 85c 85c 85c 85c 85c 85c 85c 85c 85c 85c 85c 85c 85c 85c 85c 85c 85c 85c 85c 85c 85c 85c 85c 85c 85c 85c 85c 85c 85c 85c 85c
k54:
	s_load_b64 s[0:1], s[2:3], 0x0
	v_dual_mov_b32 v1, 0 :: v_dual_and_b32 v0, 0x3ff, v0
	global_load_i8 v2, v1, s[0:1] offset:264
	global_load_u8 v1, v1, s[0:1] offset:384
	s_load_b32 s2, s[0:1], 0x168
	v_lshlrev_b32_e32 v0, 2, v0
	v_add_nc_u32_e64 v6, s2, 14 clamp
	v_bfe_i32 v3, v2, 0, 16
	v_cvt_f32_ubyte0_e32 v2, v2
	v_mul_lo_u32 v1, v6, v1
	v_cvt_f32_i32_e32 v3, v3
	v_fmac_f32_e32 v2, 0x3e99999a, v3
	v_cmp_ngt_f32_e32 vcc_lo, 0x3e99999a, v3
	v_and_b32_e32 v1, 0xff, v1
	v_cndmask_b32_e32 v3, 0x3e99999a, v3, vcc_lo
	v_mul_f32_e64 v3, 0x41800000, -v3
	v_cvt_u32_f32_e32 v5, v3
	v_mul_f32_e32 v2, 0x41800000, v2
	v_cvt_i32_f32_e32 v4, v2
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v2
	v_cndmask_b32_e32 v4, 0x80000000, v4, vcc_lo
	v_cmp_le_f32_e32 vcc_lo, 0, v3
	v_cndmask_b32_e32 v5, 0, v5, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v2
	v_cndmask_b32_e32 v4, 0x7fffffff, v4, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4f7fffff, v3
	v_cndmask_b32_e32 v3, -1, v5, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v2, v2
	v_cndmask_b32_e32 v2, 0, v4, vcc_lo
	v_add_nc_u32_e32 v2, v3, v2
	v_add_nc_u32_e32 v1, v2, v1
	global_store_b32 v0, v1, s[0:1]
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.size k54, .-k54
.amdhsa_kernel k54
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k55 leaves 181684c5 18065665 180532d3 181e8da3 180f5ba1 1811ee01 180662cf 1804085f 180b81bd 1819639d 1803b08b 1809677b 180b9659 181bab79 1802aec7 1814fcc5 180ac745 180553f3 18022ac3 1814a4b1 1810d621 180ed65f 181e7a3f 180429ed 180d10bd 180c45cb 181ae3fb 1807a3b9 180a5759 181222f7 1818fab7 180a5a65
k55:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_dual_mov_b32 v5, 0xffff8001 :: v_dual_lshlrev_b32 v2, 2, v0
	v_lshlrev_b32_e32 v1, 1, v0
	v_sub_co_u32 v0, s2, 0, v1
	v_sub_co_ci_u32_e64 v1, null, 0, 0, s2
	v_add_co_u32 v3, s2, s0, v2
	v_add_co_ci_u32_e64 v4, null, s1, 0, s2
	v_add_co_u32 v0, vcc_lo, v3, v0
	v_add_co_ci_u32_e64 v1, null, v4, v1, vcc_lo
	global_load_u16 v0, v[0:1], off offset:772
	global_load_b32 v1, v2, s[0:1] offset:512
	global_load_b32 v3, v2, s[0:1] offset:904
	v_cvt_f32_u32_e32 v0, v0
	v_pk_lshlrev_b16 v1, 1, v1 op_sel_hi:[0,1]
	v_add_f32_e32 v0, 2.0, v0
	v_mov_b16_e32 v1.l, v1.h
	v_mov_b16_e32 v1.h, v5.l
	v_subrev_f32_e32 v0, 2.0, v0
	v_pk_add_u16 v1, 0x9800003d, v1
	v_mul_f32_e32 v0, 0x41800000, v0
	v_cvt_i32_f32_e32 v4, v0
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v0
	v_cndmask_b32_e32 v4, 0x80000000, v4, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v0
	v_cndmask_b32_e32 v4, 0x7fffffff, v4, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v0, v0
	v_cndmask_b32_e32 v0, 0, v4, vcc_lo
	v_ashrrev_i32_e32 v4, 31, v0
	v_and_b32_e32 v3, v0, v3
	v_add_nc_u32_e32 v0, v0, v4
	v_add3_u32 v0, v1, v0, v3
	global_store_b32 v2, v0, s[0:1]
	s_endpgm
.size k55, .-k55
.amdhsa_kernel k55
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k56 leaves edae9ec7 45ca1658 28c29d13 331b34e1 45ca1658 bb895f2d 3a0eae9b 45ca1658 c36c51c7 45ca1658 45ca1658 45ca1658 cca8634f d6d0ba1d 45ca1658 602edd59 45ca1658 45ca1658 67d1d733 45ca1658 45ca1658 f25891cd 711de0bb 7bb63809 fa7b8be7 45ca1658 c9235613 8cf24571 b87556f 45ca1658 45ca1658 45ca1658
k56:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v3, 2, v0
	v_add_co_u32 v1, s2, s0, v3
	v_add_co_ci_u32_e64 v2, null, s1, 0, s2
	v_add_co_u32 v3, vcc_lo, v1, v3
	v_add_co_ci_u32_e64 v4, null, 0, v2, vcc_lo
	global_load_b64 v[3:4], v[3:4], off offset:512
	global_load_d16_i8 v0, v0, s[0:1] offset:1028
	s_mov_b32 s0, -1
.L56_2_1:
	s_add_i32 s1, s0, 2
	s_add_i32 s0, s0, 1
	s_cmp_lt_u32 s1, 2
	s_cbranch_scc1 .L56_2_1
	v_sub_nc_u16 v4.l, 0, v3.l
	v_xor_b32_e32 v3, 0x7c582256, v3
	s_mov_b32 s1, -1
	s_mov_b32 s2, exec_lo
	v_bfe_i32 v4, v4, 0, 8
	v_mov_b16_e32 v0.h, v4.l
	v_cmpx_ge_i16_e32 v0.h, v0.l
	s_cbranch_execz .L56_2_4
	v_lshrrev_b16 v0.h, 1, v4.l
	v_and_b16 v0.h, 1, v0.h
	v_cmp_eq_u16_e32 vcc_lo, 1, v0.h
	s_or_not1_b32 s1, vcc_lo, exec_lo
.L56_2_4:
	s_or_b32 exec_lo, exec_lo, s2
	v_xad_u32 v3, s0, 2.0, v3
	s_and_saveexec_b32 s0, s1
	s_cbranch_execz .L56_2_8
	v_and_b16 v0.l, 0xff80, v0.l
	s_mov_b32 s1, exec_lo
	v_cmpx_eq_u16_e32 0, v0.l
	v_mov_b32_e32 v3, 0x7268
	s_or_b32 exec_lo, exec_lo, s1
	v_add_nc_u32_e32 v3, 0x45c9a3f0, v3
.L56_2_8:
	s_or_b32 exec_lo, exec_lo, s0
	global_store_b32 v[1:2], v3, off
	s_endpgm
.size k56, .-k56
.amdhsa_kernel k56
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k57 leaves 6f70015 7e05400b 8cef4004 328b3002 18df2001 d317d3ff a3124c00 832f56ff 36e003ff c15fee40 50382d3f f27d31b0 66616660 c3fb19f3 59a2005c 6f7002b ce050016 8cef400b d28b4004 18df3002 1317a000 2d9213ff 32f6c00 4be066ff c15f8c00 7a38b240 f9be8f3f ba61e2b0 e27d3edf 1a28633 a3fb367c 1e05002b
k57:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_dual_mov_b32 v3, 0 :: v_dual_and_b32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v5, 2, v0
	v_add_co_u32 v0, s2, s0, v5
	v_add_co_ci_u32_e64 v1, null, s1, 0, s2
	s_mov_b32 s2, 61
	v_add_co_u32 v0, vcc_lo, v0, v5
	v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
	s_mov_b32 s3, 0xffff
	global_load_b64 v[0:1], v[0:1], off offset:1032
	global_load_b32 v4, v5, s[0:1] offset:772
	global_load_b32 v6, v5, s[0:1] offset:512
	v_cmp_lt_u64_e32 vcc_lo, s[2:3], v[0:1]
	s_mov_b32 s2, 0xffe00000
	s_mov_b32 s3, 0x41efffff
	v_xor_b32_e32 v8, -1, v4
	v_and_b32_e32 v4, 0xf000f, v4
	v_pk_lshlrev_b16 v6, 1, v6 op_sel_hi:[0,1]
	v_cndmask_b32_e32 v7, 61, v0, vcc_lo
	v_and_b32_e32 v8, 0xf000f, v8
	v_pk_lshrrev_b16 v10, v4, 0x17df002c
	v_and_b32_e32 v0, 0xff, v7
	v_pk_lshlrev_b16 v6, v8, v6
	v_cvt_f64_u32_e32 v[0:1], v0
	v_add_f64 v[0:1], v[0:1], 4.0
	v_ldexp_f64 v[1:2], v[0:1], 4
	v_cvt_u32_f64_e32 v0, v[1:2]
	v_cmp_le_f64_e32 vcc_lo, 0, v[1:2]
	v_cndmask_b32_e32 v9, 0, v0, vcc_lo
	v_cmp_nlt_f64_e32 vcc_lo, s[2:3], v[1:2]
	v_lshrrev_b16 v0.l, 7, v7.l
	v_or_b32_e32 v1, v6, v10
	v_mov_b16_e32 v0.h, 0
	v_and_b16 v0.l, v0.l, 1
	v_cndmask_b32_e32 v4, -1, v9, vcc_lo
	v_cmp_gt_u64_e32 vcc_lo, 0xffffff, v[3:4]
	v_cndmask_b32_e64 v2, 0xffffff, 0, vcc_lo
	v_add3_u32 v0, v2, v1, v0
	global_store_b32 v5, v0, s[0:1]
	s_endpgm
.size k57, .-k57
.amdhsa_kernel k57
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k58 leaves 1bbcd880 31b8e22e 582bcbe2 f6634593 949abf44 32d238f5 8e0e6402 6f412c57 d78a608 f8a8184e 49e7996a e81f131b 86568ccc 248e067d 54fd9a22 60fcf9df ff347390 9d6bed41 3ba366f2 d9dae0a3 78125a54 1649d405 1becd042 52b8c767 f0f04118 8f27bac9 2d5f347a 78425216 69ce27dc 805a18d a63d1b3e 447494ef
k58:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_mov_b32 s2, 0x3ff
	v_and_b32_e64 v3, v0, s2
	s_mov_b32 s2, 2
	v_lshlrev_b32_e64 v1, s2, v3
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v4, v1
	v_mov_b32_e32 v5, v0
	s_mov_b32 s3, s0
	v_mov_b32_e32 v2, v4
	s_mov_b32 s2, s1
	v_mov_b32_e32 v0, v5
	v_add_co_u32 v4, s3, s3, v2
	v_add_co_ci_u32_e64 v0, s2, s2, v0, s3
	v_mov_b32_e32 v5, v0
	scratch_store_b64 off, v[4:5], off offset:28
	global_load_b32 v0, v1, s[0:1] offset:512
	global_load_b32 v2, v1, s[0:1] offset:772
	scratch_store_b32 off, v2, off offset:24
	global_load_b32 v1, v1, s[0:1] offset:1032
	scratch_store_b32 off, v1, off offset:20
	s_mov_b32 s2, 3
	v_lshlrev_b32_e64 v4, s2, v3
	global_load_b64 v[4:5], v4, s[0:1] offset:1296
	scratch_store_b64 off, v[4:5], off offset:12
	global_load_d16_u8 v3, v3, s[0:1] offset:1812
	scratch_store_b16 off, v3, off offset:8
	v_cmp_lt_u32_e64 s1, v1, v2
	scratch_store_b32 off, v0, off offset:4
	s_mov_b32 s0, exec_lo
	v_writelane_b32 v6, s0, 0
	s_or_saveexec_b32 s6, -1
	scratch_store_b32 off, v6, off
	s_mov_b32 exec_lo, s6
	s_and_b32 s0, s0, s1
	s_mov_b32 exec_lo, s0
	s_cbranch_execz .L58_8_7
	scratch_load_b64 v[0:1], off, off offset:12
	scratch_load_b32 v2, off, off offset:24
	v_mov_b16_e64 v2.h, 16
	v_and_b16 v2.l, v2.l, v2.h
	scratch_store_b16 off, v2, off offset:40
	v_mov_b32_e32 v0, v1
	scratch_store_b32 off, v0, off offset:36
	s_or_saveexec_b32 s6, -1
	scratch_load_b32 v6, off, off
	s_mov_b32 exec_lo, s6
	scratch_load_b64 v[0:1], off, off offset:12
	scratch_load_d16_b16 v2, off, off offset:8
	scratch_load_d16_hi_b16 v2, off, off offset:40
	v_mov_b16_e64 v3.l, 0xff
	v_and_b16 v2.h, v2.h, v3.l
	v_and_b16 v2.l, v2.l, v3.l
	v_cmp_le_u16_e64 s0, v2.l, v2.h
	v_mov_b16_e64 v0.h, 0x80
	v_and_b16 v0.l, v0.l, v0.h
	v_mov_b16_e64 v0.h, 0
	v_cmp_eq_u16_e64 s1, v0.l, v0.h
	s_xor_b32 s0, s0, s1
	s_mov_b32 s1, -1
	s_xor_b32 s0, s0, s1
	s_mov_b32 s1, exec_lo
	s_and_b32 s0, s1, s0
	s_xor_b32 s1, s0, s1
	v_writelane_b32 v6, s1, 1
	s_or_saveexec_b32 s6, -1
	scratch_store_b32 off, v6, off
	s_mov_b32 exec_lo, s6
	s_mov_b32 exec_lo, s0
	s_cbranch_execz .L58_8_3
	s_branch .L58_8_5
.L58_8_3:
	s_or_saveexec_b32 s6, -1
	scratch_load_b32 v6, off, off
	s_mov_b32 exec_lo, s6
	v_readlane_b32 s0, v6, 1
	s_or_saveexec_b32 s0, s0
	scratch_load_b32 v0, off, off offset:20
	scratch_store_b32 off, v0, off offset:44
	s_and_b32 s0, exec_lo, s0
	v_writelane_b32 v6, s0, 2
	s_or_saveexec_b32 s6, -1
	scratch_store_b32 off, v6, off
	s_mov_b32 exec_lo, s6
	s_xor_b32 exec_lo, exec_lo, s0
	s_cbranch_execz .L58_8_6
	scratch_load_b32 v0, off, off offset:36
	scratch_load_d16_b16 v1, off, off offset:8
	v_mov_b16_e32 v1.h, s0
	s_mov_b32 s0, 0xff
	v_and_b32_e64 v1, v1, s0
	scratch_store_b32 off, v0, off offset:44
	s_branch .L58_8_6
.L58_8_5:
	s_branch .L58_8_3
.L58_8_6:
	s_or_saveexec_b32 s6, -1
	scratch_load_b32 v6, off, off
	s_mov_b32 exec_lo, s6
	v_readlane_b32 s0, v6, 2
	s_or_b32 exec_lo, exec_lo, s0
	scratch_load_b32 v0, off, off offset:44
	scratch_store_b32 off, v0, off offset:48
	s_branch .L58_8_8
.L58_8_7:
	s_or_saveexec_b32 s6, -1
	scratch_load_b32 v6, off, off
	s_mov_b32 exec_lo, s6
	v_readlane_b32 s0, v6, 0
	s_or_b32 exec_lo, exec_lo, s0
	scratch_load_b32 v0, off, off offset:4
	scratch_store_b32 off, v0, off offset:52
	s_branch .L58_8_10
.L58_8_8:
	scratch_load_b32 v0, off, off offset:36
	scratch_load_b32 v1, off, off offset:48
	v_add_nc_u32_e64 v0, v0, v1
	scratch_store_b32 off, v0, off offset:4
	s_branch .L58_8_7
.L58_8_10:
	scratch_load_b64 v[0:1], off, off offset:28
	scratch_load_b32 v2, off, off offset:52
	global_store_b32 v[0:1], v2, off
	s_endpgm
.size k58, .-k58
.amdhsa_kernel k58
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k59 leaves 7fffffff 80000001 7fffffff 80000001 80000001 80000001 7fffffff 80000001 7fffffff 7fffffff 7fffffff 80000001 7fffffff 7fffffff 7fffffff 7fffffff 7fffffff 80000001 7fffffff 7fffffff 7fffffff 80000001 7fffffff 80000001 7fffffff 80000001 7fffffff 80000001 7fffffff 80000001 80000001 80000001
k59:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v5, 2, v0
	v_add_co_u32 v0, s2, s0, v5
	v_add_co_ci_u32_e64 v1, null, s1, 0, s2
	v_add_co_u32 v0, vcc_lo, v0, v5
	v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
	global_load_b64 v[2:3], v[0:1], off offset:776
	global_load_b64 v[0:1], v[0:1], off offset:1296
	v_lshlrev_b64 v[2:3], 25, v[2:3]
	v_ashrrev_i32_e32 v2, 31, v1
	v_ashrrev_i32_e32 v1, 1, v1
	v_ashrrev_i32_e32 v4, 31, v3
	v_ashrrev_i32_e32 v3, 1, v3
	v_cmp_lt_i64_e32 vcc_lo, v[3:4], v[1:2]
	v_dual_cndmask_b32 v0, v1, v3 :: v_dual_mov_b32 v3, 0.5
	v_cvt_f32_i32_e32 v1, v0
	v_and_b32_e32 v0, 1, v0
	v_cvt_i32_f32_e32 v2, v1
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v1
	v_fmamk_f32 v3, v1, 0x44800000, v3
	v_cndmask_b32_e32 v2, 0x80000000, v2, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v1
	v_cndmask_b32_e32 v2, 0x7fffffff, v2, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v1, v1
	v_cndmask_b32_e32 v2, 0, v2, vcc_lo
	v_bfe_i32 v2, v2, 0, 16
	v_cvt_f32_i32_e32 v2, v2
	v_fmac_f32_e32 v2, v3, v1
	v_mul_f32_e32 v1, 0x41800000, v2
	v_cvt_i32_f32_e32 v2, v1
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v1
	v_cndmask_b32_e32 v2, 0x80000000, v2, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v1
	v_cndmask_b32_e32 v2, 0x7fffffff, v2, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v1, v1
	v_cndmask_b32_e32 v1, 0, v2, vcc_lo
	v_lshl_add_u32 v0, v0, 1, v1
	global_store_b32 v5, v0, s[0:1]
	s_endpgm
.size k59, .-k59
.amdhsa_kernel k59
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k60 leaves daa381b9 5381687e cc5f4f42 1a22d447 bdea1ce fd9a6f57 ef563cdf 28b4d116 a192b7d9 1a709e9e 934e8562 a8014087 99bd0e0e 8b78db97 7d34a91f efa40736 6881edf9 e15fd4be 5a3dbb82 35dfacc7 279b7a4f 195747d6 b13155f b6933d56 2f71241a a84f0add 212cf1a2 c3be1907 b579e68f a735b416 98f1819f 7d827376
k60:
	s_load_b64 s[2:3], s[0:1], 0x0
	v_lshlrev_b32_e32 v3, 3, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_b64 v[1:2], v3, s[2:3] offset:776
	global_load_b64 v[3:4], v3, s[2:3] offset:1296
	s_load_b32 s0, s[2:3], 0x140
	s_load_b32 s1, s[2:3], 0x130
	s_and_b32 s0, s0, 0xfffffe
	s_or_b32 s0, s0, 1
	v_cvt_f32_i32_e32 v5, s0
	s_and_b32 s0, s1, 0xffffff
	v_cvt_f32_i32_e32 v7, s0
	s_mov_b32 s0, -2.0
	v_rcp_iflag_f32_e32 v6, v5
	s_mov_b32 s1, -1
	v_mul_f32_e32 v6, v7, v6
	v_trunc_f32_e32 v6, v6
	v_fma_f32 v7, -v6, v5, v7
	v_cvt_i32_f32_e32 v6, v6
	v_readfirstlane_b32 s4, v6
	v_cmp_gt_u64_e32 vcc_lo, s[0:1], v[3:4]
	v_and_b32_e32 v8, 8, v1
	v_cmp_ge_f32_e64 s1, |v7|, |v5|
	v_cndmask_b32_e32 v3, -2.0, v3, vcc_lo
	v_cmp_ne_u32_e64 s0, 0, v8
	s_cmp_lg_u32 s1, 0
	v_cndmask_b32_e64 v1, v8, v1, s0
	v_cndmask_b32_e64 v2, 0, v2, s0
	v_cndmask_b32_e32 v4, -1, v4, vcc_lo
	v_add_co_u32 v3, vcc_lo, v3, -2.0
	s_addc_u32 s0, s4, 0
	v_add_nc_u32_e32 v1, v1, v2
	v_add_co_ci_u32_e32 v4, vcc_lo, -1, v4, vcc_lo
	s_bfe_i32 s0, s0, 0x190000
	s_ashr_i32 s1, s0, 31
	v_add_nc_u32_e32 v2, v3, v4
	s_add_i32 s0, s0, s1
	v_add3_u32 v1, v1, s0, v2
	global_store_b32 v0, v1, s[2:3]
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.size k60, .-k60
.amdhsa_kernel k60
.amdhsa_user_sgpr_count 15
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.end_amdhsa_kernel

; k61 leaves 40010000 40010000 40010000 40010000 40010000 40010000 40010000 40010000 40010000 40010000 40010000 40010000 40010000 40010000 40010000 40010000 40010000 40010000 40010000 40010000 40010000 40010000 40010000 40010000 40010000 40010000 40010000 40010000 40010000 40010000 40010000 40010000
k61:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	s_load_b32 s2, s[0:1], 0x1d0
	v_add_co_u32 v0, s3, s0, v0
	v_add_co_ci_u32_e64 v1, null, s1, 0, s3
	s_cmp_eq_u32 s2, 0x80000000
	s_cbranch_scc1 .L61_8_2
	s_load_b64 s[4:5], s[0:1], 0x1e0
	s_load_b128 s[0:3], s[0:1], 0x108
	v_cmp_lt_u64_e64 s4, s[4:5], 2.0
	s_and_b32 s4, s4, exec_lo
	s_cselect_b32 s4, s5, 2.0
	s_lshr_b32 s6, s1, 16
	s_and_not1_b32 s8, 15, s0
	s_bfe_u32 s9, s2, 0xf0001
	s_and_b32 s10, s0, 15
	s_lshr_b32 s11, s0, 16
	s_lshr_b32 s5, s3, 17
	s_bfe_u32 s7, s1, 0x40010
	s_lshr_b32 s2, s2, 17
	s_bfe_u32 s0, s0, 0x40010
	s_and_not1_b32 s1, 15, s1
	s_bfe_u32 s3, s3, 0xf0001
	s_and_not1_b32 s6, 15, s6
	s_lshr_b32 s8, s9, s8
	s_lshl_b32 s9, 0x5a8d, s10
	s_and_not1_b32 s10, 15, s11
	s_lshl_b32 s7, 2, s7
	s_lshl_b32 s0, 15, s0
	s_lshr_b32 s1, s3, s1
	s_lshr_b32 s3, s5, s6
	s_lshr_b32 s2, s2, s10
	s_or_b32 s5, s9, s8
	s_or_b32 s0, s0, s2
	s_or_b32 s2, s7, s3
	s_pack_ll_b32_b16 s0, s5, s0
	s_pack_ll_b32_b16 s1, s1, s2
	v_pk_lshrrev_b16 v2, 15, s0 op_sel_hi:[0,1]
	v_pk_lshrrev_b16 v3, 15, s1 op_sel_hi:[0,1]
	s_or_b32 s0, s4, 2.0
	v_add_nc_u32_e32 v2, v2, v3
	v_xor_b32_e32 v2, s0, v2
	global_store_b32 v[0:1], v2, off
	s_endpgm
.L61_8_2:
	s_load_b32 s0, s[0:1], 0x160
	v_mov_b32_e32 v2, s0
	global_store_b32 v[0:1], v2, off
	s_endpgm
.size k61, .-k61
.amdhsa_kernel k61
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k62 leaves 14 80000014 40000014 c0000014 20000014 a0000014 60000014 e0000014 10000014 90000014 50000014 d0000014 30000014 b0000014 70000014 f0000014 8000014 88000014 48000014 c8000014 28000014 a8000014 68000014 e8000014 18000014 98000014 58000014 d8000014 38000014 b8000014 78000014 f8000014
k62:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v2, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v2
	global_load_b32 v1, v0, s[0:1] offset:512
	v_add_co_u32 v0, s0, s0, v0
	v_and_b32_e32 v1, 3, v1
	v_add_nc_u32_e32 v3, 2, v1
	v_add_co_ci_u32_e64 v1, null, s1, 0, s0
	s_mov_b32 s0, 0
	s_mov_b32 s1, 0
	v_and_b32_e32 v4, 3, v3
	v_add_nc_u32_e32 v4, 2, v4
	s_set_inst_prefetch_distance 0x1
	s_branch .L62_11_3
.L62_11_1:
	s_or_b32 exec_lo, exec_lo, s4
	s_and_not1_b32 s2, s2, exec_lo
.L62_11_2:
	s_or_b32 exec_lo, exec_lo, s3
	s_and_b32 s3, exec_lo, s2
	s_or_b32 s0, s3, s0
	s_and_not1_b32 exec_lo, exec_lo, s0
	s_cbranch_execz .L62_11_8
.L62_11_3:
	s_add_i32 s1, s1, 1
	s_or_b32 s2, s2, exec_lo
	s_mov_b32 s3, exec_lo
	v_cmpx_lt_u32_e64 s1, v3
	s_cbranch_execz .L62_11_2
	s_mov_b32 s5, 1
	s_mov_b32 s4, 0
	s_branch .L62_11_6
.L62_11_5:
	s_or_b32 exec_lo, exec_lo, s7
	s_and_b32 s7, exec_lo, s6
	s_or_b32 s4, s7, s4
	s_and_not1_b32 exec_lo, exec_lo, s4
	s_cbranch_execz .L62_11_1
.L62_11_6:
	s_or_b32 s6, s6, exec_lo
	s_mov_b32 s7, exec_lo
	v_cmpx_lt_u32_e64 s5, v4
	s_xor_b32 s7, exec_lo, s7
	s_cbranch_execz .L62_11_5
	s_add_i32 s5, s5, 1
	s_and_not1_b32 s6, s6, exec_lo
	s_branch .L62_11_5
.L62_11_8:
	s_set_inst_prefetch_distance 0x2
	s_or_b32 exec_lo, exec_lo, s0
	v_bfrev_b32_e32 v2, v2
	v_or_b32_e32 v2, 20, v2
	global_store_b32 v[0:1], v2, off
	s_endpgm
.size k62, .-k62
.amdhsa_kernel k62
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k63 leaves ffffad71 ffffe83b ffffe98a ffff62f8 184 ffff92c8 af ffffc23a ffff9ee5 ffffb640 ffffdc06 ffffa93e 12f ffff5210 5a ffff81d8 ffff9169 ffff8339 ffffc994 19d fffff095 ffffa87d ffffe471 ffffe428 ffff5908 11e ffff88e0 f3 ffffb8aa ffff9a1b ffffb1df ffffd5c2
k63:
	s_load_b64 s[2:3], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v1, 1, v0
	v_lshlrev_b32_e32 v2, 2, v0
	v_sub_co_u32 v0, s0, 0, v1
	v_sub_co_ci_u32_e64 v1, null, 0, 0, s0
	v_add_co_u32 v3, s0, s2, v2
	v_add_co_ci_u32_e64 v4, null, s3, 0, s0
	v_add_co_u32 v0, vcc_lo, v3, v0
	v_add_co_ci_u32_e64 v1, null, v4, v1, vcc_lo
	global_load_u16 v0, v[0:1], off offset:772
	global_load_b32 v1, v2, s[2:3] offset:904
	v_cvt_f32_ubyte1_e32 v3, v0
	v_cvt_f32_ubyte0_e32 v4, v0
	v_cvt_f16_i16_e32 v0.l, v1.h
	v_cvt_f16_i16_e32 v1.l, v1.l
	v_cvt_f16_f32_e32 v0.h, v3
	v_cvt_f16_f32_e32 v1.h, v4
	v_cmp_lt_f16_e32 vcc_lo, v0.h, v0.l
	v_cmp_lt_f16_e64 s0, v1.h, v1.l
	v_cndmask_b16 v0.l, v0.l, v0.h, vcc_lo
	v_cndmask_b16 v0.h, v1.l, v1.h, s0
	v_rndne_f16_e32 v0.l, v0.l
	v_rndne_f16_e32 v0.h, v0.h
	v_cvt_f32_f16_e32 v1, v0.l
	v_cvt_f32_f16_e32 v0, v0.h
	v_cvt_i32_f32_e32 v3, v1
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v1
	v_cvt_i32_f32_e32 v4, v0
	v_cndmask_b32_e32 v3, 0x80000000, v3, vcc_lo
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v0
	v_cndmask_b32_e32 v4, 0x80000000, v4, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v1
	v_cndmask_b32_e32 v3, 0x7fffffff, v3, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v0
	v_cndmask_b32_e32 v4, 0x7fffffff, v4, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v1, v1
	v_cndmask_b32_e32 v1, 0, v3, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v0, v0
	v_cndmask_b32_e32 v0, 0, v4, vcc_lo
	v_add_nc_u32_e32 v0, v0, v1
	global_store_b32 v2, v0, s[2:3]
	s_endpgm
.size k63, .-k63
.amdhsa_kernel k63
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k64 leaves 6a81354d 2e13d3e0 f1a3bb99 b5354c35 78c541e6 3c57c4b0 ffe7c833 c3793d03 87094e81 4a9bb556 e2bd4de d1bd2dbf 954e5b2a 58dfa617 1c6fe177 e00136f7 a3943605 6723e1cc 2ab589d2 ee458ca4 b1d7dd9e 7567377c 38fa316b fc89e24f c01b8589 83ab8d2a 473dd92e ace37fd ce5f2d22 91efe2d2 558180ef 19118da5
k64:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v4, 0x3ff, v0
	v_lshlrev_b32_e32 v5, 2, v4
	v_lshlrev_b32_e32 v0, 1, v4
	v_sub_co_u32 v0, s2, 0, v0
	v_sub_co_ci_u32_e64 v1, null, 0, 0, s2
	global_load_b32 v6, v5, s[0:1] offset:512
	v_add_co_u32 v2, s2, s0, v5
	v_add_co_ci_u32_e64 v3, null, s1, 0, s2
	v_add_co_u32 v0, vcc_lo, v2, v0
	v_add_co_ci_u32_e64 v1, null, v3, v1, vcc_lo
	v_mad_u64_u32 v[2:3], null, v4, 6, v[0:1]
	global_load_d16_b16 v0, v[0:1], off offset:1032
	global_load_b32 v4, v[2:3], off offset:1172
	global_load_b32 v7, v5, s[0:1] offset:772
	v_cvt_f16_i16_e32 v0.h, v6.l
	v_add_f16_e64 v1.l, |v0.h|, v0.h
	v_cvt_f32_f16_e32 v2, v1.l
	v_cvt_f32_f16_e32 v1, v0.h
	v_cvt_i32_f32_e32 v3, v2
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v2
	v_cvt_i32_f32_e32 v6, v1
	v_cvt_u32_f32_e32 v8, v2
	v_cndmask_b32_e32 v3, 0x80000000, v3, vcc_lo
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v1
	v_cndmask_b32_e32 v6, 0x80000000, v6, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v2
	v_cndmask_b32_e32 v3, 0x7fffffff, v3, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v1
	v_cndmask_b32_e32 v6, 0x7fffffff, v6, vcc_lo
	v_cmp_le_f32_e32 vcc_lo, 0, v2
	v_cndmask_b32_e32 v8, 0, v8, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v2, v2
	v_cndmask_b32_e32 v3, 0, v3, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v1, v1
	v_add_nc_u16 v0.l, v3.l, v0.l
	v_cndmask_b32_e32 v1, 0, v6, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4f7fffff, v2
	v_bfe_i32 v0, v0, 0, 16
	v_mad_u64_u32 v[2:3], null, 0x7fffffff, v4, v[1:2]
	v_cndmask_b32_e32 v6, -1, v8, vcc_lo
	v_cmp_gt_i32_e32 vcc_lo, v6, v7
	v_subrev_co_ci_u32_e64 v1, null, 0, v6, vcc_lo
	v_add3_u32 v0, v1, v0, v2
	global_store_b32 v5, v0, s[0:1]
	s_endpgm
.size k64, .-k64
.amdhsa_kernel k64
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k65 leaves b2cc6243 7f2e9cdc 4b90d777 17f31214 e4554caf b0b78748 7d19c1e4 497bfc7f 15de371b e24071b4 aea2ac4f 7b04e6eb 47672186 13c95c21 e02b96bc ac8dd157 78f00bf3 4552468e 11b48127 de16bbc3 aa78f65e 76db30fa 433d6b93 f9fa62e dc01e0ca a8641b66 74c655ff 4128909b d8acb36 d9ed05d2 a64f406d 72b17b06
k65:
	s_load_b64 s[2:3], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_dual_mov_b32 v4, 0 :: v_dual_lshlrev_b32 v7, 2, v0
	v_add_co_u32 v0, s0, s2, v7
	v_add_co_ci_u32_e64 v1, null, s3, 0, s0
	s_load_b32 s1, s[2:3], 0x130
	v_add_co_u32 v2, vcc_lo, v0, v7
	v_add_co_ci_u32_e64 v3, null, 0, v1, vcc_lo
	global_load_b64 v[2:3], v[2:3], off offset:776
	global_load_b32 v6, v7, s[2:3] offset:1552
	global_load_b32 v5, v7, s[2:3] offset:1812
	s_cmp_lt_i32 s1, 1
	s_cselect_b32 s0, s1, 0xc660ca69
	s_bitcmp1_b32 s1, 12
	global_store_b32 v7, v2, s[2:3]
	s_cbranch_scc0 .L65_0_2
	v_mov_b32_e32 v4, s0
.L65_0_2:
	global_load_b32 v7, v[0:1], off
	v_ashrrev_i32_e32 v8, 16, v6
	v_bfe_i32 v6, v6, 0, 16
	v_cvt_f32_i32_e32 v8, v8
	v_cvt_f32_i32_e32 v6, v6
	v_cvt_f16_f32_e32 v8.h, v8
	v_cvt_f16_f32_e32 v8.l, v6
	v_pk_min_f16 v6, v8, 0
	v_cvt_f32_f16_e32 v8, v6.l
	v_cvt_f32_f16_e32 v6, v6.h
	v_cvt_u32_f32_e32 v9, v8
	v_cmp_le_f32_e32 vcc_lo, 0, v8
	v_cvt_u32_f32_e32 v10, v6
	v_cndmask_b32_e32 v9, 0, v9, vcc_lo
	v_cmp_le_f32_e32 vcc_lo, 0, v6
	v_cndmask_b32_e32 v10, 0, v10, vcc_lo
	v_add_co_u32 v5, vcc_lo, v2, v5
	v_add_co_ci_u32_e64 v11, null, 0, v3, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4f7fffff, v8
	v_cndmask_b32_e32 v8, -1, v9, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4f7fffff, v6
	v_cndmask_b32_e32 v6, -1, v10, vcc_lo
	v_add_co_u32 v2, vcc_lo, v5, v2
	v_add_co_ci_u32_e64 v3, null, v11, v3, vcc_lo
	v_add3_u32 v4, v8, v6, v4
	v_add_nc_u32_e32 v2, v2, v3
	v_add3_u32 v2, v4, v2, v7
	global_store_b32 v[0:1], v2, off
	s_endpgm
.size k65, .-k65
.amdhsa_kernel k65
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k66 leaves dfcba737 582bcb40 949abef1 d109b2a8 4a655abf 250bc826 ffb23588 da58a1e5 ff34731d 8fa57cae 6a4be910 b4814d2a 1f98c3cf 2d5f3392 69ce273d af8c0afa 8a327857 64d8e4b9 5b89f501 1a25bf82 d467db69 10d6cf1a aa1906a8 89b4b576 5f65e067 3a0c4dc9 14b2ba30 ef592792 c9ff94ef f44e6aa2 30bd5d53 6d2c50fe
k66:
	s_load_b64 s[0:1], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v5, 2, v0
	v_add_co_u32 v1, s2, s0, v5
	v_add_co_ci_u32_e64 v2, null, s1, 0, s2
	v_add_co_u32 v3, vcc_lo, v1, v5
	v_add_co_ci_u32_e64 v4, null, 0, v2, vcc_lo
	global_load_b32 v6, v[3:4], off offset:776
	global_load_b32 v5, v5, s[0:1] offset:512
	global_load_b64 v[3:4], v[3:4], off offset:1432
	global_load_d16_i8 v0, v0, s[0:1] offset:1292
	v_mov_b16_e32 v0.h, 5
	s_mov_b32 s0, exec_lo
	v_and_b32_e32 v3, 0x80000000, v6
	v_cmpx_ne_u32_e32 0, v3
	v_lshrrev_b16 v0.h, 12, v0.l
	v_and_b16 v0.h, v0.h, 8
	s_or_b32 exec_lo, exec_lo, s0
	v_add_nc_u16 v3.l, v0.h, 5
	v_mov_b32_e32 v6, v5
	s_mov_b32 s0, exec_lo
	global_store_d16_hi_b8 v[1:2], v0, off
	v_cmpx_lt_i16_e32 -1, v0.l
	s_cbranch_execz .L66_12_8
	v_and_b32_e32 v0, 3, v5
	v_mov_b32_e32 v6, v5
	s_mov_b32 s2, 1
	s_mov_b32 s1, 0
	v_add_nc_u32_e32 v0, 2, v0
	s_branch .L66_12_5
.L66_12_4:
	s_or_b32 exec_lo, exec_lo, s4
	s_and_b32 s4, exec_lo, s3
	s_or_b32 s1, s4, s1
	s_and_not1_b32 exec_lo, exec_lo, s1
	s_cbranch_execz .L66_12_7
.L66_12_5:
	s_or_b32 s3, s3, exec_lo
	s_mov_b32 s4, exec_lo
	v_cmpx_lt_u32_e64 s2, v0
	s_cbranch_execz .L66_12_4
	v_mov_b16_e32 v3.l, 0
	v_mov_b32_e32 v6, v4
	s_add_i32 s2, s2, 1
	s_and_not1_b32 s3, s3, exec_lo
	s_branch .L66_12_4
.L66_12_7:
	s_or_b32 exec_lo, exec_lo, s1
.L66_12_8:
	s_or_b32 exec_lo, exec_lo, s0
	global_load_b32 v0, v[1:2], off
	v_add_nc_i32 v4, v5, 1 clamp
	v_add_nc_u32_e32 v5, 1, v5
	v_bfe_i32 v3, v3, 0, 8
	v_cmp_ne_u32_e32 vcc_lo, v5, v4
	v_add_co_ci_u32_e64 v3, null, v3, v6, vcc_lo
	v_add_nc_u32_e32 v0, v3, v0
	global_store_b32 v[1:2], v0, off
	s_endpgm
.size k66, .-k66
.amdhsa_kernel k66
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k67 leaves 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
k67:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_mov_b32 s6, -1
	s_load_b32 s8, s[0:1], 0x100
	s_load_b32 s7, s[0:1], 0x110
	s_load_b64 s[2:3], s[0:1], 0x170
	s_min_i32 s4, s8, 0xe4000000
	s_xor_b32 s5, s8, s4
	s_cmp_eq_u32 s5, -1
	s_cselect_b32 s4, -1, 0
	v_cndmask_b32_e64 v1, 0, 1, s4
	v_readfirstlane_b32 s4, v1
	s_addc_u32 s4, s4, 0
	s_cmp_lg_u32 s5, -1
	s_cbranch_scc0 .L67_18_3
	v_mov_b32_e32 v1, s5
	s_mov_b32 s5, 0x1dd83f08
	s_cmp_gt_i32 s4, s7
	s_cbranch_scc0 .L67_18_6
.L67_18_2:
	s_lshr_b32 s6, s3, 16
	s_and_b32 s3, s3, 61
	s_and_b32 s6, s6, 61
	s_lshr_b32 s7, s2, 16
	s_pack_ll_b32_b16 s3, s3, s6
	s_and_b32 s2, s2, 61
	v_perm_b32 v2, 0, s3, 0x2030001
	s_and_b32 s7, s7, 61
	s_pack_ll_b32_b16 s2, s2, s7
	v_perm_b32 v3, 0, s2, 0x2030001
	v_and_b32_e32 v4, 0x8000000, v2
	v_lshrrev_b32_e32 v5, 16, v2
	v_and_b32_e32 v6, 0x8000000, v3
	v_cmp_ne_u32_e32 vcc_lo, 0, v4
	v_lshrrev_b32_e32 v7, 16, v3
	v_cndmask_b32_e32 v4, 0xfffe, v5, vcc_lo
	v_cmp_ne_u32_e32 vcc_lo, 0, v6
	v_and_b32_e32 v6, 0x800, v2
	v_dual_mov_b32 v4, v4 :: v_dual_cndmask_b32 v5, 0xfffe, v7
	v_and_b32_e32 v7, 0x800, v3
	v_cmp_ne_u32_e32 vcc_lo, 0, v6
	v_dual_mov_b32 v5, v5 :: v_dual_cndmask_b32 v2, 0xfffe, v2
	v_cmp_ne_u32_e32 vcc_lo, 0, v7
	v_mov_b16_e32 v2.h, v4.l
	v_cndmask_b32_e32 v3, 0xfffe, v3, vcc_lo
	v_mov_b16_e32 v3.h, v5.l
	v_add_nc_u32_e32 v2, v3, v2
	v_sub_co_u32 v3, vcc_lo, s4, 48
	v_add_co_ci_u32_e64 v2, null, v1, v2, vcc_lo
	v_add_nc_u32_e32 v2, s5, v2
	s_cbranch_execz .L67_18_7
	s_branch .L67_18_8
.L67_18_3:
	v_mov_b32_e32 v1, s5
	s_and_b32 s8, s8, s4
	s_cmp_gt_u32 s8, s2
	s_cbranch_scc1 .L67_18_5
	s_load_b32 s5, s[0:1], 0x1c0
	v_pk_sub_u16 v1, s5, s2 clamp
	v_sub_co_u32 v1, s5, s8, v1
	v_cndmask_b32_e64 v1, 0, 1, s5
	v_min_u32_e32 v2, s8, v1
	v_max_u32_e32 v1, s8, v1
	v_sub_nc_u32_e32 v1, v1, v2
.L67_18_5:
	s_mov_b32 s5, 0xffff0000
	s_cmp_gt_i32 s4, s7
	s_cbranch_scc1 .L67_18_2
.L67_18_6:
	s_and_not1_b32 vcc_lo, exec_lo, s6
	s_cbranch_vccnz .L67_18_8
.L67_18_7:
	v_mov_b32_e32 v2, v1
.L67_18_8:
	v_and_b32_e32 v0, 0x3ff, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v2, s[0:1]
	s_endpgm
.size k67, .-k67
.amdhsa_kernel k67
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k68 leaves 8441b1d3 c0b0a535 fd1f9897 398e8bf9 75fd7f5b b26c72bd eedb661f 2b4a5981 67b94ce3 a4284045 e09733a7 1d062709 59751a6b 95e40dcd d253012f ec1f491 4b30e7f3 879fdb55 c40eceb7 7dc219 3cecb57b 795ba8dd b5ca9c3f f2398fa1 2ea88303 6b177665 a78669c7 e3f55d29 2064508b 5cd343ed 9942374f d5b12ab1
k68:
	s_load_b64 s[6:7], s[4:5], 0x0
	v_and_b32_e32 v0, 0x3ff, v0
	s_mov_b32 s1, exec_lo
	v_lshlrev_b32_e32 v4, 2, v0
	v_add_co_u32 v0, s0, s6, v4
	v_add_co_ci_u32_e64 v1, null, s7, 0, s0
	s_load_b32 s9, s[6:7], 0x120
	v_add_co_u32 v2, vcc_lo, v0, v4
	v_add_co_ci_u32_e64 v3, null, 0, v1, vcc_lo
	global_load_b32 v5, v[2:3], off offset:780
	global_load_b32 v6, v4, s[6:7] offset:512
	s_and_b32 s11, s9, 0x1000
	s_cmp_eq_u32 s11, 0
	s_cselect_b32 s0, -1, 0
	v_cndmask_b32_e64 v4, 0, 1, s0
	v_readfirstlane_b32 s10, v4
	v_add_co_ci_u32_e64 v5, null, v5, v4, s0
	v_cmpx_eq_u32_e64 v5, v6
	s_cbranch_execz .L68_0_12
	s_load_b32 s12, s[6:7], 0x170
	s_load_b64 s[4:5], s[6:7], 0x1a0
	s_load_b32 s8, s[6:7], 0x1f0
	s_load_b64 s[2:3], s[6:7], 0x100
	s_cmp_gt_i32 s10, s12
	s_cbranch_scc1 .L68_0_5
	global_load_b32 v2, v[2:3], off offset:1296
	v_mov_b32_e32 v3, 0
	s_mov_b32 s12, 0
	v_and_b32_e32 v2, 0x4000, v2
	v_cmp_eq_u64_e32 vcc_lo, 0, v[2:3]
	s_xor_b32 s13, vcc_lo, s0
	s_and_saveexec_b32 s2, s13
	s_cbranch_execz .L68_0_4
	s_load_b32 s6, s[6:7], 0x1b8
	s_bitcmp1_b32 s5, 17
	v_mov_b32_e32 v5, s11
	s_cselect_b32 s7, -1, 0
	s_cmp_gt_i32 s6, -0.5
	s_cselect_b32 s6, -1, 0
	s_xor_b32 s6, s7, s6
	s_and_b32 s12, s6, exec_lo
.L68_0_4:
	s_or_b32 exec_lo, exec_lo, s2
	v_dual_mov_b32 v2, v5 :: v_dual_mov_b32 v5, s11
	s_and_saveexec_b32 s2, s12
	s_cbranch_execnz .L68_0_6
	s_branch .L68_0_11
.L68_0_5:
	s_mov_b32 s12, -1
	s_and_saveexec_b32 s2, s12
	s_cbranch_execz .L68_0_11
.L68_0_6:
	s_cmp_lg_u32 s10, s9
	s_cselect_b32 s6, -1, 0
	s_xor_b32 s7, s0, -1
	s_and_b32 s6, s7, s6
	s_and_b32 vcc_lo, exec_lo, s6
	s_cbranch_vccnz .L68_0_10
	s_cmp_lg_u64 s[4:5], 0x7ac0953b
	v_add_co_ci_u32_e64 v2, null, 0, v4, s0
	s_cselect_b32 s0, -1, 0
	v_cndmask_b32_e64 v3, 0, 1, s0
	v_mul_lo_u32 v2, v2, s8
	v_cmp_eq_u32_e32 vcc_lo, v4, v3
	s_cbranch_vccnz .L68_0_9
	s_cmp_gt_i32 s8, -1
.L68_0_9:
	v_add_nc_u32_e32 v5, s3, v2
.L68_0_10:
	v_mov_b32_e32 v2, v5
.L68_0_11:
	s_or_b32 exec_lo, exec_lo, s2
	v_mov_b32_e32 v5, v2
.L68_0_12:
	s_or_b32 exec_lo, exec_lo, s1
	global_store_b32 v[0:1], v5, off
	s_endpgm
.size k68, .-k68
.amdhsa_kernel k68
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k69 leaves fffffabd fffffac9 fffffabd fffffac1 fffffac7 fffffabd fffffabd fffffabd fffffac1 fffffabf fffffabd fffffac7 fffffacb fffffabd fffffabd fffffabd fffffac5 fffffac5 fffffabd fffffabd fffffabf fffffabd fffffabd fffffabd fffffac9 fffffacb fffffabd fffffac3 fffffac3 fffffabd fffffabd fffffac9
k69:
	s_load_b64 s[0:1], s[0:1], 0x0
	v_lshlrev_b32_e32 v1, 1, v0
	s_mov_b32 s2, 0
	s_mov_b32 s3, 0xc1e00000
	s_mov_b32 s4, 0xffc00000
	s_mov_b32 s5, 0x41dfffff
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_u16 v3, v1, s[0:1] offset:512
	v_mov_b32_e32 v1, 0
	s_load_b64 s[6:7], s[0:1], 0x180
	global_load_i8 v9, v1, s[0:1] offset:432
	v_cvt_f64_u32_e32 v[7:8], s7
	s_mov_b32 s7, 0xc0300000
	v_ldexp_f64 v[7:8], v[7:8], 32
	v_cvt_f64_u32_e32 v[1:2], v3
	v_cvt_f32_i32_e32 v9, v9
	v_cmp_le_f64_e32 vcc_lo, s[2:3], v[1:2]
	v_cndmask_b32_e32 v3, 0x80000000, v3, vcc_lo
	v_cmp_nlt_f64_e32 vcc_lo, s[4:5], v[1:2]
	v_cndmask_b32_e32 v3, 0x7fffffff, v3, vcc_lo
	v_cmp_o_f64_e32 vcc_lo, v[1:2], v[1:2]
	v_cndmask_b32_e32 v5, 0, v3, vcc_lo
	v_ashrrev_i32_e32 v3, 31, v5
	v_cvt_f64_u32_e32 v[5:6], v5
	v_cvt_f64_u32_e32 v[3:4], v3
	v_ldexp_f64 v[3:4], v[3:4], 32
	v_add_f64 v[3:4], v[3:4], v[5:6]
	v_cvt_f64_u32_e32 v[5:6], s6
	s_mov_b32 s6, s2
	v_fma_f64 v[1:2], v[1:2], 2.0, v[3:4]
	v_add_f64 v[3:4], v[7:8], v[5:6]
	v_mul_f64 v[1:2], v[1:2], s[6:7]
	s_mov_b32 s7, 0xc0040000
	v_cmp_lt_f64_e32 vcc_lo, v[1:2], v[3:4]
	v_cvt_i32_f64_e32 v5, v[1:2]
	v_dual_cndmask_b32 v4, v4, v2 :: v_dual_cndmask_b32 v3, v3, v1
	v_cmp_le_f64_e32 vcc_lo, s[2:3], v[1:2]
	v_max_f64 v[3:4], v[3:4], s[6:7]
	v_cndmask_b32_e32 v5, 0x80000000, v5, vcc_lo
	v_cmp_nlt_f64_e32 vcc_lo, s[4:5], v[1:2]
	v_floor_f64_e32 v[3:4], v[3:4]
	v_cndmask_b32_e32 v5, 0x7fffffff, v5, vcc_lo
	v_cmp_o_f64_e32 vcc_lo, v[1:2], v[1:2]
	v_cvt_i32_f64_e32 v6, v[3:4]
	v_cndmask_b32_e32 v1, 0, v5, vcc_lo
	v_lshrrev_b16 v1, 4, v1
	v_and_b32_e32 v1, 15, v1
	v_or_b32_e32 v2, 1, v1
	v_and_b32_e32 v1, 0xffff, v1
	v_and_b32_e32 v2, 0xffff, v2
	v_cvt_f32_ubyte0_e32 v8, v1
	v_cvt_f32_ubyte0_e32 v5, v2
	v_rcp_iflag_f32_e32 v7, v5
	v_mul_f32_e32 v7, v8, v7
	v_trunc_f32_e32 v7, v7
	v_fma_f32 v8, -v7, v5, v8
	v_cvt_u32_f32_e32 v7, v7
	v_cmp_ge_f32_e64 vcc_lo, |v8|, v5
	v_add_co_ci_u32_e32 v5, vcc_lo, 0, v7, vcc_lo
	v_cmp_le_f64_e32 vcc_lo, s[2:3], v[3:4]
	v_mul_f32_e32 v7, 0x41800000, v9
	v_mul_lo_u32 v2, v5, v2
	v_cvt_i32_f32_e32 v5, v7
	v_sub_nc_u32_e32 v1, v1, v2
	v_dual_cndmask_b32 v6, 0x80000000, v6 :: v_dual_and_b32 v1, 15, v1
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v7
	v_cndmask_b32_e32 v5, 0x80000000, v5, vcc_lo
	v_cmp_nlt_f64_e32 vcc_lo, s[4:5], v[3:4]
	v_cndmask_b32_e32 v2, 0x7fffffff, v6, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v7
	v_cndmask_b32_e32 v5, 0x7fffffff, v5, vcc_lo
	v_cmp_o_f64_e32 vcc_lo, v[3:4], v[3:4]
	v_cndmask_b32_e32 v2, 0, v2, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v7, v7
	v_cndmask_b32_e32 v3, 0, v5, vcc_lo
	v_add3_u32 v1, v1, v2, v3
	global_store_b32 v0, v1, s[0:1]
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.size k69, .-k69
.amdhsa_kernel k69
.amdhsa_user_sgpr_count 15
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.end_amdhsa_kernel

; k70 leaves fe 1af 178 31 64 a7 1e4 175 1ca 18b 4a a9 130 8b ce 1ed 96 16b 120 119 1d4 63 194 55 162 15b 1a 199 a0 5b 9e dd
k70:
	s_load_b64 s[6:7], s[4:5], 0x0
	v_dual_mov_b32 v1, 0 :: v_dual_and_b32 v0, 0x3ff, v0
	global_load_d16_i8 v1, v1, s[6:7] offset:352
	global_load_u8 v2, v0, s[6:7] offset:512
	v_cvt_f16_i16_e32 v1.l, v1.l
	v_cvt_f32_f16_e32 v3, v1.l
	v_cvt_u32_f32_e32 v4, v3
	v_cmp_le_f32_e32 vcc_lo, 0, v3
	v_cndmask_b32_e32 v4, 0, v4, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4f7fffff, v3
	v_cndmask_b32_e32 v3, -1, v4, vcc_lo
	v_cvt_f16_i16_e32 v1.h, v3.l
	v_mov_b32_e32 v3, -1
	v_max_f16_e32 v1.l, v1.l, v1.h
	v_sub_f16_e32 v1.l, v1.l, v1.h
	v_mul_f16_e32 v1.l, 0x4c00, v1.l
	v_cvt_f32_f16_e32 v4, v1.l
	v_cvt_f32_ubyte0_e32 v1, v2
	v_cvt_i32_f32_e32 v5, v4
	v_cmp_le_f32_e64 s2, 0xcf000000, v4
	v_cmp_nlt_f32_e64 s3, 0x4effffff, v4
	v_cmp_o_f32_e64 s4, v4, v4
	v_cvt_i32_f32_e32 v2, v1
	v_readfirstlane_b32 s5, v5
	s_and_b32 s2, s2, exec_lo
	v_cmp_le_f32_e64 s0, 0xcf000000, v1
	v_cmp_nlt_f32_e64 s1, 0x4effffff, v1
	v_mov_b32_e32 v4, -1
	s_cselect_b32 s2, s5, 0x80000000
	s_and_b32 s3, s3, exec_lo
	s_cselect_b32 s2, s2, 0x7fffffff
	s_and_b32 s3, s4, exec_lo
	s_cselect_b32 s3, s2, 0
	s_mov_b32 s2, 0
	s_bitcmp0_b32 s3, 20
	s_mov_b32 s3, -1
	v_cmp_o_f32_e32 vcc_lo, v1, v1
	s_cbranch_scc1 .L70_7_4
	v_cndmask_b32_e64 v4, 0x80000000, v2, s0
	v_cndmask_b32_e64 v4, 0x7fffffff, v4, s1
	v_cndmask_b32_e32 v4, 0, v4, vcc_lo
	v_and_b32_e32 v4, 1, v4
	v_cmp_eq_u32_e32 vcc_lo, 0, v4
	v_mov_b32_e32 v4, -1
	s_and_saveexec_b32 s0, vcc_lo
	s_cbranch_execz .L70_7_3
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v1
	s_mov_b32 s2, exec_lo
	v_cndmask_b32_e32 v4, 0x80000000, v2, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v1
	v_cndmask_b32_e32 v4, 0x7fffffff, v4, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v1, v1
	v_cndmask_b32_e32 v4, 0, v4, vcc_lo
	v_bcnt_u32_b32 v4, v4, -1
.L70_7_3:
	s_or_b32 exec_lo, exec_lo, s0
	s_mov_b32 s3, s2
.L70_7_4:
	s_and_saveexec_b32 s0, s3
	s_cbranch_execz .L70_7_6
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v1
	v_dual_max_f32 v3, v1, v1 :: v_dual_cndmask_b32 v2, 0x80000000, v2
	v_max_f32_e32 v3, 1.0, v3
	v_trunc_f32_e32 v5, v3
	v_sub_f32_e32 v6, v3, v5
	v_cmp_ge_f32_e64 s1, |v6|, 0.5
	v_cndmask_b32_e64 v6, 0, 1.0, s1
	v_bfi_b32 v3, 0x7fffffff, v6, v3
	v_add_f32_e32 v3, v5, v3
	v_cvt_i32_f32_e32 v5, v3
	v_cmp_le_f32_e32 vcc_lo, 0xcf000000, v3
	v_cndmask_b32_e32 v5, 0x80000000, v5, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v1
	v_cndmask_b32_e32 v2, 0x7fffffff, v2, vcc_lo
	v_cmp_nlt_f32_e32 vcc_lo, 0x4effffff, v3
	v_cndmask_b32_e32 v5, 0x7fffffff, v5, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v1, v1
	v_cndmask_b32_e32 v1, 0, v2, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v3, v3
	v_cndmask_b32_e32 v2, 0, v5, vcc_lo
	v_xor_b32_e32 v1, v1, v0
	v_add_nc_u32_e32 v2, v4, v2
	v_add3_u32 v3, v2, v1, -1
.L70_7_6:
	s_or_b32 exec_lo, exec_lo, s0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v3, s[6:7]
	s_endpgm
.size k70, .-k70
.amdhsa_kernel k70
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel

; k71 leaves d5b12144 4e8f3f51 c76d687d 404aab11 b928afb6 320716d0 aae4f6ef 23c28290 9ca03e28 157dee4f 8e5c8561 73a5a0f 8017cc9a f8f5c5ce 71d413d3 eab1318e 638f5b0c dc6d9d4d 554ba245 ce29090d 4706e97e bfe574cc 38c330b7 b1a0e08c 2a7e77f0 a35c4c4b 1c3abf29 9518b80b df60662 86d423ca ffb24d9b 78908f8a
k71:
	s_load_b64 s[0:1], s[4:5], 0x0
	s_mov_b32 s2, 0x3ff
	v_and_b32_e64 v0, v0, s2
	s_mov_b32 s2, 2
	v_lshlrev_b32_e64 v1, s2, v0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v3, v1
	v_mov_b32_e32 v4, v2
	s_mov_b32 s3, s0
	v_mov_b32_e32 v2, v3
	s_mov_b32 s2, s1
	v_mov_b32_e32 v3, v4
	v_add_co_u32 v2, s3, s3, v2
	v_add_co_ci_u32_e64 v4, s2, s2, v3, s3
	v_mov_b32_e32 v3, v4
	scratch_store_b64 off, v[2:3], off offset:36
	s_mov_b32 s2, 3
	v_lshlrev_b32_e64 v2, s2, v0
	global_load_b64 v[3:4], v2, s[0:1] offset:512
	scratch_store_b64 off, v[3:4], off offset:28
	global_load_b64 v[2:3], v2, s[0:1] offset:1032
	scratch_store_b64 off, v[2:3], off offset:20
	s_mov_b32 s2, 1
	v_lshlrev_b32_e64 v2, s2, v0
	global_load_d16_b16 v2, v2, s[0:1] offset:1548
	scratch_store_b16 off, v2, off offset:16
	global_load_b32 v1, v1, s[0:1] offset:1680
	scratch_store_b32 off, v1, off offset:12
	scratch_store_b16 off, v0, off offset:8
	v_mov_b32_e32 v0, -4.0
	s_mov_b32 s1, -1
	scratch_store_b32 off, v0, off offset:4
	s_mov_b32 s0, exec_lo
	v_writelane_b32 v8, s0, 0
	s_or_saveexec_b32 s6, -1
	scratch_store_b32 off, v8, off
	s_mov_b32 exec_lo, s6
	s_and_b32 s0, s0, s1
	s_mov_b32 exec_lo, s0
	s_cbranch_execz .L71_12_3
	v_mov_b32_e32 v0, -4.0
	s_mov_b32 s0, 0
	s_and_b32 vcc_lo, exec_lo, s0
	scratch_store_b32 off, v0, off offset:44
	s_cbranch_vccnz .L71_12_4
	scratch_load_d16_b16 v0, off, off offset:8
	scratch_load_b64 v[1:2], off, off offset:28
	v_mov_b32_e32 v1, v2
	v_mov_b16_e32 v0.h, v1.l
	v_or_b16 v0.l, v0.l, v0.h
	v_mov_b16_e64 v1.l, 0
	v_mov_b16_e32 v0.h, v1.l
	scratch_store_b32 off, v0, off offset:44
	s_branch .L71_12_4
.L71_12_3:
	s_or_saveexec_b32 s6, -1
	scratch_load_b32 v8, off, off
	s_mov_b32 exec_lo, s6
	v_readlane_b32 s0, v8, 0
	s_or_b32 exec_lo, exec_lo, s0
	scratch_load_b32 v0, off, off offset:4
	scratch_store_b32 off, v0, off offset:48
	s_branch .L71_12_5
.L71_12_4:
	scratch_load_b32 v0, off, off offset:44
	scratch_store_b32 off, v0, off offset:4
	s_branch .L71_12_3
.L71_12_5:
	s_branch .L71_12_17
.L71_12_6:
	s_or_saveexec_b32 s6, -1
	scratch_load_b32 v8, off, off
	s_mov_b32 exec_lo, s6
	scratch_load_d16_hi_b16 v0, off, off offset:8
	scratch_load_b64 v[1:2], off, off offset:28
	scratch_store_b64 off, v[1:2], off offset:56
	v_mov_b16_e64 v0.l, 0x8000
	v_and_b16 v0.l, v0.h, v0.l
	scratch_store_b16 off, v0, off offset:52
	v_mov_b16_e64 v0.l, 15
	v_lshrrev_b16 v0.l, v0.l, v0.h
	v_and_b16 v0.l, 1, v0.l
	v_cmp_eq_u16_e64 s0, v0.l, 1
	s_mov_b32 s1, 0
	v_writelane_b32 v8, s1, 1
	s_mov_b32 s1, exec_lo
	s_and_b32 s0, s1, s0
	s_xor_b32 s1, s0, s1
	v_writelane_b32 v8, s1, 2
	s_or_saveexec_b32 s6, -1
	scratch_store_b32 off, v8, off
	s_mov_b32 exec_lo, s6
	s_mov_b32 exec_lo, s0
	s_cbranch_execz .L71_12_7
	s_branch .L71_12_12
.L71_12_7:
	s_or_saveexec_b32 s6, -1
	scratch_load_b32 v8, off, off
	s_mov_b32 exec_lo, s6
	v_readlane_b32 s0, v8, 2
	s_or_saveexec_b32 s0, s0
	v_readlane_b32 s1, v8, 1
	scratch_load_b64 v[0:1], off, off offset:80
	scratch_load_b32 v2, off, off offset:88
	v_writelane_b32 v8, s1, 3
	v_writelane_b32 v8, s1, 4
	v_mov_b32_e32 v3, v1
	v_mov_b32_e32 v2, v0
	scratch_store_b64 off, v[2:3], off offset:72
	scratch_store_b64 off, v[0:1], off offset:64
	s_and_b32 s0, exec_lo, s0
	v_writelane_b32 v8, s0, 5
	s_or_saveexec_b32 s6, -1
	scratch_store_b32 off, v8, off
	s_mov_b32 exec_lo, s6
	s_xor_b32 exec_lo, exec_lo, s0
	s_cbranch_execz .L71_12_9
	s_or_saveexec_b32 s6, -1
	scratch_load_b32 v8, off, off
	s_mov_b32 exec_lo, s6
	v_readlane_b32 s0, v8, 3
	s_mov_b32 s1, 0
	v_writelane_b32 v8, s0, 6
	s_mov_b32 s0, exec_lo
	v_writelane_b32 v8, s0, 7
	s_or_saveexec_b32 s6, -1
	scratch_store_b32 off, v8, off
	s_mov_b32 exec_lo, s6
	s_and_b32 s0, s0, s1
	s_mov_b32 exec_lo, s0
	s_cbranch_execz .L71_12_13
	s_branch .L71_12_10
.L71_12_9:
	s_or_saveexec_b32 s6, -1
	scratch_load_b32 v8, off, off
	s_mov_b32 exec_lo, s6
	v_readlane_b32 s0, v8, 5
	s_or_b32 exec_lo, exec_lo, s0
	v_readlane_b32 s1, v8, 4
	scratch_load_b32 v0, off, off offset:48
	scratch_load_b64 v[1:2], off, off offset:72
	scratch_load_b64 v[3:4], off, off offset:64
	scratch_store_b64 off, v[3:4], off offset:104
	scratch_store_b64 off, v[1:2], off offset:96
	scratch_store_b32 off, v0, off offset:92
	s_mov_b32 s0, exec_lo
	v_writelane_b32 v8, s0, 8
	s_or_saveexec_b32 s6, -1
	scratch_store_b32 off, v8, off
	s_mov_b32 exec_lo, s6
	s_and_b32 s0, s0, s1
	s_mov_b32 exec_lo, s0
	s_cbranch_execz .L71_12_15
	s_branch .L71_12_14
.L71_12_10:
	s_or_saveexec_b32 s6, -1
	scratch_load_b32 v8, off, off
	s_mov_b32 exec_lo, s6
	v_readlane_b32 s0, v8, 3
	s_mov_b32 s1, -1
	s_or_b32 s0, s0, exec_lo
	v_writelane_b32 v8, s0, 6
	s_or_saveexec_b32 s6, -1
	scratch_store_b32 off, v8, off
	s_mov_b32 exec_lo, s6
	s_branch .L71_12_13
.L71_12_11:
	scratch_load_b64 v[0:1], off, off offset:124
	scratch_load_b32 v2, off, off offset:132
	scratch_store_b32 off, v2, off offset:120
	scratch_store_b64 off, v[0:1], off offset:112
	s_branch .L71_12_18
.L71_12_12:
	s_or_saveexec_b32 s6, -1
	scratch_load_b32 v8, off, off
	s_mov_b32 exec_lo, s6
	scratch_load_b32 v0, off, off offset:48
	scratch_load_d16_b16 v3, off, off offset:52
	scratch_load_d16_hi_b16 v3, off, off offset:16
	scratch_load_b64 v[5:6], off, off offset:56
	scratch_load_b64 v[1:2], off, off offset:20
	v_mov_b32_e32 v7, v2
	v_mov_b32_e32 v4, v6
	v_xor_b32_e64 v4, v4, v7
	v_mov_b32_e32 v2, v1
	v_mov_b32_e32 v1, v5
	v_xor_b32_e64 v1, v1, v2
	v_mov_b32_e32 v2, v4
	v_or_b16 v3.l, v3.l, v3.h
	v_mov_b16_e64 v3.h, -5
	v_or_b16 v3.l, v3.l, v3.h
	v_mov_b16_e64 v4.l, 0
	v_mov_b16_e32 v3.h, v4.l
	v_add_nc_u32_e64 v0, v0, v3
	s_mov_b32 s0, -1
	s_mov_b32 s0, exec_lo
	v_writelane_b32 v8, s0, 1
	s_or_saveexec_b32 s6, -1
	scratch_store_b32 off, v8, off
	s_mov_b32 exec_lo, s6
	scratch_store_b64 off, v[1:2], off offset:80
	scratch_store_b32 off, v0, off offset:88
	s_branch .L71_12_7
.L71_12_13:
	s_or_saveexec_b32 s6, -1
	scratch_load_b32 v8, off, off
	s_mov_b32 exec_lo, s6
	v_readlane_b32 s2, v8, 7
	s_or_b32 exec_lo, exec_lo, s2
	v_readlane_b32 s0, v8, 3
	v_readlane_b32 s1, v8, 6
	scratch_load_b64 v[0:1], off, off offset:56
	s_and_not1_b32 s0, s0, exec_lo
	s_and_b32 s1, s1, exec_lo
	s_or_b32 s0, s0, s1
	v_writelane_b32 v8, s0, 4
	s_or_saveexec_b32 s6, -1
	scratch_store_b32 off, v8, off
	s_mov_b32 exec_lo, s6
	v_mov_b32_e32 v3, v1
	v_mov_b32_e32 v2, v0
	scratch_store_b64 off, v[2:3], off offset:72
	scratch_store_b64 off, v[0:1], off offset:64
	s_branch .L71_12_9
.L71_12_14:
	s_branch .L71_12_16
.L71_12_15:
	s_or_saveexec_b32 s6, -1
	scratch_load_b32 v8, off, off
	s_mov_b32 exec_lo, s6
	v_readlane_b32 s0, v8, 8
	s_or_b32 exec_lo, exec_lo, s0
	scratch_load_b64 v[1:2], off, off offset:96
	scratch_load_b32 v0, off, off offset:92
	scratch_store_b64 off, v[1:2], off offset:124
	scratch_store_b32 off, v0, off offset:132
	s_branch .L71_12_11
.L71_12_16:
	scratch_load_b32 v0, off, off offset:12
	scratch_load_b64 v[1:2], off, off offset:104
	scratch_store_b64 off, v[1:2], off offset:96
	scratch_store_b32 off, v0, off offset:92
	s_branch .L71_12_15
.L71_12_17:
	scratch_load_b64 v[1:2], off, off offset:28
	scratch_load_b32 v0, off, off offset:48
	scratch_load_b64 v[3:4], off, off offset:20
	v_mov_b32_e32 v5, v4
	v_mov_b32_e32 v3, s0
	v_mov_b32_e32 v6, v3
	s_mov_b32 s0, 5
	v_mad_u64_u32 v[3:4], s0, v0, s0, v[5:6]
	v_mov_b32_e32 v0, v3
	s_mov_b32 s0, 0
	s_and_b32 vcc_lo, exec_lo, s0
	scratch_store_b64 off, v[1:2], off offset:124
	scratch_store_b32 off, v0, off offset:132
	s_cbranch_vccnz .L71_12_6
	s_branch .L71_12_11
.L71_12_18:
	s_or_saveexec_b32 s6, -1
	scratch_load_b32 v8, off, off
	s_mov_b32 exec_lo, s6
	scratch_load_b32 v0, off, off offset:120
	s_mov_b32 s0, 3
	v_and_b32_e64 v0, v0, s0
	s_mov_b32 s0, 1
	v_add_nc_u32_e64 v0, v0, s0
	scratch_store_b32 off, v0, off offset:136
	s_mov_b32 s0, 0
	s_mov_b32 s1, s0
	v_writelane_b32 v8, s1, 9
	v_writelane_b32 v8, s0, 10
	s_or_saveexec_b32 s6, -1
	scratch_store_b32 off, v8, off
	s_mov_b32 exec_lo, s6
.L71_12_20:
	s_or_saveexec_b32 s6, -1
	scratch_load_b32 v8, off, off
	s_mov_b32 exec_lo, s6
	v_readlane_b32 s0, v8, 10
	v_readlane_b32 s2, v8, 9
	scratch_load_b32 v1, off, off offset:136
	scratch_load_d16_b16 v0, off, off offset:16
	v_mov_b16_e32 v0.h, s1
	v_bfe_i32 v0, v0, 0, 16
	s_mov_b32 s1, 1
	s_add_i32 s1, s0, s1
	v_cmp_ge_u32_e64 s0, s1, v1
	s_or_b32 s0, s0, s2
	s_mov_b32 s2, s0
	v_writelane_b32 v8, s2, 9
	v_writelane_b32 v8, s1, 10
	scratch_store_b32 off, v0, off offset:140
	s_mov_b32 s1, s0
	v_writelane_b32 v8, s1, 11
	s_or_saveexec_b32 s6, -1
	scratch_store_b32 off, v8, off
	s_mov_b32 exec_lo, s6
	s_and_not1_b32 exec_lo, exec_lo, s0
	s_cbranch_execnz .L71_12_20
	s_or_saveexec_b32 s6, -1
	scratch_load_b32 v8, off, off
	s_mov_b32 exec_lo, s6
	v_readlane_b32 s0, v8, 11
	s_or_b32 exec_lo, exec_lo, s0
	scratch_load_b64 v[0:1], off, off offset:36
	scratch_load_b64 v[2:3], off, off offset:112
	scratch_load_b32 v4, off, off offset:140
	s_mov_b32 s0, 32
	v_lshrrev_b64 v[5:6], s0, v[2:3]
	v_mov_b32_e32 v3, v5
	v_add3_u32 v2, v2, v3, v4
	global_store_b32 v[0:1], v2, off
	s_endpgm
.size k71, .-k71
.amdhsa_kernel k71
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.end_amdhsa_kernel
