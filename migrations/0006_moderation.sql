-- A ban outlives its player's erasure, so it names the account. players.banned mirrors it.
CREATE TABLE bans (
    server_id INTEGER NOT NULL REFERENCES servers,
    user_id   INTEGER NOT NULL,
    PRIMARY KEY (server_id, user_id)
) STRICT, WITHOUT ROWID;

-- Neither a moderator nor whoever they ban need be a player, so these name accounts too.
CREATE TABLE admin_log (
    id                INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id         INTEGER NOT NULL REFERENCES servers,
    at                INTEGER NOT NULL,
    action            TEXT NOT NULL,
    moderator_user_id INTEGER, -- null: erased
    subject_user_id   INTEGER, -- null: erased, or it was about nobody
    detail            TEXT NOT NULL -- codes, numbers and options' names, never anybody's words
) STRICT;

CREATE INDEX admin_log_by_server ON admin_log (server_id, id);
CREATE INDEX admin_log_by_moderator ON admin_log (moderator_user_id, server_id);
CREATE INDEX admin_log_by_subject ON admin_log (subject_user_id, server_id);

-- Seasons that have ended.
CREATE TABLE seasons (
    server_id INTEGER NOT NULL REFERENCES servers,
    number    INTEGER NOT NULL,
    ended_at  INTEGER NOT NULL,
    PRIMARY KEY (server_id, number)
) STRICT, WITHOUT ROWID;

-- The ratings with which a season ended.
CREATE TABLE standings (
    server_id INTEGER NOT NULL,
    season    INTEGER NOT NULL,
    ladder    TEXT NOT NULL,
    place     INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name      TEXT, -- a creature's or a team's
    species   TEXT,
    rating    INTEGER NOT NULL,
    FOREIGN KEY (server_id, season) REFERENCES seasons
) STRICT;

CREATE INDEX standings_by_place ON standings (server_id, season, ladder, place);
CREATE INDEX standings_by_player ON standings (player_id);
