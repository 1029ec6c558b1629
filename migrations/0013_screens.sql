-- Until a moderator sets a language, shared boards follow Discord's or their first player's.
ALTER TABLE servers ADD language_set INTEGER NOT NULL DEFAULT 0;
UPDATE servers SET language_set = 1 WHERE id = 0 OR language <> 'en' OR id IN (
    SELECT server_id FROM admin_log WHERE action = 'settings-edit' AND detail LIKE 'language%'
);
-- Whether solo runs are private for the players who have not said.
ALTER TABLE servers ADD private_runs INTEGER NOT NULL DEFAULT 0;

ALTER TABLE battles ADD audience TEXT NOT NULL DEFAULT 'shared';
ALTER TABLE battles ADD language TEXT; -- null: the server's
UPDATE battles SET audience = 'solo' WHERE kind = 'solo';
UPDATE battles SET audience = 'private', language = snapshot ->> '$.attempt.language'
WHERE kind = 'trail' AND json_valid(snapshot);

ALTER TABLE players ADD private_runs INTEGER; -- null: as the server has it
ALTER TABLE players ADD stock_motto INTEGER NOT NULL DEFAULT 0 CHECK (stock_motto >= 0);
ALTER TABLE players ADD quests_on INTEGER; -- the UTC day of their quests
UPDATE players SET quests_on = (SELECT max(day) FROM quests WHERE player_id = players.id);

-- The first steps that a player has taken.
CREATE TABLE goals (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    goal      TEXT NOT NULL,
    reward    INTEGER NOT NULL CHECK (reward >= 0), -- what it paid
    told      INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player_id, goal)
) STRICT, WITHOUT ROWID;

-- Whoever has won a round is offered a partner with their next request.
INSERT INTO goals (player_id, goal, reward) SELECT id, 'round', 0 FROM players WHERE rounds_won > 0;
UPDATE players SET has_news = 1 WHERE rounds_won > 0;
-- Nobody is led through what they have done already.
INSERT INTO goals (player_id, goal, reward, told)
SELECT player_id, 'tame', 0, 1 FROM sightings WHERE tamed
UNION SELECT player_id, 'shop', 0, 1 FROM habits WHERE purchases > 0
UNION SELECT player_id, 'league', 0, 1 FROM badges
UNION SELECT id, 'duel', 0, 1 FROM players WHERE duel_wins + duel_losses + duel_draws > 0;

CREATE TABLE partners (
    player_id   INTEGER PRIMARY KEY,
    creature_id INTEGER NOT NULL,
    FOREIGN KEY (player_id, creature_id) REFERENCES creatures (player_id, id) ON DELETE CASCADE
) STRICT;

-- The creatures that have joined a player, who has yet to be shown them.
CREATE TABLE arrivals (
    player_id   INTEGER NOT NULL,
    creature_id INTEGER NOT NULL,
    is_new      INTEGER NOT NULL, -- they had never had one of its species
    PRIMARY KEY (player_id, creature_id),
    FOREIGN KEY (player_id, creature_id) REFERENCES creatures (player_id, id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
