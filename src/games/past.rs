//! A game as it stood after an earlier event.
