-- A server's daily trail. Its seed is drawn when the first player asks for it.
CREATE TABLE trails (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day       INTEGER NOT NULL, -- the UTC day, counted from the epoch
    trail     TEXT NOT NULL,    -- JSON: the seed and the twist
    PRIMARY KEY (server_id, day)
) STRICT, WITHOUT ROWID;

-- A player's first try at a day's trail, as far as it has got. Practice is not kept.
CREATE TABLE trail_tries (
    id        INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    server_id INTEGER NOT NULL,
    day       INTEGER NOT NULL,
    score     INTEGER NOT NULL,
    rounds    INTEGER NOT NULL, -- those that were won
    record    TEXT NOT NULL,    -- JSON: the score, each round's mark and every choice
    UNIQUE (player_id, day)
) STRICT;

CREATE INDEX trail_tries_by_score ON trail_tries (server_id, day, score DESC);
CREATE INDEX trail_tries_by_day ON trail_tries (day);
CREATE INDEX trails_by_day ON trails (day);
