"use client";

import { Trash2, UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import { FormDialog, rowTrigger } from "@/app/_components/form/form-dialog";
import { TextField } from "@/app/_components/form/text-fields";
import { Card } from "@/app/_components/ui/card";
import { ROLE_LABELS } from "@/lib/platform/permissions";
import type { StudyView } from "@/lib/services/studies/get-study";

const ROW = "flex min-h-12 items-center justify-between gap-4 border-t px-5 py-2 wrap-anywhere";

export function AccessCard({
  study: { id: studyId, name, creator, members, managed },
}: {
  study: StudyView;
}): ReactNode {
  return (
    <Card
      flush
      title="Who sees this study"
      description="These people and administrators. To anyone else it does not exist."
      actions={
        managed && (
          <FormDialog
            trigger={{ label: "Share", size: "small", icon: UserPlus }}
            title="Share the study"
            description="They will see every matcher’s results. A lab manager or an evaluator can also run matchers in it, and attach it to a report."
            service="shareStudy"
            defaultValues={{ studyId }}
          >
            <TextField name="email" type="email" label="Email of their account" />
          </FormDialog>
        )
      }
    >
      <ul>
        <li className={ROW}>
          <p>
            {creator} <span className="text-slate-600">· Creator</span>
          </p>
        </li>
        {members.map((member) => (
          <li key={member.id} className={ROW}>
            <p>
              {member.name} <span className="text-slate-600">· {ROLE_LABELS[member.role]}</span>
            </p>
            {managed && (
              <FormDialog
                trigger={rowTrigger("Stop sharing", member.name)}
                title={`Stop sharing with ${member.name}`}
                description="They lose sight of the study at once."
                service="unshareStudy"
                defaultValues={{ studyId, userId: member.id }}
              />
            )}
          </li>
        ))}
      </ul>
      {managed && (
        <div className="flex justify-end border-t px-5 py-2">
          <FormDialog
            trigger={{ label: "Delete study", variant: "ghost", size: "small", icon: Trash2 }}
            title={`Delete ${name}`}
            description="Its results and prints are deleted for good. A report that it was attached to keeps its own copy."
            service="deleteStudy"
            defaultValues={{ studyId }}
            redirectTo="/studies"
          />
        </div>
      )}
    </Card>
  );
}
