//! Challenges between people. A player has one open at most, and it makes nobody busy.

use super::line_up::{self, Roster};
use super::stored::{self, Bout};
use super::{ending, start};
use crate::api::{Answer, BattleId, BoardId, Flow, Frame, Person, Ping, ServerId, UserId};
use crate::app::gate::persona;
use crate::app::records::{self, Contender};
use crate::app::sessions::{Change, frame};
use crate::app::{App, Outcome, Visit};
use crate::rules::rating::record::{self, Stakes};
use crate::rules::trainer::Battle;
use crate::rules::{Side, Sides};
use crate::session::trainer::{Challenge, Session, Void};
use crate::store::battles::{self, Header, Kind, Row};
use crate::store::players::{self, Player, PlayerId};
use crate::store::teams::Team;
use crate::store::{self, Conn, moderation, trainers};
use crate::view::Persona;
use crate::view::trainer::challenge::{self as screens, Closure, Offer};
use crate::view::trainer::refusal::Refused;

/// Whom a challenge is for.
pub enum Invitee {
    Player(Player),
    /// Somebody who has never played.
    Guest(UserId),
}

/// A stored challenge, with both its people.
struct Open {
    header: Header,
    challenge: Challenge,
    challenger: Player,
    invitee: Invitee,
}

impl Invitee {
    pub async fn named(conn: &mut Conn, visit: &Visit<'_>, person: &Person) -> Outcome<Self> {
        match person {
            Person::Picked(account) if account.bot => Err(Refused::Bot.into()),
            Person::Picked(account) => Ok(Self::of(conn, visit.caller.server, account.id).await?),
            Person::Typed(_) => visit.find_player(conn, person).await.map(Self::Player),
        }
    }

    async fn of(conn: &mut Conn, server: ServerId, user: UserId) -> store::Result<Self> {
        Ok(players::of_user(conn, server, user).await?.map_or(Self::Guest(user), Self::Player))
    }

    fn user(&self) -> UserId {
        match self {
            Self::Player(player) => player.user,
            Self::Guest(user) => *user,
        }
    }
}

/// Challenges somebody. If they have challenged the caller, that is an acceptance.
pub async fn issue(
    change: &mut Change<'_>,
    visit: &Visit<'_>,
    invitee: Invitee,
    team: Option<Team>,
) -> Outcome<Frame> {
    if invitee.user() == visit.player.user {
        return Err(Refused::Yourself.into());
    }
    let fit = start::check_fit(change, visit, team.clone()).await?;
    if moderation::is_banned(change, visit.caller.server, invitee.user()).await? {
        return Err(Refused::Unavailable.into());
    }
    if let Invitee::Player(rival) = &invitee {
        check_available(change, rival).await?;
        let theirs = Open::by(change, rival.id).await?;
        if let Some(crossing) = theirs.filter(|it| it.is_for(visit.player.user, change)) {
            return crossing.begin(change, visit, fit).await;
        }
    }
    let own = Open::by(change, visit.player.id).await?;
    let mut open = match own.filter(|it| it.is_for(invitee.user(), change)) {
        Some(repeated) => repeated,
        None => Open::create(change, visit, invitee).await?,
    };
    if let Some(team) = team {
        trainers::set_team(change, open.header.id, Side::Home, team.id).await?;
    }
    open.header.channel = visit.caller.channel;
    Ok(open.save(change).await?)
}

async fn check_available(conn: &mut Conn, rival: &Player) -> Outcome<()> {
    if rival.banned {
        return Err(Refused::Unavailable.into());
    }
    if battles::is_busy(conn, rival.id, Kind::Trainer).await? {
        return Err(Refused::RivalBusy(rival.alias.clone()).into());
    }
    Ok(())
}

pub async fn accept(visit: &Visit<'_>, id: BattleId) -> Outcome {
    let mut change = visit.change().await?;
    let (open, side) = Open::own(&mut change, visit, id).await?;
    if side == Side::Home {
        return Err(Refused::OwnChallenge.into());
    }
    let team = start::check_fit(&mut change, visit, None).await?;
    check_available(&mut change, &open.challenger).await?;
    let in_place = open.header.channel == visit.caller.channel;
    let frame = open.begin(&mut change, visit, team).await?;
    change.commit().await?;
    Ok(if in_place { Answer::Update(frame) } else { Answer::Post(frame) })
}

