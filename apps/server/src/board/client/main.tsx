import { render } from "preact";
import { App } from "./app.js";
import { watchClicks } from "./double-clicks.js";
import { takeTokenFromAddress } from "./token.js";

takeTokenFromAddress();
addEventListener("hashchange", () => takeTokenFromAddress() && location.reload());
watchClicks();
render(<App />, document.body);
