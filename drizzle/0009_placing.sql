CREATE TABLE "clock_offsets" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"campaign_id" uuid NOT NULL,
	"device" text NOT NULL,
	"from" text,
	"ahead_seconds" double precision NOT NULL,
	"reason" text NOT NULL,
	CONSTRAINT "clock_offsets_campaignId_device_from_unique" UNIQUE NULLS NOT DISTINCT("campaign_id","device","from")
);
--> statement-breakpoint
CREATE TABLE "folder_sessions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"campaign_id" uuid NOT NULL,
	"subject" text NOT NULL,
	"device" text NOT NULL,
	"start" text NOT NULL,
	"end" text,
	"kind" text,
	"instance" text NOT NULL,
	"transaction" text NOT NULL,
	"steps" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "row_decisions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"campaign_id" uuid NOT NULL,
	"device" text NOT NULL,
	"times" jsonb NOT NULL,
	"subject" text NOT NULL,
	"kind" text,
	"instance" text NOT NULL,
	"transaction" text NOT NULL,
	"reason" text NOT NULL,
	"by" text NOT NULL,
	"at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "clock_offsets" ADD CONSTRAINT "clock_offsets_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "public"."campaigns"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "folder_sessions" ADD CONSTRAINT "folder_sessions_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "public"."campaigns"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "row_decisions" ADD CONSTRAINT "row_decisions_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "public"."campaigns"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "folder_sessions_campaign_id_subject_index" ON "folder_sessions" USING btree ("campaign_id","subject");--> statement-breakpoint
CREATE INDEX "row_decisions_campaign_id_index" ON "row_decisions" USING btree ("campaign_id");