// What the other CC packages share. Not public: it may change in any release.
export { bearer } from "../llm/api-key.js";
export { type PostJsonOptions, postJson } from "../llm/post-json.js";
export { azureBase, isAzure } from "../llm/providers/azure-url.js";
