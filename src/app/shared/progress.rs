//! Counting a player's deeds towards the day's quests and their first goals, and paying for those.

use super::profiles::{Draw, lot};
use crate::api::PlayerId;
use crate::app::runtime::Change;
use crate::content::economy::{Deed, Economy, Goal};
use crate::rules::economy::draw_quests;
use crate::store::wallet::{self, Reason};
use crate::store::{self, Player, goals, progress};

/// Gives the player the day's quests, if this is the first that the day has seen of them.
pub async fn begin_day(change: &mut Change<'_>, player: &Player) -> store::Result<()> {
    let day = change.now.day();
    if player.quests_on != Some(day) {
        let quests = draw_quests(&mut lot(change.seed, player, Draw::Quests { day }));
        progress::set_quests(change, player.id, day, &quests).await?;
    }
    Ok(())
}

/// Counts a deed towards the player's quests, and pays at once for one that it completes.
pub async fn count_deed(change: &mut Change<'_>, player: &Player, deed: Deed) -> store::Result<()> {
    begin_day(change, player).await?;
    let now = change.now;
    if let Some(reward) = progress::count_deed(change, player.id, deed, now.day()).await? {
        wallet::add(change, player.id, reward.into(), Reason::Quest, now).await?;
        change.leave_news(player.id).await?;
    }
    Ok(())
}

/// Pays for a goal, the first time that it is reached.
pub async fn reach(change: &mut Change<'_>, player: PlayerId, goal: Goal) -> store::Result<()> {
    let now = change.now;
    if let Some(&step) = Economy::get().goals.iter().find(|step| step.goal == goal)
        && goals::reach(change, player, step).await?
    {
        wallet::add(change, player, step.reward.into(), Reason::Goal, now).await?;
        change.leave_news(player).await?;
    }
    Ok(())
}
