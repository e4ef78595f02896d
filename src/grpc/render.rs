//! `RenderBoard`.

use super::{
    Answer, Handlers, Incoming, accepted_language, answer,
    requests::{self, check},
};
use crate::{
    error::Error,
    proto::{self, pictures::Style, render_board_request::Subject, *},
    rules::Faults,
};

impl Handlers {
    pub(super) async fn render(
        &self,
        request: Incoming<RenderBoardRequest>,
    ) -> Answer<RenderBoardResponse> {
        let (is_large, language) = (request.get_ref().is_large(), accepted_language(&request));
        let (caller, request) = self.decode(request).await?;
        if let Some(Subject::GameId(game_id)) = &request.subject {
            let (game_id, id) = (game_id.clone(), game_id.clone());
            let address = caller.game(&game_id)?;
            let read = self.offload(&caller, is_large, move |_| {
                check(|faults| {
                    requests::game_id(&id, faults);
                    Style::read(&request, language, faults)
                })
            });
            let style = read.await?;
            let moment = self.games.moment(address, style.sequence).await?;
            let is_slow = !style.is_quick(&moment.game.settings().board, moment.game.seats().len());
            let draw = move |_: &_| Ok(style.draw_game(&moment.game, &moment.latest)?);
            return answer(self.offload(&caller, is_slow, draw).await?);
        }
        if caller.token().is_some() {
            let why = "a token may draw its own game only; give its game_id";
            return Err(Error::NotAllowed(why).into());
        }
        let read = self.offload(&caller, is_large, move |_| {
            check(|faults| {
                let board = match &request.subject {
                    Some(Subject::Board(board)) => board,
                    _ => &Board::default(),
                };
                let check_board = |faults: &mut Faults| proto::settings::check_board(board, faults);
                (Style::read(&request, language, faults), faults.under("board", check_board))
            })
        });
        let (style, board) = read.await?;
        let is_slow = !style.is_quick(&board, 0);
        answer(self.offload(&caller, is_slow, move |_| Ok(style.draw_board(&board)?)).await?)
    }
}
