import { Network, move } from "../../node/support/network.js";
import { LONG_NAMES } from "../../browser/support/stage.js";

/** The links of a timed game after one turn. It has no relay, so that turn is not sent. */
function linksOfGame() {
  const net = new Network("gallery", { real: true, relays: 1 });
  const device = net.device();
  const wishes = { setup: { names: { red: LONG_NAMES.red } }, seat: "red", clock: { minutes: 10, increment: 20 } };
  const game = device.invite(wishes, []);
  const guest = net.enter(device.links(game).play, LONG_NAMES.blue);
  game.receive(guest.game.events);
  move(net, { game });
  return device.links(game);
}

const { play, seat } = linksOfGame();
// Nothing listens there, and a form contacts nothing.
const attributes = { relays: "wss://relay.club.test wss://another-relay-with-a-long-name.club.test" };

export default {
  friend: { attributes, steps: ["play", "friend"], shows: '[data-panel="friend"]' },
  invited: { attributes, hash: `#o=${play}`, shows: '[data-panel="invitation"]' },
  invitation: { steps: ["play", "friend", "create"], shows: ".qr" },
  unsent: { hash: `#o=${seat}`, steps: ["join"], shows: '[data-online="unsent"]' },
  details: { hash: `#o=${seat}`, steps: ["join", "online"], shows: '[data-panel="online"]' },
};
