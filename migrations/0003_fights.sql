-- Records. A player's wins, losses and draws are those of every kind of fight.
ALTER TABLE players ADD duel_wins      INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD duel_losses    INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD duel_draws     INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD trainer_wins   INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD trainer_losses INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD trainer_draws  INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD trainer_rating INTEGER NOT NULL DEFAULT 1000;
ALTER TABLE players ADD wins   INTEGER AS (rounds_won + duel_wins + trainer_wins);
ALTER TABLE players ADD losses INTEGER AS (rounds_lost + duel_losses + trainer_losses);
ALTER TABLE players ADD draws  INTEGER AS (duel_draws + trainer_draws);

-- Written with the EXP that it follows from, so that an index can hold it.
ALTER TABLE players ADD level INTEGER NOT NULL DEFAULT 1;
WITH RECURSIVE levels (n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM levels WHERE n < 100)
UPDATE players SET level = (SELECT max(n) FROM levels WHERE 50 * n * (n - 1) <= exp);

-- A finished duel or trainer battle. It names nobody, and is kept for good.
CREATE TABLE fights (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers,
    kind      TEXT NOT NULL,
    stakes    TEXT NOT NULL, -- 'rated', or why it was not
    winner    TEXT CHECK (winner IN ('home', 'away')),
    ended_at  INTEGER NOT NULL
) STRICT;

-- One side of a fight. Erasing a player takes their corners, and so all that they wrote, away.
CREATE TABLE corners (
    fight_id  INTEGER NOT NULL REFERENCES fights ON DELETE CASCADE,
    side      TEXT NOT NULL CHECK (side IN ('home', 'away')),
    player_id INTEGER REFERENCES players ON DELETE CASCADE,
    stand_in  TEXT, -- JSON: the house, a computer trainer or a league leader
    rival_id  INTEGER REFERENCES players ON DELETE SET NULL,
    team_id   INTEGER REFERENCES teams ON DELETE SET NULL,
    team_name TEXT,
    -- These three are null in a friendly fight.
    rated_on  INTEGER, -- the UTC day, counted from the epoch
    rating    INTEGER, -- after the fight
    change    INTEGER,
    unseen    INTEGER NOT NULL DEFAULT 0, -- a defender who has not been told
    PRIMARY KEY (fight_id, side),
    CHECK ((player_id IS NULL) <> (stand_in IS NULL))
) STRICT, WITHOUT ROWID;

CREATE INDEX corners_by_player ON corners (player_id, fight_id) WHERE player_id IS NOT NULL;
CREATE INDEX corners_by_rival ON corners (rival_id, player_id, fight_id) WHERE rival_id IS NOT NULL;
CREATE INDEX corners_by_team ON corners (team_id) WHERE team_id IS NOT NULL;
CREATE INDEX rated_corners ON corners (player_id, rated_on, rival_id) WHERE rated_on IS NOT NULL;
CREATE INDEX unseen_corners ON corners (player_id, unseen, fight_id) WHERE unseen = 1;

-- A corner's creatures, as they looked then.
CREATE TABLE line_ups (
    fight_id    INTEGER NOT NULL,
    side        TEXT NOT NULL,
    position    INTEGER NOT NULL,
    creature_id INTEGER REFERENCES creatures ON DELETE SET NULL,
    look        TEXT NOT NULL, -- JSON
    PRIMARY KEY (fight_id, side, position),
    FOREIGN KEY (fight_id, side) REFERENCES corners ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE INDEX line_ups_by_creature ON line_ups (creature_id, fight_id) WHERE creature_id IS NOT NULL;

-- What a replay is told from, for 90 days.
CREATE TABLE fight_events (
    fight_id   INTEGER PRIMARY KEY REFERENCES fights ON DELETE CASCADE,
    expires_at INTEGER NOT NULL,
    format     INTEGER NOT NULL,
    events     TEXT NOT NULL -- JSON that names sides and content keys, never people
) STRICT;

-- Matchmaking.
CREATE INDEX ready_creatures ON creatures (server_id, rating) WHERE ready;
CREATE INDEX ready_teams ON teams (server_id, size, rating) WHERE ready;

-- Rankings: one index for each board and sort.
CREATE INDEX players_by_score ON players (server_id, wins - losses DESC);
CREATE INDEX players_by_wins ON players (server_id, wins DESC, wins - losses DESC);
CREATE INDEX heroes_by_level ON players (server_id, level DESC, best_run DESC);
CREATE INDEX heroes_by_wins ON players (server_id, rounds_won DESC, level DESC);
CREATE INDEX trainers_by_rating
    ON players (server_id, trainer_rating DESC, trainer_wins - trainer_losses DESC)
    WHERE trainer_wins + trainer_losses + trainer_draws > 0;
CREATE INDEX trainers_by_wins ON players (server_id, trainer_wins DESC, trainer_rating DESC)
    WHERE trainer_wins + trainer_losses + trainer_draws > 0;
CREATE INDEX creatures_by_rating ON creatures (server_id, rating DESC, wins - losses DESC)
    WHERE wins + losses + draws > 0;
CREATE INDEX creatures_by_wins ON creatures (server_id, wins DESC, rating DESC)
    WHERE wins + losses + draws > 0;
CREATE INDEX teams_by_rating ON teams (server_id, rating DESC, wins - losses DESC)
    WHERE wins + losses + draws > 0;
CREATE INDEX teams_by_wins ON teams (server_id, wins DESC, rating DESC)
    WHERE wins + losses + draws > 0;
