-- A stamp changes with every write to what it covers, so a process can tell whether what it remembers still holds.
-- The table is outside the schema "public" because no backup needs it.
CREATE SCHEMA IF NOT EXISTS upperbound;--> statement-breakpoint
CREATE TABLE upperbound.stamps (
  scope text NOT NULL,
  is_subject boolean NOT NULL,
  topic text NOT NULL,
  stamp uuid NOT NULL DEFAULT gen_random_uuid(),
  PRIMARY KEY (scope, is_subject, topic)
);--> statement-breakpoint

-- Its argument is a query that gives the scope and the subject of each row of "changed".
CREATE FUNCTION upperbound.restamp() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE format(
    'WITH changed AS (%s), owners (scope, subject) AS (%s)
     INSERT INTO upperbound.stamps (scope, is_subject, topic)
     SELECT scope::text, false, %L FROM owners
     UNION SELECT scope::text, true, subject FROM owners WHERE subject IS NOT NULL
     ON CONFLICT (scope, is_subject, topic) DO UPDATE SET stamp = excluded.stamp',
    CASE TG_OP WHEN 'INSERT' THEN 'TABLE new_rows' WHEN 'DELETE' THEN 'TABLE old_rows'
      ELSE 'TABLE old_rows UNION ALL TABLE new_rows' END,
    TG_ARGV[0], TG_TABLE_NAME);
  RETURN NULL;
END
$$;--> statement-breakpoint

CREATE PROCEDURE upperbound.keep_stamps(owners text, VARIADIC tables text[]) LANGUAGE plpgsql AS $$
DECLARE
  made record;
BEGIN
  FOR made IN SELECT * FROM unnest(tables) AS name, (VALUES
    ('insert', 'NEW TABLE new_rows'), ('update', 'OLD TABLE old_rows NEW TABLE new_rows'), ('delete', 'OLD TABLE old_rows')
  ) AS events (event, rows) LOOP
    EXECUTE format('CREATE TRIGGER restamp_%1$s AFTER %1$s ON %2$I REFERENCING %3$s
      FOR EACH STATEMENT EXECUTE FUNCTION upperbound.restamp(%4$L)', made.event, made.name, made.rows, owners);
  END LOOP;
END
$$;--> statement-breakpoint

CALL upperbound.keep_stamps('SELECT ''lab'', NULL FROM changed', 'people', 'identities');--> statement-breakpoint
CALL upperbound.keep_stamps('SELECT id, NULL FROM changed', 'campaigns');--> statement-breakpoint
CALL upperbound.keep_stamps('SELECT campaign_id, NULL FROM changed',
  'imports', 'device_units', 'clock_offsets', 'amendments', 'justifications', 'calendars', 'campaign_stations', 'evaluations');--> statement-breakpoint
CALL upperbound.keep_stamps('SELECT campaign_id, subject FROM changed',
  'crew_members', 'station_entries', 'observations', 'exclusions', 'folder_sessions', 'row_decisions');--> statement-breakpoint
CALL upperbound.keep_stamps(
  'SELECT m.campaign_id, m.subject FROM changed JOIN crew_members m ON m.id = changed.member_id',
  'sessions', 'availabilities', 'calls');--> statement-breakpoint
CALL upperbound.keep_stamps(
  'SELECT m.campaign_id, m.subject FROM changed
   JOIN sessions s ON s.id = changed.session_id JOIN crew_members m ON m.id = s.member_id',
  'incentives');
