// The reviewer's request and answer. Not public: it may change in any release.
export { askModel } from "../llm/ask-model.js";
export { type Answer, type Edit, type Quoted, readAnswer } from "./answer.js";
export { proseToReview } from "./prose.js";
export { buildPrompt, buildRequest, type Listed, type ReviewInput, type ReviewTurn } from "./request.js";
