//! `board analyze`: how long a game takes, as a short report or as JSON.

use std::{io, process::ExitCode};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::{
    boards::analysis::{self, Analysis, Forecast, Method, Race, Solo},
    cli::{
        flag_names::by_flag,
        say,
        settings::{BoardSource, RuleFlags, unless_settings},
    },
    proto::{self, AnalyzeBoardRequest},
    rules::{Faults, Settings, quoted},
};

const CHART_ROWS: usize = 14;
const CHART_WIDTH: f64 = 44.0;
const SEATS_IN_A_LINE: usize = 8;

#[derive(clap::Args)]
#[command(mut_arg("board", unless_settings))]
pub struct Args {
    #[command(flatten)]
    board: BoardSource,
    /// How many players take turns [default: 2]
    #[arg(long)]
    seats: Option<i32>,
    /// Add the chance of reaching each note, and of finishing, in so many turns
    #[arg(long, value_name = "TURNS", value_parser = clap::value_parser!(i32).range(1..))]
    within_turns: Option<i32>,
    /// The same for players who get different numbers of turns, such as 0=40,1=35,10=25
    #[arg(long, value_name = "TURNS=PLAYERS", value_delimiter = ',', value_parser = group, conflicts_with = "within_turns")]
    turn_distribution: Vec<(i32, f64)>,
    /// The chance of passing a challenge, from 0 to 1 [default: 0.5]
    #[arg(long, value_name = "CHANCE")]
    pass_probability: Option<f64>,
    /// Print every figure, as an AnalyzeBoardResponse
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

fn group(text: &str) -> Result<(i32, f64), &'static str> {
    let (turns, players) = text.split_once('=').unwrap_or_default();
    let players = players.trim().parse().ok().filter(|players| *players >= 0.0);
    let group = turns.trim().parse().ok().zip(players);
    group.ok_or("must be a number of turns and how many players get it, such as 5=120")
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut asked = args.rules.settings(args.board.read()?)?;
    asked.seats = args.seats.unwrap_or(asked.seats);
    let mut request = AnalyzeBoardRequest {
        within_turns: args.within_turns.unwrap_or(0),
        pass_probability: args.pass_probability,
        ..AnalyzeBoardRequest::default()
    };
    for (turns, players) in args.turn_distribution {
        *request.turn_distribution.entry(turns).or_default() += players;
    }
    let (settings, question) = Faults::gather(|faults| {
        (
            proto::settings::check(&asked, 0, faults),
            proto::analysis::read_question(&request, faults),
        )
    })
    .map_err(by_flag)?;
    let analysis =
        with_progress("Analysing", |progress| analysis::analyze(&settings, question, progress))?;
    if args.json {
        say(proto::json::print(&proto::analysis::write_analysis(&analysis))?)?;
    } else {
        report(&settings, &analysis)?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Shows a bar if standard error is a terminal and the work lasts long enough to report.
pub fn with_progress<T>(doing: &'static str, work: impl FnOnce(&mut dyn FnMut(f64)) -> T) -> T {
    const STEPS: u64 = 100;
    let style = ProgressStyle::with_template("{msg} {bar:40} {percent}% of the work allowed");
    let bar = ProgressBar::new(STEPS)
        .with_style(style.expect("a valid template"))
        .with_message(doing)
        .with_finish(ProgressFinish::AndClear);
    work(&mut |share| bar.set_position((share * STEPS as f64) as u64))
}

fn report(settings: &Settings, Analysis { solo, race, forecast }: &Analysis) -> io::Result<()> {
    let Settings { board, seats, rules, .. } = settings;
    let snakes = board.jumps().iter().filter(|jump| jump.is_snake()).count();
    say(format_args!(
        "{}{} squares, {}, {}",
        board.preset().map(|name| format!("{name}: ")).unwrap_or_default(),
        board.last(),
        counted(snakes, "snake"),
        counted(board.jumps().len() - snakes, "ladder"),
    ))?;
    report_solo(solo)?;
    match race {
        _ if *seats == 1 || rules.free_play => {}
        Some(race) => report_race(race, settings)?,
        None => say(format_args!("\n{seats} players: too complex to solve or to simulate"))?,
    }
    forecast.iter().try_for_each(|forecast| report_forecast(forecast, settings))?;
    say("\nTurns that one piece takes")?;
    chart(solo).iter().try_for_each(say)
}

fn report_solo(solo: &Solo) -> io::Result<()> {
    let method = method(solo.method, |error| format!("{} turns", figure(error)));
    let within = |share| match solo.turns_until(share) {
        Some(turns) => counted(turns, "turn"),
        None => format!("more than {} turns", solo.finish_probabilities.len()),
    };
    say(format_args!("\nOne piece ({method})"))?;
    row("Mean", format!("{} turns", figure(solo.expected_turns)))?;
    row("Standard deviation", format!("{} turns", figure(solo.standard_deviation)))?;
    row("Median", within(0.5))?;
    row("99th percentile", within(0.99))?;
    row("Shortest game", counted(solo.fewest_rolls as usize, "roll"))
}

fn report_race(Race { odds, expected_turns }: &Race, settings: &Settings) -> io::Result<()> {
    let method = method(odds.method, percent);
    say(format_args!("\n{} players ({method})", odds.by_seat.len()))?;
    row("Mean game", format!("{} turns in all", figure(*expected_turns)))?;
    for (line, chances) in odds.by_seat.chunks(SEATS_IN_A_LINE).enumerate() {
        let chances: Vec<_> = chances.iter().copied().map(percent).collect();
        row(if line == 0 { "Wins by seat" } else { "" }, chances.join(" "))?;
    }
    if settings.random_order {
        let each = percent(1.0 / odds.by_seat.len() as f64);
        row("Wins by player", format!("{each} each, since the seats are drawn at the start"))?;
    }
    Ok(())
}

fn report_forecast(forecast: &Forecast, Settings { board, .. }: &Settings) -> io::Result<()> {
    let method = method(forecast.method, |error| format!("{error:.4}"));
    let (most, mean) = (counted(forecast.turns.most(), "turn"), forecast.turns.mean());
    if mean < forecast.turns.most() as f64 {
        say(format_args!("\nWithin {mean:.2} turns on average, and {most} at most ({method})"))?;
    } else {
        say(format_args!("\nWithin {most} ({method})"))?;
    }
    say("  Square  Reached  Arrivals")?;
    forecast.by_square.iter().try_for_each(|(square, reach)| {
        let what =
            board.note_on(*square).map_or("the finish".to_owned(), |note| quoted(&note.text));
        let (reached, arrivals) = (percent(reach.probability), reach.expected_arrivals);
        say(format_args!("  {square:>6}  {reached:>7}  {arrivals:>8.4}  {what}"))
    })
}

/// The first row reaches to the quickest thousandth of games; the last has the longest hundredth.
fn chart(solo: &Solo) -> Vec<String> {
    let probabilities = &solo.finish_probabilities;
    let last = solo.turns_until(0.99).unwrap_or(probabilities.len());
    let early = solo.turns_until(0.001).map_or(0, |turns| turns - 1);
    let width = round_up((last - early).div_ceil(CHART_ROWS));

    let mut rows = Vec::new();
    let (mut from, mut to) = (0, (early / width + 1) * width);
    while from < last {
        to = to.min(probabilities.len());
        let label = if to == from + 1 { to.to_string() } else { format!("{}-{to}", from + 1) };
        rows.push((label, probabilities[from..to].iter().sum::<f64>()));
        (from, to) = (to, to + width);
    }
    let later = 1.0 - probabilities[..from].iter().sum::<f64>();
    if later > 1e-9 {
        rows.push((format!("over {from}"), later));
    }

    let tallest = rows.iter().map(|(_, share)| *share).fold(0.0, f64::max);
    let draw = |(label, share): &(String, f64)| {
        let bar = "█".repeat((share / tallest * CHART_WIDTH).round() as usize);
        format!("  {label:>10} {:>7} {bar}", percent(*share)).trim_end().to_owned()
    };
    rows.iter().map(draw).collect()
}

/// To 1, 2, 5, 10, 20, 50 and so on.
fn round_up(number: usize) -> usize {
    let power = 10_usize.pow(number.max(1).ilog10());
    [1, 2, 5]
        .map(|step| step * power)
        .into_iter()
        .find(|step| *step >= number)
        .unwrap_or(10 * power)
}

fn row(name: &str, value: String) -> io::Result<()> {
    say(format_args!("  {name:<20}{value}"))
}

fn method(method: Method, write_error: impl Fn(f64) -> String) -> String {
    match method {
        Method::Exact => "exact".to_owned(),
        Method::Simulated { standard_error } => {
            format!("simulated, standard error {}", write_error(standard_error))
        }
    }
}

fn figure(number: f64) -> String {
    if number < 1e7 { format!("{number:.2}") } else { format!("{number:.5e}") }
}

fn percent(share: f64) -> String {
    format!("{:.2}%", 100.0 * share)
}

fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
