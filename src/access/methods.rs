//! Who may call each method. A method that is not listed here is closed to everyone.

use super::{
    Caller,
    caller::{
        NOT_FOR_GUESTS,
        Role::{self, *},
    },
};
use crate::error::{Error, Result};

const KEYS: &[Role] = &[Key];
const GUESTS: &[Role] = &[Key, Guest];
const HOSTS: &[Role] = &[Key, Host, GuestHost];
const ROLLERS: &[Role] = &[Key, Host, GuestHost, Seat, Roll];
const READERS: &[Role] = &[Key, Host, GuestHost, Seat, Watch, Join, Roll];
/// Its handler lets a token draw only its game, and a guest only a board.
const READERS_AND_GUESTS: &[Role] = &[Key, Host, GuestHost, Seat, Watch, Join, Roll, Guest];

#[rustfmt::skip]
const METHODS: &[(&str, Policy)] = &[
    ("snakeladder.v1.GameService.CreateGame", write(GUESTS)),
    ("snakeladder.v1.GameService.ImportGame", write(KEYS)),
    ("snakeladder.v1.GameService.FindGame", write(KEYS)),
    ("snakeladder.v1.GameService.ListGames", read(KEYS)),
    ("snakeladder.v1.GameService.ErasePlayer", write(KEYS)),
    ("snakeladder.v1.GameService.JoinGame", write(&[Key, Host, GuestHost, Join])),
    ("snakeladder.v1.GameService.StartGame", write(HOSTS)),
    ("snakeladder.v1.GameService.RollDice", write(ROLLERS)),
    ("snakeladder.v1.GameService.Batch", Policy { is_batch: true, ..write(HOSTS) }),
    ("snakeladder.v1.GameService.UndoRoll", write(HOSTS)),
    ("snakeladder.v1.GameService.LeaveGame", write(&[Key, Host, GuestHost, Seat])),
    ("snakeladder.v1.GameService.ResolveChallenge", write(HOSTS)),
    ("snakeladder.v1.GameService.GrantRolls", write(HOSTS)),
    ("snakeladder.v1.GameService.SkipTurn", write(HOSTS)),
    ("snakeladder.v1.GameService.EndGame", write(HOSTS)),
    ("snakeladder.v1.GameService.CancelGame", write(HOSTS)),
    ("snakeladder.v1.GameService.DeleteGame", write(&[Key, GuestHost])),
    ("snakeladder.v1.GameService.IssueSeatToken", write(HOSTS)),
    ("snakeladder.v1.GameService.IssueGameToken", read(HOSTS)),
    ("snakeladder.v1.GameService.RevokeGameTokens", write(HOSTS)),
    ("snakeladder.v1.GameService.GetGame", read(READERS)),
    ("snakeladder.v1.GameService.StreamEvents", read(READERS)),
    ("snakeladder.v1.GameService.ExportGame", heavy(READERS)),
    ("snakeladder.v1.GameService.GetOdds", heavy(READERS)),
    ("snakeladder.v1.GameService.RedeemJoinCode", Policy { audience: Audience::Strangers, ..read(&[]) }),
    // A backend must not find games with its labels and its players that it never asked for.
    ("snakeladder.v1.GameService.PlayAgain", write(&[Key, GuestHost])),
    ("snakeladder.v1.GameService.GetNextGame", read(READERS)),
    ("snakeladder.v1.GameService.GetQuestion", read(READERS)),
    ("snakeladder.v1.GameService.AnswerQuestion", write(ROLLERS)),
    ("snakeladder.v1.GameService.GetMarks", heavy(ROLLERS)),
    ("snakeladder.v1.GameService.SummarizeMarks", heavy(HOSTS)),
    ("snakeladder.v1.GameService.ExportMarks", heavy(HOSTS)),
    ("snakeladder.v1.GameService.AcceptAnswer", write(HOSTS)),

    ("snakeladder.v1.BoardService.ListPresets", read(GUESTS)),
    ("snakeladder.v1.BoardService.AnalyzeBoard", read(GUESTS)),
    ("snakeladder.v1.BoardService.GenerateBoard", read(GUESTS)),
    ("snakeladder.v1.BoardService.RenderBoard", heavy(READERS_AND_GUESTS)),
    ("snakeladder.v1.BoardService.ReadBoard", read(GUESTS)),
    ("snakeladder.v1.BoardService.ReadDeck", read(GUESTS)),

    ("snakeladder.v1.ResultService.GetLeaderboard", read(KEYS)),
    ("snakeladder.v1.ResultService.StreamResults", read(KEYS)),

    ("snakeladder.v1.FeedService.ReadFeed", read(KEYS)),
    ("snakeladder.v1.FeedService.StreamFeed", read(KEYS)),

    ("grpc.health.v1.Health.Check", HEALTH),
    ("grpc.health.v1.Health.Watch", HEALTH),
    ("grpc.reflection.v1.ServerReflection.ServerReflectionInfo", REFLECTION),
    ("grpc.reflection.v1alpha.ServerReflection.ServerReflectionInfo", REFLECTION),
];

