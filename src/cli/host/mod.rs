//! `serve` with the defaults for a class or a family: only whoever runs it can start games.

mod folder;
mod notice;
mod port;

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::PathBuf,
    process::ExitCode,
    thread,
    time::Duration,
};

use anyhow::Context;

use self::folder::{Claim, Folder, Secrets};
use super::{
    LanguageFlag, complain, logging::Logging, remark, remote::shell_word, say, serve::serve,
};
use crate::{
    language::{Language, say},
    server::Options,
};

/// A program that opens links and has not failed by then is taken to have opened it.
const TIME_TO_OPEN_BROWSER: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
#[command(mut_arg("log", |log| log.default_value("warn")))]
pub struct Args {
    /// Where the games are kept [default: snakeladder in your data folder]
    #[arg(long, env = "SNAKELADDER_DATA", value_name = "FOLDER")]
    data: Option<PathBuf>,
    /// The port to try first [default: that of last time, or else 8100]
    #[arg(long)]
    port: Option<u16>,
    /// Listen on this address of the computer only [default: all]
    #[arg(long, value_name = "IP")]
    address: Option<IpAddr>,
    /// Print your private link instead of opening it in a browser
    #[arg(long)]
    print_link: bool,
    /// For a window that closes with the program, and would take an error with it
    #[arg(long, hide = true)]
    wait_on_error: bool,
    #[command(flatten)]
    language: LanguageFlag,
    #[command(flatten)]
    logging: Logging,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let (language, waits) = (args.language.chosen(), args.wait_on_error);
    match host(args, language).with_context(|| say!(language, "host-failed")) {
        Err(error) if waits => {
            complain(&error);
            remark(say!(language, "host-press-enter"));
            io::stdin().read_line(&mut String::new())?;
            Ok(ExitCode::FAILURE)
        }
        outcome => outcome,
    }
}

fn host(args: Args, language: Language) -> anyhow::Result<ExitCode> {
    let data_flag = args.data.as_ref().map(|path| shell_word(&path.to_string_lossy()));
    let data_flag = data_flag.map(|path| format!(" --data {path}")).unwrap_or_default();
    let path =
        args.data.or_else(folder::usual).with_context(|| say!(language, "host-no-folder"))?;
    let mut folder = Folder::open(&path).with_context(|| path.display().to_string())?;
    let page = OwnPage {
        secrets: folder.secrets()?,
        is_printed: args.print_link,
        command_to_print: format!("snakeladder host --print-link{data_flag}"),
        language,
    };
    let (_lock, last_port) = match folder.claim()? {
        Claim::Free { lock, last_port } => (lock, last_port),
        Claim::Running(listener) => {
            page.show(listener)?;
            say(say!(language, "host-already-running"))?;
            return Ok(ExitCode::SUCCESS);
        }
    };

    let ip = args.address.unwrap_or(Ipv4Addr::UNSPECIFIED.into());
    let options = Options {
        listen: SocketAddr::new(ip, port::first_free(ip, args.port.or(last_port))).to_string(),
        store: folder.store()?,
        api_keys: Some(folder.keys_file(&page.secrets)?),
        guest_pass: Some(page.secrets.pass.clone()),
        // The disk is the host's own, and marks are wanted at the end of a year.
        guest_retain: Options::MAX_DURATION,
        ..Options::default()
    };
    serve(None, options, &args.logging, |listener| {
        folder.note_started(listener)?;
        // A terminal can hold up a write for as long as text is selected, and games must go on.
        thread::spawn(move || {
            page.show(listener)?;
            notice::keep_showing(listener, &path, language)
        });
        Ok(())
    })
}

/// The page from which the host starts games, and finds the earlier ones.
struct OwnPage {
    secrets: Secrets,
    is_printed: bool,
    command_to_print: String,
    language: Language,
}

impl OwnPage {
    fn show(&self, listener: SocketAddr) -> io::Result<()> {
        let link = self.link(listener);
        if self.is_printed {
            return say(link);
        }
        // The error is not shown, since it quotes the link.
        match open::that_detached_with_timeout(link, TIME_TO_OPEN_BROWSER) {
            Ok(()) => say(say!(self.language, "host-browser-opened")),
            Err(_) => {
                let command = self.command_to_print.as_str();
                say(say!(self.language, "host-no-browser", command = command))
            }
        }
    }

    /// It says `localhost` where it can, which stays the same when the network changes.
    fn link(&self, listener: SocketAddr) -> String {
        let Secrets { pass, key } = &self.secrets;
        let is_local = listener.ip().is_unspecified() || listener.ip() == Ipv4Addr::LOCALHOST;
        let site =
            if is_local { format!("localhost:{}", listener.port()) } else { listener.to_string() };
        format!("http://{site}/#pass={pass}&key={key}")
    }
}
