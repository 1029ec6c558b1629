//! News that has waited for a player's next request.

use crate::api::{Answer, Card, Language, Line, Reply};
use crate::app::runtime::Change;
use crate::app::shared::channel::note_visit;
use crate::app::shared::creatures::companions::{at_home, member, portrayed};
use crate::app::shared::creatures::errands::over;
use crate::app::shared::cups::Roll;
use crate::app::shared::fights::reading;
use crate::app::shared::raids;
use crate::app::shared::seasons;
use crate::app::shared::{Failure, Outcome, PlayerRequest, Request, persona, prizes, profiles};
use crate::content::economy::{Goal, Step};
use crate::rules::economy::next_step;
use crate::store;
use crate::store::players::{self, Player};
use crate::store::{arrivals, bestiary, errands, fights, goals, progress};
use crate::view::cup;
use crate::view::progress::daily;
use crate::view::progress::news::{self, Waiting};
use crate::view::raid;
use crate::view::records::history;
use crate::view::records::medals;
use crate::view::{home, partner, prize, way_back};

/// Of the duels that a player was drawn for, more than these are only counted.
const DUELS_TOLD: usize = 3;
/// Of the creatures that have joined a player at once, more than these are only in their list.
const ARRIVALS_SHOWN: usize = 2;
/// Someone who was last seen this many days ago is welcomed back.
const DAYS_AWAY: i64 = 3;

/// What a player is told unasked.
#[derive(Default)]
pub struct News {
    cards: Vec<Card>,
    /// The quests and goals that have paid.
    earned: Vec<Line>,
    /// The goal that follows one of those.
    next: Option<Step>,
}

impl From<Vec<Card>> for News {
    fn from(cards: Vec<Card>) -> Self {
        Self { cards, ..Self::default() }
    }
}

impl News {
    pub fn append(&mut self, later: Self) {
        self.cards.extend(later.cards);
        self.earned.extend(later.earned);
        self.next = later.next.or(self.next);
    }

    /// What was earned takes no message of its own if another has room for it.
    pub fn beside(self, language: Language, mut answer: Answer) -> Reply {
        let cards = self.cards.into_iter().map(|card| way_back::with_home(language, card));
        let mut notices = Vec::from_iter(cards);
        let own = match &mut answer {
            Answer::Card(card) | Answer::Replace(card) => Some(card),
            _ => None,
        };
        let mut hosts = own.into_iter().chain(notices.iter_mut().rev());
        if !self.earned.is_empty() && !hosts.any(|card| news::add_earned(card, &self.earned)) {
            notices.push(news::earned(language, self.earned, self.next));
        }
        Reply { answer, notices }
    }
}

/// The news that the request's own change has made for its caller.
pub async fn take_afresh(request: &Request<'_>) -> News {
    match Request::new(request.runtime, request.caller.clone()).await.inspect_err(Failure::log) {
        Ok(afresh) => take(&afresh).await,
        Err(_) => News::default(),
    }
}

/// The caller's news, which is given once. What cannot be read now is kept for the next request.
pub async fn take(request: &Request<'_>) -> News {
    let now = request.runtime.now();
    let may_have_news = |player: &Player| {
        player.has_news
            || player.seen_on != Some(now.day())
            || player.errand_due_at.is_some_and(|due| due <= now)
    };
    let Some(request) = PlayerRequest::of_known(request).filter(|it| may_have_news(&it.player))
    else {
        return News::default();
    };
    // Boxed, because it is large and seldom needed.
    Box::pin(read(&request)).await.inspect_err(Failure::log).unwrap_or_default()
}

