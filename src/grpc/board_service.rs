//! `BoardService`.

use tonic::Request;

use super::{
    Answer, Handlers, answer,
    generated::board_service_server::BoardService,
    requests::{self, check, split},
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
    async fn list_presets(&self, _: Request<ListPresetsRequest>) -> Answer<ListPresetsResponse> {
        let presets = PRESETS.iter().map(|preset| {
            let draft = BoardDraft { preset: preset.name.to_owned(), ..BoardDraft::default() };
            let board = draft.build(Square::OFF_BOARD, &mut Faults::default());
            (preset.name.to_owned(), proto::settings::write_board(&board))
        });
        answer(ListPresetsResponse { presets: presets.collect() })
    }

    async fn analyze_board(
        &self,
        request: Request<AnalyzeBoardRequest>,
    ) -> Answer<AnalyzeBoardResponse> {
        let (caller, request) = split(request);
        let analyze = move || {
            let (settings, question) = check(|faults| {
                let settings = requests::settings(&request.settings, 0, faults);
                (settings, proto::analysis::read_question(&request, faults))
            })?;
            let analysis = analysis::analyze(&settings, question, &mut |_| {})?;
            Ok::<_, Error>(proto::analysis::write_analysis(&analysis))
        };
        answer(self.workers.compute.run(&caller.tenant, analyze).await??)
    }

    async fn generate_board(
        &self,
        request: Request<GenerateBoardRequest>,
    ) -> Answer<GenerateBoardResponse> {
        let (caller, request) = split(request);
        let generate = move || {
            let wish = check(|faults| proto::analysis::read_wish(&request, faults))?;
            Ok::<_, Error>(proto::analysis::generate(&wish, &mut |_| {})?)
        };
        answer(self.workers.compute.run(&caller.tenant, generate).await??)
    }

    async fn render_board(
        &self,
        request: Request<RenderBoardRequest>,
    ) -> Answer<RenderBoardResponse> {
        let (caller, request) = split(request);
        let compute = &self.workers.compute;
        let board = match &request.subject {
            Some(Subject::GameId(game_id)) => {
                let address = caller.game(game_id)?;
                let style = check(|faults| {
                    requests::game_id(game_id, faults);
                    Style::read(&request, faults)
                })?;
                let game = self.games.open(address, Freshness::Current).await?.game.clone();
                let is_quick = style.is_quick(&game.settings().board, game.seats().len());
                let draw = move || style.draw_game(&game).map_err(Error::from);
                return answer(if is_quick {
                    draw()
                } else {
                    compute.run(&caller.tenant, draw).await?
                }?);
            }
            _ if caller.token().is_some() => {
                let why = "a token may draw its own game only; give its game_id";
                return Err(Error::NotAllowed(why).into());
            }
            Some(Subject::Board(board)) => board,
            None => &Board::default(),
        };
        let (style, board) = check(|faults| {
            let check_board = |faults: &mut Faults| proto::settings::check_board(board, faults);
            (Style::read(&request, faults), faults.under("board", check_board))
        })?;
        let is_quick = style.is_quick(&board, 0);
        let draw = move || style.draw_board(&board).map_err(Error::from);
        answer(if is_quick { draw() } else { compute.run(&caller.tenant, draw).await? }?)
    }

    async fn read_board(&self, request: Request<ReadBoardRequest>) -> Answer<ReadBoardResponse> {
        let (caller, request) = split(request);
        let hints = check(|faults| files::check_upload(&request, faults))?;
        let read = move || files::read_upload(&request.file, &hints).map_err(Error::from);
        answer(self.workers.compute.run(&caller.tenant, read).await??)
    }
}
