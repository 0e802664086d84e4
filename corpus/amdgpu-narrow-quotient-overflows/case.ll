; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O0 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple amdgcn-amd-amdhsa -target-cpu gfx942 -mllvm -global-isel -mllvm -global-isel-abort=0 case.ll
;   cured by  no transform's flag
;   needs     div; or; shr
;   input     lane 11 of 64
;   lane               8           9          10          11          12          13          14          15   of buffer
;   expected         0x0         0x0         0x0         0x0         0x0         0x0         0x0         0x0
;   actual           0x0         0x0         0x0  0xffffffff         0x0         0x0         0x0         0x0
;                                                 ^^^^^^^^^^
;   run()     returns 0xffffffff, not 0x00000000
define amdgpu_kernel void @run(ptr addrspace(1) %buffer) nounwind {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
  %a.row = getelementptr i8, ptr addrspace(1) @input, i32 256
  %a.at = getelementptr i16, ptr addrspace(1) %a.row, i32 %lane
  %a = load i16, ptr addrspace(1) %a.at
  %x = sext i16 %a to i64
  %x2 = ashr i64 %x, 39
  %x3 = or i64 %x2, 1
  %x4 = sdiv i64 %x, %x3
  %x5 = ashr i64 %x4, 32
  %x6 = trunc i64 %x5 to i32
  store i32 %x6, ptr addrspace(1) %own
  ret void
}

@input = internal addrspace(1) externally_initialized global [96 x i32] [i32 -1914803136, i32 739632625, i32 -900898910, i32 1753536851, i32 113005316, i32 -1527526219, i32 1126909542, i32 -513621993, i32 2140813768, i32 500282233, i32 -1140249302, i32 1514186459, i32 -126345076, i32 -1766876611, i32 887559150, i32 -752972385, i32 1901463376, i32 260931841, i32 -1379599694, i32 1274836067, i32 -365695468, i32 -2006227003, i32 648208758, i32 -992322777, i32 1662112984, i32 21581449, i32 -1618950086, i32 1035485675, i32 -605045860, i32 2049389901, i32 408858366, i32 -1231673169, i32 1422762592, i32 -217768943, i32 -1858300478, i32 796135283, i32 -844396252, i32 1810039509, i32 169507974, i32 -1471023561, i32 1183412200, i32 -457119335, i32 -2097650870, i32 556784891, i32 -1083746644, i32 1570689117, i32 -69842418, i32 -1710373953, i32 944061808, i32 -696469727, i32 1957966034, i32 317434499, i32 -1323097036, i32 1331338725, i32 -309192810, i32 -1949724345, i32 704711416, i32 -935820119, i32 1718615642, i32 78084107, i32 -1562447428, i32 1091988333, i32 -548543202, i32 2105892559, i32 100918783, i32 997203968, i32 -9683, i32 16877588, i32 -8275891, i32 -2147459953, i32 -1236205568, i32 124463, i32 -43065, i32 1041501895, i32 1765001134, i32 -2002812927, i32 328400896, i32 -1564934015, i32 -162164, i32 210403327, i32 -2147364320, i32 846953677, i32 -904625888, i32 -1680242845, i32 2184021, i32 -2085453125, i32 -1418963969, i32 8439735, i32 1911291904, i32 545527678, i32 -237502468, i32 673316868, i32 904138818, i32 -229244928, i32 98305, i32 -1061796750], align 8
declare i32 @llvm.amdgcn.workitem.id.x()
