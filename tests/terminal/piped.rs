use std::{fs, process::Stdio};

use tempfile::tempdir;

use super::running::{BOB_WINS, Ended, Running, run, snakeladder};
use crate::common::binary;

fn play(arguments: &str, input: &str) -> Ended {
    run(tempdir().unwrap().path(), &format!("play {arguments}"), input)
}

#[test]
fn each_line_is_a_roll_until_someone_wins() {
    let ended = play(&format!("Ann Bob --script {BOB_WINS}"), &"\n".repeat(50));
    let story = ended.story();
    assert_eq!(
        story[..5],
        [
            "Ann joins.",
            "Bob joins.",
            "The game starts.",
            "Ann rolls 2: moves to 2.",
            "Bob rolls 1: moves to 1. Bob climbs a ladder to 38.",
        ]
    );
    assert_eq!(
        story[16..],
        ["Bob rolls 5: moves to 80. Bob climbs a ladder to 100. Bob finishes.", "Bob wins!"]
    );
    assert!(ended.out.contains("|100  B|") && !ended.out.contains('\u{1b}'), "{}", ended.out);
}

#[test]
fn the_end_of_the_input_ends_the_game_where_it_stands() {
    let ended = play("Ann Bob --script 3", "\r\n");
    assert_eq!(ended.story()[3..], ["Ann rolls 3: moves to 3."]);
}

#[test]
fn a_lone_player_gets_a_bot_and_an_undo_takes_its_roll_back_too() {
    let ended = play("Ann --script 2,3,5,6", "\nu\n\nq\n\n");
    let expected = [
        "Ann rolls 2: moves to 2.",
        "bot-1 rolls 3: moves to 3.",
        "bot-1's roll is taken back.",
        "Ann's roll is taken back.",
        "Ann rolls 5: moves to 5.",
        "bot-1 rolls 6: moves to 6.",
    ];
    assert_eq!(ended.story()[3..], expected);
}

#[test]
fn bots_and_auto_need_no_input() {
    for arguments in ["--bots 3 --seed s", "Ann Bob --auto --seed s"] {
        assert!(play(arguments, "").story().last().unwrap().ends_with(" wins!"));
    }
}

#[test]
fn odds_follow_the_position() {
    let ended = play(&format!("Ann Bob --script {BOB_WINS}"), "o\n\n\no\n");
    let odds: Vec<_> = ended.story().into_iter().filter(|line| line.starts_with("Odds")).collect();
    assert_eq!(odds, ["Odds: Ann 51%, Bob 49%.", "Odds: Ann 43%, Bob 57%."]);
}

#[test]
fn house_rules_and_specials_are_told() {
    let folder = tempdir().unwrap();
    let board = r#"{"squares": 12, "jumps": [{"fromSquare": 9, "toSquare": 1}], "specials": [
        {"square": 2, "kind": "SPECIAL_KIND_SHIELD"}, {"square": 3, "kind": "SPECIAL_KIND_BOOSTER"},
        {"square": 4, "kind": "SPECIAL_KIND_MISS_TURN"}]}"#;
    fs::write(folder.path().join("b.json"), board).unwrap();
    let arguments = "play Ann Bob --board b.json --capture --finish bounce --entry-rolls 2,3 \
                     --script 1,2,3,1,1,6,6,5";
    let expected = [
        "Ann rolls 1: needs 2 or 3 to enter.",
        "Bob rolls 2: moves to 2. Bob picks up a shield.",
        "Ann rolls 3: moves to 3. Ann finds a booster. Ann rolls again.",
        "Ann rolls 1: moves to 4. Ann will miss a turn.",
        "Bob rolls 1: moves to 3. Bob finds a booster. Bob rolls again.",
        "Bob rolls 6: moves to 9. Bob stops a snake with the shield. Ann misses a turn.",
        "Bob rolls 6: moves to 12. Bob bounces back to 9. Bob slides down a snake to 1.",
        "Ann rolls 5: moves to 9. Ann slides down a snake to 1. Ann sends Bob back to the start.",
    ];
    assert_eq!(run(folder.path(), arguments, &"\n".repeat(8)).story()[3..], expected);
}

