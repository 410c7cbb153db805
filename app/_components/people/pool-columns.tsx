import { Link } from "@/app/_components/ui/link";
import { displayName } from "@/lib/protocol/person";
import type { PersonView } from "@/lib/services/people/views";
import type { Column } from "../table/column";
import type { TableSpec } from "../table/table-state";
import { contactsOf, memberHref, worded } from "./labels";

const COLUMNS: Column<PersonView>[] = [
  {
    id: "name",
    header: "Name",
    value: displayName,
    cell: (person) => <p className="min-w-32 font-medium wrap-anywhere">{displayName(person)}</p>,
  },
  {
    id: "contact",
    header: "Contact",
    value: contactsOf,
    cell: ({ email, phone }) => (
      <div className="text-[13px]/5 whitespace-nowrap">
        <p>{email}</p>
        <p>{phone}</p>
      </div>
    ),
  },
  { id: "gender", header: "Gender", facet: true, value: ({ traits }) => worded(traits.gender) },
  { id: "age", header: "Age", numeric: true, value: ({ traits }) => worded(traits.age) },
  { id: "skin", header: "Skin tone", minor: true, numeric: true, facet: true, value: ({ traits }) => traits.skinTone },
  { id: "ethnicity", header: "Ethnicity", facet: true, value: ({ traits }) => worded(traits.ethnicity) },
  {
    id: "campaigns",
    header: "In your campaigns",
    minor: true,
    value: ({ campaigns }) => campaigns.map(({ name, subject }) => `${subject} in ${name}`).join("; "),
    cell: ({ campaigns }) =>
      campaigns.map(({ id, name, subject }) => (
        <p key={id} className="max-w-56 truncate text-[13px]/5">
          <Link href={memberHref(id, subject)} className="link">
            {subject}
          </Link>{" "}
          in {name}
        </p>
      )),
  },
];

export const POOL_TABLE: TableSpec<PersonView> = { id: "people", columns: COLUMNS, defaultSort: "name" };
