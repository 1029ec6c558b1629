//! What ties a run to its server: the titan's shared bar, and the server's own species.

use super::state::Adventure;
use crate::api::PlayerId;
use crate::api::community::News;
use crate::app::runtime::Change;
use crate::app::shared::backlog;
use crate::app::shared::channel::announce;
use crate::app::shared::locals;
use crate::rules::raid::Raid;
use crate::rules::season::first_day_of;
use crate::session::adventure::{Entry, Outing};
use crate::store::backlog::Task;
use crate::store::{self, Conn, in_server, raids};

impl Adventure {
    /// Shows an attempt what others have done to its titan. If that has fallen, the next move tells.
    pub(super) async fn follow_raid(&mut self, conn: &mut Conn) -> store::Result<()> {
        let Some(assault) = self.session.assault().filter(|_| !self.session.is_over()) else {
            return Ok(());
        };
        if let Some(raid) = in_server(conn, self.header.server)
            .raid(assault.week)
            .await?
            .filter(|it| !it.has_fallen())
        {
            self.session.follow(&raid);
        }
        Ok(())
    }

    /// Takes a move's damage off the shared bar, in the move's own change.
    pub(super) async fn strike(
        &mut self,
        change: &mut Change<'_>,
        news: &[Entry],
    ) -> store::Result<()> {
        let Some((before, player)) =
            self.session.assault().zip(self.player(Outing::SEAT).map(|it| it.id))
        else {
            return Ok(());
        };
        let (server, week, day) = (self.header.server, before.week, change.now.day());
        // An attempt that was left for weeks outlasts its raid, which is then as good as any that is over.
        let mut raid = in_server(change, server)
            .raid(week)
            .await?
            .unwrap_or_else(|| Raid::new(first_day_of(week), None));
        let damage = self.session.strike(&mut raid, news, day);
        if !before.left_opening && self.session.assault().is_some_and(|it| it.left_opening) {
            raids::set_opening(change, player, week, true).await?;
        }
        if damage == 0 {
            return Ok(());
        }
        in_server(change, server).save_raid(&raid).await?;
        raids::add_damage(change, player, week, damage).await?;
        if raid.has_fallen() {
            backlog::begin(change, server, Task::TellRaiders(week, PlayerId(0))).await?;
            change.leave_news(player).await?;
            announce(change, server, Some(player), News::TitanFell(raid.titan, raid.members))
                .await?;
        }
        Ok(())
    }

    /// Reads how the server's own species in the present round look. A snapshot holds no names.
    pub(super) async fn read_locals(&mut self, conn: &mut Conn) -> store::Result<()> {
        let foes = self.session.round().into_iter().flat_map(|round| round.foes());
        self.prospects.locals.clear();
        for local in Vec::from_iter(foes.filter_map(|foe| foe.local)) {
            self.prospects.locals.extend(locals::shown(conn, self.header.server, local.id).await?);
        }
        Ok(())
    }
}
