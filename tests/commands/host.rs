//! `host`, on loopback and in a folder of its own.

use std::{
    fs,
    io::{BufRead, BufReader, Lines},
    net::TcpListener,
    path::Path,
    process::{ChildStdout, Command, Stdio},
};

use snakeladder::proto::{ErrorReason as Reason, *};

use crate::{common::*, run};

fn host(folder: &Path) -> Command {
    let mut command = binary();
    command.args(["host", "--address", "127.0.0.1", "--data"]).arg(folder.join("data"));
    command
}

struct Hosting {
    process: Process,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Hosting {
    fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Self { process: Process(child), lines }
    }

    fn line(&mut self) -> String {
        self.lines.next().expect("another line").unwrap()
    }

    /// All that it prints on starting.
    fn notice(&mut self) -> String {
        let mut notice = String::new();
        while !notice.contains("Keep this window open") {
            notice += &self.line();
        }
        notice
    }
}

#[derive(Debug, PartialEq)]
struct Link {
    port: u16,
    pass: String,
    key: String,
}

impl Link {
    fn read(link: &str) -> Self {
        let rest = link.trim().strip_prefix("http://localhost:").expect(link);
        let (port, secrets) = rest.split_once("/#pass=").unwrap();
        let (pass, key) = secrets.split_once("&key=").unwrap();
        Self { port: port.parse().unwrap(), pass: pass.into(), key: key.into() }
    }

    fn visitor(&self) -> Caller {
        Caller::to(format_args!("127.0.0.1:{}", self.port))
    }
}

#[tokio::test]
async fn only_the_host_starts_games_and_finds_them_again_the_next_day() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = Hosting::start(host(folder.path()).args(["--print-link", "--port", "0"]));
    let link = Link::read(&first.line());
    let notice = first.notice();
    assert!(!notice.contains(&link.pass) && !notice.contains(&link.key));
    assert!(notice.contains("Other devices cannot reach this computer."), "{notice}");
    let refused = link.visitor().games().create_game(CreateGameRequest::default()).await;
    assert_eq!(reason(&refused), Reason::BadCredentials);
    let host_with_pass = link.visitor().with_key(&link.pass);
    let game = host_with_pass.create("", scripted(30, &[3]), &["ann", "bob"]).await;
    drop(first);

    let mut second = Hosting::start(host(folder.path()).arg("--print-link"));
    let next = Link::read(&second.line());
    assert_eq!((&next.pass, &next.key), (&link.pass, &link.key));
    let listed =
        next.visitor().with_key(&next.key).games().list_games(ListGamesRequest::default()).await;
    assert_eq!(listed.unwrap().into_inner().games, [game]);
}

#[tokio::test]
async fn a_game_is_still_there_years_later() {
    let folder = tempfile::tempdir().unwrap();
    let start = || {
        let mut hosting = Hosting::start(host(folder.path()).args(["--print-link", "--port", "0"]));
        (Link::read(&hosting.line()), hosting)
    };
    let (link, first) = start();
    let game = link.visitor().with_key(&link.pass).create("", scripted(30, &[3]), &[]).await;
    drop(first);
    let store = rusqlite::Connection::open(folder.path().join("data/games.db")).unwrap();
    let age = "UPDATE games SET active = active - 5 * 365 * 86400; DELETE FROM guest_games";
    store.execute_batch(age).unwrap();

    let (link, _second) = start();
    let size = || store.query_one("SELECT bytes FROM guest_games", [], |row| row.get::<_, i64>(0));
    eventually("the sweep has measured the game", async || size().ok()).await;
    assert_eq!(link.visitor().with_key(&link.key).get(&game.uid).await.unwrap(), game);
}

#[test]
fn of_several_that_start_at_once_one_serves_and_the_others_lead_to_it() {
    let folder = tempfile::tempdir().unwrap();
    let start = |_| Hosting::start(host(folder.path()).args(["--print-link", "--port", "0"]));
    let mut all = [1, 2, 3, 4].map(start);
    let links = all.each_mut().map(|hosting| Link::read(&hosting.line()));
    assert!(links.iter().all(|link| *link == links[0]));
    let gives_way = |hosting: &mut Hosting| {
        hosting.line().contains("already running") && hosting.process.0.wait().unwrap().success()
    };
    assert_eq!(all.each_mut().map(gives_way).iter().filter(|gave_way| **gave_way).count(), 3);
}

#[test]
fn it_moves_on_from_a_busy_port_and_stays_on_the_new_one() {
    let (folder, busy) = (tempfile::tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let busy_port = busy.local_addr().unwrap().port();
    let port = |flags: &[&str]| {
        Link::read(&Hosting::start(host(folder.path()).arg("--print-link").args(flags)).line()).port
    };
    let moved = port(&["--port", &busy_port.to_string()]);
    assert_ne!(moved, busy_port);
    // It tries 20 ports, since another test may have taken this one meanwhile.
    assert!(port(&[]).wrapping_sub(moved) < 20);
}

#[test]
fn a_damaged_secret_is_replaced_and_an_error_can_wait_to_be_read() {
    let folder = tempfile::tempdir().unwrap();
    let link = || {
        let mut command = host(folder.path());
        Link::read(&Hosting::start(command.args(["--print-link", "--port", "0"])).line())
    };
    let before = link();
    fs::write(folder.path().join("data/pass"), "").unwrap();
    let after = link();
    assert!(after.pass.len() == 32 && after.pass != before.pass && after.key == before.key);

    let other = tempfile::tempdir().unwrap();
    fs::write(other.path().join("data"), "a file").unwrap();
    let ended = run(host(other.path()).arg("--wait-on-error"), "\n");
    ended.assert_refused("Snakes and Ladders cannot run: ");
    assert!(ended.err.ends_with("Press Enter to close this window.\n"), "{ended:#?}");
}

#[cfg(target_os = "linux")]
#[test]
fn the_secrets_go_to_the_browser_and_to_files_that_only_their_owner_can_read() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let notice = || {
        let mut command = host(folder.path());
        Hosting::start(command.args(["--port", "0"]).env("PATH", folder.path())).notice()
    };
    let without_browser = notice();
    assert!(without_browser.contains("snakeladder host --print-link"), "{without_browser}");

    let browser = folder.path().join("xdg-open");
    fs::write(&browser, "#!/bin/sh\necho \"$1\" > \"$0.opened\"\n").unwrap();
    fs::set_permissions(&browser, PermissionsExt::from_mode(0o755)).unwrap();
    let with_browser = notice();
    assert!(with_browser.contains("Your page is open"), "{with_browser}");
    let link = Link::read(&fs::read_to_string(browser.with_extension("opened")).unwrap());
    let printed = without_browser + &with_browser;
    assert!(!printed.contains(&link.pass) && !printed.contains(&link.key));

    for name in ["", "pass", "key", "games.db"] {
        let file = fs::metadata(folder.path().join("data").join(name)).unwrap();
        assert_eq!(file.permissions().mode() & 0o077, 0, "{name}");
    }
}
