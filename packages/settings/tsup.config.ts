import { library } from "../../scripts/tsup-presets.js";

export default library();
