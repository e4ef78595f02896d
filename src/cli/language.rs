//! The language of what a command says to players and teachers.

use crate::language::Language;

#[derive(Clone, Copy, clap::Args)]
pub struct LanguageFlag {
    /// The language of the game and of what is said about files, such as es or pt-BR [default: your locale's]
    #[arg(long, value_name = "TAG", env = "SNAKELADDER_LANGUAGE", value_parser = parse)]
    language: Option<Language>,
}

impl LanguageFlag {
    pub fn chosen(self) -> Language {
        let of_locale = || sys_locale::get_locales().find_map(|tag| Language::matching(&tag));
        self.language.or_else(of_locale).unwrap_or_default()
    }
}

fn parse(tag: &str) -> Result<Language, String> {
    Language::matching(tag).ok_or_else(|| {
        format!("choose one of {}", Vec::from_iter(Language::all().map(Language::tag)).join(", "))
    })
}
