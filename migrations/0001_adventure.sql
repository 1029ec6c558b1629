-- Times are milliseconds since the Unix epoch. Server 0 is the terminal's world.

CREATE TABLE servers (
    id             INTEGER PRIMARY KEY,
    language       TEXT NOT NULL DEFAULT 'en',
    moderator_role INTEGER,
    uploads        INTEGER NOT NULL DEFAULT 1 -- whether players may upload pictures
) STRICT;

CREATE TABLE players (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id     INTEGER NOT NULL REFERENCES servers,
    user_id       INTEGER NOT NULL,
    alias         TEXT NOT NULL,
    folded_alias  TEXT NOT NULL,
    motto         TEXT, -- null: the stock one
    language      TEXT, -- null: that of their Discord
    registered_at INTEGER NOT NULL,
    exp           INTEGER NOT NULL DEFAULT 0 CHECK (exp >= 0),
    coins         INTEGER NOT NULL DEFAULT 0 CHECK (coins >= 0),
    rounds_won    INTEGER NOT NULL DEFAULT 0,
    rounds_lost   INTEGER NOT NULL DEFAULT 0,
    best_run      INTEGER NOT NULL DEFAULT 0,
    -- Every request reads this row, so these spare it a look at other tables.
    banned        INTEGER NOT NULL DEFAULT 0,
    has_starters  INTEGER NOT NULL DEFAULT 0,
    has_news      INTEGER NOT NULL DEFAULT 0,
    UNIQUE (server_id, user_id)
) STRICT;

CREATE INDEX players_by_alias ON players (server_id, folded_alias);

-- The terminal's sign-ins. An account's id is its player's user_id in server 0.
CREATE TABLE accounts (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    name          TEXT NOT NULL,
    folded_name   TEXT NOT NULL UNIQUE,
    email         TEXT UNIQUE,
    password_hash TEXT
) STRICT;

CREATE TABLE items (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    item      TEXT NOT NULL,
    count     INTEGER NOT NULL CHECK (count >= 0),
    PRIMARY KEY (player_id, item)
) STRICT, WITHOUT ROWID;

-- Gear in the bag. A piece that a creature wears is not counted here.
CREATE TABLE gear (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    gear      TEXT NOT NULL,
    count     INTEGER NOT NULL CHECK (count >= 0),
    PRIMARY KEY (player_id, gear)
) STRICT, WITHOUT ROWID;

-- Slot 0 holds where the hero was before a load, to undo it.
CREATE TABLE saves (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    slot      INTEGER NOT NULL CHECK (slot BETWEEN 0 AND 3),
    exp       INTEGER NOT NULL CHECK (exp >= 0),
    round     INTEGER NOT NULL CHECK (round >= 0), -- the last one won
    ranked    INTEGER NOT NULL CHECK (ranked = 0 OR slot = 0), -- its run earns spoils and records
    saved_at  INTEGER NOT NULL,
    PRIMARY KEY (player_id, slot)
) STRICT, WITHOUT ROWID;

CREATE TABLE battles (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id  INTEGER NOT NULL REFERENCES servers,
    channel_id INTEGER NOT NULL,
    kind       TEXT NOT NULL,
    revision   INTEGER NOT NULL,
    changed_at INTEGER NOT NULL DEFAULT 0,
    due_at     INTEGER, -- when its timer rings; null while it needs none
    bookmark   TEXT,    -- where its board is, in the front end's own words
    format     INTEGER NOT NULL,
    snapshot   TEXT NOT NULL -- JSON that names seats and content keys, never people
) STRICT;

CREATE UNIQUE INDEX one_party_per_channel ON battles (server_id, channel_id) WHERE kind = 'party';
CREATE INDEX battles_with_timers ON battles (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX battles_by_change ON battles (changed_at);
CREATE INDEX battles_by_server ON battles (server_id);

-- A seat outlasts its player's leaving for as long as the log may name it.
CREATE TABLE seats (
    battle_id INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    seat      INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    busy_as   TEXT, -- the battle's kind while it keeps the player busy, else null
    PRIMARY KEY (battle_id, seat)
) STRICT, WITHOUT ROWID;

CREATE UNIQUE INDEX one_battle_of_each_kind ON seats (player_id, busy_as);
