-- What a person has in the workbench's editor. The writer is the browser tab that saved it last.
CREATE TABLE drafts (
  assignment INTEGER NOT NULL DEFAULT 1,
  person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  file TEXT NOT NULL,
  source TEXT NOT NULL,
  revision INTEGER NOT NULL,
  writer TEXT NOT NULL,
  PRIMARY KEY (assignment, person)
) STRICT;

-- What its author says of a version, and where it stood when it left the standings.
CREATE TABLE version_notes (
  version INTEGER PRIMARY KEY REFERENCES versions ON DELETE CASCADE,
  note TEXT NOT NULL DEFAULT '',
  last_rank INTEGER NOT NULL DEFAULT 0,
  last_score REAL NOT NULL DEFAULT 0
) STRICT;
