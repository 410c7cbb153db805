ALTER TABLE "study_runs" ALTER COLUMN "conditions" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "studies" ADD COLUMN "fingerprint" text NOT NULL;--> statement-breakpoint
ALTER TABLE "study_runs" DROP COLUMN "build";