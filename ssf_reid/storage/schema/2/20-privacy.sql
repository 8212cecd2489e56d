CREATE INDEX live_sightings_by_end ON sightings (end) WHERE recording IS NULL;

CREATE TABLE erased_sightings (      -- so that restoring an older backup does not bring them back
    sighting INTEGER PRIMARY KEY,
    key TEXT NOT NULL,
    entry INTEGER NOT NULL           -- of the audit log
);
CREATE INDEX erased_sightings_by_entry ON erased_sightings (entry);

CREATE TABLE unpurged (              -- deleted, but perhaps still in the snapshot or the calibration
    sighting INTEGER PRIMARY KEY,
    urgent INTEGER NOT NULL          -- 0 if it expired, and can wait for the hourly purge
);
CREATE INDEX urgent_purges ON unpurged (urgent) WHERE urgent;

-- A large erasure goes in lots, and its entry says how many are `remaining` until it ends.
DROP TRIGGER erasure_done;
CREATE TRIGGER erasure_done AFTER INSERT ON audit
WHEN new.action = 'erase' AND json_extract(new.details, '$.remaining') IS NULL
BEGIN INSERT INTO events (type, json) VALUES ('erasure.done', new.details); END;

CREATE TRIGGER last_lot_erased AFTER UPDATE OF details ON audit
WHEN new.action = 'erase' AND json_extract(new.details, '$.remaining') IS NULL
     AND json_extract(old.details, '$.remaining') IS NOT NULL
BEGIN INSERT INTO events (type, json) VALUES ('erasure.done', new.details); END;

-- Format 1 logged an erasure before it deleted anything. Finish any that was cut off in between.
INSERT INTO unpurged
SELECT value, 1 FROM json_each((SELECT json FROM settings WHERE name = 'removing'))
UNION SELECT s.id, 1 FROM erased e JOIN sightings s USING (key);
DELETE FROM unpurged WHERE sighting IN (SELECT sighting FROM held);
DELETE FROM watches
WHERE id IN (SELECT watch FROM watched_sightings JOIN unpurged USING (sighting));
DELETE FROM sightings WHERE id IN (SELECT sighting FROM unpurged);
DELETE FROM settings WHERE name = 'removing';

-- For the new part of a split sighting: the number that the whole was first stored under. The
-- clock's jumps since then count for the part too.
ALTER TABLE sightings ADD COLUMN split_from INTEGER;
