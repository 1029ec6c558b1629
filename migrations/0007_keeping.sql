-- A battle that cannot be read is kept out of play, and its players are free meanwhile.
ALTER TABLE battles ADD set_aside INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD was_busy_as TEXT; -- busy_as, while the battle is set aside

DROP INDEX one_party_per_channel;
CREATE UNIQUE INDEX one_party_per_channel ON battles (server_id, channel_id)
    WHERE kind = 'party' AND NOT set_aside;
CREATE INDEX battles_set_aside ON battles (id) WHERE set_aside;

-- 'account': it follows their Discord name. 'chosen': they or a moderator set it.
ALTER TABLE players ADD alias_source TEXT NOT NULL DEFAULT 'unknown';

-- Whoever did it has been erased, and is named only until the entry is 90 days old.
ALTER TABLE admin_log ADD moderator_erased INTEGER NOT NULL DEFAULT 0;
CREATE INDEX admin_log_of_the_erased ON admin_log (at)
    WHERE moderator_erased AND moderator_user_id IS NOT NULL;
CREATE INDEX admin_log_refusals ON admin_log (server_id, id) WHERE action = 'refused';

CREATE INDEX fight_events_by_expiry ON fight_events (expires_at);

-- The servers that have removed the bot, and when that was first seen.
CREATE TABLE departures (
    server_id INTEGER PRIMARY KEY REFERENCES servers,
    left_at   INTEGER NOT NULL
) STRICT;
