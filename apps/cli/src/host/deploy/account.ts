import { usageError } from "../../errors.ts";
import { type Wrangler, WranglerError } from "./wrangler.ts";

export interface Account {
  id: string;
  name: string;
}

/** Never guesses between accounts. Every later command of Wrangler's is held to the one that this gives. */
export async function chooseAccount(wrangler: Wrangler, wanted: string | undefined, mayAsk: boolean): Promise<Account> {
  const accounts = await reachableAccounts(wrangler, mayAsk);
  const [account, another] = accounts.filter(({ id, name }) => !wanted || wanted === id || wanted === name);
  if (!account || another) {
    const choices = accounts.map(({ id, name }) => `${id} (${name})`).join(", ");
    throw usageError(
      account ? "Wrangler can reach more than one account" : `Wrangler can reach no account ${wanted ?? "at all"}`,
      choices ? `pass --account with one of: ${choices}` : "give the API token the permission Account Settings: Read",
    );
  }
  wrangler.write("wrangler.json", { account_id: account.id });
  return account;
}

async function reachableAccounts(wrangler: Wrangler, mayAsk: boolean): Promise<Account[]> {
  try {
    return (await wrangler.json<{ accounts: Account[] }>("whoami")).accounts;
  } catch (error) {
    if (!(error instanceof WranglerError && /"loggedIn": ?false/.test(error.output))) throw error;
    if (!mayAsk)
      throw usageError(
        "Wrangler is not signed in to Cloudflare",
        "run npx wrangler login, or set CLOUDFLARE_API_TOKEN",
      );
    await wrangler.show(["login"], { mayAsk });
    return reachableAccounts(wrangler, false);
  }
}
