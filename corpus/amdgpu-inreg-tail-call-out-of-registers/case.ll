; crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple amdgcn-amd-amdhsa -target-cpu gfx950 case.ll
;   symptom   ran out of registers
;   cured by  no transform's flag
;   needs     inreg; tail call
;   input     lane 0 of 64
;   run()     must return 0x00000000

define weak hidden i32 @run_callee(i32 inreg %argument1, i32 inreg %argument2, i32 inreg %argument3, i32 inreg %argument4, i32 inreg %argument5, i32 inreg %argument6, i32 inreg %argument7, i32 inreg %argument8, i32 inreg %argument9, i32 inreg %argument10, i32 inreg %argument11, i32 inreg %argument12, i32 inreg %argument13, i32 inreg %argument14, i32 inreg %argument15, i32 inreg %argument16, i32 inreg %argument17) nounwind noinline {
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
  %t35 = mul i32 %t34, -1640531535
  %t36 = call i32 @llvm.fshl.i32(i32 %t35, i32 %t35, i32 7)
  %t37 = add i32 %t36, 1
  ret i32 %t37
}

define weak hidden i32 @run_forwarder(i32 inreg %argument1, i32 inreg %argument2, i32 inreg %argument3, i32 inreg %argument4, i32 inreg %argument5, i32 inreg %argument6, i32 inreg %argument7, i32 inreg %argument8, i32 inreg %argument9, i32 inreg %argument10, i32 inreg %argument11, i32 inreg %argument12, i32 inreg %argument13, i32 inreg %argument14, i32 inreg %argument15, i32 inreg %argument16, i32 inreg %argument17) nounwind noinline {
  %t1 = tail call i32 @run_callee(i32 inreg %argument1, i32 inreg %argument2, i32 inreg %argument3, i32 inreg %argument4, i32 inreg %argument5, i32 inreg %argument6, i32 inreg %argument7, i32 inreg %argument8, i32 inreg %argument9, i32 inreg %argument10, i32 inreg %argument11, i32 inreg %argument12, i32 inreg %argument13, i32 inreg %argument14, i32 inreg %argument15, i32 inreg %argument16, i32 inreg %argument17)
  ret i32 %t1
}

define amdgpu_kernel void @run(ptr addrspace(1) %buffer) nounwind {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
  %first = load i32, ptr addrspace(1) %own
  %takes.part = icmp slt i32 %first, 0
  br i1 %takes.part, label %calling, label %done
calling:
  %t1 = getelementptr i8, ptr addrspace(1) %buffer, i32 256
  %t2 = load i32, ptr addrspace(1) %t1, align 4
  %t3 = getelementptr i8, ptr addrspace(1) %buffer, i32 332
  %t4 = load i32, ptr addrspace(1) %t3, align 4
  %t5 = getelementptr i8, ptr addrspace(1) %buffer, i32 408
  %t6 = load i32, ptr addrspace(1) %t5, align 4
  %t7 = getelementptr i8, ptr addrspace(1) %buffer, i32 484
  %t8 = load i32, ptr addrspace(1) %t7, align 4
  %t9 = getelementptr i8, ptr addrspace(1) %buffer, i32 560
  %t10 = load i32, ptr addrspace(1) %t9, align 4
  %t11 = getelementptr i8, ptr addrspace(1) %buffer, i32 636
  %t12 = load i32, ptr addrspace(1) %t11, align 4
  %t13 = getelementptr i8, ptr addrspace(1) %buffer, i32 712
  %t14 = load i32, ptr addrspace(1) %t13, align 4
  %t15 = getelementptr i8, ptr addrspace(1) %buffer, i32 276
  %t16 = load i32, ptr addrspace(1) %t15, align 4
  %t17 = getelementptr i8, ptr addrspace(1) %buffer, i32 352
  %t18 = load i32, ptr addrspace(1) %t17, align 4
  %t19 = getelementptr i8, ptr addrspace(1) %buffer, i32 428
  %t20 = load i32, ptr addrspace(1) %t19, align 4
  %t21 = getelementptr i8, ptr addrspace(1) %buffer, i32 504
  %t22 = load i32, ptr addrspace(1) %t21, align 4
  %t23 = getelementptr i8, ptr addrspace(1) %buffer, i32 580
  %t24 = load i32, ptr addrspace(1) %t23, align 4
  %t25 = getelementptr i8, ptr addrspace(1) %buffer, i32 656
  %t26 = load i32, ptr addrspace(1) %t25, align 4
  %t27 = getelementptr i8, ptr addrspace(1) %buffer, i32 732
  %t28 = load i32, ptr addrspace(1) %t27, align 4
  %t29 = getelementptr i8, ptr addrspace(1) %buffer, i32 296
  %t30 = load i32, ptr addrspace(1) %t29, align 4
  %t31 = getelementptr i8, ptr addrspace(1) %buffer, i32 372
  %t32 = load i32, ptr addrspace(1) %t31, align 4
  %t33 = getelementptr i8, ptr addrspace(1) %buffer, i32 448
  %t34 = load i32, ptr addrspace(1) %t33, align 4
  %t35 = call i32 @run_forwarder(i32 inreg %t2, i32 inreg %t4, i32 inreg %t6, i32 inreg %t8, i32 inreg %t10, i32 inreg %t12, i32 inreg %t14, i32 inreg %t16, i32 inreg %t18, i32 inreg %t20, i32 inreg %t22, i32 inreg %t24, i32 inreg %t26, i32 inreg %t28, i32 inreg %t30, i32 inreg %t32, i32 inreg %t34)
  %t36 = call i32 @llvm.fshl.i32(i32 0, i32 0, i32 7)
  %t37 = add i32 %t36, %t35
  store i32 %t37, ptr addrspace(1) %own
  br label %done
done:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.fshl.i32(i32, i32, i32)
