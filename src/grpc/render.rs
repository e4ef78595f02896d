//! `RenderBoard`.

use super::{
    Answer, Handlers, Incoming, answer,
    requests::{self, check},
};
use crate::{
    error::Error,
    games::Freshness,
    proto::{self, pictures::Style, render_board_request::Subject, *},
    rules::Faults,
};

impl Handlers {
    pub(super) async fn render(
        &self,
        request: Incoming<RenderBoardRequest>,
    ) -> Answer<RenderBoardResponse> {
        let is_large = request.get_ref().is_large();
        let (caller, request) = self.decode(request).await?;
        if let Some(Subject::GameId(game_id)) = &request.subject {
            let address = caller.game(game_id)?;
            let style = check(|faults| {
                requests::game_id(game_id, faults);
                Style::read(&request, faults)
            })?;
            let game = self.games.open(address, Freshness::Current).await?.game.clone();
            let is_slow = !style.is_quick(&game.settings().board, game.seats().len());
            return answer(
                self.offload(&caller, is_slow, move |_| Ok(style.draw_game(&game)?)).await?,
            );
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
                (Style::read(&request, faults), faults.under("board", check_board))
            })
        });
        let (style, board) = read.await?;
        let is_slow = !style.is_quick(&board, 0);
        answer(self.offload(&caller, is_slow, move |_| Ok(style.draw_board(&board)?)).await?)
    }
}
