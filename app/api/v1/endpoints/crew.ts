import { z } from "zod";
import { crewMemberSchema } from "@/lib/protocol/crew-member";
import { isAnonymous } from "@/lib/protocol/person";
import { codeSchema } from "@/lib/protocol/text";
import { addCrewMember } from "@/lib/services/crew/add-crew-member";
import { listCrew } from "@/lib/services/crew/list-crew";
import { setCrewStatus } from "@/lib/services/crew/set-crew-status";
import { updateCrewMember } from "@/lib/services/crew/update-crew-member";
import { endpoint, requireScope } from "../endpoint";
import { cutPage, pageOf, PAGING } from "../paging";

const memberAnswer = z
  .object({
    id: z.uuid(),
    version: z.int(),
    member: crewMemberSchema,
    tested: z.boolean(),
    person: z
      .object({ name: z.string(), email: z.string(), phone: z.string() })
      .nullable()
      .describe("Null without the scope crew:names"),
  })
  .meta({ id: "CrewMember" });

export const CREW = [
  endpoint("GET /campaigns/{campaignId}/crew", {
    name: "listCrew",
    scope: "crew:read",
    summary: "The roster",
    service: listCrew,
    extra: { subject: codeSchema.optional(), ...PAGING },
    answer: pageOf(memberAnswer),
    async run({ call, input: { subject, ...paging } }) {
      const chosen = (await call()).crew.filter(({ member }) => !subject || member.subject === subject);
      return cutPage(chosen, paging);
    },
  }),
  endpoint("POST /campaigns/{campaignId}/crew", {
    name: "addCrewMember",
    scope: "crew:write",
    summary: "Add a person. Giving their identity also needs the scope crew:names",
    service: addCrewMember,
    without: ["personId"],
    creates: true,
    answer: z.object({ subject: z.string() }),
    run({ actor, call, input }) {
      // The warning of a likely duplicate would tell who is in the pool.
      if (!isAnonymous(input.identity)) requireScope(actor, "crew:names");
      return call();
    },
  }),
  endpoint("POST /campaigns/{campaignId}/crew/status", {
    name: "setCrewStatus",
    scope: "crew:write",
    summary: "Record drop-outs or withdrawals of consent, or call up reserves",
    service: setCrewStatus,
  }),
  endpoint("PUT /campaigns/{campaignId}/crew/{memberId}", {
    name: "updateCrewMember",
    scope: "crew:write",
    summary: "Replace all that is recorded of a person, except their status and identity",
    service: updateCrewMember,
    answer: z.object({ version: z.int() }),
  }),
];
