-- What a player's runs have opened and taught. Who has no row has cleared nothing.
CREATE TABLE run_progress (
    player_id    INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    best_cleared INTEGER CHECK (best_cleared >= 0), -- the highest tier
    last_tier    INTEGER NOT NULL DEFAULT 0 CHECK (last_tier >= 0),
    ideas        TEXT NOT NULL DEFAULT '[]' -- JSON: the lines of help that they have been shown
) STRICT;

ALTER TABLE saves ADD tier INTEGER NOT NULL DEFAULT 0 CHECK (tier >= 0);
ALTER TABLE saves ADD boons TEXT NOT NULL DEFAULT '{}'; -- JSON: the copies of each
ALTER TABLE saves ADD owed INTEGER NOT NULL DEFAULT 0 CHECK (owed >= 0); -- boons not yet picked
-- For an undo: the run that the load interrupted, as JSON that names nobody.
ALTER TABLE saves ADD run TEXT;
