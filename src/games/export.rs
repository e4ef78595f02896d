//! Writes a game's record.

use prost::Message;

use super::{Address, Error, Freshness, Games, Live, Result, change::FORMAT_WITH_DECKS, quiz};
use crate::{
    language::Language,
    proto::{self, GameRecord, MAX_MESSAGE_BYTES},
    store::{EventId, StoreError, Version},
};

/// Leaves room for the other fields of the request that imports it.
const MAX_BYTES_IN_RECORD: usize = MAX_MESSAGE_BYTES - 1024;
const EVENTS_FIELD: u32 = 3;
const TEXTS_FIELD: u32 = 2;

/// What an export has besides the events.
#[derive(Clone, Copy, Default)]
pub struct Extras {
    pub with_quiz: bool,
    pub with_text: bool,
    /// For the text, in place of the game's own.
    pub language: Option<Language>,
}

/// The parts of an `ExportGameResponse`, encoded.
pub struct Export {
    /// Its events are copied as they were stored.
    pub record: Vec<u8>,
    /// With their keys.
    pub texts: Vec<u8>,
}

impl Games {
    pub async fn export(&self, address: Address<'_>, extras: Extras) -> Result<Export> {
        let _lane = self.begin_bulk_read(address.party()).await?;
        let live = self.open(address, Freshness::Current).await?.snapshot();
        match self.write_record(&live, extras).await {
            Err(Error::HistoryLost) => Err(StoreError::rolled_back().into()),
            written => written,
        }
    }

    async fn write_record(&self, live: &Live, extras: Extras) -> Result<Export> {
        let quiz = if extras.with_quiz { quiz::save(&self.store, live).await? } else { None };
        let format = live.game.format().max(if quiz.is_some() { FORMAT_WITH_DECKS } else { 0 });
        let (row, events) = (&live.row, Vec::new());
        let (format_version, event_count) = (format as i32, row.version.sequence as i32);
        let mut record =
            GameRecord { format_version, game_id: live.id(), event_count, events, quiz }
                .encode_to_vec();
        let Version { sequence, stamp, token_version } = row.version;
        let narration = match extras.with_text {
            true => Some(self.narrators.load(row.uid, token_version, sequence, Some(stamp)).await?),
            false => None,
        };
        let (mut read, mut texts) = (EventId::default(), Vec::new());
        while let Some(page) = self.history.next_page(row, &mut read).await? {
            for stored in &page.events {
                let event = self.history.decode(row.uid, stored)?;
                let (_, bare) = proto::stored::split(stored.body.clone());
                prost::encoding::bytes::encode(EVENTS_FIELD, &bare, &mut record);
                if let Some(narration) = &narration {
                    let text = narration.tell(self, row.uid, &event, extras.language).await?;
                    prost::encoding::string::encode(TEXTS_FIELD, &text, &mut texts);
                }
            }
            if record.len() + texts.len() > MAX_BYTES_IN_RECORD {
                return Err(Error::TooLargeToExport(MAX_MESSAGE_BYTES >> 20));
            }
        }
        Ok(Export { record, texts })
    }
}
