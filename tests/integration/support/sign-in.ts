import { startSignIn } from "@/lib/platform/auth/sign-ins";
import { PASSWORD } from "./users";
export const signsIn = async ({ email }: { email: string }) => (await startSignIn(email, PASSWORD)) !== null;
