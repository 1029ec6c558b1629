-- Names now fold alike whatever quotes, dashes and digits they were typed with. SQL cannot fold, so
-- this table only says that it is due: `store/folds.rs` folds every name and drops it, in one commit.
CREATE TABLE folding_due (unused INTEGER) STRICT;
