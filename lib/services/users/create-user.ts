import { defineWrite } from "@/lib/platform/service";
import { insertUser } from "./records";
import { createUserSchema } from "./schemas";

export const createUser = defineWrite({
  name: "create-user",
  input: createUserSchema,
  permission: "lab.manage-users",
  run: ({ tx, input }) => insertUser(tx, input),
});
