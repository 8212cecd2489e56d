-- Null for a person. Otherwise the sighting shows a thing, such as a coat rack, and is left out of
-- lists, searches and counts. The sightings of one thing share a number.
ALTER TABLE sightings ADD COLUMN fixture INTEGER;
CREATE INDEX sightings_of_fixtures ON sightings (camera) WHERE fixture IS NOT NULL;

CREATE TABLE verdicts (              -- an operator's word on whether a sighting shows a person
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    sighting INTEGER NOT NULL UNIQUE REFERENCES sightings ON DELETE CASCADE,
    is_person INTEGER NOT NULL
);

CREATE TRIGGER sighting_withdrawn AFTER UPDATE OF fixture ON sightings
WHEN new.recording IS NULL AND old.fixture IS NULL AND new.fixture IS NOT NULL
BEGIN
    INSERT INTO events (type, json)
    VALUES ('person.withdrawn', json_object('sightings', json_array(new.id)));
END;

-- A live sighting that has ended is announced again when it is restored, or cut short by a split.
CREATE TRIGGER sighting_corrected AFTER UPDATE OF fixture, start, end ON sightings
WHEN new.recording IS NULL AND NOT old.open AND NOT new.open AND new.fixture IS NULL
     AND (old.fixture IS NOT NULL OR new.start > old.start OR new.end < old.end)
BEGIN INSERT INTO events (type, about) VALUES ('sighting.ended', new.id); END;
