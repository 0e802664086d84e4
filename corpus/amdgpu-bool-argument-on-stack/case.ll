; abi from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple amdgcn-amd-amdhsa -target-cpu gfx950 case.ll
;   symptom   a value does not get through the call unchanged
;   cured by  -opt-bisect-limit=0 (optional-passes)
;   needs     general registers used up; small integer
;   input     lane 1 of 64
;   run()     returns 0x5492eda3, not 0x58a406ec

define weak hidden i32 @run_callee(i32 %argument1, i32 %argument2, i32 %argument3, i32 %argument4, i32 %argument5, i32 %argument6, i32 %argument7, i32 %argument8, i32 %argument9, i32 %argument10, i32 %argument11, i32 %argument12, i32 %argument13, i32 %argument14, i32 %argument15, i32 %argument16, i32 %argument17, i32 %argument18, i32 %argument19, i32 %argument20, i32 %argument21, i32 %argument22, i32 %argument23, i32 %argument24, i32 %argument25, i32 %argument26, i32 %argument27, i32 %argument28, i32 %argument29, i32 %argument30, i32 %argument31, i1 %argument32) nounwind noinline {
  %t1 = call i32 @llvm.fshl.i32(i32 0, i32 0, i32 7)
  %t2 = add i32 %t1, %argument1
  %t3 = call i32 @llvm.fshl.i32(i32 %t2, i32 %t2, i32 7)
  %t4 = add i32 %t3, %argument2
  %t5 = call i32 @llvm.fshl.i32(i32 %t4, i32 %t4, i32 7)
  %t6 = add i32 %t5, %argument3
  %t7 = call i32 @llvm.fshl.i32(i32 %t6, i32 %t6, i32 7)
  %t8 = add i32 %t7, %argument4
  %t9 = call i32 @llvm.fshl.i32(i32 %t8, i32 %t8, i32 7)
  %t10 = add i32 %t9, %argument5
  %t11 = call i32 @llvm.fshl.i32(i32 %t10, i32 %t10, i32 7)
  %t12 = add i32 %t11, %argument6
  %t13 = call i32 @llvm.fshl.i32(i32 %t12, i32 %t12, i32 7)
  %t14 = add i32 %t13, %argument7
  %t15 = call i32 @llvm.fshl.i32(i32 %t14, i32 %t14, i32 7)
  %t16 = add i32 %t15, %argument8
  %t17 = call i32 @llvm.fshl.i32(i32 %t16, i32 %t16, i32 7)
  %t18 = add i32 %t17, %argument9
  %t19 = call i32 @llvm.fshl.i32(i32 %t18, i32 %t18, i32 7)
  %t20 = add i32 %t19, %argument10
  %t21 = call i32 @llvm.fshl.i32(i32 %t20, i32 %t20, i32 7)
  %t22 = add i32 %t21, %argument11
  %t23 = call i32 @llvm.fshl.i32(i32 %t22, i32 %t22, i32 7)
  %t24 = add i32 %t23, %argument12
  %t25 = call i32 @llvm.fshl.i32(i32 %t24, i32 %t24, i32 7)
  %t26 = add i32 %t25, %argument13
  %t27 = call i32 @llvm.fshl.i32(i32 %t26, i32 %t26, i32 7)
  %t28 = add i32 %t27, %argument14
  %t29 = call i32 @llvm.fshl.i32(i32 %t28, i32 %t28, i32 7)
  %t30 = add i32 %t29, %argument15
  %t31 = call i32 @llvm.fshl.i32(i32 %t30, i32 %t30, i32 7)
  %t32 = add i32 %t31, %argument16
  %t33 = call i32 @llvm.fshl.i32(i32 %t32, i32 %t32, i32 7)
  %t34 = add i32 %t33, %argument17
  %t35 = call i32 @llvm.fshl.i32(i32 %t34, i32 %t34, i32 7)
  %t36 = add i32 %t35, %argument18
  %t37 = call i32 @llvm.fshl.i32(i32 %t36, i32 %t36, i32 7)
  %t38 = add i32 %t37, %argument19
  %t39 = call i32 @llvm.fshl.i32(i32 %t38, i32 %t38, i32 7)
  %t40 = add i32 %t39, %argument20
  %t41 = call i32 @llvm.fshl.i32(i32 %t40, i32 %t40, i32 7)
  %t42 = add i32 %t41, %argument21
  %t43 = call i32 @llvm.fshl.i32(i32 %t42, i32 %t42, i32 7)
  %t44 = add i32 %t43, %argument22
  %t45 = call i32 @llvm.fshl.i32(i32 %t44, i32 %t44, i32 7)
  %t46 = add i32 %t45, %argument23
  %t47 = call i32 @llvm.fshl.i32(i32 %t46, i32 %t46, i32 7)
  %t48 = add i32 %t47, %argument24
  %t49 = call i32 @llvm.fshl.i32(i32 %t48, i32 %t48, i32 7)
  %t50 = add i32 %t49, %argument25
  %t51 = call i32 @llvm.fshl.i32(i32 %t50, i32 %t50, i32 7)
  %t52 = add i32 %t51, %argument26
  %t53 = call i32 @llvm.fshl.i32(i32 %t52, i32 %t52, i32 7)
  %t54 = add i32 %t53, %argument27
  %t55 = call i32 @llvm.fshl.i32(i32 %t54, i32 %t54, i32 7)
  %t56 = add i32 %t55, %argument28
  %t57 = call i32 @llvm.fshl.i32(i32 %t56, i32 %t56, i32 7)
  %t58 = add i32 %t57, %argument29
  %t59 = call i32 @llvm.fshl.i32(i32 %t58, i32 %t58, i32 7)
  %t60 = add i32 %t59, %argument30
  %t61 = call i32 @llvm.fshl.i32(i32 %t60, i32 %t60, i32 7)
  %t62 = add i32 %t61, %argument31
  %t63 = zext i1 %argument32 to i32
  %t64 = call i32 @llvm.fshl.i32(i32 %t62, i32 %t62, i32 7)
  %t65 = add i32 %t64, %t63
  %t66 = mul i32 %t65, -1640531535
  %t67 = call i32 @llvm.fshl.i32(i32 %t66, i32 %t66, i32 7)
  %t68 = add i32 %t67, 1
  ret i32 %t68
}

