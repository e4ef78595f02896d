//! What can be worked out or drawn from a board, with no server.

pub mod analysis;
pub mod drawing;
