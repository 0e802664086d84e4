; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O0 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple amdgcn-amd-amdhsa -target-cpu gfx950 case.ll
;   cured by  no transform's flag
;   needs     count-ones or or or xor; div or rem; shr
;   input     lane 11 of 64
;   lane             8         9        10        11        12        13        14        15   of buffer
;   expected       0x1       0x0     0x100  0xe2d528       0x1    0x2000       0x0       0x1
;   actual         0x1       0x0     0x100  0xffffff       0x1    0x2000       0x0       0x1
;                                           ^^^^^^^^
;   run()     returns 0x00ffffff, not 0x00e2d528
;   but       it is right if the reciprocal is off by one ulp, as hardware's may be
define amdgpu_kernel void @run(ptr addrspace(1) %buffer) nounwind {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
  %a.row = getelementptr i8, ptr addrspace(1) @input, i32 256
  %a.at = getelementptr i32, ptr addrspace(1) %a.row, i32 %lane
  %a = load i32, ptr addrspace(1) %a.at
  %x = lshr i32 %a, 8
  %x2 = xor i32 %x, 1
  %x3 = urem i32 %x, %x2
  store i32 %x3, ptr addrspace(1) %own
  ret void
}

@input = internal addrspace(1) externally_initialized global [128 x i32] [i32 -1914803136, i32 739632625, i32 -900898910, i32 1753536851, i32 113005316, i32 -1527526219, i32 1126909542, i32 -513621993, i32 2140813768, i32 500282233, i32 -1140249302, i32 1514186459, i32 -126345076, i32 -1766876611, i32 887559150, i32 -752972385, i32 1901463376, i32 260931841, i32 -1379599694, i32 1274836067, i32 -365695468, i32 -2006227003, i32 648208758, i32 -992322777, i32 1662112984, i32 21581449, i32 -1618950086, i32 1035485675, i32 -605045860, i32 2049389901, i32 408858366, i32 -1231673169, i32 1422762592, i32 -217768943, i32 -1858300478, i32 796135283, i32 -844396252, i32 1810039509, i32 169507974, i32 -1471023561, i32 1183412200, i32 -457119335, i32 -2097650870, i32 556784891, i32 -1083746644, i32 1570689117, i32 -69842418, i32 -1710373953, i32 944061808, i32 -696469727, i32 1957966034, i32 317434499, i32 -1323097036, i32 1331338725, i32 -309192810, i32 -1949724345, i32 704711416, i32 -935820119, i32 1718615642, i32 78084107, i32 -1562447428, i32 1091988333, i32 -548543202, i32 2105892559, i32 1536129304, i32 -1062127821, i32 556441688, i32 -1339449076, i32 4, i32 4, i32 -2147483648, i32 33554432, i32 153265622, i32 2, i32 65536, i32 -489346950, i32 -394350783, i32 2097152, i32 1, i32 778646362, i32 836437805, i32 -1413989737, i32 -4, i32 -33554432, i32 -3, i32 0, i32 1267693282, i32 253937349, i32 -1179604510, i32 -15, i32 -2, i32 131072, i32 0, i32 0, i32 2, i32 -2, i32 -2, i32 -1272587072, i32 -1591029061, i32 -4, i32 940804098, i32 -432947111, i32 -513, i32 -785205019, i32 -63, i32 65536, i32 405535609, i32 -127, i32 1470111077, i32 1905905496, i32 1756222576, i32 -616440145, i32 1080749941, i32 -3, i32 -109349608, i32 -2147483648, i32 -828729262, i32 -4, i32 1, i32 1, i32 -1931733593, i32 -79318020, i32 0, i32 4, i32 1669585594, i32 -2124253752, i32 -4, i32 -1713912787], align 8
declare i32 @llvm.amdgcn.workitem.id.x()
