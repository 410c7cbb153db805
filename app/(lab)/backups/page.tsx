import type { ReactNode } from "react";
import { read } from "@/app/_components/services/read";
import { Alert } from "@/app/_components/ui/alert";
import { Card } from "@/app/_components/ui/card";
import { LocalTime } from "@/app/_components/ui/local-time";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { plural } from "@/lib/formats/numbers";
import { listBackups } from "@/lib/services/backup/list-backups";
import { BackupsTable } from "./_components/backups-table";
import { DownloadDialog } from "./_components/download-dialog";

const OVERDUE_DAYS = 7;

const COMMANDS = {
  "upperbound backup FOLDER --data DATA":
    "Saves the same archive while people go on working. Have the server run it every night.",
  "upperbound restore ARCHIVE --data NEW":
    "Brings it back into an empty folder. With DATABASE_URL set, the records go to that empty PostgreSQL database, which is how a lab moves to a server.",
};

export default async function BackupsPage(): Promise<ReactNode> {
  const { last, recent } = await read(listBackups, {});

  return (
    <PageFrame
      narrow
      title="Backups"
      description="One archive of every record, file and key, from which the whole lab can be restored."
      actions={<DownloadDialog lastId={last?.id ?? null} />}
    >
      {last ? (
        <Alert
          tone={last.daysOld < OVERDUE_DAYS ? "good" : "warning"}
          title={`The last backup is ${last.daysOld === 0 ? "less than a day" : plural(last.daysOld, "day")} old.`}
        >
          It holds the lab as of <LocalTime at={last.takenAt} />. Later work is in no backup.
        </Alert>
      ) : (
        <Alert tone="warning" title="No backup has been taken.">
          Download one, and keep it on another machine.
        </Alert>
      )}
      {recent.length > 0 && (
        <Card
          flush
          title="Latest backups"
          description="A download is not complete while it is under way, or if it was cut off or failed. The server’s log has the cause of a failure."
        >
          <BackupsTable backups={recent} />
        </Card>
      )}
      <Card
        title="On the server"
        description="An archive holds names and keys, and erasing a person does not reach it. Keep it as safe as the server, and no longer than you need it."
      >
        <dl className="space-y-3">
          {Object.entries(COMMANDS).map(([command, meaning]) => (
            <div key={command}>
              <dt className="font-mono text-[13px]">{command}</dt>
              <dd className="mt-0.5 text-slate-600">{meaning}</dd>
            </div>
          ))}
        </dl>
      </Card>
    </PageFrame>
  );
}
