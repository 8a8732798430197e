export default {
  "fault.onlineNotBuilt": "Online play is not built yet. Run scripts/build, and reload.",
  "fault.badRelay": "A relay’s address must start with wss://, or with ws:// on this page’s own host, so “{detail}” is not used.",
  "fault.tooManyRelays": "At most five relays can be used.",
};