pub async fn decline(visit: &Visit<'_>, id: BattleId) -> Outcome {
    let mut change = visit.change().await?;
    let (mut open, side) = Open::own(&mut change, visit, id).await?;
    let in_place = open.header.channel == visit.caller.channel;
    open.header.channel = visit.caller.channel;
    let frame = open.close(&mut change, Closure::By(side)).await?;
    change.commit().await?;
    Ok(if in_place { Answer::Update(frame) } else { Answer::Post(frame) })
}

/// Takes back the player's open challenge, if they have one.
pub async fn withdraw(change: &mut Change<'_>, player: PlayerId) -> store::Result<()> {
    match battles::of_player(change, player, Kind::Challenge).await? {
        Some(row) => shut(change, row, Closure::By(Side::Home)).await,
        None => Ok(()),
    }
}

pub async fn lapse(mut change: Change<'_>, row: Row) -> Outcome<()> {
    shut(&mut change, row, Closure::Lapsed).await?;
    Ok(change.commit().await?)
}

/// Shows a challenge again, and sets its timer.
pub async fn resume(mut change: Change<'_>, row: Row) -> Outcome<()> {
    let Some(mut open) = Open::read(&mut change, &row).await? else {
        return lapse(change, row).await;
    };
    let board = open.save(&mut change).await?;
    change.publish(board);
    Ok(change.commit().await?)
}

async fn shut(change: &mut Change<'_>, mut row: Row, closure: Closure) -> store::Result<()> {
    let last = match Open::read(change, &row).await? {
        Some(open) => open.close(change, closure).await?,
        None => ending::void(change, &mut row.header, Void::Withdrawn).await?,
    };
    change.publish(last);
    Ok(())
}

/// Mentions the challenged, once, now that there is a board for them to answer.
pub async fn announce(app: &App, change: &mut Change<'_>, row: Row) -> store::Result<()> {
    let open = Open::read(change, &row).await?;
    let Some(mut open) = open.filter(|it| !it.challenge.announced) else { return Ok(()) };
    open.challenge.announced = true;
    change.save(&mut open.header, &mut open.challenge).await?;
    if !app.mentions.admit(open.challenger.id, open.invitee.user(), change.now) {
        return Ok(());
    }
    change.ping(Ping {
        board: BoardId::Battle(open.header.id),
        channel: open.header.channel,
        user: open.invitee.user(),
        line: screens::mention(&open.offer()),
    });
    Ok(())
}

async fn stakes(change: &mut Change<'_>, home: &Player, away: &Player) -> store::Result<Stakes> {
    let contenders = Sides::new(home.id, away.id).map(Contender::Player);
    records::stakes(change, record::Kind::Trainer, contenders).await
}

impl Open {
    async fn create(
        change: &mut Change<'_>,
        visit: &Visit<'_>,
        invitee: Invitee,
    ) -> store::Result<Self> {
        withdraw(change, visit.player.id).await?;
        let (caller, challenge) = (&visit.caller, Challenge::new(change.now));
        let header =
            battles::create(change, caller.server, caller.channel, Kind::Challenge, &challenge)
                .await?;
        let [home, away] = Side::BOTH.map(trainers::seat);
        battles::sit(change, header.id, home, visit.player.id, Some(Kind::Challenge)).await?;
        match &invitee {
            Invitee::Player(player) => {
                battles::sit(change, header.id, away, player.id, None).await?
            }
            Invitee::Guest(user) => trainers::invite_guest(change, header.id, *user).await?,
        }
        Ok(Self { header, challenge, challenger: visit.player.clone(), invitee })
    }

    /// The challenge, unless one of its people has been erased.
    async fn read(conn: &mut Conn, row: &Row) -> store::Result<Option<Self>> {
        let (header, challenge) = (row.header.clone(), row.read()?);
        let Sides { home, away } = stored::seated(conn, header.id).await?;
        let invitee = match (away, trainers::guest(conn, header.id).await?) {
            (Some(player), _) => Invitee::Player(player),
            (None, Some(user)) => Invitee::of(conn, header.server, user).await?,
            (None, None) => return Ok(None),
        };
        Ok(home.map(|challenger| Self { header, challenge, challenger, invitee }))
    }

