CREATE TABLE cases (                 -- an operator's investigation
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    title TEXT NOT NULL,
    reason TEXT NOT NULL,
    wearing TEXT NOT NULL,           -- a witness's description; empty if there is none
    user TEXT NOT NULL,
    opened REAL NOT NULL,
    expires REAL NOT NULL,
    last_jump INTEGER NOT NULL       -- the latest of clock_jumps when the expiry was set
);

CREATE TABLE case_marks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    case_id INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
    sighting INTEGER NOT NULL REFERENCES sightings ON DELETE CASCADE,
    verdict TEXT NOT NULL,           -- probe, same or different
    user TEXT NOT NULL,
    time REAL NOT NULL,
    replaced TEXT,                   -- JSON: the verdict, user and time of a colleague's before it
    UNIQUE (case_id, sighting)
);
CREATE INDEX case_marks_by_sighting ON case_marks (sighting);

CREATE TABLE overruled_marks (       -- made outside any case, and put back when the verdict is undone
    verdict_id INTEGER NOT NULL REFERENCES case_marks ON DELETE CASCADE,
    first INTEGER NOT NULL REFERENCES sightings ON DELETE CASCADE,
    second INTEGER NOT NULL REFERENCES sightings ON DELETE CASCADE,
    same INTEGER NOT NULL,
    PRIMARY KEY (verdict_id, first, second)
) WITHOUT ROWID;

CREATE TABLE case_watches (          -- a watch that follows a case's verdicts
    watch INTEGER PRIMARY KEY REFERENCES watches ON DELETE CASCADE,
    case_id INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE
);

CREATE TABLE case_photos (           -- cut to the person
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    case_id INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
    jpeg BLOB NOT NULL
);
CREATE INDEX case_photos_by_case ON case_photos (case_id);

CREATE TABLE case_notes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    case_id INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
    user TEXT NOT NULL,
    time REAL NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX case_notes_by_case ON case_notes (case_id);

CREATE TABLE acknowledgements (      -- who dealt with an alert; one with no row here still waits
    alert INTEGER PRIMARY KEY REFERENCES alerts ON DELETE CASCADE,
    user TEXT NOT NULL,              -- empty for alerts from before format 2
    time REAL NOT NULL
);
INSERT INTO acknowledgements SELECT id, '', time FROM alerts;
