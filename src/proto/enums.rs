//! Enums that the contract and the rules both have, variant for variant.

use crate::rules::{self, Faults};

/// An enum of the rules that travels as a number.
pub trait WireEnum: Sized {
    fn to_wire(self) -> i32;

    /// `None` for the unspecified value, and for a number that is not defined, which is a fault.
    fn from_wire(field: &str, number: i32, faults: &mut Faults) -> Option<Self>;

    /// For a field that has no default.
    fn required(field: &str, number: i32, faults: &mut Faults) -> Option<Self> {
        if number == 0 {
            faults.add(field, "is required");
        }
        Self::from_wire(field, number, faults)
    }
}

macro_rules! wire_enum {
    ($ours:ident = $wire:ident { $($variant:ident),+ }) => {
        impl WireEnum for rules::$ours {
            fn to_wire(self) -> i32 {
                match self {
                    $(Self::$variant => super::$wire::$variant.into(),)+
                }
            }

            fn from_wire(field: &str, number: i32, faults: &mut Faults) -> Option<Self> {
                match super::$wire::try_from(number) {
                    $(Ok(super::$wire::$variant) => Some(Self::$variant),)+
                    Ok(super::$wire::Unspecified) => None,
                    Err(_) => {
                        let names = [$(super::$wire::$variant.as_str_name()),+].join(", ");
                        faults.add(field, format!("{number} is not defined; use one of {names}"));
                        None
                    }
                }
            }
        }
    };
}

wire_enum!(Special = SpecialKind { Booster, MissTurn, Shield });
wire_enum!(Finish = Finish { Exact, Bounce, Pass });
wire_enum!(RollAgain = RollAgain { Never, OnMax, OnDoubles });
wire_enum!(Forfeit = Forfeit { Turn, Roll, Restart });
wire_enum!(Challenges = Challenges { Notes, Jumps, EverySquare });
wire_enum!(Names = Names { Unique, Generated });
wire_enum!(TurnTimeout = TurnTimeout { Roll, Skip, Remove });
wire_enum!(LobbyTimeout = LobbyTimeout { Cancel, Start, FillWithBots });
wire_enum!(State = GameState { Waiting, Running, Finished });
wire_enum!(EndReason = EndReason { Won, OthersLeft, RollLimit, Cancelled, Stopped, TimeUp });
wire_enum!(
    StepKind = StepKind {
        Move,
        Bounce,
        Overshoot,
        NotEntered,
        Snake,
        Ladder,
        ShieldGained,
        ShieldUsed,
        Booster,
        MissTurn,
        TurnMissed,
        Capture,
        Forfeit,
        Finish,
        Note,
        Challenge,
        SentBack
    }
);
