//! A board's sender: it runs while the message lacks something, and then stops.

use crate::discord::rest::InteractionToken;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use tokio::sync::futures::Notified;

use super::place::{self, Message, Place};
use super::{Delivery, Sender, mention};
use crate::api::{Flow, Frame};
use crate::discord::Bot;
use crate::discord::render::{Draft, Illustration, Rights};
use crate::discord::rest::{Failure, Target, TokenMessage};
use crate::picture::Picture;
use crate::sync::lock;

/// About five minutes of trying. After that the board waits for its next frame, or for `/start`.
const PAUSES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(250))
    .with_max_delay(Duration::from_secs(30))
    .with_max_times(14)
    .with_jitter();

/// Makes sure that the board's sender looks at it once more.
pub fn call(bot: &Arc<Bot>, board: Arc<Delivery>) {
    let was = std::mem::replace(&mut lock(&board.inbox).sender, Sender::Called);
    if was == Sender::Idle {
        bot.work.spawn(run(Arc::clone(bot), board));
    }
}

async fn run(bot: Arc<Bot>, board: Arc<Delivery>) {
    let mut pauses = PAUSES.build();
    loop {
        match catch_up(&bot, &board).await {
            Err(Failure::GaveWay) => continue,
            Err(Failure::Passing | Failure::Unsure | Failure::Limited) => {
                if let Some(pause) = pauses.next() {
                    tokio::time::sleep(pause).await;
                    continue;
                }
            }
            // No failure to deliver changes the game: the battle waits for its players.
            Ok(()) | Err(_) => pauses = PAUSES.build(),
        }
        let mut inbox = lock(&board.inbox);
        if inbox.sender != Sender::Called {
            inbox.sender = Sender::Idle;
            return;
        }
    }
}

async fn catch_up(bot: &Arc<Bot>, board: &Arc<Delivery>) -> Result<(), Failure> {
    // Made before the place is taken, so that no answer behind it goes unheard.
    let mut wanted = std::pin::pin!(board.wanted.notified());
    let mut place = board.place.lock().await;
    let (frame, ping) = {
        let mut inbox = lock(&board.inbox);
        inbox.sender = Sender::Running;
        (inbox.newest.clone(), inbox.ping.take())
    };
    if let Some(ping) = ping {
        place.recall(ping.bookmark.as_ref());
        mention::post(bot, board, &mut place, ping);
    }
    let Some(frame) = frame else { return Ok(()) };
    place.recall(frame.bookmark.as_ref());
    bot.boards.note_owner(&place, frame.board);

    // A picture is not worth a second message, where the first cannot be reached.
    let is_in_reach = place.live_hook().is_some() || place.message.is_none_or(|it| it.id.is_some());
    if !is_in_reach && !place.is_behind(&frame) {
        return Ok(());
    }
    let picture = place.missing_scene(&frame).and_then(|scene| bot.painter.cached(scene));
    if place.is_behind(&frame) || picture.is_some() {
        show(bot, &mut place, &frame, picture, wanted.as_mut()).await?;
        bot.boards.note_owner(&place, frame.board);
    }
    if let Some(scene) = place.missing_scene(&frame).filter(|_| place.message.is_some()).cloned() {
        let (bot, board) = (Arc::clone(bot), Arc::clone(board));
        tokio::spawn(async move {
            if bot.painter.paint(&scene).await.is_some() {
                call(&bot, board);
            }
        });
    }
    board.tidy(&place);
    Ok(())
}

/// Takes the best way that is left, and gives up each that Discord says is closed.
async fn show(
    bot: &Arc<Bot>,
    place: &mut Place,
    frame: &Frame,
    mut picture: Option<Picture>,
    mut wanted: Pin<&mut Notified<'_>>,
) -> Result<(), Failure> {
    if place.message.is_some_and(|message| message.channel != place::channel(frame.channel)) {
        place.vacate(bot);
    }
    let mut may_post = frame.card.public;
    loop {
        // A private board can be reached only through a token. Its player's next press brings one.
        let out_of_reach = !frame.card.public && place.live_hook().is_none();
        if out_of_reach || (place.message.is_none() && frame.flow == Flow::Superseded) {
            place.now_shows(bot, frame);
            return Ok(());
        }
        let posted_before = place.nonce.is_some();
        // A follow-up takes no nonce, so it is the last resort for a new message.
        let hook = place.live_hook().filter(|_| place.message.is_some() || !may_post);
        let is_follow_up = hook.is_some() && place.message.is_none();
        match write(bot, (place, hook), frame, picture.as_ref(), wanted.as_mut()).await {
            // If an earlier try got through, Discord has answered with that one: an edit follows.
            Ok(()) if posted_before => place.nonce = None,
            Ok(()) => break,
            Err(Failure::Stripped) => {
                picture = None;
                place.set_rights(Rights { embeds: false, ..place.rights() });
            }
            // The board is taken to be there. If it is, the next press finds it.
            Err(Failure::Unsure) if is_follow_up => {
                place.message = Some(Message { channel: place::channel(frame.channel), id: None });
                (place.hook, picture) = (None, None);
                break;
            }
            Err(Failure::DeadToken) if place.hook.is_some() => place.hook = None,
            Err(Failure::Limited) if place.hook.is_some() && frame.card.public => place.hook = None,
            Err(Failure::NoAccess(_))
                if may_post && place.message.is_none() && place.hook.is_some() =>
            {
                (may_post, place.nonce) = (false, None);
            }
            Err(Failure::Gone) if place.message.is_some() => {
                (place.message, place.picture) = (None, None)
            }
            Err(Failure::NoAccess(_) | Failure::Blocked | Failure::Rejected)
                if picture.is_some() =>
            {
                picture = None;
                place.set_rights(Rights { files: false, ..place.rights() });
            }
            Err(failure) => return Err(failure),
        }
    }
    if let Some((picture, (scene, _))) = picture.zip(frame.card.scene.as_ref()) {
        place.picture = Some((scene.clone(), picture.name));
    }
    place.now_shows(bot, frame);
    Ok(())
}

/// Edits the message, or posts it if there is none; through a token if one is given.
async fn write(
    bot: &Bot,
    (place, hook): (&mut Place, Option<(InteractionToken, TokenMessage)>),
    frame: &Frame,
    picture: Option<&Picture>,
    wanted: Pin<&mut Notified<'_>>,
) -> Result<(), Failure> {
    let channel = place::channel(frame.channel);
    let target = match (&hook, place.message) {
        (Some((hook, hooked)), Some(_)) => Target::Token(hook, *hooked),
        (Some((hook, _)), None) => Target::FollowUp(hook),
        (None, Some(Message { id: Some(id), .. })) => Target::Message(channel, id),
        (None, _) => {
            place.picture = None;
            Target::Channel(channel, *place.nonce.get_or_insert_with(rand::random))
        }
    };
    let draft = place.draft(frame);
    let illustration = picture.map_or(draft.illustration, Illustration::Upload);
    let written = bot.rest.write_unless(target, Draft { illustration, ..draft }, wanted).await?;
    place.omitted = written.omitted;
    if let Some(id) = written.id {
        if frame.card.public {
            bot.boards.channels.note(channel, id);
        }
        place.message = Some(Message { channel, id: Some(id) });
        place.hook = hook.map(|(hook, _)| (hook, TokenMessage::FollowUp(id)));
    }
    if written.is_stripped { Err(Failure::Stripped) } else { Ok(()) }
}
