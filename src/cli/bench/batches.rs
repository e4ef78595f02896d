//! A backend that plays many games, with one command for each in every batch.

use std::ops::Range;

use anyhow::{Context, bail};

use super::{
    Tally,
    table::{self, SEATS},
};
use crate::{
    cli::remote::{Client, Connection, refused},
    proto::{
        BatchCommand, BatchRequest, BatchResult, batch_command::Command,
        batch_result::Result as Outcome,
    },
};

struct Game {
    players: [String; SEATS],
    /// `None` between one game and the next.
    uid: Option<String>,
    rolls: usize,
}

/// Plays one game after another at each of these tables.
pub async fn play(
    tables: Range<usize>,
    connection: Connection,
    tally: Tally,
) -> anyhow::Result<()> {
    let game = |table| Game { players: table::players(table), uid: None, rolls: 0 };
    let (mut games, mut client) = (Vec::from_iter(tables.map(game)), Client::new(connection));
    loop {
        let rolls = games.iter().filter(|game| game.uid.is_some()).count();
        let batch = BatchRequest { commands: games.iter().map(Game::next_command).collect() };
        let reply = tally.time_many(rolls, client.batch(batch)).await.map_err(refused)?;
        for (game, result) in games.iter_mut().zip(reply.into_inner().results) {
            game.take(result)?;
        }
    }
}

impl Game {
    fn next_command(&self) -> BatchCommand {
        BatchCommand::default().with_command(match &self.uid {
            Some(uid) => Command::RollDice(table::roll(uid, &self.players[self.rolls % SEATS])),
            None => Command::CreateGame(table::creation(&self.players).into()),
        })
    }

    fn take(&mut self, BatchResult { result }: BatchResult) -> anyhow::Result<()> {
        match result {
            Some(Outcome::RollDice(rolled)) if rolled.result.is_none() => self.rolls += 1,
            Some(Outcome::RollDice(_)) => (self.uid, self.rolls) = (None, 0),
            Some(Outcome::CreateGame(created)) => {
                self.uid = Some(created.game.context("no game was made")?.uid);
            }
            Some(Outcome::Failure(failure)) => bail!("{}", failure.message),
            _ => bail!("a result does not fit its command"),
        }
        Ok(())
    }
}
