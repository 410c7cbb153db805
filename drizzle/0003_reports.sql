CREATE TABLE "issued_reports" (
	"campaign_id" uuid NOT NULL,
	"revision" integer NOT NULL,
	"submission_id" uuid NOT NULL,
	"issue" json NOT NULL,
	"date" date NOT NULL,
	"files" json NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "issued_reports_campaign_id_revision_pk" PRIMARY KEY("campaign_id","revision"),
	CONSTRAINT "issued_reports_submissionId_unique" UNIQUE("submission_id")
);
--> statement-breakpoint
CREATE TABLE "narratives" (
	"campaign_id" uuid PRIMARY KEY NOT NULL,
	"narrative" json NOT NULL,
	"version" integer DEFAULT 1 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "report_comments" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"campaign_id" uuid NOT NULL,
	"text" text NOT NULL,
	"created_by" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "report_numbers" (
	"campaign_id" uuid PRIMARY KEY NOT NULL,
	"synthetic" boolean NOT NULL,
	"sequence" integer NOT NULL,
	"number" text NOT NULL,
	CONSTRAINT "report_numbers_synthetic_sequence_unique" UNIQUE("synthetic","sequence")
);
--> statement-breakpoint
CREATE TABLE "submissions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"campaign_id" uuid NOT NULL,
	"round" integer NOT NULL,
	"state" text NOT NULL,
	"sha256" text NOT NULL,
	"parts" json NOT NULL,
	"inputs_revision" integer NOT NULL,
	"narrative_version" integer NOT NULL,
	"authors" json NOT NULL,
	"correction" text,
	"submitted_by" text NOT NULL,
	"submitted_at" timestamp with time zone DEFAULT now() NOT NULL,
	"decided_by" text,
	"decided_at" timestamp with time zone,
	"reason" text,
	"job_id" uuid,
	CONSTRAINT "submissions_campaignId_round_unique" UNIQUE("campaign_id","round")
);
--> statement-breakpoint
ALTER TABLE "issued_reports" ADD CONSTRAINT "issued_reports_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "public"."campaigns"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "issued_reports" ADD CONSTRAINT "issued_reports_submission_id_submissions_id_fk" FOREIGN KEY ("submission_id") REFERENCES "public"."submissions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "narratives" ADD CONSTRAINT "narratives_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "public"."campaigns"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "report_comments" ADD CONSTRAINT "report_comments_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "public"."campaigns"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "report_comments" ADD CONSTRAINT "report_comments_created_by_users_id_fk" FOREIGN KEY ("created_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "report_numbers" ADD CONSTRAINT "report_numbers_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "public"."campaigns"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "submissions" ADD CONSTRAINT "submissions_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "public"."campaigns"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "submissions" ADD CONSTRAINT "submissions_job_id_jobs_id_fk" FOREIGN KEY ("job_id") REFERENCES "public"."jobs"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "report_comments_campaign_id_index" ON "report_comments" USING btree ("campaign_id");--> statement-breakpoint
CREATE UNIQUE INDEX "submissions_campaign_id_index" ON "submissions" USING btree ("campaign_id") WHERE "submissions"."state" in ('in-review', 'approved');
