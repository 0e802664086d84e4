@shared = external global ptr

declare void @kernel_callee([5 x i128] %argument1)

define weak void @kernel(ptr %p) nounwind noinline {
  store ptr %p, ptr @shared
  %t1 = getelementptr i8, ptr %p, i32 16
  %t2 = load i128, ptr %t1, align 16
  %t3 = insertvalue [5 x i128] undef, i128 %t2, 0
  %t4 = getelementptr i8, ptr %p, i32 32
  %t5 = load i128, ptr %t4, align 16
  %t6 = insertvalue [5 x i128] %t3, i128 %t5, 1
  %t7 = getelementptr i8, ptr %p, i32 48
  %t8 = load i128, ptr %t7, align 16
  %t9 = insertvalue [5 x i128] %t6, i128 %t8, 2
  %t10 = getelementptr i8, ptr %p, i32 64
  %t11 = load i128, ptr %t10, align 16
  %t12 = insertvalue [5 x i128] %t9, i128 %t11, 3
  %t13 = getelementptr i8, ptr %p, i32 80
  %t14 = load i128, ptr %t13, align 16
  %t15 = insertvalue [5 x i128] %t12, i128 %t14, 4
  call void @kernel_callee([5 x i128] %t15)
  ret void
}

