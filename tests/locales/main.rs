//! The messages under `locales/`: their files, and that nothing is said without them.

#[path = "../common/mod.rs"]
mod common;
mod files;
mod messages;
mod speaking;