const HEALTH: Policy = Policy { audience: Audience::Probes, ..read(&[]) };
const REFLECTION: Policy = Policy { audience: Audience::Tools, ..read(&[]) };
const CLOSED: Policy = write(&[]);

const fn read(roles: &'static [Role]) -> Policy {
    Policy { is_read: true, ..write(roles) }
}

const fn heavy(roles: &'static [Role]) -> Policy {
    Policy { is_heavy: true, ..read(roles) }
}

const fn write(roles: &'static [Role]) -> Policy {
    Policy { audience: Audience::Roles(roles), is_read: false, is_heavy: false, is_batch: false }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Policy {
    pub audience: Audience,
    /// The method changes nothing, so it can still be refused once its reply is known.
    pub is_read: bool,
    /// A game's game tokens make such calls one at a time.
    pub is_heavy: bool,
    /// Its request may be long enough for a command for each player.
    pub is_batch: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Anyone may call, within the room that health checks have to themselves.
    Probes,
    /// Anyone may call, within the room that reflection has to itself.
    Tools,
    /// Anyone may call, with no credential. Wrong guesses are counted by address.
    Strangers,
    Roles(&'static [Role]),
}

impl Policy {
    pub fn of(full_name: &str) -> Self {
        METHODS.iter().find(|(name, _)| *name == full_name).map_or(CLOSED, |(_, policy)| *policy)
    }

    pub fn authorize(&self, caller: &Caller) -> Result<()> {
        let Audience::Roles(roles) = self.audience else { return Ok(()) };
        Err(Error::NotAllowed(match caller.role() {
            role if roles.contains(&role) => return Ok(()),
            Guest => return Err(NOT_FOR_GUESTS),
            Seat => {
                "a seat token may only roll, answer, leave and read its game; this needs an API key"
            }
            Watch => "this token may only read its game",
            Join => "this token may only join and read its game; joining gives a seat token",
            Roll => "this token may only roll, answer and read its game",
            Host | GuestHost => "a host's token may only run its game; this needs an API key",
            Key | Stranger => "this method is closed",
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::proto::DESCRIPTORS;

    #[test]
    fn the_table_has_each_method_of_the_contract_once_and_any_other_is_closed() {
        let methods = DESCRIPTORS.services().flat_map(|service| Vec::from_iter(service.methods()));
        let mut in_contract = Vec::from_iter(methods.map(|method| method.full_name().to_owned()));
        let mut listed = Vec::from_iter(METHODS.iter().map(|(name, _)| *name));
        listed.retain(|name| name.starts_with("snakeladder."));
        in_contract.sort();
        listed.sort();
        assert_eq!(listed, in_contract);
        assert_eq!(Policy::of("snakeladder.v1.BoardService.GetGame"), CLOSED);
    }
}
