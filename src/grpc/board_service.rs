//! `BoardService`.

use super::{
    Answer, Handlers, Incoming, accepted_language, answer,
    generated::board_service_server::BoardService,
    requests::{self, check},
};
use crate::{
    boards::analysis,
    error::Error,
    files::{self, Hints},
    proto::{self, *},
    rules::{BoardDraft, Faults, PRESETS, Square, limits},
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
        self.render(request).await
    }

    async fn read_board(&self, request: Incoming<ReadBoardRequest>) -> Answer<ReadBoardResponse> {
        let language = accepted_language(&request).unwrap_or_default();
        let (caller, request) = self.decode(request).await?;
        let ReadBoardRequest { file, squares, encoding, sheet } = request;
        let hints = check(|faults| {
            let hints = files::check_upload(&file, &encoding, &sheet, language, faults);
            let squares = faults.number_or("squares", squares, limits::SQUARES, 0) as i32;
            Hints { squares: (squares != 0).then_some(squares), ..hints }
        })?;
        let read = move || files::read_uploaded_board(&file, &hints, language).map_err(Error::from);
        answer(self.workers.compute.run(caller.party(), read).await??)
    }

    async fn read_deck(&self, request: Incoming<ReadDeckRequest>) -> Answer<ReadDeckResponse> {
        let language = accepted_language(&request).unwrap_or_default();
        let (caller, request) = self.decode(request).await?;
        let ReadDeckRequest { file, encoding, sheet, .. } = &request;
        let hints = check(|faults| files::check_upload(file, encoding, sheet, language, faults))?;
        let read =
            move || files::read_uploaded_deck(&request, &hints, language).map_err(Error::from);
        answer(self.workers.compute.run(caller.party(), read).await??)
    }
}
