//! What the lists share.

pub use crate::scope::Scope;
use crate::{proto::fields::Fields, rules::Faults};

const DEFAULT_PAGE_SIZE: u32 = 50;
const MAX_IN_PAGE: u32 = 1000;

pub fn page_size(size: i32, faults: &mut Faults) -> u32 {
    match faults.natural("page_size", size) {
        0 => DEFAULT_PAGE_SIZE,
        size => size.min(MAX_IN_PAGE),
    }
}
