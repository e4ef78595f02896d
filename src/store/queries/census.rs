//! Counts for the metrics.
