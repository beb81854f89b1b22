export { askHost, DAILY_CAP, REVIEW_HOSTS, reviewingHost } from "./host-reviewer.js";
