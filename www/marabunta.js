// Defines <marabunta-game>.

import { define } from "./element.js";

define();
