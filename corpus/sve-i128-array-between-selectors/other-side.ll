@shared = global ptr null

define weak void @kernel_callee(i32 %argument1, [1 x i128] %argument2) nounwind noinline {
  %p = load ptr, ptr @shared
  %t1 = zext i32 %argument1 to i64
  %t2 = getelementptr i8, ptr %p, i32 80
  store i64 %t1, ptr %t2, align 4
  %t3 = extractvalue [1 x i128] %argument2, 0
  %t4 = getelementptr i8, ptr %p, i32 96
  store i128 %t3, ptr %t4, align 16
  ret void
}

declare void @kernel(ptr)

