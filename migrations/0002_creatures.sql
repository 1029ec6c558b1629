-- A creature's code is made from its id, which is never reused.
CREATE TABLE creatures (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id   INTEGER NOT NULL REFERENCES servers,
    player_id   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name        TEXT, -- null: that of its species, in the reader's language
    folded_name TEXT,
    species     TEXT, -- null: its owner designed it
    race        TEXT, -- the owner's word for a designed creature
    folded_race TEXT,
    emoji       TEXT, -- null: that of its species, or else of its element
    golden      INTEGER NOT NULL DEFAULT 0,
    element     TEXT NOT NULL,
    habitat     TEXT NOT NULL,
    hp          INTEGER NOT NULL CHECK (hp BETWEEN 300 AND 500),
    attack      INTEGER NOT NULL CHECK (attack BETWEEN 0 AND 10),
    defence     INTEGER NOT NULL CHECK (defence BETWEEN 1 AND 10),
    ability     TEXT NOT NULL,
    moves       TEXT NOT NULL CHECK (json_array_length(moves) = 4),
    signature   TEXT, -- the move of another element that it may learn
    weapon      TEXT,
    armour      TEXT,
    ready       INTEGER NOT NULL DEFAULT 1,
    wins        INTEGER NOT NULL DEFAULT 0,
    losses      INTEGER NOT NULL DEFAULT 0,
    draws       INTEGER NOT NULL DEFAULT 0,
    rating      INTEGER NOT NULL DEFAULT 1000,
    CHECK (attack + defence <= CASE ability WHEN 'none' THEN 11 ELSE 9 END),
    CHECK (name IS NOT NULL OR species IS NOT NULL),
    CHECK (race IS NULL OR species IS NULL),
    UNIQUE (player_id, id),
    UNIQUE (player_id, folded_name)
) STRICT;

CREATE UNIQUE INDEX one_nameless_of_a_species ON creatures (player_id, species) WHERE name IS NULL;

-- Holds every filter, so that a search is one pass over this index and never reads the table.
CREATE INDEX creatures_for_search ON creatures (
    server_id, id, attack, defence, element, habitat, ability, player_id, species, folded_name,
    folded_race
);
CREATE INDEX banned_players ON players (server_id) WHERE banned;

CREATE TABLE portraits (
    creature_id INTEGER PRIMARY KEY REFERENCES creatures ON DELETE CASCADE,
    image       BLOB NOT NULL CHECK (length(image) <= 65536)
) STRICT;

CREATE TABLE teams (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id   INTEGER NOT NULL REFERENCES servers,
    player_id   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name        TEXT NOT NULL,
    folded_name TEXT NOT NULL,
    active      INTEGER NOT NULL DEFAULT 0,
    -- These six sum up its members, and are written whenever one of those changes.
    size        INTEGER NOT NULL DEFAULT 0,
    ready       INTEGER NOT NULL DEFAULT 0,
    attack      INTEGER NOT NULL DEFAULT 0,
    defence     INTEGER NOT NULL DEFAULT 0,
    gear        INTEGER NOT NULL DEFAULT 0,
    habitat     TEXT,
    wins        INTEGER NOT NULL DEFAULT 0,
    losses      INTEGER NOT NULL DEFAULT 0,
    draws       INTEGER NOT NULL DEFAULT 0,
    rating      INTEGER NOT NULL DEFAULT 1000,
    UNIQUE (player_id, id),
    UNIQUE (player_id, folded_name)
) STRICT;

CREATE UNIQUE INDEX one_active_team ON teams (player_id) WHERE active;

-- Line-ups are secret, so they are kept apart from all that other players may read.
CREATE TABLE team_members (
    creature_id INTEGER PRIMARY KEY,
    team_id     INTEGER NOT NULL,
    player_id   INTEGER NOT NULL,
    position    INTEGER NOT NULL CHECK (position BETWEEN 1 AND 6),
    UNIQUE (team_id, position),
    FOREIGN KEY (player_id, creature_id) REFERENCES creatures (player_id, id) ON DELETE CASCADE,
    FOREIGN KEY (player_id, team_id) REFERENCES teams (player_id, id) ON DELETE CASCADE
) STRICT;

-- A player's latest searches of more than one page, whose filters do not fit in a control.
CREATE TABLE searches (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    owner_id  INTEGER REFERENCES players ON DELETE CASCADE,
    filters   TEXT NOT NULL
) STRICT;

CREATE INDEX searches_by_player ON searches (player_id);
CREATE INDEX searches_by_owner ON searches (owner_id);
