/** Azure serves OpenAI's format under paths of its own, and takes the key in another header. */
export function isAzure({ hostname, pathname }: URL): boolean {
  return /\.azure(\.com|\.us|\.cn|-api\.net)$/.test(hostname) || /\/openai\/deployments\/|^\/openai\/?$/.test(pathname);
}

/** Azure's docs also give a bare resource. Under a dated version, its models are its deployments. */
export function azureBase(path: string, model: string, query: URLSearchParams): string {
  if (path !== "" && path !== "/openai") return path;
  return /^\d/.test(query.get("api-version") ?? "") ? `/openai/deployments/${encodeURIComponent(model)}` : "/openai/v1";
}
