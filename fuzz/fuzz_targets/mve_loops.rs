#![no_main]

lanefuzz_fuzz::target!("mve", Loops);
