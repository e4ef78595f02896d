//! What the service asks of the store, by subject, in SQL that every database understands.

pub mod backfill;
pub mod census;
mod deletion;
pub mod erasure;
pub mod events;
pub mod feed;
pub mod games;
pub mod guests;
mod join_codes;
pub mod leaderboard;
pub mod listing;
pub mod pools;
mod quizzes;
pub mod results;
pub mod webhooks;
