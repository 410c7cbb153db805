CREATE TABLE "study_annexes" (
	"campaign_id" uuid PRIMARY KEY NOT NULL,
	"annex" json,
	"version" integer DEFAULT 1 NOT NULL
);
--> statement-breakpoint
ALTER TABLE "study_annexes" ADD CONSTRAINT "study_annexes_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "public"."campaigns"("id") ON DELETE no action ON UPDATE no action;