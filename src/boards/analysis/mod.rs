//! Exact figures.