#[test]
fn a_saved_game_goes_on_where_it_stopped() {
    let folder = tempdir().unwrap();
    run(folder.path(), &format!("play Ann Bob --script {BOB_WINS} --save g.json"), "\n\n\n")
        .story();
    let resumed = run(folder.path(), "play --resume g.json", &"\n".repeat(11));
    let story = resumed.story();
    assert_eq!(story[6..8], ["The game is loaded from a record.", "Bob rolls 6: moves to 44."]);
    assert_eq!(story.last(), Some(&"Bob wins!"));
}

#[test]
fn a_save_without_a_name_overwrites_no_other_game() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("snakeladder-1.json"), "mine").unwrap();
    let ended = run(folder.path(), "play Ann Bob", "s\n\ns\n");
    assert_eq!(ended.err, "Saved to snakeladder-2.json.\n".repeat(2));
    assert_eq!(fs::read_to_string(folder.path().join("snakeladder-1.json")).unwrap(), "mine");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_save_that_fails_halfway_leaves_the_old_file() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("g.json"), "the old game").unwrap();
    let mut command = std::process::Command::new("sh");
    let script = r#"trap '' XFSZ; ulimit -f 1; exec "$0" play Ann Bob --save g.json"#;
    command.args(["-c", script]).arg(binary().get_program()).current_dir(folder.path());
    command.env_remove("SNAKELADDER_SERVER");
    Running::start(command).finish().assert_refused("cannot save to g.json");
    assert_eq!(fs::read_to_string(folder.path().join("g.json")).unwrap(), "the old game");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn mistakes_are_named_before_play_begins() {
    for (arguments, cause) in [
        ("Ann Bob --save nowhere/g.json", "cannot save to nowhere/g.json"),
        ("Ann Bob --save .", "not a plain file"),
        ("--resume missing.json", "missing.json"),
        ("--resume g.json --capture", "cannot be used with"),
        ("Ann --seats 3", "nobody can join"),
        ("Ann Bob --dice 11", "--dice: must be"),
        (
            "Ann Bob --forfeit-after=3",
            "--forfeit-after: counts lucky throws, and there are none; set --roll-again too",
        ),
        ("Ann Ann", "\"Ann\""),
        ("Ann Bob --sides 1", "error: --sides: must be from 2 to 1000, not 1\n"),
        ("Ann \u{1b}[2J", "control character"),
    ] {
        let ended = play(arguments, "\n");
        ended.assert_refused(cause);
        assert!(ended.out.is_empty() && !ended.err.contains('\u{1b}'), "{ended:#?}");
    }
}

#[test]
fn a_slip_costs_no_turn() {
    let ended = play("Ann Bob --script 3", "jump\nu\n\n");
    assert_eq!(ended.story()[3..], ["Ann rolls 3: moves to 3."]);
    assert!(ended.err.contains("\"jump\" is no command") && ended.err.contains("Cannot undo"));
}

#[test]
fn a_reader_who_leaves_ends_the_game_quietly() {
    let (folder, (reader, writer)) = (tempdir().unwrap(), std::io::pipe().unwrap());
    drop(reader);
    let mut command = snakeladder(folder.path(), "play --bots 2");
    let output = command.stdin(Stdio::null()).stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn an_error_output_that_nobody_reads_changes_no_exit_code() {
    let commands = [
        ("keys new acme", 0),
        ("board generate --turns 30", 0),
        ("board render none.json", 1),
        ("verify none.json", 2),
    ];
    for (arguments, code) in commands {
        let (folder, (_, closed)) = (tempdir().unwrap(), std::io::pipe().unwrap());
        let output = snakeladder(folder.path(), arguments).stderr(closed).output().unwrap();
        assert_eq!(output.status.code(), Some(code), "{arguments}");
    }
}

#[test]
fn a_game_goes_on_when_nobody_reads_its_remarks() {
    let (folder, (_, closed)) = (tempdir().unwrap(), std::io::pipe().unwrap());
    fs::write(folder.path().join("keys"), "jump\n\n").unwrap();
    let mut command = snakeladder(folder.path(), "play Ann Bob --script 3");
    command.stdin(fs::File::open(folder.path().join("keys")).unwrap()).stderr(closed);
    assert!(String::from_utf8(command.output().unwrap().stdout).unwrap().contains("Ann rolls 3"));
}

#[test]
fn a_save_keeps_another_game_that_was_in_the_file_and_replaces_its_own() {
    let folder = tempdir().unwrap();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    run(folder.path(), "play Ann Bob --save g.json", "\ns\n\n").story();
    let resumed = run(folder.path(), "play --resume g.json --save g.json", "\n");
    assert_eq!(resumed.err, "Saved to g.json.\n");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);

    for (names, kept) in [("Cy Di", "g.1.json"), ("Ed Flo", "g.2.json")] {
        let earlier = read("g.json");
        let ended = run(folder.path(), &format!("play {names} --save g.json"), "\n");
        assert!(ended.err.contains("is kept as") && ended.err.contains(kept), "{ended:#?}");
        assert!(read(kept) == earlier && read("g.json") != earlier);
    }
}

