//! `--settings FILE`.

use serde_json::{Value, json};

use crate::common::binary;

/// Runs the command beside a file `game.json`, and gives its output or its error.
fn with_settings(settings: impl ToString, arguments: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("game.json"), settings.to_string()).unwrap();
    let mut command = binary();
    command.args(arguments.split(' ')).args(["--settings", "game.json"]).current_dir(&folder);
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn a_file_sets_up_a_game_and_flags_override_it() {
    let settings = json!({
        "board": {"squares": 6},
        "seats": 3,
        "rules": {"finish": "FINISH_PASS", "start_square": 1},
        "dice": {"sides": 2, "weights": [1, 0]},
    });
    let analysed = |flags: &str| {
        let printed = with_settings(&settings, &format!("board analyse --json{flags}")).unwrap();
        let figures: Value = serde_json::from_str(&printed).unwrap();
        (
            figures["expectedTurns"].as_f64().unwrap(),
            figures["seatWinProbabilities"].as_array().unwrap().len(),
        )
    };
    assert_eq!(analysed(""), (5.0, 3));
    assert_eq!(analysed(" --start-square 0 --seats 2"), (6.0, 2));
    assert_eq!(analysed(" --weights 0,1"), (3.0, 3));

    let played = with_settings(&settings, "play Ann Bob Cy --auto").unwrap();
    assert!(played.contains("1st, on 6") && played.contains("Ann wins"), "{played}");
    let generated = with_settings(r#"{"seats": 6}"#, "board generate --minutes 5").unwrap();
    assert!(generated.contains(r#""squares": 20"#), "{generated}");
    assert!(with_settings(&settings, "board print").unwrap().contains("reach or pass 6 wins"));
}

#[test]
fn a_fault_is_named_as_it_was_written() {
    let refusal = |settings: &str, flags: &str| {
        with_settings(settings, &format!("board analyze{flags}")).unwrap_err()
    };
    assert!(refusal(r#"{"dice": {"sides": 1}}"#, "").starts_with("error: dice.sides: must be"));
    assert!(refusal("{}", " --sides 1").starts_with("error: --sides: must be"));
    assert!(
        refusal("{\n\"dise\": {}}", "")
            .contains("game.json: Line 2, column 6: unrecognized field name 'dise'")
    );
    assert!(refusal("rules:\n  capture: true\n", "").contains("looks like YAML"));
}
