//! What the terminal shows for the whole room. It holds no secret.

use std::{
    io::{self, IsTerminal, Write},
    net::SocketAddr,
    path::Path,
    thread,
    time::Duration,
};

use crossterm::{
    queue,
    style::{Color::AnsiValue, PrintStyledContent, Stylize},
};
use qrcode::{EcLevel, QrCode, render::unicode::Dense1x2};

use crate::{
    cli::say,
    http::Site,
    language::{Language, say},
    rules::safe_text,
};

const NETWORK_CHECK_INTERVAL: Duration = Duration::from_secs(2);

/// Shows how to join, and again whenever the computer's address changes.
pub fn keep_showing(listener: SocketAddr, folder: &Path, language: Language) -> io::Result<()> {
    let site = Site { listener };
    let mut shown = site.address();
    say(say!(language, "host-folder", folder = safe_text(&folder.to_string_lossy())))?;
    show(shown, language)?;
    loop {
        thread::sleep(NETWORK_CHECK_INTERVAL);
        let address = site.address();
        if address != shown {
            shown = address;
            say(format_args!("\n{}", say!(language, "host-network-changed")))?;
            show(shown, language)?;
        }
    }
}

fn show(address: SocketAddr, language: Language) -> io::Result<()> {
    if address.ip().is_loopback() {
        say(say!(language, "host-no-network"))?;
    } else {
        let url = format!("http://{address}/");
        draw_qr_code(&url)?;
        say(format_args!("{}\n\n    {url}\n", say!(language, "host-invitation")))?;
    }
    say(say!(language, "host-keep-open"))
}

/// It is black on white whatever the terminal's own colours, since some cameras read nothing else.
fn draw_qr_code(url: &str) -> io::Result<()> {
    let code = QrCode::with_error_correction_level(url, EcLevel::L).expect("an address is short");
    let mut output = io::stdout();
    for row in code.render::<Dense1x2>().build().lines() {
        if output.is_terminal() {
            queue!(output, PrintStyledContent(row.with(AnsiValue(16)).on(AnsiValue(231))))?;
            writeln!(output)?;
        } else {
            writeln!(output, "{row}")?;
        }
    }
    Ok(())
}
