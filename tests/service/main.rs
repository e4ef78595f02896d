//! What a caller can rely on, shown against the real binary and a real store.

#[path = "../common/mod.rs"]
mod common;

mod batches;
mod clocks;
mod crashes;
mod damage;
mod erasure;
mod failing_store;
mod feed;
mod fields;
mod hosting;
mod invitations;
mod listing;
mod names;
mod order;
mod playing;
mod quiz;
mod races;
mod referee;
mod released;
mod rematch;
mod retention;
mod retries;
mod rush;
mod starting;
#[cfg(unix)]
mod stopping;
mod streams;
