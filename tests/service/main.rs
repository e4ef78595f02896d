//! What a caller can rely on, shown against the real binary and a real store.

#[path = "../common/mod.rs"]
mod common;

mod playing;
