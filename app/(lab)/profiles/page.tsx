import type { ReactNode } from "react";
import { read } from "@/app/_components/services/read";
import { Table, Td, Th } from "@/app/_components/table/table";
import { Card } from "@/app/_components/ui/card";
import { Link } from "@/app/_components/ui/link";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { formatClaim, formatCount, formatPercent } from "@/lib/formats/numbers";
import { listProfiles } from "@/lib/services/profiles/list-profiles";
import type { ListedProfile } from "@/lib/services/profiles/records";

export default async function ProfilesPage(): Promise<ReactNode> {
  const profiles = await read(listProfiles, {});
  const own = profiles.filter(({ version }) => version !== null);
  return (
    <PageFrame
      title="Profiles"
      description="A profile holds a scheme’s figures for accuracy. Each campaign keeps its own copy, so an edit here changes none."
    >
      <Card
        flush
        title="The lab’s own"
        description={own.length === 0 && "None yet. A lab manager makes one by opening any profile and copying it."}
      >
        {own.length > 0 && <ProfilesTable label="The lab’s profiles" profiles={own} />}
      </Card>
      <Card
        flush
        title="Shipped"
        description="Each names its source and what was not checked. Check it against the scheme’s current text."
      >
        <ProfilesTable label="Shipped profiles" profiles={profiles.filter(({ version }) => version === null)} />
      </Card>
    </PageFrame>
  );
}

function ProfilesTable({ label, profiles }: { label: string; profiles: ListedProfile[] }): ReactNode {
  return (
    <Table label={label}>
      <thead>
        <tr>
          <Th className="w-2/5">Profile</Th>
          {["FAR", "FRR", "Confidence", "Least subjects", "Transactions"].map((header) => (
            <Th key={header} numeric>
              {header}
            </Th>
          ))}
        </tr>
      </thead>
      <tbody>
        {profiles.map(({ profile: { id, name, claims, confidence, leastSubjects, transactionCap } }) => (
          <tr key={id}>
            <Td>
              <Link href={`/profiles/${id}`} className="link wrap-anywhere">
                {name}
              </Link>
            </Td>
            <Td numeric>{formatPercent(claims.far)}</Td>
            <Td numeric>{formatPercent(claims.frr)}</Td>
            <Td numeric>{formatClaim(confidence)}</Td>
            <Td numeric>{leastSubjects === null ? "–" : formatCount(leastSubjects)}</Td>
            <Td numeric>{formatCount(transactionCap)}</Td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
