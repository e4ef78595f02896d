//! `play` and `watch`, as the real binary: piped, on a terminal, and against a server.
#![cfg(unix)]

mod common;

mod terminal {
    mod piped;
    mod pty;
    mod quiz;
    mod referee;
    mod relay;
    mod remote;
    mod running;
    mod screen;
}
