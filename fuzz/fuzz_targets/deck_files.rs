#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    snakeladder::fuzz::deck_files(input);
});
