import type { ReactNode } from "react";
import { FormDialog } from "@/app/_components/form/form-dialog";
import { Card } from "@/app/_components/ui/card";
import type { Campaign } from "@/lib/services/campaigns/records";

export function ArchiveCard({ campaign: { id, archived } }: { campaign: Campaign }): ReactNode {
  return (
    <Card>
      <div className="flex flex-wrap items-center gap-x-6 gap-y-3">
        <p className="min-w-0 flex-1 basis-72 text-slate-600">
          {archived
            ? "This campaign is in the archive."
            : "A campaign that is finished, given up or made by mistake can be put out of sight. Nothing is deleted."}
        </p>
        <FormDialog
          trigger={{ label: archived ? "Bring back" : "Archive" }}
          title={archived ? "Bring this campaign back?" : "Archive this campaign?"}
          description={
            archived
              ? "It returns to every member’s list of campaigns."
              : "It moves to the Archive tab for every member, and can be brought back. Its records, reports and booked sessions stay as they are."
          }
          service="archiveCampaign"
          defaultValues={{ campaignId: id, archived: !archived }}
        />
      </div>
    </Card>
  );
}
