"use client";

import { Download, FileUp, Package } from "lucide-react";
import type { ReactNode } from "react";
import { SelectField } from "@/app/_components/form/choice-fields";
import { FormDialog } from "@/app/_components/form/form-dialog";
import { TextField } from "@/app/_components/form/text-fields";
import { Alert } from "@/app/_components/ui/alert";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { ProgressBar } from "@/app/_components/ui/progress-bar";
import { plural } from "@/lib/formats/numbers";
import type { JobView } from "@/lib/platform/jobs/job";
import type { StudyView } from "@/lib/services/studies/get-study";
import { FORMAT_NAMES, TEMPLATE_FORMATS, type TemplateFormat } from "@/lib/whitebox/template";
import type { Exported } from "@/lib/whitebox/vendor/export-study";
import { FileField } from "../../_components/file-field";
import { underWay } from "../../_components/run-badge";
import { useLiveStudy } from "./use-live-study";

function VendorSet({ studyId, job }: { studyId: string; job: JobView }): ReactNode {
  if (underWay(job)) return <ProgressBar label="Writing the templates" fraction={job.progress || null} />;
  if (job.state !== "done") return job.failure && <Alert tone="bad" title={job.failure.message} />;
  const { templates, pairs, format } = job.result as Exported & { format: TemplateFormat };
  return (
    <div className="flex items-center justify-between gap-4 rounded-lg border px-4 py-2.5">
      <p>
        {plural(templates, "template")} in {FORMAT_NAMES[format]}, and {plural(pairs, "pair")}
      </p>
      <ButtonLink download size="small" icon={Download} href={`/api/studies/${studyId}/vendor-set`}>
        Download ZIP
      </ButtonLink>
    </div>
  );
}

export function VendorCard({ study: drawn }: { study: StudyView }): ReactNode {
  const { id: studyId, vendorSet, prints, tooLargeForVendor } = useLiveStudy(drawn, "vendorSet").study;
  return (
    <Card
      title="A vendor’s matcher"
      description="For a vendor that keeps its matcher: send it the templates and the pair list, and import the scores that come back."
    >
      {tooLargeForVendor ? (
        <p className="text-slate-600">{tooLargeForVendor}</p>
      ) : (
        <div className="flex flex-col gap-4">
          {vendorSet && <VendorSet studyId={studyId} job={vendorSet} />}
          <div className="flex flex-wrap gap-2">
            <FormDialog
              trigger={{ label: "Prepare templates", icon: Package }}
              title="Prepare the templates and the pair list"
              description={`Their names tell neither finger nor perturbation.${prints ? ` They hold the minutiae of the real fingers in ${prints}.` : ""}`}
              service="prepareVendorSet"
              submitLabel="Prepare"
              defaultValues={{ studyId, format: "iso-2005" }}
            >
              <SelectField
                name="format"
                label="Format"
                choices={TEMPLATE_FORMATS.map((value) => ({ value, label: FORMAT_NAMES[value] }))}
              />
            </FormDialog>
            <FormDialog
              trigger={{ label: "Import scores", icon: FileUp }}
              title="Import a vendor’s scores"
              description="They join the other matchers, marked as taken on trust."
              service="importStudyScores"
              submitLabel="Import"
              defaultValues={{ studyId, name: "" }}
            >
              <TextField name="name" label="Name of the vendor’s matcher" />
              <FileField
                name="scores"
                label="Scores"
                without="No file chosen"
                kinds={[{ label: "Choose a file" }]}
                hint="A CSV with the columns reference, probe and score, or one score a line in the order of the pair list."
              />
            </FormDialog>
          </div>
        </div>
      )}
    </Card>
  );
}
