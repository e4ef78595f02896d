//! A game's deck, and the answers that its players gave.

use std::ops::RangeInclusive;

use crate::{
    rules::{PlayerId, Sequence},
    store::{AnswerRow, Query, Result, Row, Store, Uid},
};

const MAX_ANSWERS_AT_ONCE: u32 = 1000;
const OF_GAME: &str = "game = (SELECT id FROM games WHERE uid = $1)";

impl Store {
    pub async fn deck(&self, game: Uid) -> Result<Option<Vec<u8>>> {
        let query = Query::new(format!("SELECT body FROM decks WHERE {OF_GAME}"));
        Ok(self.query_as(query.bind(game.0), Row::take).await?.pop())
    }

    /// The answers of one player or of all whose verdicts are among these events, in their order.
    pub async fn answers(
        &self,
        game: Uid,
        player: Option<&PlayerId>,
        events: RangeInclusive<Sequence>,
    ) -> Result<Vec<AnswerRow>> {
        let mut answers = Vec::<AnswerRow>::new();
        loop {
            let query = Query::new(format!(
                "SELECT sequence, player_id, answer, accepted FROM answers
                 WHERE {OF_GAME} AND sequence BETWEEN $2 AND $3 AND $4 IN ('', player_id)
                 ORDER BY sequence LIMIT {MAX_ANSWERS_AT_ONCE}"
            ));
            let first = answers.last().map_or(*events.start(), |last| last.sequence + 1);
            let query = query.bind(game.0).bind(first).bind(*events.end());
            let page = self.query_as(query.bind(player.map_or("", PlayerId::as_str)), read).await?;
            let is_last = page.len() < MAX_ANSWERS_AT_ONCE as usize;
            answers.extend(page);
            if is_last {
                return Ok(answers);
            }
        }
    }

    pub async fn accept(&self, game: Uid, verdicts: &[Sequence], accepted: bool) -> Result<()> {
        let updates = verdicts.chunks(MAX_ANSWERS_AT_ONCE as usize).map(|verdicts| {
            let (accepted, verdicts) = (u8::from(accepted), verdicts.iter().map(u32::to_string));
            let verdicts = Vec::from_iter(verdicts).join(", ");
            let update = format!(
                "UPDATE answers SET accepted = {accepted} WHERE {OF_GAME} AND sequence IN ({verdicts})"
            );
            Query::new(update).bind(game.0)
        });
        self.execute_all(updates.collect()).await
    }
}

fn read(row: &mut Row) -> Result<AnswerRow> {
    Ok(AnswerRow {
        sequence: row.take()?,
        player: row.take::<String>()?.as_str().into(),
        text: String::from_utf8_lossy(&row.take::<Vec<u8>>()?).into_owned(),
        accepted: row.take::<i64>()? != 0,
    })
}
