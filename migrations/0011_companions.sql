ALTER TABLE creatures ADD bond INTEGER NOT NULL DEFAULT 0 CHECK (bond BETWEEN 0 AND 4294967295);

-- The creatures that a player has chosen to go on adventures. The rules fill the other places.
CREATE TABLE companions (
    creature_id INTEGER PRIMARY KEY,
    player_id   INTEGER NOT NULL,
    place       INTEGER NOT NULL CHECK (place >= 0),
    UNIQUE (player_id, place),
    FOREIGN KEY (player_id, creature_id) REFERENCES creatures (player_id, id) ON DELETE CASCADE
) STRICT;

-- What an errand brings is drawn as it begins, and waits here until the owner comes for it.
CREATE TABLE errands (
    creature_id INTEGER PRIMARY KEY,
    player_id   INTEGER NOT NULL,
    habitat     TEXT NOT NULL,
    left_at     INTEGER NOT NULL,
    due_at      INTEGER NOT NULL CHECK (due_at >= left_at),
    bond        INTEGER NOT NULL CHECK (bond >= 0),
    coins       INTEGER NOT NULL CHECK (coins >= 0),
    finds_den   INTEGER NOT NULL,
    FOREIGN KEY (player_id, creature_id) REFERENCES creatures (player_id, id) ON DELETE CASCADE
) STRICT;

CREATE INDEX errands_by_player ON errands (player_id, creature_id);
CREATE INDEX errands_by_start ON errands (left_at);

-- The dens that errands have found. Each new run follows the oldest.
CREATE TABLE leads (
    id        INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    habitat   TEXT NOT NULL
) STRICT;

CREATE INDEX leads_by_player ON leads (player_id);

-- The highest tier that was cleared with one of the species as a companion.
ALTER TABLE sightings ADD best_tier INTEGER CHECK (best_tier >= 0);
-- A guardian has been earned, and its owner has had no room for it yet.
ALTER TABLE sightings ADD owed INTEGER NOT NULL DEFAULT 0 CHECK (owed <= tamed);
-- A guardian has been earned, and its owner has not heard of it yet.
ALTER TABLE sightings ADD untold INTEGER NOT NULL DEFAULT 0;

-- Every request reads this row, so these spare it a look at other tables.
ALTER TABLE players ADD seen_on INTEGER; -- the UTC day; null: not since there are companions
ALTER TABLE players ADD errand_due_at INTEGER; -- the next return that they will be told of

-- The bestiary's rewards that have been claimed.
CREATE TABLE milestones (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    milestone TEXT NOT NULL, -- JSON
    PRIMARY KEY (player_id, milestone)
) STRICT, WITHOUT ROWID;
