//! The game on a whole screen, played with single keys.

mod board;
mod braille;
mod cell;
mod dice;
mod entry;
mod line;
mod palette;
mod panel;
mod prompt;
mod tty;
mod view;

use std::{collections::VecDeque, time::Duration};

use anyhow::Context;
use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use tokio::{task::JoinSet, time::sleep};

use super::{
    Exit, Session,
    orders::Order,
    part::Need,
    quiz,
    session::News,
    signals::{HANG_UP, INTERRUPT},
};
use entry::{Entry, Pressed};
use tty::Tty;
use view::View;

/// How often a countdown is redrawn.
const TICK: Duration = Duration::from_millis(500);

enum Input {
    Order(Order),
    Quit,
    Signal(u8),
    Suspend,
    /// By columns and rows.
    Scroll(i32, i32),
    Resize,
}

pub async fn run(session: &mut Session) -> anyhow::Result<Exit> {
    let (mut tty, mut view) = (Tty::take()?, View::default());
    let (mut odds, mut odds_asked_at) = (JoinSet::new(), 0);
    // Keys typed ahead wait for the order before them, so that "Enter s q" saves the roll.
    let (mut orders, mut is_quitting) = (VecDeque::new(), false);
    let is_automatic = session.part.automatic;

    while !session.is_over() {
        if !session.is_connected {
            orders.clear();
        }
        while session.is_ready()
            && let Some(order) = orders.pop_front()
        {
            session.give(order);
        }
        let is_leaving = is_quitting && (session.is_settled() || !session.is_connected);
        view.asks_to_save = is_leaving && session.is_unsaved();
        if is_leaving && !view.asks_to_save {
            return Ok(Exit::Normal);
        }
        view.entry.follow(open_question(session).filter(|_| !is_quitting));
        // A frame that is about to be outdated is not worth drawing.
        if !tty.has_events() && (!session.is_behind() || !session.is_connected) {
            tty.paint(&view.frame(session, Tty::size()))?;
        }
        let sequence = session.game.sequence();
        if odds.is_empty()
            && odds_asked_at < sequence
            && session.game.current_player().is_some()
            && session.is_ready()
        {
            odds_asked_at = sequence;
            odds.spawn(session.odds());
        }

        let is_timed = session.game.deadline().is_some();
        tokio::select! {
            news = session.next() => match news? {
                News::Event(event) => view.show(&event, session),
                News::Verdict(verdict) => view.verdict = Some(verdict),
                News::Notice(notice) => view.note(notice),
                News::Nothing => {}
            },
            // A game that is too complex for odds is played without them.
            Some(answer) = odds.join_next() => view.odds = answer?.unwrap_or_default(),
            event = tty.next_event() => match read(event.context("cannot read the keyboard")?, &mut view.entry) {
                Some(Input::Order(order)) if is_quitting && session.is_unsaved() => match order {
                    Order::Save => orders.push_back(order),
                    Order::Judge { passed: true } => return Ok(Exit::Normal),
                    _ => (is_quitting, session.part.automatic) = (false, is_automatic),
                },
                Some(Input::Order(order)) if !is_quitting && allows(session, &order) => orders.push_back(order),
                Some(Input::Quit) if is_quitting => return Ok(Exit::Normal),
                Some(Input::Quit) => {
                    (is_quitting, session.part.automatic) = (true, false);
                    view.entry = Entry::default();
                }
                Some(Input::Signal(number)) => return Ok(Exit::Signal(number)),
                Some(Input::Suspend) => tty.suspend()?,
                Some(Input::Scroll(columns, rows)) => view.scroll(columns, rows),
                Some(Input::Resize) => tty.forget(),
                Some(Input::Order(_)) | None => {}
            },
            () = sleep(TICK), if is_timed => {}
        }
    }
    (view.asks_to_save, view.entry) = (false, Entry::default());
    view.odds.clear();
    tty.leave_showing(&view.frame(session, Tty::size()))?;
    Ok(Exit::Normal)
}

/// A watcher's key may well be able to undo or start, but a watcher must not by a slip.
fn allows(session: &Session, order: &Order) -> bool {
    *order == Order::Save || session.part.is_player() || session.part.is_referee
}

/// The roll whose question is to be answered at this keyboard.
fn open_question(session: &Session) -> Option<u32> {
    match session.cue_for_person()?.need {
        Need::Answer { roll_number } => Some(roll_number),
        _ => None,
    }
}

fn read(event: Option<Event>, entry: &mut Entry) -> Option<Input> {
    let key = match event {
        None => return Some(Input::Signal(HANG_UP)),
        Some(Event::Resize(..)) => return Some(Input::Resize),
        Some(event) => event.as_key_press_event()?,
    };
    match entry.press(key) {
        Pressed::Other => command(key),
        Pressed::Edited => None,
        Pressed::Sent { roll_number, typed } => match quiz::command(&typed) {
            Some(letter) => command(KeyCode::Char(letter.parse().ok()?).into()),
            None => Some(Input::Order(Order::Answer { roll_number, typed })),
        },
    }
}

fn command(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<Input> {
    let letter = code.as_char().map(|letter| letter.to_ascii_lowercase());
    Some(match (modifiers.contains(KeyModifiers::CONTROL), letter, code) {
        (true, Some('c'), _) => Input::Signal(INTERRUPT),
        (true, Some('z'), _) => Input::Suspend,
        (true, Some('l'), _) => Input::Resize,
        (true, Some('d'), _) | (false, Some('q'), _) => Input::Quit,
        // Ctrl-J is a line feed, which is how Enter arrives if it was typed before the start.
        (true, Some('j'), _) | (false, Some(' ' | 'r'), _) | (_, _, KeyCode::Enter) => {
            Input::Order(Order::Roll)
        }
        (false, Some('y'), _) => Input::Order(Order::Judge { passed: true }),
        (false, Some('n'), _) => Input::Order(Order::Judge { passed: false }),
        (false, Some('+'), _) => Input::Order(Order::Grant),
        (false, Some('u'), _) => Input::Order(Order::Undo),
        (false, Some('s'), _) => Input::Order(Order::Save),
        (false, Some('g'), _) => Input::Order(Order::Start),
        (_, _, KeyCode::Left) => Input::Scroll(-1, 0),
        (_, _, KeyCode::Right) => Input::Scroll(1, 0),
        (_, _, KeyCode::Up) => Input::Scroll(0, -1),
        (_, _, KeyCode::Down) => Input::Scroll(0, 1),
        _ => return None,
    })
}
