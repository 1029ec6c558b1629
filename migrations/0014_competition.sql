-- What an account has had today of something that is limited: fights of a kind against one other
-- account, or the trail's scored try. It names accounts so as to outlast erasure, and goes next day.
CREATE TABLE daily_counts (
    server_id     INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id       INTEGER NOT NULL,
    day           INTEGER NOT NULL, -- the UTC day, counted from the epoch
    what          TEXT NOT NULL,
    rival_user_id INTEGER NOT NULL, -- their own, if there is no rival
    count         INTEGER NOT NULL,
    PRIMARY KEY (server_id, user_id, day, what, rival_user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_counts_by_day ON daily_counts (day);
INSERT INTO daily_counts
SELECT own.server_id, own.user_id, rated_on, kind || '-rated', rival.user_id, count(*)
FROM corners JOIN fights ON fights.id = fight_id
JOIN players own ON own.id = player_id JOIN players rival ON rival.id = rival_id
WHERE rated_on >= unixepoch() / 86400 GROUP BY own.id, rated_on, kind, rival.id;
DROP INDEX rated_corners;

ALTER TABLE fights ADD format TEXT NOT NULL DEFAULT 'own';
ALTER TABLE fights ADD cut_short INTEGER NOT NULL DEFAULT 0; -- given up so early that it paid nothing

-- Duels against a player are rated only while they are in the arena. What they own repeats that,
-- so that the draw is one seek.
ALTER TABLE players ADD in_arena INTEGER NOT NULL DEFAULT 0;
ALTER TABLE creatures ADD in_arena INTEGER NOT NULL DEFAULT 0;
ALTER TABLE teams ADD in_arena INTEGER NOT NULL DEFAULT 0;
UPDATE players SET in_arena = 1 WHERE EXISTS (
    SELECT 1 FROM corners JOIN fights ON fights.id = fight_id
    WHERE player_id = players.id AND side = 'home' AND kind <> 'trainer'
);
UPDATE creatures SET in_arena = 1 WHERE player_id IN (SELECT id FROM players WHERE in_arena);
UPDATE teams SET in_arena = 1 WHERE player_id IN (SELECT id FROM players WHERE in_arena);
CREATE INDEX players_in_arena ON players (seen_on) WHERE in_arena;
DROP INDEX ready_creatures;
DROP INDEX ready_teams;
CREATE INDEX ready_creatures ON creatures (server_id, in_arena, rating, id, player_id) WHERE ready;
CREATE INDEX ready_teams ON teams (server_id, in_arena, size, rating, id, player_id) WHERE ready;

-- This season's rated fights and adventure rounds, which are what the rankings go by.
ALTER TABLE players ADD season_wins INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD season_losses INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD season_draws INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD season_trainer_wins INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD season_trainer_losses INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD season_trainer_draws INTEGER NOT NULL DEFAULT 0;
ALTER TABLE creatures ADD season_wins INTEGER NOT NULL DEFAULT 0;
ALTER TABLE creatures ADD season_losses INTEGER NOT NULL DEFAULT 0;
ALTER TABLE creatures ADD season_draws INTEGER NOT NULL DEFAULT 0;
ALTER TABLE teams ADD season_wins INTEGER NOT NULL DEFAULT 0;
ALTER TABLE teams ADD season_losses INTEGER NOT NULL DEFAULT 0;
ALTER TABLE teams ADD season_draws INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD season_rounds_won INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD season_rounds_lost INTEGER NOT NULL DEFAULT 0;

CREATE TEMP TABLE results AS
SELECT fight_id, side, kind, player_id, team_id,
    winner IS side AS won, coalesce(winner <> side, 0) AS lost, winner IS NULL AS drew,
    stakes = 'rated' AND ended_at > coalesce(
        (SELECT max(ended_at) FROM seasons WHERE seasons.server_id = fights.server_id), -1) AS counts
FROM corners JOIN fights ON fights.id = fight_id WHERE player_id IS NOT NULL;

UPDATE players SET season_wins = won, season_losses = lost, season_draws = drew FROM (
    SELECT player_id AS holder, sum(won) AS won, sum(lost) AS lost, sum(drew) AS drew
    FROM results WHERE counts GROUP BY holder
) WHERE id = holder;
UPDATE players SET season_trainer_wins = won, season_trainer_losses = lost, season_trainer_draws = drew FROM (
    SELECT player_id AS holder, sum(won) AS won, sum(lost) AS lost, sum(drew) AS drew
    FROM results WHERE counts AND kind = 'trainer' GROUP BY holder
) WHERE id = holder;
UPDATE teams SET season_wins = won, season_losses = lost, season_draws = drew FROM (
    SELECT team_id AS holder, sum(won) AS won, sum(lost) AS lost, sum(drew) AS drew
    FROM results WHERE counts AND kind = 'team' GROUP BY holder
) WHERE id = holder;
UPDATE creatures SET season_wins = won, season_losses = lost, season_draws = drew FROM (
    SELECT creature_id AS holder, sum(won) AS won, sum(lost) AS lost, sum(drew) AS drew
    FROM results JOIN line_ups USING (fight_id, side) WHERE counts AND kind = 'solo' GROUP BY holder
) WHERE id = holder;
-- Rounds have no dates, so they are known to be this season's only where none has ended.
UPDATE players SET season_rounds_won = rounds_won, season_rounds_lost = rounds_lost
WHERE server_id NOT IN (SELECT server_id FROM seasons);

-- A creature's record now counts its team duels and trainer battles too.
UPDATE creatures SET wins = wins + won, losses = losses + lost, draws = draws + drew FROM (
    SELECT creature_id AS holder, sum(won) AS won, sum(lost) AS lost, sum(drew) AS drew
    FROM results JOIN line_ups USING (fight_id, side) WHERE kind <> 'solo' GROUP BY holder
) WHERE id = holder;
DROP TABLE results;

DROP INDEX players_by_score;
DROP INDEX players_by_wins;
DROP INDEX trainers_by_rating;
DROP INDEX trainers_by_wins;
DROP INDEX creatures_by_rating;
DROP INDEX creatures_by_wins;
DROP INDEX teams_by_rating;
DROP INDEX teams_by_wins;
DROP INDEX trail_tries_by_score;
ALTER TABLE players DROP wins;
ALTER TABLE players DROP losses;
ALTER TABLE players DROP draws;

CREATE INDEX players_by_score
ON players (server_id, season_wins - season_losses DESC, season_rounds_won - season_rounds_lost DESC)
WHERE season_wins + season_losses + season_draws + season_rounds_won + season_rounds_lost > 0;
CREATE INDEX players_by_wins ON players (server_id, season_wins DESC, season_wins - season_losses DESC)
WHERE season_wins + season_losses + season_draws + season_rounds_won + season_rounds_lost > 0;
CREATE INDEX trainers_by_rating
ON players (server_id, trainer_rating DESC, season_trainer_wins - season_trainer_losses DESC)
WHERE season_trainer_wins + season_trainer_losses + season_trainer_draws > 0;
CREATE INDEX trainers_by_wins ON players (server_id, season_trainer_wins DESC, trainer_rating DESC)
WHERE season_trainer_wins + season_trainer_losses + season_trainer_draws > 0;
CREATE INDEX creatures_by_rating
ON creatures (server_id, rating DESC, season_wins - season_losses DESC, id, player_id)
WHERE season_wins + season_losses + season_draws > 0;
CREATE INDEX creatures_by_wins ON creatures (server_id, season_wins DESC, rating DESC, id, player_id)
WHERE season_wins + season_losses + season_draws > 0;
CREATE INDEX teams_by_rating
ON teams (server_id, rating DESC, season_wins - season_losses DESC, id, player_id)
WHERE season_wins + season_losses + season_draws > 0;
CREATE INDEX teams_by_wins ON teams (server_id, season_wins DESC, rating DESC, id, player_id)
WHERE season_wins + season_losses + season_draws > 0;
CREATE INDEX trail_tries_by_score ON trail_tries (server_id, day, score DESC, id, player_id);

-- The best three of each ladder as a season ended.
CREATE TABLE medals (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    season    INTEGER NOT NULL,
    ladder    TEXT NOT NULL,
    place     INTEGER NOT NULL CHECK (place BETWEEN 1 AND 3),
    coins     INTEGER NOT NULL, -- what it paid
    told      INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player_id, season, ladder)
) STRICT, WITHOUT ROWID;

ALTER TABLE servers ADD monthly_seasons INTEGER NOT NULL DEFAULT 0;
-- Any server may now have a job that waits.
CREATE INDEX jobs_by_due ON jobs (due_at);
CREATE INDEX jobs_by_setting ON jobs (set_at);
