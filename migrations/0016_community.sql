-- Where the bot may speak unasked, whom it may notify there, and where the log is mirrored.
ALTER TABLE servers ADD game_channel_id INTEGER;
ALTER TABLE servers ADD ping_role INTEGER;
ALTER TABLE servers ADD log_channel_id INTEGER;
ALTER TABLE servers ADD channel_language TEXT NOT NULL DEFAULT 'en'; -- unless a language is set
ALTER TABLE servers ADD news INTEGER NOT NULL DEFAULT 1;
ALTER TABLE servers ADD sightings INTEGER NOT NULL DEFAULT 1;
ALTER TABLE servers ADD trading INTEGER NOT NULL DEFAULT 1;
ALTER TABLE servers ADD played_on INTEGER; -- the last UTC day on which anybody played

-- The channels that the bot can no longer post in, until a moderator has been told.
CREATE TABLE lost_channels (
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    why        TEXT NOT NULL,
    PRIMARY KEY (server_id, channel_id)
) STRICT, WITHOUT ROWID;

-- At which UTC hours a server's members come to play. It names nobody.
CREATE TABLE play_hours (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    hour      INTEGER NOT NULL CHECK (hour BETWEEN 0 AND 23),
    visits    INTEGER NOT NULL,
    last_day  INTEGER NOT NULL,
    PRIMARY KEY (server_id, hour)
) STRICT, WITHOUT ROWID;

-- How many messages of a kind the game's channel has had on the day of the last one.
CREATE TABLE post_counts (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    kind      TEXT NOT NULL,
    last_at   INTEGER NOT NULL,
    count     INTEGER NOT NULL,
    PRIMARY KEY (server_id, kind)
) STRICT, WITHOUT ROWID;

-- News that waits for the channel's next message.
CREATE TABLE news (
    id        INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player_id INTEGER REFERENCES players ON DELETE CASCADE,
    news      TEXT NOT NULL -- JSON
) STRICT;

CREATE INDEX news_by_server ON news (server_id);
CREATE INDEX news_by_player ON news (player_id);

-- The creature that was last seen in a server's channel.
CREATE TABLE public_sightings (
    server_id INTEGER PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    ends_at   INTEGER NOT NULL,
    sighting  TEXT NOT NULL -- JSON
) STRICT;

-- A week's raid is made by its first attempt. Weeks begin on Monday, and count from the epoch.
CREATE TABLE raids (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    week      INTEGER NOT NULL,
    raid      TEXT NOT NULL, -- JSON
    PRIMARY KEY (server_id, week)
) STRICT, WITHOUT ROWID;

CREATE TABLE raiders (
    player_id  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    server_id  INTEGER NOT NULL,
    week       INTEGER NOT NULL,
    attempts   INTEGER NOT NULL,
    damage     INTEGER NOT NULL DEFAULT 0,
    opening    INTEGER NOT NULL DEFAULT 0, -- they have left one that nobody has taken
    paid       INTEGER NOT NULL DEFAULT 0,
    young_owed INTEGER NOT NULL DEFAULT 0, -- until they have room for it
    PRIMARY KEY (player_id, week),
    FOREIGN KEY (server_id, week) REFERENCES raids ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE INDEX raiders_by_damage ON raiders (server_id, week, damage DESC);
CREATE INDEX raiders_with_openings ON raiders (server_id, week) WHERE opening;

CREATE TABLE own_species (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    name      TEXT NOT NULL,
    element   TEXT NOT NULL,
    habitat   TEXT NOT NULL,
    talent    TEXT NOT NULL,
    emoji     TEXT NOT NULL,
    retired   INTEGER NOT NULL DEFAULT 0,
    image     BLOB CHECK (length(image) <= 65536)
) STRICT;

CREATE INDEX own_species_by_server ON own_species (server_id, retired);

-- What a player's bestiary knows of them.
CREATE TABLE own_pages (
    player_id  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    species_id INTEGER NOT NULL REFERENCES own_species ON DELETE CASCADE,
    tamed      INTEGER NOT NULL,
    golden     INTEGER NOT NULL,
    PRIMARY KEY (player_id, species_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX own_pages_by_species ON own_pages (species_id);

-- A creature of such a species has its name as a race, and keeps its talent in any server.
ALTER TABLE creatures ADD talent TEXT;
ALTER TABLE creatures ADD own_species_id INTEGER REFERENCES own_species ON DELETE SET NULL;
CREATE INDEX creatures_by_own_species ON creatures (own_species_id) WHERE own_species_id IS NOT NULL;

-- Who had a creature before it was first traded.
ALTER TABLE creatures ADD traded INTEGER NOT NULL DEFAULT 0;
ALTER TABLE creatures ADD first_owner_id INTEGER REFERENCES players ON DELETE SET NULL;
CREATE INDEX creatures_by_first_owner ON creatures (first_owner_id) WHERE first_owner_id IS NOT NULL;

ALTER TABLE bans ADD until INTEGER; -- null: until it is lifted
ALTER TABLE bans ADD reason TEXT;
CREATE INDEX bans_that_lapse ON bans (until) WHERE until IS NOT NULL;

-- What a moderator has deleted. It belongs to a holder: a row of `players` that counts as banned,
-- and has a negative user_id. A deleted player is their own holder.
CREATE TABLE bins (
    holder_id  INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    server_id  INTEGER NOT NULL,
    user_id    INTEGER NOT NULL, -- whose it was
    deleted_at INTEGER NOT NULL,
    contents   TEXT NOT NULL -- JSON
) STRICT;

CREATE INDEX bins_by_user ON bins (server_id, user_id);
CREATE INDEX bins_by_age ON bins (deleted_at);

-- A file whose preview waits for a moderator's answer.
CREATE TABLE pending_files (
    id                INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id         INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    moderator_user_id INTEGER NOT NULL,
    subject_user_id   INTEGER, -- null: it is a set of species
    sent_at           INTEGER NOT NULL,
    bytes             BLOB NOT NULL,
    UNIQUE (server_id, moderator_user_id)
) STRICT;

CREATE INDEX pending_files_by_age ON pending_files (sent_at);

-- The creature or the team of a standing, so that a moderator's new name for it reaches the archive.
ALTER TABLE standings ADD entry_id INTEGER;
UPDATE standings SET entry_id = (
    SELECT id FROM creatures WHERE creatures.player_id = standings.player_id AND creatures.name = standings.name
) WHERE ladder = 'creatures';
UPDATE standings SET entry_id = (
    SELECT id FROM teams WHERE teams.player_id = standings.player_id AND teams.name = standings.name
) WHERE ladder = 'teams';
CREATE INDEX standings_by_entry ON standings (entry_id, ladder) WHERE entry_id IS NOT NULL;

CREATE INDEX fights_by_server ON fights (server_id, id);
