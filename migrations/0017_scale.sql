-- The servers that may have a list of commands of their own. Nothing has kept DISCORD_GUILD_ID so
-- far, but a bot that had it set was played there, most likely before anywhere else.
CREATE TABLE registrations (id INTEGER PRIMARY KEY) STRICT;
INSERT INTO registrations
SELECT server_id FROM players WHERE server_id <> 0 GROUP BY server_id ORDER BY min(id) LIMIT 100;

-- Work that is too long for one change, and how far it has got.
CREATE TABLE backlog (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    task      TEXT NOT NULL -- JSON
) STRICT;

-- Such a player is hidden, and what they have left is being deleted.
ALTER TABLE players ADD erased INTEGER NOT NULL DEFAULT 0;

-- A season that has ended, while its players are archived in the order of their ids.
CREATE TABLE closings (
    server_id INTEGER PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    season    INTEGER NOT NULL,
    turned_to INTEGER NOT NULL, -- the last id that has been
    last_id   INTEGER NOT NULL  -- the last that was in that season
) STRICT;

ALTER TABLE players ADD turned_early INTEGER NOT NULL DEFAULT 0; -- archived ahead of their turn
CREATE INDEX players_by_server ON players (server_id);
CREATE INDEX players_turned_early ON players (server_id) WHERE turned_early;

ALTER TABLE standings ADD tiebreak INTEGER NOT NULL DEFAULT 0;
CREATE INDEX standings_to_place ON standings (server_id, ladder, rating DESC, tiebreak DESC) WHERE place = 0;

CREATE INDEX raiders_by_week ON raiders (server_id, week, player_id);

ALTER TABLE servers ADD best_cleared INTEGER; -- the highest tier that anybody has cleared there
UPDATE servers SET best_cleared = (
    SELECT max(run_progress.best_cleared) FROM players JOIN run_progress ON player_id = players.id WHERE server_id = servers.id
);