async fn read(request: &PlayerRequest<'_>) -> Outcome<News> {
    let (mut change, language) = (request.change().await?, request.language);
    let (player, today) =
        (profiles::current(&mut change, &request.player).await?, change.now.day());
    let mut cards = Vec::from_iter(since_last_seen(request, &mut change, &player).await?);

    let (unseen, mut latest) = (fights::take_unseen(&mut change, player.id).await?, Vec::new());
    for &fight in unseen.iter().take(DUELS_TOLD) {
        latest.push(reading::summary(&mut change, request.server(), fight).await?);
    }
    cards.extend(history::news(language, &latest, unseen.len()));
    let won = store::seasons::take_untold(&mut change, player.id).await?;
    cards.extend(medals::news(language, &Vec::from_iter(won.into_iter().map(seasons::shown))));
    for id in store::cups::take_untold(&mut change, player.id).await? {
        let result = request.here(&mut change).cup_result(id).await?;
        let roll = Roll::read(&mut change, id).await?;
        cards.extend(result.map(|it| cup::cards::won(&roll.sheet(language, id, &it))));
    }
    let guardians = bestiary::take_untold(&mut change, player.id).await?.into_iter();
    let owed = guardians.filter(|&(_, owed)| owed);
    cards.extend(owed.map(|(species, _)| news::guardian_owed(language, species)));
    let rewards = raids::collect(&mut change, &player).await?;
    cards.extend(raid::rewards(language, &rewards));
    cards.extend(arrived(request, &mut change, &player).await?);

    let quests = progress::take_untold(&mut change, player.id).await?;
    let steps = goals::take_untold(&mut change, player.id).await?;
    let reached = goals::reached(&mut change, player.id).await?;
    if steps.iter().any(|it| it.goal == Goal::Round) && !reached.contains(&Goal::Partner) {
        cards.push(partner::offer(language, &prizes::partners(request, &player)));
    }
    let paid = steps.iter().filter(|step| step.reward > 0);
    let earned = quests.into_iter().map(|quest| daily::completed(language, quest));
    let earned = earned.chain(paid.map(|&step| home::goal_reached(language, step))).collect();
    let next = next_step(&reached).filter(|_| !steps.is_empty());

    players::set_has_news(&mut change, player.id, false).await?;
    if player.seen_on != Some(today) {
        players::note_seen(&mut change, player.id, today).await?;
        note_visit(&mut change, player.server).await?;
    }
    change.commit().await?;
    Ok(News { cards, earned, next })
}

/// A card for each of the last creatures that have joined the player.
async fn arrived(
    request: &PlayerRequest<'_>,
    change: &mut Change<'_>,
    player: &Player,
) -> Outcome<Vec<Card>> {
    let mut cards = Vec::new();
    for (id, is_new) in
        arrivals::take(change, player.id).await?.into_iter().rev().take(ARRIVALS_SHOWN)
    {
        let Some(creature) = request.here(change).creature(id).await? else { continue };
        let creature = portrayed(change, &creature, player).await?;
        cards.push(prize::arrival(request.language, &persona(player), &creature, is_new));
    }
    Ok(cards)
}

/// What time alone has brought: a new version, a welcome, or creatures back from their errands.
async fn since_last_seen(
    request: &PlayerRequest<'_>,
    change: &mut Change<'_>,
    player: &Player,
) -> Outcome<Option<Card>> {
    let (language, now) = (request.language, change.now);
    let Some(seen_on) = player.seen_on else { return Ok(Some(news::new_in_the_game(language))) };
    let was_away = now.day() - seen_on >= DAYS_AWAY;
    if !was_away && player.errand_due_at.is_none_or(|due| due > now) {
        return Ok(None);
    }
    let back = Vec::from_iter(over(change, player).await?.into_iter().map(|(look, _)| look));
    if !was_away {
        return Ok(news::errands_over(language, &back));
    }
    let owned = at_home(change, player.id).await?;
    let ready = owned.iter().map(|it| member(it, player)).filter(|it| !it.forms().is_empty());
    let waiting = Waiting {
        streak: progress::streak(change, player.id).await?.claim(now.day()),
        back_from_errands: back,
        ready_to_evolve: ready.map(|it| it.look).collect(),
        leads: errands::leads(change, player.id).await?,
    };
    Ok(Some(news::welcome_back(language, &waiting)))
}
