use crate::{common::binary, run};

#[test]
fn completions_and_manual_pages_have_the_commands_and_no_variables_value() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = run(binary().args(["completions", shell]), "").out();
        assert!(script.contains("guest-pass") && script.contains("print-link"), "{shell}");
    }
    let folder = tempfile::tempdir().unwrap();
    let mut manual = binary();
    manual.arg("manual").arg(folder.path().join("man1"));
    run(manual.env("SNAKELADDER_GUEST_PASS", "a secret pass"), "").out();
    let page = |name| std::fs::read_to_string(folder.path().join("man1").join(name)).unwrap();
    assert!(page("snakeladder.1").contains(r"snakeladder\-host(1)"));
    assert!(page("snakeladder-games-delete.1").contains(r"\-\-yes"));
    let serve = page("snakeladder-serve.1");
    assert!(serve.contains("SNAKELADDER_GUEST_PASS") && !serve.contains("a secret pass"));
}
