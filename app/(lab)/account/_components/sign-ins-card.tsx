import type { ReactNode } from "react";
import { FormDialog } from "@/app/_components/form/form-dialog";
import { Table, Td, Th } from "@/app/_components/table/table";
import { Badge } from "@/app/_components/ui/badge";
import { Card } from "@/app/_components/ui/card";
import { LocalTime } from "@/app/_components/ui/local-time";
import type { OwnAccount } from "@/lib/services/users/get-account";

export function SignInsCard({ account: { signIns }, signInId }: { account: OwnAccount; signInId: string }): ReactNode {
  return (
    <Card
      flush
      title="Where you are signed in"
      description="If one of these is not yours, change your password."
      actions={
        signIns.length > 1 && (
          <FormDialog
            trigger={{ label: "End the others" }}
            title="End your other sign-ins?"
            description="Every other browser has to sign in again. This one stays."
            service="endOtherSignIns"
            defaultValues={{ keepSignInId: signInId }}
          />
        )
      }
    >
      <Table label="Sign-ins">
        <thead>
          <tr>
            <Th>Began</Th>
            <Th>Last used</Th>
            <Th>With</Th>
          </tr>
        </thead>
        <tbody>
          {signIns.map(({ id, createdAt, lastSeenAt, method }) => (
            <tr key={id}>
              <Td>
                <LocalTime at={createdAt} />
              </Td>
              <Td>{id === signInId ? <Badge>This browser</Badge> : <LocalTime at={lastSeenAt} />}</Td>
              <Td>{method}</Td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
