//! `BoardService`.

use super::{
    Answer, Handlers, Incoming, answer,
    generated::board_service_server::BoardService,
    requests::{self, check},
};
use crate::{
    boards::analysis,
    error::Error,
    files,
    games::Freshness,
    proto::{self, pictures::Style, render_board_request::Subject, *},
    rules::{BoardDraft, Faults, PRESETS, Square},
};

#[tonic::async_trait]
impl BoardService for Handlers {
    async fn list_presets(&self, _: Incoming<ListPresetsRequest>) -> Answer<ListPresetsResponse> {
        let presets = PRESETS.iter().map(|preset| {
            let draft = BoardDraft { preset: preset.name.to_owned(), ..BoardDraft::default() };
            let board = draft.build(Square::OFF_BOARD, &mut Faults::default());
            (preset.name.to_owned(), proto::settings::write_board(&board))
        });
        answer(ListPresetsResponse { presets: presets.collect() })
    }

    async fn analyze_board(
        &self,
        request: Incoming<AnalyzeBoardRequest>,
    ) -> Answer<AnalyzeBoardResponse> {
        let (caller, request) = self.decode(request).await?;
        let analyze = move || {
            let (settings, question) = check(|faults| {
                let settings = requests::settings(&request.settings, 0, faults);
                (settings, proto::analysis::read_question(&request, faults))
            })?;
            let analysis = analysis::analyze(&settings, question, &mut |_| {})?;
            Ok::<_, Error>(proto::analysis::write_analysis(&analysis))
        };
        answer(self.workers.compute.run(caller.party(), analyze).await??)
    }

    async fn generate_board(
        &self,
        request: Incoming<GenerateBoardRequest>,
    ) -> Answer<GenerateBoardResponse> {
        let (caller, request) = self.decode(request).await?;
        let generate = move || {
            let wish = check(|faults| proto::analysis::read_wish(&request, faults))?;
            Ok::<_, Error>(proto::analysis::generate(&wish, &mut |_| {})?)
        };
        answer(self.workers.compute.run(caller.party(), generate).await??)
    }

    async fn render_board(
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

    async fn read_board(&self, request: Incoming<ReadBoardRequest>) -> Answer<ReadBoardResponse> {
        let (caller, request) = self.decode(request).await?;
        let hints = check(|faults| files::check_upload(&request, faults))?;
        let read = move || files::read_upload(&request.file, &hints).map_err(Error::from);
        answer(self.workers.compute.run(caller.party(), read).await??)
    }
}
