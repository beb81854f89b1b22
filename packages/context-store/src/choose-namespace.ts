import type { Driver, Sql } from "./drivers/driver.js";
import { readValue, writeValue } from "./tables/values.js";

/** The names by which a database that projects share knows one of them. */
export interface ProjectIdentity {
  /** Of this checkout. */
  checkout: string;
  /** A name that the checkout may have had before. */
  formerly?: string;
  /** The same in all clones. */
  origin?: string;
  /** Whether data that no project has claimed is this one's. If unknown, the first project takes it. */
  ownsEarlierData?: boolean;
}

export const DEFAULT_NAMESPACE = "default";
/** Holds the database's own bookkeeping. No caller can name it. */
const NO_NAMESPACE = "";
/** "inherited" if the default namespace held data before any project claimed it, else "new". */
const CLAIM = "default-namespace";

const find = async (sql: Sql, name: string | undefined) =>
  name === undefined ? undefined : readValue(sql, NO_NAMESPACE, `project:${name}`);

/**
 * The namespace of a project in a database that others may use too. The first project gets the default one, so a
 * database with one project opens the same way from the library.
 */
export async function chooseNamespace(driver: Driver, project: ProjectIdentity): Promise<string> {
  const { checkout, origin } = project;
  const settled = await driver.transaction("read", async (sql) =>
    origin === undefined || (await find(sql, origin)) ? find(sql, checkout) : undefined,
  );
  return (
    settled ??
    driver.transaction("write", async (sql) => {
      await sql.lock("cc:projects");
      const namespace = (await find(sql, checkout)) ?? (await assign(sql, project));
      for (const name of [checkout, origin]) {
        if (name && !(await find(sql, name))) await writeValue(sql, NO_NAMESPACE, `project:${name}`, namespace);
      }
      return namespace;
    })
  );
}

async function assign(sql: Sql, { checkout, formerly, origin, ownsEarlierData }: ProjectIdentity): Promise<string> {
  const claim = await readValue(sql, NO_NAMESPACE, CLAIM);
  const owners = await sql.all("SELECT 1 FROM cc_owners WHERE namespace = ? LIMIT 1", DEFAULT_NAMESPACE);
  const inherited = claim ? claim === "inherited" : owners.length > 0;
  if (!(inherited && ownsEarlierData)) {
    const known = (await find(sql, origin)) ?? (await find(sql, formerly));
    if (known) return known;
    if (claim || (inherited && ownsEarlierData === false)) return origin ?? checkout;
  }
  await writeValue(sql, NO_NAMESPACE, CLAIM, inherited ? "inherited" : "new");
  return DEFAULT_NAMESPACE;
}