    async fn by(conn: &mut Conn, challenger: PlayerId) -> store::Result<Option<Self>> {
        match battles::of_player(conn, challenger, Kind::Challenge).await? {
            Some(row) => Self::read(conn, &row).await,
            None => Ok(None),
        }
    }

    /// The challenge whose control the caller pressed, if it is theirs to answer, and their side.
    async fn own(
        change: &mut Change<'_>,
        visit: &Visit<'_>,
        id: BattleId,
    ) -> Outcome<(Self, Side)> {
        let row = stored::row_of(change, visit, id, Kind::Challenge).await?;
        let open = Self::read(change, &row.ok_or(Refused::ChallengeOver)?).await?;
        let open =
            open.filter(|it| change.now < it.challenge.lapses_at).ok_or(Refused::ChallengeOver)?;
        match visit.player.user {
            user if user == open.challenger.user => Ok((open, Side::Home)),
            user if user == open.invitee.user() => Ok((open, Side::Away)),
            _ => Err(Refused::OthersChallenge.into()),
        }
    }

    fn is_for(&self, user: UserId, change: &Change<'_>) -> bool {
        self.invitee.user() == user && change.now < self.challenge.lapses_at
    }

    fn offer(&self) -> Offer {
        let language = self.header.language;
        let away = match &self.invitee {
            Invitee::Player(player) => persona(player),
            &Invitee::Guest(user) => Persona::stranger(language, user),
        };
        Offer { language, id: self.header.id, people: Sides::new(persona(&self.challenger), away) }
    }

    async fn save(&mut self, change: &mut Change<'_>) -> store::Result<Frame> {
        change.save(&mut self.header, &mut self.challenge).await?;
        let stakes = match &self.invitee {
            Invitee::Player(rival) => stakes(change, &self.challenger, rival).await?,
            Invitee::Guest(_) => Stakes::Rated,
        };
        let card = screens::board(&self.offer(), self.challenge.lapses_at, stakes);
        let frame = frame(&self.header, card, Flow::Waiting(vec![self.invitee.user()]));
        Ok(Frame { wants_receipt: !self.challenge.announced, ..frame })
    }

    async fn close(mut self, change: &mut Change<'_>, closure: Closure) -> store::Result<Frame> {
        change.close(&mut self.header).await?;
        Ok(frame(&self.header, screens::closed(&self.offer(), closure), Flow::Ended))
    }

    /// Turns the challenge into a battle against the caller, who brings `team`, in their channel.
    async fn begin(
        self,
        change: &mut Change<'_>,
        visit: &Visit<'_>,
        team: Option<Team>,
    ) -> Outcome<Frame> {
        let Self { mut header, challenger, .. } = self;
        let named = trainers::team(change, header.id, Side::Home).await?;
        let theirs = line_up::or_active(change, challenger.id, named).await?;
        if !theirs.as_ref().is_none_or(line_up::is_fit) {
            return Err(Refused::RivalUnready(challenger.alias).into());
        }
        withdraw(change, visit.player.id).await?;
        trainers::forget_guest(change, header.id).await?;

        let mut dice = visit.app.dice();
        let home = Roster::person(change, &challenger, theirs.as_ref(), &mut dice).await?;
        let away = Roster::person(change, &visit.player, team.as_ref(), &mut dice).await?;
        home.enter(change, header.id, Side::Home).await?;
        away.enter(change, header.id, Side::Away).await?;

        (header.kind, header.channel) = (Kind::Trainer, visit.caller.channel);
        let battle = Battle::new(Sides::new(home.fighters, away.fighters), dice);
        let stakes = stakes(change, &challenger, &visit.player).await?;
        let session = match header.server {
            ServerId::TERMINAL => Session::untimed(battle, stakes),
            _ => Session::timed(battle, stakes, stored::next_board(&header, change.now)),
        };
        Ok(Bout::mustered(change, header, session).await?.save(change, Vec::new()).await?)
    }
}
