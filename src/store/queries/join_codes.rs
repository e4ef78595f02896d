//! The short codes that stand for invitations.

use crate::store::{Query, Result, Row, Store, Uid};

impl Store {
    pub async fn join_code(&self, game: Uid, generation: u32) -> Result<Option<String>> {
        let query = Query::new("SELECT code FROM join_codes WHERE uid = $1 AND generation = $2");
        Ok(self.query_as(query.bind(game.0).bind(generation), Row::take).await?.pop())
    }

    /// It adds nothing if the code is taken, if the invitation has one, or if the game is gone.
    pub async fn add_join_code(&self, game: Uid, generation: u32, code: &str) -> Result<()> {
        let forget = Query::new("DELETE FROM join_codes WHERE uid = $1 AND generation < $2");
        let add = Query::new(
            "INSERT INTO join_codes SELECT $1, uid, $2 FROM games WHERE uid = $3
             ON CONFLICT DO NOTHING",
        );
        let forget = forget.bind(game.0).bind(generation);
        self.execute_all(vec![forget, add.bind(code).bind(generation).bind(game.0)]).await
    }

    /// The game, and the generation of its invitation.
    pub async fn invitation(&self, code: &str) -> Result<Option<(Uid, u32)>> {
        let query = Query::new("SELECT uid, generation FROM join_codes WHERE code = $1");
        let read = |row: &mut Row| Ok((Uid(row.take()?), row.take()?));
        Ok(self.query_as(query.bind(code), read).await?.pop())
    }
}
