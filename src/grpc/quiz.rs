//! The calls of `GameService` that read questions and marks.

use super::{
    Handlers,
    paging::{self, Scope},
    requests::{self, address, check},
};
use crate::{
    access::Caller,
    error::Result,
    games::{Freshness, marks::Table},
    language::Language,
    proto::{fields::Fields, *},
    rules::Sequence,
};

impl Handlers {
    pub(super) async fn question(
        &self,
        caller: &Caller,
        request: &GetQuestionRequest,
    ) -> Result<GetQuestionResponse> {
        let address = caller.game(&request.game_id)?;
        check(|faults| {
            requests::game_id(&request.game_id, faults);
            faults.id("player_id", &request.player_id);
        })?;
        let live = self.games.open(address, Freshness::Current).await?.snapshot();
        let (seat, roll_number) = live.game.challenge_of(&request.player_id.as_str().into())?;
        let dealt = live.quiz.as_ref().and_then(|deck| {
            let question = deck.question_of(&live.game, seat, roll_number)?;
            Some(quiz::write_asked(deck, question, roll_number))
        });
        let square = live.game.position().contestants[seat].piece.square;
        let question = dealt.unwrap_or_else(|| AskedQuestion {
            roll_number: roll_number as i32,
            text: quiz::question_on(live.game.settings(), square).text,
            choices: Vec::new(),
            judged_by_host: true,
        });
        Ok(GetQuestionResponse { question: Some(question) })
    }

    pub(super) async fn marks(
        &self,
        caller: &Caller,
        request: &GetMarksRequest,
    ) -> Result<GetMarksResponse> {
        let address = caller.game(&request.game_id)?;
        let scope = Scope::new(&caller.tenant, &["marks", &request.game_id]);
        let read = |place: &[u8]| Some(Sequence::from_be_bytes(place.try_into().ok()?));
        let (size, after) = check(|faults| {
            requests::game_id(&request.game_id, faults);
            let size = paging::page_size(request.page_size, faults);
            (size as usize, scope.open("page_token", &request.page_token, faults, read))
        })?;
        let (marks, last) = self.games.page_of_marks(address, after.unwrap_or(0), size).await?;
        let next_page_token = last.map(|last| scope.seal(&last.to_be_bytes())).unwrap_or_default();
        Ok(GetMarksResponse { marks, next_page_token })
    }

    pub(super) async fn summary(
        &self,
        caller: &Caller,
        request: &SummarizeMarksRequest,
    ) -> Result<SummarizeMarksResponse> {
        let summary = self.games.with_marks(address(caller, &request.game_id)?, |marks| {
            Ok(SummarizeMarksResponse {
                players: marks.by_player(),
                questions: marks.by_question(),
            })
        });
        summary.await
    }

    pub(super) async fn table(
        &self,
        caller: &Caller,
        request: &ExportMarksRequest,
        language: Option<Language>,
    ) -> Result<ExportMarksResponse> {
        let address = caller.game(&request.game_id)?;
        let table = check(|faults| {
            requests::game_id(&request.game_id, faults);
            match MarksTable::try_from(request.table) {
                Ok(MarksTable::Unspecified | MarksTable::Players) => Table::Players,
                Ok(MarksTable::Questions) => Table::Questions,
                Ok(MarksTable::Answers) => Table::Answers,
                Err(_) => {
                    faults.add("table", format!("{} is not a MarksTable", request.table));
                    Table::default()
                }
            }
        })?;
        let csv = self.games.with_marks(address, move |marks| marks.table(table, language)).await?;
        Ok(ExportMarksResponse { csv })
    }

    pub(super) async fn accept(
        &self,
        caller: &Caller,
        request: &AcceptAnswerRequest,
    ) -> Result<AcceptAnswerResponse> {
        let address = caller.game(&request.game_id)?;
        let roll_number = check(|faults| {
            requests::game_id(&request.game_id, faults);
            requests::roll_number(request.roll_number, faults)
        })?;
        let count = self.games.accept(address, roll_number, !request.withdraw).await?;
        Ok(AcceptAnswerResponse { count: count as i32 })
    }
}
