CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
END
$$;--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_entries
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();--> statement-breakpoint

CREATE EXTENSION IF NOT EXISTS btree_gist;--> statement-breakpoint
ALTER TABLE sessions ADD CONSTRAINT sessions_have_a_length CHECK (starts_at < ends_at);--> statement-breakpoint
ALTER TABLE sessions ADD CONSTRAINT sessions_one_per_person
  EXCLUDE USING gist (person_key WITH =, tstzrange(starts_at, ends_at) WITH &&)
  WHERE (state NOT IN ('no-show', 'cancelled'));--> statement-breakpoint
ALTER TABLE sessions ADD CONSTRAINT sessions_one_per_station
  EXCLUDE USING gist (station_id WITH =, tstzrange(starts_at, ends_at) WITH &&)
  WHERE (state NOT IN ('no-show', 'cancelled'));--> statement-breakpoint
ALTER TABLE sessions ADD CONSTRAINT sessions_one_per_unit
  EXCLUDE USING gist (serial WITH =, tstzrange(starts_at, ends_at) WITH &&)
  WHERE (state NOT IN ('no-show', 'cancelled'));--> statement-breakpoint

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON report_numbers
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON issued_reports
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();--> statement-breakpoint

CREATE EXTENSION IF NOT EXISTS pg_trgm;--> statement-breakpoint
CREATE INDEX audit_entries_by_words ON audit_entries USING gin (words gin_trgm_ops);
