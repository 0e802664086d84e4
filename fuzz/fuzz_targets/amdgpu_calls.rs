#![no_main]

lanefuzz_fuzz::target!("amdgpu", Calls);
