#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| _ = dipan_fuzz::room(bytes));
