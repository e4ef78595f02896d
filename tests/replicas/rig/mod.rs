//! The machinery: replicas, the programs around them, and the means to break them.

mod callers;
mod cluster;
mod daemon;
mod fleet;
mod proxies;
mod relay;

pub(crate) use callers::rpc;
pub use callers::{Callers, HEARTBEAT, is_no_answer};
pub use cluster::Cluster;
pub use daemon::free_port;
pub use fleet::{ERASER, Fleet, Replica, TENANTS};
pub use proxies::{nginx, pgbouncer};
pub use relay::{Break, Route};
use snakeladder::proto::{Board, Finish, GameSettings, Rules};

/// A dozen fair rolls or so.
pub fn short_game() -> GameSettings {
    GameSettings::default()
        .with_board(Board::default().with_squares(20))
        .with_rules(Rules::default().with_finish(Finish::Pass))
}
