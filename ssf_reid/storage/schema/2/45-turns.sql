-- Degrees clockwise by which the camera's picture was turned for analysis. Boxes, paths, erased
-- tracks and stills are in the turned picture. Masks and ignored zones are in the picture as sent.
ALTER TABLE recordings ADD COLUMN turn INTEGER NOT NULL DEFAULT 0;
-- People were seen upright at that turn, in it or in another recording of the same view.
ALTER TABLE recordings ADD COLUMN turn_sure INTEGER NOT NULL DEFAULT 0;
-- For live sightings. Others have their recordings' turns.
ALTER TABLE sightings ADD COLUMN turn INTEGER NOT NULL DEFAULT 0;
-- The size of a sighting's upright frames. Null where release 0.1.0 saw it, or the size changed.
ALTER TABLE sightings ADD COLUMN width INTEGER;
ALTER TABLE sightings ADD COLUMN height INTEGER;
