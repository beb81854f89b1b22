import { render } from "preact";
import { App } from "./app.js";
import { takeTokenFromAddress } from "./token.js";

takeTokenFromAddress();
addEventListener("hashchange", () => takeTokenFromAddress() && location.reload());
render(<App />, document.body);
