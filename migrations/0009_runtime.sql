-- The revision that the battle's board was last known to show.
ALTER TABLE battles ADD delivered INTEGER NOT NULL DEFAULT 0;
-- Earlier versions kept no such note. Only their last two seconds are in doubt.
UPDATE battles SET delivered = revision
WHERE changed_at <= (SELECT max(changed_at) FROM battles) - 2000 OR server_id = 0;
CREATE INDEX battles_behind ON battles (id) WHERE delivered < revision AND server_id <> 0;
DROP INDEX battles_by_change;

-- How it ended, as JSON that names nobody. The row then stays until its last board is delivered.
ALTER TABLE battles ADD ending TEXT;
CREATE INDEX ended_battles ON battles (changed_at) WHERE ending IS NOT NULL;

DROP INDEX one_party_per_channel;
CREATE UNIQUE INDEX one_party_per_channel ON battles (server_id, channel_id)
    WHERE kind = 'party' AND NOT set_aside AND ending IS NULL;

CREATE INDEX guests_by_user ON guests (user_id);

-- Work that belongs to no battle, and is done once.
CREATE TABLE jobs (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    job    TEXT NOT NULL UNIQUE, -- JSON
    set_at INTEGER NOT NULL,
    due_at INTEGER NOT NULL
) STRICT;

-- Why each player has their coins: a row for each reason and UTC day, which add up to players.coins.
CREATE TABLE ledger (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day       INTEGER NOT NULL, -- counted from the epoch
    reason    TEXT NOT NULL,
    amount    INTEGER NOT NULL,
    PRIMARY KEY (player_id, day, reason)
) STRICT, WITHOUT ROWID;

INSERT INTO ledger SELECT id, unixepoch() / 86400, 'opening-balance', coins FROM players WHERE coins > 0;
