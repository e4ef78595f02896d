//! A store's format is the number of migrations that it has had.
//!
//! The table `store_format` also has `oldest_reader`: the oldest format whose release may use the
//! store. A migration that only adds leaves it alone, so the release before serves on.

use super::OpenError;

#[derive(Clone, Copy, Debug, Default)]
pub struct Format {
    pub version: i64,
    pub oldest_reader: i64,
}

impl Format {
    /// Those of this release's `migrations` that the store has not had.
    pub fn pending<'a>(
        self,
        migrations: &'a [&'a str],
        store: &str,
    ) -> Result<&'a [&'a str], OpenError> {
        let knows = migrations.len() as i64;
        if self.oldest_reader > knows {
            return Err(OpenError::TooNew {
                store: store.into(),
                needs: self.oldest_reader,
                knows,
            });
        }
        Ok(&migrations[self.version.clamp(0, knows) as usize..])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MIGRATIONS: [&str; 2] = ["first", "second"];

    fn pending(version: i64, oldest_reader: i64) -> Result<&'static [&'static str], OpenError> {
        Format { version, oldest_reader }.pending(&MIGRATIONS, "a store")
    }

    #[test]
    fn an_older_store_gets_the_migrations_that_it_lacks() {
        assert_eq!(pending(0, 0).unwrap(), MIGRATIONS);
        assert_eq!(pending(1, 1).unwrap(), ["second"]);
    }

    #[test]
    fn a_newer_store_is_used_only_if_it_allows_this_release() {
        assert!(pending(3, 2).unwrap().is_empty());
        assert!(matches!(pending(3, 3), Err(OpenError::TooNew { needs: 3, knows: 2, .. })));
    }
}
