CREATE EXTENSION IF NOT EXISTS pg_trgm;--> statement-breakpoint
CREATE INDEX audit_entries_by_words ON audit_entries USING gin (words gin_trgm_ops);
