-- A cup. While it runs it is also the battle with this id, whose snapshot holds the bracket.
CREATE TABLE cups (
    id        INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    result    TEXT -- JSON: its last state, which names seeds and never people
) STRICT;
CREATE INDEX cups_by_server ON cups (server_id, result IS NULL, id);

-- Who created a cup, and what they called it.
CREATE TABLE cup_hosts (
    cup_id    INTEGER PRIMARY KEY REFERENCES cups ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name      TEXT NOT NULL
) STRICT;
CREATE INDEX cup_hosts_by_player ON cup_hosts (player_id);

CREATE TABLE cup_entrants (
    id        INTEGER PRIMARY KEY, -- in the order of joining
    cup_id    INTEGER NOT NULL REFERENCES cups ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    seed      INTEGER, -- from 1; null until the start
    emblem    TEXT,    -- the emoji that stands for them in the picture
    line_up   TEXT,    -- JSON: what they fight an arena cup with, while it runs
    won       INTEGER NOT NULL DEFAULT 0,
    trophy    INTEGER NOT NULL DEFAULT 0,
    told      INTEGER NOT NULL DEFAULT 0, -- they have heard that they won
    UNIQUE (cup_id, player_id)
) STRICT;
CREATE INDEX cup_entrants_by_player ON cup_entrants (player_id);

-- The live matches of a cup's present round, until the cup has taken in how they ended.
CREATE TABLE cup_matches (
    battle_id INTEGER PRIMARY KEY,
    cup_id    INTEGER NOT NULL REFERENCES cups ON DELETE CASCADE,
    place     INTEGER NOT NULL,
    winner    TEXT CHECK (winner IN ('home', 'away'))
) STRICT;
CREATE INDEX cup_matches_by_cup ON cup_matches (cup_id);

-- The cup that a player is about to create, which does not fit in a control.
CREATE TABLE cup_plans (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL UNIQUE REFERENCES players ON DELETE CASCADE,
    plan      TEXT NOT NULL -- JSON
) STRICT;

-- Whether any player may create a cup.
ALTER TABLE servers ADD open_cups INTEGER NOT NULL DEFAULT 0;
