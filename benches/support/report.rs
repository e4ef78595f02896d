//! Prints figures, each beside its target.

#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

pub fn heading(text: &str) {
    println!("\n{text}");
}

pub fn figure(name: &str, value: f64, unit: &str) {
    println!("  {name:<54}{:>9} {unit}", number(value));
}

pub fn judged(name: &str, value: f64, unit: &str, target: Target) {
    let (is_met, target) = match target {
        Target::AtLeast(least) => (value >= least, format!("at least {least} {unit}")),
        Target::AtMost(most) => (value <= most, format!("at most {most} {unit}")),
    };
    let verdict = if is_met { "met" } else { "MISSED" };
    println!("  {name:<54}{:>9} {unit:<5}{target:<17}{verdict}", number(value));
}

/// A line of a table with several columns of figures.
pub fn columns(name: &str, cells: impl IntoIterator<Item = impl AsRef<str>>) {
    let cells: String = cells.into_iter().map(|cell| format!("{:>10}", cell.as_ref())).collect();
    println!("  {name:<43}{cells}");
}

/// To three figures, or whole with commas.
pub fn number(value: f64) -> String {
    match value {
        ..10.0 => format!("{value:.2}"),
        ..100.0 => format!("{value:.1}"),
        _ => whole(value.round() as usize),
    }
}

pub fn whole(count: usize) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", whole(count / 1000), count % 1000),
    }
}
