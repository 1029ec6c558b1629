//! Work whose size grows with the server: how long it holds others up, and how much memory it takes.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use wildclash::bench::{Answer, App, Caller, Card, Grammar, Press, Tone, Typed};

use crate::member;

/// For a change by somebody else, its own commit included.
const LONGEST_WAIT: Duration = Duration::from_millis(100);
const MOST_MIB: f64 = 16.0;

/// What is not done by then goes on beside the next case.
const WATCHED_FOR: Duration = Duration::from_secs(10);

/// Returns how many cases miss a target.
pub async fn measure(app: &App, players: u64) -> Result<usize> {
    let (veteran, moderator, mut misses) = (member(players), member(3), 0);
    println!(
        "\n{:<34}{:>10}{:>14}{:>12}{:>12}",
        "", "answer", "others wait", "MiB more", "done in"
    );
    for (name, caller, line) in [
        ("ending the season", &moderator, "admin season".to_owned()),
        (
            "renaming the veteran's creature",
            &moderator,
            format!("admin creature edit \"Creature {players}0\" name:Polite"),
        ),
        ("releasing it", &veteran, "creature delete Polite".to_owned()),
        ("erasing the veteran", &veteran, "data delete".to_owned()),
    ] {
        std::fs::write("/proc/self/clear_refs", "5").context("this needs Linux")?;
        let (before, began, mut longest) = (peak_mib()?, Instant::now(), Duration::ZERO);
        let work = async {
            let answered = agree_to(app, caller, &line).await?;
            let done = tokio::time::timeout(WATCHED_FOR, app.work_off()).await.ok().transpose()?;
            anyhow::Ok((answered, done.map(|()| format!("{:.1?}", began.elapsed()))))
        };
        let (answered, done) = tokio::select! {
            worked = work => worked?,
            failed = bystander(app, &mut longest) => return failed,
        };
        let more = peak_mib()? - before;
        let miss = longest > LONGEST_WAIT || more > MOST_MIB;
        misses += usize::from(miss);
        let (done, mark) =
            (done.unwrap_or(format!("over {WATCHED_FOR:?}")), if miss { "  MISS" } else { "" });
        println!("{name:<34}{answered:>10.1?}{longest:>14.1?}{more:>12.1}{done:>12}{mark}");
    }
    Ok(misses)
}

/// Makes one small change after another.
async fn bystander(app: &App, longest: &mut Duration) -> Result<usize> {
    loop {
        let began = Instant::now();
        type_in(app, &member(4), "settings motto:Onwards").await?;
        *longest = began.elapsed().max(*longest);
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
}

/// Types a line, and says yes if it asks. Returns how long the last answer took.
async fn agree_to(app: &App, caller: &Caller, line: &str) -> Result<Duration> {
    let began = Instant::now();
    let card = type_in(app, caller, line).await?;
    let presses = Vec::from_iter(card.presses().map(|(.., press)| press.clone()));
    let Some(yes) = presses.first().filter(|_| presses.iter().any(Press::is_cancel)) else {
        return Ok(began.elapsed());
    };
    let began = Instant::now();
    card_of(app.press(caller.clone(), yes.clone()).await.answer).map(|_| began.elapsed())
}

async fn type_in(app: &App, caller: &Caller, line: &str) -> Result<Card> {
    static GRAMMAR: std::sync::LazyLock<Grammar> = std::sync::LazyLock::new(Grammar::default);
    let Ok(Typed::Command(command)) = GRAMMAR.read(line) else { bail!("`{line}` is no command") };
    card_of(app.command(caller.clone(), *command).await.answer)
}

fn card_of(answer: Answer) -> Result<Card> {
    match answer {
        Answer::Card(card) | Answer::Replace(card) if card.tone != Tone::Refusal => Ok(card),
        other => bail!("it was answered with {other:?}"),
    }
}

fn peak_mib() -> Result<f64> {
    let status = std::fs::read_to_string("/proc/self/status")?;
    let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    Ok(kib.context("no peak is kept")?.trim().parse::<f64>()? / 1024.0)
}
