#![no_main]

lanefuzz_fuzz::target!("hexagon", Loops);
