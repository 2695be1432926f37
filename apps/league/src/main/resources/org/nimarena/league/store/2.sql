-- People and their links belong to the course. Teams, their members and their versions belong to the assignment.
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
  person INTEGER PRIMARY KEY REFERENCES people,
  team INTEGER NOT NULL REFERENCES teams,
  extension INTEGER
) STRICT;
CREATE INDEX members_by_team ON members (team);

CREATE TABLE former_members (
  person INTEGER NOT NULL REFERENCES people,
  team INTEGER NOT NULL REFERENCES teams,
  PRIMARY KEY (team, person)
) STRICT;

ALTER TABLE teams ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE teams ADD COLUMN former_name TEXT NOT NULL DEFAULT '';
ALTER TABLE teams ADD COLUMN in_field INTEGER NOT NULL DEFAULT 1;
-- What gradings know it by, where that is not its number.
ALTER TABLE teams ADD COLUMN grading_key TEXT;

INSERT INTO people (number, id, name, origin) SELECT rowid, id, name, 'JOIN_CODE' FROM students;
INSERT INTO members SELECT students.rowid, team, extension FROM students JOIN teams ON team = number;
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
ALTER TABLE teams DROP COLUMN extension;

CREATE TABLE retirements (
  version INTEGER NOT NULL REFERENCES versions,
  variant TEXT NOT NULL,
  PRIMARY KEY (version, variant)
) STRICT;
