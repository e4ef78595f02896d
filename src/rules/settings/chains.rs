//! How many jumps one roll can take. Each is a step of the roll's event.

use std::iter::successors;

use super::{Board, limits::CHAINED_JUMPS};
use crate::rules::{Faults, Square};

pub fn check(board: &Board, faults: &mut Faults) {
    let at = |square: Square| square.number() as usize;
    let mut lengths = vec![0; at(board.last()) + 1];
    for first in board.jumps() {
        // Each jump is walked once: a chain stops at the first square whose length is known.
        let chain = successors(Some(first), |jump| board.jump_from(jump.to));
        let unknown = Vec::from_iter(chain.take_while(|jump| lengths[at(jump.from)] == 0));
        for jump in unknown.into_iter().rev() {
            lengths[at(jump.from)] = lengths[at(jump.to)] + 1;
        }
        let (from, length) = (first.from, lengths[at(first.from)]);
        if length > CHAINED_JUMPS {
            let message = format!(
                "{length} follow one another from square {from}, and the limit is {CHAINED_JUMPS}; \
                 break the chain, or leave out rules.chain_jumps"
            );
            return faults.add("board.jumps", message);
        }
    }
}
