CREATE TABLE "lab_settings" (
	"sole" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"lab" jsonb NOT NULL,
	"report_prefix" text NOT NULL,
	"allow_self_approval" boolean NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "lab_settings_one_row" CHECK ("lab_settings"."sole")
);
