ALTER TABLE "crew_members" ADD COLUMN "status_reason" text;--> statement-breakpoint
ALTER TABLE "identities" ADD COLUMN "traits" jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "identities" ADD COLUMN "age_recorded_at" timestamp with time zone DEFAULT now() NOT NULL;