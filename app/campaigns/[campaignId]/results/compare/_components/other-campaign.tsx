import Form from "next/form";
import type { ReactNode } from "react";
import { Select } from "@/app/_components/form/choice-fields";
import type { Choice } from "@/app/_components/form/field";
import { Button } from "@/app/_components/ui/button";

export function OtherCampaign({ choices, chosen }: { choices: Choice[]; chosen?: string }): ReactNode {
  return (
    <Form action="" className="flex flex-wrap items-center gap-3">
      <label htmlFor="other-campaign" className="font-medium">
        Compare with
      </label>
      <div className="w-full max-w-md">
        <Select key={chosen} id="other-campaign" name="with" defaultValue={chosen}>
          {choices.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </Select>
      </div>
      <Button type="submit" variant="primary">
        Compare
      </Button>
    </Form>
  );
}
