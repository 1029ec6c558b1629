-- Days are UTC days, counted from the Unix epoch.

CREATE TABLE habits (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    streak    INTEGER NOT NULL DEFAULT 0,
    last_day  INTEGER NOT NULL DEFAULT 0, -- of the last daily reward
    purchases INTEGER NOT NULL DEFAULT 0  -- the shop's prompt number, so a double press buys once
) STRICT;

-- The quests of the day on which the player last claimed the daily reward.
CREATE TABLE quests (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    deed      TEXT NOT NULL,
    day       INTEGER NOT NULL,
    goal      INTEGER NOT NULL,
    reward    INTEGER NOT NULL,
    done      INTEGER NOT NULL DEFAULT 0 CHECK (done BETWEEN 0 AND goal),
    told      INTEGER NOT NULL DEFAULT 0, -- the player has heard that it is complete
    PRIMARY KEY (player_id, deed)
) STRICT, WITHOUT ROWID;

-- The species that a player has met. A tamed one stays tamed here if the creature is deleted.
CREATE TABLE sightings (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    species   TEXT NOT NULL,
    tamed     INTEGER NOT NULL DEFAULT 0,
    golden    INTEGER NOT NULL DEFAULT 0 CHECK (golden <= tamed),
    PRIMARY KEY (player_id, species)
) STRICT, WITHOUT ROWID;
