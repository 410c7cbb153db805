import type { ReactNode } from "react";
import { Alert } from "@/app/_components/ui/alert";
import { Card } from "@/app/_components/ui/card";
import type { Plan } from "@/lib/protocol/plan";

export function InstructionsCard({ plan: { conditions } }: { plan: Plan }): ReactNode {
  return (
    <Card title="Read out">
      <p className="mb-4 text-base whitespace-pre-line">
        {conditions.instructions ||
          "The plan has no instructions. Ask them to make their best effort, and to follow the device's guidance (6.1.1)."}
      </p>
      <Alert title="From then on, only observe.">If you do step in, record it as help given (6.1.3).</Alert>
    </Card>
  );
}
