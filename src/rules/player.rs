use std::{fmt, sync::Arc};

/// The caller's own id for a person. Cheap to clone, since every step of a roll names one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(Arc<str>);

impl PlayerId {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for PlayerId {
    fn from(id: &str) -> Self {
        Self(id.into())
    }
}

/// In quotes and escaped, as a message wants it.
impl fmt::Display for PlayerId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&super::quoted(&self.0))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub display_name: String,
    pub bot: bool,
    pub entropy: String,
    /// The piece that they ask for, or 0.
    pub piece: u32,
}

impl Player {
    pub fn human(id: &str) -> Self {
        Self {
            id: id.into(),
            display_name: id.to_owned(),
            bot: false,
            entropy: String::new(),
            piece: 0,
        }
    }

    pub fn bot(id: &str) -> Self {
        Self { bot: true, ..Self::human(id) }
    }
}
