-- One crowded server: $P players, each with a team, ten creatures and, on average, 200 fights.
--
-- The last player is the worst case. They are last on every board, at the end of a tie that takes up
-- half of it. They fought every tenth fight, always with one creature; every 300th was against
-- player 2. Today they have used up their rated duels against the 300 players nearest in the draw.

CREATE TEMP TABLE numbers (n INTEGER PRIMARY KEY);
WITH RECURSIVE counting (n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM counting WHERE n < $P * 100)
INSERT INTO numbers SELECT n FROM counting;

INSERT INTO servers (id) VALUES (1);

INSERT INTO players (
    id, server_id, user_id, alias, folded_alias, registered_at, has_starters, banned,
    exp, level, best_run, rounds_won, duel_wins, duel_losses, trainer_wins, trainer_draws, trainer_rating,
    season_wins, season_losses, season_trainer_wins, season_trainer_draws, in_arena
)
SELECT n, 1, n, 'Player ' || n, 'player ' || n, 0, 1, n % 100 = 51,
    50 * (lead + 1) * lead, lead + 1, lead, lead, lead, 100, lead, 1, 1000 + lead,
    lead, 100, lead, 1, 1
FROM (SELECT n, iif(n <= ($P / 2), 1 + n * 37 % 99, 0) AS lead FROM numbers WHERE n <= $P);

INSERT INTO creatures (
    id, server_id, player_id, name, folded_name, race, folded_race, element, habitat, hp,
    attack, defence, ability, moves, season_wins, season_losses, rating, in_arena
)
SELECT n, 1, (n + 9) / 10, 'Creature ' || n, 'creature ' || n, 'Race ' || (n % 500), 'race ' || (n % 500),
    'water', '["forest", "mountain", "sea", "desert", "sky", "cave"]' ->> (n % 6), 400,
    1 + n % 10, 10 - n % 10, 'none', (SELECT moves FROM known), lead / 10, 10, 1000 + lead, 1
FROM (SELECT n, iif(n <= $P * 5, 1 + n * 37 % 600, 0) AS lead FROM numbers WHERE n <= $P * 10);

INSERT INTO teams (id, server_id, player_id, name, folded_name, active, size, ready, season_wins, season_losses, rating, in_arena)
SELECT id, 1, id, 'Team', 'team', 1, 6, 1, trainer_wins, 10, trainer_rating, 1 FROM players;

INSERT INTO team_members (creature_id, team_id, player_id, position)
SELECT id, player_id, player_id, id % 10 FROM creatures WHERE id % 10 BETWEEN 1 AND 6;

CREATE TEMP VIEW pairings AS
SELECT n, n > ($P * 100 - 1800) AS today,
    iif(n > ($P * 100 - 1800) OR n % 10 = 0, $P, 1 + n * 7919 % ($P / 2)) AS home,
    CASE WHEN n > ($P * 100 - 1800) THEN $P - 300 + (n / 6) % 300 WHEN n % 300 = 0 THEN 2
         ELSE $P / 2 + 1 + n * 104729 % ($P / 2 - 1) END AS away
FROM numbers;

INSERT INTO fights (id, server_id, kind, stakes, winner, ended_at)
SELECT n, 1, iif(today AND n % 2, 'team', 'solo'), 'rated', iif(n % 3, 'home', 'away'), n FROM pairings;

CREATE TEMP VIEW sides AS
SELECT n, today, side, iif(side = 'home', home, away) AS player, iif(side = 'home', away, home) AS rival
FROM pairings CROSS JOIN (SELECT 'away' AS side UNION ALL SELECT 'home');

INSERT INTO corners (fight_id, side, player_id, rival_id, rated_on, rating, change)
SELECT n, side, player, rival, iif(today, unixepoch() / 86400, n / 3000), 1000, 0 FROM sides;

INSERT INTO daily_counts
SELECT 1, $P, unixepoch() / 86400, what, n, 3
FROM numbers, (SELECT 'solo-rated' AS what UNION ALL SELECT 'team-rated') WHERE n BETWEEN $P - 300 AND $P - 1;

INSERT INTO line_ups (fight_id, side, position, creature_id, look)
SELECT n, side, 0, player * 10, '{"name":{"given":"Creature"},"emoji":"💧","element":"water","golden":false}'
FROM sides;

INSERT INTO trail_tries (player_id, server_id, day, score, rounds, record)
SELECT id, 1, unixepoch() / 86400, id * 7919 % 2000, id % 12, '{}' FROM players;
