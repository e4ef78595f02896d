//! The jobs that look after what is stored. `server/service.rs` starts those that run by themselves.

mod backfill;
mod census;
mod erasure;
mod guests;
mod retention;

pub use backfill::Backfill;
pub use census::Census;
pub use erasure::{Erased, Eraser};
pub use retention::Retention;