define amdgpu_kernel void @run(ptr addrspace(1) %buffer) nounwind {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
  %first = load i32, ptr addrspace(1) %own
  %takes.part = icmp slt i32 %first, 0
  br i1 %takes.part, label %calling, label %done
calling:
  %t1 = getelementptr i8, ptr addrspace(1) %own, i32 256
  %t2 = load i32, ptr addrspace(1) %t1, align 4
  %t3 = getelementptr i8, ptr addrspace(1) %own, i32 332
  %t4 = load i32, ptr addrspace(1) %t3, align 4
  %t5 = getelementptr i8, ptr addrspace(1) %own, i32 408
  %t6 = load i32, ptr addrspace(1) %t5, align 4
  %t7 = getelementptr i8, ptr addrspace(1) %own, i32 484
  %t8 = load i32, ptr addrspace(1) %t7, align 4
  %t9 = getelementptr i8, ptr addrspace(1) %own, i32 560
  %t10 = load i32, ptr addrspace(1) %t9, align 4
  %t11 = getelementptr i8, ptr addrspace(1) %own, i32 636
  %t12 = load i32, ptr addrspace(1) %t11, align 4
  %t13 = getelementptr i8, ptr addrspace(1) %own, i32 712
  %t14 = load i32, ptr addrspace(1) %t13, align 4
  %t15 = getelementptr i8, ptr addrspace(1) %own, i32 276
  %t16 = load i32, ptr addrspace(1) %t15, align 4
  %t17 = getelementptr i8, ptr addrspace(1) %own, i32 352
  %t18 = load i32, ptr addrspace(1) %t17, align 4
  %t19 = getelementptr i8, ptr addrspace(1) %own, i32 428
  %t20 = load i32, ptr addrspace(1) %t19, align 4
  %t21 = getelementptr i8, ptr addrspace(1) %own, i32 504
  %t22 = load i32, ptr addrspace(1) %t21, align 4
  %t23 = getelementptr i8, ptr addrspace(1) %own, i32 580
  %t24 = load i32, ptr addrspace(1) %t23, align 4
  %t25 = getelementptr i8, ptr addrspace(1) %own, i32 656
  %t26 = load i32, ptr addrspace(1) %t25, align 4
  %t27 = getelementptr i8, ptr addrspace(1) %own, i32 732
  %t28 = load i32, ptr addrspace(1) %t27, align 4
  %t29 = getelementptr i8, ptr addrspace(1) %own, i32 296
  %t30 = load i32, ptr addrspace(1) %t29, align 4
  %t31 = getelementptr i8, ptr addrspace(1) %own, i32 372
  %t32 = load i32, ptr addrspace(1) %t31, align 4
  %t33 = getelementptr i8, ptr addrspace(1) %own, i32 448
  %t34 = load i32, ptr addrspace(1) %t33, align 4
  %t35 = getelementptr i8, ptr addrspace(1) %own, i32 524
  %t36 = load i32, ptr addrspace(1) %t35, align 4
  %t37 = getelementptr i8, ptr addrspace(1) %own, i32 600
  %t38 = load i32, ptr addrspace(1) %t37, align 4
  %t39 = getelementptr i8, ptr addrspace(1) %own, i32 676
  %t40 = load i32, ptr addrspace(1) %t39, align 4
  %t41 = getelementptr i8, ptr addrspace(1) %own, i32 752
  %t42 = load i32, ptr addrspace(1) %t41, align 4
  %t43 = getelementptr i8, ptr addrspace(1) %own, i32 316
  %t44 = load i32, ptr addrspace(1) %t43, align 4
  %t45 = getelementptr i8, ptr addrspace(1) %own, i32 392
  %t46 = load i32, ptr addrspace(1) %t45, align 4
  %t47 = getelementptr i8, ptr addrspace(1) %own, i32 468
  %t48 = load i32, ptr addrspace(1) %t47, align 4
  %t49 = getelementptr i8, ptr addrspace(1) %own, i32 544
  %t50 = load i32, ptr addrspace(1) %t49, align 4
  %t51 = getelementptr i8, ptr addrspace(1) %own, i32 620
  %t52 = load i32, ptr addrspace(1) %t51, align 4
  %t53 = getelementptr i8, ptr addrspace(1) %own, i32 696
  %t54 = load i32, ptr addrspace(1) %t53, align 4
  %t55 = getelementptr i8, ptr addrspace(1) %own, i32 260
  %t56 = load i32, ptr addrspace(1) %t55, align 4
  %t57 = getelementptr i8, ptr addrspace(1) %own, i32 336
  %t58 = load i32, ptr addrspace(1) %t57, align 4
  %t59 = getelementptr i8, ptr addrspace(1) %own, i32 412
  %t60 = load i32, ptr addrspace(1) %t59, align 4
  %t61 = getelementptr i8, ptr addrspace(1) %own, i32 488
  %t62 = load i32, ptr addrspace(1) %t61, align 4
  %t63 = getelementptr i8, ptr addrspace(1) %own, i32 564
  %t64 = load i32, ptr addrspace(1) %t63, align 4
  %t65 = trunc i32 %t64 to i1
  %t66 = call i32 @run_callee(i32 %t2, i32 %t4, i32 %t6, i32 %t8, i32 %t10, i32 %t12, i32 %t14, i32 %t16, i32 %t18, i32 %t20, i32 %t22, i32 %t24, i32 %t26, i32 %t28, i32 %t30, i32 %t32, i32 %t34, i32 %t36, i32 %t38, i32 %t40, i32 %t42, i32 %t44, i32 %t46, i32 %t48, i32 %t50, i32 %t52, i32 %t54, i32 %t56, i32 %t58, i32 %t60, i32 %t62, i1 %t65)
  %t67 = call i32 @llvm.fshl.i32(i32 0, i32 0, i32 7)
  %t68 = add i32 %t67, %t66
  store i32 %t68, ptr addrspace(1) %own
  br label %done
done:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.fshl.i32(i32, i32, i32)
