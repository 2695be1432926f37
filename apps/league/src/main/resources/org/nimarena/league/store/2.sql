-- People and their links belong to the course. Teams, their members and their versions belong to an assignment.
CREATE TABLE assignments (number INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE) STRICT;
INSERT INTO assignments VALUES (1, 'assignment');

CREATE TABLE assignment_properties (
  assignment INTEGER NOT NULL REFERENCES assignments,
  name TEXT NOT NULL,
  value TEXT NOT NULL,
  PRIMARY KEY (assignment, name)
) STRICT;
INSERT INTO assignment_properties
  SELECT 1, name, value FROM properties WHERE name NOT IN ('cookie-name', 'instructor-token-hash', 'join-code');
DELETE FROM properties WHERE name IN (SELECT name FROM assignment_properties);

CREATE TABLE people (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  aliases TEXT NOT NULL DEFAULT '[]',
  group_name TEXT NOT NULL DEFAULT '',
  origin TEXT NOT NULL,
  enrolled INTEGER NOT NULL DEFAULT 1
) STRICT;

CREATE TABLE links (token_hash TEXT PRIMARY KEY, person INTEGER NOT NULL REFERENCES people) STRICT;
CREATE INDEX links_by_person ON links (person);

-- The last one given, in its one row.
CREATE TABLE roster (content BLOB NOT NULL, encoding TEXT) STRICT;

CREATE TABLE members (
  assignment INTEGER NOT NULL REFERENCES assignments,
  person INTEGER NOT NULL REFERENCES people,
  team INTEGER NOT NULL REFERENCES teams,
  extension INTEGER,
  PRIMARY KEY (person, assignment)
) STRICT;
CREATE INDEX members_by_team ON members (team);

CREATE TABLE former_members (
  person INTEGER NOT NULL REFERENCES people,
  team INTEGER NOT NULL REFERENCES teams,
  PRIMARY KEY (team, person)
) STRICT;

-- A pseudonym now comes again in each assignment, and SQLite drops such a constraint only with its table.
PRAGMA defer_foreign_keys = ON;
CREATE TABLE old_teams AS SELECT * FROM teams;
DROP TABLE teams;
CREATE TABLE teams (
  number INTEGER PRIMARY KEY,
  assignment INTEGER NOT NULL REFERENCES assignments,
  pseudonym TEXT NOT NULL,
  house INTEGER NOT NULL,
  token_hash TEXT UNIQUE,
  name TEXT NOT NULL DEFAULT '',
  former_name TEXT NOT NULL DEFAULT '',
  -- As it was written, where name has it in the form that is compared.
  group_name TEXT NOT NULL DEFAULT '',
  in_field INTEGER NOT NULL DEFAULT 1,
  -- What gradings know it by, where that is not its number.
  grading_key TEXT,
  UNIQUE (assignment, pseudonym)
) STRICT;
CREATE INDEX teams_by_name ON teams (name, assignment);
INSERT INTO teams (number, assignment, pseudonym, house, token_hash) SELECT number, 1, pseudonym, house, token_hash FROM old_teams;

INSERT INTO people (number, id, name, origin) SELECT rowid, id, name, 'JOIN_CODE' FROM students;
INSERT INTO members SELECT 1, students.rowid, team, extension FROM students JOIN old_teams ON team = number;
UPDATE teams SET grading_key = (SELECT id FROM students WHERE team = teams.number ORDER BY rowid LIMIT 1);

-- A link that one student had becomes theirs. A team's token_hash is now only the link that a group still shares.
INSERT INTO links
  SELECT token_hash, min(person) FROM teams JOIN members ON team = number
  WHERE token_hash IS NOT NULL GROUP BY team HAVING count(*) = 1;
UPDATE teams SET token_hash = NULL WHERE token_hash IN (SELECT token_hash FROM links);

-- Format 1 let a bot that made no legal move replace a good one. It is checked again.
UPDATE versions SET state = 'UNCHECKED'
  WHERE state = 'ACCEPTED' AND score = 0
  AND EXISTS (SELECT 1 FROM versions AS good WHERE good.team = versions.team AND good.number < versions.number AND good.score > 0);

-- Format 1 hashed a Java bot's data files in another way. LeagueFormatOne gives a house bot today's hash, once it is entered.
UPDATE versions SET bot = 'format 1 ' || bot WHERE file = '' AND withdrawn = 0 AND bot LIKE '%java:%';

DROP TABLE students;
DROP TABLE old_teams;

CREATE TABLE retirements (
  version INTEGER NOT NULL REFERENCES versions,
  variant TEXT NOT NULL,
  PRIMARY KEY (version, variant)
) STRICT;

-- Work that was sent late is not late while a later deadline or an extension covers it.
ALTER TABLE versions ADD COLUMN late INTEGER NOT NULL DEFAULT 0;
ALTER TABLE versions ADD COLUMN sent_late INTEGER NOT NULL DEFAULT 0;
-- What it is graded on, if it came after marks were published.
ALTER TABLE versions ADD COLUMN seed INTEGER;
DROP INDEX versions_by_team;
CREATE INDEX versions_by_team ON versions (team, late, number, state, withdrawn);

CREATE TABLE overrides (
  assignment INTEGER NOT NULL REFERENCES assignments,
  person INTEGER NOT NULL REFERENCES people,
  override TEXT NOT NULL,
  PRIMARY KEY (assignment, person)
) STRICT;

CREATE TABLE published_marks (
  assignment INTEGER NOT NULL REFERENCES assignments,
  person INTEGER NOT NULL REFERENCES people,
  mark TEXT NOT NULL,
  feedback TEXT NOT NULL,
  PRIMARY KEY (assignment, person)
) STRICT;

CREATE TABLE assistants (number INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE, token_hash TEXT NOT NULL UNIQUE) STRICT;

CREATE TABLE log (number INTEGER PRIMARY KEY, time INTEGER NOT NULL, who TEXT NOT NULL, text TEXT NOT NULL) STRICT;

-- What a person has in the workbench's editor. The writer is the browser tab that saved it last.
CREATE TABLE drafts (
  assignment INTEGER NOT NULL REFERENCES assignments,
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
