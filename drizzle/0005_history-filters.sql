ALTER TABLE "audit_entries" ADD COLUMN "at" text GENERATED ALWAYS AS (entry::json #>> '{at}') STORED;--> statement-breakpoint
ALTER TABLE "audit_entries" ADD COLUMN "actor_id" text GENERATED ALWAYS AS (entry::json #>> '{actor,id}') STORED;--> statement-breakpoint
ALTER TABLE "audit_entries" ADD COLUMN "action" text GENERATED ALWAYS AS (entry::json #>> '{action}') STORED;--> statement-breakpoint
ALTER TABLE "audit_entries" ADD COLUMN "record_type" text GENERATED ALWAYS AS (entry::json #>> '{record,type}') STORED;--> statement-breakpoint
ALTER TABLE "audit_entries" ADD COLUMN "records" jsonb GENERATED ALWAYS AS (jsonb_path_query_array(entry::jsonb, '$.record') || jsonb_path_query_array(entry::jsonb, '$.also[*].record')) STORED;--> statement-breakpoint
ALTER TABLE "audit_entries" ADD COLUMN "words" text GENERATED ALWAYS AS (regexp_replace(jsonb_path_query_array(entry::jsonb, 'strict $.** ? (@.type() == "string" || @.type() == "number")')::text, '"([0-9a-f]{8}-[0-9a-f-]{27}|[0-9-]{10}T[0-9:.]{12}Z)"', '', 'g')) STORED;--> statement-breakpoint
CREATE INDEX "audit_entries_by_time" ON "audit_entries" USING btree ("chain","at","position");--> statement-breakpoint
CREATE INDEX "audit_entries_by_actor" ON "audit_entries" USING btree ("chain","actor_id","position");--> statement-breakpoint
CREATE INDEX "audit_entries_by_action" ON "audit_entries" USING btree ("chain","action","position");--> statement-breakpoint
CREATE INDEX "audit_entries_by_record" ON "audit_entries" USING gin ("records" jsonb_path_ops);