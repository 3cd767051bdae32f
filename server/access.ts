import type { Access } from "../api/http/access.js";
import { ensureHomeToken } from "../runtime/home-token.js";
import { findOwnerCheck } from "../runtime/peer-account.js";

/** `token` is LONGHAND_TOKEN, if that is set. */
export async function accessTo(home: string, token: string | undefined): Promise<Access> {
  return {
    token: token ?? (await ensureHomeToken(home)),
    isRequired: token !== undefined,
    isOwner: await findOwnerCheck(),
  };
}
