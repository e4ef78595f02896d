//! What is said about a file. The readers know no language: a message is put into words at the end.

use std::{fmt, io};

use crate::{
    language::{FluentArgs, Language},
    rules::safe_text,
};

const MAX_QUOTED_CHARS: usize = 64;
const MAX_LISTED: usize = 10;

pub type Result<T, E = Message> = std::result::Result<T, E>;

/// A message of `locales/`, and its variables: `message!("message-id", name = value)`.
macro_rules! message {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::files::message::Message::new($id)$(.with(stringify!($name), $value))*
    };
}

/// Returns a [`message!`] as the error.
macro_rules! refuse {
    ($($message:tt)+) => {
        return Err($crate::files::message::message!($($message)+).into())
    };
}

/// Returns a [`message!`] as the error, unless the condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            $crate::files::message::refuse!($($message)+);
        }
    };
}

pub(super) use {message, refuse, require};

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    id: &'static str,
    variables: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(i64),
    Text(String),
    Hint(Hint),
    Message(Message),
}

/// Something that the person can set, which a message may advise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    Squares,
    Encoding,
    Sheet,
}

/// Who reads a message, which settles what each [`Hint`] is called too.
#[derive(Clone, Copy)]
pub enum Audience {
    Command(Language),
    Page(Language),
}

/// Why a file cannot be used: a message for each fault.
#[derive(Debug)]
pub struct Refusal(pub Vec<Message>);

impl Message {
    pub const fn new(id: &'static str) -> Self {
        Self { id, variables: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.variables.push((name, value.into()));
        self
    }
}

impl Audience {
    /// One line, in which nothing from the file can steer a terminal.
    pub fn say(self, message: &Message) -> String {
        let mut arguments = FluentArgs::new();
        for (name, value) in &message.variables {
            match value {
                Value::Number(number) => arguments.set(*name, *number),
                Value::Text(text) => arguments.set(*name, safe_text(text)),
                Value::Hint(hint) => arguments.set(*name, self.name_of(*hint)),
                Value::Message(inner) => arguments.set(*name, self.say(inner)),
            }
        }
        let (Self::Command(language) | Self::Page(language)) = self;
        language.format(message.id, Some(&arguments))
    }

    pub fn say_each<'a>(self, messages: impl IntoIterator<Item = &'a Message>) -> Vec<String> {
        messages.into_iter().map(|message| self.say(message)).collect()
    }

    /// A line for each fault.
    pub fn error(self, refusal: impl Into<Refusal>) -> anyhow::Error {
        anyhow::Error::msg(self.say_each(&refusal.into().0).join("\n  "))
    }

    pub fn io_error(self, error: io::Error) -> anyhow::Error {
        anyhow::Error::new(error).context(self.say(&message!("files-unreadable")))
    }

    fn name_of(self, hint: Hint) -> String {
        match (self, hint) {
            (Self::Command(_), Hint::Squares) => "--squares".to_owned(),
            (Self::Command(_), Hint::Encoding) => "--encoding".to_owned(),
            (Self::Command(_), Hint::Sheet) => "--sheet".to_owned(),
            (Self::Page(_), Hint::Squares) => self.say(&message!("files-hint-squares")),
            (Self::Page(_), Hint::Encoding) => self.say(&message!("files-hint-encoding")),
            (Self::Page(_), Hint::Sheet) => self.say(&message!("files-hint-sheet")),
        }
    }
}

/// For the files that only programmers and operators write.
pub const IN_ENGLISH: Audience = Audience::Command(Language::ENGLISH);

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&IN_ENGLISH.say(self))
    }
}

impl std::error::Error for Message {}

impl From<Message> for Refusal {
    fn from(message: Message) -> Self {
        Self(vec![message])
    }
}

macro_rules! values {
    ($($from:ty => $make:expr,)+) => {$(
        impl From<$from> for Value {
            fn from(value: $from) -> Self {
                $make(value)
            }
        }
    )+};
}

values! {
    i32 => |number| Value::Number(i64::from(number)),
    u32 => |number| Value::Number(i64::from(number)),
    usize => |number| Value::Number(number as i64),
    &str => |text| Value::Text(String::from(text)),
    String => Value::Text,
    Hint => Value::Hint,
    Message => Value::Message,
}

/// The start of a text from the file, in quotation marks.
pub fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(MAX_QUOTED_CHARS).collect();
    format!("\"{shown}\"{}", if shown.len() < text.len() { "..." } else { "" })
}

/// The first few of `items`.
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    let mut items = items.into_iter();
    let mut first: Vec<_> = items.by_ref().take(MAX_LISTED).collect();
    first.extend(items.next().map(|_| "…".to_owned()));
    first.join(", ")
}
