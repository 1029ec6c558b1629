-- The team that a side of a trainer battle brought, or that a challenger means to bring.
CREATE TABLE battle_teams (
    battle_id INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    seat      INTEGER NOT NULL,
    team_id   INTEGER NOT NULL REFERENCES teams ON DELETE CASCADE,
    PRIMARY KEY (battle_id, seat)
) STRICT, WITHOUT ROWID;

CREATE INDEX battle_teams_by_team ON battle_teams (team_id);

-- How the creatures of a trainer battle looked when it began. A snapshot may not hold this.
CREATE TABLE battle_creatures (
    battle_id   INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    seat        INTEGER NOT NULL,
    position    INTEGER NOT NULL,
    player_id   INTEGER REFERENCES players ON DELETE CASCADE, -- null: the computer's
    creature_id INTEGER REFERENCES creatures ON DELETE SET NULL,
    look        TEXT NOT NULL,
    portrait    BLOB,
    PRIMARY KEY (battle_id, seat, position)
) STRICT;

CREATE INDEX battle_creatures_by_player ON battle_creatures (player_id);
CREATE INDEX battle_creatures_by_creature ON battle_creatures (creature_id);

-- Somebody who was challenged before they ever played. Being challenged registers nobody.
CREATE TABLE guests (
    battle_id INTEGER PRIMARY KEY REFERENCES battles ON DELETE CASCADE,
    user_id   INTEGER NOT NULL
) STRICT;

CREATE TABLE badges (
    player_id  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    leader     TEXT NOT NULL,
    won_at     INTEGER NOT NULL,
    prize_owed INTEGER NOT NULL DEFAULT 1, -- until the player has room for the leader's prize
    PRIMARY KEY (player_id, leader)
) STRICT, WITHOUT ROWID;
