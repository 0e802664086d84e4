; invalid code from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple amdgcn-amd-amdhsa -target-cpu gfx90a case.ll
;   symptom   fault: an access through a descriptor that is not that of the stack, at line 11: buffer_load_ubyte v31, off, s[0:3], s32
;   cured by  -target-feature +enable-flat-scratch (flat-scratch)
;   needs     float or vector; inreg; vector
;   input     lane 0 of 64
;   run()     must return 0x00000000

define weak hidden i32 @run_callee(i32 inreg %argument1, <16 x i8> %argument2, <16 x i8> %argument3) nounwind noinline {
  %t1 = call i32 @llvm.fshl.i32(i32 0, i32 0, i32 7)
  %t2 = add i32 %t1, %argument1
  %t3 = bitcast <16 x i8> %argument2 to <4 x i32>
  %t4 = extractelement <4 x i32> %t3, i32 0
  %t5 = call i32 @llvm.fshl.i32(i32 %t2, i32 %t2, i32 7)
  %t6 = add i32 %t5, %t4
  %t7 = extractelement <4 x i32> %t3, i32 1
  %t8 = call i32 @llvm.fshl.i32(i32 %t6, i32 %t6, i32 7)
  %t9 = add i32 %t8, %t7
  %t10 = extractelement <4 x i32> %t3, i32 2
  %t11 = call i32 @llvm.fshl.i32(i32 %t9, i32 %t9, i32 7)
  %t12 = add i32 %t11, %t10
  %t13 = extractelement <4 x i32> %t3, i32 3
  %t14 = call i32 @llvm.fshl.i32(i32 %t12, i32 %t12, i32 7)
  %t15 = add i32 %t14, %t13
  %t16 = bitcast <16 x i8> %argument3 to <4 x i32>
  %t17 = extractelement <4 x i32> %t16, i32 0
  %t18 = call i32 @llvm.fshl.i32(i32 %t15, i32 %t15, i32 7)
  %t19 = add i32 %t18, %t17
  %t20 = extractelement <4 x i32> %t16, i32 1
  %t21 = call i32 @llvm.fshl.i32(i32 %t19, i32 %t19, i32 7)
  %t22 = add i32 %t21, %t20
  %t23 = extractelement <4 x i32> %t16, i32 2
  %t24 = call i32 @llvm.fshl.i32(i32 %t22, i32 %t22, i32 7)
  %t25 = add i32 %t24, %t23
  %t26 = extractelement <4 x i32> %t16, i32 3
  %t27 = call i32 @llvm.fshl.i32(i32 %t25, i32 %t25, i32 7)
  %t28 = add i32 %t27, %t26
  %t29 = mul i32 %t28, -1640531535
  %t30 = call i32 @llvm.fshl.i32(i32 %t29, i32 %t29, i32 7)
  %t31 = add i32 %t30, 1
  ret i32 %t31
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
  %t3 = getelementptr i8, ptr addrspace(1) %own, i32 332
  %t4 = load <4 x i32>, ptr addrspace(1) %t3, align 4
  %t5 = bitcast <4 x i32> %t4 to <16 x i8>
  %t6 = getelementptr i8, ptr addrspace(1) %own, i32 408
  %t7 = load <4 x i32>, ptr addrspace(1) %t6, align 4
  %t8 = bitcast <4 x i32> %t7 to <16 x i8>
  %t9 = call i32 @run_callee(i32 inreg %t2, <16 x i8> %t5, <16 x i8> %t8)
  %t10 = call i32 @llvm.fshl.i32(i32 0, i32 0, i32 7)
  %t11 = add i32 %t10, %t9
  store i32 %t11, ptr addrspace(1) %own
  br label %done
done:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.fshl.i32(i32, i32, i32)