#[test]
fn a_drawn_order_is_played_and_verified() {
    let folder = tempfile::tempdir().unwrap();
    let first_players = (1..=8).map(|seed| {
        let flags = format!("--random-order --seed {seed} --auto --max-rolls 3 --save g.json");
        let ended = run(folder.path(), &format!("play Ann Bob Cat {flags}"), "");
        let verified = run(folder.path(), "verify g.json", "");
        let proof = "The turn order: the places follow from the seed";
        assert!(verified.code == Some(0) && verified.out.contains(proof), "{verified:#?}");
        let rolls = ended.story().into_iter().filter_map(|line| line.split_once(" rolls "));
        let order = Vec::from_iter(rolls.take(3).map(|(name, _)| name.to_owned()));
        assert!(["Ann", "Bob", "Cat"].iter().all(|name| order.contains(&name.to_string())));
        order[0].clone()
    });
    assert!(std::collections::BTreeSet::from_iter(first_players).len() > 1);
}

#[test]
fn the_flags_of_a_lesson_reach_the_game_and_are_named_in_its_refusals() {
    let folder = tempfile::tempdir().unwrap();
    let flags = "--free-play --challenges jumps --duration 20m --pause 3s --names unique";
    run(folder.path(), &format!("play Ann Bob {flags} --save g.json"), "").story();
    let saved = std::fs::read_to_string(folder.path().join("g.json")).unwrap();
    for setting in
        ["CHALLENGES_JUMPS", r#""duration": "1200s""#, r#"Failure": "3s""#, "NAMES_UNIQUE"]
    {
        assert!(saved.contains(setting), "{setting} in {saved}");
    }
    run(folder.path(), "play Ann Bob --pause 3s", "").assert_refused("--pause: ");
    run(folder.path(), "play Ann --duration 1ms", "").assert_refused("--duration: ");
    run(folder.path(), "play Ann --random-order --script 2", "").assert_refused("--random-order: ");
}

/// Elsewhere the locale is not in the environment.
#[cfg(target_os = "linux")]
#[test]
fn the_language_is_the_flags_or_else_the_locales_or_else_english() {
    let locales = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("locales");
    let speaks = |tag: &str, locale: &str, flags: &str| {
        let messages = std::fs::read_to_string(locales.join(tag).join("terminal.ftl")).unwrap();
        let name = messages.lines().find_map(|line| line.strip_prefix("terminal-default-name = "));
        let mut play = snakeladder(&locales, &format!("play --bots 0{flags}"));
        play.env_remove("SNAKELADDER_LANGUAGE").env_remove("LANGUAGE");
        play.envs(["LC_ALL", "LC_MESSAGES", "LANG"].map(|variable| (variable, locale)));
        let ended = Running::start(play).finish();
        assert!(ended.out.contains(name.unwrap()), "{tag} in {locale}: {ended:#?}");
    };
    for folder in std::fs::read_dir(&locales).unwrap().map(Result::unwrap) {
        if folder.path().join("terminal.ftl").exists() {
            let tag = folder.file_name().into_string().unwrap();
            let locale = format!("{}.UTF-8", tag.replace('-', "_"));
            speaks(&tag, &locale, "");
            speaks(&tag, "en_GB.UTF-8", &format!(" --language {tag}"));
            speaks("en", &locale, " --language en");
        }
    }
    speaks("en", "C", "");
    speaks("en", "tlh_001.UTF-8", "");
    run(&locales, "play --language tlh", "").assert_refused("choose one of en");
}
