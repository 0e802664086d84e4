#![no_main]

lanefuzz_fuzz::target!("sve", Calls);
