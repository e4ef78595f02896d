//! Pictures, as `RenderBoard` and the command both ask for them.

use prost::Message;

use super::{
    GameSettings, Page, Paper, RenderBoardRequest, RenderBoardResponse, RenderFormat,
    fields::Fields, quiz, settings,
};
use crate::{
    boards::drawing::{self, DEFAULT_PNG_WIDTH, Look, PNG_WIDTH, Png, Rasterizer, Scene, Theme},
    language::Language,
    rules::{Board, Event, Faults, Game, Happening, Sequence, Settings, Step, quiz::Deck},
};

/// Text or SVG with no more squares and players than this is quick enough for any thread.
const MAX_QUICK: usize = 150;
/// What a stock gRPC client accepts.
const MAX_REPLY_BYTES: usize = 4 << 20;

/// How to draw: a request that has been checked, less its subject.
pub struct Style {
    /// The event after which to draw a game, unless it is the latest.
    pub sequence: Option<Sequence>,
    format: RenderFormat,
    width: u32,
    theme: Theme,
    /// In place of the game's.
    language: Option<Language>,
    page: Option<Page>,
    /// That of `page`.
    deck: Option<Deck>,
}

impl Style {
    /// Of use only if no fault was added.
    pub fn read(
        request: &RenderBoardRequest,
        language: Option<Language>,
        faults: &mut Faults,
    ) -> Self {
        if RenderFormat::try_from(request.format).is_err() {
            let advice = "use RENDER_FORMAT_TEXT, RENDER_FORMAT_SVG or RENDER_FORMAT_PNG";
            faults.add("format", format!("{} is not defined; {advice}", request.format));
        }
        if let Some(page) = &request.page {
            if request.format() == RenderFormat::Text {
                faults.add("format", "a page cannot be text; ask for SVG or PNG");
            }
            if Paper::try_from(page.paper).is_err() {
                let message =
                    format!("{} is not defined; use PAPER_A4 or PAPER_LETTER", page.paper);
                faults.add("page.paper", message);
            }
            faults.name("page.title", &page.title);
        }
        let deck = request.page.as_ref().and_then(|page| page.deck.as_ref());
        Self {
            sequence: Some(faults.natural("sequence", request.sequence)).filter(|it| *it > 0),
            format: request.format(),
            width: faults.number_or("width", request.width, PNG_WIDTH, DEFAULT_PNG_WIDTH),
            theme: Theme::read(&request.theme, faults),
            language,
            page: request.page.clone(),
            deck: deck.map(|deck| faults.under("page.deck", |it| quiz::read_deck(deck, it))),
        }
    }

    pub fn is_quick(&self, board: &Board, players: usize) -> bool {
        let is_small = board.last().index().max(players) <= MAX_QUICK && board.notes().len() <= 20;
        is_small && self.format != RenderFormat::Png && self.page.is_none()
    }

    pub fn draw_board(&self, board: &Board) -> Result<RenderBoardResponse, Faults> {
        if self.sequence.is_some() {
            return Err(Faults::one("sequence", "is only for a game"));
        }
        let look = Look { language: self.language.unwrap_or_default(), theme: &self.theme };
        let Some(page) = &self.page else { return self.picture(Scene::of(board), look) };
        let mut asked = GameSettings {
            board: Some(settings::write_board(board)),
            rules: page.rules.clone(),
            dice: page.dice.clone(),
            ..GameSettings::default()
        };
        if let Some(deck) = &self.deck {
            Faults::gather(|faults| {
                faults.under("page.deck", |it| quiz::fit(&mut asked, deck, it))
            })?;
        }
        let check = |faults: &mut Faults| settings::check(&asked, 0, faults);
        self.page(page, &Faults::gather(|faults| faults.under("page", check))?, look)
    }

    /// `latest` is the last of the events that made `game`, with at least the one before it.
    pub fn draw_game(&self, game: &Game, latest: &[Event]) -> Result<RenderBoardResponse, Faults> {
        let settings = game.settings();
        let language = self.language.unwrap_or_else(|| settings.language());
        let look = Look { language, theme: &self.theme };
        match &self.page {
            None => {
                let (board, players) = (&settings.board, &game.players());
                self.picture(Scene { board, players, latest_move: move_in(latest) }, look)
            }
            Some(page @ Page { rules: None, dice: None, .. }) => self.page(page, settings, look),
            Some(_) => {
                Err(Faults::one("page", "a game has its own rules and dice; leave them out"))
            }
        }
    }

    fn picture(&self, scene: Scene<'_>, look: Look<'_>) -> Result<RenderBoardResponse, Faults> {
        within_limit(match self.format {
            RenderFormat::Svg => RenderBoardResponse::default().with_svg(drawing::svg(scene, look)),
            RenderFormat::Png => Rasterizer::new(look, self.width).scene(scene)?.into(),
            RenderFormat::Text | RenderFormat::Unspecified => {
                let mut lines = drawing::text(scene.board, scene.players, look.language);
                lines.extend(drawing::move_in_words(scene, look.language));
                RenderBoardResponse::default().with_lines(lines)
            }
        })
    }

    fn page(
        &self,
        page: &Page,
        settings: &Settings,
        look: Look<'_>,
    ) -> Result<RenderBoardResponse, Faults> {
        let paper = match page.paper() {
            Paper::Letter => drawing::Paper::Letter,
            Paper::A4 | Paper::Unspecified => drawing::Paper::A4,
        };
        let page = drawing::Page { settings, title: &page.title, paper, deck: self.deck.as_ref() };
        let svg = |look| page.svg(look).map_err(|misfit| Faults::one("page", misfit));
        let mut reply = if self.format == RenderFormat::Png {
            let rasterizer = Rasterizer::new(look, self.width);
            let svg = svg(rasterizer.look)?;
            rasterizer.document(&settings.board, &svg)?.into()
        } else {
            RenderBoardResponse::default().with_svg(svg(look)?)
        };
        if let Some(deck) = page.deck {
            reply.cards = drawing::cards(deck, paper, look.language).map_err(|long| {
                Faults::one(format!("page.deck.questions[{}]", long.index), long)
            })?;
            reply.answer_key = drawing::answer_key(deck, paper, look.language);
        }
        within_limit(reply)
    }
}

impl From<Png> for RenderBoardResponse {
    fn from(Png { file, remarks }: Png) -> Self {
        Self { png: file, remarks, ..Self::default() }
    }
}

/// The steps of the last event. The end of a game has none, so it shows the move before it.
fn move_in(events: &[Event]) -> &[Step] {
    let last = events.iter().rfind(|event| !matches!(event.happening, Happening::Finished(_)));
    match last.map(|event| &event.happening) {
        Some(Happening::Rolled(rolled)) => &rolled.steps,
        Some(Happening::Resolved(resolved)) => &resolved.steps,
        _ => &[],
    }
}

fn within_limit(reply: RenderBoardResponse) -> Result<RenderBoardResponse, Faults> {
    let (field, advice) = match reply.encoded_len() {
        ..=MAX_REPLY_BYTES => return Ok(reply),
        bytes if reply.png.len() > bytes / 2 => ("width", "ask for a narrower PNG"),
        _ if !reply.cards.is_empty() => ("page.deck", "print fewer questions at a time"),
        _ => ("format", "draw a board with less on it"),
    };
    Err(Faults::one(field, format!("makes a reply of more than 4 MiB; {advice}")))
}
