// Living in a world: `#/live` chooses a life, and `#/seat/TOKEN` plays one.

export { choosing, home } from "./choosing.js";
export { playing } from "./playing.js";
