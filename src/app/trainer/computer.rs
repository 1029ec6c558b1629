//! The computer's choices. It is given the open field and dice of its own, and thinks outside any
//! change, so that it holds up nobody.

use super::stored::Bout;
use crate::api::BattleId;
use crate::app::sessions::Alarm;
use crate::app::{App, Outcome};
use crate::rules::trainer::{Choice, Field, computer};
use crate::session::trainer::{COMPUTER, Computer, Session};
use crate::store::{self, battles};

/// A choice that a battle awaits from the computer.
pub struct Question {
    battle: BattleId,
    prompt: u32,
    field: Field,
    rival: Computer,
}

impl Question {
    pub fn of(battle: BattleId, session: &Session) -> Option<Self> {
        let (prompt, field) = (session.battle().prompt(), *session.battle().field());
        Some(Self { battle, prompt, field, rival: session.thinking()? })
    }

    /// The question that an alarm puts, if its battle is on the shelf.
    pub fn shelved(app: &App, Alarm { battle, revision }: Alarm) -> Option<Self> {
        app.bouts.peek(battle, |bout| {
            Self::of(battle, &bout.session).filter(|_| bout.header.revision == revision)
        })
    }

    pub async fn answer(self, app: &App) -> Outcome<()> {
        let (field, difficulty, mut dice) = (self.field, self.rival.difficulty(), app.dice());
        let thought = tokio::task::spawn_blocking(move || {
            computer::choose(difficulty, &field, COMPUTER, &mut dice)
        });
        match thought.await {
            Ok(Some(choice)) => self.play(app, choice).await,
            Ok(None) => Err(store::Error::Inconsistent("the computer has no choice").into()),
            Err(error) if error.is_panic() => std::panic::resume_unwind(error.into_panic()),
            Err(_shutting_down) => Ok(()),
        }
    }

    /// The choice is dropped if the battle has moved on meanwhile.
    async fn play(&self, app: &App, choice: Choice) -> Outcome<()> {
        let mut turn = app.sessions.turn().await?;
        let mut bout = turn.recall(&app.bouts, self.battle);
        if bout.is_none()
            && let Some(row) = battles::get(turn.change().await?, self.battle).await?
        {
            bout = Some(Bout::read(turn.change().await?, row).await?);
        }
        let Some(mut bout) = bout.filter(|it| it.session.battle().prompt() == self.prompt) else {
            // What moved it on may be in this very commit. If that fails, the question stands.
            return Ok(turn.into_change().await?.commit().await?);
        };
        let entries = bout.session.choose(COMPUTER, choice, bout.next_board(turn.now));
        let entries =
            entries.map_err(|_| store::Error::Inconsistent("the computer broke a rule"))?;
        let news = bout.news(&entries);
        app.sessions.publish(bout.commit(app, turn, news).await?).await;
        Ok(())
    }
}
